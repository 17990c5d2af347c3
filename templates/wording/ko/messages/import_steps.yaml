moodle-backup.mbz: >-
  강좌에서 More > Course reuse > Restore를 열고, 파일을 끌어다 놓은 뒤 그 강좌에
  복원하세요. 퀴즈는 숨겨진 상태로 만들어집니다. 퀴즈의 Settings에서 기간을 정하고
  Availability를 'Show on course page'로 바꾸세요. 한 번만 응시할 수 있고 결과는
  보이지 않습니다. 점수와 해설을 공개하려면 'Close the quiz'(마감 시각)를 정하고, Review
  options에서 'After the quiz is closed'(마감 후)의 항목을 모두 선택하세요. 수정한
  파일을 복원하면 퀴즈가 하나 더 생깁니다. 이전 퀴즈는 삭제하면 응시 기록도 지워지므로 숨겨 두세요.
moodle.xml: >-
  moodle-backup 형식을 쓰면 다음 설정을 직접 하지 않아도 됩니다. 퀴즈를 추가하고 'Attempts
  allowed'(응시 횟수)를 1로 정한 뒤, Review options에서 해제할 수 있는 항목을 모두
  해제하세요. 그대로 두면 학생이 제출하자마자 해설을 봅니다. 퀴즈에서 Question bank > Import를
  열고 'Moodle XML format'으로 가져오세요. 번호가 붙은 범주마다 Questions > Add >
  a random question에서 범주를 고르고 'Apply filters'를 누른 뒤 문제를 추가하고, 범주
  이름에 적힌 배점을 입력하세요. 'Maximum grade'는 배점의 합으로 정하세요. 해설을 공개하려면
  'Close the quiz'(마감 시각)를 정하고, Review options에서 'After the quiz
  is closed'(마감 후)의 항목을 모두 선택하세요. 문제 은행을 수정하려면 범주는 그대로 두고 각 범주의
  문제만 삭제한 뒤 다시 가져오세요. 제목, 문제 구성, 배점을 바꿨다면 퀴즈를 새로 만드세요.
canvas.zip: >-
  Settings > Import Course Content > QTI .zip file로 가져오세요. 'Overwrite assessment content with
  matching IDs'는 선택하지 마세요. New Quizzes로 쓰려면 'Convert content to New Quizzes'(또는 'Import existing
  quizzes as New Quizzes')를 선택하고, 게시하기 전에 퀴즈의 Settings에서 응시가 1회이고 결과가 숨겨져 있는지 확인하세요. Classic 퀴즈는
  게시되지 않은 상태로 만들어지며, 응시는 1회이고 결과는 숨겨져 있습니다. 각 그룹에서 문제를 하나씩 뽑습니다. 마감 후 'Let Students See Their
  Quiz Responses'(학생에게 응답 공개)를 선택하면 해설이 보입니다. 'Let Students See The Correct Answers'(정답 공개)는
  인정되는 표기를 모두 나열하므로 꺼 두세요. 게시한 퀴즈를 고치려면 새 파일을 별도의 퀴즈로 가져오고, 기존 퀴즈는 'Until' 날짜를 정해 닫으세요. 응시 기록이
  있는 퀴즈는 삭제하지 마세요.
canvas-json.json:
  command: >-
    CANVAS_TOKEN에 액세스 토큰을 넣고, 이 폴더와 과목 주소로 'fairquiz push canvas FOLDER --url URL'을 실행하세요.
    Classic 퀴즈는 게시되지 않은 상태로 만들어지며, 응시는 1회이고 결과는 숨겨져 있습니다. 각 그룹에서 문제를 하나씩 뽑습니다. 마감 후 'Let
    Students See Their Quiz Responses'(학생에게 응답 공개)를 선택하면 해설이 보입니다. 'Let Students See The Correct
    Answers'(정답 공개)는 인정되는 표기를 모두 나열하므로 꺼 두세요. 게시한 퀴즈를 고치려면 새로 만든 파일을 보내세요. 별도의 퀴즈가 생기니, 기존 퀴즈는
    'Until' 날짜를 정해 닫으세요. 응시 기록이 있는 퀴즈는 삭제하지 마세요. New Quizzes로 쓰려면 Canvas용 zip 파일을 가져오세요.
  page: >-
    이 파일은 터미널에서 'fairquiz push canvas' 명령으로 Canvas에 보냅니다. Classic 퀴즈는 게시되지 않은 상태로 만들어지며, 응시는
    1회이고 결과는 숨겨져 있습니다. 각 그룹에서 문제를 하나씩 뽑습니다. 마감 후 'Let Students See Their Quiz Responses'(학생에게 응답
    공개)를 선택하면 해설이 보입니다. 'Let Students See The Correct Answers'(정답 공개)는 인정되는 표기를 모두 나열하므로 꺼 두세요.
    게시한 퀴즈를 고치려면 새로 만든 파일을 보내세요. 별도의 퀴즈가 생기니, 기존 퀴즈는 'Until' 날짜를 정해 닫으세요. 응시 기록이 있는 퀴즈는 삭제하지
    마세요. New Quizzes로 쓰려면 Canvas용 zip 파일을 가져오세요.
