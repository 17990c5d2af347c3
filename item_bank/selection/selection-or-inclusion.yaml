id: selection-or-inclusion
topic: selection
level: 1
minutes: 4
title: {en: 'Selection rate or inclusion?', ko: 선택률과 포함 확률 구별하기}

draw:
  population: table(total=one_of(200, 400), step=20)
  _six: shuffled([1/2, 1/4, 3/4, 1/5, 2/5, 1/10])
  # The event on which the last part conditions.
  given: one_of('included', 'positive')
cases:
  by-cell:
    title: {en: Inclusion differs from cell to cell, ko: 칸마다 포함 확률이 다름}
    weight: 3
    draw:
      q: Table(_six[0], _six[1], _six[2], _six[3])
  by-decision:
    title: {en: Inclusion depends only on the decision, ko: 포함 확률이 결정에 따라서만 다름}
    weight: 2
    draw:
      q: Table(_six[0], _six[0], _six[1], _six[1])
  positives-only:
    title: {en: Only positive decisions are observed, ko: 양성 결정만 관측됨}
    short: true
    coincide: true
    draw:
      _kept: one_of(1, 1/2, 3/4)
      q: Table(_kept, _kept, 0, 0)
require:
  - population.tpr > population.fpr and population.accuracy > 1/2
  - denominator(conditional) <= 30
let:
  observed: select(population, q)
  positive_in_data: (observed.tp + observed.fp) / observed.total
  included_of_positive: (observed.tp + observed.fp) / (population.tp + population.fp)

text:
  - '{{ story.decision }} {{ phrases.selection }}'
  - '{{ confusion(population, caption=phrases.population_table) }} {{ confusion(q, caption=phrases.inclusion_table) }}'
parts:
  - name: selected
    ask:
      en: What is the selection rate in the population?
      ko: 모집단의 선택률을 구하세요.
    answer: SELECTION_RATE(population, source='population')
    mistakes:
      selection-for-inclusion: included
      observed-for-population:
        value: positive_in_data
        feedback:
          en: '{{ working(wrong) }} is the selection rate in the evaluation data. That of the population needs no $q$: {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) 평가 데이터의 선택률입니다. 모집단의 선택률에는 $q$가 필요 없으며, 그 값은 {{ working(right) }}입니다.'
  - name: included
    ask:
      en: What share of the population enters the evaluation data?
      ko: 모집단 가운데 평가 데이터에 들어가는 비율을 구하세요.
    answer: (observed.tp + observed.fp + observed.fn + observed.tn) / population.total
    mistakes:
      selection-for-inclusion: selected
      base-rate-ignored:
        value: (q.tp + q.fp + q.fn + q.tn) / 4
        feedback:
          en: '{{ working(wrong) }} averages the four $q$ as if the cells were equally large. Weighting each by the mass of its cell gives {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) 네 칸의 크기가 같은 것처럼 $q$를 단순 평균한 값입니다. 칸마다 질량을 반영하면 {{ working(right) }}입니다.'
  - name: conditional
    ask:
      en: >-
        {% if given == 'included' %}Of the {{ story.units }} in the evaluation data, what share get a positive decision?
        {% else %}Of the {{ story.units }} that get a positive decision, what share enter the evaluation data?{% endif %}
      ko: >-
        {% if given == 'included' %}평가 데이터에 들어간 {{ story.units }} 가운데 양성 결정을 받은 비율을 구하세요.
        {% else %}양성 결정을 받은 {{ story.units }} 가운데 평가 데이터에 들어가는 비율을 구하세요.{% endif %}
    answer: positive_in_data if given == 'included' else included_of_positive
    mistakes:
      reversed-condition:
        value: included_of_positive if given == 'included' else positive_in_data
        feedback:
          en: '{{ working(wrong) }} mixes up $\Pr(\hat{Y} = 1 \mid S = 1)$ and $\Pr(S = 1 \mid \hat{Y} = 1)$, where $S = 1$ means being in the data. The share asked for is {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) $\Pr(\hat{Y} = 1 \mid S = 1)$과 $\Pr(S = 1 \mid \hat{Y} = 1)$을 혼동한 값입니다($S = 1$은 데이터에 포함됨). 구하는 비율은 {{ working(right) }}입니다.'
      divided-by-total: (observed.tp + observed.fp) / population.total

solution:
  - en: 'The selection rate is $\Pr(\hat{Y} = 1)$. It counts positive decisions, and $q$ plays no part in it.'
    ko: '선택률은 양성 결정의 비율 $\Pr(\hat{Y} = 1)$이므로 $q$와 무관합니다.'
  - '{{ step(selected) }}'
  - en: Write $S = 1$ for being in the evaluation data. Multiply each cell by its $q$ to find the mass with $S = 1$.
    ko: 평가 데이터에 포함되는 사건을 $S = 1$로 씁니다. 칸마다 $q$를 곱하면 $S = 1$인 질량이 나옵니다.
  - |
    {{ confusion(observed, caption=phrases.observed_table) }}

    $$\Pr(S = 1) = {{ working(included) }}$$

    {% if given == 'included' %}
    $$\Pr(\hat{Y} = 1 \mid S = 1) = {{ working(conditional) }}$$
    {% else %}
    $$\Pr(S = 1 \mid \hat{Y} = 1) = {{ working(conditional) }}$$
    {% endif %}
  - en: |
      {% if q == Table(1, 1, 0, 0) %}Here the data hold all the positive decisions and nothing else. That is why $\Pr(S = 1)$ equals the selection rate; in general they differ.
      {% else %}A share of {{ selected }} gets a positive decision, and a share of {{ included }} is in the data. The first describes the classifier, and the second how the data were gathered.{% endif %}
    ko: |
      {% if q == Table(1, 1, 0, 0) %}여기서는 양성 결정만 빠짐없이 데이터에 들어가기 때문에 $\Pr(S = 1)$이 선택률과 같습니다. 일반적으로는 두 값이 다릅니다.
      {% else %}양성 결정을 받는 비율은 {{ selected }}, 데이터에 들어가는 비율은 {{ included }}입니다. 앞의 값은 분류기를, 뒤의 값은 데이터를 모은 방식을 나타냅니다.{% endif %}
