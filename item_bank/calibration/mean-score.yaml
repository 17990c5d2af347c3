id: mean-score
topic: calibration
level: 2
minutes: 5
title: {en: Mean score and base rate, ko: 평균 점수와 기저율}
decimals: true
terms: [calibrated]
facts: {base_rate: '[mean0, base1]'}
each: {g: [0, 1]}

# sizes0 and sizes1 count each group at each score.
draw:
  scores: joined(sample([0.1, 0.2, 0.3, 0.4], 2), sample([0.6, 0.7, 0.8, 0.9], 2))
  _a: table(total=100, step=10)
  _b: table(total=200, step=20)
  sizes0: '[_a.tp, _a.fp, _a.fn, _a.tn]'
  sizes1: '[_b.tp, _b.fp, _b.fn, _b.tn]'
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
    require: min(sizes1) > 0
let:
  total<g>: sum(sizes<g>)
  points<g>: weighted_sum(scores, sizes<g>)
  rates: '[mean0, base1]'
phrases:
  total: {en: Total, ko: 합계}

text:
  - en: '{{ story.score }} {{ story.groups }} The score is calibrated in each group. The table counts the {{ story.units }} at each score.'
    ko: '{{ story.score }} {{ story.groups }} 점수는 각 집단에서 보정되어 있습니다. 다음 표는 점수별 {{ story.units }} 수입니다.'
  - |
    | $R$ |{% for r in scores %} {{ r }} |{% endfor %} {{ phrases.total }} |
    |---|---|---|---|---|---|
    | $G_0$ |{% for n in sizes0 %} {{ n }} |{% endfor %} {{ total0 }} |
    | $G_1$ |{% for n in sizes1 %} {{ n }} |{% endfor %} {{ total1 }} |
parts:
  - name: mean0
    ask: {en: 'What is the mean score in $G_0$?', ko: $G_0$의 평균 점수를 구하세요.}
    answer: points0 / total0
    mistakes:
      sizes-ignored:
        value: mean(scores)
        feedback:
          en: '{{ working(wrong) }} treats the bins as equal in size. Weighting them by size gives {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) 구간의 크기가 같다고 본 값입니다. 크기로 가중하면 {{ working(right) }}입니다.'
  - name: base1
    ask: {en: 'What is the base rate of $G_1$?', ko: $G_1$의 기저율을 구하세요.}
    answer: points1 / total1
    mistakes:
      sizes-ignored:
        value: mean(scores)
        feedback:
          en: '{{ working(wrong) }} treats the bins as equal in size. Weighting them by size gives {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) 구간의 크기가 같다고 본 값입니다. 크기로 가중하면 {{ working(right) }}입니다.'
      calibrated-means-perfect:
        value: (sizes1[2] + sizes1[3]) / total1
        feedback:
          en: '{{ wrong }} takes all in the two highest bins for actual positives, and no others. Each bin holds both classes, which gives {{ right }}.'
          ko: '{{ wrong }}은(는) 점수가 높은 두 구간만 모두 실제 양성이라고 본 값입니다. 구간마다 두 클래스가 섞여 있으므로 {{ right }}입니다.'
  - ask:
      en: The same {{ story.units }} get a new score, which is also calibrated in each group. What must be true of its mean?
      ko: 같은 {{ story.units }}에 대해 새 점수를 매겼는데, 이 점수도 각 집단에서 보정되어 있습니다. 새 점수의 평균에 대해 반드시 옳은 것은 무엇인가요?
    options:
      higher<g>:
        text: {en: It is higher in $G_<g>$., ko: $G_<g>$에서 더 높습니다.}
        right: rates[<g>] > rates[1 - <g>]
        reason: {en: 'Its mean in $G_<g>$ is the base rate, {{ rates[<g>] }}.', ko: '$G_<g>$의 평균은 기저율인 {{ rates[<g>] }}입니다.'}
      same:
        text: {en: It is the same in both groups., ko: 두 집단에서 같습니다.}
        right: mean0 == base1
        reason: {en: That holds just when the base rates are equal., ko: 기저율이 같을 때에만 그렇습니다.}

solution:
  - en: Score times count is the sum of the scores in a bin. By calibration, it is also the bin's number of actual positives.
    ko: 점수에 구간의 크기를 곱하면 그 구간의 점수 합입니다. 보정된 점수에서는 이 값이 그 구간의 실제 양성 수이기도 합니다.
  - '$$G_<g>: \quad {{ working(points<g>) }}$$'
  - en: >-
      So the mean score in $G_0$ is {{ working(mean0) }}, and the base rate of $G_1$ is {{ working(base1) }}.
      The two calculations are one: the mean of any calibrated score is the group's base rate.
    ko: >-
      따라서 $G_0$의 평균 점수는 {{ working(mean0) }}, $G_1$의 기저율은 {{ working(base1) }}입니다.
      두 계산은 같은 계산입니다. 보정된 점수의 평균은 언제나 그 집단의 기저율입니다.
