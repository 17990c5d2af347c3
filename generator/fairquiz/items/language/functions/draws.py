"""The item language's functions that draw at random."""

from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from math import gcd

from fairquiz import limits
from fairquiz.core import CELLS, UNDEFINED, Cell, NoNumber, Rate, Table
from fairquiz.items.language.scope import RejectedDrawError, Scope
from fairquiz.items.language.vocabulary import List, function
from fairquiz.messages import Message

_MOST_CHOICES = 10**9
_LARGEST_DENOMINATOR = 1_000
_LARGEST_TOTAL = 1_000_000
_RIGHT = (Cell.TP, Cell.TN)


@function("draw")
def one_of(scope: Scope, *values: object) -> object:
    """One of the values, or one entry of a list."""
    if len(values) == 1 and isinstance(values[0], tuple):
        values = values[0]
    if not values:
        raise ValueError(Message("functions.one_of"))
    return scope.rng.pick(values)


@function("draw")
def shuffled(scope: Scope, values: List) -> tuple[object, ...]:
    """A list in random order."""
    return tuple(scope.rng.shuffled(values))


@function("draw")
def sample(scope: Scope, values: List, count: int) -> tuple[object, ...]:
    """So many different entries of a list, in the list's own order."""
    if not 0 <= count <= len(values):
        raise ValueError(Message("functions.sample", count=count, length=len(values)))
    left = list(range(len(values)))
    chosen = [left.pop(scope.rng.below(len(left))) for _ in range(count)]
    return tuple(values[index] for index in sorted(chosen))


@function("draw")
def picks(scope: Scope, values: List, count: int) -> tuple[object, ...]:
    """So many entries of a list, each drawn anew."""
    if not values or not 0 <= count <= limits.VALUE_SIZE:
        raise ValueError(Message("functions.picks", most=limits.VALUE_SIZE))
    return tuple(scope.rng.pick(values) for _ in range(count))


@function("draw")
def between(scope: Scope, low: Fraction, high: Fraction, step: Fraction = Fraction(1)) -> Fraction:
    """One of low, low + step, low + 2 step and so on, up to and including high."""
    return low + step * scope.rng.below(_count(low, high, step))


def _count(low: Fraction, high: Fraction, step: Fraction) -> int:
    count = (high - low) // step + 1 if step > 0 else 0
    if not 0 < count <= _MOST_CHOICES:
        raise ValueError(Message("functions.between", most=_MOST_CHOICES))
    return count


@lru_cache(maxsize=256)
def _numerators(denominator: int) -> list[int]:
    if not 2 <= denominator <= _LARGEST_DENOMINATOR:
        raise ValueError(Message("functions.denominators", most=_LARGEST_DENOMINATOR))
    return [top for top in range(1, denominator) if gcd(top, denominator) == 1]


@function("draw")
def fraction(scope: Scope, *denominators: int) -> Fraction:
    """A fraction strictly between 0 and 1 that has, in lowest terms, one of these denominators."""
    if not denominators:
        raise ValueError(Message("functions.no denominator"))
    bottom = scope.rng.pick(denominators)
    return Fraction(scope.rng.pick(_numerators(bottom)), bottom)


def _split(scope: Scope, units: int, parts: int) -> list[int]:
    """`parts` positive whole numbers that add up to `units`, each split as likely as another."""
    if units < parts:
        raise RejectedDrawError
    cuts: list[int] = []
    for _ in range(parts - 1):
        cut = 1 + scope.rng.below(units - 1 - len(cuts))
        for earlier in cuts:
            cut += cut >= earlier
        cuts = sorted([*cuts, cut])
    return [end - start for start, end in pairwise([0, *cuts, units])]


def _units(total: int, step: int) -> int:
    if not 0 < step <= total <= _LARGEST_TOTAL or total % step:
        raise ValueError(Message("functions.total", most=_LARGEST_TOTAL))
    return total // step


@function("draw")
def table(scope: Scope, total: int, step: int = 1) -> Table:
    """A table whose cells are positive multiples of `step` and add up to `total`."""
    return Table(*(step * units for units in _split(scope, _units(total, step), len(CELLS))))


@function("draw")
def table_where(
    scope: Scope, rate: Rate, value: Fraction | NoNumber, total: int, step: int = 1
) -> Table:
    """Such a table in which a rate has this value. Cells are 0 only where the value needs it.

    A rate's conditioning event holds between a quarter and three quarters of the total. Of two
    cells that share a mass freely, the one with right decisions gets more.
    """
    units = _units(total, step)
    if value is UNDEFINED and rate.outside:
        given = hits = 0
    elif isinstance(value, NoNumber) or not 0 <= value <= 1:
        raise ValueError(Message("functions.no table", value=value, rate=repr(rate)))
    else:
        bottom = value.denominator
        least, most = (-(-units // 4), 3 * units // 4) if rate.outside else (units, units)
        sizes = range(least + -least % bottom, most + 1, bottom)
        if not sizes:
            raise RejectedDrawError
        given = scope.rng.pick(sizes)
        hits = given // bottom * value.numerator
    masses = dict.fromkeys(CELLS, 0)
    shares = (rate.hits, hits), (rate.misses, given - hits), (rate.outside, units - given)
    for cells, share in shares:
        if share:
            parts = _split(scope, share, len(cells))
            if len(cells) == 2 and (cells[0] in _RIGHT) != (cells[1] in _RIGHT):
                parts.sort(reverse=cells[0] in _RIGHT)
            masses.update(zip(cells, parts, strict=True))
    return Table(*(step * each for each in masses.values()))
