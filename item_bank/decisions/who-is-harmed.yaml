id: who-is-harmed
topic: decisions
level: 1
minutes: 5
title: {en: 'Who is harmed?', ko: 피해를 보는 쪽 찾기}
decimals: true
stories: [loans, hiring, spam, moderation]
each: {g: [0, 1]}

# `_risks` are the rates of the costlier error. A table is built by rows, and swapped if the panel looks at decisions.
draw:
  _costs: shuffled([one_of(1, 2), one_of(5, 6, 8, 10)])
  fp_cost: _costs[0]
  fn_cost: _costs[1]
  view: one_of('by_target', 'by_decision')
  _sizes: shuffled([100, one_of(200, 300)])
  _risks: shuffled(sample([0.1, 0.2, 0.3], 2))
  _first<g>: _sizes[<g>] * between(0.3, 0.6, 0.1)
  _other<g>: between(0.1, 0.3, 0.1)
  _t<g>: >-
    from_rates(_first<g>, _sizes[<g>] - _first<g>, 1 - _other<g>, _risks[<g>]) if (fp_cost > fn_cost) == (view == 'by_target')
    else from_rates(_first<g>, _sizes[<g>] - _first<g>, 1 - _risks[<g>], _other<g>)
  t<g>: _t<g> if view == 'by_target' else _t<g>.swapped
  group: one_of(0, 1)
cases:
  counts-agree:
    title: {en: The group with more errors has the higher rate, ko: 오류가 많은 집단이 비율도 높음}
    require: (errors1 - errors0) * (risk1 - risk0) > 0
  counts-mislead:
    title: {en: The group with fewer errors has the higher rate, ko: 오류가 적은 집단이 비율은 높음}
    weight: 2
    require: (errors1 - errors0) * (risk1 - risk0) < 0
  equal-rates:
    title: {en: Unequal counts and equal rates, ko: 오류 수는 다르고 비율은 같음}
    draw: {_risk: 'between(0.1, 0.3, 0.1)', _risks: '[_risk, _risk]'}
    require: errors0 != errors1
let:
  t: t1 if group == 1 else t0
  fp_worse: fp_cost > fn_cost
  rate: (FPR if fp_worse else TPR) if view == 'by_target' else (PPV if fp_worse else NPV)
  errors<g>: t<g>.fp if fp_worse else t<g>.fn
  risk<g>: FPR(t<g>) if rate == FPR else rate.complement(t<g>)
phrases:
  by_target:
    en: the same true $Y$
    ko: 목표 $Y$가 같은
  by_decision:
    en: the same decision $\hat{Y}$
    ko: 결정 $\hat{Y}$이 같은
facts: {base_rate: '[t0.base_rate, t1.base_rate]'}

text:
  - '{{ story.decision }} {{ story.groups }}'
  - '{{ confusions([t0, t1]) }}'
  - en: >-
      A review panel rates the harm of each wrong decision: {{ fp_cost }} for {{ story.fp }}, and {{ fn_cost }} for {{ story.fn }}.
      It picks the kind of error rated higher. In each group, it finds the share of those errors among all cases with {{ phrases[view] }} as theirs.
    ko: >-
      심의 위원회는 잘못된 결정 하나의 피해를 {{ story.fp }}의 경우 {{ fp_cost }}, {{ story.fn }}의 경우 {{ fn_cost }}(으)로 평가합니다.
      그중 더 높게 평가한 오류를 고릅니다. 그리고 집단마다 그 오류의 수를, 그 오류와 {{ phrases[view] }} 사례의 수로 나눈 비율을 봅니다.
parts:
  - name: harm
    ask: {en: 'What is the total harm of both kinds of error in $G_{{ group }}$?', ko: '$G_{{ group }}$에서 두 종류의 오류로 생긴 피해의 합을 구하세요.'}
    answer: fp_cost * t.fp + fn_cost * t.fn
    measure: count
    mistakes:
      costs-swapped: fn_cost * t.fp + fp_cost * t.fn
      costs-ignored: t.fp + t.fn
  - ask:
      en: Which criterion is equivalent to the panel's share being equal in both groups?
      ko: 위원회가 보는 비율이 두 집단에서 같다는 조건과 동치인 기준은 무엇인가요?
    options:
      tpr: {text: {en: 'Equal {{ about(TPR).name }}', ko: '{{ about(TPR).name }}이 같음'}, right: rate == TPR, mistake: rate-misses-harm}
      fpr: {text: {en: 'Equal {{ about(FPR).name }}', ko: '{{ about(FPR).name }}이 같음'}, right: rate == FPR, mistake: rate-misses-harm}
      ppv: {text: {en: 'Equal {{ about(PPV).name }}', ko: '{{ about(PPV).name }}가 같음'}, right: rate == PPV, mistake: rate-misses-harm}
      npv: {text: {en: 'Equal {{ about(NPV).name }}', ko: '{{ about(NPV).name }}가 같음'}, right: rate == NPV, mistake: rate-misses-harm}
  - ask: {en: "By the panel's share, which group is worse off?", ko: 위원회가 보는 비율로는 어느 집단이 더 불리한가요?}
    shuffle: false
    options:
      g<g>: {text: $G_<g>$, right: 'risk<g> > min(risk0, risk1)', mistake: counts-for-rates}
      neither: {text: {en: Neither, ko: 차이가 없음}, right: risk0 == risk1, mistake: counts-for-rates}

solution:
  en: |
    The {{ story.fp }} are the false positives, and the {{ story.fn }} are the false negatives. The harm in $G_{{ group }}$ is {{ working(harm) }}.

    The more harmful error is the false {{ 'positive' if fp_worse else 'negative' }}, and the panel divides it by the {{ about(rate).given }}.
    That share is {% if rate != FPR %}one minus {% endif %}the {{ about(rate).name }}.
    It is {{ working(risk0) }} in $G_0$ and {{ working(risk1) }} in $G_1$.

    {% if risk0 == risk1 %}So **neither** group is worse off by this measure{% else %}So $G_{{ 1 if risk1 > risk0 else 0 }}$ is worse off{% endif %}.
    The counts alone, {{ errors0 }} and {{ errors1 }}, cannot tell, as they also depend on how many cases each group has.
  ko: |
    {{ story.fp }}은(는) 거짓 양성이고, {{ story.fn }}은(는) 거짓 음성입니다. $G_{{ group }}$의 피해는 {{ working(harm) }}입니다.

    피해가 더 큰 오류는 거짓 {{ '양성' if fp_worse else '음성' }}이고, 위원회는 이를 {{ about(rate).given }}의 수로 나눕니다.
    이 비율은 {% if rate == FPR %}{{ about(rate).name }}이며{% else %}$1 - {{ rate }}$이며{% endif %},
    $G_0$에서 {{ working(risk0) }}, $G_1$에서 {{ working(risk1) }}입니다.

    따라서 {% if risk0 == risk1 %}이 비율로는 **차이가 없습니다**{% else %}$G_{{ 1 if risk1 > risk0 else 0 }}$이 더 불리합니다{% endif %}.
    오류의 수({{ errors0 }}, {{ errors1 }})는 집단의 크기에도 좌우되므로 그것만으로는 판단할 수 없습니다.
