id: ratio-and-four-fifths
topic: metrics
level: 2
minutes: 4
title: {en: The selection-rate ratio and the four-fifths rule, ko: 선택률의 비와 4/5 규칙}
stories: [loans, hiring]
decimals: true

draw:
  _rates: shuffled([_high, _low])
  sizes: shuffled(sample([100, 200, 300, 400, 500], 2))
  selected: '[sizes[0] * _rates[0], sizes[1] * _rates[1]]'
cases:
  small-gap-fails:
    title: {en: A small gap that fails the rule, ko: 격차는 작지만 규칙을 어김}
    weight: 3
    draw:
      _high: between(0.1, 0.25, 0.05)
      _low: _high - between(0.03, 0.08, 0.01)
    require: 0.4 <= ratio < 0.8
  large-gap-fails:
    title: {en: A large gap that fails the rule, ko: 격차가 크고 규칙을 어김}
    draw:
      _high: between(0.5, 0.8, 0.1)
      _low: _high - between(0.2, 0.3, 0.05)
  large-gap-passes:
    title: {en: A large gap that passes the rule, ko: 격차는 크지만 규칙을 만족함}
    weight: 3
    draw:
      _high: between(0.6, 0.9, 0.05)
      _low: _high - between(0.1, 0.16, 0.01)
    require: ratio > 0.8
  exactly-four-fifths:
    title: {en: The ratio is exactly 4/5, ko: 비가 정확히 4/5}
    draw:
      _high: between(0.15, 0.9, 0.05)
      _low: _high * 4/5
require: denominator(ratio) <= 25
let:
  # Selection rates do not depend on Y, so any split of each column will do.
  g0: Table(selected[0], 0, 0, sizes[0] - selected[0])
  g1: Table(selected[1], 0, 0, sizes[1] - selected[1])
  low: min(g0.selection_rate, g1.selection_rate)
  high: max(g0.selection_rate, g1.selection_rate)
  lower: 0 if g0.selection_rate < g1.selection_rate else 1
  met: meets_four_fifths(g0, g1)
  bar: 0.8 * high * sizes[lower]

text:
  - '{{ story.decision }} {{ story.groups }}'
  - en: |
      | | All {{ story.units }} | $\hat{Y} = 1$ |
      |---|---|---|
      | $G_0$ | {{ sizes[0] }} | {{ selected[0] }} |
      | $G_1$ | {{ sizes[1] }} | {{ selected[1] }} |
    ko: |
      | | 전체 {{ story.units }} | $\hat{Y} = 1$ |
      |---|---|---|
      | $G_0$ | {{ sizes[0] }} | {{ selected[0] }} |
      | $G_1$ | {{ sizes[1] }} | {{ selected[1] }} |
