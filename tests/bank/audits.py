"""The items of the topic decisions that are about auditing: oracles and layouts."""

from decimal import Context
from fractions import Fraction
from itertools import permutations, product
from math import isqrt

from bank.counting import CELLS, NOT_IDENTIFIABLE, gap, share
from bank.layouts import NUMBER, Layout, grid, groups, layout
from bank.oracles import decimal_places, fraction_over_at_most, oracle

BASE_RATE = {"en": "base rate", "ko": "기저율"}
POSITIVE_DECISIONS = r"\hatY = 1"
TOTAL = {"en": "Total", "ko": "전체"}


def both(en, ko):
    return [{"en": en, "ko": ko}]


def named(rate):
    return BASE_RATE if rate == "BASE_RATE" else rate


def decisions(hits, size):
    return [1] * int(hits) + [0] * int(size - hits)


def average(values):
    return Fraction(sum(values), len(values))


def counts(rows, language):
    """A table with the size and the positive decisions of each row."""
    cells = {}
    for name, size, hits in rows:
        cells |= {(name, TOTAL[language]): size, (name, POSITIVE_DECISIONS): hits}
    return (), cells


@oracle("many-groups", [decimal_places(2), fraction_over_at_most(20), None])
def many_groups(rate, tables, moved):
    def ratio(values):
        return min(a / b for a, b in permutations(values, 2))

    rates = [share(rate, table) for table in tables]
    later = [each + Fraction(g == moved, 100) for g, each in enumerate(rates)]
    change = ratio(later) - ratio(rates)
    return [
        max(a - b for a, b in permutations(rates, 2)),
        ratio(rates),
        {"rises": change > 0, "falls": change < 0, "stays": change == 0},
    ]


@layout("many-groups")
def many_groups_page(rate, tables, moved):
    return Layout(
        [grid(table, "group", f"G_{g}") for g, table in enumerate(tables)],
        {rf"(?:rose by|만) {NUMBER}": Fraction(1, 100)},
        [
            [rate, *both("difference", "차이를")],
            [rate, *both("ratio", "비를")],
            [rate, f"G_{moved}"],
        ],
        {
            "rises": both("rise", "커져"),
            "falls": both("fall", "작아져"),
            "stays": both("stay", "그대로"),
        },
    )


SUBGROUPS = list(product((0, 1), repeat=2))


@oracle("intersections", [decimal_places(3), decimal_places(3), None])
def intersections(sizes, hits, group):
    members = dict(zip(SUBGROUPS, map(decisions, hits, sizes), strict=True))
    by_g = [average(members[g, 0] + members[g, 1]) for g in (0, 1)]
    by_h = [average(members[0, h] + members[1, h]) for h in (0, 1)]
    rates = [average(each) for each in members.values() if each]
    found = {(0, 0): "neither", (1, 0): "only-g", (0, 1): "only-h", (1, 1): "both"}
    return [
        by_g[int(group)],
        max(a - b for a, b in permutations(rates, 2)),
        found[by_g[0] != by_g[1], by_h[0] != by_h[1]],
    ]


@layout("intersections")
def intersections_page(sizes, hits, group, language):
    names = [f"G_{g}, H_{h}" for g, h in SUBGROUPS]
    return Layout(
        [counts(zip(names, sizes, hits, strict=True), language)],
        {},
        [
            ["SELECTION_RATE", f"G_{group}"],
            both("highest rate minus the lowest", "가장 높은 선택률에서 가장 낮은 선택률을 뺀"),
            both("unequal selection rates", "선택률이 다르게"),
        ],
        {
            "only-g": both("only the audit of G", "G에 대한 감사에서만"),
            "only-h": both("only the audit of H", "H에 대한 감사에서만"),
            "both": both("both", "모두"),
            "neither": both("neither", "어느 감사에서도"),
        },
    )


@oracle("simpsons-paradox", [decimal_places(3), decimal_places(3), None])
def simpsons_paradox(sizes0, hits0, sizes1, hits1):
    g0, g1 = list(map(decisions, hits0, sizes0)), list(map(decisions, hits1, sizes1))
    overall = average(g1[0] + g1[1]) - average(g0[0] + g0[1])
    # Each member of G0 is compared with the chance that G1 has in the same office.
    chances = [average(office) for office in g1]
    adjusted = average([chances[office] - d for office in (0, 1) for d in g0[office]])
    ahead, behind = (g1, g0) if overall > 0 else (g0, g1)
    leads = [average(a) - average(b) for a, b in zip(ahead, behind, strict=True)]
    assert overall != 0
    verdict = {"lower": max(leads) < 0, "equal": not any(leads), "higher": min(leads) > 0}
    return [overall, adjusted, verdict]


