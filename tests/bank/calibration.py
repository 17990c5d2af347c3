"""The oracles of the calibration items. Their layouts are in calibration_pages.py."""

from fractions import Fraction
from functools import cache
from itertools import count, product

from bank import calibration_pages  # noqa: F401  It registers the layouts.
from bank.counting import CELLS, UNDEFINED, class_mean, gap, mean, people, share
from bank.oracles import decimal_places, oracle, whole

# In what follows, a group is a list of equally likely people, each as (Y, score).


def listed(scores, positives, negatives):
    group = []
    for score, *sizes in zip(scores, positives, negatives, strict=True):
        for y, size in zip((1, 0), sizes, strict=True):
            assert whole(size)
            group += [(y, score)] * int(size)
    return group


def with_shares(scores, sizes, shares):
    positives = [size * part for size, part in zip(sizes, shares, strict=True)]
    negatives = [size - some for size, some in zip(sizes, positives, strict=True)]
    return listed(scores, positives, negatives)


def positive_share(group, at):
    labels = [y for y, score in group if score == at]
    return mean(labels) if labels else UNDEFINED


def is_calibrated(group):
    return all(positive_share(group, at) == at for at in {score for _, score in group})


def mean_of(label, group):
    return mean([score for y, score in group if y == label])


def risk(group):
    return mean([(score - y) ** 2 for y, score in group])


def decide(group, tau):
    decided = [(y, int(score >= tau)) for y, score in group]
    return {cell: decided.count(pair) for cell, pair in CELLS.items()}


SUMMARIES = {
    "positive_mean": lambda group: mean_of(1, group),
    "negative_mean": lambda group: mean_of(0, group),
    "brier": risk,
}


def higher(in_g0, in_g1):
    return {"higher0": in_g0 > in_g1, "higher1": in_g1 > in_g0, "same": in_g0 == in_g1}


@oracle("class-means", simple=[decimal_places(3), decimal_places(3), None])
def class_means(pi, rho):
    up, down = (mean([abs(r - y) for y, r in people(pi, rho) if y == label]) for label in (1, 0))
    further = {"positives": up > down, "negatives": down > up, "same": up == down}
    return [class_mean(1, pi, rho), class_mean(0, pi, rho), further]


@oracle("balance-gap", simple=[decimal_places(3), decimal_places(3), None])
def balance_gap(pi0, pi1, rho0, rho1):
    means = [(class_mean(y, pi0, rho0), class_mean(y, pi1, rho1)) for y in (1, 0)]
    lower = {pair.index(min(pair)) for pair in means if pair[0] != pair[1]}
    perfect = all(y == score for y, score in people(pi0, rho0) + people(pi1, rho1))
    shown = {
        "lower0": lower == {0},
        "lower1": lower == {1},
        "opposite": lower == {0, 1},
        "imperfect": not lower and not perfect,
        "perfect": not lower and perfect,
    }
    return [*(second - first for first, second in means), shown]


@oracle("brier-risk", simple=[decimal_places(3)] * 3)
def brier_risk(pi0, pi1, rho):
    g0, g1 = people(pi0, rho), people(pi1, rho)
    return [risk(g0), risk(g1), risk([(y, pi1) for y, _ in g1]) - risk(g1)]


@oracle("threshold-rates", simple=[decimal_places(1), decimal_places(1), decimal_places(3), None])
def threshold_rates(pi, rho, tau):
    table = decide(people(pi, rho), tau)
    errors = {cell: table[cell] > 0 for cell in ("fp", "fn")}
    errors["no-errors"] = not any(errors.values())
    return [*(share(rate, table) for rate in ("TPR", "FPR", "SELECTION_RATE")), errors]


@oracle("bin-masses", simple=[whole] * 4)
def bin_masses(pi, rho):
    group = people(pi, rho)
    scores = [score for _, score in group]
    of_negatives = {score for y, score in group if y == 0}
    counts = [scores.count(at) for at in (0, 1, pi)]
    counts.append(sum(y == 1 and score in of_negatives for y, score in group))
    return [Fraction(10_000 * each, len(group)) for each in counts]


@oracle("threshold-two-groups", simple=[decimal_places(1)] * 4)
def threshold_two_groups(pi0, pi1, rho0, rho1, tau0, tau1):
    def gaps(t0, t1):
        return [gap(rate, t0, t1) for rate in ("TPR", "FPR")]

    groups = people(pi0, rho0), people(pi1, rho1)
    given = gaps(decide(groups[0], tau0), decide(groups[1], tau1))
    # Any threshold above 0 decides as the next score up does.
    tables = [[decide(group, at) for at in {r for _, r in group if r > 0}] for group in groups]
    least = min(max(map(abs, gaps(*pair))) for pair in product(*tables))
    return [*given, max(map(abs, given)), least]


