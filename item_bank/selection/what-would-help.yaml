id: what-would-help
topic: selection
level: 3
minutes: 5
title: {en: 'What would identify the rate?', ko: 비율을 식별해 주는 추가 정보}

draw:
  rate: one_of(TPR, FPR, PPV, NPV, ACCURACY)
  _population: table(total=200, step=10)
  _four: shuffled([1/2, 1/5, 2/5, 1/10])
  _hidden: sample([TP, FP, FN, TN], 2)
  q: replace(Table(_four[0], _four[1], _four[2], _four[3]), _hidden, 0)
  observed: select(_population, q)
  total: none
  _sums: "['positives', 'negatives', 'accepted', 'rejected', 'correct']"
  offers: joined(['more', one_of('total', 'share')], sample(_sums, 3))
cases:
  one-hidden:
    title: {en: 'One cell is hidden, and the total is unknown', ko: 한 칸이 가려지고 전체 질량을 모름}
    draw:
      _hidden: one_of(rate.given)
  two-hidden:
    title: {en: 'Two cells are hidden, and the total is unknown', ko: 두 칸이 가려지고 전체 질량을 모름}
    draw:
      rate: one_of(TPR, FPR, PPV, NPV, SELECTION_RATE)
  total-known:
    title: {en: 'Two cells are hidden, and the total is known', ko: 두 칸이 가려지고 전체 질량을 앎}
    draw:
      total: 200
      offers: joined(['more'], sample(joined(['share'], _sums), 4))
require:
  - _population.tpr > _population.fpr
  - length(known.hidden) <= 2 and now.low < now.high
let:
  known: observation(observed, q, total)
  now: bounds(rate, known)
  # Whether a fact helps is the same for any population with mass in each hidden cell.
  example: replace(known.floor, known.hidden, 20 if total == none else known.free / length(known.hidden))
  names: "['more', 'total', 'share', 'positives', 'negatives', 'accepted', 'rejected', 'correct']"
  # The cells whose sum each fact tells, and what is then known of the rate.
  sums: '[[], ACCURACY.given, ACCURACY.given, TPR.given, FPR.given, PPV.given, NPV.given, ACCURACY.hits]'
  after: >-
    [now, bounds(rate, told(known, sums[1], example)), bounds(rate, told(known, sums[2], example)),
    bounds(rate, told(known, sums[3], example)), bounds(rate, told(known, sums[4], example)),
    bounds(rate, told(known, sums[5], example)), bounds(rate, told(known, sums[6], example)),
    bounds(rate, told(known, sums[7], example))]

phrases:
  more: {en: Ten times as much data gathered with the same $q$, ko: 같은 $q$로 모은 열 배 분량의 데이터}
  total: {en: The total mass of the population, ko: 모집단의 전체 질량}
  share: {en: The share of the population that enters the evaluation data, ko: 모집단 가운데 평가 데이터에 들어가는 비율}
  positives: {en: The population mass of actual positives, ko: 실제 양성의 모집단 질량}
  negatives: {en: The population mass of actual negatives, ko: 실제 음성의 모집단 질량}
  accepted: {en: The population mass of positive decisions, ko: 양성 결정의 모집단 질량}
  rejected: {en: The population mass of negative decisions, ko: 음성 결정의 모집단 질량}
  correct: {en: The population mass of correct decisions, ko: 옳은 결정의 모집단 질량}
text:
  - en: >-
      {{ story.decision }} {{ phrases.selection }} An auditor knows the two tables below
      {% if total == none %}and nothing else: the size of the population is **not known**.
      {% else %}and that the population has a **total mass of {{ total }}**, and nothing else.{% endif %}
      This does not identify the {{ about(rate).name }} of the population.
    ko: >-
      {{ story.decision }} {{ phrases.selection }} 관측자가 아는 것은 아래 두
      {% if total == none %}표뿐이며, 모집단의 **전체 질량은 모릅니다**.
      {% else %}표와 모집단의 **전체 질량이 {{ total }}**(이)라는 사실뿐입니다.{% endif %}
      이것만으로는 모집단의 {{ about(rate).name }}이(가) 식별되지 않습니다.
  - '{{ confusion(observed, caption=phrases.observed_table) }} {{ confusion(q, caption=phrases.inclusion_table) }}'
