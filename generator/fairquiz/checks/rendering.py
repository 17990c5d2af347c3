"""One variant's texts, in every format."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

from fairquiz import writers
from fairquiz.checks.advice import Advice
from fairquiz.checks.novelty import Seen, key_traits, shape, symbols
from fairquiz.document.korean import PARTICLE
from fairquiz.document.tree import Block, Blocks, Code, Text, lines_of, walk
from fairquiz.errors import InputError, Place
from fairquiz.items.kinds.fields import OptionRule
from fairquiz.messages import Message
from fairquiz.quizzes.edition import Batch, Edition
from fairquiz.quizzes.paper import paper_question
from fairquiz.quizzes.questions import Question
from fairquiz.rosters.issued_paper import Paper
from fairquiz.rosters.student import Student
from fairquiz.writers.lms.forms import as_asked
from fairquiz.writers.lms.widgets import Widget
from fairquiz.writers.pdf import fonts, questions, solutions
from fairquiz.writers.pdf.furniture import blaming
from fairquiz.writers.pdf.pages import Layout, extent

# A dollar sign before a digit is money.
_RAW = re.compile(rf"\\[A-Za-z]{{2,}}|\$(?!\d)|[_^]\{{|\{{[{{%]|\*\*|\|-+\||{PARTICLE.pattern}")
_REFUSALS = ("lms.cannot mark", "lms.too long for canvas")
"""The messages with which an LMS's writer declines a sound question."""


def _words(blocks: Blocks) -> Iterator[Text]:
    for block in walk(blocks):
        yield from (each for line in lines_of(block) for each in line if isinstance(each, Text))
        if isinstance(block, Code):
            yield from (Text(line, code=True) for line in block.lines)


def _texts(question: Question) -> Iterator[tuple[Blocks, Place]]:
    item, statement = question.slot.item, question.statement
    case = question.draw.variant.case
    yield statement.stem, item.text.of(case).place
    for index, part in enumerate(question.parts):
        yield statement.prompts[index], part.rule.ask.place
        yield from ((text, part.rule.place) for text in statement.options[index].values())
        for mistake, feedback in zip(part.mistakes, question.feedback[index], strict=True):
            yield feedback, mistake.words.place
        for option in part.rule.known:
            if (
                isinstance(option, OptionRule)
                and option.reason
                and option.name in part.options.values()
            ):
                yield option.reason.render(question.scope), option.reason.place
    yield question.solution, item.solution.of(case).place


def check_texts(question: Question) -> None:
    for blocks, place in _texts(question):
        for fault in filter(None, map(_misprint, blocks)):
            raise InputError(fault, place)


@lru_cache(maxsize=4096)
def _misprint(block: Block) -> Message | None:
    for text in _words((block,)):
        if not text.code and (raw := _RAW.search(text.text)):
            return Message("checks.raw", text=raw[0])
        if lacking := fonts.missing(text.text):
            return Message("checks.no font", what=fonts.describe(lacking))
    return None


def _shapes(question: Question) -> list[tuple[str, str]]:
    """The shape of each block that the student reads, after where it stands."""
    statement = question.statement
    texts = [("stem", statement.stem)]
    for index, part in enumerate(question.parts):
        texts.append((f"prompt {part.letter}", statement.prompts[index]))
        texts += [(f"option {part.letter}", each) for each in statement.options[index].values()]
    return [(where, shape(block)) for where, blocks in texts for block in blocks]


class Formats:
    """Takes the questions of a one-slot edition through each writer, and saves nothing.

    Each is set as a PDF. The other writers are slow, and get only those with something new.
    """

    def __init__(self, edition: Edition, scratch: Path) -> None:
        self._edition = edition
        # The shorter of the two page sizes, and the narrower.
        self._layout = Layout("letter")
        self._layout.width = Layout("a4").width
        self._seen = Seen()
        # A SCORM package is the drill page in a zip.
        outputs = [
            o
            for o in writers.WHOLE_CLASS
            if not o.writer.startswith(("pdf", "office", "drill:Scorm"))
        ]
        self.refusals: dict[writers.Output, Message] = {}
        """Why each LMS that cannot take the item declines it."""
        self._writers = {}
        for output in outputs:
            with self._noting_refusal(output), blaming(edition.slots[0].item.place):
                self._writers[output] = writers.writer(output, edition, scratch)

    @contextmanager
    def _noting_refusal(self, output: writers.Output) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            if error.message.key not in _REFUSALS:
                raise
            self.refusals.setdefault(output, error.message)

    def check_pages(self, question: Question) -> None:
        item, layout, wording = question.slot.item, self._layout, self._edition.wording
        case = question.draw.variant.case
        with blaming(item.text.of(case).place):
            chunks = questions.set_question(
                paper_question(question, wording, False), layout, wording
            )
        # A long table may run over pages.
        whole = [box for chunk in chunks for box in chunk if not getattr(box, "header", None)]
        if extent(whole) > layout.height:
            raise InputError(Message("checks.overflow"), item.text.of(case).place)
        with blaming(item.solution.of(case).place):
            layout.check(
                solutions.set_question(
                    paper_question(question, wording, True), layout.width, wording
                )
            )

    def check_others(self, question: Question) -> None:
        # Tables and explanations are asked as choices, whose options a variant may lack.
        widgets: list[Widget] = [
            "one" if part.rule.input.shape in ("cells", "lines") else "typed"
            for part in question.parts
        ]
        asked = as_asked(self._edition, question.id, widgets)
        shapes = _shapes(asked)
        solution = [("solution", shape(block)) for block in question.solution]
        feedback = [
            ("feedback", shape(b)) for own in question.feedback for said in own for b in said
        ]
        traits = [
            question.draw.variant.case,
            *(
                (where, one)
                for where, each in (*shapes, *solution, *feedback)
                for one in symbols(each)
            ),
            *((part.letter, trait) for part in asked.parts for trait in key_traits(part)),
        ]
        if self._seen.add(traits, sum(len(each) for _, each in shapes)):
            self._export(question)

    def _export(self, question: Question) -> None:
        paper, batch = Paper("CHECK", Student(), (question.id,)), Batch(1, (question.id,), True)
        for output, writer in self._writers.items():
            with self._noting_refusal(output):
                writer.prepare(paper if output.source == "papers" else batch)


def lms_advice(refusals: Iterable[Message], place: Place) -> Iterator[Advice]:
    """One piece for each reason, which names every LMS that has that reason."""
    names: dict[Message, list[str]] = {}
    for refusal in dict.fromkeys(refusals):
        if "why" in refusal.values:
            names.setdefault(refusal.values["why"], []).append(refusal.values["lms"])
        else:
            yield Advice("lms", refusal, place)
    for why, lms in names.items():
        yield Advice("lms", Message("checks.no lms form", lms=lms, why=why), place)
