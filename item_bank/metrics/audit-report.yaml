id: audit-report
topic: metrics
level: 3
minutes: 12
title: {en: 'An audit dispute: FPR against PPV', ko: '감사 논쟁: FPR과 PPV'}
# The item tells its own story.
stories: [screening]
decimals: true
terms: [gap_order]

# Each table is built from its size, base rate, FPR and odds: the true positives per false positive.
each: {g: [0, 1], r: [FPR, PPV]}
draw:
  _sizes: shuffled(sample([400, 600, 800, 1000], 2))
  _two_bases: sample([0.3, 0.4, 0.5, 0.6], 2)
  _base: one_of(_two_bases)
  _bases: one_of(_two_bases, [_two_bases[1], _two_bases[0]], [_base, _base])
  _two_fprs: sample([0.1, 0.2, 0.3, 0.4], 2)
  _not_higher: '[_two_fprs[1], one_of(_two_fprs)]'
  _two_odds: shuffled(sample([1, 1.5, 2, 3], 2))
  _near_odds: shuffled(one_of([1.5, 5/3], [2, 7/3], [2.5, 3], [1, 7/6], [1.5, 1.5]))
  _tpr<g>: _fprs[<g>] * _odds[<g>] * (1 - _bases[<g>]) / _bases[<g>]
  _plausible<g>: max(0.4, _fprs[<g>] + 0.15) <= _tpr<g> <= 0.9
  g<g>: from_rates(_sizes[<g>] * _bases[<g>], _sizes[<g>] * (1 - _bases[<g>]), _tpr<g>, _fprs[<g>])
