mass: a mass
probability: a probability
base rate: the base rate
total: the total
score: a score
threshold: the threshold
cost: a cost
inclusion: an inclusion probability
tp: TP
fp: FP
fn: FN
tn: TN
ppv: PPV
tpr: TPR
pi: pi
rho: rho