qti21.zip: >-
  Canvas에서는 문제가 빠지거나 잘못 채점되므로 이 파일 대신 Canvas 형식을 쓰세요. 다른 LMS에서는 zip 파일을 QTI 2.1 콘텐츠 패키지로 가져오세요.
  시험은 각 섹션에서 문제를 하나씩 뽑습니다. LMS가 문제만 가져온다면, 제목이 01인 문제에서 하나, 02인 문제에서 하나씩 무작위로 뽑도록 설정하세요. 응시는 1회만
  허용하고, 피드백과 정답은 마감까지 숨기세요. 게시한 시험을 고치려면 새 zip 파일을 별도의 시험으로 가져오고 기존 시험은 닫으세요. 응시 기록이 있는 시험은 삭제하지
  마세요.
qti30.zip: >-
  Canvas에서는 문제가 빠지거나 잘못 채점되므로 이 파일 대신 Canvas 형식을 쓰세요. 다른 LMS에서는 zip 파일을 QTI 3.0 콘텐츠 패키지로 가져오세요.
  시험은 각 섹션에서 문제를 하나씩 뽑습니다. LMS가 문제만 가져온다면, 제목이 01인 문제에서 하나, 02인 문제에서 하나씩 무작위로 뽑도록 설정하세요. 응시는 1회만
  허용하고, 피드백과 정답은 마감까지 숨기세요. 게시한 시험을 고치려면 새 zip 파일을 별도의 시험으로 가져오고 기존 시험은 닫으세요. 응시 기록이 있는 시험은 삭제하지
  마세요.
blackboard.zip: >-
  Course Content > Question Banks > Manage banks > + > Import from file로 가져오세요(Original에서는
  Tests, Surveys and Pools > Pools > Import Pool). 그런 다음 시험에서 문제 은행마다 + > Add question
  pool(Original에서는 random block)을 고르세요. 그 은행으로 필터링해 문제를 모두 추가하고, 1개만 보이게 한 뒤 은행 이름에 적힌 배점을 주세요.
  시험 설정에서 'Attempts allowed'를 1로 하고, 'Assessment results'에서 피드백과 정답을 마감 후까지 숨기세요. 게시한 시험을 고치려면 새
  zip 파일을 가져와 새 은행으로 별도의 시험을 만들고 기존 시험은 숨기세요. 응시 기록이 있는 시험과 그 문제 은행은 삭제하지 마세요.
brightspace.csv: >-
  Quizzes > Question Library > Import > Upload a File로 가져오세요. 그 전에 파일을 열어 저장하지 마세요. 스프레드시트가 분수를
  날짜로 바꿉니다. 그런 다음 퀴즈에서 제목의 번호(01, 02, …)마다 Create New > Question Pool을 고르세요. Browse Question
  Library로 그 번호의 문제를 추가하고, 1개를 뽑게 한 뒤 제목에 적힌 배점을 주세요. Attempts & Completion에서 응시를 1회로 하고,
  Evaluation & Feedback에서 마감까지 학생에게 문제를 보여 주지 않도록 설정하세요. 게시한 퀴즈를 고치려면 새 파일을 Question Library의 새
  섹션으로 가져와 별도의 퀴즈를 만들고 기존 퀴즈는 숨기세요. 응시 기록이 있는 퀴즈와 그 문제는 삭제하지 마세요.
scorm.zip: >-
  과목에 SCORM 1.2 패키지로 추가하세요. 정답이 들어 있으므로 점수는 연습용으로만 쓰세요. 고칠 때는 새 zip 파일을 별도의 활동으로 추가하고 기존 활동은
  숨기세요. 패키지를 교체하면 점수가 지워질 수 있습니다.
