no arithmetic: 미식별인 값으로는 계산할 수 없습니다. 대신 하한과 상한을 구하세요
no truth: 결과가 {value}이면 참도 거짓도 아닙니다
UNDEFINED: 미정
NOT_IDENTIFIABLE: 미식별
no number: '''{text}'': 3, 0.25, 1/8과 같은 수가 아닙니다'
not exact: '정확한 수(int, Fraction 또는 ''1/8'' 같은 문자열)가 필요합니다. 받은 값: {value}'
negative: '{name}의 값은 음수일 수 없습니다. 현재 값: {value}'
no probability: '{name}의 값은 0 이상 1 이하여야 합니다. 현재 값: {value}'
large power: 거듭제곱이 너무 큽니다
zero ppv: 이 항등식에는 양수인 PPV가 필요합니다. PPV가 0이면 FPR이 정해지지 않습니다
contradictory rates: 이런 비율을 갖는 표는 없습니다. 기저율, PPV, TPR이 서로 모순됩니다
fpr over one: 이런 비율을 갖는 표는 없습니다. FPR이 1보다 커집니다({fpr})
no one answer: 이 값은 조건에 맞는 모집단 중 일부에서는 미정이고 나머지에서는 모두 {value}이므로,
  이를 묻는 문항의 정답이 하나로 정해지지 않습니다
hidden but observed: 조건에 맞는 모집단이 없습니다. {cell}의 q가 0인데 관측 질량이 {mass}입니다
over the total: 조건에 맞는 모집단이 없습니다. 셀의 합은 {sum} 이상인데 전체 질량은 {total}입니다
other total: 조건에 맞는 모집단이 없습니다. 셀의 합은 {sum}인데 전체 질량은 {total}입니다
no proven key: 네 비율 중 일부가 미식별이지만 equalized odds 차이가 서로 다른 두 모집단을 찾지
  못했으므로, 이를 묻는 문항에는 증명된 정답이 없습니다
bins: 점수 분포에는 점수 구간이 하나 이상 있어야 하고, 구간마다 점수가 달라야 합니다
no positives: 실제 양성이 없으면 어떤 임계값에서도 TPR이 정해지지 않습니다
pi: 'pi는 0보다 크고 1보다 작아야 합니다. 현재 값: {value}'
four values: q에는 TP, FP, FN, TN의 네 값이 필요한데 {n}개가 있습니다
cannot reweight: '{cell}의 q가 0이어서 역가중으로 그 셀을 복원할 수 없습니다. 그래도 식별되는
  비율은 bounds()로 알 수 있습니다'
not representative: 조건에 맞는 모집단이 없습니다. 전체 질량이 {total}일 때 대표성 있는 표본의
  질량은 {mass}일 수 없습니다
unknown rate: '알 수 없는 비율: {rate}. 다음에서 고르세요: {rates}'
approximate: '여기에는 정확한 수가 필요합니다. round(x, 3)처럼 먼저 반올림하세요. 받은 값: {value}'
argument: '{name}()에는 {low} 이상 {high} 이하의 수가 필요합니다'
whole argument: '{name}()에는 {low} 이상 {high} 이하의 정수가 필요합니다'
negative root: 음수의 제곱근은 구할 수 없습니다
logarithm: log()의 진수는 양수, 밑은 1이 아닌 양수여야 합니다
quantile: normal_quantile()에는 0보다 크고 1보다 작은 확률이 필요합니다
trials: 이항 확률은 0 ≤ k ≤ n ≤ {most}일 때만 구할 수 있습니다
exponent: 지수는 정수여야 합니다. 제곱근에는 sqrt()를 쓰세요
subgroups: 하위 집단마다 크기와 해당 사례 수가 하나씩 필요하며, 사례 수는 크기를 넘을 수 없습니다
