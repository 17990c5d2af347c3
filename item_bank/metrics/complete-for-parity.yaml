id: complete-for-parity
topic: metrics
level: 2
minutes: 5
title: {en: The cell that makes a criterion hold, ko: 기준이 성립하도록 빈칸 채우기}

# Two tables that meet the criterion are drawn, and one cell is then left out: `shown` has 0 there.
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
    draw:
      criterion: EQUAL_OPPORTUNITY
  predictive:
    title: {en: Make predictive parity hold, ko: Predictive parity 맞추기}
    draw:
      criterion: PREDICTIVE_PARITY
  parity:
    title: {en: Make demographic parity hold, ko: Demographic parity 맞추기}
    draw:
      criterion: DEMOGRAPHIC_PARITY
      _value: one_of(1/4, 3/10, 2/5, 3/5)
  odds:
    title: {en: Make equalized odds hold, ko: Equalized odds 맞추기}
    draw:
      criterion: EQUALIZED_ODDS
      _tpr: one_of(0.6, 0.75, 0.8, 0.9)
      _fpr: one_of(0.1, 0.2, 0.25, 0.4)
      g0: from_rates(between(20, 60, 20), between(20, 80, 20), _tpr, _fpr)
      _g1: from_rates(between(40, 120, 20), between(40, 120, 20), _tpr, _fpr)
      missing: one_of(TP, FP, FN, TN)
require:
  - g0.tpr > g0.fpr and _g1.tpr > _g1.fpr
  - holds(criterion, g0, g1) == true
  - denominator(difference) <= 60
let:
  # The criterion's rate that holds the missing cell, and another rate that holds it.
  rate: criterion.rates[0] if missing in criterion.rates[0].given else criterion.rates[-1]
  other: >-
    (PPV if missing in PPV.given else NPV) if rate in [TPR, FPR]
    else (TPR if missing in TPR.given else FPR)
  target: rate(g0, 0)
  counted: missing in rate.hits
  hits: rate.over_total(shown) * shown.total
  misses: rate.complement.over_total(shown) * shown.total
  g1: replace(shown, missing, x)
  for_other: >-
    shown[other.misses[0]] * other(g0) / (1 - other(g0)) if missing in other.hits
    else shown[other.hits[0]] * (1 - other(g0)) / other(g0)
  for_complement: misses * (1 - target) / target - hits if counted else hits * target / (1 - target) - misses
phrases:
  criterion: >-
    {% if criterion == DEMOGRAPHIC_PARITY %}demographic parity{% elif criterion == EQUAL_OPPORTUNITY %}equal opportunity{% elif criterion == EQUALIZED_ODDS %}equalized odds{% else %}predictive parity{% endif %}

text:
  - en: '{{ story.decision }} {{ story.groups }} One count of $G_1$, marked $x$, is unknown, and so is the size of that group.'
    ko: '{{ story.decision }} {{ story.groups }} $G_1$의 혼동행렬에서 한 칸의 값 $x$를 모르며, 이 집단의 크기도 모릅니다.'
  - |
    | | TP | FP | FN | TN |
    |---|---|---|---|---|
    | $G_0$ |{% for cell in [TP, FP, FN, TN] %} ${{ g0[cell] }}$ |{% endfor %}
    | $G_1$ |{% for cell in [TP, FP, FN, TN] %} {% if cell == missing %}$x${% else %}${{ shown[cell] }}${% endif %} |{% endfor %}
