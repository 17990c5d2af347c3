id: can-all-three-hold
topic: calibration
level: 3
minutes: 6
title: {en: 'Can calibration and both balances hold?', ko: 점수 보정과 두 균형의 양립 가능성}
decimals: true

# Each claim is tried on a score that meets it whenever any score does.
each: {g: [0, 1]}
draw:
  _pi0: between(0.2, 0.8, 0.1)
  sizes: shuffled(sample([100, 200, 300, 400, 500], 2))
  positives: '[_pi0 * sizes[0], _pi1 * sizes[1]]'
  _m: model(one_of(_pi0, _pi1), one_of(0.2, 0.4, 0.5, 0.6))
  _slip: one_of(0, 0, 0.1)
  means: "[positive_mean(_m) + _slip, negative_mean(_m)] if 'means' in offered_a else none"
cases:
  unequal:
    title: {en: The base rates differ, ko: 기저율이 다름}
    weight: 3
    draw:
      _pi1: between(0.2, 0.8, 0.1)
    require: _pi0 != _pi1
  equal:
    title: {en: The base rates are equal, ko: 기저율이 같음}
    weight: 2
    draw:
      _pi1: _pi0
require: means == none or means[0] < 1
let:
  pi<g>: positives[<g>] / sizes[<g>]
  high: max(pi0, pi1)
  low: min(pi0, pi1)
  half<g>: model(pi<g>, 0.5)
  half: compatibility(half0, half1)
  exact: compatibility(model(pi0, 1), model(pi1, 1))
  mixed: compatibility(model(low, 0), model(high, 1))
  flat: compatibility(distribution([1], [pi0], [1 - pi0]), distribution([1], [pi1], [1 - pi1]))
  rho_positive: (high - low) / (1 - low)
  rho_negative: 1 - low / high
  for_positives: compatibility(model(low, rho_positive), model(high, 0))
  for_negatives: compatibility(model(low, 0), model(high, rho_negative))
  spread: means[0] - means[1]
  fits<g>: '[positive_mean(model(pi<g>, spread)), negative_mean(model(pi<g>, spread))] == means'
  means_fit: fits0 and fits1
phrases:
  tied_means:
    en: Impossible. Calibration gives $\pi = \pi\mu_+ + (1 - \pi)\mu_-$. With the same base rate $\pi$ in both groups, if one class mean agrees then so does the other.
    ko: 불가능합니다. 보정된 점수에서는 $\pi = \pi\mu_+ + (1 - \pi)\mu_-$입니다. 두 집단의 기저율 $\pi$가 같으므로, 한 클래스의 평균이 같으면 다른 클래스의 평균도 같습니다.
  imperfect:
    en: >-
      {% if pi0 == pi1 %}Possible. The base rates are equal, so the compatibility theorem does not apply. The constant score {{ pi0 }} is an example.
      {% else %}Impossible. The base rates differ, so by the compatibility theorem only a perfect score is calibrated and balanced for both classes.{% endif %}
    ko: >-
      {% if pi0 == pi1 %}가능합니다. 기저율이 같으므로 양립 정리가 적용되지 않습니다. 모두에게 점수 {{ pi0 }}을(를) 주는 것이 한 예입니다.
      {% else %}불가능합니다. 기저율이 다르므로, 양립 정리에 따라 완벽한 점수만이 점수 보정과 두 클래스의 균형을 함께 만족합니다.{% endif %}
  says_imperfect:
    en: It is calibrated and balanced for both classes, but not perfect.
    ko: 보정되어 있고 두 클래스 모두 균형이 성립하지만, 완벽하지는 않습니다.

text:
  en: |
    {{ story.score }} {{ story.groups }} Of the {{ sizes[0] }} {{ story.units }} in $G_0$, {{ positives[0] }} are actual positives; of the {{ sizes[1] }} in $G_1$, {{ positives[1] }} are.

    Several vendors each offer a score between 0 and 1, and each makes one statement about it. “Calibrated” means calibrated within each group, and “perfect” means $R = Y$. A class is balanced when its mean score ($\mu_+$ for positives, $\mu_-$ for negatives) is the same in both groups.
  ko: |
    {{ story.score }} {{ story.groups }} 실제 양성은 $G_0$의 {{ sizes[0] }}{{ story.counter }} 중 {{ positives[0] }}{{ story.counter }}, $G_1$의 {{ sizes[1] }}{{ story.counter }} 중 {{ positives[1] }}{{ story.counter }}입니다.

    여러 개발사가 0 이상 1 이하의 점수를 하나씩 제안하며 자기 점수의 성질을 주장합니다. “보정”은 각 집단 안에서의 점수 보정을, “완벽”은 $R = Y$를 뜻합니다. 한 클래스의 평균 점수(양성은 $\mu_+$, 음성은 $\mu_-$)가 두 집단에서 같으면 그 클래스에서 균형이 성립한다고 합니다.
