id: read-reliability-plot
topic: calibration
level: 2
minutes: 4
title: {en: Read a reliability plot, ko: 신뢰도 그림 읽기}
decimals: true

# shares0 and shares1 are the heights of the points, with none for an empty bin. `asked` and `pooled` are
# places in `scores`, from 0. `sizes` are the two groups' numbers at the pooled score.
draw:
  scores: sample([0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8], 3)
  _places: shuffled([0, 1, 2])
  asked: _places[0]
  pooled: _places[1]
  group: one_of(0, 1)
  sizes: shuffled(one_of([20, 80], [30, 70], [40, 60], [50, 150], [40, 160]))
  _hole: '[one_of(0, 1), one_of(asked, asked, _places[2])]'
  _off: '[false, false]'
  _by: picks([-0.2, -0.1, 0.1, 0.2], 2)
  _d0: _by[0] if _off[0] else 0
  _d1: _by[1] if _off[1] else 0
  _spared: one_of(_places[2], none)
  shares0: >-
    [none if _hole == [0, 0] else scores[0] + (0 if _spared == 0 else _d0),
    none if _hole == [0, 1] else scores[1] + (0 if _spared == 1 else _d0),
    none if _hole == [0, 2] else scores[2] + (0 if _spared == 2 else _d0)]
  shares1: >-
    [none if _hole == [1, 0] else scores[0] + (0 if _spared == 0 else _d1),
    none if _hole == [1, 1] else scores[1] + (0 if _spared == 1 else _d1),
    none if _hole == [1, 2] else scores[2] + (0 if _spared == 2 else _d1)]
