key not full: '이 문항에서 정답이 만점을 받지 못합니다: ''{response}''.'
mistake full: '이 문항에서 알려진 오답이 만점을 받습니다: ''{response}''.'
one value: 두 선택지('{a}', '{b}')의 값이 같습니다. 'require'로 이런 경우를 제외하세요.
no witnesses: 정답이 '미식별'인데 근거가 되는 두 세계가 없습니다. 'let'에서 bounds(...)에 이름을 붙이고 그 .value를 답으로 쓰세요.
witnesses not drawn: 정답이 '미식별'인데 풀이가 근거가 되는 두 세계를 모두 보여 주지 않습니다.
raw: '다음이 그대로 인쇄됩니다: ''{text}''. 수식은 안쪽에 공백 없이 양쪽을 $로 감싸야 하고, 두 형태를 함께 쓴 조사는 값 바로 뒤에 와야 합니다.'
no font: '어느 글꼴에도 없는 문자입니다: {what}.'
overflow: 문제가 한 쪽을 넘습니다. 줄이거나 나누세요.
few variants: 서로 다른 변형이 {n}개뿐입니다. 더 넓은 범위에서 뽑으세요.
fewer variants: '서로 다른 변형이 {n}개뿐입니다. 더 넓은 범위에서 뽑거나 다음과 같이 쓰세요: ''variants: {n}''.'
look the same: 두 변형이 똑같아 보입니다. 뽑은 값 중 문제에 나오지 않는 것이 있으니, 그 이름을 _로 시작하세요.
always right: '{option} 보기는 나올 때마다 정답입니다.'
never right: '{option} 보기는 한 번도 정답이 되지 않습니다.'
story rate: '{story} 이야기에 어울리지 않는 기저율({rate})이 나옵니다. facts에 기저율을 적으세요.'
story hidden: '{story} 이야기에는 {cells} 셀이 관측되지 않는 이유가 없습니다. facts에 가려진 셀을 적으세요.'
mistake never: 이 오답은 한 번도 적용되지 않거나, 언제나 정답 또는 다른 오답과 같습니다.
effort: 계산 부담이 고르지 않습니다. '{case}' 사례에서 어떤 학생의 답은 {easy}, 다른 학생의 답은 {hard}입니다. 답을 먼저 뽑거나, denominator(...)가
  작도록 조건을 두세요.
guessable: 언제나 같은 답({answer})을 쓰면 이 문항 배점의 {credit:.0%}를 얻습니다. 무작위로 답하면 {chance:.0%}입니다. 다른
  답의 가중치를 높이세요.
answer: '{answer}'
option: 선택지 '{answer}'
options: 선택지 {answer}
longest: 가장 긴 선택지
shortest: 가장 짧은 선택지
no lms form: '{lms}에서는 이 문제를 채점할 수 없습니다: {why}'
advice: '{advice} [{subject}]'
advice on: 권고 {item}
waived: '면제됨 [{subject}]: {reason}'
idle waiver: '''{subject}''에 대한 권고가 없으므로 면제할 것이 없습니다. 이 항목을 지우세요.'
how to waive: '권고를 면제하려면 문제 파일에 대괄호 안의 이름과 이유를 적으세요. 예: ''waive: {{lms: 지필 시험 전용}}''.'
