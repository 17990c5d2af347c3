"""The answer key, made for marking a pile: a small block for each paper, in roster order."""

from collections.abc import Sequence
from pathlib import Path
from statistics import mode

from msgspec import UNSET
from msgspec.structs import replace

from fairquiz.document import numerals
from fairquiz.document.tree import Inlines, Paragraph, Text
from fairquiz.quizzes.edition import Edition
from fairquiz.quizzes.paper import (
    PaperQuestion,
    heading_of,
    paper_document,
)
from fairquiz.rosters.issued_paper import Paper
from fairquiz.writers.naming import code_text, points_text
from fairquiz.writers.pdf import furniture
from fairquiz.writers.pdf.blocks import set_blocks, set_text
from fairquiz.writers.pdf.boxes import Box, Packed, rectangle, spread, stack
from fairquiz.writers.pdf.furniture import SMALL
from fairquiz.writers.pdf.lines import label
from fairquiz.writers.pdf.pages import Chunk, Layout
from fairquiz.writers.pdf.painter import Painter, drawing, packed
from fairquiz.writers.writer import Writer

_COLUMNS = 5
_ABOVE, _BELOW = Box(0, 2), Box(0, 7)
_AROUND_RULE = Box(0, 1.5)


class AnswerKey(Writer[Paper, list[Packed]]):
    """Papers that share a version are listed, and share that version's block."""

    is_cached = True

    def __init__(self, edition: Edition, path: Path) -> None:
        super().__init__(edition, path)
        self._layout = Layout(edition.quiz.page)
        self._rule = rectangle(self._layout.width, 0.3, grey=0.7)
        self._versions: dict[int, Chunk] = {}
        self._papers: list[Chunk] = []

    def prepare(self, paper: Paper) -> list[Packed]:
        """The rows of a paper's answers. They are packed, as all wait for the count of pages."""
        questions = paper_document(
            self.edition, replace(paper, language=UNSET), solved=True
        ).questions
        return [packed(row) for row in _rows(questions, self._layout.width)]

    def add(self, paper: Paper, piece: list[Packed]) -> None:
        wording, width = self.edition.wording, self._layout.width
        name = Text(f"{len(self._papers) + 1}. "), Text(furniture.who(paper, wording))
        heading = packed(_heading(name, code_text(paper, wording), width)).box
        ruled = [box for row in piece for box in (_AROUND_RULE, self._rule, _AROUND_RULE, row.box)]
        answers = [_ABOVE, *ruled[3:], _BELOW]
        self._papers.append([heading, _ABOVE] if paper.version else [heading, *answers])
        if paper.version and paper.version not in self._versions:
            heading = _heading((Text(wording("version", n=paper.version)),), "", width)
            self._versions[paper.version] = [heading, *answers]
        self.notes += furniture.unprintable(paper)

    def close(self) -> None:
        edition, layout, wording = self.edition, self._layout, self.edition.wording
        notes = (Paragraph((Text(each),)) for each in (edition.marking_rule, _points(edition)))
        top = furniture.title_block(heading_of(edition), layout.width, wording("key"))
        top += [*set_blocks(tuple(notes), SMALL, layout.width), Box(0, 6)]
        versions = [self._versions[number] for number in sorted(self._versions)]
        pages = layout.fill([top, *versions, *self._papers])
        furniture.number_pages(pages, layout, f"{wording('key')} · {edition.quiz.title}", wording)
        painter = Painter(self.path, layout.size, edition.quiz.title, wording.language)
        for page in pages:
            painter.add_page(drawing(page))
        painter.save()
        self._papers.clear()


def _points(edition: Edition) -> str:
    wording = edition.wording
    points = [each for slot in edition.slots for each in slot.points]
    if edition.forms != edition.slots:
        return wording("own points")
    usual = mode(points)
    named = zip(edition.part_names, points, strict=True)
    others = [f"{name}:\xa0{numerals.terminating(n)}" for name, n in named if n != usual]
    return wording(
        "mixed points" if others else "same points",
        each=points_text(usual, wording),
        others=", ".join(others),
        total=points_text(edition.points, wording),
    )


def _heading(left: Inlines, right: str, width: float) -> Box:
    code = label(right, SMALL + 0.5)
    name = set_text(left, SMALL + 1, width - code.width - 20)
    text = spread(name, code, width - 8)
    band = Box().merge(rectangle(width, text.extent + 2, grey=0.9), 0, -text.depth - 1)
    return band.place(text, 4)


def _rows(questions: Sequence[PaperQuestion], width: float) -> list[Box]:
    column = width / _COLUMNS
    rows = [Box() for _ in questions[::_COLUMNS]]
    for index, question in enumerate(questions):
        lines = ((Text(f"{part.name} ", bold=True), Text(part.answer)) for part in question.parts)
        cell = stack(set_text(line, SMALL, column - 6) for line in lines)
        rows[index // _COLUMNS].place(cell, index % _COLUMNS * column + 4)
    return rows
