id: signed-gap
topic: metrics
level: 1
minutes: 3
title: {en: A signed gap between two groups, ko: 두 집단의 부호 있는 격차}
terms: [gap_order, undefined_rate]

each: {g: [0, 1]}
draw:
  rate: one_of(SELECTION_RATE, TPR, FPR, PPV)
  _two: sample([0.6, 0.7, 0.75, 0.8, 0.9] if rate in [TPR, PPV, NPV, ACCURACY] else [0.1, 0.2, 0.25, 0.3, 0.4], 2)
  _totals: '[100, one_of(80, 120)]'
  g<g>: table_where(rate, _values[<g>], total=_totals[<g>] if _values[<g>] is defined else between(8, 16))
cases:
  negative:
    title: {en: The gap is negative, ko: 격차가 음수}
    weight: 3
    draw: {_values: '[_two[1], _two[0]]'}
  positive:
    title: {en: The gap is positive, ko: 격차가 양수}
    weight: 3
    draw: {_values: _two}
  zero:
    title: {en: The gap is 0, ko: 격차가 0}
    draw: {_one: one_of(_two), _values: '[_one, _one]'}
  undefined:
    title: {en: The gap is undefined, ko: 격차가 미정}
    short: true
    coincide: true
    draw:
      rate: one_of(TPR, FPR, PPV)
      _values: shuffled([one_of(_two), UNDEFINED] if conditional else _two)
require:
  - g<g>.accuracy >= 0.6 and (rate(g<g>) is undefined or g<g>.tpr >= g<g>.fpr + 0.2)
let:
  conditional: length(rate.outside) > 0
  # A conditional rate holds one kind of error.
  error: FP if FP in rate.given else FN
  higher: 1 if (difference > 0) == (error in rate.hits) else 0
facts:
  base_rate: '[g0.base_rate, g1.base_rate] if g0.total * g1.total > 0 else []'

text:
  - en: '{{ story.decision }} {{ story.groups }}{% if min(g0.total, g1.total) <= 20 %} One group has only a few cases so far.{% endif %}'
    ko: '{{ story.decision }} {{ story.groups }}{% if min(g0.total, g1.total) <= 20 %} 한쪽 집단은 아직 사례가 적습니다.{% endif %}'
  - '{{ confusions([g0, g1]) }}'
parts:
  - name: in_g<g>
    ask:
      en: What is the {{ [about(rate).name, rate][<g>] }} in $G_<g>$?
      ko: $G_<g>$의 {{ [about(rate).name, rate][<g>] }}을(를) 구하세요.
    answer: rate(g<g>, <g>)
    may_be: undefined
    mistakes:
      undefined-as-zero: {value: 0, when: in_g<g> is undefined}
      reversed-condition: {value: rate.reversed(g<g>), when: conditional}
      divided-by-total: {value: rate.over_total(g<g>), when: conditional}
      fp-fn-swapped: {value: rate(g<g>.swapped), when: 'rate in [SELECTION_RATE, BASE_RATE]'}
      complement: rate.complement(g<g>)
  - name: difference
    ask: {en: 'What is the signed gap in {{ rate }}?', ko: '{{ rate }}의 부호 있는 격차를 구하세요.'}
    answer: gap(in_g0, in_g1)
    may_be: undefined
    mistakes:
      undefined-as-zero:
        value: (in_g1 if in_g1 is defined else 0) - (in_g0 if in_g0 is defined else 0)
        when: difference is undefined
      gap-reversed: {value: in_g0 - in_g1, when: difference != 0}
      divided-by-total: {value: rate.over_total(g1) - rate.over_total(g0), when: conditional}

solution:
  - '{{ steps(difference) }}'
  - en: >-
      {% if difference is undefined %}$G_{{ 0 if in_g0 is undefined else 1 }}$ has no {{ about(rate).given }}, so the groups cannot be compared on this rate.
      {% elif difference == 0 %}Neither group is worse off by this rate. The other rates need not be equal.
      {% elif conditional %}In $G_{{ higher }}$, {{ story.fp if error == FP else story.fn }} make up a larger share of the
      {{ about(rate).given }}.
      {% else %}A larger share of the cases in $G_{{ 1 if difference > 0 else 0 }}$ {{ about(rate).hits }}.
      {% if rate == SELECTION_RATE %}That harms this group if the decision is a burden, and the other if it is a benefit.{% endif %}{% endif %}
    ko: >-
      {% if difference is undefined %}$G_{{ 0 if in_g0 is undefined else 1 }}$에서는 분모가 0이므로, 이 비율로는 두 집단을 비교할 수 없습니다.
      {% elif difference == 0 %}이 비율로는 어느 집단도 더 불리하지 않습니다. 그렇다고 다른 비율까지 같다는 뜻은 아닙니다.
      {% elif conditional %}{{ about(rate).given }} 가운데 {{ story.fp if error == FP else story.fn }}의
      비율은 $G_{{ higher }}$에서 더 높습니다.
      {% else %}{{ about(rate).hits }} 비율은 $G_{{ 1 if difference > 0 else 0 }}$에서 더 높습니다.
      {% if rate == SELECTION_RATE %}양성 결정이 부담이라면 이 집단이, 혜택이라면 다른 집단이 불리합니다.{% endif %}{% endif %}
