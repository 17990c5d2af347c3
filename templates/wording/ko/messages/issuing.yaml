not current: '현재 문제지가 아니어서 재발급할 수 없습니다: {code}.'
added: '추가했습니다: {papers}.'
from the record: 만들 당시의 퀴즈 파일을 찾지 못해, 이 문제지에는 직접 넣은 안내문, 표지, 로고, 단원 제목이 빠져 있습니다.
not in key: 새 문제지는 바로 채점할 수 있습니다. 학급 전체의 문제지, 정답표, 해설에는 다음에 만들 때 들어갑니다.
renamed: '이름이나 학번이 바뀌었습니다: {papers}.'
reissued: '새 숫자로 재발급했으며, 이전 문제지도 채점할 수 있습니다: {papers}.'
withdrawn: '명단에서 빠졌지만, 채점할 수 있도록 정답표에 남겼습니다: {papers}.'
versions with instead:
  command: '''instead'' 아래에 문제가 있는 퀴즈에는 --versions를 쓸 수 없습니다.'
  page: '''instead'' 아래에 문제가 있는 퀴즈에는 버전을 둘 수 없습니다.'
not in the class: '''for''에 적혀 있지만 명단에 없습니다: {names}.'
papers and variants: '{slots}문제짜리 문제지 {papers:,}부와 문제당 변형 {variants:,}개'
papers: '{slots}문제짜리 문제지 {papers:,}부'
variants: '{slots}문제의 문제당 변형 {variants:,}개'
too large:
  text: '한도(문제지 {papers:,}부 또는 전체 {questions:,}문제)를 넘습니다: {asked}.'
  command: 학급을 나누거나 --variants를 줄이세요.
  page: 학급을 나누거나 변형 수를 줄이세요.
kept:
  text: 이전에 발급한 문제지({n:,}부)는 숫자와 코드가 그대로입니다.
  command: 다른 학급용이라면 --out으로 다른 폴더에 만들거나, --fresh로 새 판을 시작하세요.
  page: 다른 학급용이라면 퀴즈의 파일 이름을 바꾸세요.
other questions:
  text: '다음 문제지에는 지금 ''instead''가 그 학생에게 주는 것과 다른 문제가 그대로 있습니다: {papers}.'
  command: 바꾸려면 --reissue로 재발급하세요.
nothing to avoid: 피할 퀴즈가 만들어진 폴더가 아닙니다. {file} 파일이 없습니다. 경로를 확인하세요.
given away: '{questions}번 문제는 변형이 모자라, 옆 폴더의 퀴즈와 견주어 연습 문제와 채점용 문제의 수치가 일부 겹칩니다. 다른 문항으로 바꾸세요.'
repeats: 피하려던 퀴즈의 숫자 일부가 {questions}번 문제에 다시 나옵니다.
large print:
  text: '큰 글씨로 인쇄하는 문제지: {papers}.'
  command: 되돌리려면 --normal-print WHO 옵션을 쓰세요.
both print sizes: '한 문제지를 큰 글씨와 보통 글씨로 함께 지정할 수 없습니다: {code}.'
