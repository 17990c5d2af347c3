id: class-means
topic: calibration
level: 1
minutes: 3
title: {en: Mean scores of the two classes, ko: 두 클래스의 평균 점수}
decimals: true

draw:
  pi: between(0.11, 0.89, 0.01)
cases:
  ordinary:
    title: {en: A partly informative score (0 < ρ < 1), ko: 정보가 일부만 있는 점수 (0 < ρ < 1)}
    weight: 8
    draw:
      rho: between(0.1, 0.9, 0.1)
  uninformed:
    title: {en: A score with no information (ρ = 0), ko: 정보가 없는 점수 (ρ = 0)}
    short: true
    coincide: true
    draw:
      rho: 0
  perfect:
    title: {en: A perfect score (ρ = 1), ko: 완벽한 점수 (ρ = 1)}
    short: true
    coincide: true
    draw:
      rho: 1
require: not whole(10 * pi)
let:
  scores: model(pi, rho)
  people: scaled(scores, 10000)

text:
  en: '{{ story.score }} {{ phrases.score_model }} In one group, $\pi = {{ pi }}$ and $\rho = {{ rho }}$.'
  ko: '{{ story.score }} {{ phrases.score_model }} 어느 집단에서 $\pi = {{ pi }}$, $\rho = {{ rho }}$입니다.'
parts:
  - name: positive
    ask:
      en: What is the mean score of the actual positives, $\mu_+ = \mathrm{E}[R \mid Y = 1]$?
      ko: 실제 양성의 평균 점수 $\mu_+ = \mathrm{E}[R \mid Y = 1]$을 구하세요.
    answer: positive_mean(scores)
    mistakes:
      rho-swapped: positive_mean(model(pi, 1 - rho))
      base-rate-as-answer: pi
      calibrated-means-perfect: 1
      mean-for-rate: rho
  - name: negative
    ask:
      en: What is the mean score of the actual negatives, $\mu_- = \mathrm{E}[R \mid Y = 0]$?
      ko: 실제 음성의 평균 점수 $\mu_- = \mathrm{E}[R \mid Y = 0]$을 구하세요.
    answer: negative_mean(scores)
    mistakes:
      rho-swapped: negative_mean(model(pi, 1 - rho))
      base-rate-as-answer: pi
      calibrated-means-perfect: 0
      mean-for-rate: 1 - rho

solution:
  - en: Out of 10,000 {{ story.units }}, {{ 10000 * pi }} are positive. In each class the share $\rho = {{ rho }}$ is revealed, and the rest get the score {{ pi }}.
    ko: '{{ story.units }} 10,000{{ story.counter }} 가운데 실제 양성은 {{ 10000 * pi }}{{ story.counter }}입니다. 각 클래스에서 비율 $\rho = {{ rho }}$만큼은 결과가 드러나고, 나머지는 점수 {{ pi }}을(를) 받습니다.'
  - '{{ bin_table(people) }} {{ step(positive_mean(people)) }} {{ step(negative_mean(people)) }}'
  - en: |
      The model's formulae give the same: {{ step(positive) }} {{ step(negative) }}
      {% if rho == 0 %}Everyone gets the same score. It is calibrated, yet it does not tell the classes apart.
      {% elif rho == 1 %}Every outcome is revealed, so the score is perfect.
      {% else %}Positives score {{ positive - negative }} higher than negatives on average, which is just $\rho$. These are means of scores, not TPR and FPR.{% endif %}
    ko: |
      모형의 공식으로 계산해도 같습니다. {{ step(positive) }} {{ step(negative) }}
      {% if rho == 0 %}모두가 같은 점수를 받습니다. 보정된 점수이지만 두 클래스를 전혀 구별하지 못합니다.
      {% elif rho == 1 %}결과가 모두 드러나므로 완벽한 점수입니다.
      {% else %}실제 양성의 평균 점수가 실제 음성보다 {{ positive - negative }} 높으며, 이 차이가 바로 $\rho$입니다. 두 값은 점수의 평균이지 TPR, FPR이 아닙니다.{% endif %}
