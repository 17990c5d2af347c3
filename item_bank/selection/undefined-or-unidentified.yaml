id: undefined-or-unidentified
topic: selection
level: 3
minutes: 8
title: {en: 'Undefined, not identifiable, or a value?', ko: 미정과 미식별 구별하기}

# Each case says which cells of the population are empty, and which are hidden by q = 0.
draw:
  rate: one_of(TPR, FPR, PPV, NPV)
  other: one_of(TPR, FPR, PPV, NPV, ACCURACY, SELECTION_RATE, BASE_RATE)
  _population: replace(Table(between(20, 50, 10), between(10, 30, 10), one_of(10, 20), between(40, 100, 10)), _empty, 0)
  _four: shuffled([1/2, 1/5, 2/5, 1/10])
  _empty: '[]'
  q: replace(Table(_four[0], _four[1], _four[2], _four[3]), _hidden, 0)
  observed: select(_population, q)
  total: _population.total
cases:
  empty:
    title: {en: 'Undefined, because the conditioning event is empty', ko: 조건 사건이 비어 있어 미정}
    weight: 2
    coincide: true
    draw: {rate: 'one_of(TPR, PPV)', _empty: rate.given, _hidden: '[]'}
  nothing-left:
    title: {en: 'Undefined, because no mass is left for the hidden cells', ko: 가려진 셀에 남은 질량이 없어 미정}
    coincide: true
    draw: {rate: 'one_of(TPR, PPV)', _empty: rate.given, _hidden: 'one_of(rate.given, one_of(rate.given))'}
  hidden:
    title: {en: 'Not identifiable, because the conditioning event is hidden', ko: 조건 사건이 가려져 미식별}
    weight: 2
    coincide: true
    draw: {_hidden: rate.given}
  split:
    title: {en: 'Not identifiable, because two hidden cells share the rest', ko: 남은 질량을 가려진 두 셀이 나누어 미식별}
    weight: 2
    coincide: true
    draw: {_hidden: '[one_of(rate.given), one_of(rate.outside)]'}
  remainder:
    title: {en: 'A value, because the total gives the one hidden cell', ko: 가려진 한 셀을 전체 질량으로 구해 식별됨}
    weight: 2
    coincide: true
    draw: {_hidden: one_of(rate.given), _empty: 'one_of([], [], [FP])'}
  recovered:
    title: {en: 'A value, because the rate uses no hidden cell', ko: 비율이 가려진 셀을 쓰지 않아 식별됨}
    weight: 5
    coincide: true
    draw: {_hidden: 'one_of(rate.outside, one_of(rate.outside))', _empty: 'one_of([], [], [], [FP])'}
require:
  # With FP hidden only beside TP, loans and hiring hide none but the rejected.
  - q.fp > 0 or q.tp == 0
  - other != rate and length(known.hidden) <= 2 and denominator(in_data) <= 40
  # A rate must not be undefined in some populations that fit and have one value in all the rest.
  - first.identified or first.low != first.high
  - second.identified or second.low != second.high
let:
  known: observation(observed, q, total)
  pi: bounds(BASE_RATE, known)
  first: bounds(rate, known)
  second: bounds(other, known)
  # Where the rate has no hidden cell, its value in the data would give the next part away.
  shown: rate if 0 in replace(q, rate.outside, 1) else other
  # With at most two hidden cells, the same two worlds serve for both rates.
  worlds: second.witnesses if first.identified else first.witnesses
facts: {base_rate: (pi.low + pi.high) / 2, hidden: known.hidden}

terms: [mass, undefined_rate, identified]
text:
  - '{{ story.decision }} {{ phrases.selection }} {% if 0 in q %}{{ why_unseen(known.hidden) }}{% endif %}'
  - en: >-
      The population is one small batch, so cells may be empty. An auditor knows only these two tables and the population's
      total mass of {{ total }}. Answer each part with a number, “undefined” or “not identifiable”.
    ko: >-
      모집단이 작아서 비어 있는 셀이 있을 수 있습니다. 관찰자는 아래 두 표와 모집단의 전체 질량이 {{ total }}(이)라는 사실만 압니다.
      각 물음에 수, “미정”, “미식별” 중 하나로 답하세요.
  - '{{ confusion(observed, caption=phrases.observed_table) }} {{ confusion(q, caption=phrases.inclusion_table) }}'
