"""The student analysis of a New Quiz in Canvas: five columns for each question.

Instructure does not publish the layout. Where a report could mean two things, neither is marked.
"""

import re
from itertools import pairwise
from typing import TYPE_CHECKING

from fairquiz.errors import InputError, Place
from fairquiz.marking.editions import Editions
from fairquiz.marking.log import Answer
from fairquiz.marking.readers import canvas
from fairquiz.marking.readers.attempts import (
    Attempt,
    Response,
    moment,
    question_id,
    read_attempts,
)
from fairquiz.marking.readers.submission import Reading
from fairquiz.messages import Message
from fairquiz.rosters.columns import heading
from fairquiz.system.spreadsheets import TITLE_ROWS, Row, Sheet

if TYPE_CHECKING:
    from fairquiz.marking.readers.inputs import Input

# Counted from a question's ItemID. Its text heads the answer.
_ANSWER, _POINTS = 2, 3
_NUMBER_WITH_COMMA = re.compile(r"[-+−]?\d+,(\d+|\d{3}[./][\d.]+) ?%?")


def read_new_quiz(sheet: Sheet, editions: Editions, file: str) -> Reading | None:
    for at, header in enumerate(sheet.rows[:TITLE_ROWS]):
        headings = [heading(cell[:40]) for cell in header.cells]
        starts = [n for n, pair in enumerate(pairwise(headings)) if pair == ("itemid", "itemtype")]
        if starts:
            body = [row for row in sheet.rows[at + 1 :] if row.cells != header.cells]
            ours = [start for start in starts if question_id(header.at(start + _ANSWER))]
            _check(header, headings, body, ours, Place(file, header.line))
            attempts = [
                _attempt(row, header, headings[: starts[0]], ours)
                for row in reversed(body)
                if any(row.cells[starts[0] :])
            ]
            if _may_hide_variants([header.at(start + _ANSWER) for start in ours], editions):
                for each in attempts:
                    each.who.doubts.append(Message("ledger.one variant"))
            foreign = len(starts) - len(ours)
            return read_attempts(attempts, editions, canvas.shown_inputs, _translate, foreign)
    return None


def _check(
    header: Row, headings: list[str], body: list[Row], ours: list[int], place: Place
) -> None:
    if not ours:
        raise InputError(Message("lms_reports.new quiz without ids"), place)
    if not {"id", "sisid"} & set(headings):
        raise InputError(Message("lms_reports.canvas without students"), place)
    for start in ours:
        id = question_id(header.at(start + _ANSWER))
        if heading(header.at(start + _POINTS)) != "earnedpoints":
            raise InputError(Message("lms_reports.new quiz layout", id=id), place)
        if len({row.at(start) for row in body} - {""}) > 1:
            raise InputError(Message("lms_reports.new quiz shares columns", id=id), place)


def _may_hide_variants(texts: list[str], editions: Editions) -> bool:
    """Whether each question has one heading, though Canvas had several variants to draw from."""
    ids = {id for text in texts if (id := question_id(text))}
    recorded = filter(None, map(editions.with_question, ids))
    pools = [pool for each in set(recorded) for pool in each.record.pools if len(pool) > 1]
    return max((len(ids.intersection(pool)) for pool in pools), default=0) == 1


def _attempt(row: Row, header: Row, headings: list[str], ours: list[int]) -> Attempt:
    who, cells = canvas.student(row, headings), dict(zip(headings, row.cells, strict=False))
    if len(row.cells) <= ours[-1] + _POINTS:
        who.doubts.append(Message("ledger.cut short"))
    number, submitted = cells.get("attempt", ""), cells.get("submitted")
    who.when = (int(number),) if re.fullmatch(r"\d{1,6}", number) else moment(submitted or "")
    who.finished = submitted != ""
    # A variant that was drawn has points, even if it has no answer.
    responses = (
        Response(header.at(start + _ANSWER), row.at(start + _ANSWER), row.at(start + _POINTS))
        for start in ours
    )
    return Attempt(who, [each for each in responses if each.cell or each.earned])


def _translate(inputs: "list[Input]", response: Response) -> list[Answer]:
    """Commas join the answers, and a comma within an answer is not escaped."""
    from fairquiz.marking.readers.inputs import inseparable

    cell = response.cell
    if len(inputs) == 1:
        return [inputs[0].read(cell, ",", ",")]
    if inputs[0].widget == "one":
        return canvas.read_lists(inputs, cell, ",")
    blanks = cell.split(",")
    # An empty blank may leave no trace, so 0,385 could be two answers or one.
    joinable = any(_NUMBER_WITH_COMMA.fullmatch(",".join(two).strip()) for two in pairwise(blanks))
    if joinable or len(blanks) != len(inputs) or _is_shuffled(inputs, blanks, response.earned):
        return inseparable(inputs, cell)
    pairs = zip(inputs, blanks, strict=True)
    return [canvas.read_blank(each, text.strip(), response.text) for each, text in pairs]


def _is_shuffled(inputs: "list[Input]", blanks: list[str], earned: str) -> bool:
    """Whether Canvas paid for more blanks than are right, and one is right in another's place."""
    if not re.fullmatch(r"\d{1,6}([.,]\d+)?", earned):
        return False
    paid = float(earned.replace(",", ".")) * len(inputs)
    wrong = [text for each, text in zip(inputs, blanks, strict=True) if not each.is_right(text)]
    return paid > (len(inputs) - len(wrong) + 0.5) * sum(e.part.points for e in inputs) and any(
        each.is_right(text) for each in inputs for text in wrong
    )
