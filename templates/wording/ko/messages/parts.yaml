too many mistakes: 한 문항의 알려진 오답은 {n}개까지입니다.
options defined: 선택지를 {least}개에서 {most}개까지 쓰세요. '{none}', '{model}'은 이름으로 쓸 수 없습니다.
options offered: 한 변형의 선택지는 {least}개에서 {most}개까지여야 하는데 {n}개입니다.
no right option: '선다형 문항은 정답이 꼭 하나여야 하는데 이 변형에는 없습니다. 개수를 제한하지 않으려면 ''kind: select''를 쓰세요.'
right options: '선다형 문항은 정답이 꼭 하나여야 하는데 이 변형에는 {n}개입니다: {names}. 개수를 제한하지 않으려면 ''kind: select''를
  쓰세요.'
same options: 선택지 두 개가 똑같이 나왔습니다. 'require'로 이런 경우를 제외하세요.
no number: '수가 나와야 하는데 다른 값이 나옵니다: {value}'
no table: '표가 나와야 하는데 다른 값이 나옵니다: {value}'
special answer: '답이 수가 아닙니다(''{key}''). ''require''로 이런 경우를 제외하거나, 모든 학생에게 그 답이 안내되도록 문항에 다음을
  넣으세요: ''may_be: {key}''.'
count not whole: '개수가 정수가 아닙니다: {key}.'
bad example: 예시가 이 조건을 만족하지 않습니다.
too few tables: 선다형으로 묻기에는 틀린 표가 너무 적습니다. mistakes에 오답을 추가하세요.
ran out: '{slot}번 문제({item})의 변형이 모자랍니다. 문제지 {papers:,}부에 변형이 {variants:,}개여서, 한 변형을 최대 {uses:,}번
  씁니다.'
asked twice: 변형이 모자라 문제지 {n:,}부에 같은 문제가 두 번 나옵니다.
offered twice: '''offer''에 두 번 나오는 선택지입니다: ''{name}''.'
few to offer: 선택지 {count}개를 제시해야 하지만, 이 변형에서 'when'이 성립하는 것은 {n}개뿐입니다.
no names: '''{name}''의 값은 선택지 이름의 목록이어야 합니다.'
bounds: '수 하나를 쓰거나 최솟값과 최댓값을 쓰세요. 예: [1, 3].'
reasons: ({part}) 선택지 해설
right option: '{label} (정답).'
wrong option: '{label} (오답).'
count tolerance: 개수는 정확히 맞아야 하므로 허용 오차를 둘 수 없습니다. measure를 mass로 하세요
relative tolerance: 백분율로 쓴 허용 오차
