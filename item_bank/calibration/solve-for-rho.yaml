id: solve-for-rho
topic: calibration
level: 2
minutes: 3
title: {en: Work back to ρ or π, ko: ρ 또는 π 역산하기}
decimals: true

# `clue` names the quantity that has this `value`. Of pi and rho, the one asked for is none.
# With a gap, pi is the base rate of G1 and pi0 that of G0.
draw:
  _pi: between(0.1, 0.9, 0.05)
  _rho: one_of(0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.8, 0.9)
  _m: model(_pi, _rho)
  clue: one_of('positive_mean', 'negative_mean')
  pi: _pi
  rho: none
  pi0: between(0.1, 0.9, 0.1) if clue == 'gap' else none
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
    draw:
      clue: "'gap'"
  rho-from-risk:
    title: {en: Find ρ from the Brier risk, ko: Brier 위험에서 ρ 구하기}
    weight: 2
    draw:
      clue: "'brier'"
      _pi: between(0.1, 0.9, 0.1)
  pi-from-mean:
    title: {en: Find π from a class mean, ko: 클래스 평균에서 π 구하기}
    weight: 2
    draw:
      pi: none
      rho: _rho
  pi-from-gap:
    title: {en: Find π from a gap in class means, ko: 클래스 평균의 격차에서 π 구하기}
    draw:
      clue: "'gap'"
      pi: none
      rho: _rho
require:
  # Equal base rates would hide rho from the gap.
  - value != 0
  - clue != 'gap' or abs(the_pi - pi0) >= 0.2
  - forward == value
let:
  rho_found: >-
    (value - pi) / (1 - pi) if clue == 'positive_mean' else 1 - value / pi if clue == 'negative_mean' else
    1 - value / (pi * (1 - pi)) if clue == 'brier' else 1 - value / (pi - pi0)
  pi_found: >-
    (value - rho) / (1 - rho) if clue == 'positive_mean' else
    value / (1 - rho) if clue == 'negative_mean' else pi0 + value / (1 - rho)
  pi_swapped: >-
    (value - (1 - rho)) / rho if clue == 'positive_mean' else
    value / rho if clue == 'negative_mean' else pi0 + value / rho
  the_pi: found if pi == none else pi
  the_rho: found if rho == none else rho
  scores: model(the_pi, the_rho)
  forward: >-
    positive_mean(scores) if clue == 'positive_mean' else negative_mean(scores) if clue == 'negative_mean' else
    brier(scores) if clue == 'brier' else gap(positive_mean(model(pi0, the_rho), 0), positive_mean(scores, 1))
phrases:
  positive_mean:
    en: the mean score of the actual positives is $\mu_+ = {{ value }}$
    ko: 실제 양성의 평균 점수는 $\mu_+ = {{ value }}$
  negative_mean:
    en: the mean score of the actual negatives is $\mu_- = {{ value }}$
    ko: 실제 음성의 평균 점수는 $\mu_- = {{ value }}$
  brier:
    en: the Brier risk is $\mathrm{E}[(R - Y)^2] = {{ value }}$
    ko: Brier 위험은 $\mathrm{E}[(R - Y)^2] = {{ value }}$
  unknown: '{% if rho == none %}$\rho${% elif clue == "gap" %}$\pi_1${% else %}$\pi${% endif %}'

text:
  en: |
    {% if clue == 'gap' %}
    {{ story.score }} {{ story.groups }} {{ phrases.score_model }} {{ phrases.gap_order }}

    {% if rho == none %}The base rate is {{ pi0 }} in $G_0$ and {{ pi }} in $G_1$, and both groups have the same $\rho$.{% else %}The base rate of $G_0$ is {{ pi0 }}, and $\rho = {{ rho }}$ in both groups.{% endif %} The signed gap in $\mu_+$, the mean score of the actual positives, is {{ value }}.
    {% else %}
    {{ story.score }} {{ phrases.score_model }} In one group, {% if rho == none %}$\pi = {{ pi }}${% else %}$\rho = {{ rho }}${% endif %} and {{ phrases[clue] }}.
    {% endif %}
  ko: |
    {% if clue == 'gap' %}
    {{ story.score }} {{ story.groups }} {{ phrases.score_model }} {{ phrases.gap_order }}

    {% if rho == none %}기저율은 $G_0$에서 {{ pi0 }}, $G_1$에서 {{ pi }}이고, $\rho$는 두 집단에서 같습니다.{% else %}$G_0$의 기저율은 {{ pi0 }}이고, 두 집단 모두 $\rho = {{ rho }}$입니다.{% endif %} 실제 양성의 평균 점수 $\mu_+$의 부호 있는 격차는 {{ value }}입니다.
    {% else %}
    {{ story.score }} {{ phrases.score_model }} 어느 집단에서 {% if rho == none %}$\pi = {{ pi }}${% else %}$\rho = {{ rho }}${% endif %}이고, {{ phrases[clue] }}입니다.
    {% endif %}
