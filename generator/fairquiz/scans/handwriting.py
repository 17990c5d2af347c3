"""Reads the handwriting in one answer box, and confirms it where it is surely right."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from math import prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fairquiz.scans.ink import find_ink, spread
from fairquiz.scans.recogniser import DIGITS, OTHER, decode, recognise
from fairquiz.scans.shapes import Shapes, accounts_for, count_shapes, is_spoiled

# These weights, and those of `_plausibility`, were tuned with benchmarks/handwriting.py.
_SURE = 0.85  # the share of all readings that the right ones need
_LEGIBLE = 0.005  # the likelihood that a confirmed text needs, whatever its rivals
_EXPECTED = 20  # how much a proposal favours the key and the known mistakes
# The recogniser gives these too little when they are handwritten: 0 loses to 6, and / to 1.
_UNDERRATED = {"0": 2.5, "7": 3, "8": 2, "/": 5}

_INTEGER = r"(0|[1-9]\d*)"
_NUMBER = rf"-?({_INTEGER}/[1-9]\d*|{_INTEGER}?\.\d+%?|{_INTEGER}%?)"
_NUMBERS = re.compile(rf"{_NUMBER}((,{_NUMBER}){{3}})?|-?{_INTEGER},\d+%?")
_WHOLE = re.compile(r"[-−]?[\d,]+")
_LONG_WHOLE = re.compile(r"-?\d{3,}")


class Wanted(NamedTuple):
    """What a box should hold."""

    right: Sequence[str]  # the usual spellings of the key
    mistakes: Sequence[str]  # the usual spellings of known mistakes
    is_right: Callable[[str], bool]  # the marking rule, for any other spelling
    letters: str = ""  # the options' letters if the answer is an order


class Reading(NamedTuple):
    """What a box seems to hold."""

    text: str  # the best proposal; "" for no ink, and "?" for ink that spells nothing
    confirmed: bool  # it surely holds a right answer, and `text` is that answer
    doubt: float  # from 0 to 1, to sort by


def read_box(image: NDArray[np.uint8], wanted: Wanted) -> Reading:
    """Reads the grey image of the inside of a box, at 200 dpi and evenly lit."""
    ink = find_ink(image)
    if ink is None:
        return Reading("", False, 0.0)
    alphabet = wanted.letters + "," if wanted.letters else DIGITS
    likelihoods: dict[str, float] = defaultdict(float)
    for text, likelihood in decode(recognise(spread(ink), ink.height, alphabet)).items():
        likelihoods[_bare(text, wanted)] += likelihood

    shapes = count_shapes(ink)
    # The key's digits have no say in the shares, so it cannot draw a wrong answer towards itself.
    weights = {text: p * _plausibility(text, shapes, wanted) for text, p in likelihoods.items()}
    total = sum(weights.values())
    shares = {text: each / total for text, each in weights.items() if text and OTHER not in text}
    if not shares:
        return Reading(OTHER, False, 1.0)
    right = [text for text in shares if _is_formed(text, wanted) and wanted.is_right(text)]
    expected = {*right, *(_bare(text, wanted) for text in wanted.mistakes)}
    best = max(shares, key=lambda text: shares[text] * (_EXPECTED if text in expected else 1))
    if is_spoiled(best, ink):
        return Reading(best, False, 1.0)
    if best not in right:
        return Reading(best, False, 1 - shares[best])
    sure = sum(shares[text] for text in right)
    confirmed = sure >= _SURE and likelihoods[best] >= _LEGIBLE and accounts_for(best, shapes)
    return Reading(best, confirmed, max(0.0, 1 - sure))


def _bare(text: str, wanted: Wanted) -> str:
    """The text as the recogniser spells it: no spaces, and no commas between letters."""
    return re.sub("[ ,]" if wanted.letters else " ", "", text).replace("−", "-")


def _is_formed(text: str, wanted: Wanted) -> bool:
    """Whether the text is each of the letters once, or else one number or four."""
    if wanted.letters:
        return sorted(text) == sorted(wanted.letters)
    return bool(_NUMBERS.fullmatch(text))


def _plausibility(text: str, shapes: Shapes, wanted: Wanted) -> float:
    """The weight of a reading by its form, and by how it fits the ink."""
    weight = prod(_UNDERRATED.get(each, 1) for each in text)
    if not accounts_for(text, shapes):
        weight *= 0.02
    whole_key = any(map(_WHOLE.fullmatch, wanted.right))
    # The recogniser drops a minus or a point more often than it invents one.
    if text.startswith("-"):
        weight *= 6
    if whole_key and "." in text:
        weight *= 6
    if OTHER in text or not _is_formed(text, wanted):
        return 0.01 * weight
    # Where the key is no whole number, 7120 is far more often a misread 7/20.
    if _LONG_WHOLE.fullmatch(text) and not whole_key:
        return 0.001 * weight
    return weight
