"""The short form of the feedback: a table of answers, keys and marks."""

from collections.abc import Iterator
from pathlib import Path

from fairquiz.document.tree import Text
from fairquiz.marking.reports import feedback_notes as notes
from fairquiz.marking.results import Marked, Result
from fairquiz.quizzes.paper import PaperDocument
from fairquiz.system.wording import Wording
from fairquiz.writers.pdf.blocks import set_blocks, set_text
from fairquiz.writers.pdf.boxes import Box, indented, rectangle, stack
from fairquiz.writers.pdf.furniture import SMALL
from fairquiz.writers.pdf.pages import Chunk, Layout

_COLUMNS = {"part": 0.07, "answer column": 0.43, "key column": 0.26, "mark column": 0.24}
"""Their headings, and their shares of the width."""
_GAP = 6
_PICTURE_SCALES = (0.9, 0.75, 0.6, 0.45)


def short_pages(
    top: list[Chunk],
    result: Result,
    document: PaperDocument,
    layout: Layout,
    words: Wording,
    folder: Path,
) -> list[Box]:
    """The scanned boxes are as large as the fewest pages allow."""
    keys = {part.name: part.answer for part in document.parts}
    tried = []
    for scale in _PICTURE_SCALES:
        pages = layout.fill([*top, *_table(result, keys, layout, words, folder, scale)])
        if len(pages) == 1:
            return pages
        tried.append(pages)
    return min(tried, key=len)


def _table(
    result: Result, keys: dict[str, str], layout: Layout, words: Wording, folder: Path, scale: float
) -> Iterator[Chunk]:
    widths = [share * layout.width - _GAP for share in _COLUMNS.values()]
    headings = [(Text(words(heading), bold=True),) for heading in _COLUMNS]
    yield [_row([set_text(h, SMALL, w) for h, w in zip(headings, widths, strict=True)], widths)]
    for part in result.parts:
        box = notes.scanned_box(part, folder, scale * layout.size[0], widths[1], layout.height / 3)
        mark = Text(f"{notes.mark(part, words)} ", bold=True), Text(notes.verdict(part, words))
        cells = [
            set_text((Text(part.name, bold=True),), SMALL, widths[0]),
            _answer(part, box, widths[1]),
            set_text((Text(keys[part.name]),), SMALL, widths[2]),
            set_text(mark, SMALL, widths[3]),
        ]
        start = widths[0] + _GAP
        said = set_blocks(notes.comment(part.comment, words), SMALL, layout.width - start)
        rule = [Box(0, 1), rectangle(layout.width, 0.3, grey=0.7), Box(0, 1)]
        yield [*rule, _row(cells, widths), *(indented(each, start) for each in said)]


def _answer(part: Marked, box: Box | None, width: float) -> Box:
    """The scanned box, and the text that was marked: beside it if there is room."""
    text = set_text((Text(notes.answer(part)),), SMALL, width)
    if not (box and part.answer):
        return box or text
    if box.width + _GAP + text.width > width:
        return stack([box, text])
    return _row([box, text], [box.width, text.width])


def _row(cells: list[Box], widths: list[float]) -> Box:
    """Side by side, with their tops level."""
    row, x = Box(), 0.0
    for cell, width in zip(cells, widths, strict=True):
        row.place(cell, x, -cell.height)
        x += width + _GAP
    return row
