# The stories as 0.1.0 had them. Its records hold none of their own, and are read with these.
loans:
  decision:
    en: A bank uses a model to decide on loans. $Y = 1$ means that an applicant would repay, and $\hat{Y} = 1$ that the loan is approved.
    ko: 한 은행이 모형으로 대출을 심사합니다. $Y = 1$은 신청자가 대출을 갚을 사람임을, $\hat{Y} = 1$은 대출 승인을 뜻합니다.
  score:
    en: A bank gives each loan applicant a score $R$ for the chance of repaying ($Y = 1$).
    ko: 한 은행이 대출 신청자마다 대출을 갚을 가능성을 나타내는 점수 $R$을 매깁니다. $Y = 1$은 실제로 대출을 갚음을 뜻합니다.
  groups:
    en: The applicants come from two regions, $G_0$ and $G_1$.
    ko: 신청자는 거주 지역에 따라 두 집단 $G_0$, $G_1$로 나뉩니다.
  units: {en: applicants, ko: 신청자}
  counter: 명
screening:
  decision:
    en: A clinic screens its patients for a condition. $Y = 1$ means that a patient has it, and $\hat{Y} = 1$ that the test is positive.
    ko: 한 병원이 어떤 질환의 선별 검사를 합니다. $Y = 1$은 환자에게 그 질환이 있음을, $\hat{Y} = 1$은 양성 판정을 뜻합니다.
  score:
    en: A clinic gives each patient a score $R$ for the chance of having a certain condition ($Y = 1$).
    ko: 한 병원이 환자마다 어떤 질환이 있을 가능성을 나타내는 점수 $R$을 매깁니다. $Y = 1$은 실제로 질환이 있음을 뜻합니다.
  groups:
    en: The patients fall into two age groups, $G_0$ and $G_1$.
    ko: 환자는 연령대에 따라 두 집단 $G_0$, $G_1$로 나뉩니다.
  units: {en: patients, ko: 환자}
  counter: 명
hiring:
  decision:
    en: A firm uses a model to shortlist job candidates. $Y = 1$ means that a candidate is qualified, and $\hat{Y} = 1$ that the candidate is shortlisted.
    ko: 한 회사가 모형으로 서류 전형을 합니다. $Y = 1$은 지원자가 직무에 적합함을, $\hat{Y} = 1$은 서류 합격을 뜻합니다.
  score:
    en: A firm gives each job candidate a score $R$ for the chance of being qualified ($Y = 1$).
    ko: 한 회사가 지원자마다 직무에 적합할 가능성을 나타내는 점수 $R$을 매깁니다. $Y = 1$은 실제로 적합함을 뜻합니다.
  groups:
    en: The candidates apply through two channels, $G_0$ and $G_1$.
    ko: 지원자는 지원 경로에 따라 두 집단 $G_0$, $G_1$로 나뉩니다.
  units: {en: candidates, ko: 지원자}
  counter: 명
spam:
  decision:
    en: A mail service filters messages. $Y = 1$ means that a message is spam, and $\hat{Y} = 1$ that the filter blocks it.
    ko: 한 메일 서비스가 스팸 필터를 씁니다. $Y = 1$은 메일이 스팸임을, $\hat{Y} = 1$은 필터가 그 메일을 차단함을 뜻합니다.
  score:
    en: A mail service gives each message a score $R$ for the chance that it is spam ($Y = 1$).
    ko: 한 메일 서비스가 메일마다 스팸일 가능성을 나타내는 점수 $R$을 매깁니다. $Y = 1$은 실제로 스팸임을 뜻합니다.
  groups:
    en: The messages are written in two languages, which form the groups $G_0$ and $G_1$.
    ko: 메일은 작성 언어에 따라 두 집단 $G_0$, $G_1$로 나뉩니다.
  units: {en: messages, ko: 메일}
  counter: 통
inspection:
  decision:
    en: A factory inspects components by camera. $Y = 1$ means that a component is faulty, and $\hat{Y} = 1$ that the camera flags it.
    ko: 한 공장이 카메라로 부품을 검사합니다. $Y = 1$은 부품이 불량임을, $\hat{Y} = 1$은 불량 판정을 뜻합니다.
  score:
    en: A factory gives each component a score $R$ for the chance that it is faulty ($Y = 1$).
    ko: 한 공장이 부품마다 불량일 가능성을 나타내는 점수 $R$을 매깁니다. $Y = 1$은 실제로 불량임을 뜻합니다.
  groups:
    en: The components come from two suppliers, $G_0$ and $G_1$.
    ko: 부품은 납품 업체에 따라 두 집단 $G_0$, $G_1$로 나뉩니다.
  units: {en: components, ko: 부품}
  counter: 개
tutoring:
  decision:
    en: A college uses a model to offer tutoring. $Y = 1$ means that a student needs help, and $\hat{Y} = 1$ that tutoring is offered.
    ko: 한 대학이 모형으로 튜터링 대상자를 고릅니다. $Y = 1$은 학생에게 도움이 필요함을, $\hat{Y} = 1$은 대상자 선정을 뜻합니다.
  score:
    en: A college gives each student a score $R$ for the chance of needing tutoring ($Y = 1$).
    ko: 한 대학이 학생마다 튜터링이 필요할 가능성을 나타내는 점수 $R$을 매깁니다. $Y = 1$은 실제로 필요함을 뜻합니다.
  groups:
    en: The students attend two campuses, $G_0$ and $G_1$.
    ko: 학생은 캠퍼스에 따라 두 집단 $G_0$, $G_1$로 나뉩니다.
  units: {en: students, ko: 학생}
  counter: 명
claims:
  decision:
    en: An insurer uses a model to check claims. $Y = 1$ means that a claim contains an error, and $\hat{Y} = 1$ that it is held for review.
    ko: 한 보험사가 모형으로 청구서를 점검합니다. $Y = 1$은 청구서에 오류가 있음을, $\hat{Y} = 1$은 재검토 대상으로 분류됨을 뜻합니다.
  score:
    en: An insurer gives each claim a score $R$ for the chance that it contains an error ($Y = 1$).
    ko: 한 보험사가 청구서마다 오류가 있을 가능성을 나타내는 점수 $R$을 매깁니다. $Y = 1$은 실제로 오류가 있음을 뜻합니다.
  groups:
    en: The claims come from two branches, $G_0$ and $G_1$.
    ko: 청구서는 접수 지점에 따라 두 집단 $G_0$, $G_1$로 나뉩니다.
  units: {en: claims, ko: 청구서}
  counter: 건
moderation:
  decision:
    en: A forum uses a model to moderate posts. $Y = 1$ means that a post breaks the rules, and $\hat{Y} = 1$ that it is removed.
    ko: 한 온라인 게시판이 모형으로 게시물을 관리합니다. $Y = 1$은 게시물이 규칙을 어겼음을, $\hat{Y} = 1$은 삭제 결정을 뜻합니다.
  score:
    en: A forum gives each post a score $R$ for the chance that it breaks the rules ($Y = 1$).
    ko: 한 온라인 게시판이 게시물마다 규칙을 어겼을 가능성을 나타내는 점수 $R$을 매깁니다. $Y = 1$은 실제로 규칙을 어겼음을 뜻합니다.
  groups:
    en: The posts come from two communities, $G_0$ and $G_1$.
    ko: 게시물은 올라온 커뮤니티에 따라 두 집단 $G_0$, $G_1$로 나뉩니다.
  units: {en: posts, ko: 게시물}
  counter: 건
