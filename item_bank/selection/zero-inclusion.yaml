id: zero-inclusion
topic: selection
level: 3
minutes: 7
title: {en: Identification when some q is zero, ko: 포함 확률이 0인 셀이 있을 때의 식별}

draw:
  rate: one_of(TPR, FPR, PPV, NPV, ACCURACY, SELECTION_RATE)
  _rest: Table(between(30, 80, 10), between(10, 40, 10), between(10, 30, 10), 0)
  _four: shuffled([1/2, 1/5, 2/5, 1/10])
  _hidden: one_of(rate.given)
  q: replace(Table(_four[0], _four[1], _four[2], _four[3]), _hidden, 0)
  observed: select(replace(_rest, TN, 200 - _rest.total), q)
  total: 200
cases:
  split:
    title: {en: 'Not identifiable, because two hidden cells share the rest', ko: 남은 질량을 가려진 두 셀이 나누어 미식별}
    weight: 2
    short: true
    draw: {_hidden: 'one_of([FN, TN], [FN, TN], [TP, FP], [TP, FN], [TP, TN])'}
    require: not result.identified
  no-total:
    title: {en: 'Not identifiable, because the total is unknown', ko: 전체 질량을 몰라 미식별}
    short: true
    draw: {total: none}
  remainder:
    title: {en: 'Identified, because the total gives the one hidden cell', ko: 가려진 한 셀을 전체 질량으로 구해 식별됨}
    weight: 2
  untouched:
    title: {en: 'Identified, because the rate uses no hidden cell', ko: 비율이 가려진 셀을 쓰지 않아 식별됨}
    weight: 2
    draw:
      rate: one_of(TPR, FPR, PPV, NPV)
      _hidden: one_of(rate.outside, one_of(rate.outside))
      total: one_of(200, none)
  sum-only:
    title: {en: 'Identified, because only the hidden cells'' sum matters', ko: 가려진 셀의 합만 필요해 식별됨}
    weight: 2
    draw:
      rate: one_of(ACCURACY, SELECTION_RATE)
      _hidden: one_of(rate.hits, rate.misses)
require:
  # With FP hidden only beside TP, loans and hiring hide none but the rejected.
  - q.fp > 0 or q.tp == 0
  - value is not identifiable or denominator(value) >= 3
let:
  known: observation(observed, q, total)
  result: bounds(rate, known)
  pi: bounds(BASE_RATE, known)
  untouched: 0 not in replace(q, rate.outside, 1)
  summed: not untouched and total != none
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
  - name: value
    ask:
      en: What is the {{ about(rate).name }} in the population? Give a number or “not identifiable”.
      ko: 모집단의 {{ about(rate).name }}을(를) 구하세요. 수 또는 “미식별”로 답하세요.
    answer: result.value
    may_be: not identifiable
    mistakes:
      zero-q-hides-all: {value: NOT_IDENTIFIABLE, when: result.identified}
      undefined-or-unidentified: {value: UNDEFINED, when: not result.identified}
      hidden-as-zero: {value: rate(known.floor), when: not untouched}
      observed-for-population: {value: rate(observed), when: rate(observed) != rate(known.floor)}
  - ask: {en: 'Why? Call a cell hidden if its $q$ is 0.', ko: '그 이유는 무엇인가요? $q$가 0인 셀을 가려진 셀이라고 합니다.'}
    options:
      untouched:
        text: {en: 'It uses no hidden cell, so the two tables alone give it.', ko: 가려진 셀을 쓰지 않으므로 두 표만으로 구할 수 있습니다.}
        right: untouched
        mistake: hidden-as-zero
      remainder:
        text: {en: 'It uses a hidden cell, whose own mass can be worked out.', ko: '가려진 셀을 쓰지만, 그 셀 하나의 질량을 구할 수 있습니다.'}
        right: summed and length(known.hidden) == 1
      sum-only:
        text: {en: 'It uses two hidden cells, but only their known sum.', ko: '가려진 두 셀을 쓰지만, 이미 아는 그 합만 필요합니다.'}
        right: summed and length(known.hidden) > 1 and result.identified
      split:
        text: {en: It depends on how two hidden cells split a known sum., ko: 가려진 두 셀의 합은 알지만 이를 어떻게 나누는지에 따라 달라집니다.}
        right: summed and not result.identified
        mistake: zero-q-hides-all
      no-total:
        text: {en: It uses a hidden cell whose mass has no upper limit., ko: 질량에 상한이 없는 가려진 셀을 씁니다.}
        right: not untouched and total == none
        mistake: zero-q-hides-all

solution:
  - '{% for cell in [TP, FP, FN, TN] %}{% if q[cell] > 0 %}{{ step(population_cell(observed, q, cell)) }}{% endif %}{% endfor %}'
  - en: >-
      {% if untouched %}The {{ rate }} uses only {{ rate.given }}.{% elif total == none %}Without the total, {{ known.hidden }} could hold any mass.
      {% else %}That leaves {{ working(total - known.floor.total) }} for {{ known.hidden }}.{% endif %}
      {% if not result.identified %}Both worlds below fit, yet the {{ rate }} is {{ working(rate(result.witnesses[0])) }} in A and
      {{ working(rate(result.witnesses[1])) }} in B. It is **not identifiable**.
      {% elif summed and length(known.hidden) > 1 %}Any split gives the same {{ rate }}, so put it all in {{ known.hidden[0] }}.{% endif %}
    ko: >-
      {% if untouched %}{{ rate }}에는 {{ rate.given }} 셀만 쓰입니다.{% elif total == none %}전체 질량을 모르므로 {{ known.hidden }} 셀은 얼마든지 클 수 있습니다.
      {% else %}{{ known.hidden }} 셀에 남는 질량은 {{ working(total - known.floor.total) }}입니다.{% endif %}
      {% if not result.identified %}아래 두 세계는 모두 관측에 들어맞지만, {{ rate }}은(는) A에서 {{ working(rate(result.witnesses[0])) }}, B에서
      {{ working(rate(result.witnesses[1])) }}이므로 **미식별**입니다.
      {% elif summed and length(known.hidden) > 1 %}어떻게 나누어도 값이 같으므로 모두 {{ known.hidden[0] }} 셀에 넣고 계산합니다.{% endif %}
  - >-
    {% if result.identified %}{{ step(rate(known.example, source='population')) }}{% else %}
    {{ confusion(result.witnesses[0], caption=phrases.world_a) }} {{ confusion(result.witnesses[1], caption=phrases.world_b) }}{% endif %}
