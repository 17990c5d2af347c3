"""Tables, rates and gaps. The mathematics is the core's."""

from fractions import Fraction

from fairquiz import core, limits
from fairquiz.core import (
    CELLS,
    Cell,
    Criterion,
    NoNumber,
    Rate,
    Step,
    Table,
)
from fairquiz.core.criteria import derive_largest_gap, derive_smallest_ratio
from fairquiz.core.tables import unnamed_rate
from fairquiz.items.language.vocabulary import ATTRIBUTES, List, fields, function
from fairquiz.messages import Message

_SOURCES = (None, "observed", "population")


def check_label(group: int | None, source: str | None = None) -> None:
    if source not in _SOURCES or not 0 <= (group or 0) <= 9:
        raise ValueError(Message("functions.label"))


@function(name="Table")
def make_table(tp: Fraction, fp: Fraction, fn: Fraction, tn: Fraction) -> Table:
    """A table, or four inclusion probabilities, in the written order."""
    return Table(tp, fp, fn, tn)


@function()
def from_rates(positives: Fraction, negatives: Fraction, tpr: Fraction, fpr: Fraction) -> Table:
    """The table with these class sizes, TPR and FPR."""
    return Table(positives * tpr, negatives * fpr, positives * (1 - tpr), negatives * (1 - fpr))


@function()
def replace(table: Table, cells: Cell | List, value: Fraction) -> Table:
    """The table with one cell, or each of a list of cells, set to a value."""
    chosen = cells if isinstance(cells, tuple) else (cells,)
    return Table(*(value if cell in chosen else table[cell] for cell in CELLS))


@function()
def rate_of(rate: Rate, table: Table, group: int | None = None, source: str | None = None) -> Step:
    """A rate of a table; `TPR(t, 0)` is short for it. The group and source label its steps."""
    check_label(group, source)
    return rate(table, group, source)


@function()
def gap(in_g0: Step, in_g1: Step) -> Step:
    """The signed gap of a quantity: its value in G1 less its value in G0."""
    return core.derive_gap(in_g0, in_g1)


@function()
def larger_size(tpr_gap: Step, fpr_gap: Step) -> Step:
    """The equalized-odds difference, from the TPR and FPR gaps."""
    return core.derive_larger_size(tpr_gap, fpr_gap)


@function()
def holds(criterion: Criterion, g0: Table, g1: Table) -> bool | NoNumber:
    """Whether two tables meet a criterion; undefined if one of its rates is."""
    return criterion.holds(g0, g1)


@function()
def selection_ratio(g0: Table, g1: Table) -> Step:
    """The smaller selection rate over the larger."""
    return core.derive_selection_ratio(g0, g1)


@function()
def meets_four_fifths(g0: Table, g1: Table) -> bool | NoNumber:
    """Whether that ratio is 4/5 or more."""
    return core.meets_four_fifths(g0, g1)


def group_tables(tables: List) -> tuple[Table, ...]:
    if not (2 <= len(tables) <= limits.GROUPS and all(type(each) is Table for each in tables)):
        raise ValueError(Message("data.group tables", most=limits.GROUPS))
    return tables


@function()
def rates_of(rate: Rate, tables: List) -> tuple[Step, ...]:
    """A rate in each of a list of tables, those of the groups 0, 1, 2 and so on."""
    return tuple(rate(table, group) for group, table in enumerate(group_tables(tables)))


@function()
def largest_gap(rate: Rate, tables: List) -> Step:
    """The highest rate among the groups less the lowest; undefined if any group's is."""
    return derive_largest_gap(rate, group_tables(tables))


@function()
def smallest_ratio(rate: Rate, tables: List) -> Step:
    """The lowest rate among the groups over the highest; undefined if any group's is."""
    return derive_smallest_ratio(rate, group_tables(tables))


def _misread(hits: tuple[Cell, ...], given: tuple[Cell, ...]) -> Rate:
    if not hits or not set(hits) < set(given):
        raise ValueError(Message("functions.no counterpart"))
    return unnamed_rate(hits, given)


def _reversed(rate: Rate) -> Rate:
    """The same cell over the other event that holds it, as PPV is to TPR."""
    opposite = CELLS[3 - rate.hits[0].value]
    return _misread(rate.hits, tuple(c for c in CELLS if c not in (opposite, *rate.misses)))


ATTRIBUTES[Table] = fields("tp", "fp", "fn", "tn", "total", *core.RATES) | {
    "swapped": lambda t: Table(t.tp, t.fn, t.fp, t.tn),
}
ATTRIBUTES[Rate] = fields("hits", "misses", "given", "outside") | {
    "reversed": _reversed,
    "complement": lambda rate: _misread(rate.misses, rate.given),
    "over_total": lambda rate: _misread(rate.hits, CELLS),
}
ATTRIBUTES[Criterion] = fields("rates")
