"""The students in a class list, or in a gradebook exported from an LMS."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

from fairquiz import limits
from fairquiz.errors import InputError, Place, some
from fairquiz.messages import Message
from fairquiz.rosters.columns import (
    ID,
    Columns,
    find_header,
    headed_columns,
    headless_columns,
    quoted,
)
from fairquiz.rosters.other_rows import (
    has_title_word,
    is_doubtful,
    is_no_student,
    is_total,
    may_be_student,
)
from fairquiz.rosters.roles import is_staff, is_student
from fairquiz.rosters.student import Account, Seat, Student, is_ruined
from fairquiz.system.spreadsheets import Row, Sheet, read_sheet
from fairquiz.system.wording import language_named

_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_SPACES = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")
_HANGUL_OR_HANJA = re.compile("[가-힣\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af]+")
_RULE = re.compile("[-=_~`*]*")
_SUFFIX = re.compile(r"(Jr|Sr|II|III|IV)\.?")
_NO_ID = {"-", "–", "—", "n/a", "none", "null"}


@dataclass(frozen=True)
class Roster:
    """The students in file order, and what the teacher should know of how they were read."""

    seats: list[Seat]
    notes: list[Message]


def read_roster(path: Path) -> list[Seat]:
    """The students of `load_roster`, without its notes."""
    return load_roster(path).seats


def load_roster(path: Path) -> Roster:
    """Read a roster without its staff. A row that may or may not be a student is an error."""
    file = str(path)
    columns, rows, notes = _table(read_sheet(path), file)
    staff = [row for row in rows if is_staff(row.at(columns.role))]
    seats = _seats([row for row in rows if not is_staff(row.at(columns.role))], columns, file)
    if not seats and staff:
        raise InputError(
            Message("roster.only staff"),
            Place(file),
        )
    if not seats:
        raise InputError(Message("roster.no students"), Place(file))
    if staff:
        notes.append(Message("roster.staff", people=_roles(staff, columns)))
    unknown = [row for row in seats if (role := row.at(columns.role)) and not is_student(role)]
    if unknown:
        notes.append(Message("roster.unknown roles", people=_roles(unknown, columns)))
    if names := {row.at(columns.language) for row in seats if not seats[row].language} - {""}:
        notes.append(Message("roster.unknown language", names=some(sorted(names))))
    return Roster(list(seats.values()), notes)


def _roles(rows: list[Row], columns: Columns) -> Message:
    """People with their roles, as "Ann Lee (TA); Bo Kim (Instructor)"."""
    people = [(_name(row, columns) or _id(row, columns), row.at(columns.role)) for row in rows]
    return some([f"{who[:60]} ({role[:60]})" for who, role in people], 20)


def _seats(rows: list[Row], columns: Columns, file: str) -> dict[Row, Seat]:
    """The seat of each row that is a student's."""
    seats: dict[Row, Seat] = {}
    lines: dict[str, int] = {}
    for row in rows:
        place = Place(file, row.line)
        if (student := _student(row, columns, place)) is None:
            continue
        if student.id and (first := lines.setdefault(student.id.casefold(), row.line)) != row.line:
            raise InputError(
                Message("roster.id twice", id=student.id, line=first),
                place,
            )
        if len(seats) == limits.PAPERS:
            raise InputError(Message("roster.too many", limit=limits.PAPERS), place)
        seats[row] = Seat(
            student,
            account=_account(row, columns),
            language=language_named(row.at(columns.language)),
        )
    return seats


def _table(sheet: Sheet, file: str) -> tuple[Columns, list[Row], list[Message]]:
    """The columns, the rows below the header, and any note on a missing header."""
    rows = [row for row in map(_clean_row, sheet.rows) if not _RULE.fullmatch("".join(row.cells))]
    at = find_header(rows)
    if sheet.spaced and _is_name_list(rows, at):
        rows = [Row(row.line, (", ".join(row.cells),)) for row in rows]
    if at is None:
        rows = [row for row in rows if not is_total(row)]
        columns = headless_columns(rows, file)
        return columns, rows, _check_first_line(rows, columns, file)

    header = rows[at]
    body = [row for row in rows[at + 1 :] if row.cells != header.cells]
    columns = headed_columns(header, body, file)
    if is_student(header.at(columns.name)) and _holds_roles(rows[at + 1 :], columns.name):
        raise InputError(
            Message("roster.roles without header", row=quoted(header)),
            Place(file, header.line),
        )
    for row, below in pairwise(rows[: at + 1]):
        id, name = _id(row, columns), _name(row, columns)
        if may_be_student(row, columns, id, name, set_apart=below.line > row.line + 1):
            raise InputError(
                Message("roster.above header", row=quoted(row), line=header.line),
                Place(file, row.line),
            )
    for row in body:
        if any(row.cells[len(header.cells) :]):
            raise InputError(
                Message(
                    "roster.extra cells",
                    row=quoted(row),
                    line=header.line,
                    delimiter=sheet.delimiter,
                ),
                Place(file, row.line),
            )
    return columns, body, []


