id: what-threshold-changes
topic: calibration
level: 2
minutes: 4
title: {en: What moves with the threshold, ko: 임계값에 따라 달라지는 것}
decimals: true

# `claims` says how the TPR, the FPR, `rate` and `summary` move. Each claim is true in about half the draws.
draw:
  pi: between(0.2, 0.8, 0.1)
  rho: between(0.2, 0.8, 0.1)
  _below: between(0.05, pi - 0.05, 0.05)
  _above: between(pi + 0.05, 0.95, 0.05)
  _taus: shuffled(_pair)
  before: _taus[0]
  after: _taus[1]
  rate: one_of(SELECTION_RATE, PPV)
  summary: one_of('positive_mean', 'negative_mean', 'brier')
  _any: picks(['rises', 'falls', 'stays'], 4)
  _true: picks([true, false, false, false], 3)
  claims: >-
    [moves[0] if _true[0] else _any[0], moves[1] if _true[1] else _any[1],
    moves[2] if _true[2] else _any[2], one_of('stays', _any[3], _any[3])]
  says_calibrated: one_of(true, false)
cases:
  crossing:
    title: {en: The threshold crosses the base rate, ko: 임계값이 기저율을 넘어 이동함}
    weight: 4
    draw:
      _pair: '[one_of(_below, pi), _above]'
  same-side:
    title: {en: 'The threshold moves, but no decision changes', ko: 임계값이 움직여도 결정은 그대로임}
    weight: 2
    draw:
      _pair: one_of([_below, pi], [_above, 1])
  at-zero:
    title: {en: The threshold moves to or from 0, ko: 바꾸기 전이나 후의 임계값이 0}
    weight: 2
    draw:
      _pair: '[0, one_of(_below, pi)]'
require: before != after
let:
  people: scaled(model(pi, rho), 100)
  old: threshold(people, before)
  new: threshold(people, after)
  moves: >-
    ['rises' if new.tpr > old.tpr else 'falls' if new.tpr < old.tpr else 'stays',
    'rises' if new.fpr > old.fpr else 'falls' if new.fpr < old.fpr else 'stays',
    'rises' if rate(new) > rate(old) else 'falls' if rate(new) < rate(old) else 'stays']
  summary_value: >-
    brier(people) if summary == 'brier' else
    positive_mean(people) if summary == 'positive_mean' else negative_mean(people)
phrases:
  rises: {en: rises, ko: 커집니다}
  falls: {en: falls, ko: 작아집니다}
  stays: {en: stays the same, ko: 변하지 않습니다}
  positive_mean: {en: mean score of the actual positives, ko: 실제 양성의 평균 점수}
  negative_mean: {en: mean score of the actual negatives, ko: 실제 음성의 평균 점수}
  brier: {en: Brier risk of the score, ko: 점수의 Brier 위험}

text:
  en: >-
    {{ story.score }} {{ phrases.score_model }} In one group, $\pi = {{ pi }}$ and $\rho = {{ rho }}$.
    The decision is positive when $R \ge \tau$. The threshold $\tau$ is now
    {{ 'raised' if after > before else 'lowered' }} from {{ before }} to {{ after }}, and nothing else is changed.
  ko: >-
    {{ story.score }} {{ phrases.score_model }} 어느 집단에서 $\pi = {{ pi }}$, $\rho = {{ rho }}$이고,
    $R \ge \tau$이면 양성으로 결정합니다. 다른 것은 그대로 두고 임계값 $\tau$만 {{ before }}에서
    {{ after }}(으)로 {{ '올립니다' if after > before else '내립니다' }}.
