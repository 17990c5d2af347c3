id: what-the-data-cannot-show
topic: decisions
level: 3
minutes: 10
title: {en: What the data cannot show, ko: 자료만으로는 알 수 없는 것}

# World B is world A with some mass moved from the cell `_source` to `cell`, so both have one total.
each: {c: [TP, FP, FN, TN], r: [BASE_RATE, SELECTION_RATE, ACCURACY]}
draw:
  observed: Table(between(30, 50, 10), between(8, 20, 4), between(8, 16, 4), between(50, 90, 10))
  cell: one_of(FP, FN)
  _a: rescale(observed, observed.total * one_of(4, 5, 10))
  _moved: _a[cell] * one_of(1/4, 1/2, 1)
  world_b: replace(replace(_a, cell, _a[cell] + _moved), _source, max(_a[_source] - _moved, 0))
  test: one_of('halves', 'repeat', 'larger')
cases:
  same-base-rate:
    title: {en: The worlds share their base rate, ko: 두 세계의 기저율이 같음}
    draw: {_source: TN if cell == FP else TP}
  same-selection-rate:
    title: {en: The worlds share their selection rate, ko: 두 세계의 선택률이 같음}
    draw: {_source: TP if cell == FP else TN}
  same-accuracy:
    title: {en: The worlds share their accuracy, ko: 두 세계의 정확도가 같음}
    draw: {_source: FN if cell == FP else FP}
require: world_b[_source] > observed[_source] and world_b.tpr > world_b.fpr
let:
  world_a: rescale(observed, world_b.total)
  q_a: observed.total / world_b.total
  q_b: inclusion_in(observation(observed), world_b)
  rate: FPR if cell == FP else TPR
facts:
  base_rate: '[world_a.base_rate, world_b.base_rate]'

terms: [mass, representative]
phrases:
  halves: {en: split the data at random into halves and see whether their rates agree, ko: 자료를 무작위로 반씩 나누어 양쪽의 비율이 같은지 보자고}
  repeat: {en: gather a second data set in the same way and see whether the rates agree, ko: 같은 방식으로 자료를 한 번 더 모아 비율이 같은지 보자고}
  larger: {en: keep gathering data in the same way and see whether the rates settle down, ko: 같은 방식으로 자료를 계속 모아 비율이 안정되는지 보자고}
text:
  - en: >-
      {{ story.decision }} {{ phrases.selection }} The population has a total mass of {{ world_b.total }}, and $q$ is not known.
      Two possible worlds give the observed table. In world A the data are representative. In world B the population is as below.
    ko: >-
      {{ story.decision }} {{ phrases.selection }} 모집단의 전체 질량은 {{ world_b.total }}이고 $q$는 모릅니다.
      가능한 두 세계에서 똑같이 아래 선택 표가 나옵니다. 세계 A에서는 자료에 대표성이 있고, 세계 B의 모집단은 아래와 같습니다.
  - '{{ confusion(observed, caption=phrases.observed_table) }} {{ confusion(world_b, caption=phrases.world_b) }}'
