id: which-criteria-hold
topic: metrics
level: 2
minutes: 5
title: {en: 'Which fairness criteria hold?', ko: 성립하는 공정성 기준 고르기}

# One table is drawn freely. Each case builds the other so that the criteria in _met hold.
draw:
  _positives: one_of(30, 40, 50, 60)
  _tpr: between(0.5, 0.9, 0.1)
  _fpr: between(0.1, 0.4, 0.1)
  _t: from_rates(_positives, 100 - _positives, _tpr, _fpr)
  _k: one_of(2, 3)
  _p: one_of(40, 60, 80, 120)
  _n: one_of(40, 60, 80, 120)
  _shift: one_of(-20, -10, 10, 20, 30)
  _pair: shuffled([_t, _other])
  g0: _pair[0]
  g1: _pair[1]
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
      _other: Table(_k * _t.tp + _shift, _k * _t.fp - _shift, _k * _t.fn, _k * _t.tn)
      _met: '[true, false, false, false]'
    require: -_k * _t.tp < _shift < _k * _t.fp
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
      _other: Table(_k * _t.tp, _k * _t.fp, _k * _t.fn + _shift, _k * _t.tn + between(10, 60, 10))
      _met: '[false, false, false, true]'
    require: _k * _t.fn + _shift > 0
  parity-and-predictive:
    title: {en: Demographic parity and predictive parity hold, ko: Demographic parity와 predictive parity가 성립함}
    draw:
      _other: Table(_k * _t.tp, _k * _t.fp, _k * _t.fn + _shift, _k * _t.tn - _shift)
      _met: '[true, false, false, true]'
    require: -_k * _t.fn < _shift < _k * _t.tn
  opportunity-and-predictive:
    title: {en: Equal opportunity and predictive parity hold, ko: Equal opportunity와 predictive parity가 성립함}
    draw:
      _other: Table(_k * _t.tp, _k * _t.fp, _k * _t.fn, _k * _t.tn + 2 * _shift)
      _met: '[false, true, false, true]'
    require: _k * _t.tn + 2 * _shift > 0
  all:
    title: {en: All four criteria hold, ko: 네 기준이 모두 성립함}
    draw:
      _k: one_of(2, 3, 4)
      _other: Table(_k * _t.tp, _k * _t.fp, _k * _t.fn, _k * _t.tn)
      _met: '[true, true, true, true]'
let:
  selection_gap: gap(SELECTION_RATE(g0, 0), SELECTION_RATE(g1, 1))
  tpr_gap: gap(TPR(g0, 0), TPR(g1, 1))
  fpr_gap: gap(FPR(g0, 0), FPR(g1, 1))
  ppv_gap: gap(PPV(g0, 0), PPV(g1, 1))
  parity: holds(DEMOGRAPHIC_PARITY, g0, g1)
  opportunity: holds(EQUAL_OPPORTUNITY, g0, g1)
  odds: holds(EQUALIZED_ODDS, g0, g1)
  predictive: holds(PREDICTIVE_PARITY, g0, g1)
require:
  # Rates that differ do so at two decimal places, so that no answer hangs on rounding.
  - not 0 < abs(selection_gap) < 0.03 and not 0 < abs(ppv_gap) < 0.03
  - not 0 < abs(tpr_gap) < 0.03 and not 0 < abs(fpr_gap) < 0.03
  - _met == [parity, opportunity, odds, predictive]

text:
  - '{{ story.decision }} {{ story.groups }}'
  - '{{ confusion(g0, 0) }} {{ confusion(g1, 1) }}'
