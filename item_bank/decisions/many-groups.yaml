id: many-groups
topic: decisions
level: 1
minutes: 5
title: {en: Difference and ratio over many groups, ko: 여러 집단에 걸친 차이와 비}

each: {g: [0, 1, 2, 3]}
draw:
  rate: one_of(SELECTION_RATE, TPR, FPR)
  _selection_rates: shuffled([0.2, 0.3, 0.4, 0.5, 0.6])
  _tprs: shuffled([0.5, 0.6, 0.75, 0.8, 0.9])
  _fprs: shuffled([0.05, 0.1, 0.2, 0.25, 0.3])
  _size<g>: one_of(50, 100, 200)
  _chosen<g>: _size<g> * _selection_rates[<g>]
  _t<g>: >-
    from_rates(one_of(20, 40, 60), one_of(60, 80, 100), _tprs[<g>], _fprs[<g>]) if rate != SELECTION_RATE
    else Table(_chosen<g> * 4/5, _chosen<g> / 5, (_size<g> - _chosen<g>) / 5, (_size<g> - _chosen<g>) * 4/5)
  moved: one_of(indices(tables))
cases:
  three:
    title: {en: Three groups, ko: 세 집단}
    coincide: true
    draw:
      tables: '[_t0, _t1, _t2]'
  four:
    title: {en: Four groups, ko: 네 집단}
    coincide: true
    draw:
      tables: '[_t0, _t1, _t2, _t3]'
let:
  rates: rates_of(rate, tables)
  lowest: min(rates)
  highest: max(rates)
  raised: rates[moved]
facts:
  base_rate: rates_of(BASE_RATE, tables)

terms: [many_groups]
phrases:
  many_groups:
    en: >-
      Over several groups, a rate's **difference** is its highest value minus its lowest,
      and its **ratio** is its lowest value over its highest.
    ko: 여러 집단을 비교할 때, 비율의 **차이**는 가장 높은 값에서 가장 낮은 값을 뺀 것이고, **비**는 가장 낮은 값을 가장 높은 값으로 나눈 것입니다.
text:
  - en: '{{ story.decision }} An audit compares {{ length(tables) }} groups of {{ story.units }}.'
    ko: '{{ story.decision }} {{ story.units }}을(를) {{ length(tables) }}개 집단으로 나누어 비교합니다.'
  - '{{ confusions(tables) }}'
parts:
  - name: difference
    ask:
      en: What is the difference in {{ about(rate).name }} over these groups?
      ko: 집단 간 {{ about(rate).name }}의 차이를 구하세요.
    answer: largest_gap(rate, tables)
    mistakes:
      extremes-missed: abs(rates[1] - rates[0])
      divided-by-total: {value: 'largest_gap(rate.over_total, tables)', when: rate != SELECTION_RATE}
  - name: ratio
    ask: {en: 'What is the ratio of the {{ rate }} over these groups?', ko: '집단 간 {{ rate }}의 비를 구하세요.'}
    answer: smallest_ratio(rate, tables)
    mistakes:
      ratio-inverted:
        value: highest / lowest
        feedback:
          en: '{{ working(wrong) }} has the highest value on top. The lowest goes there: {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) 가장 높은 값을 분자에 둔 것입니다. 가장 낮은 값을 분자에 두면 {{ working(right) }}입니다.'
      extremes-missed: min(rates[0], rates[1]) / max(rates[0], rates[1])
      difference-for-ratio:
        value: 1 - difference
        feedback:
          en: '{{ working(wrong) }} is one minus the difference. The ratio divides: {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) 1에서 차이를 뺀 값입니다. 비는 나누어서 구합니다. 즉 {{ working(right) }}입니다.'
  - ask:
      en: Suppose that the {{ rate }} of $G_{{ moved }}$ rose by 0.01, and the other groups stayed as they are. What would happen to the ratio?
      ko: 다른 집단은 그대로이고 $G_{{ moved }}$의 {{ rate }}만 0.01 높아진다면, 비는 어떻게 되나요?
    options:
      rises:
        text: {en: 'It would rise, towards parity.', ko: 커져서 동등한 상태에 가까워집니다.}
        right: raised == lowest
        reason: {en: 'This happens when the lowest value, {{ lowest }}, rises.', ko: '가장 낮은 값인 {{ lowest }}이(가) 높아질 때 그렇습니다.'}
      falls:
        text: {en: 'It would fall, away from parity.', ko: 작아져서 동등한 상태에서 멀어집니다.}
        right: raised == highest
        reason: {en: 'This happens when the highest value, {{ highest }}, rises.', ko: '가장 높은 값인 {{ highest }}이(가) 높아질 때 그렇습니다.'}
      stays:
        text: {en: It would stay as it is., ko: 달라지지 않고 그대로입니다.}
        right: lowest < raised < highest
        reason: {en: This happens when a value between the two extremes moves., ko: 양 끝 사이에 있는 값이 움직일 때 그렇습니다.}
solution:
  - '{{ steps(difference) }} {{ step(ratio) }}'
  - en: >-
      Parity is a difference of 0 and a ratio of 1. Both numbers look at the two extreme groups alone.
      The {{ rate }} of $G_{{ moved }}$ is {{ raised }}.
    ko: 모든 집단이 동등하면 차이는 0, 비는 1입니다. 두 값 모두 양 끝의 두 집단만 반영합니다. $G_{{ moved }}$의 {{ rate }}은(는) {{ raised }}입니다.
