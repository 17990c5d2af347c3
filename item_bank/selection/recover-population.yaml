id: recover-population
topic: selection
level: 1
minutes: 3
title: {en: Recover the population by inverse weighting, ko: 역가중으로 모집단 복원하기}

draw:
  rate: one_of(TPR, FPR, PPV, NPV)
  _population: table_where(rate, fraction(4, 5, 6, 8, 10), total=400, step=20)
  _six: shuffled([1/2, 1/4, 3/4, 1/5, 2/5, 1/10])
  _q: Table(_six[0], _six[1], _six[2], _six[3])
  observed: select(_population, q)
cases:
  shifted:
    title: {en: Weighting changes the rate, ko: 역가중으로 비율이 달라짐}
    weight: 4
    draw:
      q: _q
  unchanged:
    title: {en: Weighting leaves the rate as it is, ko: 역가중해도 비율이 그대로임}
    draw:
      q: replace(_q, rate.given, _six[4])
require: _population.tpr > _population.fpr
let:
  hit: rate.hits[0]
  miss: rate.misses[0]
  population: replace(reweight(observed, q), hit, recovered)
  in_data: rate(observed, source='observed')
  shifted: q[hit] != q[miss]

text:
  - en: '{{ story.decision }} {{ phrases.selection }} An auditor knows the observed masses and every $q$.'
    ko: '{{ story.decision }} {{ phrases.selection }} 관측자는 관측 질량과 모든 칸의 $q$를 알고 있습니다.'
  - '{{ confusion(observed, caption=phrases.observed_table) }} {{ confusion(q, caption=phrases.inclusion_table) }}'
parts:
  - name: recovered
    ask:
      en: What mass of {{ about(hit).name }} does the population have?
      ko: '{{ about(hit).name }}의 모집단 질량을 구하세요.'
    answer: population_cell(observed, q, hit)
    measure: mass
    mistakes:
      observed-for-population: observed[hit]
      weighted-backwards: observed[hit] * q[hit]
  - name: value
    ask:
      en: What is the {{ about(rate).name }} in the population?
      ko: 모집단의 {{ about(rate).name }}을(를) 구하세요.
    answer: rate(population, source='population')
    mistakes:
      observed-for-population: {value: in_data, when: shifted}
      weighted-backwards:
        value: rate(select(observed, q))
        when: shifted
      reversed-condition: rate.reversed(population)
      divided-by-total: rate.over_total(population)

solution:
  en: |
    Every $q$ is positive, so dividing each observed mass by its $q$ gives back the population. The {{ rate }} needs the cells {{ rate.given }}.
    {{ step(recovered) }} {{ step(population_cell(observed, q, miss)) }} {{ step(value) }}
    The uncorrected {{ rate }} is {{ working(in_data) }}.
    {% if shifted %}Taken at face value, the data would {{ 'overstate' if in_data > value else 'understate' }} it.
    {% else %}It needed no correction, because its two cells have the same $q$.{% endif %}
  ko: |
    모든 $q$가 양수이므로, 관측 질량을 그 칸의 $q$로 나누면 모집단이 복원됩니다. {{ rate }}에는 {{ rate.given }} 칸이 필요합니다.
    {{ step(recovered) }} {{ step(population_cell(observed, q, miss)) }} {{ step(value) }}
    역가중 보정을 하기 전의 {{ rate }}은(는) {{ working(in_data) }}입니다.
    {% if shifted %}관측 표를 그대로 믿으면 이 비율을 {{ '과대평가' if in_data > value else '과소평가' }}하게 됩니다.
    {% else %}두 칸의 $q$가 같으므로 역가중 보정을 해도 값이 바뀌지 않습니다.{% endif %}
