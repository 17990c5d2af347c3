id: what-a-report-must-state
topic: decisions
level: 2
minutes: 10
stories: [screening, spam, inspection, tutoring, claims, moderation]
title: {en: What a report must state, ko: 보고서가 밝혀야 하는 것}
decimals: true

# The groups differ only in how they split a share between the scores 0.4 and 0.5, and between
# 0.6 and 0.7. The thresholds 0.4, 0.6 and 0.8 cannot see that.
each: {g: [0, 1], i: [0, 1, 2, 3, 4, 5]}
draw:
  omitted: one_of('sizes', 'label', 'inclusion', 'held_out')
  _n: shuffled(sample([40, 60, 100, 200], 2))
  _bottom: one_of(0.05, 0.1)
  _upper: one_of(0.35, 0.4)
  _x<g>: between(0.05, 0.2, 0.05)
  _y<g>: between(0.05, 0.3, 0.05)
  positives<g>: >-
    [_n[<g>] * _bottom, _n[<g>] * _x<g>, _n[<g>] * (0.25 - _x<g>), _n[<g>] * _y<g>, _n[<g>] * (_upper - _y<g>), _n[<g>] * (0.75 - _bottom - _upper)]
cases:
  fails-between:
    title: {en: The claim fails between the thresholds tried, ko: 확인한 임계값 사이에서 주장이 깨짐}
    weight: 5
    coincide: true
    require: worst > 0
  true-unproven:
    title: {en: 'The claim is true, but the report has not shown it', ko: 주장은 맞지만 보고서가 증명하지는 못함}
    coincide: true
    draw: {_x1: _x0, _y1: _y0}
let:
  scores: '[0.2, 0.4, 0.5, 0.6, 0.7, 0.8]'
  scored<g>: distribution(scores, positives<g>, [0, 0, 0, 0, 0, 0])
  tpr<g>_<i>: threshold(scored<g>, scores[<i>]).tpr
  gap<i>: tpr1_<i> - tpr0_<i>
  gaps: '[gap0, gap1, gap2, gap3, gap4, gap5]'
  worst: max(max(gaps), 0 - min(gaps))
  at: scores[2] if abs(gap2) == worst else scores[4]

terms: [threshold_rule]
phrases:
  inclusion: {en: The data are a random sample of all our cases., ko: 자료는 전체 사례에서 무작위로 뽑았습니다.}
  held_out: {en: No case in the data was used to build the score., ko: 자료의 어떤 사례도 점수를 만드는 데 쓰지 않았습니다.}
  label: {en: An independent review established $Y$ in every case., ko: $Y$는 사례마다 독립적인 조사로 확인했습니다.}
  sizes:
    en: There are {{ sum(positives0) }} actual positives in $G_0$ and {{ sum(positives1) }} in $G_1$.
    ko: 실제 양성의 수는 $G_0$에서 {{ sum(positives0) }}, $G_1$에서 {{ sum(positives1) }}입니다.
  stated: "{% for name in ['inclusion', 'held_out', 'label', 'sizes'] %}{% if name != omitted %}{{ phrases[name] }} {% endif %}{% endfor %}"
text:
  - en: |
      {{ story.score }} {{ story.groups }} This is the whole of an evaluation report:

      “{{ phrases.stated }} We plotted the {{ about(TPR).name }} at the thresholds 0.4, 0.6 and 0.8, and the groups' points coincide.
      So in these data the groups have the same TPR at every threshold.”

      A reviewer later obtains the number of actual positives at each score that occurs.
    ko: |
      {{ story.score }} {{ story.groups }} 다음은 평가 보고서의 전문입니다.

      “{{ phrases.stated }} 임계값 0.4, 0.6, 0.8에서 {{ about(TPR).name }}을(를) 그려 보니 두 집단의 점이 겹쳤습니다.
      따라서 이 자료에서 두 집단의 TPR은 모든 임계값에서 같습니다.”

      그 뒤 검토자가 자료에 나타나는 점수마다 실제 양성의 수를 입수했습니다.
  - |
    | $R$ | 0.2 | 0.4 | 0.5 | 0.6 | 0.7 | 0.8 |
    |---|---|---|---|---|---|---|
    | $G_0$ | {{ positives0[0] }} | {{ positives0[1] }} | {{ positives0[2] }} | {{ positives0[3] }} | {{ positives0[4] }} | {{ positives0[5] }} |
    | $G_1$ | {{ positives1[0] }} | {{ positives1[1] }} | {{ positives1[2] }} | {{ positives1[3] }} | {{ positives1[4] }} | {{ positives1[5] }} |
