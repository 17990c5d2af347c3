small: 'The pool of question {number} ({item}) holds all of its variants: only {n:,}.'
shared: The pool of question {number} ({item}) shares {n:,} of its variants with the papers,
  for lack of others.
small drill: The drill holds all {n:,} variants of question {number} ({item}).
few for the drill:
  text: the drill page needs {needed:,} variants of question {number} ({item}) that are on
    no paper and in no question bank, but there are {n:,}.
  command: Lower --variants, or leave that question out.
  page: Ask for fewer variants, or leave that question out.
none for the drill: the drill page needs {needed:,} variants of question {number} ({item})
  that are on no paper and in no question bank, but there are {n:,}. Leave that question out.
all drilled:
  text: the drill page shows every variant of question {number} ({item}), so none is left
    to be graded.
  command: Build into another folder, or use --fresh.
  page: Give the quiz another file name.
