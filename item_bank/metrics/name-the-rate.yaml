id: name-the-rate
topic: metrics
level: 1
minutes: 3
title: {en: Name the rate, ko: 비율의 이름 찾기}
stories: [screening]

# A conditional rate is a cell, given the truth (its row) or the decision (its column).
each: {p: [sentence, formula], r: [TPR, FPR, PPV, NPV], o: [SELECTION_RATE, BASE_RATE, ACCURACY]}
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
    draw: {sentence_given: "'truth'"}
  given-decision:
    title: {en: The sentence conditions on the decision, ko: 결정을 조건으로 하는 문장}
    draw: {sentence_given: "'decision'"}
let:
  <p>_ill: <p>_cell in BASE_RATE.hits
  <p>_positive: <p>_cell in SELECTION_RATE.hits
  <p>_rate: (TPR if <p>_ill else FPR) if <p>_given == 'truth' else (PPV if <p>_positive else NPV)
  # Each rate is offered as itself or as its complement, whichever counts the cell's own truth or decision.
  <p>_counts_<r>: <p>_positive if <r> in [TPR, FPR] else <p>_ill == (<r> == PPV)
  truth: 1 if formula_ill else 0
  decision: 1 if formula_positive else 0
phrases:
  sentence:
    en: >-
      A leaflet says, “{% if sentence_given == 'truth' %}The test is {{ 'positive' if sentence_positive else 'negative' }} for
      {{ percent(share) }} of the patients who {{ 'have' if sentence_ill else 'do not have' }} the
      condition.{% else %}The condition is {{ 'present' if sentence_ill else 'absent' }} in {{ percent(share) }}
      of the patients who test {{ 'positive' if sentence_positive else 'negative' }}.{% endif %}” Which quantity does it report?
    ko: >-
      안내문에 “{% if sentence_given == 'truth' %}질환이 {{ '있는' if sentence_ill else '없는' }} 환자의 {{ percent(share) }}가
      {{ '양성' if sentence_positive else '음성' }} 판정을 받습니다{% else %}{{ '양성' if sentence_positive else '음성' }} 판정을 받은
      환자의 {{ percent(share) }}는 질환이 {{ '있습니다' if sentence_ill else '없습니다' }}{% endif %}”라고 적혀 있습니다. 이 수치는 무엇인가요?
  probability: >-
    {% if formula_given == 'truth' %}$\Pr(\hat{Y} = {{ decision }} \mid Y = {{ truth }})${% else
    %}$\Pr(Y = {{ truth }} \mid \hat{Y} = {{ decision }})${% endif %}
  formula: {en: 'Which quantity is {{ phrases.probability }}?', ko: '{{ phrases.probability }}에 해당하는 것은 무엇인가요?'}

text: '{{ story.decision }}'
parts:
  - ask: '{{ phrases.<p> }}'
    options:
      <r>:
        text: "{{ '' if <p>_counts_<r> else '1 − ' }}{{ <r> }}"
        right: <p>_rate == <r>
        mistake: reversed-condition
        reason:
          en: (This is the share of {{ <r>.hits if <p>_counts_<r> else <r>.misses }} among the {{ about(<r>).given }}.)
          ko: ({{ about(<r>).given }} 가운데 {{ <r>.hits if <p>_counts_<r> else <r>.misses }}의 비율입니다.)
  - ask:
      en: >-
        Which quantity is the share of all patients who {% if overall == SELECTION_RATE %}test positive, rightly or wrongly{% elif
        overall == BASE_RATE %}have the condition, detected or not{% else %}get a result that matches their true state{% endif %}?
      ko: >-
        전체 환자 가운데 {% if overall == SELECTION_RATE %}맞든 틀리든 양성 판정을 받는{% elif overall == BASE_RATE %}판정과 관계없이
        실제로 질환이 있는{% else %}실제 상태와 일치하는 판정을 받는{% endif %} 환자의 비율은 무엇인가요?
    options:
      <o>:
        text: '{{ <o> }}'
        right: overall == <o>
        reason: {en: '(This is {{ about(<o>).probability }}.)', ko: '(식으로는 {{ about(<o>).probability }}입니다.)'}

solution:
  en: >-
    Ask “out of whom?” first, and then “who is counted?”. The leaflet counts {{ sentence_cell }} out of the {{ about(sentence_rate).given }}.
    In the formula, the event after the bar is the denominator: it counts {{ formula_cell }} out of the {{ about(formula_rate).given }}.
  ko: >-
    먼저 “누구 가운데”인지를, 다음으로 “누구를 세는지”를 봅니다. 안내문은 {{ about(sentence_rate).given }} 가운데 {{ sentence_cell }} 셀을 셉니다.
    식에서는 세로선 뒤의 조건이 분모이므로, {{ about(formula_rate).given }} 가운데 {{ formula_cell }} 셀을 셉니다.
