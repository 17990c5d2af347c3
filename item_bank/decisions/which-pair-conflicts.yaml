id: which-pair-conflicts
topic: decisions
level: 3
minutes: 10
title: {en: 'Which two conditions can hold together?', ko: 함께 성립할 수 있는 두 조건}
decimals: true
terms: [independences]
each: {g: [0, 1]}

draw:
  _rates: shuffled(sample([0.1, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.7], 2))
  pi<g>: _rates[<g>]
  tpr: between(0.6, 0.9, 0.1)
  fpr: between(0.1, 0.3, 0.1)
  pair: one_of('independence_separation', 'separation_sufficiency', 'independence_sufficiency')
cases:
  conflict:
    title: {en: Unequal base rates and an ordinary classifier, ko: 기저율이 다른 보통의 분류기}
    weight: 2
  equal-base-rates:
    title: {en: Equal base rates, ko: 기저율이 같음}
    weight: 2
    draw: {pi1: pi0}
  lottery:
    title: {en: The decision is a lottery, ko: 추첨으로 결정함}
    weight: 2
    coincide: true
    short: true
    draw: {tpr: 'between(0.2, 0.6, 0.1)', fpr: tpr}
  perfect:
    title: {en: The classifier is perfect, ko: 완벽한 분류기}
    coincide: true
    short: true
    draw: {tpr: 1, fpr: 0}
  no-false-positives:
    title: {en: 'No false positives: equal PPV without sufficiency', ko: 거짓 양성이 없어 PPV만 같음}
    draw: {fpr: 0}
let:
  t<g>: from_rates(1000 * pi<g>, 1000 * (1 - pi<g>), tpr, fpr)
  independent: independence(t0, t1)
  sufficient: sufficiency(t0, t1)
  differ: pi0 != pi1
phrases:
  independence_separation: {en: independence and separation, ko: 독립성과 분리성}
  separation_sufficiency: {en: separation and sufficiency, ko: 분리성과 충분성}
  independence_sufficiency: {en: independence and sufficiency, ko: 독립성과 충분성}
facts: {base_rate: '[pi0, pi1]'}

text:
  en: >-
    {{ story.decision }} {{ story.groups }} Their base rates are $\pi_0 = {{ pi0 }}$ and $\pi_1 = {{ pi1 }}$.
    {% if tpr == fpr %}A baseline{% elif tpr == 1 %}An ideal{% else %}The present{% endif %}
    classifier meets separation: in both groups its true positive rate (TPR) is {{ tpr }} and its false positive rate (FPR) is {{ fpr }}.
  ko: >-
    {{ story.decision }} {{ story.groups }} 기저율은 $\pi_0 = {{ pi0 }}$, $\pi_1 = {{ pi1 }}$입니다.
    {% if tpr == fpr %}비교 기준으로 삼는 시험용{% elif tpr == 1 %}이상적인{% else %}현재의{% endif %}
    분류기는 분리성을 만족하며, 두 집단 모두 참 양성률(TPR)은 {{ tpr }}, 거짓 양성률(FPR)은 {{ fpr }}입니다.
parts:
  - name: selected
    ask: {en: 'What is the selection rate in $G_1$?', ko: $G_1$에서 이 분류기의 선택률을 구하세요.}
    answer: pi1 * tpr + (1 - pi1) * fpr
    mistakes:
      base-rate-ignored: {value: (tpr + fpr) / 2, when: pi1 != 0.5}
      base-rate-as-answer:
        value: pi1
        feedback:
          en: '{{ wrong }} is the share of actual positives. The share of positive decisions is {{ working(right) }}.'
          ko: '{{ wrong }}은(는) 실제 양성의 비율입니다. 양성 결정의 비율은 {{ working(right) }}입니다.'
  - ask: {en: 'Which conditions besides separation does the classifier meet?', ko: 이 분류기가 분리성 외에 만족하는 조건은 무엇인가요?}
    shuffle: false
    options:
      independence: {text: {en: Independence only, ko: 독립성만}, right: independent and not sufficient, mistake: exceptions-misplaced}
      sufficiency: {text: {en: Sufficiency only, ko: 충분성만}, right: sufficient and not independent, mistake: one-rate-of-two}
      both: {text: {en: Both, ko: 둘 다 만족}, right: independent and sufficient, mistake: parity-carries-over}
      neither: {text: {en: Neither, ko: 어느 것도 만족하지 않음}, right: not independent and not sufficient, mistake: exceptions-misplaced}
  - ask:
      en: At these base rates, can any classifier that makes both positive and negative decisions in each group meet both {{ phrases[pair] }}?
      ko: 이 기저율에서, 각 집단에 양성 결정과 음성 결정을 모두 내리면서 {{ phrases[pair] }}을 함께 만족하는 분류기가 있을 수 있나요?
    options:
      freely:
        text: {en: 'Yes, even one that beats chance and is not perfect.', ko: 예. 무작위보다 낫고 완벽하지는 않은 분류기로도 가능합니다.}
        right: not differ
        mistake: exceptions-misplaced
      uninformative:
        text: {en: 'Yes, but only if its decision says nothing about $Y$.', ko: 예. 다만 결정이 $Y$와 무관한 분류기만 가능합니다.}
        right: differ and pair == 'independence_separation'
        mistake: exceptions-misplaced
      certain:
        text: {en: 'Yes, but only if it is always right or always wrong.', ko: 예. 다만 항상 맞거나 항상 틀리는 분류기만 가능합니다.}
        right: differ and pair == 'separation_sufficiency'
        mistake: exceptions-misplaced
      never:
        text: {en: 'No, none can.', ko: 아니요. 어떤 분류기로도 불가능합니다.}
        right: differ and pair == 'independence_sufficiency'
        mistake: exceptions-misplaced

