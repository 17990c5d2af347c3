no mark: a mark must be a decimal from 0 to {most}
date: a spreadsheet may have made a date of a fraction
unreadable: '{part} is {answer}: {why}'
bad total: 'the total is {total}: {why}'
for the teacher:
  text: '{parts} need your mark'
  one: '{parts} needs your mark'
not in the file:
  text: '{parts} need an answer or a mark'
  one: '{parts} needs an answer or a mark'
stray: '{key} ({file}, line {line}): {why}'
other record: the marks in this folder are of papers that its quiz.json does not hold. Restore that
  file, or move the marks folder and marks.csv elsewhere.
unmatched:
  text: '{key} belongs to no paper yet.'
  command: Give it to a student first, with --give {key}=WHO.
bad mark: 'cannot give ''{mark}'' for {part}: {why}.'
too long: an answer or a comment can have at most {n:,} characters.
nothing to give: '{key} has no answers to this quiz''s parts.'
has answers:
  text: '{paper} has other answers already.'
  command: Take those away first, with --forget.
  page: Take those away first.
nothing marked for: nothing has been marked for '{who}'.
no such entry:
  text: the log has no entry {number}, or it is undone already.
  command: '''fairquiz history DIR'' lists the entries.'
stays excused:
  text: '{who} stays excused, since the sheet is older than that decision.'
  command: (--undo {number} takes it back)
changed hands: 'The status in the row of {key} was not taken up: that paper now belongs to {who}. Use the present marks.csv.'
which edition: 'the marked editions have different questions under {name}. Name one of these: {ways}.'
foreign rows: 'These rows of {file} are not from this folder''s marks.csv, and do not count: {codes}.'
parts changed: '{who}: {old} → {new} ({parts})'
total changed: '{who}: {old} → {new}'
no marks: no marks
new answers: '{who}, new answers: {cells}'
overruled:
  text: '{who}: {file} has cells that were corrected later, and the corrections stand: {cells}.'
  command: --answer and --set change them.
stay forgotten:
  text: 'These papers were taken away, and their unchanged rows do not count: {who}.'
  command: --undo brings one back.
newer ledger: a newer fairquiz wrote this (format version {version}). Upgrade fairquiz.
damaged ledger: this file is damaged ({error}). Restore it, or move the marks folder and marks.csv elsewhere
  and mark the response files again.
no answers: no row holds an answer. Fill it in, and save it.
no match: no row could be matched to this quiz. Here, {why}. Check that the folder and the file are
  of one quiz.
bad sheet: 'your changes cannot be read: {why} Or move this file elsewhere.'
looks like marks:
  text: these cells look like marks, not like the students' answers.
  command: Say which they are, with --marks or --answers.
  page: Choose “Marks” or “Answers” beside the file.
nearly all miss:
  text: nearly every answer misses, and the rows have no codes, so this file may be of another build.
    Check the folder.
  command: If it is the right one, give --answers.
  page: If it is the right one, choose “Answers” beside the file.
no feedback:
  text: For a class this large, feedback PDFs are written only when you ask.
  command: Give --feedback.
nothing marked: nothing has been marked in this folder. Give a file of answers.
marks set aside: nothing has been marked in this folder. Give a file of answers. A new edition was built,
  and the earlier marks are in {folder}.
sheet edited: marks.csv was edited. Changed marks, notes and comments are taken up. Your version is
  kept as {copy}.
saved meanwhile: this was saved during the marking, so nothing was changed. Mark again.
same name: A file called {file} was marked before. A corrected version takes its place, and answers
  that it lacks are gone. Another file adds to it.
corrected upload: It corrects {file}
another upload: It is another file
file marks.csv: every mark; a mark that you change here is kept
file report.html: the class report
file feedback: a PDF for each student
file gradebook-canvas.csv: 'for Canvas: Grades > Import, and choose "A new assignment" if it asks'
file gradebook-moodle.csv: 'for Moodle: Grades > Import > CSV file. Change "Map to" to match the first
  column, and map the points to the quiz, or the % column to "New grade item"'
file gradebook-blackboard.csv:
  text: 'for Blackboard: Gradebook > Upload. Then edit a new column, to give it the quiz''s points'
  command: (for an existing column, give --column its heading with the |id)
file gradebook-brightspace.csv: 'for Brightspace: Grades > Import. Tick "Create new grade item", and
  give it the quiz''s points'
file changes.txt: what this marking changed
undo later: 'later decisions rest on entry {number}. Take them back with it: {later}.'
unseen:
  text: '{parts} need a look on the review page'
  one: '{parts} needs a look on the review page'
page missing: 'no scanned page has {parts}'
