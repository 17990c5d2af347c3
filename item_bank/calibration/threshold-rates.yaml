id: threshold-rates
topic: calibration
level: 2
minutes: 4
title: {en: Rates at a threshold, ko: 임계값에서의 TPR과 FPR}
decimals: true

draw:
  pi: between(0.11, 0.89, 0.01)
  rho: between(0.1, 0.9, 0.1)
  tau: between(0.1, 0.9, 0.1)
cases:
  below:
    title: {en: The threshold is below the base rate, ko: 임계값이 기저율보다 낮음}
    require: tau < pi
  tied:
    title: {en: The threshold ties with the base rate, ko: 임계값이 기저율과 동률}
    weight: 2
    draw:
      tau: pi
  above:
    title: {en: The threshold is above the base rate, ko: 임계값이 기저율보다 높음}
    weight: 3
    require: tau > pi
require: not whole(10 * pi) and rho != 0.5
let:
  people: scaled(model(pi, rho), 10000)
  decided: threshold(people, tau)
  strict: threshold(people, 1)
  swapped: threshold(scaled(model(pi, 1 - rho), 10000), tau)

text:
  en: >-
    {{ story.score }} {{ phrases.score_model }} In one group, $\pi = {{ pi }}$ and $\rho = {{ rho }}$.
    The decision is positive when $R \ge \tau$, with $\tau = {{ tau }}$.
  ko: >-
    {{ story.score }} {{ phrases.score_model }} 어느 집단에서 $\pi = {{ pi }}$, $\rho = {{ rho }}$입니다.
    임계값은 $\tau = {{ tau }}$이고, $R \ge \tau$이면 양성으로 결정합니다.
parts:
  - name: tpr
    ask: {en: 'What is the true positive rate (TPR)?', ko: TPR을 구하세요.}
    answer: TPR(decided)
    mistakes:
      tie-as-negative: {value: TPR(strict), when: tau == pi}
      rho-swapped: {value: TPR(swapped), when: tau > pi}
      mean-for-rate: positive_mean(model(pi, rho))
  - name: fpr
    ask: {en: 'What is the false positive rate (FPR)?', ko: FPR을 구하세요.}
    answer: FPR(decided)
    mistakes:
      tie-as-negative: {value: FPR(strict), when: tau == pi}
      rho-swapped: {value: FPR(swapped), when: tau <= pi}
      mean-for-rate: negative_mean(model(pi, rho))
  - name: selected
    ask:
      en: What is the selection rate, the share of positive decisions?
      ko: 선택률(양성 결정률)을 구하세요.
    answer: SELECTION_RATE(decided)
    mistakes:
      tie-as-negative: {value: SELECTION_RATE(strict), when: tau == pi}
      base-rate-ignored: (tpr + fpr) / 2
      base-rate-as-answer: pi

solution:
  - en: |
      Out of 10,000 {{ story.units }}, the scores fall as in the first table. The score 1 is always positive here and the score 0 never is.
      {% if tau == pi %}The score {{ pi }} equals the threshold, and a tie is **positive**.
      {% elif tau < pi %}The score {{ pi }} lies above the threshold {{ tau }}, so it is **positive**.
      {% else %}The score {{ pi }} lies below the threshold {{ tau }}, so it is **negative**.{% endif %} That gives the second table.
    ko: |
      {{ story.units }} 10,000{{ story.counter }}의 점수 분포는 첫 번째 표와 같습니다. 이 임계값에서 점수 1은 양성, 점수 0은 음성입니다.
      {% if tau == pi %}점수 {{ pi }}은(는) 임계값과 같고, 동률은 **양성**입니다.
      {% elif tau < pi %}점수 {{ pi }}은(는) 임계값 {{ tau }}보다 크므로 **양성**입니다.
      {% else %}점수 {{ pi }}은(는) 임계값 {{ tau }}보다 작으므로 **음성**입니다.{% endif %} 이를 정리하면 두 번째 표의 혼동행렬이 됩니다.
  - '{{ bin_table(people) }} {{ confusion(decided) }} {{ step(tpr) }} {{ step(fpr) }} {{ step(selected) }}'
  - en: |
      {% if tau > pi %}Only revealed positives get a positive decision: there are no false positives, but every unrevealed positive is missed.
      {% else %}No positive is missed, at the price of a positive decision for every unrevealed negative.{% endif %} The threshold changes the decisions, not the calibration of the score.
    ko: |
      {% if tau > pi %}결과가 드러난 실제 양성만 양성 결정을 받습니다. 거짓 양성은 없지만, 드러나지 않은 실제 양성은 모두 놓칩니다.
      {% else %}실제 양성은 하나도 놓치지 않지만, 결과가 드러나지 않은 실제 음성도 모두 양성 결정을 받습니다.{% endif %} 임계값은 결정만 바꿀 뿐 점수 보정에는 영향을 주지 않습니다.
