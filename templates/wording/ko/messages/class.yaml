several fit: '''{who}''에 해당하는 것이 여럿입니다: {names}. 코드로 지정하세요.'
unclear ids:
  text: '다음 이름의 학번이 달라졌습니다: {changes}. 아무것도 바꾸지 않았습니다.'
  command: 학번이 틀렸던 것이라면 --match name을 주세요. 문제지가 이름을 따라갑니다. 이름이 틀렸던 것이거나 다른 학생이라면 --match id를 주세요. 한
    명씩 정하려면 --same OLD=NEW를 쓰세요.
  page: 문제지가 이름과 학번 가운데 어느 쪽을 따라가야 합니까?
unclear names:
  text: '이름을 고친 것인지 다른 학생인지 알 수 없습니다: {changes}. 아무것도 바꾸지 않았습니다.'
  command: 같은 학생이면 --match name을, 아니면 --match id를 주세요. 한 명씩 정하려면 --same OLD=NEW를 쓰세요.
  page: 같은 학생이면 이름을 따르세요.
another class:
  text: 이 명단은 이 폴더에 답안이 있는 학급과 대부분 다릅니다. 아무것도 바꾸지 않았습니다.
  command: 다른 학급이면 --out으로 다른 폴더에 만들거나 --fresh를 주세요. 같은 학급이면 --match id 또는 --match name을 주세요.
  page: 다른 학급이면 취소하고 퀴즈의 파일 이름을 바꾸세요. 같은 학급이면 무엇으로 학생을 구별할지 고르세요.
namesake left:
  text: '명단에 학번이 없는데 이 이름의 학생 수가 줄었습니다: {papers}.'
  command: 누가 빠졌는지 --same CODE=로 알려 주거나, 명단에 그 이름을 그대로 두세요.
  page: 명단에 그 이름을 전과 같은 수만큼 두세요.
by id: 학번 따르기
by name: 이름 따르기
paper: (문제지 {code})
