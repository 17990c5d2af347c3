id: expected-not-sampled
topic: selection
level: 3
minutes: 5
title: {en: Expected masses and a real sample, ko: 기대 질량과 실제 표본}

draw:
  rate: one_of(TPR, FPR, PPV, NPV)
  population: table_where(rate, fraction(4, 5, 6, 8, 10), total=400, step=20)
  cell: one_of(rate.given)
  _five: shuffled([1/2, 1/4, 1/5, 2/5, 1/10])
  _q: Table(_five[0], _five[1], _five[2], _five[3])
  # The expected count that the first statement gives.
  stated: one_of(population[cell] * q[cell], population[cell] * q[cell], population[cell], population[cell] / q[cell])
  _of_rate: "['rate-exact', 'rate-mean', 'masses-raw', 'masses-weighted']"
  claims: joined(sample(['count-exact', 'count-none', 'weighted-mean', 'weighted-exact'], 2), sample(_of_rate, 2))
cases:
  both-sampled:
    title: {en: Both cells of the rate are sampled (q < 1), ko: 비율의 두 칸 모두 일부만 표집됨 (q < 1)}
    weight: 2
    draw:
      q: one_of(_q, replace(_q, rate.given, _five[4]))
      _of_rate: "['rate-exact', 'masses-raw', 'masses-weighted']"
  one-complete:
    title: {en: One cell of the rate is fully included (q = 1), ko: 비율의 한 칸이 전부 포함됨 (q = 1)}
    weight: 3
    draw:
      q: replace(_q, one_of(rate.given), 1)
  both-complete:
    title: {en: Both cells of the rate are fully included (q = 1), ko: 비율의 두 칸이 전부 포함됨 (q = 1)}
    short: true
    draw:
      q: replace(_q, rate.given, 1)
require:
  - population.tpr > population.fpr
  # With one cell complete, the weighted rate is strictly convex or concave in the other count, and
  # so is biased. With both sampled, the bias can vanish, and the claim is not offered.
  - "'rate-mean' not in claims or q[hit] == 1 or q[miss] == 1"
let:
  hit: rate.hits[0]
  miss: rate.misses[0]
  observed: select(population, q)
  expected: observed_cell(population, q, cell)
  truth: rate(population, source='population')
  certain: q[cell] == 1
  complete: q[hit] == 1 and q[miss] == 1
  # A sample that can occur: the expected counts, but for one more in a cell that is sampled.
  loose: miss if q[hit] == 1 else hit
  unlucky: replace(observed, loose, round(observed[loose]) + 1)

phrases:
  varies:
    en: With $q = {{ q[cell] }}$, the {{ cell }} count can be anything from 0 to {{ population[cell] }}. Only its average is {{ expected }}.
    ko: $q = {{ q[cell] }}$이므로 {{ cell }} 개수는 0부터 {{ population[cell] }}까지 어떤 값이든 될 수 있고, 그 평균이 {{ expected }}일 뿐입니다.
  fixed:
    en: With $q = 1$, every sample holds all {{ population[cell] }} {{ story.units }} of the {{ cell }} cell.
    ko: $q = 1$이므로 {{ cell }} 칸의 {{ population[cell] }}{{ story.counter }}은(는) 모든 표본에 빠짐없이 들어갑니다.
  astray:
    en: A sample with {{ unlucky[hit] }} in {{ hit }} and {{ unlucky[miss] }} in {{ miss }} has a weighted {{ rate }} of {{ working(rate(reweight(unlucky, q))) }}, not {{ truth }}.
    ko: '{{ hit }} 개수가 {{ unlucky[hit] }}, {{ miss }} 개수가 {{ unlucky[miss] }}인 표본에서는 역가중한 {{ rate }}이(가) {{ truth }}이(가) 아니라 {{ working(rate(reweight(unlucky, q))) }}입니다.'
  biased:
    en: The weighted {{ rate }} is a strictly {{ 'concave' if loose == hit else 'convex' }} function of the random {{ loose }} count, so its expected value is {{ 'below' if loose == hit else 'above' }} {{ truth }}.
    ko: 역가중한 {{ rate }}은(는) 확률변수인 {{ loose }} 개수의 {{ '오목' if loose == hit else '볼록' }}함수이고 일차함수는 아니므로, 그 기댓값은 {{ truth }}보다 {{ '작습니다' if loose == hit else '큽니다' }}.
