"""Auditing decisions. The mathematics is the core's."""

from fractions import Fraction

from fairquiz.core import Rate, Step, Table, audits
from fairquiz.items.language.functions.general import numbers_in
from fairquiz.items.language.vocabulary import List, function


@function(reserved=False)
def pooled_rate(hits: List, sizes: List) -> Step:
    """The rate of some subgroups together: the sum of their hits over the sum of their sizes."""
    return audits.derive_pooled_rate(numbers_in(hits), numbers_in(sizes))


@function(reserved=False)
def subgroup_gap(hits: List, sizes: List) -> Step:
    """The highest rate of hits less the lowest, among the subgroups that have members."""
    return audits.derive_subgroup_gap(numbers_in(hits), numbers_in(sizes))


@function(reserved=False)
def gap_error(rate: Rate, g0: Table, g1: Table) -> Step:
    """The unpooled standard error of a rate's gap, from the counts of two independent samples."""
    return audits.derive_gap_error(rate, g0, g1)


@function(reserved=False)
def against_proxy(table: Table, missed: Fraction, added: Fraction) -> Table:
    """The table against a label that flips these shares of the actual positives and negatives."""
    return audits.against_proxy(table, missed, added)
