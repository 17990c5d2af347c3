"""What the selection items must print, and which cell or rate each of their prompts names."""

from bank.counting import CELLS, NUMERATOR, RATES, observe, share
from bank.layouts import NUMBER, Layout, grid, layout


def both(en, ko):
    return {"en": en, "ko": ko}


NAMES = {
    "tp": both("true positives", "(TP)"),
    "fp": both("false positives", "(FP)"),
    "fn": both("false negatives", "(FN)"),
    "tn": both("true negatives", "(TN)"),
    "BASE_RATE": both("base rate", "기저율"),
}
EVENTS = {
    "TPR": both("actual positives", "실제 양성"),
    "FPR": both("actual negatives", "실제 음성"),
    "PPV": both("positive decisions", "양성 결정"),
    "NPV": both("negative decisions", "음성 결정"),
}
LOWER, HIGHER = both("lower", "더 낮"), both("higher", "더 높")


def named(thing):
    return NAMES.get(thing, thing)


def mass(table, event=lambda y, d: True):
    return sum(table[cell] for cell in CELLS if event(*CELLS[cell]))


def cells_of(rate):
    _, condition = RATES[rate]
    return [cell for cell, pair in CELLS.items() if condition(*pair)]


def first_cell(rate, inside=True):
    """A conditional rate's numerator, or the first cell outside its conditioning event."""
    return NUMERATOR[rate] if inside else next(c for c in CELLS if c not in cells_of(rate))


def seen_cell(rate, q):
    return first_cell(rate, inside=q[NUMERATOR[rate]] > 0)


def rate_in_data(rate, other, q):
    return other if all(q[cell] for cell in cells_of(rate)) else rate


def knowledge(language, observed, q, total):
    """The tables and the phrases that say what an auditor knows."""
    tables = [grid(observed, "observed")]
    if q is not None:
        tables.append(grid(q, "inclusion"))
    known = both(rf"total mass of {NUMBER}", rf"전체 질량이 {NUMBER}")[language]
    unknown = both("not the total mass", "전체 질량은 모릅니다")[language]
    no_q = both("No q is known", "q는 모릅니다")[language]
    return tables, {
        known: total,
        unknown: unknown if total is None else None,
        no_q: no_q if q is None else None,
    }


@layout("observed-from-population")
def observed_from_population(language, rate, population, q):
    options = {
        "lower": [both("understate", "낮게")],
        "same": [both("as it is", "그대로")],
        "higher": [both("overstate", "높게")],
        "hidden": [both("hide", "전혀")],
    }
    prompts = [[named(seen_cell(rate, q)), "observed"], [rate, "data"], [rate, "population"]]
    return Layout([grid(population, "population"), grid(q, "inclusion")], {}, prompts, options)


@layout("recover-population")
def recover_population(language, rate, observed, q):
    prompts = [
        [named(NUMERATOR[rate]), "population"],
        [rate, "population"],
        [rate, both("ignores q", "q를 무시")],
    ]
    return Layout([grid(observed, "observed"), grid(q, "inclusion")], {}, prompts)


@layout("hidden-gap")
def hidden_gap(language, rate, q0, q1, observed0, observed1):
    tables = [
        grid(observed0, "G_0", "observed"),
        grid(observed1, "G_1", "observed"),
        grid(q1, "G_1", "inclusion"),
    ]
    prompts = [[rate, "gap", "data"], [rate, "gap", "population"], [both("selection", "표본 선택")]]
    options = {
        "hidden": [both("hides", "가렸")],
        "invented": [both("invents", "만들어")],
        "reversed": [both("reverses", "뒤집")],
        "resized": [both("same group", "그대로")],
    }
    return Layout(tables, {rf"G_0[^.]* q = {NUMBER}": q0}, prompts, options)


@layout("zero-inclusion")
def zero_inclusion(language, rate, observed, q, total):
    options = {
        "untouched": [both("no hidden cell", "쓰지 않")],
        "remainder": [both("can be worked out", "구할 수 있")],
        "sum-only": [both("only their known sum", "합만")],
        "split": [both("split", "나누는지")],
        "no-total": [both("no upper limit", "상한이 없")],
    }
    prompts = [[rate, "population"], [both("why", "이유")]]
    return Layout(*knowledge(language, observed, q, total), prompts, options)


@layout("infer-inclusion")
def infer_inclusion(language, rate, population, observed):
    inclusion = both("inclusion probability", "포함 확률")
    prompts = [[named(first_cell(rate, inside)), inclusion] for inside in (True, False)]
    prompts.append([rate, both("in the evaluation data compare", "모집단의 값과 비교")])
    options = {"lower": [LOWER], "same": [both("same", "같습니다")], "higher": [HIGHER]}
    tables = [grid(population, "population"), grid(observed, "observed")]
    return Layout(tables, {}, prompts, options)


@layout("selection-or-inclusion")
def selection_or_inclusion(language, population, q, given):
    asked = {
        "included": both("what share get a positive", "가운데 양성 결정을 받은"),
        "positive": both("what share enter", "가운데 평가 자료에 들어가는"),
    }
    prompts = [["SELECTION_RATE", "population"], ["population", "data"], [asked[given]]]
    return Layout([grid(population, "population"), grid(q, "inclusion")], {}, prompts)


@layout("two-worlds")
def two_worlds(language, rate, world_a, q_a, world_b, q_b):
    a, b = both("world A", "세계 A"), both("world B", "세계 B")
    order = both("B minus that in world A", f"B의 모집단 {rate}에서 세계 A")
    options = {
        "unidentified": [both("not identifiable", "미식별")],
        "identified": [both("is identified", "식별됨")],
        "open": [both("Nothing, though their observed tables agree", "같지만 아무것도")],
        "apart": [both("Nothing, as their observed tables differ", "달라서 아무것도")],
    }
    return Layout(
        [grid(world_a, a), grid(world_b, b), grid(q_b, b, "q")],
        {rf"A[^.]* q = {NUMBER}": q_a},
        [[rate, "data", b], [rate, order], [rate, both("prove", "증명")]],
        options,
    )


