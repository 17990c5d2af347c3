id: solve-for-rho
topic: calibration
level: 2
minutes: 5
title: {en: Work back to ρ or π, ko: ρ 또는 π 역산하기}
decimals: true
terms: [score_model, class_means, brier_risk]
facts:
  base_rate: the_pi if pi0 == none else [pi0, the_pi]

# `clue` names the quantity that has this `value`. Of pi and rho, the one asked for is none.
# With a gap, pi is the base rate of G1 and pi0 that of G0.
draw:
  _pi: between(0.1, 0.75, 0.05)
  _rho: one_of(0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.8, 0.9)
  _m: model(_pi, _rho)
  clue: one_of('positive_mean', 'negative_mean')
  pi: _pi
  rho: none
  pi0: between(0.1, 0.7, 0.1) if clue == 'gap' else none
  value: >-
    positive_mean(_m) if clue == 'positive_mean' else negative_mean(_m) if clue == 'negative_mean' else
    brier(_m) if clue == 'brier' else positive_mean(_m) - positive_mean(model(pi0, _rho))
cases:
  rho-from-mean:
    title: {en: Find ρ from a class mean, ko: 클래스 평균에서 ρ 구하기}
    weight: 2
  rho-from-gap:
    title: {en: Find ρ from a gap in class means, ko: 클래스 평균의 격차에서 ρ 구하기}
    weight: 2
    draw: {clue: "'gap'"}
  rho-from-risk:
    title: {en: Find ρ from the Brier risk, ko: Brier 위험에서 ρ 구하기}
    weight: 2
    draw: {clue: "'brier'", _pi: 'between(0.1, 0.8, 0.1)'}
  pi-from-mean:
    title: {en: Find π from a class mean, ko: 클래스 평균에서 π 구하기}
    weight: 2
    draw: {pi: none, rho: _rho}
  pi-from-gap:
    title: {en: Find π from a gap in class means, ko: 클래스 평균의 격차에서 π 구하기}
    draw: {clue: "'gap'", pi: none, rho: _rho}
require:
  # Equal base rates would hide rho from the gap.
  - value != 0
  - clue != 'gap' or abs(the_pi - pi0) >= 0.2
let:
  rho_found: >-
    (value - pi) / (1 - pi) if clue == 'positive_mean' else 1 - value / pi if clue == 'negative_mean' else
    1 - value / (pi * (1 - pi)) if clue == 'brier' else 1 - value / (pi - pi0)
  pi_found: >-
    (value - rho) / (1 - rho) if clue == 'positive_mean' else value / (1 - rho) if clue == 'negative_mean' else pi0 + value / (1 - rho)
  pi_swapped: (value - (1 - rho)) / rho if clue == 'positive_mean' else value / rho if clue == 'negative_mean' else pi0 + value / rho
  the_pi: found if pi == none else pi
  the_rho: found if rho == none else rho
phrases:
  known: '{% if rho == none %}$\pi = {{ pi }}${% else %}$\rho = {{ rho }}${% endif %}'
  unknown: '{% if rho == none %}$\rho${% else %}$\pi${% endif %}'
  positive_mean: $\mu_+ = {{ value }}$
  negative_mean: $\mu_- = {{ value }}$
  brier: {en: 'a Brier risk of {{ value }}', ko: 'Brier 위험은 {{ value }}'}

text:
  en: >-
    {{ story.score }} {% if clue == 'gap' %}{{ story.groups }} The score follows the $(\pi, \rho)$ model,
    with {% if rho == none %}the same $\rho${% else %}{{ phrases.known }}{% endif %} in both. The base rate of $G_0$ is {{ pi0 }}.
    {% if rho == none %}That of $G_1$ is {{ phrases.known }}. {% endif %}The class mean $\mu_+$ is {{ abs(value) }}
    {{ 'higher' if value > 0 else 'lower' }} in $G_1$ than in $G_0$.
    {% else %}The score follows the $(\pi, \rho)$ model, with {{ phrases.known }} and {{ phrases[clue] }}.{% endif %}
  ko: >-
    {{ story.score }} {% if clue == 'gap' %}{{ story.groups }} 점수는 $(\pi, \rho)$ 모형을 따르며,
    {% if rho == none %}$\rho$는 두 집단에서 같습니다{% else %}두 집단 모두 {{ phrases.known }}입니다{% endif %}.
    $G_0$의 기저율은 {{ pi0 }}{% if rho == none %}이고, $G_1$에서는 {{ phrases.known }}{% endif %}입니다. 클래스 평균 $\mu_+$는 $G_1$에서 $G_0$보다 {{ abs(value) }}만큼
    {{ '높습니다' if value > 0 else '낮습니다' }}.
    {% else %}점수는 $(\pi, \rho)$ 모형을 따르며, {{ phrases.known }}이고 {{ phrases[clue] }}입니다.{% endif %}
