"""Auditing decisions: subgroups, sampling error and proxy labels."""

from collections.abc import Sequence
from fractions import Fraction

from fairquiz.core.formulas import ONE, Formula, Step, Symbol, combine, inputs, sum_of
from fairquiz.core.tables import Rate, Table
from fairquiz.core.values import Exact, mass, probability
from fairquiz.messages import Message

_P0, _N0, _P1, _N1 = inputs(4)
_GAP_ERROR = Formula("sqrt", _P0 * (ONE - _P0) / _N0 + _P1 * (ONE - _P1) / _N1)


def _subgroups(hits: Sequence[Exact], sizes: Sequence[Exact]) -> list[tuple[Fraction, Fraction]]:
    pairs = [(mass(hit), mass(size)) for hit, size in zip(hits, sizes, strict=False)]
    if not pairs or len(hits) != len(sizes) or any(hit > size for hit, size in pairs):
        raise ValueError(Message("core.subgroups"))
    return pairs


def derive_pooled_rate(hits: Sequence[Exact], sizes: Sequence[Exact]) -> Step:
    """The rate of some subgroups together: the sum of their hits over the sum of their sizes."""
    tops, bottoms = zip(*_subgroups(hits, sizes), strict=True)
    leaves = inputs(2 * len(tops))
    return Step(None, sum_of(leaves[: len(tops)]) / sum_of(leaves[len(tops) :]), tops + bottoms)


def derive_subgroup_gap(hits: Sequence[Exact], sizes: Sequence[Exact]) -> Step:
    """The highest rate less the lowest, among the subgroups that have members."""
    occupied = [(hit, size) for hit, size in _subgroups(hits, sizes) if size]
    if len(occupied) < 2:
        raise ValueError(Message("data.two groups"))
    low, *_, high = sorted(occupied, key=lambda pair: pair[0] / pair[1])
    return Step(None, _P1 / _N1 - _P0 / _N0, low + high)


def _derive_size(rate: Rate, table: Table, group: int) -> Step:
    """The number of cases in a rate's denominator."""
    counts = [table[cell] for cell in rate.given]
    names = tuple(cell.symbol() for cell in rate.given)
    return Step(Symbol("sample_size", group), sum_of(inputs(len(counts))), counts, names)


def derive_gap_error(rate: Rate, g0: Table, g1: Table) -> Step:
    """The standard error of a gap between independent samples: sqrt(p0(1-p0)/n0 + p1(1-p1)/n1)."""
    first = rate(g0, 0), _derive_size(rate, g0, 0)
    second = rate(g1, 1), _derive_size(rate, g1, 1)
    return combine(Symbol("standard_error"), _GAP_ERROR, *first, *second)


def against_proxy(table: Table, missed: Exact, added: Exact) -> Table:
    """The table with a proxy label in place of Y.

    Whatever the decision, the proxy is 0 for the share `missed` of the actual positives, and 1 for
    the share `added` of the actual negatives.
    """
    down, up = probability(missed), probability(added)
    accepted = down * table.tp - up * table.fp
    refused = down * table.fn - up * table.tn
    return Table(table.tp - accepted, table.fp + accepted, table.fn - refused, table.tn + refused)
