id: build-a-world
topic: selection
level: 2
minutes: 7
title: {en: Build a population that fits, ko: 관측에 들어맞는 모집단 만들기}

draw:
  rate: one_of(TPR, FPR, PPV, NPV)
  total: 200
  _rest: Table(between(30, 80, 10), between(10, 40, 10), between(10, 30, 10), 0)
  _world: replace(_rest, TN, 200 - _rest.total)
  _four: shuffled([1/2, 1/5, 2/5, 1/10])
  _hidden: one_of([FN, TN], [FN, TN], [TP, FP], [TP, FN], [TP, TN])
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
      observed: Table(between(10, 20, 5), one_of(5, 10), one_of(5, 10), between(15, 25, 5))
      _good: one_of(3/5, 2/3, 7/10, 3/4, 4/5, 9/10)
      target: 1 - _good if rate == FPR else _good
    require: abs(target - rate(observed)) >= 0.1
  shared:
    title: {en: Two hidden cells both affect the rate, ko: 가려진 두 셀이 모두 비율에 영향을 줌}
    draw: {rate: 'one_of(ACCURACY, SELECTION_RATE, BASE_RATE)'}
  spare-cell:
    title: {en: 'One hidden cell sets the rate, and the other takes the rest', ko: 가려진 한 셀이 비율을 정하고 다른 셀이 나머지를 채움}
    require: not both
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
  size: >-
    total if rate.outside == [] else total - replace(floor, rate.given, 0).total if both
    else misses_seen / (1 - target) if hit in known.hidden else hits_seen / target
  hits: target * size
  misses: size - hits
  filled: replace(replace(floor, hit, floor[hit] + hits - hits_seen), miss, floor[miss] + misses - misses_seen)
  world: replace(filled, spare, filled[spare] + total - filled.total)
  lopsided: replace(replace(Table(0, 0, 0, 0), hit, target * total), miss, (1 - target) * total)
facts: {base_rate: world.base_rate, hidden: '[] if q == none else known.hidden'}

terms: [mass]
text:
  - '{{ story.decision }} {{ phrases.selection }} {% if q != none %}{{ why_unseen(known.hidden) }}{% endif %}'
  - en: An auditor knows only what is below, and that the population has a total mass of {{ total }}.{% if q == none %} No $q$ is known.{% endif %}
    ko: 관찰자는 아래 표와 모집단의 전체 질량이 {{ total }}(이)라는 사실만 압니다.{% if q == none %} $q$는 모릅니다.{% endif %}
  - '{{ confusion(observed, caption=phrases.observed_table) }} {% if q != none %}{{ confusion(q, caption=phrases.inclusion_table) }}{% endif %}'
parts:
  - kind: construct
    points: 2
    ask:
      en: Show that the auditor cannot rule out a population whose {{ about(rate).name }} is exactly {{ target }}, by giving its table.
      ko: 관찰자는 {{ about(rate).name }}이(가) 정확히 {{ target }}인 모집단을 배제할 수 없습니다. 그런 모집단의 표를 만드세요.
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
          en: Scaling up the observed table leaves its {{ rate }} at {{ rate(observed) }}.
          ko: 선택 표를 그대로 확대하면 {{ rate }}은(는) 여전히 {{ rate(observed) }}입니다.
      hidden-as-zero:
        value: floor
        feedback: {en: 'This leaves out the unseen mass of {{ known.free }}.', ko: '보이지 않는 질량 {{ known.free }}을(를) 빠뜨렸습니다.'}
      complement:
        value: replace(replace(world, hit, world[hit] + misses - hits), miss, world[miss] + hits - misses)
        when: world[hit] + misses >= hits and world[miss] + hits >= misses
        feedback: {en: 'Here the {{ rate }} is {{ 1 - target }}.', ko: '이 표의 {{ rate }}은(는) {{ 1 - target }}입니다.'}
      world-need-not-fit:
        - {value: lopsided, when: whole(lopsided)}
        - replace(replace(lopsided, hit, lopsided[miss]), miss, lopsided[hit])

solution:
  - '{% for cell in [TP, FP, FN, TN] %}{% if cell not in known.hidden %}{{ step(population_cell(observed, q, cell)) }}{% endif %}{% endfor %}'
  - en: >-
      {% if q == none %}Each cell holds at least its observed mass, and the other {{ working(total - floor.total) }} may go anywhere.
      One way is to put it all in {{ rate.given }}.{% else %}The other {{ working(total - floor.total) }} lies in {{ known.hidden }}.{% endif %}
      {% if both %}The{% else %}As {{ miss if hit in known.hidden else hit }} is fixed, the{% endif %} denominator of the {{ rate }} is
      {{ working(size) }}, and its numerator must be {{ working(hits) }}.{% if not both %} The rest goes to {{ spare }}.{% endif %}
    ko: >-
      {% if q == none %}각 셀의 질량은 관측 질량 이상이고, 남는 {{ working(total - floor.total) }}은(는) 어디에 넣어도 됩니다.
      예를 들어 모두 {{ rate.given }} 셀에 넣습니다.{% else %}남는 {{ working(total - floor.total) }}은(는) {{ known.hidden }} 셀에 있습니다.{% endif %}
      {% if not both %}{{ miss if hit in known.hidden else hit }} 셀이 정해져 있으므로{% endif %} {{ rate }}의 분모는 {{ working(size) }},
      분자는 {{ working(hits) }}입니다.{% if not both %} 나머지는 {{ spare }} 셀에 넣습니다.{% endif %}
  - >-
    {{ confusion(world, caption=phrases.population_table) }}
    {% if q == none %}{{ confusion(inclusion_in(known, world), caption=phrases.inclusion_table) }}{% endif %}
  - en: >-
      {{ 'Any table that meets the conditions is right.' if q == none else 'No other table is right.' }}
      Any {{ rate }} from {{ reach.low }} to {{ reach.high }} fits what the auditor knows, so it is not identifiable.
    ko: >-
      {{ '조건에 맞는 표는 모두 정답입니다.' if q == none else '정답은 이 표뿐입니다.' }}
      {{ reach.low }}부터 {{ reach.high }}까지 어떤 값도 관측에 들어맞으므로 {{ rate }}은(는) 미식별입니다.
