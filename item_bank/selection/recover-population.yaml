id: recover-population
topic: selection
level: 1
minutes: 4
title: {en: Recover the population by inverse weighting, ko: 역가중으로 모집단 복원하기}

draw:
  rate: one_of(TPR, FPR, PPV, NPV)
  _good: one_of(3/5, 2/3, 3/4, 4/5, 5/6, 5/8, 7/8, 7/10, 9/10)
  _six: shuffled([1/2, 1/4, 3/4, 1/5, 2/5, 1/10])
  _q: Table(_six[0], _six[1], _six[2], _six[3])
  observed: select(table_where(rate, 1 - _good if rate == FPR else _good, total=400, step=20), q)
cases:
  shifted:
    title: {en: Weighting changes the rate, ko: 역가중으로 비율이 달라짐}
    weight: 4
    draw: {q: _q}
  unchanged:
    title: {en: Weighting leaves the rate as it is, ko: 역가중해도 비율이 그대로임}
    draw: {q: 'replace(_q, rate.given, _six[4])'}
require: denominator(in_data) <= 40
let:
  hit: rate.hits[0]
  miss: rate.misses[0]
  population: replace(reweight(observed, q), hit, recovered)
  shifted: q[hit] != q[miss]
facts: {base_rate: population.base_rate}

terms: [mass]
text:
  - '{{ story.decision }} {{ phrases.selection }}'
  - '{{ confusion(observed, caption=phrases.observed_table) }} {{ confusion(q, caption=phrases.inclusion_table) }}'
parts:
  - name: recovered
    ask: {en: 'What mass of {{ about(hit).name }} does the population have?', ko: '{{ about(hit).name }}의 모집단 질량을 구하세요.'}
    answer: population_cell(observed, q, hit)
    measure: mass
    mistakes:
      observed-for-population: observed[hit]
      weighted-backwards: observed[hit] * q[hit]
  - name: value
    ask: {en: 'What is the {{ about(rate).name }} in the population?', ko: '모집단의 {{ about(rate).name }}을(를) 구하세요.'}
    answer: rate(population, source='population')
    mistakes:
      observed-for-population: {value: rate(observed), when: shifted}
      weighted-backwards: {value: 'rate(select(observed, q))', when: shifted}
      reversed-condition: rate.reversed(population)
      divided-by-total: rate.over_total(population)
  - name: in_data
    ask:
      en: A report ignores $q$ and takes the observed table at face value. What {{ rate }} does it give?
      ko: $q$를 무시하고 선택 표를 그대로 믿은 보고서가 내놓을 {{ rate }}을(를) 구하세요.
    answer: rate(observed, source='observed')
    mistakes:
      reversed-condition: rate.reversed(observed)

solution:
  - {en: Dividing each observed mass by its $q$ gives back the population., ko: 관측 질량을 그 셀의 $q$로 나누면 모집단이 복원됩니다.}
  - '{{ step(recovered) }} {{ step(population_cell(observed, q, miss)) }} {{ step(value) }} {{ step(in_data) }}'
  - en: >-
      {% if shifted %}The report {{ 'overstates' if in_data > value else 'understates' }} the {{ rate }}, because {{ rate.given }} differ in $q$.
      {% else %}The report happens to be right, because {{ rate.given }} have the same $q$.{% endif %}
    ko: >-
      {% if shifted %}{{ rate.given }} 셀의 $q$가 달라, 보고서는 {{ rate }}을(를) {{ '과대평가' if in_data > value else '과소평가' }}합니다.
      {% else %}마침 {{ rate.given }} 셀의 $q$가 같아 보고서의 값도 맞습니다.{% endif %}
