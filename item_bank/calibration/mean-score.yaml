id: mean-score
topic: calibration
level: 2
minutes: 4
title: {en: Mean score and base rate, ko: 평균 점수와 기저율}
decimals: true

# sizes0 and sizes1 count each group at each score. `asked` is a place in `scores`, from 0.
draw:
  scores: sample([0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.8, 0.9], 4)
  _a: table(total=100, step=10)
  _b: table(total=200, step=20)
  sizes0: '[_a.tp, _a.fp, _a.fn, _a.tn]'
  sizes1: '[_b.tp, _b.fp, _b.fn, _b.tn]'
  asked: one_of(0, 1, 2, 3)
cases:
  different:
    title: {en: The base rates differ, ko: 기저율이 다름}
    weight: 3
    require: mean0 != base1
  # Equal moves from the inner scores to the outer ones, or back, keep the mean.
  same-base-rate:
    title: {en: Different score distributions with one base rate, ko: 점수 분포는 다르지만 기저율이 같음}
    draw:
      _low: one_of(0.1, 0.2)
      _high: one_of(0.6, 0.7)
      _step: one_of(0.1, 0.2)
      scores: '[_low, _low + _step, _high, _high + _step]'
      _move: one_of(-30, -20, -10, 10, 20, 30)
      sizes1: '[2 * _a.tp + _move, 2 * _a.fp - _move, 2 * _a.fn - _move, 2 * _a.tn + _move]'
    require: sorted(sizes1)[0] > 0
require: scores[0] < 0.5 < scores[3]
let:
  g0: >-
    distribution(scores,
    [scores[0] * sizes0[0], scores[1] * sizes0[1], scores[2] * sizes0[2], scores[3] * sizes0[3]],
    [(1 - scores[0]) * sizes0[0], (1 - scores[1]) * sizes0[1], (1 - scores[2]) * sizes0[2], (1 - scores[3]) * sizes0[3]])
  g1: >-
    distribution(scores,
    [scores[0] * sizes1[0], scores[1] * sizes1[1], scores[2] * sizes1[2], scores[3] * sizes1[3]],
    [(1 - scores[0]) * sizes1[0], (1 - scores[1]) * sizes1[1], (1 - scores[2]) * sizes1[2], (1 - scores[3]) * sizes1[3]])
  bin: g1.bins[asked]
  total0: sum(sizes0)
  total1: sum(sizes1)
  points0: weighted_sum(scores, sizes0)
  positives1: weighted_sum(scores, sizes1)

text:
  - en: >-
      {{ story.score }} {{ story.groups }} The table counts the {{ story.units }} at each score. Their outcomes
      are not shown, but the score is known to be **calibrated** in each group.
    ko: >-
      {{ story.score }} {{ story.groups }} 다음 표는 점수별 {{ story.units }} 수입니다. 실제 결과는 표에 없지만,
      점수가 각 집단에서 **보정되어 있다**는 것은 알고 있습니다.
  - |
    | $R$ |{% for r in scores %} {{ r }} |{% endfor %} {{ phrases.total }} |
    |---|---|---|---|---|---|
    | $G_0$ |{% for n in sizes0 %} {{ n }} |{% endfor %} {{ total0 }} |
    | $G_1$ |{% for n in sizes1 %} {{ n }} |{% endfor %} {{ total1 }} |
phrases:
  total: {en: Total, ko: 합계}