parts:
  - name: found
    ask:
      en: What is {{ phrases.unknown }}{% if clue == 'gap' %} in $G_1${% endif %}?
      ko: '{% if clue == "gap" %}$G_1$의 {% endif %}{{ phrases.unknown }}를 구하세요.'
    answer: rho_found if rho == none else pi_found
    mistakes:
      rho-swapped:
        - {value: 1 - found, when: rho == none}
        - {value: pi_swapped, when: pi == none and 0 < pi_swapped < 1}
      rho-ignored: {value: pi0 + value if clue == 'gap' else value, when: pi == none}
      gap-reversed:
        value: pi0 - value / (1 - rho)
        when: pi == none and clue == 'gap' and 0 < pi0 - value / (1 - rho) < 1
      mean-for-rate:
        value: value if clue == 'positive_mean' else 1 - value
        when: rho == none and clue in ['positive_mean', 'negative_mean']
      error-not-squared:
        value: 1 - value / (2 * pi * (1 - pi))
        when: clue == 'brier'
        feedback:
          en: '{{ working(wrong) }} takes {{ value }} for the mean size of the error. With squared errors, $\rho$ is {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) {{ value }}을(를) 오차의 절댓값의 평균으로 본 값입니다. 오차를 제곱하면 $\rho$는 {{ working(right) }}입니다.'
  - name: certain
    ask:
      en: What share of all the {{ story.units }}{% if clue == 'gap' %} in $G_1${% endif %} does the score show to be positive for certain?
      ko: '{% if clue == "gap" %}$G_1$의 {% endif %}{{ story.units }} 전체 가운데, 점수만 보고 실제 양성임을 확신할 수 있는 비율을 구하세요.'
    answer: the_rho * the_pi
    mistakes:
      calibrated-means-perfect: the_pi
      base-rate-ignored: the_rho
      rho-swapped: (1 - the_rho) * the_pi

solution:
  - en: In each class, the share $\rho$ scores its own target, 1 or 0, and the rest score $\pi$. That gives an equation for {{ phrases.unknown }}.
    ko: 각 클래스에서 비율 $\rho$만큼은 목표와 같은 점수(1 또는 0)를 받고 나머지는 점수 $\pi$를 받으므로, 다음 식을 {{ phrases.unknown }}에 대해 풉니다.
  - |
    {% if clue == 'positive_mean' %}$$\mu_+ = \rho + (1 - \rho)\pi = {{ value }}$$
    {% elif clue == 'negative_mean' %}$$\mu_- = (1 - \rho)\pi = {{ value }}$$
    {% elif clue == 'brier' %}$$E[(R - Y)^2] = (1 - \rho)[\pi(1 - \pi)^2 + (1 - \pi)\pi^2] = (1 - \rho)\pi(1 - \pi) = {{ value }}$$
    {% else %}$$[\rho + (1 - \rho)\pi] - [\rho + (1 - \rho) \times {{ pi0 }}] = (1 - \rho)(\pi - {{ pi0 }}) = {{ value }}$${% endif %}

    {% if rho == none %}$$\rho = {{ working(found) }}$${% else %}$$\pi = {{ working(found) }}$${% endif %}
  - en: Only the score 1 is certain to be positive. It goes to the share $\rho$ of the actual positives, which is {{ working(certain) }} of the group.
    ko: 실제 양성임이 확실한 점수는 1뿐입니다. 실제 양성 중 비율 $\rho$만큼이 이 점수를 받으므로, 집단 전체에서의 비율은 {{ working(certain) }}입니다.
  - '{% if clue == "gap" %}{{ gap_curve(pi0, the_pi, the_rho) }}{% endif %}'
