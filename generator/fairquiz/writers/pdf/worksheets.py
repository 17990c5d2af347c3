"""The papers that students write on."""

from collections.abc import Iterator
from functools import lru_cache

from fairquiz.document import numerals
from fairquiz.document.tree import Paragraph, Text
from fairquiz.quizzes.page_layouts import NAME
from fairquiz.quizzes.paper import (
    AnswerBox,
    PaperDocument,
    PaperQuestion,
)
from fairquiz.rosters.identity import NOBODY
from fairquiz.system.wording import Wording
from fairquiz.writers.pdf import furniture
from fairquiz.writers.pdf.blocks import set_blocks, set_text
from fairquiz.writers.pdf.booklets import Booklets
from fairquiz.writers.pdf.boxes import Box, anchored, beside, rectangle, spread
from fairquiz.writers.pdf.furniture import SIZE, SMALL
from fairquiz.writers.pdf.lines import label
from fairquiz.writers.pdf.pages import Chunk, Layout, Room, extent
from fairquiz.writers.pdf.scan_marks import bubble

_LEAST_ROOM = 16


class Worksheets(Booklets):
    """Each page's anchors are its answer boxes, under the names of their parts."""

    readable = True

    def content(self, document: PaperDocument) -> Iterator[Chunk]:
        layout, width = self.layout, self.layout.width
        title = furniture.title_block(document.heading, width)
        yield [*title, _identity(document, width), Box(0, 9)]
        with furniture.blaming(document.heading.place):
            instructions = set_blocks(document.instructions, SIZE, width)
            layout.check([instructions])
        yield from ([box] for box in instructions)
        rule = set_blocks((Paragraph((Text(document.rule),)),), SMALL, width)
        yield [*rule, Box(0, 2), rectangle(width, 0.4), Box(0, 12)]
        for question in document.questions:
            with furniture.blaming(question.place):
                chunks = set_question(question, layout, document.wording)
                layout.check(chunks)
            yield from layout.kept_together(chunks)


def _field(name: str, value: str, width: float) -> Box:
    """A name, and a line with the value on it or room to write one."""
    tag = label(name, SMALL)
    field, start = Box(width, 16).place(tag), tag.width + 5
    field.place(set_text((Text(value),), SIZE + 1, width - start - 3), start + 3)
    return field.merge(rectangle(width - start, 0.4), start, -field.depth)


def _identity(document: PaperDocument, width: float) -> Box:
    wording, paper, student = document.wording, document.paper, document.paper.student
    code = beside([label(wording("code"), SMALL), label(paper.code, SIZE + 1, bold=True)], 5)
    out_of = label(f"/ {numerals.terminating(document.points)}", SIZE)
    right = beside([code, beside([_field(wording("mark"), "", 58), out_of], 3)], 12)
    free = width - right.width - 24
    share = 0.5 if len(student.id or "") > 12 else 0.62
    name = _field(wording("name"), furniture.printable(student.name), share * free)
    id = _field(wording("id"), furniture.printable(student.id), (1 - share) * free)
    who = beside([name, id], 12)
    return spread(anchored(who, NAME) if student == NOBODY else who, right, width)


def set_question(question: PaperQuestion, layout: Layout, wording: Wording) -> list[Chunk]:
    """A chunk for each part. The first holds the stem and its tables too, if a page can."""
    width = layout.width
    chunks: list[list[Box | Room]] = [
        [
            *furniture.prompt(part, width, wording),
            Room(_LEAST_ROOM),
            _box(part.box, width, wording),
        ]
        for part in question.parts
    ]
    chunks[-1].append(Box(0, 10))
    stem = furniture.stem(question, width)
    if extent([*stem, *chunks[0]]) > layout.height:
        return [*([box] for box in stem), *chunks]
    return [[*stem, *chunks[0]], *chunks[1:]]


@lru_cache(maxsize=1024)
def _box(box: AnswerBox, width: float, wording: Wording) -> Box:
    """It depends on the input alone, so that it hints at no answer."""
    shape = box.input.shape
    if shape in ("one", "many"):
        choices = {letter: letter for letter in box.input.labels}
    else:
        choices = {each.value: wording(each.value) for each in box.input.specials}
    row = [beside([bubble(box.part, c), label(text, SMALL)], 3) for c, text in choices.items()]
    if shape not in ("one", "many"):
        size = {"cells": (230, 27), "lines": (width - 2 * furniture.INDENT, 90)}.get(
            shape, (125, 27)
        )
        row.append(Box().merge(anchored(rectangle(*size, line=0.7), box.part), 0, -10))
    whole = beside([label(box.part, SMALL, bold=True), *row], 9)
    return Box(depth=whole.depth + 6).merge(whole, width - whole.width)
