"""Numbers and lists, for any subject."""

from fractions import Fraction
from functools import lru_cache

from fairquiz.core import Approximate, Formula, NoNumber, Step, Table
from fairquiz.core.formulas import inputs, sum_of
from fairquiz.document import numerals
from fairquiz.items.language.scope import plain
from fairquiz.items.language.vocabulary import List, describe, function
from fairquiz.messages import Message


def numbers_in(values: List, *also: type) -> list[Fraction]:
    """The entries of a list, which must be exact numbers or of the types `also`."""
    for value in values:
        if type(value) is not Fraction and type(value) not in also:
            raise ValueError(Message("functions.numbers only", got=describe(value)))
    if not values:
        raise ValueError(Message("functions.empty list"))
    return list(values)


@function()
def denominator(value: Fraction | NoNumber) -> Fraction:
    """The denominator in lowest terms, or 1 where there is no number: a measure of effort."""
    return Fraction(value.denominator if isinstance(value, Fraction) else 1)


@function()
def whole(value: Fraction | Table) -> bool:
    """Whether a number, or every cell of a table, is a whole number."""
    return all(each.denominator == 1 for each in (value if isinstance(value, Table) else [value]))


@function(name="round")
def round_(value: Fraction | Approximate, places: int = 0) -> Fraction:
    """A number rounded half away from zero."""
    if not 0 <= places <= 12:
        raise ValueError(Message("functions.round"))
    return Fraction(numerals.rounded(value, places))


@function()
def length(values: List) -> Fraction:
    """The number of entries in a list."""
    return Fraction(len(values))


@function()
def count(values: List, value: object) -> Fraction:
    """How many entries of a list equal a value."""
    return Fraction(values.count(plain(value)))


@function()
def joined(*lists: List) -> tuple[object, ...]:
    """The entries of several lists, in one."""
    return tuple(entry for each in lists for entry in each)


@function()
def indices(values: List) -> tuple[Fraction, ...]:
    """0, 1, 2 and so on, one for each entry: to loop over two lists at once."""
    return tuple(map(Fraction, range(len(values))))


@function(name="sorted")
def sorted_(values: List) -> tuple[Fraction, ...]:
    """Numbers from the smallest to the largest."""
    return tuple(sorted(numbers_in(values, Approximate)))


@lru_cache(maxsize=64)
def _sum(terms: int, weighted: bool) -> Formula:
    leaves = inputs(2 * terms if weighted else terms)
    pairs = zip(leaves[:terms], leaves[terms:], strict=False)
    return sum_of((a * b for a, b in pairs) if weighted else leaves)


@function(name="sum")
def sum_(values: List) -> Step:
    """The sum of a list, with its working."""
    return Step(None, _sum(len(numbers_in(values, Approximate)), False), values)


@function()
def weighted_sum(values: List, weights: List) -> Step:
    """The sum of each value times its weight, with its working."""
    if len(values) != len(weights):
        raise ValueError(Message("functions.weights"))
    return Step(None, _sum(len(values), True), numbers_in(values + weights, Approximate))