parts:
  - name: found
    points: 2
    ask:
      en: What is {% if rho == none %}$\rho${% elif clue == 'gap' %}the base rate of $G_1${% else %}the base rate $\pi${% endif %}?
      ko: '{% if rho == none %}정보 확률 $\rho$를{% elif clue == "gap" %}$G_1$의 기저율을{% else %}기저율 $\pi$를{% endif %} 구하세요.'
    answer: rho_found if rho == none else pi_found
    mistakes:
      rho-swapped:
        - value: 1 - found
          when: rho == none
          feedback:
            en: '{{ wrong }} is $1 - \rho$, the share that is not revealed. So $\rho$ is {{ right }}.'
            ko: '{{ wrong }}은(는) 결과가 드러나지 않는 비율 $1 - \rho$입니다. 따라서 $\rho$는 {{ right }}입니다.'
        - value: pi_swapped
          when: pi == none and 0 < pi_swapped < 1
      rho-ignored:
        value: pi0 + value if clue == 'gap' else value
        when: pi == none
        feedback:
          en: '{{ wrong }} treats a class mean as a base rate, as if no outcome were revealed. With $\rho = {{ rho }}$, the base rate is {{ working(right) }}.'
          ko: '{{ wrong }}은(는) 결과가 전혀 드러나지 않을 때처럼 클래스 평균을 기저율로 본 값입니다. $\rho = {{ rho }}$을(를) 반영하면 기저율은 {{ working(right) }}입니다.'
      gap-reversed:
        value: pi0 - value / (1 - rho)
        when: pi == none and clue == 'gap' and 0 < pi0 - value / (1 - rho) < 1
        feedback:
          en: '{{ working(wrong) }} reads the gap as $G_0$ minus $G_1$. It is $G_1$ minus $G_0$, so the base rate is {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) 격차를 $G_0$의 값에서 $G_1$의 값을 뺀 것으로 본 값입니다. 순서를 바로잡으면 기저율은 {{ working(right) }}입니다.'
      mean-for-rate:
        value: value if clue == 'positive_mean' else 1 - value
        when: rho == none and clue in ['positive_mean', 'negative_mean']
        feedback:
          en: '{{ wrong }} reads the mean as the share of the class that {{ "scores 1" if clue == "positive_mean" else "does not score 0" }}. But each unrevealed case adds {{ pi }} to the sum of scores, so $\rho$ is {{ working(right) }}.'
          ko: '{{ wrong }}은(는) 평균 점수를 그 클래스에서 {{ "점수가 1인" if clue == "positive_mean" else "점수가 0이 아닌" }} 비율로 본 값입니다. 결과가 드러나지 않은 경우의 점수는 {{ pi }}이므로 $\rho$는 {{ working(right) }}입니다.'
      error-not-squared:
        value: 1 - value / (2 * pi * (1 - pi))
        when: clue == 'brier'
        feedback:
          en: '{{ working(wrong) }} takes {{ value }} for the mean size of the error. With squared errors, $\rho$ is {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) {{ value }}을(를) 오차의 절댓값의 평균으로 본 값입니다. 오차를 제곱해 계산하면 $\rho$는 {{ working(right) }}입니다.'

