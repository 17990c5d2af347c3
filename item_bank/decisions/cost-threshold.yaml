id: cost-threshold
topic: decisions
level: 2
minutes: 6
title: {en: The threshold that costs set, ko: 비용으로 정하는 임계값}
decimals: true
stories: [loans, hiring, spam, moderation, claims, inspection]
terms: [calibrated, threshold_rule]

draw:
  _costs: one_of([1, 2], [1, 3], [1, 4], [2, 3], [3, 7], [3, 5], [2, 5], [1, 5])
  _sides: '[0, 1]'
  fp_cost: _costs[_sides[0]]
  fn_cost: _costs[_sides[1]]
  scores: joined(sample([0.1, 0.2, 0.3, 0.4], 2), sample([0.6, 0.7, 0.8, 0.9], 2))
  sizes: shuffled(one_of([10, 20, 30, 40], [20, 20, 30, 30], [20, 40, 60, 80], [30, 40, 50, 80]))
cases:
  misses-cost-more:
    title: {en: False negatives cost more, ko: 거짓 음성의 비용이 더 큼}
    weight: 2
    require: scores[0] < tau < scores[1]
  false-alarms-cost-more:
    title: {en: False positives cost more, ko: 거짓 양성의 비용이 더 큼}
    weight: 2
    draw: {_sides: '[1, 0]'}
    require: scores[2] < tau < scores[3]
  same-decisions:
    title: {en: No score lies between the threshold and 0.5, ko: 임계값과 0.5 사이에 점수가 없음}
    draw: {_sides: 'shuffled([0, 1])'}
    require: scores[1] < tau < scores[2]
let:
  people: calibrated_scores(scores, sizes)
  best: threshold(people, tau)
  usual: threshold(people, 0.5)
facts: {base_rate: usual.base_rate}

text:
  - en: '{{ story.score }} The score is calibrated, and the table counts the {{ story.units }}.'
    ko: '{{ story.score }} 점수는 보정되어 있으며, 다음 표는 {{ story.units }} 수입니다.'
  - '{{ bin_table(people) }}'
  - en: >-
      False positives ({{ story.fp }}) cost {{ fp_cost }} each, and false negatives ({{ story.fn }}) cost {{ fn_cost }} each.
      A right decision costs nothing.
    ko: >-
      거짓 양성({{ story.fp }})의 비용은 하나당 {{ fp_cost }}, 거짓 음성({{ story.fn }})의 비용은 하나당 {{ fn_cost }}입니다.
      올바른 결정에는 비용이 들지 않습니다.
parts:
  - name: tau
    ask:
      en: At which calibrated score $\tau$, in the table or not, would a positive and a negative decision have the same expected cost?
      ko: 양성 결정과 음성 결정의 기대 비용이 같아지는 보정된 점수 $\tau$를 구하세요. 표에 없는 값일 수 있습니다.
    answer: cost_threshold(fp_cost, fn_cost)
    mistakes:
      costs-swapped: cost_threshold(fn_cost, fp_cost)
      costs-ignored: 0.5
  - name: cost
    ask:
      en: With $\tau$ as the threshold, what is the mean cost over all the {{ story.units }} in the table?
      ko: $\tau$를 임계값으로 쓸 때, 표의 {{ story.units }} 전체에 대한 평균 비용을 구하세요.
    answer: expected_cost(threshold(people, tau), fp_cost, fn_cost)
    mistakes:
      costs-swapped: expected_cost(best, fn_cost, fp_cost)
      costs-ignored:
        - (best.fp + best.fn) / best.total
        - value: expected_cost(usual, fp_cost, fn_cost)
          when: best != usual
          feedback:
            en: '{{ working(wrong) }} is the cost at the threshold 0.5. At $\tau$ it is {{ working(right) }}.'
            ko: '{{ working(wrong) }}은(는) 임계값이 0.5일 때의 비용입니다. $\tau$에서는 {{ working(right) }}입니다.'
  - ask:
      en: Compared with the threshold 0.5, what does $\tau$ change for these {{ story.units }}?
      ko: 임계값 0.5 대신 $\tau$를 쓰면 표의 사례에 대한 결정은 어떻게 달라지나요?
    options:
      more-fp:
        text: {en: It makes more false positives and fewer false negatives., ko: 거짓 양성이 늘고 거짓 음성이 줄어듭니다.}
        right: best.fp > usual.fp
        mistake: costs-swapped
      more-fn:
        text: {en: It makes more false negatives and fewer false positives., ko: 거짓 음성이 늘고 거짓 양성이 줄어듭니다.}
        right: best.fn > usual.fn
        mistake: costs-swapped
      nothing:
        text: {en: It leaves every decision as it is., ko: 어떤 결정도 바뀌지 않습니다.}
        right: best == usual
        mistake: costs-ignored

solution:
  - en: >-
      At a calibrated score $r$, a positive decision is wrong with probability $1 - r$, and a negative one with probability $r$.
      Their expected costs, $c_\mathrm{FP}(1 - r)$ and $c_\mathrm{FN}\,r$, are equal at
    ko: >-
      보정된 점수가 $r$이면 양성 결정은 확률 $1 - r$로, 음성 결정은 확률 $r$로 틀립니다.
      두 기대 비용 $c_\mathrm{FP}(1 - r)$과 $c_\mathrm{FN}\,r$이 같아지는 점수는 다음과 같습니다.
  - '{{ step(tau) }}'
  - {en: 'Above it the positive decision is the cheaper one, which gives:', ko: 이보다 높은 점수에서는 양성 결정의 기대 비용이 더 작습니다.}
  - '{{ confusion(best) }} {{ step(cost) }}'
  - en: >-
      {% if best == usual %}No score lies between $\tau$ and 0.5, so both thresholds give the same decisions.
      {% else %}The threshold 0.5 gives FP = {{ usual.fp }} and FN = {{ usual.fn }}, at a mean cost of {{ expected_cost(usual, fp_cost, fn_cost) }}.
      So $\tau$ makes more errors and still costs less: it avoids costly errors by accepting cheap ones.{% endif %}
    ko: >-
      {% if best == usual %}$\tau$와 0.5 사이에 점수가 없으므로 두 임계값의 결정은 같습니다.
      {% else %}임계값 0.5에서는 FP = {{ usual.fp }}, FN = {{ usual.fn }}이고 평균 비용은 {{ expected_cost(usual, fp_cost, fn_cost) }}입니다.
      $\tau$에서는 오류가 늘지만 비용은 줄어듭니다. 비용이 큰 오류를 피하려고 비용이 작은 오류가 느는 것을 감수하기 때문입니다.{% endif %}
