id: observed-from-population
topic: selection
level: 1
minutes: 3
title: {en: From the population to the observed table, ko: 모집단에서 관측 표 구하기}

# The observed table is drawn first, so that its masses are whole and its rate is simple.
draw:
  rate: one_of(TPR, FPR, PPV, NPV)
  _seen: table_where(rate, fraction(4, 5, 6, 8, 10), total=60)
  _four: shuffled([1/2, 1/4, 1/5, 1/10])
  _q: Table(_four[0], _four[1], _four[2], _four[3])
  population: reweight(_seen, _q)
  q: _q
cases:
  distorted:
    title: {en: Selection distorts the rate, ko: 선택이 비율을 왜곡함}
    weight: 5
  kept:
    title: {en: Selection keeps the rate, ko: 선택이 비율을 보존함}
    weight: 2
    draw:
      _q: replace(Table(_four[0], _four[1], _four[2], _four[3]), rate.given, one_of(_four))
  vanished:
    title: {en: The conditioning event is never observed, ko: 조건 사건이 전혀 관측되지 않음}
    short: true
    coincide: true
    draw:
      q: replace(_q, rate.given, 0)
require: population.tpr > population.fpr
let:
  hit: rate.hits[0]
  miss: rate.misses[0]
  observed: replace(select(population, q), hit, seen)
  in_population: rate(population, source='population')
  distorted: q[hit] != q[miss]

text:
  - '{{ story.decision }} {{ phrases.selection }}'
  - '{{ confusion(population, caption=phrases.population_table) }} {{ confusion(q, caption=phrases.inclusion_table) }}'
parts:
  - name: seen
    ask:
      en: What mass of {{ about(hit).name }} is observed?
      ko: '{{ about(hit).name }}의 관측 질량을 구하세요.'
    answer: observed_cell(population, q, hit)
    measure: mass
    mistakes:
      observed-for-population: population[hit]
      weighted-backwards:
        value: population[hit] / q[hit]
        when: q[hit] > 0
  - name: value
    ask:
      en: What is the {{ about(rate).name }} in the evaluation data?
      ko: 평가 데이터의 {{ about(rate).name }}을(를) 구하세요.
    answer: rate(observed, source='observed')
    may_be: undefined
    mistakes:
      undefined-as-zero: {value: 0, when: value is undefined}
      undefined-or-unidentified: {value: NOT_IDENTIFIABLE, when: value is undefined}
      observed-for-population: {value: in_population, when: in_population != value}
      weighted-backwards:
        value: rate(reweight(population, q))
        when: distorted
      reversed-condition: rate.reversed(observed)

solution:
  en: |
    An observed mass is the population mass times its $q$. The {{ rate }} needs the cells {{ rate.given }}.
    {{ step(seen) }} {{ step(observed_cell(population, q, miss)) }} {{ step(value) }}
    In the population the {{ rate }} is {{ working(in_population) }}.
    {% if value is undefined %}But no {{ about(rate).given }} enter the data, so there it is undefined.
    {% elif distorted %}Its two cells are included at different rates, so the data make it look {{ 'higher' if value > in_population else 'lower' }} than it is.
    {% else %}Its two cells have the same $q$, which cancels, so selection leaves this rate as it is.{% endif %}
  ko: |
    관측 질량은 모집단 질량에 그 칸의 $q$를 곱한 값입니다. {{ rate }}에는 {{ rate.given }} 칸이 필요합니다.
    {{ step(seen) }} {{ step(observed_cell(population, q, miss)) }} {{ step(value) }}
    모집단의 {{ rate }}은(는) {{ working(in_population) }}입니다.
    {% if value is undefined %}그러나 평가 데이터에는 {{ about(rate).given }}이(가) 전혀 들어가지 않으므로, 평가 데이터에서는 미정입니다.
    {% elif distorted %}두 칸의 포함 확률이 달라서, 평가 데이터에서는 실제보다 {{ '높게' if value > in_population else '낮게' }} 보입니다.
    {% else %}두 칸의 $q$가 같아 약분되므로, 이 비율은 평가 데이터에서도 그대로입니다.{% endif %}
