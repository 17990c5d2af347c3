# Both labs
settings: 설정
show: 보기
explanation: 설명
tour: 예제 둘러보기
tour lead: 고정된 예제 네 개입니다. 위의 설정을 바꾸어도 달라지지 않습니다.
checks: 확인 문제
open: 실험실에서 열기
again: 다시 풀기
make: 이 설정으로 문제 만들기
made: 내 설정으로 만든 문제
in a quiz: 퀴즈에 넣기
copy line: '이 줄을 퀴즈 파일의 “questions:” 아래에 붙여 넣으세요. 모든 문제지에 같은 수가 나옵니다.'
add: 내 퀴즈에 추가
mend: 쓸 수 없는 설정이 있습니다. 표시된 칸을 고치면 결과가 나옵니다.
lost: 서버가 응답하지 않았습니다. 설정은 그대로 있으니, 하나를 바꾸어 다시 시도하세요.
bad choice: 주소에 적힌 선택지는 없습니다. 하나를 고르세요.
bad whole 1 99: 1부터 99까지의 정수를 입력하세요.
bad whole 0 100: 0부터 100까지의 정수를 입력하세요.
bad whole 1 100: 1부터 100까지의 정수를 입력하세요.
bad mass: 40이나 12.5처럼 0부터 1,000,000까지의 질량을 입력하세요.
bad q: 1/8이나 0.25처럼 0부터 1까지의 확률을 입력하세요.
too fine: 소수점 아래 여섯 자리까지, 또는 분모 1,000,000까지만 쓸 수 있습니다.
not made: "문제를 계산하지 못했습니다: {reason} 실험실로 돌아가 다른 수를 고르세요."
no mass: 네 셀이 모두 0입니다. 이 집단에 질량을 넣으세요.
no fit: 들어맞는 모집단이 없습니다. 대표성 있는 표본은 비어 있을 수 없으니, q를 0보다 크게 하거나 가정을 바꾸세요.

