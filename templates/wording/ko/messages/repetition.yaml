many markers: '''each''에는 이름을 {most}개까지 쓸 수 있습니다.'
values: '이름마다 단어나 수를 1개에서 {most}개까지 쓰세요. 예: ''each: {{g: [0, 1]}}''.'
case: 사례는 반복할 수 없으므로 사례 이름에 {marker} 표시를 쓸 수 없습니다.
not repeated: 이 {marker} 표시는 반복되지 않는 곳에 있습니다. 목록의 항목 안이나 {marker} 표시가 든 이름 아래에 쓰세요.
too long: 이 반복을 모두 풀어 쓰면 문제가 {most:,}자를 넘습니다.
