no token: 환경 변수 {variable}에 Canvas 액세스 토큰을 넣으세요. 토큰은 계정 > 설정 > 새 액세스 토큰에서 만듭니다.
not canvas: '{site}의 응답이 Canvas의 응답과 다릅니다. --url을 확인하세요.'
damaged: 파일이 없거나 손상되었습니다. --format canvas-json으로 퀴즈를 만드세요.
outdated: 이전 판의 파일입니다. 다른 곳으로 옮기고 --format canvas-json으로 다시 만드세요.
published: 퀴즈가 완성되기 전에 게시되었습니다. 먼저 게시를 취소하세요.
same title: 이 과목에 제목은 같고 내용이 다른 퀴즈가 있습니다. 그 퀴즈는 그대로 두었습니다.
empty group: 퀴즈에 비어 있는 '{name}' 그룹이 하나 더 있으면 지우세요.
sending: 문제를 보내는 중
would be at: '{title}: {address}에 만들게 됩니다'
is at: '{title}: {address}에 있습니다'
group: '{name}: {n:,}개 중 1개 출제'
nothing sent: 아무것도 보내지 않았습니다.
sent: 문제 {n:,}개를 보냈습니다. 살펴본 뒤 게시하세요.
note: '참고: {note}'
