"""Reading what a student wrote. Unreadable is not wrong, so this is a step apart from marking."""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple
from unicodedata import normalize

from fairquiz import limits
from fairquiz.core import CELLS, NoNumber, Table, Value
from fairquiz.wording import LANGUAGES, wording

_DASHES = str.maketrans("−–—‐⁄∕", "----//")
_UNSIGNED = r"(?:\d+(?:[.,]\d+)*\.?|[.,]\d+)"
_NUMBER = re.compile(rf"([-+]?) ?({_UNSIGNED})(?: ?/ ?({_UNSIGNED}))? ?(%?)", re.ASCII)
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+(\.\d*)?")


class UnreadableError(ValueError):
    """A response that is no answer of the kind asked for."""


class Number(NamedTuple):
    value: Value
    places: int | None = None
    """The decimal places of a response written as a decimal or a percentage."""


def _cleaned(response: str) -> str:
    if len(response) > limits.RESPONSE_LENGTH:
        raise UnreadableError(f"longer than {limits.RESPONSE_LENGTH} characters")
    # NFKC would join these to the digit before them, and read 1½ as 11/2 and 2² as 22.
    if re.search(r"\d[¼-¾⅐-⅞²³¹⁰-₉]|[²³¹⁰-⁹]$", response.strip()):
        raise UnreadableError("a mixed number or a power")
    return " ".join(normalize("NFKC", response).translate(_DASHES).casefold().split())


@cache
def special_words() -> dict[str, NoNumber]:
    return {
        spelling.replace(" ", ""): special
        for special in NoNumber
        for language in LANGUAGES
        for spelling in wording(language)(f"{special.value} spellings").split(",")
    }


def _unsigned(digits: str, thousands: bool) -> Number:
    grouped = _THOUSANDS.fullmatch(digits) and (thousands or digits.count(",") > 1 or "." in digits)
    whole, _, places = digits.replace(",", "" if grouped else ".").partition(".")
    if "." in places:
        raise UnreadableError("more than one decimal mark")
    return Number(Fraction(int(whole + places), 10 ** len(places)), len(places))


def read_number(response: str, thousands: bool = False) -> Number:
    """A fraction, decimal, percentage, "undefined" or "not identifiable".

    With `thousands`, as for a mass or a count, 2,000 is two thousand; otherwise it is two.
    """
    text = _cleaned(response)
    if (special := special_words().get(re.sub(r"[ .-]", "", text))) is not None:
        return Number(special)
    found = _NUMBER.fullmatch(text.lstrip("=≈ "))
    if found is None:
        raise UnreadableError("not a fraction, a decimal or a percentage")
    sign, top, bottom, percent = found.groups()
    value, places = _unsigned(top, thousands)
    if bottom is not None:
        divisor = _unsigned(bottom, thousands).value
        if divisor == 0:
            raise UnreadableError("a fraction over zero")
        value, places = value / divisor, None
    if percent:
        value, places = value / 100, None if places is None else places + 2
    return Number(-value if sign == "-" else value, places)


def _letters(response: str, labels: Sequence[str]) -> str:
    letters = re.sub(r"\b(and|then)\b|[ ,;.()\[\]/&+|>→-]", "", _cleaned(response)).upper()
    if not letters or not set(letters) <= set(labels):
        raise UnreadableError(f"not among the letters {', '.join(labels)}")
    return letters


def read_labels(response: str, labels: Sequence[str]) -> frozenset[str]:
    """The options that a response names: "B", "(b)", "A, C", "A and C" or "AC"."""
    if re.search("[-–>→]", response):
        raise UnreadableError("a range or an order, where letters are asked for")
    return frozenset(_letters(response, labels))


def read_sequence(response: str, labels: Sequence[str]) -> tuple[str, ...]:
    """Every option once: "C, A, B", "CAB" or "C → A → B"."""
    letters = _letters(response, labels)
    if sorted(letters) != sorted(labels):
        raise UnreadableError(f"not each of the letters {', '.join(labels)} once")
    return tuple(letters)


def read_table(response: str) -> Table:
    """Four numbers in the written order, or each after its cell's name in any order."""
    text = _cleaned(response).strip("()[] ")
    cells = re.split(r"[ ,;]*\b(tp|fp|fn|tn) ?[=:]? ?", text)
    if len(cells) == 1:
        numbers = re.split(r" ?; ?|, | ", text)
        numbers = text.split(",") if len(numbers) == 1 else numbers
    else:
        named = dict(zip(cells[1::2], cells[2::2], strict=True))
        whole = len(cells) == 9 and len(named) == 4 and not cells[0]
        numbers = [named[cell.name.lower()] for cell in CELLS] if whole else []
    values = [read_number(each, thousands=True).value for each in numbers]
    masses = [value for value in values if isinstance(value, Fraction) and value >= 0]
    if not len(masses) == len(values) == len(CELLS):
        raise UnreadableError("not four numbers from 0 up, for TP, FP, FN and TN")
    return Table(*masses)
