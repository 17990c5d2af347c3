id: name-the-rate
topic: metrics
level: 1
minutes: 3
title: {en: Name the rate, ko: 비율의 이름 찾기}
stories: [screening]

# A conditional rate is a cell, given the truth (its row) or the decision (its column).
draw:
  _cells: shuffled([TP, FP, FN, TN])
  sentence_cell: _cells[0]
  share: between(0.7, 0.95, 0.05) if sentence_cell in ACCURACY.hits else between(0.05, 0.3, 0.05)
  formula_cell: _cells[1]
  formula_given: one_of('truth', 'decision')
  overall: one_of(SELECTION_RATE, BASE_RATE, ACCURACY)
cases:
  given-truth:
    title: {en: The sentence conditions on the actual class, ko: 실제 클래스를 조건으로 하는 문장}
    draw:
      sentence_given: "'truth'"
  given-decision:
    title: {en: The sentence conditions on the decision, ko: 결정을 조건으로 하는 문장}
    draw:
      sentence_given: "'decision'"
let:
  # Each cell's share of its row and of its column, and the other cell of that row and column.
  of_row: "['TPR', 'FPR', 'FNR', '1 − FPR']"
  of_column: "['PPV', '1 − PPV', '1 − NPV', 'NPV']"
  cells: '[TP, FP, FN, TN]'
  in_row: "['with_condition', 'without_condition', 'with_condition', 'without_condition']"
  in_column: "['test_positive', 'test_positive', 'test_negative', 'test_negative']"
  row_mate: '[2, 3, 0, 1]'
  column_mate: '[1, 0, 3, 2]'
  s: Table(0, 1, 2, 3)[sentence_cell]
  f: Table(0, 1, 2, 3)[formula_cell]
  sentence_name: of_row[s] if sentence_given == 'truth' else of_column[s]
  reversed_name: of_column[s] if sentence_given == 'truth' else of_row[s]
  formula_name: of_row[f] if formula_given == 'truth' else of_column[f]
  sentence_mate: cells[row_mate[s] if sentence_given == 'truth' else column_mate[s]]
  formula_mate: cells[row_mate[f] if formula_given == 'truth' else column_mate[f]]
  ill: sentence_cell in BASE_RATE.hits
  positive: sentence_cell in SELECTION_RATE.hits
  y: 1 if formula_cell in BASE_RATE.hits else 0
  decision: 1 if formula_cell in SELECTION_RATE.hits else 0
phrases:
  with_condition: {en: patients who have the condition, ko: 질환이 있는 환자}
  without_condition: {en: patients who do not have the condition, ko: 질환이 없는 환자}
  test_positive: {en: patients who test positive, ko: 양성 판정을 받은 환자}
  test_negative: {en: patients who test negative, ko: 음성 판정을 받은 환자}
  sentence_needs:
    en: The leaflet gives the share of {{ sentence_cell }} among {{ phrases[in_row[s] if sentence_given == 'truth' else in_column[s]] }}.
    ko: 안내문의 수치는 {{ phrases[in_row[s] if sentence_given == 'truth' else in_column[s]] }} 가운데 {{ sentence_cell }}의 비율입니다.
  formula_needs:
    en: The formula gives the share of {{ formula_cell }} among {{ phrases[in_row[f] if formula_given == 'truth' else in_column[f]] }}.
    ko: 주어진 식은 {{ phrases[in_row[f] if formula_given == 'truth' else in_column[f]] }} 가운데 {{ formula_cell }}의 비율입니다.
  sentence:
    en: >-
      {% if sentence_given == 'truth' %}The test is {{ 'positive' if positive else 'negative' }} for
      {{ percent(share) }} of the patients who {{ 'have' if ill else 'do not have' }} the
      condition.{% else %}The condition is {{ 'present' if ill else 'absent' }} in {{ percent(share) }}
      of the patients who test {{ 'positive' if positive else 'negative' }}.{% endif %}
    ko: >-
      {% if sentence_given == 'truth' %}질환이 {{ '있는' if ill else '없는' }} 환자의 {{ percent(share) }}가
      {{ '양성' if positive else '음성' }} 판정을 받습니다.{% else %}{{ '양성' if positive else '음성' }} 판정을 받은
      환자의 {{ percent(share) }}는 질환이 {{ '있습니다' if ill else '없습니다' }}.{% endif %}
  formula: >-
    {% if formula_given == 'truth' %}$\Pr(\hat{Y} = {{ decision }} \mid Y = {{ y }})${% else %}$\Pr(Y = {{ y }} \mid \hat{Y} = {{ decision }})${% endif %}

