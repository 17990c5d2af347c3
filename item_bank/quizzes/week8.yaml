title: {en: 'Week 8: auditing a model', ko: '8주차: 모형 감사하기'}
questions:
  - many-groups
  - intersections
  - simpsons-paradox
  - sampling-error
  - label-bias
  - selective-labels
  - what-the-data-cannot-show
  - what-a-report-must-state
