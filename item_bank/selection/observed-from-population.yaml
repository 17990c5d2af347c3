id: observed-from-population
topic: selection
level: 1
minutes: 4
title: {en: From the population to the observed table, ko: 모집단에서 선택 표 구하기}

draw:
  rate: one_of(TPR, FPR, PPV, NPV)
  _good: one_of(3/5, 2/3, 3/4, 4/5, 5/6, 5/8, 7/8, 9/10)
  population: table_where(rate, 1 - _good if rate == FPR else _good, total=400, step=20)
  _five: shuffled([1/2, 1/4, 1/5, 2/5, 1/10])
  _q: Table(_five[0], _five[1], _five[2], _five[3])
  q: _q
cases:
  distorted:
    title: {en: Selection distorts the rate, ko: 선택이 비율을 왜곡함}
    weight: 5
  kept:
    title: {en: Selection keeps the rate, ko: 선택이 비율을 보존함}
    weight: 2
    draw: {q: 'replace(_q, rate.given, _five[4])'}
  vanished:
    title: {en: The conditioning event is never observed, ko: 조건 사건이 전혀 관측되지 않음}
    short: true
    coincide: true
    draw:
      rate: one_of(TPR, PPV, NPV)
      q: replace(_q, rate.given, 0)
require: denominator(value) <= 20
let:
  cell: rate.hits[0] if q[rate.hits[0]] > 0 else rate.outside[0]
  observed: replace(select(population, q), cell, seen)
  hidden: observation(select(population, q), q).hidden
  truth: rate(population, source='population')
facts: {base_rate: population.base_rate, hidden: hidden}

terms: [mass, undefined_rate]
text:
  - '{{ story.decision }} {{ phrases.selection }} {% if 0 in q %}{{ why_unseen(hidden) }}{% endif %}'
  - '{{ confusion(population, caption=phrases.population_table) }} {{ confusion(q, caption=phrases.inclusion_table) }}'
parts:
  - name: seen
    ask: {en: 'What mass of {{ about(cell).name }} is observed?', ko: '{{ about(cell).name }}의 관측 질량을 구하세요.'}
    answer: observed_cell(population, q, cell)
    measure: mass
    mistakes:
      observed-for-population: population[cell]
      weighted-backwards: population[cell] / q[cell]
  - name: value
    ask: {en: 'What is the {{ about(rate).name }} in the evaluation data?', ko: '평가 자료의 {{ about(rate).name }}을(를) 구하세요.'}
    answer: rate(observed, source='observed')
    may_be: undefined
    mistakes:
      undefined-as-zero: {value: 0, when: value is undefined}
      undefined-or-unidentified: {value: NOT_IDENTIFIABLE, when: value is undefined}
      observed-for-population: {value: truth, when: truth != value}
      weighted-backwards: {value: 'rate(reweight(population, q))', when: truth != value and 0 not in q}
      reversed-condition: rate.reversed(observed)
  - ask: {en: 'How do the data reflect the population''s {{ rate }}?', ko: '평가 자료는 모집단의 {{ rate }}을(를) 어떻게 보여 주나요?'}
    shuffle: false
    options:
      lower: {text: {en: They understate it., ko: 실제보다 낮게 보여 줍니다.}, right: value < truth}
      same: {text: {en: They show it as it is., ko: 그대로 보여 줍니다.}, right: value == truth, mistake: representative-assumed}
      higher: {text: {en: They overstate it., ko: 실제보다 높게 보여 줍니다.}, right: value > truth}
      hidden: {text: {en: They hide it altogether., ko: 전혀 보여 주지 못합니다.}, right: value is undefined}

solution:
  - {en: An observed mass is the population mass times its $q$., ko: 관측 질량은 모집단 질량에 그 셀의 $q$를 곱한 값입니다.}
  - >-
    {{ step(seen) }} {% for each in rate.given %}{% if each != cell %}{{ step(observed_cell(population, q, each)) }}{% endif %}{% endfor %}
    {{ step(value) }} {{ step(truth) }}
  - en: >-
      {% if value is undefined %}The population has a value, but no {{ about(rate).given }} enter the data.
      {% elif value == truth %}{{ rate.given }} have the same $q$, which cancels.
      {% else %}{{ rate.given }} differ in $q$, so the data {{ 'overstate' if value > truth else 'understate' }} the {{ rate }}.{% endif %}
    ko: >-
      {% if value is undefined %}모집단에는 값이 있지만, 자료에는 {{ about(rate).given }}이(가) 전혀 들어가지 않습니다.
      {% elif value == truth %}{{ rate.given }} 셀의 $q$가 같아 약분됩니다.
      {% else %}{{ rate.given }} 셀의 $q$가 달라, 자료에서는 실제보다 {{ '높게' if value > truth else '낮게' }} 보입니다.{% endif %}
