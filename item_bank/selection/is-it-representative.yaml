id: is-it-representative
topic: selection
level: 2
minutes: 4
title: {en: 'Which sampling plans keep a rate?', ko: 비율을 보존하는 표집 방식 고르기}

# A plan may include any cell, which a lender or an employer cannot.
stories: [screening, spam, tutoring, claims, moderation]
each: {i: [1, 2, 3, 4]}
draw:
  _v: shuffled([1/2, 1/4, 3/4, 1/5, 2/5, 1/10])
  _w: shuffled([1, 1/2, 1/4, 1/5, 3/5, 4/5])
  _free: Table(_w[0], _w[1], _w[2], _w[3])
  # The q is the same everywhere; depends on Y, on the decision, or on error; or differs in one cell.
  _usual: >-
    [Table(_v[0], _v[0], _v[0], _v[0]), Table(_v[1], _v[2], _v[1], _v[2]), Table(_v[3], _v[3], _v[4], _v[4]),
    Table(_w[4], _w[5], _w[5], _w[4]), replace(Table(_v[5], _v[5], _v[5], _v[5]), one_of(TP, FP, FN, TN), one_of(0, 1))]
  plans: shuffled(sample(_pool, 4))
cases:
  conditional:
    title: {en: 'A conditional rate (TPR, FPR, PPV or NPV)', ko: '조건부 비율 (TPR, FPR, PPV, NPV)'}
    weight: 3
    draw:
      rate: one_of(TPR, FPR, PPV, NPV)
      _pool: joined(_usual, [replace(_free, rate.given, _w[4]), replace(_free, rate.given, 0)])
  whole-table:
    title: {en: 'A rate of the whole table, such as accuracy', ko: 정확도처럼 표 전체에 대한 비율}
    short: true
    draw:
      rate: one_of(ACCURACY, SELECTION_RATE, BASE_RATE)
      _pool: _usual
require:
  # The solution's example shows each failure.
  - kept<i> == (seen<i> == rate(example))
let:
  example: Table(60, 40, 20, 120)
  plan<i>: plans[<i> - 1]
  common<i>: plan<i>[rate.given[0]]
  kept<i>: common<i> > 0 and plan<i> == replace(plan<i>, rate.given, common<i>)
  seen<i>: rate(select(example, plan<i>))
facts: {base_rate: example.base_rate}

phrases:
  plan: {en: Plan, ko: 방식}
  example: {en: An example population, ko: 모집단의 예}
text:
  - en: '{{ story.decision }} {{ phrases.selection }} Four plans for gathering the data are proposed.'
    ko: '{{ story.decision }} {{ phrases.selection }} 자료를 모으는 방식으로 다음 네 가지가 제안되었습니다.'
  - |
    | {{ phrases.plan }} | $q_{{ TP }}$ | $q_{{ FP }}$ | $q_{{ FN }}$ | $q_{{ TN }}$ |
    |---|---|---|---|---|
    {% for i in indices(plans) %}
    | {{ i + 1 }} | {{ decimal(plans[i].tp) }} | {{ decimal(plans[i].fp) }} | {{ decimal(plans[i].fn) }} | {{ decimal(plans[i].tn) }} |
    {% endfor %}
terms: [mass]
parts:
  - kind: select
    points: 2
    shuffle: false
    ask:
      en: Which plans leave the {{ about(rate).name }} unchanged, without weighting, for **every** population with mass in all four cells?
      ko: 네 셀의 질량이 양수인 **모든** 모집단에서, 역가중하지 않아도 {{ about(rate).name }}이(가) 그대로 유지되는 방식은 무엇인가요?
    options:
      plan-<i>:
        text: '{{ phrases.plan }} <i>'
        right: kept<i>
        mistake: representative-assumed
        reason:
          en: >-
            {% if kept<i> %}The common $q$ of {{ decimal(common<i>) }} cancels.{% elif seen<i> is undefined %}The rate's cells are never seen.
            {% else %}The rate's cells differ in $q$, so a true value of {{ rate(example) }} can show as {{ working(seen<i>) }}.{% endif %}
          ko: >-
            {% if kept<i> %}공통인 $q = {{ decimal(common<i>) }}$이(가) 약분됩니다.{% elif seen<i> is undefined %}필요한 셀이 전혀 관측되지 않습니다.
            {% else %}필요한 셀의 $q$가 달라, 참값 {{ rate(example) }}이(가) {{ working(seen<i>) }}(으)로 보일 수 있습니다.{% endif %}

solution:
  - en: >-
      The {{ rate }} uses {{ rate.given }}. It is sure to be unchanged only if these share one positive $q$, which then cancels.
      Try any plan that fails this on this population, where it is {{ working(rate(example)) }}.
    ko: >-
      {{ rate }}에는 {{ rate.given }} 셀이 쓰입니다. 이 셀들의 $q$가 같은 양수여서 약분될 때에만 값이 언제나 유지됩니다.
      그렇지 않은 방식은 값이 {{ working(rate(example)) }}인 다음 모집단에 적용해 봅니다.
  - '{{ confusion(example, caption=phrases.example) }}'
