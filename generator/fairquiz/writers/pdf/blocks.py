"""The document tree set in boxes."""

from collections.abc import Sequence
from functools import lru_cache

from fairquiz.document.tree import (
    Block,
    Blocks,
    Code,
    Display,
    Figure,
    Grid,
    Heading,
    Image,
    Inlines,
    Listing,
    Paragraph,
    Quote,
    Rule,
    Tables,
    Text,
)
from fairquiz.messages import Message
from fairquiz.writers.pdf.boxes import Box, indented, rectangle, stack
from fairquiz.writers.pdf.code import set_code
from fairquiz.writers.pdf.figures import set_figure
from fairquiz.writers.pdf.lines import fitted_formula, label, set_lines, widest_word
from fairquiz.writers.pdf.styles import SPACIOUS

_LINES_KEPT_TOGETHER = 12
_TALLEST_WHOLE_TABLE = 330
"""In points. A page may break inside a taller one."""


def set_blocks(blocks: Blocks, size: float, width: float, tight: bool = False) -> list[Box]:
    """Boxes to stack with no gap. A page may break between any two.

    `tight` is for narrow columns: lines and rows are closer, and text is ragged.
    """
    boxes: list[Box] = []
    after_heading = False
    for block in blocks:
        own = _block(block, size, width, tight)
        if after_heading and own:
            boxes += [stack([boxes.pop(), own[0]]), *own[1:]]
        else:
            boxes += own
        after_heading = isinstance(block, Heading)
    return boxes


@lru_cache(maxsize=4096)
def set_text(inlines: Inlines, size: float, width: float) -> Box:
    """Ragged text, as wide as its longest line."""
    lines = set_lines(inlines, size, width)
    return lines[0] if len(lines) == 1 else stack(lines)


def hung(mark: Box, boxes: Sequence[Box], indent: float) -> list[Box]:
    """Indented boxes, with a mark in the margin of the first."""
    first, *rest = boxes or [Box()]
    return [Box().place(mark).place(first, indent), *(indented(box, indent) for box in rest)]


def _padded(box: Box, above: float, below: float) -> Box:
    """For a box that was just made, and is not yet shared."""
    box.height += above
    box.depth += below
    return box


@lru_cache(maxsize=4096)
def _block(block: Block, size: float, width: float, tight: bool) -> tuple[Box, ...]:
    match block:
        case Paragraph(inlines):
            lines = set_lines(inlines, size, width, justify=not tight)
            for line in lines if tight else ():
                _padded(line, -0.08 * size, -0.05 * size)
            _padded(lines[-1], 0, 0.3 * size)
            return _kept_together(lines)
        case Heading(inlines, level):
            bold = tuple(
                Text(i.text, True, code=i.code) if isinstance(i, Text) else i for i in inlines
            )
            lines = set_lines(bold, 1.12 * size if level == 1 else size, width)
            return (_padded(_merged(lines), 0.3 * size, 0.2 * size),)
        case Code():
            lines = set_code(block, size, width)
            _padded(lines[0], 0.1 * size, 0)
            _padded(lines[-1], 0, 0.5 * size)
            return _kept_together(lines)
        case Quote(blocks):
            quoted = set_blocks(blocks, size, width - 3.2 * size, tight)
            return tuple(indented(box, 1.6 * size) for box in quoted)
        case Rule():
            return (_padded(rectangle(width, 0.4), 0.4 * size, 0.7 * size),)
        case Image():
            from fairquiz.writers.pdf.pictures import picture

            scale = min(max(1, size / SPACIOUS.size), width / block.width)
            image = picture(block.data, scale * block.width, scale * block.height)
            # As a figure does, it hangs from its baseline.
            hanging = Box().place(image, 0, -image.height)
            return tuple(_side_by_side([hanging], size, width, tight))
        case Display(tex):
            return (_display(tex, size, width),)
        case Tables(grids):
            tables = _tables(grids, size, width, tight)
            if all(table.extent <= _TALLEST_WHOLE_TABLE for table in tables):
                return tuple(_side_by_side(tables, size, width, tight))
            return tuple(box for grid in grids for box in _long_table(grid, size, width, tight))
        case Figure():
            scale = min(max(1, size / SPACIOUS.size), width / block.width)
            return tuple(_side_by_side([set_figure(block, scale)], size, width, tight))
        case Listing(entries, start):
            return tuple(
                box
                for number, entry in enumerate(entries, start or 0)
                for box in hung(
                    label("•" if start is None else f"{number}.", size),
                    set_blocks(entry, size, width - 1.6 * size, tight),
                    1.6 * size,
                )
            )


def _kept_together(lines: Sequence[Box]) -> tuple[Box, ...]:
    starts = range(0, len(lines), _LINES_KEPT_TOGETHER)
    return tuple(_merged(lines[at : at + _LINES_KEPT_TOGETHER]) for at in starts)


def _merged(lines: Sequence[Box]) -> Box:
    first, *rest = lines
    for line in rest:
        first.merge(line, 0, -first.depth - line.height)
    return first


