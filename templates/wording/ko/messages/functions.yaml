bare table: 표는 그대로 출력할 수 없습니다. {{{{ confusion(...) }}}} 형태로 그리세요.
unprintable: '그대로 출력할 수 없는 값입니다: {value}.'
no phrases: 이 비율에 대한 문구가 없습니다
one_of: one_of()에 고를 값이 없습니다
sample: sample()은 항목이 {length}개인 목록에서 {count}개를 뽑을 수 없습니다
picks: picks()에는 비어 있지 않은 목록과 {most:,} 이하의 개수가 필요합니다
between: between()은 low <= high이고 step이 양수이며 값이 {most:,}개 이하여야 합니다
denominators: fraction()의 분모는 2부터 {most:,}까지여야 합니다
no denominator: fraction()에는 분모가 하나 이상 필요합니다
total: 표의 total은 step의 배수이고 {most:,} 이하여야 합니다
no table: '{rate} 값이 {value}인 표는 없습니다'
numbers only: '이 목록에는 수만 들어가야 합니다. 들어 있는 값: {got}'
empty list: 이 목록이 비어 있습니다
round: round()의 자릿수는 0부터 12까지입니다
weights: weighted_sum()에는 값과 같은 개수의 가중치가 필요합니다
sizes: calibrated_scores()에는 점수마다 질량이 하나씩 필요합니다
distribution: distribution()에는 길이가 같은 목록 세 개가 필요합니다
told: told()에는 q가 필요하며, 합에는 가려진 셀이 하나만 또는 전부 들어가야 합니다
label: group은 한 자리 수이고 source는 'observed' 또는 'population'이어야 합니다
no counterpart: 이 비율에는 그에 대응하는 비율이 없습니다
