worksheets.pdf: the papers, to print
answer-key.pdf: every key, for marking
solutions.pdf: to hand back after marking
worksheets.docx: the papers, to edit in Word
answer-key.docx: every key, in Word
solutions.docx: the solutions, in Word
worksheets.tex: the papers, for XeLaTeX
answer-key.tex: every key, for XeLaTeX
solutions.tex: the solutions, for XeLaTeX
worksheets-figures: the pictures of worksheets.tex
solutions-figures: the pictures of solutions.tex
html-worksheets: a web page per paper
html-solutions: to hand back after marking
moodle-backup.mbz: a ready quiz for Moodle
moodle.xml: the question bank for Moodle
canvas.zip: the question bank for Canvas
canvas-json.json: the question bank for Canvas's API
qti21.zip: the question bank for QTI 2.1
qti30.zip: the question bank for QTI 3.0
blackboard.zip: the question bank for Blackboard
brightspace.csv: the question bank for Brightspace
drill.html: a page to practise with, offline
scorm.zip: the drill, for an LMS
quiz.json: 'the record: seed, keys and names'
worksheets-by-student: a file per paper
solutions-by-student: to hand back after marking
responses.csv: a row per paper, for the answers
responses.xlsx: 'the same for Excel: 1/3 stays 1/3'
reprints: one paper, to print
layouts.json: where the boxes are, to read scans
