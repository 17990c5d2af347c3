id: read-gap-plot
topic: metrics
level: 2
minutes: 3
title: {en: Read a plot of gaps, ko: 격차 그림 읽기}
decimals: true

# TPR and FPR are drawn in tenths, so that their gaps lie on the plot's grid.
# The student is told `rate` in the group `told`, whose table has no empty event.
draw:
  rate: one_of(TPR, FPR)
  told: one_of(0, 1)
  criterion: one_of(DEMOGRAPHIC_PARITY, EQUAL_OPPORTUNITY, EQUALIZED_ODDS, PREDICTIVE_PARITY)
  _tprs: picks([0.5, 0.6, 0.7, 0.8, 0.9], 2)
  _fprs: picks([0.1, 0.2, 0.3, 0.4], 2)
  _positives: picks([30, 40, 50, 60, 70], 2)
  _told: from_rates(_positives[0], 100 - _positives[0], _tprs[0], _fprs[0])
  _other: from_rates(_positives[1], 100 - _positives[1], _tprs[1], _fprs[1])
  g0: _told if told == 0 else _other
  g1: _told if told == 1 else _other
cases:
  fails:
    title: {en: The criterion fails, ko: 기준이 성립하지 않음}
    weight: 3
    coincide: true
    require: verdict == false and shown_gap != 0
  holds:
    title: {en: The criterion holds, ko: 기준이 성립함}
    weight: 3
    coincide: true
    draw:
      _tprs: picks([0.5, 0.6, 0.7, 0.8, 0.9], 2) if criterion not in [EQUAL_OPPORTUNITY, EQUALIZED_ODDS] else [_tpr, _tpr]
      _tpr: between(0.5, 0.9, 0.1)
      criterion: one_of(DEMOGRAPHIC_PARITY, DEMOGRAPHIC_PARITY, EQUAL_OPPORTUNITY, EQUALIZED_ODDS, PREDICTIVE_PARITY, PREDICTIVE_PARITY)
      # The other group's FPR is the one that makes the criterion hold.
      _negatives: 100 - _positives[1]
      _fpr: >-
        (100 * _told.selection_rate - _positives[1] * _tprs[1]) / _negatives if criterion == DEMOGRAPHIC_PARITY
        else _positives[1] * _tprs[1] * _told.fp / _told.tp / _negatives if criterion == PREDICTIVE_PARITY
        else _fprs[0] if criterion == EQUALIZED_ODDS else _fprs[1]
      _other: from_rates(_positives[1], _negatives, _tprs[1], _fpr)
    require:
      - 0 < _fpr < _tprs[1] and whole(10 * _fpr)
      - g0 != g1 and verdict == true
  missing-point:
    title: {en: 'A point is missing, because its gap is undefined', ko: 격차가 미정이어서 빠진 점이 있음}
    weight: 3
    coincide: true
    draw:
      _empty: one_of(TPR, FPR, PPV)
      _other: >-
        from_rates(0, 100, 0, _fprs[1]) if _empty == TPR else from_rates(100, 0, _tprs[1], 0) if _empty == FPR
        else from_rates(_positives[1], 100 - _positives[1], 0, 0)
      criterion: >-
        one_of(EQUAL_OPPORTUNITY, EQUAL_OPPORTUNITY, EQUALIZED_ODDS) if _empty == TPR
        else one_of(EQUAL_OPPORTUNITY, EQUALIZED_ODDS, EQUALIZED_ODDS) if _empty == FPR else PREDICTIVE_PARITY
    # Nobody could argue that equalized odds fails on its other gap.
    require: criterion != EQUALIZED_ODDS or tpr_gap == 0 or fpr_gap == 0
