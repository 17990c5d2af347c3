id: means-are-not-rates
topic: calibration
level: 2
minutes: 6
title: {en: Means of scores and rates of decisions, ko: 점수의 평균과 결정의 비율}
decimals: true

# Each class is spread over the scores in tenths, which keeps its mean and its rate short.
draw:
  rate: one_of(TPR, FPR)
  scores: '[one_of(0.1, 0.2), one_of(0.4, 0.5, 0.6), one_of(0.8, 0.9)]'
  _p: one_of(3, 4, 5, 6, 7)
  _spreads: picks([[1, 2, 7], [1, 3, 6], [2, 3, 5], [1, 4, 5]], 2)
  _up: _spreads[0]
  _down: _spreads[1]
  positives: '[_p * _up[0], _p * _up[1], _p * _up[2]]'
  negatives: '[(10 - _p) * _down[2], (10 - _p) * _down[1], (10 - _p) * _down[0]]'
  tau: one_of(0.3, 0.4, 0.5, 0.6, 0.7)
cases:
  ordinary:
    title: {en: No score equals the threshold, ko: 임계값과 같은 점수가 없음}
    weight: 5
    require: tau not in scores
  tied:
    title: {en: A score ties with the threshold, ko: 임계값과 동률인 점수가 있음}
    weight: 2
    draw:
      tau: scores[1]
  zero-or-one:
    title: {en: Every score is 0 or 1, ko: 점수가 0 또는 1뿐임}
    short: true
    coincide: true
    draw:
      scores: '[0, 1]'
      _wrong: picks([1, 2, 3], 2)
      positives: '[_p * _wrong[0], _p * (10 - _wrong[0])]'
      negatives: '[(10 - _p) * (10 - _wrong[1]), (10 - _p) * _wrong[1]]'
      tau: 0.5
let:
  people: distribution(scores, positives, negatives)
  decided: threshold(people, tau)
  strict: threshold(people, tau + 0.001)
  total: decided.total
  row: positives if rate == TPR else negatives
  row_sum: weighted_sum(scores, row)
  positive_loss: sum(positives) * brier(distribution(scores, positives, zeros))
  negative_loss: sum(negatives) * brier(distribution(scores, zeros, negatives))
  zeros: '[0, 0] if length(scores) == 2 else [0, 0, 0]'

text:
  - en: >-
      {{ story.score }} The table counts {{ total }} {{ story.units }} by score and outcome.
      The decision is positive when $R \ge \tau$, with $\tau = {{ tau }}$.
    ko: >-
      {{ story.score }} 다음 표는 {{ story.units }} {{ total }}{{ story.counter }}을(를) 점수와 실제 결과에 따라 센 것입니다.
      임계값은 $\tau = {{ tau }}$이고, $R \ge \tau$이면 양성으로 결정합니다.
  - '{{ bin_table(people) }}'
