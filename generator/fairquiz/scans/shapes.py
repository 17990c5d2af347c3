"""Checks on the shapes of the ink, for what the recogniser passes over.

It reads through a stroke that crosses an answer out, and it may drop a minus, a point or a 1.
"""

from statistics import median
from typing import NamedTuple

import cv2
import numpy as np

from fairquiz.scans.ink import INKED, Blot, Ink

# The most closed loops that a character has, as people write it.
_LOOPS = dict.fromkeys("023469ADG", 1) | dict.fromkeys("8B%", 2)
_PINHOLE = 2  # the area, in pixels, of a hole that noise leaves in a stroke


class Shapes(NamedTuple):
    """The separate blots of some writing, by kind."""

    tall: int
    points: int
    has_minus: bool


def count_shapes(ink: Ink) -> Shapes:
    return Shapes(len(_tall(ink)), _count_points(ink), _has_minus(ink))


def accounts_for(text: str, shapes: Shapes) -> bool:
    """Whether the text has a character for each separate minus, point and tall blot."""
    characters = sum(each not in "-.," for each in text) + 2 * text.count("%")
    if shapes.tall > characters:
        return False
    if text.isalpha():
        return True
    if shapes.has_minus and not text.startswith("-"):
        return False
    return shapes.points <= text.count(".") + text.count(",") + text.count("%")


def is_spoiled(text: str, ink: Ink) -> bool:
    """Whether the writing is cut off, crossed out, overwritten, on two lines or in two parts."""
    is_list = "," in text or text.isalpha()
    return (
        ink.cut_off
        or len(ink.darkness) > 2.1 * ink.height + 2
        or (_widest_gap(ink) > ink.height and not is_list)
        or _is_struck(ink)
        or _count_loops(ink) > sum(_LOOPS.get(each, 0) for each in text)
        or _has_clot(ink)
    )


def _tall(ink: Ink) -> list[Blot]:
    return [blot for blot in ink.blots if blot.height > 0.65 * ink.height]


def _has_minus(ink: Ink) -> bool:
    first = ink.blots[0]
    return first.height < 0.4 * ink.height and first.width > max(1.5 * first.height, ink.height / 5)


def _count_points(ink: Ink) -> int:
    """The number of small blots low on the line, as points and commas are."""
    tall = _tall(ink)
    pen = median([blot.area / (blot.width + blot.height) for blot in tall])
    count = 0
    for blot in ink.blots:
        beside = min(tall, key=lambda other: abs(other.left + other.width / 2 - blot.left))
        small = max(blot.width, blot.height) < 0.6 * ink.height and blot.area > pen * pen / 2
        if small and blot.width < 1.5 * blot.height and blot.top > beside.top + 0.6 * beside.height:
            count += 1
    return count


def _widest_gap(ink: Ink) -> int:
    return int(np.diff(np.flatnonzero(ink.darkness.max(0) > INKED)).max(initial=0))


def _count_loops(ink: Ink) -> int:
    paper = np.pad(ink.darkness <= INKED, 1, constant_values=True).astype(np.uint8)
    # The first label is the ink's, and the second is the paper's around it.
    areas = cv2.connectedComponentsWithStats(paper, connectivity=4)[2][2:, cv2.CC_STAT_AREA]
    return int((areas > _PINHOLE).sum())


def _has_clot(ink: Ink) -> bool:
    """Whether the ink is somewhere far thicker than its strokes, as where they pile up."""
    mask = np.pad(ink.darkness > INKED, 1).astype(np.uint8)
    depth = cv2.distanceTransform(mask, cv2.DIST_L2, 5)
    middles = depth[(depth > 0) & (depth >= cv2.dilate(depth, np.ones((3, 3), np.uint8)))]
    return bool(depth.max() > 2.9 * max(1.5, float(np.median(middles))))


def _is_struck(ink: Ink) -> bool:
    """Whether a straight stroke runs across more than the width of a character."""
    mask = (ink.darkness > INKED).astype(np.uint8)
    length = int(1.35 * ink.height) | 1
    if max(blot.width for blot in ink.blots) < length:
        return False
    rows, columns = mask.shape
    for slope in np.arange(-0.6, 0.61, 0.03):
        shear = np.array([[1, 0, 0], [slope, 1, max(0, -slope * columns)]])
        level = cv2.warpAffine(mask, shear, (columns, rows + int(abs(slope) * columns)))
        if cv2.erode(level, np.ones((1, length), np.uint8), borderValue=(0,)).any():
            return True
    return False
