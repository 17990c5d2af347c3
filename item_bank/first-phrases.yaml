# The phrases as 0.1.0 had them. Its records hold none of their own, and are read with these.
observed: {en: observed, ko: 관측}
observed_table: {en: Observed masses, ko: 관측 질량}
population_table: {en: Population masses, ko: 모집단 질량}
inclusion_table: {en: Inclusion probabilities $q$, ko: 포함 확률 $q$}
inclusion: {en: inclusion probabilities $q$, ko: 포함 확률 $q$}
world_a: {en: World A, ko: 세계 A}
world_b: {en: World B, ko: 세계 B}
selection:
  en: >-
    Only some of the {{ story.units }} enter the evaluation data, with an inclusion probability $q$
    that depends on their cell. All masses are expected values.
  ko: >-
    {{ story.units }} 가운데 일부만 평가 데이터에 들어가며, 그 포함 확률 $q$는 혼동행렬의 칸에 따라
    정해집니다. 질량은 모두 기대 질량입니다.
score_model:
  en: >-
    With probability $\rho$, independently of $Y$, the evidence reveals the outcome and the score is
    $R = Y$. Otherwise the score is the base rate of the group, $R = \pi$.
  ko: >-
    결과는 $\rho$의 확률로 미리 드러나며, 드러나는지 여부는 $Y$와 독립입니다. 드러나면 점수는
    $R = Y$이고, 그렇지 않으면 그 집단의 기저율 $\pi$입니다.
gap_order:
  en: A signed gap is the value in $G_1$ minus the value in $G_0$.
  ko: 부호 있는 격차는 $G_1$의 값에서 $G_0$의 값을 뺀 것입니다.

tpr:
  name: {en: true positive rate (TPR), ko: TPR}
  probability: $\Pr(\hat{Y} = 1 \mid Y = 1)$
  given: {en: actual positives, ko: 실제 양성}
  hits: {en: get a positive decision, ko: 양성 결정을 받은}
fpr:
  name: {en: false positive rate (FPR), ko: FPR}
  probability: $\Pr(\hat{Y} = 1 \mid Y = 0)$
  given: {en: actual negatives, ko: 실제 음성}
  hits: {en: get a positive decision, ko: 양성 결정을 받은}
fnr:
  name: {en: false negative rate (FNR), ko: FNR}
  probability: $\Pr(\hat{Y} = 0 \mid Y = 1)$
  given: {en: actual positives, ko: 실제 양성}
  hits: {en: get a negative decision, ko: 음성 결정을 받은}
ppv:
  name: {en: positive predictive value (PPV), ko: PPV}
  probability: $\Pr(Y = 1 \mid \hat{Y} = 1)$
  given: {en: positive decisions, ko: 양성 결정}
  hits: {en: go to actual positives, ko: 실제로 양성인}
npv:
  name: {en: negative predictive value (NPV), ko: NPV}
  probability: $\Pr(Y = 0 \mid \hat{Y} = 0)$
  given: {en: negative decisions, ko: 음성 결정}
  hits: {en: go to actual negatives, ko: 실제로 음성인}
selection_rate:
  name: {en: selection rate (the share of positive decisions), ko: 선택률(양성 결정률)}
  probability: $\Pr(\hat{Y} = 1)$
  given: {en: cases, ko: 전체}
  hits: {en: get a positive decision, ko: 양성 결정을 받은}
base_rate:
  name: {en: base rate, ko: 기저율}
  probability: $\Pr(Y = 1)$
  given: {en: cases, ko: 전체}
  hits: {en: are actual positives, ko: 실제로 양성인}
accuracy:
  name: {en: accuracy, ko: 정확도}
  probability: $\Pr(\hat{Y} = Y)$
  given: {en: cases, ko: 전체}
  hits: {en: get the right decision, ko: 결정이 맞은}
tp:
  name: {en: true positives, ko: 참 양성(TP)}
fp:
  name: {en: false positives, ko: 거짓 양성(FP)}
fn:
  name: {en: false negatives, ko: 거짓 음성(FN)}
tn:
  name: {en: true negatives, ko: 참 음성(TN)}