parts:
  - name: mean
    ask:
      en: What is the mean score of the {{ about(rate).given }}, {% if rate == TPR %}$\mu_+${% else %}$\mu_-${% endif %}?
      ko: '{{ about(rate).given }}의 평균 점수 {% if rate == TPR %}$\mu_+${% else %}$\mu_-${% endif %}를 구하세요.'
    answer: positive_mean(people) if rate == TPR else negative_mean(people)
    mistakes:
      mean-for-rate: rate(decided)
      divided-by-total:
        value: row_sum / total
        feedback:
          en: '{{ working(wrong) }} divides by the whole table. A class mean divides by the size of the class: {{ working(row_sum / sum(row)) }}.'
          ko: '{{ working(wrong) }}은(는) 표 전체로 나눈 값입니다. 클래스 평균은 그 클래스의 크기로 나누므로 {{ working(row_sum / sum(row)) }}입니다.'
  - name: share
    ask:
      en: What is the {{ about(rate).name }}?
      ko: '{{ about(rate).name }}을(를) 구하세요.'
    answer: rate(decided)
    mistakes:
      mean-for-rate: row_sum / sum(row)
      tie-as-negative: {value: rate(strict), when: tau in scores}
  - name: risk
    ask:
      en: What is the Brier risk $\mathrm{E}[(R - Y)^2]$?
      ko: Brier 위험 $\mathrm{E}[(R - Y)^2]$을 구하세요.
    answer: brier(people)
    mistakes:
      risk-for-error-rate:
        value: (decided.fp + decided.fn) / total
        feedback:
          en: '{{ working(wrong) }} is the share of wrong decisions. The Brier risk averages the squared errors of the scores: {{ working((positive_loss + negative_loss) / total) }}.'
          ko: '{{ working(wrong) }}은(는) 틀린 결정의 비율입니다. Brier 위험은 점수의 제곱 오차를 평균하므로 {{ working((positive_loss + negative_loss) / total) }}입니다.'
      error-not-squared:
        value: (sum(positives) - weighted_sum(scores, positives) + weighted_sum(scores, negatives)) / total
        feedback:
          en: '{{ wrong }} is the mean size of the error. The Brier risk squares each error first, which gives {{ right }}.'
          ko: '{{ wrong }}은(는) 오차의 절댓값을 평균한 값입니다. Brier 위험은 오차를 제곱해 평균하므로 {{ right }}입니다.'
  - name: error
    ask:
      en: What is the error rate, the share of wrong decisions?
      ko: 오류율(틀린 결정의 비율)을 구하세요.
    answer: (decided.fp + decided.fn) / total
    mistakes:
      risk-for-error-rate:
        value: brier(people)
        feedback:
          en: '{{ wrong }} is the Brier risk, which is about scores. The error rate counts wrong decisions: {{ working(right) }}.'
          ko: '{{ wrong }}은(는) 점수로 계산한 Brier 위험입니다. 오류율은 틀린 결정을 세므로 {{ working(right) }}입니다.'
      complement: ACCURACY(decided)
      tie-as-negative:
        value: (strict.fp + strict.fn) / total
        when: tau in scores and strict.accuracy != decided.accuracy

solution:
  - en: 'The class mean uses the scores as they are, with no threshold:'
    ko: 클래스 평균은 임계값 없이 점수를 그대로 써서 구합니다.
  - '{{ step(mean) }}'
  - en: 'So does the Brier risk. Sum the squared errors of the actual positives and of the actual negatives, and divide by the total:'
    ko: Brier 위험도 마찬가지입니다. 실제 양성과 실제 음성의 제곱 오차를 각각 더한 뒤 전체 수로 나눕니다.
  - |
    $${% for b in people.bins %}{% if b.score != scores[0] %} + {% endif %}{{ 1 - b.score }}^2 \times {{ b.positive }}{% endfor %} = {{ positive_loss }}$$
    $${% for b in people.bins %}{% if b.score != scores[0] %} + {% endif %}{{ b.score }}^2 \times {{ b.negative }}{% endfor %} = {{ negative_loss }}$$
    $$\mathrm{E}[(R - Y)^2] = {{ working((positive_loss + negative_loss) / total) }}$$
  - en: The rates count decisions. Scores of {{ tau }} or more get a positive decision{% if tau in scores %}, the tie included{% endif %}.
    ko: '{{ rate }}과(와) 오류율은 결정을 세어 구합니다. 점수가 {{ tau }} 이상이면 {% if tau in scores %}동률도 포함해 {% endif %}양성으로 결정합니다.'
  - |
    {{ confusion(decided) }} {{ step(share) }}
    $$\Pr(\hat{Y} \ne Y) = {{ working(error) }}$$
  - en: |
      {% if scores == [0, 1] %}Here each score is 0 or 1, and so is its own decision. That is why the class mean equals the {{ rate }} and the Brier risk equals the error rate. With scores in between, they generally differ.
      {% else %}The class mean {{ mean }} and the Brier risk {{ risk }} describe the scores. The {{ rate }} {{ share }} and the error rate {{ error }} describe the decisions, and only these two depend on the threshold.{% endif %}
    ko: |
      {% if scores == [0, 1] %}여기서는 점수가 0 또는 1뿐이어서 점수가 곧 결정입니다. 그래서 클래스 평균은 {{ rate }}과(와) 같고 Brier 위험은 오류율과 같습니다. 0과 1 사이의 점수가 있으면 일반적으로 서로 다릅니다.
      {% else %}클래스 평균 {{ mean }}과(와) Brier 위험 {{ risk }}은(는) 점수의 성질입니다. {{ rate }} {{ share }}과(와) 오류율 {{ error }}은(는) 결정의 성질이며, 이 둘만 임계값에 따라 달라집니다.{% endif %}
