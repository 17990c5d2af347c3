"""What the readers of LMS reports share: from a row's questions and cells to a submission."""

import re
from collections import defaultdict
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from fairquiz.marking.books import Book, Shelf
from fairquiz.marking.ledger import Answer
from fairquiz.marking.readers.submission import Reading, Submission

if TYPE_CHECKING:
    from fairquiz.marking.readers.inputs import Input

# Canvas runs the id into the next paragraph, so nothing marks its end.
_ID = re.compile(r"Q\d{1,4}-[A-Z][A-Z\d]{5}", re.I | re.ASCII)


class Response(NamedTuple):
    """A question's text, and the cell that holds the answers to all its parts."""

    text: str
    cell: str


class Attempt(NamedTuple):
    who: Submission
    responses: list[Response]
    when: tuple[int, ...] | None
    """Orders one student's attempts."""
    finished: bool = True


def question_id(text: str) -> str | None:
    return found[0].upper() if (found := _ID.search(text)) else None


def moment(text: str) -> tuple[int, ...] | None:
    """A date and a time, if the year comes first or the month is named in English."""
    text = text[:80].casefold()
    if not (time := re.search(r"(\d\d?):(\d\d)(?::(\d\d))?", text)):
        return None
    hour, minute, second = (int(each or 0) for each in time.groups())
    if half := re.search("[ap]m|오[전후]", text):
        hour = hour % 12 + 12 * (half[0] in ("pm", "오후"))
    date = [int(each) for each in re.findall(r"\d+", text[: time.start()])]
    months = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
    named = [number for number, name in enumerate(months, 1) if name in text]
    if len(date) == 2 and len(named) == 1:
        date = [max(date), *named, min(date)]
    return (*date, hour, minute, second) if len(date) == 3 and date[0] > 1900 else None


def read_attempts(
    attempts: list[Attempt],
    shelf: Shelf,
    inputs_of: Callable[[Book, str], "list[Input]"],
    translate: Callable[["list[Input]", Response], list[Answer]],
    foreign: int,
) -> Reading:
    """`foreign` counts the report's questions that have no id."""
    inputs: dict[str, list[Input]] = {}

    def answers(book: Book, id: str, response: Response) -> dict[str, Answer]:
        names = [part.name for part in book.questions[id].parts]
        if not response.cell:
            return dict.fromkeys(names, Answer())
        if id not in inputs:
            inputs[id] = inputs_of(book, id)
        return dict(zip(names, translate(inputs[id], response), strict=True))

    for attempt in attempts:
        _fill(attempt, shelf, answers)
    note = f"Questions without a fairquiz question ID are not marked. The report has {foreign}."
    return Reading(_oldest_first(attempts), [note] if foreign else [])


def _fill(
    attempt: Attempt, shelf: Shelf, answers: Callable[[Book, str, Response], dict[str, Answer]]
) -> None:
    who = attempt.who
    asked = [(id, each) for each in attempt.responses if (id := question_id(each.text))]
    known = [(book, id, each) for id, each in asked if (book := shelf.with_question(id))]
    known.sort(key=lambda each: each[0].questions[each[1]].slot)
    slots = {book.questions[id].slot for book, id, _ in known}
    unknown = ", ".join(id for id, _ in asked if not shelf.with_question(id))
    if not known:
        who.stray = "none of its questions is from this quiz" + f" ({unknown})" * bool(unknown)
    elif len({book.number for book, _, _ in known}) > 1:
        who.stray = "its questions are from different editions of the quiz"
    elif len(slots) < len(known):
        who.stray = "it has two variants of one question, where the LMS should draw one of each"
    if who.stray:
        who.answers = {id: Answer(each.cell) for id, each in asked}
        return
    who.questions = tuple(id for _, id, _ in known)
    for book, id, response in known:
        who.answers |= answers(book, id, response)
    if not attempt.finished:
        who.doubts.append("the attempt is not finished")
    if unknown:
        who.doubts.append(f"the attempt has questions that are not from this quiz ({unknown})")
    if missing := [n for n in range(1, len(known[0][0].record.slots) + 1) if n not in slots]:
        who.doubts.append(f"the attempt lacks question {', '.join(map(str, missing))}")


def _oldest_first(attempts: list[Attempt]) -> list[Submission]:
    students = defaultdict(list)
    for attempt in attempts:
        who = attempt.who
        students[who.id.casefold() or (who.account and who.account.canvas_id) or who.line].append(
            attempt
        )
    for own in students.values():
        dated = all(each.when for each in own)
        own.sort(key=lambda each: (each.finished, each.when if dated else ()))
        if not dated and sum(each.finished for each in own) > 1:
            own[-1].who.doubts.append("the report's dates do not show which attempt is the latest")
    return [attempt.who for own in students.values() for attempt in own]