parts:
  - name: x
    ask:
      en: For which $x$ does {{ phrases.criterion }} hold?
      ko: 두 집단 사이에 {{ phrases.criterion }}가 성립하도록 하는 $x$를 구하세요.
    answer: misses * target / (1 - target) - hits if counted else hits * (1 - target) / target - misses
    measure: count
    mistakes:
      counts-for-rates:
        value: g0[missing]
        feedback:
          en: '{{ wrong }} copies the count from $G_0$. It is the {{ rate }} that must match: this $x$ gives {{ rate(replace(shown, missing, wrong)) }}, not {{ target }}.'
          ko: '{{ wrong }}은(는) $G_0$의 같은 칸에 있는 수를 그대로 옮긴 값입니다. 같아야 하는 것은 {{ rate }}인데, 이 값을 넣으면 {{ target }}이(가) 아니라 {{ rate(replace(shown, missing, wrong)) }}이(가) 됩니다.'
      criteria-confused:
        value: for_other
        when: whole(for_other) and for_other != x
        feedback:
          en: '{{ wrong }} makes the {{ other }} equal in the two groups, but {{ phrases.criterion }} compares the {{ criterion.rates }}.'
          ko: '{{ wrong }}은(는) 두 집단의 {{ other }}을(를) 같게 만드는 값입니다. 그러나 {{ phrases.criterion }}가 비교하는 것은 {{ criterion.rates }}입니다.'
      complement:
        value: for_complement
        when: whole(for_complement) and for_complement > 0
        feedback:
          en: '{{ wrong }} makes the {{ rate }} of $G_1$ equal to {{ 1 - target }}. That is the complement of the value needed, {{ target }}.'
          ko: '{{ wrong }}을(를) 넣으면 $G_1$의 {{ rate }}이(가) {{ target }}이(가) 아니라, 이를 1에서 뺀 {{ 1 - target }}이(가) 됩니다.'
  - name: difference
    ask:
      en: With that $x$, what is the signed gap in {{ other }}? {{ phrases.gap_order }}
      ko: $x$가 그 값일 때 {{ other }}의 부호 있는 격차를 구하세요. {{ phrases.gap_order }}
    answer: gap(other(g0, 0), other(g1, 1))
    mistakes:
      parity-carries-over:
        value: 0
        when: difference != 0
        feedback:
          en: 'Matching the {{ criterion.rates }} need not make the {{ other }} equal. Its gap is {{ working(right) }}.'
          ko: '{{ criterion.rates }}이(가) 같다고 {{ other }}까지 같은 것은 아닙니다. 격차는 {{ working(right) }}입니다.'
      gap-reversed: {value: other(g0) - other(g1), when: difference != 0}

solution:
  - en: |
      For {{ phrases.criterion }}, the groups need the same {{ criterion.rates }}.
      {% for each in criterion.rates %}{% if each != rate %}The {{ each }} does not involve $x$, and is already {{ each(g0) }} in both.{% endif %}{% endfor %}
      {{ step(target) }}
      Set the {{ rate }} of $G_1$ equal to this. Note that $x$ is part of the denominator{{ ' too' if counted else '' }}.
    ko: |
      두 집단의 {{ criterion.rates }}이(가) 같아야 {{ phrases.criterion }}가 성립합니다.
      {% for each in criterion.rates %}{% if each != rate %}{{ each }}은(는) $x$와 관계없이 이미 두 집단 모두 {{ each(g0) }}입니다.{% endif %}{% endfor %}
      {{ step(target) }}
      $G_1$의 {{ rate }}을(를) 이 값과 같게 놓습니다. $x$가 {{ '분모에도' if counted else '분모에' }} 들어간다는 점에 주의하세요.
  - |
    $$\frac{ {% if not counted %}{{ hits }}{% elif hits == 0 %}x{% else %}x + {{ hits }}{% endif %} }{ x + {{ hits + misses }} } = {{ target }} \quad\Rightarrow\quad x = {{ x }}$$

    {{ steps(difference) }}
  - en: |
      {% if difference == 0 %}With these counts the {{ other }} is equal too, but {{ phrases.criterion }} alone does not promise that.
      {% else %}So {{ phrases.criterion }} holds while the {{ other }} differs. No value of $x$ closes both gaps.{% endif %}
    ko: |
      {% if difference == 0 %}이 표에서는 {{ other }}도 같지만, {{ phrases.criterion }}만으로 보장되는 것은 아닙니다.
      {% else %}즉, {{ phrases.criterion }}는 성립하지만 {{ other }}은(는) 다릅니다. 두 격차를 모두 0으로 만드는 $x$는 없습니다.{% endif %}
