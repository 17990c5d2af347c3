id: threshold-two-groups
topic: calibration
level: 3
minutes: 10
title: {en: Thresholds and equalized odds, ko: 임계값과 equalized odds 차이}
decimals: true
terms: [score_model, threshold_rule, gap_order, odds_difference]
facts: {base_rate: '[pi0, pi1]'}
each: {g: [0, 1], rate: [TPR, FPR]}

# A group's rates depend only on its rho, and on the side of its threshold on which its base rate lies.
draw:
  _three: sample([0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7], 3)
  _pis: shuffled([_three[0], _three[2]])
  pi<g>: _pis[<g>]
  rho<g>: between(0.2, 0.9, 0.1)
  tau0: _three[1]
  tau1: tau0
cases:
  between:
    title: {en: The threshold lies between the base rates, ko: 임계값이 두 기저율 사이에 있음}
    weight: 2
    require: rho0 != rho1
  tied:
    title: {en: The threshold ties with one base rate, ko: 임계값이 한 집단의 기저율과 동률}
    weight: 2
    coincide: true
    draw: {tau0: 'one_of(pi0, pi1)'}
    require: rho0 != rho1
  same-side:
    title: {en: The threshold is above or below both base rates, ko: 임계값이 두 기저율보다 모두 높거나 모두 낮음}
    coincide: true
    draw:
      _low: one_of(true, false)
      _pis: shuffled([_three[1], _three[2] if _low else _three[0]])
      tau0: _three[0] if _low else _three[2]
    require: rho0 != rho1
  own-thresholds:
    title: {en: Each group has its own threshold, ko: 집단마다 임계값을 따로 정함}
    weight: 2
    coincide: true
    draw:
      rho1: one_of(rho0, between(0.2, 0.9, 0.1))
      tau<g>: pi<g> + one_of(-0.05, 0.05)
let:
  people<g>: scaled(model(pi<g>, rho<g>), 10000)
  t<g>: threshold(people<g>, tau<g>)
  strict<g>: threshold(people<g>, 1 if tau<g> == pi<g> else tau<g>)
  tie: tau0 == pi0 or tau1 == pi1
  TPR_lookalike: positive_mean(people1) - positive_mean(people0)
  FPR_lookalike: negative_mean(people1) - negative_mean(people0)

text:
  - en: '{{ story.decision }} {{ story.groups }} Decisions rest on a score $R$ that follows the $(\pi, \rho)$ model, with these values and thresholds.'
    ko: '{{ story.decision }} {{ story.groups }} 결정에 쓰는 점수 $R$은 $(\pi, \rho)$ 모형을 따르며, 집단별 값과 임계값은 다음과 같습니다.'
  - |
    |       | $\pi$     | $\rho$     | $\tau$     |
    |-------|-----------|------------|------------|
    | $G_0$ | {{ pi0 }} | {{ rho0 }} | {{ tau0 }} |
    | $G_1$ | {{ pi1 }} | {{ rho1 }} | {{ tau1 }} |
parts:
  - name: <rate>_gap
    ask: {en: 'What is the signed gap in the {{ about(<rate>).name }}?', ko: '{{ about(<rate>).name }}의 부호 있는 격차를 구하세요.'}
    answer: gap(<rate>(t0, 0), <rate>(t1, 1))
    mistakes:
      tie-as-negative: {value: <rate>(strict1) - <rate>(strict0), when: tie}
      gap-reversed: <rate>(t0) - <rate>(t1)
      mean-for-rate: <rate>_lookalike
  - name: difference
    ask: {en: 'What is the equalized-odds difference?', ko: Equalized odds 차이를 구하세요.}
    answer: larger_size(TPR_gap, FPR_gap)
    mistakes:
      tie-as-negative: {value: 'max(abs(strict1.tpr - strict0.tpr), abs(strict1.fpr - strict0.fpr))', when: tie}
      signed-maximum: {value: 'max(TPR_gap, FPR_gap)', when: 'max(TPR_gap, FPR_gap) != difference'}
      gaps-combined:
        - abs(TPR_gap) + abs(FPR_gap)
        - (abs(TPR_gap) + abs(FPR_gap)) / 2
  - name: least
    ask:
      en: Each group may now be given any threshold with $0 < \tau \le 1$. What is the smallest equalized-odds difference that can be reached?
      ko: 이제 집단마다 $0 < \tau \le 1$인 임계값을 자유롭게 정할 수 있습니다. Equalized odds 차이의 최솟값을 구하세요.
    answer: abs(rho1 - rho0)

solution:
  - en: >-
      Of 10,000 {{ story.units }} in $G_<g>$, {{ 10000 * (1 - rho<g>) }} score {{ pi<g> }}. That is
      {{ 'below' if pi<g> < tau<g> else 'at least' }} the threshold, so their decision is **{{ 'negative' if pi<g> < tau<g> else 'positive' }}**.
    ko: >-
      $G_<g>$의 10,000{{ story.counter }} 중 {{ 10000 * (1 - rho<g>) }}{{ story.counter }}은(는) 점수가 {{ pi<g> }}입니다.
      임계값 {{ '미만' if pi<g> < tau<g> else '이상' }}이므로 **{{ '음성' if pi<g> < tau<g> else '양성' }}**으로 결정합니다.
  - '{{ confusions([t0, t1]) }} {{ steps(TPR_gap) }} {{ steps(FPR_gap) }}'
  - en: >-
      The equalized-odds difference is {{ working(difference) }}. A group's (TPR, FPR) is $(1, 1 - \rho)$ if $0 < \tau \le \pi$, and
      $(\rho, 0)$ if $\tau > \pi$. The groups are closest when both have the same form, which leaves {{ working(least) }}.
      So such thresholds **{{ 'can' if least == 0 else 'cannot' }}** give equalized odds here.
    ko: >-
      Equalized odds 차이는 {{ working(difference) }}입니다. 집단의 (TPR, FPR)은 $0 < \tau \le \pi$이면 $(1, 1 - \rho)$,
      $\tau > \pi$이면 $(\rho, 0)$입니다. 차이는 두 집단이 같은 꼴일 때 가장 작고, 그 값은 {{ working(least) }}입니다.
      따라서 이런 임계값으로 equalized odds를 만족시킬 수 **{{ '있습니다' if least == 0 else '없습니다' }}**.
