id: selective-labels
topic: decisions
level: 3
minutes: 10
title: {en: Labels seen only after a positive decision, ko: 양성 결정을 받아야만 보이는 레이블}
stories: [loans, hiring]
decimals: true

each: {g: [0, 1]}
draw:
  first: one_of(PPV, PPV, SELECTION_RATE, FPR, NPV)
  rate: one_of(BASE_RATE, ACCURACY)
  _ppvs: shuffled(sample([0.5, 0.6, 0.7, 0.8, 0.9], 2))
  _total<g>: one_of(100, 200, 300)
  _accepted<g>: _total<g> * one_of(_shares)
  _shares: '[0.4, 0.5, 0.6, 0.7]'
  # TP, FP and the negative decisions.
  row<g>: '[_accepted<g> * _ppvs[<g>], _accepted<g> * (1 - _ppvs[<g>]), _total<g> - _accepted<g>]'
cases:
  tpr:
    title: {en: Bounds on the gap in TPR, ko: TPR 격차의 범위}
    weight: 2
    coincide: true
    draw: {rate: TPR}
    require: denominator(span.low) <= 60
  sign-open:
    title: {en: The bounds leave the sign open, ko: 범위로는 부호를 알 수 없음}
    coincide: true
    require: span.low < 0 < span.high
  sign-known:
    title: {en: The bounds settle the sign, ko: 범위만으로 부호가 정해짐}
    weight: 4
    coincide: true
    draw:
      _shares: '[0.8, 0.85, 0.9]'
      _total<g>: one_of(200, 400)
      _ppvs: shuffled([one_of(0.5, 0.6), one_of(0.8, 0.9)])
    require: span.low * span.high > 0
let:
  known<g>: observation(Table(row<g>[0], row<g>[1], 0, 0), Table(1, 1, 0, 0), sum(row<g>))
  all_fn<g>: Table(row<g>[0], row<g>[1], row<g>[2], 0)
  all_tn<g>: Table(row<g>[0], row<g>[1], 0, row<g>[2])
  found: gap_bounds(first, known0, known1)
  span: gap_bounds(rate, known0, known1)
  in<g>: bounds(rate, known<g>)
# The base rates are unknown. The story must suit the lowest that fit.
facts:
  base_rate: '[all_tn0.base_rate, all_tn1.base_rate]'
  hidden: known0.hidden

terms: [gap_order, identified]
phrases:
  group: {en: Group, ko: 집단}
  all_fn: {en: every unseen $Y$ is 1, ko: 보이지 않는 $Y$가 모두 1}
  all_tn: {en: every unseen $Y$ is 0, ko: 보이지 않는 $Y$가 모두 0}
text:
  - en: >-
      {{ story.decision }} {{ story.groups }} {{ why_unseen(known0.hidden) }}
      The table counts the whole population. Assume nothing about $Y$ where $\hat{Y} = 0$.
    ko: >-
      {{ story.decision }} {{ story.groups }} {{ why_unseen(known0.hidden) }}
      아래 표는 모집단 전체를 센 것입니다. $\hat{Y} = 0$인 경우의 $Y$에 대해서는 아무것도 가정하지 않습니다.
  - |
    | {{ phrases.group }} | $\hat{Y} = 1, Y = 1$ | $\hat{Y} = 1, Y = 0$ | $\hat{Y} = 0$ |
    |---|---|---|---|
    | $G_0$ | {{ row0[0] }} | {{ row0[1] }} | {{ row0[2] }} |
    | $G_1$ | {{ row1[0] }} | {{ row1[1] }} | {{ row1[2] }} |
