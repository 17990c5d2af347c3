failed: 서버가 응답하지 않습니다. “fairquiz serve”가 실행 중인지 확인하세요. 입력한 내용은 그대로 있습니다.
make a quiz: 퀴즈 만들기
start from: 불러오기
blank quiz: 빈 퀴즈
saved quizzes: 내 퀴즈 파일
ready quizzes: 기본 퀴즈
earlier builds: 이전에 만든 퀴즈
marked: 채점함
bank: 문제 은행
search: 검색
confusion matrix: 혼동행렬, 오차 행렬
items found: 문제 {n}개
item facts: '{level}단계 · {minutes}분'
add: “{title}” 추가
preview: 미리 보기
new numbers: 다른 수로
case is: '학습 사례: {name}'
your quiz: 내 퀴즈
summary: 약 {minutes}분 · {total}점
empty quiz: 문제 은행에서 +를 눌러 추가하거나, 모든 주제를 아우르는 열 문제로 시작하세요.
use review: 복습 퀴즈로 시작
no questions: 먼저 문제를 추가하세요.
cases: 학습 사례
all cases: 모든 사례
points of: 배점
pts: 점
fixed numbers: 수가 고정됨
move up: 위로
move down: 아래로
remove: 빼기
really leave: 이 퀴즈를 저장하지 않고 넘어갈까요?
class: 수강생
built before: 이미 만든 퀴즈입니다. “만들기”를 누르면 이 퀴즈가 바뀝니다. 다른 퀴즈는 “불러오기”에서 시작하세요.
class as before: 늦게 온 학생을 추가하려면 전체 명단을 다시 올리세요.
students found: '{name}에서 학생 {n}명을 찾았습니다'
students built: 지난번에 만든 수강생 {n}명
choose file: 파일 선택…
remove roster: 이 명단 쓰지 않기
more settings: 추가 설정과 형식
field title: 제목
field language: 언어
field roster: 명단(CSV, Excel, 성적부)
field students: 또는 부수
field name: 파일 이름
field folder: 만들 폴더
field seed: 시드
secret seed: 비밀 시드 사용
field split: 학생별 PDF도 만들기
formats stay: 이미 만든 형식은 새 판을 시작하지 않는 한 함께 갱신됩니다.
field fresh: 새로운 수로 새 판 시작하기
field same: 새 명단과 짝짓기. 한 줄에 한 명씩 “이전 학번이나 이름 = 새 학번이나 이름”으로 적으세요. “=” 뒤를 비우면 수강을 그만둔 학생입니다.
field avoid: 수가 겹치지 않게 할 퀴즈
field date: 날짜
field instructions: 안내문
field spare: 여분 문제지
field versions: 유형 수 제한
field variants: LMS 변형 수
field tolerance: 허용 오차
field layout: 배치
layout spacious: 넉넉하게
layout compact: 촘촘하게
field answer_sheet: 답란을 답안지에 모으기
section row: 단원
page break row: 쪽 나눔
field page: 용지 크기
field follow_through: 앞 문항의 오답에서 바르게 이어진 답에도 점수 주기
field formats: 형식
field questions: 문제 수
format pdf: PDF 문제지
format docx: Word 문제지
format latex: LaTeX 문제지
format html: 웹 문제지
format moodle-backup: Moodle 퀴즈(권장)
format moodle: Moodle 문제 은행
format canvas: Canvas
format canvas-json: Canvas API
format qti21: QTI 2.1
format qti30: QTI 3.0
format blackboard: Blackboard
format brightspace: Brightspace
format drill: 오프라인 연습
format scorm: SCORM 연습
build: 만들기
save: 저장
saved as: '저장했습니다: {name}'
working: 작업 중

