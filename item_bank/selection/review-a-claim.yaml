id: review-a-claim
topic: selection
level: 3
minutes: 12
title: {en: Review an evaluation report, ko: 평가 보고서 검토하기}

# The report is about `observed`. With `reference`, that is G1 and is compared with G0.
each: {r: [TPR, FPR, PPV, NPV], c: [error, correct]}
draw:
  rate: one_of(TPR, FPR, PPV, NPV)
  _value: one_of(1/10, 1/5, 1/4, 2/5) if rate == FPR else one_of(3/5, 3/4, 4/5, 9/10)
  observed: table_where(rate, _value, total=1000, step=10)
  reference: none
  q: none
  reason: one_of('size', 'repeat', 'all-used')
cases:
  face-value:
    title: {en: The report takes an observed rate for the population's, ko: 관측 비율을 모집단 비율로 여긴 보고서}
    weight: 2
  parity:
    title: {en: The report infers parity from equal observed rates, ko: 관측 비율이 같으니 모집단에서도 같다는 보고서}
    weight: 2
    draw: {reference: 'table_where(rate, _value, total=2000, step=20)'}
  cell-dropped:
    title: {en: 'The report reweights, but one cell has q = 0', ko: q = 0인 셀이 있는데 역가중한 보고서}
    draw:
      rate: one_of(TPR, ACCURACY, SELECTION_RATE, BASE_RATE)
      _four: shuffled([1/2, 1/4, 1/5, 2/5])
      q: replace(Table(_four[0], _four[1], _four[2], _four[3]), FN if rate == TPR else one_of(FN, TN), 0)
      observed: select(Table(between(400, 700, 100), between(100, 300, 100), between(100, 300, 100), between(600, 1000, 100)), q)
require:
  - reference == none or rate(reference) == reported
  - rate(world_b) != reported
let:
  known: observation(observed, q)
  reported: rate(known.floor)
  miss: rate.misses[0] if q == none else known.hidden[0]
  # The report is right in world A and wrong in world B.
  world_a: reweight(observed, Table(1/2, 1/2, 1/2, 1/2)) if q == none else known.floor
  world_b: replace(world_a, miss, 2 * world_a[miss] if q == none else 200 if miss in [FP, FN] else 800)
  cell_error: FP if miss == FP else FN
  cell_correct: TP if miss == TP else TN
facts:
  base_rate: '[world_b.base_rate, (world_b if reference == none else reference).base_rate]'
  hidden: '[] if q == none else known.hidden'

phrases:
  counts: {en: Observed counts, ko: 선택 표}
  size: {en: The data set is large., ko: 자료의 규모가 큽니다.}
  repeat: {en: 'A second data set, gathered in the same way, gave the same result.', ko: 같은 방식으로 다시 모은 자료에서도 결과가 같았습니다.}
  all-used: {en: We used every record in the evaluation data., ko: 평가 자료의 기록을 빠짐없이 사용했습니다.}
  subject:
    en: the population {{ rate }}{% if reference != none %} of $G_1${% endif %}
    ko: '{% if reference != none %}$G_1$ {% endif %}모집단의'
text:
  - >-
    {{ story.decision }} {% if reference != none %}{{ story.groups }}{% endif %} {{ phrases.selection }}
    {% if q != none %}{{ why_unseen(known.hidden) }}{% endif %}
  - en: >-
      The size of the population is not known{{ ', nor is any' if q == none else '.' }}
      {% if q == none %}$q${{ '.' if reference == none else ', which may also differ by group.' }}{% endif %}
    ko: >-
      {% if reference != none %}$q$는 집단마다 다를 수도 있습니다. {% endif %}{% if q == none %}$q$와 {% endif %}모집단의 크기는 알려져 있지 않습니다.
  - >-
    {% if reference != none %}{{ confusion(reference, 0, phrases.observed) }} {{ confusion(observed, 1, phrases.observed) }}
    {% else %}{{ confusion(observed, caption=phrases.counts) }}{% endif %}
    {% if q != none %}{{ confusion(q, caption=phrases.inclusion_table) }}{% endif %}
  - en: >-
      A report says: “{% if q == none %}The observed{% else %}With each count that we saw divided by its $q$, the{% endif %}
      {{ about(rate).name }} is {{ reported }}{{ '' if reference == none else ' in both groups' }}. {{ phrases[reason] }} So
      {% if reference == none %}it is {{ reported }}{% else %}the groups have the same {{ rate }}{% endif %} in the population.”
    ko: >-
      보고서의 내용입니다. “{% if q == none %}관측된{% else %}관측된 개수를 각각 $q$로 나누어 구한{% endif %} {{ about(rate).name }}은(는)
      {{ '' if reference == none else '두 집단 모두 ' }}{{ reported }}입니다. {{ phrases[reason] }} 따라서 모집단에서도
      {% if reference == none %}{{ reported }}입니다{% else %}두 집단의 {{ rate }}은(는) 같습니다{% endif %}.”
parts:
  - points: 2
    ask:
      en: >-
        {% if q == none %}Sampling error aside, which assumption would guarantee the report's conclusion?
        {% else %}What does the report assume, and what if that is false?{% endif %}
      ko: >-
        {% if q == none %}표집 오차를 무시할 때, 어떤 가정을 더하면 보고서의 결론이 보장되나요?
        {% else %}보고서는 무엇을 가정했고, 그 가정이 틀리면 어떻게 되나요?{% endif %}
    options:
      even-<r>:
        text:
          en: All {{ about(<r>).given }}{{ '' if reference == none else ' in a group' }} have the same chance of inclusion.
          ko: "{{ '' if reference == none else '각 집단 안에서 ' }}{{ about(<r>).given }}은(는) 모두 포함 확률이 같습니다."
        when: q == none
        right: <r>.given == rate.given
        mistake: representative-assumed
      <c>-lower:
        text:
          en: That there are no {{ about(cell_<c>).name }}. If there are, the {{ rate }} is lower.
          ko: '{{ about(cell_<c>).name }}이(가) 없다고 가정했습니다. 있다면 {{ rate }}은(는) 더 낮습니다.'
        when: q != none
        right: cell_<c> == miss and miss in rate.misses
      <c>-higher:
        text:
          en: That there are no {{ about(cell_<c>).name }}. If there are, the {{ rate }} is higher.
          ko: '{{ about(cell_<c>).name }}이(가) 없다고 가정했습니다. 있다면 {{ rate }}은(는) 더 높습니다.'
        when: q != none
        right: cell_<c> == miss and miss in rate.hits
  - kind: explain
    points: 2
    ask:
      en: Explain, with a numerical counterexample, why the report's evidence does not establish its conclusion.
      ko: 보고서의 근거만으로는 그 결론을 내릴 수 없는 이유를 수치로 된 반례를 들어 설명하세요.
    model:
      en: >-
        If {% if q == none %}{{ about(miss).name }}{% if reference != none %} in $G_1${% endif %} were included half as often as all other cases,
        {% else %}the population held {{ world_b[miss] }} {{ about(miss).name }},{% endif %}
        the data could look the same while {{ phrases.subject }} was {{ rate(world_b) }}. No data gathered in this way can rule that out.
      ko: >-
        {% if q == none %}{% if reference != none %}$G_1$에서 {% endif %}{{ about(miss).name }}의 포함 확률만 다른 셀의 절반이라면,
        {% else %}모집단에서 {{ about(miss).name }}의 개수가 {{ world_b[miss] }}(이)라면,{% endif %}
        선택 표는 같아도 {{ phrases.subject }} {{ rate }}은(는) {{ rate(world_b) }}일 수 있습니다. 이 방식으로 모은 자료로는 이를 배제할 수 없습니다.
    rubric:
      - {en: 'Gives a population, or a $q$, that would show the same data.', ko: 같은 선택 표가 나오는 모집단이나 $q$를 제시합니다.}
      - {en: 'Works out its {{ rate }}, and finds that it contradicts the report.', ko: '그때의 {{ rate }}을(를) 계산해 보고서의 결론과 어긋남을 보입니다.'}
    wrong:
      noise:
        text:
          en: >-
            With only {{ observed.total }} records, chance alone could make {{ phrases.subject }} as far off as {{ rate(world_b) }}.
            Enough further data gathered in the same way would settle on the true value.
          ko: >-
            기록이 {{ observed.total }}건뿐이므로 우연한 오차만으로도 {{ phrases.subject }} {{ rate }}은(는) {{ rate(world_b) }}일 수 있습니다.
            같은 방식으로 자료를 충분히 더 모으면 관측값이 참값에 가까워집니다.
        mistake: more-data-identifies
      no-value:
        text:
          en: >-
            Some {{ about(miss).name }} may be missing from the data, so {{ phrases.subject }} is undefined. It is neither
            {{ reported }} nor any other number, and a full census would not give it a value.
          ko: >-
            {{ about(miss).name }}이(가) 자료에서 빠졌을 수 있으므로 {{ phrases.subject }} {{ rate }}은(는) 미정입니다.
            {{ reported }}도 다른 어떤 수도 아니며, 전수 조사를 해도 값을 구할 수 없습니다.
        mistake: undefined-or-unidentified
      always-off:
        text:
          en: >-
            Whenever cases are left out of the data, every rate is distorted. So {{ phrases.subject }} cannot be {{ reported }},
            and must have another value, such as {{ rate(world_b) }}.
          ko: >-
            일부가 자료에서 빠지면 모든 비율이 반드시 왜곡됩니다. 따라서 {{ phrases.subject }} {{ rate }}은(는) {{ reported }}일 수 없고,
            {{ rate(world_b) }}처럼 다른 값이어야 합니다.
        mistake: unequal-q-distorts-all

solution:
  - en: >-
      {% if q == none %}The {{ rate }} is a share of the {{ about(rate).given }}, so it carries over if {{ rate.given }} have the same $q$.
      Let every $q$ be $1/2$, except $1/4$ for {{ miss }}{% if reference != none %} of $G_1${% endif %} in world B.
      {% else %}Weighting cannot recover {{ miss }}, whose $q$ is 0.{% endif %}
      Both worlds can show the observed table, yet {{ phrases.subject }} is {{ working(rate(world_a)) }} in A and {{ working(rate(world_b)) }} in B.
      {% if reference != none %}With one $q$ for all of $G_0$, its {{ rate }} is {{ reported }} in both.{% endif %}
    ko: >-
      {% if q == none %}{{ rate }}은(는) {{ about(rate).given }} 중의 비율이므로 {{ rate.given }} 셀의 $q$가 같으면 유지됩니다.
      세계 B에서 {% if reference != none %}$G_1$의 {% endif %}{{ miss }} 셀만 $q = 1/4$이고 나머지는 모두 $q = 1/2$이라고 합시다.
      {% else %}$q = 0$인 {{ miss }} 셀은 역가중으로 복원할 수 없습니다.{% endif %}
      두 세계의 선택 표는 같지만, {{ phrases.subject }} {{ rate }}은(는) A에서 {{ working(rate(world_a)) }}, B에서 {{ working(rate(world_b)) }}입니다.
      {% if reference != none %}$G_0$에서는 $q$가 모두 같다고 하면, 그 값은 어느 세계에서나 {{ reported }}입니다.{% endif %}
  - '{{ confusion(world_a, caption=phrases.world_a) }} {{ confusion(world_b, caption=phrases.world_b) }}'
