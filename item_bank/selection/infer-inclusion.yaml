id: infer-inclusion
topic: selection
level: 1
minutes: 4
title: {en: Inclusion probabilities from both tables, ko: 두 표에서 포함 확률 구하기}

each: {i: [0, 1]}
draw:
  rate: one_of(TPR, FPR, PPV, NPV)
  _good: one_of(3/5, 2/3, 3/4, 4/5, 5/6, 5/8, 7/8, 7/10, 9/10)
  population: table_where(rate, 1 - _good if rate == FPR else _good, total=400, step=20)
  _seven: shuffled([1/4, 3/4, 1/5, 2/5, 3/5, 4/5, 1/10])
  _free: Table(_seven[0], _seven[1], _seven[2], _seven[3])
  observed: select(population, _q)
cases:
  distorted:
    title: {en: Selection distorts the rate, ko: 선택이 비율을 왜곡함}
    weight: 4
    draw: {_q: _free}
  kept:
    title: {en: Selection keeps the rate, ko: 선택이 비율을 보존함}
    weight: 2
    draw: {_q: 'replace(_free, rate.given, _seven[4])'}
  never-seen:
    title: {en: One cell is never observed (q = 0), ko: 한 셀이 전혀 관측되지 않음 (q = 0)}
    coincide: true
    draw: {_q: 'replace(_free, one_of(FN, TN), 0)'}
let:
  # Only one of these is a cell of the rate, so their q do not answer the last part.
  cells: '[rate.hits[0], rate.outside[0]]'
  q: Table(observed.tp / population.tp, observed.fp / population.fp, observed.fn / population.fn, observed.tn / population.tn)
  hidden: observation(observed, q).hidden
  in_data: rate(observed, source='observed')
  truth: rate(population, source='population')
facts: {base_rate: population.base_rate, hidden: hidden}

terms: [mass]
text:
  - en: '{{ story.decision }} {{ phrases.selection }} {% if 0 in q %}{{ why_unseen(hidden) }}{% endif %} A full audit later reveals the population.'
    ko: '{{ story.decision }} {{ phrases.selection }} {% if 0 in q %}{{ why_unseen(hidden) }}{% endif %} 나중에 전수 조사로 모집단이 밝혀졌습니다.'
  - '{{ confusion(population, caption=phrases.population_table) }} {{ confusion(observed, caption=phrases.observed_table) }}'
parts:
  - name: q<i>
    ask: {en: 'What is the inclusion probability of {{ about(cells[<i>]).name }}?', ko: '{{ about(cells[<i>]).name }}의 포함 확률을 구하세요.'}
    answer: observed[cells[<i>]] / population[cells[<i>]]
    mistakes:
      complement: 1 - q<i>
      weighted-backwards:
        value: population[cells[<i>]] / observed[cells[<i>]]
        when: q<i> > 0
        feedback: {en: 'That is the weight $1/q$, and $q = {{ working(right) }}$.', ko: '이는 가중치 $1/q$이고, $q = {{ working(right) }}$입니다.'}
      reversed-condition:
        value: observed[cells[<i>]] / observed.total
        feedback:
          en: That is this cell's share of the data. The share of the cell that enters the data is {{ working(right) }}.
          ko: 이는 자료 중 이 셀의 비율입니다. 이 셀 중 자료에 들어간 비율은 {{ working(right) }}입니다.
      divided-by-total: observed[cells[<i>]] / population.total
  - ask:
      en: How does the {{ about(rate).name }} in the evaluation data compare with that in the population?
      ko: 평가 자료의 {{ about(rate).name }}은(는) 모집단의 값과 비교해 어떤가요?
    shuffle: false
    options:
      lower: {text: {en: It is lower., ko: 더 낮습니다.}, right: in_data < truth}
      same: {text: {en: It is the same., ko: 같습니다.}, right: in_data == truth, mistake: representative-assumed}
      higher: {text: {en: It is higher., ko: 더 높습니다.}, right: in_data > truth}

solution:
  - {en: A cell's $q$ is its observed mass over its population mass., ko: 각 셀의 $q$는 관측 질량을 모집단 질량으로 나눈 값입니다.}
  - $$q_{{ cells[<i>] }} = {{ working(q<i>) }}$$
  - '{{ step(in_data) }} {{ step(truth) }}'
  - en: >-
      The {{ rate }} counts {{ rate.hits }} ($q = {{ q0 }}$) against {{ rate.misses }} ($q = {{ q[rate.misses[0]] }}$), so selection
      {{ 'keeps' if in_data == truth else 'raises' if in_data > truth else 'lowers' }} it. The other two cells play no part.
    ko: >-
      {{ rate }}은(는) {{ rate.hits }} 셀($q = {{ q0 }}$)과 {{ rate.misses }} 셀($q = {{ q[rate.misses[0]] }}$)로만 정해지므로, 자료에서는
      {{ '그대로' if in_data == truth else '더 높게' if in_data > truth else '더 낮게' }} 나타납니다.
