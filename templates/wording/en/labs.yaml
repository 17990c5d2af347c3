# Both labs
settings: Settings
show: Show
explanation: Explanation
tour: Guided tour
tour lead: Four fixed examples. The controls above do not change them.
checks: Check yourself
open: Open in the lab
again: Try again
make: Make a question from this
made: A question from your numbers
in a quiz: Put it in a quiz
copy line: 'Copy this line under “questions:” in a quiz file. Every paper then has these numbers.'
add: Add to my quiz
mend: Some settings cannot be used. Mend the marked fields to see the results.
lost: The server did not answer. Your settings are still here; change one to try again.
bad choice: The address names no such option. Choose one.
bad whole 1 99: Type a whole number from 1 to 99.
bad whole 0 100: Type a whole number from 0 to 100.
bad whole 1 100: Type a whole number from 1 to 100.
bad mass: Type a mass from 0 to 1,000,000, such as 40 or 12.5.
bad q: Type a probability from 0 to 1, such as 1/8 or 0.25.
too fine: Use at most six decimal places, or a denominator of at most 1,000,000.
not made: "The question could not be worked out: {reason} Go back to the lab and choose other numbers."
no mass: All four cells are 0. Give this group some mass.
no fit: No population fits. A representative sample cannot be empty, so raise some q above 0 or drop the assumption.

# The selection lab
selection lab: Selection lab
selection lead: Only part of a population reaches the evaluation data. See which rates still tell the truth.
selection from question: These are your question’s numbers. A question about one group fills both groups. If it does not fix the population, the truth shown is only one of those that fit.
from worlds: These are your question’s numbers, with its world A as G₀ and its world B as G₁.
selection made: A question about one group takes the numbers of G₁, and one about a gap takes the two populations. Choose Skip for another kind of question.
choose scenario: Scenario
scenario unknown: Unknown q
scenario known: Known positive q
scenario zeros: Known q with zeros
scenario representative: Representative
scenario empty: Empty events
scenario own: Your own numbers
choose world: World
world a: World A
world b: World B
choose source: Tables show
source observed: Observed
source truth: Truth
source corrected: Corrected
choose knows: The observer also has
knows q-total: q and the totals
knows q: q only
knows total: the totals only
knows nothing: nothing more
knows representative: the totals, and assumes a representative sample
table c: population
table q: inclusion probability q
slider r: sampling level
r unused: Unused here. Only the representative scenario has r.
observer: The observer knows
observer q-total: The observed tables, every q, and each group’s total mass.
observer q: The observed tables and every q, but not the groups’ total masses.
observer total: The observed tables and each group’s total mass, but not q.
observer nothing: The observed tables, but neither q nor the groups’ total masses.
observer representative: The observed tables and each group’s total mass, but not q. The observer assumes that within a group every cell has the same positive q.
about unknown: Switch worlds. The truth changes, and nothing that the observer sees does.
about known: Dividing each observed cell by its q gives back the population in either world.
about zeros: Errors never enter the data, so both worlds show a perfect classifier.
about representative: q is r/100 in G₀ and r/200 in G₁. Move r, and the masses change but no rate does.
about empty: Everyone is observed, yet a rate whose denominator is zero has no value.
about own: Change a population or a q, and see what is still identified.
simulator: The simulator knows
simulator lead: The true populations and q, as (TP, FP, FN, TN). No real observer is given this view.
misled: The observer’s assumption is false here, so the corrected tables differ from the truth.
edit: Edit these numbers
tables observed: Observed tables
tables truth: Population truth (the simulator’s knowledge)
tables corrected: Corrected tables, under the stated assumption
note observed: Each cell is the population’s mass times its q. These are expected masses, not sampled counts.
note truth: The simulator made these tables. The observer sees only what selection leaves of them.
note corrected: A “?” is a cell that the observer’s knowledge does not fix, and leaves no complete corrected table. It is not 0.
gaps: Signed gaps, G₁ − G₀
gaps note: The population’s gaps are the simulator’s knowledge. A × beside the frame marks an undefined gap.
rates: Observed and true rates
seen: obs.
'true': 'true'
odds: Equalized-odds difference
rates note: The true values are the simulator’s knowledge. A dash (—) means undefined, because a denominator is zero.
identified: What the observer can identify
identified note: A value is identified when all populations that fit the observer’s knowledge agree on it. Otherwise the brackets give its sharp bounds, over the populations in which it is defined.
limits note: Without a total, a bound may be a limit that no population reaches.
is identified: identified
or undefined: '{value} or undefined'
unsettled: not settled here
witnesses: Witness worlds
witnesses note: Both worlds of a group, written as (TP, FP, FN, TN), show exactly its observed table, yet they disagree on the rate. Pair a world of G₀ with one of G₁ to get a world for the gap.
odds note: These two values need not be bounds. The smallest difference can lie between the extreme populations.
selection idea title: What selection does
selection idea: |
  A person enters the evaluation data with a probability $q$ that may depend on the group, the target $Y$ and the decision $\hat{Y}$. A cell of mass $C$ then shows up as $O = C \cdot q$. Being included has nothing to do with the *selection rate*, which is the share of positive decisions.

  A rate is a ratio of cells. If its cells all have the same positive $q$, that factor cancels. If not, the observed rate can be off in either direction, and a gap between the groups can vanish or appear.

  With every $q$ known and positive, $C = O / q$ undoes the selection. This is exact for expected masses. On a real sample it has sampling error.