# No point that decides a criterion is so near 0 that it could be taken for 0.
require: not 0 < abs(g1.selection_rate - g0.selection_rate) < 0.05 and not 0 < abs(g1.ppv - g0.ppv) < 0.05
let:
  tpr_gap: gap(TPR(g0, 0), TPR(g1, 1))
  fpr_gap: gap(FPR(g0, 0), FPR(g1, 1))
  shown_gap: gap(rate(g0, 0), rate(g1, 1))
  given: rate(g0 if told == 0 else g1)
  verdict: holds(criterion, g0, g1)
phrases:
  criterion: >-
    {% if criterion == DEMOGRAPHIC_PARITY %}demographic parity{% elif criterion == EQUAL_OPPORTUNITY %}equal opportunity{% elif criterion == EQUALIZED_ODDS %}equalized odds{% else %}predictive parity{% endif %}
  verdict:
    en: >-
      For {{ phrases.criterion }}, look at the {{ 'gap' if length(criterion.rates) == 1 else 'gaps' }} in {{ criterion.rates }}.
      {% if verdict is undefined %}{{ 'That gap' if length(criterion.rates) == 1 else 'One of those gaps' }} is undefined, so the criterion neither holds nor fails.
      {% elif verdict %}{{ 'That gap is' if length(criterion.rates) == 1 else 'Both gaps are' }} 0, so the criterion holds.
      {% else %}{{ 'That gap is defined and is' if length(criterion.rates) == 1 else 'Both gaps are defined and at least one is' }} not 0, so the criterion fails.{% endif %}
    ko: >-
      여기서 {{ phrases.criterion }}의 성립 여부는 {{ criterion.rates }}의 격차로 판단합니다.
      {% if verdict is undefined %}{{ '그 격차가' if length(criterion.rates) == 1 else '두 격차 중 하나가' }} 미정이므로 이 기준은 성립하지도 위배되지도 않습니다.
      {% elif verdict %}{{ '그 격차가' if length(criterion.rates) == 1 else '두 격차가 모두' }} 0이므로 이 기준은 성립합니다.
      {% else %}{{ '그 격차에 값이 있고 그 값이' if length(criterion.rates) == 1 else '두 격차에 모두 값이 있고 적어도 하나가' }} 0이 아니므로 이 기준은 위배됩니다.{% endif %}

text:
  - en: '{{ story.decision }} {{ story.groups }} The plot shows the signed gaps in seven rates, worked out from complete data. {{ phrases.gap_order }} Read the TPR and FPR gaps to the nearest 0.1, and take a point on the zero line as exactly 0.'
    ko: '{{ story.decision }} {{ story.groups }} 그림은 누락 없는 데이터로 계산한 일곱 가지 비율의 부호 있는 격차를 나타냅니다. {{ phrases.gap_order }} TPR과 FPR의 격차는 0.1 단위로 읽고, 0의 세로선 위에 놓인 점은 정확히 0으로 보세요.'
  - '{{ gap_plot(g0, g1) }}'