text:
  - en: >-
      {{ story.decision }} The first table counts all {{ population.total }} {{ story.units }}. One sample is
      drawn: each of the {{ story.units }} enters it independently, with the probability $q$ of its cell. To weight a cell is to
      divide it by its $q$.
    ko: >-
      {{ story.decision }} 첫째 표는 {{ story.units }} {{ population.total }}{{ story.counter }} 전체를 센 것입니다. 각각을
      해당 칸의 확률 $q$에 따라 독립적으로 뽑아 표본 하나를 만듭니다. 역가중은 각 칸의 값을 그 칸의 $q$로 나누는 것입니다.
  - '{{ confusion(population, caption=phrases.population_table) }} {{ confusion(q, caption=phrases.inclusion_table) }}'
parts:
  - kind: select
    points: 2
    ask:
      en: Which statements are true?
      ko: 다음 중 옳은 것은 무엇인가요?
    options:
      count-mean:
        text:
          en: The expected value of the sample's {{ cell }} count is {{ stated }}.
          ko: 표본의 {{ cell }} 개수의 기댓값은 {{ stated }}입니다.
        when: stated != population[cell]
        right: stated == expected
        mistake: weighted-backwards
        feedback:
          en: The expected count is the population count times $q$, {{ working(expected) }}.
          ko: 개수의 기댓값은 모집단의 개수에 $q$를 곱한 {{ working(expected) }}입니다.
      count-full:
        text:
          en: The expected value of the sample's {{ cell }} count is {{ stated }}.
          ko: 표본의 {{ cell }} 개수의 기댓값은 {{ stated }}입니다.
        when: stated == population[cell]
        right: stated == expected
        mistake: observed-for-population
        feedback:
          en: The expected count is the population count times $q$, {{ working(expected) }}.
          ko: 개수의 기댓값은 모집단의 개수에 $q$를 곱한 {{ working(expected) }}입니다.
      count-exact:
        text:
          en: The sample's {{ cell }} count is certain to equal its expected value.
          ko: 표본의 {{ cell }} 개수는 반드시 그 기댓값과 같습니다.
        when: "'count-exact' in claims"
        right: certain
        mistake: expected-as-sampled
        feedback: '{{ phrases.varies }}'
      count-none:
        text:
          en: The probability that the sample holds no {{ about(cell).name }} is greater than 0.
          ko: 표본에 {{ about(cell).name }}이(가) 하나도 없을 확률은 0보다 큽니다.
        when: "'count-none' in claims"
        right: not certain
        feedback: '{{ phrases.fixed }}'
      weighted-mean:
        text:
          en: The expected value of the weighted {{ cell }} count is {{ population[cell] }}.
          ko: 역가중한 {{ cell }} 개수의 기댓값은 {{ population[cell] }}입니다.
        when: "'weighted-mean' in claims"
        right: population_cell(observed, q, cell) == population[cell]
      weighted-exact:
        text:
          en: The weighted {{ cell }} count is certain to be {{ population[cell] }}.
          ko: 역가중한 {{ cell }} 개수는 반드시 {{ population[cell] }}입니다.
        when: "'weighted-exact' in claims"
        right: certain
        mistake: expected-as-sampled
        feedback:
          en: '{{ phrases.varies }} Dividing it by $q$ does not stop it varying.'
          ko: '{{ phrases.varies }} $q$로 나누어도 표본마다 달라지기는 마찬가지입니다.'
      rate-exact:
        text:
          en: The {{ rate }} of the weighted sample is certain to equal the population's.
          ko: 역가중한 표본의 {{ rate }}은(는) 반드시 모집단의 값과 같습니다.
        when: "'rate-exact' in claims"
        right: complete
        mistake: expected-as-sampled
        feedback: '{{ phrases.astray }}'
      rate-mean:
        text:
          en: The expected value of the weighted sample's {{ rate }} is exactly the population's.
          ko: 역가중한 표본의 {{ rate }}의 기댓값은 모집단의 값과 정확히 같습니다.
        when: "'rate-mean' in claims"
        right: complete
        mistake: weighted-ratio-unbiased
        feedback: '{{ phrases.biased }}'
      masses-raw:
        text:
          en: The table of expected counts, unweighted, has the population's {{ rate }}.
          ko: 개수의 기댓값으로 만든 표는 역가중하지 않아도 {{ rate }}이(가) 모집단과 같습니다.
        when: "'masses-raw' in claims"
        right: rate(observed) == truth
        mistake: observed-for-population
        feedback:
          en: The expected counts give {{ working(rate(observed)) }}, but the population has {{ truth }}.
          ko: 개수의 기댓값으로 구하면 {{ working(rate(observed)) }}이지만 모집단에서는 {{ truth }}입니다.
      masses-weighted:
        text:
          en: The table of expected counts, once weighted, has the population's {{ rate }}.
          ko: 개수의 기댓값으로 만든 표를 역가중하면 {{ rate }}이(가) 모집단과 같습니다.
        when: "'masses-weighted' in claims"
        right: rate(reweight(observed, q)) == truth

