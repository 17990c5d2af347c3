"""What the calibration items must print for their oracles to answer the printed question."""

import re
from fractions import Fraction
from pathlib import Path

import yaml

from bank.layouts import NUMBER, Layout, groups, layout, symbols

STORIES = yaml.safe_load((Path(__file__).parents[2] / "item_bank/stories.yaml").read_bytes())


def words(en, ko):
    return {"en": en, "ko": ko}


POSITIVES, NEGATIVES = (
    words("actual positives", "실제 양성"),
    words("actual negatives", "실제 음성"),
)
MEAN, SHARE = words("mean score", "평균 점수"), words("share of actual positives", "실제 양성 비율")
CALIBRATED = words("calibrated", "보정되어")
YES, NO = words("Yes", "예"), words("No", "아니요")
HIGHER = {
    **{f"higher{g}": [words(f"higher in G_{g}", f"G_{g}에서 더 높")] for g in (0, 1)},
    "same": [words("the same", "같습니다")],
}


def printed(value):
    """A short decimal as the page spells it."""
    return f"{float(value):g}"


def patterns(language, *entries):
    """Each entry is an English pattern, a Korean one and the value. In a pattern, # is a number."""
    return {words(en, ko)[language].replace("#", NUMBER): value for en, ko, value in entries}


def base_rates(language, pi0, pi1):
    return patterns(language, ("# in G_0", "G_0에서 #", pi0), ("# in G_1", "G_1에서 #", pi1))


def by_group(**columns):
    cells = {(f"G_{g}", rf"\{name}"): pair[g] for name, pair in columns.items() for g in (0, 1)}
    return (), cells


def by_score(scores, rows):
    return {
        (row, printed(score)): size
        for row, sizes in rows.items()
        for score, size in zip(scores, sizes, strict=True)
    }


def bins(scores, positives, negatives):
    return (), by_score(scores, {"Y = 1": positives, "Y = 0": negatives})


@layout("class-means")
def class_means(language, pi, rho):
    prompts = [[r"\mu_+", POSITIVES], [r"\mu_-", NEGATIVES], [words("further", "더 멀리")]]
    options = {"positives": [POSITIVES], "negatives": [NEGATIVES], "same": [words("equal", "같음")]}
    return Layout([], symbols(pi=pi, rho=rho), prompts, options)


@layout("balance-gap")
def balance_gap(language, pi0, pi1, rho0, rho1):
    fails, holds = words("fails", "깨지며"), words("are balanced", "균형이 성립합니다")
    options = {
        **{f"lower{g}": [fails, f"G_{g}", words("lower", "더 낮")] for g in (0, 1)},
        "opposite": [fails, words("the other among", "클래스마다 다릅")],
        "imperfect": [holds, words("is not perfect", "완벽하지 않")],
        "perfect": [holds, words("is perfect", "완벽하므로")],
    }
    prompts = [[r"\mu_+", "gap"], [r"\mu_-", "gap"], [words("two gaps", "두 격차")]]
    return Layout([by_group(pi=(pi0, pi1), rho=(rho0, rho1))], {}, prompts, options)


@layout("brier-risk")
def brier_risk(language, pi0, pi1, rho):
    rise = ["Brier", "G_1", words("raise", "증가량"), words("base rate", "기저율")]
    phrases = base_rates(language, pi0, pi1) | symbols(rho=rho)
    return Layout([], phrases, [["Brier", "G_0"], ["Brier", "G_1"], rise])


@layout("threshold-rates")
def threshold_rates(language, pi, rho, tau, question):
    prompts = [["TPR"], ["FPR"], ["SELECTION_RATE"], [words("errors", "오류")]]
    options = {cell: [STORIES[question["story"]][cell]] for cell in ("fp", "fn")}
    return Layout([], symbols(pi=pi, rho=rho, tau=tau), prompts, options)


@layout("bin-masses")
def bin_masses(language, pi, rho):
    size = patterns(language, (r"among (\d+,\d+)", r"(\d+,\d+).에 대한", 10_000))
    prompts = [[words(f"score {at}?", f"점수 {at}")] for at in (0, 1, printed(pi))]
    prompts.append([POSITIVES, NEGATIVES, words("same score", "같은 점수")])
    return Layout([], symbols(pi=pi, rho=rho) | size, prompts)


@layout("threshold-two-groups")
def threshold_two_groups(language, pi0, pi1, rho0, rho1, tau0, tau1):
    least = ["difference", words("smallest", "최솟값"), r"0 < \tau \le 1"]
    table = by_group(pi=(pi0, pi1), rho=(rho0, rho1), tau=(tau0, tau1))
    return Layout([table], {}, [["TPR", "gap"], ["FPR", "gap"], ["difference"], least])


