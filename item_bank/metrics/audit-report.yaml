id: audit-report
topic: metrics
level: 3
minutes: 7
title: {en: 'An audit dispute: FPR against PPV', ko: '감사 논쟁: FPR과 PPV'}
# The item tells its own story.
stories: [screening]
decimals: true

# Each table is built from its size, base rate, FPR and odds: the true positives per false positive.
draw:
  _sizes: shuffled(sample([400, 600, 800, 1000], 2))
  _two_bases: sample([0.3, 0.4, 0.5, 0.6], 2)
  _bases: one_of(shuffled(_two_bases), [_two_bases[0], _two_bases[0]], [_two_bases[1], _two_bases[1]])
  _two_fprs: sample([0.1, 0.2, 0.3, 0.4], 2)
  _not_higher: one_of([_two_fprs[1], _two_fprs[0]], [_two_fprs[1], _two_fprs[1]])
  _two_odds: shuffled(sample([1, 1.5, 2, 3], 2))
  _near_odds: shuffled(one_of([1.5, 5/3], [2, 7/3], [2.5, 3], [1, 7/6], [1.5, 1.5]))
  _n: '[_sizes[0] * (1 - _bases[0]), _sizes[1] * (1 - _bases[1])]'
  _tprs: >-
    [_fprs[0] * _odds[0] * (1 - _bases[0]) / _bases[0], _fprs[1] * _odds[1] * (1 - _bases[1]) / _bases[1]]
  g0: from_rates(_sizes[0] - _n[0], _n[0], _tprs[0], _fprs[0])
  g1: from_rates(_sizes[1] - _n[1], _n[1], _tprs[1], _fprs[1])
