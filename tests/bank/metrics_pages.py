"""The layouts of the metrics items."""

from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

from bank.counting import CELLS, UNDEFINED, gap, share
from bank.layouts import Layout, grid, groups, layout

NUMBER = r"(-?\d[\d,]*(?:[./]\d+)?%?)(?<!,)"
BASE_RATE = {"en": "base rate", "ko": "기저율"}
NAMES = {"BASE_RATE": BASE_RATE, "SELECTION_RATE": {"en": "selection rate", "ko": "선택률"}}
NAMES |= {"ACCURACY": {"en": "accuracy", "ko": "정확도"}}
HIGHER = {"in-g0": ["G_0"], "in-g1": ["G_1"], "same": [{"en": "the same", "ko": "같습니다"}]}


def both(en, ko):
    return {"en": en, "ko": ko}


def name(rate):
    return NAMES.get(rate, rate)


def spelled(criterion):
    return criterion.replace("_", " ")


def numbers(language, *entries):
    """Each entry is an English pattern, a Korean one and a value. A # stands for the number."""
    return {both(en, ko)[language].replace("#", NUMBER): value for en, ko, value in entries}


def other_rate(criterion, missing):
    """The rate along the missing cell's column if the criterion reads rows, or else its row."""
    y, decision = CELLS[missing.lower()]
    if criterion in ("EQUAL_OPPORTUNITY", "EQUALIZED_ODDS"):
        return "PPV" if decision else "NPV"
    return "TPR" if y else "FPR"


def counted(language, t):
    entry = "counts (?:a small batch of )?#", r"#\w(?:의|만 살펴본) 혼동행렬", sum(t.values())
    return numbers(language, entry)


@layout("rate-from-table")
def rate_from_table(language, rate, t):
    return Layout([grid(t)], counted(language, t), [[rate]])


@layout("rate-profile")
def rate_profile(language, overall, of_row, of_column, t):
    negative = both("every decision were negative", "모든 결정을 음성으로")
    prompts = [[name(overall)], [of_row], [of_column], ["ACCURACY"], [negative, "ACCURACY"]]
    options = {
        "rise": [both("rise", "높아")],
        "stay": [both("same", "그대로")],
        "fall": [both("fall", "낮아")],
    }
    return Layout([grid(t)], counted(language, t), prompts, options)


@layout("signed-gap")
def signed_gap(language, rate, g0, g1):
    return Layout(groups(g0, g1), {}, [[rate, "G_0"], [rate, "G_1"], [rate, "gap"]])


@layout("equalized-odds-difference")
def equalized_odds_difference(language, question, g0, g1):
    misses = gap("TPR", g0, g1) != UNDEFINED
    among = (
        both("actual positives", "실제 양성") if misses else both("actual negatives", "실제 음성")
    )
    errors = {
        "loans": (both("refused", "거절된"), both("will not repay", "갚지 못할")),
        "screening": (both("misses", "놓친"), both("false alarm", "양성 판정을 받은")),
        "hiring": (both("turned away", "탈락한"), both("shortlisted", "합격한")),
        "spam": (both("get through", "통과한"), both("blocked", "차단된")),
        "inspection": (both("that pass", "통과한"), both("flagged", "불량 판정을 받은")),
        "tutoring": (both("get none", "선정되지 못한"), both("do not need", "필요 없는데")),
        "claims": (both("are paid", "지급된"), both("held up", "보류된")),
        "moderation": (both("stay up", "남아 있는"), both("removed", "삭제된")),
    }[question["story"]][0 if misses else 1]
    harm = [errors, among, both("larger share", "더 높은")]
    options = HIGHER | {"neither": [both("neither", "어느 쪽도")]}
    return Layout(
        groups(g0, g1), {}, [["TPR", "gap"], ["FPR", "gap"], ["difference"], harm], options
    )


@layout("which-criteria-hold")
def which_criteria_hold(language, g0, g1):
    options = {
        "parity": ["demographic parity"],
        "opportunity": ["equal opportunity"],
        "odds": ["equalized odds"],
        "predictive": ["predictive parity"],
    }
    return Layout(groups(g0, g1), {}, [["criteria"]], options)


