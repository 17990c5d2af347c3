no address:
  text: 웹 주소가 아닙니다.
  command: --url을 확인하세요.
not https:
  text: 토큰이 새지 않도록, 비밀번호가 들어 있지 않은 https 주소를 써야 합니다.
  command: --url을 확인하세요.
no course:
  text: 과목 번호가 없습니다.
  command: --course로 과목 번호를 주거나, --url에 그 과목의 주소를 쓰세요.
bad token: 토큰에 공백이나 이상한 문자가 있습니다. 다시 복사하세요.
bad paging: 목록의 다음 페이지가 다른 사이트에 있거나, 목록이 끝나지 않습니다.
no answer: '{site}에서 응답이 없습니다({cause}). 같은 명령을 다시 실행하세요. 여기서부터 이어서
  하며, 중복은 생기지 않습니다.'
throttled: 요청이 너무 많다며 Canvas가 계속 거부합니다. 잠시 기다린 뒤 같은 명령을 다시 실행하세요.
  여기서부터 이어서 하며, 중복은 생기지 않습니다.
not canvas:
  text: '{site}의 응답이 Canvas의 것이 아닙니다.'
  command: --url을 확인하세요.
token refused: Canvas가 토큰을 거부했습니다({status}). 토큰이 만료되었거나, 그 사용자에게 이
  과목의 퀴즈를 편집할 권한이 없을 수 있습니다. Account > Settings > New Access Token에서
  새로 만드세요.
not found:
  text: Canvas에 그런 과목이나 퀴즈가 없습니다(404).
  command: --url과 --course를 확인하세요.
redirected:
  text: '{site}에서 요청을 다른 곳으로 돌립니다({status}).'
  command: --url을 확인하세요.
server fault: 'Canvas의 응답({status}): {answer}. 같은 명령을 다시 실행하세요. 여기서부터
  이어서 하며, 중복은 생기지 않습니다.'
rejected: 'Canvas의 응답({status}): {answer}. 퀴즈를 고쳐 다시 만든 뒤 보내세요.'
