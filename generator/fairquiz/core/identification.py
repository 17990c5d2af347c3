"""What an observer can know of a population, decided one quantity at a time.

The populations that fit are a floor (the least mass of each cell) plus free mass, which may
lie in any cell whose q is zero or unknown. A known total fixes the amount of free mass.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, product
from typing import Generic, TypeVar

from fairquiz.core.criteria import equalized_odds_gap
from fairquiz.core.selection import inclusion
from fairquiz.core.tables import CELLS, FPR, TPR, Cell, Rate, Table, rate_named
from fairquiz.core.values import NOT_IDENTIFIABLE, UNDEFINED, Exact, NoNumber, Value, mass
from fairquiz.messages import Message

Witness = TypeVar("Witness")
Pair = tuple[Table, Table]


@dataclass(frozen=True)
class Bounds(Generic[Witness]):
    """The infimum and supremum of a quantity over the fitting populations that define it."""

    low: Value
    high: Value
    witnesses: tuple[Witness, Witness] | None = None
    """Two fitting populations that disagree on the quantity, unless all agree."""

    @property
    def identified(self) -> bool:
        return self.witnesses is None

    @property
    def value(self) -> Value:
        """The key to "what is this quantity?": a number, UNDEFINED or NOT_IDENTIFIABLE."""
        if self.identified:
            return self.low
        if self.low == self.high:
            raise ValueError(Message("core.no one answer", value=self.low))
        return NOT_IDENTIFIABLE


class Observation:
    """All that the observer knows of one group: its observed table, and perhaps q and the total."""

    def __init__(
        self, observed: Table, q: Iterable[Exact] | None = None, total: Exact | None = None
    ) -> None:
        self.observed = observed
        self.q = None if q is None else inclusion(q)
        self.total = None if total is None else mass(total, "quantity.total")
        self.hidden: tuple[Cell, ...] = CELLS
        self.floor = observed
        if self.q is not None:
            self.hidden = tuple(cell for cell in CELLS if self.q[cell.value] == 0)
            self.floor = Table(*(o / q if q else 0 for o, q in zip(observed, self.q, strict=True)))
        self.free = None if self.total is None else self.total - self.floor.total
        self._check_fit()

    def _check_fit(self) -> None:
        """Raises ValueError if no population fits what is known."""
        for cell in self.hidden if self.q is not None else ():
            if seen := self.observed[cell]:
                raise ValueError(Message("core.hidden but observed", cell=cell.name, mass=seen))
        if self.free is None:
            return
        if self.hidden and self.free < 0:
            raise ValueError(Message("core.over the total", sum=self.floor.total, total=self.total))
        if not self.hidden and self.free:
            raise ValueError(Message("core.other total", sum=self.floor.total, total=self.total))

    def _population(self, free: Fraction, shared_by: Sequence[Cell]) -> Table:
        share = free / len(shared_by)
        return Table(*(self.floor[cell] + (share if cell in shared_by else 0) for cell in CELLS))

    def corners(self) -> list[Table]:
        """The populations with all free mass in one cell.

        Without a total there are no corners. The floor stands for them, with the floor plus its
        own mass again in each hidden cell: a rate that is equal on all these is equal everywhere.
        """
        if self.free is None:
            extra = self.floor.total or Fraction(1)
            return [self.floor, *(self._population(extra, [cell]) for cell in self.hidden)]
        return [self._population(self.free, [cell]) for cell in self.hidden] or [self.floor]

    def samples(self) -> list[Table]:
        """The corners, and the populations that share the free mass evenly among some cells."""
        free = self.floor.total or Fraction(1) if self.free is None else self.free
        faces = (face for size in (2, 3, 4) for face in combinations(self.hidden, size))
        return self.corners() + [self._population(free, face) for face in faces]

    def inclusion_in(self, population: Table) -> tuple[Fraction, ...]:
        """A q under which a fitting population shows the observed table."""
        return self.q or tuple(
            seen / cell if cell else Fraction(1)
            for seen, cell in zip(self.observed, population, strict=True)
        )

    def values(self, rate: Rate) -> dict[Value, Table]:
        """The values that a rate takes at the corners, each with a corner that has it."""
        return {rate(corner).value: corner for corner in reversed(self.corners())}

    def bounds(self, rate: Rate | str) -> Bounds[Table]:
        """A rate is a ratio of linear functions, so its extremes lie at corners or in the limit."""
        rate = rate_named(rate)
        # As a hidden cell grows without end, the rate tends to 1 if it is a hit and 0 if a miss.
        growing = self.hidden if self.total is None else ()
        limits = [Fraction(cell in rate.hits) for cell in growing if cell in rate.given]
        return _bounds(self.values(rate), limits)


def _bounds(found: dict[Value, Witness], limits: Iterable[Value] = ()) -> Bounds[Witness]:
    numbers = sorted(value for value in found if isinstance(value, Fraction))
    if not numbers:
        return Bounds(UNDEFINED, UNDEFINED)
    reach = [*numbers, *(limit for limit in limits if isinstance(limit, Fraction))]
    if len(found) == 1:
        return Bounds(numbers[0], numbers[0])
    other = numbers[-1] if len(numbers) > 1 else UNDEFINED
    return Bounds(min(reach), max(reach), (found[numbers[0]], found[other]))


def bounds(
    rate: Rate | str, observed: Table, q: Iterable[Exact] | None = None, total: Exact | None = None
) -> Bounds[Table]:
    """The sharp bounds of a population's rate. `None` means that q or the total is unknown."""
    return Observation(observed, q, total).bounds(rate)


def gap_bounds(rate: Rate | str, g0: Observation, g1: Observation) -> Bounds[Pair]:
    """The signed gap runs from low1 - high0 to high1 - low0. A witness is a (G0, G1) pair."""
    rate = rate_named(rate)
    pairs = product(g0.values(rate).items(), g1.values(rate).items())
    found: dict[Value, Pair] = {v1 - v0: (t0, t1) for (v0, t0), (v1, t1) in pairs}
    b0, b1 = g0.bounds(rate), g1.bounds(rate)
    return _bounds(found, [b1.low - b0.high, b1.high - b0.low])


@dataclass(frozen=True)
class Verdict:
    """A key without bounds. NOT_IDENTIFIABLE comes with two (G0, G1) witnesses."""

    value: Value
    witnesses: tuple[Pair, Pair] | None = None


def identify_equalized_odds_gap(g0: Observation, g1: Observation) -> Verdict:
    """A value if all four rates are identified, NOT_IDENTIFIABLE if witnesses are found.

    Corners do not settle this quantity, whose minimum can lie inside. Where neither proof is at
    hand there is no key, and that is a ValueError.
    """
    rates = [group.bounds(rate) for group in (g0, g1) for rate in (TPR, FPR)]
    if all(each.identified for each in rates) or any(each.low is UNDEFINED for each in rates):
        return Verdict(equalized_odds_gap(g0.corners()[0], g1.corners()[0]))
    found = {equalized_odds_gap(*pair): pair for pair in product(g0.samples(), g1.samples())}
    numbers = sorted(value for value in found if not isinstance(value, NoNumber))
    if len(numbers) < 2:
        raise ValueError(Message("core.no proven key"))
    return Verdict(NOT_IDENTIFIABLE, (found[numbers[0]], found[numbers[-1]]))
