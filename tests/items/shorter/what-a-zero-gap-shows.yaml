id: what-a-zero-gap-shows
topic: metrics
level: 3
minutes: 5
title: {en: What a zero gap shows, ko: 격차가 0이면 알 수 있는 것}

# `values` holds the common value of each rate that the criterion compares.
each: {g: [0, 1]}
draw:
  sizes: one_of([_size, _size], picks([200, 400, 600], 2))
  _size: one_of(200, 400, 600)
  _unequal: shuffled(sample([0.2, 0.3, 0.4, 0.5], 2))
  bases: one_of(_unequal, [_unequal[0], _unequal[0]])
cases:
  opportunity:
    title: {en: Equal opportunity holds, ko: Equal opportunity가 성립함}
    weight: 2
    draw:
      criterion: EQUAL_OPPORTUNITY
      values: '[between(0.6, 0.9, 0.1)]'
    let:
      e<g>: from_rates(positives<g>, negatives<g>, values[0], [0.1, 0.3][<g>])
  odds:
    title: {en: Equalized odds holds, ko: Equalized odds가 성립함}
    weight: 4
    draw:
      criterion: EQUALIZED_ODDS
      values: '[between(0.6, 0.9, 0.1), between(0.1, 0.3, 0.1)]'
    let:
      e<g>: from_rates(positives<g>, negatives<g>, values[0], values[1])
  parity:
    title: {en: Demographic parity holds, ko: Demographic parity가 성립함}
    weight: 2
    draw:
      criterion: DEMOGRAPHIC_PARITY
      values: '[between(0.2, 0.5, 0.1)]'
    let:
      chosen<g>: values[0] * sizes[<g>]
      hit<g>: min(chosen<g>, positives<g>) * [0.9, 0.7][<g>]
  predictive:
    title: {en: Predictive parity holds, ko: Predictive parity가 성립함}
    draw:
      criterion: PREDICTIVE_PARITY
      values: '[between(0.6, 0.9, 0.1)]'
    let:
      chosen<g>: positives<g> / [1, 2][<g>]
      hit<g>: values[0] * chosen<g>
let:
  odds: criterion == EQUALIZED_ODDS
  parity: criterion == DEMOGRAPHIC_PARITY
  predictive: criterion == PREDICTIVE_PARITY
  positives<g>: sizes[<g>] * bases[<g>]
  negatives<g>: sizes[<g>] - positives<g>
  # Two tables that fit the audit. Under equalized odds there are no others. Otherwise they differ
  # in whatever the audit leaves open.
  e<g>: Table(hit<g>, chosen<g> - hit<g>, positives<g> - hit<g>, negatives<g> - chosen<g> + hit<g>)
  # What is true of every pair of tables that fits.
  same_tpr: TPR in criterion.rates
  same_selection: parity or (odds and holds(DEMOGRAPHIC_PARITY, e0, e1))
  same_ppv: predictive or (odds and holds(PREDICTIVE_PARITY, e0, e1))
  same_accuracy: odds and e0.accuracy == e1.accuracy
  same_missed: same_tpr and e0.fn == e1.fn
  same_chosen: (parity or odds) and e0.tp + e0.fp == e1.tp + e1.fp
# The two tables refute every claim that does not follow.
require:
  - holds(criterion, e0, e1)
  - e<g>.tpr > e<g>.fpr
  - same_tpr == (e0.fnr == e1.fnr)
  - odds == (e0.fpr == e1.fpr)
  - same_selection == (e0.selection_rate == e1.selection_rate)
  - same_ppv == (1 - e0.ppv == 1 - e1.ppv)
  - same_accuracy == (e0.accuracy == e1.accuracy)
  - same_missed == (e0.fn == e1.fn)
  - same_chosen == (e0.tp + e0.fp == e1.tp + e1.fp)

