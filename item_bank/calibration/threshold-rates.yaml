id: threshold-rates
topic: calibration
level: 2
minutes: 5
title: {en: Rates at a threshold, ko: 임계값에서의 TPR과 FPR}
decimals: true
terms: [score_model, threshold_rule]
facts: {base_rate: pi}
each: {error: [fp, fn]}

draw:
  pi: between(0.11, 0.79, 0.01)
  rho: one_of(0.2, 0.3, 0.4, 0.6, 0.7, 0.8, 0.9)
cases:
  below:
    title: {en: The threshold is below the base rate, ko: 임계값이 기저율보다 낮음}
    draw: {tau: 'between(0.1, pi, 0.1)'}
    require: tau < pi
  tied:
    title: {en: The threshold ties with the base rate, ko: 임계값이 기저율과 동률}
    weight: 2
    draw: {tau: pi}
  above:
    title: {en: The threshold is above the base rate, ko: 임계값이 기저율보다 높음}
    weight: 3
    draw: {tau: 'between(ceil(10 * pi) / 10, 0.9, 0.1)'}
    require: tau > pi
require: not whole(10 * pi)
let:
  people: scaled(model(pi, rho), 10000)
  decided: threshold(people, tau)
  strict: threshold(people, 1)
  swapped: threshold(scaled(model(pi, 1 - rho), 10000), tau)

text:
  en: >-
    {{ story.decision }} The decision rests on a score $R$, which follows the $(\pi, \rho)$ model with $\pi = {{ pi }}$
    and $\rho = {{ rho }}$. The threshold is $\tau = {{ tau }}$.
  ko: >-
    {{ story.decision }} 결정에 쓰는 점수 $R$은 $\pi = {{ pi }}$, $\rho = {{ rho }}$인 $(\pi, \rho)$ 모형을 따르고,
    임계값은 $\tau = {{ tau }}$입니다.
parts:
  - name: tpr
    ask: {en: 'What is the {{ about(TPR).name }}?', ko: '{{ about(TPR).name }}을 구하세요.'}
    answer: TPR(decided)
    mistakes:
      tie-as-negative: {value: TPR(strict), when: tau == pi}
      rho-swapped: {value: TPR(swapped), when: tau > pi}
      mean-for-rate: positive_mean(model(pi, rho))
  - name: fpr
    ask: {en: 'What is the {{ about(FPR).name }}?', ko: '{{ about(FPR).name }}을 구하세요.'}
    answer: FPR(decided)
    mistakes:
      tie-as-negative: {value: FPR(strict), when: tau == pi}
      rho-swapped: {value: FPR(swapped), when: tau <= pi}
      mean-for-rate: negative_mean(model(pi, rho))
  - name: selected
    ask: {en: 'What is the {{ about(SELECTION_RATE).name }}?', ko: '{{ about(SELECTION_RATE).name }}을 구하세요.'}
    answer: SELECTION_RATE(decided)
    mistakes:
      tie-as-negative: {value: SELECTION_RATE(strict), when: tau == pi}
      base-rate-ignored: (tpr + fpr) / 2
      base-rate-as-answer: pi
  - ask: {en: 'On which {{ story.units }} do the errors fall at this threshold?', ko: 이 임계값에서 오류를 떠안는 것은 어느 쪽인가요?}
    options:
      <error>:
        text: {en: 'On {{ story.<error> }}', ko: '{{ story.<error> }}'}
        right: decided.<error> > 0
        reason:
          en: Such errors are expected in {{ decided.<error> }} of 10,000 cases.
          ko: 10,000{{ story.counter }} 중 {{ decided.<error> }}{{ story.counter }}이(가) 여기에 해당합니다.
      no-errors:
        when: decided.accuracy == 1  # Only pinned numbers do this.
        text: {en: There are no errors, ko: 오류가 없음}
        right: true

solution:
  - en: >-
      Take 10,000 {{ story.units }}. The score {{ pi }} {{ 'ties with' if tau == pi else 'is above' if tau < pi else 'is below' }}
      the threshold, so its decision is **{{ 'negative' if tau > pi else 'positive' }}**.
    ko: >-
      {{ story.units }} 10,000{{ story.counter }}을(를) 생각합니다. 점수 {{ pi }}은(는)
      {{ '임계값과 동률이므로' if tau == pi else '임계값보다 크므로' if tau < pi else '임계값보다 작으므로' }} **{{ '음성' if tau > pi else '양성' }}**으로 결정합니다.
  - '{{ bin_table(people) }} {{ confusion(decided) }} {{ step(tpr) }} {{ step(fpr) }} {{ step(selected) }}'
  - en: The threshold settles which class bears the errors. It does not change the calibration of the score.
    ko: 임계값은 어느 클래스가 오류를 떠안을지를 정할 뿐, 점수 보정은 바꾸지 않습니다.
