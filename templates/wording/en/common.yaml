phrases:
  # Answers
  undefined: undefined
  not identifiable: not identifiable
  undefined spellings: undefined, not defined, undef
  not identifiable spellings: not identifiable, unidentifiable, nonidentifiable, not identified, unidentified, cannot be identified
  none of these: None of these
  answer select: Select all that apply.
  answer order: Give all the letters, in the right order.
  answer construct: 'Give four numbers, in this order: TP, FP, FN, TN.'
  choose construct: Choose the one that fits.
  choose explain: Choose the best explanation.
  for example: for example {table}
  by rubric: by the rubric in the solution
  model answer: Model answer to ({part})
  rubric: 'Each of these earns an equal share of the points:'

  # Reading a response: lists of words, in lower case. Those of every language are always read.
  answer words: the answer, my answer, final answer, answer, answers, ans, ans.
  rate names: tpr, fpr, fnr, tnr, ppv, npv, δtpr, δfpr, δppv, gap, accuracy
  number words: zero, one, two, three, four, five, six, seven, eight, nine, ten
  group words: group, world, bin
  copulas: is, are, equals
  approximators: about, approx, approx., approximately, around, roughly, exactly
  approximators after: approx, approximately, exactly
  percent words: percent, per cent, pct, pp, p.p., percentage point, percentage points, %p, % p, %pt, % points
  # Never pt, point or mark, by which a teacher's mark is told from an answer.
  counting words: >-
    people, person, persons, individuals, case, cases, records, rows, applicant, applicants,
    candidate, candidates, claim, claims, component, components, message, messages, patient,
    patients, post, posts, student, students
  endings: in total, in all
  # A label with one of these is no label.
  hedges: >-
    not, isn't, never, or, either, neither, nor, but, except, than, least, most, above, below, over,
    under, between, up to, minus, wrong
  # What may stand beside "undefined".
  reasons: >-
    no point, division by zero, division by 0, divide by zero, zero denominator, denominator 0,
    denominator is 0, denominator is zero, denominator = 0, empty bin, bin is empty, no positives,
    no negatives, no actual positives, no actual negatives, no positive decisions
  connectives: so, because, since, as, the, it's
  # What may stand among the letters of options.
  letter words: and, then, option, options, choice, only

  # The marking rule
  number rule: >-
    Give each number as a fraction or a decimal. It is right if it lies less than {within} from
    the exact value, so {n} decimal places are enough, unless they would round it to 0. A value
    that is not 0 must keep its sign.
  own tolerance: In this part, an answer is right if it lies less than {within} from the exact value.
  relative tolerance: >-
    In this part, an answer is right if it is exact or off by less than {within}% of the exact
    value, so {n} significant digits are enough.
  own tolerance rule: A part that states its own tolerance is marked by that.
  count rule: A count must be exact.
  undefined rule: Write “undefined” for a rate whose denominator is zero, and for anything computed from one.
  not identifiable rule: Write “not identifiable” if populations with different values fit all that is known.
  choice rule: Where there are options, write your letter or letters in the box.
  select rule: >-
    A select-all part earns the share of right options chosen less the share of wrong options
    chosen, and never less than zero.
  order rule: An order earns the share of its letters that stand in their right places.
  construct rule: Any four numbers that meet a question’s conditions exactly are right.
  short number rule: >-
    Give fractions, or decimals less than {within} off ({n} places will do, if they keep the sign
    and do not round to 0).
  undefined bubble: Choose “undefined” for a rate whose denominator is zero, and for anything computed from one.
  not identifiable bubble: Choose “not identifiable” if populations with different values fit all that is known.
  definitions rule: A definition holds for later questions too.
  pen rule: Fill bubbles completely. Write short answers on one line inside the box. To correct, cross out.
  use answer sheet: Only answers on the answer sheet are marked.

  # Figures
  gap plot: Plot of the seven signed gaps.
  reliability plot: Reliability plot, with the diagonal. Its points, as score and share of actual positives, follow.
  mean bars: Bar chart of the class means.
  gap curve: Plot of the gap in class means against ρ, a straight line through these points.
  no point: no point
  gap axis: signed gap
  fraction axis: share of actual positives
  mean axis: mean score
  observed: observed
  population: population

  # Pages
  name: Name
  id: ID
  code: Paper
  mark: Mark
  version: Version {n}
  spare: Spare
  page: page {n} of {m}
  blank page: There are no questions on this page.
  answer sheet: Answer sheet
  question heading: Question
  points heading: Points
  one point: '{n} point'
  points: '{n} points'
  same points: Each part is worth {each}; {total} in all.
  mixed points: Each part is worth {each}, except {others}; {total} in all.
  own points: Papers ask different questions, and each states its own points.
  follow-up: '{title}: follow-up'
  key: Answer key
  solutions: Solutions
  solution: Solution
  answer: 'Answer:'
  mistakes: Known mistakes
  replaced: replaced by a reissue
  withdrawn: no longer in the class

  # On a web page
  question: Question {n}
  your answer: 'Answer to {part}:'

  # In an LMS
  question id: Question ID {id}
  type typed: >-
    Type a number as a fraction in lowest terms, such as {fraction}, or as a decimal rounded to {n}
    places, such as {decimal}, with no spaces.
  type numeric: >-
    Type a number as a decimal with a point and {n} places, such as {decimal}. Do not type a
    fraction, a percentage or a comma.
  type significant: Type a number as a decimal with a point. Do not type a fraction, a percentage or a comma.
  never round to 0: Give more places if a value that is not 0 would round to 0.
  type count: Type a count as a whole number, in digits only.
  type a word: If an answer is “{word}”, type just that.
  type a letter: Where there are options, type the letter of one.
  type letters: To select several options, type their letters in alphabetical order, with no spaces.
  all or nothing: This earns marks only if every option is treated rightly.
  tick for tick: A wrong choice costs as much as a right one earns, down to zero.
  type an order: Type the letters in order, with no spaces.
  choose a set: Pick the choice that lists the letters of all the options that apply.
  # What a box lists beside a number or a word, which stands at the #. The marking rule reads each.
  typed around a number: 'about #|approx #|approx. #|approximately #'
  typed around an answer: 'answer: #|ans: #|answer = #|the answer is #|it is #'
  typed around a percentage: '# percent|# per cent|# pp|#pp|# percentage points'
  typed around a count: '# in total'
  typed around a letter: 'option #'
  typed between letters: ' and |, and '
  undefined typed: >-
    undefined (0/0)|0/0 undefined|0/0 (undefined)|0/0 = undefined|0/0, undefined|it's undefined
  not identifiable typed: non-identifiable|non identifiable|un-identifiable|it's not identifiable
  position: Place {n}
  match: For each part, pick one of the choices that bear its letter.

  # In questions
  and: '{a} and {b}'
  group: Group
  score: Score
  observed_mark: obs
  population_mark: pop
  selection_rate: selection rate
  base_rate: base rate
  accuracy: accuracy
  tpr: TPR
  fpr: FPR
  fnr: FNR
  ppv: PPV
  npv: NPV

# TeX. What follows _ is an index, and # is the quantity that this one is of.
symbols:
  tp: \mathrm{TP}
  fp: \mathrm{FP}
  fn: \mathrm{FN}
  tn: \mathrm{TN}
  tpr: \mathrm{TPR}
  fpr: \mathrm{FPR}
  fnr: \mathrm{FNR}
  ppv: \mathrm{PPV}
  npv: \mathrm{NPV}
  rate: \text{rate}
  selection_rate: \text{selection rate}
  base_rate: \text{base rate}
  accuracy: \text{accuracy}
  gap: \Delta\,#
  inclusion: q_{#}
  equalized_odds_gap: \text{difference}
  selection_ratio: \text{ratio}
  pi: \pi
  rho: \rho
  auc: \mathrm{AUC}
  tie_probability: p
  cost_threshold: \tau
  fp_cost: c_\mathrm{FP}
  fn_cost: c_\mathrm{FN}
  expected_cost: \text{expected cost}
  positive_mean: \mu_+
  negative_mean: \mu_-
  mean_score: \text{mean score}
  brier: \text{Brier risk}
  sample_size: n
  standard_error: \mathrm{SE}
