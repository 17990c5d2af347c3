"""Reads the handwriting in one answer box, and confirms it where it is surely right."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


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
    raise NotImplementedError
