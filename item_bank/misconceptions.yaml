# The misconceptions that items' known mistakes belong to. An id never changes.
#   name      for reports
#   remedy    what to reteach; also what a wrong option says unless the item has its own words
#   feedback  what a number part says, of its `wrong` and `right` values
reversed-condition:
  name:
    en: Reversed condition
    ko: 조건을 거꾸로 잡음
  remedy:
    en: 'Find the conditioning event first: its row or column is the denominator.'
    ko: 조건 사건부터 찾으세요. 그 사건에 해당하는 행이나 열의 합이 분모입니다.
  feedback:
    en: '{{ working(wrong) }} conditions on the wrong event: it mixes up the row and the column. The right denominator gives {{ working(right) }}.'
    ko: '{{ working(wrong) }}은(는) 행과 열을 바꿔 조건을 거꾸로 잡은 값입니다. 올바른 분모로 나누면 {{ working(right) }}입니다.'
divided-by-total:
  name:
    en: Divided by the total
    ko: 전체로 나눔
  remedy:
    en: A conditional rate is a share of one row or column, not of the whole table.
    ko: 조건부 비율의 분모는 표 전체가 아니라 한 행이나 한 열의 합입니다.
  feedback:
    en: '{{ working(wrong) }} divides by the whole table. Only the conditioning event belongs in the denominator: {{ working(right) }}.'
    ko: '{{ working(wrong) }}은(는) 표 전체로 나눈 값입니다. 분모에는 조건 사건만 들어가므로 {{ working(right) }}입니다.'
complement:
  name:
    en: Complement of the rate
    ko: 여사건의 비율
  remedy:
    en: 'Check which cells the rate counts: the others give one minus the rate.'
    ko: 분자에 들어갈 셀을 확인하세요. 나머지 셀을 세면 1에서 그 비율을 뺀 값이 나옵니다.
  feedback:
    en: '{{ working(wrong) }} counts the other outcome, and so is one minus the value asked for, {{ working(right) }}.'
    ko: '{{ working(wrong) }}은(는) 반대쪽 결과를 센 값입니다. 구하는 값은 이를 1에서 뺀 {{ working(right) }}입니다.'
fp-fn-swapped:
  name:
    en: FP and FN swapped
    ko: FP와 FN을 바꿈
  remedy:
    en: 'Rows are the truth and columns the decision: FN is top right, and FP bottom left.'
    ko: 행은 실제 값이고 열은 결정입니다. FN은 오른쪽 위, FP는 왼쪽 아래 셀입니다.
  feedback:
    en: '{{ working(wrong) }} takes FN (top right) for FP (bottom left). With the right cells it is {{ working(right) }}.'
    ko: '{{ working(wrong) }}은(는) FN(오른쪽 위)과 FP(왼쪽 아래)를 바꿔 읽은 값입니다. 셀을 바로 읽으면 {{ working(right) }}입니다.'
gap-reversed:
  name:
    en: Gap taken as $G_0 - G_1$
    ko: 격차를 $G_0 - G_1$로 계산
  remedy:
    en: Every signed gap is the value in $G_1$ minus the value in $G_0$.
    ko: 부호 있는 격차는 언제나 $G_1$의 값에서 $G_0$의 값을 뺀 것입니다.
  feedback:
    en: '{{ working(wrong) }} subtracts in the wrong order. The gap is $G_1$ minus $G_0$: {{ working(right) }}.'
    ko: '{{ working(wrong) }}은(는) 빼는 순서가 반대입니다. 격차는 $G_1$의 값에서 $G_0$의 값을 뺀 것이므로 {{ working(right) }}입니다.'
signed-maximum:
  name:
    en: Maximum of signed gaps
    ko: 부호를 둔 채 최댓값을 고름
  remedy:
    en: Take the size of each gap first, and then the larger size.
    ko: 두 격차에 먼저 절댓값을 취한 다음 큰 쪽을 고르세요.
  feedback:
    en: '{{ working(wrong) }} keeps the signs of the gaps. The difference is the larger of their sizes: {{ working(right) }}.'
    ko: '{{ working(wrong) }}은(는) 격차의 부호를 그대로 둔 값입니다. 절댓값이 큰 쪽을 고르면 {{ working(right) }}입니다.'
gaps-combined:
  name:
    en: Gaps summed or averaged
    ko: 격차를 더하거나 평균함
  remedy:
    en: The equalized-odds difference is the worse of the two gaps, not their sum or mean.
    ko: Equalized odds 차이는 두 격차의 합이나 평균이 아니라 절댓값이 더 큰 쪽입니다.
  feedback:
    en: '{{ working(wrong) }} blends the two gaps. Only the larger size counts: {{ working(right) }}.'
    ko: '{{ working(wrong) }}은(는) 두 격차를 더하거나 평균한 값입니다. 절댓값이 큰 쪽만 쓰므로 {{ working(right) }}입니다.'
