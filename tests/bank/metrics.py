"""The oracles of the metrics items. Their layouts are in metrics_pages.py."""

from fractions import Fraction
from functools import cache
from itertools import product

from bank import metrics_pages
from bank.counting import CELLS, UNDEFINED, gap, share
from bank.oracles import decimal_places, fraction_over_at_most, oracle, whole

CRITERIA = {
    "DEMOGRAPHIC_PARITY": ["SELECTION_RATE"],
    "EQUAL_OPPORTUNITY": ["TPR"],
    "EQUALIZED_ODDS": ["TPR", "FPR"],
    "PREDICTIVE_PARITY": ["PPV"],
}


def only(found):
    """What a search found, which must be one thing for the question to have one answer."""
    found = list(found)
    assert len(found) == 1, found
    return found[0]


def tally(individuals):
    """The table of a list of (Y, decision)."""
    return {cell: individuals.count(pair) for cell, pair in CELLS.items()}


def table_with(size, base, tpr, fpr):
    """Line up individuals, and give positive decisions until each class has its share."""
    positives = int(size * base)
    assert positives == size * base
    individuals = []
    for y, members, rate in ((1, positives, tpr), (0, int(size) - positives, fpr)):
        over, under = rate.as_integer_ratio()
        chosen = only(n for n in range(members + 1) if n * under == members * over)
        individuals += [(y, 1)] * chosen + [(y, 0)] * (members - chosen)
    return tally(individuals)


def largest_gap(criterion, g0, g1):
    gaps = [gap(rate, g0, g1) for rate in CRITERIA[criterion]]
    return UNDEFINED if UNDEFINED in gaps else max(map(abs, gaps))


def higher(in_g0, in_g1, tie="same"):
    return {"in-g0": in_g0 > in_g1, "in-g1": in_g1 > in_g0, tie: in_g0 == in_g1}


@oracle("rate-from-table", simple=[fraction_over_at_most(10)])
def rate_from_table(rate, t):
    return [share(rate, t)]


@oracle("signed-gap", simple=[decimal_places(2)] * 3)
def signed_gap(rate, g0, g1):
    return [share(rate, g0), share(rate, g1), gap(rate, g0, g1)]


@oracle("equalized-odds-difference", simple=[decimal_places(2)] * 4)
def equalized_odds_difference(g0, g1):
    gaps = [gap("TPR", g0, g1), gap("FPR", g0, g1)]
    error = "FPR" if gaps[0] == UNDEFINED else "FNR"
    harmed = higher(share(error, g0), share(error, g1), "neither")
    return [*gaps, largest_gap("EQUALIZED_ODDS", g0, g1), harmed]


@oracle("which-criteria-hold")
def which_criteria_hold(g0, g1):
    criteria = {
        "parity": ["SELECTION_RATE"],
        "opportunity": ["TPR"],
        "odds": ["TPR", "FPR"],
        "predictive": ["PPV"],
    }
    gaps = {name: {gap(rate, g0, g1) for rate in rates} for name, rates in criteria.items()}
    assert not any(UNDEFINED in found for found in gaps.values()), "neither holds nor fails"
    sizes = {abs(size) for found in gaps.values() for size in found} - {0}
    assert all(size > Fraction(1, 100) for size in sizes), "hangs on rounding to two places"
    return [{name for name, found in gaps.items() if found == {0}} or {"none-of-these"}]


@oracle("rate-profile")
def rate_profile(overall, of_row, of_column, t):
    rates = [share(rate, t) for rate in (overall, of_row, of_column, "ACCURACY")]
    individuals = [y for cell, (y, _) in CELLS.items() for _ in range(int(t[cell]))]
    change = share("ACCURACY", tally([(y, 0) for y in individuals])) - rates[-1]
    return [*rates, {"rise": change > 0, "stay": change == 0, "fall": change < 0}]


@oracle("name-the-rate")
def name_the_rate(
    question, sentence_cell, sentence_given, formula_cell, formula_given, overall, **_
):
    """Work out each description, and each option as printed, on a table where all differ."""
    table = {"tp": 11, "fp": 2, "fn": 5, "tn": 29}

    def described(cell, given):
        side = ("truth", "decision").index(given)
        among = [other for other in CELLS if CELLS[other][side] == CELLS[cell.lower()][side]]
        return Fraction(table[cell.lower()], sum(table[other] for other in among))

    def printed(option):
        value = share(option["value"], table)
        return 1 - value if "1 − " in option["text"] else value

    asked = [
        described(sentence_cell, sentence_given),
        described(formula_cell, formula_given),
        share(overall, table),
    ]
    return [
        {option["value"]: printed(option) == value for option in part["options"]}
        for part, value in zip(question["parts"], asked, strict=True)
    ]


@oracle("table-from-story", simple=[whole] * 4)
def table_from_story(total, **report):
    """Search for the tables of which every statement in the report is true."""
    counts = {
        "faulty": lambda tp, fp, fn: tp + fn,
        "flagged": lambda tp, fp, fn: tp + fp,
        "caught": lambda tp, fp, fn: tp,
        "missed": lambda tp, fp, fn: fn,
        "errors": lambda tp, fp, fn: fp + fn,
        "false_alarms": lambda tp, fp, fn: fp,
    }
    # No report gives more than 100 flagged or faulty components, or more than 40 errors of a kind.
    found = product(range(1, 101), range(41), range(41))
    for name, count in counts.items():
        if report[name] is not None:
            stated = int(report[name])
            found = [cells for cells in found if count(*cells) == stated]
    if report["sound_share"] is not None:
        found = [(tp, fp, fn) for tp, fp, fn in found if fp == report["sound_share"] * (tp + fp)]
    cells = only(found)
    assert sum(cells) < total
    return [*cells, total - sum(cells)]


