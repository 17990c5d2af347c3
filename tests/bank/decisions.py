"""The items of the topic decisions that are about choosing a rule: oracles and layouts."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from pathlib import Path

import yaml

from bank.counting import CELLS, share
from bank.layouts import NUMBER, Layout, groups, layout, symbols
from bank.oracles import decimal_places, fraction_over_at_most, oracle, whole

HALF = Fraction(1, 2)
STORIES = Path(__file__).parents[2] / "item_bank" / "stories.yaml"


def words(en, ko):
    return {"en": en, "ko": ko}


# A scored group maps each (Y, score) to its number of people.


def counted(scores, positives, negatives):
    rows = (1, positives), (0, negatives)
    return {(y, r): size for y, sizes in rows for r, size in zip(scores, sizes, strict=True)}


def calibrated_counts(scores, sizes):
    """Search for the whole number of positives that makes each bin calibrated."""
    positives = [
        next(k for k in range(int(size) + 1) if k / size == r)
        for r, size in zip(scores, sizes, strict=True)
    ]
    return counted(scores, positives, [size - k for size, k in zip(sizes, positives, strict=True)])


def decide(group, tau, p=1):
    table = dict.fromkeys(CELLS, Fraction(0))
    for (y, r), size in group.items():
        chance = p if r == tau else int(r > tau)
        table["tp" if y else "fp"] += size * chance
        table["fn" if y else "tn"] += size * (1 - chance)
    return table


def bins(group, *caption):
    return caption, {(f"Y = {y}", f"{float(r):g}"): size for (y, r), size in group.items()}


def both_bins(g0, g1):
    return [bins(g0, "group", "G_0"), bins(g1, "group", "G_1")]


def larger(in_g0, in_g1, tie):
    return {"g0": in_g0 > in_g1, "g1": in_g1 > in_g0, tie: in_g0 == in_g1}


@cache
def stories():
    return yaml.safe_load(STORIES.read_text(encoding="utf-8"))


def costs_in(pattern, language, question, **costs):
    """The pattern that ties each error's cost to the story's words for that error."""
    story = stories()[question["story"]]
    return {
        pattern[language].format(who=re.escape(story[cell][language]), cost=NUMBER): cost
        for cell, cost in costs.items()
    }


def independences(t0, t1):
    """Each condition by its definition: within each stratum, the joint law with G factorises."""

    def free_of_group(event, strata):
        for cells in strata:
            sizes = [sum(t[c] for c in cells) for t in (t0, t1)]
            hits = [sum(t[c] for c in cells if c in event) for t in (t0, t1)]
            if hits[0] * sum(sizes) != sum(hits) * sizes[0]:
                return False
        return True

    accepted, rejected, positive, negative = ("tp", "fp"), ("fn", "tn"), ("tp", "fn"), ("fp", "tn")
    found = {
        "independence": free_of_group(accepted, [CELLS]),
        "separation": free_of_group(accepted, [positive, negative]),
        "sufficiency": free_of_group(positive, [accepted, rejected]),
    }
    return frozenset(name for name in found if found[name])


CONDITIONS = {
    "independence": words("independence", "독립성"),
    "separation": words("separation", "분리성"),
    "sufficiency": words("sufficiency", "충분성"),
}
ONLY = words("only", "만")
PROBABILITIES = {
    "SELECTION_RATE": r"\Pr(\hatY = 1)",
    "FPR": r"\Pr(\hatY = 1 \mid Y = 0)",
    "FNR": r"\Pr(\hatY = 0 \mid Y = 1)",
    "PPV": r"\Pr(Y = 1 \mid \hatY = 1)",
    "NPV": r"\Pr(Y = 0 \mid \hatY = 0)",
}


@oracle("three-independences", simple=[fraction_over_at_most(60), None, None])
def three_independences(t0, t1, rate, group):
    given = PROBABILITIES[rate].partition(r"\mid ")[2][:1]
    needs = {"": "independence", "Y": "separation", "\\": "sufficiency"}[given]
    met = independences(t0, t1)
    verdicts = {f"only-{name}": met == {name} for name in CONDITIONS}
    verdicts |= {"all": len(met) == 3, "none": not met}
    return [share(rate, t1 if group else t0), needs, verdicts]


@layout("three-independences")
def three_independences_page(t0, t1, rate, group):
    prompts = [
        [PROBABILITIES[rate], f"G_{group}"],
        ["(a)", words("same in both groups", "두 집단에서 같을")],
        [words("tables meet", "성립하는 조건")],
    ]
    options = {name: [word] for name, word in CONDITIONS.items()}
    options |= {f"only-{name}": [word, ONLY] for name, word in CONDITIONS.items()}
    options |= {"all": [words("all three", "셋 모두")], "none": [words("none", "하나도 없음")]}
    return Layout(groups(t0, t1), {}, prompts, options)


def with_rates(pi, tpr, fpr):
    return {"tp": pi * tpr, "fn": pi * (1 - tpr), "fp": (1 - pi) * fpr, "tn": (1 - pi) * (1 - fpr)}


@cache
def classifiers_meeting(pi0, pi1):
    """Search the pairs of tables with rates in thirds: what each meets, and its kind."""

    def tables(pi):
        yes, no = pi.numerator, pi.denominator - pi.numerator
        return [
            ({"tp": yes * a, "fn": yes * (3 - a), "fp": no * b, "tn": no * (3 - b)}, (a, b))
            for a, b in product(range(4), repeat=2)
            if 0 < a + b < 6
        ]

    def kind(*rates):
        if all(a == b for a, b in rates):
            return "uninformative"
        if all({a, b} == {0, 3} for a, b in rates):
            return "certain"
        return "freely" if all(a > b for a, b in rates) else "other"

    pairs = product(tables(pi0), tables(pi1))
    return {(independences(t0, t1), kind(r0, r1)) for (t0, r0), (t1, r1) in pairs}


@oracle("which-pair-conflicts", simple=[decimal_places(3), None, None])
def which_pair_conflicts(pi0, pi1, tpr, fpr, pair):
    t0, t1 = (with_rates(pi, tpr, fpr) for pi in (pi0, pi1))
    others = independences(t0, t1) - {"separation"}
    verdicts = {name: others == {name} for name in ("independence", "sufficiency")}
    verdicts |= {"both": len(others) == 2, "neither": not others}
    kinds = {kind for met, kind in classifiers_meeting(pi0, pi1) if met >= {*pair.split("_")}}
    possible = {name: kinds == {name} for name in ("uninformative", "certain")}
    possible |= {"freely": "freely" in kinds, "never": not kinds}
    return [share("SELECTION_RATE", t1), verdicts, possible]


@layout("which-pair-conflicts")
def which_pair_conflicts_page(pi0, pi1, tpr, fpr, pair):
    phrases = symbols(pi_0=pi0, pi_1=pi1)
    phrases |= {rf"\(TPR\)(?: is|은) {NUMBER}": tpr, rf"\(FPR\)(?: is|은) {NUMBER}": fpr}
    prompts = [
        ["SELECTION_RATE", "G_1"],
        [words("besides separation", "분리성 외에")],
        [words("and negative", "모두 내리면서"), *(CONDITIONS[name] for name in pair.split("_"))],
    ]
    options = {name: [word, ONLY] for name, word in CONDITIONS.items()} | {
        "both": [words("both", "둘 다 만족")],
        "neither": [words("neither", "만족하지 않음")],
        "freely": [words("beats chance", "무작위보다 낫고")],
        "uninformative": [words("says nothing", "무관한")],
        "certain": [words("always right or always wrong", "항상 맞거나 항상 틀리는")],
        "never": [words("none can", "불가능")],
    }
    return Layout([], phrases, prompts, options)


@oracle("who-is-harmed", simple=[whole, None, None])
def who_is_harmed(t0, t1, fp_cost, fn_cost, view, group):
    costs = {"fp": fp_cost, "fn": fn_cost}
    table = t1 if group else t0
    harm = sum(costs.get(cell, 0) for cell in CELLS for _ in range(int(table[cell])))
    error = max(costs, key=costs.get)
    side = ["by_target", "by_decision"].index(view)
    among = [cell for cell in CELLS if CELLS[cell][side] == CELLS[error][side]]

    def risk(t):
        return Fraction(t[error], sum(t[cell] for cell in among))

    probe = {"tp": 2, "fp": 3, "fn": 7, "tn": 19}
    criteria = {
        name: share(name.upper(), probe) in (risk(probe), 1 - risk(probe))
        for name in ("tpr", "fpr", "ppv", "npv")
    }
    return [harm, criteria, larger(risk(t0), risk(t1), "neither")]


@layout("who-is-harmed")
def who_is_harmed_page(language, question, t0, t1, fp_cost, fn_cost, view, group):
    pattern = words("{cost} for {who}", "{who}의 경우 {cost}")
    phrases = costs_in(pattern, language, question, fp=fp_cost, fn=fn_cost)
    views = {
        "by_target": words("the same true Y", "목표 Y가 같은"),
        "by_decision": words("the same decision", "hatY이 같은"),
    }
    phrases |= {
        each[language]: [each[language]] if name == view else [] for name, each in views.items()
    }
    prompts = [
        [words("total harm", "피해의 합"), f"G_{group}"],
        [words("criterion", "기준")],
        [words("worse off", "더 불리한")],
    ]
    options = {name: [f"({name})"] for name in ("tpr", "fpr", "ppv", "npv")}
    options |= {"g0": ["G_0"], "g1": ["G_1"], "neither": [words("neither", "차이가 없음")]}
    return Layout(groups(t0, t1), phrases, prompts, options)


@oracle("roc-points", simple=[decimal_places(1), decimal_places(1), None])
def roc_points(scores, positives, negatives, tau, fprs, tprs):
    table = decide(counted(scores, positives, negatives), tau)
    fpr = share("FPR", table)
    (found,) = (y for x, y in zip(fprs, tprs, strict=True) if x == fpr)
    return [fpr, share("TPR", table), larger(share("FNR", table), 1 - found, "neither")]


@layout("roc-points")
def roc_points_page(scores, positives, negatives, tau, fprs, tprs):
    phrases = symbols(tau=tau) | {rf"\({NUMBER}, ": fprs, rf", {NUMBER}\)": tprs}
    phrases[r"(?:Horizontal axis|가로축): (\w+)"] = "FPR"
    prompts = [["(FPR)", "G_0"], ["(TPR)", "G_0"], ["FPR", words("missed", "놓치는 비율")]]
    options = {"g0": ["G_0"], "g1": ["G_1"], "neither": [words("neither", "차이가 없음")]}
    table = bins(counted(scores, positives, negatives), "group", "G_0")
    return Layout([table], phrases, prompts, options)


@oracle("equalize-by-threshold", simple=[*map(decimal_places, (1, 2, 3)), None])
def equalize_by_threshold(scores, positives0, negatives0, positives1, negatives1, tau):
    t0 = decide(counted(scores, positives0, negatives0), tau)
    g1 = counted(scores, positives1, negatives1)
    rules = product(scores, (Fraction(k, 20) for k in range(1, 20)))
    ((t, p),) = (rule for rule in rules if share("TPR", decide(g1, *rule)) == share("TPR", t0))
    fpr = share("FPR", decide(g1, t, p))
    return [t, p, fpr, larger(share("FPR", t0), fpr, "equal")]


@layout("equalize-by-threshold")
def equalize_by_threshold_page(scores, positives0, negatives0, positives1, negatives1, tau):
    tables = both_bins(
        counted(scores, positives0, negatives0), counted(scores, positives1, negatives1)
    )
    phrases = {rf"G_0(?: keeps the threshold|의 임계값은) \\tau = {NUMBER}": tau}
    prompts = [
        [words("score t", "점수 t")],
        [words("probability p", "확률 p")],
        ["(FPR)", "G_1"],
        ["equalized odds"],
    ]
    more = words("more likely", "더 높습니다")
    options = {"equal": [words("yes", "예.")], "g0": ["G_0", more], "g1": ["G_1", more]}
    return Layout(tables, phrases, prompts, options)


@oracle("cost-threshold", simple=[fraction_over_at_most(10), decimal_places(3), None])
def cost_threshold(fp_cost, fn_cost, scores, sizes):
    tried = {Fraction(k, n) for n in range(2, 11) for k in range(n)}
    (tau,) = (r for r in tried if (1 - r) * fp_cost == r * fn_cost)
    group = calibrated_counts(scores, sizes)

    def cost(table):
        return table["fp"] * fp_cost + table["fn"] * fn_cost

    best = min((decide(group, cut) for cut in [*scores, 1]), key=cost)
    usual = decide(group, HALF)
    changes = {
        "more-fp": best["fp"] > usual["fp"] and best["fn"] < usual["fn"],
        "more-fn": best["fn"] > usual["fn"] and best["fp"] < usual["fp"],
        "nothing": best == usual,
    }
    return [tau, cost(best) / sum(sizes), changes]


@layout("cost-threshold")
def cost_threshold_page(language, question, fp_cost, fn_cost, scores, sizes):
    pattern = words(r"\({who}\) cost {cost} each", r"\({who}\)의 비용은 하나당 {cost}")
    phrases = costs_in(pattern, language, question, fp=fp_cost, fn=fn_cost)
    prompts = [
        [words("same expected cost", "기대 비용이 같아지는")],
        [words("mean cost", "평균 비용")],
        [words("threshold 0.5", "임계값 0.5")],
    ]
    options = {
        "more-fp": [words("more false positives", "거짓 양성이 늘고")],
        "more-fn": [words("more false negatives", "거짓 음성이 늘고")],
        "nothing": [words("leaves every decision", "바뀌지 않습니다")],
    }
    return Layout([bins(calibrated_counts(scores, sizes))], phrases, prompts, options)


def plans(scores, scored):
    """Search for the changes of one threshold that give parity: (group, threshold, tables)."""
    found = {}
    for g, tau in product((0, 1), scores):
        tables = [decide(each, tau if i == g else HALF) for i, each in enumerate(scored)]
        if len({share("SELECTION_RATE", table) for table in tables}) == 1:
            name = "lower" if tau < HALF else "raise"
            assert name not in found
            found[name] = g, tau, tables
    return found


@oracle("price-of-parity")
def price_of_parity(scores, sizes0, sizes1):
    def accuracy(tables):
        return share("ACCURACY", {cell: sum(t[cell] for t in tables) for cell in CELLS})

    scored = [calibrated_counts(scores, sizes) for sizes in (sizes0, sizes1)]
    after = {name: accuracy(plan[2]) for name, plan in plans(scores, scored).items()}
    better = "same" if after["lower"] == after["raise"] else max(after, key=after.get)
    return [accuracy([decide(each, HALF) for each in scored]), better, max(after.values())]


@layout("price-of-parity")
def price_of_parity_page(language, scores, sizes0, sizes1):
    scored = [calibrated_counts(scores, sizes) for sizes in (sizes0, sizes1)]
    phrases = symbols(tau=HALF)
    options = {"same": [words("equally accurate", "정확도가 같음")]}
    names = {"lower": "낮추기", "raise": "높이기"}
    errors = {
        "lower": words("false positives", "거짓 양성"),
        "raise": words("false negatives", "거짓 음성"),
    }
    for name, (g, tau, _) in plans(scores, scored).items():
        said = words(f"{name} the threshold of G_{g} to ", f"{names[name]}: G_{g}의 임계값을 ")
        phrases[said[language] + NUMBER] = tau
        options[name] = [words(name[:4], names[name]), errors[name], f"G_{g}"]
    prompts = [
        ["ACCURACY", words("now", "현재")],
        [words("keeps more", "덜 잃는")],
        [words("more accurate plan", "더 정확한 방안")],
    ]
    return Layout(both_bins(*scored), phrases, prompts, options)


def area(group):
    """Compare every actual positive with every actual negative."""
    listed = [[r for (y, r), n in group.items() if y == c for _ in range(int(n))] for c in (1, 0)]
    ranks = [[sorted({r for _, r in group}).index(r) for r in each] for each in listed]
    halves = sum((a > b) + (a >= b) for a, b in product(*ranks))
    return Fraction(halves, 2 * len(ranks[0]) * len(ranks[1]))


@oracle("calibrated-but-useless", simple=[fraction_over_at_most(60), None])
def calibrated_but_useless(scores, positives0, negatives0, positives1, negatives1):
    scored = counted(scores, positives0, negatives0), counted(scores, positives1, negatives1)
    # The verdict must be the same in each group.
    ((calibrated, ranks),) = {
        (all(g[1, r] * (1 - r) == g[0, r] * r for r in scores), area(g) > HALF) for g in scored
    }
    verdict = [["neither", "ranks"], ["calibrated", "both"]][calibrated][ranks]
    return [area(Counter(scored[0]) + Counter(scored[1])), verdict]


@layout("calibrated-but-useless")
def calibrated_but_useless_page(scores, positives0, negatives0, positives1, negatives1):
    scored = counted(scores, positives0, negatives0), counted(scores, positives1, negatives1)
    prompts = [["AUC", words("both groups", "합친")], [words("in each group", "각 집단에서")]]
    options = {
        "both": [words("is calibrated, and it ranks", "있고 순위도 구분합니다")],
        "calibrated": [words("is calibrated, but it does not", "있지만 순위는 구분하지 못합니다")],
        "ranks": [words("ranks, but it is not", "구분하지만 보정되어 있지 않습니다")],
        "neither": [words("not calibrated, and it does not", "않고 순위도 구분하지 못합니다")],
    }
    return Layout(both_bins(*scored), {}, prompts, options)
