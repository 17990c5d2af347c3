id: table-from-story
topic: metrics
level: 1
minutes: 4
title: {en: Fill a table from a story, ko: 글을 읽고 혼동행렬 채우기}
stories: [inspection]
decimals: true

# The report gives the total and three more facts. Those that it leaves out are none.
draw:
  total: one_of(200, 300, 400, 500)
  _tp: between(24, 60, 2)
  _fp: between(4, 22)
  _fn: between(3, 15)
  faulty: none
  flagged: none
  caught: none
  sound_share: none
  missed: none
  errors: none
  false_alarms: none
cases:
  margins:
    title: {en: 'From a row total, a column total and TP', ko: '행의 합, 열의 합, TP가 주어짐'}
    draw:
      faulty: _tp + _fn
      flagged: _tp + _fp
      caught: _tp
  share-of-flagged:
    title: {en: From the share of positive decisions that are wrong, ko: 양성 결정 중 틀린 비율이 주어짐}
    draw:
      flagged: between(40, 100, 20)
      sound_share: between(0.1, 0.4, 0.05)
      missed: _fn
  errors:
    title: {en: From the numbers of errors and false alarms, ko: 전체 오류 수와 FP가 주어짐}
    draw:
      faulty: _tp + _fn
      errors: _fp + _fn
      false_alarms: _fp
let:
  by_margins: caught != none
  by_share: sound_share != none
  t: Table(tp, fp, fn, tn)

text:
  - '{{ story.decision }}'
  - en: >-
      One day the camera inspects {{ total }} components, and each is then tested to see whether it is faulty or sound.
      {% if by_margins %}The camera flags {{ flagged }} components. The tests find {{ faulty }} faulty ones, of which the camera flagged {{ caught }}.
      {% elif by_share %}The camera flags {{ flagged }} components, but {{ percent(sound_share) }} of those prove sound. Of the components that it lets through, {{ missed }} prove faulty.
      {% else %}The tests find {{ faulty }} faulty components. The camera was wrong about {{ errors }} components in all, and {{ false_alarms }} of those were sound.{% endif %}
    ko: >-
      어느 날 부품 {{ total }}개를 카메라로 검사한 뒤, 모두 정밀 검사하여 실제로 불량인지 정상인지 확인했습니다.
      {% if by_margins %}카메라는 {{ flagged }}개를 불량으로 판정했습니다. 실제 불량품은 {{ faulty }}개였고, 그중 {{ caught }}개를 카메라가 찾아냈습니다.
      {% elif by_share %}카메라는 {{ flagged }}개를 불량으로 판정했는데, 그중 {{ percent(sound_share) }}는 정상이었습니다. 카메라가 통과시킨 부품 중에서는 {{ missed }}개가 불량이었습니다.
      {% else %}실제 불량품은 {{ faulty }}개였습니다. 카메라가 잘못 판정한 부품은 모두 {{ errors }}개였고, 그중 {{ false_alarms }}개는 실제로 정상이었습니다.{% endif %}