text: '{{ story.decision }}'
parts:
  - ask:
      en: A leaflet says, “{{ phrases.sentence }}” Which quantity does it report?
      ko: 안내문에 “{{ phrases.sentence }}”라고 적혀 있습니다. 이 수치는 무엇인가요?
    options:
      of-row:
        text: '{{ of_row[s] }}'
        right: sentence_given == 'truth'
        mistake: reversed-condition
        feedback:
          en: '{{ of_row[s] }} is the share of {{ sentence_cell }} among {{ phrases[in_row[s]] }}. {{ phrases.sentence_needs }}'
          ko: '{{ of_row[s] }}은(는) {{ phrases[in_row[s]] }} 가운데 {{ sentence_cell }}의 비율입니다. {{ phrases.sentence_needs }}'
      of-column:
        text: '{{ of_column[s] }}'
        right: sentence_given == 'decision'
        mistake: reversed-condition
        feedback:
          en: '{{ of_column[s] }} is the share of {{ sentence_cell }} among {{ phrases[in_column[s]] }}. {{ phrases.sentence_needs }}'
          ko: '{{ of_column[s] }}은(는) {{ phrases[in_column[s]] }} 가운데 {{ sentence_cell }}의 비율입니다. {{ phrases.sentence_needs }}'
      rest-of-row:
        text: '{{ of_row[row_mate[s]] }}'
        right: false
        mistake: complement
        feedback:
          en: '{{ of_row[row_mate[s]] }} is the share of {{ cells[row_mate[s]] }} among {{ phrases[in_row[s]] }}. {{ phrases.sentence_needs }}'
          ko: '{{ of_row[row_mate[s]] }}은(는) {{ phrases[in_row[s]] }} 가운데 {{ cells[row_mate[s]] }}의 비율입니다. {{ phrases.sentence_needs }}'
      rest-of-column:
        text: '{{ of_column[column_mate[s]] }}'
        right: false
        mistake: complement
        feedback:
          en: '{{ of_column[column_mate[s]] }} is the share of {{ cells[column_mate[s]] }} among {{ phrases[in_column[s]] }}. {{ phrases.sentence_needs }}'
          ko: '{{ of_column[column_mate[s]] }}은(는) {{ phrases[in_column[s]] }} 가운데 {{ cells[column_mate[s]] }}의 비율입니다. {{ phrases.sentence_needs }}'
  - ask:
      en: Which quantity is {{ phrases.formula }}?
      ko: '{{ phrases.formula }}에 해당하는 것은 무엇인가요?'
    options:
      of-row:
        text: '{{ of_row[f] }}'
        right: formula_given == 'truth'
        mistake: reversed-condition
        feedback:
          en: '{{ of_row[f] }} is the share of {{ formula_cell }} among {{ phrases[in_row[f]] }}. {{ phrases.formula_needs }}'
          ko: '{{ of_row[f] }}은(는) {{ phrases[in_row[f]] }} 가운데 {{ formula_cell }}의 비율입니다. {{ phrases.formula_needs }}'
      of-column:
        text: '{{ of_column[f] }}'
        right: formula_given == 'decision'
        mistake: reversed-condition
        feedback:
          en: '{{ of_column[f] }} is the share of {{ formula_cell }} among {{ phrases[in_column[f]] }}. {{ phrases.formula_needs }}'
          ko: '{{ of_column[f] }}은(는) {{ phrases[in_column[f]] }} 가운데 {{ formula_cell }}의 비율입니다. {{ phrases.formula_needs }}'
      rest-of-row:
        text: '{{ of_row[row_mate[f]] }}'
        right: false
        mistake: complement
        feedback:
          en: '{{ of_row[row_mate[f]] }} is the share of {{ cells[row_mate[f]] }} among {{ phrases[in_row[f]] }}. {{ phrases.formula_needs }}'
          ko: '{{ of_row[row_mate[f]] }}은(는) {{ phrases[in_row[f]] }} 가운데 {{ cells[row_mate[f]] }}의 비율입니다. {{ phrases.formula_needs }}'
      rest-of-column:
        text: '{{ of_column[column_mate[f]] }}'
        right: false
        mistake: complement
        feedback:
          en: '{{ of_column[column_mate[f]] }} is the share of {{ cells[column_mate[f]] }} among {{ phrases[in_column[f]] }}. {{ phrases.formula_needs }}'
          ko: '{{ of_column[column_mate[f]] }}은(는) {{ phrases[in_column[f]] }} 가운데 {{ cells[column_mate[f]] }}의 비율입니다. {{ phrases.formula_needs }}'
  - ask:
      en: >-
        The clinic wants to know what share of all its patients
        {% if overall == SELECTION_RATE %}test positive, rightly or wrongly{% elif overall == BASE_RATE %}have the condition, detected or not{% else %}get a result that matches their true state{% endif %}.
        Which quantity is that?
      ko: >-
        병원은 전체 환자 가운데
        {% if overall == SELECTION_RATE %}맞든 틀리든 양성 판정을 받는{% elif overall == BASE_RATE %}검사 결과와 관계없이 실제로 질환이 있는{% else %}실제 상태와 일치하는 판정을 받는{% endif %}
        환자의 비율을 알고자 합니다. 이 비율은 무엇인가요?
    options:
      selection:
        text: '{{ SELECTION_RATE }}'
        right: overall == SELECTION_RATE
        feedback:
          en: The {{ SELECTION_RATE }} is {{ about(SELECTION_RATE).probability }}, but the question is about {{ about(overall).probability }}.
          ko: '{{ SELECTION_RATE }}은(는) {{ about(SELECTION_RATE).probability }}인데, 여기서 묻는 것은 {{ about(overall).probability }}입니다.'
      base:
        text: '{{ BASE_RATE }}'
        right: overall == BASE_RATE
        feedback:
          en: The {{ BASE_RATE }} is {{ about(BASE_RATE).probability }}, but the question is about {{ about(overall).probability }}.
          ko: '{{ BASE_RATE }}은(는) {{ about(BASE_RATE).probability }}인데, 여기서 묻는 것은 {{ about(overall).probability }}입니다.'
      accuracy:
        text: '{{ ACCURACY }}'
        right: overall == ACCURACY
        feedback:
          en: The {{ ACCURACY }} is {{ about(ACCURACY).probability }}, but the question is about {{ about(overall).probability }}.
          ko: '{{ ACCURACY }}은(는) {{ about(ACCURACY).probability }}인데, 여기서 묻는 것은 {{ about(overall).probability }}입니다.'
      conditional:
        text: '{{ PPV if formula_given == "truth" else TPR }}'
        right: false
        feedback:
          en: That is a share of only some of the patients. The question is about all patients.
          ko: 이것은 일부 환자만을 분모로 하는 비율입니다. 여기서는 전체 환자에 대한 비율을 묻습니다.

