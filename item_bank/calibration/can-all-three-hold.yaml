id: can-all-three-hold
topic: calibration
level: 3
minutes: 10
title: {en: 'Can calibration and both balances hold?', ko: 점수 보정과 두 균형의 양립 가능성}
decimals: true
terms: [calibrated, class_means, balance]
facts: {base_rate: '[pi0, pi1]'}
each: {g: [0, 1], class: [positive, negative]}

draw:
  _pis: shuffled(sample([0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7], 2))
  sizes: shuffled(sample([100, 200, 300, 400, 500], 2))
  positives: '[_pis[0] * sizes[0], _pis[1] * sizes[1]]'
  claims: >-
    sample([one_of('imperfect', 'only_perfect'), 'means', one_of('same_mean', 'higher_mean'), one_of('positive_only', 'negative_only')], 3)
  _m: model(one_of(_pis), one_of(0.2, 0.4, 0.5, 0.6, 1))
  means: "[positive_mean(_m) - one_of(0, 0, 0.1), negative_mean(_m)] if 'means' in claims else none"
cases:
  unequal:
    title: {en: The base rates differ, ko: 기저율이 다름}
    weight: 3
  equal:
    title: {en: The base rates are equal, ko: 기저율이 같음}
    weight: 2
    draw: {_pi: 'between(0.1, 0.7, 0.1)', _pis: '[_pi, _pi]'}
let:
  pi<g>: positives[<g>] / sizes[<g>]
  overall<g>: pi<g> * means[0] + (1 - pi<g>) * means[1]
  means_fit: overall0 == pi0 and overall1 == pi1 and means[0] >= means[1]
  high: max(pi0, pi1)
  low: min(pi0, pi1)
  # The group that is given information, its rho, and the class mean that the groups then share.
  positive: '[0 if pi0 < pi1 else 1, (high - low) / (1 - low), high]'
  negative: '[1 if pi0 < pi1 else 0, 1 - low / high, low]'
phrases:
  claim:
    imperfect: {en: Some score that is not perfect is balanced for both classes., ko: 완벽하지 않으면서 두 클래스 모두 균형이 성립하는 점수가 있습니다.}
    only_perfect: {en: Only a perfect score is balanced for both classes., ko: 두 클래스 모두 균형이 성립하는 점수는 완벽한 점수뿐입니다.}
    means:
      en: Some score has $\mu_+ = {{ means[0] }}$ and $\mu_- = {{ means[1] }}$ in both groups.
      ko: 두 집단 모두 $\mu_+ = {{ means[0] }}$, $\mu_- = {{ means[1] }}$인 점수가 있습니다.
    same_mean: {en: Some score has the same overall mean in both groups., ko: 전체 평균이 두 집단에서 같은 점수가 있습니다.}
    higher_mean: {en: Every score has a higher overall mean in $G_1$ than in $G_0$., ko: 어느 점수든 전체 평균은 $G_1$에서 $G_0$보다 높습니다.}
    positive_only: {en: 'Some score is balanced for the positive class, but not for the other.', ko: 양성 클래스에서만 균형이 성립하는 점수가 있습니다.}
    negative_only: {en: 'Some score is balanced for the negative class, but not for the other.', ko: 음성 클래스에서만 균형이 성립하는 점수가 있습니다.}
  # Prints nothing. Looking up each claim makes a pinned name that has no option an error.
  claims_checked: "{% for name in claims %}{% if phrases.claim[name] == '' %}{% endif %}{% endfor %}"
  theorem:
    en: >-
      {% if pi0 == pi1 %}The base rates are equal, so the constant score {{ pi0 }} is calibrated and balanced, though not perfect.
      {% else %}The base rates differ, so by the compatibility theorem calibration and both balances force $R = Y$.{% endif %}
    ko: >-
      {% if pi0 == pi1 %}기저율이 같으므로, 상수 점수 {{ pi0 }}은(는) 완벽하지 않아도 점수 보정과 두 균형을 만족합니다.
      {% else %}기저율이 다르므로, 양립 정리에 따라 점수 보정과 두 균형이 성립하면 $R = Y$입니다.{% endif %}
  overall:
    en: The overall means are the base rates, {{ pi0 }} in $G_0$ and {{ pi1 }} in $G_1$.
    ko: 전체 평균은 기저율과 같으므로 $G_0$에서 {{ pi0 }}, $G_1$에서 {{ pi1 }}입니다.