solution:
  - en: |
      {% if clue == 'positive_mean' %}Of every 100 actual positives, $100\rho$ score 1 and the rest score $\pi$. So $\mu_+ = \rho + (1 - \rho)\pi$.
      {% elif clue == 'negative_mean' %}Of every 100 actual negatives, $100\rho$ score 0 and the rest score $\pi$. So $\mu_- = (1 - \rho)\pi$.
      {% elif clue == 'brier' %}Only the unrevealed share $1 - \rho$ has any error. Its mean squared error is $\pi(1 - \pi)^2 + (1 - \pi)\pi^2 = \pi(1 - \pi)$, so the risk is $(1 - \rho)\pi(1 - \pi)$.
      {% else %}Of every 100 actual positives, $100\rho$ score 1 and the rest score their group's base rate, so $\mu_+ = \rho + (1 - \rho)\pi$. The first term is the same in both groups, which leaves the gap $(1 - \rho)(\pi_1 - \pi_0)$.{% endif %}
      Set this equal to {{ value }}, and solve for {{ phrases.unknown }}.
    ko: |
      {% if clue == 'positive_mean' %}실제 양성 중 비율 $\rho$만큼은 점수 1을, 나머지는 점수 $\pi$를 받으므로 $\mu_+ = \rho + (1 - \rho)\pi$입니다.
      {% elif clue == 'negative_mean' %}실제 음성 중 비율 $\rho$만큼은 점수 0을, 나머지는 점수 $\pi$를 받으므로 $\mu_- = (1 - \rho)\pi$입니다.
      {% elif clue == 'brier' %}오차는 결과가 드러나지 않은 비율 $1 - \rho$에서만 생깁니다. 그 안에서 제곱 오차의 평균은 $\pi(1 - \pi)^2 + (1 - \pi)\pi^2 = \pi(1 - \pi)$이므로, 위험은 $(1 - \rho)\pi(1 - \pi)$입니다.
      {% else %}실제 양성 중 비율 $\rho$만큼은 점수 1을, 나머지는 점수 $\pi$를 받으므로 $\mu_+ = \rho + (1 - \rho)\pi$입니다. 첫 항은 두 집단에서 같으므로 격차는 $(1 - \rho)(\pi_1 - \pi_0)$입니다.{% endif %}
      이 값이 {{ value }}이(가) 되도록 {{ phrases.unknown }}에 대해 풉니다.
  - |
    {% if rho == none %}$$\rho = {{ working(found) }}$${% elif clue == 'gap' %}$$\pi_1 = {{ working(found) }}$${% else %}$$\pi = {{ working(found) }}$${% endif %}
  - en: 'Putting it back gives the stated value:'
    ko: 구한 값을 다시 대입하면 주어진 값이 나옵니다.
  - '{{ steps(forward) }} {% if clue == "gap" %}{{ gap_curve(pi0, the_pi, the_rho) }}{% endif %}'
  - en: |
      {% if clue == 'gap' %}With {{ percent(the_rho) }} of the outcomes revealed, {{ percent(1 - the_rho) }} of the gap in base rates remains in the class means. The line reaches 0 only at $\rho = 1$, the perfect score.
      {% elif clue == 'brier' %}With nothing revealed the risk would be {{ pi * (1 - pi) }}. Revealing {{ percent(found) }} of the outcomes removes {{ percent(found) }} of it.
      {% else %}The class mean is not the base rate: it lies {{ percent(the_rho) }} of the way from the base rate {{ the_pi }} to the true outcome {{ 1 if clue == 'positive_mean' else 0 }}.{% endif %}
    ko: |
      {% if clue == 'gap' %}결과의 {{ percent(the_rho) }}가 드러나면 기저율 격차의 {{ percent(1 - the_rho) }}가 클래스 평균의 격차로 남습니다. 이 직선은 완벽한 점수인 $\rho = 1$에서만 0이 됩니다.
      {% elif clue == 'brier' %}결과가 전혀 드러나지 않으면 위험은 {{ pi * (1 - pi) }}입니다. 결과의 {{ percent(found) }}가 드러나면 위험도 {{ percent(found) }} 줄어듭니다.
      {% else %}클래스 평균은 기저율과 다릅니다. 기저율 {{ the_pi }}에서 실제 결과 {{ 1 if clue == 'positive_mean' else 0 }}까지의 거리 중 {{ percent(the_rho) }}만큼 옮겨 간 값입니다.{% endif %}
