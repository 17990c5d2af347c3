topic used up: '''{topic}'' 주제에는 문제가 {n}개뿐이고, 퀴즈에서 이미 모두 쓰고 있습니다.
  count를 줄이거나 문제를 id로 지정하세요.'
level used up: '''{topic}'' 주제에는 그 수준의 문제가 {n}개뿐이고, 퀴즈에서 이미 모두 쓰고
  있습니다. count를 줄이거나 문제를 id로 지정하세요.'
id twice: '{file}에도 같은 id(''{id}'')가 있습니다. 하나를 바꾸세요.'
two items: '''{who}'' 학생의 한 문제 번호에 문제가 두 개 지정되었습니다. 하나만 남기세요.'
no case left: 문제의 모든 사례를 제외했습니다. 하나는 남기세요.
mistake never shown: '{item}에는 이 오개념이 드러나는 변형이 없습니다. 다른 문제를 고르세요.'
unsuitable parameters: '이 매개변수는 {item}의 ''{case}'' 사례에 맞지 않습니다. 값을
  바꾸거나 다른 ''case''를 고르세요. 원인: {error}'
