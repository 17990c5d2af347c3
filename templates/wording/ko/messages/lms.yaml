note: '{lms}: {change}.'
in parts: '{parts}에서 {change}'
places: 학생이 순서의 자리마다 기호를 고릅니다
typed order: 순서를 기호로 입력하며, 부분 점수가 없습니다
chosen order: 학생이 여러 순서 중 하나를 고르며, 부분 점수가 없습니다
chosen table: 학생이 여러 표 중 하나를 고릅니다
chosen explanation: 학생이 여러 설명 중 하나를 고릅니다
chosen number: 수를 묻는 문항이 선다형이 됩니다
decimals only: 입력란이 소수만 받으며, 문제에 그렇게 안내합니다
spellings: 수를 흔한 표기와 대조해 채점하며, 입력 방법은 문제에 안내합니다
typed letter: 학생이 선택지의 기호를 입력합니다
all or nothing: 모두 고르기 문항에 부분 점수가 없습니다
tick for tick: 틀린 선택 하나마다 맞는 선택 하나만큼 감점합니다
no feedback: 알려진 오답에 풀이만 보여 주고, 오답별 피드백은 주지 않습니다
equal shares: 배점을 문항마다 똑같이 나눕니다
unequal points: 문항의 배점이 서로 달라도 똑같이 계산하며, 총점은 그대로입니다
chosen set: 학생이 여러 선택지 조합 중 하나를 고르며, 부분 점수가 없습니다
not for canvas: 이 zip 파일은 Canvas로 가져오지 마세요. 문제가 빠지거나 잘못 채점됩니다. Canvas에는 Canvas 형식을 쓰세요
figure in words: '{file}에서는 {slot}번 문제의 그림을 글로 설명합니다'
solution cut: '{slot}번 문제의 풀이가 API로 보내기에 너무 길면 정답만 남깁니다'
unicode: 수식은 (a + b)/c처럼 유니코드 문자로 씁니다
unicode and brackets: 수식은 (a + b)/c처럼 유니코드 문자로 쓰고, 문제의 [ ]는 ［ ］로 씁니다
pool instructions: 문제 풀의 안내문은 학생에게 보이지 않으니 시험에 붙여 넣으세요
category instructions: 범주의 안내문은 학생에게 보이지 않으니 퀴즈에 붙여 넣으세요
no instructions: 파일에 퀴즈 안내문을 담을 수 없으니 퀴즈에 붙여 넣으세요
drill tables: '연습 페이지: {slots}번 문제에서 학생이 여러 표 중 하나를 고릅니다.'
cannot mark: '{lms}에서는 {slot}번 문제({item})를 올바르게 채점할 수 없습니다. {why}'
too many parts: 문항이 {n}개를 넘습니다. 문제를 나누거나 빼세요.
needs a teacher: 서술형 문항은 직접 채점해야 합니다. 모든 변형에 'wrong' 설명을 넣거나 문제를 빼세요.
too small: '입력란이 소수 {n}자리까지만 다루어 일부 정답을 0과 구별하지 못합니다. ''numbers: choice''로 묻거나 문제를 빼세요.'
too long for canvas: '{slot}번 문제는 HTML이 {n:,}자를 넘어 Canvas에 담을 수 없습니다. 줄이거나 빼세요.'
