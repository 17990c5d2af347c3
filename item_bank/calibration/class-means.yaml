id: class-means
topic: calibration
level: 1
minutes: 4
title: {en: Mean scores of the two classes, ko: 두 클래스의 평균 점수}
decimals: true
terms: [score_model, class_means]
facts: {base_rate: pi}

draw:
  pi: between(0.11, 0.79, 0.01)
cases:
  ordinary:
    title: {en: A partly informative score (0 < ρ < 1), ko: 정보가 일부만 있는 점수 (0 < ρ < 1)}
    weight: 11
    draw: {rho: 'between(0.1, 0.9, 0.1)'}
  uninformed:
    title: {en: A score with no information (ρ = 0), ko: 정보가 없는 점수 (ρ = 0)}
    short: true
    coincide: true
    draw: {rho: 0}
  perfect:
    title: {en: A perfect score (ρ = 1), ko: 완벽한 점수 (ρ = 1)}
    weight: 0  # It needs no work, so only a quiz that names it gets it.
    short: true
    coincide: true
    draw: {rho: 1}
let:
  scores: model(pi, rho)

text:
  en: '{{ story.score }} The score follows the $(\pi, \rho)$ model with $\pi = {{ pi }}$ and $\rho = {{ rho }}$.'
  ko: '{{ story.score }} 점수는 $\pi = {{ pi }}$, $\rho = {{ rho }}$인 $(\pi, \rho)$ 모형을 따릅니다.'
parts:
  - name: positive
    ask: {en: 'What is $\mu_+$, the mean score of the actual positives?', ko: 실제 양성의 평균 점수 $\mu_+$를 구하세요.}
    answer: positive_mean(scores)
    mistakes:
      rho-swapped: positive_mean(model(pi, 1 - rho))
      base-rate-as-answer: pi
      calibrated-means-perfect: 1
      mean-for-rate: rho
  - name: negative
    ask: {en: 'What is $\mu_-$, the mean score of the actual negatives?', ko: 실제 음성의 평균 점수 $\mu_-$를 구하세요.}
    answer: negative_mean(scores)
    mistakes:
      rho-swapped: negative_mean(model(pi, 1 - rho))
      base-rate-as-answer: pi
      calibrated-means-perfect: 0
      mean-for-rate: 1 - rho
  - ask:
      en: For which class is the score further from the target $Y$, on average?
      ko: 점수가 목표 $Y$에서 평균적으로 더 멀리 떨어져 있는 클래스는 어느 쪽인가요?
    options:
      positives:
        text: {en: The actual positives, ko: 실제 양성}
        right: 1 - positive > negative
        reason: {en: 'Their scores lie {{ working(1 - positive) }} below 1 on average.', ko: '목표 1과의 평균 거리는 {{ working(1 - positive) }}입니다.'}
      negatives:
        text: {en: The actual negatives, ko: 실제 음성}
        right: 1 - positive < negative
        reason: {en: 'Their scores lie {{ negative }} above 0 on average.', ko: '목표 0과의 평균 거리는 {{ negative }}입니다.'}
      same:
        text: {en: It is equally far for both, ko: 두 클래스에서 같음}
        right: 1 - positive == negative
        reason: {en: That happens just when $\pi = 0.5$ or $\rho = 1$., ko: $\pi = 0.5$이거나 $\rho = 1$일 때에만 같습니다.}

solution:
  - en: In each class, the share $\rho$ scores its own target, 1 or 0, and the rest score $\pi$.
    ko: 각 클래스에서 비율 $\rho$만큼은 목표와 같은 점수(1 또는 0)를 받고, 나머지는 점수 $\pi$를 받습니다.
  - '{{ step(positive) }} {{ step(negative) }}'
  - en: These are means of scores, not TPR and FPR. An imperfect score in this model is further from the target for the rarer class, if there is one.
    ko: 두 값은 점수의 평균이지 TPR, FPR이 아닙니다. 이 모형에서 완벽하지 않은 점수는, 더 드문 클래스가 있다면 그 클래스에서 목표와 더 멉니다.
