"""Values that no short fraction holds, and the functions that give them.

They are worked out with `decimal`, whose digits are the same on every platform.
"""

from collections.abc import Callable
from decimal import (
    ROUND_HALF_EVEN,
    Context,
    Decimal,
    DivisionByZero,
    InvalidOperation,
    Overflow,
    Underflow,
    localcontext,
)
from fractions import Fraction
from functools import cache, lru_cache
from math import comb, isqrt

from fairquiz import limits
from fairquiz.messages import Message

SIGN = "≈"
_HELD, _WORKING, _WRITTEN = 60, 120, 15
_NOISE = Fraction(1, 10**50)
_SHORT_DENOMINATOR = 10**6
_LARGEST_EXPONENT = 1_000


def _context(digits: int) -> Context:
    traps = [DivisionByZero, InvalidOperation, Overflow, Underflow]
    return Context(digits, ROUND_HALF_EVEN, Emin=-999_999, Emax=999_999, clamp=0, traps=[*traps])


def _decimal(value: Fraction, digits: int = _WORKING) -> Decimal:
    return _context(digits).divide(value.numerator, value.denominator)


class Approximate(Fraction):
    """A value held to 60 significant digits. Only a formula's arithmetic keeps this type."""

    __slots__ = ()

    def __str__(self) -> str:
        """15 places, or 15 significant digits if those are more: ≈1.414213562373095."""
        whole_digits = max(0, _decimal(self).adjusted() + 1)
        return SIGN + self.digits(whole_digits + _WRITTEN)

    def digits(self, significant: int = _HELD) -> str:
        return f"{_decimal(self, significant):f}"


def shortened(value: Fraction) -> Fraction:
    """The value that its text reads back as."""
    return Approximate(str(value).removeprefix(SIGN)) if type(value) is Approximate else value


def as_fraction(value: Fraction, largest_denominator: int) -> Fraction | None:
    """The fraction other than 0 that lies within 1e-50 of a value, if there is one."""
    short = value.limit_denominator(largest_denominator)
    return Fraction(short) if short and abs(value - short) < _NOISE else None


def _held(number: Decimal) -> Fraction:
    """A result that a short fraction holds is exact again: √2 × √2 is 2."""
    if not number:
        return Fraction(0)
    if abs(number.adjusted()) > _LARGEST_EXPONENT:
        raise _too_long()
    value = Fraction(_context(_HELD).plus(number))
    return as_fraction(value, _SHORT_DENOMINATOR) or Approximate(value)


def _too_long() -> ValueError:
    return ValueError(Message("expressions.many digits", most=limits.DIGITS))


def _within(name: str, value: Fraction, low: int, high: int, whole: bool = False) -> None:
    if not low <= value <= high or (whole and value.denominator != 1):
        key = "core.whole argument" if whole else "core.argument"
        raise ValueError(Message(key, name=name, low=low, high=high))


def _add(a: Fraction, b: Fraction) -> Decimal:
    # Beyond this size, the digits that are held would leave too few after the point.
    if max(abs(a), abs(b)) > 10**limits.DIGITS:
        raise _too_long()
    total = a + b
    return _decimal(total) if abs(total) > _NOISE * max(abs(a), abs(b)) else Decimal(0)


def _power(base: Fraction, exponent: Fraction) -> Decimal:
    if exponent.denominator != 1:
        raise ValueError(Message("core.exponent"))
    if abs(exponent) > limits.TRIALS:
        raise ValueError(Message("core.large power"))
    if exponent < 0:
        base, exponent = 1 / base, -exponent
    return _decimal(base) ** int(exponent) if exponent else Decimal(1)


def _sqrt(value: Fraction) -> Decimal | Fraction:
    if value < 0:
        raise ValueError(Message("core.negative root"))
    root = Fraction(isqrt(value.numerator), isqrt(value.denominator))
    return root if type(value) is Fraction and root * root == value else _decimal(value).sqrt()


def _exp(value: Fraction) -> Decimal:
    _within("exp", value, -limits.EXP_ARGUMENT, limits.EXP_ARGUMENT)
    return _decimal(value).exp()


