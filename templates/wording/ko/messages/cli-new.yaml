build it: '퀴즈 파일입니다. 만들려면:'
sample date: 3월 9일
date: 쓴 그대로 인쇄됩니다
page: a4(기본값) 또는 letter
tolerance: 정답과의 차이가 이보다 작으면 맞는 답입니다
follow through: 앞 문항의 오답에서 바르게 이어진 답에도 점수를 줍니다
instructions: Markdown으로 쓰고, 수식은 달러 기호 사이에 넣습니다
sample instructions: 혼자 풀고, **풀이 과정**을 쓰세요.
finding items: 문제와 사례의 이름은 'fairquiz list'로, 문제의 내용은 'fairquiz show ITEM'으로 봅니다.
item: 문제 하나. 문항마다 1점입니다
points: 3점을 문항들이 나눠 가집니다
case: 모든 문제지에 이 학습 사례를 냅니다
numbers: 수를 객관식으로 묻습니다
topic: 한 주제에서 두 문제. 학급 전체에 같은 문제를 냅니다
show it: '문제 파일입니다. 보려면:'
check it: '결함이 없는지 검사하려면:'
level: 1부터 3까지
draw: 학생마다 뽑는 값입니다. 수는 정확합니다. 0.1은 정확히 10분의 1입니다.
require: 이 조건에 맞지 않으면 버리고 다시 뽑습니다.
even effort: 계산이 유독 어려운 학생이 없게 합니다
let: 뽑은 값에서 계산하는 값입니다.
texts: 글은 Markdown으로 씁니다. 수식은 달러 기호 사이에, 값은 이중 중괄호 사이에 넣습니다.
languages: 모든 언어에 글 하나를 쓰거나, 언어마다 따로 씁니다.
name: 뒤의 문항과 해설에서 이 이름으로 답을 쓸 수 있습니다
mistakes: 각 오개념을 가진 학생이 얻게 될 답입니다.
working: working(x)는 그 학생의 수로 계산 과정을 보여 줍니다.