parts:
  - ask: {en: 'What is the signed gap in {{ about(first).name }}?', ko: '{{ about(first).name }}의 부호 있는 격차를 구하세요.'}
    answer: found.value
    may_be: not identifiable
    mistakes:
      zero-q-hides-all:
        value: NOT_IDENTIFIABLE
        when: found.identified
        feedback:
          en: The {{ first }} needs none of the unseen labels, so its gap is {{ right }}.
          ko: '{{ first }}에는 보이지 않는 레이블이 필요 없으므로 그 격차는 {{ right }}입니다.'
      gap-reversed: {value: first(all_tn0) - first(all_tn1), when: found.identified}
      unseen-as-negative: {value: first(all_tn1) - first(all_tn0), when: not found.identified}
  - ask:
      en: What is the smallest value that the signed gap in {{ about(rate).name }} can have?
      ko: '{{ about(rate).name }}의 부호 있는 격차가 가질 수 있는 최솟값을 구하세요.'
    answer: span.low
    mistakes:
      like-bounds-subtracted: in1.low - in0.low
      gap-reversed: in0.low - in1.high
      unseen-as-negative: rate(all_tn1) - rate(all_tn0)
  - ask: {en: 'What do the data show of the {{ rate }}?', ko: '{{ rate }}에 대해 이 자료로 알 수 있는 것은 무엇인가요?'}
    options:
      higher:
        text: {en: It is certainly higher in $G_1$., ko: 반드시 $G_1$에서 더 높습니다.}
        right: span.low > 0
        reason: {en: 'This follows when the smallest gap is above 0. Here it is {{ span.low }}.', ko: '격차의 최솟값이 0보다 커야 합니다. 최솟값은 {{ span.low }}입니다.'}
      lower:
        text: {en: It is certainly lower in $G_1$., ko: 반드시 $G_1$에서 더 낮습니다.}
        right: span.high < 0
        reason: {en: 'This follows when the largest gap is below 0. Here it is {{ span.high }}.', ko: '격차의 최댓값이 0보다 작아야 합니다. 최댓값은 {{ span.high }}입니다.'}
      open:
        text: {en: It may be higher in either group., ko: 어느 집단에서 더 높은지 알 수 없습니다.}
        right: span.low <= 0 <= span.high
        reason: {en: This follows when the bounds lie on both sides of 0., ko: 최솟값과 최댓값이 0의 양쪽에 있어야 합니다.}
solution:
  - en: In each group, the negative decisions may be split between FN and TN in any way. These are the extremes, and all fit the data.
    ko: 각 집단의 음성 결정은 FN과 TN에 어떤 식으로든 나뉠 수 있습니다. 다음은 그 양 극단이며, 모두 자료에 들어맞습니다.
  - '{{ confusion(all_tn<g>, <g>, phrases.all_tn) }} {{ confusion(all_fn<g>, <g>, phrases.all_fn) }}'
  - en: |
      {% if found.identified %}The {{ first }} does not depend on that split, so its gap is identified.
      {{ steps(gap(first(all_tn0, 0), first(all_tn1, 1))) }}
      {% else %}Pairing these tables gives gaps in {{ first }} from {{ found.low }} to {{ found.high }}, so that gap is not identifiable.{% endif %}

      The {{ rate }} runs from {{ in0.low }} to {{ in0.high }} in $G_0$, and from {{ in1.low }} to {{ in1.high }} in $G_1$.
      Its gap is smallest with $G_1$ at its lowest and $G_0$ at its highest: {{ working(in1.low - in0.high) }}.
      The largest is {{ working(in1.high - in0.low) }}.
    ko: |
      {% if found.identified %}{{ first }}은(는) 어떻게 나뉘든 같으므로 그 격차는 식별됩니다.
      {{ steps(gap(first(all_tn0, 0), first(all_tn1, 1))) }}
      {% else %}이 표들을 짝지으면 {{ first }}의 격차는 {{ found.low }}부터 {{ found.high }}까지 달라지므로 미식별입니다.{% endif %}

      {{ rate }}의 범위는 $G_0$에서 {{ in0.low }}부터 {{ in0.high }}까지, $G_1$에서 {{ in1.low }}부터 {{ in1.high }}까지입니다.
      격차는 $G_1$이 가장 낮고 $G_0$이 가장 높을 때 최소이며, 그 값은 {{ working(in1.low - in0.high) }}입니다.
      최댓값은 {{ working(in1.high - in0.low) }}입니다.
