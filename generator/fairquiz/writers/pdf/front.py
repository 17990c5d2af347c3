"""What comes before a paper's questions: its title, its student, the rule and the cover."""

from fairquiz.document import numerals
from fairquiz.document.tree import Blocks, Grid, Paragraph, Tables, Text
from fairquiz.quizzes.page_layouts import NAME
from fairquiz.quizzes.paper import PaperDocument
from fairquiz.rosters.identity import NOBODY
from fairquiz.writers.pdf import furniture
from fairquiz.writers.pdf.blocks import set_blocks
from fairquiz.writers.pdf.boxes import Box, anchored, beside, indented, rectangle, spread
from fairquiz.writers.pdf.lines import label, set_lines
from fairquiz.writers.pdf.names import name_text
from fairquiz.writers.pdf.pages import Layout
from fairquiz.writers.pdf.styles import LARGE_PRINT, Style


def title(document: PaperDocument, layout: Layout, logo: Box | None, kind: str = "") -> list[Box]:
    return furniture.title_block(document.heading, layout.full_width, kind, layout.style, logo)


def _field(name: str, value: str | None, width: float, style: Style) -> Box:
    """A name, and a line with the value on it or room to write one."""
    tag = label(name, style.small)
    field, start = Box(width, 1.5 * style.size).place(tag), tag.width + 5
    field.place(name_text(value or "", style.size + 1, width - start - 3), start + 3)
    return field.merge(rectangle(width - start, 0.4), start, -field.depth)


def identity(document: PaperDocument, layout: Layout, is_read: bool = True) -> list[Box]:
    """The student, the code and the mark. If `is_read`, a scan shows a name written there."""
    wording, paper, student = document.wording, document.paper, document.paper.student
    style, width = layout.style, layout.full_width
    code = [label(wording("code"), style.small), label(paper.code, style.size + 1, bold=True)]
    out_of = label(f"/ {numerals.terminating(document.points)}", style.size)
    mark = beside([_field(wording("mark"), "", 5.6 * style.size, style), out_of], 3)
    right = beside([beside(code, 5), mark], 12)
    two_lines = style.size >= LARGE_PRINT.size
    free = width - 12 if two_lines else width - right.width - 24
    share = 0.5 if len(student.id or "") > 12 else 0.62
    name = _field(wording("name"), student.name, share * free, style)
    who = beside([name, _field(wording("id"), student.id, (1 - share) * free, style)], 12)
    if is_read and student == NOBODY:
        anchored(who, NAME)
    rows = [who, Box(0, 6), right] if two_lines else [spread(who, right, width)]
    return [*rows, Box(0, (0.4 if style.compact else 0.8) * style.size)]


def text(blocks: Blocks, document: PaperDocument, layout: Layout) -> list[Box]:
    """Some of the quiz file's own text."""
    with furniture.blaming(document.heading.place):
        boxes = set_blocks(blocks, layout.style.size, layout.full_width, layout.style.compact)
        layout.check([boxes])
    return boxes


def rule(words: str, layout: Layout) -> list[Box]:
    style, width = layout.style, layout.full_width
    lines = set_blocks((Paragraph((Text(words),)),), style.small, width, style.compact)
    return [
        *lines,
        Box(0, 1),
        rectangle(width, 0.4),
        Box(0, (0.5 if style.compact else 1) * style.size),
    ]


def cover_title(document: PaperDocument, layout: Layout, logo: Box | None) -> list[Box]:
    heading, style, width = document.heading, layout.style, layout.full_width
    boxes = [Box(0, 36), *([logo, Box(0, 14)] if logo else [])]
    with furniture.blaming(heading.place):
        for words, size, bold in (
            (heading.course, 1.25 * style.size, False),
            (heading.title, 1.4 * style.title, True),
            (heading.date, 1.1 * style.size, False),
        ):
            if words:
                boxes += [*set_lines((Text(words, bold),), size, width), Box(0, 8)]
    return [*(indented(box, (width - box.width) / 2) for box in boxes), Box(0, 28)]


def points_table(document: PaperDocument, layout: Layout) -> list[Box]:
    """Each question's points."""
    wording, boxes = document.wording, [Box(0, 12)]
    across = int(layout.full_width / layout.style.size / 3.2) - 2
    for start in range(0, len(document.questions), across):
        questions = document.questions[start : start + across]
        numbers = [str(each.number) for each in questions]
        points = [str(numerals.terminating(each.points)) for each in questions]
        rows = [wording("question heading"), *numbers], [wording("points heading"), *points]
        grid = Grid(tuple(tuple((Text(cell),) for cell in row) for row in rows))
        boxes += text((Tables((grid,)),), document, layout)
    return boxes