@oracle("table-from-rows")
def table_from_rows(rate, records):
    g0, g1 = (tally([(y, d) for g, y, d in records if g == group]) for group in (0, 1))
    return [share(rate, g0), share(rate, g1), gap("SELECTION_RATE", g0, g1)]


@oracle("table-from-rates", simple=[whole] * 2 + [fraction_over_at_most(60)] * 2)
def table_from_rates(total, base, tpr, fpr):
    table = table_with(total, base, tpr, fpr)
    balanced = table_with(40, Fraction(1, 2), tpr, fpr)
    return [table["tp"], table["fp"], share("PPV", table), share("PPV", balanced)]


@oracle("zero-or-undefined")
def zero_or_undefined(group, criterion, rates, g0, g1):
    first, second, third = rates
    table = g1 if group else g0
    return [
        share(first, table),
        share(second, table),
        gap(third, g0, g1),
        largest_gap(criterion, g0, g1),
    ]


@oracle("complete-for-parity", simple=[whole, fraction_over_at_most(60)])
def complete_for_parity(criterion, g0, shown, missing):
    """Try every count."""
    cell = missing.lower()
    tried = (shown | {cell: x} for x in range(301))
    g1 = only(t for t in tried if all(gap(rate, g0, t) == 0 for rate in CRITERIA[criterion]))
    return [g1[cell], gap(metrics_pages.other_rate(criterion, missing), g0, g1)]


@oracle("equal-odds-unequal-accuracy")
def equal_odds_unequal_accuracy(tpr, fpr, base0, base1):
    g0, g1 = table_with(200, base0, tpr, fpr), table_with(300, base1, tpr, fpr)
    ppv = higher(share("PPV", g0), share("PPV", g1))
    return [share("ACCURACY", g0), gap("ACCURACY", g0, g1), share("PPV" if fpr else "NPV", g1), ppv]


@oracle("ratio-and-four-fifths", simple=[decimal_places(2), fraction_over_at_most(25), whole])
def ratio_and_four_fifths(sizes, selected):
    def met(a, b):
        return 5 * a >= 4 * b and 5 * b >= 4 * a

    assert all(map(whole, selected))
    rates = [chosen / size for chosen, size in zip(selected, sizes, strict=True)]
    (low, size), (high, _) = sorted(zip(rates, sizes, strict=True))
    fewest = next(n for n in range(int(size) + 1) if met(n / size, high))
    return [rates[1] - rates[0], low / high, fewest]


@oracle("read-gap-plot", simple=[decimal_places(1), decimal_places(1), bool])
def read_gap_plot(rate, told, criterion, g0, g1):
    stated, asked = (g1, g0) if told else (g0, g1)
    assert share(rate, stated) != UNDEFINED
    for compared in CRITERIA[criterion]:
        size = gap(compared, g0, g1)
        assert size in (UNDEFINED, 0) or abs(size) >= Fraction(1, 20), "looks like 0 in the plot"
    size = largest_gap(criterion, g0, g1)
    shown = "undefined-gap" if size == UNDEFINED else "fails" if size else "holds"
    return [share(rate, asked), largest_gap("EQUALIZED_ODDS", g0, g1), shown]


@cache
def audited(base, criterion, values):
    """Every table of 100 individuals that has this base rate and the reported rates."""
    positives = int(100 * base)
    tables = (
        {"tp": tp, "fp": fp, "fn": positives - tp, "tn": 100 - positives - fp}
        for tp, fp in product(range(positives + 1), range(101 - positives))
    )
    reported = list(zip(CRITERIA[criterion], values, strict=True))
    return [t for t in tables if all(share(rate, t) == value for rate, value in reported)]


@oracle("what-a-zero-gap-shows")
def what_a_zero_gap_shows(sizes, bases, criterion, values, **_):
    """A quantity must be equal if it has one value over all the tables that fit either group."""
    fitting = [audited(base, criterion, tuple(values)) for base in bases]
    assert all(fitting)
    tables = [
        {cell: percent * size / 100 for cell, percent in table.items()}
        for size, found in zip(sizes, fitting, strict=True)
        for table in found
    ]
    quantities = {
        "fnr": lambda t: share("FNR", t),
        "fpr": lambda t: share("FPR", t),
        "selection": lambda t: share("SELECTION_RATE", t),
        "ppv": lambda t: share("PPV", t),
        "accuracy": lambda t: share("ACCURACY", t),
        "missed": lambda t: t["fn"],
        "chosen": lambda t: t["tp"] + t["fp"],
    }
    follows = {name: len(set(map(value, tables))) == 1 for name, value in quantities.items()}
    # A zero gap says nothing of causes, of the labels' validity or of other distributions.
    return [follows | dict.fromkeys(("cause", "labels", "elsewhere"), False)]


@oracle("audit-report")
def audit_report(g0, g1):
    fpr, ppv = gap("FPR", g0, g1), gap("PPV", g0, g1)
    about = Fraction(1, 20)
    assert not 0 < fpr < about, "higher, and yet about the same"
    assert abs(abs(ppv) - about) > Fraction(1, 200), "hangs on rounding"
    supported = {
        (True, False): "critic",
        (False, True): "vendor",
        (True, True): "both",
        (False, False): "neither",
    }[fpr > 0, abs(ppv) < about]

    def new_fpr(t):
        """Of a tool that finds half the actual positives, with a false alarm for every four."""
        found = (t["tp"] + t["fn"]) / 2
        return share("FPR", {"fp": found / 4, "tn": t["fp"] + t["tn"] - found / 4})

    return [fpr, ppv, supported, higher(new_fpr(g0), new_fpr(g1))]
