title: Version 1
seed: version-1
questions: [every-kind, rate-from-table]
