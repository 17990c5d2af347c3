id: equal-odds-unequal-accuracy
topic: metrics
level: 2
minutes: 7
title: {en: 'Equalized odds, accuracy and PPV', ko: Equalized odds와 정확도·PPV}
decimals: true
terms: [gap_order]

each: {g: [0, 1]}
draw:
  tpr: between(0.6, 0.9, 0.1)
  _bases: shuffled(sample([0.1, 0.2, 0.3, 0.4, 0.6, 0.7], 2))
  base<g>: _bases[<g>]
cases:
  both-differ:
    title: {en: Accuracy and PPV both differ, ko: 정확도와 PPV가 모두 다름}
    weight: 4
    draw: {fpr: 'between(0.1, 0.4, 0.1)'}
    require: tpr + fpr != 1
  same-accuracy:
    title: {en: 'Accuracy is equal, because TPR + FPR = 1', ko: TPR + FPR = 1이어서 정확도가 같음}
    coincide: true
    draw: {fpr: 1 - tpr}
  same-ppv:
    title: {en: 'PPV is equal, because FPR = 0', ko: FPR = 0이어서 PPV가 같음}
    short: true
    coincide: true
    draw: {fpr: 0}
require: denominator(value) <= 50
let:
  g<g>: from_rates(100 * base<g>, 100 * (1 - base<g>), tpr, fpr)
  accuracy1: ACCURACY(g1, 1)
  # Without false positives the PPV is 1, which the last part already tests.
  rate: PPV if fpr > 0 else NPV
facts:
  base_rate: '[base0, base1]'
phrases:
  why:
    en: >-
      {% if fpr == 0 %}With no false positives, the PPV is 1 at any base rate.
      {% else %}At the same TPR and FPR, a higher base rate means more true positives for each false one, and so a higher PPV.{% endif %}
    ko: >-
      {% if fpr == 0 %}거짓 양성이 없으면 PPV는 기저율과 관계없이 1입니다.
      {% else %}TPR과 FPR이 같으면 기저율이 높을수록 거짓 양성에 비해 참 양성이 많아지므로 PPV가 높습니다.{% endif %}

text:
  en: >-
    {{ story.decision }} {{ story.groups }} Equalized odds holds: in both groups the {{ about(TPR).name }} is {{ tpr }}
    and the {{ about(FPR).name }} is {{ fpr }}. The base rate is {{ base0 }} in $G_0$ and {{ base1 }} in $G_1$.
  ko: >-
    {{ story.decision }} {{ story.groups }} 두 집단 모두 {{ about(TPR).name }}은 {{ tpr }}, {{ about(FPR).name }}은 {{ fpr }}이므로
    equalized odds가 성립합니다. 기저율은 $G_0$에서 {{ base0 }}, $G_1$에서 {{ base1 }}입니다.
parts:
  - name: accuracy0
    ask: {en: 'What is the accuracy in $G_0$?', ko: $G_0$의 정확도를 구하세요.}
    answer: ACCURACY(g0, 0)
    mistakes:
      base-rate-ignored: (tpr + (1 - fpr)) / 2
      complement:
        value: base0 * tpr + (1 - base0) * fpr
        feedback:
          en: '{{ working(wrong) }} is the selection rate. For actual negatives, the right decisions are the share $1 - \mathrm{FPR}$.'
          ko: '{{ working(wrong) }}은(는) 선택률입니다. 실제 음성에서 결정이 맞는 비율은 $1 - \mathrm{FPR}$입니다.'
  - name: difference
    ask: {en: 'What is the signed gap in accuracy?', ko: 정확도의 부호 있는 격차를 구하세요.}
    answer: gap(accuracy0, accuracy1)
    mistakes:
      parity-carries-over: 0
      gap-reversed: accuracy0 - accuracy1
  - name: value
    ask: {en: 'What is the {{ about(rate).name }} in $G_1$?', ko: '$G_1$의 {{ about(rate).name }}를 구하세요.'}
    answer: rate(g1, 1)
    mistakes:
      reversed-condition: rate.reversed(g1)
      base-rate-ignored: rate(from_rates(100, 100, tpr, fpr))
      divided-by-total: rate.over_total(g1)
  - ask: {en: 'In which group is a positive decision more likely to be right?', ko: '양성 결정이 맞을 확률은 어느 집단에서 더 높은가요?'}
    shuffle: false
    options:
      in-g<g>: {text: $G_<g>$, right: 'g<g>.ppv > [g1, g0][<g>].ppv', feedback: '{{ phrases.why }}'}
      same:
        text: {en: It is the same in both., ko: 두 집단에서 같습니다.}
        right: g0.ppv == g1.ppv
        mistake: parity-carries-over
        feedback: '{{ phrases.why }}'

solution:
  - en: Take 100 {{ story.units }} from each group. The base rate gives the size of each row, and the TPR and FPR split the rows.
    ko: 집단마다 {{ story.units }} 100{{ story.counter }}이(가) 있다고 합시다. 기저율로 각 행의 합을 구하고, TPR과 FPR로 각 행을 나눕니다.
  - '{{ confusions([g0, g1]) }} {{ steps(difference) }} {{ step(rate(g0, 0)) }} {{ step(value) }}'
  - en: >-
      Decisions are right for {{ percent(tpr) }} of actual positives and {{ percent(1 - fpr) }} of actual negatives, so the accuracy
      {{ 'does not depend' if tpr + fpr == 1 else 'depends' }} on the base rate here. The chance that a positive decision is right is the PPV.
      {{ phrases.why }}
    ko: >-
      결정이 맞는 비율은 실제 양성에서 {{ percent(tpr) }}, 실제 음성에서 {{ percent(1 - fpr) }}이므로, 여기서 정확도는 기저율에 따라
      {{ '달라지지 않습니다' if tpr + fpr == 1 else '달라집니다' }}. 양성 결정이 맞을 확률은 PPV입니다. {{ phrases.why }}
