id: build-a-world
topic: selection
level: 2
minutes: 5
title: {en: Build a population that fits, ko: 관측에 들어맞는 모집단 만들기}

draw:
  rate: one_of(TPR, FPR, PPV, NPV)
  total: 200
  _world: table(total=200, step=10)
  _four: shuffled([1/2, 1/5, 2/5, 1/10])
  q: replace(Table(_four[0], _four[1], _four[2], _four[3]), _hidden, 0)
  observed: select(_world, q)
  target: rate(_world)
cases:
  unknown-q:
    title: {en: The inclusion probabilities are unknown, ko: 포함 확률을 모름}
    weight: 3
    draw:
      q: none
      total: 100
      observed: table(total=one_of(40, 50), step=5)
      target: fraction(3, 4, 5, 10)
    require: observed.tpr > observed.fpr and abs(target - rate(observed)) >= 0.15
  # A cell that the rate counts and one that it does not share the unseen mass.
  shared:
    title: {en: Two hidden cells both affect the rate, ko: 가려진 두 칸이 모두 비율에 영향을 줌}
    draw:
      rate: one_of(ACCURACY, SELECTION_RATE, BASE_RATE)
      _hidden: '[one_of(rate.hits), one_of(rate.misses)]'
    require: _world.tpr > _world.fpr
  # One hidden cell sets the rate, and the other takes what is left.
  spare-cell:
    title: {en: 'One hidden cell sets the rate, and the other takes the rest', ko: 가려진 한 칸이 비율을 정하고 다른 칸이 나머지를 채움}
    draw:
      _hidden: '[one_of(rate.given), one_of(rate.outside)]'
    require: _world.tpr > _world.fpr
require:
  - denominator(target) <= 10 and target != 1/2 and reach.low < target < reach.high
  - whole(world)
let:
  known: observation(observed, q, total)
  reach: bounds(rate, known)
  floor: known.floor
  # The cells that can take more mass, where there are any: counted, not counted, and outside.
  hit: rate.hits[0] if rate.hits[0] in known.hidden else rate.hits[-1]
  miss: rate.misses[0] if rate.misses[0] in known.hidden else rate.misses[-1]
  spare: known.hidden[0] if known.hidden[0] in rate.outside else known.hidden[-1]
  both: hit in known.hidden and miss in known.hidden
  hits_seen: floor.total - replace(floor, rate.hits, 0).total
  misses_seen: floor.total - replace(floor, rate.misses, 0).total
  outside_seen: replace(floor, rate.given, 0).total
  size: >-
    total - outside_seen if both else misses_seen / (1 - target) if hit in known.hidden else hits_seen / target
  hits: target * size
  misses: size - hits
  filled: replace(replace(floor, hit, floor[hit] + hits - hits_seen), miss, floor[miss] + misses - misses_seen)
  world: replace(filled, spare, filled[spare] + total - filled.total)
  lopsided: replace(replace(Table(0, 0, 0, 0), hit, target * total), miss, (1 - target) * total)

text:
  - en: >-
      {{ story.decision }} {{ phrases.selection }} An auditor knows only
      {{ 'the observed table' if q == none else 'the two tables below' }} and that the population has a
      total mass of {{ total }}.{% if q == none %} The values of $q$ are **not known**.{% endif %}
    ko: >-
      {{ story.decision }} {{ phrases.selection }} 관측자가 아는 것은 아래 {{ '관측 표' if q == none else '두 표' }}와
      모집단의 전체 질량이 {{ total }}(이)라는 사실뿐입니다.{% if q == none %} 포함 확률 $q$는 **모릅니다**.{% endif %}
  - '{{ confusion(observed, caption=phrases.observed_table) }} {% if q != none %}{{ confusion(q, caption=phrases.inclusion_table) }}{% endif %}'
parts:
  - kind: construct
    points: 2
    ask:
      en: Give a population table that fits all that the auditor knows, and whose {{ about(rate).name }} is exactly {{ target }}.
      ko: 관측자가 아는 사실에 모두 들어맞으면서 {{ about(rate).name }}이(가) 정확히 {{ target }}인 모집단 표를 하나 만드세요.
    conditions:
      - response.total == total
      - select(response, inclusion_in(known, response)) == observed
      - rate(response) == target
    example: world
    mistakes:
      observed-for-population:
        value: rescale(observed, total)
        when: whole(rescale(observed, total))
        feedback:
          en: Scaling up the observed table gives every cell the same $q$. Its {{ rate }} stays {{ rate(observed) }}.
          ko: 관측 표를 그대로 확대하면 모든 칸의 $q$가 같다고 보는 셈입니다. 이때 {{ rate }}은(는) 여전히 {{ rate(observed) }}입니다.
      hidden-as-zero:
        value: floor
        feedback:
          en: This table leaves out the unseen mass of {{ known.free }}, so its total is {{ floor.total }} and not {{ total }}.
          ko: 보이지 않는 질량 {{ known.free }}을(를) 빠뜨려, 전체 질량이 {{ total }}이(가) 아니라 {{ floor.total }}입니다.
      complement:
        value: replace(replace(world, hit, world[hit] + misses - hits), miss, world[miss] + hits - misses)
        when: world[hit] + misses >= hits and world[miss] + hits >= misses
        feedback:
          en: In this table the {{ rate }} is {{ 1 - target }}, which is one minus the value asked for.
          ko: 이 표의 {{ rate }}은(는) {{ target }}이(가) 아니라, 1에서 그 값을 뺀 {{ 1 - target }}입니다.
      world-need-not-fit:
        - value: lopsided
          when: whole(lopsided)
          feedback:
            en: The total and the {{ rate }} are right, but two cells are empty. This population could not show the observed table.
            ko: 전체 질량과 {{ rate }}은(는) 맞지만 두 칸이 비어 있어, 이 모집단에서는 주어진 관측 표가 나올 수 없습니다.
        - replace(replace(lopsided, hit, lopsided[miss]), miss, lopsided[hit])

