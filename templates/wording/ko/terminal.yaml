hint: ？, 힌트
give up: ！, 정답
skip: 건너뛰기
progress: 진도
quit: 종료
another: ㅁ, 다시
