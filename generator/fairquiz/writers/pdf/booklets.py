"""Documents with a booklet for each paper."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from msgspec import Raw

from fairquiz.quizzes.edition import Edition
from fairquiz.quizzes.page_layouts import PageLayout, add_layouts
from fairquiz.quizzes.paper import (
    PaperDocument,
    paper_document,
)
from fairquiz.rosters.issued_paper import Paper
from fairquiz.system.wording import Wording
from fairquiz.writers.naming import code_text, file_name
from fairquiz.writers.pdf import furniture
from fairquiz.writers.pdf.boxes import Box, indented
from fairquiz.writers.pdf.lines import label
from fairquiz.writers.pdf.pages import Chunk, Layout
from fairquiz.writers.pdf.painter import Drawing, Painter, drawing
from fairquiz.writers.pdf.scan_marks import CODE_SIDE, make_readable
from fairquiz.writers.writer import Writer


class Booklet(NamedTuple):
    drawings: list[Drawing]
    layouts: list[PageLayout]
    """Of the pages that a machine can read."""


def blank_page(layout: Layout, wording: Wording) -> Box:
    words = label(wording("blank page"), layout.style.small)
    return layout.fill([[indented(words, (layout.full_width - words.width) / 2)]])[0]


class Booklets(Writer[Paper, Booklet]):
    """All in one file, or a file each if the path is a folder's."""

    is_cached = True
    compresses = True
    solved = False
    readable = False
    """Its pages carry codes and registration marks."""

    def __init__(self, edition: Edition, path: Path) -> None:
        super().__init__(edition, path)
        self.layout = Layout(edition.quiz.page)
        self._layouts: dict[str, Raw] = {}
        self._together = self._painter(path) if path.suffix else None

    def content(self, document: PaperDocument) -> Iterable[Chunk]:
        """A subclass has this, or its own `pages`."""
        raise NotImplementedError

    def layout_of(self, paper: Paper) -> Layout:
        return self.layout

    def _painter(self, path: Path) -> Painter:
        path.parent.mkdir(exist_ok=True)
        return Painter(path, self.layout.size, self.edition.quiz.title, self.edition.quiz.language)

    def _footer(self, paper: Paper) -> str:
        wording = self.edition.in_language(paper.language).wording
        names = code_text(paper, wording), furniture.who(paper, wording)
        return " · ".join(filter(None, names))

    def pages(self, paper: Paper) -> list[Box]:
        return self.layout.fill(self.content(paper_document(self.edition, paper, self.solved)))

    def prepare(self, paper: Paper) -> Booklet:
        wording = self.edition.in_language(paper.language).wording
        layout, pages = self.layout_of(paper), self.pages(paper)
        # A scan needs no page after the last that is written on.
        filled = max((number for number, page in enumerate(pages, 1) if page.anchors), default=0)
        # Printed on both sides, the next paper then starts on a sheet of its own.
        if len(pages) % 2:
            pages.append(blank_page(layout, wording))
        furniture.number_pages(
            pages, layout, self._footer(paper), wording, CODE_SIDE if self.readable else 0
        )
        layouts = [
            make_readable(page, layout.size, paper.code, number, filled)
            for number, page in enumerate(pages if self.readable else (), 1)
        ]
        return Booklet([drawing(page) for page in pages], layouts)

    def add(self, paper: Paper, piece: Booklet) -> None:
        painter = self._together or self._painter(self.path / file_name(paper, ".pdf"))
        for index, page in enumerate(piece.drawings):
            painter.add_page(page, None if index else self._footer(paper))
        if painter is not self._together:
            painter.save()
        self._layouts |= {each.id: each.encoded for each in piece.layouts}
        self.notes += furniture.unprintable(paper)

    def close(self) -> None:
        if self._layouts:
            add_layouts(self.path.parent, self._layouts)
        if self._together:
            self._together.save()
            self._together = None
