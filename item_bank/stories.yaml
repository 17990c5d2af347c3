# Settings that any item can use. Each has the same phrases:
#   decision  what Y and the decision mean        score    what Y and the score mean
#   groups    who the two groups are              units    what is counted
#   fp, fn    who the false positives and the false negatives are, in the plural
#   counter   the Korean counting word for the units
#   suits     the base rates that it can have
#   unseen    for each set of cells that can be missing from the evaluation data, why
loans:
  decision:
    en: A bank uses a model to decide on loans. $Y = 1$ means that an applicant would repay, and $\hat{Y} = 1$ that the loan is approved.
    ko: 은행에서 모형으로 대출을 심사합니다. $Y = 1$은 신청자가 대출을 갚을 사람임을, $\hat{Y} = 1$은 대출 승인을 뜻합니다.
  score:
    en: A bank gives each loan applicant a score $R$ for the chance of repaying ($Y = 1$).
    ko: 은행에서 대출 신청자마다 상환 가능성을 나타내는 점수 $R$을 매깁니다. $Y = 1$은 신청자가 대출을 갚을 사람임을 뜻합니다.
  groups:
    en: The applicants come from two regions, $G_0$ and $G_1$.
    ko: 신청자는 거주 지역에 따라 두 집단 $G_0$, $G_1$로 나뉩니다.
  units: {en: applicants, ko: 신청자}
  fp: {en: applicants who get a loan that they will not repay, ko: 갚지 못할 대출을 승인받은 신청자}
  fn: {en: applicants who would repay but are refused, ko: 갚을 수 있는데도 거절된 신청자}
  counter: 명
  suits: {base_rate: [0.3, 1]}
  unseen:
    fn_tn:
      en: Nobody learns whether a refused applicant would have repaid.
      ko: 거절된 신청자가 대출을 갚았을지는 아무도 알 수 없습니다.
    fp:
      en: Loans that were not repaid have been sold to a collector, together with their files.
      ko: 상환되지 않은 대출은 서류와 함께 추심 업체로 넘어갔습니다.
    tn:
      en: A refused applicant is traced only through repaying a loan elsewhere.
      ko: 거절된 신청자는 다른 곳에서 대출을 갚은 경우에만 기록이 남습니다.
    fp_tn:
      en: The data come from a register that lists only people who repay.
      ko: 자료는 대출을 갚는 사람만 실리는 명부에서 가져왔습니다.
screening:
  decision:
    en: A clinic screens its patients for a condition. $Y = 1$ means that a patient has it, and $\hat{Y} = 1$ that the test is positive.
    ko: 병원에서 질환의 선별 검사를 합니다. $Y = 1$은 환자에게 그 질환이 있음을, $\hat{Y} = 1$은 양성 판정을 뜻합니다.
  score:
    en: A clinic gives each patient a score $R$ for the chance of having a certain condition ($Y = 1$).
    ko: 병원에서 환자마다 질환이 있을 가능성을 나타내는 점수 $R$을 매깁니다. $Y = 1$은 환자에게 실제로 질환이 있음을 뜻합니다.
  groups:
    en: The patients fall into two age groups, $G_0$ and $G_1$.
    ko: 환자는 연령대에 따라 두 집단 $G_0$, $G_1$로 나뉩니다.
  units: {en: patients, ko: 환자}
  fp: {en: healthy patients who get a false alarm, ko: 질환이 없는데 양성 판정을 받은 환자}
  fn: {en: ill patients whom the test misses, ko: 질환이 있는데 검사에서 놓친 환자}
  counter: 명
  suits: {base_rate: [0, 0.5]}
  unseen:
    fn_tn:
      en: Only patients who test positive are examined further.
      ko: 양성 판정을 받은 환자만 정밀 검사를 받습니다.
    tn:
      en: Healthy patients who test negative never come back, so nothing is recorded of them.
      ko: 질환이 없고 음성 판정을 받은 환자는 다시 오지 않으므로 기록이 남지 않습니다.
    fn:
      en: Patients whom the test misses fall ill and are treated elsewhere, so the clinic loses track of them.
      ko: 검사에서 놓친 환자는 발병한 뒤 다른 병원에서 치료받으므로 기록이 남지 않습니다.
    tp:
      en: Confirmed patients are moved to a specialist, together with their files.
      ko: 양성 판정 뒤 확진된 환자는 진료 기록과 함께 전문 병원으로 옮겨 갑니다.
    fp_tn:
      en: The data come from a register of patients who have the condition.
      ko: 자료는 질환이 있는 환자만 실리는 등록부에서 가져왔습니다.
    tp_fn:
      en: The data come from a study that takes only healthy volunteers.
      ko: 자료는 질환이 없는 지원자만 받는 연구에서 가져왔습니다.
    tp_tn:
      en: The data come from a log of incidents, which lists only wrong test results.
      ko: 자료는 틀린 판정만 적는 사고 기록부에서 가져왔습니다.
