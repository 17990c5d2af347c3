no mark: 점수는 0부터 {most}까지의 소수여야 합니다
date: 스프레드시트가 분수를 날짜로 바꾼 것 같습니다
unreadable: '{part}의 답 {answer}: {why}'
bad total: '총점 {total}: {why}'
for the teacher: '{parts}: 직접 채점해야 합니다'
not in the file: '{parts}: 답이나 점수가 필요합니다'
stray: '{key} ({file}, {line}행): {why}'
other record: 이 폴더의 점수는 quiz.json에 없는 문제지의 것입니다. 그 파일을 복구하거나, marks 폴더와 marks.csv를 다른 곳으로 옮기세요.
unmatched:
  text: '{key}은(는) 아직 어느 문제지에도 속하지 않습니다.'
  command: 먼저 --give {key}=WHO로 학생에게 배정하세요.
bad mark: '{part}에 ''{mark}''을(를) 줄 수 없습니다: {why}.'
too long: 답과 의견은 {n:,}자까지 쓸 수 있습니다.
nothing to give: '{key}에는 이 퀴즈의 문항에 대한 답이 없습니다.'
has answers:
  text: '{paper}에는 이미 다른 답이 있습니다.'
  command: 먼저 --forget으로 그 답을 빼세요.
  page: 먼저 그 답을 빼세요.
nothing marked for: '''{who}''의 채점된 답안이 없습니다.'
no such entry:
  text: 기록에 {number}번 항목이 없거나 이미 취소되었습니다.
  command: 항목은 'fairquiz history DIR'로 볼 수 있습니다.
stays excused:
  text: '점수표가 면제 결정보다 먼저 만들어졌으므로 {who}의 면제는 그대로입니다.'
  command: (취소하려면 --undo {number})
changed hands: '{key} 행의 상태는 반영하지 않았습니다. 이 문제지의 주인이 바뀌었습니다(현재: {who}). 최신 marks.csv를 쓰세요.'
which edition: '채점한 판마다 {name}번 문항이 다릅니다. 다음 중 하나로 지정하세요: {ways}.'
foreign rows: '{file}의 다음 행은 이 폴더의 marks.csv에서 온 것이 아니어서 반영하지 않았습니다: {codes}.'
parts changed: '{who}: {old} → {new} ({parts})'
total changed: '{who}: {old} → {new}'
no marks: 점수 없음
new answers: '{who}, 바뀐 답: {cells}'
overruled:
  text: '{who}: {file}에 나중에 고친 칸이 있어, 고친 값을 그대로 둡니다: {cells}.'
  command: 바꾸려면 --answer나 --set을 쓰세요.
stay forgotten:
  text: '다음 문제지는 뺀 것이어서, 바뀌지 않은 행은 반영하지 않습니다: {who}.'
  command: 되살리려면 --undo를 쓰세요.
newer ledger: 더 새로운 fairquiz가 쓴 파일입니다(형식 버전 {version}). fairquiz를 업그레이드하세요.
damaged ledger: 파일이 손상되었습니다({error}). 복구하거나, marks 폴더와 marks.csv를 다른 곳으로 옮기고 응답 파일을 다시 채점하세요.
no answers: 답이 적힌 행이 없습니다. 답을 입력하고 저장하세요.
no match: '이 퀴즈와 맞는 행이 없습니다. 이 행의 경우: {why}. 폴더와 파일이 같은 퀴즈의 것인지 확인하세요.'
bad sheet: '고친 내용을 읽을 수 없습니다: {why} 또는 이 파일을 다른 곳으로 옮기세요.'
looks like marks:
  text: 칸의 내용이 학생의 답이 아니라 점수처럼 보입니다.
  command: --marks 또는 --answers로 어느 쪽인지 알려 주세요.
  page: 파일 옆에서 “점수”나 “답”을 고르세요.
nearly all miss:
  text: 거의 모든 답이 틀렸고 행에 코드가 없어, 다른 퀴즈의 파일일 수 있습니다. 폴더를 확인하세요.
  command: 맞는 폴더라면 --answers를 주세요.
  page: 맞는 폴더라면 파일 옆에서 “답”을 고르세요.
no feedback:
  text: 학급이 커서, 피드백 PDF는 요청할 때만 만듭니다.
  command: --feedback을 주세요.
nothing marked: 이 폴더에는 채점한 것이 없습니다. 답이 담긴 파일을 주세요.
marks set aside: 이 폴더에는 채점한 것이 없습니다. 답이 담긴 파일을 주세요. 새 판을 만들었으며, 이전 점수는 {folder}에 있습니다.
sheet edited: marks.csv가 수정되었습니다. 바뀐 점수, 메모, 의견을 반영합니다. 수정본은 {copy}에 보관했습니다.
saved meanwhile: 채점하는 동안 이 파일이 저장되어 아무것도 바꾸지 않았습니다. 다시 채점하세요.
same name: 이름이 같은 파일({file})을 전에 채점했습니다. 고친 파일이면 이전 파일을 대신하며, 여기에 없는 답은 빠집니다. 다른 파일이면 이전 답에 더합니다.
corrected upload: '{file}을(를) 고친 파일'
another upload: 다른 파일
file marks.csv: 모든 점수. 여기서 고친 점수는 유지됩니다
file report.html: 학급 보고서
file feedback: 학생별 PDF
file gradebook-canvas.csv: 'Canvas: 성적 > 가져오기. 어느 과제인지 물으면 새 과제를 고르세요'
file gradebook-moodle.csv: 'Moodle: 성적 > 가져오기 > CSV 파일. "Map to"를 첫 열에 맞게 바꾸고, 점수 열을 퀴즈에, 또는 % 열을 "New grade item"에 연결하세요'
file gradebook-blackboard.csv:
  text: 'Blackboard: 성적부 > 업로드. 새 열은 올린 뒤 편집하여 퀴즈의 만점을 넣으세요'
  command: (이미 있는 열에 넣으려면 --column에 |id가 붙은 열 제목을 주세요)
file gradebook-brightspace.csv: 'Brightspace: 성적 > 가져오기. "Create new grade item"을 선택하고 퀴즈의 만점을 넣으세요'
file changes.txt: 이번 채점에서 바뀐 것
undo later: '{number}번 항목에 기대는 나중 결정이 있습니다. 함께 취소하세요: {later}.'
unseen: '{parts}: 검토 화면에서 확인해야 합니다'
page missing: '{parts} 문항이 있는 쪽이 스캔에 없습니다'
