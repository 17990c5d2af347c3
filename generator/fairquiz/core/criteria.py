"""Gaps between groups, and the fairness criteria. Every signed gap is G1 - G0."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from fairquiz.core.formulas import ONE, Formula, Step, Symbol, combine, inputs
from fairquiz.core.tables import FPR, PPV, SELECTION_RATE, TPR, Rate, Table, rate_named
from fairquiz.core.values import UNDEFINED, Exact, NoNumber, Value, probability
from fairquiz.messages import Message

_A, _B, _C = inputs(3)
_DIFFERENCE = _A - _B
_LARGER_SIZE = Formula("max", abs(_A), abs(_B))
_SMALLER_OVER_LARGER = Formula("min", _A, _B) / Formula("max", _A, _B)
_BINARY_IDENTITY = _A / (ONE - _A) * ((ONE - _B) / _B) * _C
# These two are spelled "difference" and "ratio".
_A_DIFFERENCE, _A_RATIO = Symbol("equalized_odds_gap"), Symbol("selection_ratio")


def derive_gap(in_g0: Step, in_g1: Step) -> Step:
    """The signed gap of any quantity: its value in G1 less its value in G0."""
    of = in_g1.symbol
    return combine(of and Symbol("gap", of=of._replace(group=None)), _DIFFERENCE, in_g1, in_g0)


def gap(rate: Rate | str, g0: Table, g1: Table) -> Value:
    """rate(G1) - rate(G0)."""
    rate = rate_named(rate)
    return derive_gap(rate(g0, 0), rate(g1, 1)).value


def derive_larger_size(tpr_gap: Step, fpr_gap: Step) -> Step:
    """The equalized-odds difference, from its two gaps."""
    return combine(Symbol("equalized_odds_gap"), _LARGER_SIZE, tpr_gap, fpr_gap)


def derive_equalized_odds_gap(g0: Table, g1: Table) -> Step:
    return derive_larger_size(*(derive_gap(rate(g0, 0), rate(g1, 1)) for rate in (TPR, FPR)))


def equalized_odds_gap(g0: Table, g1: Table) -> Value:
    """max(|TPR gap|, |FPR gap|), undefined if any of the four rates is."""
    return derive_equalized_odds_gap(g0, g1).value


def derive_selection_ratio(g0: Table, g1: Table) -> Step:
    rates = SELECTION_RATE(g0, 0), SELECTION_RATE(g1, 1)
    return combine(Symbol("selection_ratio"), _SMALLER_OVER_LARGER, *rates)


def selection_ratio(g0: Table, g1: Table) -> Value:
    """The smaller selection rate over the larger."""
    return derive_selection_ratio(g0, g1).value


def meets_four_fifths(g0: Table, g1: Table) -> bool | NoNumber:
    """Whether the selection-rate ratio is 4/5 or more."""
    ratio = selection_ratio(g0, g1)
    return ratio if isinstance(ratio, NoNumber) else ratio >= Fraction(4, 5)


def _extremes(rate: Rate | str, tables: Sequence[Table]) -> tuple[list[Step], Formula, Formula]:
    """Each group's rate, and the inputs that stand for the lowest and the highest.

    An undefined rate counts as the lowest, so that the working shows it.
    """
    if len(tables) < 2:
        raise ValueError(Message("data.two groups"))
    rates = [rate_named(rate)(table, group) for group, table in enumerate(tables)]
    values = [each.value if isinstance(each.value, Fraction) else Fraction(-1) for each in rates]
    low, *_, high = sorted(range(len(rates)), key=values.__getitem__)
    leaves = inputs(len(rates))
    return rates, leaves[low], leaves[high]


def derive_largest_gap(rate: Rate | str, tables: Sequence[Table]) -> Step:
    """The highest rate less the lowest, undefined if any group's rate is."""
    rates, low, high = _extremes(rate, tables)
    return combine(_A_DIFFERENCE, high - low, *rates)


def derive_smallest_ratio(rate: Rate | str, tables: Sequence[Table]) -> Step:
    """The lowest rate over the highest, undefined if any group's rate is, or if all are 0."""
    rates, low, high = _extremes(rate, tables)
    return combine(_A_RATIO, low / high, *rates)


def derive_implied_fpr(base_rate: Exact, ppv: Exact, tpr: Exact) -> Step:
    given = (
        probability(base_rate, "quantity.base rate"),
        probability(ppv, "quantity.ppv"),
        probability(tpr, "quantity.tpr"),
    )
    names = Symbol("base_rate"), Symbol("ppv"), Symbol("tpr")
    step = Step(Symbol("fpr"), _BINARY_IDENTITY, given, names)
    if given[1] == 0:
        raise ValueError(Message("core.zero ppv"))
    if 0 in given or (given[0] == 1 and given[1] < 1):
        raise ValueError(Message("core.contradictory rates"))
    if isinstance(step.value, Fraction) and step.value > 1:
        raise ValueError(Message("core.fpr over one", fpr=step.value))
    return step


def implied_fpr(base_rate: Exact, ppv: Exact, tpr: Exact) -> Value:
    """The binary identity: FPR = p/(1-p) * (1-PPV)/PPV * TPR, for base rate p and PPV > 0."""
    return derive_implied_fpr(base_rate, ppv, tpr).value


@dataclass(frozen=True)
class Criterion:
    """A demand that some rates be equal in the two groups."""

    name: str
    rates: tuple[Rate, ...]

    def holds(self, g0: Table, g1: Table) -> bool | NoNumber:
        """With an undefined rate a criterion neither holds nor fails: that gives UNDEFINED."""
        gaps = [gap(rate, g0, g1) for rate in self.rates]
        return UNDEFINED if UNDEFINED in gaps else not any(gaps)


DEMOGRAPHIC_PARITY = Criterion("demographic_parity", (SELECTION_RATE,))
EQUAL_OPPORTUNITY = Criterion("equal_opportunity", (TPR,))
EQUALIZED_ODDS = Criterion("equalized_odds", (TPR, FPR))
PREDICTIVE_PARITY = Criterion("predictive_parity", (PPV,))
CRITERIA = (DEMOGRAPHIC_PARITY, EQUAL_OPPORTUNITY, EQUALIZED_ODDS, PREDICTIVE_PARITY)
