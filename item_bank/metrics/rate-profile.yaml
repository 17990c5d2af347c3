id: rate-profile
topic: metrics
level: 1
minutes: 4
title: {en: Several rates of one table, ko: 한 혼동행렬의 여러 비율}

# One rate for each kind of denominator: the whole table, a row and a column.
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
      _positives: between(25, 75, 5)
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
let:
  never_positive: 1 - t.base_rate

text:
  - en: '{{ story.decision }} The table counts {{ t.total }} {{ story.units }}.'
    ko: '{{ story.decision }} 다음은 {{ story.units }} {{ t.total }}{{ story.counter }}의 혼동행렬입니다.'
  - '{{ confusion(t) }}'
parts:
  - name: overall_value
    ask:
      en: What is the {{ about(overall).name }}?
      ko: '{{ about(overall).name }}을(를) 구하세요.'
    answer: overall(t)
    mistakes:
      fp-fn-swapped:
        value: overall(t.swapped)
        feedback:
          en: '{{ working(wrong) }} is the {{ BASE_RATE if overall == SELECTION_RATE else SELECTION_RATE }}. The {{ overall }} counts {{ overall.hits }}: {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) {{ BASE_RATE if overall == SELECTION_RATE else SELECTION_RATE }}입니다. {{ overall }}은(는) {{ overall.hits }} 칸을 세므로 {{ working(right) }}입니다.'
      complement: {value: overall.complement(t), when: overall_value != 1/2}
  - name: row_value
    ask:
      en: What is the {{ about(of_row).name }}?
      ko: '{{ about(of_row).name }}을(를) 구하세요.'
    answer: of_row(t)
    mistakes:
      reversed-condition: of_row.reversed(t)
      divided-by-total: of_row.over_total(t)
      complement: of_row.complement(t)
  - name: column_value
    ask:
      en: What is the {{ about(of_column).name }}?
      ko: '{{ about(of_column).name }}을(를) 구하세요.'
    answer: of_column(t)
    mistakes:
      reversed-condition: of_column.reversed(t)
      divided-by-total: of_column.over_total(t)
      complement: of_column.complement(t)
  - name: accuracy
    ask: {en: 'What is the accuracy?', ko: 정확도를 구하세요.}
    answer: ACCURACY(t)
    mistakes:
      complement: ACCURACY.complement(t)
      base-rate-ignored:
        value: (t.tpr + FPR.complement(t)) / 2
        when: abs((t.tpr + 1 - t.fpr) / 2 - accuracy) > 0.005
        feedback:
          en: '{{ working(wrong) }} averages the shares of right decisions in the two rows, but the rows differ in size. Count the right decisions instead: {{ working(right) }}.'
          ko: '{{ working(wrong) }}은(는) 두 행에서 결정이 맞은 비율을 단순 평균한 값인데, 두 행은 크기가 다릅니다. 맞은 결정을 직접 세면 {{ working(right) }}입니다.'

solution:
  en: |
    Find each denominator first. The {{ overall }} is a share of the whole table.
    {{ step(overall_value) }}
    The {{ of_row }} is a share of one row, the {{ about(of_row).given }}. The {{ of_column }} is a share of one column, the {{ about(of_column).given }}.
    {{ step(row_value) }} {{ step(column_value) }}
    Accuracy is the share of the whole table that lies on the diagonal.
    {{ step(accuracy) }}
    {% if never_positive > accuracy %}
    Only {{ percent(t.base_rate) }} are actual positives, so always deciding negative would be more accurate, at {{ percent(never_positive) }}, while finding none of them. Accuracy alone cannot tell whether the decisions are useful.
    {% else %}
    So {{ percent(accuracy) }} of the decisions are right. That one number does not show how the errors divide: {{ t.fp }} false positives and {{ t.fn }} false negatives. The row and column rates keep the two kinds apart.
    {% endif %}
  ko: |
    분모부터 찾습니다. {{ overall }}의 분모는 표 전체입니다.
    {{ step(overall_value) }}
    {{ of_row }}의 분모는 {{ about(of_row).given }} 행의 합이고, {{ of_column }}의 분모는 {{ about(of_column).given }} 열의 합입니다.
    {{ step(row_value) }} {{ step(column_value) }}
    정확도는 표 전체에서 대각선의 두 칸이 차지하는 비율입니다.
    {{ step(accuracy) }}
    {% if never_positive > accuracy %}
    실제 양성이 {{ percent(t.base_rate) }}뿐이어서, 모두 음성으로 결정하면 양성을 하나도 찾지 못하는데도 정확도는 {{ percent(never_positive) }}로 더 높습니다. 정확도만으로는 결정이 쓸모 있는지 알 수 없습니다.
    {% else %}
    즉, 결정의 {{ percent(accuracy) }}가 맞습니다. 그러나 정확도만 보아서는 오류가 거짓 양성 {{ t.fp }}{{ story.counter }}과(와) 거짓 음성 {{ t.fn }}{{ story.counter }}(으)로 나뉜다는 것을 알 수 없습니다. 행과 열의 비율은 두 오류를 구분해 보여 줍니다.
    {% endif %}
