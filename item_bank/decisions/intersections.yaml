id: intersections
topic: decisions
level: 2
minutes: 6
title: {en: Parity at the intersection of two attributes, ko: 두 속성의 교차 집단에서 본 동등성}
stories: [loans, hiring, tutoring]
decimals: true

# The subgroups are (G0, H0), (G0, H1), (G1, H0) and (G1, H1). Each has `_shift` more or fewer positive
# decisions than a common rate would give it, so an attribute has parity where the signs cancel.
each: {i: [0, 1, 2, 3], g: [0, 1]}
draw:
  _sizes<g>: shuffled(one_of([50, 200], [100, 100], [40, 160]))
  _all: joined(_sizes0, _sizes1)
  _empty: none
  _common: between(0.3, 0.6, 0.1)
  _shift: one_of(-8, -4, 4, 8)
  _size<i>: 0 if _empty == <i> else _all[<i>]
  _hits<i>: 0 if _empty == <i> else _common * _all[<i>] + _shift * _signs[<i>]
  sizes: '[_size0, _size1, _size2, _size3]'
  hits: '[_hits0, _hits1, _hits2, _hits3]'
  group: one_of(0, 1)
cases:
  hidden:
    title: {en: 'Parity on each attribute, none on their intersection', ko: 속성별로는 동등하지만 교차 집단에서는 아님}
    weight: 2
    coincide: true
    draw: {_signs: '[1, -1, -1, 1]'}
  one-attribute:
    title: {en: Parity on one attribute only, ko: 속성 하나에서만 동등함}
    weight: 2
    coincide: true
    draw: {_signs: 'one_of([1, 1, -1, -1], [1, -1, 1, -1])'}
  empty:
    title: {en: One subgroup is empty, ko: 비어 있는 하위 집단이 있음}
    coincide: true
    draw:
      _empty: one_of(0, 1, 2, 3)
      _signs: one_of([1, -1, -1, 1], [1, 0, 0, -1], [1, 0, -1, 0], [1, -1, 0, 0])
require: subgroup_gap(hits, sizes) > 0
let:
  r<i>: hits[<i>] / sizes[<i>]
  as_zero<i>: r<i> if sizes[<i>] > 0 else 0
  in_g<g>: pooled_rate([hits[2 * <g>], hits[2 * <g> + 1]], [sizes[2 * <g>], sizes[2 * <g> + 1]])
  in_h<g>: pooled_rate([hits[<g>], hits[<g> + 2]], [sizes[<g>], sizes[<g> + 2]])

terms: [undefined_rate]
phrases:
  size: {en: Total, ko: 전체}
  subgroup: {en: Subgroup, ko: 하위 집단}
text:
  - en: '{{ story.decision }} {{ story.groups }} A second attribute, age, splits them into $H_0$ and $H_1$, which makes four subgroups.'
    ko: '{{ story.decision }} {{ story.groups }} 두 번째 속성인 나이에 따라서는 $H_0$, $H_1$로 나뉘므로 하위 집단은 모두 넷입니다.'
  - |
    | {{ phrases.subgroup }} | {{ phrases.size }} | $\hat{Y} = 1$ |
    |---|---|---|
    | $G_0, H_0$ | {{ sizes[0] }} | {{ hits[0] }} |
    | $G_0, H_1$ | {{ sizes[1] }} | {{ hits[1] }} |
    | $G_1, H_0$ | {{ sizes[2] }} | {{ hits[2] }} |
    | $G_1, H_1$ | {{ sizes[3] }} | {{ hits[3] }} |
parts:
  - ask:
      en: What is the {{ about(SELECTION_RATE).name }} of $G_{{ group }}$ as a whole?
      ko: $G_{{ group }}$ 전체의 {{ about(SELECTION_RATE).name }}을(를) 구하세요.
    answer: in_g1 if group == 1 else in_g0
    mistakes:
      sizes-ignored: {value: (r2 + r3) / 2 if group == 1 else (r0 + r1) / 2, when: 0 not in sizes}
      divided-by-total: (hits[2 * group] + hits[2 * group + 1]) / sum(sizes)
  - name: widest
    ask:
      en: Among the subgroups whose selection rate is defined, what is the highest rate minus the lowest?
      ko: 선택률이 미정이 아닌 하위 집단 가운데, 가장 높은 선택률에서 가장 낮은 선택률을 뺀 값을 구하세요.
    answer: subgroup_gap(hits, sizes)
    mistakes:
      undefined-as-zero: {value: 'max(as_zero0, as_zero1, as_zero2, as_zero3) - 0', when: 0 in sizes}
      margins-for-intersections: max(abs(in_g1 - in_g0), abs(in_h1 - in_h0))
  - ask:
      en: One audit compares only $G_0$ with $G_1$, and another only $H_0$ with $H_1$. Which of them finds unequal selection rates?
      ko: $G_0$과 $G_1$만 비교하는 감사와 $H_0$과 $H_1$만 비교하는 감사가 있습니다. 어느 감사에서 선택률이 다르게 나오나요?
    shuffle: false
    options:
      only-g: {text: {en: Only the audit of $G$, ko: $G$에 대한 감사에서만}, right: in_g0 != in_g1 and in_h0 == in_h1}
      only-h: {text: {en: Only the audit of $H$, ko: $H$에 대한 감사에서만}, right: in_g0 == in_g1 and in_h0 != in_h1}
      both: {text: {en: Both audits, ko: 두 감사 모두에서}, right: in_g0 != in_g1 and in_h0 != in_h1}
      neither: {text: {en: Neither audit, ko: 어느 감사에서도 다르지 않음}, right: in_g0 == in_g1 and in_h0 == in_h1}
solution:
  - en: For one attribute, add the counts of its subgroups before dividing.
    ko: 속성 하나만 볼 때는 하위 집단의 인원을 먼저 더한 뒤에 나눕니다.
  - $$\Pr(\hat{Y} = 1 \mid G_<g>) = {{ working(in_g<g>) }}$$
  - $$\Pr(\hat{Y} = 1 \mid H_<g>) = {{ working(in_h<g>) }}$$
  - en: >-
      In the order of the table, the subgroups' rates are {{ r0 }}, {{ r1 }}, {{ r2 }} and {{ r3 }}.
      {% if 0 in sizes %}The empty subgroup has no rate, so these data say nothing of how it would be treated.{% endif %}
      The highest minus the lowest is {{ working(widest) }}.
      {% if in_g0 == in_g1 and in_h0 == in_h1 %}Each attribute passes its own audit, because the gaps between the subgroups cancel.
      {% else %}An audit of one attribute averages over the other, so it can understate the gap between subgroups.{% endif %}
    ko: >-
      하위 집단의 선택률은 표의 순서대로 {{ r0 }}, {{ r1 }}, {{ r2 }}, {{ r3 }}입니다.
      {% if 0 in sizes %}비어 있는 하위 집단에는 비율이 없으므로, 그 집단이 어떤 결정을 받을지는 이 자료로 알 수 없습니다.{% endif %}
      가장 높은 값에서 가장 낮은 값을 빼면 {{ working(widest) }}입니다.
      {% if in_g0 == in_g1 and in_h0 == in_h1 %}하위 집단 사이의 격차가 서로 상쇄되어 속성별 감사는 둘 다 통과합니다.
      {% else %}속성 하나만 보는 감사는 다른 속성에 대해 평균을 내므로, 하위 집단 사이의 격차가 실제보다 작게 보일 수 있습니다.{% endif %}
