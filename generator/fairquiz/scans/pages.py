"""Finding a page's code and registration marks in a picture, and straightening the page."""

from collections.abc import Iterator
from itertools import combinations, product
from typing import Any, NamedTuple, TypeAlias

import cv2
import numpy as np
import zxingcpp
from numpy.typing import NDArray

from fairquiz.quizzes.page_layouts import MARK_SIZES, PageCode, PageLayout, read_code
from fairquiz.scans.sources import Grey

SCALE = 200 / 72
"""The pixels of a straightened page to a point."""
Points: TypeAlias = NDArray[Any]
_QR: Any = zxingcpp.BarcodeFormat.QRCode
_MOST_MARKS = 12
_CODE_ERROR = 4  # how far, in points, the marks may put the code from where it is


class Code(NamedTuple):
    says: PageCode
    corners: Points
    """In the picture, clockwise from the code's own top left."""


class Mark(NamedTuple):
    x: float
    y: float
    side: float


def evened(image: Grey) -> Grey:
    """With the paper white all over, whatever the light."""
    rows, columns = image.shape
    coarse = np.ascontiguousarray(image[::8, ::8])
    size = max(3, max(coarse.shape) // 32) | 1
    paper = cv2.morphologyEx(cv2.medianBlur(coarse, 3), cv2.MORPH_CLOSE, np.ones((size, size)))
    light = cv2.resize(cv2.blur(paper, (3, 3)), (columns, rows))
    return np.asarray(cv2.divide(image, light, scale=255), np.uint8)


def is_blank(image: Grey) -> bool:
    """Whether it is light, and has nothing but specks within its margins."""
    rows, columns = image.shape
    inner = evened(image)[rows // 25 : rows - rows // 25, columns // 14 : columns - columns // 14]
    stats = cv2.connectedComponentsWithStats((inner < 190).astype(np.uint8))[2][1:]
    return bool(image.mean() > 128 and stats[:, 2:4].max(initial=0) < max(rows, columns) / 200)


def find_marks(image: Grey) -> list[Mark]:
    """The square rings that have a blot at their centre, the largest first."""
    block = max(3, max(image.shape) // 60) | 1
    dark = cv2.adaptiveThreshold(
        cv2.blur(image, (3, 3)), 1, cv2.ADAPTIVE_THRESH_MEAN_C, cv2.THRESH_BINARY_INV, block, 14
    )
    contours, tree = cv2.findContours(dark, cv2.RETR_TREE, cv2.CHAIN_APPROX_SIMPLE)
    if not contours:
        return []
    marks, parents = [], tree[0][:, 3]
    for blot in np.flatnonzero((parents >= 0) & (parents[parents] >= 0)).tolist():
        hole, inner = contours[parents[blot]], contours[blot]
        # The hole keeps its shape where a pen or a shadow touches the ring.
        if (area := cv2.contourArea(hole)) < 25:
            continue
        (x, y), (width, height), _ = cv2.minAreaRect(hole)
        if area < 0.75 * width * height or not 0.6 < width / height < 1.67:
            continue
        (u, v), _, _ = cv2.minAreaRect(inner)
        if 0.08 < cv2.contourArea(inner) / area < 0.6 and np.hypot(x - u, y - v) < 0.15 * width:
            marks.append(Mark((x + u) / 2, (y + v) / 2, area**0.5 * MARK_SIZES[0] / MARK_SIZES[1]))
    return sorted(marks, key=lambda mark: -mark.side)


def read_codes(image: Grey) -> list[Code]:
    """Other barcodes are passed over."""
    codes = []
    for found in zxingcpp.read_barcodes(image, _QR, try_rotate=False):
        if says := read_code(found.text):
            at = found.position
            corners = (at.top_left, at.top_right, at.bottom_right, at.bottom_left)
            codes.append(Code(says, np.array([(each.x, each.y) for each in corners], np.float32)))
    return codes


def find_codes(image: Grey, marks: list[Mark]) -> list[Code]:
    """The code lies beside a mark, so a blurred one is sought there, enlarged and sharpened."""
    if codes := read_codes(image):
        return codes
    for side, sharpness in ((56, 1.5), (42, 3), (70, 0), (84, 5)):
        for mark in marks[:_MOST_MARKS]:
            left, top = (max(0, int(each - 7 * mark.side)) for each in (mark.x, mark.y))
            near = image[top : int(mark.y + 7 * mark.side), left : int(mark.x + 7 * mark.side)]
            zoom = side / mark.side
            large = cv2.resize(near, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_CUBIC)
            blurred = cv2.GaussianBlur(large, (0, 0), side / 12)
            sharp = cv2.addWeighted(large, 1 + sharpness, blurred, -sharpness, 0)
            if codes := read_codes(np.asarray(sharp, np.uint8)):
                return [Code(each.says, each.corners / zoom + (left, top)) for each in codes]
    return []


def straighten(image: Grey, code: Code, marks: list[Mark], layout: PageLayout) -> Grey | None:
    """The page at 200 dpi and evenly lit, or None if fewer than three marks fit its code."""
    left, top, side = layout.code
    printed = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * side + (left, top)
    outline = code.corners.astype(np.float32)
    expected = cv2.contourArea(outline) ** 0.5 / side * MARK_SIZES[0]
    marks = [
        mark
        for mark in marks
        if 0.5 < mark.side / expected < 2 and cv2.pointPolygonTest(outline, mark[:2], False) < 0
    ][:_MOST_MARKS]
    for count in (4, 3):
        fits = [
            (_size_error(matrix, chosen) + error / _CODE_ERROR, matrix)
            for matrix, chosen in _placings(marks, np.array(layout.marks), count, outline, printed)
            if (error := np.abs(_moved(outline, matrix) - printed).max()) < _CODE_ERROR
        ]
        if fits:
            matrix = np.diag([SCALE, SCALE, 1]) @ min(fits, key=lambda fit: fit[0])[1]
            matrix = np.array([[1, 0, -0.5], [0, 1, -0.5], [0, 0, 1]]) @ matrix
            size = [round(each * SCALE / 2) * 2 for each in layout.size]
            page = cv2.warpPerspective(image, matrix, size, borderMode=cv2.BORDER_REPLICATE)
            return evened(np.asarray(page, np.uint8))
    return None


def _moved(points: Points, matrix: Points) -> Points:
    return cv2.perspectiveTransform(np.array([points], float), matrix).reshape(-1, 2)


def _placings(
    marks: list[Mark], places: Points, count: int, code: Points, printed: Points
) -> Iterator[tuple[Points, tuple[Mark, ...]]]:
    """Each way to take marks for `count` of the page's, with its map from pixels to points."""
    # The code alone shows in which direction each mark lies, though not how far.
    rough = cv2.estimateAffine2D(code, printed, method=cv2.LMEDS)[0]
    if rough is None:
        return
    centre = printed.mean(0)
    wanted = (places - centre) @ (1, 1j)
    near: list[list[Mark]] = [[] for _ in places]
    for mark in marks:
        ratio = ((rough @ (mark.x, mark.y, 1) - centre) @ (1, 1j)) / wanted
        fits = (abs(np.angle(ratio)) < 0.35) & (abs(ratio) > 0.6) & (abs(ratio) < 1.6)
        for corner in np.flatnonzero(fits):
            near[corner].append(mark)
    for corners in combinations(range(len(places)), count):
        for chosen in product(*(near[corner] for corner in corners)):
            if len(set(chosen)) < count:
                continue
            ends = np.array(chosen, np.float32)[:, :2].copy(), places[[*corners]].astype(np.float32)
            if count == 4:
                yield cv2.getPerspectiveTransform(*ends), chosen
            else:
                yield np.vstack([cv2.getAffineTransform(*ends), (0, 0, 1)]), chosen


def _size_error(matrix: Points, marks: tuple[Mark, ...]) -> float:
    """How unlike in size the marks would be on the straightened page."""
    squares = [np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * m.side + (m.x, m.y) for m in marks]
    areas = [cv2.contourArea(_moved(each, matrix).astype(np.float32)) + 1 for each in squares]
    return float(np.log(max(areas) / min(areas)))
