failed: 서버가 응답하지 않습니다. “fairquiz serve”가 실행 중인지 확인하세요. 입력한 내용은 그대로 있습니다.
review: 검토
view open: 검토할 칸
view machine: 자동으로 읽은 칸
view yours: 직접 확인한 칸
finish: 마치기
to the marks: 점수 보러 가기
all done: 남은 칸이 없습니다.
only skipped: 건너뛴 칸만 남았습니다. 다시 보려면 새로 고침하세요.
group key: 정답으로 보이는 답
group mistake: 흔한 실수로 보이는 답
group other: 그 밖의 답
group blank: 빈칸으로 보이는 답
group illegible: 읽지 못한 답
group flagged: 불분명하거나 칸 밖에 쓴 답
group bubbles: 마킹한 답
group explain: 서술형 답
group name: 누구의 문제지입니까?
group page: 문제지를 찾지 못한 쪽
help: 고칠 칸의 글자를 누른 뒤 Y나 X를 누르거나, 적힌 답을 입력하세요. 보기 A, B, C는 1, 2, 3으로 입력합니다.
help bubbles: 고칠 칸의 글자를 누른 뒤, 보기 A, B, C를 1, 2, 3으로 입력하세요.
help explain: Y는 만점, X는 0점을 주고 다음 답으로 넘어갑니다. 점수를 직접 입력해도 됩니다.
help name: 이름이나 학번을 입력하세요. Tab은 다음 칸으로 가고, PgUp은 앞 화면을 되돌립니다.
help page: 학생의 답안이면 다시 스캔하세요. X를 누르면 무시합니다.
follow through: 앞 답에서 바르게 이어진 오답은 점수를 받을 수 있으니, X 대신 적힌 답을 입력하세요.
do confirm: 화면 확정
do key: 정답
do wrong: 오답
do dismiss: 무시
do blank: 빈칸
do undefined: 미정
do unidentifiable: 미식별
do reset: 입력 취소
do whole: 쪽 전체
do skip: 건너뛰기
do undo: 되돌리기
close: 닫기
open page: 쪽 보기
picture: 학생이 쓴 내용
key: 정답
blank: 빈칸
is right: 정답
is wrong: 오답
full marks: 만점
your mark: 직접 준 점수
no mark: 아직 점수 없음
dismissed: 무시함
flag outside: 칸 밖에 씀
flag unclear: 불분명함
find student: 이름 또는 학번
written id: 학번
written name: 이름
students fit: 해당하는 학생 {n}명
choose first: 먼저 칸의 글자를 누르세요.
left open: '{n}개는 입력이 필요하여 확정하지 않았습니다. PgDn을 누르면 건너뜁니다.'
left unseen: '{n}개는 그림이 표시되지 않아 확정하지 않았습니다.'
refused: '{n}개는 입력한 내용을 읽을 수 없어 저장하지 않았습니다. 다시 표시됩니다.'
stale: '{n}개는 그사이 다른 곳에서 바뀌어 저장하지 않았습니다.'
nothing to take back: 되돌릴 화면이 없습니다.
saving: 저장 중…
all saved: 모두 저장됨
