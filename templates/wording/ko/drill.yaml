drill: 연습
right: 맞았습니다.
partly right: 일부만 맞았습니다.
wrong: 틀렸습니다.
too coarse: 가깝지만 자릿수가 부족합니다.
no percent sign: 백분율로는 맞지만 % 기호가 빠졌습니다.
blank: 답하지 않았습니다.
for the teacher: 풀이의 모범 답안과 비교해 보세요.
unreadable: 읽을 수 없는 답이라 채점하지 않았습니다.
how number: 5/13, 0.385, 38.5%처럼 분수, 소수 또는 백분율로 입력하세요.
how choice: 선택지 하나를 고르세요.
how select: 해당하는 선택지를 모두 고르세요.
how order: 모든 기호를 한 번씩 쓰세요.
how construct: TP, FP, FN, TN에 해당하는 0 이상의 네 수를 쓰세요.
how explain: 설명을 쓰세요.
hint: 힌트
hints: 힌트
no more hints: 풀이를 모두 보았습니다.
check: 채점
give up: 정답 보기
skip: 건너뛰기
next: 다음 문제
another: 비슷한 문제
you wrote: 내 답
sign: 부호 바꾸기
fraction bar: 분수 기호
progress: 학습 진도
learned: '{of}개 중 {n}개 익힘'
is learned: 익힘
on the way: 익히는 중
to repeat: 다시 풀기
untried: 새 문제
practise: 연습할 범위
go: 연습하기
everything: 전체
topic metrics: 공정성 지표
topic selection: 선택 편향
topic decisions: 의사 결정
topic calibration: 점수 보정
export: 답안 내보내기
exported: '저장했습니다: {path}'
reset: 진도 지우기
really reset: 모든 답과 익힘 표시를 지울까요?
kept in browser: 답은 이 브라우저에만 저장됩니다.
kept in lms: 힌트 없이 푼 문제의 비율이 점수가 되어 강좌에 전송됩니다.
kept in file: 답은 이 컴퓨터에 저장되며, 터미널 연습과 공유됩니다.
not kept: 이 브라우저는 진도를 저장하지 않으므로, 페이지를 떠나면 사라집니다.
damaged: '진도 파일이 손상되어 처음부터 다시 시작합니다. 손상된 파일의 보관 위치: {path}'
failed: 전송하지 못했습니다. 입력한 답은 그대로 있으니 다시 시도하세요.
not loaded: 서버가 응답하지 않습니다. 답안은 그대로 있으니 페이지를 새로 고쳐 다시 시도하세요.
gone: 서버에 이 문제가 남아 있지 않아 채점하지 않았습니다. 건너뛰기를 눌러 새 문제를 받으세요.
needs script: 이 페이지에는 JavaScript와 2023년 이후의 브라우저가 필요합니다.
open in lab: 이 문제를 실험실에서 열기
terminal help: '답을 입력하세요. ? 힌트, ! 정답 보기, skip 건너뛰기, p 진도, q 종료.'
terminal next: 'Enter 다음 문제, a 비슷한 문제, p 진도, q 종료.'
