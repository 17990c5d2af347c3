id: undefined-or-unidentified
topic: selection
level: 3
minutes: 5
title: {en: 'Undefined, not identifiable, or a value?', ko: 미정과 미식별 구별하기}

# Each case says which cells of the population are empty, and which are hidden by q = 0.
draw:
  rate: one_of(TPR, FPR, PPV, NPV)
  other: one_of(TPR, FPR, PPV, NPV, ACCURACY, SELECTION_RATE, BASE_RATE)
  # The size varies, so that a total does not give away that cells were emptied.
  _size: between(80, 200, 10)
  _full: table(total=_size, step=10)
  _population: replace(_full, _empty, 0)
  _four: shuffled([1/2, 1/5, 2/5, 1/10])
  _empty: '[]'
  q: replace(Table(_four[0], _four[1], _four[2], _four[3]), _hidden, 0)
  observed: select(_population, q)
  total: _population.total
cases:
  # Undefined in the population
  empty:
    title: {en: 'Undefined, because the conditioning event is empty', ko: 조건 사건이 비어 있어 미정}
    weight: 2
    coincide: true
    draw:
      _size: between(160, 300, 10)
      _empty: rate.given
      _hidden: '[]'
  nothing-left:
    title: {en: 'Undefined, because no mass is left for the hidden cells', ko: 가려진 칸에 남은 질량이 없어 미정}
    coincide: true
    draw:
      _size: between(160, 300, 10)
      _empty: rate.given
      _hidden: one_of(rate.given, one_of(rate.given))
  # Not identifiable
  hidden:
    title: {en: 'Not identifiable, because the conditioning event is hidden', ko: 조건 사건이 가려져 미식별}
    weight: 2
    coincide: true
    draw:
      _hidden: rate.given
  split:
    title: {en: 'Not identifiable, because two hidden cells share the rest', ko: 남은 질량을 가려진 두 칸이 나누어 미식별}
    weight: 2
    coincide: true
    draw:
      _hidden: '[one_of(rate.given), one_of(rate.outside)]'
  # A value
  remainder:
    title: {en: 'A value, because the total gives the one hidden cell', ko: 가려진 한 칸을 전체 질량으로 구해 식별됨}
    weight: 2
    coincide: true
    draw:
      _hidden: one_of(rate.given)
      _empty: one_of([], [], [rate.misses[0] if _hidden in rate.hits else rate.hits[0]])
  recovered:
    title: {en: 'A value, because the rate uses no hidden cell', ko: 비율이 가려진 칸을 쓰지 않아 식별됨}
    weight: 5
    coincide: true
    draw:
      _hidden: one_of(rate.outside, one_of(rate.outside))
      _empty: one_of([], [], [], rate.hits)
require:
  - other != rate and _full.tpr > _full.fpr and length(known.hidden) <= 2
  # A rate must not be undefined in some populations that fit and have one value in all the rest.
  - first.identified or first.low != first.high
  - second.identified or second.low != second.high
  - denominator(in_data) <= 20
let:
  known: observation(observed, q, total)
  first: bounds(rate, known)
  second: bounds(other, known)
  # With at most two hidden cells, the same two worlds serve for both rates.
  worlds: second.witnesses if first.identified else first.witnesses

text:
  - en: >-
      {{ story.decision }} {{ phrases.selection }} An auditor knows only the two tables below and that the
      population has a total mass of {{ total }}. Answer each part with a number, “undefined” or “not identifiable”.
    ko: >-
      {{ story.decision }} {{ phrases.selection }} 관측자가 아는 것은 아래 두 표와 모집단의 전체 질량이
      {{ total }}(이)라는 사실뿐입니다. 각 물음에 수, “미정”, “미식별” 중 하나로 답하세요.
  - '{{ confusion(observed, caption=phrases.observed_table) }} {{ confusion(q, caption=phrases.inclusion_table) }}'
