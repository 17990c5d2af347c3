id: which-criteria-hold
topic: metrics
level: 2
minutes: 7
title: {en: 'Which fairness criteria hold?', ko: 성립하는 공정성 기준 고르기}
terms: [criteria]

# One table is drawn freely. Each case builds the other so that the criteria in _met hold.
each: {g: [0, 1], r: [SELECTION_RATE, TPR, FPR, PPV]}
draw:
  _positives: one_of(30, 40, 50, 60)
  _tpr: between(0.6, 0.9, 0.1)
  _fpr: between(0.1, 0.4, 0.1)
  _t: from_rates(_positives, 100 - _positives, _tpr, _fpr)
  _k: one_of(2, 3)
  _p: one_of(40, 60, 80, 120)
  _n: one_of(40, 60, 80, 120)
  _shift: one_of(-20, -10, 10, 20, 30)
  _pair: shuffled([_t, _other])
  g<g>: _pair[<g>]
cases:
  none:
    title: {en: No criterion holds, ko: 성립하는 기준이 없음}
    weight: 2
    draw:
      _other: from_rates(_p, _n, between(0.5, 0.9, 0.1), _fpr)
      _met: '[false, false, false, false]'
  parity:
    title: {en: Only demographic parity holds, ko: Demographic parity만 성립함}
    weight: 2
    draw:
      _other: Table(_k * _t.tp + _shift, max(0, _k * _t.fp - _shift), _k * _t.fn, _k * _t.tn)
      _met: '[true, false, false, false]'
  opportunity:
    title: {en: Only equal opportunity holds, ko: Equal opportunity만 성립함}
    draw:
      _other: from_rates(_p, _n, _tpr, between(0.1, 0.5, 0.1))
      _met: '[false, true, false, false]'
  odds:
    title: {en: Equalized odds and equal opportunity hold, ko: Equalized odds와 equal opportunity가 성립함}
    weight: 2
    draw:
      _other: from_rates(_p, _n, _tpr, _fpr)
      _met: '[false, true, true, false]'
  predictive:
    title: {en: Only predictive parity holds, ko: Predictive parity만 성립함}
    draw:
      _other: Table(_k * _t.tp, _k * _t.fp, max(0, _k * _t.fn + _shift), _k * _t.tn + between(10, 60, 10))
      _met: '[false, false, false, true]'
  parity-and-predictive:
    title: {en: Demographic parity and predictive parity hold, ko: Demographic parity와 predictive parity가 성립함}
    draw:
      _other: Table(_k * _t.tp, _k * _t.fp, max(0, _k * _t.fn + _shift), _k * _t.tn - _shift)
      _met: '[true, false, false, true]'
  opportunity-and-predictive:
    title: {en: Equal opportunity and predictive parity hold, ko: Equal opportunity와 predictive parity가 성립함}
    draw:
      _other: Table(_k * _t.tp, _k * _t.fp, _k * _t.fn, _k * _t.tn + 2 * _shift)
      _met: '[false, true, false, true]'
  all:
    title: {en: All four criteria hold, ko: 네 기준이 모두 성립함}
    draw:
      _k: one_of(2, 3, 4)
      _other: Table(_k * _t.tp, _k * _t.fp, _k * _t.fn, _k * _t.tn)
      _met: '[true, true, true, true]'
let:
  parity: holds(DEMOGRAPHIC_PARITY, g0, g1)
  opportunity: holds(EQUAL_OPPORTUNITY, g0, g1)
  odds: holds(EQUALIZED_ODDS, g0, g1)
  predictive: holds(PREDICTIVE_PARITY, g0, g1)
require:
  - 0 < _other.fpr and _other.fpr + 0.2 <= _other.tpr < 1
  # Rates that differ do so at two decimal places, so that no answer hangs on rounding.
  - not 0 < abs(<r>(g1) - <r>(g0)) < 0.03
  - _met == [parity, opportunity, odds, predictive]
facts:
  base_rate: '[g0.base_rate, g1.base_rate]'
phrases:
  <r>:
    en: The {{ <r> }} is {{ <r>(g0) }} in $G_0$ and {{ <r>(g1) }} in $G_1$.
    ko: '{{ <r> }}은(는) $G_0$에서 {{ <r>(g0) }}, $G_1$에서 {{ <r>(g1) }}입니다.'

text:
  - '{{ story.decision }} {{ story.groups }}'
  - '{{ confusions([g0, g1]) }}'
parts:
  - kind: select
    points: 4
    ask: {en: 'Which of these criteria hold exactly between the two groups?', ko: '두 집단 사이에 정확히 성립하는 기준은 무엇인가요?'}
    options:
      parity: {text: Demographic parity, right: parity, mistake: criteria-confused, reason: '({{ phrases.SELECTION_RATE }})'}
      opportunity: {text: Equal opportunity, right: opportunity, mistake: criteria-confused, reason: '({{ phrases.TPR }})'}
      odds: {text: Equalized odds, right: odds, mistake: criteria-confused, reason: '({{ phrases.TPR }} {{ phrases.FPR }})'}
      predictive: {text: Predictive parity, right: predictive, mistake: criteria-confused, reason: '({{ phrases.PPV }})'}

solution:
  - '{{ step(<r>(g0, 0)) }} {{ step(<r>(g1, 1)) }}'
  - en: >-
      {% if odds and predictive and g0.base_rate == g1.base_rate %}All four can hold here because both base rates are {{ g0.base_rate }}.
      {% else %}Each criterion compares its own rates, so each has to be checked.{% endif %}
    ko: >-
      {% if odds and predictive and g0.base_rate == g1.base_rate %}기저율이 {{ g0.base_rate }}(으)로 같아서 네 기준이 함께 성립할 수 있습니다.
      {% else %}기준마다 비교하는 비율이 다르므로 하나씩 확인해야 합니다.{% endif %}
