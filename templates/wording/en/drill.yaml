drill: Drill
right: Right.
partly right: Partly right.
wrong: Not right.
too coarse: Close, but too coarse.
no percent sign: Close, but a percentage needs its % sign.
blank: Given up.
for the teacher: Compare yours with the model answer in the solution.
unreadable: That could not be read, so it does not count.
how number: Type a fraction, a decimal or a percentage, such as 5/13, 0.385 or 38.5%.
how choice: Give one option.
how select: Give each option that applies.
how order: Give every letter once.
how construct: Give four numbers from 0 up, for TP, FP, FN and TN.
how explain: Write your explanation.
hint: Hint
hints: Hints
no more hints: That was the whole solution.
check: Check
give up: Show answer
skip: Skip
next: Next question
another: Another like this
you wrote: Your answer
sign: Change the sign
fraction bar: Fraction bar
progress: Your progress
learned: '{n} of {of} learned'
is learned: learned
on the way: on the way
to repeat: to repeat
untried: new
practise: What to practise
go: Practise
everything: Everything
topic metrics: Fairness metrics
topic selection: Selection bias
topic decisions: Decisions
topic calibration: Calibration
export: Export answers
exported: Wrote {path}.
reset: Clear progress
really reset: Forget every answer and learned mark?
kept in browser: Your answers stay in this browser.
kept in lms: Your score is the share of these questions that you have solved without hints. It is sent to your course.
kept in file: Your answers are saved on this computer, and shared with the terminal drill.
not kept: This browser is not keeping your progress, so it will be gone when you leave.
damaged: The progress file was damaged. It is kept as {path}, and progress starts again.
failed: That did not go through, and your answer is still here. Try again.
not loaded: The server did not answer. Your answers are kept; reload the page to try again.
gone: The server no longer has this question, so nothing was marked. Choose Skip for a new one.
needs script: This page needs JavaScript, and a browser from 2023 or later.
open in lab: Open this question in the lab
terminal help: 'Type an answer, or: ? for a hint, ! to show the answer, skip, p for progress, q to quit.'
terminal next: 'Enter: next question. a: another like this. p: progress. q: quit.'
