"""fairlearn and scikit-learn give 0 for an undefined rate, so no denominator here is 0."""

import random
from fractions import Fraction
from functools import partial

import pytest
from fairlearn import metrics as fair
from sklearn import metrics
from sklearn.calibration import calibration_curve

from core.counting import OUTCOMES
from fairquiz.core import (
    ScoreDistribution,
    ScoreModel,
    Table,
    equalized_odds_gap,
    gap,
    reweight,
    selection_ratio,
)
from fairquiz.core.criteria import derive_largest_gap, derive_smallest_ratio

TARGETS, DECISIONS = (list(column) for column in zip(*OUTCOMES, strict=True))
MEASURES = {
    "selection_rate": fair.selection_rate,
    "base_rate": lambda y, d, sample_weight: fair.mean_prediction(d, y, sample_weight),
    "tpr": fair.true_positive_rate,
    "fpr": fair.false_positive_rate,
    "fnr": fair.false_negative_rate,
    "ppv": metrics.precision_score,
    "npv": partial(metrics.precision_score, pos_label=0),
    "accuracy": metrics.accuracy_score,
}


def near(number):
    return pytest.approx(float(number), abs=1e-12)


def drawn_table(draw):
    return Table(*(Fraction(draw.randint(1, 200), draw.choice([1, 3, 8])) for _ in range(4)))


def drawn_scores(draw):
    scores = draw.sample(range(11), draw.randint(2, 8))
    return [(Fraction(r, 10), draw.randint(1, 9), draw.randint(0, 9)) for r in scores]


def columns(bins):
    """Targets, scores and weights."""
    rows = [(y, float(r), float(mass)) for r, p, n in bins for y, mass in [(1, p), (0, n)]]
    return map(list, zip(*rows, strict=True))


@pytest.mark.parametrize(("rate", "measure"), MEASURES.items(), ids=list(MEASURES))
def test_rates(rate, measure):
    draw = random.Random(7)
    for table in [Table(0, 3, 2, 5), Table(4, 0, 0, 1), *(drawn_table(draw) for _ in range(8))]:
        expected = measure(TARGETS, DECISIONS, sample_weight=[float(cell) for cell in table])
        assert float(getattr(table, rate)) == near(expected), table


@pytest.mark.parametrize("seed", range(6))
def test_gaps(seed):
    draw = random.Random(seed)
    g0, g1 = drawn_table(draw), drawn_table(draw)
    data = {
        "y_true": TARGETS * 2,
        "y_pred": DECISIONS * 2,
        "sensitive_features": [0] * 4 + [1] * 4,
        "sample_weight": [float(cell) for cell in (*g0, *g1)],
    }
    assert float(equalized_odds_gap(g0, g1)) == near(fair.equalized_odds_difference(**data))
    assert float(selection_ratio(g0, g1)) == near(fair.demographic_parity_ratio(**data))
    assert float(abs(gap("tpr", g0, g1))) == near(fair.equal_opportunity_difference(**data))
    parity = fair.demographic_parity_difference(**data)
    assert float(abs(gap("selection_rate", g0, g1))) == near(parity)


def test_inverse_weighting():
    counts, q = [7, 5, 3, 11], [Fraction(2, 3), Fraction(1, 8), Fraction(1, 4), Fraction(9, 10)]
    rows = [
        (y, d, float(1 / each))
        for (y, d), count, each in zip(OUTCOMES, counts, q, strict=True)
        for _ in range(count)
    ]
    targets, decisions, weights = zip(*rows, strict=True)
    (tn, fp), (fn, tp) = metrics.confusion_matrix(targets, decisions, sample_weight=weights)
    assert list(map(float, reweight(Table(*counts), q))) == pytest.approx([tp, fp, fn, tn])


@pytest.mark.parametrize("seed", range(8))
def test_brier_risk(seed):
    draw = random.Random(seed)
    model = ScoreModel(Fraction(draw.randint(1, 99), 100), Fraction(draw.randint(0, 100), 100))
    bins = drawn_scores(draw)
    for scores, given in [(model, model.bins), (ScoreDistribution(bins), bins)]:
        targets, predicted, weights = columns(given)
        expected = metrics.brier_score_loss(targets, predicted, sample_weight=weights)
        assert float(scores.brier) == near(expected)


@pytest.mark.parametrize("seed", range(8))
def test_thresholds_lie_on_the_roc_curve(seed):
    bins = [*drawn_scores(random.Random(seed)), (Fraction(1, 4), 0, 1)]
    targets, predicted, weights = columns(bins)
    curve = metrics.roc_curve(targets, predicted, sample_weight=weights, drop_intermediate=False)
    # The curve starts at an infinite threshold.
    for fpr, tpr, tau in list(zip(*curve, strict=True))[1:]:
        table = ScoreDistribution(bins).threshold(f"{tau:.2f}")
        assert (float(table.fpr), float(table.tpr)) == (near(fpr), near(tpr))


@pytest.mark.parametrize(
    "bins",
    [
        *(drawn_scores(random.Random(seed)) for seed in range(6)),
        [(0, 0, 40), (Fraction(1, 5), 10, 40), (Fraction(1, 2), 0, 0), (1, 10, 0)],
    ],
)
def test_calibration_curve(bins):
    rows = [(y, float(r)) for r, p, n in bins for y in [1] * p + [0] * n]
    fractions, means = calibration_curve(*zip(*rows, strict=True), n_bins=37)
    scores = ScoreDistribution(bins)
    occupied = [each for each in scores.bins if each.mass]
    assert [float(each.score) for each in occupied] == pytest.approx(means)
    assert [float(each.fraction) for each in occupied] == pytest.approx(fractions)
    assert scores.calibrated is (list(fractions) == pytest.approx(means))


@pytest.mark.parametrize("count", [2, 3, 7])
def test_gaps_and_ratios_among_many_groups(count):
    draw = random.Random(count)
    tables = [drawn_table(draw) for _ in range(count)]
    weights = {"sample_weight": [float(cell) for table in tables for cell in table]}
    frame = fair.MetricFrame(
        metrics=MEASURES,
        y_true=TARGETS * count,
        y_pred=DECISIONS * count,
        sensitive_features=[group for group in range(count) for _ in TARGETS],
        sample_params=dict.fromkeys(MEASURES, weights),
    )
    for rate in MEASURES:
        assert frame.difference()[rate] == near(derive_largest_gap(rate, tables).value)
        assert frame.ratio()[rate] == near(derive_smallest_ratio(rate, tables).value)
