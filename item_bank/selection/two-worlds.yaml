id: two-worlds
topic: selection
level: 2
minutes: 5
title: {en: 'Two worlds, one observed table?', ko: 두 세계와 관측 표}

# World A has one q for all its cells. The q of world B is chosen to show the same table.
draw:
  rate: one_of(TPR, FPR, PPV, NPV)
  world_a: table_where(rate, fraction(3, 4, 5), total=100, step=10)
  q_a: one_of(1/2, 1/5, 2/5)
  world_b: table(total=100, step=10)
  _seen: select(world_a, Table(q_a, q_a, q_a, q_a))
  _q: Table(_seen.tp / world_b.tp, _seen.fp / world_b.fp, _seen.fn / world_b.fn, _seen.tn / world_b.tn)
  q_b: _q
cases:
  witnesses:
    title: {en: 'One observed table, and different rates', ko: 관측 표는 같고 비율은 다름}
    weight: 3
    require: difference != 0
  same-rate:
    title: {en: 'One observed table, and the same rate', ko: 관측 표도 같고 비율도 같음}
    weight: 2
    coincide: true
    draw:
      world_b: table_where(rate, rate(world_a), total=100, step=5)
    require: world_b[rate.hits[0]] != world_a[rate.hits[0]]
  told-apart:
    title: {en: The observed tables differ, ko: 관측 표가 서로 다름}
    weight: 2
    draw:
      q_b: replace(_q, one_of(TP, FP, FN, TN), one_of(1/2, 1/5, 2/5, 1/10))
    require: difference != 0 and q_b != _q
require:
  - world_a.tpr > world_a.fpr and world_a.total == world_b.total
  - max(max(_q.tp, _q.fp), max(_q.fn, _q.tn)) <= 1
  - max(max(denominator(_q.tp), denominator(_q.fp)), max(denominator(_q.fn), denominator(_q.tn))) <= 12
let:
  observed_a: select(world_a, Table(q_a, q_a, q_a, q_a))
  observed_b: select(world_b, q_b)
  same: observed_a == observed_b
  in_a: rate(world_a, source='population')
  in_b: rate(world_b, source='population')

phrases:
  shows_a: {en: Observed in world A, ko: 세계 A의 관측 질량}
  shows_b: {en: Observed in world B, ko: 세계 B의 관측 질량}
  inclusion_b: {en: $q$ in world B, ko: 세계 B의 포함 확률 $q$}
  facts:
    en: >-
      {% if same %}All four observed masses agree, and the population {{ rate }} is {{ in_a }} in world A and {{ in_b }} in world B.
      {% else %}The observed tables differ.{% for cell in [TP, FP, FN, TN] %}{% if observed_a[cell] != observed_b[cell] %}
      The observed {{ cell }} is {{ observed_a[cell] }} in world A but {{ observed_b[cell] }} in world B.{% endif %}{% endfor %}{% endif %}
    ko: >-
      {% if same %}관측 질량은 네 칸 모두 같고, 모집단의 {{ rate }}은(는) 세계 A에서 {{ in_a }}, 세계 B에서 {{ in_b }}입니다.
      {% else %}두 관측 표는 다릅니다.{% for cell in [TP, FP, FN, TN] %}{% if observed_a[cell] != observed_b[cell] %}
      {{ cell }} 칸의 관측 질량이 세계 A에서는 {{ observed_a[cell] }}, 세계 B에서는 {{ observed_b[cell] }}입니다.{% endif %}{% endfor %}{% endif %}
text:
  - en: >-
      {{ story.decision }} {{ phrases.selection }} An auditor will see the observed table and know that
      the total mass is {{ world_a.total }}, but will not know $q$. Here are two worlds, each a population with its own $q$.
      In world A every cell has $q = {{ q_a }}$.
    ko: >-
      {{ story.decision }} {{ phrases.selection }} 관측자는 관측 표와 전체 질량이 {{ world_a.total }}(이)라는
      사실만 알 수 있고 $q$는 알 수 없습니다. 모집단과 $q$가 서로 다른 두 세계를 생각합니다. 세계 A에서는 모든 칸의 포함 확률이 $q = {{ q_a }}$입니다.
  - >-
    {{ confusion(world_a, caption=phrases.world_a) }} {{ confusion(world_b, caption=phrases.world_b) }}
    {{ confusion(q_b, caption=phrases.inclusion_b) }}
