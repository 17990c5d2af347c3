id: is-it-representative
topic: selection
level: 2
minutes: 3
title: {en: 'Which sampling plans keep a rate?', ko: 비율을 보존하는 표집 방식 고르기}

draw:
  _v: shuffled([1/2, 1/4, 3/4, 1/5, 2/5, 1/10])
  _w: shuffled([1, 1/2, 1/4, 1/5, 3/5, 4/5])
  _free: Table(_w[0], _w[1], _w[2], _w[3])
  _uniform: Table(_v[0], _v[0], _v[0], _v[0])
  _by_truth: Table(_v[1], _v[2], _v[1], _v[2])
  _by_decision: Table(_v[3], _v[3], _v[4], _v[4])
  _by_error: Table(_w[4], _w[5], _w[5], _w[4])
  _all_but_one: replace(Table(_v[5], _v[5], _v[5], _v[5]), one_of(TP, FP, FN, TN), one_of(0, 1))
  plans: shuffled(sample(_pool, 4))
cases:
  conditional:
    title: {en: 'A conditional rate (TPR, FPR, PPV or NPV)', ko: '조건부 비율 (TPR, FPR, PPV, NPV)'}
    weight: 3
    draw:
      rate: one_of(TPR, FPR, PPV, NPV)
      _pool: >-
        [_uniform, _by_truth, _by_decision, _by_error, _all_but_one,
        replace(_free, rate.given, _w[4]), replace(_free, rate.given, 0)]
  whole-table:
    title: {en: 'A rate of the whole table, such as accuracy', ko: 정확도처럼 표 전체에 대한 비율}
    draw:
      rate: one_of(ACCURACY, SELECTION_RATE, BASE_RATE)
      _pool: '[_uniform, _by_truth, _by_decision, _by_error, _all_but_one]'
require:
  # The example in the solution shows each failure.
  - kept == [seen[0] == truth, seen[1] == truth, seen[2] == truth, seen[3] == truth]
let:
  first: rate.given[0]
  # A plan keeps a rate in every population when the rate's cells share one positive q.
  kept: >-
    [plans[0][first] > 0 and plans[0] == replace(plans[0], rate.given, plans[0][first]),
    plans[1][first] > 0 and plans[1] == replace(plans[1], rate.given, plans[1][first]),
    plans[2][first] > 0 and plans[2] == replace(plans[2], rate.given, plans[2][first]),
    plans[3][first] > 0 and plans[3] == replace(plans[3], rate.given, plans[3][first])]
  example: Table(80, 20, 40, 60)
  truth: rate(example)
  seen: >-
    [rate(select(example, plans[0])), rate(select(example, plans[1])),
    rate(select(example, plans[2])), rate(select(example, plans[3]))]

phrases:
  plan: {en: Plan, ko: 방식}
  example: {en: An example population, ko: 모집단의 예}
text:
  - en: '{{ story.decision }} {{ phrases.selection }} Four plans for gathering the data are proposed.'
    ko: '{{ story.decision }} {{ phrases.selection }} 데이터를 모으는 방식으로 다음 네 가지가 제안되었습니다.'
  - |
    | {{ phrases.plan }} | $q_{{ TP }}$ | $q_{{ FP }}$ | $q_{{ FN }}$ | $q_{{ TN }}$ |
    |---|---|---|---|---|
    {% for i in indices(plans) %}
    | {{ i + 1 }} | {{ decimal(plans[i].tp) }} | {{ decimal(plans[i].fp) }} | {{ decimal(plans[i].fn) }} | {{ decimal(plans[i].tn) }} |
    {% endfor %}
