id: balance-gap
topic: calibration
level: 2
minutes: 5
title: {en: Balance for each class, ko: 클래스별 균형과 격차}
decimals: true

# With one rho the two gaps are equal. A rho for each group lets one balance hold without the other.
draw:
  pi0: between(0.1, 0.9, 0.05)
  pi1: between(0.1, 0.9, 0.05)
  rho0: between(0.1, 0.8, 0.1)
  rho1: rho0
  _k: one_of(1/4, 1/2, 3/4, 1, 5/4, 3/2, 2)
cases:
  neither:
    title: {en: Neither class is balanced, ko: 두 클래스 모두 불균형}
    weight: 5
    require: pi0 != pi1
  positive-only:
    title: {en: Only the positive class is balanced, ko: 양성 클래스만 균형}
    weight: 2
    draw:
      rho1: between(0.1, 0.8, 0.1)
      pi0: 1 - _k * (1 - rho1)
      pi1: 1 - _k * (1 - rho0)
    require: rho0 != rho1
  negative-only:
    title: {en: Only the negative class is balanced, ko: 음성 클래스만 균형}
    weight: 2
    draw:
      rho1: between(0.1, 0.8, 0.1)
      pi0: _k * (1 - rho1)
      pi1: _k * (1 - rho0)
    require: rho0 != rho1
  equal-base-rates:
    title: {en: The base rates are equal, ko: 기저율이 같음}
    short: true
    coincide: true
    draw:
      pi1: pi0
  perfect:
    title: {en: Prediction is perfect, ko: 완전한 예측}
    short: true
    coincide: true
    draw:
      rho0: 1
    require: pi0 != pi1
require: 0 < pi0 < 1 and 0 < pi1 < 1 and whole(20 * pi0) and whole(20 * pi1)
let:
  m0: model(pi0, rho0)
  m1: model(pi1, rho1)
  swapped0: model(pi0, 1 - rho0)
  swapped1: model(pi1, 1 - rho1)

text:
  - '{{ story.score }} {{ story.groups }} {{ phrases.score_model }} {{ phrases.gap_order }}'
  - |
    |       | $\pi$     | $\rho$     |
    |-------|-----------|------------|
    | $G_0$ | {{ pi0 }} | {{ rho0 }} |
    | $G_1$ | {{ pi1 }} | {{ rho1 }} |
