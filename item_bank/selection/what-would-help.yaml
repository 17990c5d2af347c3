id: what-would-help
topic: selection
level: 3
minutes: 10
title: {en: 'What would identify the rate?', ko: 비율을 식별해 주는 추가 정보}
waive: {options: More data from the same process never help. That is the lesson which the item tests.}

each: {f: [total, share, positives, negatives, accepted, rejected, correct]}
draw:
  rate: one_of(TPR, FPR, PPV, NPV, ACCURACY)
  _rest: Table(between(30, 80, 10), between(10, 40, 10), between(10, 30, 10), 0)
  _four: shuffled([1/2, 1/5, 2/5, 1/10])
  # With FP hidden only beside TP, loans and hiring hide none but the rejected.
  _hidden: one_of([FN, TN], [FN, TN], [TP, FP], [TP, FN], [TP, TN])
  q: replace(Table(_four[0], _four[1], _four[2], _four[3]), _hidden, 0)
  observed: select(replace(_rest, TN, 200 - _rest.total), q)
  total: none
  _sums: "['positives', 'negatives', 'accepted', 'rejected', 'correct']"
  offers: joined(['more', one_of('total', 'share')], sample(_sums, 3))
cases:
  one-hidden:
    title: {en: 'One cell is hidden, and the total is unknown', ko: 한 셀이 가려지고 전체 질량을 모름}
    draw: {_hidden: 'one_of(TP, FN, TN)'}
  two-hidden:
    title: {en: 'Two cells are hidden, and the total is unknown', ko: 두 셀이 가려지고 전체 질량을 모름}
    draw: {rate: 'one_of(TPR, FPR, PPV, NPV, SELECTION_RATE)'}
  total-known:
    title: {en: 'Two cells are hidden, and the total is known', ko: 두 셀이 가려지고 전체 질량을 앎}
    draw:
      total: 200
      offers: joined(['more'], sample(joined(['share'], _sums), 4))
require: length(known.hidden) <= 2 and now.low < now.high
let:
  known: observation(observed, q, total)
  now: bounds(rate, known)
  pi: bounds(BASE_RATE, known)
  # Whether a fact helps is the same for any population with mass in each hidden cell.
  example: replace(known.floor, known.hidden, 20 if total == none else known.free / length(known.hidden))
  # The cells whose sum each fact tells, the hidden ones among them, and what is then known of the rate.
  cells_total: ACCURACY.given
  cells_share: ACCURACY.given
  cells_positives: TPR.given
  cells_negatives: FPR.given
  cells_accepted: PPV.given
  cells_rejected: NPV.given
  cells_correct: ACCURACY.hits
  fixed_<f>: >-
    joined([known.hidden[0]] if known.hidden[0] in cells_<f> else [],
    [known.hidden[1]] if length(known.hidden) > 1 and known.hidden[1] in cells_<f> else [])
  after_<f>: bounds(rate, told(known, cells_<f>, example))
facts: {base_rate: (pi.low + pi.high) / 2, hidden: known.hidden}

terms: [mass, identified]
phrases:
  total: {en: The total mass of the population., ko: 모집단의 전체 질량}
  share: {en: The share of the population that enters the evaluation data., ko: 모집단 가운데 평가 자료에 들어가는 비율}
  positives: {en: The population mass of actual positives., ko: 실제 양성의 모집단 질량}
  negatives: {en: The population mass of actual negatives., ko: 실제 음성의 모집단 질량}
  accepted: {en: The population mass of positive decisions., ko: 양성 결정의 모집단 질량}
  rejected: {en: The population mass of negative decisions., ko: 음성 결정의 모집단 질량}
  correct: {en: The population mass of correct decisions., ko: 옳은 결정의 모집단 질량}
