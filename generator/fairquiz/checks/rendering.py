"""One variant's texts, in every format."""

import re
from collections.abc import Iterator
from pathlib import Path

from fairquiz import writers
from fairquiz.document.korean import PARTICLE
from fairquiz.document.tree import Blocks, Code, Text, lines_of, walk
from fairquiz.errors import InputError, Place
from fairquiz.messages import Message
from fairquiz.quizzes.edition import Batch, Edition
from fairquiz.quizzes.paper import paper_question
from fairquiz.quizzes.questions import Question
from fairquiz.rosters.issued_paper import Paper
from fairquiz.rosters.student import Student
from fairquiz.writers.pdf import fonts, questions, solutions
from fairquiz.writers.pdf.furniture import blaming
from fairquiz.writers.pdf.pages import Layout, extent

# A dollar sign before a digit is money.
_RAW = re.compile(rf"\\[A-Za-z]{{2,}}|\$(?!\d)|[_^]\{{|\{{[{{%]|\*\*|\|-+\||{PARTICLE.pattern}")


def _words(blocks: Blocks) -> Iterator[Text]:
    for block in walk(blocks):
        yield from (each for line in lines_of(block) for each in line if isinstance(each, Text))
        if isinstance(block, Code):
            yield from (Text(line, code=True) for line in block.lines)


def _texts(question: Question) -> Iterator[tuple[Blocks, Place]]:
    item, statement = question.slot.item, question.statement
    yield statement.stem, item.text.place
    yield question.solution, item.solution.place
    for index, part in enumerate(question.parts):
        yield statement.prompts[index], part.rule.ask.place
        yield from ((text, part.rule.place) for text in statement.options[index].values())
        for mistake, feedback in zip(part.mistakes, question.feedback[index], strict=True):
            yield feedback, mistake.words.place


def check_texts(question: Question) -> None:
    for blocks, place in _texts(question):
        for text in _words(blocks):
            if not text.code and (raw := _RAW.search(text.text)):
                raise InputError(Message("checks.raw", text=raw[0]), place)
            if lacking := fonts.missing(text.text):
                raise InputError(Message("checks.no font", what=fonts.describe(lacking)), place)


class Formats:
    """Takes the questions of a one-slot edition through each writer, and saves nothing."""

    def __init__(self, edition: Edition, scratch: Path) -> None:
        self._edition = edition
        # The shorter of the two page sizes, and the narrower.
        self._layout = Layout("letter")
        self._layout.width = Layout("a4").width
        # A SCORM package is the drill page in a zip.
        outputs = [
            o for o in writers.WHOLE_CLASS if not o.writer.startswith(("pdf", "drill:Scorm"))
        ]
        with blaming(edition.slots[0].item.place):
            self._writers = [
                (o.source != "papers", writers.writer(o, edition, scratch)) for o in outputs
            ]

    def check_pages(self, question: Question) -> None:
        item, layout, wording = question.slot.item, self._layout, self._edition.wording
        with blaming(item.text.place):
            chunks = questions.set_question(
                paper_question(question, wording, False), layout, wording
            )
        # A long table may run over pages.
        whole = [box for chunk in chunks for box in chunk if not getattr(box, "header", None)]
        if extent(whole) > layout.height:
            raise InputError(Message("checks.overflow"), item.text.place)
        with blaming(item.solution.place):
            layout.check(
                solutions.set_question(
                    paper_question(question, wording, True), layout.width, wording
                )
            )

    def check_others(self, question: Question) -> None:
        paper, batch = Paper("CHECK", Student(), (question.id,)), Batch(1, (question.id,), True)
        for is_bank, writer in self._writers:
            writer.prepare(batch if is_bank else paper)