@layout("simpsons-paradox")
def simpsons_paradox_page(sizes0, hits0, sizes1, hits1, language):
    names = ["G_0, A", "G_0, B", "G_1, A", "G_1, B"]
    return Layout(
        [counts(zip(names, sizes0 + sizes1, hits0 + hits1, strict=True), language)],
        {},
        [
            ["gap", "SELECTION_RATE", *both("together", "합쳤을")],
            ["gap", *both("same proportions as G_0", "비율만 G_0과 같아")],
            both("higher selection rate overall", "전체 선택률이 더 높은"),
        ],
        {
            "lower": both("lower", "낮습"),
            "equal": both("equals", "같습"),
            "higher": both("higher", "높습"),
        },
    )


@oracle("sampling-error")
def sampling_error(rate, t0, t1):
    def variance_of_mean(table):
        yes, no = ("tp", "fn") if rate == "TPR" else ("fp", "tn")
        sample = decisions(table[yes], table[yes] + table[no])
        return (average([d * d for d in sample]) - average(sample) ** 2) / len(sample)

    variance, seen = variance_of_mean(t0) + variance_of_mean(t1), gap(rate, t0, t1)
    error = Fraction(
        isqrt(variance.numerator * variance.denominator * 10**60), variance.denominator * 10**30
    )
    z = Fraction(196, 100)
    clear = seen**2 > z**2 * variance
    keys = [error, seen - z * error]
    if error**2 != variance:
        # The record holds 15 digits of an irrational key.
        keys = [
            f"≈{Context(prec=15).divide(k.numerator, k.denominator).normalize():f}" for k in keys
        ]
    return [
        *keys,
        {"higher": clear and seen > 0, "lower": clear and seen < 0, "open": not clear},
    ]


@layout("sampling-error")
def sampling_error_page(rate, t0, t1):
    return Layout(
        groups(t0, t1),
        {rf"\\pm {NUMBER}": Fraction(196, 100)},
        [
            ["gap", rate, *both("standard error", "표준 오차")],
            ["gap", *both("lower end", "하한")],
            [rate],
        ],
        {
            "higher": both("higher in G_1", "G_1에서 더 높"),
            "lower": both("lower in G_1", "G_1에서 더 낮"),
            "open": both("leave open", "판단할 수 없"),
        },
    )


@oracle("label-bias", [decimal_places(3), decimal_places(3), None])
def label_bias(flipped, share, rate, t0, t1):
    cases = []
    for cell, (y, d) in CELLS.items():
        for index in range(int(t1[cell])):
            cases.append((1 - y if y == flipped and index % share.denominator == 0 else y, d))
    assert share.numerator == 1
    recorded = {cell: cases.count(pair) for cell, pair in CELLS.items()}
    true, proxy = gap(rate, t0, t1), gap(rate, t0, recorded)
    effect = {
        "invents": true == 0 != proxy,
        "hides": proxy == 0 != true,
        "reverses": min(true, proxy) < 0 < max(true, proxy),
        "keeps": true == proxy,
    }
    return [true, proxy, effect]


@layout("label-bias")
def label_bias_page(flipped, share, rate, t0, t1):
    return Layout(
        groups(t0, t1),
        {
            r"(?:In G_1, |G_1에서는 .*? 가운데 )(\d+%)": share,
            r"(?:with|G_1에서는) Y = (\d)": flipped,
            r"Z = (\d)": 1 - flipped,
        },
        [
            ["gap", rate, *both("target Y", "목표 Y")],
            ["gap", rate, *both("proxy Z", "대리 레이블 Z")],
            [rate],
        ],
        {
            "invents": both("where there is none", "없는 격차"),
            "hides": both("hides", "가립"),
            "reverses": both("reverses", "뒤집"),
            "keeps": both("leaves", "그대로"),
        },
    )


@oracle("selective-labels")
def selective_labels(first, rate, row0, row1):
    def values(name, row):
        tp, fp, unseen = map(int, row)
        fits = ({"tp": tp, "fp": fp, "fn": fn, "tn": unseen - fn} for fn in range(unseen + 1))
        return sorted({share(name, table) for table in fits})

    known0, known1 = values(first, row0), values(first, row1)
    in_g0, in_g1 = values(rate, row0), values(rate, row1)
    higher, lower = in_g1[0] > in_g0[-1], in_g1[-1] < in_g0[0]
    return [
        known1[0] - known0[0] if len(known0) == len(known1) == 1 else NOT_IDENTIFIABLE,
        in_g1[0] - in_g0[-1],
        {"higher": higher, "lower": lower, "open": in_g1[-1] > in_g0[0] and in_g0[-1] > in_g1[0]},
    ]


