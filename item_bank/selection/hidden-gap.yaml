id: hidden-gap
topic: selection
level: 2
minutes: 5
title: {en: A gap that selection hides or invents, ko: 선택이 가리거나 만들어 낸 격차}

# Selection moves the rate of G1 only. Each case places the rate of G0 against its two values.
draw:
  rate: one_of(TPR, FPR, PPV)
  # The true and the observed rate of G1, and the q of the rate's hit and miss that join them.
  _shift: >-
    one_of([1/2, 4/5, 4/5, 1/5], [1/2, 4/5, 2/5, 1/10], [1/2, 3/4, 3/4, 1/4], [3/5, 3/4, 1/2, 1/4],
    [3/5, 9/10, 3/5, 1/10], [2/5, 4/5, 3/5, 1/10], [1/4, 2/5, 2/5, 1/5], [1/5, 1/2, 4/5, 1/5],
    [1/4, 1/2, 3/5, 1/5], [1/2, 3/5, 3/4, 1/2], [3/4, 9/10, 3/4, 1/4], [2/5, 1/2, 3/5, 2/5])
  _down: one_of(true, false)
  _true: _shift[1] if _down else _shift[0]
  _seen: _shift[0] if _down else _shift[1]
  _q: Table(one_of(1/2, 1/5), one_of(1/2, 1/4), one_of(1/2, 1/4), one_of(1/2, 1/5))
  q0: one_of(1/2, 1/4, 1/5)
  q1: replace(replace(_q, rate.hits, _shift[3 if _down else 2]), rate.misses, _shift[2 if _down else 3])
  observed0: table_where(rate, _in_g0, total=100)
  observed1: select(table_where(rate, _true, total=400, step=20), q1)
cases:
  hidden:
    title: {en: Selection hides a real gap, ko: 선택이 실제 격차를 가림}
    weight: 2
    draw:
      _in_g0: _seen
  invented:
    title: {en: Selection invents a gap, ko: 선택이 없는 격차를 만들어 냄}
    draw:
      _in_g0: _true
  reversed:
    title: {en: Selection reverses the sign of the gap, ko: 선택이 격차의 부호를 뒤집음}
    weight: 2
    draw:
      _in_g0: between(0.1, 0.9, 0.05)
    require: (_true - _in_g0) * (_seen - _in_g0) < 0
  resized:
    title: {en: Selection changes only the size of the gap, ko: 선택이 격차의 크기만 바꿈}
    weight: 2
    draw:
      _in_g0: between(0.1, 0.9, 0.1)
    require: (_true - _in_g0) * (_seen - _in_g0) > 0
require: observed0.tpr > observed0.fpr
let:
  population0: reweight(observed0, Table(q0, q0, q0, q0))
  population1: reweight(observed1, q1)
  true0: rate(population0, 0, 'population')
  true1: rate(population1, 1, 'population')

text:
  - en: >-
      {{ story.decision }} {{ story.groups }} {{ phrases.selection }} In $G_0$ every cell has
      $q = {{ q0 }}$. {{ phrases.gap_order }}
    ko: >-
      {{ story.decision }} {{ story.groups }} {{ phrases.selection }} $G_0$에서는 모든 칸의 포함 확률이
      $q = {{ q0 }}$입니다. {{ phrases.gap_order }}
  - >-
    {{ confusion(observed0, 0, phrases.observed) }} {{ confusion(observed1, 1, phrases.observed) }}
    {{ confusion(q1, 1, phrases.inclusion) }}
parts:
  - name: seen_gap
    ask:
      en: What is the signed gap in {{ about(rate).name }} in the evaluation data?
      ko: 평가 데이터에서 {{ about(rate).name }}의 부호 있는 격차를 구하세요.
    answer: gap(rate(observed0, 0, 'observed'), rate(observed1, 1, 'observed'))
    mistakes:
      gap-reversed: {value: rate(observed0) - rate(observed1), when: seen_gap != 0}
      reversed-condition: rate.reversed(observed1) - rate.reversed(observed0)
  - name: true_gap
    ask:
      en: What is the signed gap in {{ rate }} in the population?
      ko: 모집단에서 {{ rate }}의 부호 있는 격차를 구하세요.
    answer: gap(true0, true1)
    mistakes:
      observed-for-population: seen_gap
      gap-reversed: {value: true0 - true1, when: true_gap != 0}
      weighted-backwards: rate(select(observed1, q1)) - true0

solution:
  en: |
    First take the observed tables as they are.
    {{ steps(seen_gap) }}
    In $G_0$ one $q$ applies to every cell and cancels, so its population {{ rate }} is {{ true0 }} too. In $G_1$, divide each cell by its own $q$.
    {% for cell in rate.given %}{{ step(population_cell(observed1, q1, cell)) }}{% endfor %}
    {{ step(true1) }} {{ step(true_gap) }}
    {% if seen_gap == 0 %}The data show no gap, yet the population has one: selection hides it.
    {% elif true_gap == 0 %}The population has no gap: the one in the data is made by selection alone.
    {% elif seen_gap * true_gap < 0 %}Selection reverses the sign: the group that looks higher in the data is lower in the population.
    {% else %}The data get the direction right, but make the gap look {{ 'larger' if abs(seen_gap) > abs(true_gap) else 'smaller' }} than it is.{% endif %}
  ko: |
    먼저 관측 표를 그대로 써서 계산합니다.
    {{ steps(seen_gap) }}
    $G_0$에서는 모든 칸의 $q$가 같아 약분되므로 모집단의 {{ rate }}도 {{ true0 }}입니다. $G_1$에서는 칸마다 그 칸의 $q$로 나눕니다.
    {% for cell in rate.given %}{{ step(population_cell(observed1, q1, cell)) }}{% endfor %}
    {{ step(true1) }} {{ step(true_gap) }}
    {% if seen_gap == 0 %}평가 데이터에는 격차가 없지만 모집단에는 있습니다. 표본 선택이 격차를 가린 것입니다.
    {% elif true_gap == 0 %}모집단에는 격차가 없습니다. 평가 데이터의 격차는 표본 선택이 만들어 낸 것입니다.
    {% elif seen_gap * true_gap < 0 %}표본 선택이 부호를 뒤집었습니다. 평가 데이터에서 더 높아 보이는 집단이 모집단에서는 더 낮습니다.
    {% else %}격차의 방향은 같지만, 평가 데이터에서는 실제보다 {{ '크게' if abs(seen_gap) > abs(true_gap) else '작게' }} 보입니다.{% endif %}