parts:
  - ask:
      en: On which of these questions does the report itself give its reader nothing to go on?
      ko: 다음 중 보고서만 읽어서는 판단할 근거가 전혀 없는 것은 무엇인가요?
    options:
      sizes:
        text: {en: 'How large is the sampling error of each TPR?', ko: 각 TPR의 표집 오차가 얼마나 큰지}
        right: omitted == 'sizes'
        reason: {en: For this a report must state the number of actual positives in each group., ko: 집단별 실제 양성의 수가 있어야 판단할 수 있습니다.}
      label:
        text: {en: 'Is the label the target, or only a proxy for it?', ko: 레이블이 목표 자체인지 대리 레이블인지}
        right: omitted == 'label'
        reason: {en: For this a report must state how $Y$ was established., ko: $Y$를 어떻게 확인했는지 밝혀야 판단할 수 있습니다.}
      inclusion:
        text: {en: 'Are the data representative of the population?', ko: 자료가 모집단을 대표하는지}
        right: omitted == 'inclusion'
        reason: {en: For this a report must state how cases entered the data., ko: 사례를 어떻게 뽑았는지 밝혀야 판단할 수 있습니다.}
      held-out:
        text: {en: 'Has overfitting flattered the results?', ko: 과적합 때문에 성능이 부풀려졌는지}
        right: omitted == 'held_out'
        reason: {en: For this a report must state whether the score was built on these data., ko: 이 자료로 점수를 만들었는지 밝혀야 판단할 수 있습니다.}
  - ask: {en: 'Over all thresholds, what is the largest absolute gap in TPR between the groups?', ko: '모든 임계값을 통틀어 두 집단 간 TPR 격차의 절댓값은 최대 얼마인가요?'}
    answer: worst
    mistakes:
      grid-as-proof: 0
      signed-maximum: max(gaps)
  - kind: explain
    ask: {en: 'Does the plot that the report describes prove its conclusion? Explain, using the table.', ko: 보고서가 말한 그림이 그 결론을 증명하는지 표를 이용해 설명하세요.}
    model:
      en: >-
        No. The plot shows three thresholds, and the TPR changes between them too.
        {% if worst > 0 %}At $\tau = {{ at }}$ the groups differ by {{ worst }}, so the conclusion is false.
        {% else %}The conclusion is true, but it takes the table to show it: the groups have the same share at every score.{% endif %}
      ko: >-
        증명하지 못합니다. 그림은 임계값 세 개만 보여 주는데, TPR은 그 사이에서도 변합니다.
        {% if worst > 0 %}$\tau = {{ at }}$에서 두 집단이 {{ worst }}만큼 다르므로 결론은 틀렸습니다.
        {% else %}결론은 맞지만, 이는 모든 점수에서 두 집단의 비율이 같음을 표로 확인해야 알 수 있습니다.{% endif %}
    rubric:
      - {en: Says that agreement at some thresholds does not settle the others., ko: 일부 임계값에서 같다고 나머지에서도 같은 것은 아님을 밝힙니다.}
      - en: '{{ "Gives a threshold at which the TPRs differ." if worst > 0 else "Shows from the table that the TPRs agree at every score." }}'
        ko: '{{ "두 TPR이 일치하지 않는 임계값을 제시합니다." if worst > 0 else "모든 점수에서 TPR이 같음을 표로 보입니다." }}'
    wrong:
      between:
        text:
          en: Yes. The TPR can only fall as the threshold rises, so two groups that agree at 0.4, 0.6 and 0.8 must also agree at every threshold between those.
          ko: 증명합니다. 임계값이 높아질 때 TPR은 커질 수 없으므로, 0.4, 0.6, 0.8에서 값이 같은 두 집단은 그 사이의 모든 임계값에서도 값이 같아야 합니다.
        mistake: grid-as-proof
      counts:
        text:
          en: No. At the score 0.8 the groups have {{ positives0[5] }} and {{ positives1[5] }} actual positives, so their TPRs differ even at a threshold that was plotted.
          ko: 증명하지 못합니다. 점수 0.8에서 실제 양성의 수가 {{ positives0[5] }}과(와) {{ positives1[5] }}(으)로 다르므로, 그림에 있는 임계값에서조차 TPR이 다릅니다.
        mistake: counts-for-rates
      more-cases:
        text:
          en: No, but only because the data are few. With many more cases, a plot that agreed at the same three thresholds would prove the claim for all.
          ko: 자료가 적어서 증명하지 못할 뿐입니다. 사례가 훨씬 많다면, 같은 세 임계값에서 점이 겹치는 그림으로 모든 임계값에 대한 주장이 증명됩니다.
        mistake: grid-as-proof
solution:
  - en: The TPR is the share of a group's actual positives at or above $\tau$. It changes only at a score that occurs, so these thresholds suffice.
    ko: TPR은 집단의 실제 양성 가운데 점수가 $\tau$ 이상인 비율입니다. 자료에 나타나는 점수에서만 값이 변하므로 다음 임계값만 보면 충분합니다.
  - |
    | $\tau$ | 0.2 | 0.4 | 0.5 | 0.6 | 0.7 | 0.8 |
    |---|---|---|---|---|---|---|
    | $\mathrm{TPR}_0$ | {{ tpr0_0 }} | {{ tpr0_1 }} | {{ tpr0_2 }} | {{ tpr0_3 }} | {{ tpr0_4 }} | {{ tpr0_5 }} |
    | $\mathrm{TPR}_1$ | {{ tpr1_0 }} | {{ tpr1_1 }} | {{ tpr1_2 }} | {{ tpr1_3 }} | {{ tpr1_4 }} | {{ tpr1_5 }} |
  - {en: 'The largest absolute gap is {{ worst }}.', ko: '격차의 절댓값은 최대 {{ worst }}입니다.'}