hiring:
  decision:
    en: A firm uses a model to shortlist job candidates. $Y = 1$ means that a candidate is qualified, and $\hat{Y} = 1$ that the candidate is shortlisted.
    ko: 회사에서 모형으로 서류 전형을 합니다. $Y = 1$은 지원자가 직무에 적합함을, $\hat{Y} = 1$은 서류 합격을 뜻합니다.
  score:
    en: A firm gives each job candidate a score $R$ for the chance of being qualified ($Y = 1$).
    ko: 회사에서 지원자마다 직무에 적합할 가능성을 나타내는 점수 $R$을 매깁니다. $Y = 1$은 지원자가 실제로 적합함을 뜻합니다.
  groups:
    en: The candidates apply through two channels, $G_0$ and $G_1$.
    ko: 지원자는 지원 경로에 따라 두 집단 $G_0$, $G_1$로 나뉩니다.
  units: {en: candidates, ko: 지원자}
  fp: {en: unqualified candidates who are shortlisted, ko: 적합하지 않은데 합격한 지원자}
  fn: {en: qualified candidates who are turned away, ko: 적합한데도 탈락한 지원자}
  counter: 명
  suits: {base_rate: [0.1, 0.8]}
  unseen:
    fn_tn:
      en: Only shortlisted candidates are interviewed, so nobody learns whether the others are qualified.
      ko: 서류 합격자만 면접을 보므로, 탈락자가 적합한지는 알 수 없습니다.
    fn:
      en: Qualified candidates who are turned away soon work elsewhere, and none answers the firm's survey.
      ko: 적합한데 탈락한 지원자는 곧 다른 회사에 취업해 아무도 추적 조사에 응하지 않습니다.
    fp_fn:
      en: The firm has handed over only the files in which the model was right.
      ko: 회사는 모형의 결정이 맞았던 서류만 제출했습니다.
spam:
  decision:
    en: A mail service filters messages. $Y = 1$ means that a message is spam, and $\hat{Y} = 1$ that the filter blocks it.
    ko: 메일 서비스에서 스팸 필터를 씁니다. $Y = 1$은 메일이 스팸임을, $\hat{Y} = 1$은 필터가 그 메일을 차단함을 뜻합니다.
  score:
    en: A mail service gives each message a score $R$ for the chance that it is spam ($Y = 1$).
    ko: 메일 서비스에서 메일마다 스팸일 가능성을 나타내는 점수 $R$을 매깁니다. $Y = 1$은 메일이 실제로 스팸임을 뜻합니다.
  groups:
    en: The messages are written in two languages, which form the groups $G_0$ and $G_1$.
    ko: 메일은 작성 언어에 따라 두 집단 $G_0$, $G_1$로 나뉩니다.
  units: {en: messages, ko: 메일}
  fp: {en: legitimate messages that are blocked, ko: 차단된 정상 메일}
  fn: {en: spam messages that get through, ko: 필터를 통과한 스팸}
  counter: 통
  suits: {base_rate: [0.05, 0.8]}
  unseen:
    tp_fp:
      en: Blocked messages are deleted unread.
      ko: 차단된 메일은 아무도 읽지 않은 채 삭제됩니다.
    tn:
      en: For privacy, legitimate mail that is delivered is never logged.
      ko: 제대로 배달된 정상 메일은 사생활 보호를 위해 기록하지 않습니다.
    tp:
      en: Blocked mail is looked at only when its sender complains, and no spammer does.
      ko: 차단된 메일은 발신자가 항의할 때만 확인하는데, 스팸 발신자는 항의하지 않습니다.
    tp_tn:
      en: The data are users' complaints, and nobody complains of a right decision.
      ko: 자료는 이용자의 신고 내역이며, 맞은 결정은 아무도 신고하지 않습니다.
