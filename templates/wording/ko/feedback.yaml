feedback: 채점 결과
provisional: 잠정 점수입니다. 교수자가 아직 확인하지 않은 부분이 있습니다.
look again: '다시 볼 내용({parts}):'
you wrote: '제출한 답:'
comment: '교수자 의견:'
dropped: 점수에서 제외
by the teacher: 교수자가 채점함
right: 정답
partly right: 부분 정답
wrong: 오답
too coarse: 자릿수 부족
no percent sign: 백분율 기호 없음
blank: 답 없음
follows through: 앞 문항의 답에서 바르게 이어짐
unreadable: 읽을 수 없음
for the teacher: 아직 채점하지 않음
not in the file: 아직 채점하지 않음
too coarse note: 맞는 값을 너무 적은 자리에서 반올림했습니다. 분수로 쓰거나 소수점 아래 자리를 더 쓰세요.
no percent sign note: 백분율로는 맞지만 % 기호가 빠졌습니다. % 기호를 붙이거나 분수 또는 소수로 쓰세요.
follows through note: 이 단계의 계산은 맞습니다. 바탕이 된 앞 문항의 답이 틀렸습니다.
unseen: 아직 채점하지 않음
part: 문항
answer column: 제출한 답
key column: 정답
mark column: 점수