def _holds_roles(rows: list[Row], at: int | None) -> bool:
    return bool(rows) and all(is_student(row.at(at)) or is_staff(row.at(at)) for row in rows)


def _check_first_line(rows: list[Row], columns: Columns, file: str) -> list[Message]:
    """Refuses a first line that looks like a title. Any other name there gets a note."""
    if len(rows) < 2 or _id(rows[0], columns):
        return []
    first = rows[0]
    gaps = [below.line - row.line for row, below in pairwise(rows[:3])]
    set_apart = gaps[0] > min(gaps[1:], default=1) or bool(_id(rows[1], columns))
    if set_apart or has_title_word(_name(first, columns)):
        raise InputError(
            Message("roster.title or student", row=quoted(first)),
            Place(file, first.line),
        )
    return [Message("roster.first line", row=quoted(first))]


def _clean_row(row: Row) -> Row:
    whole = "|".join(row.cells)
    # Nearly every row is clean already, and a gradebook has many cells.
    if (
        whole.isprintable()
        and unicodedata.is_normalized("NFC", whole)
        and not ("  " in whole or '="' in whole)
    ):
        return row
    return Row(row.line, tuple(map(clean_cell, row.cells)))


@lru_cache(maxsize=4096)
def clean_cell(cell: str) -> str:
    # Exports write ="…" to keep Excel from changing a cell.
    if cell.startswith('="') and cell.endswith('"'):
        cell = cell[2:-1]
    return unicodedata.normalize("NFC", _SPACES.sub(" ", _INVISIBLE.sub("", cell)).strip())


def _is_name_list(rows: list[Row], header: int | None) -> bool:
    """Whether the commas are part of the names, and separate no columns."""
    if header is not None:
        rows = rows[header:]
        if len(rows[0].cells) > 1:
            return False
    return not any(
        len(row.cells) > 2 + bool(_SUFFIX.fullmatch(row.cells[-1]))
        or any(map(ID.fullmatch, row.cells))
        for row in rows
    )


def _student(row: Row, columns: Columns, place: Place) -> Student | None:
    id, name = _id(row, columns), _name(row, columns)
    for what, text in (("id", id), ("name", name)):
        if len(text) > limits.NAME_LENGTH:
            message = Message(f"roster.long {what}", text=text[:30], limit=limits.NAME_LENGTH)
            raise InputError(message, place)
        if is_ruined(text):
            raise InputError(Message(f"roster.ruined {what}", text=text), place)
    if is_no_student(row, columns, id, name):
        return None
    if is_doubtful(row, id, name):
        raise InputError(
            Message("roster.doubtful row", row=quoted(row)),
            place,
        )
    return Student(id or None, name or None)


def _id(row: Row, columns: Columns) -> str:
    number = row.at(columns.number)
    if not is_ruined(number):
        # Brightspace writes #0012, Excel users '0012, and data frames 12.0.
        number = number.lstrip("#'").removesuffix(".0")
    if number and number.lower() not in _NO_ID:
        return number
    addresses = (row.at(columns.email), row.at(columns.login).lstrip("#"))
    return next((each for each in addresses if "@" in each), "")


def _account(row: Row, columns: Columns) -> Account | None:
    email, canvas_id = row.at(columns.email), row.at(columns.canvas_id).removesuffix(".0")
    login = row.at(columns.login)
    login = "" if is_ruined(login) or login.lower() in _NO_ID else login.lstrip("#'")
    account = Account(
        email=email if "@" in email else None,
        login=login or None,
        canvas_id=canvas_id if canvas_id.isdecimal() else None,
        section=row.at(columns.section) or None,
    )
    return None if account == Account() else account


def _name(row: Row, columns: Columns) -> str:
    if columns.name is None:
        return join_names(row.at(columns.family), row.at(columns.given))
    name = row.at(columns.name)
    if columns.inverted and name.count(",") == 1:
        family, given = map(str.strip, name.split(","))
        if not _SUFFIX.fullmatch(given):
            return join_names(family, given)
    return name


def join_names(family: str, given: str) -> str:
    if _HANGUL_OR_HANJA.fullmatch(family + given):
        return family + given
    return f"{given} {family}".strip()