undefined-as-zero:
  name:
    en: Undefined read as 0
    ko: 미정을 0으로 읽음
  remedy:
    en: A rate with an empty denominator is undefined, and so is anything computed from it.
    ko: 분모가 0인 비율은 미정이고, 그 비율로 계산한 값도 미정입니다.
  feedback:
    en: '{{ working(wrong) }} treats a rate with an empty denominator as 0. Such a rate has no value, so the answer is {{ working(right) }}.'
    ko: '{{ working(wrong) }}은(는) 분모가 0인 비율을 0으로 본 값입니다. 그런 비율에는 값이 없으므로 {{ working(right) }}입니다.'
zero-as-undefined:
  name:
    en: Zero read as undefined
    ko: 0을 미정으로 읽음
  remedy:
    en: Only an empty denominator makes a rate undefined. An empty numerator makes it 0.
    ko: 분모가 0일 때만 미정입니다. 분자만 0이면 비율은 0입니다.
  feedback:
    en: 'Only the numerator is empty here, so the rate has a value: {{ working(right) }}.'
    ko: 여기서는 분자만 0이므로 값이 있습니다. 즉 {{ working(right) }}입니다.
undefined-or-unidentified:
  name:
    en: Undefined and not identifiable confused
    ko: 미정과 미식별을 혼동
  remedy:
    en: 'Undefined: the conditioning event is empty. Not identifiable: populations that fit the data disagree.'
    ko: 조건 사건이 비어 있으면 미정이고, 자료에 들어맞는 모집단끼리 값이 다르면 미식별입니다.
  feedback:
    en: The answer is not “{{ wrong }}” but “{{ right }}”. A rate is undefined when its conditioning event is empty, and not identifiable when populations that fit the data disagree on it.
    ko: 답은 “{{ wrong }}”이 아니라 “{{ right }}”입니다. 조건 사건이 비어 있으면 미정이고, 자료에 들어맞는 모집단끼리 값이 다르면 미식별입니다.
criteria-confused:
  name:
    en: Criteria confused
    ko: 공정성 기준을 혼동
  remedy:
    en: Demographic parity compares selection rates, equal opportunity TPR, equalized odds TPR and FPR, and predictive parity PPV.
    ko: Demographic parity는 선택률을, equal opportunity는 TPR을, equalized odds는 TPR과 FPR을, predictive parity는 PPV를 비교합니다.
  feedback:
    en: '{{ working(wrong) }} belongs to another criterion. This one gives {{ working(right) }}.'
    ko: '{{ working(wrong) }}은(는) 다른 기준의 값입니다. 이 기준에서는 {{ working(right) }}입니다.'
observed-for-population:
  name:
    en: Observed and population confused
    ko: 관측과 모집단을 혼동
  remedy:
    en: The observed table is the population times $q$, cell by cell. Check which of the two is asked for.
    ko: 선택 표는 모집단 표의 각 셀에 $q$를 곱한 것입니다. 어느 쪽을 묻는지 확인하세요.
  feedback:
    en: '{{ working(wrong) }} is read straight from the table given, as if selection changed nothing. Allowing for $q$, the answer is {{ working(right) }}.'
    ko: '{{ working(wrong) }}은(는) 선택의 영향을 무시하고 주어진 표에서 바로 읽은 값입니다. $q$를 반영하면 {{ working(right) }}입니다.'
weighted-backwards:
  name:
    en: Multiplied by $q$ instead of dividing, or the reverse
    ko: $q$를 곱할지 나눌지 혼동
  remedy:
    en: Multiply by $q$ to go from the population to the data, and divide by $q$ to go back.
    ko: 모집단에서 관측으로 갈 때는 $q$를 곱하고, 되돌아갈 때는 $q$로 나눕니다.
  feedback:
    en: '{{ working(wrong) }} applies $q$ in the wrong direction. Selection multiplies by $q$, and correction divides by it: {{ working(right) }}.'
    ko: '{{ working(wrong) }}은(는) $q$를 반대 방향으로 적용한 값입니다. 선택은 $q$를 곱하고 역가중 보정은 $q$로 나누므로 {{ working(right) }}입니다.'