parts:
  - kind: select
    points: 2
    ask:
      en: The auditor can obtain just one of the following. Which of them, each on its own, would be sure to identify the {{ rate }}?
      ko: 관측자는 다음 중 하나만 더 얻을 수 있습니다. 그것 하나만 더해도 {{ rate }}이(가) 반드시 식별되는 정보는 무엇인가요?
    options:
      more:
        text: '{{ phrases.more }}'
        when: "'more' in offers"
        right: now.identified
        mistake: more-data-identifies
        feedback:
          en: With $q = 0$, {{ known.hidden }} would stay unseen however much data were gathered.
          ko: '{{ known.hidden }} 칸은 $q = 0$이므로 데이터를 아무리 모아도 관측되지 않습니다.'
      total:
        text: '{{ phrases.total }}'
        when: "'total' in offers"
        right: after[1].identified
        mistake: any-fact-identifies
        feedback:
          en: Two populations can fit the data and agree on this, while the {{ rate }} is {{ rate(after[1].witnesses[0]) }} in one and {{ rate(after[1].witnesses[1]) }} in the other.
          ko: 관측에 들어맞고 이 값까지 같은 두 모집단에서도 {{ rate }}은(는) {{ rate(after[1].witnesses[0]) }}과(와) {{ rate(after[1].witnesses[1]) }}(으)로 다를 수 있습니다.
      share:
        text: '{{ phrases.share }}'
        when: "'share' in offers"
        right: after[2].identified
        mistake: any-fact-identifies
        feedback:
          en: Two populations can fit the data and agree on this, while the {{ rate }} is {{ rate(after[2].witnesses[0]) }} in one and {{ rate(after[2].witnesses[1]) }} in the other.
          ko: 관측에 들어맞고 이 값까지 같은 두 모집단에서도 {{ rate }}은(는) {{ rate(after[2].witnesses[0]) }}과(와) {{ rate(after[2].witnesses[1]) }}(으)로 다를 수 있습니다.
      positives:
        text: '{{ phrases.positives }}'
        when: "'positives' in offers"
        right: after[3].identified
        mistake: any-fact-identifies
        feedback:
          en: Two populations can fit the data and agree on this, while the {{ rate }} is {{ rate(after[3].witnesses[0]) }} in one and {{ rate(after[3].witnesses[1]) }} in the other.
          ko: 관측에 들어맞고 이 값까지 같은 두 모집단에서도 {{ rate }}은(는) {{ rate(after[3].witnesses[0]) }}과(와) {{ rate(after[3].witnesses[1]) }}(으)로 다를 수 있습니다.
      negatives:
        text: '{{ phrases.negatives }}'
        when: "'negatives' in offers"
        right: after[4].identified
        mistake: any-fact-identifies
        feedback:
          en: Two populations can fit the data and agree on this, while the {{ rate }} is {{ rate(after[4].witnesses[0]) }} in one and {{ rate(after[4].witnesses[1]) }} in the other.
          ko: 관측에 들어맞고 이 값까지 같은 두 모집단에서도 {{ rate }}은(는) {{ rate(after[4].witnesses[0]) }}과(와) {{ rate(after[4].witnesses[1]) }}(으)로 다를 수 있습니다.
      accepted:
        text: '{{ phrases.accepted }}'
        when: "'accepted' in offers"
        right: after[5].identified
        mistake: any-fact-identifies
        feedback:
          en: Two populations can fit the data and agree on this, while the {{ rate }} is {{ rate(after[5].witnesses[0]) }} in one and {{ rate(after[5].witnesses[1]) }} in the other.
          ko: 관측에 들어맞고 이 값까지 같은 두 모집단에서도 {{ rate }}은(는) {{ rate(after[5].witnesses[0]) }}과(와) {{ rate(after[5].witnesses[1]) }}(으)로 다를 수 있습니다.
      rejected:
        text: '{{ phrases.rejected }}'
        when: "'rejected' in offers"
        right: after[6].identified
        mistake: any-fact-identifies
        feedback:
          en: Two populations can fit the data and agree on this, while the {{ rate }} is {{ rate(after[6].witnesses[0]) }} in one and {{ rate(after[6].witnesses[1]) }} in the other.
          ko: 관측에 들어맞고 이 값까지 같은 두 모집단에서도 {{ rate }}은(는) {{ rate(after[6].witnesses[0]) }}과(와) {{ rate(after[6].witnesses[1]) }}(으)로 다를 수 있습니다.
      correct:
        text: '{{ phrases.correct }}'
        when: "'correct' in offers"
        right: after[7].identified
        mistake: any-fact-identifies
        feedback:
          en: Two populations can fit the data and agree on this, while the {{ rate }} is {{ rate(after[7].witnesses[0]) }} in one and {{ rate(after[7].witnesses[1]) }} in the other.
          ko: 관측에 들어맞고 이 값까지 같은 두 모집단에서도 {{ rate }}은(는) {{ rate(after[7].witnesses[0]) }}과(와) {{ rate(after[7].witnesses[1]) }}(으)로 다를 수 있습니다.

