"""The student analysis of a Classic Quiz in Canvas: two columns for each variant that was drawn."""

import re
from html import unescape
from typing import TYPE_CHECKING

from fairquiz.document.tree import Blocks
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
from fairquiz.rosters.columns import heading
from fairquiz.rosters.roster import clean_cell, join_names
from fairquiz.rosters.student import Account
from fairquiz.system.spreadsheets import TITLE_ROWS, Row, Sheet

if TYPE_CHECKING:
    from fairquiz.marking.readers.inputs import Input

_QUESTION = re.compile(r"\d+:(\s|$)")
_POINTS = re.compile(r"\d+([.,]\d+)?")
_COMMA = r"\,"
_ID = ("id", "아이디")


def read_canvas(sheet: Sheet, editions: Editions, file: str) -> Reading | None:
    for at, header in enumerate(sheet.rows[:TITLE_ROWS]):
        pairs = [
            column
            for column, cell in enumerate(header.cells)
            if _QUESTION.match(cell) and _POINTS.fullmatch(header.at(column + 1))
        ]
        headings = [heading(cell) for cell in header.cells[: min(pairs, default=0)]]
        if "sectionid" in headings or not set(_ID).isdisjoint(headings[1:2]):
            body = [row for row in sheet.rows[at + 1 :] if row.cells != header.cells]
            return _read(header, headings, body, pairs, editions, Place(file, header.line))
    return None


def _read(
    header: Row,
    headings: list[str],
    body: list[Row],
    pairs: list[int],
    editions: Editions,
    place: Place,
) -> Reading:
    ours = [at for at in pairs if question_id(header.cells[at])]
    if not ours:
        raise InputError(
            Message("lms_reports.canvas without ids"),
            place,
        )
    if set(_ID).isdisjoint(headings):
        raise InputError(
            Message("lms_reports.canvas without students"),
            place,
        )
    attempts = []
    for row in reversed(body):
        # A variant that was drawn has points, even if it has no answer.
        drawn = [at for at in ours if any(row.cells[at : at + 2])]
        if drawn or any(row.cells[pairs[0] : pairs[-1] + 2]):
            who = student(row, headings)
            if len(row.cells) <= ours[-1] + 1:
                who.doubts.append(Message("ledger.cut short"))
            responses = [Response(header.cells[at], row.cells[at]) for at in drawn]
            # The attempt's number, or without that column the time of submission.
            last = row.cells[pairs[0] - 1]
            who.when = (int(last),) if re.fullmatch(r"\d{1,6}", last) else moment(last)
            attempts.append(Attempt(who, responses))
    return read_attempts(attempts, editions, shown_inputs, _translate, len(pairs) - len(ours))


def student(row: Row, headings: list[str]) -> Submission:
    def under(*names: str) -> str:
        at = next((at for at, each in enumerate(headings) if each in names), None)
        return clean_cell(row.at(at))

    name = under("name", "이름")
    given, _, family = name.rpartition(" ")
    # Canvas puts the given name first. A lone syllable before several is a family name, though.
    if not len(given) == 1 < len(family):
        name = join_names(family, given)
    account = Account(
        canvas_id=under(*_ID) or None, section=under("section", "sectionnames", "섹션") or None
    )
    return Submission(row.line, id=under("sisid"), name=name, account=account)


def shown_inputs(recorded: RecordedEdition, id: str) -> "list[Input]":
    from fairquiz.document.plain import one_line_text
    from fairquiz.marking.readers.inputs import inputs_of, visible, without_tags
    from fairquiz.writers.lms.canvas import IN_WORDS, CanvasJson

    def spell(text: Blocks) -> tuple[str, ...]:
        """The report has an option's plain text, or else its HTML, less tags and named entities."""
        html, plain = IN_WORDS.bare(text), one_line_text(text)
        # It then reads even plain text as HTML.
        parsed = unescape(re.sub("</?[A-Za-z][^<>]*>", "", plain))
        return plain, parsed, visible(html), re.sub(r"&\w+;", "", without_tags(html))

    return inputs_of(recorded, id, CanvasJson.target, spell)


def _translate(inputs: "list[Input]", response: Response) -> list[Answer]:
    from fairquiz.marking.readers.inputs import inseparable

    cell = response.cell
    if len(inputs) == 1:
        return [inputs[0].read(cell, ",", _COMMA)]
    if inputs[0].widget == "one":
        return read_lists(inputs, cell, _COMMA)
    blanks = [each.replace(_COMMA, ",").strip() for each in re.split(r"(?<!\\),", cell)]
    if len(blanks) != len(inputs):
        return inseparable(inputs, cell)
    return [
        read_blank(each, text, response.text) for each, text in zip(inputs, blanks, strict=True)
    ]


def read_blank(input: "Input", typed: str, question: str) -> Answer:
    """Options that are not on record are drawn again, and differ if the item was corrected."""
    from fairquiz.marking.readers.inputs import gist

    if typed and input.widget == "letters" and not input.part.options:
        lettered = (
            [f"{label.casefold()}.{each}" for each in spellings]
            for label, spellings in input.spellings.items()
        )
        shown = gist(question)
        if not any("".join(listing) in shown for listing in zip(*lettered, strict=True)):
            return Answer(typed, unreadable=Message("ledger.other options"))
    return input.read(typed, ",", _COMMA)


def read_lists(inputs: "list[Input]", cell: str, escaped: str) -> list[Answer]:
    """A list that was left alone leaves no trace, so what follows may fit more than one part."""
    from fairquiz.marking.readers.inputs import gist

    # By the text that is left, the labels that each list so far may have.
    ways: dict[str, list[set[str]]] = {gist(cell) + ",": []}
    for input in inputs:
        before, ways = ways, {}
        for text, labels in before.items():
            for label, rest in [("", text), *input.leading(text, ",", escaped)]:
                merged = ways.setdefault(rest, [set() for _ in range(len(labels) + 1)])
                for known, new in zip(merged, [*labels, {label}], strict=True):
                    known |= new
    readings = ways.get("") or [set() for _ in inputs]
    return [input.one_of(labels, cell) for input, labels in zip(inputs, readings, strict=True)]
