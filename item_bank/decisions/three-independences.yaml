id: three-independences
topic: decisions
level: 2
minutes: 7
title: {en: 'Independence, separation and sufficiency', ko: '독립성, 분리성, 충분성'}
terms: [independences]
each: {g: [0, 1]}

# A table is built by rows, from its base rate, TPR and FPR. Swapped, these are its selection rate, PPV and 1 - NPV.
draw:
  _sizes: shuffled([100, 200])
  _shares: shuffled(sample([0.2, 0.3, 0.4, 0.5, 0.6], 2))
  _hits: shuffled(sample([0.6, 0.7, 0.8, 0.9], 2))
  _slips: shuffled(sample([0.1, 0.2, 0.3], 2))
  _share<g>: _shares[<g>]
  _hit<g>: _hits[0]
  _slip<g>: _slips[0]
  _swap: false
  _t<g>: from_rates(_sizes[<g>] * _share<g>, _sizes[<g>] * (1 - _share<g>), _hit<g>, _slip<g>)
  t<g>: _t<g>.swapped if _swap else _t<g>
  rate: one_of(SELECTION_RATE, SELECTION_RATE, FPR, FNR, PPV, NPV)
  group: one_of(0, 1)
cases:
  independence:
    title: {en: Only independence holds, ko: 독립성만 성립}
    weight: 2
    draw: {_swap: true, _share1: _share0, _hit1: '_hits[1]'}
  separation:
    title: {en: Only separation holds, ko: 분리성만 성립}
    weight: 2
  sufficiency:
    title: {en: Only sufficiency holds, ko: 충분성만 성립}
    weight: 2
    draw: {_swap: true}
  all-three:
    title: {en: 'Equal base rates, and all three hold', ko: 기저율이 같고 셋 모두 성립}
    draw: {_share1: _share0}
  equal-tpr-only:
    title: {en: Equal TPR without separation, ko: TPR은 같지만 분리성은 불성립}
    draw: {_slip1: '_slips[1]'}
    require: met == 0
  equal-ppv-only:
    title: {en: Equal PPV without sufficiency, ko: PPV는 같지만 충분성은 불성립}
    draw: {_swap: true, _slip1: '_slips[1]'}
    require: met == 0
require: [denominator(value) <= 60, t<g>.tpr >= 0.5]
let:
  t: t1 if group == 1 else t0
  independent: independence(t0, t1)
  separated: separation(t0, t1)
  sufficient: sufficiency(t0, t1)
  met: count([independent, separated, sufficient], true)
facts: {base_rate: '[t0.base_rate, t1.base_rate]'}

text:
  - '{{ story.decision }} {{ story.groups }}'
  - '{{ confusions([t0, t1]) }}'
parts:
  - name: value
    ask: {en: 'What is {{ about(rate).probability }} in $G_{{ group }}$?', ko: '$G_{{ group }}$에서 {{ about(rate).probability }}의 값을 구하세요.'}
    answer: rate(t, group)
    mistakes:
      reversed-condition: {value: rate.reversed(t), when: rate != SELECTION_RATE}
      divided-by-total: {value: rate.over_total(t), when: rate != SELECTION_RATE}
      complement: rate.complement(t)
  - ask:
      en: Which condition requires the probability in (a) to be the same in both groups?
      ko: (a)의 확률이 두 집단에서 같을 것을 요구하는 조건은 무엇인가요?
    shuffle: false
    options:
      independence: {text: {en: Independence, ko: 독립성}, right: rate == SELECTION_RATE, mistake: independences-confused}
      separation: {text: {en: Separation, ko: 분리성}, right: 'rate in [TPR, FPR, FNR]', mistake: independences-confused}
      sufficiency: {text: {en: Sufficiency, ko: 충분성}, right: 'rate in [PPV, NPV]', mistake: independences-confused}
  - ask: {en: 'Which of the three conditions do these tables meet?', ko: 두 표에서 성립하는 조건은 무엇인가요?}
    shuffle: false
    options:
      only-independence: {text: {en: Independence only, ko: 독립성만}, right: independent and met == 1, mistake: independences-confused}
      only-separation: {text: {en: Separation only, ko: 분리성만}, right: separated and met == 1, mistake: one-rate-of-two}
      only-sufficiency: {text: {en: Sufficiency only, ko: 충분성만}, right: sufficient and met == 1, mistake: one-rate-of-two}
      all: {text: {en: All three, ko: 셋 모두}, right: met == 3, mistake: parity-carries-over}
      none: {text: {en: None of the three, ko: 하나도 없음}, right: met == 0, mistake: counts-for-rates}

solution:
  - '{{ step(value) }}'
  - en: |
      The probability in (a) is the {{ about(rate).name }}. Compare $G_0$ with $G_1$ in each condition's rates.

      - Independence (nothing given) **{{ 'holds' if independent else 'fails' }}**:
        the selection rates are {{ t0.selection_rate }} and {{ t1.selection_rate }}.
      - Separation (given $Y$) **{{ 'holds' if separated else 'fails' }}**:
        TPR is {{ t0.tpr }} and {{ t1.tpr }}, and FPR is {{ t0.fpr }} and {{ t1.fpr }}.
      - Sufficiency (given $\hat{Y}$) **{{ 'holds' if sufficient else 'fails' }}**:
        PPV is {{ t0.ppv }} and {{ t1.ppv }}, and NPV is {{ t0.npv }} and {{ t1.npv }}.

      The base rates are {{ t0.base_rate }} and {{ t1.base_rate }}.
      {% if t0.base_rate == t1.base_rate %}Only equal base rates let all three hold at once.
      {% else %}As they differ, a classifier that is better than chance and not perfect meets at most one of the three.{% endif %}
    ko: |
      (a)의 확률은 {{ about(rate).name }}입니다. 세 조건이 요구하는 비율을 $G_0$, $G_1$ 순서로 비교합니다.

      - 독립성은 **{{ '성립합니다' if independent else '성립하지 않습니다' }}**. 선택률은 각각 {{ t0.selection_rate }}, {{ t1.selection_rate }}입니다.
      - 분리성($Y$가 주어질 때)은 **{{ '성립합니다' if separated else '성립하지 않습니다' }}**. TPR은 {{ t0.tpr }}, {{ t1.tpr }}이고 FPR은 {{ t0.fpr }}, {{ t1.fpr }}입니다.
      - 충분성($\hat{Y}$이 주어질 때)은 **{{ '성립합니다' if sufficient else '성립하지 않습니다' }}**. PPV는 {{ t0.ppv }}, {{ t1.ppv }}이고 NPV는 {{ t0.npv }}, {{ t1.npv }}입니다.

      기저율은 각각 {{ t0.base_rate }}, {{ t1.base_rate }}입니다.
      {% if t0.base_rate == t1.base_rate %}세 조건은 기저율이 같을 때에만 모두 성립할 수 있습니다.
      {% else %}기저율이 다르므로, 무작위보다 낫고 완벽하지는 않은 분류기는 셋 중 많아야 하나를 만족합니다.{% endif %}