solution:
  - en: >-
      Dividing by $q$ recovers every cell but {{ known.hidden }}. Both of these worlds fit, and the {{ rate }} is
      {{ working(rate(now.witnesses[0])) }} in A but {{ working(rate(now.witnesses[1])) }} in B.
    ko: >-
      $q$로 나누면 {{ known.hidden }} 칸을 제외한 나머지가 복원됩니다. 다음 두 세계는 모두 관측에 들어맞지만, {{ rate }}은(는)
      A에서 {{ working(rate(now.witnesses[0])) }}, B에서 {{ working(rate(now.witnesses[1])) }}입니다.
  - '{{ confusion(now.witnesses[0], caption=phrases.world_a) }} {{ confusion(now.witnesses[1], caption=phrases.world_b) }}'
  - en: |
      Subtract the recovered cells from each new sum, and see what it says about the hidden ones.

      {% for i in indices(names) %}
      {% if names[i] in offers %}
      - {{ phrases[names[i]] }}{% if names[i] == 'share' %} gives the total, and so{% endif %} {% if known.hidden[0] not in sums[i] and known.hidden[-1] not in sums[i] %}says nothing about {{ known.hidden }}.{% elif length(known.hidden) == 2 and known.hidden[0] in sums[i] and known.hidden[1] in sums[i] %}fixes only the sum of {{ known.hidden }}{{ '.' if total == none else ', which is known already.' }}{% else %}fixes {{ known.hidden[0] if known.hidden[0] in sums[i] else known.hidden[-1] }}{{ '.' if total == none else ', and the total then fixes the other hidden cell.' }}{% endif %} {% if after[i].identified %}That **identifies** the {{ rate }}.{% else %}The {{ rate }} could still be {{ rate(after[i].witnesses[0]) }} or {{ rate(after[i].witnesses[1]) }}, for example.{% endif %}
      {% endif %}
      {% endfor %}

      What helps is knowledge of the hidden mass that this rate uses, not more of what is already seen.
    ko: |
      새로 알게 된 합에서 복원된 칸을 빼고, 가려진 칸에 대해 무엇이 정해지는지 봅니다.

      {% for i in indices(names) %}
      {% if names[i] in offers %}
      - {{ phrases[names[i]] }}: {% if names[i] == 'share' %}전체 질량을 아는 것과 같습니다. {% endif %}{% if known.hidden[0] not in sums[i] and known.hidden[-1] not in sums[i] %}{{ known.hidden }} 칸에 대해서는 알려 주는 것이 없습니다.{% elif length(known.hidden) == 2 and known.hidden[0] in sums[i] and known.hidden[1] in sums[i] %}{{ known.hidden }} 칸의 합만 {{ '정해집니다.' if total == none else '정해지는데, 이는 이미 아는 값입니다.' }}{% else %}{{ known.hidden[0] if known.hidden[0] in sums[i] else known.hidden[-1] }} 칸이 {{ '정해집니다.' if total == none else '정해지고, 전체 질량에서 나머지 한 칸도 정해집니다.' }}{% endif %} {% if after[i].identified %}따라서 {{ rate }}이(가) **식별됩니다**.{% else %}{{ rate }}은(는) 여전히 {{ rate(after[i].witnesses[0]) }}일 수도, {{ rate(after[i].witnesses[1]) }}일 수도 있습니다.{% endif %}
      {% endif %}
      {% endfor %}

      도움이 되는 것은 이미 보이는 칸의 데이터가 아니라, 이 비율에 쓰이는 가려진 질량에 대한 정보입니다.