@oracle("what-threshold-changes")
def what_threshold_changes(pi, rho, before, after, rate, summary, claims, says_calibrated):
    def move(old, new):
        return "stays" if old == new else "rises" if old < new else "falls"

    group = people(pi, rho)
    old, new = decide(group, before), decide(group, after)
    moves = [move(share(name, old), share(name, new)) for name in ("TPR", "FPR", rate)]
    # Class means and the Brier risk are functions of the scores and labels, not of decisions.
    assert summary in SUMMARIES
    moves.append("stays")
    names = ("rate0", "rate1", "rate2", "summary")
    truth = {name: said == seen for name, said, seen in zip(names, claims, moves, strict=True)}
    return [truth | {"calibration": says_calibrated == is_calibrated(group)}]


@oracle("is-it-calibrated", simple=[decimal_places(1), None])
def is_it_calibrated(scores, positives, negatives, asked):
    group = listed(scores, positives, negatives)
    fails = {
        f"fails{place}": positive_share(group, at) not in (at, UNDEFINED)
        for place, at in enumerate(scores)
    }
    return [positive_share(group, scores[int(asked)]), fails | {"calibrated": is_calibrated(group)}]


@oracle("read-reliability-plot", simple=[decimal_places(1), None, decimal_places(3)])
def read_reliability_plot(scores, shares0, shares1, group, asked, pooled, sizes):
    def plotted(heights, at_pooled):
        """A group that shows these points. The other bins' sizes do not matter."""
        counts = [
            0 if height is None else at_pooled if place == pooled else 10
            for place, height in enumerate(heights)
        ]
        return with_shares(scores, counts, [height or 0 for height in heights])

    groups = plotted(shares0, sizes[0]), plotted(shares1, sizes[1])
    found = tuple(map(is_calibrated, groups))
    verdicts = {
        "both": found == (True, True),
        "only0": found == (True, False),
        "only1": found == (False, True),
        "neither": found == (False, False),
        # It stands in for one of the four, so if that one were right, none offered would be.
        "missing-point": False,
    }
    return [
        positive_share(groups[int(group)], scores[int(asked)]),
        verdicts,
        positive_share(groups[0] + groups[1], scores[int(pooled)]),
    ]


@oracle("mean-score", simple=[decimal_places(2), decimal_places(3), None])
def mean_score(scores, sizes0, sizes1):
    g0, g1 = (with_shares(scores, sizes, scores) for sizes in (sizes0, sizes1))
    # The labels themselves are another calibrated score.
    new0, new1 = (mean([y for y, _ in group]) for group in (g0, g1))
    return [mean([score for _, score in g0]), new1, higher(new0, new1)]


@oracle("solve-for-rho", simple=[decimal_places(2), decimal_places(3)])
def solve_for_rho(clue, value, pi, rho, pi0):
    """Try each twentieth as the unknown. Exactly one may give the stated value."""

    def shown(pi, rho):
        if clue == "gap":
            return class_mean(1, pi, rho) - class_mean(1, pi0, rho)
        return SUMMARIES[clue](people(pi, rho))

    tried = [Fraction(k, 20) for k in range(1, 20)]
    (found,) = [x for x in tried if value == (shown(x, rho) if pi is None else shown(pi, x))]
    group = people(found, rho) if pi is None else people(pi, found)
    certain = {at for at in {score for _, score in group} if positive_share(group, at) == 1}
    return [found, mean([int(score in certain) for _, score in group])]


@oracle("means-are-not-rates", simple=[*(decimal_places(k) for k in (2, 1, 4, 2)), None])
def means_are_not_rates(rate, scores, positives, negatives, tau, moved, to):
    def mean_and_rate(group, tau):
        return mean_of({"TPR": 1, "FPR": 0}[rate], group), share(rate, decide(group, tau))

    group = listed(scores, positives, negatives)
    old = mean_and_rate(group, tau)
    if moved == "score":
        new = mean_and_rate([(y, to if r == max(scores) else r) for y, r in group], tau)
    else:
        new = mean_and_rate(group, to)
    return [
        *old,
        risk(group),
        mean([int((score >= tau) != y) for y, score in group]),
        [["neither", "rate"], ["mean", "both"]][old[0] != new[0]][old[1] != new[1]],
    ]


