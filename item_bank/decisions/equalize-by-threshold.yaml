id: equalize-by-threshold
topic: decisions
level: 3
minutes: 10
title: {en: Equal opportunity by a randomised threshold, ko: 무작위 임계값으로 equal opportunity 맞추기}
decimals: true
terms: [threshold_rule]
each: {g: [0, 1]}

# The rule of G1 is drawn first. G0 is then built to have the same TPR at its middle score, and an FPR that is `_shift` higher.
draw:
  scores: '[one_of(0.1, 0.2), one_of(0.4, 0.5), one_of(0.7, 0.8)]'
  positives1: one_of([10, 15, 25], [5, 15, 30], [10, 20, 20], [5, 20, 25], [5, 10, 35], [20, 30, 50], [10, 30, 60], [10, 10, 30])
  negatives1: one_of([60, 30, 10], [50, 30, 20], [70, 20, 10], [50, 40, 10], [120, 60, 20], [140, 40, 20])
  _rule: >-
    randomised_threshold(distribution(scores, positives1, negatives1),
    scores[one_of(0, 1, 1, 2, 2, 2)], one_of(0.2, 0.25, 0.4, 0.5, 0.6, 0.75, 0.8))
  _t0: from_rates(100, one_of(100, 200), _rule.tpr, _rule.fpr + _shift)
  positives0: '[_t0.fn, _t0.tp - round(0.6 * _t0.tp), round(0.6 * _t0.tp)]'
  negatives0: '[_t0.tn, _t0.fp - round(0.3 * _t0.fp), round(0.3 * _t0.fp)]'
  tau: scores[1]
cases:
  higher-fpr:
    title: {en: The randomised group has the higher FPR, ko: 무작위화한 집단의 FPR이 더 높음}
    draw: {_shift: 'one_of(-0.05, -0.1)'}
  lower-fpr:
    title: {en: The randomised group has the lower FPR, ko: 무작위화한 집단의 FPR이 더 낮음}
    draw: {_shift: 'one_of(0.05, 0.1)'}
  equal-fpr:
    title: {en: Equalized odds holds too, ko: Equalized odds도 성립}
    draw: {_shift: 0}
require:
  - _rule.tpr >= 0.35 and 0.04 <= _rule.fpr + _shift <= _rule.tpr - 0.15
  - whole(_t0)
let:
  g<g>: distribution(scores, positives<g>, negatives<g>)
  t0: threshold(g0, tau)
  target: TPR(t0, 0)
  t1: randomised_threshold(g1, cut, p)
  above: randomised_threshold(g1, cut, 0)
facts: {base_rate: '[base_rate(g0), base_rate(g1)]'}

text:
  - en: '{{ story.score }} {{ story.groups }} The tables count the {{ story.units }} by score.'
    ko: '{{ story.score }} {{ story.groups }} 다음 표는 점수별 {{ story.units }} 수입니다.'
  - '{{ bin_table(g0, 0) }} {{ bin_table(g1, 1) }}'
  - en: >-
      $G_0$ keeps the threshold $\tau = {{ tau }}$. In $G_1$ the decision is positive above some score $t$, and negative below it.
      At $R = t$ a lottery makes it positive with probability $p$, where $0 < p < 1$. Both $t$ and $p$ are chosen for equal opportunity:
      the same {{ about(TPR).name }} in both groups. Rates under the lottery are expected values.
    ko: >-
      $G_0$의 임계값은 $\tau = {{ tau }}$(으)로 둡니다. $G_1$에서는 점수가 $t$보다 높으면 양성, 낮으면 음성으로 결정하고,
      $R = t$이면 추첨을 해서 확률 $p$($0 < p < 1$)로 양성 결정을 내립니다. $t$와 $p$는 두 집단의 {{ about(TPR).name }}이 같아지도록,
      즉 equal opportunity가 성립하도록 정합니다. 추첨이 들어간 비율은 기댓값으로 계산합니다.