parts:
  - kind: select
    points: 2
    ask: {en: 'Which statements about this change are true?', ko: 이 변화에 대한 설명으로 옳은 것은 무엇인가요?}
    options:
      tpr:
        text:
          en: The TPR {{ phrases[claims[0]] }}.
          ko: TPR은 {{ phrases[claims[0]] }}.
        right: claims[0] == moves[0]
        feedback:
          en: The TPR is {{ old.tpr }} before and {{ new.tpr }} after. It moves only if some actual positives change sides.
          ko: TPR은 바꾸기 전에 {{ old.tpr }}, 바꾼 뒤에 {{ new.tpr }}입니다. 결정이 바뀌는 실제 양성이 있어야 TPR이 달라집니다.
      fpr:
        text:
          en: The FPR {{ phrases[claims[1]] }}.
          ko: FPR은 {{ phrases[claims[1]] }}.
        right: claims[1] == moves[1]
        feedback:
          en: The FPR is {{ old.fpr }} before and {{ new.fpr }} after. It moves only if some actual negatives change sides.
          ko: FPR은 바꾸기 전에 {{ old.fpr }}, 바꾼 뒤에 {{ new.fpr }}입니다. 결정이 바뀌는 실제 음성이 있어야 FPR이 달라집니다.
      rate:
        text:
          en: The {{ rate }} {{ phrases[claims[2]] }}.
          ko: '{{ rate }}은(는) {{ phrases[claims[2]] }}.'
        right: claims[2] == moves[2]
        feedback:
          en: The {{ rate }} is {{ working(rate(old)) }} before and {{ working(rate(new)) }} after.
          ko: '{{ rate }}은(는) 바꾸기 전에 {{ working(rate(old)) }}, 바꾼 뒤에 {{ working(rate(new)) }}입니다.'
      summary:
        text:
          en: The {{ phrases[summary] }} {{ phrases[claims[3]] }}.
          ko: '{{ phrases[summary] }}은(는) {{ phrases[claims[3]] }}.'
        right: claims[3] == 'stays'
        mistake: threshold-changes-calibration
        feedback:
          en: The {{ phrases[summary] }} depends on $R$ and $Y$ alone. It is {{ summary_value }} at every threshold.
          ko: '{{ phrases[summary] }}은(는) $R$과 $Y$만으로 정해지므로, 임계값과 상관없이 {{ summary_value }}입니다.'
      calibration:
        text:
          en: The score $R$ is {{ 'still' if says_calibrated else 'no longer' }} calibrated.
          ko: 점수 $R$은 {{ '여전히 보정되어 있습니다' if says_calibrated else '더 이상 보정되어 있지 않습니다' }}.
        right: says_calibrated == people.calibrated
        mistake: threshold-changes-calibration
        feedback:
          en: Calibration compares each score with its bin's share of actual positives. The threshold changes neither.
          ko: 점수 보정은 각 점수를 그 구간의 실제 양성 비율과 비교합니다. 임계값은 어느 쪽도 바꾸지 않습니다.

solution:
  - en: Out of 100 {{ story.units }}, the expected numbers at each score are as follows, whatever the threshold.
    ko: '{{ story.units }} 100{{ story.counter }}의 점수별 기대 질량은 임계값과 상관없이 다음과 같습니다.'
  - '{{ bin_table(people) }}'
  - en: 'A score equal to the threshold gets a positive decision, so the two thresholds give:'
    ko: 점수가 임계값과 같으면 양성이므로, 두 임계값에서의 결정은 다음과 같습니다.
  - |
    | $\tau$ | TP | FP | FN | TN | TPR | FPR | {{ rate }} |
    |---|---|---|---|---|---|---|---|
    | {{ before }} | {{ old.tp }} | {{ old.fp }} | {{ old.fn }} | {{ old.tn }} | {{ old.tpr }} | {{ old.fpr }} | {{ decimal(rate(old)) }} |
    | {{ after }} | {{ new.tp }} | {{ new.fp }} | {{ new.fn }} | {{ new.tn }} | {{ new.tpr }} | {{ new.fpr }} | {{ decimal(rate(new)) }} |
  - en: |
      {% if old == new %}No score changes sides, so no decision changes and no rate moves.
      {% elif old.tp == new.tp %}Only the score 0 changes sides, and it holds no actual positives. So the TPR stays the same, while the FPR {{ phrases[moves[1]] }} and the {{ rate }} {{ phrases[moves[2]] }}.
      {% else %}The score {{ pi }} changes sides, and it holds both classes. So the TPR {{ phrases[moves[0]] }}, the FPR {{ phrases[moves[1]] }} and the {{ rate }} {{ phrases[moves[2]] }}.{% endif %}

      Calibration, the class means and the Brier risk come from the first table alone. The score stays calibrated, and the {{ phrases[summary] }} stays at {{ summary_value }}: a threshold can change decisions, but never scores.
    ko: |
      {% if old == new %}결정이 바뀌는 점수가 없으므로 어느 비율도 변하지 않습니다.
      {% elif old.tp == new.tp %}점수 0에서만 결정이 바뀌는데, 이 구간에는 실제 양성이 없으므로 TPR은 변하지 않습니다. FPR은 {{ phrases[moves[1]] }}. {{ rate }}{{ '도' if moves[1] == moves[2] else '는 반대로' }} {{ phrases[moves[2]] }}.
      {% else %}점수 {{ pi }}에서 결정이 바뀌고, 이 구간에는 두 클래스가 모두 있으므로 TPR과 FPR이 함께 {{ phrases[moves[0]] }}. {{ rate }}{{ '도' if moves[1] == moves[2] else '는 반대로' }} {{ phrases[moves[2]] }}.{% endif %}

      점수 보정, 클래스 평균, Brier 위험은 첫 번째 표만으로 정해집니다. 점수는 여전히 보정되어 있고, {{ phrases[summary] }}도 {{ summary_value }} 그대로입니다. 임계값이 바꿀 수 있는 것은 결정이지 점수가 아닙니다.