solution:
  en: |
    Ask first “out of whom?”, which gives the denominator, and then “who is counted?”.

    The leaflet’s {{ percent(share) }} is out of the patients who {% if sentence_given == 'truth' %}{{ 'have' if ill else 'do not have' }} the condition{% else %}test {{ 'positive' if positive else 'negative' }}{% endif %}, and counts the cell {{ sentence_cell }}. So it is $\frac{{ sentence_cell }}{ {{ sentence_cell }} + {{ sentence_mate }} }$, which is **{{ sentence_name }}**.

    In {{ phrases.formula }}, the event after the bar gives the denominator. So it is $\frac{{ formula_cell }}{ {{ formula_cell }} + {{ formula_mate }} }$, which is **{{ formula_name }}**.

    The clinic’s question is out of all patients, and counts {{ overall.hits }}. That is {{ about(overall).probability }}, the **{{ overall }}**.

    TPR, FNR and FPR start from the truth, and PPV and NPV from the test result. Turning the leaflet’s sentence around would describe {{ reversed_name }}, which need not be near {{ percent(share) }}.
  ko: |
    먼저 “누구 가운데”인지를 보고 분모를 정한 다음, “누구를 세는지”를 봅니다.

    안내문의 {{ percent(share) }}는 {% if sentence_given == 'truth' %}질환이 {{ '있는' if ill else '없는' }}{% else %}{{ '양성' if positive else '음성' }} 판정을 받은{% endif %} 환자 가운데 {{ sentence_cell }} 칸의 비율입니다. 식으로 쓰면 $\frac{{ sentence_cell }}{ {{ sentence_cell }} + {{ sentence_mate }} }$이므로 **{{ sentence_name }}**입니다.

    {{ phrases.formula }}에서는 세로선 뒤의 조건이 분모를 정합니다. 식으로 쓰면 $\frac{{ formula_cell }}{ {{ formula_cell }} + {{ formula_mate }} }$이므로 **{{ formula_name }}**입니다.

    병원이 알고자 하는 것은 전체 환자 가운데 {{ overall.hits }} 칸의 비율입니다. 이는 {{ about(overall).probability }}, 곧 **{{ overall }}**입니다.

    TPR, FNR, FPR은 실제 값을, PPV와 NPV는 판정을 조건으로 합니다. 안내문에서 조건과 결과를 맞바꾸면 {{ reversed_name }}이(가) 되며, 그 값은 {{ percent(share) }}와 크게 다를 수 있습니다.
