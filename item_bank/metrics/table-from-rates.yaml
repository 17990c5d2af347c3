id: table-from-rates
topic: metrics
level: 2
minutes: 5
title: {en: Rebuild a table from its rates, ko: 비율에서 혼동행렬 복원하기}
decimals: true

draw:
  tpr: one_of(0.6, 0.7, 0.75, 0.8, 0.9, 0.95)
cases:
  rare-positives:
    title: {en: 'Rare positives, with a PPV below 1/2', ko: 실제 양성이 드물어 PPV가 1/2 미만}
    draw:
      total: one_of(1000, 2000, 5000)
      base: one_of(0.02, 0.04, 0.05, 0.1, 0.2)
      fpr: between(0.05, 0.25, 0.05)
    require: t.ppv < 1/2
  common-positives:
    title: {en: 'Common positives, with a PPV above 1/2', ko: 실제 양성이 흔해 PPV가 1/2 초과}
    draw:
      total: one_of(200, 400, 500, 1000)
      base: one_of(0.2, 0.25, 0.3, 0.4, 0.6)
      fpr: between(0.05, 0.3, 0.05)
    require: t.ppv > 1/2
require: whole(t) and denominator(t.ppv) <= 60
let:
  positives: total * base
  negatives: total - positives
  t: from_rates(positives, negatives, tpr, fpr)

text:
  en: >-
    {{ story.decision }} Among {{ total }} {{ story.units }}, the base rate is {{ percent(base) }},
    the TPR is {{ percent(tpr) }} and the FPR is {{ percent(fpr) }}.
  ko: >-
    {{ story.decision }} {{ story.units }} {{ total }}{{ story.counter }}을(를) 조사했더니 기저율은 {{ percent(base) }},
    TPR은 {{ percent(tpr) }}, FPR은 {{ percent(fpr) }}였습니다.
parts:
  - name: tp
    ask: {en: 'How many true positives (TP) are there?', ko: 참 양성(TP)의 수를 구하세요.}
    answer: positives * tpr
    measure: count
    mistakes:
      divided-by-total:
        value: total * tpr
        feedback:
          en: '{{ working(wrong) }} applies the TPR to the total. It is a share of the actual positives only: {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) TPR을 전체에 곱한 값입니다. TPR은 실제 양성에 대한 비율이므로 {{ working(right) }}입니다.'
      margin-for-cell:
        value: positives
        feedback:
          en: '{{ working(wrong) }} counts all the actual positives. Only {{ percent(tpr) }} of them get a positive decision: {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) 실제 양성 전체입니다. 그중 {{ percent(tpr) }}만 양성 결정을 받으므로 {{ working(right) }}입니다.'
  - name: fp
    ask: {en: 'How many false positives (FP) are there?', ko: 거짓 양성(FP)의 수를 구하세요.}
    answer: negatives * fpr
    measure: count
    mistakes:
      divided-by-total:
        value: total * fpr
        feedback:
          en: '{{ working(wrong) }} applies the FPR to the total. It is a share of the actual negatives only: {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) FPR을 전체에 곱한 값입니다. FPR은 실제 음성에 대한 비율이므로 {{ working(right) }}입니다.'
      fp-fn-swapped:
        value: positives * (1 - tpr)
        feedback:
          en: '{{ working(wrong) }} counts the missed positives, which is FN. False positives come from the actual negatives: {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) 놓친 실제 양성, 곧 FN입니다. 거짓 양성은 실제 음성에서 나오므로 {{ working(right) }}입니다.'
  - name: tn
    ask: {en: 'How many true negatives (TN) are there?', ko: 참 음성(TN)의 수를 구하세요.}
    answer: negatives - fp
    measure: count
    mistakes:
      margin-for-cell:
        - value: negatives
          feedback:
            en: '{{ working(wrong) }} counts all the actual negatives. Take away the false positives: {{ working(right) }}.'
            ko: '{{ working(wrong) }}은(는) 실제 음성 전체입니다. 거짓 양성을 빼면 {{ working(right) }}입니다.'
        - value: total - tp - fp
          feedback:
            en: '{{ working(wrong) }} counts all the negative decisions, including the false negatives. TN is {{ working(right) }}.'
            ko: '{{ working(wrong) }}은(는) 거짓 음성까지 포함한 음성 결정 전체입니다. TN은 {{ working(right) }}입니다.'
  - name: ppv
    ask: {en: 'What is the positive predictive value (PPV)?', ko: PPV를 구하세요.}
    answer: PPV(Table(tp, fp, t.fn, t.tn))
    mistakes:
      reversed-condition:
        value: tpr
        feedback:
          en: '{{ wrong }} is the TPR, a share of the actual positives. The PPV is a share of the positive decisions: {{ working(right) }}.'
          ko: '{{ wrong }}은(는) 실제 양성에 대한 비율인 TPR입니다. PPV는 양성 결정에 대한 비율이므로 {{ working(right) }}입니다.'
      base-rate-ignored: tpr / (tpr + fpr)
      divided-by-total: PPV.over_total(t)

solution:
  - en: |
      The base rate splits the total into {{ working(positives) }} actual positives and {{ working(negatives) }} actual negatives. The TPR then splits the first row, and the FPR the second.
    ko: |
      전체에 기저율을 곱하면 실제 양성은 {{ working(positives) }}이고, 나머지인 실제 음성은 {{ working(negatives) }}입니다. 첫째 행은 TPR에 따라, 둘째 행은 FPR에 따라 두 칸으로 갈립니다.
  - |
    $${{ TP }} = {{ working(tp) }}, \quad {{ FN }} = {{ working(positives - tp) }}$$

    $${{ FP }} = {{ working(fp) }}, \quad {{ TN }} = {{ working(tn) }}$$

    {{ confusion(t) }} {{ step(ppv) }}
  - en: |
      So {{ tp }} of the {{ tp + fp }} positive decisions are right.
      {% if ppv < 1/2 %}
      Most are wrong, although the TPR is {{ percent(tpr) }}: the actual negatives are so many that {{ percent(fpr) }} of them outnumber the true positives.
      {% else %}
      That share depends on the base rate: with the same TPR and FPR, it would be lower where actual positives are rarer.
      {% endif %}
    ko: |
      즉, 양성 결정을 받은 {{ tp + fp }}{{ story.counter }} 가운데 {{ tp }}{{ story.counter }}이(가) 실제 양성입니다.
      {% if ppv < 1/2 %}
      TPR이 {{ percent(tpr) }}인데도 양성 결정은 절반 넘게 틀립니다. 실제 음성이 워낙 많아서, 그중 {{ percent(fpr) }}만 잘못 판정해도 거짓 양성이 참 양성보다 많아지기 때문입니다.
      {% else %}
      이 비율은 기저율에 따라 달라집니다. TPR과 FPR이 같아도 실제 양성이 더 드문 곳에서는 PPV가 더 낮습니다.
      {% endif %}
