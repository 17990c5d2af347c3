"""What the readers of LMS reports share: from a row's questions and cells to a submission."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from fairquiz.marking.editions import Editions, RecordedEdition
from fairquiz.marking.log import Answer
from fairquiz.marking.readers.submission import Reading, Submission
from fairquiz.messages import Message

if TYPE_CHECKING:
    from fairquiz.marking.readers.inputs import Input

# Canvas runs the id into the next paragraph, so nothing marks its end.
_ID = re.compile(r"Q\d{1,4}-[A-Z][A-Z\d]{5}", re.I | re.ASCII)


class Response(NamedTuple):
    """A question's text, and the cell that holds the answers to all its parts."""

    text: str
    cell: str
    earned: str = ""
    """The LMS's own points, where the reader needs them."""


class Attempt(NamedTuple):
    who: Submission
    responses: list[Response]


def question_id(text: str) -> str | None:
    return found[0].upper() if (found := _ID.search(text)) else None


def moment(text: str) -> tuple[int, ...]:
    """A date and a time. Empty unless the year comes first or the month is named in English."""
    text = text[:80].casefold()
    if not (time := re.search(r"(\d\d?):(\d\d)(?::(\d\d))?", text)):
        return ()
    hour, minute, second = (int(each or 0) for each in time.groups())
    if half := re.search("[ap]m|오[전후]", text):
        hour = hour % 12 + 12 * (half[0] in ("pm", "오후"))
    date = [int(each) for each in re.findall(r"\d+", text[: time.start()])]
    months = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
    named = [number for number, name in enumerate(months, 1) if name in text]
    if len(date) == 2 and len(named) == 1:
        date = [max(date), *named, min(date)]
    return (*date, hour, minute, second) if len(date) == 3 and date[0] > 1900 else ()


def read_attempts(
    attempts: list[Attempt],
    editions: Editions,
    inputs_of: Callable[[RecordedEdition, str], "list[Input]"],
    translate: Callable[["list[Input]", Response], list[Answer]],
    foreign: int,
) -> Reading:
    """`foreign` counts the report's questions that have no id."""
    inputs: dict[str, list[Input]] = {}

    def answers(recorded: RecordedEdition, id: str, response: Response) -> dict[str, Answer]:
        names = [part.name for part in recorded.questions[id].parts]
        if not response.cell:
            return dict.fromkeys(names, Answer())
        if id not in inputs:
            inputs[id] = inputs_of(recorded, id)
        return dict(zip(names, translate(inputs[id], response), strict=True))

    for attempt in attempts:
        _fill(attempt, editions, answers)
    notes = [Message("reading.foreign questions", n=foreign)] if foreign else []
    attempts.sort(key=lambda each: (each.who.finished, each.who.when))
    return Reading([each.who for each in attempts], notes)


def _fill(
    attempt: Attempt,
    editions: Editions,
    answers: Callable[[RecordedEdition, str, Response], dict[str, Answer]],
) -> None:
    who = attempt.who
    asked = [(id, each) for each in attempt.responses if (id := question_id(each.text))]
    known = [(recorded, id, each) for id, each in asked if (recorded := editions.with_question(id))]
    known.sort(key=lambda each: each[0].questions[each[1]].slot)
    slots = {recorded.questions[id].slot for recorded, id, _ in known}
    unknown = [id for id, _ in asked if not editions.with_question(id)]
    if not known:
        who.stray = Message("ledger.no question of ours")
    elif len({recorded.number for recorded, _, _ in known}) > 1:
        who.stray = Message("ledger.mixed editions")
    elif len(slots) < len(known):
        who.stray = Message("ledger.two variants")
    if who.stray:
        who.answers = {id: Answer(each.cell) for id, each in asked}
        return
    who.questions = tuple(id for _, id, _ in known)
    for recorded, id, response in known:
        who.answers |= answers(recorded, id, response)
    if not who.finished:
        who.doubts.append(Message("ledger.unfinished"))
    if unknown:
        who.doubts.append(Message("ledger.other questions", ids=unknown))
    if missing := [n for n in range(1, len(known[0][0].record.slots) + 1) if n not in slots]:
        who.doubts.append(Message("ledger.lacks questions", numbers=missing))
