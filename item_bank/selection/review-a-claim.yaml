id: review-a-claim
topic: selection
level: 3
minutes: 7
title: {en: Review an evaluation report, ko: 평가 보고서 검토하기}

# The report is about `observed`. With `reference`, that is G1 and is compared with G0.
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
    draw:
      reference: table_where(rate, _value, total=2000, step=20)
    require: reference.tpr > reference.fpr
  cell-dropped:
    title: {en: 'The report reweights, but one cell has q = 0', ko: q = 0인 칸이 있는데 역가중한 보고서}
    draw:
      rate: one_of(TPR, PPV, NPV, ACCURACY)
      _four: shuffled([1/2, 1/4, 1/5, 2/5])
      _population: table_where(ACCURACY, one_of(3/5, 7/10, 4/5), total=2000, step=100)
      q: replace(Table(_four[0], _four[1], _four[2], _four[3]), one_of(rate.misses), 0)
      observed: select(_population, q)
require:
  - known.floor.tpr > known.floor.fpr
  - reference == none or rate(reference) == reported
  - rate(world_b) != reported
let:
  known: observation(observed, q)
  reported: rate(known.floor)
  miss: rate.misses[0] if q == none else known.hidden[0]
  # The report is right in world A and wrong in world B.
  world_a: reweight(observed, Table(1/2, 1/2, 1/2, 1/2)) if q == none else known.floor
  world_b: replace(world_a, miss, 2 * world_a[miss] if q == none else 200)
  # What inclusion by truth alone, by decision alone, or by error alone would do to the rate.
  by_truth: rate(reweight(observed, Table(1/2, 1/4, 1/2, 1/4)))
  by_decision: rate(reweight(observed, Table(1/2, 1/2, 1/4, 1/4)))
  by_error: rate(reweight(observed, Table(1/2, 1/4, 1/4, 1/2)))

phrases:
  size: {en: The data set is large., ko: 데이터의 규모가 큽니다.}
  repeat: {en: 'A second data set, gathered in the same way, gave the same result.', ko: 같은 방식으로 한 번 더 모은 데이터에서도 결과가 같았습니다.}
  all-used: {en: We used every record in the evaluation data., ko: 평가 데이터의 기록을 하나도 빼지 않고 사용했습니다.}
  within: {en: '{{ "Inclusion" if reference == none else "Within each group, inclusion" }}', ko: '{{ "포함 확률은" if reference == none else "각 집단 안에서 포함 확률은" }}'}
  subject: {en: '{% if reference == none %}the population {{ rate }}{% else %}the population {{ rate }} of $G_1${% endif %}', ko: '{% if reference == none %}모집단의{% else %}모집단에서 $G_1$의{% endif %}'}
  inclusion_b: {en: $q$ in world B, ko: 세계 B의 포함 확률 $q$}
text:
  - en: >-
      {{ story.decision }} {% if reference != none %}{{ story.groups }} {% endif %}{{ phrases.selection }}
      {% if reference != none %}A cell's $q$ may differ between the groups.{% endif %}
      {% if q == none %}Neither $q$ nor the size of the population is known.{% else %}The values of $q$ are known, but the size of the population is not.{% endif %}
    ko: >-
      {{ story.decision }} {% if reference != none %}{{ story.groups }} {% endif %}{{ phrases.selection }}
      {% if reference != none %}같은 칸이라도 $q$는 집단마다 다를 수 있습니다.{% endif %}
      {% if q == none %}포함 확률 $q$와 모집단의 전체 질량은 알려져 있지 않습니다.{% else %}포함 확률 $q$는 알려져 있지만 모집단의 전체 질량은 알려져 있지 않습니다.{% endif %}
  - |
    {% if reference != none %}{{ confusion(reference, 0, phrases.observed) }} {{ confusion(observed, 1, phrases.observed) }}
    {% else %}{{ confusion(observed, caption=phrases.observed_table) }} {% if q != none %}{{ confusion(q, caption=phrases.inclusion_table) }}{% endif %}{% endif %}
  - en: >-
      A report says: “{% if q != none %}We divided each mass that we observed by its $q$, and found the {{ rate }} to be {{ reported }}.
      {% else %}The observed {{ rate }} is {{ reported }}{{ '' if reference == none else ' in both groups' }}.{% endif %}
      {{ phrases[reason] }} So {% if reference == none %}the {{ rate }} in the population is {{ reported }}{% else %}the groups have the same {{ rate }} in the population{% endif %}.”
    ko: >-
      어느 보고서의 내용입니다. “{% if q != none %}관측된 질량을 각각 그 칸의 $q$로 나누어 구한 {{ rate }}은(는) {{ reported }}입니다.
      {% else %}관측된 {{ rate }}은(는) {{ '' if reference == none else '두 집단 모두 ' }}{{ reported }}입니다.{% endif %}
      {{ phrases[reason] }} 따라서 {% if reference == none %}모집단의 {{ rate }}도 {{ reported }}입니다{% else %}모집단에서도 두 집단의 {{ rate }}은(는) 같습니다{% endif %}.”
