"""The papers that students write on. Nothing here reads a key."""

from collections.abc import Iterator
from functools import lru_cache

from fairquiz.document import numerals
from fairquiz.document.tree import Paragraph, Text
from fairquiz.quizzes.edition import Edition
from fairquiz.quizzes.questions import Question
from fairquiz.rosters.issued_paper import Paper
from fairquiz.system.wording import Wording
from fairquiz.writers.pdf import furniture
from fairquiz.writers.pdf.blocks import set_blocks, set_text
from fairquiz.writers.pdf.booklets import Booklets
from fairquiz.writers.pdf.boxes import Box, beside, rectangle, spread
from fairquiz.writers.pdf.furniture import SIZE, SMALL
from fairquiz.writers.pdf.lines import label
from fairquiz.writers.pdf.pages import Chunk, Layout, Room, extent

_LEAST_ROOM = 16


class Worksheets(Booklets):
    def content(self, paper: Paper) -> Iterator[Chunk]:
        edition, layout = self.edition, self.layout
        width = layout.width
        yield [*furniture.title_block(edition, width), _identity(edition, paper, width), Box(0, 9)]
        with furniture.blaming(edition.quiz.place):
            instructions = set_blocks(edition.quiz.instructions, SIZE, width)
            layout.check([instructions])
        yield from ([box] for box in instructions)
        rule = set_blocks((Paragraph((Text(edition.marking_rule),)),), SMALL, width)
        yield [*rule, Box(0, 2), rectangle(width, 0.4), Box(0, 12)]
        for id in paper.questions:
            question = edition.question(id)
            with furniture.blaming(question.slot.item.text.place):
                chunks = set_question(question, layout, edition.wording)
                layout.check(chunks)
            yield from layout.kept_together(chunks)


def _field(name: str, value: str, width: float) -> Box:
    """A name, and a line with the value on it or room to write one."""
    tag = label(name, SMALL)
    field, start = Box(width, 16).place(tag), tag.width + 5
    field.place(set_text((Text(value),), SIZE + 1, width - start - 3), start + 3)
    return field.merge(rectangle(width - start, 0.4), start, -field.depth)


def _identity(edition: Edition, paper: Paper, width: float) -> Box:
    wording, student = edition.wording, paper.student
    code = beside([label(wording("code"), SMALL), label(paper.code, SIZE + 1, bold=True)], 5)
    out_of = label(f"/ {numerals.terminating(edition.points_of(paper))}", SIZE)
    right = beside([code, beside([_field(wording("mark"), "", 58), out_of], 3)], 12)
    free = width - right.width - 24
    share = 0.5 if len(student.id or "") > 12 else 0.62
    name = _field(wording("name"), furniture.printable(student.name), share * free)
    id = _field(wording("id"), furniture.printable(student.id), (1 - share) * free)
    return spread(beside([name, id], 12), right, width)


def set_question(question: Question, layout: Layout, wording: Wording) -> list[Chunk]:
    """A chunk for each part. The first holds the stem and its tables too, if a page can."""
    width = layout.width
    chunks: list[list[Box | Room]] = [
        [
            *furniture.prompt(question, index, width, wording),
            Room(_LEAST_ROOM),
            _box(part.name, part.key.kind, width),
        ]
        for index, part in enumerate(question.parts)
    ]
    chunks[-1].append(Box(0, 10))
    stem = furniture.stem(question, width)
    if extent([*stem, *chunks[0]]) > layout.height:
        return [*([box] for box in stem), *chunks]
    return [[*stem, *chunks[0]], *chunks[1:]]


@lru_cache(maxsize=1024)
def _box(name: str, kind: str, width: float) -> Box:
    """Its size depends on the kind alone, so that it hints at no answer."""
    size = {"construct": (230, 27), "explain": (width - 2 * furniture.INDENT, 90)}.get(
        kind, (125, 27)
    )
    frame = Box(depth=6).merge(rectangle(*size, line=0.7))
    tag = label(name, SMALL, bold=True)
    left = width - frame.width
    return Box().merge(tag, left - tag.width - 6, 10).merge(frame, left)
