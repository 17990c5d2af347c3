"""What the three documents share: titles, footers, and a question's statement."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

from fairquiz.document.tree import Blocks, Text
from fairquiz.errors import InputError, Place, sentence
from fairquiz.messages import Message
from fairquiz.quizzes.paper import (
    Heading,
    PaperPart,
    PaperQuestion,
)
from fairquiz.rosters.issued_paper import Paper
from fairquiz.system.wording import Wording
from fairquiz.writers.naming import points_text
from fairquiz.writers.pdf import fonts
from fairquiz.writers.pdf.blocks import hung, set_blocks, set_text
from fairquiz.writers.pdf.boxes import Box, beside, indented, rectangle, spread, stack
from fairquiz.writers.pdf.lines import label
from fairquiz.writers.pdf.pages import Layout
from fairquiz.writers.pdf.scan_marks import bubble
from fairquiz.writers.pdf.styles import SPACIOUS, Style

SIZE, SMALL, INDENT = SPACIOUS.size, SPACIOUS.small, SPACIOUS.indent


@contextmanager
def blaming(place: Place) -> Iterator[None]:
    """What cannot be set is a fault of this file."""
    try:
        yield
    except ValueError as error:
        raise InputError(Message("pdf.cannot print", why=sentence(error)), place) from None


def printable(text: str | None) -> str:
    """A name or an id, with ? for each character that `unprintable` reports."""
    lacking = fonts.missing(text or "")
    return "".join("?" if character in lacking else character for character in text or "")


def unprintable(paper: Paper) -> list[Message]:
    lacking = fonts.missing(f"{paper.student.name or ''}{paper.student.id or ''}")
    if not lacking:
        return []
    return [Message("pdf.unprintable name", characters=fonts.describe(lacking), paper=paper.label)]


def who(paper: Paper, wording: Wording) -> str:
    student = paper.student
    named = " · ".join(filter(None, map(printable, [student.name, student.id])))
    status = "" if paper.status == "current" else f" ({wording(paper.status)})"
    return ((named or (wording("spare") if paper.spare else "")) + status).strip()


def title_block(
    heading: Heading, width: float, kind: str = "", style: Style = SPACIOUS, logo: Box | None = None
) -> list[Box]:
    """The course over the title, with the date and the kind of document at its right."""
    start = logo.width + 10 if logo else 0
    with blaming(heading.place):
        aside = " · ".join(filter(None, [kind, heading.date]))
        right = set_text((Text(aside),), style.size, 0.4 * (width - start))
        free = width - start - right.width - 12
        title = set_text((Text(heading.title, bold=True),), style.title, free)
        block = spread(title, right, width - start)
        if heading.course:
            course = set_text((Text(heading.course),), style.size, width - start)
            block.place(course, 0, block.height + course.depth)
    if logo:
        block = Box().place(logo, 0, logo.depth - block.depth + 1).place(block, start)
    above, below = (0, 3) if style.compact else (3, 8)
    return [block, Box(0, above), rectangle(width, 0.8), Box(0, below)]


def number_pages(
    pages: Sequence[Box], layout: Layout, left: str, wording: Wording, reserved: float = 0
) -> None:
    """So much of the footer's width is `reserved`, at its right."""
    width = layout.footer_width - reserved
    footer = label(left, 8.5)
    while footer.width > width - 90:
        left = left[:-2] + "…"
        footer = label(left, 8.5)
    for number, page in enumerate(pages, 1):
        layout.add_footer(page, footer, label(wording("page", n=number, m=len(pages)), 8.5), width)


def stem(question: PaperQuestion, width: float, style: Style = SPACIOUS) -> list[Box]:
    number = label(f"{question.number}.", style.size + 0.5, bold=True)
    indent = max(style.indent, number.width + 3)
    return hung(
        number, set_blocks(question.stem, style.size, width - indent, style.compact), indent
    )


def prompt(
    part: PaperPart, width: float, wording: Wording, style: Style = SPACIOUS, bubbles: bool = False
) -> list[Box]:
    """A part's letter, prompt, points and options."""
    points = points_text(part.points, wording)
    boxes = options(part, width - 2 * style.indent, style, bubbles)
    return [
        *_asked(part.letter, part.prompt, points, width, style),
        *(indented(box, 2 * style.indent) for box in boxes),
    ]


@lru_cache(maxsize=1024)
def _asked(letter: str, text: Blocks, points: str, width: float, style: Style) -> tuple[Box, ...]:
    indent, worth = style.indent, label(f"[{points}]", style.small)
    boxes = set_blocks(text, style.size, width - 2 * indent - worth.width - style.size)
    first, *rest = hung(label(f"({letter})", style.size), boxes, indent)
    return tuple(indented(box, indent) for box in [spread(first, worth, width - indent), *rest])


def options(part: PaperPart, width: float, style: Style, bubbles: bool) -> list[Box]:
    """Short options share lines, four or two to each."""
    entries = []
    for letter, text in part.options.items():
        mark, indent = label(f"{letter}.", style.size, bold=True), 1.7 * style.size
        if bubbles:
            circle = bubble(part.name, letter)
            mark, indent = beside([circle, mark], 3.5), indent + circle.width + 3.5
        boxes = set_blocks(text, style.size, width - indent, style.compact)
        entries.append(hung(mark, boxes, indent))
    for across in (4, 2):
        if all(len(entry) == 1 and entry[0].width <= width / across - 6 for entry in entries):
            rows = [Box() for _ in entries[::across]]
            for index, entry in enumerate(entries):
                rows[index // across].place(stack(entry), index % across * width / across)
            return rows
    return [box for entry in entries for box in entry]
