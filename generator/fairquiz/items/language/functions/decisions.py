"""Choosing a decision rule. The mathematics is the core's."""

from fractions import Fraction

from fairquiz.core import NoNumber, Rate, ScoreDistribution, Step, Table, Value, decisions
from fairquiz.items.language.functions.general import numbers_in
from fairquiz.items.language.functions.tables import check_label
from fairquiz.items.language.vocabulary import List, function
from fairquiz.messages import Message


@function(reserved=False)
def independence(g0: Table, g1: Table) -> bool | NoNumber:
    """Whether two tables have the same selection rate; undefined if one of them is."""
    return decisions.INDEPENDENCE.holds(g0, g1)


@function(reserved=False)
def separation(g0: Table, g1: Table) -> bool | NoNumber:
    """Whether two tables have the same TPR and the same FPR; undefined if one of them is."""
    return decisions.SEPARATION.holds(g0, g1)


@function(reserved=False)
def sufficiency(g0: Table, g1: Table) -> bool | NoNumber:
    """Whether two tables have the same PPV and the same NPV; undefined if one of them is."""
    return decisions.SUFFICIENCY.holds(g0, g1)


@function(reserved=False)
def calibrated_scores(scores: List, sizes: List) -> ScoreDistribution:
    """The calibrated score distribution that has these masses at these scores."""
    if len(scores) != len(sizes):
        raise ValueError(Message("functions.sizes"))
    return decisions.calibrated_scores(zip(numbers_in(scores), numbers_in(sizes), strict=True))


@function(reserved=False)
def roc_rates(rate: Rate, scores: ScoreDistribution) -> tuple[Value, ...]:
    """A rate at each ROC point: with no positive decision, then at each score downwards."""
    return tuple(rate(table).value for table in decisions.roc_tables(scores))


@function(reserved=False)
def auc(scores: ScoreDistribution, group: int | None = None) -> Step:
    """The area under the ROC curve: how often a positive outscores a negative. A tie is half."""
    check_label(group)
    return decisions.derive_auc(scores, group)


@function(reserved=False)
def randomised_threshold(scores: ScoreDistribution, tau: Fraction, p: Fraction) -> Table:
    """The expected table of deciding positive above tau, and with probability p at tau."""
    return decisions.randomised_threshold(scores, tau, p)


@function(reserved=False)
def threshold_for_tpr(scores: ScoreDistribution, tpr: Fraction) -> Fraction:
    """The highest score of an actual positive that, as a threshold, gives at least this TPR."""
    return decisions.threshold_for_tpr(scores, tpr)


@function(reserved=False)
def tie_probability(scores: ScoreDistribution, tpr: Fraction) -> Step:
    """The p with which a randomised threshold at `threshold_for_tpr` gives exactly this TPR."""
    return decisions.derive_tie_probability(scores, tpr)


@function(reserved=False)
def cost_threshold(fp_cost: Fraction, fn_cost: Fraction) -> Step:
    """The calibrated score at which both decisions have the same expected cost."""
    return decisions.derive_cost_threshold(fp_cost, fn_cost)


@function(reserved=False)
def expected_cost(
    table: Table, fp_cost: Fraction, fn_cost: Fraction, group: int | None = None
) -> Step:
    """The mean cost of a case in a table, where a right decision costs nothing."""
    check_label(group)
    return decisions.derive_expected_cost(table, fp_cost, fn_cost, group)
