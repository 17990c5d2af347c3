id: sharp-bounds
topic: selection
level: 3
minutes: 5
title: {en: Sharp bounds on a rate, ko: 비율의 최솟값과 최댓값}

draw:
  rate: one_of(TPR, FPR, PPV, NPV, ACCURACY, SELECTION_RATE, BASE_RATE)
  total: one_of(100, 200)
  _population: table(total=total, step=10)
  _four: shuffled([1/2, 1/5, 2/5, 1/10])
  q: replace(Table(_four[0], _four[1], _four[2], _four[3]), _hidden, 0)
  observed: select(_population, q)
cases:
  unknown-q:
    title: {en: The inclusion probabilities are unknown, ko: 포함 확률을 모름}
    weight: 4
    coincide: true
    draw:
      q: none
      total: 100
      observed: table(total=one_of(50, 60, 70, 80), step=5)
    require: observed.tpr > observed.fpr
  zero-q:
    title: {en: Two cells are hidden (q = 0), ko: 두 칸이 가려짐 (q = 0)}
    weight: 4
    coincide: true
    draw:
      _hidden: sample([TP, FP, FN, TN], 2)
    require: _population.tpr > _population.fpr and 0 < high - low < 1
  # The bounds meet, because the rate needs only the sum of the hidden cells.
  one-value:
    title: {en: The bounds meet in one value, ko: 최솟값과 최댓값이 같음}
    coincide: true
    draw:
      rate: one_of(ACCURACY, SELECTION_RATE, BASE_RATE)
      _hidden: one_of(rate.hits, rate.misses)
    require: _population.tpr > _population.fpr
let:
  known: observation(observed, q, total)
  result: bounds(rate, known)
  floor: known.floor
  lowest: known.example if result.identified else result.witnesses[0]
  highest: known.example if result.identified else result.witnesses[1]
  unweighted: bounds(rate, observation(observed, replace(Table(1, 1, 1, 1), known.hidden, 0), total))
  given_seen: floor.total - replace(floor, rate.given, 0).total
  hits_high: highest.total - replace(highest, rate.hits, 0).total

phrases:
  lowest: {en: Smallest value, ko: 최솟값일 때}
  highest: {en: Largest value, ko: 최댓값일 때}
  lowest_q: {en: $q$ for the smallest value, ko: 최솟값일 때의 $q$}
  highest_q: {en: $q$ for the largest value, ko: 최댓값일 때의 $q$}
text:
  - en: >-
      {{ story.decision }} {{ phrases.selection }} An auditor knows only
      {{ 'the observed table' if q == none else 'the two tables below' }} and that the population has a
      total mass of {{ total }}.{% if q == none %} The values of $q$ are **not known**.{% endif %}
      Consider all the populations that fit this knowledge.
    ko: >-
      {{ story.decision }} {{ phrases.selection }} 관측자가 아는 것은 아래 {{ '관측 표' if q == none else '두 표' }}와
      모집단의 전체 질량이 {{ total }}(이)라는 사실뿐입니다.{% if q == none %} 포함 확률 $q$는 **모릅니다**.{% endif %}
      이 정보에 들어맞는 모든 모집단을 생각합니다.
  - '{{ confusion(observed, caption=phrases.observed_table) }} {% if q != none %}{{ confusion(q, caption=phrases.inclusion_table) }}{% endif %}'
parts:
  - name: low
    ask:
      en: What is the smallest value that the population's {{ about(rate).name }} can have?
      ko: 모집단의 {{ about(rate).name }}이(가) 가질 수 있는 최솟값을 구하세요.
    answer: result.low
    mistakes:
      hidden-as-zero:
        value: rate(floor)
        when: rate(floor) is defined
        feedback:
          en: '{{ working(wrong) }} leaves out the unseen mass of {{ known.free }}. With it, the smallest value is {{ right }}.'
          ko: '{{ working(wrong) }}은(는) 보이지 않는 질량 {{ known.free }}을(를) 빠뜨린 값입니다. 이 질량까지 넣으면 최솟값은 {{ right }}입니다.'
      zero-q-hides-all:
        value: 0
        feedback:
          en: No population that fits reaches {{ wrong }}, because the mass that is known stays in its cells. The smallest value is {{ right }}.
          ko: 이미 아는 질량은 제자리에 있어야 하므로 {{ wrong }}이(가) 되는 모집단은 없습니다. 최솟값은 {{ right }}입니다.
      observed-for-population:
        value: unweighted.low
        when: q != none
        feedback:
          en: '{{ wrong }} takes the observed masses for the cells with $q > 0$. Divide them by $q$ first, and the smallest value is {{ right }}.'
          ko: '{{ wrong }}은(는) $q > 0$인 칸에 관측 질량을 그대로 쓴 값입니다. 먼저 $q$로 나누면 최솟값은 {{ right }}입니다.'
  - name: high
    ask:
      en: What is the largest value that the population's {{ rate }} can have?
      ko: 모집단의 {{ rate }}이(가) 가질 수 있는 최댓값을 구하세요.
    answer: result.high
    mistakes:
      hidden-as-zero:
        value: rate(floor)
        when: rate(floor) is defined
        feedback:
          en: '{{ working(wrong) }} leaves out the unseen mass of {{ known.free }}. With it, the largest value is {{ right }}.'
          ko: '{{ working(wrong) }}은(는) 보이지 않는 질량 {{ known.free }}을(를) 빠뜨린 값입니다. 이 질량까지 넣으면 최댓값은 {{ right }}입니다.'
      zero-q-hides-all:
        value: 1
        feedback:
          en: No population that fits reaches {{ wrong }}, because the mass that is known stays in its cells. The largest value is {{ right }}.
          ko: 이미 아는 질량은 제자리에 있어야 하므로 {{ wrong }}이(가) 되는 모집단은 없습니다. 최댓값은 {{ right }}입니다.
      observed-for-population:
        value: unweighted.high
        when: q != none
        feedback:
          en: '{{ wrong }} takes the observed masses for the cells with $q > 0$. Divide them by $q$ first, and the largest value is {{ right }}.'
          ko: '{{ wrong }}은(는) $q > 0$인 칸에 관측 질량을 그대로 쓴 값입니다. 먼저 $q$로 나누면 최댓값은 {{ right }}입니다.'
      denominator-left-fixed:
        value: hits_high / given_seen
        when: 0 < hits_high <= given_seen
        feedback:
          en: '{{ working(wrong) }} leaves the unseen mass out of the denominator. Counting it there gives {{ right }}.'
          ko: '{{ working(wrong) }}은(는) 보이지 않는 질량을 분모에 넣지 않은 값입니다. 분모에도 넣으면 {{ right }}입니다.'

