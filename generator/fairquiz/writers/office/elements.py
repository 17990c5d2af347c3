"""The document tree as pandoc's. Text goes in as data, so pandoc escapes it."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import dropwhile
from typing import Literal, TypeAlias
from unicodedata import east_asian_width, normalize

from fairquiz.document import mathml
from fairquiz.document.plain import formula_text
from fairquiz.document.tree import (
    Block,
    Blocks,
    Code,
    Display,
    Figure,
    Grid,
    Heading,
    Image,
    Inline,
    Inlines,
    Listing,
    Math,
    Paragraph,
    Quote,
    Rule,
    Tables,
)
from fairquiz.writers.office.pandoc import Element
from fairquiz.writers.png import to_png

Style: TypeAlias = Literal["Title", "Student", "Note", "Part", "Option", "Answer", "Picture"]
"""Each is a paragraph style in Word, and an environment in LaTeX."""
BoxSize: TypeAlias = Literal["Short", "Wide", "Tall"]
Row: TypeAlias = Sequence[list[Element]]

NO_ATTRIBUTES = ("", (), ())
_LINE_CHARACTERS = 84
_WIDEST_PICTURE, _TALLEST_PICTURE = 440, 600
"""In points."""


def element(kind: str, content: object = None) -> Element:
    return {"t": kind} if content is None else {"t": kind, "c": content}


def paragraph(inlines: list[Element]) -> Element:
    return element("Para", [*dropwhile(lambda each: each["t"] == "Space", inlines)])


def header(level: int, inlines: list[Element]) -> Element:
    return element("Header", [level, NO_ATTRIBUTES, inlines])


class Elements(ABC):
    """Makes the elements of one file. A format supplies what pandoc's tree cannot say."""

    def __init__(self) -> None:
        self.code = ""
        """That of the paper which is being made."""
        self.pictures: dict[bytes, str] = {}
        """The name of each picture's file."""

    @abstractmethod
    def styled(self, style: Style, blocks: list[Element]) -> list[Element]: ...

    @abstractmethod
    def aside(self, text: str) -> list[Element]:
        """Small print at the right end of the line."""

    @abstractmethod
    def answer_box(self, name: str, size: BoxSize) -> list[Element]: ...

    @abstractmethod
    def new_page(self) -> Element: ...

    @abstractmethod
    def new_sheet(self) -> Element: ...

    @abstractmethod
    def display(self, tex: str) -> list[Element]: ...

    @abstractmethod
    def verbatim(self, lines: Sequence[str]) -> list[Element]: ...

    @abstractmethod
    def address(self, data: bytes, format: str) -> str:
        """Where pandoc or TeX finds a picture."""

    def words(self, text: str) -> list[Element]:
        pieces = filter(None, re.split(r"([ \t\r\n]+)", normalize("NFC", text)))
        return [
            element("Str", each) if each.strip(" \t\r\n") else element("Space") for each in pieces
        ]

    def formula(self, tex: str, kind: str = "InlineMath") -> Element:
        """Bad TeX is a ValueError, so only mathematics reaches a TeX engine."""
        mathml.to_mathml(tex)
        # TeX reads ^^5c as a backslash.
        return element("Math", [element(kind), re.sub(r"\^(?=\^)", "^{}", " ".join(tex.split()))])

    def strong(self, text: str) -> Element:
        return element("Strong", self.words(text))

    def line(self, inlines: Inlines) -> list[Element]:
        return [each for inline in inlines for each in self._inline(inline)]

    def blocks(self, blocks: Blocks) -> list[Element]:
        return [each for block in blocks for each in self._block(block)]

    def table(
        self, head: Sequence[Row], body: Sequence[Row], shares: Sequence[float], align: str
    ) -> Element:
        """`shares` are the columns' widths, as shares of the line."""

        def rows(cells: Sequence[Row]) -> list[object]:
            return [[NO_ATTRIBUTES, [*map(_cell, row)]] for row in cells]

        columns = [[element(align), element("ColWidth", share)] for share in shares]
        bodies = [[NO_ATTRIBUTES, 0, [], rows(body)]]
        top, foot = [NO_ATTRIBUTES, rows(head)], [NO_ATTRIBUTES, ()]
        return element("Table", [NO_ATTRIBUTES, [None, []], columns, top, bodies, foot])

    def _inline(self, inline: Inline) -> list[Element]:
        if isinstance(inline, Math):
            return [self.formula(inline.tex)]
        made = self.words(inline.text)
        if inline.code:
            made = [element("Code", [NO_ATTRIBUTES, inline.text])]
        if inline.italic:
            made = [element("Emph", made)]
        return [element("Strong", made)] if inline.bold else made

    def _block(self, block: Block) -> list[Element]:
        match block:
            case Paragraph(inlines):
                return [paragraph(self.line(inlines))]
            case Heading(inlines, level):
                line = self.line(inlines)
                return [header(3, line if level == 1 else [element("Emph", line)])]
            case Display(tex):
                return self.display(tex)
            case Code(lines):
                return self.verbatim(lines)
            case Rule():
                return [element("HorizontalRule")]
            case Quote(blocks):
                return [element("BlockQuote", self.blocks(blocks))]
            case Tables(grids):
                return [self._grid(grid) for grid in grids]
            case Listing(entries, start):
                items = [self.blocks(entry) for entry in entries]
                if start is None:
                    return [element("BulletList", items)]
                numbering = [start, element("Decimal"), element("Period")]
                return [element("OrderedList", [numbering, items])]
            case Figure():
                return self._picture(block, self.address(to_png(block), "png"))
            case Image():
                return self._picture(block, self.address(block.data, block.format))

    def _grid(self, grid: Grid) -> Element:
        head, *body = ([self.line(cell) for cell in row] for row in grid.rows)
        table = self.table([head], body, _shares(grid), "AlignCenter")
        if grid.caption:
            table["c"][1] = [None, [element("Plain", self.line(grid.caption))]]
        return table

    def _picture(self, picture: Figure | Image, address: str) -> list[Element]:
        scale = min(1, _WIDEST_PICTURE / picture.width, _TALLEST_PICTURE / picture.height)
        size = ("", (), [("width", f"{scale * picture.width / 72:.3f}in")])
        image = element("Image", [size, [element("Str", picture.alt)], [address, ""]])
        return self.styled("Picture", [paragraph([image])])


def _cell(inlines: list[Element]) -> list[object]:
    return [NO_ATTRIBUTES, element("AlignDefault"), 1, 1, [element("Plain", inlines)]]


def _shares(grid: Grid) -> list[float]:
    """Each column is as wide as its longest cell, and all shrink if the line is too short."""
    columns = zip(*grid.rows, strict=True)
    widths = [min(max(map(_length, column)), 40) + 5 for column in columns]
    return [width / max(sum(widths), _LINE_CHARACTERS) for width in widths]


def _length(cell: Inlines) -> int:
    text = "".join(formula_text(each.tex) if isinstance(each, Math) else each.text for each in cell)
    return sum(2 if east_asian_width(character) == "W" else 1 for character in text)
