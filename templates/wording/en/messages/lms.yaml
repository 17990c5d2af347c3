note: '{lms}: {change}.'
in parts: in {parts}, {change}
places: the student picks a letter for each place in the order
typed order: the order is typed as letters, and is all or nothing
chosen order: the student chooses among orders, all or nothing
chosen table: the student chooses among tables
chosen explanation: the student chooses among explanations
chosen number: the number becomes a choice
decimals only: the box takes decimals only, and the question says so
spellings: the number is matched against its usual spellings; the question says what to type
typed letter: the student types the letter of an option
all or nothing: select-all is all or nothing
tick for tick: a wrong tick costs as much as a right one earns
no feedback: known mistakes get the solution, but no feedback of their own
equal shares: its points are shared exactly equally among its parts
unequal points: the parts count equally although their points differ, and the total is kept
chosen set: the student chooses among sets of options, all or nothing
not for canvas: do not import this zip into Canvas, which drops or mismarks its questions. Use
  the Canvas format there
figure in words: in {slot}, {file} gives a figure in words
solution cut: in {slot}, a solution too long for the API is cut to its answers
unicode: maths is written in Unicode text, such as (a + b)/c
unicode and brackets: maths is written in Unicode text, such as (a + b)/c, and [ ] in a question
  as ［ ］
pool instructions: 'students do not see a pool''s instructions: paste them into the test'
category instructions: 'students do not see a category''s instructions: paste them into the
  quiz'
no instructions: 'the file cannot hold the quiz''s instructions: paste them into the quiz'
drill tables: 'The drill page: in {slots}, the student chooses among tables.'
cannot mark: '{lms} cannot mark question {slot} ({item}) correctly: {why}'
too many parts: it has more than {n} parts. Split the item, or leave it out.
needs a teacher: an explain part needs a teacher. Give it 'wrong' explanations for every variant,
  or leave it out.
too small: 'its box keeps {n} decimal places, and cannot tell one of the keys from 0. Ask it
  with ''numbers: choice'', or leave it out.'
too long for canvas: 'Canvas cannot hold question {slot}: it is over {n:,} characters of HTML.
  Shorten it, or leave it out.'
