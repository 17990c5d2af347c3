id: what-threshold-changes
topic: calibration
level: 2
minutes: 6
title: {en: What moves with the threshold, ko: 임계값에 따라 달라지는 것}
decimals: true
terms: [score_model, threshold_rule, calibrated, brier_risk]
facts: {base_rate: pi}
each: {k: [0, 1, 2]}

# `claims` says how the TPR, the FPR, `rate` and `summary` move. Each claim is true in about half the draws.
draw:
  pi: between(0.2, 0.7, 0.1)
  rho: between(0.2, 0.8, 0.1)
  _below: between(0.05, pi - 0.05, 0.05)
  _above: between(pi + 0.05, 0.95, 0.05)
  _taus: shuffled(_pair)
  before: _taus[0]
  after: _taus[1]
  rate: one_of(SELECTION_RATE, PPV)
  summary: one_of('positive_mean', 'negative_mean', 'brier')
  _claim<k>: one_of(move<k>, 'rises', 'falls', 'stays')
  claims: "[_claim0, _claim1, _claim2, one_of('stays', 'stays', 'rises', 'falls')]"
  says_calibrated: one_of(true, false)
cases:
  crossing:
    title: {en: The threshold crosses the base rate, ko: 임계값이 기저율을 넘어 이동함}
    weight: 4
    draw: {_pair: '[one_of(_below, pi), _above]'}
  same-side:
    title: {en: 'The threshold moves, but no decision changes', ko: 임계값이 움직여도 결정은 그대로임}
    weight: 2
    draw: {_pair: 'one_of([_below, pi], [_above, 1])'}
  at-zero:
    title: {en: The threshold moves to or from 0, ko: 바꾸기 전이나 후의 임계값이 0}
    weight: 2
    draw: {_pair: '[0, one_of(_below, pi)]'}
let:
  people: scaled(model(pi, rho), 100)
  rate<k>: '[TPR, FPR, rate][<k>]'
  old<k>: rate<k>(threshold(people, before))
  new<k>: rate<k>(threshold(people, after))
  move<k>: "'rises' if new<k> > old<k> else 'falls' if new<k> < old<k> else 'stays'"
  summary_value: brier(people) if summary == 'brier' else positive_mean(people) if summary == 'positive_mean' else negative_mean(people)
phrases:
  rises: {en: rises, ko: 커집니다}
  falls: {en: falls, ko: 작아집니다}
  stays: {en: stays the same, ko: 변하지 않습니다}
  positive_mean: {en: mean score of the actual positives, ko: 실제 양성의 평균 점수}
  negative_mean: {en: mean score of the actual negatives, ko: 실제 음성의 평균 점수}
  brier: {en: Brier risk, ko: Brier 위험}

text:
  en: >-
    {{ story.score }} The score follows the $(\pi, \rho)$ model with $\pi = {{ pi }}$ and $\rho = {{ rho }}$.
    In a simulation on past records, the threshold alone is moved from {{ before }} to {{ after }}.
  ko: >-
    {{ story.score }} 점수는 $\pi = {{ pi }}$, $\rho = {{ rho }}$인 $(\pi, \rho)$ 모형을 따릅니다.
    과거 기록으로 모의실험을 하면서 임계값만 {{ before }}에서 {{ after }}(으)로 바꿉니다.
parts:
  - kind: select
    points: 2
    ask: {en: 'Which statements about this change are true?', ko: 이 변화에 대한 설명으로 옳은 것은 무엇인가요?}
    options:
      rate<k>:
        text:
          en: The {{ about(rate<k>).name }} {{ phrases[claims[<k>]] }}.
          ko: '{{ about(rate<k>).name }}{{ "는" if rate<k> == PPV else "은" }} {{ phrases[claims[<k>]] }}.'
        right: claims[<k>] == move<k>
        reason:
          en: It is {{ working(old<k>) }} before, and {{ working(new<k>) }} after.
          ko: 바꾸기 전에는 {{ working(old<k>) }}, 바꾼 뒤에는 {{ working(new<k>) }}입니다.
      summary:
        text: {en: 'The {{ phrases[summary] }} {{ phrases[claims[3]] }}.', ko: '{{ phrases[summary] }}은(는) {{ phrases[claims[3]] }}.'}
        right: claims[3] == 'stays'
        mistake: threshold-changes-calibration
        reason:
          en: It depends on $R$ and $Y$ alone, and is {{ summary_value }} at every threshold.
          ko: $R$과 $Y$만으로 정해지므로 임계값과 상관없이 {{ summary_value }}입니다.
      calibration:
        text:
          en: The score is {{ 'still' if says_calibrated else 'no longer' }} calibrated.
          ko: 점수는 {{ '여전히 보정되어 있습니다' if says_calibrated else '더 이상 보정되어 있지 않습니다' }}.
        right: says_calibrated == people.calibrated
        mistake: threshold-changes-calibration
        reason:
          en: The threshold changes neither a score nor its bin's share of actual positives.
          ko: 임계값은 점수도, 그 구간의 실제 양성 비율도 바꾸지 않습니다.

solution:
  - en: A threshold can change decisions, but never scores. Here are the expected numbers among 100 {{ story.units }}, by score and then by decision.
    ko: 임계값은 결정을 바꿀 수 있을 뿐 점수는 바꾸지 못합니다. {{ story.units }} 100{{ story.counter }}에 대한 기댓값을 점수별, 결정별로 구하면 다음과 같습니다.
  - '{{ bin_table(people) }}'
  - |
    | $\tau$ | TP | FP | FN | TN |
    |---|---|---|---|---|
    {% for tau in [before, after] %}
    | {{ tau }} | {{ threshold(people, tau).tp }} | {{ threshold(people, tau).fp }} | {{ threshold(people, tau).fn }} | {{ threshold(people, tau).tn }} |
    {% endfor %}
