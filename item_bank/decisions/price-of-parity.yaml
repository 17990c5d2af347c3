id: price-of-parity
topic: decisions
level: 3
minutes: 10
title: {en: The price of parity, ko: Demographic parity의 대가}
decimals: true
terms: [threshold_rule]
each: {g: [0, 1]}

# The selection rates are `_top` and `_top + _gap`. In each group, the bin that a plan moves holds the share `_gap`.
draw:
  scores: '[0.1, one_of(0.2, 0.3, 0.4), one_of(0.6, 0.7, 0.8), 0.9]'
  _totals: one_of([100, 100], [100, 300], [300, 100], [200, 300], [300, 200])
  _gap: one_of(0.1, 0.2)
  _top: one_of(0.2, 0.3, 0.4)
  _best: between(0.1, _top - 0.1, 0.1)
  _second: one_of(0.1, 0.2, 0.3)
  _low: one_of(0, 1)
  _s<g>: '[1 - _top - _gap, _gap, _top - _best, _best] if _low == <g> else [1 - _top - _gap - _second, _second, _gap, _top]'
  sizes<g>: '[_totals[<g>] * _s<g>[0], _totals[<g>] * _s<g>[1], _totals[<g>] * _s<g>[2], _totals[<g>] * _s<g>[3]]'
cases:
  lowering-wins:
    title: {en: Lowering a threshold costs less, ko: 임계값을 낮추는 쪽의 대가가 작음}
    weight: 2
    require: lowering > raising
  raising-wins:
    title: {en: Raising a threshold costs less, ko: 임계값을 높이는 쪽의 대가가 작음}
    weight: 2
    require: lowering < raising
  same-price:
    title: {en: Both plans cost the same, ko: 두 방안의 대가가 같음}
    draw: {_totals: '[100, 100]', _near: 'one_of(0.2, 0.3, 0.4)', scores: '[0.1, _near, 1 - _near, 0.9]'}
let:
  g<g>: calibrated_scores(scores, sizes<g>)
  t<g>: threshold(g<g>, 0.5)
  low: 0 if t0.selection_rate < t1.selection_rate else 1
  a<g>: threshold(g<g>, scores[1]) if low == <g> else t<g>
  b<g>: t<g> if low == <g> else threshold(g<g>, scores[3])
  total: t0.total + t1.total
  lowering: (a0.tp + a0.tn + a1.tp + a1.tn) / total
  raising: (b0.tp + b0.tn + b1.tp + b1.tn) / total
facts: {base_rate: '[t0.base_rate, t1.base_rate]'}

text:
  - en: '{{ story.score }} {{ story.groups }} The tables count the {{ story.units }} by score.'
    ko: '{{ story.score }} {{ story.groups }} 다음 표는 점수별 {{ story.units }} 수입니다.'
  - '{{ bin_table(g0, 0) }} {{ bin_table(g1, 1) }}'
  - en: |
      Both groups now have the threshold $\tau = 0.5$. Either of two plans would give demographic parity, that is, equal selection rates:

      - **lower** the threshold of $G_{{ low }}$ to {{ scores[1] }};
      - **raise** the threshold of $G_{{ 1 - low }}$ to {{ scores[3] }}.
    ko: |
      지금은 두 집단 모두 임계값이 $\tau = 0.5$입니다. 다음 두 방안 중 어느 것을 써도 선택률이 같아져 demographic parity가 성립합니다.

      - **낮추기**: $G_{{ low }}$의 임계값을 {{ scores[1] }}(으)로 낮춥니다.
      - **높이기**: $G_{{ 1 - low }}$의 임계값을 {{ scores[3] }}(으)로 높입니다.
