import: '{file}: {n:,}행'
row: '{file}, {line}행: {cells}'
work: '{file}: {cells}'
row gone: '{file}: 행이 없어짐'
cell: '{name} {text}'
mark: '{name} 점수 {text}'
comment: '{name} 의견 {text}'
total: 총점 {text}
paper comment: 의견 {text}
notes: 메모 {text}
id: 학번 {text}
name: 이름 {text}
edit: '{who}: 직접 입력 {cells}'
sheet: '{who}: {file}에서 입력 {cells}'
unsure: '{who}: 예전 점수표의 값 {cells}'
give: '{key}: {who}의 답안으로 지정'
accept: '{who}: 확인함({doubts})'
forget: '{who}: 답과 점수를 뺌'
excuse: '{who}: 면제'
drop: '{parts} 제외'
keep: '{parts} 다시 반영'
undo: '{number}번 항목 취소'
undone: '[취소됨] {what}'
nothing: '{who}: 들어온 답안이 없습니다.'
part: '{name:4} {points:8} {steps}'
answer: 답 {text}({entry}번 항목)
key: 정답 {key}
your mark: 직접 준 점수({entry}번 항목)
dropped: 제외됨
sum: '총점 {points}: 문항 점수의 합'
your total: '총점 {points}: 직접 준 점수({entry}번 항목)'
right: 맞음
partly right: 일부 맞음
wrong: 틀림
too coarse: 자릿수 부족
no percent sign: '% 기호 빠짐'
blank: 답 없음
follows through: 앞의 답에서 바르게 이어짐
unreadable: 읽을 수 없음
for the teacher: 직접 채점 필요
not in the file: 아직 답 없음
unseen: 아직 확인하지 않음
attempts last: 마지막 응시를 반영
attempts first: 첫 응시를 반영
attempts highest: 최고 점수의 응시를 반영
attempts average: 응시의 평균을 반영
mean: '총점 {points}: {n}회 응시의 평균'
