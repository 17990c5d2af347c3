id: binary-identity
topic: calibration
level: 3
minutes: 6
title: {en: The FPR that equal PPV and TPR force, ko: PPV와 TPR이 같을 때 정해지는 FPR}
decimals: true

draw:
  ppv: one_of(0.5, 0.6, 0.75, 0.8, 0.9)
  tpr: one_of(0.5, 0.6, 0.7, 0.75, 0.8, 0.9)
  _bases: shuffled(sample([0.1, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6], 2))
  base0: _bases[0]
  base1: _bases[1]
  third: one_of(FPR, FPR, NPV, ACCURACY, SELECTION_RATE)
cases:
  unequal:
    title: {en: The base rates differ, ko: 기저율이 다름}
    weight: 6
  equal-base-rates:
    title: {en: The base rates are equal, ko: 기저율이 같음}
    short: true
    draw:
      base1: base0
  no-false-positives:
    title: {en: No false positives (PPV = 1), ko: FP가 없음 (PPV = 1)}
    short: true
    coincide: true
    draw:
      ppv: 1
require:
  # A PPV above the base rate is a classifier better than a coin.
  - ppv > max(base0, base1)
  - whole(t0) and whole(t1)
  - denominator(fpr0) <= 60 or whole(1000 * fpr0)
  - denominator(fpr1) <= 60 or whole(1000 * fpr1)
let:
  t0: from_rates(10000 * base0, 10000 * (1 - base0), tpr, fpr0)
  t1: from_rates(10000 * base1, 10000 * (1 - base1), tpr, fpr1)
  # Whether the third rate agrees depends only on which kinds of error occur, so one classifier tests each.
  with_both_errors: >-
    third(from_rates(base0, 1 - base0, 0.5, implied_fpr(base0, 0.99, 0.5))) ==
    third(from_rates(base1, 1 - base1, 0.5, implied_fpr(base1, 0.99, 0.5)))
  without_fp: >-
    third(from_rates(base0, 1 - base0, 0.5, implied_fpr(base0, 1, 0.5))) ==
    third(from_rates(base1, 1 - base1, 0.5, implied_fpr(base1, 1, 0.5)))
  without_fn: >-
    third(from_rates(base0, 1 - base0, 1, implied_fpr(base0, 0.99, 1))) ==
    third(from_rates(base1, 1 - base1, 1, implied_fpr(base1, 0.99, 1)))
  without_errors: >-
    third(from_rates(base0, 1 - base0, 1, implied_fpr(base0, 1, 1))) ==
    third(from_rates(base1, 1 - base1, 1, implied_fpr(base1, 1, 1)))
  condition: >-
    'always' if with_both_errors else 'no-fp' if without_fp else 'no-fn' if without_fn else
    'perfect' if without_errors else 'never'
phrases:
  rule:
    en: >-
      {% if base0 == base1 %}The base rate, PPV and TPR fix each cell's share of a group. All three are the same in both groups here, so the {{ third }} always is too.
      {% else %}With PPV and TPR fixed, the shares of a group in TP, FP and FN are each proportional to its base rate.
      {% if third == FPR %}A higher base rate means more false positives among fewer actual negatives, so the FPRs agree only if there are none. The TPR need not be 1.
      {% elif third == NPV %}A higher base rate means more false negatives among fewer negative decisions, so the NPVs agree only if there are none. The PPV need not be 1.
      {% elif third == ACCURACY %}So is the share of errors, FP and FN together, and the accuracies agree only if there are none.
      {% else %}So is the selection rate, which is above 0, and it can never agree at different base rates.{% endif %}{% endif %}
    ko: >-
      {% if base0 == base1 %}기저율, PPV, TPR이 정해지면 각 칸이 집단에서 차지하는 비율이 모두 정해집니다. 여기서는 세 값이 두 집단에서 같으므로 {{ third }}도 항상 같습니다.
      {% else %}PPV와 TPR이 고정되면 TP, FP, FN이 집단에서 차지하는 비율은 각각 기저율에 비례합니다.
      {% if third == FPR %}기저율이 높을수록 거짓 양성은 늘고 실제 음성은 줄므로, FPR은 거짓 양성이 없을 때에만 같습니다. TPR이 1일 필요는 없습니다.
      {% elif third == NPV %}기저율이 높을수록 거짓 음성은 늘고 음성 결정은 줄므로, NPV는 거짓 음성이 없을 때에만 같습니다. PPV가 1일 필요는 없습니다.
      {% elif third == ACCURACY %}FP와 FN을 합친 오류의 비율도 기저율에 비례하므로, 정확도는 오류가 전혀 없을 때에만 같습니다.
      {% else %}0보다 큰 선택률도 기저율에 비례하므로, 기저율이 다르면 같아질 수 없습니다.{% endif %}{% endif %}