@layout("what-threshold-changes")
def what_threshold_changes(
    language, pi, rho, before, after, rate, summary, claims, says_calibrated
):
    moves = {
        "rises": words("rises", "커집니다"),
        "falls": words("falls", "작아집니다"),
        "stays": words("stays the same", "변하지 않습니다"),
    }
    summaries = {
        "positive_mean": [MEAN, POSITIVES],
        "negative_mean": [MEAN, NEGATIVES],
        "brier": ["Brier"],
    }
    subjects = {"rate0": ["TPR"], "rate1": ["FPR"], "rate2": [rate], "summary": summaries[summary]}
    options = {
        name: [*subject, moves[claim]]
        for (name, subject), claim in zip(subjects.items(), claims, strict=True)
    }
    said = words("still", "여전히") if says_calibrated else words("no longer", "있지 않습니다")
    options["calibration"] = [CALIBRATED, said]
    move = patterns(
        language, ("from # to", "임계값만 #에서", before), (r"\d to #", "에서 #으?로", after)
    )
    return Layout([], symbols(pi=pi, rho=rho) | move, [[words("true", "옳은")]], options)


@layout("is-it-calibrated")
def is_it_calibrated(language, scores, positives, negatives, asked):
    options = {f"fails{place}": [NO, printed(at)] for place, at in enumerate(scores)}
    prompts = [[rf"\Pr(Y = 1 \mid R = {printed(scores[int(asked)])})"], [CALIBRATED]]
    table = bins(scores, positives, negatives)
    return Layout([table], {}, prompts, options | {"calibrated": [YES]})


@layout("read-reliability-plot")
def read_reliability_plot(language, scores, shares0, shares1, group, asked, pooled, sizes):
    phrases = patterns(
        language,
        ("goes to #", "G_0에 #", sizes[0]),
        ("and # of G_1", "G_1에 #", sizes[1]),
        ("The score # goes", "점수 #[을를] 받은", scores[int(pooled)]),
        (r"at the score #\?", "점수가 #인", scores[int(asked)]),
    )
    for g, shares in enumerate((shares0, shares1)):
        points = [(r, h) for r, h in zip(scores, shares, strict=True) if h is not None]
        listed = "; ".join(f"({printed(r)}, {printed(h)})" for r, h in points)
        phrases[rf"G({g}): {re.escape(listed)}\."] = g
    options = {
        "both": [words("both groups", "두 집단 모두")],
        **{f"only{g}": [words(f"G_{g} only", f"G_{g}만")] for g in (0, 1)},
        "neither": [words("neither", "어느 집단도")],
    }
    # Only a group with all its points, and all on the diagonal, passes with this reader.
    harsh = [["neither", "only1"], ["only0", "both"]][shares0 == scores][shares1 == scores]
    prompts = [[f"G_{group}", SHARE], [CALIBRATED], [SHARE, words("pooled", "합쳤")]]
    return Layout([], phrases, prompts, options | {"missing-point": options[harsh]})


@layout("mean-score")
def mean_score(language, scores, sizes0, sizes1):
    rows, total = {"G_0": sizes0, "G_1": sizes1}, words("Total", "합계")[language]
    cells = by_score(scores, rows) | {(row, total): sum(sizes) for row, sizes in rows.items()}
    new = [words("new score", "새 점수"), CALIBRATED]
    prompts = [[MEAN, "G_0"], [words("base rate", "기저율"), "G_1"], new]
    return Layout([((), cells)], {}, prompts, HIGHER)


@layout("solve-for-rho")
def solve_for_rho(language, clue, value, pi, rho, pi0):
    def given(name):
        return value if clue == name else None

    difference = given("gap") or 0
    phrases = symbols(pi=pi, rho=rho) | patterns(
        language,
        (r"\\mu_\+ = #", r"\\mu_\+ = #", given("positive_mean")),
        (r"\\mu_- = #", r"\\mu_- = #", given("negative_mean")),
        ("Brier risk of #", "Brier 위험은 #", given("brier")),
        ("base rate of G_0 is #", "G_0의 기저율은 #", pi0),
        (r"\+ is # higher in G_1", "G_0보다 #만큼 높", difference if difference > 0 else None),
        (r"\+ is # lower in G_1", "G_0보다 #만큼 낮", -difference if difference < 0 else None),
    )
    group = ["G_1"] if clue == "gap" else []
    certain = words("positive for certain", "실제 양성임을 확신")
    return Layout([], phrases, [[r"\pi" if pi is None else r"\rho", *group], [certain, *group]])


