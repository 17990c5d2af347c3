"""Keys in the forms that an LMS can check: lists of spellings, and intervals.

Each way to depart from the plainest spelling has a rarity, and rarities add up. A list holds the
spellings up to some rarity, the commonest first, so an LMS with a limit can cut it short.
"""

import re
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import cache, lru_cache
from itertools import islice, permutations, product
from math import ceil, floor, lcm, trunc
from operator import itemgetter
from typing import TypeAlias

from fairquiz.answers.grammar import listed_words, number_words
from fairquiz.answers.kinds import Key, Measure, NumberKey, near
from fairquiz.core import Approximate, Formula, NoNumber, Step, Value
from fairquiz.core.approximate import as_fraction
from fairquiz.document.numerals import (
    MINUS,
    decimal_digits,
    places_for,
    places_to_show,
    rounded,
    terminating,
)
from fairquiz.system.wording import LANGUAGES, wording

Ranked: TypeAlias = Iterator[tuple[int, str]]
"""Spellings, each after its rarity."""

LONGEST = 24
"""Only a usual spelling may be longer, since a box as wide as its longest would hint at the key."""

_MOST_DECIMALS = 60
_RAREST_KEY, _RAREST_MISTAKE = 6, 1
# By the places beyond those that the question asks for.
_LONGER = (0, 1, 2, 2, 3, 3, 3, 3, 5, 5, 6, 6, 6, 6)
_SIGNS = {
    -1: ((0, "-"), (2, MINUS), (6, "–"), (6, "- ")),
    0: ((0, ""), (6, "+"), (6, "-")),
    1: ((0, ""), (4, "+")),
}
_SLASHES = ((0, "/"), (2, " / "), (6, "/ "), (6, " /"), (6, "÷"))
_MARKS = ("=#", "= #", "≈#", "≈ #", "~#", "~ #")
_EQUALS = (" = #", "=#", " ≈ #", "≈#", " (#)")
# A Korean keyboard can be left in this mode.
_FULL_WIDTH = {code: code + 0xFEE0 for code in range(ord("!"), ord("~"))}
_ROUND_DENOMINATORS = (100, 1000, 200, 500, 10_000)
_DENOMINATORS_UP_TO = 200
_LARGEST_DENOMINATOR = 10**6
_MOST_STEPS = 3
_TWO_READINGS = re.compile(r"(?<![\d,])[1-9]\d{0,2},\d{3}(?![\d,.])")
_LIKE_A_DATE = re.compile(r"[1-9]\d?\.\d\d?")


def listable(measure: Measure, tolerance: Fraction) -> bool:
    """Whether the right answers of the usual length are few enough to list."""
    return measure == "count" or 2 * tolerance * 10 ** places_for(tolerance) <= _MOST_DECIMALS


def interval(key: NumberKey, value: Fraction, places: int) -> tuple[Fraction, Fraction]:
    """The least and the greatest decimal of so many places that count as `value`."""
    if not key.reach(value):
        return value, value
    scale, (low, high) = 10**places, key.bounds(value)
    return Fraction(floor(low * scale) + 1, scale), Fraction(ceil(high * scale) - 1, scale)


def usual_spellings(value: Value, places: int) -> list[str]:
    """What a student who got this value most likely types."""
    if isinstance(value, NoNumber):
        return [wording(language)(value.value) for language in LANGUAGES]
    places = places_to_show(value, places)
    fraction = [] if type(value) is Approximate else [str(value)]
    return list(dict.fromkeys([*fraction, decimal_digits(value, places), rounded(value, places)]))


def spellings(key: NumberKey, working: object = None, most: int | None = None) -> list[str]:
    """Right answers, the commonest first. The marking rule accepts every one."""
    if isinstance(key.value, NoNumber):
        return _words(key.value)[:most]
    first, others = _right(key.value, key.measure, key.tolerance, most)
    worked = sorted(_signed(key.value, _as_worked(key.value, working)), key=itemgetter(0))
    common = [text for rarity, text in worked if rarity <= 2 and len(text) <= LONGEST]
    rare = [text for rarity, text in worked if 2 < rarity <= _RAREST_KEY and len(text) <= LONGEST]
    return list(dict.fromkeys([*first, *common, *others, *rare]))[:most]


def mistake_spellings(key: NumberKey, mistake: Value) -> list[str]:
    """The common spellings of a known mistake. The marking rule accepts none."""
    listed = _wrong(mistake, key.measure, key.tolerance)
    close = near(mistake, key.value, 2 * key.tolerance)
    return [
        each
        for each in listed
        if not ((close or _TWO_READINGS.search(each)) and key.mark(each).credit)
    ]


