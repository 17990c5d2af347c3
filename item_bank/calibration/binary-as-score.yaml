id: binary-as-score
topic: calibration
level: 3
minutes: 6
title: {en: A classifier read as a score, ko: 이진 결정을 점수로 보기}
decimals: true

draw:
  _positives: shuffled(sample([20, 30, 40, 50, 60, 70, 80], 2))
  _tpr0: between(0.4, 0.9, 0.1)
  g0: from_rates(_positives[0], 100 - _positives[0], _tpr0, 0)
  g1: from_rates(_positives[1], 100 - _positives[1], _tpr1, 0)
  group: one_of(0, 1)
cases:
  same-tpr:
    title: {en: 'No false positives, and equal TPRs', ko: FP가 없고 TPR이 같음}
    weight: 3
    draw:
      _tpr1: _tpr0
  different-tpr:
    title: {en: 'No false positives, and different TPRs', ko: FP가 없고 TPR이 다름}
    weight: 3
    draw:
      _tpr1: between(0.4, 0.9, 0.1)
    require: _tpr0 != _tpr1
  perfect:
    title: {en: No errors in either group, ko: 두 집단 모두 오류가 없음}
    short: true
    coincide: true
    draw:
      _tpr0: 1
      _tpr1: 1
require: denominator(share) <= 50
let:
  t: '[g0, g1][group]'
  s0: as_score(g0)
  s1: as_score(g1)
  met: compatibility(s0, s1)
  balanced: met.positive_balance and met.negative_balance
  odds: holds(EQUALIZED_ODDS, g0, g1)
  predictive: holds(PREDICTIVE_PARITY, g0, g1)
phrases:
  rates:
    en: In $G_0$ and $G_1$, the TPRs are {{ g0.tpr }} and {{ g1.tpr }}, the FPRs {{ g0.fpr }} and {{ g1.fpr }}, and the PPVs {{ g0.ppv }} and {{ g1.ppv }}.
    ko: $G_0$, $G_1$의 순서로 TPR은 {{ g0.tpr }}과(와) {{ g1.tpr }}, FPR은 {{ g0.fpr }}과(와) {{ g1.fpr }}, PPV는 {{ g0.ppv }}과(와) {{ g1.ppv }}입니다.
  conditions:
    en: >-
      {% if met.calibrated %}No actual positive scores 0 and no actual negative scores 1, so the score is calibrated.
      {% else %}Calibration needs a share of 0 at the score 0, but that bin holds the false negatives.{% endif %}
      For a score of 0 or 1, $\mu_+$ is the TPR and $\mu_-$ is the FPR, so
      {% if balanced %}both classes are balanced{% else %}only the negative class is balanced{% endif %}.
    ko: >-
      {% if met.calibrated %}점수가 0인 실제 양성도, 점수가 1인 실제 음성도 없으므로 보정된 점수입니다.
      {% else %}보정된 점수라면 점수 0인 구간의 실제 양성 비율이 0이어야 하는데, 이 구간에는 거짓 음성이 들어 있습니다.{% endif %}
      점수가 0 또는 1뿐이면 $\mu_+$는 TPR, $\mu_-$는 FPR과 같으므로 균형은
      {% if balanced %}두 클래스 모두에서{% else %}음성 클래스에서만{% endif %} 성립합니다.

text:
  - '{{ story.decision }} {{ story.groups }}'
  - '{{ confusion(g0, 0) }} {{ confusion(g1, 1) }}'
