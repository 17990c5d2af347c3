"""Reads the handwriting in one answer box, and confirms it where it is surely right."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fairquiz.scans import ink as strokes
from fairquiz.scans.ink import Ink
from fairquiz.scans.recogniser import DIGITS, OTHER, decode, recognise

_CONFIRM = 0.8  # the share of the likelihood that right answers need
_SETTLED = 0.995  # the share at which a second rendering is not worth its time
_UNSEEN = 1e-4  # the likelihood of a text that a rendering did not propose
_EXPECTED = 30  # how much a proposal favours the key and the known mistakes
_NUMBER = r"-?(?:[1-9]\d*/[1-9]\d*|0/[1-9]\d*|(?:0|[1-9]\d*)?\.\d+%?|(?:0|[1-9]\d*)%?)"


class Wanted(NamedTuple):
    """What a box should hold."""

    right: Sequence[str]  # the usual spellings of the key
    mistakes: Sequence[str]  # the usual spellings of known mistakes
    is_right: Callable[[str], bool]  # the marking rule, for any other spelling
    letters: str = ""  # the options' letters if the answer is an order


class Reading(NamedTuple):
    """What a box seems to hold."""

    text: str  # the best proposal; "" for no ink
    confirmed: bool  # it surely holds a right answer, and `text` is that answer
    doubt: float  # from 0 to 1, to sort by


def read_box(image: NDArray[np.uint8], wanted: Wanted) -> Reading:
    """Reads the grey image of the inside of a box, at 200 dpi and evenly lit."""
    ink = strokes.find_ink(image)
    if ink is None:
        return Reading("", False, 0.0)
    alphabet = wanted.letters + "," if wanted.letters else DIGITS
    texts = _texts(ink.darkness, ink, alphabet)
    shares = _shares(texts, ink, wanted)
    if max(shares.values()) < _SETTLED:
        again = _texts(strokes.spread(ink), ink, alphabet)
        texts = {
            text: ((texts.get(text, 0) + _UNSEEN) * (again.get(text, 0) + _UNSEEN)) ** 0.5
            for text in texts | again
        }
        shares = _shares(texts, ink, wanted)

    legible = {t: share for t, share in shares.items() if t and OTHER not in t and share > 1e-4}
    if not legible:
        return Reading(OTHER, False, 1.0)
    right = {text for text in legible if _is_formed(text, wanted) and wanted.is_right(text)}
    expected = right | {_bare(text, wanted.letters) for text in wanted.mistakes}
    best = max(legible, key=lambda text: legible[text] * (_EXPECTED if text in expected else 1))
    if _is_spoiled(ink, best):
        return Reading(best, False, 1.0)
    sure = sum(legible[text] for text in right) if best in right else legible[best]
    confirmed = best in right and sure >= _CONFIRM and _fits(best, ink) and texts[best] > 0.02
    return Reading(best, confirmed, max(0.0, 1 - sure))


def _bare(text: str, letters: str) -> str:
    """The text without spaces, and without the commas between letters."""
    return re.sub("[ ,]" if letters else " ", "", text).replace("−", "-")


def _texts(darkness: NDArray[np.float32], ink: Ink, alphabet: str) -> dict[str, float]:
    texts: dict[str, float] = {}
    for text, likelihood in decode(recognise(darkness, ink.height, alphabet)).items():
        text = _bare(text, "" if alphabet == DIGITS else alphabet)
        texts[text] = texts.get(text, 0) + likelihood
    return texts


def _shares(texts: dict[str, float], ink: Ink, wanted: Wanted) -> dict[str, float]:
    """Each text's share of the likelihood, weighed by its form but not by its being right."""
    weights = {text: likelihood * _prior(text, wanted) for text, likelihood in texts.items()}
    weights = {text: w if _fits(text, ink) else w * 0.03 for text, w in weights.items()}
    total = sum(weights.values())
    return {text: weight / total for text, weight in weights.items()}


def _is_formed(text: str, wanted: Wanted) -> bool:
    if wanted.letters:
        return sorted(text) == sorted(wanted.letters)
    return bool(re.fullmatch(f"{_NUMBER}(,{_NUMBER}){{3}}|{_NUMBER}|-?\\d+,\\d+%?", text))


def _prior(text: str, wanted: Wanted) -> float:
    if OTHER in text:
        return 0.1
    if not _is_formed(text, wanted):
        return 0.03
    if re.fullmatch(r"-?\d{3,}", text) and not any(re.fullmatch(r"-?[\d,]+", t) for t in wanted.right):
        return 0.01
    return 1


def _fits(text: str, ink: Ink) -> bool:
    """Whether the text accounts for the minus, the points and the characters that stand apart."""
    tall = sum(character not in "-.," for character in text) + 2 * text.count("%")
    if text[:1].isalpha():
        return True
    return (
        (text.startswith("-") or not strokes.has_minus(ink))
        and strokes.count_points(ink) <= text.count(".") + text.count(",")
        and strokes.count_tall(ink) <= tall
    )


def _is_spoiled(ink: Ink, text: str) -> bool:
    apart = "," not in text and not text.isalpha() and strokes.widest_gap(ink) > 1
    return ink.cut_off or apart or strokes.has_two_lines(ink) or strokes.is_struck(ink)
