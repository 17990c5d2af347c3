id: sharp-bounds
topic: selection
level: 3
minutes: 8
title: {en: Sharp bounds on a rate, ko: 비율의 최솟값과 최댓값}

draw:
  rate: one_of(TPR, FPR, PPV, NPV, ACCURACY, SELECTION_RATE, BASE_RATE)
  total: 200
  _rest: Table(between(30, 80, 10), between(10, 40, 10), between(10, 30, 10), 0)
  _four: shuffled([1/2, 1/5, 2/5, 1/10])
  # With FP hidden only beside TP, loans and hiring hide none but the rejected.
  _hidden: one_of([FN, TN], [FN, TN], [TP, FP], [TP, FN], [TP, TN])
  q: replace(Table(_four[0], _four[1], _four[2], _four[3]), _hidden, 0)
  observed: select(replace(_rest, TN, 200 - _rest.total), q)
cases:
  unknown-q:
    title: {en: The inclusion probabilities are unknown, ko: 포함 확률을 모름}
    weight: 4
    coincide: true
    draw:
      q: none
      total: 100
      observed: Table(between(25, 35, 5), between(5, 15, 5), one_of(5, 10), one_of(30, 35))
  zero-q:
    title: {en: Two cells are hidden (q = 0), ko: 두 셀이 가려짐 (q = 0)}
    weight: 4
    coincide: true
    require: 0 < low < high
  one-value:
    title: {en: The bounds meet in one value, ko: 최솟값과 최댓값이 같음}
    coincide: true
    draw: {rate: 'ACCURACY if _hidden == [TP, TN] else BASE_RATE if _hidden == [TP, FN] else SELECTION_RATE'}
let:
  known: observation(observed, q, total)
  result: bounds(rate, known)
  pi: bounds(BASE_RATE, known)
  floor: known.floor
  lowest: known.example if result.identified else result.witnesses[0]
  highest: known.example if result.identified else result.witnesses[1]
  unweighted: bounds(rate, observation(observed, replace(Table(1, 1, 1, 1), known.hidden, 0), total))
  given_seen: floor.total - replace(floor, rate.given, 0).total
  hits_high: highest.total - replace(highest, rate.hits, 0).total
facts: {base_rate: (pi.low + pi.high) / 2, hidden: '[] if q == none else known.hidden'}

terms: [mass]
phrases:
  lowest: {en: Smallest value, ko: 최솟값일 때}
  highest: {en: Largest value, ko: 최댓값일 때}
  unseen_mass: {en: 'That leaves out the unseen mass of {{ known.free }}.', ko: '보이지 않는 질량 {{ known.free }}을(를) 빠뜨린 값입니다.'}
  known_mass: {en: No population that fits goes that far., ko: 관측에 들어맞는 모집단에서는 나올 수 없는 값입니다.}
  undivided: {en: Divide the observed masses by $q$ first., ko: 먼저 관측 질량을 $q$로 나누어야 합니다.}
text:
  - '{{ story.decision }} {{ phrases.selection }} {% if q != none %}{{ why_unseen(known.hidden) }}{% endif %}'
  - en: An auditor knows only what is below, and that the population has a total mass of {{ total }}.{% if q == none %} No $q$ is known.{% endif %}
    ko: 관찰자는 아래 표와 모집단의 전체 질량이 {{ total }}(이)라는 사실만 압니다.{% if q == none %} $q$는 모릅니다.{% endif %}
  - '{{ confusion(observed, caption=phrases.observed_table) }} {% if q != none %}{{ confusion(q, caption=phrases.inclusion_table) }}{% endif %}'
parts:
  - name: low
    ask:
      en: What is the smallest {{ about(rate).name }} of any population that fits this knowledge?
      ko: 이 정보에 들어맞는 모집단에서 {{ about(rate).name }}의 최솟값을 구하세요.
    answer: result.low
    mistakes:
      hidden-as-zero: {value: rate(floor), when: rate(floor) is defined, feedback: '{{ phrases.unseen_mass }}'}
      zero-q-hides-all: {value: 0, feedback: '{{ phrases.known_mass }}'}
      observed-for-population: {value: unweighted.low, when: q != none, feedback: '{{ phrases.undivided }}'}
  - name: high
    ask: {en: 'What is the largest {{ rate }} of any population that fits it?', ko: '이 정보에 들어맞는 모집단에서 {{ rate }}의 최댓값을 구하세요.'}
    answer: result.high
    mistakes:
      hidden-as-zero: {value: rate(floor), when: rate(floor) is defined, feedback: '{{ phrases.unseen_mass }}'}
      zero-q-hides-all: {value: 1, feedback: '{{ phrases.known_mass }}'}
      observed-for-population: {value: unweighted.high, when: q != none, feedback: '{{ phrases.undivided }}'}
      denominator-left-fixed: {value: hits_high / given_seen, when: 0 < hits_high <= given_seen}
  - ask:
      en: A report claims that the population's {{ rate }} is above $1/2$. What can the auditor say?
      ko: 모집단의 {{ rate }}이(가) $1/2$보다 크다는 주장에 대해 관찰자는 무엇을 말할 수 있나요?
    shuffle: false
    options:
      proved: {text: {en: It must be true., ko: 반드시 참입니다.}, right: low > 1/2}
      refuted: {text: {en: It must be false., ko: 반드시 거짓입니다.}, right: low <= 1/2 and high <= 1/2}
      open: {text: {en: It could be either., ko: 어느 쪽인지 알 수 없습니다.}, right: low <= 1/2 < high}

solution:
  - '{% for cell in [TP, FP, FN, TN] %}{% if cell not in known.hidden %}{{ step(population_cell(observed, q, cell)) }}{% endif %}{% endfor %}'
  - en: >-
      {% if q == none %}No $q$ exceeds 1, so each cell holds at least its observed mass. {% endif %}The other {{ working(total - floor.total) }}
      lies in {{ 'any of the cells' if q == none else known.hidden }}.
      {{ 'Every split gives the same value.' if result.identified else 'The rate is extreme when all of it is in one cell.' }}
    ko: >-
      {% if q == none %}$q$는 1 이하이므로 각 셀의 질량은 관측 질량 이상입니다. {% endif %}남는 {{ working(total - floor.total) }}은(는)
      {{ '어느' if q == none else known.hidden }} {{ '셀에나 있을 수' if q == none else '셀에' }} 있습니다.
      {{ '어떻게 나누어도 값은 같습니다.' if result.identified else '이를 한 셀에 몰아넣을 때 최솟값과 최댓값이 나옵니다.' }}
  - >-
    {% if result.identified %}{{ confusion(lowest, caption=phrases.population_table) }} {{ step(rate(lowest, source='population')) }}
    {% else %}{{ confusion(lowest, caption=phrases.lowest) }} {{ confusion(highest, caption=phrases.highest) }}
    {{ step(rate(lowest, source='population')) }} {{ step(rate(highest, source='population')) }}{% endif %}
  - en: >-
      {{ 'All' if low > 1/2 else 'Only some' if high > 1/2 else 'None' }} of the values that fit are above $1/2$.
      More data from the same process would not move the bounds.
    ko: >-
      가능한 값은 {{ '모두' if low > 1/2 else '일부만' if high > 1/2 else '어느 것도' }} $1/2$보다 {{ '큽니다' if high > 1/2 else '크지 않습니다' }}.
      같은 방식으로 자료를 더 모아도 최솟값과 최댓값은 그대로입니다.
