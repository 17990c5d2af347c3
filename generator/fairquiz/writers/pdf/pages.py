"""Filling pages with boxes."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from reportlab.lib.pagesizes import A4, LETTER

from fairquiz.messages import Message
from fairquiz.writers.pdf.boxes import Box, rectangle, spread

_SIZES = {"a4": A4, "letter": LETTER}
_SIDE, _TOP, _BOTTOM = 54, 48, 60
_MOST_EXTRA_ROOM = 70


class Room(NamedTuple):
    """Blank space for working, which grows to take up what a page has left."""

    extent: float


Chunk: TypeAlias = Sequence[Box | Room]
"""What stays on one page."""


def extent(chunk: Chunk) -> float:
    return sum(each.extent for each in chunk)


class Layout:
    """The text area of a page."""

    def __init__(self, page: str) -> None:
        self.size: tuple[float, float] = _SIZES[page]
        self.width = self.size[0] - 2 * _SIDE
        self.height = self.size[1] - _TOP - _BOTTOM

    def kept_together(self, chunks: Sequence[Chunk]) -> Sequence[Chunk]:
        """The chunks as one, if a page can hold them."""
        whole = [each for chunk in chunks for each in chunk]
        return [whole] if extent(whole) <= self.height else chunks

    def check(self, chunks: Iterable[Chunk]) -> None:
        if any(each.extent > self.height for chunk in chunks for each in chunk):
            raise ValueError(Message("pdf.too tall"))

    def fill(self, chunks: Iterable[Chunk]) -> list[Box]:
        pages: list[list[Box | Room]] = [[]]
        left = self.height
        for chunk in chunks:
            for piece in [chunk] if extent(chunk) <= self.height else [[each] for each in chunk]:
                needed = extent(piece)
                if needed > left and pages[-1]:
                    pages.append([])
                    left = self.height
                pages[-1] += piece
                left -= needed
        return [self._page(each) for each in pages]

    def _page(self, content: Chunk) -> Box:
        rooms = sum(isinstance(each, Room) for each in content)
        extra = min((self.height - extent(content)) / max(rooms, 1), _MOST_EXTRA_ROOM)
        page, y = Box(), float(-_TOP)
        for each in content:
            if isinstance(each, Room):
                y -= extra
            elif each.marks:
                page.place(each, _SIDE, y - each.height)
            y -= each.extent
        return page

    def add_footer(self, page: Box, left: Box, right: Box, width: float) -> None:
        y = _BOTTOM - self.size[1] - 24
        page.merge(rectangle(width, 0.3, grey=0.5), _SIDE, y + 12)
        page.place(spread(left, right, width), _SIDE, y)