parts:
  - name: in_data
    ask:
      en: What is the {{ about(rate).name }} in the evaluation data?
      ko: 평가 데이터의 {{ about(rate).name }}을(를) 구하세요.
    answer: rate(observed, source='observed')
    may_be: [undefined, not identifiable]
    mistakes:
      undefined-as-zero: {value: 0, when: in_data is undefined}
      zero-as-undefined: {value: UNDEFINED, when: in_data == 0}
      undefined-or-unidentified: {value: NOT_IDENTIFIABLE, when: in_data is undefined}
      observed-for-population:
        value: value
        when: in_data is defined
        feedback:
          en: That is the answer for the population. The observed table is known in full, and gives {{ working(right) }}.
          ko: 이는 모집단에 대한 답입니다. 관측 표는 모두 알려져 있으므로 그대로 계산하면 {{ working(right) }}입니다.
  - name: value
    ask:
      en: What is the {{ rate }} in the population?
      ko: 모집단의 {{ rate }}을(를) 구하세요.
    answer: first.value
    may_be: [undefined, not identifiable]
    mistakes:
      undefined-or-unidentified:
        value: NOT_IDENTIFIABLE if first.identified else UNDEFINED
        when: value is undefined or not first.identified
      undefined-as-zero: {value: 0, when: value is undefined}
      zero-as-undefined: {value: UNDEFINED, when: value == 0}
      zero-q-hides-all: {value: NOT_IDENTIFIABLE, when: first.identified and 0 in q}
      hidden-as-zero: rate(known.floor)
      observed-for-population: rate(observed)
  - name: other_value
    ask:
      en: What is the {{ about(other).name }} in the population?
      ko: 모집단의 {{ about(other).name }}을(를) 구하세요.
    answer: second.value
    may_be: [undefined, not identifiable]
    mistakes:
      undefined-or-unidentified:
        value: NOT_IDENTIFIABLE if second.identified else UNDEFINED
        when: other_value is undefined or not second.identified
      zero-as-undefined: {value: UNDEFINED, when: other_value == 0}
      zero-q-hides-all: {value: NOT_IDENTIFIABLE, when: second.identified and 0 in q}
      hidden-as-zero: other(known.floor)
      observed-for-population: other(observed)

solution:
  - en: |
      In the data, {{ step(in_data) }}
      {% if in_data is undefined %}The data hold no {{ about(rate).given }}, so there the {{ rate }} is **undefined**. That alone does not make it undefined in the population.{% endif %}
      For the population, divide each cell with $q > 0$ by its $q$. These cells add up to {{ known.floor.total }}.
      {% if length(known.hidden) > 0 %}That leaves {{ working(total - known.floor.total) }} for {{ known.hidden }}.{% endif %}
      {% if first.identified and second.identified %}{% if length(known.hidden) == 2 and known.free > 0 %}Its split matters to neither rate, so take any population that fits.{% elif length(known.hidden) == 0 %}No cell is hidden, so only one population fits.{% else %}So only one population fits.{% endif %}
      {% else %}Nothing says how it is split: under the given $q$, both of these worlds show the observed table.{% endif %}
    ko: |
      평가 데이터로 구한 값은 다음과 같습니다. {{ step(in_data) }}
      {% if in_data is undefined %}평가 데이터에는 {{ about(rate).given }}이(가) 없으므로 **미정**입니다. 모집단에서도 그런지는 따로 따져야 합니다.{% endif %}
      이제 모집단을 봅니다. $q > 0$인 칸을 각각 $q$로 나누어 더하면 {{ known.floor.total }}입니다.
      {% if length(known.hidden) > 0 %}{{ known.hidden }} 칸에 남는 질량은 {{ working(total - known.floor.total) }}입니다.{% endif %}
      {% if first.identified and second.identified %}{% if length(known.hidden) == 2 and known.free > 0 %}이 질량이 어떻게 나뉘어도 두 비율은 변하지 않으므로, 들어맞는 모집단 하나로 계산합니다.{% else %}{{ '가려진 칸이 없으므로' if length(known.hidden) == 0 else '따라서' }} 들어맞는 모집단은 하나뿐입니다.{% endif %}
      {% else %}이 질량이 어떻게 나뉘는지는 알 수 없습니다. 주어진 $q$를 적용하면 다음 두 세계 모두 같은 관측 표가 나옵니다.{% endif %}
  - |
    {% if first.identified and second.identified %}{{ confusion(known.example, caption=phrases.population_table) }}
    {% else %}{{ confusion(worlds[0], caption=phrases.world_a) }} {{ confusion(worlds[1], caption=phrases.world_b) }}{% endif %}
  - en: |
      {% for each in [rate, other] %}
      - {% if not bounds(each, known).identified %}The {{ each }} is {{ each(worlds[0]) }} in world A and {{ each(worlds[1]) }} in world B, so it is **not identifiable**.{% elif each(known.example) is undefined %}The population has no {{ about(each).given }}, so its {{ each }} is **undefined**.{% else %}The {{ each }} is {{ working(each(known.example)) }} in every population that fits.{% endif %}
      {% endfor %}

      “Undefined” says that there is no value to know. “Not identifiable” says that what is known leaves the value open.
    ko: |
      {% for each in [rate, other] %}
      - {% if not bounds(each, known).identified %}{{ each }}은(는) 세계 A에서 {{ each(worlds[0]) }}, 세계 B에서 {{ each(worlds[1]) }}이므로 **미식별**입니다.{% elif each(known.example) is undefined %}모집단에 {{ about(each).given }}이(가) 없으므로 {{ each }}은(는) **미정**입니다.{% else %}{{ each }}은(는) 들어맞는 모든 모집단에서 {{ working(each(known.example)) }}입니다.{% endif %}
      {% endfor %}

      미정은 값 자체가 없다는 뜻이고, 미식별은 가진 정보로 값을 하나로 정할 수 없다는 뜻입니다.
