"""A PDF for each student: their answers, their marks, what went wrong, and the solutions."""

from collections.abc import Iterator
from pathlib import Path

from fairquiz.answers import NEAR_MISSES, UnreadableError
from fairquiz.document.tree import Blocks, Paragraph, Text
from fairquiz.marking.results import Marked, Marks, Result, points_text
from fairquiz.messages import Message
from fairquiz.quizzes.edition import Edition
from fairquiz.quizzes.paper import (
    paper_document,
)
from fairquiz.quizzes.questions import Question
from fairquiz.rosters.issued_paper import Paper
from fairquiz.system import workers
from fairquiz.system.progress import Progress, tracked
from fairquiz.system.wording import Wording, wording
from fairquiz.writers.naming import file_name
from fairquiz.writers.pdf import furniture, solutions
from fairquiz.writers.pdf.blocks import set_blocks, set_text
from fairquiz.writers.pdf.boxes import Box, indented, rectangle, spread, stack
from fairquiz.writers.pdf.furniture import INDENT, SIZE, SMALL, printable
from fairquiz.writers.pdf.lines import label
from fairquiz.writers.pdf.pages import Chunk, Layout
from fairquiz.writers.pdf.painter import Painter, drawing

_LONGEST_ANSWER = 1000
_MOST_ADVICE = 3
_PAPERS_PER_WORKER = 4


def write_feedback(marks: Marks, folder: Path, progress: Progress) -> None:
    folder.mkdir()
    # Once, and not in each worker.
    assert all(result.edition.reopened for result in marks.results)
    most = len(marks.results) // _PAPERS_PER_WORKER
    written = workers.mapped(lambda result: _write(result, folder), marks.results, most)
    for _ in tracked(marks.results, Message("stages.feedback"), progress):
        next(written)


def _edition(result: Result) -> Edition:
    return result.edition.reopened.in_language(result.language)


def _write(result: Result, folder: Path) -> None:
    quiz = _edition(result).quiz
    words, layout = wording(quiz.language, "feedback"), Layout(quiz.page)
    ids = tuple(dict.fromkeys(part.question.id for part in result.parts))
    paper = Paper(result.key, result.student, ids)
    who = " · ".join(filter(None, [furniture.who(paper, words), result.code]))
    pages = layout.fill(_content(result, paper, who, layout.width, words))
    furniture.number_pages(pages, layout, who, words)
    painter = Painter(folder / file_name(paper, ".pdf"), layout.size, quiz.title, quiz.language)
    for page in pages:
        painter.add_page(drawing(page))
    painter.save()


def _line(*texts: Text) -> Blocks:
    return (Paragraph(texts),)


def _content(
    result: Result, paper: Paper, who: str, width: float, words: Wording
) -> Iterator[Chunk]:
    edition = _edition(result)
    document = paper_document(edition, paper, solved=True)
    total = label(f"{points_text(result.score)} / {points_text(result.most)}", 14, bold=True)
    name = set_text((Text(who),), SIZE + 1, width - total.width - 12)
    yield [
        *furniture.title_block(document.heading, width, words("feedback")),
        spread(name, total, width),
    ]
    yield [Box(0, 6), *set_blocks(_summary(result, words), SIZE, width), Box(0, 10)]
    for question in document.questions:
        own = [part for part in result.parts if part.question.id == question.id]
        with furniture.blaming(question.place):
            notes = [
                _note(part, edition.question(question.id), width - 2 * INDENT, words)
                for part in own
            ]
            yield from solutions.set_question(question, width, words, notes)


def _summary(result: Result, words: Wording) -> Blocks:
    """Whether the mark may yet change, and what to look at again."""
    blocks = _line(Text(words("provisional"), italic=True)) if result.provisional else ()
    blocks += _comment(result.comment, words)
    edition = _edition(result)
    shown = {id: part for part in result.parts if not part.dropped for id in part.misconceptions}
    counts = {id: sum(id in part.misconceptions for part in result.parts) for id in shown}
    for id in sorted(shown, key=lambda id: -counts[id])[:_MOST_ADVICE]:
        question = edition.question(shown[id].question.id)
        if known := question.slot.item.misconceptions.get(id):
            names = ", ".join(part.name for part in result.parts if id in part.misconceptions)
            lead = Text(f"{words('look again', parts=names)} ", bold=True)
            first, *rest = known.remedy.render(question.scope) or _line()
            joined = isinstance(first, Paragraph) and (Paragraph((lead, *first.inlines)), *rest)
            blocks += joined or (*_line(lead), first, *rest)
    return blocks


def _note(part: Marked, question: Question, width: float, words: Wording) -> list[Box]:
    """The student's answer and its mark, on a grey ground, and then what went wrong."""
    out_of = f"{points_text(part.points) or '–'} / {points_text(part.worth)}"
    mark = label(words("dropped") if part.dropped else out_of, SIZE, bold=True)
    verdict = words(part.verdict) + f" ({words('by the teacher')})" * part.by_teacher
    answer = printable(" ".join(part.answer.split()))
    answer = answer[:_LONGEST_ANSWER] + "…" * (len(answer) > _LONGEST_ANSWER)
    said = (Text(f"{words('you wrote')} ", bold=True), Text(f"{answer} — ")) if answer else ()
    inner = width - 10
    line = spread(set_text((*said, Text(verdict)), SIZE, inner - mark.width - 10), mark, inner)
    band = Box().merge(rectangle(width, line.extent + 3, grey=0.92), 0, -line.depth - 1.5)
    said_of_it = (*_comment(part.comment, words), *_diagnosis(part, question, words))
    why = set_blocks(said_of_it, SMALL + 0.5, inner)
    return [band.place(line, 5), Box(0, 3), *([indented(stack(why), 5)] if why else [])]


def _comment(text: str, words: Wording) -> Blocks:
    lead = Text(f"{words('comment')} ", bold=True)
    return _line(lead, Text(printable(" ".join(text.split())))) if text else ()


def _diagnosis(part: Marked, question: Question, words: Wording) -> Blocks:
    if part.verdict in (*NEAR_MISSES, "follows through"):
        return _line(Text(words(f"{part.verdict} note")))
    if part.verdict not in ("wrong", "partly right") or not part.answer:
        return ()
    try:
        return question.diagnosis(part.position, part.answer)
    except UnreadableError:
        return ()