hidden-as-zero:
  name:
    en: Hidden cells taken as 0
    ko: 가려진 셀을 0으로 봄
  remedy:
    en: A cell with $q = 0$ is unseen, not empty. Ask what mass it could hold.
    ko: $q = 0$인 셀은 보이지 않을 뿐 비어 있는 것이 아닙니다. 질량이 얼마나 들어갈 수 있는지 따져 보세요.
  feedback:
    en: '{{ working(wrong) }} treats a cell with $q = 0$ as empty, though it is only unseen. The answer is {{ working(right) }}.'
    ko: '{{ working(wrong) }}은(는) $q = 0$인 셀을 비어 있다고 본 값이지만, 그 셀은 보이지 않을 뿐입니다. 답은 {{ working(right) }}입니다.'
zero-q-hides-all:
  name:
    en: Any zero $q$ means that nothing is known
    ko: $q$에 0이 있으면 아무것도 모른다고 봄
  remedy:
    en: 'Identification is decided for each rate: ask whether the hidden mass can change this one.'
    ko: 식별 여부는 비율마다 따집니다. 가려진 질량이 이 비율을 바꿀 수 있는지 확인하세요.
  feedback:
    en: Some $q$ is 0, but every population that fits gives this rate the same value, {{ working(right) }}.
    ko: $q$가 0인 셀이 있어도, 들어맞는 모집단은 모두 이 비율이 {{ working(right) }}(으)로 같습니다.
selection-for-inclusion:
  name:
    en: Selection rate taken for inclusion
    ko: 선택률과 포함 확률을 혼동
  remedy:
    en: The selection rate counts positive decisions. Inclusion is about being in the data.
    ko: 선택률은 양성 결정의 비율이고, 포함 확률은 자료에 들어갈 확률입니다.
  feedback:
    en: '{{ working(wrong) }} mixes up getting a positive decision with being in the data. The value asked for is {{ working(right) }}.'
    ko: '{{ working(wrong) }}은(는) 양성 결정을 받는 것과 자료에 포함되는 것을 혼동한 값입니다. 구하는 값은 {{ working(right) }}입니다.'
base-rate-ignored:
  name:
    en: Base rate ignored
    ko: 기저율을 무시
  remedy:
    en: Weight each class by its share of the group before combining them.
    ko: 두 클래스를 합치기 전에 각각이 집단에서 차지하는 비율을 곱하세요.
  feedback:
    en: '{{ working(wrong) }} leaves out how common each class is. With the base rate it is {{ working(right) }}.'
    ko: '{{ working(wrong) }}은(는) 각 클래스가 얼마나 흔한지를 빠뜨린 값입니다. 기저율을 반영하면 {{ working(right) }}입니다.'
base-rate-as-answer:
  name:
    en: Base rate taken for another quantity
    ko: 기저율을 다른 값으로 착각
  remedy:
    en: Calibration makes the overall mean score equal the base rate. Class means and decision rates are other quantities.
    ko: 점수 보정이 기저율과 같게 만드는 것은 전체 평균 점수입니다. 클래스 평균이나 결정 비율은 다른 값입니다.
  feedback:
    en: '{{ working(wrong) }} comes from the base rate alone. The value asked for is {{ working(right) }}.'
    ko: '{{ working(wrong) }}은(는) 기저율만으로 구한 값입니다. 구하는 값은 {{ working(right) }}입니다.'
rho-swapped:
  name:
    en: $\rho$ and $1 - \rho$ swapped
    ko: $\rho$와 $1 - \rho$를 바꿈
  remedy:
    en: A share $\rho$ has its outcome revealed, and the share $1 - \rho$ gets the score $\pi$.
    ko: 목표가 드러나는 비율이 $\rho$이고, 점수 $\pi$를 받는 비율이 $1 - \rho$입니다.
  feedback:
    en: '{{ working(wrong) }} swaps $\rho$ and $1 - \rho$. It is the share $1 - \rho$ that gets the score $\pi$, so we have {{ working(right) }}.'
    ko: '{{ working(wrong) }}은(는) $\rho$와 $1 - \rho$를 바꿔 쓴 값입니다. 점수 $\pi$를 받는 비율은 $1 - \rho$이므로 {{ working(right) }}입니다.'
rho-ignored:
  name:
    en: Revealed outcomes ignored
    ko: 목표가 드러난 경우를 빠뜨림
  remedy:
    en: 'Split the group first: the share $\rho$ is scored exactly, and only the rest get $\pi$.'
    ko: 집단을 먼저 나누세요. 비율 $\rho$만큼은 점수가 정확하고, 나머지만 점수 $\pi$를 받습니다.
  feedback:
    en: '{{ working(wrong) }} gives everyone the score $\pi$, but the share $\rho$ is scored exactly: {{ working(right) }}.'
    ko: '{{ working(wrong) }}은(는) 모두가 점수 $\pi$를 받는다고 본 값입니다. 비율 $\rho$만큼은 점수가 정확하므로 {{ working(right) }}입니다.'
