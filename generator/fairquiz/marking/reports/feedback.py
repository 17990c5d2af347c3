"""A PDF for each student: their answers, their marks, what went wrong, and the solutions."""

from collections.abc import Iterator
from pathlib import Path

from fairquiz.answers import NEAR_MISSES, UnreadableError
from fairquiz.document.tree import Blocks, Text
from fairquiz.marking.reports import feedback_notes as notes
from fairquiz.marking.reports.feedback_delivery import pdf_name
from fairquiz.marking.reports.feedback_short import short_pages
from fairquiz.marking.results import Marked, Marks, Result, points_text
from fairquiz.messages import Message
from fairquiz.quizzes.paper import PaperDocument, paper_document
from fairquiz.quizzes.questions import Question
from fairquiz.rosters.issued_paper import Paper
from fairquiz.system import workers
from fairquiz.system.progress import Progress, tracked
from fairquiz.system.wording import Wording, wording
from fairquiz.writers.pdf import furniture, solutions
from fairquiz.writers.pdf.blocks import set_blocks, set_text
from fairquiz.writers.pdf.boxes import Box, indented, rectangle, spread, stack
from fairquiz.writers.pdf.furniture import INDENT, SIZE, SMALL
from fairquiz.writers.pdf.lines import label
from fairquiz.writers.pdf.pages import Chunk, Layout
from fairquiz.writers.pdf.painter import Painter, drawing

_PAPERS_PER_WORKER = 4


def write_feedback(marks: Marks, out: Path, folder: Path, short: bool, progress: Progress) -> None:
    """`folder` is the build's, which holds the scans."""
    out.mkdir()
    # Once, and not in each worker.
    assert all(result.edition.reopened for result in marks.results)
    most = len(marks.results) // _PAPERS_PER_WORKER
    written = workers.mapped(lambda result: _write(result, out, folder, short), marks.results, most)
    for _ in tracked(marks.results, Message("stages.feedback"), progress):
        next(written)


def _write(result: Result, out: Path, folder: Path, short: bool) -> None:
    edition = notes.edition_of(result)
    quiz = edition.quiz
    words, layout = wording(quiz.language, "feedback"), Layout(quiz.page)
    ids = tuple(dict.fromkeys(part.question.id for part in result.parts))
    paper = Paper(result.key, result.student, ids)
    document = paper_document(edition, paper, solved=True)
    who = " · ".join(filter(None, [furniture.who(paper, words), result.code]))
    top = _top(result, document, who, layout.width, words, SMALL if short else SIZE)
    if short:
        pages = short_pages(top, result, document, layout, words, folder)
    else:
        pages = layout.fill([*top, *_questions(result, document, layout, words, folder)])
    furniture.number_pages(pages, layout, who, words)
    painter = Painter(out / pdf_name(result), layout.size, quiz.title, quiz.language)
    for page in pages:
        painter.add_page(drawing(page))
    painter.save()


def _top(
    result: Result, document: PaperDocument, who: str, width: float, words: Wording, size: float
) -> list[Chunk]:
    total = label(f"{points_text(result.score)} / {points_text(result.most)}", 14, bold=True)
    name = set_text((Text(who),), SIZE + 1, width - total.width - 12)
    title = furniture.title_block(document.heading, width, words("feedback"))
    summary = set_blocks(notes.summary(result, words), size, width)
    return [[*title, spread(name, total, width)], [Box(0, 6), *summary, Box(0, 10)]]


def _questions(
    result: Result, document: PaperDocument, layout: Layout, words: Wording, folder: Path
) -> Iterator[Chunk]:
    edition, width = notes.edition_of(result), layout.width - 2 * INDENT
    for question in document.questions:
        said = []
        with furniture.blaming(question.place):
            for part in (each for each in result.parts if each.question.id == question.id):
                box = notes.scanned_box(part, folder, layout.size[0], width - 10, layout.height / 2)
                said.append(_note(part, box, edition.question(question.id), width, words))
            yield from solutions.set_question(question, layout.width, words, said)


def _note(
    part: Marked, box: Box | None, question: Question, width: float, words: Wording
) -> list[Box]:
    """The student's answer and its mark, on a grey ground, and then what went wrong."""
    inner = width - 10
    if box is None:
        line = _marked(part, inner, words)
    elif box.width > inner / 2:
        line = stack([_marked(part, inner, words), box, Box()], 2)
    else:
        text = _marked(part, inner - box.width - 8, words)
        middle = (text.height - text.depth - box.height) / 2
        line = Box().place(box, 0, middle).place(text, box.width + 8)
    band = Box().merge(rectangle(width, line.extent + 3, grey=0.92), 0, -line.depth - 1.5)
    said_of_it = (*notes.comment(part.comment, words), *_diagnosis(part, question, words))
    why = set_blocks(said_of_it, SMALL + 0.5, inner)
    return [band.place(line, 5), Box(0, 3), *([indented(stack(why), 5)] if why else [])]


def _marked(part: Marked, width: float, words: Wording) -> Box:
    mark = label(notes.mark(part, words), SIZE, bold=True)
    texts = [Text(notes.verdict(part, words))]
    if answer := notes.answer(part):
        texts[:0] = Text(f"{words('you wrote')} ", bold=True), Text(answer), Text(" — ")
    return spread(set_text(tuple(texts), SIZE, width - mark.width - 10), mark, width)


def _diagnosis(part: Marked, question: Question, words: Wording) -> Blocks:
    if part.verdict in (*NEAR_MISSES, "follows through"):
        return notes.line(Text(words(f"{part.verdict} note")))
    if part.verdict not in ("wrong", "partly right") or not part.answer:
        return ()
    try:
        return question.diagnosis(part.position, part.answer)
    except UnreadableError:
        return ()