solution:
  - en: 'The selection rate in $G_1$ is {{ working(selected) }}. Out of 1,000 {{ story.units }} in each group:'
    ko: $G_1$의 선택률은 {{ working(selected) }}입니다. 집단마다 {{ story.units }} 1,000{{ story.counter }}(으)로 나타내면 다음과 같습니다.
  - '{{ confusions([t0, t1]) }}'
  - en: |
      The selection rates are {{ t0.selection_rate }} and {{ t1.selection_rate }}, so independence **{{ 'holds' if independent else 'fails' }}**.
      PPV is {{ t0.ppv }} and {{ t1.ppv }}, and NPV is {{ t0.npv }} and {{ t1.npv }}, so sufficiency **{{ 'holds' if sufficient else 'fails' }}**.

      {% if not differ %}The base rates are equal. Any common TPR and FPR then give both groups the same table, so all three conditions can hold.
      {% elif pair == 'independence_separation' %}Under separation the selection rates differ by $(\pi_1 - \pi_0)(\mathrm{TPR} - \mathrm{FPR})$.
      As the base rates differ, independence needs TPR = FPR: a decision that says nothing about $Y$.
      {% elif pair == 'separation_sufficiency' %}Under separation, a decision multiplies the odds of $Y = 1$ by the same factor in both groups.
      The odds start unequal, so they end equal only if each decision makes $Y$ certain: the classifier is always right or always wrong.
      {% else %}A group's base rate is $s \cdot \mathrm{PPV} + (1 - s)(1 - \mathrm{NPV})$, where $s$ is its selection rate.
      Independence and sufficiency would thus make the base rates equal. They differ, so no classifier meets both.{% endif %}
    ko: |
      선택률은 각각 {{ t0.selection_rate }}, {{ t1.selection_rate }}이므로 독립성은 **{{ '성립합니다' if independent else '성립하지 않습니다' }}**.
      PPV는 {{ t0.ppv }}, {{ t1.ppv }}이고 NPV는 {{ t0.npv }}, {{ t1.npv }}이므로 충분성은 **{{ '성립합니다' if sufficient else '성립하지 않습니다' }}**.

      {% if not differ %}기저율이 같으므로 TPR과 FPR만 맞추면 두 집단의 표가 같아집니다. 따라서 세 조건이 모두 성립할 수 있습니다.
      {% elif pair == 'independence_separation' %}분리성이 성립하면 선택률의 차이는 $(\pi_1 - \pi_0)(\mathrm{TPR} - \mathrm{FPR})$입니다.
      기저율이 다르므로 독립성까지 성립하려면 TPR = FPR, 즉 결정이 $Y$와 무관해야 합니다.
      {% elif pair == 'separation_sufficiency' %}분리성이 성립하면, 결정을 알았을 때 $Y = 1$의 오즈에 곱해지는 배수가 두 집단에서 같습니다.
      처음의 오즈가 다르므로, 결정마다 $Y$가 확실해질 때에만 충분성이 성립합니다. 즉 항상 맞거나 항상 틀리는 분류기여야 합니다.
      {% else %}선택률이 $s$인 집단의 기저율은 $s \cdot \mathrm{PPV} + (1 - s)(1 - \mathrm{NPV})$입니다.
      독립성과 충분성이 함께 성립하면 기저율이 같아야 하는데, 여기서는 다르므로 불가능합니다.{% endif %}
