title: The term
private: 'For the teacher: it names students.'
counts: 'Quizzes: {builds}. Students: {students}.'
still open: Still open
about open: These students have no total yet. Settle each paper, excuse the student, or give a score of 0.
all final: Nothing is open.
notes: Notes

# The gradebook
gradebook: Gradebook
about gradebook: A total is the sum of points. A quiz from which a student was excused, or whose class
  did not have them, is in neither their score nor their maximum.
student column: Student
id column: id
name column: name
maximum of: '{build} out of'
total: Total
maximum: Out of
percent: Percent
settled: Settled points
settled maximum: Settled points out of
so far: '{score}/{most} so far'
open: open
provisional: provisional
missing: missing
excused: excused
not enrolled: not in class

# Mastery
mastery: Mastery by topic
about mastery: The share of points over the whole term, in the parts that have a mark. Papers in doubt
  are left out. A share of a few points says little.
mastery of: '{topic} (%)'
whole class: Whole class
histogram: 'A histogram of mastery. The students in each band:'
score axis: Share of the points
papers: Students
drill: Drill (self-reported)
about drill: Drill figures are the students' own reports. They are not checked, and count towards nothing.
drill tried: Drill questions tried (self-reported)
drill right: Drill questions right (self-reported)
right of tried: '{right} right of {tried}'

# Misconceptions
misconceptions: Did the misconceptions fade?
no misconceptions: No answer matches a known mistake.
about misconceptions: Each plot has the share who showed the misconception, among the students who answered
  a part that could show it.
rule heading: The rule
rule start: A misconception is taken to be retaught after the first quiz in which {fewest} students showed
  it, or else the first in which anyone did (the orange line). Each student's answers there are compared
  with their latest since.
rule faded: 'Faded: at most half as many show it, and chance alone would give such a fall at most {level}
  of the time (a one-sided sign test). That takes at least {fewest} students who stopped.'
rule not faded: 'Not faded: more than half as many show it, and they are at least {fewest}. Anything else
  is too few to tell.'
rule caution: The questions differ between quizzes, so a fall does not prove that reteaching caused it.
faded: Faded
not faded: Not faded
unclear: Too few to tell
not asked again: Not asked again
change: 'Students who met it in quiz {start} and again later: {students}. Showed it then: {before}. At their
  latest: {after} ({stopped} stopped, {began} began).'
by quiz: 'By quiz:'
reteach: 'To reteach:'
holders: Showed it at their latest ({n})
trend plot: 'The share of students who showed the misconception, by quiz:'
quiz axis: Quiz
share axis: Showed it

# The page
about page: Join marked quizzes into one gradebook, and see what each student has mastered and which misconceptions
  faded.
quizzes: Marked quizzes, in the order in which they were first built
no quizzes: No quiz in this folder has been marked yet.
read report: Read the term's report
download gradebook: Download the gradebook
follow-up heading: A follow-up quiz
about follow-up: For the class of the last ticked quiz. It aims at the mistakes that students still made
  the last time that they could.