parts:
  - points: 2
    ask:
      en: Which further assumption would guarantee the report's conclusion?
      ko: 어떤 가정을 더하면 보고서의 결론이 보장되나요?
    options:
      by-truth:
        text:
          en: '{{ phrases.within }} depends only on the true outcome $Y$.'
          ko: '{{ phrases.within }} 실제 결과 $Y$의 값에 따라서만 달라집니다.'
        when: q == none
        right: by_truth == reported
        mistake: representative-assumed
        feedback:
          en: Then {{ rate.given }} can still differ in $q$. If one has twice the $q$ of the other, {{ phrases.subject }} can be {{ by_truth }}.
          ko: 이 가정에서도 {{ rate.given }} 칸의 $q$는 다를 수 있습니다. 한쪽이 다른 쪽의 두 배이면 {{ phrases.subject }} {{ rate }}은(는) {{ by_truth }}일 수 있습니다.
      by-decision:
        text:
          en: '{{ phrases.within }} depends only on the decision $\hat{Y}$.'
          ko: '{{ phrases.within }} 결정 $\hat{Y}$의 값에 따라서만 달라집니다.'
        when: q == none
        right: by_decision == reported
        mistake: representative-assumed
        feedback:
          en: Then {{ rate.given }} can still differ in $q$. If one has twice the $q$ of the other, {{ phrases.subject }} can be {{ by_decision }}.
          ko: 이 가정에서도 {{ rate.given }} 칸의 $q$는 다를 수 있습니다. 한쪽이 다른 쪽의 두 배이면 {{ phrases.subject }} {{ rate }}은(는) {{ by_decision }}일 수 있습니다.
      by-error:
        text:
          en: '{{ phrases.within }} depends only on whether $\hat{Y} = Y$.'
          ko: '{{ phrases.within }} $\hat{Y} = Y$인지 여부에 따라서만 달라집니다.'
        when: q == none
        right: by_error == reported
        mistake: representative-assumed
        feedback:
          en: Then {{ rate.given }} can still differ in $q$. If one has twice the $q$ of the other, {{ phrases.subject }} can be {{ by_error }}.
          ko: 이 가정에서도 {{ rate.given }} 칸의 $q$는 다를 수 있습니다. 한쪽이 다른 쪽의 두 배이면 {{ phrases.subject }} {{ rate }}은(는) {{ by_error }}일 수 있습니다.
      same-share:
        text:
          en: The same share of each group enters the evaluation data.
          ko: 평가 데이터에 들어가는 비율이 두 집단에서 같습니다.
        when: reference != none
        right: false
        mistake: representative-assumed
        feedback:
          en: Equal overall shares say nothing of which cells are included within a group.
          ko: 전체적인 포함 비율이 같아도, 집단 안에서 어느 칸이 더 많이 포함되는지는 알 수 없습니다.
      no-noise:
        text:
          en: The data set is so large that sampling error is negligible.
          ko: 데이터가 매우 많아서 표집 오차를 무시할 수 있습니다.
        right: false
        mistake: more-data-identifies
      empty:
        text:
          en: The population holds no {{ about(miss).name }} at all.
          ko: 모집단에 {{ about(miss).name }}이(가) 전혀 없습니다.
        when: q != none
        right: rate(replace(world_b, miss, 0)) == reported
      smallest:
        text:
          en: The population has fewer {{ about(miss).name }} than {{ about(rate.hits[0]).name }}.
          ko: 모집단에서 {{ about(miss).name }}이(가) {{ about(rate.hits[0]).name }}보다 적습니다.
        when: q != none
        right: false
        mistake: hidden-as-zero
        feedback:
          en: Any mass in {{ miss }}, however small, moves the {{ rate }} away from {{ reported }}.
          ko: '{{ miss }} 칸에 질량이 조금이라도 있으면 {{ rate }}은(는) {{ reported }}이(가) 아닙니다.'
      exact-q:
        text:
          en: The stated values of $q$ are exactly right.
          ko: 주어진 $q$의 값이 모두 정확합니다.
        when: q != none
        right: false
        mistake: hidden-as-zero
        feedback:
          en: Even an exact $q$ of 0 gives no weight with which to recover {{ miss }}.
          ko: $q$가 정확해도 그 값이 0인 {{ miss }} 칸은 역가중으로 복원할 수 없습니다.
  - kind: explain
    points: 2
    ask:
      en: Explain why the conclusion does not follow from the report's evidence alone. Support your answer with numbers.
      ko: 보고서의 근거만으로는 그 결론을 내릴 수 없는 이유를 수치를 들어 설명하세요.
    model:
      en: >-
        {% if q == none %}If {{ about(miss).name }}{% if reference != none %} in $G_1${% endif %} were included half as often as all other cases,
        {% else %}If the population held {{ world_b[miss] }} {{ about(miss).name }},{% endif %}
        the data could look just the same while {{ phrases.subject }} was {{ rate(world_b) }}{% if reference != none %} and that of $G_0$ was {{ reported }}{% endif %}. More data of this kind would not rule that out.
      ko: >-
        {% if q == none %}{% if reference != none %}$G_1$에서 {% endif %}{{ about(miss).name }}의 포함 확률이 다른 칸의 절반이라면,
        {% else %}{{ about(miss).name }}의 모집단 질량이 {{ world_b[miss] }}(이)라면,{% endif %}
        관측 표는 똑같아도 {{ phrases.subject }} {{ rate }}은(는) {{ rate(world_b) }}{% if reference != none %}, $G_0$의 값은 {{ reported }}{% endif %}일 수 있습니다. 같은 방식으로 데이터를 더 모아도 이 가능성은 배제되지 않습니다.
    rubric:
      - en: Says that {% if q == none %}the cells {{ rate.given }} may have different $q${% else %}the cell {{ miss }} is unseen, not known to be empty{% endif %}.
        ko: '{% if q == none %}{{ rate.given }} 칸의 $q$가 다를 수 있음{% else %}{{ miss }} 칸은 보이지 않을 뿐 비어 있다고 할 수 없음{% endif %}을 지적합니다.'
      - en: Gives a population that shows the same data but {% if reference == none %}has a different {{ rate }}{% else %}has a gap in {{ rate }}{% endif %}.
        ko: 관측 표는 같지만 {% if reference == none %}{{ rate }}이(가) 다른{% else %}{{ rate }}에 격차가 있는{% endif %} 모집단을 제시합니다.
      - en: Puts the fault in how the data were selected, not in their amount.
        ko: 문제가 데이터의 양이 아니라 데이터가 선택된 방식에 있음을 밝힙니다.
    wrong:
      noise:
        text:
          en: The figure rests on a mass of only {{ observed.total }}, so by chance {{ phrases.subject }} could be as far off as {{ rate(world_b) }}. If enough further data were gathered in the same way, the chance error would shrink and the observed value would settle on the true one.
          ko: 질량이 {{ observed.total }}뿐인 데이터에서 나온 값이므로, 우연한 오차 때문에 {{ phrases.subject }} {{ rate }}은(는) {{ rate(world_b) }}일 수도 있습니다. 같은 방식으로 데이터를 충분히 더 모으면 오차가 점점 줄어들어 관측값이 참값에 가까워집니다.
        mistake: more-data-identifies
      no-value:
        text:
          en: Some {{ about(miss).name }} may be missing from the data, so {{ phrases.subject }} is undefined. It is neither {{ reported }} nor any other number, and a full census would not give it a value.
          ko: '{{ about(miss).name }}이(가) 데이터에서 빠졌을 수 있으므로 {{ phrases.subject }} {{ rate }}은(는) 미정입니다. {{ reported }}도 다른 어떤 수도 아니며, 빠진 경우까지 모두 찾아 전수 조사를 하더라도 그 값을 구할 수는 없습니다.'
        mistake: undefined-or-unidentified
      always-off:
        text:
          en: Whenever some cases are left out of the data, every rate is distorted. So {{ phrases.subject }} cannot be {{ reported }}, and must be lower, such as {{ rate(world_b) if rate(world_b) < reported else reported / 2 }}.
          ko: 일부가 데이터에서 빠지면 모든 비율이 반드시 왜곡됩니다. 따라서 {{ phrases.subject }} {{ rate }}은(는) {{ reported }}일 수 없고, {{ rate(world_b) if rate(world_b) < reported else reported / 2 }}처럼 그보다 낮은 값이어야 합니다.
        mistake: unequal-q-distorts-all
        feedback:
          en: The report may be right, but it has not shown that it is. A population whose {{ rate }} is {{ reported }} fits the data too.
          ko: 보고서의 결론은 증명되지 않았을 뿐 맞을 수도 있습니다. {{ rate }}이(가) {{ reported }}인 모집단도 관측에 들어맞습니다.

