"""What the worksheets, the key and the solutions hold, in either format."""

from abc import abstractmethod
from collections.abc import Iterator
from pathlib import Path
from typing import ClassVar, Literal

import msgspec
from msgspec.structs import replace

from fairquiz.document.tree import Blocks, Paragraph
from fairquiz.messages import Message
from fairquiz.quizzes.edition import Edition
from fairquiz.quizzes.paper import (
    Heading,
    PaperDocument,
    PaperPart,
    PaperQuestion,
    heading_of,
    paper_document,
)
from fairquiz.rosters.issued_paper import Paper
from fairquiz.system.wording import Wording
from fairquiz.writers.naming import code_text, points_text
from fairquiz.writers.office.elements import (
    BoxSize,
    Elements,
    Style,
    element,
    header,
    paragraph,
)
from fairquiz.writers.office.pandoc import Element
from fairquiz.writers.pdf.furniture import blaming
from fairquiz.writers.writer import Writer

_KEY_COLUMNS = 4
_BOXES: dict[str, BoxSize] = {"cells": "Wide", "lines": "Tall"}


class Papers(Writer[Paper, PaperDocument]):
    """One file for the whole class. Only `close` needs pandoc."""

    waits = True
    content: ClassVar[Literal["worksheets", "key", "solutions"]] = "worksheets"

    def __init__(self, edition: Edition, path: Path) -> None:
        super().__init__(edition, path)
        self.elements = self.make_elements()
        self.blocks: list[msgspec.Raw] = []
        """Encoded, which takes far less memory."""
        if self.content == "worksheets":
            self.notes.append(Message("office.no scans"))

    @abstractmethod
    def make_elements(self) -> Elements: ...

    def prepare(self, paper: Paper) -> PaperDocument:
        if self.content == "key":
            paper = replace(paper, language=msgspec.UNSET)
        return paper_document(self.edition, paper, solved=self.content != "worksheets")

    def add(self, paper: Paper, document: PaperDocument) -> None:
        self.elements.code = paper.code
        with blaming(document.heading.place):
            blocks = self._key(document) if self.content == "key" else self._paper(document)
            self.blocks += [msgspec.Raw(msgspec.json.encode(block)) for block in blocks]

    def _text(self, style: Style, text: str) -> list[Element]:
        return self.elements.styled(style, [paragraph(self.elements.words(text))]) if text else []

    def _title(self, heading: Heading, *kind: str) -> Iterator[Element]:
        yield from self._text("Title", _dotted(heading.title, *kind))
        yield from self._text("Student", _dotted(heading.course, heading.date))

    def _key(self, document: PaperDocument) -> Iterator[Element]:
        make, wording, paper = self.elements, document.wording, document.paper
        if not self.blocks:
            yield from self._title(heading_of(self.edition), wording("key"))
            yield from self._text("Note", document.rule)
        code = _dotted(code_text(paper, wording), points_text(document.points, wording))
        yield header(2, make.words(_dotted(_who(paper, wording), code)))
        cells = [
            [make.strong(part.name), *make.words(f" {part.answer}")] for part in document.parts
        ]
        cells += [[] for _ in range(-len(cells) % _KEY_COLUMNS)]
        rows = [cells[i : i + _KEY_COLUMNS] for i in range(0, len(cells), _KEY_COLUMNS)]
        yield make.table([], rows, [1 / _KEY_COLUMNS] * _KEY_COLUMNS, "AlignLeft")

    def _paper(self, document: PaperDocument) -> Iterator[Element]:
        make, wording, paper = self.elements, document.wording, document.paper
        if self.blocks:
            yield make.new_sheet()
        code = _dotted(code_text(paper, wording), points_text(document.points, wording))
        if self.content == "solutions":
            yield from self._title(document.heading, wording("solutions"))
            yield from self._text("Student", _dotted(_who(paper, wording), code))
        else:
            yield from self._front(document, code)
        for question in document.questions:
            if question.page_break and question.number > 1 and self.content == "worksheets":
                yield make.new_page()
            with blaming(question.place):
                yield from self._question(question, wording)

    def _front(self, document: PaperDocument, code: str) -> Iterator[Element]:
        make, wording, student = self.elements, document.wording, document.paper.student
        yield from self._title(document.heading)
        identity = [
            make.strong(wording("name")),
            *make.words(f" {student.name or '_' * 24} \xa0\xa0 "),
            make.strong(wording("id")),
            *make.words(f" {student.id or '_' * 14}"),
        ]
        yield from make.styled("Student", [paragraph(identity)])
        yield from self._text("Student", code)
        yield from make.blocks((*(document.cover or ()), *document.instructions))
        yield from self._text("Note", document.rule)
        if document.cover is not None:
            yield make.new_page()

    def _question(self, question: PaperQuestion, wording: Wording) -> Iterator[Element]:
        make = self.elements
        if question.section:
            yield header(1, make.words(question.section))
        # The code tells whose a loose sheet is.
        code = make.aside(f"{wording('code')} {make.code}")
        yield header(2, [*make.words(wording("question", n=question.number)), *code])
        yield from make.blocks(question.stem)
        for part in question.parts:
            yield from self._part(part, wording)
        if question.solution:
            yield header(3, make.words(wording("solution")))
            yield from make.blocks(question.solution)

    def _part(self, part: PaperPart, wording: Wording) -> Iterator[Element]:
        make = self.elements
        points = f" [{points_text(part.points, wording)}]"
        label = [make.strong(f"({part.letter})"), *make.words(points)]
        yield from self._labelled("Part", label, part.prompt)
        for letter, option in part.options.items():
            yield from self._labelled("Option", [make.strong(f"{letter}.")], option)
        if self.content == "solutions":
            answer = [make.strong(wording("answer")), *make.words(f" {part.answer}")]
            yield from make.styled("Answer", [paragraph(answer)])
        else:
            yield from make.answer_box(part.name, _BOXES.get(part.box.input.shape, "Short"))

    def _labelled(self, style: Style, label: list[Element], blocks: Blocks) -> list[Element]:
        """The label runs into the first paragraph."""
        make = self.elements
        if blocks and isinstance(blocks[0], Paragraph):
            label, blocks = [*label, element("Space"), *make.line(blocks[0].inlines)], blocks[1:]
        return [*make.styled(style, [paragraph(label)]), *make.blocks(blocks)]


def _dotted(*texts: str | None) -> str:
    return " · ".join(filter(None, texts))


def _who(paper: Paper, wording: Wording) -> str:
    named = _dotted(paper.student.name, paper.student.id)
    spare = wording("spare") if paper.spare else ""
    return _dotted(named or spare, "" if paper.status == "current" else wording(paper.status))
