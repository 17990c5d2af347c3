deep list: 목록이 {most}단계보다 깊게 중첩되어 있습니다
large table: 표가 한도인 약 {most:,}칸을 넘습니다
long row: 표의 한 행에 머리글보다 칸이 많습니다
deep formula: 수식이 {most}단계보다 깊게 중첩되어 있습니다
long formula: 수식이 한도인 {most:,}자를 넘습니다
bare sign: 수식 ${tex}$에 {sign} 기호가 있습니다. TeX에서는 \{sign} 형태로 쓰세요
definition: 수식 안에서는 TeX 명령을 정의할 수 없습니다
open brackets: 수식에 한꺼번에 열린 괄호가 {most}개를 넘습니다. 괄호를 닫거나 \left와 \right를 쓰세요
bad tex: 수식 ${tex}$의 TeX 문법이 올바르지 않습니다. {reason}
operator name: 수식 ${tex}$의 연산자 이름에 < 또는 & 기호가 있습니다
unprintable formula: 수식 ${tex}$에는 인쇄할 수 없는 MathML 요소 <{tag}>가 필요합니다. 분수, 근호, 첨자, 악센트, 괄호, cases, aligned만 쓰세요
one line: 여기에는 글 한 줄만 들어갑니다. 표, 풀이 단계, 여러 문단은 넣을 수 없습니다
joined digit: 수식에서 값이 앞의 숫자에 붙어 버립니다. 사이에 \times를 넣으세요
block in formula: 표, 풀이 단계, 문구는 수식 안에 넣을 수 없습니다
no language: 이 글에는 '{language}' 언어의 번역이 없습니다. 번역을 추가하거나 다른 언어를 고르세요.
long text: 글이 한도인 {most:,}자를 넘습니다.
grown text: 값을 채우면 이 글이 {most:,}자를 넘습니다
loop name: '이미 쓰이는 이름입니다: ''{name}''. 반복에는 다른 이름을 쓰세요.'
other tag: 글에는 {{{{ value }}}}, {{% if %}}, {{% for name in list %}} 외의 태그를 쓸 수 없습니다. 이름은 'let' 아래에 정의하세요.
loop list: '반복에는 목록이 필요합니다. 받은 값: {got}'
html: '글에는 HTML을 쓸 수 없습니다: {typed}. Markdown을 쓰거나, 코드로 보이려면 백틱으로 감싸세요'
struck out: '글에는 취소선을 쓸 수 없습니다: {typed}. 물결표는 \~로 쓰세요'
reference: '글에는 각주나 참조를 쓸 수 없습니다: {typed}. 설명이나 주소를 그 자리에 쓰세요'
bad image: '이미지는 ![설명](file.png) 꼴로 쓰고, 파일 이름에는 빈칸을 넣지 마세요. 쓴 내용: {typed}'
bad link: '링크는 [글](주소) 꼴로 쓰세요. 쓴 내용: {typed}'
open fence: 코드 블록이 닫히지 않았습니다. {fence} 줄로 끝내세요
no alt: '{name} 이미지에 설명이 없습니다. ![설명]({name}) 꼴로 쓰세요'
image in line: 표, 제목, 다른 이미지의 설명 안에는 이미지를 넣을 수 없습니다
image outside item: 이미지는 문제 파일의 글에만 넣을 수 있습니다
drawn image: 이미지의 파일 이름에는 값을 넣을 수 없습니다. {{% if %}}로 이미지를 고르세요
outside plot: '그림의 범위를 벗어난 값이 있습니다: {value}. 범위를 넓히거나 지정하지 마세요'
crowded bars: 막대와 그 이름이 한 줄에 들어가지 않습니다. 수를 줄이거나 이름을 짧게 쓰세요
plot numbers: 그림에는 수의 목록이 필요합니다. 계열이 여럿이면 계열마다 목록을 주세요
plot range: 그림의 범위는 [0, 1]처럼 작은 수부터 쓴 두 수의 목록입니다
many series: 그림의 계열은 {most}개까지 가능합니다
plot lengths: 그림의 각 계열에는 x와 y가 같은 개수로, 하나 이상 있어야 합니다
series names: 그림의 'names'에는 계열마다 이름이 하나씩 있어야 합니다