parts:
  - name: mean0
    ask:
      en: What is the mean score in $G_0$, $\mathrm{E}[R \mid G_0]$?
      ko: $G_0$의 평균 점수 $\mathrm{E}[R \mid G_0]$을 구하세요.
    answer: mean_score(g0, 0)
    mistakes:
      sizes-ignored:
        value: (scores[0] + scores[1] + scores[2] + scores[3]) / 4
        feedback:
          en: '{{ working(wrong) }} counts each score once. Weighted by the number of {{ story.units }} that get it, the mean is {{ working(points0 / total0) }}.'
          ko: '{{ working(wrong) }}은(는) 네 점수를 한 번씩만 센 값입니다. 점수별 {{ story.units }} 수로 가중하면 {{ working(points0 / total0) }}입니다.'
  - name: in_bin
    ask:
      en: How many of the {{ story.units }} of $G_1$ with the score {{ bin.score }} are actual positives?
      ko: $G_1$에서 점수 {{ bin.score }}을(를) 받은 {{ story.units }} 가운데 실제 양성은 몇 {{ story.counter }}인가요?
    answer: bin.positive
    measure: count
    mistakes:
      complement:
        value: bin.negative
        feedback:
          en: '{{ wrong }} counts the actual negatives. The score is the share of actual positives: {{ working(bin.score * bin.mass) }}.'
          ko: '{{ wrong }}은(는) 실제 음성의 수입니다. 점수는 실제 양성의 비율이므로 {{ working(bin.score * bin.mass) }}입니다.'
      calibrated-means-perfect:
        value: bin.mass if bin.score >= 0.5 else 0
        feedback:
          en: '{{ wrong }} gives the whole bin its likelier outcome. By calibration, the share of actual positives is {{ bin.score }}: {{ working(bin.score * bin.mass) }}.'
          ko: '{{ wrong }}은(는) 구간 전체가 가능성이 더 큰 쪽의 결과를 갖는다고 본 값입니다. 보정된 점수에서는 비율 {{ bin.score }}만큼이 실제 양성이므로 {{ working(bin.score * bin.mass) }}입니다.'
  - name: base1
    ask: {en: 'What is the base rate of $G_1$?', ko: $G_1$의 기저율을 구하세요.}
    answer: base_rate(g1, 1)
    mistakes:
      sizes-ignored:
        value: (scores[0] + scores[1] + scores[2] + scores[3]) / 4
        feedback:
          en: '{{ working(wrong) }} treats the bins as equal in size. Counting the actual positives bin by bin gives {{ working(positives1 / total1) }}.'
          ko: '{{ working(wrong) }}은(는) 구간의 크기가 모두 같다고 본 값입니다. 구간마다 실제 양성을 세어 더하면 {{ working(positives1 / total1) }}입니다.'
      calibrated-means-perfect:
        value: threshold(g1, 0.5).selection_rate
        feedback:
          en: '{{ wrong }} takes every score above 0.5 for an actual positive, and every other for a negative. Each bin holds both classes, and the base rate is {{ working(positives1 / total1) }}.'
          ko: '{{ wrong }}은(는) 점수가 0.5보다 크면 모두 실제 양성, 작으면 모두 실제 음성이라고 본 값입니다. 구간마다 두 클래스가 섞여 있으며, 기저율은 {{ working(positives1 / total1) }}입니다.'

solution:
  - en: Add up the scores of all the {{ story.units }} of $G_0$, and divide by their number.
    ko: $G_0$의 {{ story.units }}이(가) 받은 점수를 모두 더해 전체 수로 나눕니다.
  - |
    $${{ working(points0) }}$$
    $$\mathrm{E}[R \mid G_0] = {{ working(points0 / total0) }}$$
  - en: >-
      By calibration, a bin's share of actual positives is its score. So in $G_1$ the score {{ bin.score }}
      has {{ working(bin.score * bin.mass) }} actual positives, and the other bins go the same way.
    ko: >-
      보정된 점수에서는 각 구간의 실제 양성 비율이 그 점수와 같습니다. 따라서 $G_1$의 점수 {{ bin.score }} 구간에서
      실제 양성의 수는 {{ working(bin.score * bin.mass) }}이고, 다른 구간도 같은 방법으로 구합니다.
  - '{{ bin_table(g1, 1) }} {{ step(sum([g1.bins[0].positive, g1.bins[1].positive, g1.bins[2].positive, g1.bins[3].positive])) }}'
  - |
    $$\Pr(Y = 1 \mid G_1) = {{ working(positives1 / total1) }}$$
  - en: |
      Both calculations add up score times count: a calibrated score's mean is the group's base rate.
      {% if mean0 == base1 %}Both groups have the base rate {{ base1 }}, although their scores are spread differently.
      {% else %}So the base rates are {{ mean0 }} and {{ base1 }}, and no score calibrated in both groups could have the same mean in both.{% endif %}
    ko: |
      두 계산 모두 점수에 그 구간의 크기를 곱해 더합니다. 즉 보정된 점수의 평균은 그 집단의 기저율과 같습니다.
      {% if mean0 == base1 %}점수의 분포는 서로 다르지만 두 집단의 기저율은 {{ base1 }}(으)로 같습니다.
      {% else %}따라서 기저율은 각각 {{ mean0 }}, {{ base1 }}이고, 두 집단 모두에서 보정된 점수라면 두 집단의 평균 점수는 같을 수 없습니다.{% endif %}
