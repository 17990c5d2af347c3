failed: The server did not answer. Is “fairquiz serve” still running? What you typed is still here.
make a quiz: Make a quiz
start from: Start from
blank quiz: An empty quiz
saved quizzes: Your quiz files
ready quizzes: Ready quizzes
earlier builds: Earlier builds
marked: marked
bank: Item bank
search: Search
confusion matrix: confusion matrix, confusion table
items found: 'Items: {n}'
item facts: level {level} · {minutes} min
add: Add “{title}”
preview: Preview
new numbers: New numbers
case is: 'Teaching case: {name}'
your quiz: Your quiz
summary: about {minutes} min · {total} pts
empty quiz: Add items from the bank with +, or take ten questions across all topics.
use review: Use the review quiz
no questions: Add a question first.
cases: Teaching case
all cases: All cases
points of: Points
pts: pts
fixed numbers: with fixed numbers
move up: Move up
move down: Move down
remove: Remove
really leave: Leave this quiz without saving it?
class: Class
built before: This quiz has been built, and “Build” updates it. For another quiz, use “Start from”.
class as before: To add a late student, upload the whole roster again.
students found: 'Students found in {name}: {n}'
students built: 'The class as it was built: {n}'
choose file: Choose a file…
remove roster: Do not use this roster
more settings: More settings and formats
field title: Title
field language: Language
field roster: Roster (CSV, Excel or gradebook)
field students: Or papers
field name: File name
field folder: Folder to build into
field seed: Seed
secret seed: A secret one
field split: Also write a PDF for each student
formats stay: Formats that have been built are kept up to date, unless you start a new edition.
field fresh: Start a new edition, with new numbers
field same: Who is who on the new roster. One a line, as “old id or name = new”. Nothing after “=” means that they have left.
field avoid: Keep clear of the numbers of
field date: Date
field instructions: Instructions
field spare: Spare papers
field versions: Only N versions
field variants: LMS variants
field tolerance: Tolerance
field layout: Layout
layout spacious: Spacious
layout compact: Compact
field answer_sheet: Gather the answers on an answer sheet
section row: Section
page break row: Page break
field page: Page size
field follow_through: Give points for an answer that follows from an earlier wrong one
field formats: Formats
field questions: Questions
format pdf: PDF worksheets
format docx: Word worksheets
format latex: LaTeX worksheets
format html: Web worksheets
format moodle-backup: Moodle quiz (recommended)
format moodle: Moodle question bank
format canvas: Canvas
format canvas-json: Canvas API
format qti21: QTI 2.1
format qti30: QTI 3.0
format blackboard: Blackboard
format brightspace: Brightspace
format drill: Offline drill
format scorm: SCORM drill
build: Build
save: Save
saved as: Saved as {name}
working: Working

build facts: 'questions: {questions} · papers: {papers}'
edit quiz: Edit the quiz
files: Files
student files: For students
private files: For you only
how to import: How to import it
enter answers: Answers
scans are: Upload scans or photos of the papers, in any order. PDF, JPEG, PNG, HEIC or zip.
scan files: Scans
read scans: Read the scans
uploading: Uploading
files chosen: '{name} and {n} more'
file changed: '{name}: the file has changed or moved since you chose it. Choose it again.'
pile too large: One upload holds at most {files} files and {megabytes} MB. Upload the pile in parts.
scans: Scans
scans facts: '{open} to review · {machine} read by machine · {yours} settled by you'
review scans: Review the scans
audit scans: Check the readings
grid is: Or type a pile of papers. Each row is marked as you go.
open grid: Type the answers
upload is: Or upload the response sheet, a form's export, or a report from Moodle or Canvas.
response file: Response file
file holds: What the cells hold
holds either: Answers or marks
holds answers: Answers
holds marks: Marks
mark it: Mark
to settle: To settle ({n})
strays: Rows that belong to no paper
dismiss: Dismiss this row
cancel: Cancel
excused: excused
open unreadable: could not be read
open for the teacher: needs your mark
open not in the file: has no answer or mark yet
they wrote: The paper says
your mark: Your mark, out of {most}
give: Give
accept: Accept
forget: Take this paper away
really forget: Take away this paper's answers and marks?
build notes: Notes of the last build
one paper: Print one paper again
paper reprint: The same paper
paper reissue: With new numbers
paper large_print: In large print
paper normal_print: In normal print
make paper: Make the paper
hand-ins are: Or upload the files that students saved from web worksheets or the drill, or a zip of them.
hand-in files: Hand-in files
read hand-ins: Read the hand-ins
whose work: Whose is it? (ID or name)
give to student: Give to this student
give 0: Give 0
excuse: Excuse
missing students: Missing ({n})
no work: No answers yet
history: History and undo
to the build: Back to the quiz
own feedback: Download the feedback
all feedback: Feedback for everyone
all feedback is: a zip of PDFs, written from the present marks
your total: Your total
empty mark is: Give an empty mark or total to leave it to the marking rule again.
comment: Comment
parts: Parts
marked files: Marked files
forget file: Take this file away
really forget file: Take away all the answers and marks of this file?
entries: Files and decisions, the latest first
undo entry: Undo
undone: undone
really undo file: This undoes the whole file, for every student in it. Go on?
part of edition: '{part}, edition {n}'
gradebook column: Heading of the gradebook's column
own mark: '{mark} pt'
marks: Marks
marks facts: '{marked} marked · {provisional} provisional · {missing} missing'
marks outdated: The quiz was built again after the last marking. Mark again to get the report, the gradebooks and the feedback.
read report: Read the class report
write feedback: Mark again, with feedback PDFs
scores: Each student's score, history and feedback
provisional: provisional
missing: missing
feedback form: Form of the feedback
feedback as before: As last time
feedback full: With solutions
feedback short: One page
which attempts: Which attempts count
attempts highest: The highest
attempts last: The last
attempts first: The first
attempts average: Their mean
drop a part: Drop a part
drop: Drop
keep: Count again
next sheet: Next week's sheet
next sheet is: Fresh numbers, aimed at the mistakes in these marks.
aim: Aim
aim class: The class's misconceptions
aim student: Each student's own
make follow-up: Make the follow-up quiz

grid help: Enter goes to the next box, and after the last back to the code. Type the next paper's code there, or press Enter for the one shown. ↑ and ↓ change rows. For a mark of your own, type such as “0.5 pt”.
finish: Finish
find paper: Code, ID or name
papers found: 'Papers that fit: {n}. Choose with ↓ and Enter, or type the whole code.'
no paper found: No paper has that code, ID or name.
work elsewhere: Already has work under {key}
previous rows: Previous rows
next rows: Next rows
saving: Saving…
all saved: All saved
verdict right: right
verdict partly right: partly right
verdict wrong: wrong
verdict too coarse: too coarse
verdict no percent sign: no percent sign
verdict blank: blank
verdict follows through: follows through
verdict unreadable: could not be read
verdict for the teacher: needs your mark
verdict not in the file: no answer yet
