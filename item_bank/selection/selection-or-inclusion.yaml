id: selection-or-inclusion
topic: selection
level: 1
minutes: 5
title: {en: 'Selection rate or inclusion?', ko: 선택률과 포함 확률 구별하기}

draw:
  _rest: Table(between(60, 160, 20), between(20, 80, 20), between(20, 60, 20), 0)
  population: replace(_rest, TN, one_of(400, 500) - _rest.total)
  _six: shuffled([1/2, 1/4, 3/4, 1/5, 2/5, 1/10])
  # The event on which the last part conditions. With one q for all positive decisions, 'positive' would only copy it.
  given: one_of('included', 'positive') if q.tp != q.fp else 'included'
cases:
  by-cell:
    title: {en: Inclusion differs from cell to cell, ko: 셀마다 포함 확률이 다름}
    weight: 3
    draw: {q: 'Table(_six[0], _six[1], _six[2], _six[3])'}
  by-decision:
    title: {en: Inclusion depends only on the decision, ko: 포함 확률이 결정에 따라서만 다름}
    weight: 2
    draw: {q: 'Table(_six[0], _six[0], _six[1], _six[1])'}
  positives-only:
    title: {en: Only positive decisions are observed, ko: 양성 결정만 관측됨}
    short: true
    coincide: true
    draw: {q: 'Table(_six[0], _six[1], 0, 0)'}
require: denominator(conditional) <= 50 and denominator(included) <= 200
let:
  observed: select(population, q)
  hidden: observation(observed, q).hidden
  positive_in_data: (observed.tp + observed.fp) / observed.total
  included_of_positive: (observed.tp + observed.fp) / (population.tp + population.fp)
facts: {base_rate: population.base_rate, hidden: hidden}

terms: [mass]
text:
  - '{{ story.decision }} {{ phrases.selection }} {% if 0 in q %}{{ why_unseen(hidden) }}{% endif %}'
  - '{{ confusion(population, caption=phrases.population_table) }} {{ confusion(q, caption=phrases.inclusion_table) }}'
parts:
  - name: selected
    ask: {en: 'What is the selection rate in the population?', ko: 모집단의 선택률을 구하세요.}
    answer: SELECTION_RATE(population, source='population')
    mistakes:
      selection-for-inclusion: included
      observed-for-population:
        value: positive_in_data
        feedback:
          en: That is the selection rate in the data. The population's rate needs no $q$, and is {{ working(right) }}.
          ko: 이는 평가 자료의 선택률입니다. 모집단의 선택률은 $q$ 없이 구한 {{ working(right) }}입니다.
  - name: included
    ask: {en: 'What share of the population enters the evaluation data?', ko: 모집단 가운데 평가 자료에 들어가는 비율을 구하세요.}
    answer: (observed.tp + observed.fp + observed.fn + observed.tn) / population.total
    mistakes:
      selection-for-inclusion: selected
      sizes-ignored: (q.tp + q.fp + q.fn + q.tn) / 4
  - name: conditional
    ask:
      en: >-
        {% if given == 'included' %}Of the {{ story.units }} in the evaluation data, what share get a positive decision?
        {% else %}Of the {{ story.units }} that get a positive decision, what share enter the evaluation data?{% endif %}
      ko: >-
        {% if given == 'included' %}평가 자료에 들어간 {{ story.units }} 가운데 양성 결정을 받은
        {% else %}양성 결정을 받은 {{ story.units }} 가운데 평가 자료에 들어가는{% endif %} 비율을 구하세요.
    answer: positive_in_data if given == 'included' else included_of_positive
    mistakes:
      reversed-condition:
        value: included_of_positive if given == 'included' else positive_in_data
        feedback:
          en: '{{ working(wrong) }} is a share of the wrong whole. The share asked for is {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) 조건을 거꾸로 잡은 값입니다. 구하는 비율은 {{ working(right) }}입니다.'
      divided-by-total: (observed.tp + observed.fp) / population.total

solution:
  - en: The selection rate, $\Pr(\hat{Y} = 1)$, describes the classifier, so $q$ plays no part in it.
    ko: 선택률 $\Pr(\hat{Y} = 1)$은 분류기의 성질이므로 $q$와 무관합니다.
  - '{{ step(selected) }}'
  - en: Inclusion, $S = 1$, describes how the data were gathered. Multiply each cell by its $q$ to find the mass included.
    ko: 포함($S = 1$)은 자료를 모은 방식의 성질입니다. 셀마다 $q$를 곱하면 포함된 질량이 나옵니다.
  - '{{ confusion(observed, caption=phrases.observed_table) }}'
  - $$\Pr(S = 1) = {{ working(included) }}$$
  - >-
    {% if given == 'included' %}$$\Pr(\hat{Y} = 1 \mid S = 1) = {{ working(conditional) }}$$
    {% else %}$$\Pr(S = 1 \mid \hat{Y} = 1) = {{ working(conditional) }}$${% endif %}
