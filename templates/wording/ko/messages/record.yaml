missing: '{file} 파일이 없으므로 만들어진 퀴즈가 아닙니다. 퀴즈를 만든 폴더를 지정하세요.'
newer: 더 새로운 fairquiz가 쓴 기록입니다(형식 버전 {version}). fairquiz를 업그레이드하세요.
damaged:
  text: '{file} 파일이 fairquiz의 기록이 아니거나 손상되었습니다({how}). 파일을 복구하거나 다른 폴더에 만드세요.'
  command: 또는 --fresh로 이 파일을 따로 보관하고 새 판을 시작하세요.
no slot: 어느 번호에도 속하지 않는 문제가 있습니다
same code: 두 문제지의 코드가 같습니다
short pool: 문제 풀에 빠진 문제가 있습니다
short paper: 문제지 {code}에 빠진 문제가 있습니다
at question: 문제 {id}에서
seed: 시드가 바뀌었습니다
versions: 문제지 유형의 수가 바뀌었습니다
questions: 문제 목록이 바뀌었습니다
in question: '{n}번 문제에서 {why}'
not offered: '{n}번 문제의 정답이 인쇄된 선택지에 없습니다'
no longer works: '{n}번 문제를 이미 배부한 수로는 더 이상 만들 수 없습니다({why})'
case gone: '''{case}'' 사례가 더 이상 허용되지 않습니다'
item gone: '{item} 문제가 더 이상 허용되지 않습니다'
other values: 뽑는 값의 종류가 바뀌었습니다
parts: 문항 수가 바뀌었습니다
pins: 고정한 수가 바뀌었습니다
options: '{part} 문항의 선택지가 바뀌었습니다'
kind: '{part} 문항의 답의 종류가 바뀌었습니다'
numbers: 학생이 읽는 수가 바뀌었습니다
parts moved: 문항의 순서가 바뀌었습니다
key changed: '{part} 문항의 정답이 변형 {of:,}개 중 {n:,}개에서 바뀌었습니다.'
newer wording:
  text: '문제 은행에 새로 고쳐 쓴 문항이 있습니다: {items}. 이 폴더는 문제지를 만들 때의 문항을 그대로 씁니다.'
  command: 새 문항을 쓰려면 다른 --out 폴더에 만들거나 --fresh를 주세요.
language:
  text: 같은 문제지의 언어가 바뀌었습니다('{old}' → '{new}').
  command: 되돌리려면 --lang {old} 옵션을 쓰세요.
page:
  text: 같은 문제지의 용지 크기가 바뀌었습니다('{old}' → '{new}').
  command: 되돌리려면 --page {old} 옵션을 쓰세요.