error-not-squared:
  name:
    en: Error not squared
    ko: 오차를 제곱하지 않음
  remedy:
    en: The Brier risk is the mean of $(R - Y)^2$, not of $|R - Y|$.
    ko: Brier 위험은 $|R - Y|$가 아니라 $(R - Y)^2$의 평균입니다.
  feedback:
    en: '{{ working(wrong) }} is the mean size of the error. The Brier risk squares each error first: {{ working(right) }}.'
    ko: '{{ working(wrong) }}은(는) 오차의 절댓값을 평균한 값입니다. Brier 위험은 오차를 제곱해 평균하므로 {{ working(right) }}입니다.'
mean-for-rate:
  name:
    en: Class mean taken for TPR or FPR
    ko: 클래스 평균과 TPR·FPR을 혼동
  remedy:
    en: A class mean averages scores. TPR and FPR count decisions at a threshold.
    ko: 클래스 평균은 점수의 평균이고, TPR과 FPR은 임계값에서 내린 결정의 비율입니다.
  feedback:
    en: '{{ working(wrong) }} mixes up a mean of scores with a share of positive decisions. The value asked for is {{ working(right) }}.'
    ko: '{{ working(wrong) }}은(는) 점수의 평균과 양성 결정의 비율을 혼동한 값입니다. 구하는 값은 {{ working(right) }}입니다.'
tie-as-negative:
  name:
    en: Tie counted as negative
    ko: 동률을 음성으로 처리
  remedy:
    en: The decision is positive when $R \ge \tau$, so a score equal to the threshold is positive.
    ko: $R \ge \tau$이면 양성 결정이므로, 점수가 임계값과 같을 때도 양성입니다.
  feedback:
    en: '{{ working(wrong) }} counts a score equal to $\tau$ as negative. Ties are positive, which gives {{ working(right) }}.'
    ko: '{{ working(wrong) }}은(는) 점수가 $\tau$와 같은 경우를 음성으로 센 값입니다. 동률은 양성이므로 {{ working(right) }}입니다.'
threshold-changes-calibration:
  name:
    en: The threshold changes calibration
    ko: 임계값이 점수 보정을 바꾼다고 봄
  remedy:
    en: The threshold changes decisions only, never the scores, their means or their risk.
    ko: 임계값은 결정만 바꿉니다. 점수, 평균, 위험은 그대로입니다.
  feedback:
    en: '{{ working(wrong) }} lets the threshold change the scores. They stay as they are: {{ working(right) }}.'
    ko: '{{ working(wrong) }}은(는) 임계값이 점수를 바꾼다고 본 값입니다. 점수는 그대로이므로 {{ working(right) }}입니다.'
empty-bin-miscalibrated:
  name:
    en: Empty bin called miscalibrated
    ko: 빈 구간을 점수 보정 위반으로 봄
  remedy:
    en: Calibration speaks only of occupied bins. An empty bin has no fraction to compare.
    ko: 점수 보정은 점유 구간에 대해서만 따집니다. 빈 구간에는 비교할 비율이 없습니다.
  feedback:
    en: '{{ working(wrong) }} counts an empty bin, which has no fraction to compare. Without it we get {{ working(right) }}.'
    ko: '{{ working(wrong) }}은(는) 비교할 비율이 없는 빈 구간까지 센 값입니다. 빈 구간을 빼면 {{ working(right) }}입니다.'
calibrated-means-perfect:
  name:
    en: Calibrated means perfect
    ko: 보정된 점수는 완벽하다고 봄
  remedy:
    en: A calibrated score is right on average in each bin. It can still be unsure of every case.
    ko: 보정된 점수는 구간마다 평균적으로 맞을 뿐, 개별 사례의 목표를 맞힌다는 뜻은 아닙니다.
  feedback:
    en: '{{ working(wrong) }} is what a perfect score would give. This score is calibrated but not perfect: {{ working(right) }}.'
    ko: '{{ working(wrong) }}은(는) 완벽한 점수일 때의 값입니다. 이 점수는 보정되어 있지만 완벽하지는 않으므로 {{ working(right) }}입니다.'
theorem-at-equal-base-rates:
  name:
    en: Theorem applied at equal base rates
    ko: 기저율이 같은데 정리를 적용
  remedy:
    en: Calibration and both balances force a perfect score only when the base rates differ.
    ko: 점수 보정과 두 균형이 완벽한 점수를 강제하는 것은 기저율이 다를 때뿐입니다.
  feedback:
    en: '{{ working(wrong) }} would follow only if the base rates differed. They are equal, and we have {{ working(right) }}.'
    ko: '{{ working(wrong) }}은(는) 기저율이 다를 때에만 나오는 결론입니다. 기저율이 같으므로 {{ working(right) }}입니다.'
