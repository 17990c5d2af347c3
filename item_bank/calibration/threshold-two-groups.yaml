id: threshold-two-groups
topic: calibration
level: 3
minutes: 6
title: {en: Thresholds and equalized odds, ko: 임계값과 equalized odds 차이}
decimals: true

# A group's rates depend only on its rho, and on the side of its threshold on which its base rate lies.
draw:
  _three: sample([0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9], 3)
  _pis: shuffled([_three[0], _three[2]])
  pi0: _pis[0]
  pi1: _pis[1]
  rho0: between(0.2, 0.9, 0.1)
  rho1: between(0.2, 0.9, 0.1)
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
    draw:
      tau0: one_of(pi0, pi1)
    require: rho0 != rho1
  same-side:
    title: {en: The threshold is above or below both base rates, ko: 임계값이 두 기저율보다 모두 높거나 모두 낮음}
    coincide: true
    draw:
      _low: one_of(true, false)
      _pis: shuffled([_three[1], _three[2] if _low else _three[0]])
      tau0: _three[0] if _low else _three[2]
  own-thresholds:
    title: {en: Each group has its own threshold, ko: 집단마다 임계값을 따로 정함}
    weight: 2
    coincide: true
    draw:
      rho1: one_of(rho0, between(0.2, 0.9, 0.1))
      tau0: pi0 + one_of(-0.05, 0.05)
      tau1: pi1 + one_of(-0.05, 0.05)
require: tau0 > 0 and tau1 > 0
let:
  people0: scaled(model(pi0, rho0), 100)
  people1: scaled(model(pi1, rho1), 100)
  t0: threshold(people0, tau0)
  t1: threshold(people1, tau1)
  tie: tau0 == pi0 or tau1 == pi1
  strict0: threshold(people0, 1 if tau0 == pi0 else tau0)
  strict1: threshold(people1, 1 if tau1 == pi1 else tau1)

text:
  - en: >-
      {{ story.score }} {{ story.groups }} {{ phrases.score_model }} The decision is positive when $R \ge \tau$,
      {% if tau0 == tau1 %}with one threshold for both groups{% else %}and each group has its own threshold{% endif %}.
      {{ phrases.gap_order }}
    ko: >-
      {{ story.score }} {{ story.groups }} {{ phrases.score_model }} $R \ge \tau$이면 양성으로 결정하며,
      임계값은 {% if tau0 == tau1 %}두 집단에서 같습니다{% else %}집단마다 따로 정합니다{% endif %}.
      {{ phrases.gap_order }}
  - |
    |       | $\pi$     | $\rho$     | $\tau$     |
    |-------|-----------|------------|------------|
    | $G_0$ | {{ pi0 }} | {{ rho0 }} | {{ tau0 }} |
    | $G_1$ | {{ pi1 }} | {{ rho1 }} | {{ tau1 }} |
parts:
  - name: tpr_gap
    ask: {en: 'What is the signed gap in TPR?', ko: TPR의 부호 있는 격차를 구하세요.}
    answer: gap(TPR(t0, 0), TPR(t1, 1))
    mistakes:
      tie-as-negative: {value: strict1.tpr - strict0.tpr, when: tie}
      gap-reversed: t0.tpr - t1.tpr
      mean-for-rate: positive_mean(people1) - positive_mean(people0)
  - name: fpr_gap
    ask: {en: 'What is the signed gap in FPR?', ko: FPR의 부호 있는 격차를 구하세요.}
    answer: gap(FPR(t0, 0), FPR(t1, 1))
    mistakes:
      tie-as-negative: {value: strict1.fpr - strict0.fpr, when: tie}
      gap-reversed: t0.fpr - t1.fpr
      mean-for-rate: negative_mean(people1) - negative_mean(people0)
  - name: difference
    ask: {en: 'What is the equalized-odds difference?', ko: Equalized odds 차이를 구하세요.}
    answer: larger_size(tpr_gap, fpr_gap)
    mistakes:
      tie-as-negative:
        value: max(abs(strict1.tpr - strict0.tpr), abs(strict1.fpr - strict0.fpr))
        when: tie
      signed-maximum: {value: 'max(tpr_gap, fpr_gap)', when: 'max(tpr_gap, fpr_gap) != difference'}
      gaps-combined:
        - abs(tpr_gap) + abs(fpr_gap)
        - (abs(tpr_gap) + abs(fpr_gap)) / 2

solution:
  - en: |
      Take expected masses out of 100 in each group. Revealed positives score 1 and revealed negatives 0, so their decisions are right. The others all score $\pi$, and share one decision.

      {% for g in [0, 1] %}
      - In $G_{{ g }}$, the score {{ [pi0, pi1][g] }} {% if [pi0, pi1][g] == [tau0, tau1][g] %}equals the threshold, and a tie gets a **positive** decision{% elif [pi0, pi1][g] > [tau0, tau1][g] %}is above the threshold {{ [tau0, tau1][g] }}, so its decision is **positive**{% else %}is below the threshold {{ [tau0, tau1][g] }}, so its decision is **negative**{% endif %}.
      {% endfor %}
    ko: |
      집단마다 전체를 100으로 놓고 기대 질량을 구합니다. 결과가 드러난 실제 양성은 점수 1, 실제 음성은 점수 0을 받으므로 결정이 맞습니다. 나머지는 모두 점수 $\pi$를 받아 결정도 같습니다.

      {% for g in [0, 1] %}
      - $G_{{ g }}$에서 점수 {{ [pi0, pi1][g] }}은(는) {% if [pi0, pi1][g] == [tau0, tau1][g] %}임계값과 같고, 동률은 **양성**으로 결정합니다{% elif [pi0, pi1][g] > [tau0, tau1][g] %}임계값 {{ [tau0, tau1][g] }}보다 크므로 **양성**으로 결정합니다{% else %}임계값 {{ [tau0, tau1][g] }}보다 작으므로 **음성**으로 결정합니다{% endif %}.
      {% endfor %}
  - '{{ confusion(t0, 0) }} {{ confusion(t1, 1) }} {{ steps(difference) }}'
  - en: |
      {% if difference == 0 %}Equalized odds holds, although the base rates differ: the groups have the same $\rho$, and their unrevealed cases get the same decision.
      {% elif (pi0 >= tau0) == (pi1 >= tau1) %}The unrevealed cases get the same decision in both groups, so one gap is 0. The other is not, because $\rho$ differs: equalized odds fails.
      {% else %}The score is calibrated in both groups, yet equalized odds fails: the unrevealed cases get a positive decision in $G_{{ 0 if pi0 >= tau0 else 1 }}$ only.{% endif %}
    ko: |
      {% if difference == 0 %}기저율이 달라도 equalized odds가 성립합니다. 두 집단의 $\rho$가 같고, 결과가 드러나지 않은 경우의 결정도 같기 때문입니다.
      {% elif (pi0 >= tau0) == (pi1 >= tau1) %}결과가 드러나지 않은 경우의 결정이 두 집단에서 같아 한 격차는 0입니다. 그러나 $\rho$가 달라 다른 격차가 남으므로 equalized odds는 성립하지 않습니다.
      {% else %}점수는 두 집단 모두에서 보정되어 있지만 equalized odds는 성립하지 않습니다. 결과가 드러나지 않은 경우가 $G_{{ 0 if pi0 >= tau0 else 1 }}$에서만 양성 결정을 받기 때문입니다.{% endif %}
