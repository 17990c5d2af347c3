id: two-worlds
topic: selection
level: 2
minutes: 7
title: {en: 'Two worlds, one observed table?', ko: 두 세계와 선택 표}
waive: {options: 'Two worlds never prove identification. That they can is the misconception which the same-rate case tests.'}

# World A has one q for all its cells. The q of world B is chosen to show the same table.
draw:
  rate: one_of(TPR, FPR, PPV, NPV)
  _good: shuffled([2/3, 3/4, 3/5, 4/5, 5/6])
  world_a: table_where(rate, 1 - _good[0] if rate == FPR else _good[0], total=100, step=10)
  world_b: table_where(rate, 1 - _good[1] if rate == FPR else _good[1], total=100, step=10)
  q_a: one_of(1/2, 1/5, 2/5)
  _seen: select(world_a, Table(q_a, q_a, q_a, q_a))
  _q: Table(_seen.tp / world_b.tp, _seen.fp / world_b.fp, _seen.fn / world_b.fn, _seen.tn / world_b.tn)
  q_b: _q
cases:
  witnesses:
    title: {en: 'One observed table, and different rates', ko: 선택 표는 같고 비율은 다름}
    weight: 3
  same-rate:
    title: {en: 'One observed table, and the same rate', ko: 선택 표도 같고 비율도 같음}
    weight: 2
    coincide: true
    draw: {world_b: 'table_where(rate, rate(world_a), total=100, step=5)'}
    require: world_b[rate.hits[0]] != world_a[rate.hits[0]]
  told-apart:
    title: {en: The observed tables differ, ko: 선택 표가 서로 다름}
    weight: 2
    draw: {q_b: 'replace(_q, one_of(TP, FP, FN, TN), one_of(1/2, 1/5, 2/5, 1/10))'}
    require: q_b != _q
require:
  - max(_q.tp, _q.fp, _q.fn, _q.tn) <= 1
  - max(denominator(_q.tp), denominator(_q.fp), denominator(_q.fn), denominator(_q.tn)) <= 15
let:
  observed_a: select(world_a, Table(q_a, q_a, q_a, q_a))
  observed_b: select(world_b, q_b)
  same: observed_a == observed_b
  in_a: rate(world_a, source='population')
  in_b: rate(world_b, source='population')
facts: {base_rate: '[world_a.base_rate, world_b.base_rate]'}

terms: [mass, identified]
phrases:
  shows_a: {en: Observed in world A, ko: 세계 A의 선택 표}
  shows_b: {en: Observed in world B, ko: 세계 B의 선택 표}
  inclusion_b: {en: $q$ in world B, ko: 세계 B의 포함 확률 $q$}
text:
  - '{{ story.decision }} {{ phrases.selection }}'
  - en: An auditor sees only the observed table and the total mass. Below are the populations of two worlds. In A, every cell has $q = {{ q_a }}$.
    ko: 관찰자는 선택 표와 전체 질량만 봅니다. 아래는 두 세계의 모집단이며, 세계 A에서는 모든 셀이 $q = {{ q_a }}$입니다.
  - >-
    {{ confusion(world_a, caption=phrases.world_a) }} {{ confusion(world_b, caption=phrases.world_b) }}
    {{ confusion(q_b, caption=phrases.inclusion_b) }}
parts:
  - name: seen
    ask: {en: 'What {{ about(rate).name }} do the evaluation data show in world B?', ko: '세계 B의 평가 자료에서 {{ about(rate).name }}을(를) 구하세요.'}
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
        feedback: {en: 'That compares the data. The populations give {{ working(right) }}.', ko: '자료가 아니라 모집단끼리 비교하면 {{ working(right) }}입니다.'}
      gap-reversed:
        value: in_a - in_b
        feedback: {en: 'That is A minus B. B minus A is {{ working(right) }}.', ko: '순서가 반대입니다. B에서 A를 빼면 {{ working(right) }}입니다.'}
  - ask: {en: 'What does this pair of worlds prove about the population {{ rate }}?', ko: '이 두 세계는 모집단의 {{ rate }}에 대해 무엇을 증명하나요?'}
    options:
      unidentified:
        text: {en: That it is not identifiable., ko: 미식별임을 증명합니다.}
        right: same and difference != 0
        mistake: world-need-not-fit
        reason: {en: That takes one observed table and two different rates., ko: 이를 보이려면 선택 표는 같고 비율은 달라야 합니다.}
      identified:
        text: {en: That it is identified., ko: 식별됨을 증명합니다.}
        right: false
        mistake: example-as-proof
        reason: {en: 'All the worlds that fit would have to agree, not just two.', ko: 두 세계만이 아니라 들어맞는 모든 세계에서 값이 같아야 합니다.}
      open:
        text: {en: 'Nothing, though their observed tables agree.', ko: 선택 표는 같지만 아무것도 증명하지 못합니다.}
        right: same and difference == 0
        reason:
          en: That follows if the observed tables and the rates both agree, as another world could still disagree.
          ko: 선택 표도 비율도 같을 때의 결론입니다. 또 다른 세계에서는 값이 다를 수 있기 때문입니다.
      apart:
        text: {en: 'Nothing, as their observed tables differ.', ko: 선택 표가 달라서 아무것도 증명하지 못합니다.}
        right: not same
        reason: {en: 'The observed tables {{ "agree" if same else "differ" }}.', ko: '두 선택 표는 {{ "같습니다" if same else "다릅니다" }}.'}
        mistake: observed-for-population

solution:
  - '{{ confusion(observed_a, caption=phrases.shows_a) }} {{ confusion(observed_b, caption=phrases.shows_b) }}'
  - en: >-
      Multiplying by $q$ gives {{ 'the same table in both worlds' if same else 'tables that the auditor could tell apart' }}.
      In the data of B the {{ rate }} is {{ working(seen) }}. In the population it is {{ working(in_a) }} in A and {{ working(in_b) }} in B,
      a difference of {{ working(difference) }}.
    ko: >-
      $q$를 곱해 얻은 두 선택 표는 {{ '똑같습니다' if same else '서로 달라 관찰자가 구별할 수 있습니다' }}. B의 자료에서 {{ rate }}은(는) {{ working(seen) }}입니다.
      모집단에서는 A가 {{ working(in_a) }}, B가 {{ working(in_b) }}이므로 차이는 {{ working(difference) }}입니다.