score-for-fraction:
  name: {en: Calibration taken for granted, ko: 점수 보정을 당연하게 여김}
  remedy:
    en: A score only claims a share of actual positives. The share itself has to be counted in the bin.
    ko: 점수는 실제 양성 비율에 대한 예측일 뿐입니다. 비율은 그 구간에서 직접 세어 구해야 합니다.
sizes-ignored:
  name: {en: Averaged without weights, ko: 가중치 없이 평균함}
  remedy:
    en: Weight each value by the number of cases that it stands for.
    ko: 각 값에 그 값에 해당하는 수만큼 가중치를 주어 평균하세요.
risk-for-error-rate:
  name: {en: Brier risk and error rate confused, ko: Brier 위험과 오류율을 혼동}
  remedy:
    en: The Brier risk averages the squared errors of scores. The error rate counts wrong decisions at a threshold.
    ko: Brier 위험은 점수의 제곱 오차의 평균이고, 오류율은 임계값에서 내린 결정 중 틀린 것의 비율입니다.
conflict-at-equal-base-rates:
  name:
    en: Error rates and PPV taken to conflict always
    ko: 오류율과 PPV가 언제나 충돌한다고 봄
  remedy:
    en: Equal TPR, FPR and PPV can conflict only when the base rates differ. Compare the base rates first.
    ko: TPR, FPR, PPV를 모두 같게 맞출 수 없는 일은 기저율이 다를 때에만 생깁니다. 기저율부터 비교하세요.
counts-for-rates:
  name:
    en: Counts compared instead of rates
    ko: 비율 대신 개수를 비교
  remedy:
    en: Fairness criteria compare rates. Divide each count by its own group’s denominator first.
    ko: 공정성 기준은 비율을 비교합니다. 먼저 각 개수를 그 집단의 분모로 나누세요.
parity-carries-over:
  name:
    en: One zero gap taken to close the others
    ko: 한 격차가 0이면 다른 격차도 0이라고 봄
  remedy:
    en: A zero gap speaks of one rate. The others have their own cells and may depend on the base rate, so check each.
    ko: 격차가 0이라는 것은 그 비율 하나에 대한 말입니다. 다른 비율은 쓰는 셀이 다르고 기저율에 따라 달라지기도 하므로 따로 확인하세요.
groups-pooled:
  name:
    en: Groups pooled
    ko: 두 집단을 합쳐서 계산
  remedy:
    en: Split the records by group first. A group’s rate uses only that group’s records.
    ko: 먼저 기록을 집단별로 나누세요. 한 집단의 비율에는 그 집단의 기록만 씁니다.
difference-for-ratio:
  name:
    en: Difference and ratio confused
    ko: 차이와 비를 혼동
  remedy:
    en: A ratio divides the lowest rate by the highest. The size of their difference does not decide it.
    ko: 비는 가장 낮은 비율을 가장 높은 비율로 나눈 값입니다. 두 비율의 차이로는 판단할 수 없습니다.
ratio-inverted:
  name:
    en: Larger rate over the smaller
    ko: 큰 비율을 작은 비율로 나눔
  remedy:
    en: Put the lowest rate on top, whichever group has it, so that the ratio is at most 1.
    ko: 어느 집단의 값이든 가장 낮은 비율을 분자에 놓으세요. 그래야 비가 1 이하가 됩니다.
margin-for-cell:
  name:
    en: Row or column total taken for a cell
    ko: 행이나 열의 합을 셀의 값으로 봄
  remedy:
    en: A cell fixes both the truth and the decision. A count that fixes only one of them is the sum of two cells.
    ko: 한 셀은 실제 값과 결정을 모두 정한 것입니다. 둘 중 하나만 정한 수는 두 셀의 합입니다.
gap-overread:
  name:
    en: A gap read as more than a comparison of rates
    ko: 격차를 비율의 비교 이상으로 해석
  remedy:
    en: A gap compares rates in the stated data. It says nothing of causes, of the labels’ validity or of other populations.
    ko: 격차는 주어진 자료에서 비율을 비교한 것일 뿐입니다. 원인, 레이블의 타당성, 다른 모집단에 대해서는 알려 주지 않습니다.
world-need-not-fit:
  name:
    en: A world that does not fit the data
    ko: 관측에 들어맞지 않는 세계를 사용
  remedy:
    en: A population counts as possible only if it reproduces the whole observed table and all else that is known.
    ko: 선택 표 전체와 그 밖에 알려진 사실을 모두 재현하는 모집단만 가능한 세계입니다.
expected-as-sampled:
  name:
    en: Expected mass taken for a sample count
    ko: 기대 질량과 표본의 개수를 혼동
  remedy:
    en: An expected mass is an average over samples. One sample, weighted or not, can differ from it.
    ko: 기대 질량은 가능한 표본 전체에 걸친 평균입니다. 표본 하나의 값은 역가중을 해도 이와 다를 수 있습니다.
