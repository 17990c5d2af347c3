"""The document tree. Nodes are frozen and hashable, so writers can reuse their work on one."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from msgspec import Struct


class _Node(Struct, frozen=True, gc=False, cache_hash=True):
    pass


class Text(_Node, frozen=True):
    text: str
    bold: bool = False
    italic: bool = False
    code: bool = False
    """Verbatim, in a monospaced font."""


class Math(_Node, frozen=True):
    tex: str


Inline: TypeAlias = Text | Math
Inlines: TypeAlias = tuple[Inline, ...]


class Paragraph(_Node, frozen=True):
    inlines: Inlines


class Display(_Node, frozen=True):
    """A formula on a line of its own."""

    tex: str


class Heading(_Node, frozen=True):
    inlines: Inlines
    level: int
    """1 or 2. Either is lower than the heading of the question that holds it."""


class Code(_Node, frozen=True):
    """Verbatim lines in a monospaced font. They hold no tabs."""

    lines: tuple[str, ...]


class Rule(_Node, frozen=True):
    """A horizontal line."""


class Quote(_Node, frozen=True):
    blocks: "Blocks"


class Grid(_Node, frozen=True):
    """A table whose first row and first column are headers."""

    rows: tuple[tuple[Inlines, ...], ...]
    caption: Inlines = ()


class Tables(_Node, frozen=True):
    """Tables that stand side by side where there is room."""

    grids: tuple[Grid, ...]


class Listing(_Node, frozen=True):
    entries: "tuple[Blocks, ...]"
    start: int | None = None
    """The first entry's number, or None for bullets."""


Point: TypeAlias = tuple[float, float]
"""In points, from a figure's top left corner."""
Colour: TypeAlias = tuple[int, int, int]
LABEL_SIZE = 9


class Line(_Node, frozen=True):
    points: tuple[Point, ...]
    colour: Colour
    width: float
    filled: bool = False


class Dot(_Node, frozen=True):
    at: Point
    radius: float
    colour: Colour
    filled: bool


class Label(_Node, frozen=True):
    at: Point
    text: str
    index: str = ""
    align: float = 0.5
    """The share of its width that lies left of `at`."""


class Figure(_Node, frozen=True):
    width: int
    height: int
    marks: tuple[Line | Dot | Label, ...]
    alt: str
    """All that the figure shows, in words."""


class Image(_Node, frozen=True):
    """An author's picture: upright, opaque, and without its file's metadata."""

    data: bytes
    format: Literal["png", "jpeg"]
    width: int
    """In points, as is `height`. A narrower column shrinks it."""
    height: int
    alt: str
    name: str = ""
    """Of its file, in the item's folder."""


Picture: TypeAlias = Figure | Image
Block: TypeAlias = (
    Paragraph | Heading | Display | Code | Rule | Quote | Tables | Listing | Figure | Image
)
Blocks: TypeAlias = tuple[Block, ...]


def walk(blocks: Blocks) -> Iterator[Block]:
    """Each block, and then those inside it."""
    for block in blocks:
        yield block
        if isinstance(block, Quote):
            yield from walk(block.blocks)
        elif isinstance(block, Listing):
            for entry in block.entries:
                yield from walk(entry)


def lines_of(block: Block) -> list[Inlines]:
    """A block's own words: a paragraph, a heading, or the cells of tables."""
    if isinstance(block, Tables):
        return [cell for grid in block.grids for row in grid.rows for cell in row]
    return [block.inlines] if isinstance(block, Paragraph | Heading) else []