build facts: 문제 {questions}개 · 문제지 {papers}부
edit quiz: 퀴즈 고치기
files: 파일
student files: 학생용
private files: 교수자 전용
how to import: 가져오는 방법
enter answers: 답안
scans are: 문제지의 스캔이나 사진을 순서에 상관없이 올리세요. PDF, JPEG, PNG, HEIC, zip을 읽습니다.
scan files: 스캔 파일
read scans: 스캔 읽기
uploading: 올리는 중
files chosen: '{name} 외 {n}개'
file changed: '{name}: 고른 뒤에 파일이 바뀌었거나 옮겨졌습니다. 다시 고르세요.'
pile too large: 한 번에 파일 {files}개, {megabytes} MB까지 올릴 수 있습니다. 나누어 올리세요.
scans: 스캔
scans facts: 검토할 칸 {open}개 · 자동으로 읽은 칸 {machine}개 · 직접 확인한 칸 {yours}개
review scans: 스캔 검토하기
audit scans: 읽은 결과 점검하기
grid is: 종이 답안을 입력합니다. 한 줄씩 바로 채점됩니다.
open grid: 답안 입력하기
upload is: 답안 입력표, 설문 내보내기 파일, Moodle이나 Canvas의 보고서를 올려도 됩니다.
response file: 답안 파일
file holds: 칸에 든 내용
holds either: 답 또는 점수
holds answers: 답
holds marks: 점수
mark it: 채점
to settle: 확인할 것({n})
strays: 문제지를 찾지 못한 행
dismiss: 이 행 무시
cancel: 취소
excused: 면제
open unreadable: 읽을 수 없음
open for the teacher: 직접 채점해야 함
open not in the file: 답이나 점수가 아직 없음
they wrote: 답안지의 답
your mark: 점수({most}점 만점)
give: 주기
accept: 인정
forget: 이 답안 지우기
really forget: 이 문제지의 답과 점수를 지울까요?
build notes: 마지막으로 만들 때의 알림
one paper: 문제지 한 부 다시 만들기
paper reprint: 같은 문제지
paper reissue: 새로운 수로
paper large_print: 큰 글씨로
paper normal_print: 보통 글씨로
make paper: 문제지 만들기
hand-ins are: 학생이 웹 문제지나 연습에서 저장한 제출 파일, 또는 이를 묶은 zip을 올려도 됩니다.
hand-in files: 제출 파일
read hand-ins: 제출 파일 읽기
whose work: 답안의 주인(학번 또는 이름)
give to student: 이 학생의 답안으로
give 0: 0점 주기
excuse: 면제하기
missing students: 미제출({n})
no work: 아직 답안이 없음
history: 채점 기록과 되돌리기
to the build: 퀴즈로 돌아가기
own feedback: 결과 PDF 받기
all feedback: 모든 학생의 결과 PDF
all feedback is: 지금의 점수로 만든 PDF를 묶은 zip
your total: 직접 주는 총점
empty mark is: 점수나 총점을 비운 채 “주기”를 누르면 다시 채점 규칙을 따릅니다.
comment: 의견
parts: 문항별 점수
marked files: 채점한 파일
forget file: 이 파일 빼기
really forget file: 이 파일의 답과 점수를 모두 뺄까요?
entries: 파일과 결정(최근 순)
undo entry: 되돌리기
undone: 되돌림
really undo file: 이 파일에 든 모든 학생의 답을 함께 되돌립니다. 계속할까요?
part of edition: '{n}판의 {part}'
gradebook column: 성적부의 열 제목
own mark: '{mark}점'
marks: 점수
marks facts: 채점 {marked} · 잠정 {provisional} · 미제출 {missing}
marks outdated: 마지막 채점 뒤에 퀴즈를 다시 만들었습니다. 보고서, 성적부 파일, 결과 PDF를 받으려면 다시 채점하세요.
read report: 학급 보고서 보기
write feedback: 다시 채점하고 결과 PDF 만들기
scores: 학생별 점수, 기록, 결과 PDF
provisional: 잠정
missing: 미제출
feedback form: 채점 결과의 형식
feedback as before: 지난번과 같이
feedback full: 해설 포함
feedback short: 한 쪽
which attempts: 반영할 응시
attempts highest: 최고 점수
attempts last: 마지막 응시
attempts first: 첫 응시
attempts average: 평균
drop a part: 문항 제외
drop: 제외
keep: 다시 포함
next sheet: 다음 주 문제지
next sheet is: 이번 채점에서 나온 실수를 겨냥해 새로운 수로 만듭니다.
aim: 대상
aim class: 학급의 오개념
aim student: 학생 각자의 오개념
make follow-up: 보충 퀴즈 만들기

grid help: Enter는 다음 칸으로, 마지막 칸에서는 코드 칸으로 갑니다. 거기에 다음 문제지의 코드를 입력하거나, 보이는 코드가 맞으면 Enter를 누르세요. ↑와 ↓로 줄을 옮깁니다. 점수를 직접 주려면 “0.5점”처럼 입력하세요.
finish: 마치기
find paper: 문제지 코드, 학번 또는 이름
papers found: 맞는 문제지가 {n}부입니다. ↓와 Enter로 고르거나 코드를 끝까지 입력하세요.
no paper found: 코드, 학번, 이름이 맞는 문제지가 없습니다.
work elsewhere: '이미 답안이 있음: {key}'
previous rows: 이전 줄
next rows: 다음 줄
saving: 저장하는 중…
all saved: 모두 저장됨
verdict right: 정답
verdict partly right: 부분 정답
verdict wrong: 오답
verdict too coarse: 자릿수 부족
verdict no percent sign: 백분율 기호 없음
verdict blank: 답 없음
verdict follows through: 앞 답에서 바르게 이어짐
verdict unreadable: 읽을 수 없음
verdict for the teacher: 직접 채점해야 함
verdict not in the file: 답이 아직 없음