parts:
  - name: tp
    ask: {en: 'How many true positives (TP) are there?', ko: '참 양성(TP)은 몇 개인가요?'}
    answer: caught if by_margins else (flagged - flagged * sound_share if by_share else faulty - (errors - false_alarms))
    measure: count
    mistakes:
      margin-for-cell:
        - value: faulty
          when: faulty != none
          feedback:
            en: '{{ wrong }} counts every faulty component, including the {{ fn }} that the camera missed.'
            ko: '{{ wrong }}개는 불량품 전체로, 카메라가 놓친 {{ fn }}개까지 센 것입니다.'
        - value: flagged
          when: flagged != none
          feedback:
            en: '{{ wrong }} counts every flagged component, including the {{ fp }} that are sound.'
            ko: '{{ wrong }}개는 불량 판정 전체로, 실제로는 정상인 {{ fp }}개까지 센 것입니다.'
  - name: fp
    ask: {en: 'How many false positives (FP) are there?', ko: '거짓 양성(FP)은 몇 개인가요?'}
    answer: flagged - tp if by_margins else (flagged * sound_share if by_share else false_alarms)
    measure: count
    mistakes:
      fp-fn-swapped:
        value: fn
        feedback:
          en: '{{ wrong }} counts the faulty components that were let through, which is FN. A false positive is sound but flagged.'
          ko: '{{ wrong }}개는 불량인데 통과된 부품, 곧 FN입니다. 거짓 양성은 정상인데 불량 판정을 받은 부품입니다.'
      divided-by-total:
        value: total * sound_share
        when: by_share
        feedback:
          en: '{{ working(wrong) }} takes the share of all components. It is a share of the flagged ones: {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) 비율을 부품 전체에 곱한 값입니다. 불량 판정을 받은 부품에 대한 비율이므로 {{ working(right) }}입니다.'
  - name: fn
    ask: {en: 'How many false negatives (FN) are there?', ko: '거짓 음성(FN)은 몇 개인가요?'}
    answer: missed if by_share else faulty - tp
    measure: count
    mistakes:
      fp-fn-swapped:
        value: fp
        feedback:
          en: '{{ wrong }} counts the sound components that were flagged, which is FP. A false negative is faulty but let through.'
          ko: '{{ wrong }}개는 정상인데 불량 판정을 받은 부품, 곧 FP입니다. 거짓 음성은 불량인데 통과된 부품입니다.'
  - name: tn
    ask: {en: 'How many true negatives (TN) are there?', ko: '참 음성(TN)은 몇 개인가요?'}
    answer: total - tp - fp - fn
    measure: count
    mistakes:
      margin-for-cell:
        - value: total - tp - fn
          feedback:
            en: '{{ wrong }} counts every sound component, including the {{ fp }} that were flagged.'
            ko: '{{ wrong }}개는 정상 부품 전체로, 불량 판정을 받은 {{ fp }}개까지 센 것입니다.'
        - value: total - tp - fp
          feedback:
            en: '{{ wrong }} counts every component that was let through, including the {{ fn }} that are faulty.'
            ko: '{{ wrong }}개는 통과된 부품 전체로, 실제로는 불량인 {{ fn }}개까지 센 것입니다.'
        - value: total - faulty - flagged
          when: by_margins
          feedback:
            en: '{{ working(wrong) }} subtracts {{ tp }} components twice: those that are both faulty and flagged.'
            ko: '{{ working(wrong) }}은(는) 불량이면서 불량 판정도 받은 {{ tp }}개를 두 번 뺀 값입니다.'

solution:
  - en: |
      {% if by_margins %}
      The {{ tp }} components that are both faulty and flagged are TP. The other flagged ones are sound, so FP is {{ working(fp) }}. The other faulty ones were missed, so FN is {{ working(fn) }}.
      {% elif by_share %}
      The flagged components that prove sound are FP: {{ working(fp) }}. The other flagged ones are faulty, so TP is {{ working(flagged - fp) }}. The {{ fn }} faulty components that were let through are FN.
      {% else %}
      To be wrong about a sound component is to flag it, so FP is {{ fp }}. The other errors are missed faults, so FN is {{ working(errors - fp) }}. The other faulty components were flagged, so TP is {{ working(faulty - fn) }}.
      {% endif %}
      All the rest are sound and were let through, so TN is {{ working(tn) }}.
    ko: |
      {% if by_margins %}
      불량이면서 불량 판정을 받은 {{ tp }}개가 TP입니다. 불량 판정을 받은 나머지는 정상이므로 FP는 {{ working(fp) }}입니다. 나머지 불량품은 카메라가 놓친 것이므로 FN은 {{ working(fn) }}입니다.
      {% elif by_share %}
      불량 판정을 받았지만 정상인 부품이 FP이므로 {{ working(fp) }}입니다. 불량 판정을 받은 나머지는 실제 불량이므로 TP는 {{ working(flagged - fp) }}입니다. 불량인데 통과된 {{ fn }}개는 FN입니다.
      {% else %}
      정상 부품을 잘못 판정했다면 불량으로 판정한 것이므로 FP는 {{ fp }}입니다. 나머지 오류는 불량품을 놓친 것이므로 FN은 {{ working(errors - fp) }}입니다. 그 밖의 불량품은 찾아냈으므로 TP는 {{ working(faulty - fn) }}입니다.
      {% endif %}
      남은 부품은 모두 정상이면서 통과된 것이므로 TN은 {{ working(tn) }}입니다.
  - '{{ confusion(t) }}'
  - en: The top row holds the {{ tp + fn }} faulty components, and the left column the {{ tp + fp }} flagged ones. “Positive” and “negative” name the decision, and “true” and “false” say whether it was right.
    ko: 위쪽 행의 합은 실제 불량품 {{ tp + fn }}개이고, 왼쪽 열의 합은 불량 판정 {{ tp + fp }}개입니다. 칸 이름의 “양성”과 “음성”은 판정을, “참”과 “거짓”은 그 판정이 맞았는지를 나타냅니다.