@lru_cache(maxsize=8192, typed=True)
def _right(
    value: Fraction, measure: Measure, tolerance: Fraction, most: int | None
) -> tuple[list[str], list[str]]:
    """What the question tells students to type, and then the other spellings."""
    key = NumberKey(value, measure, tolerance)
    asked = [each for each in usual_spellings(value, key.places(value)) if key.mark(each).credit]
    for places in range(places_for(tolerance) + 1):
        low, high = (int(end * 10**places) for end in interval(key, value, places))
        nearest = sorted(range(low, high + 1), key=lambda n: abs(n - value * 10**places))
        numbers = (Fraction(n, 10**places) for n in nearest)
        asked += [rounded(each, places) for each in numbers if key.counts_as(each, value)]
    ranked = [*_signed(value, _unsigned(key, value, _RAREST_KEY)), *_with_words(key, value)]
    return asked, _commonest(key, ranked, _RAREST_KEY)[:most]


@lru_cache(maxsize=8192, typed=True)
def _wrong(value: Value, measure: Measure, tolerance: Fraction) -> list[str]:
    if isinstance(value, NoNumber):
        return listed_words(f"{value.value} spellings")
    key = NumberKey(value, measure, tolerance)
    others = _commonest(
        key, _signed(value, _unsigned(key, value, _RAREST_MISTAKE)), _RAREST_MISTAKE
    )
    return list(dict.fromkeys([*usual_spellings(value, key.places(value)), *others]))


def _commonest(key: NumberKey, ranked: Iterable[tuple[int, str]], rarest: int) -> list[str]:
    """Whether 2,000 is two or two thousand is left to the marking rule."""
    kept = sorted((each for each in ranked if each[0] <= rarest), key=itemgetter(0))
    return [
        text
        for text in dict.fromkeys(text for _, text in kept)
        if len(text) <= LONGEST
        and ("," not in text or not _TWO_READINGS.search(text) or key.mark(text).credit)
    ]


def _signed(value: Fraction, unsigned: Ranked) -> list[tuple[int, str]]:
    signs = _SIGNS[(value > 0) - (value < 0)]
    return [
        (rarity + more, sign + text)
        for rarity, text in unsigned
        for more, sign in signs
        if rarity + more <= _RAREST_KEY
    ]


