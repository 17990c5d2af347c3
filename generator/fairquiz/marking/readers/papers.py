"""A sheet with a row for each paper: responses.csv, a form's export, or marks.csv."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Final, Literal, TypeAlias
from unicodedata import normalize

from fairquiz import limits
from fairquiz.errors import InputError, Place, quoted
from fairquiz.marking.editions import Editions, RecordedEdition
from fairquiz.marking.log import COMMENT, NOTES, ON_PAPER, TOTAL, Answer
from fairquiz.marking.points import UNIT
from fairquiz.marking.readers.submission import Reading, Submission
from fairquiz.messages import Message
from fairquiz.rosters.columns import heading, student_number_rank
from fairquiz.rosters.roster import clean_cell
from fairquiz.rosters.student import Account, is_ruined
from fairquiz.system.spreadsheets import TITLE_ROWS, Row, Sheet

Holds: TypeAlias = Literal["answers", "marks"]
EDITS: Final = "edits"
"""The file is the folder's own marks.csv, whatever columns are left in it."""

# 1a, Q1 (a), "Answer 1", "1번 b", or one of those and then the question's words.
_PART = re.compile(
    r"(?:answer|question|response|part|q|문제|문항|답)?\W*0*(\d{1,3})번?"
    r"(?:[ ._-]*\(?([a-z])(?![a-z])\)?|(?![\w/,]|[.-]\d))(.*)",
    re.DOTALL,
)
_MARKS = re.compile(r"\W*(marks?|points?|pts?|score|점수)\W*")
_COMMENTS = re.compile(r"\W*(comments?|feedback|의견|코멘트|피드백)\W*")
_KIND_FIRST = re.compile(r"^(marks?|comments?)\W+(q?\d{1,3}\W*[a-z]?\W*)$")
# A form's own score and feedback, which know nothing of the paper.
_OF_THE_FORM = re.compile(r"\[(score|feedback|점수|의견)\]$", re.IGNORECASE)
_PEOPLE = {
    "code": re.compile(r".*(code|코드).*|paper|sheet|문제지(번호)?"),
    "id": re.compile(r"(your)?(ids|idnumber)|yourid|.*student(number|no|id).*|.*학번.*|id번호"),
    "bare id": re.compile("id"),
    "name": re.compile(r"(your)?(full|student)?name|student|이름|성명"),
    "given": re.compile(r"(your)?(first|given)name"),
    "family": re.compile(r"(your)?(lastname|familyname|surname)"),
    "email": re.compile(r"e?mail(address)?|username|이메일(주소)?|사용자이름"),
    "total": re.compile(r"score|total|mark|점수|총점"),
    "most": re.compile("max"),
    "status": re.compile("status"),
    "revision": re.compile("revision"),
    ON_PAPER: _COMMENTS,
    NOTES: re.compile("notes?|remarks?|memo|메모|비고"),
    "stamp": re.compile("timestamp|타임스탬프"),
    "start": re.compile("starttime|시작시간"),
}


@dataclass
class _Columns:
    people: dict[str, int] = field(default_factory=dict)
    answers: dict[str, int] = field(default_factory=dict)
    marks: dict[str, int] = field(default_factory=dict)
    comments: dict[str, int] = field(default_factory=dict)
    twice: list[str] = field(default_factory=list)

    def known(self) -> list[int]:
        return [*self.people.values(), *self.answers.values(), *self.marks.values()]


def read_papers(
    sheet: Sheet, editions: Editions, file: str, holds: Holds | Literal["edits"] | None
) -> Reading:
    """`holds` says what the parts' columns hold, where the teacher has said so."""
    rows = sheet.rows
    header = max(rows[:TITLE_ROWS], key=lambda row: len(_columns(row).known()), default=None)
    header = header or Row(1, ())
    body = [row for row in rows if row.line > header.line and row.cells != header.cells]
    columns, place = _columns(header), Place(file, header.line)
    recorded = _find_codes(columns, body, editions) or editions.current
    _check(columns, holds in ("marks", EDITS), place)
    roles = columns.people.keys()
    has_totals = {"total", "most"} <= roles
    is_our_sheet = holds == EDITS or "revision" in roles or (has_totals and "status" in roles)
    if holds == "marks" or has_totals or is_our_sheet:
        columns.marks, columns.answers = columns.answers | columns.marks, {}
        if "total" in columns.people:
            columns.marks[TOTAL] = columns.people["total"]
    notes = _keep_parts(columns, recorded, header)
    submissions = []
    for row in body:
        if any(row.cells[len(header.cells) :]):
            raise InputError(
                Message("reading.long row", line=header.line, delimiter=sheet.delimiter),
                Place(file, row.line),
            )
        submissions.append(_submission(row, columns, is_our_sheet))
    return Reading(submissions, notes, is_our_sheet)


