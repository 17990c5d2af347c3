id: what-a-zero-gap-shows
topic: metrics
level: 3
minutes: 10
title: {en: What a zero gap shows, ko: 격차가 0이면 알 수 있는 것}
decimals: true
waive:
  options: No audit of rates shows a cause, valid labels or next year's gap. One such claim is offered because never accepting it is the lesson.

# `values` holds the common value of each rate that the criterion compares.
each: {g: [0, 1], r: [fnr, fpr, selection, ppv, accuracy], n: [missed, chosen], b: [cause, labels, elsewhere]}
draw:
  sizes: one_of([_size, _size], picks([200, 400, 600], 2))
  _size: one_of(200, 400, 600)
  _unequal: shuffled(sample([0.2, 0.3, 0.4, 0.5], 2))
  bases: one_of(_unequal, [_unequal[0], _unequal[0]])
  claims: sample(['fnr', 'fpr', 'selection', 'ppv', 'accuracy', 'missed', 'chosen'], 4)
  beyond: one_of('cause', 'labels', 'elsewhere')
  values: '[between(0.6, 0.9, 0.1)]'
cases:
  opportunity:
    title: {en: Equal opportunity holds, ko: Equal opportunity가 성립함}
    weight: 2
    draw: {criterion: EQUAL_OPPORTUNITY}
  odds:
    title: {en: Equalized odds holds, ko: Equalized odds가 성립함}
    weight: 4
    draw:
      criterion: EQUALIZED_ODDS
      # At TPR + FPR = 1 the accuracies would be equal by accident.
      values: one_of([0.6, 0.1], [0.6, 0.2], [0.6, 0.3], [0.7, 0.1], [0.7, 0.2], [0.8, 0.1], [0.8, 0.3], [0.9, 0.2], [0.9, 0.3])
  parity:
    title: {en: Demographic parity holds, ko: Demographic parity가 성립함}
    weight: 2
    draw: {criterion: DEMOGRAPHIC_PARITY, values: '[between(0.2, 0.5, 0.1)]'}
  predictive:
    title: {en: Predictive parity holds, ko: Predictive parity가 성립함}
    draw: {criterion: PREDICTIVE_PARITY}
let:
  odds: criterion == EQUALIZED_ODDS
  parity: criterion == DEMOGRAPHIC_PARITY
  p<g>: sizes[<g>] * bases[<g>]
  # Two tables that fit the audit. Under equalized odds there are no others. Otherwise they differ in whatever it leaves open.
  column<g>: values[0] * sizes[<g>] if parity else p<g> / [1, 2][<g>]
  tp<g>: min(column<g>, p<g>) * [0.9, 0.7][<g>] if parity else values[0] * column<g>
  e<g>: >-
    from_rates(p<g>, sizes[<g>] - p<g>, values[0], values[1] if odds else [0.1, 0.3][<g>]) if same_fnr
    else Table(tp<g>, column<g> - tp<g>, p<g> - tp<g>, sizes[<g>] - p<g> - column<g> + tp<g>)
  fnr<g>: e<g>.fnr
  fpr<g>: e<g>.fpr
  selection<g>: e<g>.selection_rate
  ppv<g>: 1 - e<g>.ppv
  accuracy<g>: e<g>.accuracy
  missed<g>: e<g>.fn
  chosen<g>: e<g>.tp + e<g>.fp
  # What is true of every pair of tables that fits.
  same_fnr: TPR in criterion.rates
  same_fpr: odds
  same_selection: parity or (odds and selection0 == selection1)
  same_ppv: criterion == PREDICTIVE_PARITY or (odds and ppv0 == ppv1)
  same_accuracy: odds and accuracy0 == accuracy1
  same_missed: same_fnr and missed0 == missed1
  same_chosen: (parity or odds) and chosen0 == chosen1
# The two tables refute every claim that does not follow.
require:
  - e<g>.tpr > e<g>.fpr
  - same_<r> == (<r>0 == <r>1)
  - same_<n> == (<n>0 == <n>1)
facts:
  base_rate: bases
phrases:
  claim_fnr: {en: An actual positive is equally likely to be missed in both groups., ko: 실제 양성을 놓칠 확률은 두 집단에서 같습니다.}
  claim_fpr:
    en: An actual negative is equally likely to get a positive decision in both groups.
    ko: 실제 음성이 양성 결정을 받을 확률은 두 집단에서 같습니다.
  claim_selection: {en: The same share of each group gets a positive decision., ko: 양성 결정을 받는 비율은 두 집단에서 같습니다.}
  claim_ppv: {en: A positive decision is equally likely to be wrong in both groups., ko: 양성 결정 가운데 틀린 결정의 비율은 두 집단에서 같습니다.}
  claim_accuracy: {en: The same share of all decisions is right in both groups., ko: 전체 결정 가운데 맞은 결정의 비율은 두 집단에서 같습니다.}
  claim_missed: {en: The same number of actual positives is missed in each group., ko: 놓친 실제 양성의 수는 두 집단에서 같습니다.}
  claim_chosen: {en: Each group gets the same number of positive decisions., ko: 양성 결정의 수는 두 집단에서 같습니다.}
  claim_cause: {en: The decisions make no use of group membership., ko: 결정에는 집단 정보가 쓰이지 않습니다.}
  claim_labels: {en: The target $Y$ is measured equally well in both groups., ko: 목표 $Y$는 두 집단에서 똑같이 정확하게 측정되었습니다.}
  claim_elsewhere: {en: The groups’ rates will agree in next year’s data too., ko: 내년 자료에서도 두 집단의 비율은 같을 것입니다.}
  cause: {en: A rule that uses the group can give equal rates too., ko: 집단 정보를 쓰는 규칙으로도 비율은 같아질 수 있습니다.}
  labels: {en: The audit takes the recorded $Y$ as given., ko: 감사는 기록된 $Y$를 그대로 받아들일 뿐입니다.}
  elsewhere: {en: In another population the same rule can have other rates., ko: 모집단이 달라지면 같은 규칙이라도 비율이 달라질 수 있습니다.}

