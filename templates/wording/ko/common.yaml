phrases:
  # Answers
  undefined: 미정
  not identifiable: 미식별
  undefined spellings: 미정, 미정의, 정의되지 않음, 정의 안 됨, 정의 불가, 정의할 수 없음, 정의할 수 없다, 정의되지 않는다, 정의되지 않습니다
  not identifiable spellings: 미식별, 식별 불가, 식별 불가능, 식별되지 않음, 식별 안 됨, 식별할 수 없음, 식별할 수 없다, 식별할 수 없습니다
  none of these: 해당하는 것 없음
  answer select: 해당하는 것을 모두 고르세요.
  answer order: 모든 기호를 올바른 순서대로 쓰세요.
  answer construct: TP, FP, FN, TN 순서로 네 수를 쓰세요.
  choose construct: 조건에 맞는 것을 하나 고르세요.
  choose explain: 가장 알맞은 설명을 고르세요.
  for example: '예: {table}'
  by rubric: 풀이의 채점 기준 참고
  model answer: ({part}) 모범 답안
  rubric: 다음 항목마다 같은 점수를 줍니다.

  # Reading a response: lists of words, in lower case. Those of every language are always read.
  answer words: 답, 정답, 답안
  rate names: 격차, 정확도, 선택률, 기저율
  number words: 영, 하나, 둘, 셋, 넷, 다섯, 여섯, 일곱, 여덟, 아홉, 열
  group words: 집단, 그룹, 세계, 구간
  copulas: 은, 는
  approximators: 약, 대략, 총
  approximators after: 정도, 쯤, 가량
  percent words: 퍼센트, 프로, 퍼센트포인트, 퍼센트 포인트, %포인트, % 포인트
  # Never 점, by which a teacher's mark is told from an answer.
  counting words: 명, 개, 건, 통, 사람, 가지
  endings: 입니다, 이다, 임, 이에요, 예요
  # A label with one of these is no label.
  hedges: 아니, 아님, 아닌, 않, 또는, 혹은, 이나, 거나, 이상, 이하, 초과, 미만, 보다, 사이, 제외, 오답, 마이너스
  # What may stand beside "undefined".
  reasons: 점 없음, 분모 0, 분모가 0, 분모=0, 분모 = 0, 0으로 나눔, 빈 구간, 실제 양성 없음, 실제 음성 없음
  connectives: 이므로, 이라서, 이라, 따라서, 즉
  # What may stand among the letters of options.
  letter words: 번, 와, 과, 및, 그리고, 보기, 선택지

  # The marking rule
  number rule: >-
    수는 분수나 소수로 쓰세요. 정확한 값과의 차이가 {within}보다 작으면 정답이므로, 소수점 아래
    {n}자리까지 쓰면 충분합니다. 단, 0이 아닌 값은 0으로 반올림하거나 부호를 바꾸면 안 됩니다.
  own tolerance: 이 문항은 정확한 값과의 차이가 {within}보다 작으면 정답입니다.
  relative tolerance: >-
    이 문항은 정확한 값과 같거나 오차가 그 값의 {within}%보다 작으면 정답이므로, 유효숫자
    {n}자리까지 쓰면 충분합니다.
  own tolerance rule: 허용 오차가 따로 적힌 문항은 그 기준으로 채점합니다.
  count rule: 개수는 정확히 맞아야 합니다.
  undefined rule: 분모가 0인 비율과 그 비율로 계산하는 값은 “미정”이라고 쓰세요.
  not identifiable rule: 알려진 정보에 모두 들어맞는 모집단끼리 값이 서로 다르면 “미식별”이라고 쓰세요.
  choice rule: 선택지가 있는 문항은 답란에 기호를 쓰세요.
  select rule: >-
    모두 고르는 문항은 옳은 선택지 중 고른 비율에서 틀린 선택지 중 고른 비율을 뺀 만큼 점수를
    받으며, 0점 아래로 내려가지는 않습니다.
  order rule: 순서 문항은 제자리에 놓인 기호의 비율만큼 점수를 받습니다.
  construct rule: 네 수를 쓰는 문항은 조건을 정확히 만족하는 답이면 모두 정답입니다.
  short number rule: >-
    수는 분수나, 오차가 {within}보다 작은 소수로 쓰세요(소수점 아래 {n}자리면 충분하나, 0으로
    반올림하거나 부호를 바꾸면 안 됩니다).
  undefined bubble: 분모가 0인 비율과 그 비율로 계산하는 값은 “미정”을 고르세요.
  not identifiable bubble: 알려진 정보에 모두 들어맞는 모집단끼리 값이 서로 다르면 “미식별”을 고르세요.
  definitions rule: 한 번 나온 정의는 뒤의 문항에도 적용됩니다.
  pen rule: 동그라미는 빈틈없이 칠하고, 단답은 답란 안에 한 줄로 쓰세요. 고칠 때는 줄을 그어 지우세요.
  use answer sheet: 답안지에 쓴 답만 채점합니다.

  # Figures
  gap plot: 일곱 가지 부호 있는 격차를 나타낸 그림.
  reliability plot: 대각선이 그려진 신뢰도 그림. 각 점의 점수와 실제 양성 비율은 다음과 같습니다.
  mean bars: 클래스 평균의 막대그래프.
  gap curve: ρ에 따른 클래스 평균 격차의 그림. 다음 점들을 지나는 직선입니다.
  no point: 점 없음
  gap axis: 부호 있는 격차
  fraction axis: 실제 양성 비율
  mean axis: 평균 점수
  observed: 관측
  population: 모집단

  # Pages
  name: 이름
  id: 학번
  code: 문제지
  mark: 점수
  version: 유형 {n}
  spare: 여분
  page: '{n} / {m}쪽'
  blank page: 이 쪽에는 문제가 없습니다.
  answer sheet: 답안지
  question heading: 문제
  points heading: 배점
  one point: '{n}점'
  points: '{n}점'
  same points: 문항마다 {each}, 총 {total}입니다.
  mixed points: '문항마다 {each}(예외 {others}), 총 {total}입니다.'
  own points: 문제지마다 문제가 다르며, 배점은 각 문제지에 적혀 있습니다.
  follow-up: '{title}: 보충 문제'
  key: 정답표
  solutions: 해설
  solution: 풀이
  answer: '정답:'
  mistakes: 흔한 실수
  replaced: 재발급 전 문제지
  withdrawn: 명단에서 빠짐

  # On a web page
  question: 문제 {n}
  your answer: '{part} 답:'

  # In an LMS
  question id: 문항 ID {id}
  type typed: >-
    수는 {fraction}처럼 기약분수로, 또는 {decimal}처럼 소수점 아래 {n}자리까지 반올림한 소수로 띄어쓰기
    없이 입력하세요.
  type numeric: >-
    수는 {decimal}처럼 소수점 아래 {n}자리까지의 소수로 입력하세요. 분수, 백분율, 쉼표는 쓰지 마세요.
  type significant: 수는 소수로 입력하세요. 분수, 백분율, 쉼표는 쓰지 마세요.
  never round to 0: 0이 아닌 값이 0으로 반올림되면 자리를 더 쓰세요.
  type count: 개수는 숫자만 써서 정수로 입력하세요.
  type a word: 답이 “{word}”이면 그 낱말만 입력하세요.
  type a letter: 선택지가 있는 문항은 기호 하나를 입력하세요.
  type letters: 모두 고르는 문항은 기호를 알파벳 순서로 띄어쓰기 없이 입력하세요.
  all or nothing: 옳은 선택지만 빠짐없이 골라야 점수를 받습니다.
  tick for tick: 틀린 선택지를 고르면 옳은 선택지 하나만큼 감점되며, 0점 아래로 내려가지는 않습니다.
  type an order: 기호를 순서대로 띄어쓰기 없이 입력하세요.
  choose a set: 해당하는 선택지의 기호를 빠짐없이 적은 것을 하나 고르세요.
  # What a box lists beside a number or a word, which stands at the #. The marking rule reads each.
  typed around a number: '약 #|약#|#입니다'
  typed around an answer: '답: #|답:#|답 #|답은 #|정답: #|# 입니다'
  typed around a percentage: '#퍼센트|# 퍼센트|#프로|#%p|# %p|#%포인트'
  typed around a count: '총 #명|총 #개|#명입니다|#개입니다'
  typed around a letter: '#번'
  typed between letters: '와 |과 '
  undefined typed: 미정입니다|미정임|미정이다|미정 (0/0)|미정(0/0)|정의 되지 않음|정의 할 수 없음
  not identifiable typed: 미식별입니다|미식별임|미식별이다|식별 불가입니다|식별 되지 않음|식별 할 수 없음
  position: '{n}번째'
  match: 소문항마다 같은 기호가 붙은 선택지 중에서 하나를 고르세요.

  # In questions
  and: '{a}, {b}'
  group: 집단
  score: 점수
  observed_mark: 관측
  population_mark: 모집단
  selection_rate: 선택률
  base_rate: 기저율
  accuracy: 정확도
  tpr: TPR
  fpr: FPR
  fnr: FNR
  ppv: PPV
  npv: NPV

# TeX. What follows _ is an index, and # is the quantity that this one is of.
symbols:
  tp: \mathrm{TP}
  fp: \mathrm{FP}
  fn: \mathrm{FN}
  tn: \mathrm{TN}
  tpr: \mathrm{TPR}
  fpr: \mathrm{FPR}
  fnr: \mathrm{FNR}
  ppv: \mathrm{PPV}
  npv: \mathrm{NPV}
  rate: \text{비율}
  selection_rate: \text{선택률}
  base_rate: \text{기저율}
  accuracy: \text{정확도}
  gap: \Delta\,#
  inclusion: q_{#}
  equalized_odds_gap: \text{차이}
  selection_ratio: \text{비}
  pi: \pi
  rho: \rho
  auc: \mathrm{AUC}
  tie_probability: p
  cost_threshold: \tau
  fp_cost: c_\mathrm{FP}
  fn_cost: c_\mathrm{FN}
  expected_cost: \text{기대 비용}
  positive_mean: \mu_+
  negative_mean: \mu_-
  mean_score: \text{평균 점수}
  brier: \text{Brier 위험}
  sample_size: n
  standard_error: \mathrm{SE}