@layout("name-the-rate")
def name_the_rate(
    language, share, sentence_cell, sentence_given, formula_cell, formula_given, overall
):
    y, decision = CELLS[sentence_cell.lower()]
    result, korean = ("positive", "양성") if decision else ("negative", "음성")
    percent = f"{100 * share}%"
    if sentence_given == "truth":
        sentence = both(
            f"is {result} for {percent} of the patients who {'have' if y else 'do not have'}",
            f"질환이 {'있는' if y else '없는'} 환자의 {percent}가 {korean} 판정",
        )
    else:
        sentence = both(
            f"is {'present' if y else 'absent'} in {percent} of the patients who test {result}",
            f"{korean} 판정을 받은 환자의 {percent}는 질환이 {'있' if y else '없'}습니다",
        )
    y, decision = CELLS[formula_cell.lower()]
    events = [rf"\hatY = {decision}", f"Y = {y}"]
    formula = "(" + r" \mid ".join(events if formula_given == "truth" else events[::-1]) + ")"
    whole = {
        "SELECTION_RATE": both("all patients who test positive", "양성 판정을 받는"),
        "BASE_RATE": both("all patients who have the condition", "실제로 질환이 있는"),
        "ACCURACY": both("matches their true state", "실제 상태와 일치하는"),
    }
    options = {rate: [name(rate)] for rate in ("TPR", "FPR", "PPV", "NPV", *whole)}
    return Layout([], {}, [[sentence], [formula], [whole[overall]]], options)


@layout("table-from-story")
def table_from_story(language, total, **report):
    phrases = numbers(
        language,
        ("inspects # components", "부품 #개를 카메라로", total),
        ("find # faulty", "실제 불량품은 #개", report["faulty"]),
        ("flags # components", "#개를 불량으로 판정", report["flagged"]),
        ("of which the camera flagged #", "그중 #개를 카메라가 찾아", report["caught"]),
        ("# of those prove sound", "그중 #는 정상", report["sound_share"]),
        ("lets through, # prove faulty", "통과시킨 부품 중에서는 #개가 불량", report["missed"]),
        ("wrong about # components", "잘못 판정한 부품은 모두 #개", report["errors"]),
        ("# of those were sound", "그중 #개는 실제로 정상", report["false_alarms"]),
    )
    return Layout([], phrases, [["tp"], ["fp"], [both("false negatives", "(FN)")], ["tn"]])


@layout("table-from-rows")
def table_from_rows(language, rate, records):
    cells = {
        (row, str(column)): value
        for column, record in enumerate(records, 1)
        for row, value in zip(("G", "Y", r"\hatY"), record, strict=True)
    }
    selected = both("get a positive decision", "양성 결정을 받은 비율")
    return Layout([((), cells)], {}, [[rate, "G_0"], [rate, "G_1"], [selected, "gap"]])


@layout("table-from-rates")
def table_from_rates(language, total, base, tpr, fpr):
    phrases = numbers(
        language,
        ("Among # ", r"#\w[을를] 조사", total),
        ("base rate is #", "기저율은 #", base),
        (r"\(TPR\) is #", r"\(TPR\)은 #", tpr),
        (r"\(FPR\) is #", r"\(FPR\)은 #", fpr),
    )
    half = both("half its cases are actual positives", "절반이 실제 양성")
    return Layout([], phrases, [["tp"], ["fp"], ["PPV"], ["PPV", half]])


@layout("zero-or-undefined")
def zero_or_undefined(language, group, criterion, rates, g0, g1):
    size = [spelled(criterion), both("absolute gap", "절댓값")]
    if criterion == "EQUALIZED_ODDS":
        size.append(both("larger", "큰 쪽"))
    prompts = [[rates[0], f"G_{group}"], [rates[1], f"G_{group}"], [rates[2], "gap"], size]
    return Layout(groups(g0, g1), {}, prompts)


@layout("complete-for-parity")
def complete_for_parity(language, criterion, g0, shown, missing):
    cells = {
        (f"G_{group}, Y = {y}", rf"\hatY = {decision}"): table[cell]
        for group, table in enumerate([g0, shown | {missing.lower(): "x"}])
        for cell, (y, decision) in CELLS.items()
    }
    prompts = [[spelled(criterion)], [other_rate(criterion, missing), "gap"]]
    return Layout([((), cells)], {}, prompts)


@layout("equal-odds-unequal-accuracy")
def equal_odds_unequal_accuracy(language, tpr, fpr, base0, base1):
    phrases = numbers(
        language,
        (r"\(TPR\) is #", r"\(TPR\)은 #", tpr),
        (r"\(FPR\) is #", r"\(FPR\)은 #", fpr),
        ("base rate is # in G_0", "기저율은 G_0에서 #", base0),
        ("and # in G_1", "G_1에서 #입니다", base1),
    )
    right = both("positive decision more likely to be right", "양성 결정이 맞을 확률")
    prompts = [["ACCURACY", "G_0"], ["ACCURACY", "gap"], ["PPV" if fpr else "NPV", "G_1"], [right]]
    return Layout([], phrases, prompts, HIGHER)


