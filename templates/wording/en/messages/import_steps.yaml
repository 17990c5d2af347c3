moodle-backup.mbz: x
moodle.xml: Question bank > Import > Moodle XML format. Then, in a quiz, add one random question
  from each numbered category, and set its maximum mark to the points in the category's name.
  Delete these categories before you import a correction.
canvas.zip: Settings > Import Course Content > QTI .zip file. The quiz is unpublished, and
  its groups each draw one question. After the due date, tick 'Let Students See Their Quiz
  Responses' to show the solutions.
canvas-json.json:
  command: Put an access token in CANVAS_TOKEN, and run 'fairquiz push canvas FOLDER --url
    URL' with this folder and the course's address. The quiz is unpublished, and its groups
    each draw one question. After the due date, tick 'Let Students See Their Quiz Responses'
    to show the solutions.
  page: Send this file to Canvas from a terminal, with 'fairquiz push canvas'. The quiz is
    unpublished, and its groups each draw one question. After the due date, tick 'Let Students
    See Their Quiz Responses' to show the solutions.
qti21.zip: Import the zip as a QTI 2.1 content package. Its test draws one item from each
  section. If your LMS takes only the items, make a random draw of one from those titled 01,
  one from 02, and so on. After the due date, turn feedback on to show the solutions.
qti30.zip: Import the zip as a QTI 3.0 content package. Its test draws one item from each
  section. If your LMS takes only the items, make a random draw of one from those titled 01,
  one from 02, and so on. After the due date, turn feedback on to show the solutions.
blackboard.zip: 'Manage banks > + > Import from file (in Original: Tests, Surveys and Pools
  > Pools > Import Pool). Then, in a test, add a question pool (a random block) from each
  bank, show 1 question, and give it the points in the bank''s name.'
brightspace.csv: 'Quizzes > Question Library > Import > Upload a File. Do not open and save
  the file first: a spreadsheet makes dates of fractions. Then, in a quiz, create a question
  pool for each number in the titles (01, 02, …), select 1 question from it, and give it the
  points in the titles.'
scorm.zip: Add it to the course as a SCORM 1.2 package. It holds its answers, so treat its
  score as one for practice.