parts:
  - kind: select
    points: 2
    ask:
      en: Taking each statement by itself, which could be true of some score?
      ko: 각 주장을 따로 볼 때, 참일 수 있는 주장은 무엇인가요?
    offer:
      - {count: 2, from: [imperfect-at-equal-rates, imperfect, means, same-mean]}
      - {count: 1, from: [positive-only, negative-only]}
      - {count: 1, from: [all-three, uncalibrated, no-balance, perfect-unbalanced]}
    options:
      imperfect-at-equal-rates:
        when: half.equal_base_rates
        text:
          en: It is calibrated and balanced for both classes, but not perfect.
          ko: 보정되어 있고 두 클래스 모두 균형이 성립하지만, 완벽하지는 않습니다.
        right: half.positive_balance and half.negative_balance
        mistake: theorem-at-equal-base-rates
        reason: '{{ phrases.imperfect }}'
      imperfect:
        when: not half.equal_base_rates
        text:
          en: It is calibrated and balanced for both classes, but not perfect.
          ko: 보정되어 있고 두 클래스 모두 균형이 성립하지만, 완벽하지는 않습니다.
        right: half.positive_balance and half.negative_balance
        reason: '{{ phrases.imperfect }}'
      means:
        text:
          en: It is calibrated, with $\mu_+ = {{ means[0] }}$ and $\mu_- = {{ means[1] }}$ in both groups.
          ko: 보정되어 있고, 두 집단 모두 $\mu_+ = {{ means[0] }}$, $\mu_- = {{ means[1] }}$입니다.
        right: means_fit
        reason:
          en: >-
            {{ 'Possible' if means_fit else 'Impossible' }}. Calibration needs the mean score to be the base rate. These class means give
            {{ working(pi0 * means[0] + (1 - pi0) * means[1]) }}{% if pi0 == pi1 %} in both groups{% else %} in $G_0$ and
            {{ working(pi1 * means[0] + (1 - pi1) * means[1]) }} in $G_1${% endif %}{% if means_fit %}, as needed. Revealing
            {{ percent(spread) }} of the outcomes gives such a score.{% elif pi0 == pi1 %}, not {{ pi0 }}.{% else %}, but {{ pi0 }} and {{ pi1 }} are both needed.{% endif %}
          ko: >-
            {{ '가능합니다' if means_fit else '불가능합니다' }}. 보정된 점수의 평균은 기저율과 같아야 합니다. 주어진 클래스 평균으로 계산한 평균 점수는
            {% if pi0 == pi1 %}두 집단 모두{% else %}$G_0$에서{% endif %} {{ working(pi0 * means[0] + (1 - pi0) * means[1]) }}{% if pi0 != pi1 %}, $G_1$에서
            {{ working(pi1 * means[0] + (1 - pi1) * means[1]) }}{% endif %}이므로 {% if means_fit %}기저율과 같습니다. 결과의
            {{ percent(spread) }}가 드러나는 점수가 그 예입니다.{% else %}기저율과 어긋나는 집단이 있습니다.{% endif %}
      same-mean:
        text:
          en: It is calibrated, and its overall mean is the same in both groups.
          ko: 보정되어 있고, 클래스 구분 없이 구한 평균 점수가 두 집단에서 같습니다.
        right: mean_score(half0) == mean_score(half1)
        reason:
          en: >-
            {{ 'Possible' if pi0 == pi1 else 'Impossible' }}. A calibrated score's mean is the base rate,
            {% if pi0 == pi1 %}so every calibrated score has the mean {{ pi0 }} in both groups{% else %}so the means must be {{ pi0 }} and {{ pi1 }}{% endif %}.
          ko: >-
            {{ '가능합니다' if pi0 == pi1 else '불가능합니다' }}. 보정된 점수의 평균은 기저율과 같으므로,
            {% if pi0 == pi1 %}두 집단 모두 평균이 {{ pi0 }}입니다{% else %}평균은 각각 {{ pi0 }}, {{ pi1 }}일 수밖에 없습니다{% endif %}.
      positive-only:
        text:
          en: It is calibrated, and balanced for the positive class but not the negative.
          ko: 보정되어 있고, 균형은 양성 클래스에서만 성립합니다.
        right: for_positives.positive_balance and not for_positives.negative_balance
        reason:
          en: >-
            {% if pi0 == pi1 %}{{ phrases.tied_means }}{% else %}Possible. Reveal the share {{ rho_positive }} of the outcomes in
            $G_{{ 0 if pi0 < pi1 else 1 }}$ and none in the other group. Then $\mu_+ = {{ high }}$ in both, while $\mu_-$ differs.{% endif %}
          ko: >-
            {% if pi0 == pi1 %}{{ phrases.tied_means }}{% else %}가능합니다. $G_{{ 0 if pi0 < pi1 else 1 }}$에서만 비율 {{ rho_positive }}만큼
            결과가 드러나면 두 집단 모두 $\mu_+ = {{ high }}$이지만 $\mu_-$는 서로 다릅니다.{% endif %}
      negative-only:
        text:
          en: It is calibrated, and balanced for the negative class but not the positive.
          ko: 보정되어 있고, 균형은 음성 클래스에서만 성립합니다.
        right: for_negatives.negative_balance and not for_negatives.positive_balance
        reason:
          en: >-
            {% if pi0 == pi1 %}{{ phrases.tied_means }}{% else %}Possible. Reveal the share {{ rho_negative }} of the outcomes in
            $G_{{ 1 if pi0 < pi1 else 0 }}$ and none in the other group. Then $\mu_- = {{ low }}$ in both, while $\mu_+$ differs.{% endif %}
          ko: >-
            {% if pi0 == pi1 %}{{ phrases.tied_means }}{% else %}가능합니다. $G_{{ 1 if pi0 < pi1 else 0 }}$에서만 비율 {{ rho_negative }}만큼
            결과가 드러나면 두 집단 모두 $\mu_- = {{ low }}$이지만 $\mu_+$는 서로 다릅니다.{% endif %}
      all-three:
        text:
          en: It is calibrated and balanced for both classes.
          ko: 보정되어 있고, 두 클래스 모두 균형이 성립합니다.
        right: exact.calibrated and exact.positive_balance and exact.negative_balance
        reason:
          en: Possible. The perfect score $R = Y$ does it at any base rates, with $\mu_+ = 1$ and $\mu_- = 0$.
          ko: 가능합니다. 완벽한 점수 $R = Y$는 기저율과 상관없이 보정되어 있고, 두 집단 모두 $\mu_+ = 1$, $\mu_- = 0$입니다.
      uncalibrated:
        text:
          en: It is balanced for both classes, but not calibrated.
          ko: 두 클래스 모두 균형이 성립하지만, 보정되어 있지는 않습니다.
        right: flat.positive_balance and flat.negative_balance and not flat.calibrated
        reason:
          en: Possible. The constant score 1 has $\mu_+ = \mu_- = 1$ in both groups, and is calibrated in neither.
          ko: 가능합니다. 모두에게 점수 1을 주면 두 집단 모두 $\mu_+ = \mu_- = 1$이지만, 보정된 점수는 아닙니다.
      no-balance:
        text:
          en: It is calibrated, but balanced for neither class.
          ko: 보정되어 있지만, 어느 클래스에서도 균형이 성립하지 않습니다.
        right: mixed.calibrated and not mixed.positive_balance and not mixed.negative_balance
        mistake: calibrated-means-perfect
        reason:
          en: Possible. Calibration alone forces no balance. Reveal every outcome in one group and none in the other.
          ko: 가능합니다. 점수 보정만으로는 균형이 보장되지 않습니다. 한 집단에서는 결과가 모두 드러나고 다른 집단에서는 전혀 드러나지 않는 경우가 그 예입니다.
      perfect-unbalanced:
        text:
          en: It is perfect, but not balanced for the positive class.
          ko: 완벽하지만, 양성 클래스의 균형이 성립하지 않습니다.
        right: not exact.positive_balance
        reason:
          en: Impossible. A perfect score has $\mu_+ = 1$ and $\mu_- = 0$ in both groups, whatever the base rates.
          ko: 불가능합니다. 완벽한 점수는 기저율과 상관없이 두 집단 모두 $\mu_+ = 1$, $\mu_- = 0$입니다.

