"""The papers that students write on."""

from collections.abc import Iterator, Sequence
from math import ceil
from pathlib import Path

from fairquiz.errors import InputError
from fairquiz.messages import Message
from fairquiz.quizzes.edition import Edition
from fairquiz.quizzes.paper import PaperDocument, paper_document
from fairquiz.rosters.issued_paper import Paper
from fairquiz.writers.pdf import front, furniture, inputs
from fairquiz.writers.pdf.booklets import Booklet, Booklets, blank_page
from fairquiz.writers.pdf.boxes import Box
from fairquiz.writers.pdf.logo import set_logo
from fairquiz.writers.pdf.pages import Column, Group, Layout, Room, page_count, with_room
from fairquiz.writers.pdf.questions import set_question
from fairquiz.writers.pdf.styles import COMPACT, LARGE_PRINT, SPACIOUS

_LOGO, _COVER_LOGO = (90, 28), (220, 64)
"""The greatest width and height."""


class Worksheets(Booklets):
    """Each page's anchors are its boxes and bubbles, under the names of their parts."""

    readable = True

    def __init__(self, edition: Edition, path: Path) -> None:
        quiz = edition.quiz
        self._logo = set_logo(quiz.logo, *_LOGO) if quiz.logo else None
        self._cover_logo = None
        if quiz.logo and quiz.cover is not None:
            self._cover_logo = set_logo(quiz.logo, *_COVER_LOGO)
        super().__init__(edition, path)
        self.layout = Layout(quiz.page, COMPACT if quiz.layout == "compact" else SPACIOUS)
        self._overflowing = 0

    def layout_of(self, paper: Paper) -> Layout:
        return Layout(self.layout.page, LARGE_PRINT) if paper.large_print else self.layout

    def pages(self, paper: Paper) -> list[Box]:
        document, layout = paper_document(self.edition, paper), self.layout_of(paper)
        before = [] if document.cover is None else self._cover(document, layout)
        if self.edition.quiz.answer_sheet:
            before += self._answer_sheet(document, layout)
            # The answer sheet is handed in alone, so no question is on its back.
            if len(before) % 2:
                before.append(blank_page(layout, document.wording))
        try:
            return before + self._questions(document, layout, len(before))
        except InputError:
            if layout.style.columns == 1:
                raise
            # A table or a formula may be too wide for a column, and still fit the page.
            return before + self._questions(document, layout.in_columns(1), len(before))

    def _rule(self, document: PaperDocument, layout: Layout) -> list[Box]:
        edition = self.edition.in_language(document.paper.language)
        return front.rule(edition.rule("short" if layout.style.compact else "bubbles"), layout)

    def _cover(self, document: PaperDocument, layout: Layout) -> list[Box]:
        head = [
            *front.cover_title(document, layout, self._cover_logo),
            *front.identity(document, layout, not self.edition.quiz.answer_sheet),
            Box(0, 16),
            *front.text((*(document.cover or ()), *document.instructions), document, layout),
            Box(0, 8),
            *self._rule(document, layout),
            *front.points_table(document, layout),
        ]
        return layout.pages(layout.flow([], head))

    def _answer_sheet(self, document: PaperDocument, layout: Layout) -> list[Box]:
        wording, style = document.wording, layout.style
        head = [
            *front.title(document, layout, self._logo, wording("answer sheet")),
            *front.identity(document, layout),
            *front.rule(wording("pen rule"), layout),
        ]
        if not document.paper.large_print:
            style = style._replace(columns=2, box=(100, 24))
        sheet = Layout(layout.page, style._replace(most_extra_room=0))
        groups: list[Group] = [
            [
                [inputs.on_answer_sheet(part.box, sheet.width, style, wording), Room(0)]
                for part in question.parts
            ]
            for question in document.questions
        ]
        ways = [*(with_room(groups, room) for room in (20, 14, 8, 3)), _by_part(groups)]
        return sheet.pages(min((sheet.flow(way, head) for way in ways), key=page_count))

    def _head(self, document: PaperDocument, layout: Layout) -> list[Box]:
        """What stands above the first question, unless a cover has it."""
        if document.cover is not None:
            return []
        return [
            *front.title(document, layout, self._logo),
            *([] if self.edition.quiz.answer_sheet else front.identity(document, layout)),
            *front.text(document.instructions, document, layout),
            *self._rule(document, layout),
        ]

    def _questions(self, document: PaperDocument, layout: Layout, pages_before: int) -> list[Box]:
        """In the roomiest of the ways that take the fewest sheets."""
        runs: list[list[Group]] = [[]]
        with_inputs = not self.edition.quiz.answer_sheet
        for question in document.questions:
            with furniture.blaming(question.place):
                chunks = set_question(question, layout, document.wording, with_inputs)
                layout.check(chunks)
            if question.page_break and runs[-1]:
                runs.append([])
            runs[-1].append(chunks)
        head = self._head(document, layout)

        def flowed(way: Sequence[list[Group]]) -> list[list[Column]]:
            return [layout.flow(run, () if index else head) for index, run in enumerate(way)]

        def sheets(flows: Sequence[list[Column]]) -> int:
            return ceil((pages_before + sum(map(page_count, flows))) / 2)

        ways = zip(*(_ways(run, layout) for run in runs), strict=True)
        return [page for flow in min(map(flowed, ways), key=sheets) for page in layout.pages(flow)]

    def add(self, paper: Paper, piece: Booklet) -> None:
        super().add(paper, piece)
        if len(piece.drawings) > 2 and not paper.large_print:
            self._overflowing += 1

    def close(self) -> None:
        quiz = self.edition.quiz
        more_by_design = quiz.cover is not None or quiz.answer_sheet
        if quiz.layout == "compact" and self._overflowing and self._together and not more_by_design:
            self.notes.append(Message("pdf.overflow", n=self._overflowing))
        super().close()


def _ways(questions: list[Group], layout: Layout) -> Iterator[list[Group]]:
    """Ways to set the questions, from the roomiest to the tightest."""
    if layout.style.compact:
        # More room spreads a shorter paper over all the columns of its sheet.
        yield from (with_room(questions, room) for room in (20, 10))
    yield questions
    yield (tight := with_room(questions, 0))
    if layout.style.compact:
        yield _by_part(tight)


def _by_part(questions: Sequence[Group]) -> list[Group]:
    """So that a column may end after any part."""
    return [[chunk] for question in questions for chunk in question]
