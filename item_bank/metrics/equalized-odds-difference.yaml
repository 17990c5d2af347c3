id: equalized-odds-difference
topic: metrics
level: 2
minutes: 4
title: {en: The equalized-odds difference, ko: Equalized odds 차이}

# The gaps are drawn first: a large one and a small one, for TPR and FPR in either order.
draw:
  _large: between(0.2, 0.4, 0.05)
  _small: between(0.05, 0.15, 0.05) * one_of(1, -1)
  _tpr: between(0.5, 0.9, 0.1)
  _fpr: between(0.1, 0.5, 0.1)
  _sizes: '[one_of(30, 40, 50), one_of(50, 60, 70), one_of(20, 40, 60), one_of(40, 60, 80)]'
  _empty: none
  g0: from_rates(0 if _empty == 0 else _sizes[0], 0 if _empty == 1 else _sizes[1], _tpr, _fpr)
  g1: >-
    from_rates(0 if _empty == 2 else _sizes[2], 0 if _empty == 3 else _sizes[3],
    _tpr + _gaps[0], _fpr + _gaps[1])
cases:
  larger-gap-negative:
    title: {en: The gap of larger size is negative, ko: 절댓값이 큰 격차가 음수}
    weight: 4
    draw:
      _gaps: shuffled([-_large, _small])
  larger-gap-positive:
    title: {en: The gap of larger size is positive, ko: 절댓값이 큰 격차가 양수}
    weight: 2
    draw:
      _gaps: shuffled([_large, _small])
  one-gap-zero:
    title: {en: One of the two gaps is 0, ko: 두 격차 중 하나가 0}
    draw:
      _gaps: shuffled([_large * one_of(1, -1), 0])
  undefined:
    title: {en: One of the two gaps is undefined, ko: 두 격차 중 하나가 미정}
    short: true
    coincide: true
    draw:
      _gaps: shuffled([_large * one_of(1, -1), _small])
      _empty: one_of(0, 1, 2, 3)
require:
  - 0 < _fpr + _gaps[1] < _tpr + _gaps[0] < 1
  - _fpr < _tpr
let:
  zero_filled_tpr: (g1.tpr if g1.tpr is defined else 0) - (g0.tpr if g0.tpr is defined else 0)
  zero_filled_fpr: (g1.fpr if g1.fpr is defined else 0) - (g0.fpr if g0.fpr is defined else 0)
  both: tpr_gap is defined and fpr_gap is defined and tpr_gap * fpr_gap != 0

text:
  - '{{ story.decision }} {{ story.groups }} {{ phrases.gap_order }}'
  - '{{ confusion(g0, 0) }} {{ confusion(g1, 1) }}'
parts:
  - name: tpr_gap
    ask: {en: 'What is the signed gap in TPR?', ko: TPR의 부호 있는 격차를 구하세요.}
    answer: gap(TPR(g0, 0), TPR(g1, 1))
    may_be: undefined
    mistakes:
      undefined-as-zero:
        value: zero_filled_tpr
        when: tpr_gap is undefined
      gap-reversed: {value: g0.tpr - g1.tpr, when: tpr_gap != 0}
      reversed-condition: g1.ppv - g0.ppv
  - name: fpr_gap
    ask: {en: 'What is the signed gap in FPR?', ko: FPR의 부호 있는 격차를 구하세요.}
    answer: gap(FPR(g0, 0), FPR(g1, 1))
    may_be: undefined
    mistakes:
      undefined-as-zero:
        value: zero_filled_fpr
        when: fpr_gap is undefined
      gap-reversed: {value: g0.fpr - g1.fpr, when: fpr_gap != 0}
      divided-by-total: FPR.over_total(g1) - FPR.over_total(g0)
  - name: difference
    ask: {en: 'What is the equalized-odds difference?', ko: Equalized odds 차이를 구하세요.}
    answer: larger_size(tpr_gap, fpr_gap)
    may_be: undefined
    mistakes:
      undefined-as-zero:
        - value: max(abs(zero_filled_tpr), abs(zero_filled_fpr))
          when: difference is undefined
        - value: abs(tpr_gap if tpr_gap is defined else fpr_gap)
          when: difference is undefined
          feedback:
            en: This uses only the gap that is defined. The difference needs both gaps, so it is undefined.
            ko: 정의되는 격차 하나만 쓴 값입니다. 두 격차가 모두 필요하므로 차이는 미정입니다.
      signed-maximum:
        - value: max(tpr_gap, fpr_gap)
          when: max(tpr_gap, fpr_gap) < difference
        - value: min(tpr_gap, fpr_gap)
          when: max(tpr_gap, fpr_gap) < difference
      gaps-combined:
        - value: abs(tpr_gap) + abs(fpr_gap)
          when: both
        - (abs(tpr_gap) + abs(fpr_gap)) / 2

solution:
  en: |
    Equalized odds asks for equal TPR and equal FPR. Its difference is the larger of the two gaps in size.
    {{ steps(difference) }}
    {% if difference is undefined %}
    One group has no actual {{ 'positives' if tpr_gap is undefined else 'negatives' }}, so one of the four rates is undefined, and so is the difference. The other gap cannot stand in for it.
    {% else %}
    Equalized odds fails, and by more in {{ TPR if abs(tpr_gap) == difference else FPR }}.{% if not both %} One equal rate is not enough.{% endif %} The difference has no sign, so it does not say which group’s rate is higher.
    {% endif %}
  ko: |
    Equalized odds는 두 집단의 TPR과 FPR이 각각 같을 것을 요구합니다. 그 차이는 두 격차의 절댓값 중 큰 값입니다.
    {{ steps(difference) }}
    {% if difference is undefined %}
    한 집단에 실제 {{ '양성' if tpr_gap is undefined else '음성' }}이 없어 네 비율 중 하나가 미정이고, 따라서 차이도 미정입니다. 나머지 격차로 대신할 수 없습니다.
    {% else %}
    Equalized odds는 성립하지 않으며, {{ TPR if abs(tpr_gap) == difference else FPR }} 쪽이 더 크게 어긋납니다.{% if not both %} 한 비율만 같아서는 충분하지 않습니다.{% endif %} 이 차이에는 부호가 없으므로 어느 집단의 비율이 더 높은지는 알려 주지 않습니다.
    {% endif %}
