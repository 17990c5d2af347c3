base rate: 기저율
range: '기저율의 최솟값과 최댓값을 쓰세요. 예: [0.05, 0.4].'
no rates: '수 또는 수의 목록이 나와야 하는데 다음이 나옵니다: {value}'
no cells: '칸 또는 칸의 목록이 나와야 하는데 다음이 나옵니다: {value}'
none suits: 이 조건에 맞는 이야기가 없습니다.
