"""Decision rules, against hand work, scikit-learn and fairlearn."""

import random
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from fairlearn.postprocessing import ThresholdOptimizer
from sklearn import metrics
from sklearn.base import BaseEstimator

from fairquiz.core import UNDEFINED, ScoreDistribution, Table
from fairquiz.core.decisions import (
    INDEPENDENCE,
    SEPARATION,
    SUFFICIENCY,
    calibrated_scores,
    derive_auc,
    derive_cost_threshold,
    derive_expected_cost,
    derive_tie_probability,
    randomised_threshold,
    roc_tables,
    threshold_for_tpr,
)

SCORES = ScoreDistribution([("0.2", 10, 60), ("0.5", 15, 30), ("0.8", 25, 10)])


def individuals(scores):
    """The labels and the scores of everyone."""
    rows = [(y, float(r)) for r, p, n in scores.bins for y in [1] * int(p) + [0] * int(n)]
    return np.array([y for y, _ in rows]), np.array([r for _, r in rows])


@pytest.mark.parametrize(
    ("other", "met"),
    [
        (Table(80, 20, 20, 80), [True, True, True]),
        (Table(30, 20, 10, 40), [True, False, False]),
        (Table(16, 16, 4, 64), [False, True, False]),
        (Table(16, 4, 16, 64), [False, False, True]),
        (Table(16, 8, 4, 72), [False, False, False]),
        (Table(16, 4, 8, 72), [False, False, False]),
        (Table(0, 0, 40, 60), [False, False, UNDEFINED]),
    ],
)
def test_the_three_independences(other, met):
    criteria = INDEPENDENCE, SEPARATION, SUFFICIENCY
    assert [each.holds(Table(40, 10, 10, 40), other) for each in criteria] == met


@pytest.mark.parametrize("seed", range(10))
def test_roc_points_and_auc_are_scikit_learns(seed):
    draw = random.Random(seed)
    tenths = draw.sample(range(11), draw.randint(1, 8))
    scores = ScoreDistribution(
        (Fraction(r, 10), draw.randint(1, 9), draw.randint(1, 9)) for r in tenths
    )
    fprs, tprs, _ = metrics.roc_curve(*individuals(scores), drop_intermediate=False)
    assert [float(table.fpr) for table in roc_tables(scores)] == pytest.approx(fprs)
    assert [float(table.tpr) for table in roc_tables(scores)] == pytest.approx(tprs)
    area = metrics.roc_auc_score(*individuals(scores))
    assert float(derive_auc(scores).value) == pytest.approx(area)


def test_the_auc_of_one_class_is_undefined():
    assert derive_auc(ScoreDistribution([("0.2", 0, 5), ("0.7", 0, 1)])).value is UNDEFINED


def test_a_randomised_threshold_splits_only_the_tied_bin():
    assert randomised_threshold(SCORES, "0.5", "0.4") == Table(31, 22, 19, 78)
    assert randomised_threshold(SCORES, "0.6", "0.4") == Table(25, 10, 25, 90)


@pytest.mark.parametrize(
    ("tpr", "tau", "p"),
    [(0, "0.8", 0), ("0.5", "0.8", 1), ("0.62", "0.5", "0.4"), (1, "0.2", 1)],
)
def test_the_rule_for_a_tpr(tpr, tau, p):
    assert threshold_for_tpr(SCORES, tpr) == Fraction(tau)
    assert derive_tie_probability(SCORES, tpr).value == Fraction(p)


class FirstColumn(BaseEstimator):
    """A model whose score is its one feature."""

    def fit(self, features, labels):
        self.fitted_ = True
        return self

    def predict(self, features):
        return features[:, 0]


@pytest.mark.parametrize("seed", range(4))
def test_equal_opportunity_is_fairlearns_post_processing(seed):
    """Calibrated scores have concave ROC curves, so fairlearn mixes neighbouring thresholds too."""
    draw = random.Random(seed)
    scored = []
    for _ in range(2):
        tenths = draw.randint(1, 2), draw.randint(3, 4), draw.randint(6, 7), draw.randint(8, 9)
        scored.append(calibrated_scores((Fraction(r, 10), 10 * draw.randint(1, 5)) for r in tenths))
    labels, values = map(np.concatenate, zip(*map(individuals, scored), strict=True))
    group = np.repeat([0, 1], [len(individuals(each)[0]) for each in scored])
    optimizer = ThresholdOptimizer(
        estimator=FirstColumn(),
        constraints="true_positive_rate_parity",
        predict_method="predict",
        grid_size=50,
    ).fit(values[:, None], labels, sensitive_features=group)
    chances = optimizer._pmf_predict(values[:, None], sensitive_features=group)[:, 1]

    def rule(scores, tpr):
        return threshold_for_tpr(scores, tpr), derive_tie_probability(scores, tpr).value

    def errors(tpr):
        tables = [randomised_threshold(each, *rule(each, tpr)) for each in scored]
        return sum(table.fp + table.fn for table in tables)

    tpr = Fraction(chances[labels == 1].mean()).limit_denominator(50)
    for g, scores in enumerate(scored):
        tau, p = map(float, rule(scores, tpr))
        own = values[group == g]
        assert chances[group == g] == pytest.approx(np.where(own == tau, p, own > tau))
    fewest = min(errors(Fraction(k, 50)) for k in range(51))
    assert float(fewest) == pytest.approx(np.abs(chances - labels).sum())


@pytest.mark.parametrize(("fp_cost", "fn_cost"), [(1, 1), (1, 4), (7, 3), (0, 2), (5, 1)])
def test_the_cost_threshold_is_the_cheapest_of_all_rules(fp_cost, fn_cost):
    bins = [(1, 9), (6, 14), (5, 5), (24, 6), (18, 2)]
    scores = calibrated_scores((Fraction(p, p + n), p + n) for p, n in bins)
    totals = [sum(rule) for rule in product(*((p * fn_cost, n * fp_cost) for p, n in bins))]
    table = scores.threshold(derive_cost_threshold(fp_cost, fn_cost).value)
    assert derive_expected_cost(table, fp_cost, fn_cost).value == Fraction(min(totals), 90)


def test_impossible_requests_are_refused():
    with pytest.raises(ValueError, match="no actual positives"):
        threshold_for_tpr(ScoreDistribution([("0.5", 0, 4)]), "0.5")
    with pytest.raises(ValueError, match="TPR must lie between"):
        derive_tie_probability(SCORES, 2)
    with pytest.raises(ValueError, match="probability must lie between"):
        randomised_threshold(SCORES, "0.5", 2)
    with pytest.raises(ValueError, match="cost cannot be negative"):
        derive_cost_threshold(-1, 2)
