cannot print: '인쇄할 수 없습니다: {why}'
unprintable name: '{paper}의 다음 글자는 어느 글꼴에도 없습니다: {characters}. ''?''로 인쇄되니 손으로 적어 주세요.'
too tall: 표나 수식이 한 쪽보다 깁니다
no font: '다음 글자는 어느 글꼴에도 없습니다: {characters}. 지우거나 다른 글자로 바꾸세요'
wide formula: 수식 ${tex}$이(가) 쪽 너비보다 넓습니다
wide table: 표가 쪽 너비보다 넓습니다. 열을 줄이세요
damaged layouts: 파일이 손상되었거나 더 새로운 fairquiz가 쓴 것입니다. 복구하거나, 지우고 다시 만드세요.
overflow: 촘촘한 배치로도 문제지 {n}부는 한 장을 넘습니다.
no logo: 퀴즈에 로고로 지정한 파일이 없습니다.
bad logo: 로고는 PNG나 JPEG 그림이어야 하는데, 이 파일은 그림으로 읽을 수 없습니다.
large logo: 로고가 한도인 {bytes:,}바이트 또는 {pixels:,}픽셀을 넘습니다.
