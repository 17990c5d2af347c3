id: balance-gap
topic: calibration
level: 2
minutes: 6
title: {en: Balance for each class, ko: 클래스별 균형과 격차}
decimals: true
terms: [score_model, class_means, balance, gap_order, perfect]
facts: {base_rate: '[pi0, pi1]'}
each: {g: [0, 1], class: [positive, negative]}

# With one rho the two gaps are equal. A rho for each group lets one balance hold without the other.
draw:
  pi<g>: between(0.1, 0.75, 0.05)
  rho<g>: between(0.1, 0.8, 0.1)
  _k: one_of(1/2, 1, 3/2)
cases:
  neither:
    title: {en: Neither class is balanced, ko: 두 클래스 모두 불균형}
    weight: 7
    draw: {rho1: rho0}
    require: pi0 != pi1
  positive-only:
    title: {en: Only the positive class is balanced, ko: 양성 클래스만 균형}
    weight: 2
    draw: {pi0: 1 - _k * (1 - rho1), pi1: 1 - _k * (1 - rho0)}
    require: rho0 != rho1
  negative-only:
    title: {en: Only the negative class is balanced, ko: 음성 클래스만 균형}
    weight: 2
    draw: {pi0: _k * (1 - rho1), pi1: _k * (1 - rho0)}
    require: rho0 != rho1
  equal-base-rates:
    title: {en: The base rates are equal, ko: 기저율이 같음}
    weight: 3
    coincide: true
    draw: {pi1: pi0, rho1: 'one_of(rho0, 0.9 - rho0)'}
  perfect:
    title: {en: Prediction is perfect, ko: 완전한 예측}
    short: true
    coincide: true
    draw: {rho0: 1, rho1: 1}
    require: pi0 != pi1
require: 0 < pi0 < 1 and 0 < pi1 < 1
let:
  m<g>: model(pi<g>, rho<g>)
  swapped<g>: model(pi<g>, 1 - rho<g>)
  lower0: positive_gap > 0 or negative_gap > 0
  lower1: positive_gap < 0 or negative_gap < 0
phrases:
  positive: $\mu_+$
  negative: $\mu_-$

text:
  - en: '{{ story.score }} {{ story.groups }} In each, the score follows the $(\pi, \rho)$ model, and so is calibrated.'
    ko: '{{ story.score }} {{ story.groups }} 점수는 각 집단에서 $(\pi, \rho)$ 모형을 따르므로 보정되어 있습니다.'
  - |
    |       | $\pi$     | $\rho$     |
    |-------|-----------|------------|
    | $G_0$ | {{ pi0 }} | {{ rho0 }} |
    | $G_1$ | {{ pi1 }} | {{ rho1 }} |
parts:
  - name: <class>_gap
    ask: {en: 'What is the signed gap in {{ phrases.<class> }}?', ko: '{{ phrases.<class> }}의 부호 있는 격차를 구하세요.'}
    answer: gap(<class>_mean(m0, 0), <class>_mean(m1, 1))
    mistakes:
      gap-reversed: {value: <class>_mean(m0) - <class>_mean(m1), when: <class>_gap != 0}
      base-rate-as-answer: pi1 - pi0
      rho-swapped: {value: <class>_mean(swapped1) - <class>_mean(swapped0), when: <class>_gap != 0}
  - ask: {en: 'What do the two gaps show?', ko: 두 격차에서 알 수 있는 것은 무엇인가요?}
    options:
      lower<g>:
        text:
          en: Balance fails, and in each class where it does, $G_<g>$ gets the lower scores on average.
          ko: 균형이 깨지며, 깨진 클래스에서는 모두 $G_<g>$의 평균 점수가 더 낮습니다.
        right: lower<g> and lower0 != lower1
        reason:
          en: That needs a gap {{ ['above', 'below'][<g>] }} 0, and none of the other sign.
          ko: "{{ ['양수', '음수'][<g>] }}인 격차가 있고, 부호가 반대인 격차는 없을 때입니다."
      opposite:
        text:
          en: Balance fails, with one group scored lower among positives and the other among negatives.
          ko: 균형이 깨지며, 평균 점수가 더 낮은 집단이 클래스마다 다릅니다.
        right: lower0 and lower1
        reason: {en: That needs gaps of opposite signs., ko: 두 격차의 부호가 서로 반대일 때입니다.}
      imperfect:
        text: {en: 'Both classes are balanced, although the score is not perfect.', ko: 점수가 완벽하지 않은데도 두 클래스 모두 균형이 성립합니다.}
        right: not (lower0 or lower1) and rho0 < 1
        reason: {en: 'In this model, that needs the same $\pi$ and the same $\rho < 1$.', ko: 이 모형에서는 두 집단의 $\pi$가 같고 $\rho$도 1보다 작은 같은 값일 때입니다.}
      perfect:
        text: {en: 'Both classes are balanced, because the score is perfect.', ko: 점수가 완벽하므로 두 클래스 모두 균형이 성립합니다.}
        right: not (lower0 or lower1) and rho0 == 1
        mistake: calibrated-means-perfect
        reason: {en: 'That needs $\rho = 1$ in both groups, not just calibration.', ko: 점수 보정만으로는 부족하고 두 집단 모두 $\rho = 1$이어야 합니다.}

solution:
  - en: In each class, the share $\rho$ scores its own target, 1 or 0, and the rest score $\pi$.
    ko: 각 클래스에서 비율 $\rho$만큼은 목표와 같은 점수(1 또는 0)를 받고, 나머지는 점수 $\pi$를 받습니다.
  - '{{ steps(<class>_gap) }}'
  - en: >-
      A class is balanced only if its gap is exactly 0, so {{ 'balance fails' if lower0 or lower1 else 'both are balanced' }} here.
      {% if pi0 == pi1 %}Equal base rates allow calibration and both balances together, but do not guarantee them.
      {% else %}At unequal base rates, only a perfect score is calibrated and balanced for both classes.{% endif %}
    ko: >-
      격차가 정확히 0이어야 균형이므로, 여기서는 {{ '균형이 깨집니다' if lower0 or lower1 else '두 클래스 모두 균형이 성립합니다' }}.
      {% if pi0 == pi1 %}기저율이 같으면 점수 보정과 두 균형이 함께 성립할 수 있지만, 반드시 그런 것은 아닙니다.
      {% else %}기저율이 다르면 완벽한 점수만이 점수 보정과 두 균형을 함께 만족합니다.{% endif %}