solution:
  - en: >-
      The base rates are {{ working(pi0) }} and {{ working(pi1) }}, so they {{ 'are equal' if pi0 == pi1 else 'differ' }}.
      To build an example, reveal a random share of a group's outcomes, score those $R = Y$, and give the rest the
      group's base rate. Such a score is always calibrated.
    ko: >-
      기저율은 각각 {{ working(pi0) }}, {{ working(pi1) }}이므로 서로 {{ '같습니다' if pi0 == pi1 else '다릅니다' }}.
      예를 만들 때는 집단에서 무작위로 일부의 결과가 드러난다고 하고, 드러나면 $R = Y$를, 그렇지 않으면 그 집단의
      기저율을 점수로 줍니다. 이런 점수는 언제나 보정되어 있습니다.
  - en: >-
      Calibration and both balances can hold together only if the base rates are equal or the score is perfect.
      The bars show the class means when half the outcomes are revealed:
      {{ 'both classes are balanced, though the score is not perfect' if pi0 == pi1 else 'neither class is balanced' }}.
    ko: >-
      점수 보정과 두 클래스의 균형은 기저율이 같거나 점수가 완벽할 때에만 함께 성립할 수 있습니다.
      아래 그림은 결과의 절반이 드러날 때의 클래스 평균으로,
      {{ '점수가 완벽하지 않아도 두 클래스 모두 균형이 성립합니다' if pi0 == pi1 else '어느 클래스에서도 균형이 성립하지 않습니다' }}.
  - '{{ mean_bars(half0, half1) }}'