parts:
  - ask:
      en: Which of equalized odds and predictive parity does the classifier meet?
      ko: 이 분류기는 equalized odds와 predictive parity 중 어느 것을 만족하나요?
    options:
      both:
        text: {en: Both of them, ko: 둘 다 만족}
        right: odds and predictive
        mistake: criteria-confused
        feedback: '{{ phrases.rates }}'
      odds:
        text: {en: Equalized odds only, ko: Equalized odds만 만족}
        right: odds and not predictive
        mistake: criteria-confused
        feedback: '{{ phrases.rates }}'
      predictive:
        text: {en: Predictive parity only, ko: Predictive parity만 만족}
        right: predictive and not odds
        mistake: criteria-confused
        feedback: '{{ phrases.rates }}'
      neither:
        text: {en: Neither of them, ko: 둘 다 만족하지 않음}
        right: not odds and not predictive
        mistake: criteria-confused
        feedback: '{{ phrases.rates }}'
  - name: share
    ask:
      en: Now read the decision as a score, $R = \hat{Y}$. In $G_{{ group }}$, what is the share of actual positives at the score 0?
      ko: 이제 결정을 점수 $R = \hat{Y}$으로 봅니다. $G_{{ group }}$에서 점수가 0인 구간의 실제 양성 비율을 구하세요.
    answer: as_score(t).bins[0].fraction
    mistakes:
      score-for-fraction:
        value: 0
        feedback:
          en: 0 is the score itself. Its bin holds the false negatives as well as the true ones, so the share is {{ working(t.fn / (t.fn + t.tn)) }}.
          ko: 0은 점수를 그대로 쓴 값입니다. 이 구간에는 참 음성뿐 아니라 거짓 음성도 있으므로 비율은 {{ working(t.fn / (t.fn + t.tn)) }}입니다.
      zero-as-undefined: {value: UNDEFINED, when: t.fn == 0}
      reversed-condition: FNR(t)
      complement: NPV(t)
      divided-by-total: t.fn / t.total
  - ask:
      en: A class is balanced when its mean score is the same in both groups. Is this score calibrated in both groups, and is it balanced for both classes?
      ko: 이 점수는 두 집단 모두에서 보정되어 있나요? 또 두 클래스 모두에서 균형(두 집단의 클래스 평균이 같음)이 성립하나요?
    options:
      both:
        text: {en: 'Calibrated, and balanced for both classes', ko: '보정되어 있고, 두 클래스 모두 균형이 성립함'}
        right: met.calibrated and balanced
        feedback: '{{ phrases.conditions }}'
      calibrated:
        text: {en: 'Calibrated, but not balanced for some class', ko: '보정되어 있지만, 균형이 성립하지 않는 클래스가 있음'}
        right: met.calibrated and not balanced
        feedback: '{{ phrases.conditions }}'
      balanced:
        text: {en: 'Not calibrated, but balanced for both classes', ko: '보정되어 있지 않지만, 두 클래스 모두 균형이 성립함'}
        right: balanced and not met.calibrated
        feedback: '{{ phrases.conditions }}'
      neither:
        text: {en: 'Not calibrated, and not balanced for some class', ko: '보정되어 있지 않고, 균형이 성립하지 않는 클래스가 있음'}
        right: not balanced and not met.calibrated
        feedback: '{{ phrases.conditions }}'

solution:
  - '{{ step(TPR(g0, 0)) }} {{ step(TPR(g1, 1)) }}'
  - en: >-
      Neither group has a false positive, so both have an FPR of 0 and a PPV of 1. Predictive parity **holds**, and
      equalized odds {% if odds %}**holds** too{% else %}**fails**, because the TPRs differ{% endif %}.
      The score 0 goes to the negative decisions, FN and TN. In $G_{{ group }}$:
    ko: >-
      두 집단 모두 거짓 양성이 없으므로 FPR은 0, PPV는 1입니다. Predictive parity는 **성립하고**,
      {% if odds %}TPR이 같으므로 equalized odds도 **성립합니다**{% else %}TPR이 다르므로 equalized odds는 **성립하지 않습니다**{% endif %}.
      점수 0을 받는 것은 음성 결정, 곧 FN과 TN입니다. $G_{{ group }}$에서는 다음과 같습니다.
  - |
    $$\Pr(Y = 1 \mid R = 0) = {{ working(t.fn / (t.fn + t.tn)) }}$$

    {{ phrases.conditions }}

    {{ mean_bars(s0, s1) }}
  - en: |
      {% if met.perfect %}The base rates {{ g0.base_rate }} and {{ g1.base_rate }} differ, yet calibration and both balances hold. The compatibility theorem allows that, because the score is perfect.
      {% elif odds %}An imperfect classifier meets equalized odds and predictive parity at the unequal base rates {{ g0.base_rate }} and {{ g1.base_rate }}. That is no counterexample to the compatibility theorem, which is about calibrated scores: equal PPV is not calibration.
      {% else %}Equal PPV is not calibration. Predictive parity looks only at the score 1, and calibration at every score.{% endif %}
    ko: |
      {% if met.perfect %}기저율이 {{ g0.base_rate }}과(와) {{ g1.base_rate }}(으)로 다른데도 점수 보정과 두 클래스의 균형이 모두 성립합니다. 점수가 완벽하므로 양립 정리에 어긋나지 않습니다.
      {% elif odds %}기저율이 {{ g0.base_rate }}과(와) {{ g1.base_rate }}(으)로 다른데도 완벽하지 않은 분류기가 equalized odds와 predictive parity를 모두 만족합니다. 그러나 양립 정리는 보정된 점수에 관한 것이므로 반례가 아닙니다. PPV가 같다고 점수가 보정된 것은 아닙니다.
      {% else %}PPV가 같다고 점수가 보정된 것은 아닙니다. Predictive parity는 점수 1인 구간만 보지만, 점수 보정은 모든 점유 구간을 봅니다.{% endif %}
