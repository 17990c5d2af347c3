id: every-kind
topic: metrics
title: Every kind of part
draw:
  t: table_where(TPR, fraction(4, 5, 10), total=100)
text: |
  {{ story.decision }}

  {{ confusion(t) }}
parts:
  - name: rate
    ask: Find the {{ phrases.tpr.name }}.
    answer: TPR(t)
    mistakes:
      fp-fn-swapped: TPR(t.swapped)
  - ask: Which errors are commoner?
    options:
      fp: {text: False positives, right: t.fp > t.fn}
      fn: {text: False negatives, right: t.fp < t.fn}
      same: {text: Neither, right: t.fp == t.fn}
  - kind: select
    ask: Which cells are actual positives?
    options:
      tp: {text: TP, right: true}
      fn: {text: FN, right: true}
      fp: {text: FP, right: false}
      tn: {text: TN, right: false}
  - kind: order
    ask: Put these in order.
    options: {one: {text: Count}, two: {text: Divide}, three: {text: Compare}}
  - kind: construct
    ask: Build a table of total 100 with the same TPR.
    conditions: [response.tpr == t.tpr, response.total == 100]
    example: t
  - kind: explain
    ask: When is TPR undefined?
    model: When there are no actual positives.
    rubric: [Names the empty event.]
    wrong:
      zero: {text: When it is zero., mistake: undefined-as-zero}
solution: It is {{ working(rate) }}.
