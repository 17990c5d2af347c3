line: '{file}, {n}행'
did you mean: '알 수 없는 {what}: ''{name}''. 혹시 ''{nearest}''입니까?'
none to choose: '알 수 없는 {what}: ''{name}''. 여기서는 고를 수 있는 것이 없습니다.'
choose from: '알 수 없는 {what}: ''{name}''. 다음에서 고르세요: {names}'
and more: 외 {n:,}건
