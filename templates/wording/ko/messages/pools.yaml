small: '{number}번 문제({item})는 변형이 {n:,}개뿐이어서 문제 은행에 모두 넣었습니다.'
shared: '{number}번 문제({item})는 다른 변형이 없어 문제 은행의 변형 {n:,}개가 문제지와 겹칩니다.'
small drill: 연습에 {number}번 문제({item})의 변형 {n:,}개를 모두 넣었습니다.
few for the drill:
  text: 연습 페이지에는 문제지에도 문제 은행에도 없는 {number}번 문제({item})의 변형이 {needed:,}개
    필요한데, {n:,}개 있습니다.
  command: --variants를 줄이거나 그 문제를 빼세요.
  page: 변형 수를 줄이거나 그 문제를 빼세요.
none for the drill: 연습 페이지에는 문제지에도 문제 은행에도 없는 {number}번 문제({item})의
  변형이 {needed:,}개 필요한데, {n:,}개 있습니다. 그 문제를 빼세요.
all drilled:
  text: 연습 페이지에 {number}번 문제({item})의 모든 변형이 나와 있어, 평가에 쓸 변형이 없습니다.
  command: 다른 폴더에 만들거나 --fresh를 쓰세요.
  page: 퀴즈의 파일 이름을 바꾸세요.
