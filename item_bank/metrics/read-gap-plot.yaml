id: read-gap-plot
topic: metrics
level: 2
minutes: 4
title: {en: Read a plot of gaps, ko: 격차 그림 읽기}
decimals: true
terms: [gap_order, odds_difference, criteria, undefined_rate]

# TPR and FPR are drawn in tenths, so that their gaps lie on the plot's grid. The student is told `rate` in the group `told`.
each: {g: [0, 1]}
draw:
  rate: one_of(TPR, FPR)
  told: one_of(0, 1)
  criterion: one_of(DEMOGRAPHIC_PARITY, EQUAL_OPPORTUNITY, EQUALIZED_ODDS, PREDICTIVE_PARITY)
  _tprs: picks([0.6, 0.7, 0.8, 0.9], 2)
  _fprs: picks([0.1, 0.2, 0.3, 0.4], 2)
  _p: picks([20, 30, 40, 50, 60, 70], 2)
  _told: from_rates(_p[0], 100 - _p[0], _tprs[0], _fprs[0])
  _other: from_rates(_p[1], 100 - _p[1], _tprs[1], _fprs[1])
  g<g>: _told if told == <g> else _other
cases:
  fails:
    title: {en: The criterion fails, ko: 기준이 성립하지 않음}
    weight: 3
    coincide: true
    require: shown_gap != 0 and verdict == false
  holds:
    title: {en: The criterion holds, ko: 기준이 성립함}
    weight: 3
    coincide: true
    draw:
      criterion: one_of(DEMOGRAPHIC_PARITY, DEMOGRAPHIC_PARITY, EQUAL_OPPORTUNITY, EQUALIZED_ODDS, PREDICTIVE_PARITY, PREDICTIVE_PARITY)
      _tpr: _tprs[0] if TPR in criterion.rates else _tprs[1]
      # The other group's FPR is the one that makes the criterion hold.
      _fpr: >-
        (_told.tp + _told.fp - _p[1] * _tpr) / (100 - _p[1]) if criterion == DEMOGRAPHIC_PARITY
        else _p[1] * _tpr * _told.fp / _told.tp / (100 - _p[1]) if criterion == PREDICTIVE_PARITY
        else _fprs[0] if criterion == EQUALIZED_ODDS else _fprs[1]
      _other: from_rates(_p[1], 100 - _p[1], _tpr, _fpr)
    require: 0 < _fpr < _tpr and whole(10 * _fpr) and g0 != g1 and (shown_gap != 0 or criterion == EQUALIZED_ODDS)
  missing-point:
    title: {en: 'A point is missing, because its gap is undefined', ko: 격차가 미정이어서 빠진 점이 있음}
    weight: 3
    coincide: true
    # The missing point decides one part only.
    draw:
      _empty: one_of(TPR, FPR, PPV, PPV)
      _other: from_rates(0, 10, 0, _fprs[1]) if _empty == TPR else from_rates(10, 0, _tprs[1], 0) if _empty == FPR else Table(0, 0, 1, 9)
      rate: FPR if _empty == TPR else TPR if _empty == FPR else one_of(TPR, FPR)
      criterion: PREDICTIVE_PARITY if _empty == PPV else one_of(DEMOGRAPHIC_PARITY, PREDICTIVE_PARITY)
# No point that decides a criterion is so near 0 that it could be taken for 0.
require: not 0 < abs(g1.selection_rate - g0.selection_rate) < 0.05 and not 0 < abs(g1.ppv - g0.ppv) < 0.05
let:
  tpr_gap: gap(TPR(g0, 0), TPR(g1, 1))
  fpr_gap: gap(FPR(g0, 0), FPR(g1, 1))
  shown_gap: tpr_gap if rate == TPR else fpr_gap if rate == FPR else gap(rate(g0, 0), rate(g1, 1))
  given: rate([g0, g1][told])
  verdict: holds(criterion, g0, g1)
  aim: >-
    'demographic parity' if criterion == DEMOGRAPHIC_PARITY else 'equal opportunity' if criterion == EQUAL_OPPORTUNITY
    else 'equalized odds' if criterion == EQUALIZED_ODDS else 'predictive parity'
facts:
  base_rate: '[g0.base_rate, g1.base_rate]'