solution:
  - en: |
      {% if q == none %}No $q$ exceeds 1, so each cell holds at least its observed mass. The remaining {{ working(total - floor.total) }} may go anywhere.
      {% else %}Dividing by $q$ fixes the cells with $q > 0$.
      {% for cell in [TP, FP, FN, TN] %}{% if q[cell] > 0 %}{{ step(population_cell(observed, q, cell)) }}{% endif %}{% endfor %}
      The remaining {{ working(total - floor.total) }} lies in {{ known.hidden }}.{% endif %}

      {% if not both %}The {{ rate }} must be {{ target }}, and {{ miss if hit in known.hidden else hit }} is fixed. So {{ rate.given }} together hold {{ working(size) }}, of which {{ hit }} has {{ hits }} and {{ miss }} has {{ misses }}. What is left goes to {{ spare }}, which the {{ rate }} does not use.
      {% elif length(rate.outside) > 0 %}One way is to put it all in {{ rate.given }}, which then hold {{ working(size) }}. Of this, {{ hit }} needs {{ working(hits) }}, and {{ miss }} gets the other {{ misses }}.
      {% else %}The cells {{ rate.hits }} must add up to {{ working(hits) }}. So {{ hit }} gets {{ world[hit] }}, and {{ miss }} gets {{ world[miss] }}.{% endif %}
    ko: |
      {% if q == none %}$q$는 1을 넘을 수 없으므로 각 칸의 질량은 관측 질량 이상입니다. 남는 질량 {{ working(total - floor.total) }}은(는) 어느 칸에 넣어도 됩니다.
      {% else %}$q > 0$인 칸은 $q$로 나누면 정해집니다.
      {% for cell in [TP, FP, FN, TN] %}{% if q[cell] > 0 %}{{ step(population_cell(observed, q, cell)) }}{% endif %}{% endfor %}
      남는 질량 {{ working(total - floor.total) }}은(는) {{ known.hidden }} 칸에 들어갑니다.{% endif %}

      {% if not both %}{{ miss if hit in known.hidden else hit }} 칸이 정해져 있으므로, {{ rate }}이(가) {{ target }}이려면 {{ rate.given }} 칸의 합이 {{ working(size) }}이어야 합니다. 즉 {{ hit }} 칸은 {{ hits }}, {{ miss }} 칸은 {{ misses }}입니다. 나머지는 {{ rate }}에 쓰이지 않는 {{ spare }} 칸에 넣습니다.
      {% elif length(rate.outside) > 0 %}예를 들어 모두 {{ rate.given }} 칸에 넣으면 두 칸의 합은 {{ working(size) }}입니다. 이 가운데 {{ working(hits) }}을(를) {{ hit }} 칸에, 나머지 {{ misses }}을(를) {{ miss }} 칸에 둡니다.
      {% else %}{{ rate.hits }} 칸의 합이 {{ working(hits) }}이어야 하므로, {{ hit }} 칸은 {{ world[hit] }}, {{ miss }} 칸은 {{ world[miss] }}입니다.{% endif %}
  - |
    {{ confusion(world, caption=phrases.population_table) }} {{ confusion(inclusion_in(known, world), caption=phrases.inclusion_table) }}
    {{ step(rate(world, source='population')) }}
  - en: >-
      Under this $q$ the population shows exactly the observed table.{% if q == none %} Other tables are right too.{% endif %}
      Any {{ rate }} from {{ reach.low }} to {{ reach.high }} can be reached in this way, so what the auditor knows does not identify it.
    ko: >-
      이 모집단에 위의 $q$를 적용하면 주어진 관측 표가 그대로 나옵니다.{% if q == none %} 조건을 만족하는 다른 표도 정답입니다.{% endif %}
      같은 방법으로 {{ reach.low }}부터 {{ reach.high }}까지 어떤 값이든 만들 수 있으므로, {{ rate }}은(는) 식별되지 않습니다.
