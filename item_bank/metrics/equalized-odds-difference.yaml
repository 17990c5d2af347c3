id: equalized-odds-difference
topic: metrics
level: 2
minutes: 5
title: {en: The equalized-odds difference, ko: Equalized odds 차이}
terms: [gap_order, odds_difference, undefined_rate]

# The gaps are drawn first: a large one and a small one, for TPR and FPR in either order.
each: {g: [0, 1], r: [TPR, FPR]}
draw:
  _large: between(0.2, 0.35, 0.05)
  _small: between(0.05, 0.15, 0.05) * one_of(1, -1)
  _tpr: between(0.6, 0.9, 0.1)
  _fpr: between(0.1, 0.4, 0.1)
  _sizes: '[one_of(30, 40, 50), one_of(50, 60, 70), one_of(20, 40, 60), one_of(40, 60, 80)]'
  g0: from_rates(_sizes[0], _sizes[1], _tpr, _fpr)
  g1: from_rates(_sizes[2], _sizes[3], _tpr + _gaps[0], _fpr + _gaps[1])
cases:
  larger-gap-negative:
    title: {en: The gap of larger size is negative, ko: 절댓값이 큰 격차가 음수}
    weight: 4
    draw: {_gaps: 'shuffled([-_large, _small])'}
  larger-gap-positive:
    title: {en: The gap of larger size is positive, ko: 절댓값이 큰 격차가 양수}
    weight: 2
    draw: {_gaps: 'shuffled([_large, _small])'}
  one-gap-zero:
    title: {en: One of the two gaps is 0, ko: 두 격차 중 하나가 0}
    draw: {_gaps: 'shuffled([_large * one_of(1, -1), 0])'}
  undefined:
    title: {en: One of the two gaps is undefined, ko: 두 격차 중 하나가 미정}
    short: true
    coincide: true
    draw:
      _gaps: shuffled([_large * one_of(1, -1), _small])
      _sizes: one_of([0, 10, 40, 60], [10, 0, 40, 60], [40, 60, 0, 20], [40, 60, 20, 0])
require: _fpr + _gaps[1] > 0 and _fpr + _gaps[1] + 0.2 <= _tpr + _gaps[0] < 1
let:
  filled_<r>: (<r>(g1) if <r>(g1) is defined else 0) - (<r>(g0) if <r>(g0) is defined else 0)
  # The last part asks about misses, or about false positives if the TPR gap is undefined.
  rate: FNR if gap_TPR is defined else FPR
facts:
  base_rate: '[g0.base_rate, g1.base_rate] if g0.total * g1.total > 0 else []'
phrases:
  errors: '{{ story.fn if rate == FNR else story.fp }}'
  shares:
    en: The errors’ share of the {{ about(rate).given }} is {{ '1 − TPR' if rate == FNR else 'the FPR' }}, which is {{ rate(g0) }} in $G_0$ and {{ rate(g1) }} in $G_1$.
    ko: "{{ about(rate).given }} 중 오류의 비율은 {{ '1 − TPR' if rate == FNR else 'FPR' }}이며, $G_0$에서 {{ rate(g0) }}, $G_1$에서 {{ rate(g1) }}입니다."

text:
  - en: '{{ story.decision }} {{ story.groups }}{% if min(g0.total, g1.total) <= 20 %} One group has only a few cases so far.{% endif %}'
    ko: '{{ story.decision }} {{ story.groups }}{% if min(g0.total, g1.total) <= 20 %} 한쪽 집단은 아직 사례가 적습니다.{% endif %}'
  - '{{ confusions([g0, g1]) }}'
parts:
  - name: gap_<r>
    ask: {en: 'What is the signed gap in the {{ about(<r>).name }}?', ko: '{{ about(<r>).name }}의 부호 있는 격차를 구하세요.'}
    answer: gap(<r>(g0, 0), <r>(g1, 1))
    may_be: undefined
    mistakes:
      undefined-as-zero: {value: filled_<r>, when: gap_<r> is undefined}
      gap-reversed: {value: <r>(g0) - <r>(g1), when: gap_<r> != 0}
      reversed-condition: <r>.reversed(g1) - <r>.reversed(g0)
      divided-by-total: <r>.over_total(g1) - <r>.over_total(g0)
  - name: difference
    ask: {en: 'What is the equalized-odds difference?', ko: Equalized odds 차이를 구하세요.}
    answer: larger_size(gap_TPR, gap_FPR)
    may_be: undefined
    mistakes:
      undefined-as-zero:
        - {value: 'max(abs(filled_TPR), abs(filled_FPR))', when: difference is undefined}
        - value: abs(gap_TPR if gap_TPR is defined else gap_FPR)
          when: difference is undefined
          feedback: {en: This uses only the gap that is defined. The difference needs both., ko: 값이 있는 격차만 썼습니다. 두 격차가 모두 필요합니다.}
      signed-maximum:
        - {value: 'max(gap_TPR, gap_FPR)', when: 'max(gap_TPR, gap_FPR) < difference'}
        - {value: 'min(gap_TPR, gap_FPR)', when: 'max(gap_TPR, gap_FPR) < difference'}
      gaps-combined:
        - {value: abs(gap_TPR) + abs(gap_FPR), when: abs(gap_TPR * gap_FPR) > 0}
        - (abs(gap_TPR) + abs(gap_FPR)) / 2
  - ask:
      en: In which group do {{ phrases.errors }} make up a larger share of the {{ about(rate).given }}?
      ko: '{{ about(rate).given }} 가운데 {{ phrases.errors }}의 비율은 어느 집단에서 더 높은가요?'
    shuffle: false
    options:
      in-g<g>: {text: $G_<g>$, right: 'rate(g<g>) > rate([g1, g0][<g>])', feedback: '{{ phrases.shares }}'}
      neither:
        text: {en: Neither is shown to be larger., ko: 어느 쪽도 더 높다고 할 수 없습니다.}
        right: not abs(rate(g1) - rate(g0)) > 0
        feedback: '{{ phrases.shares }}'

solution:
  - '{{ steps(gap_TPR) }} {{ steps(gap_FPR) }}'
  - en: >-
      {% if difference is undefined %}The equalized-odds difference needs both gaps, so it is undefined.
      {% else %}The equalized-odds difference is {{ working(difference) }}. It has no sign, so it names no group.{% endif %}
    ko: >-
      {% if difference is undefined %}Equalized odds 차이에는 두 격차가 모두 필요하므로 그 값은 미정입니다.
      {% else %}Equalized odds 차이는 {{ working(difference) }}입니다. 부호가 없으므로 어느 집단이 높은지는 알 수 없습니다.{% endif %}
  - '{{ phrases.shares }}'
