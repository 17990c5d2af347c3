"""What the three documents share: titles, footers, and a question's statement."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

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
from fairquiz.writers.pdf.boxes import Box, indented, rectangle, spread, stack
from fairquiz.writers.pdf.lines import label
from fairquiz.writers.pdf.pages import Layout

SIZE = 10.5
SMALL = 9.0
INDENT = 22.0
POINTS_COLUMN = 46.0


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


def title_block(heading: Heading, width: float, kind: str = "") -> list[Box]:
    """The title, with the date and the kind of document at its right."""
    with blaming(heading.place):
        aside = " · ".join(filter(None, [kind, heading.date]))
        right = set_text((Text(aside),), SIZE, 0.4 * width)
        title = set_text((Text(heading.title, bold=True),), 16, width - right.width - 12)
    return [spread(title, right, width), Box(0, 3), rectangle(width, 0.8), Box(0, 8)]


def number_pages(
    pages: Sequence[Box], layout: Layout, left: str, wording: Wording, reserved: float = 0
) -> None:
    """So much of the footer's width is `reserved`, at its right."""
    width = layout.width - reserved
    footer = label(left, 8.5)
    while footer.width > width - 90:
        left = left[:-2] + "…"
        footer = label(left, 8.5)
    for number, page in enumerate(pages, 1):
        layout.add_footer(page, footer, label(wording("page", n=number, m=len(pages)), 8.5), width)


def stem(question: PaperQuestion, width: float) -> list[Box]:
    number = label(f"{question.number}.", SIZE + 0.5, bold=True)
    return hung(number, set_blocks(question.stem, SIZE, width - INDENT), INDENT)


def prompt(part: PaperPart, width: float, wording: Wording) -> list[Box]:
    """A part's letter, prompt, points and options."""
    inner = width - 2 * INDENT - POINTS_COLUMN
    boxes = set_blocks(part.prompt, SIZE, inner) + _options(part.options, inner)
    first, *rest = hung(label(f"({part.letter})", SIZE), boxes, INDENT)
    points = label(f"[{points_text(part.points, wording)}]", SMALL)
    return [indented(box, INDENT) for box in [spread(first, points, width - INDENT), *rest]]


def _options(options: dict[str, Blocks], width: float) -> list[Box]:
    """Short options share lines, four to each."""
    entries = [
        hung(label(f"{letter}.", SIZE, bold=True), set_blocks(text, SIZE, width - 18), 18)
        for letter, text in options.items()
    ]
    if any(len(entry) > 1 or entry[0].width > width / 4 - 12 for entry in entries):
        return [box for entry in entries for box in entry]
    rows = [Box() for _ in entries[::4]]
    for index, entry in enumerate(entries):
        rows[index // 4].place(stack(entry), index % 4 * width / 4)
    return rows
