points: 배점
level: 난이도
a level: 난이도
minutes: 소요 시간(minutes)
variants: 변형 수(variants)
weight: 가중치
tolerance: 허용 오차
count: 문제 수(count)
