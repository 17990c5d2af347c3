"""Scores and calibration. The mathematics is the core's."""

from fractions import Fraction

from fairquiz import core
from fairquiz.core import ScoreDistribution, ScoreModel, Step, Table
from fairquiz.items.language.functions.general import numbers_in
from fairquiz.items.language.functions.tables import check_label
from fairquiz.items.language.vocabulary import ATTRIBUTES, List, fields, function
from fairquiz.messages import Message


@function()
def model(pi: Fraction, rho: Fraction) -> ScoreModel:
    """The score that reveals Y with probability rho, and is otherwise the base rate pi."""
    return ScoreModel(pi, rho)


@function()
def distribution(scores: List, positives: List, negatives: List) -> ScoreDistribution:
    """Any finite score distribution, from its scores and the mass of each class at each."""
    if not len(scores) == len(positives) == len(negatives):
        raise ValueError(Message("functions.distribution"))
    return ScoreDistribution(zip(*map(numbers_in, (scores, positives, negatives)), strict=True))


@function()
def as_score(table: Table) -> ScoreDistribution:
    """A classifier read as a score of 0 or 1."""
    return ScoreDistribution.of_decisions(table)


@function()
def scaled(scores: ScoreDistribution, size: Fraction) -> ScoreDistribution:
    """The same scores with every mass times `size`. Its steps start from those masses."""
    return scores.scaled(size)


@function()
def threshold(scores: ScoreDistribution, tau: Fraction) -> Table:
    """The table of deciding positive when the score is tau or more."""
    return scores.threshold(tau)


@function()
def compatibility(g0: ScoreDistribution, g1: ScoreDistribution) -> core.Compatibility:
    """Which conditions of the compatibility theorem a score meets in two groups."""
    return core.compatibility(g0, g1)


@function()
def implied_fpr(base_rate: Fraction, ppv: Fraction, tpr: Fraction) -> Step:
    """The FPR that the binary identity forces. Rates that no table has are an error."""
    return core.derive_implied_fpr(base_rate, ppv, tpr)


def _quantity(name: str, meaning: str) -> None:
    def derive(scores: ScoreDistribution, group: int | None = None) -> Step:
        check_label(group)
        return scores.derive(name, group)

    derive.__doc__ = meaning
    function(name=name)(derive)


# These meanings are docstrings, for docs/functions.md.
_quantity("positive_mean", "The mean score of the actual positives.")  # not shown
_quantity("negative_mean", "The mean score of the actual negatives.")  # not shown
_quantity("mean_score", "The mean score of everyone.")  # not shown
_quantity("base_rate", "The share of actual positives in a score distribution.")  # not shown
_quantity("brier", "The Brier risk.")  # not shown

ATTRIBUTES[ScoreDistribution] = ATTRIBUTES[ScoreModel] = fields("bins", "calibrated", "perfect")
ATTRIBUTES[core.Bin] = fields("score", "positive", "negative", "mass", "fraction")
ATTRIBUTES[core.Compatibility] = fields(
    "calibrated", "positive_balance", "negative_balance", "equal_base_rates", "perfect"
)