phrases:
  gaps:
    en: >-
      For {{ aim }}, read {% for r in criterion.rates %}{{ '' if r == criterion.rates[0] else ' and ' }}the {{ r }} gap
      ({{ decimal(r(g1) - r(g0)) }}){% endfor %}. Only a point on the zero line shows equal rates.
    ko: >-
      여기서 {{ aim }}가 비교하는 것은{% for r in criterion.rates %}{{ '' if r == criterion.rates[0] else ',' }}
      {{ r }}(격차 {{ decimal(r(g1) - r(g0)) }}){% endfor %}입니다. 점이 0에 놓일 때에만 두 집단의 비율이 같습니다.

text:
  - en: >-
      {{ story.decision }} {{ story.groups }}{% if min(g0.total, g1.total) <= 20 %} One group has only a few cases so far.{% endif %}
      The plot has a row for each of seven rates, with a point at its signed gap if that is defined.
      Read the TPR and FPR gaps to the nearest 0.1, and take a point on the zero line as exactly 0.
    ko: >-
      {{ story.decision }} {{ story.groups }}{% if min(g0.total, g1.total) <= 20 %} 한쪽 집단은 아직 사례가 적습니다.{% endif %}
      그림은 일곱 가지 비율의 부호 있는 격차를 한 줄씩 나타내며, 값이 있는 격차에만 점이 있습니다.
      TPR과 FPR의 격차는 0.1 단위로 읽고, 격차가 0인 세로선 위의 점은 정확히 0으로 보세요.
  - '{{ gap_plot(g0, g1) }}'
parts:
  - name: value
    ask:
      en: The {{ about(rate).name }} in $G_{{ told }}$ is {{ given }}. What is it in $G_{{ 1 - told }}$?
      ko: $G_{{ told }}$의 {{ about(rate).name }}은(는) {{ given }}입니다. $G_{{ 1 - told }}$에서는 얼마인가요?
    answer: given + shown_gap if told == 0 else given - shown_gap
    may_be: undefined
    mistakes:
      gap-reversed:
        value: given - shown_gap if told == 0 else given + shown_gap
        when: shown_gap != 0 and 0 <= 2 * given - value <= 1
  - name: difference
    ask: {en: 'What is the equalized-odds difference?', ko: Equalized odds 차이를 구하세요.}
    answer: larger_size(tpr_gap, fpr_gap)
    may_be: undefined
    mistakes:
      undefined-as-zero: {value: abs(tpr_gap if tpr_gap is defined else fpr_gap), when: difference is undefined}
      signed-maximum: {value: 'max(tpr_gap, fpr_gap)', when: 'max(tpr_gap, fpr_gap) < difference'}
      gaps-combined: {value: abs(tpr_gap) + abs(fpr_gap), when: abs(tpr_gap * fpr_gap) > 0}
  - ask: {en: 'What does the plot show about {{ aim }}?', ko: '그림에서 {{ aim }}에 대해 알 수 있는 것은 무엇인가요?'}
    shuffle: false
    options:
      holds:
        text: {en: 'It holds: every gap that it needs is 0.', ko: 필요한 격차가 모두 0이므로 성립합니다.}
        right: verdict == true
        feedback: '{{ phrases.gaps }}'
      fails:
        text: {en: 'It fails: every gap that it needs is defined, but not all are 0.', ko: 필요한 격차에 모두 값이 있고 0이 아닌 것이 있어 성립하지 않습니다.}
        right: verdict == false
        feedback: '{{ phrases.gaps }}'
      undefined-gap:
        text: {en: A gap that it needs is undefined., ko: 필요한 격차 가운데 미정인 것이 있습니다.}
        right: verdict is undefined
        feedback: '{{ phrases.gaps }}'

solution:
  - en: >-
      A point to the right of 0 means that the rate is higher in $G_1$. The TPR gap is {{ tpr_gap }} and the FPR gap is {{ fpr_gap }}.
      So the {{ rate }} in $G_{{ 1 - told }}$ is {{ working(value) }}, and the equalized-odds difference is
      {{ difference if difference is undefined else working(difference) }}.
    ko: >-
      점이 0의 오른쪽에 있으면 $G_1$의 비율이 더 높습니다. TPR 격차는 {{ tpr_gap }}, FPR 격차는 {{ fpr_gap }}입니다.
      따라서 $G_{{ 1 - told }}$의 {{ rate }}은(는) {{ working(value) }}이고, equalized odds 차이는
      {{ difference if difference is undefined else working(difference) }}입니다.
  - '{{ phrases.gaps }}'
