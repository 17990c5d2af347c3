id: calibrated-but-useless
topic: decisions
level: 2
minutes: 6
title: {en: Calibrated but useless, ko: 보정되었지만 쓸모없는 점수}
decimals: true
terms: [calibrated, area]
each: {g: [0, 1]}

# `_shares<g>` are a group's shares of actual positives at the two scores.
draw:
  _low: between(0.1, 0.4, 0.1)
  scores: '[_low, _low + between(0.2, 0.4, 0.1)]'
  _first: one_of(0, 1)
  _sizes<g>: picks([10, 20, 30, 40], 2)
  _shares<g>: scores
  positives<g>: '[_sizes<g>[0] * _shares<g>[0], _sizes<g>[1] * _shares<g>[1]]'
  negatives<g>: '[_sizes<g>[0] - positives<g>[0], _sizes<g>[1] - positives<g>[1]]'
cases:
  base-rate-score:
    title: {en: Everyone gets the base rate of their group, ko: 모두가 자기 집단의 기저율을 점수로 받음}
    weight: 3
    draw:
      _sizes<g>: '[between(20, 100, 10), 0] if _first == <g> else [0, between(20, 100, 10)]'
  calibrated-and-ranks:
    title: {en: 'Calibrated, and ranks within groups', ko: 보정되어 있고 집단 안에서 순위도 구분함}
    weight: 2
  ranks-only:
    title: {en: 'Ranks within groups, but is not calibrated', ko: 순위는 구분하지만 보정되지 않음}
    weight: 2
    draw:
      _off: one_of([0.1, 0.1], [0, 0.1], [0.1, 0], [0, -0.1])
      _shares<g>: '[scores[0] + _off[0], scores[1] + _off[1]]'
  neither:
    title: {en: Neither calibrated nor ranking, ko: 보정되지도 않고 순위도 구분하지 못함}
    weight: 2
    draw:
      _shares<g>: '[scores[0], scores[0]] if _first == <g> else [scores[1], scores[1]]'
      _sizes<g>: '[between(30, 60, 10), one_of(10, 20)] if _first == <g> else [one_of(10, 20), between(30, 60, 10)]'
require: denominator(area) <= 60
let:
  g<g>: distribution(scores, positives<g>, negatives<g>)
  everyone: >-
    distribution(scores, [positives0[0] + positives1[0], positives0[1] + positives1[1]],
    [negatives0[0] + negatives1[0], negatives0[1] + negatives1[1]])
  top: threshold(everyone, scores[1])
  pairs: (top.tp + top.fn) * (top.fp + top.tn)
  calibrated: g0.calibrated and g1.calibrated
  ranks: auc(g0) > 0.5 and auc(g1) > 0.5
phrases:
  area:
    en: The **AUC** is the probability that a random actual positive has a higher score than a random actual negative. A tie counts as half.
    ko: '**AUC**는 무작위로 고른 실제 양성의 점수가 무작위로 고른 실제 음성의 점수보다 높을 확률입니다. 동률은 절반으로 셉니다.'
facts: {base_rate: '[base_rate(g0), base_rate(g1)]'}

text:
  - en: '{{ story.score }} {{ story.groups }} The tables count the {{ story.units }} by score.'
    ko: '{{ story.score }} {{ story.groups }} 다음 표는 점수별 {{ story.units }} 수입니다.'
  - '{{ bin_table(g0, 0) }} {{ bin_table(g1, 1) }}'
parts:
  - name: area
    ask: {en: 'What is the AUC over both groups together?', ko: 두 집단을 합친 전체의 AUC를 구하세요.}
    answer: auc(everyone)
    mistakes:
      auc-ties-miscounted: [top.tp * top.tn / pairs, 1 - top.fn * top.fp / pairs]
      calibrated-means-perfect: {value: 1, when: calibrated}
  - ask:
      en: Say that a score *ranks* a group if its AUC within that group is above 0.5. What is true of this score in each group?
      ko: 집단 안에서의 AUC가 0.5보다 크면 점수가 그 집단에서 순위를 구분한다고 합시다. 각 집단에서 이 점수에 대해 옳은 것은 무엇인가요?
    shuffle: false
    options:
      both:
        text: {en: 'It is calibrated, and it ranks.', ko: 보정되어 있고 순위도 구분합니다.}
        right: calibrated and ranks
        mistake: calibration-for-ranking
      calibrated:
        text: {en: 'It is calibrated, but it does not rank.', ko: 보정되어 있지만 순위는 구분하지 못합니다.}
        right: calibrated and not ranks
        mistake: calibration-for-ranking
      ranks:
        text: {en: 'It ranks, but it is not calibrated.', ko: 순위는 구분하지만 보정되어 있지 않습니다.}
        right: ranks and not calibrated
        mistake: calibration-for-ranking
      neither:
        text: {en: 'It is not calibrated, and it does not rank.', ko: 보정되어 있지 않고 순위도 구분하지 못합니다.}
        right: not calibrated and not ranks
        mistake: calibration-for-ranking

solution:
  - en: Add the two tables. Each actual positive beats the actual negatives at a lower score, and ties with those at its own.
    ko: 두 표를 더합니다. 실제 양성마다 점수가 더 낮은 실제 음성은 하나로, 점수가 같은 실제 음성은 절반으로 셉니다.
  - '{{ bin_table(everyone) }} {{ step(area) }}'
  - en: >-
      In $G_<g>$, the share of actual positives is
      {% for b in g<g>.bins %}{% if b.mass > 0 %}{{ working(b.positive / b.mass) }} at the score {{ b.score }}, {% endif %}{% endfor %}
      and the AUC is {{ auc(g<g>) }}.
    ko: >-
      $G_<g>$의 실제 양성 비율은
      {% for b in g<g>.bins %}{% if b.mass > 0 %}점수 {{ b.score }}에서 {{ working(b.positive / b.mass) }}{{ '입니다.' if b.score == scores[1] or g<g>.bins[1].mass == 0 else ',' }} {% endif %}{% endfor %}
      AUC는 {{ auc(g<g>) }}입니다.
  - en: >-
      So the score is **{{ 'calibrated' if calibrated else 'not calibrated' }}**, and it **{{ 'ranks' if ranks else 'does not rank' }}** within a group.
      {% if ranks %}Ranking needs only a larger share of positives at the higher score. Calibration needs each share to equal its score.
      {% else %}The overall AUC is above 0.5 only because the score tells the groups apart. Within a group it is no better than a lottery.{% endif %}
    ko: >-
      따라서 이 점수는 **{{ '보정되어 있고' if calibrated else '보정되어 있지 않고' }}**, 집단 안에서 **순위를 {{ '구분합니다' if ranks else '구분하지 못합니다' }}**.
      {% if ranks %}순위를 구분하려면 높은 점수에서 실제 양성 비율이 더 크기만 하면 되지만, 보정되려면 그 비율이 점수와 같아야 합니다.
      {% else %}전체 AUC가 0.5보다 큰 것은 점수가 두 집단을 구별하기 때문일 뿐, 집단 안에서는 추첨보다 나을 것이 없습니다.{% endif %}