# The selection lab
selection lab: 선택 편향 실험실
selection lead: 모집단의 일부만 평가 자료에 들어옵니다. 어떤 비율을 그대로 믿을 수 있는지 살펴보세요.
selection from question: 방금 푼 문제의 수입니다. 집단이 하나인 문제는 두 집단에 같은 수를 넣었습니다. 문제에서 모집단이 정해지지 않으면, 여기의 참값은 들어맞는 모집단 중 하나일 뿐입니다.
from worlds: 방금 푼 문제의 수입니다. 세계 A를 G₀에, 세계 B를 G₁에 넣었습니다.
selection made: 집단이 하나인 문제는 G₁의 수를, 격차 문제는 두 모집단을 씁니다. 건너뛰면 다른 종류의 문제가 나옵니다.
choose scenario: 시나리오
scenario unknown: q를 모름
scenario known: q를 알고 모두 양수
scenario zeros: q를 알지만 0이 있음
scenario representative: 대표성
scenario empty: 빈 조건 사건
scenario own: 직접 입력
choose world: 세계
world a: 세계 A
world b: 세계 B
choose source: 표에 보일 값
source observed: 관측
source truth: 참값
source corrected: 보정 결과
choose knows: 관찰자가 더 아는 것
knows q-total: q와 전체 질량
knows q: q만
knows total: 전체 질량만
knows nothing: 없음
knows representative: 전체 질량, 그리고 대표성 가정
table c: 모집단
table q: 포함 확률 q
slider r: 표집 수준
r unused: 여기서는 쓰이지 않습니다. r은 대표성 시나리오에만 쓰입니다.
observer: 관찰자가 아는 것
observer q-total: 선택 표, 모든 q, 각 집단의 전체 질량을 압니다.
observer q: 선택 표와 모든 q를 알지만, 집단의 전체 질량은 모릅니다.
observer total: 선택 표와 각 집단의 전체 질량을 알지만, q는 모릅니다.
observer nothing: 선택 표만 알고, q와 집단의 전체 질량은 모릅니다.
observer representative: 선택 표와 각 집단의 전체 질량을 알지만, q는 모릅니다. 한 집단 안에서는 모든 셀의 q가 같은 양수라고 가정합니다.
about unknown: 세계를 바꾸어 보세요. 참값은 달라지지만 관찰자가 보는 것은 그대로입니다.
about known: 관측된 각 셀을 q로 나누면 어느 세계에서나 모집단이 복원됩니다.
about zeros: 오류가 자료에 전혀 들어오지 않아, 두 세계 모두 완벽한 분류기처럼 보입니다.
about representative: q는 G₀에서 r/100, G₁에서 r/200입니다. r을 움직이면 질량은 달라져도 비율은 그대로입니다.
about empty: 모두 관측되더라도 분모가 0인 비율에는 값이 없습니다.
about own: 모집단이나 q를 바꾸면서 무엇이 여전히 식별되는지 살펴보세요.
simulator: 시뮬레이터가 아는 것
simulator lead: 실제 모집단과 q를 (TP, FP, FN, TN) 순서로 적었습니다. 현실의 관찰자는 이 화면을 볼 수 없습니다.
misled: 여기서는 관찰자의 가정이 틀렸으므로, 보정한 표가 참값과 다릅니다.
edit: 이 수를 직접 고치기
tables observed: 선택 표
tables truth: 모집단 참값(시뮬레이터가 아는 것)
tables corrected: 주어진 가정에 따라 선택을 보정한 표
note observed: 각 셀은 모집단의 질량에 q를 곱한 값입니다. 표본에서 센 개수가 아니라 기대 질량입니다.
note truth: 시뮬레이터가 만든 표입니다. 관찰자는 선택을 거치고 남은 것만 봅니다.
note corrected: “?”는 관찰자가 아는 것만으로 정해지지 않는 셀이며, 0이 아닙니다. 이런 셀이 있으면 표 전체를 복원할 수 없습니다.
gaps: 부호 있는 격차, G₁ − G₀
gaps note: 모집단의 격차는 시뮬레이터가 아는 값입니다. 그림 옆의 ×는 격차가 미정이라는 뜻입니다.
rates: 관측 비율과 참 비율
seen: 관측
'true': 참값
odds: Equalized odds 차이
rates note: 참값은 시뮬레이터가 아는 값입니다. 줄표(—)는 분모가 0이어서 미정이라는 뜻입니다.
identified: 관찰자가 식별할 수 있는 것
identified note: 관찰자가 아는 것에 들어맞는 모든 모집단에서 값이 같으면 식별됩니다. 그렇지 않으면, 값이 정의되는 모집단에서 더 좁힐 수 없는 범위를 대괄호로 적었습니다.
limits note: 전체 질량을 모르면 범위의 끝은 어느 모집단도 도달하지 못하는 극한일 수 있습니다.
is identified: 식별됨
or undefined: '{value} 또는 미정'
unsettled: 여기서는 판정하지 못함
witnesses: 증거가 되는 두 세계
witnesses note: 한 집단의 두 세계는 똑같은 선택 표를 내지만 비율은 서로 다릅니다. 순서는 (TP, FP, FN, TN)입니다. G₀의 세계와 G₁의 세계를 짝지으면 격차에 대한 세계가 됩니다.
odds note: 이 두 값이 범위의 양 끝이라는 보장은 없습니다. 가장 작은 차이는 극단적인 모집단들 사이에서 나올 수도 있습니다.
selection idea title: 선택이 하는 일
selection idea: |
  각 사람은 확률 $q$로 평가 자료에 들어오며, 이 확률은 집단, 목표 $Y$, 결정 $\hat{Y}$에 따라 다를 수 있습니다. 질량이 $C$인 셀은 $O = C \cdot q$만큼 관측됩니다. 자료에 포함되는 것은 양성 결정의 비율인 **선택률**과는 다른 이야기입니다.

  비율은 셀들의 비입니다. 비율에 쓰이는 셀의 $q$가 모두 같은 양수이면 약분됩니다. 그렇지 않으면 관측 비율은 어느 쪽으로든 어긋날 수 있고, 집단 간 격차가 사라지거나 생겨날 수 있습니다.

  모든 $q$를 알고 모두 양수이면 역가중 $C = O / q$로 선택을 되돌립니다. 기대 질량에서는 정확하지만, 실제 표본에서는 표집 오차가 따릅니다.
