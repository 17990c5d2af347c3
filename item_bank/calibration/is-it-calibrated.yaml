id: is-it-calibrated
topic: calibration
level: 1
minutes: 4
title: {en: 'Is the score calibrated?', ko: 점수 보정 여부 판단하기}
decimals: true

# The bin at _places[0] may be off its score, and the bin at _places[1] may be empty.
# `asked` is the place in `scores`, from 0, of the bin that the first part asks about.
draw:
  scores: sample([0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9], 4)
  _places: shuffled([0, 1, 2, 3])
  _full: picks([20, 30, 40, 50, 60, 80], 4)
  _shift: 0
  _empty: none
  _sizes: >-
    [0 if _empty == 0 else _full[0], 0 if _empty == 1 else _full[1],
    0 if _empty == 2 else _full[2], 0 if _empty == 3 else _full[3]]
  positives: >-
    [_sizes[0] * (scores[0] + (_shift if _places[0] == 0 else 0)),
    _sizes[1] * (scores[1] + (_shift if _places[0] == 1 else 0)),
    _sizes[2] * (scores[2] + (_shift if _places[0] == 2 else 0)),
    _sizes[3] * (scores[3] + (_shift if _places[0] == 3 else 0))]
  negatives: >-
    [_sizes[0] - positives[0], _sizes[1] - positives[1],
    _sizes[2] - positives[2], _sizes[3] - positives[3]]
  asked: one_of(_places[0], _places[1])
cases:
  calibrated:
    title: {en: Calibrated in every bin, ko: 모든 구간에서 보정됨}
    coincide: true
  calibrated-with-empty-bin:
    title: {en: 'Calibrated, with an empty bin', ko: 보정되어 있고 빈 구간이 있음}
    coincide: true
    draw:
      _empty: _places[1]
  one-bin-off:
    title: {en: One bin is not calibrated, ko: 한 구간이 보정되지 않음}
    weight: 2
    coincide: true
    draw:
      _shift: one_of(-0.2, -0.1, 0.1, 0.2)
  one-bin-off-with-empty-bin:
    title: {en: 'One bin is not calibrated, and another is empty', ko: 한 구간이 보정되지 않고 빈 구간도 있음}
    coincide: true
    draw:
      _shift: one_of(-0.2, -0.1, 0.1, 0.2)
      _empty: _places[1]
require:
  - 0 < scores[_places[0]] + _shift < 1
  - share != 0.5
let:
  people: distribution(scores, positives, negatives)
  bins: people.bins
  bin: bins[asked]
  total: sum(positives) + sum(negatives)
  vacant: >-
    scores[0] if bins[0].mass == 0 else scores[1] if bins[1].mass == 0 else
    scores[2] if bins[2].mass == 0 else scores[3] if bins[3].mass == 0 else none

text:
  - en: '{{ story.score }} The score has four possible values. The table counts all the {{ story.units }} of one group by score and outcome.'
    ko: '{{ story.score }} 가능한 점수는 네 가지입니다. 다음 표는 한 집단의 {{ story.units }} 전체를 점수와 실제 결과에 따라 센 것입니다.'
  - '{{ bin_table(people) }}'
