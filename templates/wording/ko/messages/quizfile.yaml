long title: 제목(title)이 한도인 {most:,}자를 넘습니다.
long date: 날짜(date)가 한도인 {most:,}자를 넘습니다.
long instructions: 안내문(instructions)이 한도인 {most:,}자를 넘습니다.
many questions: 퀴즈의 문제 수가 한도인 {most}개를 넘습니다.
no questions:
  text: 퀴즈에 문제가 없습니다.
  command: '''fairquiz list''로 문제 목록을 볼 수 있습니다.'
item or topic: 문제마다 'item'과 'topic' 중 하나만 있어야 합니다.
level with item: '''level''은 한 주제의 문제 가운데서 고를 때 쓰므로 ''item''과 함께 쓸 수 없습니다.'
keys with topic: '''case'', ''exclude'', ''parameters'', ''aim''은 주제가 아니라 개별 문제에만 쓸 수 있습니다.'
long course: 과목명(course)이 한도인 {most:,}자를 넘습니다.
long cover: 표지(cover)가 한도인 {most:,}자를 넘습니다.
long section: 단원 제목(section)이 한도인 {most:,}자를 넘습니다.
no question after: 단원 제목과 쪽 나눔 뒤에는 문제가 있어야 합니다.
