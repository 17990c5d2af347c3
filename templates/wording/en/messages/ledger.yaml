# Ledgers store these keys and their fields. Reword a text freely, but never remove or rename one.
version 1: '{text}'
rows: it has {n} rows (lines {lines}), and line {last} counts
returned: a new file brought back {text} for {cell}, which had been replaced
old sheet:
  text: an outdated sheet has {text} for {cell}, and that does not count
no such part: its paper has no {parts}, so its cells may have slipped
untyped: no paper in its file has an answer to {parts}, so those may not be typed yet
id in sheet:
  text: 'the id in its row of marks.csv was changed to {id}'
  command: (--give {key}=ID says whose it is)
files differ:
  text: '{files} differ in {parts}, as two submissions or two students'' work would'
  command: (--forget takes an outdated file away)
correction cleared: you corrected {parts}, which its file has cleared since
points changed: the points of {part} changed, so your mark of {was} is now {now}
answer changed: the answer to {part} changed after your mark of {mark}
total: your total of {total} stands, and the parts now come to {parts}
two scripts:
  text: this student has two papers or attempts
  command: (--forget CODE takes one away)
attempts:
  text: of its student's {n} attempts, this is the latest
  command: (--attempts chooses the last, first, highest or average for everyone)
other attempt: you marked another attempt of this student, which does not count
same attempts: two reports have an attempt with these answers, at different times
undated attempts: its student has {n} attempts, and the dates do not show which is the latest
shared code: several students gave the code {code}
another's paper: its row has the code of someone else's paper, {code}
names another: 'its row names someone else: ''{who}'''
id changed hands: its id, {id}, has been another student's on the roster
no id: it has no student number or email, and a name is no sure key
no code, several papers: its row has no code, and this student was issued several papers
no code, earlier edition: its row has no code, and there are papers of an earlier edition
student's mark: the student may have typed the mark for {parts}
unknown code: no paper has the code {code}
unknown code, known id: no paper has the code {code}; its id is that of {paper}
unknown id: it has no code, and no paper has the id {id}
no code or id: it has no code, and no id either
no question of ours: none of its questions is from this quiz
mixed editions: its questions are from different editions of the quiz
two variants: it has two variants of one question, where the LMS should draw one of each
unfinished: the attempt is not finished
other questions: the attempt has questions that are not from this quiz ({ids})
lacks questions: the attempt lacks question {numbers}
cut short: the row is cut short
one variant: the report shows only one variant of each question, so check in Canvas that this student drew those
other options: the options in Canvas are not those of this build
broken order: an order with a place left empty, or a letter used twice
no option: not an option of this question
which option: the report does not show which one option was chosen
which part: the report does not show which answer belongs to which part
given away: an earlier row with this code was given to another student
excused:
  text: this came after its student was excused
  command: (--accept counts it, and --excuse does not)
cells gone:
  text: '{file} still has {parts}, which {copy} leaves blank in much the same row'
  command: (--forget takes an outdated file away)
row gone:
  text: '{file} still has this row, which was deleted from {copy}'
  command: (--forget takes an outdated file away)
hand-ins: it was handed in more than once, and the one saved last counts ({file}, {time} UTC)
hand-in damaged: '{file} is damaged, or was not saved by a worksheet or a drill'
hand-in too large: '{file} is larger than a hand-in may be ({limit} bytes)'
hand-in foreign: '{file} is from another build, since no paper has the code {code}'
hand-in empty: '{file} has no answers'
hand-in edited: '{file} answers {parts}, which its paper does not have'
scans differ: two scans of this paper have other bubbles for {parts}
page without code: page {page} of {file} has no code that can be read
page without marks: page {page} of {file} does not show the squares in its corners
page foreign: page {page} of {file} is from another build
page unknown layout: page {page} of {file} has a layout that layouts.json does not hold
page damaged: page {page} of {file} cannot be opened, since the file is damaged or has a password
page twice: its page {page} was scanned twice, and the pictures differ
