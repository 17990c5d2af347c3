foreign questions: Questions without a fairquiz question ID are not marked. The report has {n}.
unused columns: 'These columns name no one part of the quiz, and do not count: {names}.'
long row: this row has more cells than the header on line {line}, so its answers may have slipped. Put
  quotes around each cell that holds '{delimiter}'.
no parts: no column is headed with the name of a part, such as 1a. Use the header of responses.csv,
  Moodle's responses report or Canvas's student analysis.
no codes: no column holds the papers' codes. Add one, headed 'code'.
column twice: two columns are for '{name}'. Delete one.