def _display(tex: str, size: float, width: float) -> Box:
    indent, carried = 1.6 * size, 3.6 * size
    lines = [Box(indent, 0.75 * size)]
    for piece in fitted_formula(tex, size, True, width - carried):
        if lines[-1].width + piece.width > width + 0.01:
            lines.append(Box(carried, 0.75 * size))
        lines[-1].place(piece, lines[-1].width)
    return _merged([_padded(line, 0.25 * size, 0.45 * size) for line in lines])


def _tables(grids: Sequence[Grid], size: float, width: float, tight: bool) -> list[Box]:
    """With narrower margins in their cells, if that saves a row of tables."""
    ways = ([_grid(grid, size, width, margins, tight) for grid in grids] for margins in (1.6, 0.8))
    if len(grids) == 1:
        return next(ways)
    return min(ways, key=lambda tables: len(_side_by_side(tables, size, width, tight)))


def _side_by_side(tables: Sequence[Box], size: float, width: float, tight: bool) -> list[Box]:
    gap = max(size, min(3 * size, (width - sum(each.width for each in tables)) / len(tables)))
    rows = [Box()]
    for table in tables:
        x = rows[-1].width + gap if rows[-1].marks else 0
        if x + table.width > width and rows[-1].marks:
            rows.append(Box())
            x = 0
        rows[-1].place(table, x)
    above, below = (0.1 * size, 0.6 * size) if tight else (0.2 * size, 0.8 * size)
    return [_padded(indented(row, (width - row.width) / 2), above, below) for row in rows]


def _fitted(
    grid: Grid, size: float, width: float, margin: float
) -> tuple[float, list[list[Box]], list[float]]:
    """A type size, the cells and the columns' widths. Cells may wrap, but no word is cut."""
    columns = list(zip(*grid.rows, strict=True))
    for scale, margins in ((1, margin), (1, 0.8), (1, 0.5), (0.85, 0.7), (0.72, 0.6)):
        used, room = scale * size, width - len(columns) * margins * scale * size
        widths = [max(set_text(cell, used, width).width for cell in each) for each in columns]
        if sum(widths) > room:
            least = [max(widest_word(cell, used, width) for cell in each) for each in columns]
            if sum(least) > room:
                continue
            share = (room - sum(least)) / (sum(widths) - sum(least))
            widths = [low + share * (high - low) for low, high in zip(least, widths, strict=True)]
        cells = [
            [set_text(cell, used, each) for cell, each in zip(row, widths, strict=True)]
            for row in grid.rows
        ]
        return used, cells, [each + margins * used for each in widths]
    raise ValueError(Message("pdf.wide table"))


def _grid(grid: Grid, size: float, width: float, margin: float, tight: bool) -> Box:
    """A table whose baseline is its top rule, so that tables side by side line up."""
    size, cells, widths = _fitted(grid, size, width, margin)
    total = sum(widths)
    caption = set_text(grid.caption, min(size, max(10, 0.92 * size)), width)
    left = max(0, caption.width - total) / 2
    table, y = Box(), 0.0
    if grid.caption:
        table.place(
            caption,
            max(0, total - caption.width) / 2,
            caption.depth + (0.05 if tight else 0.15) * size,
        )
    for index, row in enumerate(cells):
        if index < 2:
            table.merge(rectangle(total, 0.4 if index else 0.8), left, y - 0.4)
        y = _place_row(table, row, widths, (left, y), size, tight)
    table.merge(rectangle(total, 0.8), left, y - 0.4)
    return table.merge(rectangle(0.4, -y), left + widths[0], y)


def _place_row(
    table: Box,
    row: list[Box],
    widths: list[float],
    at: tuple[float, float],
    size: float,
    tight: bool,
) -> float:
    """`at` is the row's top left corner. Returns the height of its lower edge."""
    above, below = (0.08 * size, -0.05 * size) if tight else (0.18 * size, 0.08 * size)
    x, y = at[0], at[1] - (max(cell.height for cell in row) + above)
    for cell, column in zip(row, widths, strict=True):
        table.place(cell, x + (column - cell.width) / 2, y)
        x += column
    return y - (max(cell.depth for cell in row) + below)


def _long_table(grid: Grid, size: float, width: float, tight: bool) -> list[Box]:
    """A box for each row, which knows the header to repeat."""
    size, cells, widths = _fitted(grid, size, width, 1.6)
    total = sum(widths)
    left, rows = (width - total) / 2, []
    for row in cells:
        box = Box()
        bottom = _place_row(box, row, widths, (left, 0), size, tight)
        box.merge(rectangle(0.4, -bottom), left + widths[0], bottom).depth = -bottom
        rows.append(box)
    header, *body = rows
    header.merge(rectangle(total, 0.8), left).merge(rectangle(total, 0.4), left, -header.depth)
    if grid.caption:
        caption = set_text(grid.caption, size, width)
        header.place(caption, (width - caption.width) / 2, caption.depth + 0.15 * size)
    _padded(rows[-1].merge(rectangle(total, 0.8), left, -rows[-1].depth), 0, 0.8 * size)
    for box in body[1:]:
        box.header = header
    return [_padded(stack([header, *body[:1]]), 0.2 * size, 0), *body[1:]]