def _columns(header: Row) -> _Columns:
    columns = _Columns()
    for at, cell in enumerate(header.cells):
        if _OF_THE_FORM.search(cell):
            continue
        text = _KIND_FIRST.sub(r"\2 \1", normalize("NFKC", clean_cell(cell[:300])).casefold())
        if part := _PART.match(text):
            kind = columns.marks if _MARKS.fullmatch(part[3]) else columns.answers
            kind = columns.comments if _COMMENTS.fullmatch(part[3]) else kind
            if kind.setdefault(part[1] + (part[2] or ""), at) != at:
                columns.twice.append(cell)
        elif student_number_rank(cell) is not None and heading(cell) != "id":
            columns.people.setdefault("id", at)
        elif role := next(
            (r for r, known in _PEOPLE.items() if known.fullmatch(heading(cell))), ""
        ):
            columns.people.setdefault(role, at)
    # Microsoft Forms numbers its rows under "ID", beside "Start time".
    if "bare id" in columns.people and "start" not in columns.people:
        columns.people.setdefault("id", columns.people.pop("bare id"))
    return columns


def _cell(row: Row, at: int | None) -> str:
    """Without the apostrophe that keeps a cell as text in a spreadsheet."""
    cell = row.at(at)
    return cell if cell.isalnum() or not cell else clean_cell(cell).removeprefix("'")


def code_in(cell: str) -> str:
    return re.sub(r"^(PAPER|문제지)|\s", "", normalize("NFKC", cell[:40]).upper())


def _find_codes(columns: _Columns, body: list[Row], editions: Editions) -> RecordedEdition | None:
    """The codes are where most are found, whatever the heading. Returns the edition of most."""
    codes = [(at, code_in(cell)) for row in body[:30] for at, cell in enumerate(row.cells)]
    found = [(at, code) for at, code in codes if editions.has_code(code)]
    if not found:
        return None
    columns.people["code"] = Counter(at for at, _ in found).most_common(1)[0][0]
    return Counter(editions.with_paper(code) for _, code in found).most_common(1)[0][0]


def _check(columns: _Columns, holds_marks: bool, place: Place) -> None:
    if not (columns.answers or columns.marks or (holds_marks and "total" in columns.people)):
        raise InputError(
            Message("reading.no parts"),
            Place(place.file),
        )
    if columns.people.keys().isdisjoint({"code", "id", "email"}):
        raise InputError(Message("reading.no codes"), place)
    if columns.twice:
        raise InputError(Message("reading.column twice", name=columns.twice[0][:40]), place)


def _keep_parts(columns: _Columns, recorded: RecordedEdition, header: Row) -> list[Message]:
    """A number alone heads a question of one part. Returns a note on columns of no part."""
    unused = []
    for kind in (columns.answers, columns.marks, columns.comments):
        for name in [each for each in kind if each.isdecimal()]:
            at = kind.pop(name)
            if f"{name}b" in recorded.part_names or kind.setdefault(f"{name}a", at) != at:
                unused.append(at)
        unused += [at for name, at in kind.items() if name not in (*recorded.part_names, TOTAL)]
    names = [quoted(header.cells[at]) for at in sorted(unused)]
    return [Message("reading.unused columns", names=names)] if names else []


def _submission(row: Row, columns: _Columns, is_our_sheet: bool) -> Submission:
    """In our own sheet a blank remark says something too."""
    people = {role: _cell(row, at) for role, at in columns.people.items()}
    id, email = people.get("id", "").lstrip("#").removesuffix(".0"), people.get("email", "")
    found = Submission(
        line=row.line,
        code=code_in(people.get("code", "")),
        id="" if is_ruined(id) else id,
        name=people.get("name") or f"{people.get('given', '')} {people.get('family', '')}".strip(),
        account=Account(email=email) if "@" in email else None,
        from_form=not people.keys().isdisjoint({"stamp", "start"}),
        revision=people.get("revision", ""),
        excused=people["status"].lower() == "excused" if "status" in people else None,
    )
    for name, at in columns.marks.items():
        found.marks[name] = unit[1] if (unit := UNIT.fullmatch(cell := _cell(row, at))) else cell
    for name, at in columns.answers.items():
        if unit := UNIT.fullmatch(cell := _cell(row, at)):
            found.marks[name] = found.marks.get(name) or unit[1]
            found.marks_in_place.append(name)
        else:
            found.answers[name] = Answer(cell)
    remarks = {name + COMMENT: _cell(row, at) for name, at in columns.comments.items()}
    remarks |= {role: people[role] for role in (ON_PAPER, NOTES) if role in people}
    if found.from_form:
        # They are the student's words, and must not come back as the teacher's.
        remarks = {NOTES: " ".join(filter(None, remarks.values()))}
    found.remarks = {
        cell: text[: limits.COMMENT_LENGTH]
        for cell, text in remarks.items()
        if text or is_our_sheet
    }
    return found
