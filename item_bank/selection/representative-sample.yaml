id: representative-sample
topic: selection
level: 2
minutes: 6
title: {en: A representative sample, ko: 대표성이 있는 표본}

# The student sees each population's total, and its table through q = r/100 in G0 and q = r/200 in G1.
each: {g: [0, 1]}
draw:
  rate: one_of(TPR, FPR, PPV, NPV)
  cell: one_of(TP, FP, FN, TN)
  r: one_of(20, 40, 60, 80)
  _good: shuffled([2/3, 3/4, 3/5, 4/5, 5/6])
  _value<g>: 1 - _good[<g>] if rate == FPR else _good[<g>]
  population<g>: table_where(rate, _value<g>, total=100, step=10)
cases:
  gap:
    title: {en: The population has a gap, ko: 모집단에 격차가 있음}
    weight: 4
  no-gap:
    title: {en: The population has no gap, ko: 모집단에 격차가 없음}
    coincide: true
    draw: {_value1: _value0}
let:
  q<g>: r / 100 / (1 + <g>)
  observed<g>: select(population<g>, Table(q<g>, q<g>, q<g>, q<g>))
  rescaled<g>: rescale(observed<g>, population<g>.total)
  in_g<g>: rate(rescaled<g>, <g>, 'population')
  hit: rate.hits[0]
  miss: rate.misses[0]
  unweighted: (observed0[hit] + observed1[hit]) / (observed0[hit] + observed1[hit] + observed0[miss] + observed1[miss])
facts: {base_rate: '[population0.base_rate, population1.base_rate]'}

terms: [mass, representative, gap_order]
phrases:
  rescaled: {en: population, ko: 모집단}
text:
  - en: >-
      {{ story.decision }} {{ story.groups }} The evaluation data are representative of each group, but include different shares of the two.
      The population has a total mass of {{ population0.total }} in $G_0$ and {{ population1.total }} in $G_1$.
    ko: >-
      {{ story.decision }} {{ story.groups }} 평가 자료는 각 집단에 대해 대표성이 있지만, 포함된 비율은 집단마다 다릅니다.
      모집단의 전체 질량은 $G_0$에서 {{ population0.total }}, $G_1$에서 {{ population1.total }}입니다.
  - '{{ confusion(observed0, 0, phrases.observed_masses) }} {{ confusion(observed1, 1, phrases.observed_masses) }}'
parts:
  - name: recovered
    ask:
      en: What mass of {{ about(cell).name }} does $G_1$ have in the population?
      ko: $G_1$에서 {{ about(cell).name }}의 모집단 질량을 구하세요.
    answer: observed1[cell] * population1.total / observed1.total
    measure: mass
    mistakes:
      observed-for-population: observed1[cell]
      weighted-backwards: observed1[cell] * q1
  - name: true_gap
    ask:
      en: What is the signed gap in {{ about(rate).name }} in the population?
      ko: 모집단에서 {{ about(rate).name }}의 부호 있는 격차를 구하세요.
    answer: gap(in_g0, in_g1)
    mistakes:
      gap-reversed: in_g0 - in_g1
      unequal-q-distorts-all: 2 * in_g1 - in_g0
      reversed-condition: rate.reversed(observed1) - rate.reversed(observed0)
  - name: pooled
    ask:
      en: What is the {{ rate }} in the population, with both groups taken together?
      ko: 두 집단을 합친 모집단 전체의 {{ rate }}을(를) 구하세요.
    answer: (rescaled0[hit] + rescaled1[hit]) / (rescaled0[hit] + rescaled1[hit] + rescaled0[miss] + rescaled1[miss])
    mistakes:
      observed-for-population: unweighted
      sizes-ignored: {value: (in_g0 + in_g1) / 2, when: (in_g0 + in_g1) / 2 != pooled}

solution:
  - en: Each observed table is a scaled copy of its population, so scale it up to the total. In $G_1$, {{ cell }} becomes {{ working(recovered) }}.
    ko: 선택 표는 모집단 표를 축소한 것이므로 전체 질량에 맞게 확대합니다. $G_1$의 {{ cell }} 셀은 {{ working(recovered) }}입니다.
  - '{{ confusion(rescaled0, 0, phrases.rescaled) }} {{ confusion(rescaled1, 1, phrases.rescaled) }} {{ steps(true_gap) }}'
  - en: >-
      Scaling changes no rate within a group. Together the groups have {{ working(pooled) }}. The data give $G_0$ too much weight,
      {% if true_gap == 0 %}which is harmless only because there is no gap{% else %}so pooling them would give {{ unweighted }}{% endif %}.
    ko: >-
      확대해도 집단 안의 비율은 변하지 않습니다. 두 집단을 합치면 {{ working(pooled) }}입니다. 자료에서는 $G_0$의 비중이 실제보다
      {% if true_gap == 0 %}크지만, 격차가 없어 값은 같습니다{% else %}커서, 그대로 합치면 {{ unweighted }}이(가) 됩니다{% endif %}.