inspection:
  decision:
    en: A factory inspects components by camera. $Y = 1$ means that a component is faulty, and $\hat{Y} = 1$ that the camera flags it.
    ko: 공장에서 카메라로 부품을 검사합니다. $Y = 1$은 부품이 불량임을, $\hat{Y} = 1$은 불량 판정을 뜻합니다.
  score:
    en: A factory gives each component a score $R$ for the chance that it is faulty ($Y = 1$).
    ko: 공장에서 부품마다 불량일 가능성을 나타내는 점수 $R$을 매깁니다. $Y = 1$은 부품이 실제로 불량임을 뜻합니다.
  groups:
    en: The components come from two suppliers, $G_0$ and $G_1$.
    ko: 부품은 납품 업체에 따라 두 집단 $G_0$, $G_1$로 나뉩니다.
  units: {en: components, ko: 부품}
  fp: {en: sound components that are flagged, ko: 불량 판정을 받은 정상 부품}
  fn: {en: faulty components that pass, ko: 검사를 통과한 불량품}
  counter: 개
  suits: {base_rate: [0, 0.3]}
  unseen:
    fn_tn:
      en: Components that pass are shipped without another test.
      ko: 검사를 통과한 부품은 다시 시험하지 않고 출하합니다.
    tp_fp:
      en: Flagged components are scrapped without another test.
      ko: 불량 판정을 받은 부품은 다시 시험하지 않고 폐기합니다.
    tn:
      en: A component that passes is heard of again only if it fails.
      ko: 검사를 통과한 부품은 고장이 나야만 기록에 남습니다.
    fp_fn:
      en: The camera's vendor has handed over only the records in which it was right.
      ko: 카메라 제조사는 판정이 맞았던 기록만 제출했습니다.
tutoring:
  decision:
    en: A college uses a model to offer tutoring. $Y = 1$ means that a student needs help, and $\hat{Y} = 1$ that tutoring is offered.
    ko: 대학에서 모형으로 튜터링 대상자를 고릅니다. $Y = 1$은 학생에게 도움이 필요함을, $\hat{Y} = 1$은 대상자 선정을 뜻합니다.
  score:
    en: A college gives each student a score $R$ for the chance of needing tutoring ($Y = 1$).
    ko: 대학에서 학생마다 튜터링이 필요할 가능성을 나타내는 점수 $R$을 매깁니다. $Y = 1$은 학생에게 실제로 튜터링이 필요함을 뜻합니다.
  groups:
    en: The students attend two campuses, $G_0$ and $G_1$.
    ko: 학생은 캠퍼스에 따라 두 집단 $G_0$, $G_1$로 나뉩니다.
  units: {en: students, ko: 학생}
  fp: {en: students who are offered help that they do not need, ko: 도움이 필요 없는데 선정된 학생}
  fn: {en: students who need help and get none, ko: 도움이 필요한데 선정되지 못한 학생}
  counter: 명
  suits: {base_rate: [0.05, 0.7]}
  unseen:
    tp_fp:
      en: Once a student is tutored, nobody can tell whether they would have managed alone.
      ko: 튜터링을 받은 학생은 혼자서도 해냈을지 알 수 없습니다.
    fn:
      en: Students who need help and get none drop out before the survey.
      ko: 도움이 필요한데 받지 못한 학생은 조사 전에 학교를 그만둡니다.
    fp:
      en: Students who are offered help that they do not need never turn up, and leave no record.
      ko: 도움이 필요 없는데 선정된 학생은 튜터링에 오지 않아 기록이 남지 않습니다.
    tp_fn:
      en: The data come from a survey of students who managed without help.
      ko: 자료는 도움이 필요 없었던 학생만 대상으로 한 조사에서 가져왔습니다.