solution:
  en: |
    **The count.** The expected {{ cell }} count is {{ working(expected) }}, and weighted it is {{ working(population_cell(observed, q, cell)) }}.
    {% if certain %}{{ phrases.fixed }} So this count does not vary.{% else %}{{ phrases.varies }} The weighted count varies with it, and is right only on average.{% endif %}

    **The rate.** In the population the {{ rate }} is {{ working(truth) }}. Weighting the expected counts restores the population, and with it this value.
    {% if 'masses-raw' in claims %}Unweighted, they give {{ working(rate(observed)) }}, because {{ rate.given }} have {{ 'the same' if q[hit] == q[miss] else 'different' }} $q$.{% endif %}
    {% if complete %}Both {{ rate.given }} have $q = 1$, so every sample gives exactly {{ truth }} too.
    {% else %}A real sample, even when weighted, need not give {{ truth }}. {{ phrases.astray }}{% if 'rate-mean' in claims %} {{ phrases.biased }}{% endif %}{% endif %}

    Weighting is exact for expected masses. In a real sample, each cell with $q < 1$ brings sampling error.
  ko: |
    **개수.** {{ cell }} 개수의 기댓값은 {{ working(expected) }}이고, 이를 역가중하면 {{ working(population_cell(observed, q, cell)) }}입니다.
    {% if certain %}{{ phrases.fixed }} 따라서 이 개수는 변하지 않습니다.{% else %}{{ phrases.varies }} 역가중한 개수도 표본마다 달라지며, 평균적으로만 맞습니다.{% endif %}

    **비율.** 모집단의 {{ rate }}은(는) {{ working(truth) }}입니다. 개수의 기댓값을 역가중하면 모집단이 복원되므로 이 값이 그대로 나옵니다.
    {% if 'masses-raw' in claims %}역가중하지 않으면 {{ rate.given }} 칸의 $q$가 {{ '같으므로' if q[hit] == q[miss] else '다르므로' }} {{ working(rate(observed)) }}입니다.{% endif %}
    {% if complete %}{{ rate.given }} 칸 모두 $q = 1$이므로 어떤 표본에서도 정확히 {{ truth }}입니다.
    {% else %}실제 표본은 역가중을 해도 {{ truth }}이(가) 나오지 않을 수 있습니다. {{ phrases.astray }}{% if 'rate-mean' in claims %} {{ phrases.biased }}{% endif %}{% endif %}

    역가중은 기대 질량에 대해서는 정확합니다. 그러나 실제 표본에서는 $q < 1$인 칸마다 표집 오차가 생깁니다.