parts:
  - name: difference
    ask:
      en: What is the signed gap in selection rate? {{ phrases.gap_order }}
      ko: 선택률의 부호 있는 격차를 구하세요. {{ phrases.gap_order }}
    answer: gap(SELECTION_RATE(g0, 0), SELECTION_RATE(g1, 1))
    mistakes:
      gap-reversed: g0.selection_rate - g1.selection_rate
      groups-pooled:
        value: (selected[1] - selected[0]) / (sizes[0] + sizes[1])
        feedback:
          en: '{{ working(wrong) }} divides by both groups together. Each selection rate has its own group as denominator: {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) 두 집단을 합친 인원으로 나눈 값입니다. 선택률의 분모는 각 집단의 인원이므로 {{ working(right) }}입니다.'
  - name: ratio
    ask:
      en: What is the selection-rate ratio that the four-fifths rule uses?
      ko: 4/5 규칙에서 쓰는 선택률의 비를 구하세요.
    answer: selection_ratio(g0, g1)
    mistakes:
      ratio-inverted:
        value: high / low
        feedback:
          en: '{{ working(wrong) }} puts the larger rate on top. The rule divides the smaller by the larger: {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) 큰 선택률을 분자에 놓은 값입니다. 작은 쪽을 큰 쪽으로 나누면 {{ working(right) }}입니다.'
      counts-for-rates:
        value: min(selected[0], selected[1]) / max(selected[0], selected[1])
        feedback:
          en: '{{ working(wrong) }} compares counts, but the groups differ in size. The rates give {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) 인원수의 비인데, 두 집단은 크기가 다릅니다. 선택률의 비는 {{ working(right) }}입니다.'
      difference-for-ratio:
        value: 1 - (high - low)
        feedback:
          en: '{{ working(wrong) }} comes from the difference of the rates. Their ratio is {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) 선택률의 차이로 구한 값입니다. 선택률의 비는 {{ working(right) }}입니다.'
  - ask: {en: 'Is the four-fifths rule met?', ko: '4/5 규칙을 충족하나요?'}
    shuffle: false
    options:
      met:
        text: {en: 'Yes', ko: 충족합니다.}
        right: met
        mistake: difference-for-ratio
        feedback:
          en: The rule looks at the ratio, not the gap, and {{ ratio }} is below 0.8.
          ko: 이 규칙은 격차가 아니라 비를 보는데, {{ ratio }}은(는) 0.8보다 작습니다.
      not-met:
        text: {en: 'No', ko: 충족하지 않습니다.}
        right: not met
        mistake: difference-for-ratio
        feedback:
          en: The rule is met by a ratio of 0.8 or more, whatever the gap. Here the ratio is {{ ratio }}.
          ko: 격차가 얼마이든 비가 0.8 이상이면 규칙을 충족합니다. 여기서 비는 {{ ratio }}입니다.
  - name: fewest
    ask:
      en: With $G_{{ 1 - lower }}$ unchanged, what is the smallest total number of positive decisions in $G_{{ lower }}$ that would meet the rule? It need not be more than the present number.
      ko: $G_{{ 1 - lower }}$의 결정은 그대로 둘 때, 규칙을 충족하려면 $G_{{ lower }}$에서 양성 결정을 받는 총인원이 적어도 몇 명이어야 하나요? 답이 현재 인원보다 많아야 하는 것은 아닙니다.
    answer: round(bar) if round(bar) >= bar else round(bar) + 1
    measure: count
    mistakes:
      criteria-confused:
        value: high * sizes[lower]
        feedback:
          en: '{{ working(wrong) }} makes the rates equal, which is demographic parity. The rule asks for only four fifths of that: {{ right }}.'
          ko: '{{ working(wrong) }}은(는) 두 선택률을 같게 만드는 값, 곧 demographic parity의 조건입니다. 4/5 규칙에는 그 80%인 {{ right }}명이면 됩니다.'
      counts-for-rates:
        value: 0.8 * selected[1 - lower]
        feedback:
          en: '{{ working(wrong) }} is four fifths of the other group’s count. Take four fifths of its rate instead, times the size of $G_{{ lower }}$: {{ working(bar) }}.'
          ko: '{{ working(wrong) }}은(는) 다른 집단 인원수의 80%입니다. 선택률의 80%를 기준으로 하면 {{ working(bar) }}입니다.'
      difference-for-ratio:
        value: (high - 0.2) * sizes[lower]
        when: high > 0.2
        feedback:
          en: '{{ working(wrong) }} allows a gap of 20 percentage points. The rule allows a gap of only a fifth of the larger rate, so the number needed is {{ working(bar) }}.'
          ko: '{{ working(wrong) }}은(는) 20퍼센트포인트의 격차를 허용한 값입니다. 허용되는 격차는 큰 선택률의 20%까지이므로, 필요한 인원은 {{ working(bar) }}입니다.'

solution:
  en: |
    The selection rates are {{ working(selected[0] / sizes[0]) }} in $G_0$ and {{ working(selected[1] / sizes[1]) }} in $G_1$.
    {{ step(difference) }} {{ step(ratio) }}
    The rule asks for a ratio of 0.8 or more, so it is **{{ 'met' if met else 'not met' }}**{{ ', with nothing to spare' if ratio == 0.8 else '' }}. $G_{{ lower }}$ needs a rate of at least {{ working(0.8 * high) }}, which takes {{ fewest }} positive decisions among its {{ sizes[lower] }} {{ story.units }}. It has {{ selected[lower] }}.

    The gap alone does not decide the rule. Where the larger rate is {{ percent(high) }}, the rule allows a gap of up to {{ 20 * high }} percentage points, and here the rates are {{ 100 * abs(difference) }} points apart.{% if met and difference != 0 %} Demographic parity asks for more than the rule does: it needs a gap of 0.{% endif %}
  ko: |
    선택률은 $G_0$에서 {{ working(selected[0] / sizes[0]) }}, $G_1$에서 {{ working(selected[1] / sizes[1]) }}입니다.
    {{ step(difference) }} {{ step(ratio) }}
    4/5 규칙의 기준은 비가 0.8 이상인 것이므로, 이 결정은 규칙을 **{{ '충족합니다' if met else '충족하지 않습니다' }}**.{{ ' 정확히 0.8인 경우도 포함됩니다.' if ratio == 0.8 else '' }} $G_{{ lower }}$의 선택률은 {{ working(0.8 * high) }} 이상이어야 하므로, {{ sizes[lower] }}명 중 적어도 {{ fewest }}명이 양성 결정을 받아야 합니다. 지금은 {{ selected[lower] }}명입니다.

    격차만으로는 충족 여부를 알 수 없습니다. 큰 선택률이 {{ percent(high) }}일 때 허용되는 격차는 {{ 20 * high }}퍼센트포인트까지이고, 여기서는 {{ 100 * abs(difference) }}퍼센트포인트입니다.{% if met and difference != 0 %} 규칙을 충족해도 격차가 0은 아니므로 demographic parity는 성립하지 않습니다.{% endif %}
