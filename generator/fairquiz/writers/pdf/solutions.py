"""Each paper's questions again, with their answers and worked solutions."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from fairquiz.document.tree import Text
from fairquiz.quizzes.paper import (
    PaperDocument,
    PaperQuestion,
)
from fairquiz.system.wording import Wording
from fairquiz.writers.naming import code_text
from fairquiz.writers.pdf import furniture
from fairquiz.writers.pdf.blocks import set_blocks, set_text
from fairquiz.writers.pdf.booklets import Booklets
from fairquiz.writers.pdf.boxes import Box, indented, rectangle, spread
from fairquiz.writers.pdf.furniture import INDENT, SIZE
from fairquiz.writers.pdf.lines import label
from fairquiz.writers.pdf.pages import Chunk

_WORKING_SIZE = 9.5


class Solutions(Booklets):
    solved = True

    def content(self, document: PaperDocument) -> Iterator[Chunk]:
        wording, paper, width = document.wording, document.paper, self.layout.width
        code = label(code_text(paper, wording), SIZE)
        name = set_text((Text(furniture.who(paper, wording)),), SIZE + 1, width - code.width - 12)
        title = furniture.title_block(document.heading, width, wording("solutions"))
        yield [*title, spread(name, code, width), Box(0, 12)]
        for question in document.questions:
            with furniture.blaming(question.place):
                chunks = set_question(question, width, wording)
                self.layout.check(chunks)
            yield from chunks


def set_question(
    question: PaperQuestion, width: float, wording: Wording, notes: Sequence[Sequence[Box]] = ()
) -> list[Chunk]:
    """`notes` has, if given, what to put above each part's answer."""
    statement = furniture.stem(question, width)
    for index, part in enumerate(question.parts):
        statement += furniture.prompt(part, width, wording)
        statement += [indented(box, 2 * INDENT) for box in (notes[index] if notes else ())]
        answer = Text(f"{wording('answer')} ", bold=True), Text(part.answer)
        statement += [indented(set_text(answer, SIZE, width - 2 * INDENT), 2 * INDENT), Box(0, 4)]
    working = set_blocks(question.solution, _WORKING_SIZE, width - INDENT - 10)
    heading = label(wording("solution"), _WORKING_SIZE, bold=True)
    first, *rest = [_barred(box) for box in [heading, *working]]
    return [statement, [first, *rest[:1]], *([box] for box in rest[1:]), [Box(0, 16)]]


@lru_cache(maxsize=2048)
def _barred(box: Box) -> Box:
    """Working stands beside a grey bar, which tells it from the question."""
    return Box().merge(rectangle(1.5, box.extent, 0.7), INDENT, -box.depth).place(box, INDENT + 10)
