id: table-from-rows
topic: metrics
level: 1
minutes: 5
title: {en: From records to rates, ko: 개별 기록에서 비율 구하기}

# A record is [G, Y, decision]. The group _g has 6 records, and the other has 8.
draw:
  rate: one_of(TPR, FPR, PPV, NPV)
  _g: one_of(0, 1)
  _a: '[[_g, 1, 1], [_g, 0, 1], [_g, 1, 0], [_g, 0, 0]]'
  _b: '[[1 - _g, 1, 1], [1 - _g, 0, 1], [1 - _g, 1, 0], [1 - _g, 0, 0]]'
  _large: joined(_b, [one_of(_b[0], _b[3]), one_of(_b[0], _b[3]), one_of(_b[0], _b[3]), one_of(_b)])
  records: shuffled(joined(_small, _large))
cases:
  ordinary:
    title: {en: The rate is defined in both groups, ko: 두 집단 모두 비율이 정의됨}
    weight: 5
    # So few records often give two mistakes one value.
    coincide: true
    draw:
      _small: joined([_a[0], _a[3], one_of(_a[0], _a[3]), one_of(_a[0], _a[3])], picks([_a[1], _a[2]], 2))
    require:
      - 0 < in_g0 < 1 and 0 < in_g1 < 1
      - rate.reversed(g0) != in_g0 and rate.reversed(g1) != in_g1
  empty-event:
    title: {en: One group has an empty conditioning event, ko: 한 집단의 조건 사건이 비어 있음}
    short: true
    coincide: true
    draw:
      _outside: '[_a[Table(0, 1, 2, 3)[rate.outside[0]]], _a[Table(0, 1, 2, 3)[rate.outside[1]]]]'
      _right: _a[0] if TP in rate.outside else _a[3]
      _small: joined(_outside, [_right, _right, _right, one_of(_outside)])
let:
  g0: Table(count(records, [0, 1, 1]), count(records, [0, 0, 1]), count(records, [0, 1, 0]), count(records, [0, 0, 0]))
  g1: Table(count(records, [1, 1, 1]), count(records, [1, 0, 1]), count(records, [1, 1, 0]), count(records, [1, 0, 0]))
  pooled: Table(g0.tp + g1.tp, g0.fp + g1.fp, g0.fn + g1.fn, g0.tn + g1.tn)

text:
  - en: '{{ story.decision }} {{ story.groups }} Each numbered column below is one record, and $G$ is its group.'
    ko: '{{ story.decision }} {{ story.groups }} 아래 표에서 번호가 붙은 열 하나가 기록 하나이고, $G$는 그 기록이 속한 집단입니다.'
  - |
    | |{% for i in indices(records) %} {{ i + 1 }} |{% endfor %}
    |---|{% for record in records %}---|{% endfor %}
    | $G$ |{% for record in records %} {{ record[0] }} |{% endfor %}
    | $Y$ |{% for record in records %} {{ record[1] }} |{% endfor %}
    | $\hat{Y}$ |{% for record in records %} {{ record[2] }} |{% endfor %}
