id: label-bias
topic: decisions
level: 3
minutes: 8
title: {en: Rates against a proxy label, ko: 대리 레이블로 잰 비율}
decimals: true

# In G1 the proxy is wrong for a share of the class Y = `flipped`. That moves the other class's rate.
# Each case places the rate of G0 against the true and the proxy rate of G1.
draw:
  flipped: one_of(0, 1)
  # The size of that class, the size of the other, and the share.
  _plan: one_of([200, 200, 1/4], [100, 200, 1/2], [100, 150, 1/2], [200, 160, 1/5], [100, 80, 1/5], [200, 150, 1/4], [100, 180, 1/5])
  share: _plan[2]
  rate: FPR if flipped == 1 else TPR
  t1: from_rates(_plan[1 - flipped], _plan[flipped], between(0.7, 0.9, 0.1), between(0.1, 0.3, 0.1))
  t0: >-
    from_rates(200, one_of(200, 400), _in_g0 if rate == TPR else between(0.7, 0.9, 0.1), _in_g0 if rate == FPR else between(0.1, 0.3, 0.1))
cases:
  invented:
    title: {en: The proxy invents a gap, ko: 대리 레이블이 없는 격차를 만들어 냄}
    coincide: true
    draw: {_in_g0: rate(t1)}
  hidden:
    title: {en: The proxy hides a gap, ko: 대리 레이블이 실제 격차를 가림}
    coincide: true
    draw: {_in_g0: 'rate(against_proxy(t1, share * flipped, share * (1 - flipped)))'}
  reversed:
    title: {en: The proxy reverses the gap, ko: 대리 레이블이 격차의 부호를 뒤집음}
    coincide: true
    draw: {_in_g0: rate(t1) + (0.05 if rate == FPR else -0.05)}
    require: (true1 - true0) * (proxy1 - true0) < 0
  unchanged:
    title: {en: The proxy leaves this rate as it is, ko: 대리 레이블이 이 비율은 바꾸지 않음}
    coincide: true
    draw:
      rate: TPR if flipped == 1 else FPR
      _in_g0: rate(t1) + one_of(-0.05, 0.05)
let:
  recorded: against_proxy(t1, share * flipped, share * (1 - flipped))
  true0: rate(t0, 0)
  true1: rate(t1, 1)
  proxy1: rate(recorded, 1)
  cells: '[TP, FN] if flipped == 1 else [FP, TN]'
facts:
  base_rate: '[t0.base_rate, t1.base_rate]'

terms: [mass, gap_order]
phrases:
  both: {en: 'The gap is {{ true_gap }} against $Y$, and {{ proxy_gap }} against $Z$.', ko: '격차는 $Y$ 기준으로 {{ true_gap }}, $Z$ 기준으로 {{ proxy_gap }}입니다.'}
text:
  - en: '{{ story.decision }} {{ story.groups }} The tables give the masses against the target $Y$.'
    ko: '{{ story.decision }} {{ story.groups }} 아래 표는 목표 $Y$를 기준으로 한 질량입니다.'
  - '{{ confusions([t0, t1]) }}'
  - en: >-
      An auditor cannot see $Y$, and uses a recorded proxy label $Z$ in its place. In $G_1$, {{ percent(share) }} of the {{ story.units }}
      with $Y = {{ flipped }}$ are recorded as $Z = {{ 1 - flipped }}$, at the same rate under either decision. In all other cases $Z = Y$.
    ko: >-
      감사자는 $Y$를 볼 수 없어서, 기록된 대리 레이블 $Z$를 대신 씁니다. $G_1$에서는 $Y = {{ flipped }}$인 {{ story.units }} 가운데
      {{ percent(share) }}가 $Z = {{ 1 - flipped }}$(으)로 기록되며, 이 비율은 어느 결정을 받았든 같습니다. 그 밖에는 모두 $Z = Y$입니다.
parts:
  - name: true_gap
    ask:
      en: What is the signed gap in {{ about(rate).name }} against the target $Y$?
      ko: 목표 $Y$를 기준으로 {{ about(rate).name }}의 부호 있는 격차를 구하세요.
    answer: gap(true0, true1)
    mistakes:
      gap-reversed: true0 - true1
      divided-by-total: rate.over_total(t1) - rate.over_total(t0)
  - name: proxy_gap
    ask:
      en: What signed gap in {{ rate }} does the auditor find against the proxy $Z$?
      ko: 감사자가 대리 레이블 $Z$를 기준으로 얻는 {{ rate }}의 부호 있는 격차를 구하세요.
    answer: gap(true0, proxy1)
    mistakes:
      proxy-for-target: true_gap
      gap-reversed: true0 - proxy1
  - ask: {en: 'What does the proxy do to the gap in {{ rate }}?', ko: '대리 레이블은 {{ rate }}의 격차에 어떤 영향을 주나요?'}
    options:
      invents:
        text: {en: It shows a gap where there is none., ko: 없는 격차를 만들어 냅니다.}
        right: true_gap == 0 and proxy_gap != 0
        feedback: '{{ phrases.both }}'
      hides:
        text: {en: It hides a gap that is there., ko: 실제로 있는 격차를 가립니다.}
        right: true_gap != 0 and proxy_gap == 0
        feedback: '{{ phrases.both }}'
      reverses:
        text: {en: It reverses the sign of the gap., ko: 격차의 부호를 뒤집습니다.}
        right: true_gap * proxy_gap < 0
        feedback: '{{ phrases.both }}'
      keeps:
        text: {en: It leaves the gap as it is., ko: 격차를 그대로 둡니다.}
        right: true_gap == proxy_gap
        mistake: proxy-for-target
        feedback: '{{ phrases.both }}'
solution:
  - '{{ steps(true_gap) }}'
  - en: >-
      In $G_1$, {{ working(share * t1[cells[0]]) }} of {{ cells[0] }} and {{ working(share * t1[cells[1]]) }} of {{ cells[1] }}
      move to the other row, each within its column. In the auditor's table below, the rows marked $Y$ really hold $Z$. $G_0$ is unchanged.
    ko: >-
      $G_1$에서는 {{ cells[0] }} 셀의 {{ working(share * t1[cells[0]]) }}과(와) {{ cells[1] }} 셀의 {{ working(share * t1[cells[1]]) }}이(가)
      같은 열의 다른 행으로 옮겨 갑니다. 감사자가 보는 다음 표에서 $Y$는 사실 $Z$입니다. $G_0$의 표는 그대로입니다.
  - '{{ confusion(recorded, 1) }} {{ step(proxy1) }} {{ step(proxy_gap) }}'
  - en: >-
      {% if true_gap == proxy_gap %}Both cells of this rate lose the same share, so it does not change. The rate of the other row does.
      {% else %}The row of this rate now mixes actual positives with actual negatives. No decision has changed, yet the audit reports a different gap.{% endif %}
    ko: >-
      {% if true_gap == proxy_gap %}{{ rate }}의 두 셀은 같은 비율로 줄어들므로 값이 변하지 않습니다. 다른 행의 비율은 변합니다.
      {% else %}{{ rate }}을(를) 구하는 행에는 이제 실제 양성과 실제 음성이 섞여 있습니다. 결정은 하나도 바뀌지 않았는데 감사에서는 다른 격차가 나옵니다.{% endif %}