solution:
  - en: |
      {% if q == none %}No $q$ exceeds 1, so each cell holds at least its observed mass. The remaining {{ working(total - floor.total) }} may lie in any cell.
      {% else %}Dividing by $q$ fixes the cells with $q > 0$.
      {% for cell in [TP, FP, FN, TN] %}{% if q[cell] > 0 %}{{ step(population_cell(observed, q, cell)) }}{% endif %}{% endfor %}
      {% if length(known.hidden) > 0 %}The remaining {{ working(total - floor.total) }} lies in {{ known.hidden }}.{% endif %}{% endif %}
      {% if result.identified %}Wherever it is placed, the {{ rate }} comes out the same. Here is one population that fits.
      {% else %}The {{ rate }} is smallest with all of it in {% for cell in known.hidden %}{% if lowest[cell] > floor[cell] %}{{ cell }}{% endif %}{% endfor %}, and largest with all of it in {% for cell in known.hidden %}{% if highest[cell] > floor[cell] %}{{ cell }}{% endif %}{% endfor %}.{% endif %}
    ko: |
      {% if q == none %}$q$는 1을 넘을 수 없으므로 각 칸의 질량은 관측 질량 이상입니다. 남는 질량 {{ working(total - floor.total) }}은(는) 어느 칸에나 있을 수 있습니다.
      {% else %}$q > 0$인 칸은 $q$로 나누면 정해집니다.
      {% for cell in [TP, FP, FN, TN] %}{% if q[cell] > 0 %}{{ step(population_cell(observed, q, cell)) }}{% endif %}{% endfor %}
      {% if length(known.hidden) > 0 %}남는 질량 {{ working(total - floor.total) }}은(는) {{ known.hidden }} 칸에 있습니다.{% endif %}{% endif %}
      {% if result.identified %}이 질량을 어떻게 나누어도 {{ rate }}은(는) 같습니다. 들어맞는 모집단 하나로 계산해 봅니다.
      {% else %}{{ rate }}은(는) 이 질량이 모두 {% for cell in known.hidden %}{% if lowest[cell] > floor[cell] %}{{ cell }}{% endif %}{% endfor %} 칸에 있을 때 가장 작고, 모두 {% for cell in known.hidden %}{% if highest[cell] > floor[cell] %}{{ cell }}{% endif %}{% endfor %} 칸에 있을 때 가장 큽니다.{% endif %}
  - |
    {% if result.identified %}
    {{ confusion(lowest, caption=phrases.population_table) }} {{ step(rate(lowest, source='population')) }}
    {% else %}
    {{ confusion(lowest, caption=phrases.lowest) }} {{ confusion(highest, caption=phrases.highest) }}
    {{ step(rate(lowest, source='population')) }} {{ step(rate(highest, source='population')) }}
    {% if q == none %}
    {{ confusion(inclusion_in(known, lowest), caption=phrases.lowest_q) }} {{ confusion(inclusion_in(known, highest), caption=phrases.highest_q) }}
    {% endif %}
    {% endif %}
  - en: |
      {% if result.identified %}Both bounds are {{ low }}: the {{ rate }} is identified.
      {% else %}Under the {{ '' if q == none else 'given ' }}$q${{ ' above' if q == none else '' }}, both populations show exactly the observed table. So the {{ rate }} can be anything from {{ low }} to {{ high }}, and more data from the same process would not narrow that range.{% endif %}
    ko: |
      {% if result.identified %}최솟값과 최댓값이 모두 {{ low }}이므로 {{ rate }}은(는) 식별됩니다.
      {% else %}{{ '위의' if q == none else '주어진' }} $q$를 적용하면 두 모집단 모두 관측 표가 그대로 나옵니다. 따라서 {{ rate }}은(는) {{ low }} 이상 {{ high }} 이하이며, 같은 방식으로 데이터를 더 모아도 이 범위는 좁아지지 않습니다.{% endif %}