selection more title: 값이 없는 두 가지 경우
selection more: |
  조건 사건이 비어 있으면 그 비율은 **미정**입니다. 실제 양성이 없는 집단에는 TPR이 없습니다. 모든 것을 알아도 마찬가지입니다.

  관찰자가 아는 것에 모두 들어맞는 두 모집단에서 값이 다르면 그 비율은 **미식별**입니다. 같은 방식으로 자료를 더 모아도 알 수 없습니다.

  식별 여부는 값마다 따로 따집니다. $q$가 0인 셀은 가려지지만, 그 셀을 쓰지 않는 비율도 있고 전체 질량에서 알 수 있는 합만 쓰는 비율도 있습니다.

  대표성은 가정입니다. 선택된 자료만으로는 성립하는지 확인할 수 없습니다.
selection tour 1 title: 두 세계, 같은 자료
selection tour 1: |
  두 집단 모두 선택 표가 $(20, 5, 5, 20)$이어서 관측 격차는 전부 0입니다. 세계 A에서는 실제로도 그렇습니다. 그림의 세계 B에서는 참 TPR이 $G_0$에서 $4/5$, $G_1$에서 $1/2$입니다. $q$를 모르는 관찰자는 두 세계를 구별하지 못합니다.
selection tour 2 title: q를 알면 되돌릴 수 있다
selection tour 2: |
  자료는 같지만, 이제 관찰자는 $G_1$에서 $q = (1, 1/8, 1/4, 1)$임을 압니다. 나누면 모집단 $(20, 40, 20, 20)$에 이르고 주황색 점도 모두 알게 됩니다. Equalized odds 차이는 0이 아니라 $7/15$입니다.
selection tour 3 title: 0은 되돌릴 수 없다
selection tour 3: |
  $q = (1/2, 0, 0, 1/2)$이면 오류가 전혀 관측되지 않아 분류기가 완벽해 보입니다. 전체 질량에서 오류의 질량이 20임을 알 수 있으므로 정확도는 식별되며 $4/5$입니다. 오류가 어떻게 나뉘는지는 모르므로 TPR은 $2/3$부터 1까지 어느 값이든 될 수 있습니다.
selection tour 4 title: 대표성 있는 표본
selection tour 4: |
  한 집단 안에서 모든 셀의 $q$가 같으므로 어느 비율에서나 약분됩니다. $G_1$의 포함 확률이 $G_0$의 절반이고 관찰자가 $q$를 모르는데도, 관측 격차가 곧 참 격차입니다.

# The calibration lab
calibration lab: 점수 보정 실험실
calibration lead: 두 집단 모두에서 보정된 점수도 집단을 다르게 대할 수 있습니다. 언제 그렇지 않은지 살펴보세요.
calibration from question: 방금 푼 문제의 수입니다. 집단이 하나인 문제는 두 집단에 같은 수를 넣었고, 임계값이 없는 문제는 τ를 50%로 두었습니다.
calibration made: 집단이 하나인 문제는 G₁의 수를 씁니다. 건너뛰면 다른 종류의 문제가 나옵니다.
slider pi0: G₀의 기저율
slider pi1: G₁의 기저율
slider rho: 정보 확률
slider tau: 임계값
plot reliability: 신뢰도 그림
plot means: 클래스 평균
plot curve: ρ에 따른 두 평균의 격차
indicators: 정확히 성립하는 조건
holds: 예
fails: 아니요
calibrated: 두 집단 모두 보정됨
positive_balance: 양성 클래스 균형
negative_balance: 음성 클래스 균형
equal_base_rates: 같은 기저율
perfect: 완벽한 점수
equalized_odds: τ에서 equalized odds
means: 평균과 위험
positive_mean: μ₊
negative_mean: μ₋
mean_score: E[R|G]
brier: Brier 위험
means note: μ₊와 μ₋는 실제 양성과 실제 음성의 평균 점수입니다. TPR, FPR과는 다릅니다.
decisions: τ = {tau}에서의 결정
decisions note: R ≥ τ이면 양성 결정이므로 동률은 양성입니다. τ는 결정만 바꾸며 점수 보정, 평균, Brier 위험은 바꾸지 않습니다.
bins: 점수 구간(집단마다 10,000명 기준)
bins note: 빈 구간은 비율이 미정이고 신뢰도 그림에 점이 없습니다. 보정이 어긋난 것이 아닙니다.
calibration idea title: 모형
calibration idea: |
  기저율이 $\pi$인 집단에서, $Y$의 값과 상관없이 확률 $\rho$로 $Y$가 드러납니다. 드러나면 점수 $R$은 $Y$이고, 그렇지 않으면 $\pi$입니다.

  한 집단에서 나타나는 점수 $r$마다 그 점수를 받은 사람 중 실제 양성의 비율이 $r$이면, 점수가 **보정**되었다고 합니다. 이 모형의 점수는 항상 보정되어 있습니다.

  한 클래스의 평균 점수가 두 집단에서 같으면 **균형**이라고 합니다. 실제 양성의 평균은 $\mu_+ = \rho + (1-\rho)\pi$, 실제 음성의 평균은 $\mu_- = (1-\rho)\pi$입니다. 따라서 두 격차 모두 $(1-\rho)(\pi_1 - \pi_0)$이고, $\rho = 1$이거나 기저율이 같을 때만 0입니다.

  이것은 예의 한 부류일 뿐, 다른 점수에 대한 증명이 아닙니다. 모든 점수를 다루는 것은 정리입니다.