cases:
  both-right:
    title: {en: The critic and the vendor are both right, ko: 비판자와 개발사가 모두 옳음}
    weight: 3
    coincide: true
    draw:
      _bases: _two_bases
      _fprs: _two_fprs
      _odds: _near_odds
  critic-right:
    title: {en: Only the critic is right, ko: 비판자만 옳음}
    weight: 2
    coincide: true
    draw:
      _fprs: _two_fprs
      _odds: _two_odds
  vendor-right:
    title: {en: Only the vendor is right, ko: 개발사만 옳음}
    weight: 2
    coincide: true
    draw:
      _fprs: _not_higher
      _odds: _near_odds
  neither-right:
    title: {en: Neither the critic nor the vendor is right, ko: 비판자와 개발사가 모두 틀림}
    weight: 2
    coincide: true
    draw:
      _fprs: _not_higher
      _odds: _two_odds
  compas:
    title: {en: ProPublica's published COMPAS tables, ko: ProPublica가 공개한 COMPAS 자료}
    weight: 0
    coincide: true
    draw:
      _fprs: '[g0.fpr, g1.fpr]'
      _tprs: '[g0.tpr, g1.tpr]'
      g0: Table(505, 349, 461, 1139)
      g1: Table(1369, 805, 532, 990)
require:
  - 0.4 <= _tprs[0] <= 0.9 and 0.4 <= _tprs[1] <= 0.9
  - _tprs[0] > _fprs[0] + 0.1 and _tprs[1] > _fprs[1] + 0.1
  - whole(g0) and whole(g1)
let:
  published: g0 == Table(505, 349, 461, 1139) and g1 == Table(1369, 805, 532, 990)
  critic: fpr_gap >= 0.05
  vendor: abs(ppv_gap) < 0.05
  same_base: g0.base_rate == g1.base_rate
phrases:
  verdicts:
    en: >-
      The critic needs the FPR to be higher in $G_1$. Its gap is {{ decimal(fpr_gap) }}, so that claim is {{ 'supported' if critic else 'not supported' }}.
      The vendor needs the PPVs to differ by less than 0.05. Their gap is {{ decimal(ppv_gap) }}, so that claim is {{ 'supported' if vendor else 'not supported' }}.
    ko: >-
      비판자가 옳으려면 FPR이 $G_1$에서 더 높아야 합니다. 격차가 {{ decimal(fpr_gap) }}이므로 이 주장은 {{ '뒷받침됩니다' if critic else '뒷받침되지 않습니다' }}.
      개발사가 옳으려면 PPV의 차이가 0.05 미만이어야 합니다. 격차가 {{ decimal(ppv_gap) }}이므로 이 주장은 {{ '뒷받침됩니다' if vendor else '뒷받침되지 않습니다' }}.
  bases:
    en: >-
      {% if same_base %}The base rate is {{ decimal(g0.base_rate) }} in both groups, so equal TPR and FPR would give equal PPV as well.
      {% else %}The base rates are {{ decimal(g0.base_rate) }} and {{ decimal(g1.base_rate) }}, so for a tool with both true and false positives, equal TPR and PPV force unequal FPR.{% endif %}
    ko: >-
      {% if same_base %}기저율이 두 집단 모두 {{ decimal(g0.base_rate) }}이므로, TPR과 FPR을 같게 하면 PPV도 같아집니다.
      {% else %}기저율이 각각 {{ decimal(g0.base_rate) }}, {{ decimal(g1.base_rate) }}(으)로 다르므로, 참 양성과 거짓 양성이 모두 나오는 도구에서는 TPR과 PPV를 같게 하면 FPR은 달라질 수밖에 없습니다.{% endif %}

text:
  - en: >-
      A risk tool rates defendants. $\hat{Y} = 1$ means that a defendant is rated higher risk, and $Y = 1$ that a new offence is recorded within two years.
      {% if published %}The tables are from ProPublica’s analysis of the COMPAS tool (Larson, Mattu, Kirchner and Angwin, 2016). $G_0$ is white defendants and $G_1$ is Black defendants.
      {% else %}The tables are for two fictional groups.{% endif %}
    ko: >-
      어떤 도구가 피고인의 재범 위험을 평가합니다. $\hat{Y} = 1$은 고위험 판정을, $Y = 1$은 2년 안에 재범이 기록됨을 뜻합니다.
      {% if published %}다음 표는 ProPublica의 COMPAS 분석(Larson, Mattu, Kirchner, Angwin, 2016)에서 가져온 것으로, $G_0$은 백인 피고인, $G_1$은 흑인 피고인입니다.
      {% else %}다음은 가상의 두 집단에 대한 혼동행렬입니다.{% endif %}
  - '{{ confusion(g0, 0) }} {{ confusion(g1, 1) }}'
  - en: |
      - A critic says, “Defendants who go on to have no new offence are rated higher risk more often in $G_1$ than in $G_0$.”
      - The vendor says, “A higher-risk rating is followed by a new offence about as often in one group as in the other.”

      {{ phrases.gap_order }}{% if published %} Give each gap to three decimal places.{% endif %}
    ko: |
      - 비판자: “이후 재범이 없었던 피고인 가운데 고위험 판정을 받은 비율은 $G_0$보다 $G_1$에서 높습니다.”
      - 개발사: “고위험 판정을 받은 피고인의 재범 비율은 두 집단에서 거의 같습니다.”

      {{ phrases.gap_order }}{% if published %} 격차는 소수 셋째 자리까지 구하세요.{% endif %}
parts:
  - name: fpr_gap
    ask:
      en: What is the signed gap in the rate that the critic speaks of?
      ko: 비판자가 말하는 비율의 부호 있는 격차를 구하세요.
    answer: gap(FPR(g0, 0), FPR(g1, 1))
    mistakes:
      gap-reversed: g0.fpr - g1.fpr
      reversed-condition:
        value: FPR.reversed(g1) - FPR.reversed(g0)
        feedback:
          en: 'This divides FP by those rated higher risk. The critic speaks of those with no new offence, which is the FPR. Its gap is {{ decimal(right) }}.'
          ko: 'FP를 고위험 판정을 받은 인원으로 나누어 구한 격차입니다. 비판자는 이후 재범이 없었던 피고인에 대한 비율, 곧 FPR을 말하며 그 격차는 {{ decimal(right) }}입니다.'
      divided-by-total: FPR.over_total(g1) - FPR.over_total(g0)
  - name: ppv_gap
    ask:
      en: What is the signed gap in the rate that the vendor speaks of?
      ko: 개발사가 말하는 비율의 부호 있는 격차를 구하세요.
    answer: gap(PPV(g0, 0), PPV(g1, 1))
    mistakes:
      gap-reversed: g0.ppv - g1.ppv
      reversed-condition:
        value: g1.tpr - g0.tpr
        feedback:
          en: 'This is the gap in TPR. The vendor speaks of those rated higher risk, which is the PPV. Its gap is {{ decimal(right) }}.'
          ko: 'TPR의 격차입니다. 개발사는 고위험 판정을 받은 피고인에 대한 비율, 곧 PPV를 말하며 그 격차는 {{ decimal(right) }}입니다.'
      divided-by-total: PPV.over_total(g1) - PPV.over_total(g0)
  - ask:
      en: Count two rates as about the same if they differ by less than 0.05. Whose claim do the tables support?
      ko: 차이가 0.05 미만인 두 비율은 거의 같다고 봅니다. 표는 누구의 주장을 뒷받침하나요?
    shuffle: false
    options:
      critic:
        text: {en: Only the critic’s, ko: 비판자의 주장만}
        right: critic and not vendor
        feedback: '{{ phrases.verdicts }}'
      vendor:
        text: {en: Only the vendor’s, ko: 개발사의 주장만}
        right: vendor and not critic
        feedback: '{{ phrases.verdicts }}'
      both:
        text: {en: Both, ko: 두 주장 모두}
        right: critic and vendor
        feedback: '{{ phrases.verdicts }}'
      neither:
        text: {en: Neither, ko: 어느 쪽도 아님}
        right: not critic and not vendor
        feedback: '{{ phrases.verdicts }}'
  - ask:
      en: A new tool for the same defendants will still give some true and some false positives. Could it have exactly the same TPR, FPR and PPV in both groups?
      ko: 같은 피고인들에게 새 도구를 쓰려고 합니다. 새 도구에서도 참 양성과 거짓 양성이 모두 나온다면, 두 집단의 TPR, FPR, PPV가 각각 정확히 같을 수 있나요?
    options:
      possible:
        text:
          en: Yes. For these groups, equal TPR and FPR would make the PPV equal too.
          ko: 예. 이 두 집단에서는 TPR과 FPR이 같으면 PPV도 같아집니다.
        right: same_base
        mistake: parity-carries-over
        feedback: '{{ phrases.bases }}'
      base-rates:
        text:
          en: No. The base rates of these two groups rule that out for any such tool.
          ko: 아니요. 이 두 집단의 기저율 때문에 그런 도구는 있을 수 없습니다.
        right: not same_base
        mistake: conflict-at-equal-base-rates
        feedback: '{{ phrases.bases }}'
      sizes:
        text:
          en: No. The sizes of these two groups rule that out for any such tool.
          ko: 아니요. 이 두 집단의 크기 때문에 그런 도구는 있을 수 없습니다.
        right: false
        mistake: counts-for-rates
        feedback:
          en: Rates do not depend on the size of a group. {{ phrases.bases }}
          ko: 비율은 집단의 크기와 관계없습니다. {{ phrases.bases }}
      never:
        text:
          en: No. A tool that makes errors cannot do that for any two groups at all.
          ko: 아니요. 오류가 있는 도구는 어떤 두 집단에서도 그럴 수 없습니다.
        right: false
        mistake: conflict-at-equal-base-rates
        feedback:
          en: The three rates conflict only when the base rates differ. {{ phrases.bases }}
          ko: 세 비율이 충돌하는 것은 기저율이 다를 때뿐입니다. {{ phrases.bases }}

solution:
  - en: The critic conditions on $Y = 0$, which gives the FPR. The vendor conditions on $\hat{Y} = 1$, which gives the PPV.
    ko: 비판자는 $Y = 0$을 조건으로 하므로 FPR을, 개발사는 $\hat{Y} = 1$을 조건으로 하므로 PPV를 말하고 있습니다.
  - '{{ steps(fpr_gap) }} {{ steps(ppv_gap) }}'
  - en: |
      {{ phrases.verdicts }} In any group with base rate $p$, the rates are tied together:
    ko: |
      {{ phrases.verdicts }} 기저율이 $p$인 집단에서 세 비율 사이에는 다음 관계가 있습니다.
  - $$\mathrm{FPR} = \frac{p}{1 - p} \cdot \frac{1 - \mathrm{PPV}}{\mathrm{PPV}} \cdot \mathrm{TPR}$$
  - en: |
      {{ phrases.bases }}
      {% if same_base %}Nothing in the arithmetic forces a gap between these groups.
      {% else %}Such a tool must leave at least one of the three gaps open, and the tables cannot say which matters most.{% if critic and vendor %} The two sides can both be right because they speak of different rates.{% endif %}{% endif %}
    ko: |
      {{ phrases.bases }}
      {% if same_base %}이 두 집단 사이에는 수학적으로 피할 수 없는 격차가 없습니다.
      {% else %}이런 도구에는 세 격차 중 적어도 하나가 남으며, 어느 것이 더 중요한지는 표만으로 정할 수 없습니다.{% if critic and vendor %} 양쪽은 서로 다른 비율을 말하므로 둘 다 옳을 수 있습니다.{% endif %}{% endif %}
