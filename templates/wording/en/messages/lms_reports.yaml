canvas without ids: no question in this Canvas report has a fairquiz question ID in its text.
  Download the Student Analysis of the quiz that fairquiz made, from its Quiz Statistics.
canvas without students: this Canvas report names no students. Download the Student Analysis
  of a graded quiz, not of an anonymous survey, and keep its 'id' column.
new quiz without ids: no heading in this New Quizzes report has a fairquiz question ID, which tells
  the variant. Download the Student Analysis of the quiz that fairquiz made. If this is it, keep
  Canvas's own marks.
new quiz layout: this New Quizzes report has no 'EarnedPoints' column after question {id}. Download
  it again, and keep every column.
new quiz shares columns: this New Quizzes report has answers to several questions under the heading
  of {id}, so it does not tell who drew which variant. Keep Canvas's own marks.
moodle without attempts: this Moodle report has no attempts. Download it again later.
moodle without questions: this Moodle report has no text of a fairquiz question, which tells
  the variant. {steps}
moodle without responses: cannot tell that this Moodle report has the students' responses.
  {steps}
moodle steps: In the quiz, open Results, then Responses. Under 'Show the', tick 'question
  text', 'response' and 'right answer', press 'Show report', and download it again.