text:
  en: >-
    {{ story.decision }} {{ story.groups }} The base rate is {{ base0 }} in
    {% if base0 == base1 %}each group{% else %}$G_0$ and {{ base1 }} in $G_1${% endif %}.
    In both groups the PPV is {{ ppv }} and the TPR is {{ tpr }}.
  ko: >-
    {{ story.decision }} {{ story.groups }} 기저율은
    {% if base0 == base1 %}두 집단에서 {{ base0 }}(으)로 같습니다{% else %}$G_0$에서 {{ base0 }}, $G_1$에서 {{ base1 }}입니다{% endif %}.
    두 집단 모두 PPV는 {{ ppv }}, TPR은 {{ tpr }}입니다.
parts:
  - name: fpr0
    ask: {en: 'What is the FPR in $G_0$?', ko: $G_0$의 FPR을 구하세요.}
    answer: implied_fpr(base0, ppv, tpr)
    mistakes:
      reversed-condition:
        value: 1 - ppv
        feedback:
          en: '{{ working(wrong) }} is the share of false positives among the positive decisions. The FPR is their share of the actual negatives: {{ working(FPR(t0)) }}.'
          ko: '{{ working(wrong) }}은(는) 양성 결정 가운데 거짓 양성의 비율입니다. FPR은 실제 음성 가운데 거짓 양성의 비율이므로 {{ working(FPR(t0)) }}입니다.'
      base-rate-ignored: {value: (1 - ppv) / ppv * tpr, when: base0 != 0.5}
      divided-by-total:
        value: t0.fp / t0.total
        feedback:
          en: '{{ working(wrong) }} divides the false positives by the whole group. Only the actual negatives belong in the denominator: {{ working(FPR(t0)) }}.'
          ko: '{{ working(wrong) }}은(는) 거짓 양성을 집단 전체로 나눈 값입니다. 분모에는 실제 음성만 들어가므로 {{ working(FPR(t0)) }}입니다.'
      fp-fn-swapped:
        value: 1 - tpr
        when: tpr != ppv
        feedback:
          en: '{{ working(wrong) }} is the false negative rate. The FPR is about the actual negatives: {{ working(FPR(t0)) }}.'
          ko: '{{ working(wrong) }}은(는) FNR입니다. FPR은 실제 음성에 대한 비율이므로 {{ working(FPR(t0)) }}입니다.'
  - name: fpr1
    ask: {en: 'What is the FPR in $G_1$?', ko: $G_1$의 FPR을 구하세요.}
    answer: implied_fpr(base1, ppv, tpr)
    mistakes:
      reversed-condition:
        value: 1 - ppv
        feedback:
          en: '{{ working(wrong) }} is the share of false positives among the positive decisions. The FPR is their share of the actual negatives: {{ working(FPR(t1)) }}.'
          ko: '{{ working(wrong) }}은(는) 양성 결정 가운데 거짓 양성의 비율입니다. FPR은 실제 음성 가운데 거짓 양성의 비율이므로 {{ working(FPR(t1)) }}입니다.'
      base-rate-ignored: {value: (1 - ppv) / ppv * tpr, when: base1 != 0.5}
      divided-by-total:
        value: t1.fp / t1.total
        feedback:
          en: '{{ working(wrong) }} divides the false positives by the whole group. Only the actual negatives belong in the denominator: {{ working(FPR(t1)) }}.'
          ko: '{{ working(wrong) }}은(는) 거짓 양성을 집단 전체로 나눈 값입니다. 분모에는 실제 음성만 들어가므로 {{ working(FPR(t1)) }}입니다.'
      fp-fn-swapped:
        value: 1 - tpr
        when: tpr != ppv
        feedback:
          en: '{{ working(wrong) }} is the false negative rate. The FPR is about the actual negatives: {{ working(FPR(t1)) }}.'
          ko: '{{ working(wrong) }}은(는) FNR입니다. FPR은 실제 음성에 대한 비율이므로 {{ working(FPR(t1)) }}입니다.'
  - ask:
      en: >-
        Keep these base rates, and take any classifier that makes both positive and negative decisions in each group.
        Its PPV is the same in both groups, and so is its TPR, which is above 0.
        When is its {{ third }} the same in both groups too?
      ko: >-
        기저율은 그대로 두고, 각 집단에서 양성 결정과 음성 결정을 모두 내리는 임의의 분류기를 생각합니다.
        PPV와 TPR은 각각 두 집단에서 같고 0보다 큽니다. {{ third }}까지 두 집단에서 같아지는
        필요충분조건은 무엇인가요?
    options:
      always:
        text: {en: 'Always, with no further condition', ko: 다른 조건 없이 항상 같음}
        right: condition == 'always'
        mistake: base-rate-ignored
        feedback: '{{ phrases.rule }}'
      no-fp:
        text: {en: 'If and only if it has no false positives', ko: 거짓 양성이 없음}
        right: condition == 'no-fp'
        feedback: '{{ phrases.rule }}'
      no-fn:
        text: {en: 'If and only if it has no false negatives', ko: 거짓 음성이 없음}
        right: condition == 'no-fn'
        feedback: '{{ phrases.rule }}'
      perfect:
        text: {en: 'If and only if it makes no errors at all', ko: 거짓 양성과 거짓 음성이 모두 없음}
        right: condition == 'perfect'
        feedback: '{{ phrases.rule }}'
      never:
        text: {en: 'Never, whatever its PPV and TPR', ko: 어떤 경우에도 같지 않음}
        right: condition == 'never'
        feedback: '{{ phrases.rule }}'

