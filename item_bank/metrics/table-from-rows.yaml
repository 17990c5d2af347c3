id: table-from-rows
topic: metrics
level: 1
minutes: 5
title: {en: From records to rates, ko: 개별 기록에서 비율 구하기}
terms: [gap_order, undefined_rate]

# A record is [G, Y, decision]. The group _g has 6 records, and the other has 8.
each: {g: [0, 1]}
draw:
  rate: one_of(TPR, FPR, PPV, NPV)
  _g: one_of(0, 1)
  _a: '[[_g, 1, 1], [_g, 0, 1], [_g, 1, 0], [_g, 0, 0]]'
  _b: '[[1 - _g, 1, 1], [1 - _g, 0, 1], [1 - _g, 1, 0], [1 - _g, 0, 0]]'
  _large: joined(_b, picks([_b[0], _b[3]], 3), [one_of(_b)])
  records: shuffled(joined(_small, _large))
cases:
  ordinary:
    title: {en: The rate is defined in both groups, ko: 두 집단 모두 비율이 정의됨}
    weight: 5
    # So few records often give two mistakes one value.
    coincide: true
    draw:
      _small: joined([_a[0], _a[3]], picks([_a[0], _a[3]], 2), picks([_a[1], _a[2]], 2))
    require:
      - 0 < in_g<g> < 1 and rate.reversed(g<g>) != in_g<g> and g<g>.tpr > g<g>.fpr
  empty-event:
    title: {en: One group has an empty conditioning event, ko: 한 집단의 조건 사건이 비어 있음}
    short: true
    coincide: true
    draw:
      _outside: '[_a[Table(0, 1, 2, 3)[rate.outside[0]]], _a[Table(0, 1, 2, 3)[rate.outside[1]]]]'
      _right: _a[0] if TP in rate.outside else _a[3]
      _small: joined(_outside, [_right, _right, _right, one_of(_outside)])
let:
  g<g>: Table(count(records, [<g>, 1, 1]), count(records, [<g>, 0, 1]), count(records, [<g>, 1, 0]), count(records, [<g>, 0, 0]))
  pooled: Table(g0.tp + g1.tp, g0.fp + g1.fp, g0.fn + g1.fn, g0.tn + g1.tn)
facts:
  base_rate: '[g0.base_rate, g1.base_rate]'

text:
  - en: '{{ story.decision }} {{ story.groups }} Each numbered column is one record of a small batch, and $G$ is its group.'
    ko: '{{ story.decision }} {{ story.groups }} 다음은 기록 몇 건을 한 열에 하나씩 적은 표이며, $G$는 그 기록이 속한 집단입니다.'
  - |
    | |{% for i in indices(records) %} {{ i + 1 }} |{% endfor %}
    |---|{% for record in records %}---|{% endfor %}
    | $G$ |{% for record in records %} {{ record[0] }} |{% endfor %}
    | $Y$ |{% for record in records %} {{ record[1] }} |{% endfor %}
    | $\hat{Y}$ |{% for record in records %} {{ record[2] }} |{% endfor %}
parts:
  - name: in_g<g>
    ask:
      en: What is the {{ [about(rate).name, rate][<g>] }} in $G_<g>$?
      ko: $G_<g>$의 {{ [about(rate).name, rate][<g>] }}을(를) 구하세요.
    answer: rate(g<g>, <g>)
    may_be: undefined
    mistakes:
      undefined-as-zero: {value: 0, when: in_g<g> is undefined}
      reversed-condition: rate.reversed(g<g>)
      divided-by-total: rate.over_total(g<g>)
      groups-pooled:
        value: rate(pooled)
        feedback:
          en: '{{ working(wrong) }} uses the records of both groups. Those with $G = <g>$ give {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) 두 집단의 기록을 모두 쓴 값입니다. $G = <g>$인 기록만 쓰면 {{ working(right) }}입니다.'
  - name: difference
    ask:
      en: What is the signed gap in the share of a group’s records that get a positive decision?
      ko: 각 집단의 기록 가운데 양성 결정을 받은 비율의 부호 있는 격차를 구하세요.
    answer: gap(SELECTION_RATE(g0, 0), SELECTION_RATE(g1, 1))
    mistakes:
      gap-reversed: {value: g0.selection_rate - g1.selection_rate, when: difference != 0}
      fp-fn-swapped: g1.base_rate - g0.base_rate

solution:
  - en: Split the records by group, and tally each in the cell for its $Y$ and $\hat{Y}$.
    ko: 기록을 집단별로 나눈 뒤, $Y$와 $\hat{Y}$의 값에 맞는 셀에 하나씩 세어 넣습니다.
  - '{{ confusions([g0, g1]) }} {{ step(in_g0) }} {{ step(in_g1) }} {{ steps(difference) }}'
  - en: >-
      {% if UNDEFINED in [in_g0, in_g1] %}One group has no {{ about(rate).given }}, so its {{ rate }} is undefined, not 0.{% endif %}
      With denominators this small, a single record can change a rate a lot.
    ko: >-
      {% if UNDEFINED in [in_g0, in_g1] %}{{ about(rate).given }}이(가) 없는 집단의 {{ rate }}은(는) 0이 아니라 미정입니다.{% endif %}
      분모가 이렇게 작으면 기록 하나로도 비율이 크게 달라집니다.
