no builds: choose at least one marked quiz.
twice: this quiz is given twice, and would count twice.
own folder:
  text: this folder holds a quiz, and a term needs a folder of its own.
  command: Give another --out.
  page: Rename that folder, and try again.
sheet edited:
  text: '{file} has been edited since the last marking, so the marks may be out of date.'
  command: Run 'fairquiz grade' on this folder first.
  page: Open that quiz, and choose “Mark again”.
no evidence: no follow-up was made, because no one in the last quiz's class has a marked answer.
missing: '{build} is missing.'
provisional: '{build} is provisional: {why}.'
same student: 'This may be the same student as {others}, and they were not joined. Correct the roster of the
  quiz that has the wrong id or name, and build it again.'
names differ: '{who} was joined by id, under different names: {names}.'
no roster: '{build} has no roster. A student with no work in it counts as missing only if an earlier quiz
  has them.'
strays:
  text: '{build} has {n} rows that matched no paper. They count for no one.'
  one: '{build} has a row that matched no paper. It counts for no one.'
nameless: '{build} has papers with no id or name, which count for no one: {papers}.'
unplaced: '{build} has drill records that fit no one student of its class: {students}.'
of: '{who}: {what}'
summary: 'Quizzes: {builds}. Students: {students}. Totals still open: {open}.'
open: Still open
misconceptions: Misconceptions
faded: faded
not faded: not faded
unclear: too few to tell
not asked again: not asked again
file term.csv: the combined gradebook
file term.html: the gradebook, mastery and misconceptions, with plots
