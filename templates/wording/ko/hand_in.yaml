# The worksheet and the offline drill, as pages that save a file to hand in.
hand in: 제출
how to hand in: 다 풀었으면 답을 파일로 저장해, 선생님이 안내한 곳에 올리세요. 이 페이지는 아무것도 전송하지 않습니다.
save answers: 제출 파일 저장
answers kept: 입력한 내용은 이 브라우저에 보관됩니다. 제출하려면 맨 아래의 버튼을 누르세요.
answers not kept: 이 브라우저는 입력한 내용을 보관하지 않으므로, 페이지를 떠나거나 새로 고치면 사라집니다. 그 전에 맨 아래에서 파일을 저장하세요.
no script: JavaScript가 없으면 입력한 내용을 보관하거나 저장할 수 없습니다. 인쇄하거나 답을 따로 옮겨 적으세요.
file saved: 다운로드 폴더에서 {file} 파일을 찾아 올리세요.
left blank: '답하지 않은 문항: {parts}.'
changed since: 파일을 저장한 뒤에 바꾼 내용이 있습니다. 다시 저장하세요.
who are you: 먼저 이름과 학번을 입력하세요.
nothing answered: 먼저 문제를 하나 이상 푸세요.
too long: 이 칸이 {limit}자를 넘어 저장하지 않았습니다.
clear answers: 모두 지우기
really clear: 이 페이지에 입력한 내용을 모두 지울까요?
hand in practice: 연습 기록 제출
how to hand in practice: 선생님이 요청하면 이 파일을 저장해 올리세요. 이름과 학번, 시도한 문제 수와 힌트 없이 맞힌 문제 수가 들어갑니다.
save practice: 연습 기록 저장