def _log(value: Fraction, base: Fraction | None = None) -> Decimal:
    if value <= 0 or (base is not None and (base <= 0 or base == 1)):
        raise ValueError(Message("core.logarithm"))
    return _decimal(value).ln() / (1 if base is None else _decimal(base).ln())


def _comb(n: Fraction, k: Fraction) -> Fraction:
    _within("comb", n, 0, limits.TRIALS, whole=True)
    _within("comb", k, 0, limits.TRIALS, whole=True)
    return Fraction(comb(int(n), int(k)))


def _binomial(low: Fraction, high: Fraction, n: Fraction, p: Fraction) -> Decimal:
    """The sum of C(n, i) p^i (1 - p)^(n - i) for i from low to high."""
    if p in (0, 1):
        return Decimal(low <= n * p <= high)
    term, odds, total = _decimal(1 - p) ** int(n), _decimal(p / (1 - p)), Decimal(0)
    first, trials = int(low), int(n)
    for i in range(int(high) + 1):
        if i >= first:
            total += term
        term = term * odds * (trials - i) / (i + 1)
    return total


@cache
def _root_of_two_pi() -> Decimal:
    """By the Gauss-Legendre iteration, which doubles the right digits of π each time."""
    a, b, t = Decimal(1), Decimal("0.5").sqrt(), Decimal("0.25")
    for step in range(8):
        a, b, t = (a + b) / 2, (a * b).sqrt(), t - 2**step * ((a - b) / 2) ** 2
    return ((a + b) ** 2 / (2 * t)).sqrt()


def _normal(z: Decimal) -> tuple[Decimal, Decimal]:
    """Φ(z) and φ(z), by Φ(z) = 1/2 + φ(z) (z + z³/3 + z⁵/(3·5) + …)."""
    square = z * z
    density = (-square / 2).exp() / _root_of_two_pi()
    total, term, odd = Decimal(0), z, 1
    while total + term != total:
        total, odd = total + term, odd + 2
        term = term * square / odd
    return Decimal("0.5") + density * total, density


def _normal_cdf(z: Fraction) -> Decimal:
    _within("normal_cdf", z, -limits.Z_SCORE, limits.Z_SCORE)
    return _normal(_decimal(z))[0]


def _normal_quantile(p: Fraction) -> Decimal:
    """Newton's method on ln Φ, which is concave, so that it cannot overshoot from the left."""
    tail = min(p, 1 - p)
    if tail * 10**limits.DIGITS < 1:
        raise ValueError(Message("core.quantile"))
    if 2 * p == 1:
        return Decimal(0)
    target = _decimal(tail).ln()
    z, step = -(-2 * target).sqrt(), Decimal(1)
    while abs(step) > Decimal("1e-40"):
        below, density = _normal(z)
        step = (target - below.ln()) * below / density
        z += step
    return z if p == tail else -z


_OPERATIONS: dict[str, Callable[..., Decimal | Fraction]] = {
    "+": _add,
    "-": lambda a, b: _add(a, -b),
    "*": lambda a, b: _decimal(a * b),
    "/": lambda a, b: _decimal(a / b),
    "**": _power,
    "neg": lambda a: type(a)(-a),
    "abs": lambda a: type(a)(abs(a)),
    "max": lambda *many: max(many),
    "min": lambda *many: min(many),
    "sqrt": _sqrt,
    "exp": _exp,
    "log": _log,
    "comb": _comb,
    "binomial": _binomial,
    "normal_cdf": _normal_cdf,
    "normal_quantile": _normal_quantile,
}
FUNCTION_WORK = {
    "sqrt": 20,
    "comb": 20,
    "exp": 50,
    "log": 100,
    "normal_cdf": 200,
    "binomial": 500,
    "normal_quantile": 1_000,
}
"""The operators that only this module has, and what each counts against an item's limit."""
ARITHMETIC_WORK = 10


@lru_cache(maxsize=4096, typed=True)
def apply(operator: str, *operands: Fraction) -> Fraction:
    """One operation. Dividing by zero is a ZeroDivisionError, and a bad argument a ValueError."""
    try:
        with localcontext(_context(_WORKING)):
            result = _OPERATIONS[operator](*operands)
    except (Overflow, Underflow):
        raise _too_long() from None
    return _held(result) if isinstance(result, Decimal) else result
