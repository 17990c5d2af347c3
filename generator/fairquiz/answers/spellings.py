"""Keys in the forms that an LMS can check: lists of spellings, and intervals."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from math import ceil, floor

from fairquiz.answers.kinds import Measure, NumberKey
from fairquiz.core import NoNumber, Step, Value
from fairquiz.document.numerals import (
    decimal_digits,
    places_for,
    places_to_show,
    rounded,
    terminating,
)
from fairquiz.system.wording import LANGUAGES, wording

_MOST_DECIMALS = 60
_WITH_OTHER_FORMS = 6


def listable(measure: Measure, tolerance: Fraction) -> bool:
    """Whether the right answers of the usual length are few enough to list."""
    return measure == "count" or 2 * tolerance * 10 ** places_for(tolerance) <= _MOST_DECIMALS


def interval(key: NumberKey, value: Fraction, places: int) -> tuple[Fraction, Fraction]:
    """The least and the greatest decimal of so many places that count as `value`."""
    if not key.reach:
        return value, value
    scale, (low, high) = 10**places, key.bounds(value)
    return Fraction(floor(low * scale) + 1, scale), Fraction(ceil(high * scale) - 1, scale)


def usual_spellings(value: Value, tolerance: Fraction) -> list[str]:
    """What a student who got this value most likely types."""
    if isinstance(value, NoNumber):
        return [wording(language)(value.value) for language in LANGUAGES]
    places = places_to_show(value, places_for(tolerance))
    digits = rounded(value, places)
    return list(dict.fromkeys([str(value), decimal_digits(value, places), digits]))


def spellings(key: NumberKey, working: object = None) -> list[str]:
    """Right answers, the plainest first. The marking rule accepts every one."""
    listed = _spellings(key.value, key.measure, key.tolerance)
    return list(dict.fromkeys([*listed, *_unreduced(working)]))


@lru_cache(maxsize=8192)
def _spellings(value: Value, measure: Measure, tolerance: Fraction) -> list[str]:
    found = usual_spellings(value, tolerance)
    if isinstance(value, NoNumber):
        return found
    key, usual = NumberKey(value, measure, tolerance), places_for(tolerance)
    decimals = []
    for places in range(usual + 1):
        low, high = (int(end * 10**places) for end in interval(key, value, places))
        near = sorted(range(low, high + 1), key=lambda n: abs(n - value * 10**places))
        decimals += [rounded(Fraction(n, 10**places), places) for n in near]
    found += decimals
    for digits in decimals[:_WITH_OTHER_FORMS]:
        found += [digits.replace(".", ","), digits.replace("0.", ".") if abs(value) < 1 else digits]
        if measure == "value" and abs(value) <= 1:
            found.append(f"{terminating(100 * Fraction(digits), usual)}%")
    if value.denominator == 1:
        found += [f"{value.numerator:,}", f"{value.numerator}/1"]
    longest = places_to_show(value, usual) + 3
    found += longer_prefixes(value, tolerance)
    found += [rounded(value, places) for places in range(usual + 1, longest + 1)]
    return [each for each in dict.fromkeys(found) if key.mark(each).credit == 1]


def longer_prefixes(value: Fraction, tolerance: Fraction) -> list[str]:
    """How a longer decimal of the value starts. Whatever digits follow, it is near enough."""
    places = places_for(tolerance) + 1
    while 0 < abs(value) * 10**places < 1:
        places += 1
    cut = Fraction(int(value * 10**places), 10**places)
    return list(dict.fromkeys([rounded(cut, places), rounded(value, places)]))


def _unreduced(working: object) -> list[str]:
    """A fraction as the working has it, such as 36/63."""
    if isinstance(working, Step) and working.formula.operator == "/":
        top, bottom = (each.value(working.inputs) for each in working.formula.operands)
        ends = [each for each in (top, bottom) if isinstance(each, Fraction)]
        if (
            len(ends) == 2
            and ends[0].denominator == ends[1].denominator == 1
            and 0 < ends[1] < 10**6
        ):
            return [f"{top}/{bottom}"]
    return []


def label_spellings(labels: Iterable[str]) -> list[str]:
    """The letters of the right options, in the order given."""
    ordered = list(labels)
    forms = [separator.join(ordered) for separator in ("", ",", ", ", " ")]
    if len(ordered) == 1:
        forms += [f"{forms[0]}.", f"({forms[0]})"]
    return list(dict.fromkeys(forms))