parts:
  - name: cut
    ask: {en: 'At which score $t$ is the lottery held?', ko: 추첨을 하는 점수 $t$를 구하세요.}
    answer: threshold_for_tpr(g1, target)
    mistakes:
      same-threshold-same-rates: {value: tau, when: 'threshold_for_tpr(g1, target) != tau'}
  - name: p
    ask: {en: 'What is the probability $p$?', ko: 확률 $p$를 구하세요.}
    answer: tie_probability(g1, target)
    mistakes:
      randomisation-misapplied:
        value: target - above.tpr
        feedback:
          en: '{{ working(wrong) }} is the TPR still needed, a share of all actual positives. $p$ is a share of those at $t$: {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) 모자란 TPR로, 실제 양성 전체에 대한 비율입니다. $p$는 점수가 $t$인 실제 양성에 대한 비율이므로 {{ working(right) }}입니다.'
  - name: fpr
    ask: {en: 'What is the {{ about(FPR).name }} of $G_1$ under this rule?', ko: '이 규칙에서 $G_1$의 {{ about(FPR).name }}을 구하세요.'}
    answer: FPR(randomised_threshold(g1, cut, p), 1)
    mistakes:
      randomisation-misapplied: [FPR(above), 'FPR(threshold(g1, cut))']
      divided-by-total: FPR.over_total(t1)
  - ask: {en: 'Does equalized odds (equal TPR and equal FPR) now hold?', ko: 이제 equalized odds(TPR과 FPR이 각각 같음)도 성립하나요?}
    shuffle: false
    options:
      equal: {text: {en: 'Yes.', ko: 예.}, right: t0.fpr == t1.fpr, mistake: parity-carries-over}
      g<g>:
        text:
          en: No, an actual negative is more likely to get a positive decision in $G_<g>$.
          ko: 아니요. 실제 음성이 양성 결정을 받을 확률이 $G_<g>$에서 더 높습니다.
        right: t<g>.fpr > min(t0.fpr, t1.fpr)
        mistake: counts-for-rates

solution:
  - '{{ step(target) }}'
  - en: >-
      So on average {{ t1.tp }} of the {{ sum(positives1) }} actual positives of $G_1$ must get a positive decision. Of all {{ sum(positives1) }}, {{ above.tp }} score
      above {{ cut }}, and {{ threshold(g1, cut).tp }} score at least {{ cut }}. Hence $t = {{ cut }}$, and the lottery makes up the rest:
    ko: >-
      따라서 $G_1$의 실제 양성 {{ sum(positives1) }}{{ story.counter }} 중 평균 {{ t1.tp }}{{ story.counter }}이(가) 양성 결정을 받아야 합니다.
      점수가 {{ cut }}보다 높은 실제 양성은 {{ above.tp }}{{ story.counter }}이고, 그 점수까지 넣으면 {{ threshold(g1, cut).tp }}{{ story.counter }}입니다.
      그러므로 $t = {{ cut }}$이고, 모자란 만큼을 추첨으로 채웁니다.
  - '{{ step(p) }}'
  - en: 'The lottery cannot see $Y$, so it takes the same share of the actual negatives at $t$. The expected table is:'
    ko: 추첨은 $Y$를 보지 못하므로, 점수가 $t$인 실제 음성도 같은 비율로 양성 결정을 받습니다. 기댓값으로 쓴 표는 다음과 같습니다.
  - '{{ confusion(t1, 1) }} {{ step(fpr) }} {{ step(FPR(t0, 0)) }}'
  - en: >-
      {% if t0.fpr == t1.fpr %}Equalized odds **holds**, but only because the two ROC curves meet at this TPR.
      {% else %}Equalized odds **fails**: once the threshold is set to match the TPR, the FPR is fixed too.{% endif %}
    ko: >-
      {% if t0.fpr == t1.fpr %}Equalized odds도 **성립합니다**. 두 ROC 곡선이 마침 이 TPR에서 만나기 때문입니다.
      {% else %}Equalized odds는 **성립하지 않습니다**. 임계값으로 TPR을 맞추고 나면 FPR은 그에 따라 정해져 버립니다.{% endif %}
