"""Boxes, as in TeX: marks placed around a point on a baseline. Lengths are in points."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from fairquiz.writers.pdf.fonts import Font


class Run(NamedTuple):
    font: Font
    size: float
    text: str
    stretch: float = 0
    """Added to each space."""


class Shape(NamedTuple):
    """A rectangle from its lower left corner: filled, or outlined if it has a `line`."""

    width: float
    height: float
    grey: float = 0
    line: float = 0


class Strokes(NamedTuple):
    """PDF operators that draw from the origin of the box that holds them."""

    operators: str


class Packed(NamedTuple):
    """A box without anchors, in a form that takes little memory and can be pickled."""

    width: float
    height: float
    depth: float
    operators: bytes
    """Compressed."""

    @property
    def box(self) -> "Box":
        box = Box(self.width, self.height, self.depth)
        box.marks.append((0, 0, self))
        return box


class Anchor(NamedTuple):
    """A named rectangle, from its lower left corner. It draws nothing."""

    name: str
    choice: str
    """What a bubble stands for."""
    x: float
    y: float
    width: float
    height: float


Mark: TypeAlias = "tuple[float, float, Run | Shape | Strokes | Packed | Box]"


class Box:
    """A box is not changed once it is finished, so one can stand on many pages."""

    __slots__ = ("anchors", "depth", "header", "height", "marks", "width")

    def __init__(self, width: float = 0, height: float = 0, depth: float = 0) -> None:
        self.width = width
        self.height = height
        self.depth = depth
        self.marks: list[Mark] = []
        self.anchors: tuple[Anchor, ...] = ()
        """Its own, and those of the boxes in it."""
        self.header: Box | None = None
        """For a row of a long table: what stands above it if it starts a column."""

    @property
    def extent(self) -> float:
        return self.height + self.depth

    def _cover(self, box: "Box", x: float, y: float) -> None:
        if (width := x + box.width) > self.width:
            self.width = width
        if (height := y + box.height) > self.height:
            self.height = height
        if (depth := box.depth - y) > self.depth:
            self.depth = depth
        if box.anchors:
            self.anchors += tuple(
                Anchor(a.name, a.choice, a.x + x, a.y + y, a.width, a.height) for a in box.anchors
            )
        if box.header:
            self.header = Box().place(box.header, x)

    def place(self, box: "Box", x: float = 0, y: float = 0) -> "Box":
        """Hold another box, whose drawing is then worked out once wherever it stands."""
        self._cover(box, x, y)
        self.marks.append((x, y, box))
        return self

    def merge(self, box: "Box", x: float = 0, y: float = 0) -> "Box":
        """Copy a small box's marks, which is cheaper than holding it."""
        self._cover(box, x, y)
        self.marks += [(x + dx, y + dy, mark) for dx, dy, mark in box.marks]
        return self


def rectangle(width: float, height: float, grey: float = 0, line: float = 0) -> Box:
    box = Box(width, height)
    box.marks.append((0, 0, Shape(width, height, grey, line)))
    return box


def anchored(box: Box, name: str, choice: str = "") -> Box:
    """For a box that was just made. The page that it falls on then knows where it is."""
    box.anchors += (Anchor(name, choice, 0, -box.depth, box.width, box.extent),)
    return box


def beside(boxes: Iterable[Box], gap: float = 0) -> Box:
    row, x = Box(), 0.0
    for box in boxes:
        row.merge(box, x)
        x += box.width + gap
    return row


def stack(boxes: Iterable[Box], gap: float = 0) -> Box:
    """One under another, on the baseline of the first."""
    column = Box()
    for index, box in enumerate(boxes):
        column.place(box, 0, -(column.depth + gap + box.height) if index else 0)
    return column


def indented(box: Box, by: float) -> Box:
    return Box().place(box, by)


def spread(left: Box, right: Box, width: float) -> Box:
    return Box(width).place(left).place(right, width - right.width)
