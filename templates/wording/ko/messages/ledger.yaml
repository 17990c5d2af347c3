version 1: '{text}'
rows: 행이 {n}개 있으며({lines}행), {last}행을 반영합니다
returned: 이미 바뀐 {cell}의 값 {text}이(가) 새 파일에 다시 나왔습니다
old sheet:
  text: 예전 점수표에 있는 {cell}의 값 {text}은(는) 반영하지 않았습니다
no such part: 이 문제지에는 {parts} 문항이 없습니다. 칸이 밀렸을 수 있습니다
untyped: '이 파일에는 {parts} 문항에 답이 있는 문제지가 없습니다. 아직 입력하지 않았을 수 있습니다'
id in sheet:
  text: 'marks.csv에서 이 행의 학번이 바뀌었습니다: {id}'
  command: (--give {key}=학번 형식으로 주인을 정합니다)
files differ:
  text: '{files}의 {parts} 답이 서로 다릅니다. 두 번 제출했거나 다른 학생의 답일 수 있습니다'
  command: (예전 파일은 --forget으로 뺍니다)
correction cleared: '직접 고친 {parts}의 답이 그 뒤에 파일에서 지워졌습니다'
points changed: '{part}의 배점이 바뀌어, 직접 준 점수 {was}을(를) {now}(으)로 환산했습니다'
answer changed: '{part}에 {mark}점을 준 뒤에 답이 바뀌었습니다'
total: 직접 준 총점은 {total}점인데, 지금 문항 점수의 합은 {parts}입니다
two scripts:
  text: 이 학생의 답안이 둘입니다
  command: (--forget CODE로 하나를 빼세요)
attempts:
  text: 이 학생의 응시 {n}회 가운데 가장 나중 것입니다
  command: (--attempts로 모든 학생에게 적용할 방법을 고릅니다)
other attempt: 직접 채점한 이 학생의 다른 응시는 점수에 반영되지 않습니다
same attempts: 두 보고서에 답은 같고 시각만 다른 응시가 있습니다
undated attempts: 이 학생은 {n}회 응시했는데, 날짜로는 어느 것이 나중인지 알 수 없습니다
shared code: 여러 학생이 같은 코드({code})를 적었습니다
another's paper: 다른 학생의 문제지 코드({code})가 적혀 있습니다
names another: '다른 사람이 적혀 있습니다: ''{who}'''
id changed hands: 학번({id})이 명단에서 다른 학생의 것이었던 적이 있습니다
no id: 학번도 이메일도 없습니다. 이름만으로는 학생을 확정할 수 없습니다
no code, several papers: 코드가 없는데, 이 학생은 문제지를 여러 번 받았습니다
no code, earlier edition: 코드가 없는데, 이전 판의 문제지도 있습니다
student's mark: '{parts}의 점수는 학생이 입력했을 수 있습니다'
unknown code: 코드가 {code}인 문제지가 없습니다
unknown code, known id: 코드가 {code}인 문제지가 없습니다. 학번은 {paper}의 것입니다
unknown id: 코드가 없고, 학번이 {id}인 문제지도 없습니다
no code or id: 코드도 학번도 없습니다
no question of ours: 이 퀴즈의 문제가 하나도 없습니다
mixed editions: 서로 다른 판의 문제가 섞여 있습니다
two variants: 한 문제의 변형이 둘 있습니다. LMS는 문제마다 하나만 뽑아야 합니다
unfinished: 응시를 마치지 않았습니다
other questions: 이 퀴즈의 것이 아닌 문제가 있습니다({ids})
lacks questions: '{numbers}번 문제가 없습니다'
cut short: 행이 중간에 끊겼습니다
one variant: 보고서에 문제마다 변형이 하나만 있으니, 이 학생이 그 변형을 받았는지 Canvas에서 확인하세요
other options: Canvas의 선택지가 이 퀴즈의 것과 다릅니다
broken order: 순서에 빈자리가 있거나 같은 기호를 두 번 썼습니다
no option: 이 문제의 선택지가 아닙니다
which option: 보고서로는 어느 선택지를 골랐는지 알 수 없습니다
which part: 보고서로는 어느 답이 어느 문항의 것인지 알 수 없습니다
given away: 이 코드의 이전 행은 다른 학생에게 배정했습니다
excused:
  text: 면제한 뒤에 들어온 답안입니다
  command: (반영하려면 --accept, 면제를 유지하려면 --excuse)
cells gone:
  text: '{copy}의 거의 같은 행에서는 비어 있는 {parts}이(가) {file}에 남아 있습니다'
  command: (예전 파일은 --forget으로 뺍니다)
row gone:
  text: '{copy}에서 지운 이 행이 {file}에 남아 있습니다'
  command: (예전 파일은 --forget으로 뺍니다)
hand-ins: 두 번 이상 제출되어, 마지막에 저장한 것을 채점했습니다({file}, {time} UTC)
hand-in damaged: '{file} 파일은 손상되었거나, 문제지나 연습 페이지에서 저장한 것이 아닙니다'
hand-in too large: '{file} 파일은 제출 파일의 한도({limit}바이트)를 넘습니다'
hand-in foreign: '{file} 파일은 다른 빌드의 것입니다. 코드가 {code}인 문제지가 없습니다'
hand-in empty: '{file} 파일에 답이 하나도 없습니다'
hand-in edited: '{file} 파일에 그 문제지에 없는 문항({parts})의 답이 있습니다'
scans differ: 이 문제지의 두 스캔에서 {parts}의 표시가 서로 다릅니다
page without code: '{file}의 {page}쪽에서 코드를 읽을 수 없습니다'
page without marks: '{file}의 {page}쪽에 모서리의 사각형 표시가 보이지 않습니다'
page foreign: '{file}의 {page}쪽은 다른 빌드의 문제지입니다'
page unknown layout: '{file}의 {page}쪽은 layouts.json에 없는 배치입니다'
page damaged: '파일이 손상되었거나 암호가 걸려 있어 {file}의 {page}쪽을 열 수 없습니다'
page twice: '{page}쪽이 두 번 스캔되었고, 두 이미지가 서로 다릅니다'
