"""The ink in and around the boxes and bubbles of a straightened page. Lengths are in points."""

from typing import Literal, NamedTuple, TypeAlias

import cv2
import numpy as np

from fairquiz.quizzes.page_layouts import PageLayout, Region
from fairquiz.scans.blanks import HALF, outlines
from fairquiz.scans.pages import SCALE
from fairquiz.scans.sources import Grey

Fill: TypeAlias = Literal["empty", "filled", "doubtful"]
_DRIFT = 7  # how far curl may move a region from where the marks put it
_EDGE = 12  # how much of the desk may show along the edges
_CONTEXT = 26  # how much of the print around a region helps to place it
_BESIDE, _ABOVE = 24, 10  # how far ink counts as close to a region
_UNKNOWN_PRINT = (5, 4)  # the same, where there is no blank to tell the print by
_SPREAD = 1.5  # how far blur spreads the print, and a careful pen strays
_STROKE = 4  # the area of the least stroke of a pen
_INK = 165  # the lightest grey of ink


class Spot(NamedTuple):
    """A region as it is on the scan."""

    region: Region
    """Moved to where it was found."""
    found: bool
    """Its outline is there: it is not hidden, torn off or misplaced."""
    inked: bool
    """There is fresh ink inside it."""
    ink_around: bool


