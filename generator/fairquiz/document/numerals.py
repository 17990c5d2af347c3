"""How numbers are written. Decimals are for display only, and round half away from zero."""

from fractions import Fraction
from functools import lru_cache

from fairquiz.core import Approximate

MINUS = "−"
PLACES = 3
_RESULT_DIGITS, _OPERAND_DIGITS = 4, 6


def rounded(value: Fraction, places: int) -> str:
    """Exactly `places` decimals, with an ASCII minus that is left off a zero."""
    return _rounded(*value.as_integer_ratio(), places)


# These are kept by whole numbers, since hashing a Fraction is slower than spelling it.
@lru_cache(maxsize=16384)
def _rounded(numerator: int, denominator: int, places: int) -> str:
    scaled = (2 * abs(numerator) * 10**places + denominator) // (2 * denominator)
    digits = str(scaled).rjust(places + 1, "0")
    sign = "-" if numerator < 0 and scaled else ""
    return f"{sign}{digits[:-places]}.{digits[-places:]}" if places else sign + digits


def terminating(value: Fraction, places: int = 6) -> str | None:
    """The exact decimal, if it has at most `places` places."""
    if 10**places % value.denominator or type(value) is Approximate:
        return None
    return decimal_digits(value, places)


def decimal_digits(value: Fraction, places: int = 12) -> str:
    """A decimal for a program to read: no exponent, and no zeros at its end."""
    return rounded(value, places).rstrip("0").rstrip(".")


def json_number(value: Fraction) -> int | float:
    """A short decimal, such as points, as a number that JSON prints exactly."""
    return int(value) if value.denominator == 1 else float(value)


def places_to_show(value: Fraction, places: int = PLACES) -> int:
    """So many places; or, for a value too small for them, enough for two significant digits."""
    top, bottom = abs(value.numerator), value.denominator
    if top and top * 10**places < bottom:
        while top * 10**places < 10 * bottom:
            places += 1
    return places


def significant_places(value: Fraction, digits: int, places: int = PLACES) -> int:
    """So many places; or more, if so many significant digits need them."""
    while value and abs(value) * 10**places < 10 ** (digits - 1):
        places += 1
    return places


def decimal(value: Fraction, places: int = PLACES) -> tuple[str, bool]:
    """The decimal to show, and whether it is exact. One more place is allowed to make it so."""
    if type(value) is Approximate:
        return rounded(value, significant_places(value, _RESULT_DIGITS, places)), False
    places = places_to_show(value, places)
    whole = terminating(value, places + 1)
    return (rounded(value, places), False) if whole is None else (whole, True)


def places_for(tolerance: Fraction) -> int:
    """Enough places that a rounded key lies within the tolerance."""
    places, (top, bottom) = PLACES, tolerance.as_integer_ratio()
    while top * 10**places < bottom:
        places += 1
    return places


def grouped(number: int) -> str:
    return f"{number:,}" if abs(number) >= 10_000 else str(number)


def as_text(value: Fraction, places: int = PLACES) -> str:
    """The fraction and its decimal: "7/15 ≈ 0.467"."""
    if type(value) is Approximate:
        return f"≈ {decimal(value, places)[0]}".replace("-", MINUS)
    if value.denominator == 1:
        return grouped(value.numerator).replace("-", MINUS)
    digits, exact = decimal(value, places)
    return f"{value} {'=' if exact else '≈'} {digits}".replace("-", MINUS)


def as_tex(value: Fraction | int, decimals: bool = False, slash: bool = False) -> str:
    """A fraction, or with `decimals` a decimal where one is exact.

    An approximate value is its first digits and dots, which can stand anywhere in a formula.
    """
    if isinstance(value, Fraction) and type(value) is Approximate:
        places = significant_places(value, _OPERAND_DIGITS)
        return rounded(Fraction(int(value * 10**places), 10**places), places) + r"\ldots"
    return ratio_tex(*value.as_integer_ratio(), decimals, slash)


@lru_cache(maxsize=16384)
def ratio_tex(numerator: int, denominator: int, decimals: bool, slash: bool) -> str:
    if denominator == 1:
        return grouped(numerator).replace(",", "{,}")
    if decimals and (digits := terminating(Fraction(numerator, denominator))):
        return digits
    if slash:
        return f"{numerator}/{denominator}"
    return rf"{'-' if numerator < 0 else ''}\frac{{{abs(numerator)}}}{{{denominator}}}"


def result_tex(value: Fraction, decimals: bool = False) -> list[str]:
    """The ways to state a result in turn, each after its sign: = 7/15, then ≈ 0.467."""
    if type(value) is Approximate:
        return [rf"\approx {decimal(value)[0]}"]
    return _result_tex(*value.as_integer_ratio(), decimals)


@lru_cache(maxsize=16384)
def _result_tex(numerator: int, denominator: int, decimals: bool) -> list[str]:
    value = Fraction(numerator, denominator)
    first = as_tex(value, decimals)
    if "frac" not in first:
        return [f"= {first}"]
    digits, exact = decimal(value)
    return [f"= {first}", f"= {digits}" if exact else rf"\approx {digits}"]
