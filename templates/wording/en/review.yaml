failed: The server did not answer. Is “fairquiz serve” still running? What you typed is still here.
review: Review
view open: To review
view machine: Read by machine
view yours: Settled by you
finish: Finish
to the marks: Go to the marks
all done: Nothing is left here.
only skipped: Only what you skipped is left. Reload the page to see it again.
group key: These look like the key
group mistake: These look like a known mistake
group other: Other readings
group blank: These look blank
group illegible: These could not be read
group flagged: Unclear, or written outside the box
group bubbles: Bubbles
group explain: Explanations
group name: Whose are these papers?
group page: Pages that belong to no paper
help: To correct a box, press its letter, and then Y, X, or type what it says. 1, 2, 3 stand for the options A, B, C.
help bubbles: To correct one, press its letter, and then 1, 2, 3 for the options A, B, C.
help explain: Y gives full marks and X none, and both go on to the next. Or type a mark.
help name: Type the name or the ID. Tab goes to the next field, and PgUp takes the last screen back.
help page: Scan a page again if it is a student's work. X dismisses it.
follow through: A wrong answer may yet earn its points by following through, so type it out in place of X.
do confirm: Confirm
do key: It is the key
do wrong: It is wrong
do dismiss: Dismiss
do blank: Blank
do undefined: Undefined
do unidentifiable: Not identifiable
do reset: Reset
do whole: Whole page
do skip: Skip
do undo: Take back
close: Close
open page: page
picture: What the student wrote
key: key
blank: blank
is right: the key
is wrong: wrong
full marks: full marks
your mark: your mark
no mark: no mark yet
dismissed: dismissed
flag outside: writing outside
flag unclear: unclear
find student: Name or ID
written id: ID
written name: Name
students fit: 'Students who fit: {n}'
choose first: First press a box's letter.
left open: 'Not confirmed, as they need a word from you: {n}. PgDn skips them.'
left unseen: 'Not confirmed, as their pictures were not shown: {n}.'
refused: 'Not saved, as what you typed cannot be read: {n}. They will come again.'
stale: 'Not saved, as they were changed elsewhere meanwhile: {n}.'
nothing to take back: There is no screen to take back.
saving: Saving…
all saved: All saved
