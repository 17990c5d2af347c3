"""Selection and identification. The mathematics is the core's."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from fairquiz import core
from fairquiz.core import Bounds, Cell, Observation, Rate, Step, Table
from fairquiz.items.language.vocabulary import ATTRIBUTES, NOUNS, List, fields, function
from fairquiz.messages import Message


@function()
def select(population: Table, q: Table) -> Table:
    """The observed table: each cell times its inclusion probability."""
    return core.select(population, q)


@function()
def reweight(observed: Table, q: Table) -> Table:
    """The population: each observed cell over its inclusion probability."""
    return core.reweight(observed, q)


@function()
def rescale(observed: Table, total: Fraction) -> Table:
    """The population of this total, if the observed table is representative of it."""
    return core.rescale(observed, total)


@function()
def observed_cell(population: Table, q: Table, cell: Cell) -> Step:
    """One cell of `select`, with its steps."""
    return core.derive_observed(population, q, cell)


@function()
def population_cell(observed: Table, q: Table, cell: Cell) -> Step:
    """One cell of `reweight`, with its steps."""
    return core.derive_reweighted(observed, q, cell)


@function()
def observation(
    observed: Table, q: Table | None = None, total: Fraction | None = None
) -> Observation:
    """All that the observer knows. Leave out q or the total, or give `none`, if it is unknown."""
    return Observation(observed, q, total)


@function()
def inclusion_in(known: Observation, population: Table) -> Table:
    """A q under which a fitting population shows the observed table."""
    return Table(*known.inclusion_in(population))


@function()
def told(known: Observation, cells: List, population: Table) -> Observation:
    """What is known once the sum of these cells in a fitting population is told. Needs q."""
    news = [cell for cell in known.hidden if cell in cells]
    if not news:
        return known
    if len(news) == len(known.hidden):
        return Observation(known.observed, known.q, population.total)
    if known.q is None or len(news) > 1:
        raise ValueError(Message("functions.told"))
    # A cell whose mass is told is as good as observed in full.
    q = [Fraction(1) if cell in news else known.q[cell.value] for cell in core.CELLS]
    return Observation(core.select(population, q), q, known.total)


@dataclass(frozen=True)
class Finding:
    """Bounds with what they rest on, so that `check` can try the witnesses."""

    bounds: Bounds[Any]
    rate: Rate
    known: tuple[Observation, ...]
    """One for a rate, and one for each group for a gap."""


@function()
def bounds(rate: Rate, known: Observation) -> Finding:
    """What an observation says of the population's rate. A witness is a table."""
    return Finding(known.bounds(rate), rate, (known,))


@function()
def gap_bounds(rate: Rate, in_g0: Observation, in_g1: Observation) -> Finding:
    """What two observations say of a rate's signed gap. A witness is a list of two tables."""
    return Finding(core.gap_bounds(rate, in_g0, in_g1), rate, (in_g0, in_g1))


NOUNS[Finding] = "bounds"
ATTRIBUTES[Observation] = fields("floor", "hidden", "free") | {
    "example": lambda known: known.corners()[0],
}
ATTRIBUTES[Finding] = fields("low", "high", "identified", "value", "witnesses", of="bounds")