parts:
  - kind: select
    points: 2
    ask:
      en: Which of these criteria hold exactly between the two groups?
      ko: 두 집단 사이에 정확히 성립하는 기준은 무엇인가요?
    options:
      parity:
        text: Demographic parity
        right: parity
        mistake: criteria-confused
        feedback:
          en: Demographic parity needs equal selection rates. Here they are {{ g0.selection_rate }} and {{ g1.selection_rate }}.
          ko: Demographic parity는 선택률이 같아야 성립합니다. 여기서는 {{ g0.selection_rate }}과(와) {{ g1.selection_rate }}입니다.
      opportunity:
        text: Equal opportunity
        right: opportunity
        mistake: criteria-confused
        feedback:
          en: Equal opportunity needs equal TPR. Here the TPRs are {{ g0.tpr }} and {{ g1.tpr }}.
          ko: Equal opportunity는 TPR이 같아야 성립합니다. 여기서는 {{ g0.tpr }}과(와) {{ g1.tpr }}입니다.
      odds:
        text: Equalized odds
        right: odds
        mistake: criteria-confused
        feedback:
          en: Equalized odds needs both gaps to be 0. Here the TPR gap is {{ tpr_gap }} and the FPR gap is {{ fpr_gap }}.
          ko: Equalized odds는 두 격차가 모두 0이어야 성립합니다. 여기서 TPR 격차는 {{ tpr_gap }}, FPR 격차는 {{ fpr_gap }}입니다.
      predictive:
        text: Predictive parity
        right: predictive
        mistake: criteria-confused
        feedback:
          en: Predictive parity needs equal PPV. Here the PPVs are {{ g0.ppv }} and {{ g1.ppv }}.
          ko: Predictive parity는 PPV가 같아야 성립합니다. 여기서는 {{ g0.ppv }}과(와) {{ g1.ppv }}입니다.

solution:
  en: |
    Work out the four rates in each group, and compare them.
    {{ step(SELECTION_RATE(g0, 0)) }} {{ step(SELECTION_RATE(g1, 1)) }}
    The selection rates {{ 'are equal' if parity else 'differ' }}, so demographic parity **{{ 'holds' if parity else 'fails' }}**.
    {{ step(TPR(g0, 0)) }} {{ step(TPR(g1, 1)) }}
    The TPRs {{ 'are equal' if opportunity else 'differ' }}, so equal opportunity **{{ 'holds' if opportunity else 'fails' }}**.
    {{ step(FPR(g0, 0)) }} {{ step(FPR(g1, 1)) }}
    {% if odds %}The FPRs are equal too, so equalized odds **holds**.
    {% elif fpr_gap == 0 %}The FPRs are equal but the TPRs differ, so equalized odds **fails**.
    {% else %}The FPRs differ, so equalized odds **fails**.{% endif %}
    {{ step(PPV(g0, 0)) }} {{ step(PPV(g1, 1)) }}
    The PPVs {{ 'are equal' if predictive else 'differ' }}, so predictive parity **{{ 'holds' if predictive else 'fails' }}**.
    {% if odds and predictive %}All four can hold together here because the groups have the same base rate, {{ g0.base_rate }}.
    {% else %}Each criterion compares its own rates, so each has to be checked.{% endif %}
  ko: |
    집단마다 네 비율을 구해 비교합니다.
    {{ step(SELECTION_RATE(g0, 0)) }} {{ step(SELECTION_RATE(g1, 1)) }}
    선택률이 {{ '같으므로' if parity else '다르므로' }} demographic parity는 **{{ '성립합니다' if parity else '성립하지 않습니다' }}**.
    {{ step(TPR(g0, 0)) }} {{ step(TPR(g1, 1)) }}
    TPR이 {{ '같으므로' if opportunity else '다르므로' }} equal opportunity는 **{{ '성립합니다' if opportunity else '성립하지 않습니다' }}**.
    {{ step(FPR(g0, 0)) }} {{ step(FPR(g1, 1)) }}
    {% if odds %}FPR도 같으므로 equalized odds는 **성립합니다**.
    {% elif fpr_gap == 0 %}FPR은 같지만 TPR이 다르므로 equalized odds는 **성립하지 않습니다**.
    {% else %}FPR이 다르므로 equalized odds는 **성립하지 않습니다**.{% endif %}
    {{ step(PPV(g0, 0)) }} {{ step(PPV(g1, 1)) }}
    PPV가 {{ '같으므로' if predictive else '다르므로' }} predictive parity는 **{{ '성립합니다' if predictive else '성립하지 않습니다' }}**.
    {% if odds and predictive %}두 집단의 기저율이 {{ g0.base_rate }}(으)로 같기 때문에 네 기준이 함께 성립할 수 있습니다.
    {% else %}기준마다 비교하는 비율이 다르므로 하나씩 확인해야 합니다.{% endif %}