weighted-ratio-unbiased:
  name:
    en: A ratio of weighted counts taken as unbiased
    ko: 역가중한 개수의 비도 불편이라고 봄
  remedy:
    en: Weighting makes each count right on average. The mean of a ratio is in general not the ratio of the means.
    ko: 역가중한 개수는 평균적으로 맞지만, 비의 기댓값은 일반적으로 기댓값의 비와 다릅니다.
representative-assumed:
  name:
    en: Representativeness taken for granted
    ko: 대표성을 당연하게 여김
  remedy:
    en: A rate is sure to carry over only if all its cells have the same positive $q$. The selected data cannot show that.
    ko: 비율이 그대로 유지된다고 보장하려면 그 비율에 쓰이는 셀의 $q$가 모두 같은 양수여야 합니다. 이는 선택된 자료만으로 확인할 수 없습니다.
unequal-q-distorts-all:
  name:
    en: Any selection distorts every rate
    ko: 표본 선택은 모든 비율을 왜곡한다고 봄
  remedy:
    en: A positive $q$ that is common to all the cells of a rate cancels. It changes masses, not that rate.
    ko: 비율에 쓰이는 셀의 $q$가 모두 같은 양수이면 약분됩니다. 질량은 달라져도 그 비율은 그대로입니다.
more-data-identifies:
  name:
    en: More data cures selection
    ko: 자료가 많으면 선택 편향이 사라진다고 봄
  remedy:
    en: More data from the same process reduce sampling error. They show nothing of what the process leaves out.
    ko: 같은 방식으로 자료를 더 모으면 표집 오차가 줄 뿐, 그 방식이 빠뜨리는 부분은 드러나지 않습니다.
denominator-left-fixed:
  name:
    en: Unseen mass left out of the denominator
    ko: 보이지 않는 질량을 분모에서 빠뜨림
  remedy:
    en: Mass that is added to a cell of a rate enters its denominator too.
    ko: 비율에 쓰이는 셀에 질량을 더하면 분모도 그만큼 커집니다.
example-as-proof:
  name:
    en: Identification shown by example
    ko: 예시만으로 식별된다고 봄
  remedy:
    en: Two worlds that disagree refute identification. To establish it, all worlds that fit must agree.
    ko: 값이 다른 두 세계가 있으면 미식별입니다. 식별된다고 하려면 들어맞는 모든 세계에서 값이 같아야 합니다.
any-fact-identifies:
  name:
    en: Any further fact identifies a rate
    ko: 정보가 늘면 무조건 식별된다고 봄
  remedy:
    en: Further knowledge identifies a rate only if it fixes the hidden mass on which that rate depends.
    ko: 추가 정보는 그 비율을 좌우하는 가려진 질량을 정해 줄 때에만 비율을 식별해 줍니다.
independences-confused:
  name: {en: 'Independence, separation and sufficiency confused', ko: 독립성·분리성·충분성을 혼동}
  remedy:
    en: Look at what is given. Independence conditions on nothing, separation on the target, and sufficiency on the decision.
    ko: 무엇을 조건으로 두는지 보세요. 독립성은 조건이 없고, 분리성은 목표를, 충분성은 결정을 조건으로 둡니다.
one-rate-of-two:
  name: {en: Only one of a criterion’s two rates checked, ko: 두 비율 중 하나만 확인}
  remedy:
    en: Separation needs equal TPR and equal FPR. Sufficiency needs equal PPV and equal NPV.
    ko: 분리성은 TPR과 FPR이, 충분성은 PPV와 NPV가 각각 같아야 성립합니다.
exceptions-misplaced:
  name: {en: Exceptions to a conflict misplaced, ko: 기준이 충돌하지 않는 예외를 혼동}
  remedy:
    en: >-
      At unequal base rates, separation goes with independence only if the decision says nothing of the target, and with sufficiency
      only if it gives the target away. Independence never goes with sufficiency. At equal base rates there is no conflict.
    ko: >-
      기저율이 다르면 분리성은 결정이 목표와 무관할 때에만 독립성과, 결정으로 목표를 확실히 알 수 있을 때에만 충분성과 함께 성립합니다.
      독립성과 충분성은 함께 성립하지 못합니다. 기저율이 같으면 충돌이 없습니다.
rate-misses-harm:
  name: {en: A rate that does not measure the harm, ko: 피해를 재지 못하는 비율을 고름}
  remedy:
    en: Find the cell that is harmed, then its row or column. FP gives FPR or 1 − PPV, and FN gives 1 − TPR or 1 − NPV.
    ko: 피해를 보는 셀을 찾고, 그 셀의 행이나 열로 나누세요. FP에서는 FPR이나 1 − PPV가, FN에서는 1 − TPR이나 1 − NPV가 나옵니다.