calibration more title: 정리와 증명
calibration more: |
  0 이상 1 이하의 점수가 두 집단 모두에서 보정되어 있고 두 클래스 모두 균형이며, 기저율이 0보다 크고 1보다 작다고 합시다. 그러면 **기저율이 같거나 점수가 완벽합니다**.

  1. 보정되어 있으므로 집단 $g$의 평균 점수는 기저율 $\pi_g$입니다.
  2. 이 평균은 $\pi_g \mu_+ + (1-\pi_g)\mu_-$이기도 하고, 균형이므로 $\mu_+$, $\mu_-$의 값은 두 집단에서 같습니다. 따라서 두 집단 모두 $\pi_g (1 - \mu_+ + \mu_-) = \mu_-$입니다.
  3. $\pi_0 \ne \pi_1$이면 두 식을 빼서 $1 - \mu_+ + \mu_- = 0$을 얻습니다. 그러면 $\mu_- = 0$이고 $\mu_+ = 1$입니다.
  4. 0 이상 1 이하인 점수의 평균이 0이나 1이 되려면 점수가 바로 그 값이어야 합니다. 따라서 확률 1로 $R = Y$입니다.

  보정만으로는 아무것도 강제되지 않습니다. 또 이 정리는 이진 결정의 PPV에 관한 정리와 다릅니다.
calibration tour 1 title: 보정되었지만 쓸모없는 점수
calibration tour 1: |
  $\rho = 0$이면 모두 자기 집단의 기저율인 $1/5$ 또는 $3/5$의 점수를 받습니다. 보정은 되어 있지만 집단 안에서 누구도 구별하지 못합니다. $\tau = 1/2$에서 $G_0$의 결정은 모두 음성, $G_1$의 결정은 모두 양성입니다.
calibration tour 2 title: 완벽한 점수
calibration tour 2: |
  $\rho = 1$이면 점수가 곧 $Y$입니다. 기저율은 여전히 $1/5$, $3/5$인데도 두 클래스 모두 균형입니다. 가운데 구간은 비어 있어 그림에 점이 없습니다.
calibration tour 3 title: 같은 기저율
calibration tour 3: |
  $\pi_0 = \pi_1 = 1/2$이고 $\rho = 1/2$이면 점수는 완벽하지 않지만, 보정되어 있고 두 클래스 모두 균형입니다. 증명의 두 식이 같은 식이 되어 아무것도 강제하지 않습니다.
calibration tour 4 title: τ에서의 동률
calibration tour 4: |
  예제 3에서는 점수 $1/2$인 구간이 $\tau = 1/2$에서 동률이고, 동률은 양성입니다. $\tau = 0.51$로 올리면 그 구간 전체가 음성이 되어 TPR은 1에서 $1/2$까지, FPR은 $1/2$에서 0까지 떨어집니다. 평균은 그대로입니다.