@layout("build-a-world")
def build_a_world(language, rate, total, q, observed, target):
    tables, phrases = knowledge(language, observed, q, total)
    phrases[f"(?:exactly|정확히) {NUMBER}"] = target
    return Layout(tables, phrases, [[named(rate), "population"]])


@layout("which-rates-survive")
def which_rates_survive(language, rates, observed, q, total):
    prompts = [["population", both("are identified", "식별되는")]]
    options = {rate: [named(rate)] for rate in rates}
    return Layout(*knowledge(language, observed, q, total), prompts, options)


@layout("sharp-bounds")
def sharp_bounds(language, rate, observed, q, total):
    asked = both("smallest", "최솟값"), both("largest", "최댓값"), both("above 1/2", "1/2보다 크")
    options = {
        "proved": [both("must be true", "반드시 참")],
        "refuted": [both("must be false", "반드시 거짓")],
        "open": [both("either", "알 수 없")],
    }
    prompts = [[named(rate), "population", words] for words in asked]
    return Layout(*knowledge(language, observed, q, total), prompts, options)


@layout("representative-sample")
def representative_sample(language, rate, cell, r, population0, population1):
    tables = [
        grid(observe(population0, dict.fromkeys(CELLS, r / 100)), "G_0", "observed"),
        grid(observe(population1, dict.fromkeys(CELLS, r / 200)), "G_1", "observed"),
    ]
    totals = {
        both(rf"{NUMBER} in G_{g}", rf"G_{g}에서 {NUMBER}")[language]: mass(population)
        for g, population in enumerate((population0, population1))
    }
    prompts = [
        [named(cell.lower()), "G_1", "population"],
        [rate, "gap", "population"],
        [rate, "population", both("both groups", "두 집단을 합친")],
    ]
    return Layout(tables, totals, prompts)


@layout("is-it-representative")
def is_it_representative(language, rate, plans):
    numbered = list(enumerate(plans, 1))
    cells = {(str(n), rf"q_\mathrm{c.upper()}"): q[c] for n, q in numbered for c in CELLS}
    options = {f"plan-{n}": [both(f"Plan {n}", f"방식 {n}")] for n, _ in numbered}
    prompts = [[named(rate), both("unchanged", "유지"), both("every", "모든")]]
    return Layout([((), cells)], {}, prompts, options)


@layout("undefined-or-unidentified")
def undefined_or_unidentified(language, rate, other, observed, q, total):
    prompts = [
        [named(rate_in_data(rate, other, q)), "data"],
        [rate, "population"],
        [named(other), "population"],
    ]
    return Layout(*knowledge(language, observed, q, total), prompts)


@layout("what-would-help")
def what_would_help(language, rate, observed, q, total, offers):
    facts = {
        "more": both("Ten times", "열 배"),
        "total": both("total mass", "전체 질량"),
        "share": both("share of the population that enters", "들어가는 비율"),
        "positives": EVENTS["TPR"],
        "negatives": EVENTS["FPR"],
        "accepted": EVENTS["PPV"],
        "rejected": EVENTS["NPV"],
        "correct": both("correct decisions", "옳은 결정"),
    }
    options = {name: [facts[name]] for name in offers}
    prompts = [[rate, both("sure to identify", "반드시 식별")]]
    return Layout(*knowledge(language, observed, q, total), prompts, options)


@layout("expected-not-sampled")
def expected_not_sampled(language, rate, population, q, cell, stated, claims):
    raw = both(f"sample's {cell} count", f"표본의 {cell} 개수")
    weighted = both(f"weighted {cell} count", f"역가중한 {cell} 개수")
    mean = both(f"expected value {stated}.", f"기댓값이 {stated}입니다")
    certain = both("certain", "반드시")
    options = {
        "count-mean": [raw, mean],
        "weighted-mean": [weighted, mean],
        "count-exact": [raw, certain, both("expected value", "기댓값")],
        "count-none": [named(cell.lower()), both("holds no", "하나도 없을 수")],
        "weighted-exact": [weighted, certain, "population"],
        "rate-exact": [rate, both("weighted counts", "역가중한 개수"), certain],
        "masses-raw": [rate, both("unweighted", "역가중하지 않아도")],
    }
    tables = [grid(population, "population"), grid(q, "inclusion")]
    return Layout(tables, {}, [[both("true", "옳은")]], options)


@layout("review-a-claim")
def review_a_claim(language, rate, observed, reference, q, reason):
    tables, seen = [grid(observed, both("observed", "선택 표"))], observed
    if reference is not None:
        tables = [grid(reference, "G_0", "observed"), grid(observed, "G_1", "observed")]
    options = {f"even-{each}": [event] for each, event in EVENTS.items()}
    if q is not None:
        tables.append(grid(q, "inclusion"))
        seen = {cell: observed[cell] / q[cell] if q[cell] else 0 for cell in CELLS}
        options = {
            f"{kind}-{direction}": [named(cell), named(rate), words]
            for kind, cell in (("error", "fn"), ("correct", "tn"))
            for direction, words in (("lower", LOWER), ("higher", HIGHER))
        }
    reported = both(rf"(?<!So it) is {NUMBER}", rf"[은는] (?:두 집단 모두 )?{NUMBER}입니다")
    prompts = [[both("assum", "가정")], [both("counterexample", "반례")]]
    return Layout(tables, {reported[language]: share(rate, seen)}, prompts, options)