parts:
  - name: in_data
    ask: {en: 'What is the {{ about(shown).name }} in the evaluation data?', ko: '평가 자료의 {{ about(shown).name }}을(를) 구하세요.'}
    answer: shown(observed, source='observed')
    may_be: [undefined, not identifiable]
    mistakes:
      undefined-as-zero: {value: 0, when: in_data is undefined}
      zero-as-undefined: {value: UNDEFINED, when: in_data == 0}
      undefined-or-unidentified: {value: NOT_IDENTIFIABLE, when: in_data is undefined}
      observed-for-population:
        value: bounds(shown, known).value
        when: in_data is defined
        feedback: {en: That is the answer for the population., ko: 이는 모집단에 대한 답입니다.}
  - name: value
    ask:
      en: What is the {{ rate if rate == shown else about(rate).name }} in the population?
      ko: 모집단의 {{ rate if rate == shown else about(rate).name }}을(를) 구하세요.
    answer: first.value
    may_be: [undefined, not identifiable]
    mistakes:
      undefined-or-unidentified: {value: NOT_IDENTIFIABLE if first.identified else UNDEFINED, when: value is undefined or not first.identified}
      undefined-as-zero: {value: 0, when: value is undefined}
      zero-as-undefined: {value: UNDEFINED, when: value == 0}
      zero-q-hides-all: {value: NOT_IDENTIFIABLE, when: first.identified and 0 in q}
      hidden-as-zero: rate(known.floor)
      observed-for-population: rate(observed)
  - name: other_value
    ask:
      en: What is the {{ other if other == shown else about(other).name }} in the population?
      ko: 모집단의 {{ other if other == shown else about(other).name }}을(를) 구하세요.
    answer: second.value
    may_be: [undefined, not identifiable]
    mistakes:
      undefined-or-unidentified: {value: UNDEFINED, when: not second.identified}
      zero-as-undefined: {value: UNDEFINED, when: other_value == 0}
      zero-q-hides-all: {value: NOT_IDENTIFIABLE, when: second.identified and 0 in q}
      hidden-as-zero: other(known.floor)
      observed-for-population: other(observed)

solution:
  - '{{ step(in_data) }}'
  - en: >-
      Divided by $q$, the cells with $q > 0$ add up to {{ known.floor.total }}.
      {% if 0 in q %}That leaves {{ working(total - known.floor.total) }} for {{ known.hidden }}.{% endif %}
      {{ 'This population fits.' if first.identified and second.identified else 'Both of these worlds fit.' }}
    ko: >-
      $q > 0$인 셀을 각각 $q$로 나누어 더하면 {{ known.floor.total }}입니다.
      {% if 0 in q %}{{ known.hidden }} 셀에 남는 질량은 {{ working(total - known.floor.total) }}입니다.{% endif %}
      다음 {{ '모집단은' if first.identified and second.identified else '두 세계는 모두' }} 관측에 들어맞습니다.
  - >-
    {% if first.identified and second.identified %}{{ confusion(known.example, caption=phrases.population_table) }}
    {% else %}{{ confusion(worlds[0], caption=phrases.world_a) }} {{ confusion(worlds[1], caption=phrases.world_b) }}{% endif %}
  - en: >-
      {% for each in [rate, other] %}The {{ each }} is
      {% if not bounds(each, known).identified %}{{ each(worlds[0]) }} in A and {{ each(worlds[1]) }} in B, so it is **not identifiable**.
      {% elif each(known.example) is undefined %}**undefined**, as the population has no {{ about(each).given }}.
      {% else %}{{ working(each(known.example)) }} in every population that fits. {% endif %}{% endfor %}
    ko: >-
      {% for each in [rate, other] %}{{ each }}은(는)
      {% if not bounds(each, known).identified %}A에서 {{ each(worlds[0]) }}, B에서 {{ each(worlds[1]) }}이므로 **미식별**입니다.
      {% elif each(known.example) is undefined %}모집단에 {{ about(each).given }}이(가) 없으므로 **미정**입니다.
      {% else %}들어맞는 모든 모집단에서 {{ working(each(known.example)) }}입니다. {% endif %}{% endfor %}
