id: complete-for-parity
topic: metrics
level: 2
minutes: 6
title: {en: The cell that makes a criterion hold, ko: 기준이 성립하도록 셀 채우기}
terms: [criteria, gap_order]

# Two tables that meet the criterion are drawn, and one cell is then left out: `shown` has 0 there.
each: {c: [TP, FP, FN, TN]}
draw:
  _rate: criterion.rates[0]
  _value: one_of(3/5, 2/3, 3/4, 4/5)
  g0: table_where(_rate, _value, total=100, step=5)
  _g1: table_where(_rate, _value, total=between(120, 200, 20), step=5)
  missing: one_of(_rate.given)
  shown: replace(_g1, missing, 0)
cases:
  opportunity:
    title: {en: Make equal opportunity hold, ko: Equal opportunity 맞추기}
    draw: {criterion: EQUAL_OPPORTUNITY}
  predictive:
    title: {en: Make predictive parity hold, ko: Predictive parity 맞추기}
    draw: {criterion: PREDICTIVE_PARITY}
  parity:
    title: {en: Make demographic parity hold, ko: Demographic parity 맞추기}
    draw: {criterion: DEMOGRAPHIC_PARITY, _value: 'one_of(1/4, 3/10, 2/5, 3/5)'}
  odds:
    title: {en: Make equalized odds hold, ko: Equalized odds 맞추기}
    draw:
      criterion: EQUALIZED_ODDS
      _tpr: one_of(0.6, 0.75, 0.8, 0.9)
      _fpr: one_of(0.1, 0.2, 0.25, 0.4)
      g0: from_rates(between(20, 60, 20), between(40, 80, 20), _tpr, _fpr)
      _g1: from_rates(between(40, 120, 20), between(40, 120, 20), _tpr, _fpr)
      missing: one_of(TP, FP, FN, TN)
require:
  - g0.tpr >= g0.fpr + 0.2 and _g1.tpr >= _g1.fpr + 0.2
  - holds(criterion, g0, g1) == true and denominator(difference) <= 60
let:
  aim: >-
    'demographic parity' if criterion == DEMOGRAPHIC_PARITY else 'equal opportunity' if criterion == EQUAL_OPPORTUNITY
    else 'equalized odds' if criterion == EQUALIZED_ODDS else 'predictive parity'
  # The criterion's rate that holds the missing cell, and another rate that holds it.
  rate: criterion.rates[0] if missing in criterion.rates[0].given else criterion.rates[-1]
  other: (PPV if missing in PPV.given else NPV) if rate in [TPR, FPR] else (TPR if missing in TPR.given else FPR)
  target: rate(g0, 0)
  counted: missing in rate.hits
  hits: rate.over_total(shown) * shown.total
  misses: rate.complement.over_total(shown) * shown.total
  g1: replace(shown, missing, x)
  for_other: >-
    shown[other.misses[0]] * other(g0) / (1 - other(g0)) if missing in other.hits
    else shown[other.hits[0]] * (1 - other(g0)) / other(g0)
  for_complement: misses * (1 - target) / target - hits if counted else hits * target / (1 - target) - misses
facts:
  base_rate: '[g0.base_rate, g1.base_rate]'
phrases:
  <c>: '{% if missing == <c> %}$x${% else %}{{ shown[<c>] }}{% endif %}'
  needed:
    en: For {{ aim }}, the {{ rate }} of $G_1$ must be {{ target }}, as in $G_0$.
    ko: '{{ aim }}가 성립하려면 $G_1$의 {{ rate }}이(가) $G_0$에서처럼 {{ target }}이어야 합니다.'

text:
  - en: '{{ story.decision }} {{ story.groups }} One count of $G_1$, marked $x$, is unknown, and so is the size of that group.'
    ko: '{{ story.decision }} {{ story.groups }} $G_1$의 혼동행렬에서 셀 하나의 값 $x$를 모르며, 이 집단의 크기도 모릅니다.'
  - |
    | | $\hat{Y} = 1$ | $\hat{Y} = 0$ |
    |---|---|---|
    | $G_0$, $Y = 1$ | {{ g0.tp }} | {{ g0.fn }} |
    | $G_0$, $Y = 0$ | {{ g0.fp }} | {{ g0.tn }} |
    | $G_1$, $Y = 1$ | {{ phrases.TP }} | {{ phrases.FN }} |
    | $G_1$, $Y = 0$ | {{ phrases.FP }} | {{ phrases.TN }} |
parts:
  - name: x
    ask: {en: 'For which $x$ does {{ aim }} hold?', ko: '두 집단 사이에 {{ aim }}가 성립하도록 하는 $x$를 구하세요.'}
    answer: misses * target / (1 - target) - hits if counted else hits * (1 - target) / target - misses
    measure: count
    mistakes:
      counts-for-rates:
        value: g0[missing]
        feedback: {en: 'That copies the count of $G_0$. {{ phrases.needed }}', ko: '$G_0$의 개수를 그대로 옮긴 값입니다. {{ phrases.needed }}'}
      criteria-confused:
        value: for_other
        when: whole(for_other) and for_other != x
        feedback: {en: 'That makes the {{ other }} equal. {{ phrases.needed }}', ko: '{{ other }}을(를) 같게 만드는 값입니다. {{ phrases.needed }}'}
      complement:
        value: for_complement
        when: whole(for_complement) and for_complement > 0
        feedback: {en: 'That gives {{ 1 - target }}. {{ phrases.needed }}', ko: '비율이 {{ 1 - target }}이(가) 되는 값입니다. {{ phrases.needed }}'}
  - name: difference
    ask:
      en: With that $x$, what is the signed gap in the {{ about(other).name }}?
      ko: $x$가 그 값일 때 {{ about(other).name }}의 부호 있는 격차를 구하세요.
    answer: gap(other(g0, 0), other(g1, 1))
    mistakes:
      parity-carries-over: {value: 0, when: difference != 0}
      gap-reversed: {value: other(g0) - other(g1), when: difference != 0}

solution:
  - '{{ step(target) }}{{ phrases.needed }}'
  - |
    $$\frac{ {% if not counted %}{{ hits }}{% elif hits == 0 %}x{% else %}x + {{ hits }}{% endif %} }{ x + {{ hits + misses }} } = {{ target }}$$

    $$x = {{ x }}$$

    {{ steps(difference) }}
  - en: >-
      {% if difference == 0 %}Here the {{ other }} is equal too, but {{ aim }} alone does not promise that.
      {% else %}So {{ aim }} holds{{ ' (TPR and FPR both match)' if criterion == EQUALIZED_ODDS else '' }}, but the {{ other }} differs. No $x$ closes both gaps.{% endif %}
    ko: >-
      {% if difference == 0 %}이 표에서는 {{ other }}도 같지만, {{ aim }}만으로 보장되는 것은 아닙니다.
      {% else %}{{ 'TPR과 FPR이 모두 같아' if criterion == EQUALIZED_ODDS else '즉,' }} {{ aim }}는 성립하지만 {{ other }}은(는) 다릅니다. 두 격차를 모두 0으로 만드는 $x$는 없습니다.{% endif %}
