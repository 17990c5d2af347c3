bad count:
  command: '--{option} 값은 {least} 이상 {most:,} 이하여야 합니다(입력한 값: {count:,}).'
  page: '{least} 이상 {most:,} 이하의 수를 입력하세요.'
bad seed: 시드는 인쇄할 수 있는 글자여야 합니다. 생략하면 비밀 시드를 만듭니다.
count and roster:
  command: --students와 --roster 중 하나만 쓰세요. 이름 없는 문제지는 --spare로 더합니다.
  page: 명단과 부수 중 하나만 정하세요.
fresh given:
  command: --fresh를 지정했습니다
  page: 새 판을 만드는 데 동의했습니다
nothing built: 그 폴더에 만든 퀴즈가 없습니다
file missing: '{file} 파일이 없습니다'
nothing to reprint: '{folder}에는 다시 인쇄하거나 재발급할 문제지가 없습니다({reason}). 그 문제지를 만들 때 쓴 퀴즈 파일과 폴더를 지정하세요.'
has answers:
  text: 이 판에는 답안이 있는데 문제지를 유지할 수 없어({reason}) 아무것도 바꾸지 않았습니다.
  command: 그 변경을 되돌리거나, --out으로 다른 폴더에 만드세요. 문제지, 답안, 점수를 따로 보관하고 새로 만들려면 --fresh를 붙이세요.
  page: 그 변경을 되돌리거나, 퀴즈의 파일 이름을 바꾸세요.
new edition: 수와 코드가 다른 새 판을 시작합니다({reason}).
files moved: 폴더에 있던 파일은 {folder} 폴더로 옮겼습니다.
bad questions:
  command: --questions 값은 1 이상 {most} 이하여야 합니다.
  page: 문제 수는 1 이상 {most} 이하여야 합니다.
nothing marked: 이 폴더에는 채점한 것이 없습니다.
own folder:
  text: 보충 퀴즈에는 별도의 폴더가 필요합니다.
  command: --out으로 다른 폴더를 지정하세요.
follow-up has answers:
  text: 이 폴더의 퀴즈에 답안이 있어 보충 퀴즈를 만들지 않았습니다.
  command: --out으로 다른 폴더를 지정하거나, 이 폴더의 이름을 바꾸세요.
  page: 이 폴더의 이름을 바꾼 뒤 다시 시도하세요.
follow-up asked for: 새 보충 퀴즈를 요청했습니다
follow-up differs: 보충 퀴즈의 문제가 달라졌습니다
variant: '{item} (사례 {case}, 시드 {seed})'