text:
  - '{{ story.decision }} {{ story.groups }}'
  - en: >-
      An audit covers {{ sizes[0] }} {{ story.units }} in $G_0$, with a base rate of {{ percent(bases[0]) }}, and {{ sizes[1] }} in $G_1$,
      with a base rate of {{ percent(bases[1]) }}. In both groups, the {{ about(criterion.rates[0]).name }} is exactly
      {{ percent(values[0]) }}{% if odds %} and the {{ about(FPR).name }} is exactly {{ percent(values[1]) }}{% endif %}. Nothing else is known.
    ko: >-
      기저율이 {{ percent(bases[0]) }}인 $G_0$의 {{ story.units }} {{ sizes[0] }}{{ story.counter }}과(와) 기저율이 {{ percent(bases[1]) }}인
      $G_1$의 {{ story.units }} {{ sizes[1] }}{{ story.counter }}을(를) 대상으로 공정성 감사를 했습니다. 두 집단 모두
      {{ about(criterion.rates[0]).name }}은(는) 정확히 {{ percent(values[0]) }}{% if odds %}, {{ about(FPR).name }}은 정확히
      {{ percent(values[1]) }}{% endif %}였습니다. 그 밖에 보고된 내용은 없습니다.
parts:
  - kind: select
    points: 4
    ask: {en: 'Which of these conclusions must be true, given the audit?', ko: '감사 내용으로 보아 반드시 참인 결론은 무엇인가요?'}
    options:
      <r>:
        when: "'<r>' in claims"
        text: '{{ phrases.claim_<r> }}'
        right: same_<r>
        mistake: parity-carries-over
        reason:
          en: The audit {{ 'gives' if odds or same_<r> else 'allows' }} {{ <r>0 }} in $G_0$ and {{ <r>1 }} in $G_1$.
          ko: $G_0$에서 {{ <r>0 }}, $G_1$에서 {{ <r>1 }}{{ '입니다' if odds or same_<r> else '일 수 있습니다' }}.
      <n>:
        when: "'<n>' in claims"
        text: '{{ phrases.claim_<n> }}'
        right: same_<n>
        mistake: counts-for-rates
        reason:
          en: The audit {{ 'gives' if odds or same_<n> else 'allows' }} {{ <n>0 }} in $G_0$ and {{ <n>1 }} in $G_1$.
          ko: $G_0$에서 {{ <n>0 }}, $G_1$에서 {{ <n>1 }}{{ '입니다' if odds or same_<n> else '일 수 있습니다' }}.
      <b>:
        when: beyond == '<b>'
        text: '{{ phrases.claim_<b> }}'
        right: false
        mistake: gap-overread
        reason: '{{ phrases.<b> }}'

solution:
  - en: >-
      {% if odds %}The sizes, the base rates, the TPR and the FPR fix both tables.
      {% if sum(values) == 1 %}Since TPR = 1 − FPR here, the accuracy does not depend on the base rate.{% endif %}
      {% else %}A claim follows only if it is true of every pair of tables that fits. The audit fixes
      {% if parity %}how many positive decisions each group gets, but not who gets them.
      {% elif same_fnr %}the row of actual positives, but not that of the actual negatives.
      {% else %}what share of the positive decisions is right, but not how many there are.{% endif %} Here is one pair that fits.{% endif %}
    ko: >-
      {% if odds %}집단의 크기, 기저율, TPR, FPR을 알면 두 혼동행렬이 정해집니다.
      {% if sum(values) == 1 %}여기서는 TPR = 1 − FPR이어서 정확도가 기저율과 무관합니다.{% endif %}
      {% else %}반드시 참인 결론은 감사 내용에 들어맞는 모든 혼동행렬에서 참이어야 합니다.
      {% if parity %}양성 결정의 수는 정해지지만, 누가 그 결정을 받는지는
      {% elif same_fnr %}실제 양성의 행은 정해지지만, 실제 음성의 행은
      {% else %}양성 결정 중 맞은 비율은 정해지지만, 양성 결정의 수는{% endif %} 정해지지 않습니다. 다음은 들어맞는 예입니다.{% endif %}
  - '{{ confusions([e0, e1]) }}'
