id: equal-odds-unequal-accuracy
topic: metrics
level: 2
minutes: 5
title: {en: 'Equalized odds, accuracy and PPV', ko: Equalized odds와 정확도·PPV}
decimals: true

draw:
  tpr: between(0.5, 0.9, 0.1)
  _bases: shuffled(sample([0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.8], 2))
  base0: _bases[0]
  base1: _bases[1]
cases:
  both-differ:
    title: {en: Accuracy and PPV both differ, ko: 정확도와 PPV가 모두 다름}
    weight: 4
    draw:
      fpr: between(0.1, 0.4, 0.1)
    require: tpr + fpr != 1
  same-accuracy:
    title: {en: 'Accuracy is equal, because TPR + FPR = 1', ko: TPR + FPR = 1이어서 정확도가 같음}
    coincide: true
    draw:
      tpr: between(0.6, 0.9, 0.1)
      fpr: 1 - tpr
  same-ppv:
    title: {en: 'PPV is equal, because FPR = 0', ko: FPR = 0이어서 PPV가 같음}
    short: true
    coincide: true
    draw:
      fpr: 0
require: denominator(ppv1) <= 40
let:
  g0: from_rates(100 * base0, 100 * (1 - base0), tpr, fpr)
  g1: from_rates(100 * base1, 100 * (1 - base1), tpr, fpr)
  accuracy1: ACCURACY(g1, 1)
  ppv0: PPV(g0, 0)
phrases:
  ppv_reason:
    en: >-
      {% if fpr == 0 %}With no false positives, every positive decision is right, so the PPV is 1 at any base rate.
      {% elif ppv0 == ppv1 %}The base rates are equal too, and so are the PPVs.
      {% else %}At the same TPR and FPR, a higher base rate means more true positives for each false one, so the PPV is higher in $G_{{ 0 if ppv0 > ppv1 else 1 }}$.{% endif %}
    ko: >-
      {% if fpr == 0 %}거짓 양성이 없으면 양성 결정은 모두 맞으므로, PPV는 기저율과 관계없이 1입니다.
      {% elif ppv0 == ppv1 %}기저율까지 같으므로 PPV도 같습니다.
      {% else %}TPR과 FPR이 같으면 기저율이 높을수록 거짓 양성에 비해 참 양성이 많아집니다. 따라서 PPV는 $G_{{ 0 if ppv0 > ppv1 else 1 }}$에서 더 높습니다.{% endif %}

text:
  en: >-
    {{ story.decision }} {{ story.groups }} Equalized odds holds: in both groups the TPR is {{ tpr }}
    and the FPR is {{ fpr }}. The base rate is {{ base0 }} in $G_0$ and {{ base1 }} in $G_1$.
  ko: >-
    {{ story.decision }} {{ story.groups }} 두 집단 모두 TPR은 {{ tpr }}, FPR은 {{ fpr }}이므로 equalized odds가
    성립합니다. 기저율은 $G_0$에서 {{ base0 }}, $G_1$에서 {{ base1 }}입니다.
parts:
  - name: accuracy0
    ask: {en: 'What is the accuracy in $G_0$?', ko: $G_0$의 정확도를 구하세요.}
    answer: ACCURACY(g0, 0)
    mistakes:
      base-rate-ignored: (tpr + (1 - fpr)) / 2
      complement:
        value: base0 * tpr + (1 - base0) * fpr
        feedback:
          en: '{{ working(wrong) }} is the selection rate. An actual negative gets the right decision with probability $1 - \mathrm{FPR}$, so the accuracy is {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) 선택률입니다. 실제 음성에 대한 결정이 맞을 확률은 $1 - \mathrm{FPR}$이므로 정확도는 {{ working(right) }}입니다.'
  - name: difference
    ask:
      en: What is the signed gap in accuracy? {{ phrases.gap_order }}
      ko: 정확도의 부호 있는 격차를 구하세요. {{ phrases.gap_order }}
    answer: gap(accuracy0, accuracy1)
    mistakes:
      parity-carries-over:
        value: 0
        feedback:
          en: 'Equalized odds does not fix how common each class is, and accuracy depends on that. The gap is {{ working(right) }}.'
          ko: Equalized odds가 성립해도 두 클래스의 구성비는 다를 수 있고, 정확도는 그 구성비에 따라 달라집니다. 격차는 {{ working(right) }}입니다.
      gap-reversed: accuracy0 - accuracy1
  - name: ppv1
    ask: {en: 'What is the PPV in $G_1$?', ko: $G_1$의 PPV를 구하세요.}
    answer: PPV(g1, 1)
    mistakes:
      reversed-condition: TPR(g1)
      base-rate-ignored: tpr / (tpr + fpr)
      divided-by-total: PPV.over_total(g1)
  - ask: {en: 'In which group is the PPV higher?', ko: 'PPV는 어느 집단에서 더 높은가요?'}
    shuffle: false
    options:
      in-g0:
        text: $G_0$
        right: ppv0 > ppv1
        feedback: '{{ phrases.ppv_reason }}'
      in-g1:
        text: $G_1$
        right: ppv0 < ppv1
        feedback: '{{ phrases.ppv_reason }}'
      same:
        text: {en: It is the same in both., ko: 두 집단에서 같습니다.}
        right: ppv0 == ppv1
        mistake: parity-carries-over
        feedback: '{{ phrases.ppv_reason }}'

solution:
  - en: Take 100 {{ story.units }} from each group. The base rate gives the size of each row, and the TPR and FPR split the rows.
    ko: 집단마다 {{ story.units }} 100{{ story.counter }}이(가) 있다고 합시다. 기저율로 각 행의 합을 구하고, TPR과 FPR로 각 행을 두 칸으로 나눕니다.
  - '{{ confusion(g0, 0) }} {{ confusion(g1, 1) }}'
  - '{{ steps(difference) }} {{ step(ppv0) }} {{ step(ppv1) }}'
  - en: |
      {% if tpr + fpr == 1 %}Decisions are right for {{ percent(tpr) }} of either class, so here the base rate cannot move the accuracy.
      {% else %}Decisions are right for {{ percent(tpr) }} of actual positives and {{ percent(1 - fpr) }} of actual negatives, so accuracy rises with a group’s share of actual {{ 'positives' if tpr + fpr > 1 else 'negatives' }}.{% endif %}
      {{ phrases.ppv_reason }} Equalized odds alone guarantees neither equal accuracy nor equal PPV.
    ko: |
      {% if tpr + fpr == 1 %}결정이 맞는 비율이 두 클래스 모두 {{ percent(tpr) }}이므로, 여기서는 기저율이 달라도 정확도가 같습니다.
      {% else %}결정이 맞는 비율은 실제 양성에서 {{ percent(tpr) }}, 실제 음성에서 {{ percent(1 - fpr) }}이므로, 실제 {{ '양성' if tpr + fpr > 1 else '음성' }}의 비중이 큰 집단일수록 정확도가 높습니다.{% endif %}
      {{ phrases.ppv_reason }} Equalized odds만으로는 정확도도 PPV도 같다고 보장할 수 없습니다.
