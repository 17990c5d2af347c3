id: bin-masses
topic: calibration
level: 1
minutes: 4
title: {en: How many get each score, ko: 점수 구간별 질량}
decimals: true
terms: [score_model]
facts: {base_rate: pi}
each: {y: [0, 1]}

# The last two cases need next to no work, so only a quiz that names them gets them.
draw:
  pi: between(0.11, 0.69, 0.01)
cases:
  ordinary:
    title: {en: A partly informative score (0 < ρ < 1), ko: 정보가 일부만 있는 점수 (0 < ρ < 1)}
    draw:
      rho: one_of(0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.8, 0.9)
  uninformed:
    title: {en: A score with no information (ρ = 0), ko: 정보가 없는 점수 (ρ = 0)}
    weight: 0
    short: true
    coincide: true
    draw: {rho: 0}
  perfect:
    title: {en: A perfect score (ρ = 1), ko: 완벽한 점수 (ρ = 1)}
    weight: 0
    short: true
    coincide: true
    draw: {rho: 1}
let:
  class0: 10000 * (1 - pi)
  class1: 10000 * pi

text:
  en: >-
    {{ story.score }} The score follows the $(\pi, \rho)$ model with $\pi = {{ pi }}$ and $\rho = {{ rho }}$.
    Give the expected numbers among 10,000 {{ story.units }}.
  ko: >-
    {{ story.score }} 점수는 $\pi = {{ pi }}$, $\rho = {{ rho }}$인 $(\pi, \rho)$ 모형을 따릅니다.
    {{ story.units }} 10,000{{ story.counter }}에 대한 기댓값으로 답하세요.
parts:
  - name: at<y>
    ask: {en: 'How many get the score <y>?', ko: '점수 <y>을 받는 {{ story.units }}은(는) 몇 {{ story.counter }}인가요?'}
    answer: class<y> * rho
    measure: count
    mistakes:
      rho-swapped: class<y> * (1 - rho)
      calibrated-means-perfect: class<y>
      base-rate-ignored: 10000 * rho
  - name: at_pi
    ask: {en: 'How many get the score {{ pi }}?', ko: '점수 {{ pi }}을(를) 받는 {{ story.units }}은(는) 몇 {{ story.counter }}인가요?'}
    answer: 10000 * (1 - rho)
    measure: count
    mistakes:
      rho-swapped: 10000 * rho
      base-rate-as-answer: class1
  - name: unnoticed
    ask:
      en: How many are actual positives, yet have the same score as some actual negatives?
      ko: 실제 양성이면서 일부 실제 음성과 같은 점수를 받는 {{ story.units }}은(는) 몇 {{ story.counter }}인가요?
    answer: at_pi * pi
    measure: count
    mistakes:
      calibrated-means-perfect: 0
      rho-ignored: class1
      rho-swapped: class1 * rho

solution:
  - en: |
      The feature tells $Y$ for the share $\rho$ of each class. The rest get the score {{ pi }}, the only one that the classes can share.

      - Score 0, actual negatives only: {{ working(at0) }}
      - Score 1, actual positives only: {{ working(at1) }}
      - Score {{ pi }}: {{ working(at_pi) }}, of which {{ working(unnoticed) }} are actual positives
    ko: |
      각 클래스에서 비율 $\rho$만큼은 관측 특성이 목표를 알려 줍니다. 나머지는 점수 {{ pi }}을(를) 받으며, 두 클래스는 이 점수에서만 섞일 수 있습니다.

      - 점수 0(실제 음성뿐): {{ working(at0) }}
      - 점수 1(실제 양성뿐): {{ working(at1) }}
      - 점수 {{ pi }}: {{ working(at_pi) }}, 그중 실제 양성은 {{ working(unnoticed) }}
  - '{{ bin_table(scaled(model(pi, rho), 10000)) }}'
  - en: In every occupied bin the share of actual positives equals the score. So the score is calibrated, however little it tells.
    ko: 모든 점유 구간에서 실제 양성의 비율이 점수와 같습니다. 정보가 아무리 적어도 이 점수는 보정되어 있습니다.
