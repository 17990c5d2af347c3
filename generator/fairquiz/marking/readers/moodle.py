"""Moodle's responses report: a row for each attempt, with each question's text and response."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from fairquiz.errors import InputError, Place
from fairquiz.marking.editions import Editions, RecordedEdition
from fairquiz.marking.log import Answer
from fairquiz.marking.readers.attempts import (
    Attempt,
    Response,
    moment,
    question_id,
    read_attempts,
)
from fairquiz.marking.readers.submission import Reading, Submission
from fairquiz.messages import Message
from fairquiz.rosters.columns import Columns, find_header, headed_columns, heading
from fairquiz.rosters.roster import clean_cell, join_names
from fairquiz.rosters.student import Account
from fairquiz.system.spreadsheets import TITLE_ROWS, Row, Sheet

if TYPE_CHECKING:
    from fairquiz.marking.readers.inputs import Input

_GRADE = re.compile(r"[^\d/]+/ ?\d+([.,]\d+)?")
_NUMBER = re.compile(r"\d[\d.a-z]*")
_STATUS = {"status", "state", "상태", "진행상태", "진행상황"}
_RESPONSE = {"response", "응답", "답안"}
# "part 1: ", in the language of the student who answered.
_FIRST_PART = re.compile(r"([^\d:;]{0,20})1([^\d:;]{0,20}[:：])")


def read_moodle(sheet: Sheet, editions: Editions, file: str) -> Reading | None:
    for at, header in enumerate(sheet.rows[:TITLE_ROWS]):
        if (end := _end_of_times(header)) is not None:
            body = [row for row in sheet.rows[at + 1 :] if row.cells != header.cells]
            return _read(header, body, end, editions, file)
    return None


def _end_of_times(header: Row) -> int | None:
    """Names and ids, the status and three times come first, then the grade and the questions."""
    for at, cell in enumerate(header.cells[:30]):
        if _NUMBER.search(cell):
            graded = _GRADE.fullmatch(cell)
            return at if at >= 6 and (graded or heading(header.cells[at - 4]) in _STATUS) else None
    return None


def _read(header: Row, body: list[Row], end: int, editions: Editions, file: str) -> Reading | None:
    place = Place(file, header.line)
    questions = [at for at in range(end, len(header.cells)) if _holds_ids(body, at)]
    if not questions:
        if heading(header.cells[end - 4]) not in _STATUS:
            return None
        if not any(row.at(end - 3) not in ("", "-") for row in body):
            raise InputError(Message("lms_reports.moodle without attempts"), place)
        raise InputError(
            Message(
                "lms_reports.moodle without questions", steps=Message("lms_reports.moodle steps")
            ),
            place,
        )
    if not all(_has_responses(header, at) for at in questions):
        raise InputError(
            Message(
                "lms_reports.moodle without responses", steps=Message("lms_reports.moodle steps")
            ),
            place,
        )
    columns = _identity(header, body, end - 4, file)
    attempts = []
    for row in body:
        responses = [Response(row.at(at), _value(row, at + 1)) for at in questions]
        if any(_value(row, at) for at in questions):
            who = _student(row, columns)
            if len(row.cells) <= questions[-1] + 1:
                who.doubts.append(Message("ledger.cut short"))
            who.when, who.finished = moment(row.at(end - 3)), row.at(end - 2) not in ("", "-")
            attempts.append(Attempt(who, responses))
    words = [_word(cell) for cell in header.cells[end:]]
    foreign = words.count(_word(header.cells[questions[0]])) - len(questions)
    return read_attempts(attempts, editions, _inputs, _translate, max(foreign, 0))


def _value(row: Row, at: int | None) -> str:
    """A dash is no value, and an apostrophe keeps a spreadsheet from running -0.25 as a formula."""
    cell = row.at(at)
    return "" if cell == "-" else re.sub(r"^'(?=\s*[-=+@])", "", cell)


def _word(cell: str) -> str:
    return heading(_NUMBER.sub("", cell.casefold()))


def _holds_ids(body: list[Row], at: int) -> bool:
    texts = [text for row in body if (text := _value(row, at))]
    return 2 * sum(bool(question_id(text[:200])) for text in texts) > len(texts)


def _has_responses(header: Row, at: int) -> bool:
    """The column after the question's may be that of the right answers."""
    numbers = [_NUMBER.findall(header.at(at + n).casefold()) for n in range(3)]
    all_three = numbers[0] and numbers.count(numbers[0]) == 3
    return bool(all_three) or _word(header.at(at + 1)) in _RESPONSE


def _identity(header: Row, body: list[Row], count: int, file: str) -> Columns:
    cells = list(header.cells[:count])
    if find_header([Row(header.line, (cells[0],))]) is None:
        cells[:2] = "last name", "first name"
    columns = headed_columns(Row(header.line, tuple(cells)), [], file)
    addresses = (at for at in range(2, count) if any("@" in row.at(at) for row in body))
    return columns if columns.email else replace(columns, email=next(addresses, None))


def _student(row: Row, columns: Columns) -> Submission:
    number, email, login, family, given = (
        clean_cell(_value(row, at))
        for at in (columns.number, columns.email, columns.login, columns.family, columns.given)
    )
    account = Account(email or None, login or None) if email or login else None
    return Submission(row.line, id=number or email, name=join_names(family, given), account=account)


def _inputs(recorded: RecordedEdition, id: str) -> "list[Input]":
    from fairquiz.marking.readers.inputs import inputs_of, visible
    from fairquiz.writers.lms.moodle import HTML, Moodle

    return inputs_of(recorded, id, Moodle.target, lambda text: (visible(HTML.bare(text)),))


def _translate(inputs: "list[Input]", response: Response) -> list[Answer]:
    from fairquiz.marking.readers.inputs import inseparable
    from fairquiz.writers.lms.moodle import is_cloze

    sizes = [len(each.part.options) if each.widget == "places" else 1 for each in inputs]
    first = inputs[0]
    cloze = is_cloze(sum(sizes), len(first.options) if first.widget in ("one", "ticks") else 0)
    cells = _parts(response.cell, sum(sizes)) if cloze else [response.cell]
    if cells is None:
        return inseparable(inputs, response.cell)
    answers = []
    for each, size in zip(inputs, sizes, strict=True):
        own, cells = cells[:size], cells[size:]
        answers.append(
            _order(each, own) if each.widget == "places" else each.read(own[0], ";", ";")
        )
    return answers


def _parts(cell: str, count: int) -> list[str] | None:
    """A semicolon in an answer is not escaped, so each part's label must occur just once."""
    rest = " ".join(cell.split())
    if not (label := _FIRST_PART.match(rest)):
        return None
    rest, parts = rest[label.end() :], []
    for number in range(2, count + 1):
        mark = f"; {label[1]}{number}{label[2]}"
        if rest.count(mark) != 1:
            return None
        part, _, rest = rest.partition(mark)
        parts.append(part.strip())
    return [*parts, rest.strip()]


def _order(input: "Input", places: list[str]) -> Answer:
    if not any(places):
        return Answer()
    text = ", ".join(place.upper() or "?" for place in places)
    if sorted(map(str.upper, places)) == sorted(option.label for option in input.part.options):
        return Answer(text)
    return Answer(text, unreadable=Message("ledger.broken order"))
