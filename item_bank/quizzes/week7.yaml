title: {en: 'Week 7: choosing a criterion and a rule', ko: '7주차: 기준과 결정 규칙 고르기'}
questions:
  - who-is-harmed
  - three-independences
  - which-pair-conflicts
  - roc-points
  - calibrated-but-useless
  - cost-threshold
  - equalize-by-threshold
  - price-of-parity
