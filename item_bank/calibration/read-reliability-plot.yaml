id: read-reliability-plot
topic: calibration
level: 2
minutes: 5
title: {en: Read a reliability plot, ko: 신뢰도 그림 읽기}
decimals: true
terms: [calibrated, undefined_rate]
facts: {base_rate: '[base_rate(g0), base_rate(g1)]'}
each: {g: [0, 1], k: [0, 1, 2], verdict: [both, only0, only1, neither]}
waive:
  options: The option missing-point is one of the four verdicts, word for word. It has its own name only to record the misconception.

# shares0 and shares1 are the heights of the points, with none for an empty bin. `asked` and `pooled` are
# places in `scores`, from 0. `sizes` are the two groups' numbers at the pooled score.
draw:
  scores: sample([0.2, 0.3, 0.4, 0.5, 0.6, 0.7], 3)
  _places: shuffled([0, 1, 2])
  asked: _places[0]
  pooled: _places[1]
  group: one_of(0, 1)
  sizes: shuffled(one_of([20, 80], [30, 70], [40, 60], [50, 150], [40, 160]))
  _hole: '[one_of(0, 1), one_of(asked, _places[2], _places[2])]'
  _off: '[false, false]'
  _by: shuffled(sample([-0.2, -0.1, 0.1, 0.2], 2))
  _spared: one_of(_places[2], none)
  _height<g><k>: none if _hole == [<g>, <k>] else scores[<k>] + (_by[<g>] if _off[<g>] and _spared != <k> else 0)
  shares<g>: '[_height<g>0, _height<g>1, _height<g>2]'
