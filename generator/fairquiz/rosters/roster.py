"""The students in a class list, or in a gradebook exported from an LMS."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from fairquiz import limits
from fairquiz.errors import InputError, Place, some
from fairquiz.rosters.columns import (
    ID,
    Columns,
    find_header,
    headed_columns,
    headless_columns,
    quoted,
)
from fairquiz.rosters.roles import is_staff, is_student
from fairquiz.rosters.student import Account, Seat, Student, is_ruined
from fairquiz.system.spreadsheets import Row, Sheet, read_sheet

_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_SPACES = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")
_HANGUL_OR_HANJA = re.compile("[가-힣\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af]+")
_RULE = re.compile("[-=_~`*]*")
_SUFFIX = re.compile(r"(Jr|Sr|II|III|IV)\.?")
_NO_ID = {"-", "–", "—", "n/a", "none", "null"}

_COUNT = r"\d+ ?(명|students?|rows?|records?)"
_LABEL = re.compile(
    r"((grand |sub)?totals?( students)?|(class )?average|points possible|manual posting|muted"
    rf"|[합총소] ?계|평 ?균|총원|(총 ?)?인원|총(?=[ :]*\d)|{_COUNT})[ :=(]*({_COUNT}|\d+)?\)?",
    re.I,
)
# These label a row, but are also people's names.
_LABEL_OR_NAME = {"sum", "mean", "count", "계"}
_FIGURE = re.compile(rf"[\d.,%-]*|(총 ?)?{_COUNT}", re.I)
_NOTE = re.compile(
    r"^[#*※]|:( |$)|\d{3}|\b(roster|class|course|section|semester|students|page"
    r"|exported|generated|printed)\b|명단|명렬|출석부|분반|학기|학년|과목|교수|여백",
    re.I,
)
# A person may be called Summer or Fall, so these raise a doubt in a list's first line only.
_TITLE = re.compile(
    r"\b(spring|summer|fall|autumn|winter|term|week|quiz|exam|test|lab|lecture|seminar|tutorial"
    r"|group|list|attendance|participants|fairness)\b|주차|퀴즈|시험|수업|강의|수강생|공정성",
    re.I,
)


@dataclass(frozen=True)
class Roster:
    """The students in file order, and what the teacher should know of how they were read."""

    seats: list[Seat]
    notes: list[str]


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
            "every role in the roster is one of staff. To give them papers, delete that column.",
            Place(file),
        )
    if not seats:
        raise InputError("the roster has no students. List one student a row.", Place(file))
    if staff:
        notes.append(f"These are staff by their role, and get no paper: {_roles(staff, columns)}.")
    unknown = [row for row in seats if (role := row.at(columns.role)) and not is_student(role)]
    if unknown:
        notes.append(
            f"These get a paper, though their role may not be a student's: "
            f"{_roles(unknown, columns)}. Delete the row of anyone who needs none."
        )
    return Roster(list(seats.values()), notes)


def _roles(rows: list[Row], columns: Columns) -> str:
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
                f"the id '{student.id}' is also on line {first}. "
                "Delete one of the two rows, or correct its id.",
                place,
            )
        if len(seats) == limits.PAPERS:
            raise InputError(
                f"the roster is over the limit of {limits.PAPERS:,} students. Split it.", place
            )
        seats[row] = Seat(student, account=_account(row, columns))
    return seats


def _table(sheet: Sheet, file: str) -> tuple[Columns, list[Row], list[str]]:
    """The columns, the rows below the header, and any note on a missing header."""
    rows = [row for row in map(_clean_row, sheet.rows) if not _RULE.fullmatch("".join(row.cells))]
    at = find_header(rows)
    if sheet.spaced and _is_name_list(rows, at):
        rows = [Row(row.line, (", ".join(row.cells),)) for row in rows]
    if at is None:
        rows = [row for row in rows if not _is_tally(row)]
        columns = headless_columns(rows, file)
        return columns, rows, _check_first_line(rows, columns, file)

    header = rows[at]
    body = [row for row in rows[at + 1 :] if row.cells != header.cells]
    columns = headed_columns(header, body, file)
    if is_student(header.at(columns.name)) and _holds_roles(rows[at + 1 :], columns.name):
        raise InputError(
            f"{quoted(header)} seems to be a student, in a list with roles and no header. "
            "Put a header such as 'name,role' above the students.",
            Place(file, header.line),
        )
    for row, below in pairwise(rows[: at + 1]):
        if _may_be_student(row, columns, set_apart=below.line > row.line + 1):
            raise InputError(
                f"{quoted(row)} is above the header on line {header.line}. "
                "If it is a student, move it below the header. If not, delete it.",
                Place(file, row.line),
            )
    for row in body:
        if any(row.cells[len(header.cells) :]):
            raise InputError(
                f"{quoted(row)} has more cells than the header on line {header.line}. "
                f"Put quotes around a cell that holds '{sheet.delimiter}', or head every column.",
                Place(file, row.line),
            )
    return columns, body, []


def _holds_roles(rows: list[Row], at: int | None) -> bool:
    return bool(rows) and all(is_student(row.at(at)) or is_staff(row.at(at)) for row in rows)


def _check_first_line(rows: list[Row], columns: Columns, file: str) -> list[str]:
    """Refuse a first line that may be a title. As any name may be one, a note quotes the rest."""
    if len(rows) < 2 or _id(rows[0], columns):
        return []
    first = rows[0]
    gaps = [below.line - row.line for row, below in pairwise(rows[:3])]
    set_apart = gaps[0] > min(gaps[1:], default=1) or bool(_id(rows[1], columns))
    if set_apart or _TITLE.search(_name(first, columns)):
        raise InputError(
            f"cannot tell whether {quoted(first)} is a title or a student. If it is a title, "
            "delete it. If it is a student, put a header such as 'name' above it.",
            Place(file, first.line),
        )
    return [
        f"The roster has no header, so its first line, {quoted(first)}, was read as a student. "
        "If it is a title, delete it and build again."
    ]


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


def _is_tally(row: Row) -> bool:
    label, *rest = filter(None, row.cells)
    return bool(_LABEL.fullmatch(label)) and all(map(_FIGURE.fullmatch, rest))


def _may_be_student(title: Row, columns: Columns, set_apart: bool) -> bool:
    id, name = _id(title, columns), _name(title, columns)
    if _NOTE.search(name):
        return False
    if columns.number is None and columns.email is None:
        return bool(name) and not set_apart
    first = title.cells[0]
    return bool(ID.fullmatch(id) and (ID.fullmatch(first.lstrip("#")) or not _NOTE.search(first)))


def _student(row: Row, columns: Columns, place: Place) -> Student | None:
    id, name = _id(row, columns), _name(row, columns)
    for what, text in (("id", id), ("name", name)):
        if len(text) > limits.NAME_LENGTH:
            raise InputError(
                f"the {what} '{text[:30]}…' is over the limit of {limits.NAME_LENGTH} "
                "characters. Shorten it.",
                place,
            )
        if is_ruined(text):
            raise InputError(
                f"a spreadsheet has turned this {what} into '{text}'. Export the roster again "
                "and do not save it in Excel, or retype it in a cell formatted as Text.",
                place,
            )
    if _is_furniture(row, columns, id, name):
        return None
    if _is_doubtful(row, id, name):
        raise InputError(
            f"cannot tell whether {quoted(row)} is a student. If not, delete the row. "
            "If so, give it an id and a name, in columns headed 'id' and 'name'.",
            place,
        )
    return Student(id or None, name or None)


def _is_furniture(row: Row, columns: Columns, id: str, name: str) -> bool:
    """Whether the row is a total, a line of points or dates, or otherwise plainly no one."""
    if not id and (
        _LABEL.fullmatch(name)
        or name in ("Date", "Points")
        or (columns.canvas and name == "Test Student")
    ):
        return True
    label, *rest = filter(None, row.cells)
    if not (id or name or rest):
        return bool(label.isdigit() or _NOTE.search(label) or _LABEL.fullmatch(label))
    if _LABEL.fullmatch(label):
        return name == label or bool(_FIGURE.fullmatch(name))
    return label.lower() in _LABEL_OR_NAME and bool(_FIGURE.fullmatch(name))


def _is_doubtful(row: Row, id: str, name: str) -> bool:
    if ID.fullmatch(id.replace(" ", "") if id[:1].isdigit() and name else id):
        return False
    if id:
        return bool(_NOTE.search(id)) or (" " in id and not name)
    if sum(map(bool, row.cells)) > 1:
        return not name or name.lower() in _LABEL_OR_NAME
    return not name or bool(_NOTE.search(name) and not re.fullmatch(r"(?i)student \d+", name))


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
