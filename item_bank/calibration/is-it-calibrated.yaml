id: is-it-calibrated
topic: calibration
level: 1
minutes: 4
title: {en: 'Is the score calibrated?', ko: 점수 보정 여부 판단하기}
decimals: true
terms: [calibrated, undefined_rate]
facts: {base_rate: base_rate(people)}
each: {k: [0, 1, 2, 3]}

# The bin at _places[0] may be off its score, and the bin at _places[1] may be empty. `asked` is the place
# in `scores`, from 0, of the bin in the first part. It is drawn so as to give no hint of the faulty bin.
draw:
  scores: sample([0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8], 4)
  _places: shuffled([0, 1, 2, 3])
  _shift: 0
  _empty: none
  _size<k>: 0 if _empty == <k> else one_of(20, 30, 40, 50, 60, 80)
  _share<k>: scores[<k>] + (_shift if _places[0] == <k> else 0)
  positives: '[_size0 * _share0, _size1 * _share1, _size2 * _share2, _size3 * _share3]'
  negatives: '[_size0 - positives[0], _size1 - positives[1], _size2 - positives[2], _size3 - positives[3]]'
  asked: one_of(0, 1, 2, 3) if _empty == none else one_of(0, 1, 2, 3, _empty, _empty)
cases:
  calibrated:
    title: {en: Calibrated in every bin, ko: 모든 구간에서 보정됨}
    coincide: true
  calibrated-with-empty-bin:
    title: {en: 'Calibrated, with an empty bin', ko: 보정되어 있고 빈 구간이 있음}
    coincide: true
    draw: {_empty: '_places[1]'}
  one-bin-off:
    title: {en: One bin is not calibrated, ko: 한 구간이 보정되지 않음}
    weight: 2
    coincide: true
    draw: {_shift: 'one_of(-0.2, -0.1, 0.1, 0.2)'}
  one-bin-off-with-empty-bin:
    title: {en: 'One bin is not calibrated, and another is empty', ko: 한 구간이 보정되지 않고 빈 구간도 있음}
    weight: 2
    coincide: true
    draw: {_shift: 'one_of(-0.2, -0.1, 0.1, 0.2)', _empty: '_places[1]'}
require:
  - 0 < scores[_places[0]] + _shift < 1
  - share != 0.5
let:
  people: distribution(scores, positives, negatives)
  bin: people.bins[asked]
  share<k>: positives[<k>] / (positives[<k>] + negatives[<k>])

text:
  - en: '{{ story.score }} The score has four possible values. The table counts a whole group of {{ story.units }} by score and target.'
    ko: '{{ story.score }} 가능한 점수는 네 가지입니다. 다음 표는 집단의 {{ story.units }} 전체를 점수와 목표에 따라 센 것입니다.'
  - '{{ bin_table(people) }}'
parts:
  - name: share
    ask: {en: 'What is $\Pr(Y = 1 \mid R = {{ bin.score }})$?', ko: '$\Pr(Y = 1 \mid R = {{ bin.score }})$의 값을 구하세요.'}
    answer: bin.positive / (bin.positive + bin.negative)
    may_be: undefined
    mistakes:
      undefined-as-zero: {value: 0, when: bin.mass == 0}
      score-for-fraction:
        value: bin.score
        feedback:
          en: '{{ wrong }} is the score itself. The share of actual positives in its bin is {{ working(right) }}.'
          ko: '{{ wrong }}은(는) 점수를 그대로 쓴 값입니다. 이 구간의 실제 양성 비율은 {{ working(right) }}입니다.'
      reversed-condition: {value: bin.positive / sum(positives), when: bin.mass > 0}
      divided-by-total: {value: bin.positive / (sum(positives) + sum(negatives)), when: bin.mass > 0}
      complement: {value: bin.negative / bin.mass, when: bin.mass > 0}
  - ask: {en: 'Is the score calibrated in this group?', ko: 이 집단에서 점수는 보정되어 있나요?}
    shuffle: false
    options:
      calibrated:
        text: {en: 'Yes.', ko: 예.}
        right: people.calibrated
        mistake: score-for-fraction
        reason:
          en: "{{ 'Every occupied bin matches' if people.calibrated else 'It is enough that one bin misses' }} its score."
          ko: "{{ '모든 점유 구간에서 비율이 점수와 같습니다' if people.calibrated else '비율이 점수와 다른 구간이 있습니다' }}."
      fails<k>:
        text: {en: 'No, it fails at the score {{ scores[<k>] }}.', ko: '아니요. 점수 {{ scores[<k>] }}에서 어긋납니다.'}
        right: share<k> is defined and share<k> != scores[<k>]
        reason:
          en: >-
            {% if share<k> is defined %}The share of actual positives there is {{ working(share<k>) }}.
            {% else %}That bin is empty, and counts neither for calibration nor against it.{% endif %}
          ko: >-
            {% if share<k> is defined %}이 구간의 실제 양성 비율은 {{ working(share<k>) }}입니다.
            {% else %}빈 구간은 점수 보정 여부를 판단하는 데 쓰이지 않습니다.{% endif %}

solution:
  - '$$\Pr(Y = 1 \mid R = {{ bin.score }}) = {{ working(share) }}$$'
  - en: Compare each bin's share of actual positives with its score. A calibrated score is right on average in each bin, not about each case.
    ko: 구간마다 실제 양성의 비율을 점수와 비교합니다. 보정된 점수는 구간마다 평균적으로 맞을 뿐, 개별 사례의 목표를 맞히는 것은 아닙니다.
