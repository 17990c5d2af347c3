id: simpsons-paradox
topic: decisions
level: 2
minutes: 7
title: {en: Simpson's paradox, ko: 심슨의 역설}
stories: [loans, hiring]
decimals: true

# Each list is for the offices A and B. Within an office the gap has the sign `_sign`, and the group
# `_lucky` goes mostly to the office that says yes more often.
each: {g: [0, 1]}
draw:
  _rates: shuffled([between(0.6, 0.8, 0.1), between(0.2, 0.3, 0.1)])
  _lucky: one_of(0, 1)
  _share<g>: between(0.7, 0.9, 0.1) if (_lucky == <g>) == (_rates[0] > _rates[1]) else between(0.1, 0.3, 0.1)
  _total<g>: one_of(200, 400)
  _gaps: picks([0.05, 0.1, 0.15], 2)
  sizes<g>: '[_total<g> * _share<g>, _total<g> * (1 - _share<g>)]'
  hits<g>: '[sizes<g>[0] * (_rates[0] + <g> * _sign * _gaps[0]), sizes<g>[1] * (_rates[1] + <g> * _sign * _gaps[1])]'
cases:
  reversed:
    title: {en: The gap reverses within every stratum, ko: 모든 층에서 격차의 부호가 뒤집힘}
    weight: 3
    coincide: true
    draw: {_sign: 1 - 2 * _lucky}
    require: (all1 - all0) * gap_a < 0
  vanishes:
    title: {en: The gap vanishes within every stratum, ko: 모든 층에서 격차가 사라짐}
    weight: 2
    coincide: true
    draw: {_sign: 0}
  remains:
    title: {en: The gap keeps its sign within every stratum, ko: 모든 층에서 격차의 부호가 유지됨}
    weight: 2
    coincide: true
    draw: {_sign: 2 * _lucky - 1}
let:
  all<g>: pooled_rate(hits<g>, sizes<g>)
  a<g>: hits<g>[0] / sizes<g>[0]
  b<g>: hits<g>[1] / sizes<g>[1]
  share<g>: sizes<g>[0] / sum(sizes<g>)
  gap_a: a1 - a0
  gap_b: b1 - b0
  restated: weighted_sum([a1, b1], [share0, 1 - share0])

terms: [gap_order]
phrases:
  size: {en: Total, ko: 전체}
  stratum: {en: Group and office, ko: 집단과 지점}
  within: {en: 'The gaps are {{ gap_a }} in A and {{ gap_b }} in B.', ko: '격차는 A 지점에서 {{ gap_a }}, B 지점에서 {{ gap_b }}입니다.'}
text:
  - en: '{{ story.decision }} {{ story.groups }} Each of them applies to one of two offices, A and B.'
    ko: '{{ story.decision }} {{ story.groups }} 각자 두 지점 A, B 가운데 한 곳에 서류를 냅니다.'
  - |
    | {{ phrases.stratum }} | {{ phrases.size }} | $\hat{Y} = 1$ |
    |---|---|---|
    | $G_0$, A | {{ sizes0[0] }} | {{ hits0[0] }} |
    | $G_0$, B | {{ sizes0[1] }} | {{ hits0[1] }} |
    | $G_1$, A | {{ sizes1[0] }} | {{ hits1[0] }} |
    | $G_1$, B | {{ sizes1[1] }} | {{ hits1[1] }} |
parts:
  - name: overall
    ask:
      en: With both offices taken together, what is the signed gap in {{ about(SELECTION_RATE).name }}?
      ko: 두 지점을 합쳤을 때 {{ about(SELECTION_RATE).name }}의 부호 있는 격차를 구하세요.
    answer: all1 - all0
    mistakes:
      gap-reversed: all0 - all1
      sizes-ignored: (gap_a + gap_b) / 2
  - name: adjusted
    ask:
      en: What would that signed gap be if $G_1$ kept its rate in each office, but were split between the offices in the same proportions as $G_0$?
      ko: $G_1$의 지점별 선택률은 그대로이고 두 지점에 나뉜 비율만 $G_0$과 같아진다면, 이 부호 있는 격차는 얼마가 되나요?
    answer: restated - all0
    mistakes:
      pooled-for-strata: overall
      sizes-ignored: (gap_a + gap_b) / 2
      gap-reversed: all0 - restated
  - ask:
      en: Take the group with the higher selection rate overall. How does it fare within the offices?
      ko: 전체 선택률이 더 높은 집단은 각 지점 안에서는 어떤가요?
    options:
      lower:
        text: {en: Its rate is the lower one in both offices., ko: 두 지점 모두에서 선택률이 더 낮습니다.}
        right: gap_a * overall < 0 and gap_b * overall < 0
        feedback: '{{ phrases.within }}'
      equal:
        text: {en: Its rate equals the other's in both offices., ko: 두 지점 모두에서 선택률이 다른 집단과 같습니다.}
        right: gap_a == 0 and gap_b == 0
        feedback: '{{ phrases.within }}'
      higher:
        text: {en: Its rate is the higher one in both offices., ko: 두 지점 모두에서 선택률이 더 높습니다.}
        right: gap_a * overall > 0 and gap_b * overall > 0
        mistake: pooled-for-strata
        feedback: '{{ phrases.within }}'
solution:
  - $$\Pr(\hat{Y} = 1 \mid G_<g>) = {{ working(all<g>) }}$$
  - en: |
      The overall gap is {{ working(overall) }}. In A and B, $G_0$ has the rates {{ a0 }} and {{ b0 }}, and $G_1$ has {{ a1 }} and {{ b1 }}.
      {{ phrases.within }}

      Office A gets {{ percent(share0) }} of $G_0$ but {{ percent(share1) }} of $G_1$.
      Split like $G_0$, the rate of $G_1$ would be {{ working(restated) }}, and the gap {{ working(adjusted) }}.

      {% if adjusted * overall < 0 %}This is Simpson's paradox: the split between the offices reverses the gap.
      {% elif adjusted == 0 %}The whole gap comes from the split between the offices.
      {% else %}The split between the offices widens a gap that each office has too.{% endif %}
      Which comparison matters for fairness depends on why the groups go to different offices, and the table does not say.
    ko: |
      전체 격차는 {{ working(overall) }}입니다. A, B 지점의 선택률은 $G_0$에서 {{ a0 }}, {{ b0 }}이고 $G_1$에서 {{ a1 }}, {{ b1 }}입니다.
      {{ phrases.within }}

      A 지점에 서류를 낸 비율은 $G_0$에서 {{ percent(share0) }}, $G_1$에서 {{ percent(share1) }}입니다.
      $G_0$처럼 나뉜다면 $G_1$의 선택률은 {{ working(restated) }}, 격차는 {{ working(adjusted) }}입니다.

      {% if adjusted * overall < 0 %}지점별 구성비 때문에 격차의 부호가 뒤집혔습니다. 이것이 심슨의 역설입니다.
      {% elif adjusted == 0 %}전체 격차는 모두 지점별 구성비에서 나옵니다.
      {% else %}각 지점에도 있는 격차를 지점별 구성비가 더 키웠습니다.{% endif %}
      어느 비교가 공정성에 중요한지는 두 집단이 서로 다른 지점을 찾는 이유에 달려 있으며, 표만으로는 알 수 없습니다.