parts:
  - name: seen
    ask:
      en: What {{ about(rate).name }} would the evaluation data show in world B?
      ko: 세계 B의 평가 데이터에서 {{ about(rate).name }}을(를) 구하세요.
    answer: rate(observed_b, source='observed')
    mistakes:
      observed-for-population: {value: in_b, when: in_b != seen}
      reversed-condition: {value: rate.reversed(observed_b), when: rate.reversed(observed_b) != seen}
  - name: difference
    ask:
      en: What is the population {{ rate }} in world B minus that in world A?
      ko: 세계 B의 모집단 {{ rate }}에서 세계 A의 모집단 {{ rate }}을(를) 뺀 값을 구하세요.
    answer: in_b - in_a
    mistakes:
      observed-for-population:
        value: seen - rate(observed_a)
        feedback:
          en: '{{ working(wrong) }} compares the observed tables. The populations themselves give {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) 관측 표끼리 비교한 값입니다. 모집단끼리 비교하면 {{ working(right) }}입니다.'
      gap-reversed:
        value: in_a - in_b
        feedback:
          en: '{{ working(wrong) }} is A minus B. B minus A is {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) A에서 B를 뺀 값입니다. B에서 A를 빼면 {{ working(right) }}입니다.'
  - ask:
      en: Compare the tables that the two worlds would show. What does this pair of worlds prove about the population {{ rate }}?
      ko: 두 세계의 관측 표를 비교하세요. 이 두 세계로부터 모집단의 {{ rate }}에 대해 무엇을 증명할 수 있나요?
    options:
      unidentified:
        text:
          en: The tables are the same, and the pair proves that the rate is not identifiable.
          ko: 관측 표는 같으며, 이 비율이 미식별임을 증명할 수 있습니다.
        right: same and difference != 0
        mistake: world-need-not-fit
        feedback:
          en: '{{ phrases.facts }} A proof needs the same observed table and different rates.'
          ko: '{{ phrases.facts }} 미식별임을 보이려면 관측 표는 같고 비율은 달라야 합니다.'
      identified:
        text:
          en: The tables are the same, and the pair proves that the data identify the rate.
          ko: 관측 표는 같으며, 이 비율이 식별됨을 증명할 수 있습니다.
        right: false
        mistake: example-as-proof
        feedback:
          en: '{{ phrases.facts }} Identification needs all the worlds that fit to agree, and two cannot show that.'
          ko: '{{ phrases.facts }} 식별되려면 들어맞는 모든 세계에서 값이 같아야 하며, 두 세계만으로는 이를 보일 수 없습니다.'
      open:
        text:
          en: The tables are the same, and the pair does not settle whether the rate is identified.
          ko: 관측 표는 같으며, 이 둘만으로는 식별 여부를 알 수 없습니다.
        right: same and difference == 0
        feedback:
          en: '{{ phrases.facts }}{% if same %} Two such worlds prove that the rate is not identifiable.{% endif %}'
          ko: '{{ phrases.facts }}{% if same %} 이런 두 세계가 있으면 이 비율은 미식별입니다.{% endif %}'
      apart:
        text:
          en: The tables differ, and the pair does not settle whether the rate is identified.
          ko: 관측 표는 다르며, 이 둘만으로는 식별 여부를 알 수 없습니다.
        right: not same
        mistake: observed-for-population
        feedback:
          en: 'The populations differ, but what they show does not. {{ phrases.facts }}'
          ko: '모집단은 다르지만 관측 표는 같습니다. {{ phrases.facts }}'
      undefined:
        text:
          en: The tables are the same, and the pair proves that the rate is undefined.
          ko: 관측 표는 같으며, 이 비율이 미정임을 증명할 수 있습니다.
        right: false
        mistake: undefined-or-unidentified

solution:
  - en: Multiply each cell by its $q$ to see what each world shows.
    ko: 칸마다 $q$를 곱해 각 세계의 관측 표를 구합니다.
  - '{{ confusion(observed_a, caption=phrases.shows_a) }} {{ confusion(observed_b, caption=phrases.shows_b) }}'
  - en: |
      In the data of world B, {{ step(seen) }}
      The population {{ rate }} is {{ working(in_a) }} in world A and {{ working(in_b) }} in world B, so the difference is {{ working(difference) }}.

      {% if not same %}{{ phrases.facts }} The auditor could tell these worlds apart, so this pair proves nothing about identification.
      {% elif difference != 0 %}The worlds show the same table and have the same total, yet they disagree on the {{ rate }}. It is **not identifiable**: more data from the same process could not tell them apart.
      {% else %}The worlds show the same table and happen to agree on the {{ rate }}. That proves nothing: another world that fits may disagree with both.{% endif %}
    ko: |
      세계 B의 평가 데이터로 구한 값은 다음과 같습니다. {{ step(seen) }}
      모집단의 {{ rate }}은(는) 세계 A에서 {{ working(in_a) }}, 세계 B에서 {{ working(in_b) }}이므로 그 차이는 {{ working(difference) }}입니다.

      {% if not same %}{{ phrases.facts }} 관측자가 두 세계를 구별할 수 있으므로, 이 둘로는 식별 여부를 증명할 수 없습니다.
      {% elif difference != 0 %}두 세계는 관측 표와 전체 질량이 같은데도 {{ rate }}이(가) 다릅니다. 따라서 **미식별**이며, 같은 방식으로 데이터를 더 모아도 두 세계를 구별할 수 없습니다.
      {% else %}두 세계는 관측 표가 같고 {{ rate }}도 마침 같습니다. 그러나 들어맞는 다른 세계에서는 값이 다를 수 있으므로, 이것만으로는 식별 여부가 증명되지 않습니다.{% endif %}