@cache
def calibrated_scores(pi):
    """What some calibrated scores are like in a group: (perfect, class means, overall mean)."""
    groups = [
        people(pi, rho) for rho in {Fraction(k, n) for n in range(1, 11) for k in range(n + 1)}
    ]
    assert all(map(is_calibrated, groups))
    return [
        (
            all(y == score for y, score in group),
            [mean_of(1, group), mean_of(0, group)],
            mean([score for _, score in group]),
        )
        for group in groups
    ]


@oracle("can-all-three-hold")
def can_all_three_hold(sizes, positives, claims, means):
    """Search pairs of calibrated scores for examples and counterexamples.

    That it misses none rests on the compatibility theorem and on E[R] being the base rate.
    """
    kinds = [calibrated_scores(some / size) for some, size in zip(positives, sizes, strict=True)]
    found = set()
    for g0, g1 in product(*kinds):
        positive, negative = (a == b for a, b in zip(g0[1], g1[1], strict=True))
        true = {
            "imperfect": positive and negative and not (g0[0] and g1[0]),
            "means": g0[1] == g1[1] == means,
            "same-mean": g0[2] == g1[2],
            "not-higher": g1[2] <= g0[2],
            "positive-only": positive and not negative,
            "negative-only": negative and not positive,
        }
        found |= {name for name, holds in true.items() if holds}
    truth = {name: name in found for name in true}
    truth |= {"only-perfect": "imperfect" not in found, "higher-mean": "not-higher" not in found}
    return [{name: truth[name] for name in (claim.replace("_", "-") for claim in claims)}]


# Each step of the proof: what it starts from, what it shows, and the assumption that it adds.
# The layout says which assumption each of those names is.
PROOF = {
    "combine": ("two equations", "rearranged equations", None),
    "finish": ("both class means", "R = Y", "for-finish"),
    "mean": ("nothing", "overall means", "for-mean"),
    "solve": ("rearranged equations", "a", "for-solve"),
    "split": ("overall means", "two equations", "for-split"),
    "substitute": ("a", "both class means", None),
}


@oracle("prove-the-theorem")
def prove_the_theorem(pi0, pi1, route, asked):
    tenths = [Fraction(k, 10) for k in range(11)]
    fitting = [
        (a, b)
        for a, b in product(tenths, repeat=2)
        if all(pi * a + (1 - pi) * b == pi for pi in (pi0, pi1))
    ]
    assert fitting == [(1, 0)]
    assert route in ("subtract", "isolate")  # Both have the same chain of steps.
    order, known = [], "nothing"
    while known != "R = Y":
        (step,) = [name for name, (start, _, _) in PROOF.items() if start == known]
        order.append(step)
        known = PROOF[step][1]
    return [order, PROOF[asked][2]]


@oracle("binary-as-score")
def binary_as_score(g0, g1, group):
    odds = gap("TPR", g0, g1) == gap("FPR", g0, g1) == 0
    predictive = gap("PPV", g0, g1) == 0
    scored = [[CELLS[cell] for cell in CELLS for _ in range(int(t[cell]))] for t in (g0, g1)]
    calibrated = all(map(is_calibrated, scored))
    balanced = all(mean_of(y, scored[0]) == mean_of(y, scored[1]) for y in (1, 0))
    return [
        "meets" if odds and predictive else "misses",
        positive_share(scored[int(group)], 0),
        [["both", "calibration"], ["balance", "nothing"]][calibrated][balanced],
    ]


@cache
def classifier(base, ppv, tpr):
    """Add false positives one at a time, in a group of 72,000, until the PPV is reached."""
    size = 72_000
    tp = size * base * tpr
    assert whole(tp)
    tp, positives = int(tp), int(size * base)
    fp = next(fp for fp in count() if tp * ppv.denominator <= (tp + fp) * ppv.numerator)
    return {"tp": tp, "fp": fp, "fn": positives - tp, "tn": size - positives - fp}


@oracle("binary-identity")
def binary_identity(base0, base1, ppv, tpr, third):
    tables = [classifier(base, ppv, tpr) for base in (base0, base1)]
    assert all((share("PPV", t), share("TPR", t)) == (ppv, tpr) and t["tn"] >= 0 for t in tables)
    return [*(share("FPR", t) for t in tables), higher(*(share(third, t) for t in tables))]
