"""Finds the writing in the image of a box, apart from paper, dust and the printed frame."""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

# Lengths are in pixels at 200 dpi.
_FRAME = 6  # how far the frame may reach into the box
_DUST = 5  # the area under which a blot is dust
_SPECK = 16  # the area under which a blot is dust, unless it is near the writing
_NEAR = 30
_PAPER = 190  # the darkest grey of evenly lit paper
_FAINTEST = 30  # the grey levels between paper and the faintest ink

INKED = 0.45  # the darkness from which a pixel is ink


class Blot(NamedTuple):
    """The bounds and the area of a connected piece of ink."""

    left: int
    top: int
    width: int
    height: int
    area: int


class Ink(NamedTuple):
    """The writing in a box, cut to its bounds."""

    darkness: NDArray[np.float32]  # 0 for paper, 1 for full ink
    blots: list[Blot]  # from left to right
    height: float  # of a typical character
    cut_off: bool  # it reaches the frame or the edge


def find_ink(image: NDArray[np.uint8]) -> Ink | None:
    """The writing in a box, or None if there is none."""
    smooth = cv2.GaussianBlur(image.astype(np.float32), (0, 0), 0.6)
    # Sharpening parts a point or a minus from the digit that blur has joined it to.
    smooth = cv2.addWeighted(smooth, 2, cv2.GaussianBlur(smooth, (0, 0), 2), -1, 0)
    dark = max(_PAPER, float(np.percentile(smooth[::2, ::2], 70))) - smooth
    inner = dark[_FRAME:-_FRAME, _FRAME:-_FRAME]
    inked = inner[inner > max(_FAINTEST, inner.max(initial=0) / 3)]
    full = np.percentile(inked, 80) if inked.size > _DUST else 4 * _FAINTEST
    darkness = np.clip(dark / full, 0, 1).astype(np.float32)
    mask = darkness > max(INKED, 0.7 * _FAINTEST / full)
    frame = _frame(darkness > 0.25)
    _, labels, stats, _ = cv2.connectedComponentsWithStats((mask & ~frame).astype(np.uint8))
    blots = {label: Blot(*row) for label, row in enumerate(stats.tolist()) if label}
    blots = {
        label: blot
        for label, blot in blots.items()
        if blot.area >= _DUST and not _along_edge(blot, *image.shape)
    }
    large = [blot for blot in blots.values() if blot.area >= _SPECK]
    blots = {label: blot for label, blot in blots.items() if any(_near(blot, b) for b in large)}
    if not blots:
        return None
    kept = np.isin(labels, list(blots))
    frame[[0, -1]] = frame[:, [0, -1]] = True
    grown = _grown(kept, 3)
    cut_off = bool((grown & frame).any())
    left, top, width, height = cv2.boundingRect(grown.astype(np.uint8))
    tallest = max(blot.height for blot in blots.values())
    return Ink(
        (darkness * grown)[top : top + height, left : left + width],
        sorted(b._replace(left=b.left - left, top=b.top - top) for b in blots.values()),
        float(np.median([b.height for b in blots.values() if b.height > tallest / 2])),
        cut_off,
    )


def _grown(mask: NDArray[np.bool_], size: int) -> NDArray[np.bool_]:
    return np.asarray(cv2.dilate(mask.astype(np.uint8), np.ones((size, size), np.uint8)) > 0)


def _near(blot: Blot, other: Blot) -> bool:
    across = other.left - _NEAR < blot.left < other.left + other.width + _NEAR
    return across and other.top - _FRAME < blot.top < other.top + other.height + _NEAR / 2


def _frame(mask: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """The straight lines beside the edges that are longer than a character's strokes."""
    across, down = (
        cv2.morphologyEx(mask.astype(np.uint8), cv2.MORPH_OPEN, np.ones(shape, np.uint8)) > 0
        for shape in ((1, 41), (51, 1))
    )
    across[_FRAME:-_FRAME] = False
    down[:, _FRAME:-_FRAME] = False
    return np.asarray(across | down)


def _along_edge(blot: Blot, rows: int, columns: int) -> bool:
    """Whether a blot is a piece of the frame: wholly beside an edge, and no narrow digit."""
    if blot.top + blot.height <= _FRAME or blot.top >= rows - _FRAME:
        return True
    beside = blot.left + blot.width <= _FRAME or blot.left >= columns - _FRAME
    cornered = blot.top < _FRAME or blot.top + blot.height > rows - _FRAME
    return beside and (blot.width <= 2 or cornered)


def spread(ink: Ink) -> NDArray[np.float32]:
    """The darkness with the characters set further apart and slanted a little more.

    The recogniser then drops fewer points, and takes fewer slashes for ones.
    """
    rows, columns = ink.darkness.shape
    mask = (ink.darkness > INKED).astype(np.uint8)
    count, labels, stats, centres = cv2.connectedComponentsWithStats(mask)
    gap, slant = round(0.15 * ink.height), 0.15
    line = np.zeros((rows, columns + count * gap), np.float32)
    shift, start, end = 0, 0, columns
    for label in np.argsort(centres[1:, 0]) + 1:
        left, width = stats[label, 0], stats[label, 2]
        if min(left + width, end) - left < min(width, end - start) / 2:
            shift += gap
        start, end = left, left + width
        place = line[:, shift : shift + columns]
        np.maximum(place, ink.darkness * _grown(labels == label, 3), out=place)
    shear = np.array([[1, -slant, slant * rows], [0, 1, 0]])
    size = (columns + shift + int(slant * rows) + 1, rows)
    return np.asarray(cv2.warpAffine(line, shear, size), np.float32)
