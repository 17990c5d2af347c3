much work: 이 문제는 한 번 출제하는 데 드는 계산이나 글이 너무 많습니다. 한도는 {most:,}단위입니다
argument type: '{name}()의 ''{parameter}'' 인수에 필요한 값: {wanted}. 받은 값: {got}'
many digits: 여기 있는 수가 {most}자리를 넘습니다
long list: 여기 있는 목록의 항목이 {most:,}개를 넘습니다
hint power: 거듭제곱은 a ** 2처럼 씁니다.
hint brace: 'TeX에서는 중괄호와 ''{{{{'' 사이를 띄우세요: \frac{{ {{{{ a }}}} }}{{2}}.'
hint and or: '''and''와 ''or''는 단어로 쓰세요.'
hint equality: 같음은 ==로 씁니다.
hint times: 곱셈은 *로 쓰세요.
hint leading zero: .5가 아니라 0.5로 쓰세요.
hint integer: 수는 앞의 0이나 공백 없이 쓰세요.
hint unclosed: '{{% if %}}와 {{% for %}}를 모두 닫으세요. 50%는 0.5로 씁니다.'
hint remainder: 나머지 연산은 없습니다. a가 b로 나누어떨어지는지는 whole(a / b)로 알 수 있습니다.
hint floor division: // 연산은 없습니다. round(a / b)를 쓰세요.
hint range: 목록이나 indices(list)에 대해 반복하세요.
hint loop: 순번이 필요하면 indices(list)에 대해 반복하세요.
unknown: '알 수 없는 {what}: ''{name}''.'
one number: '{name}()에는 수가 하나 필요합니다.'
only in draw: '{name}() 함수는 ''draw'' 아래에서만 쓸 수 있습니다.'
only in text: '{name}() 함수는 글의 {{{{ }}}} 안에서만 쓸 수 있습니다.'
arguments: '{name}({parameters})에 준 인수가 맞지 않습니다({reason}).'
condition: '조건은 참 또는 거짓이어야 합니다. 받은 값: {got}'
syntax: Jinja 문법에 맞지 않습니다({reason}).
too deep: 너무 깊게 중첩되어 있습니다.
bad number: 여기 있는 수가 너무 길거나 수가 아닙니다.
unquoted list: '''[''로 시작하는 식은 작은따옴표로 감싸세요.'
long expression: 식이 한도인 {most:,}자를 넘습니다.
braces: 여기는 이미 식을 쓰는 자리입니다. '{{{{'와 '}}}}'를 빼세요.
long decimal: 소수점 아래 15자리를 넘는 수는 정확하게 유지되도록 분수로 쓰세요.
unread rest: 식을 '{token}'부터 읽을 수 없습니다.
long chain: 정의가 너무 길게 이어져 있습니다.
deep expression: 식이 {most}단계보다 깊게 중첩되어 있습니다.
long literal: 여기 있는 수가 {most}자리를 넘습니다.
not kept: '''{name}'' 값은 뽑은 뒤에 남지 않습니다. _로 시작하지 않는 이름만 남습니다.'
no times: 2 * (a + b)처럼 수와 괄호 사이에 *를 쓰세요.
unsupported: Jinja의 '{name}' 구문은 문제 파일에서 쓸 수 없습니다.
filter: '''|''는 바로 앞의 값에만 적용됩니다. a / b | f 대신 f(a / b)로 쓰세요.'
arithmetic: '계산에는 수가 필요합니다. 받은 값: {got}'
spread: 문제 파일에서는 '*'와 '**'로 인수를 펼칠 수 없습니다.
membership: '''in'' 뒤에는 목록이나 표가 필요합니다. 받은 값: {got}'
comparison: '크기를 비교할 수 없는 두 값입니다: {left}, {right}'
no entry: 항목이 {length}개인 목록에는 {index}번 항목이 없습니다. 첫 항목은 0번입니다
lookup: '{owner}에서는 이런 값으로 항목을 찾을 수 없습니다: {key}'
power order: Jinja는 -a**b를 (-a)**b로, a**b**c를 (a**b)**c로 읽습니다. 이렇게 괄호를 쓰거나 -(a**b) 또는 a**(b**c)로 쓰세요.
