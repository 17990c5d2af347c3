title: {en: Decisions, ko: 의사 결정}
questions:
  - who-is-harmed
  - cost-threshold
  - many-groups
  - simpsons-paradox