@layout("selective-labels")
def selective_labels_page(first, rate, row0, row1):
    columns = r"\hatY = 1, Y = 1", r"\hatY = 1, Y = 0", r"\hatY = 0"
    cells = dict(zip(product(("G_0", "G_1"), columns), row0 + row1, strict=True))
    return Layout(
        [((), cells)],
        {},
        [["gap", first], ["gap", named(rate), *both("smallest", "최솟값")], [named(rate)]],
        {
            "higher": both("higher in G_1", "G_1에서 더 높"),
            "lower": both("lower in G_1", "G_1에서 더 낮"),
            "open": both("either group", "더 높은지 알 수 없"),
        },
    )


@oracle("what-the-data-cannot-show", [fraction_over_at_most(25), None, None])
def what_the_data_cannot_show(observed, cell, world_b, test):
    total = sum(world_b.values())
    times = next(k for k in range(1, 100) if k * sum(observed.values()) == total)
    world_a = {name: times * mass for name, mass in observed.items()}
    assert all(world_b[name] >= observed[name] for name in CELLS)
    differs = {f"q-{name.upper()}": world_a[name] != world_b[name] for name in CELLS}
    for rate in ("BASE_RATE", "SELECTION_RATE", "ACCURACY"):
        differs[rate] = share(rate, world_a) != share(rate, world_b)
    return [observed[cell.lower()] / world_b[cell.lower()], differs, None]


@layout("what-the-data-cannot-show")
def what_the_data_cannot_show_page(observed, cell, world_b, test):
    cells = {"FN": {"en": "false negatives", "ko": "(FN)"}, "TP": "tp", "FP": "fp", "TN": "tn"}
    plans = {
        "halves": both("halves", "반씩"),
        "repeat": both("second data set", "한 번 더"),
        "larger": both("keep gathering", "계속"),
    }
    in_b = both("world B", "세계 B")
    return Layout(
        [grid(observed, "observed"), grid(world_b, *in_b)],
        {r"(?:total mass of|전체 질량은) (\d+(?:,\d+)?)": sum(world_b.values())},
        [[cells[cell], *in_b], both("tell the two worlds apart", "구별"), plans[test]],
        {f"q-{name}": [words, *both("q of", "포함 확률")] for name, words in cells.items()}
        | {
            each: [named(each), "population"]
            for each in ("BASE_RATE", "SELECTION_RATE", "ACCURACY")
        },
    )


SCORES = ("0.2", "0.4", "0.5", "0.6", "0.7", "0.8")


@oracle("what-a-report-must-state", [None, decimal_places(2), None])
def what_a_report_must_state(omitted, positives0, positives1):
    def tpr(positives, percent):
        scored = zip(SCORES, positives, strict=True)
        return sum(n for score, n in scored if 100 * Fraction(score) >= percent) / sum(positives)

    gaps = {tau: abs(tpr(positives1, tau) - tpr(positives0, tau)) for tau in range(0, 101, 5)}
    assert gaps[40] == gaps[60] == gaps[80] == 0, "the report's plot must be true"
    return [omitted.replace("_", "-"), max(gaps.values()), None]


@layout("what-a-report-must-state")
def what_a_report_must_state_page(omitted, positives0, positives1, question, language):
    statements = {
        "sizes": {"en": "There are", "ko": "실제 양성의 수는"},
        "label": {"en": "independent review", "ko": "독립적인 조사"},
        "inclusion": {"en": "random sample", "ko": "무작위로"},
        "held_out": {"en": "to build the score", "ko": "점수를 만드는 데"},
    }
    lacks = [name for name, words in statements.items() if words[language] not in question["stem"]]
    assert lacks == [omitted]
    cells = dict(zip(product(("G_0", "G_1"), SCORES), positives0 + positives1, strict=True))
    sizes = [] if omitted == "sizes" else [sum(positives0), sum(positives1)]
    return Layout(
        [((), cells)],
        {r"(?:There are|in G_0 and|G_[01]에서) (\d+)": sizes},
        [
            both("nothing to go on", "근거가 전혀 없는"),
            ["TPR", *both("largest absolute gap", "절댓값은 최대")],
            both("prove", "증명"),
        ],
        {
            "sizes": both("sampling error", "표집 오차"),
            "label": both("proxy", "대리"),
            "inclusion": both("representative", "대표"),
            "held-out": both("overfitting", "과적합"),
        },
    )