solution:
  - en: >-
      The report's arithmetic is right: {{ working(reported) }}. But both of these worlds show the observed
      table{% if reference != none %} of $G_1${% endif %}{% if q == none %}, world A with $q = 1/2$ in every cell{% else %} under the given $q${% endif %}.
    ko: >-
      보고서의 계산 {{ working(reported) }}은(는) 맞습니다. 그러나 다음 두 세계 모두에서 {% if reference != none %}$G_1$의{% else %}주어진{% endif %}
      관측 표가 그대로 나옵니다.{% if q == none %} 세계 A에서는 모든 칸의 포함 확률이 $q = 1/2$입니다.{% endif %}
  - >-
    {{ confusion(world_a, caption=phrases.world_a) }} {{ confusion(world_b, caption=phrases.world_b) }}
    {% if q == none %}{{ confusion(inclusion_in(known, world_b), caption=phrases.inclusion_b) }}{% endif %}
  - en: |
      The {{ rate }} is {{ rate(world_a) }} in world A and {{ working(rate(world_b)) }} in world B.
      {% if reference != none %}If $G_0$ is sampled evenly in both, the gap is 0 in A and {{ working(rate(world_b) - rate(reference)) }} in B.{% endif %}
      {% if q == none %}The conclusion is guaranteed if {{ rate.given }} have the same $q${% if reference != none %} within each group{% endif %}. These cells share their {% if by_truth == reported %}$Y${% else %}$\hat{Y}${% endif %}, so inclusion that depends only on that is enough.
      {% else %}Weighting cannot recover a cell with $q = 0$. The report has silently taken {{ miss }} to be empty.{% endif %}
      No amount of data selected in the same way could confirm this assumption.
    ko: |
      {{ rate }}은(는) 세계 A에서 {{ rate(world_a) }}, 세계 B에서 {{ working(rate(world_b)) }}입니다.
      {% if reference != none %}두 세계 모두 $G_0$에서는 고르게 뽑았다고 하면, 격차는 A에서 0, B에서 {{ working(rate(world_b) - rate(reference)) }}입니다.{% endif %}
      {% if q == none %}{% if reference != none %}각 집단 안에서 {% endif %}{{ rate.given }} 칸의 $q$가 같으면 결론이 보장됩니다. 두 칸은 {% if by_truth == reported %}$Y${% else %}$\hat{Y}${% endif %}의 값이 같으므로, 포함 확률이 그 값에 따라서만 달라진다고 가정하면 충분합니다.
      {% else %}$q = 0$인 칸은 역가중으로 복원할 수 없습니다. 보고서는 {{ miss }} 칸이 비어 있다고 암묵적으로 가정한 것입니다.{% endif %}
      선택된 데이터가 아무리 많아도 그것만으로는 이 가정을 확인할 수 없습니다.
