"""Confusion tables and their rates."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from functools import cache, cached_property
from typing import overload

from fairquiz.core.formulas import Step, Symbol, inputs, sum_of
from fairquiz.core.values import Exact, Value, mass
from fairquiz.messages import Message


class Cell(Enum):
    """A cell of a table. Its value is its position in the written order."""

    TP = 0
    FP = 1
    FN = 2
    TN = 3

    def symbol(self, group: int | None = None, source: str | None = None) -> Symbol:
        return Symbol(self.name.lower(), group, source)


TP, FP, FN, TN = CELLS = tuple(Cell)
_NAMES = tuple(cell.symbol() for cell in CELLS)
_INPUTS = inputs(4)


class Rate:
    """The share of the mass in the cells `given` that lies in the cells `hits`."""

    def __init__(self, name: str, hits: tuple[Cell, ...], given: tuple[Cell, ...] = CELLS) -> None:
        self.name = name
        self.hits = hits
        self.given = given
        self.misses = tuple(cell for cell in given if cell not in hits)
        self.outside = tuple(cell for cell in CELLS if cell not in given)
        top, bottom = (sum_of(_INPUTS[cell.value] for cell in cells) for cells in (hits, given))
        self._formula = top / bottom

    def __call__(self, table: "Table", group: int | None = None, source: str | None = None) -> Step:
        """The step that computes this rate; `group` and `source` only label it."""
        return Step(Symbol(self.name, group, source), self._formula, table.cells, _NAMES)

    @overload
    def __get__(self, table: None, owner: type) -> "Rate": ...
    @overload
    def __get__(self, table: "Table", owner: type) -> Value: ...
    def __get__(self, table: "Table | None", owner: type) -> "Rate | Value":
        return self if table is None else self._formula.value(table.cells)

    def __repr__(self) -> str:
        return self.name.upper()

    def __reduce__(self) -> str | tuple[object, ...]:
        """By reference, since a copy would equal no rate."""
        return self.name.upper() if self.name in RATES else (unnamed_rate, (self.hits, self.given))


SELECTION_RATE = Rate("selection_rate", (TP, FP))
BASE_RATE = Rate("base_rate", (TP, FN))
TPR = Rate("tpr", (TP,), (TP, FN))
FPR = Rate("fpr", (FP,), (FP, TN))
PPV = Rate("ppv", (TP,), (TP, FP))
NPV = Rate("npv", (TN,), (TN, FN))
ACCURACY = Rate("accuracy", (TP, TN))
FNR = Rate("fnr", (FN,), (TP, FN))

SEVEN_RATES = (SELECTION_RATE, BASE_RATE, TPR, FPR, PPV, NPV, ACCURACY)
RATES = {rate.name: rate for rate in (*SEVEN_RATES, FNR)}


@cache
def unnamed_rate(hits: tuple[Cell, ...], given: tuple[Cell, ...]) -> Rate:
    return Rate("rate", hits, given)


def rate_named(rate: Rate | str) -> Rate:
    if isinstance(rate, Rate):
        return rate
    if not isinstance(rate, str) or rate.lower() not in RATES:
        raise ValueError(Message("core.unknown rate", rate=repr(rate), rates=list(RATES)))
    return RATES[rate.lower()]


@dataclass(frozen=True, init=False, repr=False)
class Table:
    """The expected masses of one group, in the written order (TP, FP, FN, TN).

    Each rate is a Fraction, or UNDEFINED when its denominator is zero.
    """

    tp: Fraction
    fp: Fraction
    fn: Fraction
    tn: Fraction

    selection_rate = SELECTION_RATE
    base_rate = BASE_RATE
    tpr = TPR
    fpr = FPR
    ppv = PPV
    npv = NPV
    accuracy = ACCURACY
    fnr = FNR

    def __init__(self, tp: Exact, fp: Exact, fn: Exact, tn: Exact) -> None:
        vars(self).update(
            tp=mass(tp, "quantity.tp"),
            fp=mass(fp, "quantity.fp"),
            fn=mass(fn, "quantity.fn"),
            tn=mass(tn, "quantity.tn"),
        )

    @property
    def cells(self) -> tuple[Fraction, Fraction, Fraction, Fraction]:
        return self.tp, self.fp, self.fn, self.tn

    @cached_property
    def total(self) -> Fraction:
        return self.tp + self.fp + self.fn + self.tn

    def __iter__(self) -> Iterator[Fraction]:
        return iter(self.cells)

    def __getitem__(self, cell: Cell) -> Fraction:
        return self.cells[cell.value]

    def __repr__(self) -> str:
        cells = (repr(int(cell) if cell.denominator == 1 else str(cell)) for cell in self)
        return "Table(tp={}, fp={}, fn={}, tn={})".format(*cells)