cases:
  both:
    title: {en: Both groups are calibrated, ko: 두 집단 모두 보정됨}
    weight: 2
    short: true
    coincide: true
  one:
    title: {en: Only one group is calibrated, ko: 한 집단만 보정됨}
    weight: 5
    coincide: true
    draw:
      _off: shuffled([true, false])
  neither:
    title: {en: Neither group is calibrated, ko: 두 집단 모두 보정되지 않음}
    coincide: true
    draw:
      _off: '[true, true]'
    require: _d0 != _d1
  cancelling:
    title: {en: The groups' errors cancel when pooled, ko: 두 집단을 합치면 오차가 상쇄됨}
    weight: 2
    coincide: true
    draw:
      _off: '[true, true]'
      _by: one_of([-0.2, 0.1], [0.2, -0.1], [0.1, -0.2], [-0.1, 0.2])
      _unit: one_of(200, 300, 400, 500)
      sizes: '[_unit * abs(_by[1]), _unit * abs(_by[0])]'
let:
  # A plot shows shares only, so each occupied bin is given the mass 1.
  g0: >-
    distribution(scores,
    [0 if shares0[0] == none else shares0[0], 0 if shares0[1] == none else shares0[1], 0 if shares0[2] == none else shares0[2]],
    [0 if shares0[0] == none else 1 - shares0[0], 0 if shares0[1] == none else 1 - shares0[1], 0 if shares0[2] == none else 1 - shares0[2]])
  g1: >-
    distribution(scores,
    [0 if shares1[0] == none else shares1[0], 0 if shares1[1] == none else shares1[1], 0 if shares1[2] == none else shares1[2]],
    [0 if shares1[0] == none else 1 - shares1[0], 0 if shares1[1] == none else 1 - shares1[1], 0 if shares1[2] == none else 1 - shares1[2]])
  bin: '[g0, g1][group].bins[asked]'
  heights: '[g0.bins[pooled].fraction, g1.bins[pooled].fraction]'
  verdict: >-
    ('both' if g1.calibrated else 'only0') if g0.calibrated else ('only1' if g1.calibrated else 'neither')
  # The verdict of one who holds a missing point against its group.
  full0: g0.calibrated and none not in shares0
  full1: g1.calibrated and none not in shares1
  harsh: ('both' if full1 else 'only0') if full0 else ('only1' if full1 else 'neither')
phrases:
  both: {en: In both groups, ko: 두 집단 모두}
  only0: {en: In $G_0$ only, ko: $G_0$만}
  only1: {en: In $G_1$ only, ko: $G_1$만}
  neither: {en: In neither group, ko: 어느 집단도 아님}
  reading:
    en: >-
      The score is calibrated in a group when all the group's points lie on the diagonal. Here
      {% if verdict == 'both' %}neither group has a point off it{% elif verdict == 'neither' %}each group has a point off it{% else %}only
      $G_{{ 1 if g0.calibrated else 0 }}$ has a point off it{% endif %}.
    ko: >-
      한 집단의 점이 모두 대각선상에 놓이면 그 집단에서 점수가 보정된 것입니다.
      $G_0$에는 대각선을 벗어난 점이 {{ '없고' if g0.calibrated else '있고' }},
      $G_1$에{{ '도' if g0.calibrated == g1.calibrated else '는' }} {{ '없습니다' if g1.calibrated else '있습니다' }}.

text:
  - en: >-
      {{ story.score }} {{ story.groups }} The reliability plot has a point for each score that occurs in a group.
      All coordinates are multiples of 0.1, and a dot inside a ring is a point of both groups.
    ko: >-
      {{ story.score }} {{ story.groups }} 다음 신뢰도 그림에는 각 집단에서 실제로 나온 점수마다 점이 하나씩 있습니다.
      좌표는 모두 0.1의 배수이며, 고리 안에 작은 원이 있으면 두 집단의 점이 겹친 것입니다.
  - '{{ reliability_plot(g0, g1) }}'
parts:
  - name: share
    ask:
      en: In $G_{{ group }}$, what is the share of actual positives at the score {{ bin.score }}?
      ko: $G_{{ group }}$에서 점수가 {{ bin.score }}인 구간의 실제 양성 비율을 구하세요.
    answer: bin.fraction
    may_be: undefined
    mistakes:
      undefined-as-zero:
        value: 0
        when: bin.mass == 0
        feedback:
          en: A share of 0 would be a point on the horizontal axis. A missing point is an empty bin, whose share is undefined.
          ko: 비율이 0이라면 가로축에 점이 찍힙니다. 점이 없는 것은 빈 구간이라는 뜻이므로 비율은 미정입니다.
      score-for-fraction:
        value: bin.score
        feedback:
          en: '{{ wrong }} is the score itself. {% if bin.mass == 0 %}$G_{{ group }}$ has no point there, so its share is undefined.{% else %}The share is the height of the point of $G_{{ group }}$, {{ right }}.{% endif %}'
          ko: '{{ wrong }}은(는) 점수를 그대로 쓴 값입니다. {% if bin.mass == 0 %}이 점수에는 $G_{{ group }}$의 점이 없으므로 비율은 미정입니다.{% else %}비율은 $G_{{ group }}$의 점의 높이인 {{ right }}입니다.{% endif %}'
  - ask: {en: 'In which groups is the score calibrated?', ko: 점수가 보정되어 있는 집단은 어느 쪽인가요?}
    options:
      both:
        text: '{{ phrases.both }}'
        right: verdict == 'both'
        feedback: '{{ phrases.reading }}'
      only0:
        when: harsh != 'only0' or harsh == verdict
        text: '{{ phrases.only0 }}'
        right: verdict == 'only0'
        feedback: '{{ phrases.reading }}'
      only1:
        when: harsh != 'only1' or harsh == verdict
        text: '{{ phrases.only1 }}'
        right: verdict == 'only1'
        feedback: '{{ phrases.reading }}'
      neither:
        when: harsh != 'neither' or harsh == verdict
        text: '{{ phrases.neither }}'
        right: verdict == 'neither'
        feedback: '{{ phrases.reading }}'
      missing-point:
        when: harsh != verdict
        text: '{{ phrases[harsh] }}'
        right: false
        mistake: empty-bin-miscalibrated
  - name: together
    ask:
      en: >-
        The score {{ scores[pooled] }} goes to {{ sizes[0] }} {{ story.units }} of $G_0$ and {{ sizes[1] }} of $G_1$.
        With the groups pooled, what is the share of actual positives at this score?
      ko: >-
        점수 {{ scores[pooled] }}을(를) 받은 {{ story.units }}은(는) $G_0$에 {{ sizes[0] }}{{ story.counter }},
        $G_1$에 {{ sizes[1] }}{{ story.counter }} 있습니다. 두 집단을 합쳤을 때 이 구간의 실제 양성 비율을 구하세요.
    answer: (sizes[0] * heights[0] + sizes[1] * heights[1]) / (sizes[0] + sizes[1])
    mistakes:
      sizes-ignored:
        value: (heights[0] + heights[1]) / 2
        feedback:
          en: '{{ working(wrong) }} treats the two bins as equal in size. Weighted by their sizes, the share is {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) 두 구간의 크기가 같다고 본 값입니다. 크기로 가중하면 {{ working(right) }}입니다.'
      score-for-fraction:
        value: scores[pooled]
        feedback:
          en: '{{ wrong }} is the score itself. Pooling does not make a score calibrated: the share is {{ working(right) }}.'
          ko: '{{ wrong }}은(는) 점수를 그대로 쓴 값입니다. 집단을 합친다고 점수가 보정되지는 않으며, 비율은 {{ working(right) }}입니다.'

solution:
  en: |
    {% if bin.mass == 0 %}$G_{{ group }}$ has no point at the score {{ bin.score }}. That bin is empty, so its share is **undefined**, not 0.
    {% else %}At the score {{ bin.score }}, the point of $G_{{ group }}$ has the height **{{ share }}**.{% endif %}

    {{ phrases.reading }} A missing point is an empty bin, and does not count against calibration.

    At the score {{ scores[pooled] }} the heights are {{ heights[0] }} and {{ heights[1] }}, so $G_0$ has {{ sizes[0] * heights[0] }} actual positives there and $G_1$ has {{ sizes[1] * heights[1] }}. Pooled, the share is
    $${{ working(together) }}$$
    {% if heights[0] == scores[pooled] and heights[1] == scores[pooled] %}Where both groups match the score, so does the pool, whatever their sizes.
    {% elif together == scores[pooled] %}The pooled point lies on the diagonal, though neither group's does: the two errors cancel. A pooled plot can hide miscalibration within groups.
    {% else %}The pooled point lies between the two, nearer to that of the group with more {{ story.units }} at this score. It is off the diagonal.{% endif %}
  ko: |
    {% if bin.mass == 0 %}점수 {{ bin.score }}에는 $G_{{ group }}$의 점이 없습니다. 빈 구간이므로 비율은 0이 아니라 **미정**입니다.
    {% else %}점수 {{ bin.score }}에서 $G_{{ group }}$의 점은 높이가 **{{ share }}**입니다.{% endif %}

    {{ phrases.reading }} 점이 없는 곳은 빈 구간이며, 점수 보정 위반이 아닙니다.

    점수 {{ scores[pooled] }}에서 두 점의 높이는 각각 {{ heights[0] }}, {{ heights[1] }}이므로, 실제 양성은 $G_0$에 {{ sizes[0] * heights[0] }}{{ story.counter }}, $G_1$에 {{ sizes[1] * heights[1] }}{{ story.counter }} 있습니다. 두 집단을 합친 비율은 다음과 같습니다.
    $${{ working(together) }}$$
    {% if heights[0] == scores[pooled] and heights[1] == scores[pooled] %}두 집단 모두 비율이 점수와 같으면, 크기와 상관없이 합친 비율도 점수와 같습니다.
    {% elif together == scores[pooled] %}두 집단의 점은 모두 대각선을 벗어나 있지만, 오차가 상쇄되어 합친 점은 대각선상에 놓입니다. 집단을 합쳐 그리면 집단별 점수 보정 위반이 가려질 수 있습니다.
    {% else %}합친 점은 두 점 사이에서 이 구간의 크기가 더 큰 집단 쪽에 가깝게 놓이며, 대각선을 벗어납니다.{% endif %}
