"""What both forms of the feedback say of a script and of each part."""

from io import BytesIO
from pathlib import Path

from fairquiz.document.tree import Blocks, Paragraph, Text
from fairquiz.marking import cutouts
from fairquiz.marking.results import Marked, Result, points_text
from fairquiz.quizzes.edition import Edition
from fairquiz.system.wording import Wording
from fairquiz.writers.pdf.boxes import Box
from fairquiz.writers.pdf.furniture import printable
from fairquiz.writers.pdf.pictures import picture

_LONGEST_ANSWER = 1000
_MOST_ADVICE = 3
_JPEG_QUALITY = 90


def edition_of(result: Result) -> Edition:
    return result.edition.reopened.in_language(result.language)


def line(*texts: Text) -> Blocks:
    return (Paragraph(texts),)


def summary(result: Result, words: Wording) -> Blocks:
    """Whether the mark may yet change, and what to look at again."""
    blocks = line(Text(words("provisional"), italic=True)) if result.provisional else ()
    blocks += comment(result.comment, words)
    edition = edition_of(result)
    shown = {id: part for part in result.parts if not part.dropped for id in part.misconceptions}
    counts = {id: sum(id in part.misconceptions for part in result.parts) for id in shown}
    for id in sorted(shown, key=lambda id: -counts[id])[:_MOST_ADVICE]:
        question = edition.question(shown[id].question.id)
        if known := question.slot.item.misconceptions.get(id):
            names = ", ".join(part.name for part in result.parts if id in part.misconceptions)
            lead = Text(f"{words('look again', parts=names)} ", bold=True)
            first, *rest = known.remedy.render(question.scope) or line()
            joined = isinstance(first, Paragraph) and (Paragraph((lead, *first.inlines)), *rest)
            blocks += joined or (*line(lead), first, *rest)
    return blocks


def comment(text: str, words: Wording) -> Blocks:
    lead = Text(f"{words('comment')} ", bold=True)
    return line(lead, Text(printable(" ".join(text.split())))) if text else ()


def answer(part: Marked) -> str:
    text = printable(" ".join(part.answer.split()))
    return f"{text[:_LONGEST_ANSWER]}…" if len(text) > _LONGEST_ANSWER else text


def mark(part: Marked, words: Wording) -> str:
    if part.dropped:
        return words("dropped")
    return f"{points_text(part.points) or '–'} / {points_text(part.worth)}"


def verdict(part: Marked, words: Wording) -> str:
    text = words(part.verdict)
    return f"{text} ({words('by the teacher')})" if part.by_teacher else text


def scanned_box(
    part: Marked, folder: Path, page_width: float, width: float, height: float
) -> Box | None:
    """The part's box, as large as on a page so wide, if that fits. None if there is no picture."""
    path = part.cutout and cutouts.page_path(folder, part.cutout.page)
    if not (part.cutout and path):
        return None
    file = BytesIO()
    try:
        cutouts.cut(path, part.cutout).save(file, "JPEG", quality=_JPEG_QUALITY)
    except (OSError, ValueError):
        return None
    natural = (part.cutout.box[2] + 2 * cutouts.MARGIN) * page_width
    return picture(file.getvalue(), min(natural, width), height)