def _unsigned(key: NumberKey, value: Fraction, rarest: int) -> Ranked:
    size = abs(value)
    for rarity, number, places in _decimals(key, value, rarest):
        yield from _decimal_forms(rarity, rounded(number, places))
        if _may_be_percentage(key, value):
            percentage = rounded(100 * number, max(places - 2, 0))
            # Long decimals are copied from a calculator, which shows no percentage.
            for more, digits in _decimal_forms(rarity + 1 if places > 6 else rarity, percentage):
                if not digits.startswith((".", ",")):
                    yield more, f"{digits}%"
                    yield more + 2, f"{digits} %"
    if type(value) is Approximate:
        return
    for rarity, bottom in _denominators(size, rarest):
        yield from _fraction_forms(rarity, size.numerator * bottom // size.denominator, bottom)
    whole, part = divmod(size, 1)
    if whole and 0 < part.numerator < 100:
        yield 2, f"{whole} {part}"


def _may_be_percentage(key: NumberKey, value: Fraction) -> bool:
    return abs(value) < {"value": 10, "mass": 1, "count": 0}[key.measure]


def _decimals(key: NumberKey, value: Fraction, rarest: int) -> Iterator[tuple[int, Fraction, int]]:
    """The rarity, size and places of each decimal that counts as the value."""
    size, usual = abs(value), places_to_show(value, places_for(key.tolerance))
    for places in range(usual + len(_LONGER)):
        rarity, scale = _LONGER[max(places - usual, 0)], 10**places
        if rarity > rarest:
            return
        cut, rest = divmod(size.numerator * scale, size.denominator)
        nearest = cut + (2 * rest >= size.denominator)
        if not rest:
            # A calculator shows no zeros at the end, so few of them are typed.
            zeros = places > usual and not cut % 100
            found = {cut: rarity + 1 if zeros else rarity} if places <= usual + 7 else {}
        else:
            # Rounding the steps on the way can move the last place.
            far = min(ceil(key.reach(value) * scale), _MOST_DECIMALS) if places <= usual + 1 else 0
            moved = range(nearest - far, nearest + far + 1) if places >= usual else ()
            found = {each: rarity + (4 if abs(each - nearest) == 1 else 5) for each in moved}
            found |= {cut: rarity + 1, nearest: rarity}
            if places > usual + 1:
                found[cut] = rarity
        for digits, each in found.items():
            if key.counts_as(number := Fraction(digits, scale), size) and digits >= 0:
                yield each, number, places


def _decimal_forms(rarity: int, digits: str) -> Ranked:
    yield rarity, digits
    whole, point, rest = digits.partition(".")
    if point:
        yield rarity + 1, f"{whole},{rest}"
        if whole == "0":
            yield rarity + 1, f".{rest}"
    if len(whole) > 3:
        yield rarity + 1, f"{int(whole):,}{point}{rest}"


def _denominators(size: Fraction, rarest: int) -> Iterator[tuple[int, int]]:
    """The rarity of each denominator over which the value may be written."""
    lowest = size.denominator
    yield (0 if lowest > 1 else 2), lowest
    if rarest < 2:
        return
    if size < 10 or lowest > 1:
        yield from ((2, each) for each in _ROUND_DENOMINATORS[:2] if not each % lowest)
        yield from ((5, each) for each in _ROUND_DENOMINATORS[2:] if not each % lowest)
    yield from ((3 if n <= 3 else 4 if n in (4, 5, 10) else 6, n * lowest) for n in range(2, 13))
    if size <= 1:
        multiples = range(lowest, _DENOMINATORS_UP_TO + 1, lowest)
        yield from ((6, each) for each in multiples if lowest > 1 or each <= 100 or not each % 10)


def _fraction_forms(rarity: int, top: object, bottom: object) -> Ranked:
    slashes = (each for each in _SLASHES if rarity + each[0] <= _RAREST_KEY)
    return ((rarity + more, f"{top}{slash}{bottom}") for more, slash in slashes)


def _with_words(key: NumberKey, value: Fraction) -> Ranked:
    """The plainest spellings, with what students write around them."""
    usual = places_to_show(value, places_for(key.tolerance))
    decimal = decimal_digits(value, usual)
    fraction = decimal if type(value) is Approximate else str(value)
    if not key.counts_as(Fraction(decimal), value):
        return
    decimals = list(dict.fromkeys([decimal, decimal_digits(value, usual + 1)]))
    percentages = []
    if _may_be_percentage(key, value):
        percentages = [decimal_digits(100 * Fraction(each)) for each in decimals]
    for text in (*decimals, fraction, *(f"{each}%" for each in percentages[:1])):
        yield from _around(5, text, _MARKS)
        yield 6, text.translate(_FULL_WIDTH)
        yield from _around(6, text, _phrases("typed around a number"))
        if not _LIKE_A_DATE.fullmatch(text):
            yield 4, f"{text}."
    for text in (decimal, fraction):
        yield from _around(6, text, _phrases("typed around an answer"))
    if type(value) is not Approximate and value in range(len(number_words())):
        yield from ((4, word) for word in number_words()[int(value)])
    for text in percentages:
        yield from _around(6, text, _phrases("typed around a percentage"))
    if fraction != decimal:
        for places in (usual, usual + 1):
            yield from _around(5, _stated(value, places), (fraction + each for each in _EQUALS))
        yield 6, f"({fraction})"
        if value < 0:
            yield 6, f"-({fraction[1:]})"
    if not terminating(value, usual + 1):
        yield 6, f"{int(Fraction(decimal) * 10**usual)}/{10**usual}"
        for places in range(usual, usual + 4):
            cut = Fraction(trunc(value * 10**places), 10**places)
            if key.counts_as(cut, value):
                yield 5, f"{rounded(cut, places)}..."
    if key.measure != "value":
        units = [f"# {each}" for each in listed_words("counting words")]
        units += [each.replace(" ", "") for each in units if not each.isascii()]
        for text in (decimal, f"{value.numerator:,}" if value.denominator == 1 else decimal):
            yield from _around(3, text, [*units, *_phrases("typed around a count")])


def _stated(value: Fraction, places: int) -> str:
    """A rounded decimal keeps its zeros, since 9999/10000 = 1 would be false."""
    return terminating(value, places) or rounded(value, places)


def _around(rarity: int, text: str, frames: Iterable[str]) -> Ranked:
    return ((rarity, each.replace("#", text)) for each in frames)


@cache
def _phrases(name: str) -> list[str]:
    return [each for language in LANGUAGES for each in wording(language)(name).split("|")]


@cache
def _words(value: NoNumber) -> list[str]:
    """Each word with and without its spaces, and with what students put around it."""
    usual, frames = usual_spellings(value, 0), _phrases("typed around an answer")
    words = [*usual, *listed_words(f"{value.value} spellings")]
    for word in list(words):
        first, *rest = word.split(" ")
        gaps = (" ", "", "-") if word.isascii() and len(rest) == 1 else (" ", "")
        for chosen in product(gaps, repeat=len(rest)):
            words.append(first + "".join(map(str.__add__, chosen, rest)))
    words += _phrases(f"{value.value} typed")
    typed = [*words, *(f"{each}." for each in words)]
    typed += [f"{left}{each}{right}" for each in usual for left, right in ("''", '""', "‘’", "“”")]
    typed += [text for each in usual for _, text in _around(0, each, frames)]
    typed += [f"{a}{gap}({b})" for a, b in permutations(usual, 2) for gap in ("", " ")]
    return [each for each in dict.fromkeys(typed) if len(each) <= LONGEST]


def _as_worked(value: Fraction, working: object) -> Ranked:
    """The value's size as the working has it, such as 36/63, and partly cancelled."""
    if type(value) is Approximate:
        # A binomial probability is a fraction, though it is too long to be printed as one.
        held = working.value if isinstance(working, Step) else working
        if isinstance(held, Fraction) and (fraction := as_fraction(held, 10 ** (LONGEST // 2))):
            yield 0, str(abs(fraction))
        return
    if not isinstance(working, Step) or working.value != value:
        return
    size, formula = abs(value), working.formula
    bottoms = [_denominator(formula, working, _MOST_STEPS)]
    if formula.operator in ("+", "-"):
        left, right = (_denominator(each, working, _MOST_STEPS) for each in formula.operands)
        bottoms.append(left * right)
    for bottom in bottoms:
        factor, rest = divmod(bottom, size.denominator)
        if not rest and 1 < bottom < _LARGEST_DENOMINATOR:
            yield from _fraction_forms(0, size.numerator * factor, bottom)
            # The sign is put only before the whole spelling, so a negative value gets no equation.
            if value >= 0 and factor > 1:
                worked = f"{size.numerator * factor}/{bottom}"
                for text in (str(size), _stated(size, places_to_show(size))):
                    yield from _around(5, text, (worked + each for each in _EQUALS[:3]))
            for n in (2, 3, 4, 5, 10, 100):
                if not factor % n and bottom > n:
                    yield 5, f"{size.numerator * factor // n}/{bottom // n}"
    if formula.operator == "/":
        ends = [each.value(working.inputs) for each in formula.operands]
        digits = [terminating(abs(each)) for each in ends if isinstance(each, Fraction)]
        if len(digits) == 2 and all(digits):
            yield from _fraction_forms(0, *digits)


def _denominator(formula: Formula, step: Step, steps: int) -> int:
    """That of a part of a step's formula if nothing is cancelled, looking back so many steps."""
    if formula.operator == "input":
        operand = step.inputs[formula.leaf]
        if isinstance(operand, Step) and steps:
            return _denominator(operand.formula, operand, steps - 1)
    elif formula.operator in ("+", "-", "abs", "neg"):
        return lcm(*(_denominator(each, step, steps) for each in formula.operands))
    elif formula.operator in ("*", "/"):
        left, right = formula.operands
        factor = _denominator(right, step, steps)
        if formula.operator == "/" and isinstance(divisor := right.value(step.inputs), Fraction):
            factor = abs(int(divisor * factor)) or 1
        return _denominator(left, step, steps) * factor
    value = formula.value(step.inputs)
    return value.denominator if isinstance(value, Fraction) else 1


def label_spellings(key: Key) -> list[str]:
    """The letters of the right options. Unless they are an order, they may come in any."""
    letters = list(key.answer)
    if len(letters) == 1:
        frames = ["#", "#.", "(#)", "#)", *_phrases("typed around a letter")]
        return [text for _, text in _around(0, letters[0], frames)]
    gaps = ["", ",", ", ", " "]
    found = [gap.join(letters) for gap in gaps]
    found += [f"{each}." for each in found] + [f"({each})" for each in found]
    if key.input.shape == "sequence":
        signs = ("-", ">", "->", "→", "/")
        return found + [gap.join(letters) for sign in signs for gap in (sign, f" {sign} ")]
    found += [gap.join(letters) for sign in "/&+" for gap in (sign, f" {sign} ")]
    *others, last = letters
    found += [", ".join(others) + each + last for each in _phrases("typed between letters")]
    # The first 24 are all the orders of four letters.
    found += [gap.join(order) for order in islice(permutations(letters), 24) for gap in gaps]
    return list(dict.fromkeys(found))
