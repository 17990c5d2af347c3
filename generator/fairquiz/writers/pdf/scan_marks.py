"""What lets a machine read a page: bubbles, registration marks and the page's code."""

import re
from functools import lru_cache

from fairquiz.quizzes.page_layouts import MARK_SIZES, PageCode, PageLayout, Region
from fairquiz.writers.pdf.boxes import Box, Strokes, anchored, rectangle

BUBBLE = 9.6
_CLEAR = 2.5
"""Above and below a bubble."""
MODULE = 1.9
CODE_SIDE = 21 * MODULE
_MARK_INSET = 27
"""From the page's edges to a mark's centre, which keeps it clear of a printer's margin."""
_DARK = re.compile(b"\x01+")
_CODE_RIGHT, _CODE_BOTTOM = 44, 17


@lru_cache(maxsize=4096)
def bubble(part: str, choice: str) -> Box:
    """A circle to fill in, centred on the height of small letters."""
    r, k = BUBBLE / 2, BUBBLE / 2 * 0.5523
    quarters = [(r, k, k, r, 0, r), (-k, r, -r, k, -r, 0), (-r, -k, -k, -r, 0, -r)]
    quarters.append((k, -r, r, -k, r, 0))
    path = " ".join(" ".join(f"{each:.2f}" for each in points) + " c" for points in quarters)
    circle = Box(BUBBLE, r + 3, r - 3)
    circle.marks.append((r, 3, Strokes(f"0.6 w {r} 0 m {path} S")))
    anchored(circle, part, choice)
    return Box(0, circle.height + _CLEAR, circle.depth + _CLEAR).merge(circle)


def make_readable(
    page: Box, size: tuple[float, float], paper: str, number: int, pages: int
) -> PageLayout:
    """Adds the marks and the code to a finished page. Returns its layout."""
    width, height = (round(each, 1) for each in size)
    near, right, bottom = _MARK_INSET, round(width - _MARK_INSET, 1), round(height - _MARK_INSET, 1)
    left, top = (
        round(width - _CODE_RIGHT - CODE_SIDE, 1),
        round(height - _CODE_BOTTOM - CODE_SIDE, 1),
    )
    regions = tuple(
        Region(a.name, a.choice, *(round(n, 1) for n in (a.x, -a.y - a.height, a.width, a.height)))
        for a in page.anchors
    )
    marks = ((near, near), (right, near), (right, bottom), (near, bottom))
    layout = PageLayout(
        (width, height), number, pages, marks, (left, top, round(CODE_SIDE, 1)), regions
    )
    for x, y in marks:
        page.place(_mark(), x, -y)
    page.marks.append((left, -top, _code(PageCode(paper, layout.id))))
    return layout


@lru_cache(maxsize=1)
def _mark() -> Box:
    mark = Box()
    for side, grey in zip(MARK_SIZES, (0, 1, 0), strict=True):
        mark.merge(rectangle(side, side, grey), -side / 2, -side / 2)
    return mark


def _code(code: PageCode) -> Strokes:
    from segno import make_qr

    # With the mask given, the library need not try all eight.
    matrix = make_qr(code.text, error="Q", version=1, mask=2).matrix
    runs = [
        f"{dark.start()} {row} {len(dark[0])} 1 re"
        for row, modules in enumerate(matrix)
        for dark in _DARK.finditer(bytes(modules))
    ]
    return Strokes(f"{MODULE} 0 0 -{MODULE} 0 0 cm {' '.join(runs)} f")
