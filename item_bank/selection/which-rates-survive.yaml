id: which-rates-survive
topic: selection
level: 3
minutes: 7
title: {en: 'Which rates are still identified?', ko: 식별되는 비율 고르기}

each: {r: [SELECTION_RATE, BASE_RATE, TPR, FPR, PPV, NPV, ACCURACY]}
draw:
  rates: sample([SELECTION_RATE, BASE_RATE, TPR, FPR, PPV, NPV, ACCURACY], 5)
  _rest: Table(between(30, 80, 10), between(10, 40, 10), between(10, 30, 10), 0)
  _four: shuffled([1/2, 1/5, 2/5, 1/10])
  # With FP hidden only beside TP, loans and hiring hide none but the rejected.
  _hidden: one_of([FN, TN], [FN, TN], [TP, FP], [TP, FN], [TP, TN])
  q: replace(Table(_four[0], _four[1], _four[2], _four[3]), _hidden, 0)
  observed: select(replace(_rest, TN, 200 - _rest.total), q)
  total: 200
cases:
  two-hidden:
    title: {en: 'Two cells are hidden, and the total is known', ko: 두 셀이 가려지고 전체 질량을 앎}
    weight: 4
  two-hidden-no-total:
    title: {en: 'Two cells are hidden, and the total is unknown', ko: 두 셀이 가려지고 전체 질량을 모름}
    weight: 2
    draw: {total: none}
  one-hidden:
    title: {en: 'One cell is hidden, and the total is known', ko: 한 셀이 가려지고 전체 질량을 앎}
    short: true
    draw: {_hidden: 'one_of(TP, FN, TN)'}
  one-hidden-no-total:
    title: {en: 'One cell is hidden, and the total is unknown', ko: 한 셀이 가려지고 전체 질량을 모름}
    weight: 2
    draw: {_hidden: 'one_of(TP, FN, TN, TN)', total: none}
require: 1 <= length(known.hidden) <= 2
let:
  known: observation(observed, q, total)
  pi: bounds(BASE_RATE, known)
  # These two disagree on every rate that is not identified. Without a total, their totals differ.
  world_a: replace(known.floor, known.hidden[0], 20 if total == none else known.free)
  world_b: replace(known.floor, known.hidden[-1], 100 if total == none else known.free)
facts: {base_rate: (pi.low + pi.high) / 2, hidden: known.hidden}

terms: [mass, identified]
text:
  - '{{ story.decision }} {{ phrases.selection }} {{ why_unseen(known.hidden) }}'
  - en: >-
      An auditor knows only these two tables{% if total == none %}, and **not the total mass** of the population.
      {% else %} and that the population has a **total mass of {{ total }}**.{% endif %}
    ko: >-
      관찰자는 아래 두 표{% if total == none %}만 알고, 모집단의 **전체 질량은 모릅니다**.
      {% else %}와 모집단의 **전체 질량이 {{ total }}**(이)라는 사실만 압니다.{% endif %}
  - '{{ confusion(observed, caption=phrases.observed_table) }} {{ confusion(q, caption=phrases.inclusion_table) }}'
parts:
  - kind: select
    points: 2
    ask: {en: 'Which of these population rates are identified?', ko: 다음 모집단 비율 가운데 식별되는 것은 무엇인가요?}
    options:
      <r>:
        text: {en: 'The {{ about(<r>).name }}', ko: '{{ about(<r>).name }}'}
        when: <r> in rates
        right: bounds(<r>, known).identified
        mistake: hidden-as-zero
        reason:
          en: >-
            {% if bounds(<r>, known).identified %}It is {{ working(<r>(world_a)) }} in every population that fits.
            {% else %}One population that fits gives {{ <r>(world_a) }}, and another {{ <r>(world_b) }}.{% endif %}
          ko: >-
            {% if bounds(<r>, known).identified %}들어맞는 모든 모집단에서 {{ working(<r>(world_a)) }}입니다.
            {% else %}들어맞는 모집단 중에 {{ <r>(world_a) }}인 것도, {{ <r>(world_b) }}인 것도 있습니다.{% endif %}

solution:
  - '{% for cell in [TP, FP, FN, TN] %}{% if q[cell] > 0 %}{{ step(population_cell(observed, q, cell)) }}{% endif %}{% endfor %}'
  - en: >-
      {% if total == none %}Without the total, {{ known.hidden }} could hold any mass, so only a rate that uses no hidden cell is identified.
      {% else %}That leaves {{ working(total - known.floor.total) }} for {{ known.hidden }}.{% if world_a != world_b %}
      A rate is identified if it uses neither cell, or only their sum.{% endif %}{% endif %}
      {{ 'Only one population fits.' if world_a == world_b else 'Both of these worlds fit.' }}
    ko: >-
      {% if total == none %}전체 질량을 모르므로 {{ known.hidden }} 셀은 얼마든지 클 수 있고, 가려진 셀을 쓰지 않는 비율만 식별됩니다.
      {% else %}{{ known.hidden }} 셀에 남는 질량은 {{ working(total - known.floor.total) }}입니다.{% if world_a != world_b %}
      두 셀을 쓰지 않거나 그 합만 쓰는 비율이 식별됩니다.{% endif %}{% endif %}
      {{ '들어맞는 모집단은 하나뿐입니다.' if world_a == world_b else '다음 두 세계는 모두 관측에 들어맞습니다.' }}
  - >-
    {% if world_a == world_b %}{{ confusion(world_a, caption=phrases.population_table) }}
    {% else %}{{ confusion(world_a, caption=phrases.world_a) }} {{ confusion(world_b, caption=phrases.world_b) }}{% endif %}
