id: zero-inclusion
topic: selection
level: 3
minutes: 4
title: {en: Identification when some q is zero, ko: 포함 확률이 0인 칸이 있을 때의 식별}

draw:
  rate: one_of(TPR, FPR, PPV, NPV, ACCURACY, SELECTION_RATE)
  _population: table(total=200, step=10)
  _four: shuffled([1/2, 1/5, 2/5, 1/10])
  q: replace(Table(_four[0], _four[1], _four[2], _four[3]), _hidden, 0)
  observed: select(_population, q)
  total: 200
cases:
  # Not identifiable
  split:
    title: {en: 'Not identifiable, because two hidden cells share the rest', ko: 남은 질량을 가려진 두 칸이 나누어 미식별}
    weight: 2
    short: true
    draw:
      _cells: shuffled([TP, FP, FN, TN])
      _hidden: '[_cells[0], _cells[1]]'
    require: not result.identified
  no-total:
    title: {en: 'Not identifiable, because the total is unknown', ko: 전체 질량을 몰라 미식별}
    short: true
    draw:
      _hidden: one_of(rate.given)
      total: none
  # Identified, although some q is zero
  remainder:
    title: {en: 'Identified, because the total gives the one hidden cell', ko: 가려진 한 칸을 전체 질량으로 구해 식별됨}
    weight: 2
    draw:
      _hidden: one_of(rate.given)
  untouched:
    title: {en: 'Identified, because the rate uses no hidden cell', ko: 비율이 가려진 칸을 쓰지 않아 식별됨}
    weight: 2
    draw:
      rate: one_of(TPR, FPR, PPV, NPV)
      _hidden: one_of(rate.outside, one_of(rate.outside))
      total: one_of(200, none)
  sum-only:
    title: {en: 'Identified, because only the hidden cells'' sum matters', ko: 가려진 칸의 합만 필요해 식별됨}
    weight: 2
    draw:
      rate: one_of(ACCURACY, SELECTION_RATE)
      _hidden: one_of(rate.hits, rate.misses)
let:
  known: observation(observed, q, total)
  result: bounds(rate, known)
  ignoring: rate(known.floor)
  example: rate(known.example, source='population')
  untouched: known.hidden[0] in rate.outside and known.hidden[-1] in rate.outside
require: value is not identifiable or denominator(value) >= 4

text:
  - en: >-
      {{ story.decision }} {{ phrases.selection }} An auditor knows the two tables below
      {% if total == none %}and nothing else: the size of the population is **not known**.
      {% else %}and that the population has a **total mass of {{ total }}**, and nothing else.{% endif %}
    ko: >-
      {{ story.decision }} {{ phrases.selection }} 관측자가 아는 것은 아래 두
      {% if total == none %}표뿐이며, 모집단의 **전체 질량은 모릅니다**.
      {% else %}표와 모집단의 **전체 질량이 {{ total }}**(이)라는 사실뿐입니다.{% endif %}
  - '{{ confusion(observed, caption=phrases.observed_table) }} {{ confusion(q, caption=phrases.inclusion_table) }}'
parts:
  - name: value
    points: 2
    ask:
      en: What is the {{ about(rate).name }} in the population? If the auditor cannot tell, answer “not identifiable”.
      ko: 모집단의 {{ about(rate).name }}을(를) 구하세요. 식별되지 않으면 “미식별”이라고 답하세요.
    answer: result.value
    may_be: not identifiable
    mistakes:
      zero-q-hides-all: {value: NOT_IDENTIFIABLE, when: result.identified}
      undefined-or-unidentified: {value: UNDEFINED, when: not result.identified}
      hidden-as-zero: {value: ignoring, when: not untouched}
      observed-for-population: {value: rate(observed), when: rate(observed) != ignoring}

solution:
  - en: A cell with $q > 0$ is recovered by dividing by $q$. A cell with $q = 0$ is never seen, whatever its mass.
    ko: $q > 0$인 칸은 $q$로 나누어 복원합니다. $q = 0$인 칸은 질량이 얼마이든 관측되지 않습니다.
  - >-
    {% for cell in [TP, FP, FN, TN] %}{% if q[cell] > 0 %}{{ step(population_cell(observed, q, cell)) }}{% endif %}{% endfor %}
  - en: |
      {% if untouched %}
      The {{ rate }} uses only {{ rate.given }}, and both are recovered. The hidden mass cannot change it.
      {% elif total == none %}
      The {{ rate }} depends on {{ known.hidden }}, and without the total that cell could hold any mass.
      {% else %}
      That leaves a mass of {{ working(total - known.floor.total) }} for {{ known.hidden }}.
      {% if not result.identified %}Nothing tells how it is split, and the split changes the {{ rate }}.
      {% elif length(known.hidden) == 1 %}Only one cell is hidden, so the whole table is known.
      {% else %}Nothing tells how it is split, but the {{ rate }} needs only the sum of these two cells. Any split gives the same value, so put it all in {{ known.hidden[0] }}.{% endif %}
      {% endif %}
    ko: |
      {% if untouched %}
      {{ rate }}에는 {{ rate.given }} 칸만 쓰이고 두 칸 모두 복원되었습니다. 가려진 질량은 이 비율을 바꾸지 못합니다.
      {% elif total == none %}
      {{ rate }}은(는) {{ known.hidden }} 칸에 따라 달라지는데, 전체 질량을 모르므로 그 칸의 질량은 어떤 값이든 될 수 있습니다.
      {% else %}
      따라서 {{ known.hidden }} 칸에 남는 질량은 {{ working(total - known.floor.total) }}입니다.
      {% if not result.identified %}이 질량이 어떻게 나뉘는지는 알 수 없고, 나뉘는 방식에 따라 {{ rate }}이(가) 달라집니다.
      {% elif length(known.hidden) == 1 %}가려진 칸이 하나뿐이므로 표 전체가 정해집니다.
      {% else %}이 질량이 어떻게 나뉘는지는 알 수 없지만, {{ rate }}에는 두 칸의 합만 쓰입니다. 어떻게 나누어도 값이 같으므로 모두 {{ known.hidden[0] }} 칸에 넣고 계산합니다.{% endif %}
      {% endif %}
  - |
    {% if result.identified %}{{ step(example) }}{% else %}
    {{ confusion(result.witnesses[0], caption=phrases.world_a) }} {{ confusion(result.witnesses[1], caption=phrases.world_b) }}
    {% endif %}
  - en: |
      {% if result.identified %}So the {{ rate }} is identified, although some $q$ is 0.
      {% else %}Under the given $q$, both worlds show exactly the observed table. Yet the {{ rate }} is {{ working(rate(result.witnesses[0])) }} in world A and {{ working(rate(result.witnesses[1])) }} in world B. It is **not identifiable**, and more data gathered in the same way would not help.{% endif %}
    ko: |
      {% if result.identified %}$q$가 0인 칸이 있어도 {{ rate }}은(는) 식별됩니다.
      {% else %}주어진 $q$를 적용하면 두 세계 모두 똑같은 관측 표가 나옵니다. 그런데 {{ rate }}은(는) 세계 A에서 {{ working(rate(result.witnesses[0])) }}, 세계 B에서 {{ working(rate(result.witnesses[1])) }}입니다. 따라서 **미식별**이며, 같은 방식으로 데이터를 더 모아도 알 수 없습니다.{% endif %}
