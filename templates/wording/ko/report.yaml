report: 학급 보고서
private: '교수자용: 학생 이름이 들어 있습니다.'
papers marked: 채점한 답안
papers: 답안 수
n missing: 미제출 {n}명
mean: 평균
median: 중앙값
deviation: 표준편차
lowest: 최저
highest: 최고
out of: '{most}점 만점에 {n}점'
provisional scores: 잠정 점수
all settled: 확인할 것이 없습니다.
dropped parts: '모든 총점과 통계에서 제외한 문항: {parts}.'
suspect parts: '득점자가 없거나 상위권 학생이 더 많이 틀려 정답 확인이 필요한 문항: {parts}.'
to settle: 확인이 필요한 것
missing: 미제출
strays: 채점하지 못한 행

# Misconceptions
misconceptions: 다시 가르칠 내용
about misconceptions: 많은 학생이 보인 오개념부터 나열했습니다. 그 오개념이 드러날 수 있는 문항에 답한 학생 수를 기준으로 셉니다.
no misconceptions: 알려진 실수와 일치하는 답이 없습니다.
more misconceptions: 그 밖의 오개념 ({n})
reteach: '지도할 점:'
who: 해당 학생
of exposed: '{of}명 중 {n}명'
in parts: 문항 {parts}

# Scores
scores: 점수 분포
histogram: 점수의 히스토그램. 구간별 답안 수는 다음과 같습니다.
score axis: 만점 대비 점수
settled: 확정
provisional: 잠정
about bands: 경계에 놓인 점수는 위쪽 구간에 넣습니다.
about provisional: 잠정 점수는 아직 채점하지 않은 문항을 0점으로 둔 채 포함했습니다.
about missing: 미제출 학생은 제외했습니다.
unmarked: 반영할 점수가 없어 제외한 답안 ({n})

# Questions
questions: 난이도와 변별도
about questions: 난이도는 평균 득점률이므로 높을수록 쉽습니다. 변별도(r)는 나머지 문항 점수와의 상관계수로, 다른 문항을 잘 푼 학생이 이 문항도
  잘 풀수록 높습니다.
question column: 문제
part: 소문항
difficulty: 득점률
difficulty axis: 평균 득점률
discrimination: 변별도 (r)
discrimination column: 변별도
flags: 비고
difficulty plot: 평균 득점률 그림. 문제별 값은 다음과 같습니다.
discrimination plot: 변별도 그림. 문제별 값은 다음과 같습니다.
flag nobody: '득점자 없음: 정답 확인'
flag negative: '음의 변별도: 정답 확인'
flag hard: 어려움
flag easy: 쉬움
flag weak: 변별도 낮음
about flags: 득점률이 {hard} 미만이면 어려움, {easy} 초과이면 쉬움, 변별도가 {weak} 미만이면 변별도 낮음으로 표시합니다. 음의 변별도는
  상위권 학생이 더 많이 틀렸다는 뜻으로, 정답 오류 때문일 수도 우연일 수도 있습니다. 비고는 답안이 {n}개 이상일 때만 표시합니다.
dropped: 제외한 문항
waiting: 채점 대기
waiting parts: '답안의 절반 이상을 채점할 때까지 문항 통계에서 빼는 문항: {parts}.'
incomplete: 점수가 없는 문항이 있어 변별도와 신뢰도 계산에서 뺀 답안 ({n})

# Reliability
reliability: 검사 신뢰도
alpha: 크론바흐 α
interval: 95% 신뢰구간
from to: '{low} ~ {high}'
about alpha: α는 문제들이 학생의 순위를 얼마나 일관되게 매기는지 나타냅니다. 한 문제의 소문항은 서로 의존하므로 문제 단위로 계산합니다. 수업 시험에서는
  0.7 안팎이 보통이고, 여러 주제를 섞은 짧은 퀴즈에서는 더 낮을 때가 많습니다.
other questions: 다수와 문제 구성이 다른 답안은 제외했습니다.
small class: 답안이 {n}개뿐이어서 α와 변별도는 대략적인 값입니다. 다른 학급에서는 크게 달라질 수 있으니 참고로만 보세요.

# Cases and kinds of answer
cases: 출제 사례별 점수
case: 사례
about cases: 학생마다 문제별로 한 가지 사례를 받았습니다. 어려웠던 사례부터 나열했으며, 답안이 적은 사례의 평균은 참고로만 보세요.
answers: 아깝게 틀린 답과 빈 답
about answers: 전체 답 {n}개 기준입니다.
follows through: 앞의 오답을 이어 쓴 답
about follows through: 학생이 앞에서 쓴 오답을 기준으로 하면 맞는 답입니다.
credited: 점수를 인정합니다.
not credited: 이 퀴즈에서는 점수를 주지 않습니다.
too coarse: 자릿수 부족
about too coarse: 값은 맞지만 너무 적은 자릿수로 반올림한 답입니다.
no percent sign: 백분율 기호 없음
about no percent sign: 백분율로는 맞지만 % 기호를 빠뜨린 답입니다.
blank: 빈 답
about blank: 아무것도 쓰지 않은 답입니다.

# Why a statistic has no value
no marks: 점수 없음
too few papers: 답안 부족
no variance: 모두 같은 점수
no complete variance: 점수 없는 문항이 있는 답안을 빼면 같은 점수
no other variance: 비교한 답안의 나머지 점수가 모두 같음
no total variance: 비교한 총점이 모두 같음
one question: 문제가 하나뿐
different questions: 학생마다 문제가 다름
