id: hidden-gap
topic: selection
level: 2
minutes: 6
title: {en: A gap that selection hides or invents, ko: 선택이 가리거나 만들어 낸 격차}

# Selection moves the rate of G1 only. Each case places the rate of G0 against its two values.
draw:
  rate: one_of(TPR, FPR, PPV)
  _good: rate.complement if rate == FPR else rate
  # A low and a high value of _good, and the q of its hit and miss that turn the low one into the high one.
  _shift: >-
    one_of([1/2, 4/5, 4/5, 1/5], [1/2, 3/4, 3/4, 1/4], [3/5, 3/4, 1/2, 1/4], [3/5, 9/10, 3/5, 1/10],
    [3/5, 4/5, 4/5, 3/10], [1/2, 3/5, 3/4, 1/2], [3/4, 9/10, 3/4, 1/4], [4/5, 9/10, 9/10, 2/5])
  _down: one_of(0, 1)
  _true: _shift[_down]
  _seen: _shift[1 - _down]
  _q: Table(one_of(1/2, 1/5), one_of(1/2, 1/4), one_of(1/2, 1/4), one_of(1/2, 1/5))
  q0: one_of(1/2, 1/4, 1/5)
  q1: replace(replace(_q, _good.hits, _shift[2 + _down]), _good.misses, _shift[3 - _down])
  observed0: table_where(_good, _in_g0, total=100)
  observed1: select(table_where(_good, _true, total=400, step=20), q1)
cases:
  hidden:
    title: {en: Selection hides a real gap, ko: 선택이 실제 격차를 가림}
    weight: 2
    draw: {_in_g0: _seen}
  invented:
    title: {en: Selection invents a gap, ko: 선택이 없는 격차를 만들어 냄}
    draw: {_in_g0: _true}
  reversed:
    title: {en: Selection reverses the sign of the gap, ko: 선택이 격차의 부호를 뒤집음}
    weight: 2
    draw: {_in_g0: 'between(_shift[0] + 0.05, _shift[1] - 0.05, 0.05)'}
  resized:
    title: {en: Selection changes only the size of the gap, ko: 선택이 격차의 크기만 바꿈}
    weight: 2
    draw: {_in_g0: 'between(0.55, 0.95, 0.05)'}
    require: (_true - _in_g0) * (_seen - _in_g0) > 0
require: observed0.tpr > observed0.fpr and population1.tpr > population1.fpr
let:
  population1: reweight(observed1, q1)
  true0: rate(reweight(observed0, Table(q0, q0, q0, q0)), 0, 'population')
  true1: rate(population1, 1, 'population')
facts: {base_rate: '[observed0.base_rate, population1.base_rate]'}

terms: [mass, gap_order]
text:
  - en: '{{ story.decision }} {{ story.groups }} {{ phrases.selection }} In $G_0$ every cell has $q = {{ q0 }}$.'
    ko: '{{ story.decision }} {{ story.groups }} {{ phrases.selection }} $G_0$에서는 모든 셀이 $q = {{ q0 }}$입니다.'
  - '{{ confusion(observed0, 0, phrases.observed_masses) }} {{ confusion(observed1, 1, phrases.observed_masses) }} {{ confusion(q1, 1, phrases.inclusion) }}'
parts:
  - name: seen_gap
    ask:
      en: What is the signed gap in {{ about(rate).name }} in the evaluation data?
      ko: 평가 자료에서 {{ about(rate).name }}의 부호 있는 격차를 구하세요.
    answer: gap(rate(observed0, 0, 'observed'), rate(observed1, 1, 'observed'))
    mistakes:
      gap-reversed: {value: rate(observed0) - rate(observed1), when: seen_gap != 0}
      reversed-condition: rate.reversed(observed1) - rate.reversed(observed0)
  - name: true_gap
    ask: {en: 'What is the signed gap in {{ rate }} in the population?', ko: '모집단에서 {{ rate }}의 부호 있는 격차를 구하세요.'}
    answer: gap(true0, true1)
    mistakes:
      observed-for-population: seen_gap
      gap-reversed: {value: true0 - true1, when: true_gap != 0}
      weighted-backwards: rate(select(observed1, q1)) - true0
  - ask: {en: 'What does selection do?', ko: 표본 선택은 어떤 영향을 주었나요?}
    options:
      hidden: {text: {en: It hides a real gap., ko: 실제로 있는 격차를 가렸습니다.}, right: seen_gap == 0 and true_gap != 0}
      invented: {text: {en: It invents a gap., ko: 없는 격차를 만들어 냈습니다.}, right: seen_gap != 0 and true_gap == 0}
      reversed: {text: {en: It reverses which group is higher., ko: 두 집단의 순서를 뒤집었습니다.}, right: seen_gap * true_gap < 0}
      resized:
        text: {en: It leaves the same group higher., ko: 두 집단의 순서를 그대로 두었습니다.}
        right: seen_gap * true_gap > 0 or seen_gap == true_gap

solution:
  - '{{ steps(seen_gap) }}'
  - en: In $G_0$ the common $q$ cancels, so its population {{ rate }} is {{ true0 }} too. In $G_1$, divide each cell by its own $q$.
    ko: $G_0$에서는 공통인 $q$가 약분되므로 모집단의 {{ rate }}도 {{ true0 }}입니다. $G_1$에서는 셀마다 그 셀의 $q$로 나눕니다.
  - '{% for cell in rate.given %}{{ step(population_cell(observed1, q1, cell)) }}{% endfor %} {{ step(true1) }} {{ step(true_gap) }}'
  - en: Selection alone turns a gap of {{ true_gap }} into one of {{ seen_gap }}.
    ko: 표본 선택만으로 격차가 {{ true_gap }}에서 {{ seen_gap }}(으)로 바뀌어 보입니다.