parts:
  - name: value
    ask:
      en: The {{ rate }} in $G_{{ told }}$ is {{ given }}. What is it in $G_{{ 1 - told }}$?
      ko: $G_{{ told }}$의 {{ rate }}은(는) {{ given }}입니다. $G_{{ 1 - told }}$의 {{ rate }}을(를) 구하세요.
    answer: given + shown_gap if told == 0 else given - shown_gap
    may_be: undefined
    mistakes:
      undefined-as-zero:
        - value: given
          when: value is undefined
          feedback:
            en: This reads the missing point as a gap of 0. The gap is undefined, because $G_{{ 1 - told }}$ has no {{ rate }} at all.
            ko: 점이 없는 것을 격차 0으로 읽은 값입니다. $G_{{ 1 - told }}$의 {{ rate }}에 값이 없어서 격차가 미정인 것입니다.
        - {value: 0, when: value is undefined}
      gap-reversed:
        value: given - shown_gap if told == 0 else given + shown_gap
        when: shown_gap != 0 and 0 <= 2 * given - value <= 1
        feedback:
          en: '{{ working(wrong) }} reads the gap as $G_0$ minus $G_1$. It is $G_1$ minus $G_0$, which gives {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) 격차를 $G_0 - G_1$로 읽은 값입니다. 격차는 $G_1 - G_0$이므로 {{ working(right) }}입니다.'
  - name: difference
    ask: {en: 'What is the equalized-odds difference?', ko: Equalized odds 차이를 구하세요.}
    answer: larger_size(tpr_gap, fpr_gap)
    may_be: undefined
    mistakes:
      undefined-as-zero:
        value: abs(tpr_gap if tpr_gap is defined else fpr_gap)
        when: difference is undefined
        feedback:
          en: This uses only the gap that has a point. A missing point is not 0, and the difference needs both gaps, so it is undefined.
          ko: 점이 있는 격차 하나만 쓴 값입니다. 점이 없는 것은 0이 아니고 두 격차가 모두 필요하므로, 차이는 미정입니다.
      signed-maximum:
        value: max(tpr_gap, fpr_gap)
        when: max(tpr_gap, fpr_gap) < difference
      gaps-combined:
        value: abs(tpr_gap) + abs(fpr_gap)
        when: abs(tpr_gap * fpr_gap) > 0
  - ask:
      en: Does {{ phrases.criterion }} hold?
      ko: 두 집단 사이에 {{ phrases.criterion }}가 성립하나요?
    shuffle: false
    options:
      holds:
        text: {en: It holds., ko: 성립합니다.}
        right: verdict == true
        feedback: '{{ phrases.verdict }}'
      fails:
        text: {en: It fails., ko: 위배됩니다.}
        right: verdict == false
        feedback: '{{ phrases.verdict }}'
      neither:
        text: {en: 'Neither: it is undefined.', ko: 어느 쪽도 아닙니다(미정).}
        right: verdict is undefined
        feedback: '{{ phrases.verdict }}'

solution:
  - en: |
      A point to the right of 0 means that the rate is higher in $G_1$, and one to the left that it is lower. Here the TPR gap is {{ tpr_gap }} and the FPR gap is {{ fpr_gap }}.
      {% if value is undefined %}
      The {{ rate }} has a value in $G_{{ told }}$ but its gap has none, so it must be undefined in $G_{{ 1 - told }}$: that group has no {{ about(rate).given }}.
      {% else %}
      So the {{ rate }} in $G_{{ 1 - told }}$ is {{ working(value) }}.
      {% endif %}

      The equalized-odds difference is the larger of those two gaps in size{% if difference is undefined %}, and needs both{% endif %}.
    ko: |
      점이 0의 오른쪽에 있으면 $G_1$의 비율이 더 높고, 왼쪽에 있으면 더 낮습니다. 그림에서 TPR 격차는 {{ tpr_gap }}, FPR 격차는 {{ fpr_gap }}입니다.
      {% if value is undefined %}
      $G_{{ told }}$의 {{ rate }}에는 값이 있는데 격차가 미정이므로, $G_{{ 1 - told }}$의 {{ rate }}이(가) 미정입니다. 이 집단에는 {{ about(rate).given }}이(가) 없습니다.
      {% else %}
      따라서 $G_{{ 1 - told }}$의 {{ rate }}은(는) {{ working(value) }}입니다.
      {% endif %}

      Equalized odds 차이는 이 두 격차의 절댓값 중 큰 값{% if difference is undefined %}이므로 두 격차가 모두 필요합니다{% else %}입니다{% endif %}.
  - '{{ step(difference) }}'
  - '{{ phrases.verdict }}'
  - en: Only a point on the zero line says that the groups are equal in a rate. A row with no point says that they cannot be compared in it.
    ko: 점이 0에 놓일 때에만 두 집단의 비율이 같습니다. 점이 없는 줄은 그 비율로 두 집단을 비교할 수 없다는 뜻입니다.
