"""Choosing a decision rule: the three independences, ROC curves, randomised thresholds, costs."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache

from fairquiz.core.criteria import Criterion
from fairquiz.core.formulas import TWO, Formula, Step, Symbol, inputs, sum_of
from fairquiz.core.scores import Bin, ScoreDistribution
from fairquiz.core.tables import FN, FP, FPR, NPV, PPV, SELECTION_RATE, TN, TP, TPR, Table
from fairquiz.core.values import Exact, mass, probability
from fairquiz.messages import Message

# For a binary target and decision (Barocas, Hardt and Narayanan, chapter 3).
INDEPENDENCE = Criterion("independence", (SELECTION_RATE,))
SEPARATION = Criterion("separation", (TPR, FPR))
SUFFICIENCY = Criterion("sufficiency", (PPV, NPV))

_A, _B, _C, _D, _E, _F = inputs(6)
_TIE_PROBABILITY = (_A * _B - _C) / _D
_COST_THRESHOLD = _A / (_A + _B)
_EXPECTED_COST = (_E * _B + _F * _C) / (_A + _B + _C + _D)
_COSTS = Symbol("fp_cost"), Symbol("fn_cost")


def calibrated_scores(bins: Iterable[tuple[Exact, Exact]]) -> ScoreDistribution:
    """The calibrated distribution with these (score, mass) pairs."""
    read = [(probability(score, "quantity.score"), mass(size)) for score, size in bins]
    return ScoreDistribution((score, score * size, (1 - score) * size) for score, size in read)


def roc_tables(scores: ScoreDistribution) -> list[Table]:
    """The table of each ROC point: with no positive decision, then at each score downwards."""
    tp = fp = Fraction(0)
    positives, negatives = _class_sizes(scores)
    tables = [Table(tp, fp, positives, negatives)]
    for each in reversed(scores.bins):
        tp, fp = tp + each.positive, fp + each.negative
        tables.append(Table(tp, fp, positives - tp, negatives - fp))
    return tables


def _class_sizes(scores: ScoreDistribution) -> tuple[Fraction, Fraction]:
    everyone = scores.threshold(0)
    return everyone.tp, everyone.fp


@lru_cache(maxsize=64)
def _auc_formula(bins: int) -> Formula:
    """Its inputs are the class sizes, then each bin's positives, lower negatives and negatives."""
    positives, negatives, *leaves = inputs(2 + 3 * bins)
    terms = zip(leaves[::3], leaves[1::3], leaves[2::3], strict=True)
    pairs = sum_of(here * (lower + tied / TWO) for here, lower, tied in terms)
    return pairs / (positives * negatives)


def derive_auc(scores: ScoreDistribution, group: int | None = None) -> Step:
    """Pr(R+ > R-) + Pr(R+ = R-)/2 for a random positive and negative; undefined without either."""
    numbers = list(_class_sizes(scores))
    lower = Fraction(0)
    for each in scores.bins:
        numbers += [each.positive, lower, each.negative]
        lower += each.negative
    return Step(Symbol("auc", group), _auc_formula(len(scores.bins)), numbers)


def randomised_threshold(scores: ScoreDistribution, tau: Exact, p: Exact) -> Table:
    """The expected table of deciding positive when R > tau, and with probability p when R = tau."""
    cut, chance = probability(tau, "quantity.threshold"), probability(p)
    table = scores.threshold(cut)
    for each in scores.bins:
        if each.score == cut:
            fn, tn = (1 - chance) * each.positive, (1 - chance) * each.negative
            return Table(table.tp - fn, table.fp - tn, table.fn + fn, table.tn + tn)
    return table


def _bin_reaching(scores: ScoreDistribution, tpr: Exact) -> tuple[Bin, Fraction]:
    """The highest bin with positives that brings the TPR up to `tpr`, and the positives above."""
    wanted = probability(tpr, "quantity.tpr") * _class_sizes(scores)[0]
    above = Fraction(0)
    for each in reversed(scores.bins):
        if each.positive and above + each.positive >= wanted:
            return each, above
        above += each.positive
    raise ValueError(Message("core.no positives"))


def threshold_for_tpr(scores: ScoreDistribution, tpr: Exact) -> Fraction:
    """The highest score of an actual positive that, as a threshold, gives at least this TPR."""
    return _bin_reaching(scores, tpr)[0].score


def derive_tie_probability(scores: ScoreDistribution, tpr: Exact) -> Step:
    """The p with which a randomised threshold at `threshold_for_tpr` gives exactly this TPR.

    p = (TPR * all positives - positives above the threshold) / positives at the threshold.
    """
    tied, above = _bin_reaching(scores, tpr)
    numbers = probability(tpr), _class_sizes(scores)[0], above, tied.positive
    return Step(Symbol("tie_probability"), _TIE_PROBABILITY, numbers)


def _costs(fp_cost: Exact, fn_cost: Exact) -> tuple[Fraction, Fraction]:
    return mass(fp_cost, "quantity.cost"), mass(fn_cost, "quantity.cost")


def derive_cost_threshold(fp_cost: Exact, fn_cost: Exact) -> Step:
    """c_FP / (c_FP + c_FN): the calibrated score at which both decisions cost the same."""
    return Step(Symbol("cost_threshold"), _COST_THRESHOLD, _costs(fp_cost, fn_cost), _COSTS)


def derive_expected_cost(
    table: Table, fp_cost: Exact, fn_cost: Exact, group: int | None = None
) -> Step:
    """(c_FP * FP + c_FN * FN) / N: the mean cost of a case, where a right decision costs 0."""
    names = (*(cell.symbol() for cell in (TP, FP, FN, TN)), *_COSTS)
    numbers = (*table.cells, *_costs(fp_cost, fn_cost))
    return Step(Symbol("expected_cost", group), _EXPECTED_COST, numbers, names)