text:
  - '{{ story.decision }} {{ story.groups }}'
  - en: >-
      An audit covers {{ sizes[0] }} {{ story.units }} in $G_0$, with a base rate of {{ percent(bases[0]) }},
      and {{ sizes[1] }} in $G_1$, with a base rate of {{ percent(bases[1]) }}. It finds a gap of exactly 0 in
      {{ criterion.rates }}: in both groups the {{ criterion.rates[0] }} is {{ percent(values[0]) }}{% if odds %}
      and the FPR is {{ percent(values[1]) }}{% endif %}. It reports nothing else.
    ko: >-
      기저율이 {{ percent(bases[0]) }}인 $G_0$의 {{ story.units }} {{ sizes[0] }}{{ story.counter }}과(와) 기저율이
      {{ percent(bases[1]) }}인 $G_1$의 {{ story.units }} {{ sizes[1] }}{{ story.counter }}을(를) 대상으로 공정성 감사를 실시했습니다.
      그 결과 두 집단 모두 {{ criterion.rates[0] }}은(는) {{ percent(values[0]) }}{% if odds %}, FPR은
      {{ percent(values[1]) }}{% endif %}로, 격차가 정확히 0이었습니다. 그 밖에 보고된 내용은 없습니다.
parts:
  - kind: select
    points: 2
    ask:
      en: Which of these conclusions must be true, given the audit?
      ko: 감사 결과로부터 반드시 참이라고 할 수 있는 결론은 무엇인가요?
    offer:
      - {count: 4, from: [fnr, fpr, selection, ppv, accuracy, missed, chosen]}
      - {count: 1, from: [cause, labels, elsewhere]}
    options:
      fnr:
        text:
          en: An actual positive is equally likely to be missed in both groups.
          ko: 실제 양성을 놓칠 확률은 두 집단에서 같습니다.
        right: same_tpr
        mistake: parity-carries-over
        reason:
          en: The audit is consistent with an FNR of {{ e0.fnr }} in $G_0$ and {{ e1.fnr }} in $G_1$.
          ko: 감사 결과에 들어맞으면서도 FNR이 $G_0$에서 {{ e0.fnr }}, $G_1$에서 {{ e1.fnr }}인 혼동행렬이 있습니다.
      fpr:
        text:
          en: An actual negative is equally likely to get a positive decision in both groups.
          ko: 실제 음성이 양성 결정을 받을 확률은 두 집단에서 같습니다.
        right: odds
        mistake: parity-carries-over
        reason:
          en: The audit is consistent with an FPR of {{ e0.fpr }} in $G_0$ and {{ e1.fpr }} in $G_1$.
          ko: 감사 결과에 들어맞으면서도 FPR이 $G_0$에서 {{ e0.fpr }}, $G_1$에서 {{ e1.fpr }}인 혼동행렬이 있습니다.
      selection:
        text:
          en: The same share of each group gets a positive decision.
          ko: 양성 결정을 받는 비율은 두 집단에서 같습니다.
        right: same_selection
        mistake: parity-carries-over
        reason:
          en: The audit is consistent with a selection rate of {{ e0.selection_rate }} in $G_0$ and {{ e1.selection_rate }} in $G_1$.
          ko: 감사 결과에 들어맞으면서도 선택률이 $G_0$에서 {{ e0.selection_rate }}, $G_1$에서 {{ e1.selection_rate }}인 혼동행렬이 있습니다.
      ppv:
        text:
          en: A positive decision is equally likely to be wrong in both groups.
          ko: 양성 결정 가운데 틀린 결정의 비율은 두 집단에서 같습니다.
        right: same_ppv
        mistake: parity-carries-over
        reason:
          en: This is 1 − PPV, and the audit is consistent with {{ 1 - e0.ppv }} in $G_0$ and {{ 1 - e1.ppv }} in $G_1$.
          ko: 감사 결과에 들어맞으면서도 1 − PPV가 $G_0$에서 {{ 1 - e0.ppv }}, $G_1$에서 {{ 1 - e1.ppv }}인 혼동행렬이 있습니다.
      accuracy:
        text:
          en: The share of all decisions that are right is the same in both groups.
          ko: 전체 결정 가운데 맞은 결정의 비율은 두 집단에서 같습니다.
        right: same_accuracy
        mistake: parity-carries-over
        reason:
          en: The audit is consistent with an accuracy of {{ e0.accuracy }} in $G_0$ and {{ e1.accuracy }} in $G_1$.
          ko: 감사 결과에 들어맞으면서도 정확도가 $G_0$에서 {{ e0.accuracy }}, $G_1$에서 {{ e1.accuracy }}인 혼동행렬이 있습니다.
      missed:
        text:
          en: The same number of actual positives is missed in each group.
          ko: 놓친 실제 양성의 수는 두 집단에서 같습니다.
        right: same_missed
        mistake: counts-for-rates
        reason:
          en: The audit is consistent with {{ e0.fn }} missed positives in $G_0$ and {{ e1.fn }} in $G_1$.
          ko: 감사 결과에 들어맞으면서도 FN이 $G_0$에서 {{ e0.fn }}, $G_1$에서 {{ e1.fn }}인 혼동행렬이 있습니다.
      chosen:
        text:
          en: Each group gets the same number of positive decisions.
          ko: 양성 결정의 수는 두 집단에서 같습니다.
        right: same_chosen
        mistake: counts-for-rates
        reason:
          en: The audit is consistent with {{ e0.tp + e0.fp }} positive decisions in $G_0$ and {{ e1.tp + e1.fp }} in $G_1$.
          ko: 감사 결과에 들어맞으면서도 양성 결정의 수가 $G_0$에서 {{ e0.tp + e0.fp }}, $G_1$에서 {{ e1.tp + e1.fp }}인 혼동행렬이 있습니다.
      cause:
        text:
          en: The decisions make no use of the group, or of anything related to it.
          ko: 결정에는 집단 정보도, 집단과 관련된 어떤 정보도 쓰이지 않습니다.
        right: false
        mistake: gap-overread
        reason:
          en: Rates show what was decided, not how. A rule that uses the group can give a zero gap too.
          ko: 비율은 결정의 결과를 보여 줄 뿐 그 과정은 보여 주지 않습니다. 집단 정보를 쓰는 규칙으로도 격차는 0이 될 수 있습니다.
      labels:
        text:
          en: The recorded outcome $Y$ is measured equally well in both groups.
          ko: 기록된 $Y$는 두 집단에서 똑같이 정확하게 측정되었습니다.
        right: false
        mistake: gap-overread
        reason:
          en: The audit takes the recorded $Y$ as given, so it cannot show that $Y$ is measured well.
          ko: 감사는 기록된 $Y$를 그대로 받아들이므로, $Y$가 제대로 측정되었는지는 보여 주지 못합니다.
      elsewhere:
        text:
          en: The gap will also be 0 in next year’s data.
          ko: 내년 데이터에서도 격차는 0일 것입니다.
        right: false
        mistake: gap-overread
        reason:
          en: The audit describes these data. In another population the same rule can have other rates.
          ko: 감사 결과는 이 데이터에 대한 것입니다. 모집단이 달라지면 같은 규칙이라도 비율이 달라질 수 있습니다.

