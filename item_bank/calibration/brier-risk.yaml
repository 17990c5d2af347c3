id: brier-risk
topic: calibration
level: 2
minutes: 5
title: {en: The Brier risk in each group, ko: 집단별 Brier 위험}
decimals: true
terms: [score_model, brier_risk]
facts: {base_rate: '[pi0, pi1]'}
each: {g: [0, 1]}

draw:
  pi<g>: between(0.1, 0.8, 0.1)
  rho: between(0.1, 0.9, 0.1)
cases:
  ordinary:
    title: {en: The groups have different risks, ko: 집단마다 위험이 다름}
    weight: 8
    require: pi0 + pi1 != 1
  mirrored:
    title: {en: Base rates that add up to 1 give equal risks, ko: 기저율의 합이 1이어서 위험이 같음}
    draw: {pi0: 'between(0.2, 0.8, 0.1)', pi1: 1 - pi0}
  uninformed:
    title: {en: A score with no information (ρ = 0), ko: 정보가 없는 점수 (ρ = 0)}
    short: true
    coincide: true
    draw: {rho: 0}
  perfect:
    title: {en: A perfect score (ρ = 1), ko: 완벽한 점수 (ρ = 1)}
    short: true
    coincide: true
    draw: {rho: 1}
require: pi0 != pi1

text:
  en: >-
    {{ story.score }} {{ story.groups }} The score follows the $(\pi, \rho)$ model. The base rate is {{ pi0 }} in $G_0$
    and {{ pi1 }} in $G_1$, and $\rho = {{ rho }}$ in both.
  ko: >-
    {{ story.score }} {{ story.groups }} 점수는 $(\pi, \rho)$ 모형을 따릅니다. 기저율은 $G_0$에서 {{ pi0 }},
    $G_1$에서 {{ pi1 }}이고, 두 집단 모두 $\rho = {{ rho }}$입니다.
parts:
  - name: risk<g>
    ask: {en: 'What is the Brier risk in $G_<g>$?', ko: $G_<g>$의 Brier 위험을 구하세요.}
    answer: brier(model(pi<g>, rho), <g>)
    mistakes:
      calibrated-means-perfect: 0
      rho-ignored: pi<g> * (1 - pi<g>)
      rho-swapped: brier(model(pi<g>, 1 - rho))
      error-not-squared: (1 - rho) * 2 * pi<g> * (1 - pi<g>)
  - name: rise
    ask:
      en: A simpler score ignores the feature, and is always the group's base rate. By how much would using it raise the Brier risk in $G_1$?
      ko: 관측 특성을 쓰지 않고 언제나 집단의 기저율을 점수로 준다면, $G_1$에서 Brier 위험의 증가량을 구하세요.
    answer: pi1 * (1 - pi1) - risk1
    mistakes:
      calibrated-means-perfect:
        value: 0
        feedback:
          en: Both scores are calibrated, but that does not make them equally good. The risk rises by {{ working(right) }}.
          ko: 둘 다 보정된 점수라고 해서 똑같이 좋은 것은 아닙니다. 위험의 증가량은 {{ working(right) }}입니다.
      rho-swapped: (1 - rho) * pi1 * (1 - pi1)

solution:
  - en: Only the share $1 - \rho$ that scores $\pi$ has any error. Its mean squared error is $\pi(1 - \pi)^2 + (1 - \pi)\pi^2 = \pi(1 - \pi)$.
    ko: 오차는 점수 $\pi$를 받는 비율 $1 - \rho$에서만 생기며, 그 안에서 제곱 오차의 평균은 $\pi(1 - \pi)^2 + (1 - \pi)\pi^2 = \pi(1 - \pi)$입니다.
  - '$$G_<g>: \quad (1 - \rho)\pi(1 - \pi) = {{ working((1 - rho) * pi<g> * (1 - pi<g>)) }}$$'
  - en: |
      {% if rho == 1 %}The score is perfect, so its risk is 0 at any base rate.
      {% elif risk0 == risk1 %}The risks are equal, since the base rates are equally far from 0.5.
      {% else %}The risk is higher in $G_{{ 0 if risk0 > risk1 else 1 }}$, whose base rate is nearer to 0.5.{% endif %}
      The simpler score is the model with $\rho = 0$, so the risk in $G_1$ would rise by {{ working(rise) }}.
      Both scores are calibrated: it is the risk that shows what the feature is worth.
    ko: |
      {% if rho == 1 %}완벽한 점수이므로 기저율과 상관없이 위험은 0입니다.
      {% elif risk0 == risk1 %}두 기저율이 0.5에서 같은 거리에 있으므로 위험이 같습니다.
      {% else %}기저율이 0.5에 더 가까운 $G_{{ 0 if risk0 > risk1 else 1 }}$의 위험이 더 큽니다.{% endif %}
      언제나 기저율을 주는 점수는 $\rho = 0$인 모형이므로, $G_1$에서 위험의 증가량은 {{ working(rise) }}입니다.
      두 점수 모두 보정되어 있으며, 관측 특성의 가치는 위험에서 드러납니다.
