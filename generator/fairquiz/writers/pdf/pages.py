"""Filling pages with boxes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from reportlab.lib.pagesizes import A4, LETTER

from fairquiz.messages import Message
from fairquiz.writers.pdf.boxes import Box, rectangle, spread
from fairquiz.writers.pdf.styles import SPACIOUS, Style

_SIZES = {"a4": A4, "letter": LETTER}
_GUTTER = 15
_ABOVE_CODE = 60
"""The least margin under a page's last column, where the code stands."""


class Room(NamedTuple):
    """Blank space for working, which grows to take up what a column has left."""

    extent: float


Chunk: TypeAlias = Sequence[Box | Room]
"""What stays in one column."""
Group: TypeAlias = Sequence[Chunk]
"""Chunks that had better stay in one column, such as a question's."""


def extent(chunk: Chunk) -> float:
    return sum(each.extent for each in chunk)


def _header(chunk: Chunk) -> list[Box]:
    """What a column repeats if it starts with this chunk."""
    return [each.header for each in chunk[:1] if isinstance(each, Box) and each.header]


def with_room(groups: Iterable[Group], room: float) -> list[Group]:
    return [
        [[Room(room) if isinstance(each, Room) else each for each in chunk] for chunk in group]
        for group in groups
    ]


@dataclass
class Column:
    page: int
    index: int
    top: float
    """From the page's top edge."""
    free: float
    content: list[Box | Room] = field(default_factory=list)


class Layout:
    """The text area of a page. `width` is a column's."""

    def __init__(self, page: str, style: Style = SPACIOUS) -> None:
        self.page, self.style = page, style
        self.size: tuple[float, float] = _SIZES[page]
        self.full_width = self.size[0] - 2 * style.side
        self.footer_width = self.size[0] - 2 * SPACIOUS.side
        self.width = (self.full_width + _GUTTER) / style.columns - _GUTTER
        self.height = self.size[1] - style.top - _ABOVE_CODE

    def in_columns(self, columns: int) -> "Layout":
        return Layout(self.page, self.style._replace(columns=columns))

    def check(self, chunks: Iterable[Chunk]) -> None:
        if any(each.extent > self.height for chunk in chunks for each in chunk):
            raise ValueError(Message("pdf.too tall"))

    def fill(self, chunks: Iterable[Chunk]) -> list[Box]:
        return self.pages(self.flow([chunk] for chunk in chunks))

    def flow(self, groups: Iterable[Group], head: Sequence[Box] = ()) -> list[Column]:
        """The groups in columns, under a head that is as wide as the page.

        A group or a chunk is broken only if no column can hold it, or if the first page would
        otherwise stay half empty, or hold no question though a quarter of it is free.
        """
        columns = [self._column(0, 0, self.style.top)]
        used = 0.0
        for box in head:
            if used and used + box.extent > self.height:
                columns.append(self._column(len(columns), 0, self.style.top))
                columns[-1].content += _header([box])
                used = extent(columns[-1].content)
            columns[-1].content.append(box)
            used += box.extent
        if head:
            columns.append(self._column(len(columns) - 1, 0, self.style.top + used))
        top, first = columns[-1].top, columns[-1]

        def stays_whole(chunk: Chunk) -> bool:
            is_bare = not first.content or first.free > self.height / 2
            if head and columns[-1] is first and is_bare and first.free > self.height / 4:
                return extent(chunk) <= first.free
            return extent(chunk) <= self.height

        def add(chunk: Chunk) -> None:
            needed = extent(chunk)
            while needed > (last := columns[-1]).free and (
                last.content or last.top > self.style.top
            ):
                page, index = divmod(last.index + 1, self.style.columns)
                page += last.page
                columns.append(
                    self._column(page, index, top if page == first.page else self.style.top)
                )
            if not last.content and (header := _header(chunk)):
                chunk, needed = [*header, *chunk], needed + extent(header)
            last.content += chunk
            last.free -= needed

        for group in groups:
            whole = [each for chunk in group for each in chunk]
            for chunk in [whole] if stays_whole(whole) else group:
                for piece in [chunk] if stays_whole(chunk) else [[each] for each in chunk]:
                    add(piece)
        return columns

    def _column(self, page: int, index: int, top: float) -> Column:
        bottom = _ABOVE_CODE if index == self.style.columns - 1 else self.style.bottom
        return Column(page, index, top, self.size[1] - top - bottom)

    def pages(self, columns: Sequence[Column]) -> list[Box]:
        pages = [Box() for _ in range(page_count(columns))]
        for column in columns:
            rooms = sum(isinstance(each, Room) for each in column.content)
            extra = min(column.free / max(rooms, 1), self.style.most_extra_room)
            x, y = self.style.side + column.index * (self.width + _GUTTER), -column.top
            for each in column.content:
                if isinstance(each, Room):
                    y -= extra
                elif each.marks:
                    pages[column.page].place(each, x, y - each.height)
                y -= each.extent
            if column.index and column.content:
                length = self.size[1] - column.top - _ABOVE_CODE
                rule = rectangle(0.3, length, grey=0.5)
                pages[column.page].merge(rule, x - _GUTTER / 2, -column.top - length)
        return pages

    def add_footer(self, page: Box, left: Box, right: Box, width: float) -> None:
        y = self.style.bottom - self.size[1] - (16 if self.style.compact else 24)
        page.merge(rectangle(width, 0.3, grey=0.5), SPACIOUS.side, y + 12)
        page.place(spread(left, right, width), SPACIOUS.side, y)


def page_count(columns: Sequence[Column]) -> int:
    return columns[-1].page + 1
