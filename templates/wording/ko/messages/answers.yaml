no number: 분수, 소수, 백분율이 아닙니다
brackets: 괄호가 {n}개를 넘습니다
digits: 자릿수가 너무 많습니다
over zero: 분모가 0인 분수입니다
power: 계산할 수 없는 거듭제곱입니다
decimal marks: 소수점이 둘 이상입니다
two bars: 날짜이거나, 분수선이 둘인 분수입니다
too long: '{n}자를 넘습니다'
several answers: 답이 둘 이상이거나, 알 수 없는 말이 있습니다
date or range: 날짜나 범위이거나, 그렇게 보이는 식입니다
not equal: 등호로 이은 값이 서로 다릅니다
other letters: 선택지 기호({letters})에 없는 답입니다
several letters: 기호를 하나만 써야 하는데 둘 이상입니다
range of letters: 기호를 써야 하는데 범위나 순서를 썼습니다
not each once: 기호({letters})를 한 번씩 쓰지 않았습니다
no table: TP, FP, FN, TN에 해당하는 0 이상의 수 네 개가 아닙니다
all answered: 모든 문항에 이미 답했습니다
