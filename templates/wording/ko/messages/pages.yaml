really new edition: |-
  {folder}에 있는 “{title}”의 문제지를 유지할 수 없습니다({reason}).

  확인을 누르면 수와 코드가 다른 새 판을 만듭니다. 이전 문제지와 점수는 {folder}/editions 폴더로 옮깁니다.

  별도의 퀴즈로 만들려면 취소하고 “추가 설정과 형식”에서 파일 이름을 바꾸세요.
really withdraw: |-
  문제지 {n}부가 수강생 명단에서 빠집니다: {papers}.

  채점은 계속할 수 있지만, 더는 인쇄되지 않고 미제출로도 표시되지 않습니다.

  늦게 온 학생을 추가하려면 취소하고, 그 학생을 넣은 전체 명단을 올리세요.
really follow up again: |-
  {folder}에 보충 퀴즈가 이미 있습니다. 점수나 설정이 달라져 문제가 바뀌면 새 판이 기존 문제지를 대신합니다.

  지금 있는 파일을 받으려면 취소하고 “이전에 만든 퀴즈”에서 여세요.
bad name: 글자, 숫자, 빈칸, 붙임표만 써서 60자 이내로 지으세요.
bad folder: output/week1처럼 작업 폴더 안의 폴더를 적으세요. 글자, 숫자, 공백, 하이픈을 쓸 수 있습니다.
bad pair: 각 줄을 “이전 = 새것” 꼴로 적으세요.
fresh asked: 새 판을 요청했습니다
recovered: 이 퀴즈는 만들 때 남긴 기록에서 불러왔습니다. “만들기”나 “저장”을 누르면 작업 폴더에 퀴즈 파일이 생깁니다.
recovered from slots: 퀴즈 파일이 작업 폴더에도 기록에도 없습니다. 문제와 배점은 복원했지만, 사례 선택과 고정한 수, 안내문의 서식은 복원하지 못했습니다.
file recovered: '기록에 있던 {name} 파일을 작업 폴더에 넣었습니다.'
logo not recovered: 로고 파일({name})이 작업 폴더에 없어 뺐습니다.
course not recovered: 이 퀴즈는 {name} 파일을 써서 만들었습니다. 같은 표현을 쓰려면 그 파일을 작업 폴더에 복사하세요.
name taken: '{name} 파일이 이미 있거나, 연 뒤에 바뀌었습니다. 다른 이름을 쓰거나 그 파일을 여세요.'
outside: '{name} 파일이 작업 폴더 밖에 있습니다. 작업 폴더로 옮기세요.'
whole number: 정수를 입력하세요.
no format: 형식을 하나 이상 고르세요.
choose a file: 파일을 고르세요.
no answer: 답을 입력하거나 0점을 주세요.
no feedback: 결과 PDF를 만들 채점된 답안이 없습니다.
really reissue: '{paper}: 수와 코드가 다른 새 문제지를 만들까요? 이전 문제지도 계속 채점할 수 있습니다.'
starting: 시작하는 중
too deep: 중첩이 한도인 {most}단계를 넘습니다.
too long: 퀴즈가 한도인 {most:,}바이트를 넘습니다.
disk fault: '작업 폴더를 읽거나 쓸 수 없습니다: {reason}.'
job failed: 'fairquiz 내부에서 오류가 났습니다: {error}'