selection more title: Two ways to have no number
selection more: |
  A rate is **undefined** when its conditioning event is empty: a group with no actual positives has no TPR. Knowing everything would not help.

  A rate is **not identifiable** when two populations fit all that the observer knows and give it different values. More data from the same process would not help.

  Decide this for each quantity by itself. A $q$ of 0 hides a cell, but a rate may not use that cell, or may need only a sum that the total gives away.

  Representativeness is an assumption. The selected data alone cannot show that it holds.
selection tour 1 title: Two worlds, one data set
selection tour 1: |
  Both groups show $(20, 5, 5, 20)$, so every observed gap is 0. In world A that is the truth. In world B, drawn here, the true TPR is $4/5$ in $G_0$ and $1/2$ in $G_1$. Without $q$, the observer cannot tell the worlds apart.
selection tour 2 title: Knowing q undoes selection
selection tour 2: |
  The data are the same, but now the observer knows that $G_1$ has $q = (1, 1/8, 1/4, 1)$. Dividing gives $(20, 40, 20, 20)$, and with it every orange point. The equalized-odds difference is $7/15$, not 0.
selection tour 3 title: A zero cannot be undone
selection tour 3: |
  With $q = (1/2, 0, 0, 1/2)$ no error is ever seen, and the classifier looks perfect. The total shows that errors have a mass of 20, so accuracy is identified: $4/5$. How they split is unknown, so the TPR may be anything from $2/3$ to 1.
selection tour 4 title: A representative sample
selection tour 4: |
  Within each group every cell has the same $q$, so it cancels from every rate. The observed gaps are the true ones, although $G_1$ is sampled half as often as $G_0$ and the observer knows neither $q$.

# The calibration lab
calibration lab: Calibration lab
calibration lead: A score that is calibrated in both groups can still treat them differently. See when it need not.
calibration from question: These are your question’s numbers. A question about one group fills both groups, and one with no threshold leaves τ at 50%.
calibration made: A question about one group takes the numbers of G₁. Choose Skip for another kind of question.
slider pi0: base rate of G₀
slider pi1: base rate of G₁
slider rho: chance Y is revealed
slider tau: threshold
plot reliability: Reliability plot
plot means: Class means
plot curve: Gap in both means against ρ
indicators: What holds, exactly
holds: 'yes'
fails: 'no'
calibrated: Calibrated in both groups
positive_balance: Positive-class balance
negative_balance: Negative-class balance
equal_base_rates: Equal base rates
perfect: Perfect score
equalized_odds: Equalized odds at τ
means: Means and risk
positive_mean: μ₊
negative_mean: μ₋
mean_score: E[R|G]
brier: Brier risk
means note: μ₊ and μ₋ are the mean scores of actual positives and actual negatives. They are not TPR and FPR.
decisions: Decisions at τ = {tau}
decisions note: The decision is positive when R ≥ τ, so a tie is positive. τ changes decisions only, never calibration, the means or the Brier risk.
bins: Score bins, out of 10,000 in each group
bins note: An empty bin has an undefined share and no point in the reliability plot. It is not a miscalibration.
calibration idea title: The model
calibration idea: |
  In a group with base rate $\pi$, the evidence reveals $Y$ with probability $\rho$, whatever $Y$ is. The score $R$ is then $Y$; otherwise it is $\pi$.

  A score is **calibrated** in a group if, at each score $r$ that occurs, a share $r$ of the people are actual positives. This score always is.

  A class is **balanced** if its mean score is the same in both groups. Actual positives have the mean $\mu_+ = \rho + (1-\rho)\pi$, and actual negatives $\mu_- = (1-\rho)\pi$. So both gaps are $(1-\rho)(\pi_1 - \pi_0)$, which is 0 only if $\rho = 1$ or the base rates are equal.

  That is one family of examples, and proves nothing about other scores. The theorem covers them all.
calibration more title: The theorem and its proof
calibration more: |
  Let a score between 0 and 1 be calibrated in both groups and balanced for both classes, with base rates strictly between 0 and 1. Then **the base rates are equal or the score is perfect**.

  1. By calibration, the mean score of group $g$ is its base rate $\pi_g$.
  2. That mean is also $\pi_g \mu_+ + (1-\pi_g)\mu_-$, and by balance the groups share $\mu_+$ and $\mu_-$. So $\pi_g (1 - \mu_+ + \mu_-) = \mu_-$ in both.
  3. If $\pi_0 \ne \pi_1$, subtracting the two equations gives $1 - \mu_+ + \mu_- = 0$. Then $\mu_- = 0$ and $\mu_+ = 1$.
  4. A score between 0 and 1 has a mean of 0 or 1 only by taking that value. So $R = Y$ with probability 1.

  Calibration alone forces nothing. Nor is this the theorem about a binary decision’s PPV.
calibration tour 1 title: Calibrated, and no use
calibration tour 1: |
  With $\rho = 0$ everyone gets the group’s base rate, $1/5$ or $3/5$. The score is calibrated but ranks nobody within a group. At $\tau = 1/2$ it rejects all of $G_0$ and accepts all of $G_1$.
calibration tour 2 title: A perfect score
calibration tour 2: |
  With $\rho = 1$ the score is $Y$. Both classes are balanced, although the base rates are still $1/5$ and $3/5$. The middle bins are empty, so they have no point in the plot.
calibration tour 3 title: Equal base rates
calibration tour 3: |
  With $\pi_0 = \pi_1 = 1/2$ and $\rho = 1/2$ the score is imperfect, yet calibrated and balanced for both classes. The two equations of the proof are now the same, so they force nothing.
calibration tour 4 title: The tie at τ
calibration tour 4: |
  In example 3 the score $1/2$ ties with $\tau = 1/2$, and ties are positive. Raise $\tau$ to $0.51$ and that whole bin turns negative: the TPR falls from 1 to $1/2$ and the FPR from $1/2$ to 0. The means stay put.
