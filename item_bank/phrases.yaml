# Text that items share, as {{ phrases.NAME }}. Those of a rate or a cell are about(rate).NAME.
observed: {en: observed, ko: 관측}
observed_masses: {en: observed masses, ko: 관측 질량}
observed_table: {en: Observed masses, ko: 선택 표(관측 질량)}
population_table: {en: Population masses, ko: 모집단 질량}
inclusion_table: {en: Inclusion probabilities $q$, ko: 포함 확률 $q$}
inclusion: {en: inclusion probabilities $q$, ko: 포함 확률 $q$}
world_a: {en: World A, ko: 세계 A}
world_b: {en: World B, ko: 세계 B}
selection:
  en: Only some of the {{ story.units }} enter the evaluation data, with an inclusion probability $q$ that depends on their cell.
  ko: '{{ story.units }} 가운데 일부만 평가 자료에 들어가며, 그 포함 확률 $q$는 셀마다 정해져 있습니다.'
unseen: {en: Some cells never reach the evaluation data., ko: 어떤 셀은 평가 자료에 전혀 들어가지 않습니다.}

# Definitions, for an item's `terms`.
mass:
  en: A **mass** is an expected number of cases, so it has no sampling error.
  ko: '**질량**은 사례 수의 기댓값이므로 표집 오차가 없습니다.'
gap_order:
  en: A **signed gap** is the value in $G_1$ minus the value in $G_0$.
  ko: '**부호 있는 격차**는 $G_1$의 값에서 $G_0$의 값을 뺀 것입니다.'
undefined_rate:
  en: A rate whose denominator is 0 is **undefined**, and so is anything computed from it.
  ko: 분모가 0인 비율은 **미정**이며, 그 비율로 계산한 값도 미정입니다.
identified:
  en: >-
    A quantity is **identified** if all populations that fit what is known give it one value.
    If two of them give different values, it is **not identifiable**.
  ko: 알려진 사실에 들어맞는 모든 모집단에서 값이 같으면 그 값은 **식별**됩니다. 값이 서로 다른 모집단이 있으면 **미식별**입니다.
representative:
  en: Data are **representative** of a group if all its cells have the same inclusion probability, above 0.
  ko: 집단의 모든 셀에서 포함 확률이 같고 0보다 크면, 자료는 그 집단에 대해 **대표성**이 있습니다.
criteria:
  en: >-
    Between groups, **demographic parity** asks for equal selection rates, **equal opportunity** for equal TPR,
    **equalized odds** for equal TPR and equal FPR, and **predictive parity** for equal PPV.
  ko: >-
    집단 사이에서 **demographic parity**는 선택률이, **equal opportunity**는 TPR이, **equalized odds**는 TPR과 FPR이 각각,
    **predictive parity**는 PPV가 같아야 성립합니다.
odds_difference:
  en: The **equalized-odds difference** is the larger of the absolute gaps in TPR and in FPR.
  ko: '**Equalized odds 차이**는 TPR 격차와 FPR 격차의 절댓값 중 큰 값입니다.'
selection_ratio:
  en: The **selection-rate ratio** is the lowest group's selection rate over the highest's. The **four-fifths rule** asks for $4/5$ or more.
  ko: '**선택률 비**는 가장 낮은 집단의 선택률을 가장 높은 집단의 선택률로 나눈 값입니다. **4/5 규칙**은 이 값이 $4/5$ 이상일 것을 요구합니다.'
independences:
  en: >-
    **Independence** means that $\hat{Y}$ is independent of the group $G$, and **separation** that they are independent given $Y$.
    **Sufficiency** means that $Y$ is independent of $G$ given $\hat{Y}$.
  ko: >-
    **독립성**은 $\hat{Y}$과 집단 $G$가 독립임을, **분리성**은 $Y$가 주어졌을 때 $\hat{Y}$과 $G$가 독립임을,
    **충분성**은 $\hat{Y}$이 주어졌을 때 $Y$와 $G$가 독립임을 뜻합니다.
score_model:
  en: >-
    In the **$(\pi, \rho)$ model**, $\pi$ is the group's base rate. With probability $\rho$, independently of $Y$,
    an observed feature tells $Y$ for certain, and the score is $R = Y$. Otherwise the score is $R = \pi$.
  ko: >-
    **$(\pi, \rho)$ 모형**에서 $\pi$는 집단의 기저율입니다. 관측 특성은 정보 확률 $\rho$로 목표 $Y$를 확실히 알려 주며,
    알려 주는지 여부는 $Y$와 독립입니다. 점수는 알려 주면 $R = Y$, 그렇지 않으면 $R = \pi$입니다.
calibrated:
  en: A score is **calibrated** if, at each score $r$ that occurs, the share of actual positives is $r$. Within a group, only its own cases count.
  ko: 나타나는 모든 점수 $r$에서 실제 양성의 비율이 $r$이면 점수는 **보정**되어 있습니다. 집단별 보정은 그 집단의 사례만으로 따집니다.
perfect:
  en: A score is **perfect** if $R = Y$ always.
  ko: 언제나 $R = Y$인 점수를 **완벽**하다고 합니다.
class_means:
  en: The **class means** are $\mu_+ = E[R \mid Y = 1]$ and $\mu_- = E[R \mid Y = 0]$.
  ko: '**클래스 평균**은 $\mu_+ = E[R \mid Y = 1]$과 $\mu_- = E[R \mid Y = 0]$입니다.'
balance:
  en: '**Balance** for a class holds if the mean score of that class is the same in both groups.'
  ko: 어떤 클래스의 평균 점수가 두 집단에서 같으면 그 클래스의 **균형**이 성립합니다.
brier_risk:
  en: The **Brier risk** is $E[(R - Y)^2]$.
  ko: '**Brier 위험**은 $E[(R - Y)^2]$입니다.'
threshold_rule:
  en: At a **threshold** $\tau$, the decision is positive when $R \ge \tau$.
  ko: '**임계값**이 $\tau$이면 $R \ge \tau$일 때 양성으로 결정합니다.'

# name: in full; probability: its conditional form; given: its conditioning event;
# hits: what it counts among those.
tpr:
  name: {en: true positive rate (TPR), ko: 참 양성률(TPR)}
  probability: $\Pr(\hat{Y} = 1 \mid Y = 1)$
  given: {en: actual positives, ko: 실제 양성}
  hits: {en: get a positive decision, ko: 양성 결정을 받은}
fpr:
  name: {en: false positive rate (FPR), ko: 거짓 양성률(FPR)}
  probability: $\Pr(\hat{Y} = 1 \mid Y = 0)$
  given: {en: actual negatives, ko: 실제 음성}
  hits: {en: get a positive decision, ko: 양성 결정을 받은}
fnr:
  name: {en: false negative rate (FNR), ko: 거짓 음성률(FNR)}
  probability: $\Pr(\hat{Y} = 0 \mid Y = 1)$
  given: {en: actual positives, ko: 실제 양성}
  hits: {en: get a negative decision, ko: 음성 결정을 받은}
ppv:
  name: {en: positive predictive value (PPV), ko: 양성 예측도(PPV)}
  probability: $\Pr(Y = 1 \mid \hat{Y} = 1)$
  given: {en: positive decisions, ko: 양성 결정}
  hits: {en: go to actual positives, ko: 실제로 양성인}
npv:
  name: {en: negative predictive value (NPV), ko: 음성 예측도(NPV)}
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