solution:
  - en: >-
      Take 10,000 {{ story.units }} from each group. In $G_0$, {{ 10000 * base0 }} are actual positives, and the TPR makes
      {{ t0.tp }} of them true positives. Dividing by the PPV gives {{ working(t0.tp / ppv) }} positive decisions, which
      leaves {{ t0.fp }} false positives. $G_1$ goes the same way.
    ko: >-
      집단마다 {{ story.units }} 10,000{{ story.counter }}을(를) 생각합니다. $G_0$의 실제 양성은 {{ 10000 * base0 }}{{ story.counter }}이고,
      여기에 TPR을 곱하면 참 양성은 {{ t0.tp }}{{ story.counter }}입니다. 이를 PPV로 나누면 양성 결정의 수는 {{ working(t0.tp / ppv) }}이므로,
      거짓 양성은 {{ t0.fp }}{{ story.counter }}입니다. $G_1$도 같은 방법으로 구합니다.
  - '{{ confusion(t0, 0) }} {{ confusion(t1, 1) }} {{ step(FPR(t0, 0)) }} {{ step(FPR(t1, 1)) }}'
  - en: 'For any base rate $p$, the same steps give an identity:'
    ko: 기저율을 $p$로 놓고 같은 계산을 하면 다음 항등식을 얻습니다.
  - |
    $$\mathrm{FPR} = \frac{p}{1 - p} \times \frac{1 - \mathrm{PPV}}{\mathrm{PPV}} \times \mathrm{TPR}$$
  - en: |
      {% if fpr0 == fpr1 %}The FPRs agree because {{ 'the base rates do' if base0 == base1 else 'a PPV of 1 makes both 0' }}. So this classifier meets both predictive parity and equalized odds{% if tpr < 1 %}, although it is not perfect{% endif %}.
      {% else %}This classifier meets predictive parity and equal opportunity, but not equalized odds: $G_{{ 0 if fpr0 > fpr1 else 1 }}$, with the higher base rate, is forced to the higher FPR.{% endif %}
    ko: |
      {% if fpr0 == fpr1 %}{{ '기저율이 같으므로 FPR도 같습니다' if base0 == base1 else 'PPV가 1이므로 FPR은 둘 다 0입니다' }}. 따라서 이 분류기는 {% if tpr < 1 %}완벽하지 않아도 {% endif %}predictive parity와 equalized odds를 함께 만족합니다.
      {% else %}이 분류기는 predictive parity와 equal opportunity를 만족하지만 equalized odds는 만족하지 못합니다. 기저율이 더 높은 $G_{{ 0 if fpr0 > fpr1 else 1 }}$의 FPR이 더 클 수밖에 없습니다.{% endif %}
  - en: Now take any classifier with equal PPV and equal TPR. {{ phrases.rule }}
    ko: 이제 PPV와 TPR이 각각 두 집단에서 같은 임의의 분류기를 생각합니다. {{ phrases.rule }}