parts:
  - name: in_g0
    ask:
      en: What is the {{ about(rate).name }} in $G_0$?
      ko: $G_0$의 {{ rate }}을(를) 구하세요.
    answer: rate(g0, 0)
    may_be: undefined
    mistakes:
      undefined-as-zero: {value: 0, when: in_g0 is undefined}
      reversed-condition:
        value: rate.reversed(g0)
        feedback:
          en: '{{ working(wrong) }} conditions on the wrong event. Out of the group’s {{ about(rate).given }}, it is {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) 조건을 거꾸로 잡은 값입니다. 이 집단의 {{ about(rate).given }} 수를 분모로 하면 {{ working(right) }}입니다.'
      divided-by-total:
        value: rate.over_total(g0)
        feedback:
          en: '{{ working(wrong) }} divides by all the records of $G_0$. Out of its {{ about(rate).given }} only, it is {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) $G_0$의 기록 전체로 나눈 값입니다. {{ about(rate).given }} 수만 분모로 하면 {{ working(right) }}입니다.'
      groups-pooled:
        value: rate(pooled)
        feedback:
          en: '{{ working(wrong) }} uses the records of both groups. Those with $G = 0$ give {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) 두 집단의 기록을 모두 쓴 값입니다. $G = 0$인 기록만 쓰면 {{ working(right) }}입니다.'
  - name: in_g1
    ask:
      en: What is the {{ rate }} in $G_1$?
      ko: $G_1$의 {{ rate }}을(를) 구하세요.
    answer: rate(g1, 1)
    may_be: undefined
    mistakes:
      undefined-as-zero: {value: 0, when: in_g1 is undefined}
      reversed-condition:
        value: rate.reversed(g1)
        feedback:
          en: '{{ working(wrong) }} conditions on the wrong event. Out of the group’s {{ about(rate).given }}, it is {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) 조건을 거꾸로 잡은 값입니다. 이 집단의 {{ about(rate).given }} 수를 분모로 하면 {{ working(right) }}입니다.'
      divided-by-total:
        value: rate.over_total(g1)
        feedback:
          en: '{{ working(wrong) }} divides by all the records of $G_1$. Out of its {{ about(rate).given }} only, it is {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) $G_1$의 기록 전체로 나눈 값입니다. {{ about(rate).given }} 수만 분모로 하면 {{ working(right) }}입니다.'
      groups-pooled:
        value: rate(pooled)
        feedback:
          en: '{{ working(wrong) }} uses the records of both groups. Those with $G = 1$ give {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) 두 집단의 기록을 모두 쓴 값입니다. $G = 1$인 기록만 쓰면 {{ working(right) }}입니다.'
  - name: difference
    ask:
      en: What is the signed gap in {{ rate }}? {{ phrases.gap_order }}
      ko: '{{ rate }}의 부호 있는 격차를 구하세요. {{ phrases.gap_order }}'
    answer: gap(in_g0, in_g1)
    may_be: undefined
    mistakes:
      undefined-as-zero:
        value: (in_g1 if in_g1 is defined else 0) - (in_g0 if in_g0 is defined else 0)
        when: difference is undefined
      gap-reversed: {value: in_g0 - in_g1, when: difference != 0}

solution:
  - en: Split the records by group, and tally each in the cell for its $Y$ and $\hat{Y}$.
    ko: 기록을 집단별로 나눈 뒤, $Y$와 $\hat{Y}$의 값에 맞는 칸에 하나씩 세어 넣습니다.
  - '{{ confusion(g0, 0) }} {{ confusion(g1, 1) }}'
  - en: |
      The {{ rate }} is a share of the {{ about(rate).given }} of each group.
      {{ steps(difference) }}
      {% if difference is undefined %}
      The records of $G_{{ 0 if in_g0 is undefined else 1 }}$ hold no {{ about(rate).given }}, so its {{ rate }} and the gap are undefined, not 0. That happens easily in a small group.
      {% else %}
      In these records the {{ rate }} is {% if difference == 0 %}the same in both groups{% else %}{{ 'higher' if difference > 0 else 'lower' }} in $G_1$ than in $G_0${% endif %}. With denominators this small, a single record can change the gap a lot.
      {% endif %}
    ko: |
      {{ rate }}의 분모는 각 집단의 {{ about(rate).given }} 수입니다.
      {{ steps(difference) }}
      {% if difference is undefined %}
      $G_{{ 0 if in_g0 is undefined else 1 }}$의 기록에는 {{ about(rate).given }}이(가) 없으므로 그 집단의 {{ rate }}과(와) 격차는 0이 아니라 미정입니다. 작은 집단에서는 흔히 생기는 일입니다.
      {% else %}
      이 기록에서는 {% if difference == 0 %}두 집단의 {{ rate }}이(가) 같습니다{% else %}$G_1$의 {{ rate }}이(가) $G_0$보다 {{ '높습니다' if difference > 0 else '낮습니다' }}{% endif %}. 다만 분모가 이렇게 작으면 기록 하나로도 격차가 크게 달라집니다.
      {% endif %}
