id: brier-risk
topic: calibration
level: 2
minutes: 4
title: {en: The Brier risk in each group, ko: 집단별 Brier 위험}
decimals: true

draw:
  pi0: between(0.1, 0.9, 0.1)
  pi1: between(0.1, 0.9, 0.1)
  rho: between(0.1, 0.9, 0.1)
cases:
  ordinary:
    title: {en: The groups have different risks, ko: 집단마다 위험이 다름}
    weight: 8
    require: pi0 + pi1 != 1
  mirrored:
    title: {en: Base rates that add up to 1 give equal risks, ko: 기저율의 합이 1이어서 위험이 같음}
    draw:
      pi1: 1 - pi0
  uninformed:
    title: {en: A score with no information (ρ = 0), ko: 정보가 없는 점수 (ρ = 0)}
    short: true
    coincide: true
    draw:
      rho: 0
  perfect:
    title: {en: A perfect score (ρ = 1), ko: 완벽한 점수 (ρ = 1)}
    short: true
    coincide: true
    draw:
      rho: 1
require: pi0 != pi1
let:
  people0: scaled(model(pi0, rho), 10000)

text:
  en: >-
    {{ story.score }} {{ story.groups }} {{ phrases.score_model }} The base rate is {{ pi0 }} in $G_0$
    and {{ pi1 }} in $G_1$, and $\rho = {{ rho }}$ in both.
  ko: >-
    {{ story.score }} {{ story.groups }} {{ phrases.score_model }} 기저율은 $G_0$에서 {{ pi0 }},
    $G_1$에서 {{ pi1 }}이고, 두 집단 모두 $\rho = {{ rho }}$입니다.
parts:
  - name: risk0
    ask:
      en: What is the Brier risk $\mathrm{E}[(R - Y)^2]$ in $G_0$?
      ko: $G_0$의 Brier 위험 $\mathrm{E}[(R - Y)^2]$을 구하세요.
    answer: brier(model(pi0, rho), 0)
    mistakes:
      calibrated-means-perfect: 0
      rho-ignored: pi0 * (1 - pi0)
      rho-swapped: brier(model(pi0, 1 - rho))
      error-not-squared: (1 - rho) * (pi0 * (1 - pi0) + (1 - pi0) * pi0)
  - name: risk1
    ask: {en: 'What is the Brier risk in $G_1$?', ko: $G_1$의 Brier 위험을 구하세요.}
    answer: brier(model(pi1, rho), 1)
    mistakes:
      calibrated-means-perfect: 0
      rho-ignored: pi1 * (1 - pi1)
      rho-swapped: brier(model(pi1, 1 - rho))
      error-not-squared: (1 - rho) * (pi1 * (1 - pi1) + (1 - pi1) * pi1)

solution:
  - en: Take 10,000 {{ story.units }} of $G_0$. Those whose outcome is revealed have no error, so only the others can add to the risk.
    ko: $G_0$의 {{ story.units }} 10,000{{ story.counter }}을(를) 생각합니다. 결과가 드러난 경우에는 오차가 없으므로, 드러나지 않은 경우만 위험에 더해질 수 있습니다.
  - |
    {{ bin_table(people0) }}

    $$\mathrm{E}[(R - Y)^2] = {{ working((people0.bins[1].positive * (1 - pi0) ** 2 + people0.bins[1].negative * pi0 ** 2) / 10000) }}$$
  - en: |
      In general this simplifies to one product: {{ step(risk0) }} {{ step(risk1) }}
      {% if rho == 1 %}Every outcome is revealed, so the risk is 0 whatever the base rate.
      {% elif risk0 == risk1 %}The base rates differ, yet the risks are equal: $\pi$ and $1 - \pi$ leave the same uncertainty.
      {% else %}The score is calibrated in both groups, yet the risk is higher in $G_{{ 0 if risk0 > risk1 else 1 }}$, whose base rate is nearer to 0.5.{% endif %}
    ko: |
      일반적으로는 다음과 같은 곱으로 정리됩니다. {{ step(risk0) }} {{ step(risk1) }}
      {% if rho == 1 %}결과가 모두 드러나므로 기저율과 상관없이 위험은 0입니다.
      {% elif risk0 == risk1 %}기저율은 다르지만 위험은 같습니다. 기저율이 $\pi$일 때와 $1 - \pi$일 때 불확실성이 같기 때문입니다.
      {% else %}점수는 두 집단 모두에서 보정되어 있지만, 기저율이 0.5에 더 가까운 $G_{{ 0 if risk0 > risk1 else 1 }}$의 위험이 더 큽니다.{% endif %}
