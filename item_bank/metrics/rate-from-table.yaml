id: rate-from-table
topic: metrics
level: 1
minutes: 2
title: {en: Read a rate from a table, ko: 혼동행렬에서 비율 읽기}

draw:
  rate: one_of(TPR, FPR, PPV, NPV)
  t: table_where(rate, _value, total=100)
cases:
  ordinary:
    title: {en: The rate is between 0 and 1, ko: 비율이 0과 1 사이}
    weight: 6
    draw:
      _value: fraction(5, 6, 7, 8, 9, 10)
    require: t.tpr > t.fpr
  zero:
    title: {en: The rate is 0, ko: 비율이 0}
    short: true
    coincide: true
    draw:
      _value: 0
  undefined:
    title: {en: The rate is undefined, ko: 비율이 미정}
    short: true
    coincide: true
    draw:
      _value: UNDEFINED

text:
  - en: '{{ story.decision }} The table counts {{ t.total }} {{ story.units }}.'
    ko: '{{ story.decision }} 다음은 {{ story.units }} {{ t.total }}{{ story.counter }}의 혼동행렬입니다.'
  - '{{ confusion(t) }}'
parts:
  - name: value
    ask:
      en: What is the {{ about(rate).name }}?
      ko: '{{ about(rate).name }}을(를) 구하세요.'
    answer: rate(t)
    may_be: undefined
    mistakes:
      undefined-as-zero: {value: 0, when: value is undefined}
      undefined-or-unidentified: {value: NOT_IDENTIFIABLE, when: value is undefined}
      zero-as-undefined: {value: UNDEFINED, when: value == 0}
      reversed-condition: rate.reversed(t)
      divided-by-total: rate.over_total(t)
      complement: rate.complement(t)
      # For the other rates, this gives the same value as a reversed condition.
      fp-fn-swapped: {value: rate(t.swapped), when: rate == FPR}

solution:
  en: |
    The {{ rate }} is {{ about(rate).probability }}, so its denominator counts the
    {{ about(rate).given }}: the cells {{ rate.given }}.
    {{ steps(value) }}
    {% if value is undefined %}
    There are no {{ about(rate).given }}, so the {{ rate }} is undefined. That is not the same as 0.
    {% elif value == 0 %}
    There are {{ about(rate).given }}, but none of them {{ about(rate).hits }}. The {{ rate }} is defined, and is 0.
    {% else %}
    So {{ value }} of the {{ about(rate).given }} {{ about(rate).hits }}.
    {% endif %}
  ko: |
    {{ rate }}은(는) {{ about(rate).probability }}이므로, 분모는 {{ about(rate).given }}에 해당하는
    {{ rate.given }} 칸의 합입니다.
    {{ steps(value) }}
    {% if value is undefined %}
    {{ about(rate).given }}이(가) 하나도 없으므로 {{ rate }}은(는) 미정입니다. 0이라는 뜻이 아닙니다.
    {% elif value == 0 %}
    {{ about(rate).given }}은(는) 있지만 그중 {{ about(rate).hits }} 경우가 없습니다. 따라서 {{ rate }}은(는) 미정이 아니라 0입니다.
    {% else %}
    즉, {{ about(rate).given }} 가운데 {{ about(rate).hits }} 비율이 {{ value }}입니다.
    {% endif %}