parts:
  - name: share
    ask:
      en: What is $\Pr(Y = 1 \mid R = {{ bin.score }})$ in this group?
      ko: 이 집단에서 $\Pr(Y = 1 \mid R = {{ bin.score }})$의 값을 구하세요.
    answer: bin.fraction
    may_be: undefined
    mistakes:
      undefined-as-zero: {value: 0, when: bin.mass == 0}
      score-for-fraction:
        value: bin.score
        feedback:
          en: '{{ wrong }} is the score itself. {% if bin.mass == 0 %}This bin is empty, so its share is undefined.{% else %}The counts in its bin give {{ working(bin.positive / bin.mass) }}.{% endif %}'
          ko: '{{ wrong }}은(는) 점수를 그대로 쓴 값입니다. {% if bin.mass == 0 %}이 구간은 비어 있으므로 비율은 미정입니다.{% else %}이 구간에서 직접 세면 {{ working(bin.positive / bin.mass) }}입니다.{% endif %}'
      reversed-condition:
        value: bin.positive / sum(positives)
        when: bin.mass > 0
        feedback:
          en: '{{ working(wrong) }} is the share of the actual positives that get this score. Divide by the column, not the row: {{ working(bin.positive / bin.mass) }}.'
          ko: '{{ working(wrong) }}은(는) 실제 양성 가운데 이 점수를 받은 비율입니다. 행이 아니라 열의 합으로 나누면 {{ working(bin.positive / bin.mass) }}입니다.'
      divided-by-total: {value: bin.positive / total, when: bin.mass > 0}
      complement: {value: bin.negative / bin.mass, when: bin.mass > 0}
  - ask: {en: 'Is the score calibrated in this group?', ko: 이 집단에서 점수는 보정되어 있나요?}
    options:
      calibrated:
        text:
          en: Yes, there is no score at which calibration fails.
          ko: 예. 점수 보정이 어긋나는 구간이 없습니다.
        right: people.calibrated
        mistake: score-for-fraction
        feedback:
          en: 'Every occupied bin has to be checked.{% for b in bins %}{% if b.mass > 0 and b.fraction != b.score %} At the score {{ b.score }} the share of actual positives is {{ b.fraction }}.{% endif %}{% endfor %}'
          ko: '점유 구간은 모두 확인해야 합니다.{% for b in bins %}{% if b.mass > 0 and b.fraction != b.score %} 점수 {{ b.score }}에서는 실제 양성 비율이 {{ b.fraction }}입니다.{% endif %}{% endfor %}'
      first:
        when: bins[0].mass > 0
        text:
          en: No, calibration fails at the score {{ scores[0] }}.
          ko: 아니요. 점수 {{ scores[0] }}에서 점수 보정이 어긋납니다.
        right: bins[0].fraction != scores[0]
        feedback:
          en: The share of actual positives there is {{ working(positives[0] / bins[0].mass) }}, and the score is {{ scores[0] }}.
          ko: 이 구간의 실제 양성 비율은 {{ working(positives[0] / bins[0].mass) }}이고, 점수는 {{ scores[0] }}입니다.
      second:
        when: bins[1].mass > 0
        text:
          en: No, calibration fails at the score {{ scores[1] }}.
          ko: 아니요. 점수 {{ scores[1] }}에서 점수 보정이 어긋납니다.
        right: bins[1].fraction != scores[1]
        feedback:
          en: The share of actual positives there is {{ working(positives[1] / bins[1].mass) }}, and the score is {{ scores[1] }}.
          ko: 이 구간의 실제 양성 비율은 {{ working(positives[1] / bins[1].mass) }}이고, 점수는 {{ scores[1] }}입니다.
      third:
        when: bins[2].mass > 0
        text:
          en: No, calibration fails at the score {{ scores[2] }}.
          ko: 아니요. 점수 {{ scores[2] }}에서 점수 보정이 어긋납니다.
        right: bins[2].fraction != scores[2]
        feedback:
          en: The share of actual positives there is {{ working(positives[2] / bins[2].mass) }}, and the score is {{ scores[2] }}.
          ko: 이 구간의 실제 양성 비율은 {{ working(positives[2] / bins[2].mass) }}이고, 점수는 {{ scores[2] }}입니다.
      fourth:
        when: bins[3].mass > 0
        text:
          en: No, calibration fails at the score {{ scores[3] }}.
          ko: 아니요. 점수 {{ scores[3] }}에서 점수 보정이 어긋납니다.
        right: bins[3].fraction != scores[3]
        feedback:
          en: The share of actual positives there is {{ working(positives[3] / bins[3].mass) }}, and the score is {{ scores[3] }}.
          ko: 이 구간의 실제 양성 비율은 {{ working(positives[3] / bins[3].mass) }}이고, 점수는 {{ scores[3] }}입니다.
      empty:
        when: vacant != none
        text:
          en: No, calibration fails at the score {{ vacant }}.
          ko: 아니요. 점수 {{ vacant }}에서 점수 보정이 어긋납니다.
        right: false
        mistake: empty-bin-miscalibrated
      mixed:
        text:
          en: No, a calibrated score never mixes the two classes in one bin.
          ko: 아니요. 보정된 점수라면 한 구간에 두 클래스가 섞이지 않습니다.
        right: false
        mistake: calibrated-means-perfect

solution:
  en: |
    In each bin, divide the actual positives by all the {{ story.units }} in the bin, and compare with the score.

    {% for b in bins %}
    - Score {{ b.score }}: {% if b.mass == 0 %}the bin is empty, so the share is **undefined**{% else %}{{ working(b.positive / (b.positive + b.negative)) }}, which {% if b.fraction == b.score %}equals the score{% else %}is **{{ 'above' if b.fraction > b.score else 'below' }}** the score{% endif %}{% endif %}.
    {% endfor %}

    {% if people.calibrated %}Every occupied bin matches its score, so the score is **calibrated**. It is right on average in each bin, though not about each case.
    {% else %}One bin that misses its score is enough, so the score is **not calibrated**.{% endif %}
    {% if vacant != none %}The empty bin counts neither for calibration nor against it.{% endif %}
  ko: |
    구간마다 실제 양성의 수를 그 구간 전체의 수로 나누어 점수와 비교합니다.

    {% for b in bins %}
    - 점수 {{ b.score }}: {% if b.mass == 0 %}빈 구간이므로 비율은 **미정**입니다{% else %}비율은 {{ working(b.positive / (b.positive + b.negative)) }}이며, {% if b.fraction == b.score %}점수와 같습니다{% else %}점수보다 **{{ '큽니다' if b.fraction > b.score else '작습니다' }}**{% endif %}{% endif %}.
    {% endfor %}

    {% if people.calibrated %}모든 점유 구간에서 비율이 점수와 같으므로 이 점수는 **보정되어 있습니다**. 개별 결과를 맞히지는 못해도 구간마다 평균적으로는 맞는다는 뜻입니다.
    {% else %}비율이 점수와 다른 구간이 있으므로 이 점수는 **보정되어 있지 않습니다**.{% endif %}
    {% if vacant != none %}빈 구간은 점수 보정 여부를 판단하는 데 쓰이지 않습니다.{% endif %}
