id: table-from-story
topic: metrics
level: 1
minutes: 4
title: {en: Fill a table from a story, ko: 글을 읽고 혼동행렬 채우기}
stories: [inspection]
decimals: true

# The report gives the total and three more facts. Those that it leaves out are none.
each: {f: [faulty, flagged, caught, sound_share, missed, errors, false_alarms]}
draw:
  total: one_of(500, 600, 800, 1000)
  _tp: between(24, 60, 2)
  _fp: between(4, 22)
  _fn: between(3, 15)
  <f>: none
cases:
  margins:
    title: {en: 'From a row total, a column total and TP', ko: '행의 합, 열의 합, TP가 주어짐'}
    draw: {faulty: _tp + _fn, flagged: _tp + _fp, caught: _tp}
  share-of-flagged:
    title: {en: From the share of positive decisions that are wrong, ko: 양성 결정 중 틀린 비율이 주어짐}
    draw: {flagged: 'between(40, 100, 20)', sound_share: 'between(0.1, 0.4, 0.05)', missed: _fn}
  errors:
    title: {en: From the numbers of errors and false alarms, ko: 전체 오류 수와 FP가 주어짐}
    draw: {faulty: _tp + _fn, errors: _fp + _fn, false_alarms: _fp}
let:
  by_margins: caught != none
  by_share: sound_share != none
facts:
  base_rate: (tp + fn) / total
phrases:
  swapped:
    en: The {{ fp }} false positives are sound but flagged. The {{ fn }} false negatives are faulty but let through.
    ko: 거짓 양성 {{ fp }}개는 정상인데 불량 판정을 받은 부품이고, 거짓 음성 {{ fn }}개는 불량인데 통과된 부품입니다.
  margin:
    en: 'That is the sum of two cells: {{ tp + fn }} are faulty and {{ fp + tn }} sound; {{ tp + fp }} are flagged and {{ fn + tn }} let through.'
    ko: 두 셀의 합입니다. 불량은 {{ tp + fn }}개, 정상은 {{ fp + tn }}개이고, 불량 판정은 {{ tp + fp }}개, 통과는 {{ fn + tn }}개입니다.

text:
  - '{{ story.decision }}'
  - en: >-
      One day the camera inspects {{ total }} components, and each is then tested to see whether it is faulty or sound.
      {% if by_margins %}The camera flags {{ flagged }} components. The tests find {{ faulty }} faulty ones, of which the camera flagged {{ caught }}.
      {% elif by_share %}The camera flags {{ flagged }} components, but {{ percent(sound_share) }} of those prove sound.
      Of the components that it lets through, {{ missed }} prove faulty.
      {% else %}The tests find {{ faulty }} faulty components. The camera was wrong about {{ errors }} components in all,
      and {{ false_alarms }} of those were sound.{% endif %}
    ko: >-
      어느 날 부품 {{ total }}개를 카메라로 검사한 뒤, 모두 정밀 검사하여 실제로 불량인지 확인했습니다.
      {% if by_margins %}카메라는 {{ flagged }}개를 불량으로 판정했습니다. 실제 불량품은 {{ faulty }}개였고, 그중 {{ caught }}개를 카메라가 찾아냈습니다.
      {% elif by_share %}카메라는 {{ flagged }}개를 불량으로 판정했는데, 그중 {{ percent(sound_share) }}는 정상이었습니다.
      통과시킨 부품 중에서는 {{ missed }}개가 불량이었습니다.
      {% else %}실제 불량품은 {{ faulty }}개였습니다. 카메라가 잘못 판정한 부품은 모두 {{ errors }}개였고,
      그중 {{ false_alarms }}개는 실제로 정상이었습니다.{% endif %}
parts:
  - name: tp
    ask: {en: 'How many true positives (TP) are there?', ko: '참 양성(TP)은 몇 개인가요?'}
    answer: caught if by_margins else (flagged - flagged * sound_share if by_share else faulty - (errors - false_alarms))
    measure: count
    mistakes:
      margin-for-cell:
        - {value: tp + fn, feedback: '{{ phrases.margin }}'}
        - {value: tp + fp, feedback: '{{ phrases.margin }}'}
  - name: fp
    ask: {en: 'How many false positives (FP) are there?', ko: '거짓 양성(FP)은 몇 개인가요?'}
    answer: flagged - tp if by_margins else (flagged * sound_share if by_share else false_alarms)
    measure: count
    mistakes:
      fp-fn-swapped: {value: fn, feedback: '{{ phrases.swapped }}'}
      divided-by-total:
        value: total * sound_share
        when: by_share
        feedback:
          en: 'The share is of the flagged components, not of all: {{ working(right) }}.'
          ko: 전체가 아니라 불량 판정을 받은 부품에 대한 비율이므로 {{ working(right) }}입니다.
  - name: fn
    ask: {en: 'How many false negatives (FN) are there?', ko: '거짓 음성(FN)은 몇 개인가요?'}
    answer: missed if by_share else faulty - tp
    measure: count
    mistakes:
      fp-fn-swapped: {value: fp, feedback: '{{ phrases.swapped }}'}
  - name: tn
    ask: {en: 'How many true negatives (TN) are there?', ko: '참 음성(TN)은 몇 개인가요?'}
    answer: total - tp - fp - fn
    measure: count
    mistakes:
      margin-for-cell:
        - {value: total - tp - fn, feedback: '{{ phrases.margin }}'}
        - {value: total - tp - fp, feedback: '{{ phrases.margin }}'}

solution:
  - en: “Positive” and “negative” name the decision, and “true” and “false” say whether it was right. {{ phrases.swapped }}
    ko: “양성”과 “음성”은 판정을, “참”과 “거짓”은 그 판정이 맞았는지를 나타냅니다. {{ phrases.swapped }}
  - |
    $${{ TP }} = {{ working(tp) }}, \quad {{ FP }} = {{ working(fp) }}$$

    $${{ FN }} = {{ working(fn) }}, \quad {{ TN }} = {{ working(tn) }}$$

    {{ confusion(Table(tp, fp, fn, tn)) }}
