language name: 한국어
language names: 한국어 한글 국문 korean kor kr
nav /: 퀴즈
nav /term: 학기
nav /drill: 연습
nav /labs/selection: 선택 편향 실험실
nav /labs/calibration: 점수 보정 실험실
refused: 이 페이지를 표시할 수 없습니다
needs token: 비공개 페이지입니다. “fairquiz serve”가 출력한, 토큰이 들어 있는 주소로 여세요.
foreign host: 이 서버는 그 이름으로 접속할 수 없습니다. “fairquiz serve”가 출력한 주소를 쓰세요.
cross site: 다른 사이트에서 보낸 요청입니다.
not found: 그런 페이지가 없습니다.
too large: 크기 한도 {n} MB를 넘었습니다.
bad request: 요청을 읽을 수 없습니다. 페이지를 새로 고치세요.
server fault: 서버가 요청을 처리하지 못했습니다. “fairquiz serve”를 실행한 창에서 원인을 확인하세요.
