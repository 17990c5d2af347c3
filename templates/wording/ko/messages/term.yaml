no builds: 채점한 퀴즈를 하나 이상 고르세요.
twice: 같은 퀴즈를 두 번 지정해 점수가 두 번 반영됩니다.
own folder:
  text: 이 폴더에는 퀴즈가 들어 있습니다. 학기 자료에는 별도의 폴더가 필요합니다.
  command: --out에 다른 폴더를 지정하세요.
  page: 그 폴더의 이름을 바꾼 뒤 다시 시도하세요.
sheet edited:
  text: 마지막 채점 뒤에 {file} 파일이 수정되어 점수가 최신이 아닐 수 있습니다.
  command: 먼저 이 폴더에 'fairquiz grade'를 실행하세요.
  page: 그 퀴즈를 열어 다시 채점하세요.
no evidence: 마지막 퀴즈의 학생 중 채점된 답이 있는 학생이 없어 보충 퀴즈를 만들지 않았습니다.
missing: '{build} 미제출.'
provisional: '{build} 잠정 점수: {why}.'
same student: '같은 학생일 수 있지만 합치지 않았습니다: {others}. 학번이나 이름이 틀린 퀴즈의 명단을 고쳐 다시 만드세요.'
names differ: '{who}: 이름이 다르지만 학번이 같아 합쳤습니다({names}).'
no roster: '{build}에는 명단이 없습니다. 답안이 없는 학생은 앞선 퀴즈에 있었던 경우에만 미제출로 봅니다.'
strays: '{build}에 문제지를 찾지 못한 행이 {n}개 있습니다. 누구의 점수에도 반영하지 않았습니다.'
nameless: '{build}에 학번도 이름도 없어 반영하지 않은 문제지가 있습니다: {papers}.'
unplaced: '{build}에 어느 학생의 것인지 알 수 없는 연습 기록이 있습니다: {students}.'
of: '{who}: {what}'
summary: 퀴즈 {builds}개, 학생 {students}명, 총점 미확정 {open}명.
open: 미확정
misconceptions: 오개념
faded: 줄어듦
not faded: 남아 있음
unclear: 판단하기에 수가 적음
not asked again: 다시 묻지 않음
file term.csv: 학기 성적표
file term.html: 성적표, 숙달도, 오개념과 그래프
