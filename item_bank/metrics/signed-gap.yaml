id: signed-gap
topic: metrics
level: 1
minutes: 3
title: {en: A signed gap between two groups, ko: 두 집단의 부호 있는 격차}

draw:
  rate: one_of(SELECTION_RATE, TPR, FPR, PPV)
  _a: fraction(4, 5, 10)
  _b: fraction(4, 5, 10)
  g0: table_where(rate, _values[0], total=100)
  g1: table_where(rate, _values[1], total=one_of(80, 120))
cases:
  negative:
    title: {en: The gap is negative, ko: 격차가 음수}
    weight: 3
    draw:
      _values: '[max(_a, _b), min(_a, _b)]'
    require: _a != _b
  positive:
    title: {en: The gap is positive, ko: 격차가 양수}
    weight: 3
    draw:
      _values: '[min(_a, _b), max(_a, _b)]'
    require: _a != _b
  zero:
    title: {en: The gap is 0, ko: 격차가 0}
    draw:
      _values: '[_a, _a]'
  undefined:
    title: {en: The gap is undefined, ko: 격차가 미정}
    short: true
    coincide: true
    draw:
      rate: one_of(TPR, FPR, PPV)
      _values: shuffled([_a, UNDEFINED])
# No classifier is worse than a coin.
require: not g0.tpr <= g0.fpr and not g1.tpr <= g1.fpr
let:
  conditional: rate != SELECTION_RATE

text:
  - '{{ story.decision }} {{ story.groups }}'
  - '{{ confusion(g0, 0) }} {{ confusion(g1, 1) }}'
parts:
  - name: in_g0
    ask:
      en: What is the {{ about(rate).name }} in $G_0$?
      ko: $G_0$의 {{ about(rate).name }}을(를) 구하세요.
    answer: rate(g0, 0)
    may_be: undefined
    mistakes:
      undefined-as-zero: {value: 0, when: in_g0 is undefined}
      reversed-condition: {value: rate.reversed(g0), when: conditional}
      divided-by-total: {value: rate.over_total(g0), when: conditional}
      fp-fn-swapped: {value: rate(g0.swapped), when: not conditional}
      complement: rate.complement(g0)
  - name: in_g1
    ask:
      en: What is the {{ rate }} in $G_1$?
      ko: $G_1$의 {{ rate }}을(를) 구하세요.
    answer: rate(g1, 1)
    may_be: undefined
    mistakes:
      undefined-as-zero: {value: 0, when: in_g1 is undefined}
      reversed-condition: {value: rate.reversed(g1), when: conditional}
      divided-by-total: {value: rate.over_total(g1), when: conditional}
      fp-fn-swapped: {value: rate(g1.swapped), when: not conditional}
      complement: rate.complement(g1)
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
      divided-by-total: {value: rate.over_total(g1) - rate.over_total(g0), when: conditional}

solution:
  en: |
    The {{ rate }} is {{ about(rate).probability }}. Work it out within each group, and then subtract.
    {{ steps(difference) }}
    {% if difference is undefined %}
    One group has no {{ about(rate).given }}, so its {{ rate }} is undefined, and so is the gap. The groups cannot be compared on this rate.
    {% elif difference == 0 %}
    The counts differ, yet the {{ rate }} is the same in both groups. The other rates need not be equal.
    {% else %}
    The {{ rate }} is {{ 100 * abs(difference) }} percentage points {{ 'higher' if difference > 0 else 'lower' }} in $G_1$ than in $G_0$.
    {% endif %}
  ko: |
    {{ rate }}은(는) {{ about(rate).probability }}입니다. 집단마다 따로 구한 다음 뺍니다.
    {{ steps(difference) }}
    {% if difference is undefined %}
    한 집단에는 {{ about(rate).given }}이(가) 없어 {{ rate }}이(가) 미정이고, 따라서 격차도 미정입니다. 이 비율로는 두 집단을 비교할 수 없습니다.
    {% elif difference == 0 %}
    칸의 값은 달라도 두 집단의 {{ rate }}은(는) 같습니다. 그렇다고 다른 비율까지 같다는 뜻은 아닙니다.
    {% else %}
    $G_1$의 {{ rate }}이(가) $G_0$보다 {{ 100 * abs(difference) }}퍼센트포인트 {{ '높습니다' if difference > 0 else '낮습니다' }}.
    {% endif %}
