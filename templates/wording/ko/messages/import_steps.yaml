moodle-backup.mbz: x
moodle.xml: 문제은행(Question bank) > Import > Moodle XML format으로 가져오세요.
  그런 다음 퀴즈에서 번호가 붙은 범주마다 무작위 문제를 하나씩 추가하고, 최고 점수를 범주 이름에 적힌 배점으로 설정하세요.
  수정본을 가져오기 전에는 이 범주들을 삭제하세요.
canvas.zip: Settings > Import Course Content > QTI .zip file로 가져오세요.
  퀴즈는 게시되지 않은 상태이며, 각 그룹에서 문제를 하나씩 뽑습니다. 마감 후 'Let Students See Their
  Quiz Responses'(학생에게 응답 공개)를 선택하면 해설이 보입니다.
canvas-json.json:
  command: CANVAS_TOKEN에 액세스 토큰을 넣고, 이 폴더와 과목 주소로 'fairquiz push canvas
    FOLDER --url URL'을 실행하세요. 퀴즈는 게시되지 않은 상태이며, 각 그룹에서 문제를 하나씩 뽑습니다.
    마감 후 'Let Students See Their Quiz Responses'(학생에게 응답 공개)를 선택하면
    해설이 보입니다.
  page: 이 파일은 터미널에서 'fairquiz push canvas' 명령으로 Canvas에 보냅니다. 퀴즈는
    게시되지 않은 상태이며, 각 그룹에서 문제를 하나씩 뽑습니다. 마감 후 'Let Students See Their
    Quiz Responses'(학생에게 응답 공개)를 선택하면 해설이 보입니다.
qti21.zip: zip 파일을 QTI 2.1 콘텐츠 패키지로 가져오세요. 시험은 각 섹션에서 문제를 하나씩 뽑습니다.
  LMS가 문제만 가져온다면, 제목이 01인 문제에서 하나, 02인 문제에서 하나씩 무작위로 뽑도록 설정하세요. 마감
  후 피드백을 켜면 해설이 보입니다.
qti30.zip: zip 파일을 QTI 3.0 콘텐츠 패키지로 가져오세요. 시험은 각 섹션에서 문제를 하나씩 뽑습니다.
  LMS가 문제만 가져온다면, 제목이 01인 문제에서 하나, 02인 문제에서 하나씩 무작위로 뽑도록 설정하세요. 마감
  후 피드백을 켜면 해설이 보입니다.
blackboard.zip: Manage banks > + > Import from file로 가져오세요(Original에서는
  Tests, Surveys and Pools > Pools > Import Pool). 그런 다음 시험에서 문제 은행마다
  question pool(random block)을 추가하고, 문제를 1개만 보이게 한 뒤 은행 이름에 적힌 배점을
  주세요.
brightspace.csv: Quizzes > Question Library > Import > Upload a File로
  가져오세요. 그 전에 파일을 열어 저장하지 마세요. 스프레드시트가 분수를 날짜로 바꿉니다. 그런 다음 퀴즈에서 제목의
  번호(01, 02, …)마다 question pool을 만들고, 문제를 1개 뽑게 한 뒤 제목에 적힌 배점을 주세요.
scorm.zip: 과목에 SCORM 1.2 패키지로 추가하세요. 정답이 들어 있으므로 점수는 연습용으로만 쓰세요.