cases:
  both:
    title: {en: Both groups are calibrated, ko: 두 집단 모두 보정됨}
    short: true
    coincide: true
  one:
    title: {en: Only one group is calibrated, ko: 한 집단만 보정됨}
    weight: 4
    coincide: true
    draw: {_off: 'shuffled([true, false])'}
  neither:
    title: {en: Neither group is calibrated, ko: 두 집단 모두 보정되지 않음}
    coincide: true
    draw: {_off: '[true, true]'}
  cancelling:
    title: {en: The groups' errors cancel when pooled, ko: 두 집단을 합치면 오차가 상쇄됨}
    coincide: true
    draw:
      _off: '[true, true]'
      _by: one_of([-0.2, 0.1], [0.2, -0.1], [0.1, -0.2], [-0.1, 0.2])
      _unit: one_of(200, 300, 400, 500)
      sizes: '[_unit * abs(_by[1]), _unit * abs(_by[0])]'
let:
  # A plot shows shares only, so each occupied bin is given the mass 1.
  bin<g><k>: '[0, 0] if shares<g>[<k>] == none else [shares<g>[<k>], 1 - shares<g>[<k>]]'
  g<g>: distribution(scores, [bin<g>0[0], bin<g>1[0], bin<g>2[0]], [bin<g>0[1], bin<g>1[1], bin<g>2[1]])
  bin: '[g0, g1][group].bins[asked]'
  height<g>: shares<g>[pooled]
  overlap: shares0[0] == shares1[0] or shares0[1] == shares1[1] or shares0[2] == shares1[2]
  verdict: ('both' if g1.calibrated else 'only0') if g0.calibrated else ('only1' if g1.calibrated else 'neither')
  # The verdict of one who holds a missing point against its group.
  full<g>: g<g>.calibrated and none not in shares<g>
  harsh: ('both' if full1 else 'only0') if full0 else ('only1' if full1 else 'neither')
phrases:
  both: {en: In both groups, ko: 두 집단 모두}
  only<g>: {en: In $G_<g>$ only, ko: $G_<g>$만}
  neither: {en: In neither group, ko: 어느 집단도 아님}
  reading<g>:
    en: $G_<g>$ has {{ 'no' if g<g>.calibrated else 'a' }} point off the diagonal.
    ko: $G_<g>$에는 대각선을 벗어난 점이 {{ '없습니다' if g<g>.calibrated else '있습니다' }}.

text:
  - en: >-
      {{ story.score }} {{ story.groups }} The reliability plot has a point for each score that occurs in a group.
      All coordinates are multiples of 0.1.{% if overlap %} Where the groups' points coincide, one is drawn inside the other.{% endif %}
    ko: >-
      {{ story.score }} {{ story.groups }} 다음 신뢰도 그림에는 각 집단에 나타나는 점수마다 점이 하나씩 있습니다.
      좌표는 모두 0.1의 배수입니다.{% if overlap %} 두 집단의 점이 겹치면 고리 안에 점을 그렸습니다.{% endif %}
  - '{{ reliability_plot(g0, g1) }}'
parts:
  - name: share
    ask:
      en: In $G_{{ group }}$, what is the share of actual positives at the score {{ bin.score }}?
      ko: $G_{{ group }}$에서 점수가 {{ bin.score }}인 구간의 실제 양성 비율을 구하세요.
    answer: bin.fraction
    may_be: undefined
    mistakes:
      undefined-as-zero: {value: 0, when: bin.mass == 0}
      score-for-fraction:
        value: bin.score
        feedback:
          en: '{{ wrong }} is the score itself. The share of actual positives in its bin is {{ working(right) }}.'
          ko: '{{ wrong }}은(는) 점수를 그대로 쓴 값입니다. 이 구간의 실제 양성 비율은 {{ working(right) }}입니다.'
  - ask: {en: 'In which groups is the score calibrated?', ko: 점수가 보정되어 있는 집단은 어느 쪽인가요?}
    options:
      <verdict>:
        when: harsh != '<verdict>' or harsh == verdict
        text: '{{ phrases.<verdict> }}'
        right: verdict == '<verdict>'
        feedback: '{{ phrases.reading0 }} {{ phrases.reading1 }}'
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
    answer: (sizes[0] * height0 + sizes[1] * height1) / (sizes[0] + sizes[1])
    mistakes:
      sizes-ignored:
        value: (height0 + height1) / 2
        feedback:
          en: '{{ working(wrong) }} treats the bins as equal in size. Weighting them by size gives {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) 구간의 크기가 같다고 본 값입니다. 크기로 가중하면 {{ working(right) }}입니다.'
      score-for-fraction:
        value: scores[pooled]
        feedback:
          en: '{{ wrong }} is the score itself. The share of actual positives in its bin is {{ working(right) }}.'
          ko: '{{ wrong }}은(는) 점수를 그대로 쓴 값입니다. 이 구간의 실제 양성 비율은 {{ working(right) }}입니다.'

solution:
  en: |
    A point's height is its bin's share of actual positives, so in $G_{{ group }}$ the share at the score {{ bin.score }} is **{{ share }}**.
    A missing point is an empty bin: it has no share, and does not count against calibration.

    The score is calibrated in a group whose points all lie on the diagonal. {{ phrases.reading0 }} {{ phrases.reading1 }}

    To pool the groups, weight each height by the size of its bin: {{ working(together) }}.
    {% if together == scores[pooled] and height0 != height1 %}The errors cancel, so a pooled plot would hide them.{% endif %}
  ko: |
    점의 높이가 그 구간의 실제 양성 비율이므로, $G_{{ group }}$에서 점수 {{ bin.score }}의 비율은 **{{ share }}**입니다.
    점이 없는 곳은 빈 구간이어서 비율이 없으며, 점수 보정 위반이 아닙니다.

    점이 모두 대각선상에 놓인 집단에서 점수가 보정된 것입니다. {{ phrases.reading0 }} {{ phrases.reading1 }}

    두 집단을 합친 비율은 높이를 구간의 크기로 가중한 {{ working(together) }}입니다.
    {% if together == scores[pooled] and height0 != height1 %}두 오차가 상쇄되므로, 합쳐서 그리면 점수 보정 위반이 가려집니다.{% endif %}
