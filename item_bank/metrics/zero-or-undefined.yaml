id: zero-or-undefined
topic: metrics
level: 2
minutes: 5
title: {en: 'Zero or undefined?', ko: 0과 미정 구별하기}

# The table of `group` has the zeros. The first two of _rates are those that its zeros touch most.
draw:
  group: one_of(0, 1)
  criterion: one_of(DEMOGRAPHIC_PARITY, EQUAL_OPPORTUNITY, EQUALIZED_ODDS, PREDICTIVE_PARITY)
  rates: shuffled([_rates[0], _rates[1], one_of(_rates[2], _rates[3])])
  _positives: one_of(20, 40, 60)
  _tpr: between(0.6, 0.9, 0.1)
  _fpr: between(0.1, 0.4, 0.1)
  _other: from_rates(_positives, 100 - _positives, _tpr, _fpr)
  _n: one_of(50, 100, 150)
  _base: between(0.2, 0.6, 0.2)
  g0: _odd if group == 0 else _other
  g1: _odd if group == 1 else _other
cases:
  no-actual-positives:
    title: {en: 'No actual positives, so TPR is undefined', ko: 실제 양성이 없어 TPR이 미정}
    weight: 2
    coincide: true
    draw:
      _odd: from_rates(0, _n, 0, _other.selection_rate if criterion == DEMOGRAPHIC_PARITY else _fpr)
      _rates: '[TPR, PPV, FPR, NPV]'
  no-actual-negatives:
    title: {en: 'No actual negatives, so FPR is undefined', ko: 실제 음성이 없어 FPR이 미정}
    weight: 2
    coincide: true
    draw:
      _odd: from_rates(_n, 0, _other.selection_rate if criterion == DEMOGRAPHIC_PARITY else _tpr, 0)
      _rates: '[FPR, NPV, TPR, PPV]'
  no-positive-decisions:
    title: {en: 'No positive decisions, so PPV is undefined', ko: 양성 결정이 없어 PPV가 미정}
    weight: 2
    coincide: true
    draw:
      _odd: from_rates(_n * _base, _n * (1 - _base), 0, 0)
      _rates: '[PPV, TPR, FPR, NPV]'
  nothing-undefined:
    title: {en: 'A rate is 0, but none is undefined', ko: 0인 비율은 있지만 미정은 없음}
    coincide: true
    draw:
      _fpr: one_of(0, 0.1, 0.2)
      _odd: from_rates(_n * _base, _n * (1 - _base), _tpr, 0)
      _rates: '[FPR, PPV, TPR, NPV]'
require: denominator(difference) <= 50
let:
  t: g0 if group == 0 else g1
  in_g0: rates[2](g0, 0)
  in_g1: rates[2](g1, 1)
  verdict: holds(criterion, g0, g1)
  any_empty: UNDEFINED in [t.tpr, t.fpr, t.ppv, t.npv]
phrases:
  criterion: >-
    {% if criterion == DEMOGRAPHIC_PARITY %}demographic parity{% elif criterion == EQUAL_OPPORTUNITY %}equal opportunity{% elif criterion == EQUALIZED_ODDS %}equalized odds{% else %}predictive parity{% endif %}
  verdict:
    en: >-
      For {{ phrases.criterion }}, look at the {{ 'gap' if length(criterion.rates) == 1 else 'gaps' }} in {{ criterion.rates }}.
      {% if verdict is undefined %}{{ 'That gap' if length(criterion.rates) == 1 else 'One of those gaps' }} is undefined, so the criterion neither holds nor fails.
      {% elif verdict %}{{ 'That gap is' if length(criterion.rates) == 1 else 'Both gaps are' }} 0, so the criterion holds.
      {% else %}{{ 'That gap is defined and is' if length(criterion.rates) == 1 else 'Both gaps are defined and at least one is' }} not 0, so the criterion fails.{% endif %}
    ko: >-
      여기서 {{ phrases.criterion }}의 성립 여부는 {{ criterion.rates }}의 격차로 판단합니다.
      {% if verdict is undefined %}{{ '그 격차가' if length(criterion.rates) == 1 else '두 격차 중 하나가' }} 미정이므로 이 기준은 성립하지도 위배되지도 않습니다.
      {% elif verdict %}{{ '그 격차가' if length(criterion.rates) == 1 else '두 격차가 모두' }} 0이므로 이 기준은 성립합니다.
      {% else %}{{ '그 격차에 값이 있고 그 값이' if length(criterion.rates) == 1 else '두 격차에 모두 값이 있고 적어도 하나가' }} 0이 아니므로 이 기준은 위배됩니다.{% endif %}

text:
  - '{{ story.decision }} {{ story.groups }}'
  - '{{ confusion(g0, 0) }} {{ confusion(g1, 1) }}'
