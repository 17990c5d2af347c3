id: binary-as-score
topic: calibration
level: 3
minutes: 9
title: {en: A classifier read as a score, ko: 이진 결정을 점수로 보기}
decimals: true
terms: [criteria, calibrated, balance]
facts: {base_rate: '[g0.base_rate, g1.base_rate]'}
each: {g: [0, 1]}

draw:
  _positives: shuffled(sample([20, 30, 40, 50, 60, 70], 2))
  _tprs: shuffled(sample([0.4, 0.5, 0.6, 0.7, 0.8, 0.9], 2))
  g<g>: from_rates(_positives[<g>], 100 - _positives[<g>], _tprs[<g>], 0)
  group: one_of(0, 1)
cases:
  same-tpr:
    title: {en: 'No false positives, and equal TPRs', ko: FP가 없고 TPR이 같음}
    weight: 5
    draw: {_tpr: 'between(0.4, 0.9, 0.1)', _tprs: '[_tpr, _tpr]'}
  different-tpr:
    title: {en: 'No false positives, and different TPRs', ko: FP가 없고 TPR이 다름}
    weight: 5
  perfect:
    title: {en: No errors in either group, ko: 두 집단 모두 오류가 없음}
    short: true
    coincide: true
    draw: {_tprs: '[1, 1]'}
require: denominator(share) <= 50
let:
  t: '[g0, g1][group]'
  met: compatibility(as_score(g0), as_score(g1))
  balanced: met.positive_balance and met.negative_balance
  meets: holds(EQUALIZED_ODDS, g0, g1) and holds(PREDICTIVE_PARITY, g0, g1)
phrases:
  rates:
    en: The TPRs are {{ g0.tpr }} and {{ g1.tpr }}, the FPRs {{ g0.fpr }} and {{ g1.fpr }}, and the PPVs {{ g0.ppv }} and {{ g1.ppv }}.
    ko: TPR은 {{ g0.tpr }}과(와) {{ g1.tpr }}, FPR은 {{ g0.fpr }}과(와) {{ g1.fpr }}, PPV는 {{ g0.ppv }}과(와) {{ g1.ppv }}입니다.

text:
  - en: '{{ story.decision }} {{ story.groups }} The tables count a trial batch from each group.'
    ko: '{{ story.decision }} {{ story.groups }} 다음 표는 집단별 시범 운영 기록을 센 것입니다.'
  - '{{ confusions([g0, g1]) }}'
parts:
  - ask:
      en: Do these decisions meet both equalized odds and predictive parity?
      ko: 이 결정은 equalized odds와 predictive parity를 모두 만족하나요?
    shuffle: false
    options:
      meets: {text: {en: 'Yes', ko: 예}, right: meets, feedback: '{{ phrases.rates }}'}
      misses: {text: {en: 'No', ko: 아니요}, right: not meets, feedback: '{{ phrases.rates }}'}
  - name: share
    ask:
      en: Now read the decision as a score, $R = \hat{Y}$. In $G_{{ group }}$, what share of the cases that score 0 are actual positives?
      ko: 이제 결정을 점수 $R = \hat{Y}$으로 봅니다. $G_{{ group }}$에서 점수가 0인 구간의 실제 양성 비율을 구하세요.
    answer: t.fn / (t.fn + t.tn)
    mistakes:
      score-for-fraction:
        value: 0
        feedback:
          en: '{{ wrong }} is the score itself. The share of actual positives in its bin is {{ working(right) }}.'
          ko: '{{ wrong }}은(는) 점수를 그대로 쓴 값입니다. 이 구간의 실제 양성 비율은 {{ working(right) }}입니다.'
      zero-as-undefined: {value: UNDEFINED, when: t.fn == 0}
      reversed-condition: FNR(t)
      complement: NPV(t)
      divided-by-total: t.fn / t.total
  - ask:
      en: The compatibility theorem is about scores that are calibrated in each group and balanced for both classes. What does the score $R = \hat{Y}$ lack?
      ko: 양립 정리는 각 집단에서 보정되어 있고 두 클래스 모두 균형이 성립하는 점수에 관한 것입니다. 점수 $R = \hat{Y}$이 만족하지 못하는 조건은 무엇인가요?
    options:
      nothing:
        text: {en: Nothing, ko: 없음}
        right: met.calibrated
        mistake: score-for-fraction
        reason: {en: A score of 0 or 1 is calibrated just when it makes no errors., ko: 0 또는 1뿐인 점수는 오류가 전혀 없을 때에만 보정되어 있습니다.}
      calibration:
        text: {en: Calibration only, ko: 점수 보정만}
        right: balanced and not met.calibrated
        reason: {en: That is so if there are errors and equalized odds holds., ko: 오류가 있고 equalized odds가 성립할 때입니다.}
      both:
        text: {en: 'Calibration, and balance for some class', ko: 점수 보정과 적어도 하나의 균형}
        right: not balanced
        reason: {en: That is so if equalized odds fails., ko: Equalized odds가 성립하지 않을 때입니다.}

solution:
  - '{{ step(TPR(g<g>, <g>)) }}'
  - en: '{{ phrases.rates }} So {{ "both criteria hold" if meets else "the criteria do not both hold" }}. The score 0 goes to FN and TN:'
    ko: '{{ phrases.rates }} 따라서 두 기준을 {{ "모두 만족합니다" if meets else "모두 만족하지는 못합니다" }}. 점수 0을 받는 것은 FN과 TN입니다.'
  - '$$\Pr(Y = 1 \mid R = 0, G_{{ group }}) = {{ working(share) }}$$'
  - en: >-
      Calibration needs this share to be 0. For a score of 0 or 1, the class means are the TPR and the FPR, so both balances amount to
      equalized odds. {% if met.perfect %}This score is perfect, which the theorem allows at any base rates.
      {% else %}Equal PPV is not calibration, so this imperfect score is no counterexample to the theorem.{% endif %}
    ko: >-
      보정된 점수라면 이 비율이 0이어야 합니다. 점수가 0 또는 1뿐이면 클래스 평균은 TPR과 FPR이므로, 두 균형은 곧
      equalized odds입니다. {% if met.perfect %}이 점수는 완벽하므로 기저율이 달라도 양립 정리에 어긋나지 않습니다.
      {% else %}PPV가 같다고 보정된 점수인 것은 아니므로, 완벽하지 않은 이 점수는 양립 정리의 반례가 아닙니다.{% endif %}