solution:
  - en: |
      {% if odds %}The sizes, the base rates, the TPR and the FPR fix both tables, so each claim about them can be checked.
      {% else %}A claim follows only if it is true of every pair of tables that fits the audit. The audit fixes
      {% if parity %}how many positive decisions each group gets, but not who gets them.
      {% elif predictive %}what share of the positive decisions is right, but not how many there are.
      {% else %}the row of actual positives, TP and FN, but not how the actual negatives are treated.{% endif %}
      Here is one pair that fits. It refutes each claim about the tables that does not follow.{% endif %}
    ko: |
      {% if odds %}집단의 크기, 기저율, TPR, FPR을 알면 두 혼동행렬이 정해지므로 각 결론을 직접 확인할 수 있습니다.
      {% else %}어떤 결론이 반드시 참이려면 감사 결과에 들어맞는 모든 혼동행렬에서 참이어야 합니다. 감사 결과로
      {% if parity %}각 집단의 양성 결정 수는 정해지지만, 누가 그 결정을 받는지는 정해지지 않습니다.
      {% elif predictive %}양성 결정 중 맞은 비율은 정해지지만, 양성 결정의 수는 정해지지 않습니다.
      {% else %}실제 양성의 행(TP와 FN)은 정해지지만, 실제 음성의 행은 정해지지 않습니다.{% endif %}
      다음은 감사 결과에 들어맞는 한 예입니다. 여기서 값이 다르면 그 결론의 반례가 됩니다.{% endif %}
  - '{{ confusion(e0, 0) }} {{ confusion(e1, 1) }}'
  - en: 'A zero gap speaks only of the rates compared, and of what can be worked out from them.'
    ko: '격차가 0이라는 사실은 비교한 비율과 거기서 계산되는 값에 대해서만 알려 줍니다.'