costs-ignored:
  name: {en: Both errors taken to cost the same, ko: 두 오류의 비용을 같다고 봄}
  remedy:
    en: Weight each kind of error by its own cost. The threshold 0.5 suits equal costs.
    ko: 오류의 종류마다 그 비용을 곱하세요. 임계값 0.5는 두 비용이 같을 때의 값입니다.
  feedback:
    en: '{{ working(wrong) }} treats the two errors as equally costly. With their own costs we get {{ working(right) }}.'
    ko: '{{ working(wrong) }}은(는) 두 오류의 비용을 같다고 본 값입니다. 각각의 비용을 반영하면 {{ working(right) }}입니다.'
costs-swapped:
  name: {en: Costs of the two errors swapped, ko: 두 오류의 비용을 바꿈}
  remedy:
    en: A false positive is a positive decision that is wrong. The more it costs, the higher the threshold should be.
    ko: 거짓 양성은 양성 결정이 틀린 경우입니다. 그 비용이 클수록 임계값은 높아야 합니다.
  feedback:
    en: '{{ working(wrong) }} gives each error the cost of the other. The right way round it is {{ working(right) }}.'
    ko: '{{ working(wrong) }}은(는) 두 오류의 비용을 서로 바꿔 쓴 값입니다. 바로 쓰면 {{ working(right) }}입니다.'
one-bin-only:
  name: {en: Only the threshold’s own bin counted, ko: 임계값의 구간만 셈}
  remedy:
    en: A threshold accepts its own score and every higher one, so add those bins up.
    ko: 임계값과 같은 점수뿐 아니라 그보다 높은 점수도 모두 양성이므로, 그 구간들을 더하세요.
  feedback:
    en: '{{ working(wrong) }} counts only the bin at the threshold. With the higher scores it is {{ working(right) }}.'
    ko: '{{ working(wrong) }}은(는) 임계값의 구간만 센 값입니다. 더 높은 점수까지 더하면 {{ working(right) }}입니다.'
same-threshold-same-rates:
  name: {en: One threshold taken to give equal rates, ko: 임계값이 같으면 비율도 같다고 봄}
  remedy:
    en: Groups have their own score distributions, so equal rates may need different thresholds.
    ko: 집단마다 점수 분포가 다르므로, 비율을 같게 하려면 임계값이 달라야 할 수 있습니다.
  feedback:
    en: '{{ wrong }} is the threshold of the other group, whose scores are spread differently. This group needs {{ right }}.'
    ko: '{{ wrong }}은(는) 상대 집단의 임계값인데, 그 집단은 점수 분포가 다릅니다. 이 집단에 필요한 값은 {{ right }}입니다.'
randomisation-misapplied:
  name: {en: Randomised threshold misapplied, ko: 무작위 임계값을 잘못 적용}
  remedy:
    en: The probability applies to the one bin at the threshold, and there to actual positives and negatives alike.
    ko: 확률은 임계값의 구간에만, 그리고 그 구간의 실제 양성과 실제 음성에 똑같이 적용됩니다.
  feedback:
    en: '{{ working(wrong) }} misapplies $p$. In the bin at the threshold, the share $p$ of each class is accepted, which gives {{ working(right) }}.'
    ko: '{{ working(wrong) }}은(는) 확률 $p$를 잘못 적용한 값입니다. 임계값의 구간에서 두 클래스 모두 $p$만큼이 양성이 되므로 {{ working(right) }}입니다.'
parity-is-free:
  name: {en: Parity taken to cost nothing, ko: 제약에 대가가 없다고 봄}
  remedy:
    en: A constraint that rules out the most accurate rule costs accuracy. Count the errors again under the new thresholds.
    ko: 가장 정확한 규칙을 쓰지 못하게 하는 제약은 정확도를 낮춥니다. 새 임계값에서 오류를 다시 세어 보세요.
  feedback:
    en: '{{ working(wrong) }} is the value without the constraint. Under the new thresholds it is {{ working(right) }}.'
    ko: '{{ working(wrong) }}은(는) 제약이 없을 때의 값입니다. 새 임계값에서는 {{ working(right) }}입니다.'
auc-ties-miscounted:
  name: {en: Ties miscounted in the AUC, ko: AUC에서 동률을 잘못 셈}
  remedy:
    en: A positive and a negative with the same score count as half a pair in the right order.
    ko: 점수가 같은 실제 양성과 실제 음성의 쌍은 절반으로 셉니다.
  feedback:
    en: '{{ working(wrong) }} counts tied pairs in full or not at all. Each counts as half: {{ working(right) }}.'
    ko: '{{ working(wrong) }}은(는) 동률인 쌍을 모두 세거나 모두 뺀 값입니다. 절반으로 세면 {{ working(right) }}입니다.'