parts:
  - kind: select
    points: 2
    shuffle: false
    ask:
      en: >-
        Which plans keep the {{ about(rate).name }}? A plan keeps it if, for **every** population with mass in all
        four cells, the observed table gives the population's value without any weighting.
      ko: >-
        {{ about(rate).name }}을(를) 보존하는 방식은 무엇인가요? 보존한다는 것은, 네 칸의 질량이 양수인 **모든**
        모집단에서 역가중 없이 관측 표로 구한 값이 모집단의 값과 같다는 뜻입니다.
    options:
      plan-1:
        text: {en: Plan 1, ko: 방식 1}
        right: kept[0]
        mistake: representative-assumed
        feedback:
          en: The cells {{ rate.given }} do not share one positive $q$. Under this plan, a population whose {{ rate }} is {{ truth }} can show it as {{ seen[0] }}.
          ko: '{{ rate.given }} 칸의 $q$가 {{ "모두 0입니다" if seen[0] is undefined else "같지 않습니다" if length(rate.given) == 2 else "모두 같지는 않습니다" }}. 이 방식에서는 모집단의 {{ rate }}이(가) {{ truth }}일 때 관측 표에서는 {{ seen[0] }}일 수 있습니다.'
      plan-2:
        text: {en: Plan 2, ko: 방식 2}
        right: kept[1]
        mistake: representative-assumed
        feedback:
          en: The cells {{ rate.given }} do not share one positive $q$. Under this plan, a population whose {{ rate }} is {{ truth }} can show it as {{ seen[1] }}.
          ko: '{{ rate.given }} 칸의 $q$가 {{ "모두 0입니다" if seen[1] is undefined else "같지 않습니다" if length(rate.given) == 2 else "모두 같지는 않습니다" }}. 이 방식에서는 모집단의 {{ rate }}이(가) {{ truth }}일 때 관측 표에서는 {{ seen[1] }}일 수 있습니다.'
      plan-3:
        text: {en: Plan 3, ko: 방식 3}
        right: kept[2]
        mistake: representative-assumed
        feedback:
          en: The cells {{ rate.given }} do not share one positive $q$. Under this plan, a population whose {{ rate }} is {{ truth }} can show it as {{ seen[2] }}.
          ko: '{{ rate.given }} 칸의 $q$가 {{ "모두 0입니다" if seen[2] is undefined else "같지 않습니다" if length(rate.given) == 2 else "모두 같지는 않습니다" }}. 이 방식에서는 모집단의 {{ rate }}이(가) {{ truth }}일 때 관측 표에서는 {{ seen[2] }}일 수 있습니다.'
      plan-4:
        text: {en: Plan 4, ko: 방식 4}
        right: kept[3]
        mistake: representative-assumed
        feedback:
          en: The cells {{ rate.given }} do not share one positive $q$. Under this plan, a population whose {{ rate }} is {{ truth }} can show it as {{ seen[3] }}.
          ko: '{{ rate.given }} 칸의 $q$가 {{ "모두 0입니다" if seen[3] is undefined else "같지 않습니다" if length(rate.given) == 2 else "모두 같지는 않습니다" }}. 이 방식에서는 모집단의 {{ rate }}이(가) {{ truth }}일 때 관측 표에서는 {{ seen[3] }}일 수 있습니다.'

solution:
  - en: >-
      The {{ rate }} uses {% if length(rate.outside) == 0 %}all four cells{% else %}only {{ rate.given }}{% endif %}.
      If these share one positive $q$, it cancels from the numerator and the denominator. If not, some
      population shows a different value, or none. Try the plans on an example, whose {{ rate }} is {{ working(truth) }}.
    ko: >-
      {{ rate }}에는 {% if length(rate.outside) == 0 %}네 칸이 모두{% else %}{{ rate.given }} 칸만{% endif %} 쓰입니다.
      이 칸들의 $q$가 모두 같은 양수이면 분자와 분모에서 약분됩니다. 그렇지 않으면 값이 달라지거나 미정이 되는 모집단이
      있습니다. {{ rate }}이(가) {{ working(truth) }}인 다음 모집단에 각 방식을 적용해 봅니다.
  - '{{ confusion(example, caption=phrases.example) }}'
  - en: |
      {% for i in indices(plans) %}
      - Plan {{ i + 1 }} shows {{ working(seen[i]) }}. {% if kept[i] %}The common $q$ of {{ decimal(plans[i][first]) }} cancels, so it **keeps** the {{ rate }} in every population.{% elif seen[i] is undefined %}The rate's cells have the same $q$, but it is 0, so there is no rate to read.{% else %}The rate's cells differ in $q$, so it is distorted.{% endif %}
      {% endfor %}

      A plan is representative if all four cells have the same positive $q$, and it then keeps every rate.
      {% if length(rate.outside) == 0 %}For the {{ rate }}, nothing less will do.{% else %}For the {{ rate }} alone, less is enough: {{ rate.outside }} may have any $q$.{% endif %}
    ko: |
      {% for i in indices(plans) %}
      - 방식 {{ i + 1 }}: {{ working(seen[i]) }}. {% if kept[i] %}공통인 $q = {{ decimal(plans[i][first]) }}$이(가) 약분되므로 어떤 모집단에서든 **보존됩니다**.{% elif seen[i] is undefined %}$q$가 같기는 하지만 0이어서 비율을 구할 수 없습니다.{% else %}$q$가 서로 달라 값이 왜곡됩니다.{% endif %}
      {% endfor %}

      네 칸의 $q$가 모두 같은 양수이면 대표성이 있고, 이때는 모든 비율이 보존됩니다.
      {% if length(rate.outside) == 0 %}{{ rate }}을(를) 항상 보존하려면 이 조건이 꼭 필요합니다.{% else %}{{ rate }}만 보존하는 데에는 {{ rate.outside }} 칸의 $q$가 얼마이든 상관없습니다.{% endif %}
