id: representative-sample
topic: selection
level: 2
minutes: 4
title: {en: A representative sample, ko: 대표성이 있는 표본}

# The student sees each population through q = r/100 in G0 and q = r/200 in G1, and its total.
draw:
  rate: one_of(TPR, FPR, PPV, NPV)
  cell: one_of(TP, FP, FN, TN)
  r: one_of(20, 40, 60, 80)
  population0: table_where(rate, fraction(3, 4, 5, 6), total=100, step=10)
  population1: _second
cases:
  gap:
    title: {en: The population has a gap, ko: 모집단에 격차가 있음}
    weight: 4
    draw:
      _second: table(total=100, step=10)
    require: true_gap != 0 and denominator(true_gap) <= 30
  no-gap:
    title: {en: The population has no gap, ko: 모집단에 격차가 없음}
    coincide: true
    draw:
      _second: table_where(rate, rate(population0), total=100, step=10)
require: population0.tpr > population0.fpr and _second.tpr > _second.fpr
let:
  q0: r / 100
  q1: r / 200
  observed0: select(population0, Table(q0, q0, q0, q0))
  observed1: select(population1, Table(q1, q1, q1, q1))
  rescaled: rescale(observed1, population1.total)
  in_g0: rate(observed0, 0, 'observed')
  in_g1: rate(observed1, 1, 'observed')

phrases:
  rescaled: {en: population, ko: 모집단}
text:
  - en: >-
      {{ story.decision }} {{ story.groups }} Whatever their $Y$ and $\hat{Y}$, {{ story.units }} enter the
      evaluation data with probability $r/100$ in $G_0$ and $r/200$ in $G_1$. The value of $r$ was not
      recorded. The population has a total mass of {{ population0.total }} in $G_0$ and
      {{ population1.total }} in $G_1$. All masses are expected values. {{ phrases.gap_order }}
    ko: >-
      {{ story.decision }} {{ story.groups }} 평가 데이터에 들어갈 확률은 $Y$, $\hat{Y}$의 값과 상관없이 $G_0$에서
      $r/100$, $G_1$에서 $r/200$이며, $r$의 값은 기록되지 않았습니다. 모집단의 전체 질량은 $G_0$에서
      {{ population0.total }}, $G_1$에서 {{ population1.total }}입니다. 질량은 모두 기대 질량입니다. {{ phrases.gap_order }}
  - '{{ confusion(observed0, 0, phrases.observed) }} {{ confusion(observed1, 1, phrases.observed) }}'
parts:
  - name: recovered
    ask:
      en: What mass of {{ about(cell).name }} does $G_1$ have in the population?
      ko: $G_1$에서 {{ about(cell).name }}의 모집단 질량을 구하세요.
    answer: rescaled[cell]
    measure: mass
    mistakes:
      observed-for-population: observed1[cell]
      weighted-backwards: observed1[cell] * q1
  - name: true_gap
    ask:
      en: What is the signed gap in {{ about(rate).name }} in the population?
      ko: 모집단에서 {{ about(rate).name }}의 부호 있는 격차를 구하세요.
    answer: gap(rate(rescale(observed0, population0.total), 0, 'population'), rate(rescaled, 1, 'population'))
    mistakes:
      gap-reversed: in_g0 - in_g1
      unequal-q-distorts-all:
        value: 2 * in_g1 - in_g0
        feedback:
          en: '{{ working(wrong) }} doubles the rate of $G_1$ because its $q$ is half as large. But $q$ cancels within each group, so the gap is {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) $G_1$의 $q$가 절반이라고 해서 비율을 두 배로 한 값입니다. $q$는 집단 안에서 약분되므로 격차는 {{ working(right) }}입니다.'
      reversed-condition:
        value: rate.reversed(observed1) - rate.reversed(observed0)
        when: rate.reversed(observed1) - rate.reversed(observed0) != true_gap
  - name: halved
    ask:
      en: If $r$ were half as large, what {{ rate }} would the evaluation data show for $G_1$?
      ko: $r$의 값이 지금의 절반이었다면 평가 데이터에서 $G_1$의 {{ rate }}은(는) 얼마였을지 구하세요.
    answer: rate(select(observed1, Table(1/2, 1/2, 1/2, 1/2)), 1, 'observed')
    mistakes:
      unequal-q-distorts-all:
        value: in_g1 / 2
        feedback:
          en: '{{ working(wrong) }} halves the numerator alone. The denominator is halved too, so the rate stays {{ right }}.'
          ko: '{{ working(wrong) }}은(는) 분자만 절반으로 줄인 값입니다. 분모도 절반이 되므로 비율은 그대로 {{ right }}입니다.'
      complement: {value: 1 - in_g1, when: in_g1 != 1/2}

solution:
  - en: >-
      Within a group every cell has the same $q$, so the observed table is a scaled copy of the population.
      In $G_1$ a mass of {{ observed1.total }} out of {{ population1.total }} is observed. Scaling {{ cell }} back up gives
      {{ working(observed1[cell] * population1.total / observed1.total) }}, and likewise for the other cells.
    ko: >-
      한 집단 안에서는 모든 칸의 $q$가 같으므로, 관측 표는 모집단 표를 그대로 축소한 것입니다. $G_1$에서는 전체
      {{ population1.total }} 가운데 {{ observed1.total }}이(가) 관측되었으므로 {{ cell }} 칸의 모집단 질량은
      {{ working(observed1[cell] * population1.total / observed1.total) }}입니다. 다른 칸도 마찬가지입니다.
  - '{{ confusion(rescaled, 1, phrases.rescaled) }}'
  - en: |
      The common $q$ cancels from every rate of a group, so the observed rates are those of the population.
      {{ step(in_g0) }} {{ step(in_g1) }} {{ step(true_gap) }}
      Halving $r$ would halve every observed mass, and leave the {{ rate }} of $G_1$ at {{ halved }}. A group's rates do not depend on $r$, nor on the groups having different $q$. This rests on the assumption that inclusion ignores $Y$ and $\hat{Y}$, which the observed tables alone could not show.
    ko: |
      공통인 $q$는 집단의 모든 비율에서 약분되므로, 관측된 비율이 곧 모집단의 비율입니다.
      {{ step(in_g0) }} {{ step(in_g1) }} {{ step(true_gap) }}
      $r$의 값이 절반이면 모든 관측 질량이 절반이 되므로 $G_1$의 {{ rate }}은(는) 그대로 {{ halved }}입니다. 집단별 비율은 $r$의 값에도, 두 집단의 $q$가 다르다는 사실에도 영향을 받지 않습니다. 다만 이는 포함 여부가 $Y$, $\hat{Y}$의 값과 무관하다는 가정 덕분이며, 관측 표만으로는 이 가정을 확인할 수 없습니다.