@layout("means-are-not-rates")
def means_are_not_rates(language, rate, scores, positives, negatives, tau, moved, to):
    top = printed(max(scores))
    changed = {
        "score": words(f"every score of {top} is", f"점수 {top}"),
        "threshold": words("the threshold is", "임계값을"),
    }
    prompts = [
        [MEAN, {"TPR": POSITIVES, "FPR": NEGATIVES}[rate]],
        [rate],
        ["Brier"],
        [words("error rate", "오류율")],
        [changed[moved]],
    ]
    options = {
        "mean": [words("mean only", "평균만")],
        "rate": [words("rate only", "비율만")],
        "both": [words("Both", "둘 다")],
        "neither": [words("Neither", "어느 것도")],
    }
    phrases = symbols(tau=tau) | patterns(language, ("changed to #", "#으?로 바꿉", to))
    return Layout([bins(scores, positives, negatives)], phrases, prompts, options)


@layout("can-all-three-hold")
def can_all_three_hold(language, sizes, positives, claims, means):
    phrases = {}
    for g in (0, 1):
        phrases |= patterns(
            language,
            (rf"of # in G_{g}", f"G_{g}에서 #", sizes[g]),
            (rf"# of \d+ in G_{g}", rf"G_{g}에서 \d+. 중 #", positives[g]),
        )
    some, both = words("Some score", "점수가 있습니다"), words("both classes", "두 클래스 모두")
    stated = zip("+-", means, strict=True) if means else ()
    options = {
        "imperfect": [some, both, words("not perfect", "완벽하지 않")],
        "only_perfect": [both, words("Only a perfect", "완벽한 점수뿐")],
        "means": [some, *(rf"\mu_{sign} = {printed(value)}" for sign, value in stated)],
        "same_mean": [some, words("same overall mean", "전체 평균이 두 집단에서 같")],
        "higher_mean": [words("Every", "어느 점수든"), words("in G_1 than", "G_0보다 높")],
        "positive_only": [some, words("positive class, but not", "양성 클래스에서만")],
        "negative_only": [some, words("negative class, but not", "음성 클래스에서만")],
    }
    offered = {claim.replace("_", "-"): options[claim] for claim in claims}
    return Layout([], phrases, [[words("true", "옳은")]], offered)


@layout("prove-the-theorem")
def prove_the_theorem(language, pi0, pi1, route, asked):
    def odds(pi):
        value = Fraction(pi, 1 - pi)
        return printed(value) if 1000 % value.denominator == 0 else str(value)

    pis = pi0, pi1
    combine, solve = {
        "subtract": ([rf"{printed(abs(pi1 - pi0))} (1 - \mu_+ + \mu_-) = 0"], r"\mu_+ = 1 + \mu_-"),
        "isolate": ([rf"\mu_- = {odds(pi)} (1 - \mu_+)" for pi in pis], r"1 - \mu_+ = 0"),
    }[route]
    steps = {
        "mean": [rf"E[R \mid G_{g}] = {printed(pi)}" for g, pi in enumerate(pis)],
        "split": [rf"{printed(p)} = {printed(p)} \mu_+ + {printed(1 - p)} \mu_-" for p in pis],
        "combine": combine,
        "solve": [solve],
        "substitute": [r"\mu_+ = 1", r"\mu_- = 0"],
        "finish": ["R = Y"],
    }
    assumptions = {
        "for-mean": [CALIBRATED],
        "for-split": [words("balanced", "균형")],
        "for-solve": [words("base rates differ", "기저율은 서로 다릅")],
        "for-finish": [words("between 0 and 1", "0 이상 1 이하")],
    }
    prompts = [[words("Order", "순서")], steps[asked]]
    return Layout([], base_rates(language, pi0, pi1), prompts, steps | assumptions)


@layout("binary-as-score")
def binary_as_score(language, g0, g1, group):
    prompts = [
        [words("both", "모두"), "equalized odds", "predictive parity"],
        [
            f"G_{group}",
            words("are actual positives", "실제 양성 비율"),
            words("score 0", "점수가 0"),
        ],
        [words("lack", "만족하지 못하는")],
    ]
    options = {
        "meets": [YES],
        "misses": [NO],
        "nothing": [words("Nothing", "없음")],
        "calibration": [words("Calibration only", "점수 보정만")],
        "both": [words("Calibration, and balance", "점수 보정과")],
    }
    return Layout(groups(g0, g1), {}, prompts, options)


@layout("binary-identity")
def binary_identity(language, base0, base1, ppv, tpr, third):
    rates = patterns(
        language, (r"\(PPV\) is #", r"\(PPV\)는 #", ppv), (r"\(TPR\) is #", r"\(TPR\)은 #", tpr)
    )
    prompts = [["FPR", "G_0"], ["FPR", "G_1"], [third]]
    return Layout([], base_rates(language, base0, base1) | rates, prompts, HIGHER)
