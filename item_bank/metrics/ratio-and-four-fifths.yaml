id: ratio-and-four-fifths
topic: metrics
level: 2
minutes: 4
title: {en: The selection-rate ratio and the four-fifths rule, ko: 선택률의 비와 4/5 규칙}
stories: [loans, hiring]
decimals: true
terms: [gap_order, selection_ratio]

each: {g: [0, 1]}
draw:
  _rates: shuffled([_high, _low])
  sizes: shuffled(sample([100, 200, 300, 400, 500], 2))
  selected: '[sizes[0] * _rates[0], sizes[1] * _rates[1]]'
cases:
  small-gap-fails:
    title: {en: A small gap that fails the rule, ko: 격차는 작지만 규칙을 어김}
    weight: 3
    draw: {_high: 'between(0.1, 0.25, 0.05)', _low: '_high - between(0.03, 0.08, 0.01)'}
    require: 0.4 <= ratio < 0.8
  large-gap-fails:
    title: {en: A large gap that fails the rule, ko: 격차가 크고 규칙을 어김}
    draw: {_high: 'between(0.5, 0.8, 0.1)', _low: '_high - between(0.2, 0.3, 0.05)'}
  large-gap-passes:
    title: {en: A large gap that passes the rule, ko: 격차는 크지만 규칙을 만족함}
    weight: 3
    draw: {_high: 'between(0.6, 0.9, 0.05)', _low: '_high - between(0.1, 0.16, 0.01)'}
    require: ratio > 0.8
  exactly-four-fifths:
    title: {en: The ratio is exactly 4/5, ko: 비가 정확히 4/5}
    draw: {_high: 'between(0.15, 0.9, 0.05)', _low: _high * 4/5}
require: denominator(ratio) <= 25
let:
  rate<g>: selected[<g>] / sizes[<g>]
  low: rate0 if lower == 0 else rate1
  high: rate1 if lower == 0 else rate0
  lower: 0 if rate0 < rate1 else 1
  bar: 0.8 * high * sizes[lower]
phrases:
  all: {en: 'All {{ story.units }}', ko: '전체 {{ story.units }}'}
  ratio:
    en: The ratio is the lower rate over the higher, {{ working(ratio) }}.
    ko: 선택률 비는 낮은 선택률을 높은 선택률로 나눈 {{ working(ratio) }}입니다.
  bar:
    en: $G_{{ lower }}$ needs four fifths of the other group’s rate, which takes at least {{ working(bar) }} positive decisions.
    ko: $G_{{ lower }}$의 선택률이 다른 집단의 80% 이상이어야 하므로, 양성 결정이 적어도 {{ working(bar) }}건 필요합니다.

text:
  - '{{ story.decision }} {{ story.groups }}'
  - |
    | | {{ phrases.all }} | $\hat{Y} = 1$ |
    |---|---|---|
    | $G_0$ | {{ sizes[0] }} | {{ selected[0] }} |
    | $G_1$ | {{ sizes[1] }} | {{ selected[1] }} |
parts:
  - name: difference
    ask: {en: 'What is the signed gap in the {{ about(SELECTION_RATE).name }}?', ko: '{{ about(SELECTION_RATE).name }}의 부호 있는 격차를 구하세요.'}
    answer: rate1 - rate0
    mistakes:
      gap-reversed: rate0 - rate1
      groups-pooled: (selected[1] - selected[0]) / (sizes[0] + sizes[1])
  - name: ratio
    ask: {en: 'What is the selection-rate ratio?', ko: 선택률 비를 구하세요.}
    answer: low / high
    mistakes:
      ratio-inverted: {value: high / low, feedback: '{{ phrases.ratio }}'}
      counts-for-rates: min(selected) / max(selected)
      difference-for-ratio: {value: 1 - (high - low), feedback: '{{ phrases.ratio }}'}
  - name: fewest
    ask:
      en: >-
        With $G_{{ 1 - lower }}$ unchanged, {% if ratio > 0.8 %}how few positive decisions could $G_{{ lower }}$ have in all, and still
        {% else %}what is the smallest total of positive decisions with which $G_{{ lower }}$ would{% endif %} meet the four-fifths rule?
      ko: >-
        $G_{{ 1 - lower }}$의 결정은 그대로 둡니다. {% if ratio > 0.8 %}4/5 규칙을 지키면서 $G_{{ lower }}$의 양성 결정을 최대한 줄이면 몇 건이 남나요?
        {% else %}4/5 규칙을 충족하려면 $G_{{ lower }}$의 양성 결정이 적어도 총 몇 건이어야 하나요?{% endif %}
    answer: ceil(bar)
    measure: count
    mistakes:
      criteria-confused:
        value: high * sizes[lower]
        feedback: {en: 'That makes the rates equal. {{ phrases.bar }}', ko: '두 선택률을 같게 만드는 값입니다. {{ phrases.bar }}'}
      counts-for-rates: {value: '0.8 * selected[1 - lower]', feedback: '{{ phrases.bar }}'}
      difference-for-ratio: {value: '(high - 0.2) * sizes[lower]', when: high > 0.2, feedback: '{{ phrases.bar }}'}

solution:
  en: |
    The selection rates are {{ working(rate0) }} in $G_0$ and {{ working(rate1) }} in $G_1$, so the gap is {{ difference }}.
    {{ phrases.ratio }} So the rule is **{{ 'met' if ratio >= 0.8 else 'not met' }}**.

    {{ phrases.bar }} It has {{ selected[lower] }}. The gap that the rule allows depends on the higher rate: here, {{ high / 5 }}.
  ko: |
    선택률은 $G_0$에서 {{ working(rate0) }}, $G_1$에서 {{ working(rate1) }}이므로 격차는 {{ difference }}입니다.
    {{ phrases.ratio }} 따라서 4/5 규칙을 **{{ '충족합니다' if ratio >= 0.8 else '충족하지 않습니다' }}**.

    {{ phrases.bar }} 지금은 {{ selected[lower] }}건입니다. 허용되는 격차는 높은 쪽 선택률에 달려 있으며, 여기서는 {{ high / 5 }}까지입니다.
