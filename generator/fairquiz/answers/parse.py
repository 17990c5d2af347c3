"""Reading what a student wrote. Unreadable is not wrong, so this is a step apart from marking.

A number is any labels, and then a chain of members that agree: "TPR = 14/(14+16) ≈ 0.467".
templates/web/reading.js reads numbers by the same steps.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from math import inf, trunc
from typing import NamedTuple
from unicodedata import normalize

from fairquiz import limits
from fairquiz.answers.arithmetic import Term, UnreadableError, decimal, evaluate
from fairquiz.answers.grammar import grammar, rewritten, special_words
from fairquiz.core import CELLS, NoNumber, Table, Value
from fairquiz.document.numerals import rounded
from fairquiz.messages import Message

__all__ = [
    "MOST_MEMBERS",
    "Number",
    "UnreadableError",
    "read_labels",
    "read_number",
    "read_sequence",
    "read_table",
    "shortens_to",
]

MOST_MEMBERS = 8
_PLAIN = re.compile(r"([-−]?)(?:(\d+)/([1-9]\d*)|(\d*[.,]\d+|\d+)(%?))", re.ASCII)
_PLAIN_LETTERS = re.compile("[A-Za-z](?:, ?[A-Za-z]){0,25}")
_TABLE_LABEL = re.compile(r"^(?:q|\(?tp, ?fp, ?fn, ?tn\)?) ?[=:]")
_CELL_NAME = re.compile(r"[ ,;]*\b(?:q_?)?(tp|fp|fn|tn) ?[=:]? ?")


class Number(NamedTuple):
    value: Value
    places: int | None = None
    """The decimal places of a response written as a decimal or a percentage."""
    percent: bool = False


def _cleaned(response: str) -> str:
    if len(response) > limits.RESPONSE_LENGTH:
        raise UnreadableError(Message("answers.too long", n=limits.RESPONSE_LENGTH))
    folded = normalize("NFKC", rewritten(response, grammar().before_folding)).lower()
    return rewritten(folded, grammar().signs)


@lru_cache(maxsize=16384)
def read_number(response: str, thousands: bool = False) -> Number:
    """A number, "undefined" or "not identifiable".

    With `thousands`, as for a mass or a count, 2,000 is two thousand; otherwise it is two.
    """
    # Most responses are plain, and need none of the steps below.
    if len(response) <= limits.RESPONSE_LENGTH:
        if plain := _PLAIN.fullmatch(response):
            return Number(*_plain(plain, thousands))
        if (special := special_words().get(response.lower().replace(" ", ""))) is not None:
            return Number(special)
    text = rewritten(_cleaned(response), grammar().notation)
    if found := grammar().special.search(text):
        return Number(_special(text, found))
    return Number(*_chain(_unlabelled(text, thousands), thousands))


def _plain(found: re.Match[str], thousands: bool) -> Term:
    minus, top, bottom, digits, percent = found.groups()
    value, places, _ = (
        decimal(digits, thousands) if digits else Term(Fraction(int(top), int(bottom)))
    )
    if percent and places is not None:
        value, places = value / 100, places + 2
    return Term(-value if minus else value, places, bool(percent))


def _special(text: str, found: re.Match[str]) -> NoNumber:
    """Beside the word there may be labels and a known reason, and nothing else."""
    rules = grammar()
    before, after = (rules.reason.sub("", s) for s in (text[: found.start()], text[found.end() :]))
    if rules.filler.sub("", _unlabelled(before, False)) or rules.filler.sub("", after):
        raise UnreadableError(Message("answers.several answers"))
    return special_words()[re.sub("[ .-]", "", found[0])]


def _unlabelled(text: str, thousands: bool) -> str:
    while (found := grammar().label.search(text)) and _is_label(found[1].strip(" "), thousands):
        text = text[found.end() :]
    return text


def _is_label(text: str, thousands: bool) -> bool:
    """A name or a formula of names, with no number of its own and no "not" or "or"."""
    if grammar().not_in_label.search(grammar().subscript.sub("", text)):
        return False
    with suppress(UnreadableError):
        _member(text, thousands)
        return False
    return True


def _member(text: str, thousands: bool) -> tuple[Term, bool]:
    """Its value, and whether it can mean nothing else."""
    rules = grammar()
    text = rewritten(text, rules.member)
    if mixed := rules.mixed.search(text):
        sign, whole, top, bottom, percent = mixed.groups()
        if int(top) < int(bottom):
            text = f"{sign}({whole}+{top}/{bottom}){percent}"
    term = evaluate(text, thousands)
    doubtful = rules.doubtful.search(text) or (term.value <= 0 and rules.difference.search(text))
    return term, not doubtful


def _chain(text: str, thousands: bool) -> Term:
    """The most exact member, provided that all agree."""
    texts = grammar().equals.split(grammar().remark.sub(r"=\1", text))
    if not texts[0]:
        del texts[0]
    if not 0 < len(texts) <= MOST_MEMBERS:
        raise UnreadableError(Message("answers.no number"))
    members = [_member(each, thousands) for each in texts]
    if not any(sure for _, sure in members):
        raise UnreadableError(Message("answers.date or range"))
    terms = sorted((t for t, _ in members), key=lambda t: -inf if t.places is None else -t.places)
    if not all(_agree(exact, other) for exact, other in combinations(terms, 2)):
        raise UnreadableError(Message("answers.not equal"))
    return terms[0]


def _agree(exact: Term, other: Term) -> bool:
    """A rounded member needs two digits or three places, or 0.5 would pass for 7/15."""
    value, places, _ = other
    if value == exact.value:
        return True
    if not places or (places < 3 and abs(value) * 10**places < 10):
        return False
    return shortens_to(exact.value, value, places)


def shortens_to(exact: Fraction, short: Fraction, places: int) -> bool:
    """Whether rounding or cutting off at so many places gives `short`."""
    cut = Fraction(trunc(exact * 10**places), 10**places)
    return short in (cut, Fraction(rounded(exact, places)))


def _letters(response: str, labels: Sequence[str]) -> str:
    if _PLAIN_LETTERS.fullmatch(response):
        letters = response.replace(",", "").replace(" ", "").upper()
    else:
        text = grammar().around_answer.sub("", _cleaned(response))
        letters = grammar().between_letters.sub("", text).upper()
    if not letters or not set(letters) <= set(labels):
        raise UnreadableError(Message("answers.other letters", letters=list(labels)))
    return letters


def read_labels(response: str, labels: Sequence[str]) -> frozenset[str]:
    """The options that a response names: "B", "answer: (b)", "A, C", "A and C" or "AC"."""
    if re.search("[-−–—‐－>＞→]", response):
        raise UnreadableError(Message("answers.range of letters"))
    return frozenset(_letters(response, labels))


def read_sequence(response: str, labels: Sequence[str]) -> tuple[str, ...]:
    """Every option once: "C, A, B", "CAB" or "C → A → B"."""
    letters = _letters(response, labels)
    if sorted(letters) != sorted(labels):
        raise UnreadableError(Message("answers.not each once", letters=list(labels)))
    return tuple(letters)


def read_table(response: str) -> Table:
    """Four numbers in the written order, or each after its cell's name in any order."""
    text = _cleaned(response)
    if text.strip("0123456789/,; "):
        text = rewritten(grammar().around_answer.sub("", text), grammar().notation)
    text = _TABLE_LABEL.sub("", text).strip("()[] ")
    cells = _CELL_NAME.split(text)
    if len(cells) == 1:
        numbers = _in_order(text)
    else:
        named = dict(zip(cells[1::2], cells[2::2], strict=True))
        whole = len(cells) == 9 and len(named) == 4 and not cells[0]
        numbers = [named[cell.name.lower()] for cell in CELLS] if whole else []
    # A cell takes no other label, which might name another cell than the one in that place.
    masses = [_cell(each) for each in numbers]
    if len(masses) != len(CELLS) or min(masses) < 0:
        raise UnreadableError(Message("answers.no table"))
    return Table(*masses)


def _cell(text: str) -> Fraction:
    plain = _PLAIN.fullmatch(text)
    return (_plain(plain, thousands=True) if plain else _chain(text, thousands=True)).value


def _in_order(text: str) -> list[str]:
    """Spaces part the numbers only where commas and semicolons do not give four."""
    numbers = re.split(r" ?; ?|, ", text)
    if len(numbers) == len(CELLS):
        return numbers
    if len(numbers) > 1 and any(grammar().mixed.search(each) for each in numbers):
        return []
    numbers = re.split(r" ?; ?|, | ", text)
    return text.split(",") if len(numbers) == 1 else numbers
