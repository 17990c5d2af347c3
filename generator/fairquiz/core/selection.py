"""Selection into the evaluation data: the observed mass of a cell is O = C * q."""

from collections.abc import Iterable
from fractions import Fraction

from fairquiz.core.formulas import Step, Symbol, inputs
from fairquiz.core.tables import CELLS, Cell, Table
from fairquiz.core.values import Exact, mass, probability, product
from fairquiz.messages import Message

_MASS, _Q = inputs(2)
_INCLUDED = _MASS * _Q
_REWEIGHTED = _MASS / _Q


def inclusion(q: Iterable[Exact]) -> tuple[Fraction, ...]:
    """Four inclusion probabilities, in the order of the cells."""
    values = tuple(probability(each, "quantity.inclusion") for each in q)
    if len(values) != len(CELLS):
        raise ValueError(Message("core.four values", n=len(values)))
    return values


def derive_observed(population: Table, q: Iterable[Exact], cell: Cell) -> Step:
    """O = C * q for one cell."""
    names = cell.symbol(source="population"), Symbol("inclusion", of=cell.symbol())
    given = population[cell], inclusion(q)[cell.value]
    return Step(cell.symbol(source="observed"), _INCLUDED, given, names)


def derive_reweighted(observed: Table, q: Iterable[Exact], cell: Cell) -> Step:
    """C = O / q for one cell."""
    names = cell.symbol(source="observed"), Symbol("inclusion", of=cell.symbol())
    given = observed[cell], _divisor(inclusion(q)[cell.value], cell)
    return Step(cell.symbol(source="population"), _REWEIGHTED, given, names)


def _divisor(q: Fraction, cell: Cell) -> Fraction:
    if q == 0:
        raise ValueError(Message("core.cannot reweight", cell=cell.name))
    return q


def select(population: Table, q: Iterable[Exact]) -> Table:
    """The observed table."""
    return Table(*map(product, population, inclusion(q)))


def reweight(observed: Table, q: Iterable[Exact]) -> Table:
    """The population, by inverse weighting. Where some q is 0 there is none: a ValueError."""
    known = inclusion(q)
    return Table(*(observed[cell] / _divisor(known[cell.value], cell) for cell in CELLS))


def rescale(observed: Table, total: Exact) -> Table:
    """The population of a known total, if the observed table is representative of it."""
    size = mass(total, "quantity.total")
    if not 0 < observed.total <= size:
        raise ValueError(Message("core.not representative", total=size, mass=observed.total))
    return Table(*(cell * size / observed.total for cell in observed))