cases:
  both-right:
    title: {en: The critic and the vendor are both right, ko: 비판자와 개발사가 모두 옳음}
    weight: 3
    coincide: true
    draw: {_bases: _two_bases, _fprs: _two_fprs, _odds: _near_odds}
  critic-right:
    title: {en: Only the critic is right, ko: 비판자만 옳음}
    weight: 2
    coincide: true
    draw: {_fprs: _two_fprs, _odds: _two_odds}
  vendor-right:
    title: {en: Only the vendor is right, ko: 개발사만 옳음}
    weight: 2
    coincide: true
    draw: {_fprs: _not_higher, _odds: _near_odds}
  neither-right:
    title: {en: Neither the critic nor the vendor is right, ko: 비판자와 개발사가 모두 틀림}
    weight: 2
    coincide: true
    draw: {_fprs: _not_higher, _odds: _two_odds}
  compas:
    title: {en: ProPublica's published COMPAS tables, ko: ProPublica가 공개한 COMPAS 자료}
    weight: 0
    coincide: true
    draw:
      _plausible<g>: true
      _fprs: '[g0.fpr, g1.fpr]'
      _odds: '[g0.tp / g0.fp, g1.tp / g1.fp]'
      g0: Table(505, 349, 461, 1139)
      g1: Table(1369, 805, 532, 990)
require: _plausible0 and _plausible1 and whole(g0) and whole(g1)
let:
  published: g0 == Table(505, 349, 461, 1139) and g1 == Table(1369, 805, 532, 990)
  critic: gap_FPR >= 0.05
  vendor: abs(gap_PPV) < 0.05
phrases:
  FPR: {en: critic, ko: 비판자}
  PPV: {en: vendor, ko: 개발사}
  verdicts:
    en: >-
      The critic needs an FPR gap of at least 0.05 (it is {{ decimal(gap_FPR) }}), and so is {{ 'right' if critic else 'wrong' }}.
      The vendor needs a PPV gap below 0.05 in size (it is {{ decimal(gap_PPV) }}), and so is {{ 'right' if vendor else 'wrong' }}.
    ko: >-
      FPR 격차({{ decimal(gap_FPR) }})가 0.05 {{ '이상이므로 비판자는 옳습니다' if critic else '미만이므로 비판자는 옳지 않습니다' }}.
      PPV 격차({{ decimal(gap_PPV) }})의 절댓값이 0.05 {{ '미만이므로 개발사는 옳습니다' if vendor else '이상이므로 개발사는 옳지 않습니다' }}.
  bases:
    en: >-
      At equal TPR and PPV, the FPR rises with the base rate, which is {{ decimal(g0.base_rate) }} in $G_0$ and {{ decimal(g1.base_rate) }} in $G_1$.
    ko: >-
      TPR과 PPV가 같으면 기저율이 높을수록 FPR이 높습니다(기저율은 $G_0$: {{ decimal(g0.base_rate) }}, $G_1$: {{ decimal(g1.base_rate) }}).

text:
  - en: >-
      A risk tool rates defendants. $\hat{Y} = 1$ means a rating of higher risk, and $Y = 1$ that a new offence is recorded within two years.
      {% if published %}The tables are from ProPublica’s analysis of the COMPAS tool (Larson, Mattu, Kirchner and Angwin, 2016).
      $G_0$ is white defendants and $G_1$ is Black defendants. Give each gap to three decimal places.
      {% else %}The tables are for two fictional groups.{% endif %}
    ko: >-
      피고인의 재범 위험을 평가하는 도구가 있습니다. $\hat{Y} = 1$은 고위험 판정을, $Y = 1$은 2년 안에 재범이 기록됨을 뜻합니다.
      {% if published %}다음 표는 ProPublica의 COMPAS 분석(Larson, Mattu, Kirchner, Angwin, 2016)에서 가져온 것으로,
      $G_0$은 백인 피고인, $G_1$은 흑인 피고인입니다. 격차는 소수 셋째 자리까지 구하세요.
      {% else %}다음은 가상의 두 집단에 대한 혼동행렬입니다.{% endif %}
  - '{{ confusions([g0, g1]) }}'
  - en: |
      - A critic says, “Defendants who go on to have no new offence are rated higher risk more often in $G_1$ than in $G_0$.”
      - The vendor says, “A higher-risk rating is followed by a new offence about as often in one group as in the other.”
    ko: |
      - 비판자: “이후 재범이 없었던 피고인 가운데 고위험 판정을 받은 비율은 $G_0$보다 $G_1$에서 높습니다.”
      - 개발사: “고위험 판정을 받은 피고인의 재범 비율은 두 집단에서 거의 같습니다.”
parts:
  - name: gap_<r>
    ask:
      en: What is the signed gap in the rate that the {{ phrases.<r> }} speaks of?
      ko: '{{ phrases.<r> }}가 말하는 비율의 부호 있는 격차를 구하세요.'
    answer: gap(<r>(g0, 0), <r>(g1, 1))
    mistakes:
      gap-reversed: <r>(g0) - <r>(g1)
      reversed-condition: <r>.reversed(g1) - <r>.reversed(g0)
      divided-by-total: <r>.over_total(g1) - <r>.over_total(g0)
  - ask:
      en: Count a difference of less than 0.05 as none. Whose claim do the tables support?
      ko: 0.05 미만의 차이는 없는 것으로 봅니다. 표는 누구의 주장을 뒷받침하나요?
    shuffle: false
    options:
      critic: {text: {en: Only the critic’s, ko: 비판자의 주장만}, right: critic and not vendor, feedback: '{{ phrases.verdicts }}'}
      vendor: {text: {en: Only the vendor’s, ko: 개발사의 주장만}, right: vendor and not critic, feedback: '{{ phrases.verdicts }}'}
      both: {text: {en: Both, ko: 두 주장 모두}, right: critic and vendor, feedback: '{{ phrases.verdicts }}'}
      neither: {text: {en: Neither, ko: 어느 쪽도 아님}, right: not critic and not vendor, feedback: '{{ phrases.verdicts }}'}
  - ask:
      en: >-
        A new tool for the same defendants gives some true and some false positives. Its {{ about(TPR).name }} is equal in the two groups,
        and so is its {{ about(PPV).name }}. In which group is its {{ about(FPR).name }} higher?
      ko: >-
        같은 피고인들에게 새 도구를 썼더니 참 양성과 거짓 양성이 모두 나왔고, {{ about(TPR).name }}과 {{ about(PPV).name }}가
        각각 두 집단에서 같았습니다. 새 도구의 {{ about(FPR).name }}은 어느 집단에서 더 높은가요?
    shuffle: false
    options:
      in-g<g>:
        text: $G_<g>$
        right: g<g>.base_rate > [g1, g0][<g>].base_rate
        feedback: '{{ phrases.bases }}'
      same:
        text: {en: It is the same in both., ko: 두 집단에서 같습니다.}
        right: g0.base_rate == g1.base_rate
        mistake: parity-carries-over
        feedback: '{{ phrases.bases }}'

solution:
  - en: The critic conditions on $Y = 0$, which gives the FPR. The vendor conditions on $\hat{Y} = 1$, which gives the PPV.
    ko: 비판자는 $Y = 0$을 조건으로 하므로 FPR을, 개발사는 $\hat{Y} = 1$을 조건으로 하므로 PPV를 말하고 있습니다.
  - '{{ steps(gap_FPR) }} {{ steps(gap_PPV) }} {{ phrases.verdicts }}'
  - en: At a base rate $\pi$, the false positives are the share $(1 - \pi)\,\mathrm{FPR}$ of a group, and the true ones $\pi\,\mathrm{TPR}$. So
    ko: 기저율이 $\pi$인 집단에서 거짓 양성의 비중은 $(1 - \pi)\,\mathrm{FPR}$, 참 양성의 비중은 $\pi\,\mathrm{TPR}$이므로 다음이 성립합니다.
  - $$\frac{(1 - \pi)\,\mathrm{FPR}}{\pi\,\mathrm{TPR}} = \frac{{ FP }}{{ TP }} = \frac{1 - \mathrm{PPV}}{\mathrm{PPV}}$$
  - $$\mathrm{FPR} = \frac{\pi}{1 - \pi} \cdot \frac{1 - \mathrm{PPV}}{\mathrm{PPV}} \cdot \mathrm{TPR}$$
  - en: '{{ phrases.bases }} Where base rates differ, such a tool must leave one of the three gaps open. The tables cannot say which matters most.'
    ko: '{{ phrases.bases }} 기저율이 다르면 세 격차 중 적어도 하나는 남으며, 어느 것이 더 중요한지는 표만으로 정할 수 없습니다.'
