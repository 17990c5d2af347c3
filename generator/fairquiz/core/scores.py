"""Finite score distributions, and the (pi, rho) model that is one of them."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import NamedTuple

from fairquiz.core.formulas import ONE, TWO, Formula, Step, Symbol, inputs, sum_of
from fairquiz.core.tables import Table
from fairquiz.core.values import UNDEFINED, Exact, NoNumber, Value, mass, probability, product
from fairquiz.messages import Message


class Bin(NamedTuple):
    """The actual positives and negatives that get one score."""

    score: Fraction
    positive: Fraction
    negative: Fraction

    @property
    def mass(self) -> Fraction:
        return self.positive + self.negative

    @property
    def fraction(self) -> Value:
        """Pr(Y=1 | R=score), undefined in an empty bin."""
        return self.positive / self.mass if self.mass else UNDEFINED


@lru_cache(maxsize=64)
def _formula(quantity: str, bins: int) -> Formula:
    """A weighted mean over bins, whose inputs are each bin's score and two masses in turn."""
    leaves = inputs(3 * bins)
    terms = []
    for score, positive, negative in zip(leaves[::3], leaves[1::3], leaves[2::3], strict=True):
        both = positive + negative
        miss = Formula("**", ONE - score, TWO) * positive + Formula("**", score, TWO) * negative
        terms.append(
            {
                "positive_mean": (score * positive, positive),
                "negative_mean": (score * negative, negative),
                "mean_score": (score * both, both),
                "base_rate": (positive, both),
                "brier": (miss, both),
            }[quantity]
        )
    return sum_of(top for top, _ in terms) / sum_of(weight for _, weight in terms)


class ScoreDistribution:
    """One group's scores, from (score, positive mass, negative mass) triples on any scale."""

    bins: tuple[Bin, ...]

    def __init__(self, bins: Iterable[tuple[Exact, Exact, Exact]]) -> None:
        read = (Bin(probability(r, "quantity.score"), mass(p), mass(n)) for r, p, n in bins)
        self.bins = tuple(sorted(read))
        if not self.bins or len({each.score for each in self.bins}) < len(self.bins):
            raise ValueError(Message("core.bins"))

    @staticmethod
    def of_decisions(table: Table) -> "ScoreDistribution":
        """A classifier read as a score of 0 or 1."""
        return ScoreDistribution([(0, table.fn, table.tn), (1, table.tp, table.fp)])

    def scaled(self, factor: Exact) -> "ScoreDistribution":
        by = mass(factor)
        return ScoreDistribution((r, product(p, by), product(n, by)) for r, p, n in self.bins)

    def derive(self, quantity: str, group: int | None = None) -> Step:
        """The step that gives positive_mean, negative_mean, mean_score, base_rate or brier."""
        numbers = [number for each in self.bins for number in each]
        return Step(Symbol(quantity, group), _formula(quantity, len(self.bins)), numbers)

    @property
    def positive_mean(self) -> Value:
        """E[R | Y=1]."""
        return self.derive("positive_mean").value

    @property
    def negative_mean(self) -> Value:
        """E[R | Y=0]."""
        return self.derive("negative_mean").value

    @property
    def mean_score(self) -> Value:
        """E[R]."""
        return self.derive("mean_score").value

    @property
    def base_rate(self) -> Value:
        """Pr(Y=1)."""
        return self.derive("base_rate").value

    @property
    def brier(self) -> Value:
        """E[(R-Y)^2]."""
        return self.derive("brier").value

    @property
    def calibrated(self) -> bool:
        """Pr(Y=1 | R=r) = r in every occupied bin."""
        return all(each.positive == each.score * each.mass for each in self.bins)

    @property
    def perfect(self) -> bool:
        """R = Y almost surely."""
        return self.brier == 0

    def threshold(self, tau: Exact) -> Table:
        """The table of deciding positive when R >= tau: ties are positive."""
        cut = probability(tau, "quantity.threshold")
        above = [each for each in self.bins if each.score >= cut]
        below = [each for each in self.bins if each.score < cut]
        return Table(
            tp=sum(each.positive for each in above),
            fp=sum(each.negative for each in above),
            fn=sum(each.positive for each in below),
            tn=sum(each.negative for each in below),
        )


_PI, _RHO = inputs(2)
_CLOSED_FORMS = {
    "positive_mean": _RHO + (ONE - _RHO) * _PI,
    "negative_mean": (ONE - _RHO) * _PI,
    "brier": (ONE - _RHO) * _PI * (ONE - _PI),
}


class ScoreModel(ScoreDistribution):
    """The Bayes score of a feature that reveals Y with probability rho, at base rate pi.

    The score is Y when the feature reveals it, and pi otherwise. The masses add up to 1.
    """

    def __init__(self, pi: Exact, rho: Exact) -> None:
        self.pi = probability(pi, "quantity.pi")
        self.rho = probability(rho, "quantity.rho")
        if self.pi.denominator == 1:
            raise ValueError(Message("core.pi", value=self.pi))

    @cached_property
    def bins(self) -> tuple[Bin, ...]:  # type: ignore[override]
        pi, rho, zero = self.pi, self.rho, Fraction(0)
        return (
            Bin(zero, zero, rho * (1 - pi)),
            Bin(pi, (1 - rho) * pi, (1 - rho) * (1 - pi)),
            Bin(Fraction(1), rho * pi, zero),
        )

    def derive(self, quantity: str, group: int | None = None) -> Step:
        if quantity not in _CLOSED_FORMS:
            return super().derive(quantity, group)
        names = Symbol("pi"), Symbol("rho")
        return Step(Symbol(quantity, group), _CLOSED_FORMS[quantity], (self.pi, self.rho), names)

    def __repr__(self) -> str:
        return f"ScoreModel(pi='{self.pi}', rho='{self.rho}')"


@dataclass(frozen=True)
class Compatibility:
    """The conditions of the compatibility theorem, for one score in two groups.

    If the first three hold and both base rates lie strictly between 0 and 1, then so does one
    of the last two.
    """

    calibrated: bool
    positive_balance: bool | NoNumber
    negative_balance: bool | NoNumber
    equal_base_rates: bool | NoNumber
    perfect: bool


def compatibility(g0: ScoreDistribution, g1: ScoreDistribution) -> Compatibility:
    def equal(a: Value, b: Value) -> bool | NoNumber:
        return UNDEFINED if UNDEFINED in (a, b) else a == b

    return Compatibility(
        calibrated=g0.calibrated and g1.calibrated,
        positive_balance=equal(g0.positive_mean, g1.positive_mean),
        negative_balance=equal(g0.negative_mean, g1.negative_mean),
        equal_base_rates=equal(g0.base_rate, g1.base_rate),
        perfect=g0.perfect and g1.perfect,
    )