claims:
  decision:
    en: An insurer uses a model to check claims. $Y = 1$ means that a claim contains an error, and $\hat{Y} = 1$ that it is held for review.
    ko: 보험사에서 모형으로 청구서를 점검합니다. $Y = 1$은 청구서에 오류가 있음을, $\hat{Y} = 1$은 재검토 대상으로 분류됨을 뜻합니다.
  score:
    en: An insurer gives each claim a score $R$ for the chance that it contains an error ($Y = 1$).
    ko: 보험사에서 청구서마다 오류가 있을 가능성을 나타내는 점수 $R$을 매깁니다. $Y = 1$은 청구서에 실제로 오류가 있음을 뜻합니다.
  groups:
    en: The claims come from two branches, $G_0$ and $G_1$.
    ko: 청구서는 접수 지점에 따라 두 집단 $G_0$, $G_1$로 나뉩니다.
  units: {en: claims, ko: 청구서}
  fp: {en: correct claims that are held up, ko: 오류가 없는데 보류된 청구서}
  fn: {en: faulty claims that are paid, ko: 오류가 있는데 그대로 지급된 청구서}
  counter: 건
  suits: {base_rate: [0, 0.4]}
  unseen:
    fn_tn:
      en: Claims that are not held are paid without anyone reading them.
      ko: 재검토 대상이 아닌 청구서는 아무도 읽지 않은 채 지급됩니다.
    tp:
      en: Held claims that contain an error are sent back, and leave the archive.
      ko: 재검토에서 오류가 확인된 청구서는 반송되어 보관되지 않습니다.
    fp_fn:
      en: Claims that the model got wrong are in dispute, and their files are sealed.
      ko: 모형이 잘못 분류한 청구서는 분쟁 중이어서 열람할 수 없습니다.
moderation:
  decision:
    en: A forum uses a model to judge posts that users report. $Y = 1$ means that a post breaks the rules, and $\hat{Y} = 1$ that it is removed.
    ko: 온라인 게시판에서 신고된 게시물을 모형으로 심사합니다. $Y = 1$은 게시물이 규칙을 어겼음을, $\hat{Y} = 1$은 삭제 결정을 뜻합니다.
  score:
    en: A forum gives each reported post a score $R$ for the chance that it breaks the rules ($Y = 1$).
    ko: 온라인 게시판에서 신고된 게시물마다 규칙을 어겼을 가능성을 나타내는 점수 $R$을 매깁니다. $Y = 1$은 게시물이 실제로 규칙을 어겼음을 뜻합니다.
  groups:
    en: The posts come from two communities, $G_0$ and $G_1$.
    ko: 게시물은 올라온 커뮤니티에 따라 두 집단 $G_0$, $G_1$로 나뉩니다.
  units: {en: posts, ko: 게시물}
  fp: {en: harmless posts that are removed, ko: 규칙을 지켰는데 삭제된 게시물}
  fn: {en: rule-breaking posts that stay up, ko: 규칙을 어겼는데 남아 있는 게시물}
  counter: 건
  suits: {base_rate: [0.05, 0.8]}
  unseen:
    tp_fp:
      en: Removed posts are erased before anyone can check them.
      ko: 삭제된 게시물은 누가 확인하기 전에 완전히 지워집니다.
    tp:
      en: A removed post is kept only if its author appeals, and no rule-breaker does.
      ko: 삭제된 게시물은 작성자가 이의를 제기해야 보관되는데, 규칙을 어긴 작성자는 제기하지 않습니다.
    tp_tn:
      en: The data come from appeals that succeeded, so they hold only wrong decisions.
      ko: 자료는 받아들여진 이의 제기에서 가져왔으므로 틀린 결정만 들어 있습니다.
    fp_fn:
      en: Wrong decisions were overturned on appeal, and their records erased.
      ko: 틀린 결정은 이의 제기로 뒤집히면서 기록이 지워졌습니다.
