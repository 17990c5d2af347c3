id: roc-points
topic: decisions
level: 2
minutes: 5
title: {en: Points of an ROC curve, ko: ROC 곡선 위의 점}
decimals: true
terms: [threshold_rule, roc_curve]

# `_t` and `_f` are the TPR and FPR of G0 at its three highest scores. Inner point `_at` of G1 lies at the FPR that is asked for.
draw:
  scores: '[one_of(0.1, 0.2), one_of(0.3, 0.4), one_of(0.5, 0.6), one_of(0.7, 0.8)]'
  _t: one_of([0.4, 0.7, 0.9], [0.5, 0.7, 0.9], [0.5, 0.8, 0.9], [0.4, 0.6, 0.8], [0.3, 0.6, 0.8], [0.5, 0.7, 0.8])
  _f: one_of([0.1, 0.3, 0.6], [0.1, 0.3, 0.5], [0.1, 0.2, 0.5], [0.1, 0.2, 0.4])
  _p: one_of(20, 30, 40, 50)
  _n: one_of(60, 70, 80, 90)
  positives: '[_p * (1 - _t[2]), _p * (_t[2] - _t[1]), _p * (_t[1] - _t[0]), _p * _t[0]]'
  negatives: '[_n * (1 - _f[2]), _n * (_f[2] - _f[1]), _n * (_f[1] - _f[0]), _n * _f[0]]'
  _k: one_of(0, 1, 1, 2)
  tau: scores[3 - _k]
  _at: one_of(0, 1, 2, 2)
  _x: _f[_k] - [0, 0.1, 0.3][_at]
  _y: _t[_k] + _shift - [0, 0.2, 0.3][_at]
  fprs: '[0, _x, _x + 0.1, _x + 0.3, 1]'
  tprs: '[0, _y, _y + 0.2, _y + 0.3, 1]'
cases:
  other-above:
    title: {en: The other curve passes above the point, ko: 다른 집단의 곡선이 점의 위를 지남}
    draw: {_shift: 'one_of(0.1, 0.2)'}
  other-below:
    title: {en: The other curve passes below the point, ko: 다른 집단의 곡선이 점의 아래를 지남}
    draw: {_shift: 'one_of(-0.1, -0.2)'}
  shared-point:
    title: {en: The curves share the point, ko: 두 곡선이 그 점에서 만남}
    draw: {_shift: 0}
require: 0 <= _x < _y <= 0.7
let:
  people: distribution(scores, positives, negatives)
  decided: threshold(people, tau)
  strict: randomised_threshold(people, tau, 0)
  other: tprs[1 if fprs[1] == fpr else 2 if fprs[2] == fpr else 3]
phrases:
  roc_curve:
    en: A group's **ROC curve** joins the points (FPR, TPR) that its thresholds give.
    ko: 집단의 **ROC 곡선**은 임계값마다 얻는 점 (FPR, TPR)을 이은 것입니다.
facts: {base_rate: decided.base_rate}

text:
  - en: >-
      {{ story.score }} {{ story.groups }} The table counts the {{ story.units }} of $G_0$, where the threshold is $\tau = {{ tau }}$.
      The plot is the ROC curve of $G_1$. The coordinates of its marked points are multiples of 0.1.
    ko: >-
      {{ story.score }} {{ story.groups }} 표는 $G_0$의 {{ story.units }} 수이며, 이 집단의 임계값은 $\tau = {{ tau }}$입니다.
      그림은 $G_1$의 ROC 곡선이고, 표시된 점의 좌표는 모두 0.1의 배수입니다.
  - '{{ bin_table(people, 0) }}'
  - "{{ line_plot(fprs, [tprs], names=['G₁'], x_label='FPR', y_label='TPR', x_range=[0, 1], y_range=[0, 1], diagonal=true) }}"
parts:
  - name: fpr
    ask: {en: 'What is the {{ about(FPR).name }} of $G_0$ at this threshold?', ko: '이 임계값에서 $G_0$의 {{ about(FPR).name }}을 구하세요.'}
    answer: FPR(decided, 0)
    mistakes:
      tie-as-negative: FPR(strict)
      one-bin-only: {value: (decided.fp - strict.fp) / sum(negatives), when: strict.fp > 0 and decided.fp != 2 * strict.fp}
      divided-by-total: FPR.over_total(decided)
  - name: tpr
    ask: {en: 'What is the {{ about(TPR).name }} of $G_0$ at this threshold?', ko: '이 임계값에서 $G_0$의 {{ about(TPR).name }}을 구하세요.'}
    answer: TPR(decided, 0)
    mistakes:
      tie-as-negative: TPR(strict)
      one-bin-only: {value: (decided.tp - strict.tp) / sum(positives), when: strict.tp > 0 and decided.tp != 2 * strict.tp}
      reversed-condition: PPV(decided)
  - ask:
      en: The threshold of $G_1$ is set so that both groups have the same FPR. In which group is a larger share of the actual positives missed?
      ko: 두 집단의 FPR이 같아지도록 $G_1$의 임계값을 정합니다. 실제 양성을 놓치는 비율은 어느 집단에서 더 높은가요?
    shuffle: false
    options:
      g0: {text: {en: In $G_0$, ko: $G_0$}, right: tpr < other, mistake: complement}
      g1: {text: {en: In $G_1$, ko: $G_1$}, right: tpr > other, mistake: complement}
      neither: {text: {en: In neither, ko: 차이가 없음}, right: tpr == other, mistake: parity-carries-over}

solution:
  - {en: 'In $G_0$, scores of {{ tau }} or more get a positive decision:', ko: '$G_0$에서는 점수가 {{ tau }} 이상이면 양성 결정을 받습니다.'}
  - '{{ confusion(decided, 0) }} {{ step(fpr) }} {{ step(tpr) }}'
  - {en: 'Doing the same at every score gives the curve of $G_0$:', ko: 모든 점수에서 같은 계산을 하면 $G_0$의 곡선을 얻습니다.}
  - >-
    {{ line_plot([roc_rates(FPR, people), fprs], [roc_rates(TPR, people), tprs], names=['G₀', 'G₁'],
    x_label='FPR', y_label='TPR', x_range=[0, 1], y_range=[0, 1], diagonal=true) }}
  - en: >-
      At an FPR of {{ fpr }}, the TPR of $G_1$ is {{ other }}. So $G_0$ misses {{ 1 - tpr }} of its actual positives, and $G_1$ misses {{ 1 - other }}.
      {% if tpr == other %}The curves meet here, and these thresholds give equalized odds.
      {% else %}The group whose curve is lower here misses more. Equal FPR gives equal TPR only where the curves meet.{% endif %}
    ko: >-
      FPR이 {{ fpr }}일 때 $G_1$의 TPR은 {{ other }}입니다. 따라서 실제 양성을 놓치는 비율은 $G_0$에서 {{ 1 - tpr }}, $G_1$에서 {{ 1 - other }}입니다.
      {% if tpr == other %}두 곡선이 이 점에서 만나므로, 이 임계값들로 equalized odds가 성립합니다.
      {% else %}이 FPR에서 곡선이 아래에 있는 집단이 더 많이 놓칩니다. FPR이 같을 때 TPR까지 같은 것은 두 곡선이 만나는 곳뿐입니다.{% endif %}
