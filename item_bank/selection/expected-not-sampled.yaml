id: expected-not-sampled
topic: selection
level: 3
minutes: 7
title: {en: Expected masses and a real sample, ko: 기대 질량과 실제 표본}

draw:
  rate: one_of(TPR, FPR, PPV, NPV)
  _good: one_of(3/5, 2/3, 3/4, 4/5, 5/6, 5/8, 7/8, 7/10, 9/10)
  population: table_where(rate, 1 - _good if rate == FPR else _good, total=400, step=20)
  cell: one_of(rate.given)
  _five: shuffled([1/2, 1/4, 1/5, 2/5, 1/10])
  _q: Table(_five[0], _five[1], _five[2], _five[3])
  # The expected value that the first statement gives.
  stated: population[cell] * one_of(1, _q[cell] if certain else q[cell])
  claims: "[one_of('count-mean', 'weighted-mean'), one_of('count-exact', 'count-none', 'weighted-exact')]"
cases:
  both-sampled:
    title: {en: Both cells of the rate are sampled (q < 1), ko: 비율의 두 셀 모두 일부만 표집됨 (q < 1)}
    weight: 2
    draw: {q: 'one_of(_q, replace(_q, rate.given, _five[4]))'}
  one-complete:
    title: {en: One cell of the rate is fully included (q = 1), ko: 비율의 한 셀이 전부 포함됨 (q = 1)}
    weight: 3
    draw: {q: 'replace(_q, one_of(rate.given), 1)'}
  both-complete:
    title: {en: Both cells of the rate are fully included (q = 1), ko: 비율의 두 셀이 전부 포함됨 (q = 1)}
    short: true
    draw: {q: 'replace(_q, rate.given, 1)', cell: one_of(rate.outside)}
let:
  hit: rate.hits[0]
  miss: rate.misses[0]
  observed: select(population, q)
  expected: observed_cell(population, q, cell)
  certain: q[cell] == 1
  complete: q[hit] == 1 and q[miss] == 1
  # A sample that can occur: the expected counts, but for one more in a cell that is sampled.
  loose: miss if q[hit] == 1 else hit
  unlucky: replace(observed, loose, round(observed[loose]) + 1)
facts: {base_rate: population.base_rate}

phrases:
  population: {en: Population counts, ko: 모집단의 개수}
  spread:
    en: With $q = {{ q[cell] }}$, the count {{ 'is always' if certain else 'can be anything from 0 to' }} {{ population[cell] }}.
    ko: $q = {{ q[cell] }}$이므로 개수는 {{ '언제나' if certain else '0부터' }} {{ population[cell] }}{{ '입니다' if certain else '까지 어떤 값이든 될 수 있습니다' }}.
text:
  - en: >-
      {{ story.decision }} One sample is drawn from the {{ population.total }} {{ story.units }} below. Each enters it independently,
      with the probability $q$ of its cell. A cell's **weighted count** is its count in the sample divided by its $q$.
    ko: >-
      {{ story.decision }} 아래의 {{ story.units }} {{ population.total }}{{ story.counter }}에서 표본 하나를 뽑습니다.
      각 사례는 자기 셀의 확률 $q$로 서로 독립적으로 뽑힙니다. **역가중한 개수**는 표본에서 센 개수를 그 셀의 $q$로 나눈 값입니다.
  - '{{ confusion(population, caption=phrases.population) }} {{ confusion(q, caption=phrases.inclusion_table) }}'
parts:
  - kind: select
    points: 2
    ask: {en: 'Which statements are true?', ko: 다음 중 옳은 것은 무엇인가요?}
    options:
      count-mean:
        text: {en: 'The sample''s {{ cell }} count has expected value {{ stated }}.', ko: '표본의 {{ cell }} 개수는 기댓값이 {{ stated }}입니다.'}
        when: "'weighted-mean' not in claims"
        right: stated == expected
        mistake: observed-for-population
        reason: {en: 'Its expected value is {{ working(expected) }}.', ko: '기댓값은 {{ working(expected) }}입니다.'}
      weighted-mean:
        text: {en: 'The weighted {{ cell }} count has expected value {{ stated }}.', ko: '역가중한 {{ cell }} 개수는 기댓값이 {{ stated }}입니다.'}
        when: "'weighted-mean' in claims"
        right: stated == population[cell]
        mistake: observed-for-population
        reason:
          en: On average, weighting restores the population's {{ population[cell] }}.
          ko: 역가중하면 평균적으로 모집단의 개수 {{ population[cell] }}이(가) 복원됩니다.
      count-exact:
        text: {en: 'The sample''s {{ cell }} count is certain to equal its expected value.', ko: '표본의 {{ cell }} 개수는 반드시 그 기댓값과 같습니다.'}
        when: "'count-exact' in claims"
        right: certain
        mistake: expected-as-sampled
        reason: '{{ phrases.spread }}'
      count-none:
        text: {en: 'It is possible that the sample holds no {{ about(cell).name }}.', ko: '표본에 {{ about(cell).name }}이(가) 하나도 없을 수 있습니다.'}
        when: "'count-none' in claims"
        right: not certain
        reason: '{{ phrases.spread }}'
      weighted-exact:
        text: {en: 'The weighted {{ cell }} count is certain to equal the population''s.', ko: '역가중한 {{ cell }} 개수는 반드시 모집단의 개수와 같습니다.'}
        when: "'weighted-exact' in claims"
        right: certain
        mistake: expected-as-sampled
        reason: '{{ phrases.spread }}'
      rate-exact:
        text:
          en: The {{ about(rate).name }} of the weighted counts is certain to equal the population's.
          ko: 역가중한 개수로 구한 {{ about(rate).name }}은(는) 반드시 모집단의 값과 같습니다.
        right: complete
        mistake: expected-as-sampled
        reason:
          en: >-
            {% if complete %}Every sample holds all of {{ rate.given }}.{% else %}A sample with {{ unlucky[hit] }} in {{ hit }} and
            {{ unlucky[miss] }} in {{ miss }} gives {{ working(rate(reweight(unlucky, q))) }}, not {{ rate(population) }}.{% endif %}
          ko: >-
            {% if complete %}{{ rate.given }} 셀은 모든 표본에 전부 들어갑니다.{% else %}{{ hit }} 개수가 {{ unlucky[hit] }}, {{ miss }} 개수가
            {{ unlucky[miss] }}인 표본에서는 {{ rate(population) }}이(가) 아니라 {{ working(rate(reweight(unlucky, q))) }}입니다.{% endif %}
      masses-raw:
        text:
          en: The table of expected sample counts, unweighted, has the population's {{ rate }}.
          ko: 표본 개수의 기댓값으로 만든 표는 역가중하지 않아도 {{ rate }}이(가) 모집단과 같습니다.
        right: rate(observed) == rate(population)
        mistake: representative-assumed
        reason: {en: 'It has {{ working(rate(observed)) }}.', ko: '이 표에서는 {{ working(rate(observed)) }}입니다.'}

solution:
  - "{{ step(rate(population, source='population')) }}"
  - en: Weighting is exact for expected counts. In a real sample, each cell with $q < 1$ brings sampling error, which weighting does not remove.
    ko: 역가중은 기댓값에 대해서는 정확합니다. 실제 표본에서는 $q < 1$인 셀마다 표집 오차가 생기며, 이는 역가중해도 사라지지 않습니다.
