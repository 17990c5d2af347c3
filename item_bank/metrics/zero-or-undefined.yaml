id: zero-or-undefined
topic: metrics
level: 2
minutes: 6
title: {en: 'Zero or undefined?', ko: 0과 미정 구별하기}
terms: [gap_order, criteria, undefined_rate]

# The table of `group` has the zeros. Its _rates are one that is undefined, if any is, one that is 0, and an ordinary one.
each: {g: [0, 1]}
draw:
  group: one_of(0, 1)
  # The last part repeats no other.
  _single: one_of(EQUAL_OPPORTUNITY, PREDICTIVE_PARITY)
  criterion: one_of(EQUALIZED_ODDS, DEMOGRAPHIC_PARITY if _single.rates[0] in [rates[2], _rates[0]] else _single)
  rates: shuffled(_rates)
  _positives: one_of(20, 40, 50)
  _other: from_rates(_positives, 100 - _positives, between(0.6, 0.9, 0.1), between(0.1, 0.4, 0.1))
  _n: one_of(10, 20)
  _few: _n * between(0.1, 0.3, 0.1)
  g<g>: _odd if group == <g> else _other
cases:
  no-actual-positives:
    title: {en: 'No actual positives, so TPR is undefined', ko: 실제 양성이 없어 TPR이 미정}
    weight: 2
    coincide: true
    draw: {_odd: 'Table(0, _few, 0, _n - _few)', _rates: '[TPR, PPV, FPR]'}
  no-actual-negatives:
    title: {en: 'No actual negatives, so FPR is undefined', ko: 실제 음성이 없어 FPR이 미정}
    weight: 2
    coincide: true
    draw: {_odd: 'Table(_n - _few, 0, _few, 0)', _rates: '[FPR, NPV, TPR]'}
  no-positive-decisions:
    title: {en: 'No positive decisions, so PPV is undefined', ko: 양성 결정이 없어 PPV가 미정}
    weight: 2
    coincide: true
    draw: {_odd: 'Table(0, 0, _few, _n - _few)', _rates: '[PPV, one_of(TPR, FPR), NPV]'}
  nothing-undefined:
    title: {en: 'A rate is 0, but none is undefined', ko: 0인 비율은 있지만 미정은 없음}
    coincide: true
    draw: {_odd: 'Table(_n / 2 - _few / 2, 0, _few / 2, _n / 2)', _n: 20, _rates: '[NPV, FPR, TPR]'}
require: difference != 0 and denominator(difference) <= 60 and denominator(size) <= 60
let:
  t: '[g0, g1][group]'
  in_g<g>: rates[2](g<g>, <g>)
  # The criterion's first and last rate differ only for equalized odds.
  r<g>: criterion.rates[-<g>]
  needed<g>: gap(r<g>(g0, 0), r<g>(g1, 1))
  filled<g>: (r<g>(g1) if r<g>(g1) is defined else 0) - (r<g>(g0) if r<g>(g0) is defined else 0)
  aim: >-
    'demographic parity' if criterion == DEMOGRAPHIC_PARITY else 'equal opportunity' if criterion == EQUAL_OPPORTUNITY
    else 'equalized odds' if criterion == EQUALIZED_ODDS else 'predictive parity'
facts:
  base_rate: '[g0.base_rate, g1.base_rate]'

text:
  - en: '{{ story.decision }} {{ story.groups }}{% if t.total <= 20 %} $G_{{ group }}$ has only a few cases so far.{% endif %}'
    ko: '{{ story.decision }} {{ story.groups }}{% if t.total <= 20 %} $G_{{ group }}$에는 아직 사례가 적습니다.{% endif %}'
  - '{{ confusions([g0, g1]) }}'
parts:
  - name: value<g>
    ask:
      en: What is the {{ about(rates[<g>]).name }} in $G_{{ group }}$?
      ko: $G_{{ group }}$의 {{ about(rates[<g>]).name }}을(를) 구하세요.
    answer: rates[<g>](t, group)
    may_be: undefined
    mistakes:
      undefined-as-zero: {value: 0, when: value<g> is undefined}
      zero-as-undefined: {value: UNDEFINED, when: value<g> == 0}
      undefined-or-unidentified: {value: NOT_IDENTIFIABLE, when: value<g> is undefined}
      reversed-condition: rates[<g>].reversed(t)
      complement: rates[<g>].complement(t)
  - name: difference
    ask: {en: 'What is the signed gap in the {{ about(rates[2]).name }}?', ko: '{{ about(rates[2]).name }}의 부호 있는 격차를 구하세요.'}
    answer: gap(in_g0, in_g1)
    may_be: undefined
    mistakes:
      undefined-as-zero: {value: (in_g1 if in_g1 is defined else 0) - (in_g0 if in_g0 is defined else 0), when: difference is undefined}
      zero-as-undefined: {value: UNDEFINED, when: difference is defined and in_g0 * in_g1 == 0}
      gap-reversed: {value: in_g0 - in_g1, when: difference != 0}
  - name: size
    ask:
      en: >-
        How far are the groups from {{ aim }}? Give the
        {{ 'larger of the absolute gaps in the two rates' if criterion == EQUALIZED_ODDS else 'absolute gap in the rate' }} that it compares.
      ko: >-
        두 집단은 {{ aim }}에서 얼마나 벗어나 있나요? 이 기준이 비교하는
        {{ '두 비율의 격차 절댓값 중 큰 쪽을' if criterion == EQUALIZED_ODDS else '비율의 격차를 절댓값으로' }} 구하세요.
    answer: larger_size(needed0, needed1) if criterion == EQUALIZED_ODDS else abs(needed0)
    may_be: undefined
    mistakes:
      undefined-as-zero: {value: 'max(abs(filled0), abs(filled1))', when: size is undefined}
      zero-as-undefined: {value: UNDEFINED, when: 'size is defined and criterion.rates[-1](t) == 0'}

solution:
  - en: Look at the denominator first. If it is 0, the rate is undefined. If only the numerator is 0, the rate is 0.
    ko: 분모부터 봅니다. 분모가 0이면 비율은 미정이고, 분자만 0이면 비율은 0입니다.
  - '{{ step(value0) }} {{ step(value1) }} {{ steps(difference) }}'
  - >-
    {% for r in criterion.rates %}{% if r not in rates %}{{ steps(gap(r(g0, 0), r(g1, 1))) }}{% elif r != rates[2]
    %}{{ step(r([g1, g0][group], 1 - group)) }}{{ step(gap(r(g0, 0), r(g1, 1))) }}{% endif %}{% endfor %}
  - en: >-
      For {{ aim }} we compare the {{ criterion.rates }}.
      {% if size is undefined %}A gap that it needs is undefined, and so is the answer.{% else %}That gives {{ working(size) }}.{% endif %}
    ko: >-
      여기서 {{ aim }}가 비교하는 것은 {{ criterion.rates }}입니다.
      {% if size is undefined %}필요한 격차가 미정이므로 답도 미정입니다.{% else %}따라서 답은 {{ working(size) }}입니다.{% endif %}
