report: Class report
private: 'For the teacher: it names students.'
papers marked: Papers marked
papers: Papers
n missing: '{n} not handed in'
mean: Mean
median: Median
deviation: Standard deviation
lowest: Lowest
highest: Highest
out of: '{n} out of {most}'
provisional scores: Provisional scores
all settled: Nothing is left to settle.
dropped parts: 'Dropped, and left out of all totals and statistics: {parts}.'
suspect parts: 'Worth a look at the key, since no one scored or stronger students did worse: {parts}.'
to settle: Still to settle
missing: Not handed in
strays: Rows that could not be marked

# Misconceptions
misconceptions: What to reteach
about misconceptions: The commonest misconceptions come first. Each count is out of the students
  who answered a part in which it could have shown.
no misconceptions: No answer matched a known mistake.
more misconceptions: Less common misconceptions ({n})
reteach: 'Reteach:'
who: Who showed it
of exposed: '{n} of {of} students'
in parts: In {parts}

# Scores
scores: Score distribution
histogram: 'A histogram of the scores. The number of papers in each band:'
score axis: Share of the full score
settled: Settled
provisional: Provisional
about bands: A score on a boundary counts in the band above it.
about provisional: Provisional scores are included as they stand, with nothing yet for their
  open parts.
about missing: Students who handed nothing in are left out.
unmarked: Papers left out because they have no mark that counts ({n})

# Questions
questions: Difficulty and discrimination
about questions: 'Difficulty is the mean share of the points earned, so higher is easier.
  Discrimination (r) is the correlation with the rest of the paper: it is high when those
  who did well elsewhere did well here.'
question column: Question
part: Part
difficulty: Mean
difficulty axis: Mean share of the points
discrimination: Discrimination (r)
discrimination column: r
flags: Note
difficulty plot: 'A plot of the mean share of the points. By question:'
discrimination plot: 'A plot of discrimination. By question:'
flag nobody: 'No one scored: check the key'
flag negative: 'Negative: check the key'
flag hard: Hard
flag easy: Easy
flag weak: Separates little
about flags: Hard is below {hard}, easy is above {easy}, and an r below {weak} separates little.
  A negative r means that stronger students did worse, which a wrong key can cause, and so
  can chance. Notes need at least {n} papers.
dropped: Dropped
waiting: Waiting for marks
waiting parts: 'Left out of the question statistics until at least half of the papers have
  a mark there: {parts}.'
incomplete: Papers left out of discrimination and reliability because a part has no mark ({n})

# Reliability
reliability: Reliability
alpha: Cronbach’s α
interval: 95% confidence interval
from to: '{low} to {high}'
about alpha: α says how consistently the questions rank the students. It is taken over whole
  questions, since the parts of one depend on each other. About 0.7 is usual for a class test;
  a short quiz on mixed topics often has less.
other questions: Papers with other questions than most are left out.
small class: 'With only {n} papers, α and the discriminations are rough: another class could
  give quite different values. Take them as hints.'

# Cases and kinds of answer
cases: Marks by teaching case
case: Case
about cases: Each student got one case of each question. The hardest comes first; a mean of
  a few papers says little.
answers: Near misses and blanks
about answers: Out of {n} answers.
follows through: Follow-through
about follows through: Right, given the student’s own earlier wrong answer.
credited: These earn their points.
not credited: These earn no points in this quiz.
too coarse: Too coarse
about too coarse: The right value, rounded to too few places.
no percent sign: No percent sign
about no percent sign: The right percentage, without its % sign.
blank: Blank
about blank: Nothing was written.

# Why a statistic has no value
no marks: no marks
too few papers: too few papers
no variance: all have the same mark
no complete variance: same mark, leaving out papers with an unmarked part
no other variance: the papers compared score alike on the rest
no total variance: the totals compared are the same
one question: only one question
different questions: students had different questions
