row count: "표에는 열 이름을 적은 행과, 그 아래에 1~{most:,}개의 행이 있어야 합니다."
many columns: "표의 열은 {most}개까지입니다."
column twice: "이름이 '{name}'인 열이 두 개 있습니다."
long row: "이 행에는 열 이름보다 칸이 많습니다."
