id: bin-masses
topic: calibration
level: 1
minutes: 3
title: {en: How many get each score, ko: 점수 구간별 질량}
decimals: true

draw:
  pi: between(0.11, 0.89, 0.01)
cases:
  ordinary:
    title: {en: A partly informative score (0 < ρ < 1), ko: 정보가 일부만 있는 점수 (0 < ρ < 1)}
    weight: 7
    draw:
      rho: one_of(0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.8, 0.9)
  uninformed:
    title: {en: A score with no information (ρ = 0), ko: 정보가 없는 점수 (ρ = 0)}
    short: true
    coincide: true
    draw:
      rho: 0
  perfect:
    title: {en: A perfect score (ρ = 1), ko: 완벽한 점수 (ρ = 1)}
    weight: 2
    short: true
    coincide: true
    draw:
      rho: 1
require: not whole(10 * pi)
let:
  people: scaled(model(pi, rho), 10000)
  swapped: scaled(model(pi, 1 - rho), 10000)
  middle: people.bins[1]

text:
  en: >-
    {{ story.score }} {{ phrases.score_model }} A group of 10,000 {{ story.units }} has $\pi = {{ pi }}$
    and $\rho = {{ rho }}$. Work with expected numbers.
  ko: >-
    {{ story.score }} {{ phrases.score_model }} {{ story.units }} 10,000{{ story.counter }}(으)로 이루어진
    집단에서 $\pi = {{ pi }}$, $\rho = {{ rho }}$입니다. 수는 모두 기댓값으로 계산하세요.
parts:
  - name: at_zero
    ask:
      en: How many {{ story.units }} get the score 0?
      ko: 점수 0을 받는 {{ story.units }}은(는) 몇 {{ story.counter }}인가요?
    answer: people.bins[0].mass
    measure: count
    mistakes:
      rho-swapped:
        value: swapped.bins[0].mass
        feedback:
          en: '{{ wrong }} takes $1 - \rho$ for the revealed share. That share is $\rho$, so the revealed negatives number {{ working(10000 * rho * (1 - pi)) }}.'
          ko: '{{ wrong }}은(는) 결과가 드러나는 비율을 $1 - \rho$로 본 값입니다. 그 비율은 $\rho$이므로, 결과가 드러난 실제 음성의 수는 {{ working(10000 * rho * (1 - pi)) }}입니다.'
      calibrated-means-perfect:
        value: 10000 * (1 - pi)
        feedback:
          en: '{{ wrong }} counts every actual negative. Only the revealed ones score 0: {{ working(10000 * rho * (1 - pi)) }}.'
          ko: '{{ wrong }}은(는) 실제 음성 전체의 수입니다. 그중 결과가 드러난 경우만 점수 0을 받으므로 {{ working(10000 * rho * (1 - pi)) }}입니다.'
      base-rate-ignored:
        value: 10000 * rho
        feedback:
          en: '{{ wrong }} counts every revealed outcome. Only the negatives among them score 0: {{ working(10000 * rho * (1 - pi)) }}.'
          ko: '{{ wrong }}은(는) 결과가 드러난 경우 전체의 수입니다. 그중 실제 음성만 점수 0을 받으므로 {{ working(10000 * rho * (1 - pi)) }}입니다.'
  - name: at_pi
    ask:
      en: How many get the score {{ pi }}?
      ko: 점수 {{ pi }}을(를) 받는 {{ story.units }}은(는) 몇 {{ story.counter }}인가요?
    answer: middle.mass
    measure: count
    mistakes:
      rho-swapped: swapped.bins[1].mass
      base-rate-as-answer:
        value: 10000 * pi
        feedback:
          en: '{{ wrong }} is the number of actual positives. The score {{ pi }} goes to all whose outcome is not revealed: {{ working(10000 * (1 - rho)) }}.'
          ko: '{{ wrong }}은(는) 실제 양성의 수입니다. 점수 {{ pi }}은(는) 결과가 드러나지 않은 경우에 모두 주어지므로 {{ working(10000 * (1 - rho)) }}입니다.'
  - name: at_one
    ask:
      en: How many get the score 1?
      ko: 점수 1을 받는 {{ story.units }}은(는) 몇 {{ story.counter }}인가요?
    answer: people.bins[2].mass
    measure: count
    mistakes:
      rho-swapped:
        value: swapped.bins[2].mass
        feedback:
          en: '{{ wrong }} takes $1 - \rho$ for the revealed share. That share is $\rho$, so the revealed positives number {{ working(10000 * rho * pi) }}.'
          ko: '{{ wrong }}은(는) 결과가 드러나는 비율을 $1 - \rho$로 본 값입니다. 그 비율은 $\rho$이므로, 결과가 드러난 실제 양성의 수는 {{ working(10000 * rho * pi) }}입니다.'
      calibrated-means-perfect:
        value: 10000 * pi
        feedback:
          en: '{{ wrong }} counts every actual positive. Only the revealed ones score 1: {{ working(10000 * rho * pi) }}.'
          ko: '{{ wrong }}은(는) 실제 양성 전체의 수입니다. 그중 결과가 드러난 경우만 점수 1을 받으므로 {{ working(10000 * rho * pi) }}입니다.'
      base-rate-ignored:
        value: 10000 * rho
        feedback:
          en: '{{ wrong }} counts every revealed outcome. Only the positives among them score 1: {{ working(10000 * rho * pi) }}.'
          ko: '{{ wrong }}은(는) 결과가 드러난 경우 전체의 수입니다. 그중 실제 양성만 점수 1을 받으므로 {{ working(10000 * rho * pi) }}입니다.'
  - name: share
    ask:
      en: Among those with the score {{ pi }}, what is the share of actual positives?
      ko: 점수 {{ pi }}을(를) 받는 {{ story.units }} 가운데 실제 양성의 비율을 구하세요.
    answer: middle.fraction
    may_be: undefined
    mistakes:
      undefined-as-zero: {value: 0, when: middle.mass == 0}
      divided-by-total:
        value: middle.positive / 10000
        when: middle.mass > 0
        feedback:
          en: '{{ working(wrong) }} divides by the whole group. Only this bin belongs in the denominator: {{ working(middle.positive / middle.mass) }}.'
          ko: '{{ working(wrong) }}은(는) 집단 전체로 나눈 값입니다. 분모에는 이 구간만 들어가므로 {{ working(middle.positive / middle.mass) }}입니다.'
      score-for-fraction:
        value: pi
        when: middle.mass == 0
        feedback:
          en: The share would be {{ pi }} if the bin were occupied. It is empty, so the share is undefined.
          ko: 점유 구간이라면 비율이 {{ pi }}입니다. 그러나 이 구간은 비어 있으므로 미정입니다.

