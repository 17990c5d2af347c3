moodle-backup.mbz: >-
  In the course, open More > Course reuse > Restore, drop the file in, and restore it into that
  course. The quiz arrives hidden: in its Settings, set the dates, and set Availability to 'Show
  on course page'. It allows one attempt and shows no results. To show the marks and solutions,
  set 'Close the quiz', and under Review options tick every box of 'After the quiz is closed'. A
  corrected file restores as a second quiz: hide the first, since deleting it deletes its
  attempts.
moodle.xml: >-
  The format moodle-backup does this setting up for you. Add a quiz, set 'Attempts allowed' to
  1, and untick all the Review options that you can, or students see the solutions as they
  submit. In the quiz, open Question bank > Import, and choose 'Moodle XML format'. For each
  numbered category, open Questions > Add > a random question, choose the category, press 'Apply
  filters', add the question, and give it the points in the category's name. Set 'Maximum grade'
  to their total. To show the solutions, set 'Close the quiz', and under Review options tick
  every box of 'After the quiz is closed'. To correct the bank, delete the questions in each
  category, never the category, and import again. If you changed the title, the list of
  questions or their points, make a new quiz instead.
canvas.zip: >-
  Settings > Import Course Content > QTI .zip file. Leave 'Overwrite assessment content with
  matching IDs' off. For New Quizzes, tick 'Convert content to New Quizzes' (or 'Import existing
  quizzes as New Quizzes'), and before you publish, check in the quiz's Settings that it allows
  one attempt and hides its results. A Classic quiz arrives unpublished, with one attempt and
  hidden results, and its groups each draw one question. After the due date, tick 'Let Students
  See Their Quiz Responses' to show the solutions. Leave 'Let Students See The Correct Answers'
  off: it lists every accepted spelling. To correct a published quiz, import the new file as a
  second quiz, and close the first with an 'Until' date. Do not delete a quiz that has attempts.
canvas-json.json:
  command: >-
    Put an access token in CANVAS_TOKEN, and run 'fairquiz push canvas FOLDER --url URL' with
    this folder and the course's address. A Classic quiz arrives unpublished, with one attempt
    and hidden results, and its groups each draw one question. After the due date, tick 'Let
    Students See Their Quiz Responses' to show the solutions. Leave 'Let Students See The
    Correct Answers' off: it lists every accepted spelling. To correct a published quiz, send
    the new build, which becomes a second quiz, and close the first with an 'Until' date. Do not
    delete a quiz that has attempts. For New Quizzes, import the Canvas zip instead.
  page: >-
    Send this file to Canvas from a terminal, with 'fairquiz push canvas'. A Classic quiz
    arrives unpublished, with one attempt and hidden results, and its groups each draw one
    question. After the due date, tick 'Let Students See Their Quiz Responses' to show the
    solutions. Leave 'Let Students See The Correct Answers' off: it lists every accepted
    spelling. To correct a published quiz, send the new build, which becomes a second quiz, and
    close the first with an 'Until' date. Do not delete a quiz that has attempts. For New
    Quizzes, import the Canvas zip instead.
qti21.zip: >-
  Not for Canvas, which drops or mismarks these questions: use the Canvas format there.
  Elsewhere, import the zip as a QTI 2.1 content package. Its test draws one item from each
  section. If your LMS takes only the items, make a random draw of one from those titled 01, one
  from 02, and so on. Allow one attempt, and keep feedback and right answers hidden until the
  due date. To correct a published test, import the new zip as a second test and close the
  first. Do not delete a test that has attempts.
qti30.zip: >-
  Not for Canvas, which drops or mismarks these questions: use the Canvas format there.
  Elsewhere, import the zip as a QTI 3.0 content package. Its test draws one item from each
  section. If your LMS takes only the items, make a random draw of one from those titled 01, one
  from 02, and so on. Allow one attempt, and keep feedback and right answers hidden until the
  due date. To correct a published test, import the new zip as a second test and close the
  first. Do not delete a test that has attempts.
blackboard.zip: >-
  Course Content > Question Banks > Manage banks > + > Import from file (in Original: Tests,
  Surveys and Pools > Pools > Import Pool). Then, in a test, choose + > Add question pool (in
  Original, a random block) for each bank: filter by that bank, add all its questions, display
  1, and give it the points in the bank's name. In the test's settings, set 'Attempts allowed'
  to 1, and under 'Assessment results' hide the feedback and the correct answers until after the
  due date. To correct a published test, import the new zip, make a second test from the new
  banks, and hide the first. Do not delete a test that has attempts, or its banks.
brightspace.csv: >-
  Quizzes > Question Library > Import > Upload a File. Do not open and save the file first: a
  spreadsheet makes dates of fractions. Then, in a quiz, choose Create New > Question Pool for
  each number in the titles (01, 02, …): add its questions with Browse Question Library, select
  1, and give it the points in the titles. Under Attempts & Completion, allow 1 attempt. Under
  Evaluation & Feedback, display no questions to learners until the due date. To correct a
  published quiz, import the new file into a new section of the library, make a second quiz from
  it, and hide the first. Do not delete a quiz that has attempts, or its questions.
scorm.zip: >-
  Add it to the course as a SCORM 1.2 package. It holds its answers, so treat its score as one
  for practice. To correct it, add the new zip as a second activity and hide the first:
  replacing a package can erase its scores.
