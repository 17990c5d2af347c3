id: which-rates-survive
topic: selection
level: 3
minutes: 5
title: {en: 'Which rates are still identified?', ko: 식별되는 비율 고르기}

draw:
  rates: sample([SELECTION_RATE, BASE_RATE, TPR, FPR, PPV, NPV, ACCURACY], 5)
  _population: table(total=200, step=10)
  _four: shuffled([1/2, 1/5, 2/5, 1/10])
  _hidden: sample([TP, FP, FN, TN], 2)
  q: replace(Table(_four[0], _four[1], _four[2], _four[3]), _hidden, 0)
  observed: select(_population, q)
  total: 200
cases:
  two-hidden:
    title: {en: 'Two cells are hidden, and the total is known', ko: 두 칸이 가려지고 전체 질량을 앎}
    weight: 4
  two-hidden-no-total:
    title: {en: 'Two cells are hidden, and the total is unknown', ko: 두 칸이 가려지고 전체 질량을 모름}
    weight: 2
    draw:
      total: none
  one-hidden:
    title: {en: 'One cell is hidden, and the total is known', ko: 한 칸이 가려지고 전체 질량을 앎}
    short: true
    draw:
      _hidden: one_of(TP, FP, FN, TN)
  one-hidden-no-total:
    title: {en: 'One cell is hidden, and the total is unknown', ko: 한 칸이 가려지고 전체 질량을 모름}
    weight: 2
    draw:
      _hidden: one_of(TP, FP, FN, TN)
      total: none
require:
  - _population.tpr > _population.fpr
  - 1 <= length(known.hidden) <= 2
let:
  known: observation(observed, q, total)
  # These two disagree on every rate that is not identified. Without a total, their totals differ.
  world_a: replace(known.floor, known.hidden[0], 20 if total == none else known.free)
  world_b: replace(known.floor, known.hidden[-1], 100 if total == none else known.free)

text:
  - en: >-
      {{ story.decision }} {{ phrases.selection }} An auditor knows the two tables below
      {% if total == none %}and nothing else: the size of the population is **not known**.
      {% else %}and that the population has a **total mass of {{ total }}**, and nothing else.{% endif %}
    ko: >-
      {{ story.decision }} {{ phrases.selection }} 관측자가 아는 것은 아래 두
      {% if total == none %}표뿐이며, 모집단의 **전체 질량은 모릅니다**.
      {% else %}표와 모집단의 **전체 질량이 {{ total }}**(이)라는 사실뿐입니다.{% endif %}
  - '{{ confusion(observed, caption=phrases.observed_table) }} {{ confusion(q, caption=phrases.inclusion_table) }}'
parts:
  - kind: select
    points: 2
    ask:
      en: Which of these population rates can the auditor determine exactly?
      ko: 다음 모집단 비율 가운데 관측자가 값을 정확히 알아낼 수 있는 것은 무엇인가요?
    options:
      selection-rate:
        text: {en: Selection rate, ko: 선택률}
        when: SELECTION_RATE in rates
        right: bounds(SELECTION_RATE, known).value is identifiable
        mistake: hidden-as-zero
        feedback:
          en: The hidden mass changes it. One population that fits gives {{ SELECTION_RATE(world_a) }}, and another {{ SELECTION_RATE(world_b) }}.
          ko: 가려진 질량에 따라 값이 달라집니다. 들어맞는 모집단 중에 {{ SELECTION_RATE(world_a) }}인 것도, {{ SELECTION_RATE(world_b) }}인 것도 있습니다.
      base-rate:
        text: {en: Base rate, ko: 기저율}
        when: BASE_RATE in rates
        right: bounds(BASE_RATE, known).value is identifiable
        mistake: hidden-as-zero
        feedback:
          en: The hidden mass changes it. One population that fits gives {{ BASE_RATE(world_a) }}, and another {{ BASE_RATE(world_b) }}.
          ko: 가려진 질량에 따라 값이 달라집니다. 들어맞는 모집단 중에 {{ BASE_RATE(world_a) }}인 것도, {{ BASE_RATE(world_b) }}인 것도 있습니다.
      tpr:
        text: TPR
        when: TPR in rates
        right: bounds(TPR, known).value is identifiable
        mistake: hidden-as-zero
        feedback:
          en: The hidden mass changes it. One population that fits gives {{ TPR(world_a) }}, and another {{ TPR(world_b) }}.
          ko: 가려진 질량에 따라 값이 달라집니다. 들어맞는 모집단 중에 {{ TPR(world_a) }}인 것도, {{ TPR(world_b) }}인 것도 있습니다.
      fpr:
        text: FPR
        when: FPR in rates
        right: bounds(FPR, known).value is identifiable
        mistake: hidden-as-zero
        feedback:
          en: The hidden mass changes it. One population that fits gives {{ FPR(world_a) }}, and another {{ FPR(world_b) }}.
          ko: 가려진 질량에 따라 값이 달라집니다. 들어맞는 모집단 중에 {{ FPR(world_a) }}인 것도, {{ FPR(world_b) }}인 것도 있습니다.
      ppv:
        text: PPV
        when: PPV in rates
        right: bounds(PPV, known).value is identifiable
        mistake: hidden-as-zero
        feedback:
          en: The hidden mass changes it. One population that fits gives {{ PPV(world_a) }}, and another {{ PPV(world_b) }}.
          ko: 가려진 질량에 따라 값이 달라집니다. 들어맞는 모집단 중에 {{ PPV(world_a) }}인 것도, {{ PPV(world_b) }}인 것도 있습니다.
      npv:
        text: NPV
        when: NPV in rates
        right: bounds(NPV, known).value is identifiable
        mistake: hidden-as-zero
        feedback:
          en: The hidden mass changes it. One population that fits gives {{ NPV(world_a) }}, and another {{ NPV(world_b) }}.
          ko: 가려진 질량에 따라 값이 달라집니다. 들어맞는 모집단 중에 {{ NPV(world_a) }}인 것도, {{ NPV(world_b) }}인 것도 있습니다.
      accuracy:
        text: {en: Accuracy, ko: 정확도}
        when: ACCURACY in rates
        right: bounds(ACCURACY, known).value is identifiable
        mistake: hidden-as-zero
        feedback:
          en: The hidden mass changes it. One population that fits gives {{ ACCURACY(world_a) }}, and another {{ ACCURACY(world_b) }}.
          ko: 가려진 질량에 따라 값이 달라집니다. 들어맞는 모집단 중에 {{ ACCURACY(world_a) }}인 것도, {{ ACCURACY(world_b) }}인 것도 있습니다.

