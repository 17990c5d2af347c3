id: table-from-rates
topic: metrics
level: 2
minutes: 6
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
facts:
  base_rate: base
phrases:
  rows:
    en: The TPR is a share of the {{ working(positives) }} actual positives, and the FPR of the {{ working(negatives) }} actual negatives.
    ko: TPR의 분모는 실제 양성 {{ working(positives) }}이고, FPR의 분모는 실제 음성 {{ working(negatives) }}입니다.

text:
  en: >-
    {{ story.decision }} Among {{ total }} {{ story.units }}, the base rate is {{ percent(base) }},
    the {{ about(TPR).name }} is {{ percent(tpr) }} and the {{ about(FPR).name }} is {{ percent(fpr) }}.
  ko: >-
    {{ story.decision }} {{ story.units }} {{ total }}{{ story.counter }}을(를) 조사했더니 기저율은 {{ percent(base) }},
    {{ about(TPR).name }}은 {{ percent(tpr) }}, {{ about(FPR).name }}은 {{ percent(fpr) }}였습니다.
parts:
  - name: tp
    ask: {en: 'How many true positives (TP) are there?', ko: 참 양성(TP)의 수를 구하세요.}
    answer: positives * tpr
    measure: count
    mistakes:
      divided-by-total: {value: total * tpr, feedback: '{{ phrases.rows }}'}
      margin-for-cell: {value: positives, feedback: '{{ phrases.rows }}'}
  - name: fp
    ask: {en: 'How many false positives (FP) are there?', ko: 거짓 양성(FP)의 수를 구하세요.}
    answer: negatives * fpr
    measure: count
    mistakes:
      divided-by-total: {value: total * fpr, feedback: '{{ phrases.rows }}'}
      fp-fn-swapped:
        value: positives * (1 - tpr)
        feedback:
          en: '{{ working(wrong) }} is FN. False positives come from the actual negatives: {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) FN입니다. 거짓 양성은 실제 음성에서 나오므로 {{ working(right) }}입니다.'
  - name: ppv
    ask: {en: 'What is the {{ about(PPV).name }}?', ko: '{{ about(PPV).name }}를 구하세요.'}
    answer: PPV(Table(tp, fp, t.fn, t.tn))
    mistakes:
      reversed-condition: TPR(t)
      base-rate-ignored: tpr / (tpr + fpr)
      divided-by-total: PPV.over_total(t)
  - name: balanced
    ask:
      en: A test set is put together so that half its cases are actual positives. With the same TPR and FPR, what is the PPV on that set?
      ko: 사례의 절반이 실제 양성이 되도록 시험용 자료를 만들었습니다. TPR과 FPR이 그대로일 때, 이 자료에서의 PPV를 구하세요.
    answer: tpr / (tpr + fpr)
    mistakes:
      base-rate-ignored:
        value: ppv
        feedback:
          en: That is the PPV at the old base rate. At the new one it is {{ working(right) }}.
          ko: 원래 기저율에서의 PPV입니다. 새 기저율에서는 {{ working(right) }}입니다.
      reversed-condition: TPR(t)

solution:
  - '{{ phrases.rows }}'
  - $${{ TP }} = {{ working(tp) }}, \quad {{ FP }} = {{ working(fp) }}$$
  - '{{ confusion(t) }} {{ step(ppv) }}'
  - en: >-
      In the test set the two rows have one size, which cancels: the PPV is {{ working(balanced) }}.
      A PPV depends on the base rate, so one measured on such a set need not hold in use.
    ko: >-
      시험용 자료에서는 두 행의 합이 같아 약분되므로 PPV는 {{ working(balanced) }}입니다.
      PPV는 기저율에 따라 달라지므로, 이런 자료에서 잰 값이 현장에서도 유지된다고 볼 수 없습니다.