text:
  en: >-
    {{ phrases.claims_checked }}{{ story.score }} {{ story.groups }} The actual positives are {{ positives[0] }} of {{ sizes[0] }} in $G_0$, and {{ positives[1] }}
    of {{ sizes[1] }} in $G_1$. Consider all scores from 0 to 1 that are **calibrated in both groups**, with these base rates.
    A score is perfect if $R = Y$.
  ko: >-
    {{ phrases.claims_checked }}{{ story.score }} {{ story.groups }} 실제 양성은 $G_0$에서 {{ sizes[0] }}{{ story.counter }} 중 {{ positives[0] }}{{ story.counter }},
    $G_1$에서 {{ sizes[1] }}{{ story.counter }} 중 {{ positives[1] }}{{ story.counter }}입니다. 이 기저율을 가지면서 **각 집단에서 보정된**
    0 이상 1 이하의 점수를 모두 생각합니다. $R = Y$이면 완벽한 점수라고 합니다.
parts:
  - kind: select
    points: 2
    ask: {en: 'Which statements about these scores are true?', ko: 이런 점수에 대한 설명으로 옳은 것은 무엇인가요?}
    options:
      imperfect:
        when: "'imperfect' in claims"
        text: '{{ phrases.claim.imperfect }}'
        right: pi0 == pi1
        reason: '{{ phrases.theorem }}'
      only-perfect:
        when: "'only_perfect' in claims"
        text: '{{ phrases.claim.only_perfect }}'
        right: pi0 != pi1
        mistake: theorem-at-equal-base-rates
        reason: '{{ phrases.theorem }}'
      means:
        when: "'means' in claims"
        text: '{{ phrases.claim.means }}'
        right: means_fit
        reason:
          en: >-
            The overall means would be {{ working(overall0) }} and {{ working(overall1) }}, and must be {{ pi0 }} and {{ pi1 }}.
            {% if means_fit %}The model with $\rho = {{ means[0] - means[1] }}$ is such a score.{% endif %}
          ko: >-
            전체 평균은 각각 {{ working(overall0) }}, {{ working(overall1) }}이며, 이 값이 {{ pi0 }}, {{ pi1 }}과(와) 같아야 합니다.
            {% if means_fit %}$\rho = {{ means[0] - means[1] }}$인 모형이 그 예입니다.{% endif %}
      same-mean:
        when: "'same_mean' in claims"
        text: '{{ phrases.claim.same_mean }}'
        right: pi0 == pi1
        reason: '{{ phrases.overall }}'
      higher-mean:
        when: "'higher_mean' in claims"
        text: '{{ phrases.claim.higher_mean }}'
        right: pi1 > pi0
        reason: '{{ phrases.overall }}'
      <class>-only:
        when: "'<class>_only' in claims"
        text: '{{ phrases.claim.<class>_only }}'
        right: pi0 != pi1
        reason:
          en: >-
            {% if pi0 == pi1 %}With the same $\pi$ in that equation, if one class mean agrees then so does the other.
            {% else %}Take the model with $\rho = {{ <class>[1] }}$ in $G_{{ <class>[0] }}$ and $\rho = 0$ in the other group.
            This class then has the mean {{ <class>[2] }} in both, and the other class's means differ.{% endif %}
          ko: >-
            {% if pi0 == pi1 %}위 식에서 $\pi$가 같으므로, 어느 클래스의 평균이 같으면 다른 클래스의 평균도 같습니다.
            {% else %}$G_{{ <class>[0] }}$에서 $\rho = {{ <class>[1] }}$, 다른 집단에서 $\rho = 0$인 모형을 쓰면
            이 클래스의 평균만 두 집단에서 {{ <class>[2] }}(으)로 같습니다.{% endif %}

solution:
  en: >-
    The base rates are {{ working(pi0) }} and {{ working(pi1) }}. A calibrated score's overall mean is the base rate, so
    $\pi = \pi\mu_+ + (1 - \pi)\mu_-$ in each group. For examples, use the $(\pi, \rho)$ model, which is always calibrated:
    a random share $\rho$ scores $Y$, and the rest score $\pi$.
  ko: >-
    기저율은 각각 {{ working(pi0) }}, {{ working(pi1) }}입니다. 보정된 점수의 전체 평균은 기저율이므로, 각 집단에서
    $\pi = \pi\mu_+ + (1 - \pi)\mu_-$입니다. 예를 들 때는 언제나 보정되어 있는 $(\pi, \rho)$ 모형을 씁니다.
    무작위로 비율 $\rho$만큼은 점수 $Y$를, 나머지는 점수 $\pi$를 받는 모형입니다.
