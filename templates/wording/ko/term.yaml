title: 학기 종합
private: '교수자용: 학생 이름이 들어 있습니다.'
counts: 퀴즈 {builds}개, 학생 {students}명.
still open: 미확정 사항
about open: 아래 학생은 아직 총점이 없습니다. 답안을 확인하거나, 면제하거나, 0점을 주세요.
all final: 미확정 사항이 없습니다.
notes: 참고

# The gradebook
gradebook: 성적표
about gradebook: 총점은 점수의 합입니다. 면제받았거나 명단에 없었던 퀴즈는 그 학생의 점수와 만점에서 모두 뺍니다.
student column: 학생
id column: 학번
name column: 이름
maximum of: '{build} 만점'
total: 총점
maximum: 만점
percent: 백분율
settled: 확정된 점수
settled maximum: 확정된 점수의 만점
so far: 현재 {score}/{most}
open: 미확정
provisional: 잠정
missing: 미제출
excused: 면제
not enrolled: 명단에 없음

# Mastery
mastery: 주제별 숙달도
about mastery: 학기 전체에서 채점된 문항의 득점률입니다. 확인이 필요한 답안은 제외했습니다. 배점이 적으면 득점률만으로 판단하기 어렵습니다.
mastery of: '{topic} (%)'
whole class: 학급 전체
histogram: 숙달도의 히스토그램. 구간별 학생 수는 다음과 같습니다.
score axis: 득점률
papers: 학생 수
drill: 연습(자기 보고)
about drill: 연습 기록은 학생이 스스로 보고한 것입니다. 검증하지 않았으며 어디에도 반영하지 않습니다.
drill tried: 연습한 문제 수(자기 보고)
drill right: 연습에서 맞힌 문제 수(자기 보고)
right of tried: '{tried}개 중 {right}개 정답'

# Misconceptions
misconceptions: 오개념이 줄었는가
no misconceptions: 알려진 실수와 일치하는 답이 없습니다.
about misconceptions: 그래프는 그 오개념이 드러날 수 있는 문항에 답한 학생 중 오개념을 보인 학생의 비율입니다.
rule heading: 판정 기준
rule start: 오개념을 보인 학생이 처음으로 {fewest}명 이상이었던 퀴즈(없으면 처음 나타난 퀴즈) 뒤에 다시 가르쳤다고 봅니다(주황색 선). 학생마다
  그 퀴즈의 답을 그 뒤의 가장 최근 답과 비교합니다.
rule faded: '줄어듦: 보인 학생이 절반 이하로 줄었고, 우연히 그만큼 줄 확률이 {level} 이하입니다(단측 부호 검정). 오개념에서 벗어난 학생이 적어도
  {fewest}명은 있어야 합니다.'
rule not faded: '남아 있음: 보인 학생이 처음의 절반보다 많고 {fewest}명 이상입니다. 그 밖에는 수가 적어 판단하지 않습니다.'
rule caution: 퀴즈마다 문제가 다르므로, 줄었다고 해서 다시 가르친 효과라고 단정할 수는 없습니다.
faded: 줄어듦
not faded: 남아 있음
unclear: 판단하기에 수가 적음
not asked again: 다시 묻지 않음
change: '{start}번 퀴즈와 그 뒤에 모두 답한 {students}명 중 처음에는 {before}명, 가장 최근에는 {after}명이 보였습니다(벗어난 학생
  {stopped}명, 새로 보인 학생 {began}명).'
by quiz: '퀴즈별:'
reteach: '지도할 점:'
holders: 가장 최근에도 보인 학생 ({n})
trend plot: 퀴즈별로 오개념을 보인 학생의 비율은 다음과 같습니다.
quiz axis: 퀴즈
share axis: 보인 학생

# The page
about page: 채점한 퀴즈를 하나의 성적표로 모으고, 학생별 숙달도와 오개념의 변화를 봅니다.
quizzes: 채점한 퀴즈(처음 만든 순서)
no quizzes: 이 폴더에는 아직 채점한 퀴즈가 없습니다.
read report: 학기 보고서 보기
download gradebook: 성적표 내려받기
follow-up heading: 보충 퀴즈
about follow-up: 선택한 마지막 퀴즈의 학생들을 위해, 가장 최근의 답에도 남아 있는 실수를 겨냥해 만듭니다.
