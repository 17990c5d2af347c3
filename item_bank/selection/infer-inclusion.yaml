id: infer-inclusion
topic: selection
level: 1
minutes: 3
title: {en: Inclusion probabilities from both tables, ko: 두 표에서 포함 확률 구하기}

draw:
  rate: one_of(TPR, FPR, PPV, NPV)
  population: table_where(rate, fraction(4, 5, 6, 8, 10), total=400, step=20)
  _seven: shuffled([1/4, 3/4, 1/5, 2/5, 3/5, 4/5, 1/10])
  _free: Table(_seven[0], _seven[1], _seven[2], _seven[3])
  observed: select(population, _q)
cases:
  distorted:
    title: {en: Selection distorts the rate, ko: 선택이 비율을 왜곡함}
    weight: 4
    draw:
      _q: _free
  kept:
    title: {en: Selection keeps the rate, ko: 선택이 비율을 보존함}
    weight: 2
    draw:
      _q: replace(_free, rate.given, _seven[4])
  never-seen:
    title: {en: One cell is never observed (q = 0), ko: 한 칸이 전혀 관측되지 않음 (q = 0)}
    coincide: true
    draw:
      _q: replace(_free, one_of(rate.given), 0)
require: population.tpr > population.fpr
let:
  hit: rate.hits[0]
  miss: rate.misses[0]
  in_data: rate(observed, source='observed')
  in_population: rate(population, source='population')

phrases:
  compared:
    en: The inclusion probability is {{ q_hit }} for {{ hit }} and {{ q_miss }} for {{ miss }}, so the {{ rate }} is {{ in_data }} in the data and {{ in_population }} in the population.
    ko: '{{ hit }} 칸의 $q$는 {{ q_hit }}, {{ miss }} 칸의 $q$는 {{ q_miss }}입니다. 따라서 {{ rate }}은(는) 평가 데이터에서 {{ in_data }}, 모집단에서 {{ in_population }}입니다.'
text:
  - en: '{{ story.decision }} {{ phrases.selection }} A full audit has now revealed the population as well.'
    ko: '{{ story.decision }} {{ phrases.selection }} 이번에 전수 조사를 하여 모집단 질량도 알게 되었습니다.'
  - '{{ confusion(population, caption=phrases.population_table) }} {{ confusion(observed, caption=phrases.observed_table) }}'
parts:
  - name: q_hit
    ask:
      en: What is the inclusion probability of {{ about(hit).name }}?
      ko: '{{ about(hit).name }}의 포함 확률을 구하세요.'
    answer: observed[hit] / population[hit]
    mistakes:
      complement:
        value: (population[hit] - observed[hit]) / population[hit]
        feedback:
          en: '{{ working(wrong) }} is the share of this cell that is left out. The share that is included is {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) 이 칸에서 빠진 비율입니다. 포함된 비율은 {{ working(right) }}입니다.'
      weighted-backwards:
        value: population[hit] / observed[hit]
        when: observed[hit] > 0
        feedback:
          en: '{{ working(wrong) }} is the weight $1/q$. The probability is the observed mass over the population mass, {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) 가중치 $1/q$입니다. 포함 확률은 관측 질량을 모집단 질량으로 나눈 {{ working(right) }}입니다.'
      reversed-condition:
        value: observed[hit] / observed.total
        feedback:
          en: '{{ working(wrong) }} is the share of the data that lies in this cell. $q$ is the share of the cell that lies in the data, {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) 평가 데이터 중 이 칸이 차지하는 비율입니다. $q$는 이 칸 중 평가 데이터에 들어간 비율이므로 {{ working(right) }}입니다.'
      divided-by-total: observed[hit] / population.total
  - name: q_miss
    ask:
      en: What is the inclusion probability of {{ about(miss).name }}?
      ko: '{{ about(miss).name }}의 포함 확률을 구하세요.'
    answer: observed[miss] / population[miss]
    mistakes:
      complement:
        value: (population[miss] - observed[miss]) / population[miss]
        feedback:
          en: '{{ working(wrong) }} is the share of this cell that is left out. The share that is included is {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) 이 칸에서 빠진 비율입니다. 포함된 비율은 {{ working(right) }}입니다.'
      weighted-backwards:
        value: population[miss] / observed[miss]
        when: observed[miss] > 0
        feedback:
          en: '{{ working(wrong) }} is the weight $1/q$. The probability is the observed mass over the population mass, {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) 가중치 $1/q$입니다. 포함 확률은 관측 질량을 모집단 질량으로 나눈 {{ working(right) }}입니다.'
      reversed-condition:
        value: observed[miss] / observed.total
        feedback:
          en: '{{ working(wrong) }} is the share of the data that lies in this cell. $q$ is the share of the cell that lies in the data, {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) 평가 데이터 중 이 칸이 차지하는 비율입니다. $q$는 이 칸 중 평가 데이터에 들어간 비율이므로 {{ working(right) }}입니다.'
      divided-by-total: observed[miss] / population.total
  - ask:
      en: How does the {{ about(rate).name }} in the evaluation data compare with that in the population?
      ko: 평가 데이터의 {{ about(rate).name }}은(는) 모집단의 값과 비교해 어떤가요?
    shuffle: false
    options:
      lower:
        text: {en: It is lower., ko: 더 낮습니다.}
        right: in_data < in_population
        feedback: '{{ phrases.compared }}'
      same:
        text: {en: It is the same., ko: 같습니다.}
        right: in_data == in_population
        mistake: representative-assumed
        feedback: '{{ phrases.compared }}'
      higher:
        text: {en: It is higher., ko: 더 높습니다.}
        right: in_data > in_population
        feedback: '{{ phrases.compared }}'

solution:
  - en: An observed mass is the population mass times $q$, so $q$ is the observed mass over the population mass of the same cell.
    ko: 관측 질량은 모집단 질량에 $q$를 곱한 값이므로, $q$는 같은 칸의 관측 질량을 모집단 질량으로 나눈 값입니다.
  - |
    $$q_{{ hit }} = {{ working(q_hit) }}$$

    $$q_{{ miss }} = {{ working(q_miss) }}$$

    {{ step(in_population) }} {{ step(in_data) }}
  - en: |
      {% if q_hit == q_miss %}Both cells of the {{ rate }} shrink by the same factor, so selection leaves it as it is, whatever happens to the other two cells.
      {% else %}The {{ rate }} counts {{ hit }}, which has a {{ 'higher' if q_hit > q_miss else 'lower' }} $q$ than {{ miss }}. So the data make the {{ rate }} look {{ 'higher' if q_hit > q_miss else 'lower' }} than it is.{% endif %}
    ko: |
      {% if q_hit == q_miss %}{{ rate }}에 쓰이는 두 칸이 같은 배율로 줄어들므로, 나머지 두 칸과 상관없이 이 비율은 그대로입니다.
      {% else %}{{ rate }}의 분자인 {{ hit }} 칸의 포함 확률이 {{ miss }} 칸보다 {{ '높으므로' if q_hit > q_miss else '낮으므로' }}, 평가 데이터에서는 이 비율이 실제보다 {{ '높게' if q_hit > q_miss else '낮게' }} 보입니다.{% endif %}
