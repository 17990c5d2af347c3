id: rate-profile
topic: metrics
level: 1
minutes: 5
title: {en: Several rates of one table, ko: 한 혼동행렬의 여러 비율}

# One rate for each kind of denominator: the whole table, a row and a column.
each: {k: [row, column]}
draw:
  overall: one_of(SELECTION_RATE, BASE_RATE)
  of_row: one_of(TPR, FPR)
  of_column: one_of(PPV, NPV)
  t: Table(_positives - _fn, _fp, _fn, _total - _positives - _fp)
cases:
  ordinary:
    title: {en: Both classes are common, ko: 두 클래스가 모두 흔함}
    weight: 3
    draw:
      _total: 100
      _positives: between(25, 70, 5)
      _fn: between(5, _positives / 2 - 1, 5)
      _fp: between(5, (100 - _positives) / 2 - 1, 5)
  rare-positives:
    title: {en: Actual positives are rare, ko: 실제 양성이 드묾}
    weight: 2
    draw:
      _total: 200
      _positives: between(15, 35, 5)
      _fn: between(5, _positives / 2, 5)
      _fp: between(_positives - _fn + 5, 45, 5)
facts:
  base_rate: t.base_rate
phrases:
  baseline:
    en: Deciding negative for all is right for just the actual negatives, so its accuracy is {{ 1 - t.base_rate }}, against {{ accuracy }}.
    ko: 모두 음성으로 결정하면 실제 음성에서만 맞으므로 정확도는 {{ 1 - t.base_rate }}이고, 지금의 정확도는 {{ accuracy }}입니다.

text:
  - en: '{{ story.decision }} The table counts {{ t.total }} {{ story.units }}.'
    ko: '{{ story.decision }} 다음은 {{ story.units }} {{ t.total }}{{ story.counter }}의 혼동행렬입니다.'
  - '{{ confusion(t) }}'
parts:
  - name: overall_value
    ask: {en: 'What is the {{ about(overall).name }}?', ko: '{{ about(overall).name }}을(를) 구하세요.'}
    answer: overall(t)
    mistakes:
      fp-fn-swapped: overall(t.swapped)
      complement: {value: overall.complement(t), when: overall_value != 1/2}
  - name: <k>_value
    ask: {en: 'What is the {{ about(of_<k>).name }}?', ko: '{{ about(of_<k>).name }}을(를) 구하세요.'}
    answer: of_<k>(t)
    mistakes:
      reversed-condition: of_<k>.reversed(t)
      divided-by-total: of_<k>.over_total(t)
      complement: of_<k>.complement(t)
  - name: accuracy
    ask: {en: 'What is the accuracy?', ko: 정확도를 구하세요.}
    answer: ACCURACY(t)
    mistakes:
      complement: ACCURACY.complement(t)
      base-rate-ignored: {value: (t.tpr + FPR.complement(t)) / 2, when: abs((t.tpr + 1 - t.fpr) / 2 - accuracy) > 0.005}
  - ask:
      en: If every decision were negative instead, what would happen to the accuracy?
      ko: 모든 결정을 음성으로 바꾸면 정확도는 어떻게 되나요?
    shuffle: false
    options:
      rise: {text: {en: It would rise., ko: 높아집니다.}, right: t.fp > t.tp, feedback: '{{ phrases.baseline }}'}
      stay: {text: {en: It would stay the same., ko: 그대로입니다.}, right: t.fp == t.tp, feedback: '{{ phrases.baseline }}'}
      fall: {text: {en: It would fall., ko: 낮아집니다.}, right: t.fp < t.tp, feedback: '{{ phrases.baseline }}'}

solution:
  - en: The {{ overall }} and the accuracy are shares of the whole table, the {{ of_row }} of one row, and the {{ of_column }} of one column.
    ko: '{{ overall }}과(와) 정확도의 분모는 표 전체이고, {{ of_row }}의 분모는 한 행의 합, {{ of_column }}의 분모는 한 열의 합입니다.'
  - '{{ step(overall_value) }} {{ step(row_value) }} {{ step(column_value) }} {{ step(accuracy) }}'
  - en: '{{ phrases.baseline }} That rule finds no actual positive, so judge an accuracy against it, and not against 0.'
    ko: '{{ phrases.baseline }} 정확도가 높은지는 이처럼 양성을 하나도 찾지 못하는 규칙과 비교해 판단해야 합니다.'