parts:
  - name: q_cell
    ask:
      en: In world B, what is the inclusion probability of the {{ about(cell).name }}?
      ko: 세계 B에서 {{ about(cell).name }}의 포함 확률을 구하세요.
    answer: observed[cell] / world_b[cell]
    mistakes:
      representative-assumed: q_a
      weighted-backwards: world_b[cell] / observed[cell]
  - ask:
      en: Which one of these, if you learnt it from outside the data, would tell the two worlds apart?
      ko: 다음 중 자료 밖에서 알아내면 두 세계를 구별할 수 있는 것은 무엇인가요?
    offer: 4
    options:
      q-<c>:
        text: {en: 'The $q$ of the {{ about(<c>).name }}', ko: '{{ about(<c>).name }}의 포함 확률'}
        right: q_b[<c>] != q_a
        mistake: any-fact-identifies
        reason: {en: 'It is {{ q_a }} in world A and {{ q_b[<c>] }} in world B.', ko: '세계 A에서 {{ q_a }}, 세계 B에서 {{ q_b[<c>] }}입니다.'}
      <r>:
        text: {en: 'The {{ <r> }} of the population', ko: '모집단의 {{ <r> }}'}
        right: <r>(world_a) != <r>(world_b)
        mistake: any-fact-identifies
        reason: {en: 'It is {{ <r>(world_a) }} in world A and {{ <r>(world_b) }} in world B.', ko: '세계 A에서 {{ <r>(world_a) }}, 세계 B에서 {{ <r>(world_b) }}입니다.'}
  - kind: explain
    ask:
      en: >-
        To test whether the data are representative, an analyst plans to {{ phrases[test] }}.
        Can that work? Explain with the two worlds, and say what a test of representativeness needs.
      ko: 분석가가 자료의 대표성을 검증하려고, {{ phrases[test] }} 합니다. 이 방법으로 검증할 수 있는지, 검증에는 무엇이 필요한지 두 세계를 들어 설명하세요.
    model:
      en: >-
        No. Both worlds give the same data, so the test comes out the same in both. Yet the data are representative only in A:
        the {{ rate }} is {{ rate(world_a) }} there and {{ rate(world_b) }} in B. It takes outside knowledge, such as $q$.
      ko: >-
        검증할 수 없습니다. 두 세계에서 같은 자료가 나오므로 검증 결과도 같습니다. 그러나 대표성은 A에만 있으며, {{ rate }}은(는)
        A에서 {{ rate(world_a) }}, B에서 {{ rate(world_b) }}입니다. $q$와 같은 자료 밖의 정보가 필요합니다.
    rubric:
      - {en: 'Says that both worlds give the same data, and so the same result of the test.', ko: 두 세계에서 자료가 같으므로 검증 결과도 같음을 밝힙니다.}
      - {en: 'Shows, by a $q$ or a rate, that the data are not representative in world B.', ko: 세계 B에서는 대표성이 없음을 $q$나 비율로 보입니다.}
      - {en: Says that only knowledge from outside the data can separate the worlds., ko: 자료 밖의 정보로만 두 세계를 구별할 수 있음을 밝힙니다.}
    wrong:
      stable:
        text:
          en: >-
            Yes. In world A every cell has the same $q$, so the observed {{ rate }} stays near {{ rate(world_a) }} throughout the test.
            In world B the unequal $q$ would make it drift towards {{ rate(world_b) }}, and the test would show that.
          ko: >-
            검증할 수 있습니다. 세계 A에서는 모든 셀의 $q$가 같으므로 관측 {{ rate }}이(가) 계속 {{ rate(world_a) }} 근처에 머뭅니다.
            세계 B에서는 $q$가 서로 달라 그 값이 {{ rate(world_b) }} 쪽으로 움직이므로 검증에서 드러납니다.
        mistake: representative-assumed
      too-small:
        text:
          en: >-
            Not yet. An observed mass of {{ observed.total }} is too small to tell {{ rate(world_a) }} from {{ rate(world_b) }}.
            With enough data of the same kind, the test would show which of the two worlds we are in.
          ko: >-
            아직은 검증할 수 없습니다. 관측 질량 {{ observed.total }}(으)로는 {{ rate(world_a) }}과(와) {{ rate(world_b) }}을(를) 구별하기에 부족합니다.
            같은 방식의 자료가 충분히 많아지면 어느 세계인지 이 검증으로 알 수 있습니다.
        mistake: more-data-identifies
      never:
        text:
          en: >-
            No, and no test is needed. Only {{ q_a }} of the population is in the data, and leaving cases out distorts every rate.
            So the data cannot be representative, which rules out world A and leaves world B.
          ko: >-
            검증할 수 없고, 그럴 필요도 없습니다. 모집단의 {{ q_a }}만 자료에 들어갔고, 일부가 빠지면 모든 비율이 왜곡됩니다.
            따라서 자료에 대표성이 있을 수 없으므로 세계 A는 배제되고 세계 B만 남습니다.
        mistake: unequal-q-distorts-all
solution:
  - en: >-
      A cell's $q$ is its observed mass over its population mass. For {{ cell }} in world B that is {{ working(q_cell) }}.
      In world A every cell has $q = {{ working(q_a) }}$. A fact separates the worlds only if it differs between them.
    ko: >-
      셀의 $q$는 관측 질량을 모집단 질량으로 나눈 값입니다. 세계 B의 {{ cell }} 셀에서는 {{ working(q_cell) }}입니다.
      세계 A에서는 모든 셀에서 $q = {{ working(q_a) }}$입니다. 두 세계에서 값이 다른 정보만이 두 세계를 구별해 줍니다.
  - '{{ confusion(world_a, caption=phrases.world_a) }} {{ confusion(world_b, caption=phrases.world_b) }}'
