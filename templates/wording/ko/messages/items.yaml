point places: 배점은 소수 둘째 자리까지만 쓸 수 있습니다.
number of parts: 문항은 1개부터 {most}개까지 둘 수 있는데 {n}개입니다.
number of cases: 사례는 1개부터 {most}개까지 둘 수 있는데 {n}개입니다.
no weight: 가중치(weight)가 0보다 큰 사례가 하나는 있어야 합니다.
bad id: id는 my-item처럼 영문 소문자, 숫자, 하이픈으로 60자까지 쓸 수 있습니다.
not drawn: '''{case}'' 사례는 다른 사례가 뽑는 ''{name}'' 값을 뽑지 않습니다. 여기서도 뽑거나, 다른 값을 뽑는 데만 쓰는 값이면 이름을 ''_{name}'' 형태로 바꾸세요.'
bad name: '이름으로 쓸 수 없습니다: ''{name}''. rate_0처럼 문자, 숫자, _만 쓰세요.'
taken name: '이미 쓰이는 이름입니다: ''{name}''. 다른 이름을 고르세요.'
many names: 한 문제에는 이름을 {most}개까지 정의할 수 있습니다.
circle: '다음 이름들이 서로를 참조하여 정의되어 있습니다: {names}.'
cannot keep: 뽑은 값으로 보관할 수 없는 종류입니다({value}). 필요한 수만 뽑고 'let' 아래에서 그 수로 만드세요
no draw: '''{item}'' 문제(''{case}'' 사례)를 {n:,}번 뽑았지만 모두 실패했습니다. {reason}.'
unfilled tables: 표를 채울 수 없습니다. total을 키우거나 step을 줄여 보세요
failed requirement: 이 조건이 가장 자주 어긋났습니다. 조건이나 뽑는 범위를 완화하세요
coinciding mistake: '이 오답의 값이 정답이나 다른 오답과 같았습니다. 오답에 ''when''을 붙이거나 사례에 ''coincide: true''를 지정하세요'
missed aim: '''{aim}''에 해당하는 오답이 나오지 않았습니다'
no reason: '면제에는 이유를 글로 적어야 합니다. 예: ''waive: {{lms: 지필 시험 전용}}''.'
not in case: '''{case}'' 사례에 정의되지 않은 이름입니다: ''{name}''. 이 사례나 문제 전체에 정의하세요'
group of phrases: '문구의 묶음은 사례에서 바꿀 수 없습니다: ''{name}''. 다른 이름을 쓰세요.'
right options: 제시된 선택지 중 정답이 너무 적거나 많았습니다. 범위를 넓히거나 선택지를 추가하세요
no story: 이 조건에 맞는 이야기가 없었습니다. 다른 값을 뽑거나 이야기를 추가하세요
