title: {en: Final examination, ko: 기말고사}
questions:
  - section: {en: Rates and criteria, ko: 비율과 공정성 기준}
  - table-from-rates
  - three-independences
  - who-is-harmed
  - many-groups
  - section: {en: What the data can tell, ko: 자료로 알 수 있는 것}
  - hidden-gap
  - selective-labels
  - review-a-claim
  - section: {en: Scores and decisions, ko: 점수와 결정}
  - is-it-calibrated
  - can-all-three-hold
  - cost-threshold
  - equalize-by-threshold
  - section: {en: Judging a report, ko: 보고서 평가}
  - sampling-error
  - what-a-report-must-state
