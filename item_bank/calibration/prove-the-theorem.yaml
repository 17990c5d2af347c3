id: prove-the-theorem
topic: calibration
level: 3
minutes: 9
title: {en: Prove the compatibility theorem, ko: 양립 정리 증명하기}
decimals: true
terms: [calibrated, class_means, balance, perfect]
facts: {base_rate: '[pi0, pi1]'}
each:
  g: [0, 1]
  step: [mean, split, combine, solve, substitute, finish]
  use: [mean, split, solve, finish]

# A step is a bare statement, so that its wording does not tell its place. `route` is how the two
# equations are solved, and `asked` is the step whose assumption is to be named.
draw:
  _pis: shuffled(sample([0.1, 0.2, 0.25, 0.3, 0.4, 0.6, 0.7, 0.75], 2))
  pi<g>: _pis[<g>]
  asked: one_of('mean', 'split', 'solve', 'finish')
cases:
  subtract:
    title: {en: Proof by subtracting the groups' equations, ko: 두 집단의 식을 빼는 증명}
    draw: {route: "'subtract'"}
  isolate:
    title: {en: Proof by solving each equation for the negative class's mean, ko: 각 식을 음성 클래스 평균에 대해 푸는 증명}
    draw: {route: "'isolate'"}
phrases:
  also: {en: and, ko: 그리고}
  split<g>: ${{ pi<g> }} = {{ pi<g> }} \mu_+ + {{ 1 - pi<g> }} \mu_-$
  isolated<g>: $\mu_- = {{ pi<g> / (1 - pi<g>) }} (1 - \mu_+)$
  mean: $E[R \mid G_0] = {{ pi0 }}$ {{ phrases.also }} $E[R \mid G_1] = {{ pi1 }}$
  split: '{{ phrases.split0 }} {{ phrases.also }} {{ phrases.split1 }}'
  combine: >-
    {% if route == 'subtract' %}${{ abs(pi1 - pi0) }} (1 - \mu_+ + \mu_-) = 0${% else %}{{ phrases.isolated0 }}
    {{ phrases.also }} {{ phrases.isolated1 }}{% endif %}
  solve: '{% if route == "subtract" %}$\mu_+ = 1 + \mu_-${% else %}$1 - \mu_+ = 0${% endif %}'
  substitute: $\mu_+ = 1$ {{ phrases.also }} $\mu_- = 0$
  finish: {en: $R = Y$ with probability 1, ko: 확률 1로 $R = Y$}
  assumption:
    mean: {en: The score is calibrated in each group., ko: 점수는 각 집단에서 보정되어 있습니다.}
    split: {en: The score is balanced for both classes., ko: 두 클래스 모두 균형이 성립합니다.}
    solve: {en: The two base rates differ., ko: 두 집단의 기저율은 서로 다릅니다.}
    finish: {en: The score lies between 0 and 1., ko: 점수는 0 이상 1 이하입니다.}
  why:
    mean:
      en: By calibration, a group's mean score is its base rate.
      ko: 보정된 점수의 평균은 그 집단의 기저율입니다.
    split:
      en: Split each mean by class. Balance lets both groups share $\mu_+$ and $\mu_-$.
      ko: 평균을 클래스별로 나누어 씁니다. 균형이 성립하므로 두 집단에 같은 $\mu_+$, $\mu_-$를 쓸 수 있습니다.
    combine:
      en: '{% if route == "subtract" %}Subtract one equation from the other.{% else %}Solve each equation for $\mu_-$.{% endif %}'
      ko: '{% if route == "subtract" %}두 식을 변끼리 뺍니다.{% else %}두 식을 각각 $\mu_-$에 대해 풉니다.{% endif %}'
    solve:
      en: The base rates differ, so {{ 'the factor in front is not 0' if route == 'subtract' else 'the two factors in front do too' }}.
      ko: 기저율이 다르므로 괄호 앞의 {{ '계수는 0이 아닙니다' if route == 'subtract' else '두 계수도 다릅니다' }}.
    substitute:
      en: Put {{ phrases.solve }} into the equation of $G_0$.
      ko: $G_0$의 식에 {{ phrases.solve }}{{ '를' if route == 'subtract' else '을' }} 대입합니다.
    finish:
      en: No score is above 1 or below 0, so a mean at either end leaves room for no other value.
      ko: 1보다 크거나 0보다 작은 점수가 없으므로, 평균이 양 끝 값이면 다른 점수는 나올 수 없습니다.

text:
  - en: '{{ story.score }} {{ story.groups }} The base rate is {{ pi0 }} in $G_0$ and {{ pi1 }} in $G_1$. Make four assumptions.'
    ko: '{{ story.score }} {{ story.groups }} 기저율은 $G_0$에서 {{ pi0 }}, $G_1$에서 {{ pi1 }}입니다. 다음 네 가지를 가정합니다.'
  - |
    {% for name in ['finish', 'split', 'mean', 'solve'] %}
    - {{ phrases.assumption[name] }}
    {% endfor %}
parts:
  - kind: order
    ask:
      en: These steps prove that the score is perfect. Order them so that each is a new deduction that uses the one before.
      ko: 다음은 이 점수가 완벽함을 증명하는 단계들입니다. 각 단계가 바로 앞 단계를 이용해 새로운 결론을 이끌어 내도록 순서대로 나열하세요.
    options:
      <step>: {text: '{{ phrases.<step> }}'}
  - ask:
      en: Each assumption justifies one step. Which of them justifies “{{ phrases[asked] }}”?
      ko: 네 가정은 각각 한 단계의 근거입니다. “{{ phrases[asked] }}” 단계의 근거가 되는 가정은 무엇인가요?
    options:
      for-<use>:
        text: '{{ phrases.assumption.<use> }}'
        right: asked == '<use>'
        reason: {en: 'It justifies “{{ phrases.<use> }}”.', ko: '“{{ phrases.<use> }}” 단계의 근거입니다.'}

solution:
  - |
    {% for name in ['mean', 'split', 'combine', 'solve', 'substitute', 'finish'] %}
    1. {{ phrases.why[name] }} $\Rightarrow$ {{ phrases[name] }}
    {% endfor %}
  - en: With equal base rates, the two equations of step 2 would be one, and step 4 would fail.
    ko: 기저율이 같다면 2단계의 두 식이 같은 식이 되어 4단계가 성립하지 않습니다.
