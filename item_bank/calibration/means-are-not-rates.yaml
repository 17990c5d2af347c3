id: means-are-not-rates
topic: calibration
level: 2
minutes: 9
title: {en: Means of scores and rates of decisions, ko: 점수의 평균과 결정의 비율}
decimals: true
terms: [threshold_rule, brier_risk]
facts: {base_rate: base_rate(people)}

# Each class is spread over the scores in tenths, and the scores are symmetric, which leaves three squares to find.
# In the last part, the threshold or the highest score is `moved` to the value `to`.
draw:
  rate: one_of(TPR, FPR)
  scores: one_of([0.1, 0.5, 0.9], [0.2, 0.5, 0.8])
  _p: between(2, 6)
  _up: one_of([1, 2, 7], [1, 3, 6], [2, 3, 5], [1, 4, 5])
  _down: one_of([7, 2, 1], [6, 3, 1], [5, 3, 2], [5, 4, 1])
  positives: '[_p * _up[0], _p * _up[1], _p * _up[2]]'
  negatives: '[(10 - _p) * _down[0], (10 - _p) * _down[1], (10 - _p) * _down[2]]'
  tau: one_of(0.3, 0.4, 0.6, 0.7)
  moved: one_of('threshold', 'score')
  to: between(0.25, 0.75, 0.1)
cases:
  ordinary:
    title: {en: No score equals the threshold, ko: 임계값과 같은 점수가 없음}
    weight: 5
  tied:
    title: {en: A score ties with the threshold, ko: 임계값과 동률인 점수가 있음}
    weight: 2
    draw: {tau: 0.5}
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
  row_sum: weighted_sum(scores, positives if rate == TPR else negatives)
  crosses: (max(scores) >= tau) != (to >= tau) if moved == 'score' else threshold(people, to) != decided
phrases:
  why:
    en: >-
      Moving {{ 'a score changes' if moved == 'score' else 'the threshold cannot change' }} the class mean.
      {{ 'A score ends' if crosses else 'No score ends' }} up on the other side of the threshold, so the {{ rate }} {{ 'changes' if crosses else 'stays' }}.
    ko: >-
      {{ '점수를 바꾸면 클래스 평균이 달라집니다' if moved == 'score' else '임계값을 바꿔도 클래스 평균은 그대로입니다' }}.
      결정이 뒤바뀌는 구간이 {{ '있으므로' if crosses else '없으므로' }} {{ rate }}은(는) {{ '달라집니다' if crosses else '그대로입니다' }}.

text:
  - en: '{{ story.score }} The table counts {{ total }} {{ story.units }} by score and target. The threshold is $\tau = {{ tau }}$.'
    ko: '{{ story.score }} 다음 표는 {{ story.units }} {{ total }}{{ story.counter }}을(를) 점수와 목표에 따라 센 것입니다. 임계값은 $\tau = {{ tau }}$입니다.'
  - '{{ bin_table(people) }}'
parts:
  - name: mean
    ask: {en: 'What is the mean score of the {{ about(rate).given }}?', ko: '{{ about(rate).given }}의 평균 점수를 구하세요.'}
    answer: positive_mean(people) if rate == TPR else negative_mean(people)
    mistakes:
      mean-for-rate: rate(decided)
      divided-by-total: row_sum / total
  - name: share
    ask: {en: 'What is the {{ about(rate).name }}?', ko: '{{ about(rate).name }}을 구하세요.'}
    answer: rate(decided)
    mistakes:
      mean-for-rate: positive_mean(people) if rate == TPR else negative_mean(people)
      tie-as-negative: {value: rate(strict), when: tau in scores}
  - name: risk
    ask: {en: 'What is the Brier risk?', ko: Brier 위험을 구하세요.}
    answer: brier(people)
    mistakes:
      risk-for-error-rate:
        value: 1 - decided.accuracy
        feedback:
          en: '{{ wrong }} is the share of wrong decisions. The mean squared error of the scores is {{ right }}.'
          ko: '{{ wrong }}은(는) 틀린 결정의 비율입니다. 점수의 제곱 오차를 평균하면 {{ right }}입니다.'
      error-not-squared: (sum(positives) - weighted_sum(scores, positives) + weighted_sum(scores, negatives)) / total
  - name: error
    ask: {en: 'What is the error rate, the share of wrong decisions?', ko: 오류율(틀린 결정의 비율)을 구하세요.}
    answer: (decided.fp + decided.fn) / total
    mistakes:
      risk-for-error-rate:
        value: brier(people)
        feedback:
          en: '{{ wrong }} is the Brier risk, which is about scores. Counting wrong decisions gives {{ working(right) }}.'
          ko: '{{ wrong }}은(는) 점수로 계산한 Brier 위험입니다. 틀린 결정을 세면 {{ working(right) }}입니다.'
      complement: ACCURACY(decided)
      tie-as-negative: {value: (strict.fp + strict.fn) / total, when: tau in scores and strict.accuracy != decided.accuracy}
  - ask:
      en: >-
        Suppose that {% if moved == 'score' %}every score of {{ max(scores) }}{% else %}the threshold{% endif %} is changed to {{ to }},
        and nothing else. Which of the class mean in (a) and the rate in (b) would change?
      ko: >-
        다른 것은 그대로 두고 {% if moved == 'score' %}점수 {{ max(scores) }}을(를) 모두{% else %}임계값을{% endif %} {{ to }}(으)로 바꿉니다.
        (a)의 클래스 평균과 (b)의 비율 중 달라지는 것은 무엇인가요?
    options:
      mean:
        text: {en: The class mean only, ko: 클래스 평균만}
        right: moved == 'score' and not crosses
        feedback: '{{ phrases.why }}'
      rate:
        text: {en: The rate only, ko: 비율만}
        right: moved != 'score' and crosses
        feedback: '{{ phrases.why }}'
      both:
        text: {en: Both of them, ko: 둘 다}
        right: moved == 'score' and crosses
        feedback: '{{ phrases.why }}'
      neither:
        text: {en: Neither of them, ko: 어느 것도 아님}
        right: moved != 'score' and not crosses
        feedback: '{{ phrases.why }}'

solution:
  - {en: 'The class mean and the Brier risk use the scores, with no threshold.', ko: 클래스 평균과 Brier 위험은 임계값 없이 점수로 구합니다.}
  - '{{ step(mean) }} {{ step(risk) }}'
  - en: The rates count decisions, which are positive at scores of {{ tau }} or more.
    ko: '{{ rate }}과(와) 오류율은 결정을 세어 구합니다. 점수가 {{ tau }} 이상이면 양성입니다.'
  - '{{ confusion(decided) }} {{ step(share) }} $$\Pr(\hat{Y} \ne Y) = {{ working(error) }}$$'
  - en: '{% if scores == [0, 1] %}A score of 0 or 1 is its own decision, so here the means and the rates agree. {% endif %}{{ phrases.why }}'
    ko: '{% if scores == [0, 1] %}점수가 0 또는 1뿐이면 점수가 곧 결정이므로, 여기서는 평균과 비율이 일치합니다. {% endif %}{{ phrases.why }}'