@layout("ratio-and-four-fifths")
def ratio_and_four_fifths(language, question, sizes, selected):
    everyone = {
        "loans": both("All applicants", "전체 신청자"),
        "hiring": both("All candidates", "전체 지원자"),
    }[question["story"]][language]
    cells = {(f"G_{g}", everyone): sizes[g] for g in (0, 1)}
    cells |= {(f"G_{g}", r"\hatY = 1"): selected[g] for g in (0, 1)}
    low, high = sorted((0, 1), key=lambda g: selected[g] / sizes[g])
    fewest = [both(f"G_{high} unchanged", f"G_{high}의 결정은 그대로"), f"G_{low}"]
    ratio = both("selection-rate ratio", "선택률 비")
    return Layout([((), cells)], {}, [["SELECTION_RATE", "gap"], [ratio], fewest])


def as_printed(value):
    """Exact if four places hold it, or else to three."""
    if (value * 10**4).denominator == 1:
        return value
    exact = Decimal(value.numerator) / value.denominator
    return Fraction(exact.quantize(Decimal("0.001"), ROUND_HALF_UP))


@layout("read-gap-plot")
def read_gap_plot(language, rate, told, criterion, g0, g1):
    given = share(rate, g1 if told else g0)
    phrases = numbers(
        language, (rf"\({rate}\) in G_{told} is #", rf"G_{told}의 [^.]*\({rate}\)은 #", given)
    )
    for plotted in ("TPR", "FPR", "PPV", "NPV", *NAMES):
        size = gap(plotted, g0, g1)
        label = NAMES[plotted][language] if plotted in NAMES else plotted
        phrases[rf"[.;] {label} ≈?{NUMBER}"] = None if size == UNDEFINED else as_printed(size)
    options = {
        "holds": [both("It holds", "0이므로 성립합니다")],
        "fails": [both("It fails", "성립하지 않습니다")],
        "undefined-gap": [both("is undefined", "미정")],
    }
    prompts = [[rate, f"G_{1 - told}"], ["difference"], [spelled(criterion)]]
    return Layout([], phrases, prompts, options)


@layout("what-a-zero-gap-shows")
def what_a_zero_gap_shows(language, sizes, bases, criterion, values, **_):
    rates = {
        "DEMOGRAPHIC_PARITY": [r"(?:positive decisions|양성 결정률)"],
        "EQUAL_OPPORTUNITY": ["TPR"],
        "EQUALIZED_ODDS": ["TPR", "FPR"],
        "PREDICTIVE_PARITY": ["PPV"],
    }[criterion]
    phrases = numbers(
        language,
        (r"covers # \w+ in G_0", r"G_0의 \w+ #", sizes[0]),
        ("and # in G_1", r"G_1의 \w+ #", sizes[1]),
        ("G_0, with a base rate of #", "기저율이 #인 G_0", bases[0]),
        ("G_1, with a base rate of #", "기저율이 #인 G_1", bases[1]),
        ("exactly #", "정확히 #", values),
        *(
            (rf"{rate}\) is exactly #", rf"{rate}\)[은는] 정확히 #", value)
            for rate, value in zip(rates, values, strict=True)
        ),
    )
    claims = {
        "fnr": both("positive is equally likely to be missed", "실제 양성을 놓칠 확률"),
        "fpr": both("negative is equally likely to get a positive", "실제 음성이 양성 결정을"),
        "selection": both("share of each group gets a positive", "양성 결정을 받는 비율"),
        "ppv": both("positive decision is equally likely to be wrong", "양성 결정 가운데 틀린"),
        "accuracy": both("share of all decisions is right", "전체 결정 가운데 맞은"),
        "missed": both("number of actual positives is missed", "놓친 실제 양성의 수"),
        "chosen": both("number of positive decisions", "양성 결정의 수"),
        "cause": both("no use of group membership", "집단 정보가 쓰이지"),
        "labels": both("measured equally well", "정확하게 측정"),
        "elsewhere": both("next year", "내년"),
    }
    options = {claim: [words] for claim, words in claims.items()}
    return Layout([], phrases, [[both("must be true", "반드시 참")]], options)


@layout("audit-report")
def audit_report(language, g0, g1):
    critic, vendor = both("critic", "비판자"), both("vendor", "개발사")
    phrases = numbers(
        language,
        ("less than # as none", "# 미만의 차이", Fraction(1, 20)),
        (
            r"critic says, “Defendants who go on to have no new offence .*? more often in G_(\d)",
            r"비판자: “이후 재범이 없었던 피고인 가운데 .*?보다 G_(\d)에서 높",
            1,
        ),
    )
    prompts = [
        [critic, "gap"],
        [vendor, "gap"],
        [both("Whose claim", "누구의 주장")],
        ["TPR", "PPV", both("(FPR) higher", "(FPR)은 어느 집단에서 더 높")],
    ]
    options = HIGHER | {
        "critic": [critic],
        "vendor": [vendor],
        "both": [both("Both", "모두")],
        "neither": [both("Neither", "어느 쪽도")],
    }
    return Layout(groups(g0, g1), phrases, prompts, options)