solution:
  - en: A cell with $q > 0$ is recovered by dividing by $q$.
    ko: $q > 0$인 칸은 $q$로 나누어 복원합니다.
  - >-
    {% for cell in [TP, FP, FN, TN] %}{% if q[cell] > 0 %}{{ step(population_cell(observed, q, cell)) }}{% endif %}{% endfor %}
  - en: |
      {% if total == none %}Without the total, {{ known.hidden }} could hold any mass. Only a rate that uses no hidden cell is identified. Here are two populations that fit.
      {% elif world_a == world_b %}The total leaves {{ working(total - known.floor.total) }} for {{ known.hidden }}, so only one population fits.
      {% else %}The total leaves {{ working(total - known.floor.total) }} for {{ known.hidden }}, split in an unknown way. A rate is identified if it uses neither cell, or only their sum. Here are the two extreme splits.{% endif %}
    ko: |
      {% if total == none %}전체 질량을 모르므로 {{ known.hidden }} 칸의 질량은 어떤 값이든 될 수 있습니다. 따라서 가려진 칸을 쓰지 않는 비율만 식별됩니다. 다음 두 모집단은 모두 관측에 들어맞습니다.
      {% elif world_a == world_b %}{{ known.hidden }} 칸에 남는 질량은 {{ working(total - known.floor.total) }}이므로, 들어맞는 모집단은 하나뿐입니다.
      {% else %}{{ known.hidden }} 칸에 남는 질량은 {{ working(total - known.floor.total) }}이고, 어떻게 나뉘는지는 알 수 없습니다. 두 칸을 쓰지 않거나 두 칸의 합만 쓰는 비율이 식별됩니다. 다음은 한 칸에 모두 몰아넣은 두 경우입니다.{% endif %}
  - |
    {% if world_a == world_b %}{{ confusion(world_a, caption=phrases.population_table) }}
    {% else %}{{ confusion(world_a, caption=phrases.world_a) }} {{ confusion(world_b, caption=phrases.world_b) }}{% endif %}
  - en: |
      {% for each in rates %}
      - {{ each }}: {% if bounds(each, known).identified %}{{ working(each(world_a)) }} in every population that fits, so **identified**.{% else %}{{ each(world_a) }} in world A but {{ each(world_b) }} in world B, so not identifiable.{% endif %}
      {% endfor %}

      A zero in $q$ does not settle the matter: identification is decided rate by rate.
    ko: |
      {% for each in rates %}
      - {{ each }}: {% if bounds(each, known).identified %}들어맞는 모든 모집단에서 {{ working(each(world_a)) }}이므로 **식별됩니다**.{% else %}세계 A에서 {{ each(world_a) }}, 세계 B에서 {{ each(world_b) }}이므로 미식별입니다.{% endif %}
      {% endfor %}

      $q$에 0이 있다는 것만으로는 결론이 나지 않습니다. 식별 여부는 비율마다 따져야 합니다.
