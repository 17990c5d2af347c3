mass: 질량
probability: 확률
base rate: 기저율
total: 전체 질량
score: 점수
threshold: 임계값
cost: 비용
inclusion: 포함 확률
tp: TP
fp: FP
fn: FN
tn: TN
ppv: PPV
tpr: TPR
pi: pi
rho: rho
