"""Exact numbers, and the two ways of having no number."""

import re
from collections.abc import Callable
from enum import Enum
from fractions import Fraction
from functools import lru_cache
from typing import NoReturn, TypeAlias

from fairquiz.core.approximate import Approximate
from fairquiz.messages import Message


class NoNumber(Enum):
    """An answer that is not a number. Anything computed from UNDEFINED is UNDEFINED."""

    UNDEFINED = "undefined"
    """The conditioning event is empty. Full knowledge would not help."""

    NOT_IDENTIFIABLE = "not identifiable"  # not shown
    """Two populations fit all that is known and disagree."""

    def __str__(self) -> str:
        return self.value

    def __repr__(self) -> str:
        return self.name

    def __bool__(self) -> NoReturn:
        raise TypeError(Message("core.no truth", value=Message(f"core.{self.name}")))

    def _arithmetic(self, other: object = None) -> "NoNumber":
        if UNDEFINED not in (self, other):
            raise no_arithmetic()
        return UNDEFINED

    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = _arithmetic
    __truediv__ = __rtruediv__ = __neg__ = __abs__ = _arithmetic


UNDEFINED = NoNumber.UNDEFINED
NOT_IDENTIFIABLE = NoNumber.NOT_IDENTIFIABLE

Value: TypeAlias = Fraction | NoNumber
Exact: TypeAlias = int | Fraction | str

# Fraction also reads exponents, and would work for minutes on "1e999999999".
_NUMERAL = re.compile(r"\s*[-+]?(\d+/0*[1-9]\d*|\d+\.?\d*|\.\d+)\s*")


ratio: Callable[[int, int], Fraction] = lru_cache(maxsize=16384)(Fraction)
"""The same few fractions come again and again, and finding one is far faster than making it."""


def no_arithmetic() -> ValueError:
    """TPR + FNR is 1 even where neither is identified, so no result can be assumed."""
    return ValueError(Message("core.no arithmetic"))


def product(a: Fraction, b: Fraction) -> Fraction:
    (p, q), (r, s) = a.as_integer_ratio(), b.as_integer_ratio()
    return ratio(p * r, q * s)


def exact(number: Exact) -> Fraction:
    """An int, a Fraction or text such as "1/8" or "0.125", as a Fraction. Floats are refused."""
    if type(number) is Fraction:
        return number
    if type(number) is int:
        return ratio(number, 1)
    if type(number) is Approximate:
        raise ValueError(Message("core.approximate", value=number))
    if isinstance(number, str):
        if not _NUMERAL.fullmatch(number):
            raise ValueError(Message("core.no number", text=number[:40]))
    elif isinstance(number, bool) or not isinstance(number, int | Fraction):
        raise TypeError(Message("core.not exact", value=repr(number)))
    return Fraction(number)


def mass(number: Exact, name: str = "quantity.mass") -> Fraction:
    """A number that is not negative. `name` is the key of the message that names it."""
    value = exact(number)
    if value.numerator < 0:
        raise ValueError(Message("core.negative", name=Message(name), value=value))
    return value


def probability(number: Exact, name: str = "quantity.probability") -> Fraction:
    """A number from 0 to 1. `name` is the key of the message that names it."""
    value = exact(number)
    if not 0 <= value.numerator <= value.denominator:
        raise ValueError(Message("core.no probability", name=Message(name), value=value))
    return value