parts:
  - name: positive_gap
    ask:
      en: What is the signed gap in $\mu_+ = \mathrm{E}[R \mid Y = 1]$?
      ko: $\mu_+ = \mathrm{E}[R \mid Y = 1]$의 부호 있는 격차를 구하세요.
    answer: gap(positive_mean(m0, 0), positive_mean(m1, 1))
    mistakes:
      gap-reversed: {value: positive_mean(m0) - positive_mean(m1), when: positive_gap != 0}
      base-rate-as-answer: pi1 - pi0
      rho-swapped: {value: positive_mean(swapped1) - positive_mean(swapped0), when: positive_gap != 0}
  - name: negative_gap
    ask:
      en: What is the signed gap in $\mu_- = \mathrm{E}[R \mid Y = 0]$?
      ko: $\mu_- = \mathrm{E}[R \mid Y = 0]$의 부호 있는 격차를 구하세요.
    answer: gap(negative_mean(m0, 0), negative_mean(m1, 1))
    mistakes:
      gap-reversed: {value: negative_mean(m0) - negative_mean(m1), when: negative_gap != 0}
      base-rate-as-answer: pi1 - pi0
      rho-swapped: {value: negative_mean(swapped1) - negative_mean(swapped0), when: negative_gap != 0}
  - ask:
      en: The score is calibrated in both groups. For which classes does balance hold?
      ko: 이 점수는 두 집단 모두에서 보정되어 있습니다. 균형은 어느 클래스에서 성립하나요?
    options:
      both:
        text: {en: For both classes, ko: 두 클래스 모두}
        right: positive_gap == 0 and negative_gap == 0
        mistake: calibrated-means-perfect
        feedback:
          en: Calibration does not bring balance with it. Here the gaps are {{ positive_gap }} and {{ negative_gap }}.
          ko: 점수가 보정되어 있다고 균형까지 성립하지는 않습니다. 여기서 두 격차는 {{ positive_gap }}, {{ negative_gap }}입니다.
      positive:
        text: {en: For the positive class only, ko: 양성 클래스만}
        right: positive_gap == 0 and negative_gap != 0
        feedback:
          en: A class is balanced when its gap is 0. The gap is {{ positive_gap }} for positives and {{ negative_gap }} for negatives.
          ko: 격차가 0인 클래스에서 균형이 성립합니다. 양성 클래스의 격차는 {{ positive_gap }}, 음성 클래스의 격차는 {{ negative_gap }}입니다.
      negative:
        text: {en: For the negative class only, ko: 음성 클래스만}
        right: positive_gap != 0 and negative_gap == 0
        feedback:
          en: A class is balanced when its gap is 0. The gap is {{ positive_gap }} for positives and {{ negative_gap }} for negatives.
          ko: 격차가 0인 클래스에서 균형이 성립합니다. 양성 클래스의 격차는 {{ positive_gap }}, 음성 클래스의 격차는 {{ negative_gap }}입니다.
      neither:
        text: {en: For neither class, ko: 어느 클래스에서도 성립하지 않음}
        right: positive_gap != 0 and negative_gap != 0
        feedback:
          en: Calibration does not rule balance out. The gap is {{ positive_gap }} for positives and {{ negative_gap }} for negatives.
          ko: 점수가 보정되어 있어도 균형이 성립할 수 있습니다. 양성 클래스의 격차는 {{ positive_gap }}, 음성 클래스의 격차는 {{ negative_gap }}입니다.

solution:
  en: |
    Among actual positives, the share $\rho$ scores 1 and the rest score $\pi$.
    {{ steps(positive_gap) }}
    Among actual negatives, the share $\rho$ scores 0 and the rest score $\pi$.
    {{ steps(negative_gap) }}
    {% if pi0 == pi1 %}Both gaps are 0. With equal base rates, even an imperfect score can be calibrated and balanced for both classes.
    {% elif rho0 == 1 %}Both gaps are 0. At unequal base rates, only a perfect score such as this one can be calibrated and balanced for both classes.
    {% else %}Balance holds for {% if positive_gap == 0 %}the positive class only{% elif negative_gap == 0 %}the negative class only{% else %}neither class{% endif %}. The base rates differ and the score is calibrated but not perfect, so it could not hold for both.{% endif %}
  ko: |
    실제 양성 중 비율 $\rho$만큼은 점수 1을, 나머지는 점수 $\pi$를 받습니다.
    {{ steps(positive_gap) }}
    실제 음성 중 비율 $\rho$만큼은 점수 0을, 나머지는 점수 $\pi$를 받습니다.
    {{ steps(negative_gap) }}
    {% if pi0 == pi1 %}두 격차가 모두 0입니다. 기저율이 같으면 완벽하지 않은 점수도 점수 보정과 두 클래스의 균형을 함께 만족할 수 있습니다.
    {% elif rho0 == 1 %}두 격차가 모두 0입니다. 기저율이 다를 때는 이처럼 완벽한 점수만이 점수 보정과 두 클래스의 균형을 함께 만족합니다.
    {% else %}균형은 {% if positive_gap == 0 %}양성 클래스에서만 성립합니다{% elif negative_gap == 0 %}음성 클래스에서만 성립합니다{% else %}어느 클래스에서도 성립하지 않습니다{% endif %}. 기저율이 다르고 점수가 보정되어 있으나 완벽하지 않으므로, 두 클래스 모두에서 성립할 수는 없습니다.{% endif %}