parts:
  - name: first
    ask:
      en: What is the {{ rates[0] }} in $G_{{ group }}$?
      ko: $G_{{ group }}$의 {{ rates[0] }}을(를) 구하세요.
    answer: rates[0](t, group)
    may_be: undefined
    mistakes:
      undefined-as-zero: {value: 0, when: first is undefined}
      zero-as-undefined: {value: UNDEFINED, when: first == 0}
      undefined-or-unidentified: {value: NOT_IDENTIFIABLE, when: first is undefined}
      reversed-condition: rates[0].reversed(t)
      complement: rates[0].complement(t)
  - name: second
    ask:
      en: What is the {{ rates[1] }} in $G_{{ group }}$?
      ko: $G_{{ group }}$의 {{ rates[1] }}을(를) 구하세요.
    answer: rates[1](t, group)
    may_be: undefined
    mistakes:
      undefined-as-zero: {value: 0, when: second is undefined}
      zero-as-undefined: {value: UNDEFINED, when: second == 0}
      undefined-or-unidentified: {value: NOT_IDENTIFIABLE, when: second is undefined}
      reversed-condition: rates[1].reversed(t)
      complement: rates[1].complement(t)
  - name: difference
    ask:
      en: What is the signed gap in {{ rates[2] }}? {{ phrases.gap_order }}
      ko: '{{ rates[2] }}의 부호 있는 격차를 구하세요. {{ phrases.gap_order }}'
    answer: gap(in_g0, in_g1)
    may_be: undefined
    mistakes:
      undefined-as-zero:
        - value: (in_g1 if in_g1 is defined else 0) - (in_g0 if in_g0 is defined else 0)
          when: difference is undefined
        - value: 0
          when: difference is undefined
          feedback:
            en: A gap of 0 would say that the two rates are equal. One of them has no value, so the gap is undefined.
            ko: 격차가 0이면 두 비율이 같다는 뜻입니다. 한쪽 비율에 값이 없으므로 격차는 미정입니다.
      zero-as-undefined:
        value: UNDEFINED
        when: difference is defined and in_g0 * in_g1 == 0
        feedback:
          en: 'A rate of 0 is a value like any other, so the gap has one too: {{ working(right) }}.'
          ko: 비율이 0인 것도 엄연한 값이므로 격차를 구할 수 있습니다. 즉 {{ working(right) }}입니다.
      gap-reversed: {value: in_g0 - in_g1, when: difference != 0}
  - ask:
      en: Does {{ phrases.criterion }} hold?
      ko: 두 집단 사이에 {{ phrases.criterion }}가 성립하나요?
    shuffle: false
    options:
      holds:
        text: {en: It holds., ko: 성립합니다.}
        right: verdict == true
        feedback: '{{ phrases.verdict }}'
      fails:
        text: {en: It fails., ko: 위배됩니다.}
        right: verdict == false
        feedback: '{{ phrases.verdict }}'
      neither:
        text: {en: 'Neither: it is undefined.', ko: 어느 쪽도 아닙니다(미정).}
        right: verdict is undefined
        mistake: zero-as-undefined
        feedback: '{{ phrases.verdict }}'

solution:
  - en: |
      Look at the denominator first. If it is 0, the rate is undefined. If only the numerator is 0, the rate is 0.
      {{ step(first) }} {{ step(second) }}
      A gap has a value only if both of its rates do.
    ko: |
      분모부터 봅니다. 분모가 0이면 비율은 미정이고, 분자만 0이면 비율은 0입니다.
      {{ step(first) }} {{ step(second) }}
      격차는 두 비율에 모두 값이 있을 때만 정의됩니다.
  - '{{ steps(difference) }}'
  - '{{ phrases.verdict }} {% for rate in criterion.rates %}{{ step(gap(rate(g0, 0), rate(g1, 1))) }}{% endfor %}'
  - en: |
      {% for rate in [TPR, FPR, PPV, NPV] %}{% if rate(t) is undefined %}$G_{{ group }}$ has no {{ about(rate).given }}, so its {{ rate }} is undefined. {% endif %}{% endfor %}
      {% if any_empty %}Its other rates still have values, and can be compared.{% else %}No row or column of $G_{{ group }}$ is empty, so all its rates have values. A zero cell alone makes nothing undefined.{% endif %}
    ko: |
      {% for rate in [TPR, FPR, PPV, NPV] %}{% if rate(t) is undefined %}$G_{{ group }}$에는 {{ about(rate).given }}이(가) 없으므로 {{ rate }}이(가) 미정입니다. {% endif %}{% endfor %}
      {% if any_empty %}그래도 나머지 비율에는 값이 있으므로 비교할 수 있습니다.{% else %}$G_{{ group }}$에는 통째로 빈 행이나 열이 없으므로 모든 비율에 값이 있습니다. 한 칸이 0이라고 해서 미정이 되지는 않습니다.{% endif %}
