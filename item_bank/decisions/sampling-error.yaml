id: sampling-error
topic: decisions
level: 2
minutes: 7
title: {en: The sampling error of a gap, ko: 격차의 표집 오차}
decimals: true

each: {g: [0, 1]}
draw:
  rate: one_of(TPR, FPR)
  _errors: shuffled(sample([0.1, 0.15, 0.2, 0.25, 0.3, 0.4], 2))
  _n<g>: one_of(_sizes)
  t<g>: >-
    from_rates(_n<g>, _n<g> * one_of(2, 3), 1 - _errors[<g>], one_of(0.1, 0.2)) if rate == TPR
    else from_rates(_n<g> / 2, _n<g>, one_of(0.7, 0.8, 0.9), _errors[<g>])
# Zero is kept clear of the interval's ends, so that rounding cannot change the conclusion.
cases:
  excludes-zero:
    title: {en: The interval excludes 0, ko: 구간이 0을 포함하지 않음}
    weight: 3
    coincide: true
    draw: {_sizes: '[80, 100, 200, 400]'}
    require: abs(seen) - 1.96 * error > 0.01
  holds-zero:
    title: {en: The interval holds 0, ko: 구간이 0을 포함함}
    weight: 2
    coincide: true
    draw: {_sizes: '[40, 60, 80, 100, 200]'}
    require: abs(seen) - 1.96 * error < -0.01
let:
  p<g>: rate(t<g>, <g>)
  n<g>: t<g>[rate.given[0]] + t<g>[rate.given[1]]
  spread<g>: p<g> * (1 - p<g>)
  seen: gap(p0, p1)
  error: gap_error(rate, t0, t1)
facts:
  base_rate: '[t0.base_rate, t1.base_rate]'

terms: [gap_order, standard_error]
phrases:
  standard_error:
    en: >-
      If two independent samples give the rates $p_0$ and $p_1$, with denominators $n_0$ and $n_1$, their gap has the **standard error**
      $\mathrm{SE} = \sqrt{p_0(1 - p_0)/n_0 + p_1(1 - p_1)/n_1}$. Its **95% interval** is the gap $\pm 1.96\,\mathrm{SE}$.
    ko: >-
      서로 독립인 두 표본에서 얻은 비율이 $p_0$, $p_1$이고 그 분모가 $n_0$, $n_1$이면, 격차의 **표준 오차**는
      $\mathrm{SE} = \sqrt{p_0(1 - p_0)/n_0 + p_1(1 - p_1)/n_1}$입니다. **95% 신뢰 구간**은 격차 $\pm 1.96\,\mathrm{SE}$입니다.
text:
  - en: '{{ story.decision }} {{ story.groups }} The tables count a random sample from each group, drawn independently. You may use a calculator.'
    ko: '{{ story.decision }} {{ story.groups }} 아래 표는 각 집단에서 서로 독립으로 뽑은 무작위 표본을 센 것입니다. 계산기를 써도 됩니다.'
  - '{{ confusions([t0, t1]) }}'
parts:
  - name: se
    ask:
      en: What is the standard error of the signed gap in {{ about(rate).name }}?
      ko: '{{ about(rate).name }}의 부호 있는 격차에 대한 표준 오차를 구하세요.'
    answer: error
    tolerance: 0.002
    mistakes:
      errors-added: sqrt(spread0 / n0) + sqrt(spread1 / n1)
      divided-by-total:
        value: sqrt(spread0 / t0.total + spread1 / t1.total)
        feedback:
          en: '{{ wrong }} takes the whole tables for $n$. This rate rests on {{ n0 }} and {{ n1 }} {{ about(rate).given }}, which gives {{ right }}.'
          ko: '{{ wrong }}은(는) 표 전체를 $n$으로 쓴 값입니다. 이 비율의 분모는 {{ about(rate).given }}의 수인 {{ n0 }}, {{ n1 }}이므로 {{ right }}입니다.'
  - name: lower
    ask:
      en: From that standard error, what is the lower end of the 95% interval for the signed gap?
      ko: 이 표준 오차를 써서, 부호 있는 격차의 95% 신뢰 구간의 하한을 구하세요.
    answer: seen - 1.96 * se
    tolerance: 0.005
    mistakes:
      gap-reversed: 0 - seen - 1.96 * se
      one-error-wide: seen - se
  - ask:
      en: Judged by this interval, what do the samples show of the {{ rate }} in the two populations?
      ko: 이 구간으로 판단할 때, 두 모집단의 {{ rate }}에 대해 표본이 보여 주는 것은 무엇인가요?
    options:
      higher:
        text: {en: They are evidence that it is higher in $G_1$., ko: $G_1$에서 더 높다는 근거가 됩니다.}
        right: seen - 1.96 * error > 0
        reason: {en: This follows when the interval lies wholly above 0., ko: 구간 전체가 0보다 클 때의 결론입니다.}
      lower:
        text: {en: They are evidence that it is lower in $G_1$., ko: $G_1$에서 더 낮다는 근거가 됩니다.}
        right: seen + 1.96 * error < 0
        reason: {en: This follows when the interval lies wholly below 0., ko: 구간 전체가 0보다 작을 때의 결론입니다.}
      open:
        text: {en: They leave open whether there is a gap., ko: 격차가 있는지는 판단할 수 없습니다.}
        right: abs(seen) <= 1.96 * error
        reason: {en: This follows when the interval contains 0., ko: 구간이 0을 포함할 때의 결론입니다.}
solution:
  - '{{ steps(error) }} {{ step(seen) }}'
  - en: >-
      The interval is ${{ seen }} \pm 1.96 \times {{ round(se, 5) }}$, from about {{ round(lower, 3) }} to {{ round(seen + 1.96 * se, 3) }}.
      {% if abs(seen) <= 1.96 * error %}It contains 0, so the gap may be chance. That does not show parity: it contains large gaps too.
      {% else %}It excludes 0, so chance is a poor explanation of the gap. The interval does not say what causes it.{% endif %}
    ko: >-
      신뢰 구간은 ${{ seen }} \pm 1.96 \times {{ round(se, 5) }}$, 즉 약 {{ round(lower, 3) }}부터 {{ round(seen + 1.96 * se, 3) }}까지입니다.
      {% if abs(seen) <= 1.96 * error %}0을 포함하므로 이 격차는 우연일 수 있습니다. 그러나 큰 격차도 포함하므로 두 집단이 동등하다는 뜻은 아닙니다.
      {% else %}0을 포함하지 않으므로 이 격차를 우연으로 보기는 어렵습니다. 다만 격차의 원인까지 알려 주지는 않습니다.{% endif %}
