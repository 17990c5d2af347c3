id: prove-the-theorem
topic: calibration
level: 3
minutes: 5
title: {en: Prove the compatibility theorem, ko: 양립 정리 증명하기}
decimals: true

# Each step works on the result of the one before, so there is one order. `route` is how the two
# equations are solved, and `asked` is the step whose assumption is to be named.
draw:
  _pis: shuffled(sample([0.1, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.7, 0.75, 0.8, 0.9], 2))
  pi0: _pis[0]
  pi1: _pis[1]
  asked: one_of('mean', 'split', 'solve', 'finish')
cases:
  subtract:
    title: {en: Proof by subtracting the groups' equations, ko: 두 집단의 식을 빼는 증명}
    draw:
      route: "'subtract'"
  isolate:
    title: {en: Proof by solving each equation for the negative class's mean, ko: 각 식을 음성 클래스 평균에 대해 푸는 증명}
    draw:
      route: "'isolate'"
require: pi0 != pi1
let:
  odds0: pi0 / (1 - pi0)
  odds1: pi1 / (1 - pi1)
phrases:
  mean:
    en: The overall mean score is {{ pi0 }} in $G_0$ and {{ pi1 }} in $G_1$.
    ko: 집단별 평균 점수는 $G_0$에서 {{ pi0 }}, $G_1$에서 {{ pi1 }}입니다.
  split:
    en: Splitting each group's mean score by class gives ${{ pi0 }} = {{ pi0 }} a + {{ 1 - pi0 }} b$ and ${{ pi1 }} = {{ pi1 }} a + {{ 1 - pi1 }} b$.
    ko: 각 집단의 평균 점수를 클래스별로 나누어 쓰면 ${{ pi0 }} = {{ pi0 }} a + {{ 1 - pi0 }} b$, ${{ pi1 }} = {{ pi1 }} a + {{ 1 - pi1 }} b$입니다.
  combine:
    en: >-
      {% if route == 'subtract' %}Subtracting one equation from the other gives ${{ abs(pi1 - pi0) }} (1 - a + b) = 0$.
      {% else %}Solving each equation for $b$ gives $b = {{ odds0 }} \times (1 - a)$ and $b = {{ odds1 }} \times (1 - a)$.{% endif %}
    ko: >-
      {% if route == 'subtract' %}한 식에서 다른 식을 빼면 ${{ abs(pi1 - pi0) }} (1 - a + b) = 0$입니다.
      {% else %}두 식을 각각 $b$에 대해 풀면 $b = {{ odds0 }} \times (1 - a)$, $b = {{ odds1 }} \times (1 - a)$입니다.{% endif %}
  solve:
    en: >-
      {% if route == 'subtract' %}Dividing by the constant factor leaves $a = 1 + b$.
      {% else %}The two expressions for $b$ can agree only if $a = 1$.{% endif %}
    ko: >-
      {% if route == 'subtract' %}양변을 괄호 앞의 상수로 나누어 정리하면 $a = 1 + b$입니다.
      {% else %}$b$를 나타낸 두 식의 값이 같으려면 $a = 1$이어야 합니다.{% endif %}
  substitute:
    en: Substituting for $a$ in the equation of $G_0$ gives $b = 0${% if route == 'subtract' %}, and so $a = 1${% endif %}.
    ko: $G_0$의 식에 $a$를 대입하면 $b = 0${% if route == 'subtract' %}이고, 따라서 $a = 1${% endif %}입니다.
  finish:
    en: With class means of 1 and 0, every actual positive scores 1 and every actual negative scores 0.
    ko: 클래스 평균이 각각 1과 0이므로, 실제 양성은 모두 점수가 1이고 실제 음성은 모두 점수가 0입니다.
  why:
    mean:
      en: Calibration makes each bin's score its share of actual positives, so the mean score is the base rate.
      ko: 점수가 보정되어 있으면 각 구간의 점수가 그 구간의 실제 양성 비율이므로, 평균 점수는 기저율과 같습니다.
    split:
      en: Any mean can be split by class, but it takes balance to write the same $a$ and $b$ in both groups.
      ko: 평균은 언제나 클래스별로 나누어 쓸 수 있지만, 두 집단에 같은 $a$와 $b$를 쓰려면 균형이 필요합니다.
    solve:
      en: >-
        {% if route == 'subtract' %}The factor is the difference of the base rates, and it must not be 0.
        {% else %}The two coefficients of $1 - a$ differ only because the base rates do.{% endif %}
      ko: >-
        {% if route == 'subtract' %}이 상수는 두 기저율의 차이이며, 0이 아니어야 나눌 수 있습니다.
        {% else %}$1 - a$에 곱해진 두 계수가 다른 것은 기저율이 다르기 때문입니다.{% endif %}
    finish:
      en: No score is above 1 or below 0, so a mean at either end leaves no room for any other value.
      ko: 1보다 크거나 0보다 작은 점수가 없으므로, 평균이 양 끝 값이면 다른 점수는 나올 수 없습니다.

text:
  en: |
    {{ story.score }} {{ story.groups }} The base rate is {{ pi0 }} in $G_0$ and {{ pi1 }} in $G_1$. Make four assumptions.

    - The score lies between 0 and 1.
    - It is calibrated in each group.
    - It is balanced for both classes: in both groups, the mean score is $a$ for actual positives and $b$ for actual negatives.
    - The base rates differ.
  ko: |
    {{ story.score }} {{ story.groups }} 기저율은 $G_0$에서 {{ pi0 }}, $G_1$에서 {{ pi1 }}입니다. 다음 네 가지를 가정합니다.

    - 점수는 0 이상 1 이하입니다.
    - 점수는 각 집단에서 보정되어 있습니다.
    - 두 클래스 모두 균형이 성립합니다. 즉 어느 집단에서나 실제 양성의 평균 점수는 $a$, 실제 음성의 평균 점수는 $b$입니다.
    - 두 집단의 기저율은 서로 다릅니다.
parts:
  - kind: order
    ask:
      en: These steps prove that the score is perfect, $R = Y$. Order them so that each uses the result of the one before.
      ko: 다음은 이 점수가 완벽함, 곧 $R = Y$임을 증명하는 단계들입니다. 각 단계가 바로 앞 단계의 결과를 쓰도록 순서대로 나열하세요.
    options:
      mean: {text: '{{ phrases.mean }}'}
      split: {text: '{{ phrases.split }}'}
      combine: {text: '{{ phrases.combine }}'}
      solve: {text: '{{ phrases.solve }}'}
      substitute: {text: '{{ phrases.substitute }}'}
      finish: {text: '{{ phrases.finish }}'}
  - ask:
      en: “{{ phrases[asked] }}” Take any earlier steps as given. On which assumption does this step rest most directly?
      ko: “{{ phrases[asked] }}” 앞 단계의 결과는 주어졌다고 할 때, 이 단계의 가장 직접적인 근거가 되는 가정은 무엇인가요?
    options:
      calibration:
        text: {en: The score is calibrated in each group., ko: 점수가 각 집단에서 보정되어 있다.}
        right: asked == 'mean'
        feedback:
          en: Calibration is used to find the mean scores. {{ phrases.why[asked] }}
          ko: 점수 보정은 평균 점수를 구할 때 씁니다. {{ phrases.why[asked] }}
      balance:
        text: {en: The score is balanced for both classes., ko: 두 클래스 모두 균형이 성립한다.}
        right: asked == 'split'
        feedback:
          en: Balance is used to set up the two equations. {{ phrases.why[asked] }}
          ko: 균형은 두 식을 세울 때 씁니다. {{ phrases.why[asked] }}
      base-rates:
        text: {en: The two groups' base rates differ., ko: 두 집단의 기저율이 서로 다르다.}
        right: asked == 'solve'
        feedback:
          en: Unequal base rates are used to solve the two equations. {{ phrases.why[asked] }}
          ko: 기저율이 다르다는 가정은 두 식을 풀 때 씁니다. {{ phrases.why[asked] }}
      range:
        text: {en: The score lies between 0 and 1., ko: 점수가 0 이상 1 이하이다.}
        right: asked == 'finish'
        feedback:
          en: The range is used to go from class means to single scores. {{ phrases.why[asked] }}
          ko: 점수의 범위는 클래스 평균에서 개별 점수로 넘어갈 때 씁니다. {{ phrases.why[asked] }}

solution:
  - |
    1. {{ phrases.mean }} {{ phrases.why.mean }}
    2. {{ phrases.split }} {{ phrases.why.split }}
    3. {{ phrases.combine }}
    4. {{ phrases.solve }} {{ phrases.why.solve }}
    5. {{ phrases.substitute }}
    6. {{ phrases.finish }} {{ phrases.why.finish }}
  - en: >-
      So $R = Y$ with probability 1: at these base rates, only a perfect score is calibrated and balanced for both
      classes. With equal base rates the two equations of step 2 would be one, and step 4 would fail.
    ko: >-
      따라서 확률 1로 $R = Y$입니다. 이 기저율에서는 완벽한 점수만이 점수 보정과 두 클래스의 균형을 함께 만족합니다.
      기저율이 같다면 2단계의 두 식이 같은 식이 되어 4단계가 성립하지 않습니다.