class Sheet:
    """A straightened page beside its blank, if there is one."""

    def __init__(self, page: Grey, layout: PageLayout, blank: Grey | None) -> None:
        self._page, self._layout, self._print_known = page, layout, blank is not None
        half = cv2.resize(page, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        self._half, edge = np.asarray(half, np.uint8), round(_EDGE * HALF)
        self._half[:edge] = self._half[-edge:] = self._half[:, :edge] = self._half[:, -edge:] = 255
        self._blank = outlines(layout) if blank is None else blank

    def locate(self, region: Region) -> Spot:
        left, top = (round((each - _CONTEXT) * HALF) for each in (region.x, region.y))
        size = [round((each + 2 * _CONTEXT) * HALF) for each in (region.width, region.height)]
        blank, drift = _cut(self._blank, left, top, *size), round(_DRIFT * HALF)
        wide = _cut(self._half, left - drift, top - drift, *(each + 2 * drift for each in size))
        # Thin print counts for as much as a heavy pen.
        fit = cv2.matchTemplate(np.maximum(wide, 150), blank, cv2.TM_CCOEFF)
        x, y = cv2.minMaxLoc(fit)[3]
        dx, dy = (_peak(fit[y], x) - drift) / HALF, (_peak(fit[:, x], y) - drift) / HALF
        moved = Region(
            region.part, region.choice, region.x + dx, region.y + dy, region.width, region.height
        )
        spread = np.ones((2 * round(_SPREAD * HALF) + 1,) * 2, np.uint8)
        clear = cv2.erode(blank, spread) > 215
        fresh = (wide[y : y + size[1], x : x + size[0]] < _INK) & clear
        inside = np.zeros_like(blank)
        _paint(inside, region, left, top, (0, 0), 1)
        around = fresh & self._surroundings(region, left, top, np.zeros_like(blank))
        least = _STROKE if self._print_known else _STROKE / 2
        inked = _has_ink(fresh & inside, _STROKE)
        return Spot(moved, self._has_outline(moved), inked, _has_ink(around, least))

    def _surroundings(self, region: Region, left: int, top: int, mask: Grey) -> Grey:
        """Paints what is close to a region and in no other. Unknown print in it counts as ink."""
        if self._print_known:
            _paint(mask, region, left, top, (_BESIDE, _ABOVE), 1)
        else:
            _paint(mask, region, left, top, _UNKNOWN_PRINT, 1)
            if region.choice:  # Its label follows it.
                mask[:, mask.shape[1] // 2 :] = 0
        for other in self._layout.regions:
            if region.y - other.height - _CONTEXT < other.y < region.y + region.height + _CONTEXT:
                _paint(mask, other, left, top, (_SPREAD, _SPREAD), 0)
        return mask

    def inside(self, region: Region) -> Grey:
        """At 200 dpi, without the frame."""
        left, top = (round((each + 1) * SCALE) for each in (region.x, region.y))
        size = [round((each - 2) * SCALE) for each in (region.width, region.height)]
        return _cut(self._page, left, top, *size)

    def fill(self, region: Region) -> tuple[Fill, float]:
        """A bubble's state, and its darkness from 0 to 1."""
        radius, side = region.width * SCALE / 2, round(region.width * SCALE)
        centre = (region.x * SCALE + radius - 0.5, region.y * SCALE + radius - 0.5)
        dark = 1 - cv2.blur(cv2.getRectSubPix(self._page, (side, side), centre), (3, 3)) / 255
        distance = np.hypot(*(np.indices((side, side)) - (side - 1) / 2)) / radius
        middle, most = dark[distance < 0.55], dark[distance < 0.72]
        darkness = float(most.mean())
        if middle.mean() < 0.08 and middle.max() < 0.22:
            return "empty", darkness
        even = (most > 0.55 * np.percentile(most, 90)).mean() > 0.9
        return "filled" if darkness > 0.45 and even else "doubtful", darkness

    def _has_outline(self, region: Region) -> bool:
        """Whether most of the outline has something dark within a point and a half."""
        if region.choice:
            angles = np.linspace(0, 2 * np.pi, 24, endpoint=False)
            shares = (1 + np.stack([np.cos(angles), np.sin(angles)], 1)) / 2
        else:
            steps = np.linspace(0.05, 0.95, 8)
            shares = np.array([p for s in steps for p in ((s, 0), (s, 1), (0, s), (1, s))])
        points = (shares * (region.width, region.height) + (region.x, region.y)) * SCALE
        near = points.astype(int)[:, None] + np.mgrid[-4:5, -4:5].reshape(2, -1).T
        x, y = near.clip(0, np.array(self._page.shape[::-1]) - 1).T
        return bool((self._page[y, x].min(0) < 225).mean() >= 0.8)


def _cut(image: Grey, left: int, top: int, width: int, height: int) -> Grey:
    """White where it reaches past the image."""
    cut = np.full((height, width), 255, np.uint8)
    there = image[max(0, top) : max(0, top + height), max(0, left) : max(0, left + width)]
    cut[max(0, -top) :, max(0, -left) :][: there.shape[0], : there.shape[1]] = there
    return cut


def _peak(values: cv2.typing.MatLike, at: int) -> float:
    """Where a parabola through the greatest value and its neighbours peaks."""
    if not 0 < at < len(values) - 1:
        return at
    before, peak, after = values[at - 1 : at + 2].tolist()
    bend = before + after - 2 * peak
    return at + float((before - after) / (2 * bend)) if bend else at


def _paint(
    mask: Grey, region: Region, left: int, top: int, margin: tuple[float, float], value: int
) -> None:
    """Fills a region and a margin, in a mask whose corner is at these pixels of the blank."""
    x, y = (region.x - margin[0]) * HALF - left, (region.y - margin[1]) * HALF - top
    width, height = (region.width + 2 * margin[0]) * HALF, (region.height + 2 * margin[1]) * HALF
    if region.choice and margin[0] == margin[1]:
        cv2.circle(mask, (int(x + width / 2), int(y + height / 2)), round(width / 2), value, -1)
    else:
        cv2.rectangle(mask, (int(x), int(y)), (int(x + width), int(y + height)), value, -1)


def _has_ink(ink: cv2.typing.MatLike, area: float) -> bool:
    """Whether its blots come to this area, without those of under half of it, which are dust."""
    if not ink.any():
        return False
    areas = cv2.connectedComponentsWithStats(ink.astype(np.uint8))[2][1:, cv2.CC_STAT_AREA]
    return bool(areas[areas >= area * HALF**2 / 2].sum() >= area * HALF**2)
