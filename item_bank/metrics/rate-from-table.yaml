id: rate-from-table
topic: metrics
level: 1
minutes: 2
title: {en: Read a rate from a table, ko: 혼동행렬에서 비율 읽기}
terms: [undefined_rate]

draw:
  rate: one_of(TPR, FPR, PPV, NPV)
  _batch: Table(between(6, 20), between(1, 4), between(1, 4), between(6, 20))
cases:
  ordinary:
    title: {en: The rate is between 0 and 1, ko: 비율이 0과 1 사이}
    weight: 6
    draw:
      _f: fraction(5, 6, 7, 8, 9, 10)
      t: table_where(rate, min(_f, 1 - _f) if rate in [FPR, FNR, BASE_RATE] else max(_f, 1 - _f), total=100)
    require: t.tpr > t.fpr + 0.2
  zero:
    title: {en: The rate is 0, ko: 비율이 0}
    short: true
    coincide: true
    draw:
      t: replace(_batch, rate.hits, 0) if conditional else _batch
  undefined:
    title: {en: The rate is undefined, ko: 비율이 미정}
    short: true
    coincide: true
    draw:
      t: replace(_batch, rate.given, 0) if conditional else _batch
let:
  conditional: length(rate.outside) > 0
facts:
  base_rate: t.base_rate if t.total > 0 else []

text:
  - en: "{{ story.decision }} The table counts {{ 'a small batch of ' if t.total < 50 else '' }}{{ t.total }} {{ story.units }}."
    ko: "{{ story.decision }} 다음은 {{ story.units }} {{ t.total }}{{ story.counter }}{{ '만 살펴본' if t.total < 50 else '의' }} 혼동행렬입니다."
  - '{{ confusion(t) }}'
parts:
  - name: value
    ask: {en: 'What is the {{ about(rate).name }}?', ko: '{{ about(rate).name }}을(를) 구하세요.'}
    answer: rate(t)
    may_be: undefined
    mistakes:
      undefined-as-zero: {value: 0, when: value is undefined}
      undefined-or-unidentified: {value: NOT_IDENTIFIABLE, when: value is undefined}
      zero-as-undefined: {value: UNDEFINED, when: value == 0}
      reversed-condition: {value: rate.reversed(t), when: conditional}
      divided-by-total: {value: rate.over_total(t), when: conditional}
      complement: rate.complement(t)
      fp-fn-swapped: {value: rate(t.swapped), when: 'rate in [FPR, SELECTION_RATE, BASE_RATE]'}

solution:
  - en: 'The {{ rate }} is {{ about(rate).probability }}, so its denominator counts the {{ about(rate).given }}: the cells {{ rate.given }}.'
    ko: '{{ rate }}은(는) {{ about(rate).probability }}이므로, 분모는 {{ about(rate).given }}에 해당하는 {{ rate.given }} 셀의 합입니다.'
  - '{{ steps(value) }}'
  - en: >-
      {% if value is undefined %}There are no {{ about(rate).given }}, so the {{ rate }} is undefined. That is not the same as 0.
      {% elif value == 0 %}There are {{ about(rate).given }}, but none of them {{ about(rate).hits }}. The {{ rate }} is defined, and is 0.
      {% else %}So {{ value }} of the {{ about(rate).given }} {{ about(rate).hits }}.{% endif %}
    ko: >-
      {% if value is undefined %}분모가 0이므로 {{ rate }}은(는) 미정입니다. 0이라는 뜻이 아닙니다.
      {% elif value == 0 %}분모는 0이 아니고 {{ about(rate).hits }} 경우만 없으므로, {{ rate }}은(는) 미정이 아니라 0입니다.
      {% else %}즉, {{ about(rate).given }} 가운데 {{ about(rate).hits }} 비율이 {{ value }}입니다.{% endif %}