solution:
  - en: >-
      The group has {{ 10000 * pi }} actual positives and {{ 10000 * (1 - pi) }} actual negatives. In each class
      the share $\rho = {{ rho }}$ is revealed and scores 1 or 0, and the rest score {{ pi }}.
    ko: >-
      이 집단의 실제 양성은 {{ 10000 * pi }}{{ story.counter }}, 실제 음성은 {{ 10000 * (1 - pi) }}{{ story.counter }}입니다.
      각 클래스에서 비율 $\rho = {{ rho }}$만큼은 결과가 드러나 점수 1 또는 0을 받고, 나머지는 점수 {{ pi }}을(를) 받습니다.
  - '{{ bin_table(people) }}'
  - en: |
      - Score 0, the revealed negatives: {{ working(10000 * rho * (1 - pi)) }}
      - Score {{ pi }}, the unrevealed of both classes: {{ working(10000 * (1 - rho)) }}
      - Score 1, the revealed positives: {{ working(10000 * rho * pi) }}

      {% if middle.mass == 0 %}The bin of the score {{ pi }} is empty, so its share of actual positives is **undefined**. That does not count against calibration. In fact, this score is perfect.
      {% else %}At the score {{ pi }} the share of actual positives is {{ working(middle.positive / middle.mass) }}. In every occupied bin the share equals the score, so the score is calibrated{% if rho == 0 %}, although it is constant and ranks nobody{% endif %}.{% endif %}
    ko: |
      - 점수 0(결과가 드러난 실제 음성): {{ working(10000 * rho * (1 - pi)) }}
      - 점수 {{ pi }}(결과가 드러나지 않은 경우 전체): {{ working(10000 * (1 - rho)) }}
      - 점수 1(결과가 드러난 실제 양성): {{ working(10000 * rho * pi) }}

      {% if middle.mass == 0 %}점수 {{ pi }}의 구간은 비어 있으므로 실제 양성 비율은 **미정**입니다. 빈 구간은 점수 보정 위반이 아니며, 이 점수는 완벽한 점수입니다.
      {% else %}점수 {{ pi }}에서 실제 양성 비율은 {{ working(middle.positive / middle.mass) }}입니다. 모든 점유 구간에서 이 비율이 점수와 같으므로{% if rho == 0 %}, 모두가 같은 점수를 받더라도{% endif %} 보정된 점수입니다.{% endif %}