parts:
  - name: before
    ask: {en: 'What is the accuracy now, over both groups together?', ko: 두 집단을 합친 현재의 정확도를 구하세요.}
    answer: (t0.tp + t0.tn + t1.tp + t1.tn) / total
    mistakes:
      sizes-ignored:
        value: (t0.accuracy + t1.accuracy) / 2
        when: t0.total != t1.total and t0.accuracy != t1.accuracy
        feedback:
          en: '{{ wrong }} averages the accuracies of two groups of unequal size. Count the right decisions instead: {{ working(right) }}.'
          ko: '{{ wrong }}은(는) 크기가 다른 두 집단의 정확도를 그대로 평균한 값입니다. 맞은 결정을 모두 세면 {{ working(right) }}입니다.'
      complement: (t0.fp + t0.fn + t1.fp + t1.fn) / total
  - ask: {en: 'Which plan keeps more of that accuracy?', ko: 정확도를 덜 잃는 방안은 어느 것인가요?}
    shuffle: false
    options:
      lower:
        text: {en: 'Lowering, which adds false positives in $G_{{ low }}$', ko: '낮추기($G_{{ low }}$의 거짓 양성이 늘어남)'}
        right: lowering > raising
      raise:
        text: {en: 'Raising, which adds false negatives in $G_{{ 1 - low }}$', ko: '높이기($G_{{ 1 - low }}$의 거짓 음성이 늘어남)'}
        right: lowering < raising
      same:
        text: {en: 'Neither: the two plans are equally accurate', ko: 두 방안의 정확도가 같음}
        right: lowering == raising
  - name: after
    ask:
      en: What is the accuracy over both groups under the more accurate plan (either, if they tie)?
      ko: 더 정확한 방안(같다면 어느 쪽이든)을 쓸 때, 두 집단을 합친 정확도를 구하세요.
    answer: lowering if lowering >= raising else raising
    mistakes:
      parity-is-free: before

solution:
  - en: At the threshold 0.5 the selection rates are {{ t0.selection_rate }} and {{ t1.selection_rate }}.
    ko: 임계값 0.5에서 선택률은 각각 {{ t0.selection_rate }}, {{ t1.selection_rate }}입니다.
  - '{{ confusions([t0, t1]) }}'
  - en: |
      The accuracy is {{ working(before) }}. Each plan changes the decision in one bin.

      - Lowering makes the decision positive at {{ scores[1] }} in $G_{{ low }}$. False positives rise by {{ a0.fp + a1.fp - t0.fp - t1.fp }},
        and false negatives fall by {{ t0.fn + t1.fn - a0.fn - a1.fn }}. The accuracy becomes {{ working(lowering) }}.
      - Raising makes the decision negative at {{ scores[2] }} in $G_{{ 1 - low }}$. False negatives rise by {{ b0.fn + b1.fn - t0.fn - t1.fn }},
        and false positives fall by {{ t0.fp + t1.fp - b0.fp - b1.fp }}. The accuracy becomes {{ working(raising) }}.

      So the price of parity is {{ before - after }} in accuracy. Accuracy does not say who pays it: lowering means more {{ story.fp }},
      and raising means more {{ story.fn }}.
    ko: |
      정확도는 {{ working(before) }}입니다. 각 방안은 구간 하나의 결정만 바꿉니다.

      - 낮추기는 $G_{{ low }}$에서 점수가 {{ scores[1] }}인 사례의 결정을 양성으로 바꿉니다. 거짓 양성이 {{ a0.fp + a1.fp - t0.fp - t1.fp }}만큼 늘고
        거짓 음성이 {{ t0.fn + t1.fn - a0.fn - a1.fn }}만큼 줄어, 정확도는 {{ working(lowering) }}입니다.
      - 높이기는 $G_{{ 1 - low }}$에서 점수가 {{ scores[2] }}인 사례의 결정을 음성으로 바꿉니다. 거짓 음성이 {{ b0.fn + b1.fn - t0.fn - t1.fn }}만큼 늘고
        거짓 양성이 {{ t0.fp + t1.fp - b0.fp - b1.fp }}만큼 줄어, 정확도는 {{ working(raising) }}입니다.

      따라서 선택률을 맞추는 대가로 정확도를 {{ before - after }}만큼 잃습니다. 누가 그 대가를 치르는지는 정확도에 드러나지 않습니다.
      낮추면 {{ story.fp }}이(가), 높이면 {{ story.fn }}이(가) 늘어납니다.