calibration-for-ranking:
  name: {en: Calibration and ranking confused, ko: 점수 보정과 순위 구분을 혼동}
  remedy:
    en: Calibration compares each bin with its own score. Ranking compares the bins with each other. Neither implies the other.
    ko: 점수 보정은 각 구간을 그 점수와 비교하고, 순위 구분은 구간끼리 비교합니다. 어느 쪽도 다른 쪽을 보장하지 않습니다.
margins-for-intersections:
  name: {en: Single attributes taken to cover their intersection, ko: 속성별 비교로 교차 집단까지 판단함}
  remedy:
    en: Gaps between subgroups can cancel within each attribute. Work out the rate of every subgroup.
    ko: 하위 집단 사이의 격차는 속성별로 보면 상쇄될 수 있습니다. 하위 집단마다 비율을 구하세요.
  feedback:
    en: '{{ wrong }} is the larger gap on a single attribute. Between the subgroups it is {{ working(right) }}.'
    ko: '{{ wrong }}은(는) 속성별 격차 중 큰 값입니다. 하위 집단 사이에서는 {{ working(right) }}입니다.'
proxy-for-target:
  name: {en: Proxy label taken for the target, ko: 대리 레이블을 목표로 여김}
  remedy:
    en: A wrong label moves a case to the other row of its column. Rebuild the table before working out the rate.
    ko: 레이블이 틀린 사례는 같은 열의 다른 행으로 옮겨 갑니다. 표를 다시 만든 뒤에 비율을 구하세요.
extremes-missed:
  name: {en: Only the first two groups compared, ko: 처음 두 집단만 비교함}
  remedy:
    en: Work out the rate in every group, and then compare the highest with the lowest.
    ko: 모든 집단의 비율을 구한 뒤, 가장 높은 값과 가장 낮은 값을 비교하세요.
  feedback:
    en: '{{ working(wrong) }} compares only $G_0$ and $G_1$. The highest and the lowest of all the groups give {{ working(right) }}.'
    ko: '{{ working(wrong) }}은(는) $G_0$과 $G_1$만 비교한 값입니다. 모든 집단 가운데 가장 높은 값과 가장 낮은 값을 쓰면 {{ working(right) }}입니다.'
errors-added:
  name: {en: Standard errors added, ko: 표준 오차끼리 더함}
  remedy:
    en: For independent samples, add the two variances and then take one square root.
    ko: 서로 독립인 표본에서는 두 분산을 더한 뒤에 제곱근을 한 번만 취하세요.
one-error-wide:
  name: {en: One standard error taken for the margin, ko: 표준 오차를 그대로 오차 한계로 씀}
  remedy:
    en: A 95% interval reaches 1.96 standard errors to each side of the estimate.
    ko: 95% 신뢰 구간은 추정값에서 양쪽으로 표준 오차의 1.96배만큼 뻗습니다.
unseen-as-negative:
  name: {en: Unseen labels taken as negative, ko: 보이지 않는 레이블을 음성으로 봄}
  remedy:
    en: A negative decision hides $Y$, and does not make it 0. Any of those cases may be an actual positive.
    ko: 음성 결정은 $Y$를 가릴 뿐 0으로 만들지 않습니다. 그중 어느 사례든 실제 양성일 수 있습니다.
like-bounds-subtracted:
  name: {en: Lower bound subtracted from lower bound, ko: 최솟값에서 최솟값을 뺌}
  remedy:
    en: The smallest gap is the lowest value in $G_1$ minus the highest value in $G_0$.
    ko: 격차의 최솟값은 $G_1$의 최솟값에서 $G_0$의 최댓값을 뺀 것입니다.
pooled-for-strata:
  name: {en: Overall gap taken to hold in each stratum, ko: 전체 격차가 각 층에서도 같다고 봄}
  remedy:
    en: An overall gap also reflects how each group is split among the strata. Compare the groups within each stratum.
    ko: 전체 격차에는 각 집단의 층별 구성비도 반영됩니다. 층마다 두 집단을 비교하세요.
grid-as-proof:
  name: {en: A plot or a grid taken for a proof, ko: 그림이나 격자 탐색을 증명으로 여김}
  remedy:
    en: A plot or a grid speaks only of the points tried. A claim about all points needs an argument that covers them all.
    ko: 그림이나 격자 탐색은 확인한 점에 대해서만 말해 줍니다. 모든 점에 대한 주장에는 그 전부를 다루는 논증이 필요합니다.
