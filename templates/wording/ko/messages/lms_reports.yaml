canvas without ids: 이 Canvas 보고서에는 본문에 fairquiz 문제 ID가 있는 문제가 없습니다.
  fairquiz로 만든 퀴즈의 Quiz Statistics에서 Student Analysis를 내려받으세요.
canvas without students: 이 Canvas 보고서에는 학생 정보가 없습니다. 익명 설문이 아니라 채점되는
  퀴즈의 Student Analysis를 내려받고, 'id' 열을 그대로 두세요.
new quiz without ids: 이 New Quizzes 보고서의 열 제목에는 fairquiz 문제 ID가 없어 어느 변형인지 알 수 없습니다.
  fairquiz로 만든 퀴즈의 Student Analysis를 내려받으세요. 이미 그 파일이라면 Canvas의 점수를 그대로 쓰세요.
new quiz layout: 이 New Quizzes 보고서에는 {id} 문제 뒤에 'EarnedPoints' 열이 없습니다. 다시 내려받고 모든 열을 그대로 두세요.
new quiz shares columns: 이 New Quizzes 보고서에는 {id} 열에 여러 문제의 답이 섞여 있어 누가 어느 변형을 받았는지
  알 수 없습니다. Canvas의 점수를 그대로 쓰세요.
moodle without attempts: 이 Moodle 보고서에는 응시 기록이 없습니다. 나중에 다시 내려받으세요.
moodle without questions: 이 Moodle 보고서에는 fairquiz 문제의 본문이 없어 어느 변형인지
  알 수 없습니다. {steps}
moodle without responses: 이 Moodle 보고서에 학생의 응답이 있는지 알 수 없습니다. {steps}
moodle steps: 퀴즈에서 Results > Responses를 여세요. 'Show the'에서 'question
  text', 'response', 'right answer'를 선택하고 'Show report'를 누른 뒤 다시 내려받으세요.