text:
  - '{{ story.decision }} {{ phrases.selection }} {{ why_unseen(known.hidden) }}'
  - en: >-
      An auditor knows only these two tables{% if total == none %}, and **not the total mass** of the population.
      {% else %} and that the population has a **total mass of {{ total }}**.{% endif %}
      So far, the population's {{ about(rate).name }} is not identifiable.
    ko: >-
      관찰자는 아래 두 표{% if total == none %}만 알고, 모집단의 **전체 질량은 모릅니다**.
      {% else %}와 모집단의 **전체 질량이 {{ total }}**(이)라는 사실만 압니다.{% endif %}
      이것만으로는 모집단의 {{ about(rate).name }}이(가) 식별되지 않습니다.
  - '{{ confusion(observed, caption=phrases.observed_table) }} {{ confusion(q, caption=phrases.inclusion_table) }}'
parts:
  - kind: select
    points: 2
    ask:
      en: Which of these, each added on its own, would be sure to identify the {{ rate }}?
      ko: 다음 중 그것 하나만 더 알아도 {{ rate }}이(가) 반드시 식별되는 정보는 무엇인가요?
    options:
      more:
        text: {en: Ten times as much data gathered with the same $q$., ko: 같은 $q$로 모은 열 배 분량의 자료}
        when: "'more' in offers"
        right: now.identified
        mistake: more-data-identifies
        reason: {en: '{{ known.hidden }} would stay unseen.', ko: '{{ known.hidden }} 셀은 여전히 관측되지 않습니다.'}
      <f>:
        text: '{{ phrases.<f> }}'
        when: "'<f>' in offers"
        right: after_<f>.identified
        mistake: any-fact-identifies
        reason:
          en: >-
            {% if fixed_<f> == [] %}It says nothing of {{ known.hidden }}.{% elif length(fixed_<f>) == 2 %}It gives the sum of {{ fixed_<f> }}.
            {% else %}It gives {{ fixed_<f> }}{{ '.' if total == none else ', and the total gives the other hidden cell.' }}{% endif %}
            {% if after_<f>.identified %}That fixes the {{ rate }}.{% else %}The {{ rate }} could still be, say,
            {{ rate(after_<f>.witnesses[0]) }} or {{ rate(after_<f>.witnesses[1]) }}.{% endif %}
          ko: >-
            {% if fixed_<f> == [] %}{{ known.hidden }} 셀과 무관합니다.{% elif length(fixed_<f>) == 2 %}{{ fixed_<f> }} 셀의 합이 정해집니다.
            {% else %}{{ fixed_<f> }} 셀이 {{ '정해집니다.' if total == none else '정해지고, 전체 질량에서 나머지 셀도 정해집니다.' }}{% endif %}
            {% if after_<f>.identified %}따라서 {{ rate }}도 정해집니다.{% else %}{{ rate }}은(는) 여전히
            {{ rate(after_<f>.witnesses[0]) }}일 수도, {{ rate(after_<f>.witnesses[1]) }}일 수도 있습니다.{% endif %}

solution:
  - en: >-
      Dividing by $q$ recovers every cell but {{ known.hidden }}. Both worlds below fit, and the {{ rate }} is {{ rate(now.witnesses[0]) }} in A
      but {{ rate(now.witnesses[1]) }} in B. Each new fact gives a sum of cells (the share included gives the total).
      Subtract the recovered cells, and see what is left.
    ko: >-
      $q$로 나누면 {{ known.hidden }} 셀 외에는 모두 복원됩니다. 아래 두 세계는 모두 관측에 들어맞지만 {{ rate }}은(는) A에서 {{ rate(now.witnesses[0]) }},
      B에서 {{ rate(now.witnesses[1]) }}입니다. 새 정보는 몇몇 셀의 합을 알려 주므로(포함된 비율은 전체 질량을 알려 줍니다),
      그 합에서 복원된 셀을 빼 봅니다.
  - '{{ confusion(now.witnesses[0], caption=phrases.world_a) }} {{ confusion(now.witnesses[1], caption=phrases.world_b) }}'
