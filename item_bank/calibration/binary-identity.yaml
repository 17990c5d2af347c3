id: binary-identity
topic: calibration
level: 3
minutes: 10
title: {en: The FPR that equal PPV and TPR force, ko: PPV와 TPR이 같을 때 정해지는 FPR}
decimals: true
facts: {base_rate: '[base0, base1]'}
each: {g: [0, 1]}

draw:
  ppv: one_of(0.5, 0.6, 0.75, 0.8, 0.9)
  tpr: one_of(0.5, 0.6, 0.7, 0.75, 0.8, 0.9)
  _bases: shuffled(sample([0.1, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6], 2))
  base<g>: _bases[<g>]
  third: one_of(NPV, ACCURACY, SELECTION_RATE)
cases:
  unequal:
    title: {en: The base rates differ, ko: 기저율이 다름}
    weight: 10
  equal-base-rates:
    title: {en: The base rates are equal, ko: 기저율이 같음}
    weight: 2
    short: true
    draw: {base1: base0}
  no-false-positives:
    title: {en: No false positives (PPV = 1), ko: FP가 없음 (PPV = 1)}
    short: true
    coincide: true
    draw: {ppv: 1}
require:
  # A PPV above the base rate is a classifier better than a coin.
  - ppv > max(base0, base1)
  - whole(t<g>) and (denominator(fpr<g>) <= 60 or whole(1000 * fpr<g>))
let:
  t<g>: from_rates(10000 * base<g>, 10000 * (1 - base<g>), tpr, implied_fpr(base<g>, ppv, tpr))
  thirds: '[third(t0), third(t1)]'

text:
  en: >-
    {{ story.decision }} {{ story.groups }} The base rate is {{ base0 }} in $G_0$ and {{ base1 }} in $G_1$.
    In both groups the {{ about(PPV).name }} is {{ ppv }}, and the {{ about(TPR).name }} is {{ tpr }}.
    It helps to fill in a confusion table for 10,000 {{ story.units }} of each group.
  ko: >-
    {{ story.decision }} {{ story.groups }} 기저율은 $G_0$에서 {{ base0 }}, $G_1$에서 {{ base1 }}입니다.
    두 집단 모두 {{ about(PPV).name }}는 {{ ppv }}, {{ about(TPR).name }}은 {{ tpr }}입니다.
    집단마다 10,000{{ story.counter }}의 혼동행렬을 채워 보면 도움이 됩니다.
parts:
  - name: fpr<g>
    ask: {en: 'What is the {{ about(FPR).name }} in $G_<g>$?', ko: '$G_<g>$의 {{ about(FPR).name }}을 구하세요.'}
    answer: FPR(t<g>, <g>)
    mistakes:
      reversed-condition: t<g>.fp / (t<g>.tp + t<g>.fp)
      base-rate-ignored: {value: (1 - ppv) / ppv * tpr, when: base<g> != 0.5}
      divided-by-total: t<g>.fp / t<g>.total
  - ask:
      en: The groups have the same PPV and the same TPR. How do they compare in {{ about(third).name }}?
      ko: 두 집단은 PPV와 TPR이 각각 같습니다. {{ about(third).name }}{{ '은' if third in [SELECTION_RATE, FPR] else '는' }} 어떤가요?
    options:
      higher<g>:
        text: {en: It is higher in $G_<g>$., ko: $G_<g>$에서 더 높습니다.}
        right: thirds[<g>] > thirds[1 - <g>]
        reason: {en: 'In $G_<g>$ it is {{ working(third(t<g>)) }}.', ko: '$G_<g>$의 값은 {{ working(third(t<g>)) }}입니다.'}
      same:
        text: {en: It is the same in both., ko: 두 집단에서 같습니다.}
        right: thirds[0] == thirds[1]
        mistake: parity-carries-over
        reason:
          en: Equal PPV and TPR are sure to carry over to other rates only at equal base rates.
          ko: PPV와 TPR이 같을 때 다른 비율까지 같다고 보장되는 것은 기저율이 같을 때뿐입니다.

solution:
  - en: >-
      $G_<g>$ has {{ 10000 * base<g> }} actual positives, so TP is {{ t<g>.tp }}. The positive decisions number
      TP/PPV, or {{ working(t<g>.tp / ppv) }}, which leaves {{ t<g>.fp }} for FP.
    ko: >-
      $G_<g>$의 실제 양성은 {{ 10000 * base<g> }}{{ story.counter }}이므로 TP는 {{ t<g>.tp }}입니다. 양성 결정의 수는
      TP/PPV, 곧 {{ working(t<g>.tp / ppv) }}이므로 FP는 {{ t<g>.fp }}입니다.
  - '{{ confusions([t0, t1]) }} {{ step(fpr0) }} {{ step(fpr1) }}'
  - {en: 'At any base rate $\pi$, the same steps give:', ko: 기저율을 $\pi$로 놓고 같은 계산을 하면 다음과 같습니다.}
  - '$$\mathrm{FPR} = \frac{\pi}{1 - \pi} \times \frac{1 - \mathrm{PPV}}{\mathrm{PPV}} \times \mathrm{TPR}$$'
  - en: >-
      {% if fpr0 == fpr1 %}The FPRs agree because {{ 'the base rates do' if base0 == base1 else 'a PPV of 1 makes both 0' }}, so predictive
      parity and equalized odds hold together.{% else %}The higher base rate forces the higher FPR on $G_{{ 0 if fpr0 > fpr1 else 1 }}$.
      A larger share of its actual negatives become {{ story.fp }}.{% endif %}
    ko: >-
      {% if fpr0 == fpr1 %}{{ '기저율이 같아 FPR도 같으므로' if base0 == base1 else 'PPV가 1이어서 FPR이 둘 다 0이므로' }} predictive
      parity와 equalized odds가 함께 성립합니다.{% else %}기저율이 더 높은 $G_{{ 0 if fpr0 > fpr1 else 1 }}$의 FPR이 더 클 수밖에 없습니다.
      이 집단에서는 실제 음성 가운데 {{ story.fp }}의 비율이 더 높습니다.{% endif %}
