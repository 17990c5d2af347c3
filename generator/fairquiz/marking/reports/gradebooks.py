"""Final scores, as the files that four LMSs import into their gradebooks."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from fairquiz.errors import some
from fairquiz.marking.results import Marks, Result, points_text
from fairquiz.messages import Message
from fairquiz.rosters.roster import clean_cell
from fairquiz.rosters.student import Account
from fairquiz.system.safe_csv import as_text, csv_text

_CANVAS_HEADING = re.compile(r"(.+) \((\d+)\)")
_BLACKBOARD_HEADING = re.compile(r"(.+?)(?: ?\[[^\[\]]*\])? ?\|\d+")
_BRIGHTSPACE_HEADING = re.compile(r"(.+) Points Grade(?: <.*>)?")
_STATED_MAXIMUM = re.compile(r"(?:Total Pts: |MaxPoints:)(\d+(?:[.,]\d{1,2})?)(?![.,\d])")
_CANVAS_COLUMNS = ("Student", "ID", "SIS User ID", "SIS Login ID", "Section")
_CANVAS_TOTAL = re.compile(r"(Current|Final|Override) (Score|Points|Grade|Status)")


class _Entry(NamedTuple):
    result: Result
    keys: dict[str, str]
    """Those of "number", "email", "login" and "canvas_id" that only this student has."""
    score: str


class _Column(NamedTuple):
    heading: str
    """As given, which may be in one LMS's form."""
    title: str
    most: Fraction


class _Table(NamedTuple):
    head: list[list[str]]
    students: list[tuple[_Entry, list[str]]]
    note: Message | None = None


def write_gradebooks(marks: Marks, folder: Path, column: str) -> list[Message]:
    """Returns notes."""
    entries, most, notes = _entries(marks)
    heading = _column(clean_cell(column), clean_cell(marks.edition.record.title), most)
    lacking: dict[tuple[str, ...], list[str]] = {}
    unwritten: list[Message] = []
    for lms in _LMSS:
        path = folder / f"gradebook-{lms.name.lower()}.csv"
        table = lms.table(entries, heading)
        if not table.students:
            unwritten.append(Message(f"gradebook.{lms.name} needs"))
            continue
        rows = [*table.head, *(row for _, row in table.students)]
        path.write_bytes(csv_text(rows, quote_all=lms.quote_all).encode(lms.encoding))
        notes += [table.note] if table.note else []
        written = {entry.result.key for entry, _ in table.students}
        if left := tuple(each.result.label for each in entries if each.result.key not in written):
            lacking.setdefault(left, []).append(lms.name)
    if len(unwritten) == len(_LMSS):
        return [Message("gradebook.no ids" if entries else "gradebook.none final")]
    for labels, names in lacking.items():
        notes.append(Message("gradebook.by hand", names=names, students=some(labels, 3)))
    if unwritten:
        notes.append(Message("gradebook.unwritten", names=unwritten))
    stated = _STATED_MAXIMUM.search(heading.heading)
    if stated and abs(Fraction(stated[1].replace(",", ".")) - most) > Fraction(1, 100):
        notes.append(Message("gradebook.other maximum", stated=stated[1], most=points_text(most)))
    return notes


def _entries(marks: Marks) -> tuple[list[_Entry], Fraction, list[Message]]:
    """The students with a final score, the maximum that most of them have, and notes."""
    students = [*{_who(result): (result, _keys(result)) for result in marks.results}.values()]
    uses = Counter((kind, key.casefold()) for _, keys in students for kind, key in keys.items())
    final = [(result, keys) for result, keys in students if result.most and not result.provisional]
    maxima = Counter(result.most for result, _ in final)
    most = max(maxima, key=lambda each: (maxima[each], each), default=Fraction(0))
    entries = [
        _Entry(
            result,
            {kind: key for kind, key in keys.items() if uses[kind, key.casefold()] == 1},
            points_text(result.score * most / result.most),
        )
        for result, keys in final
    ]
    counts = {
        "provisional": len(students) - len(final),
        "missing": len(marks.missing),
        "excused": len(marks.excused),
    }
    left = [Message(f"gradebook.{what}", n=count) for what, count in counts.items() if count]
    notes = [Message("gradebook.left out", counts=left)] if left else []
    if scaled := len(final) - maxima[most]:
        notes.append(Message("gradebook.scaled", most=points_text(most), n=scaled))
    return entries, most, notes


def _who(result: Result) -> tuple[str, str]:
    account = result.account or Account()
    if id := result.student.id or account.login or account.email:
        return "id", id.casefold()
    return ("canvas", account.canvas_id) if account.canvas_id else ("script", result.key)


def _keys(result: Result) -> dict[str, str]:
    id, account = result.student.id or "", result.account or Account()
    # Without a student number, the id is one of the other keys.
    borrowed = "@" in id or id in (account.login, account.canvas_id)
    keys = {
        "number": None if borrowed else id,
        "email": account.email or (id if "@" in id else None),
        "login": account.login,
        "canvas_id": account.canvas_id,
    }
    # A key that starts like a formula cannot be both exact and safe to open.
    return {kind: key for kind, key in keys.items() if key and as_text(key) == key}


def _column(heading: str, quiz_title: str, most: Fraction) -> _Column:
    if heading != quiz_title:
        for form in (_BLACKBOARD_HEADING, _BRIGHTSPACE_HEADING, _CANVAS_HEADING):
            if full := form.fullmatch(heading):
                return _Column(heading, full[1], most)
    return _Column(heading, heading, most)


def _heading(column: _Column, form: re.Pattern[str], plain: str) -> str:
    own = column.heading != column.title and form.fullmatch(column.heading)
    return as_text(column.heading if own else plain)


def _keyed(
    entries: Sequence[_Entry], headings: dict[str, str], column: str, key: str | None = None
) -> _Table:
    """The students who have `key`, or else the commonest one, under every key that all have."""
    key = key or max(headings, key=lambda kind: sum(kind in each.keys for each in entries))
    known = [each for each in entries if key in each.keys]
    kinds = [kind for kind in headings if all(kind in each.keys for each in known)]
    rows = [(each, [*(each.keys[kind] for kind in kinds), each.score]) for each in known]
    return _Table([[*(headings[kind] for kind in kinds), column]], rows)


def _canvas(entries: Sequence[_Entry], column: _Column) -> _Table:
    # Canvas reads a closing "(2)" as an assignment's id, and drops what looks like a total.
    plain = _CANVAS_HEADING.sub(r"\1 [\2]", column.title)
    plain += " (quiz)" if plain in _CANVAS_COLUMNS else ""
    heading = _CANVAS_TOTAL.sub(r"\1-\2", _heading(column, _CANVAS_HEADING, plain))
    rows = []
    for each in entries:
        keys, account = each.keys, each.result.account or Account()
        login = keys.get("login") or keys.get("email", "")
        ids = [keys.get("canvas_id", ""), keys.get("number", ""), login]
        if any(ids):
            # Where no key matches, Canvas would give a bare name's score to any namesake.
            name = f"{each.result.student.name or ''} ({ids[1] or login or ids[0]})".strip()
            rows.append((each, [as_text(name), *ids, as_text(account.section or ""), each.score]))
    points = ["    Points Possible", "", "", "", "", points_text(column.most)]
    note = Message("gradebook.Canvas heading", heading=heading)
    changed = heading not in (column.heading, column.title)
    return _Table([[*_CANVAS_COLUMNS, heading], points], rows, note if changed else None)


def _moodle(entries: Sequence[_Entry], column: _Column) -> _Table:
    # Moodle gives the score of a row with a blank key to the student of the row above.
    headings = {"number": "ID number", "email": "Email address", "login": "Username"}
    return _keyed(entries, headings, as_text(column.title))


def _blackboard(entries: Sequence[_Entry], column: _Column) -> _Table:
    heading = _heading(column, _BLACKBOARD_HEADING, column.title)
    return _keyed(entries, {"login": "Username", "number": "Student ID"}, heading, "login")


def _brightspace(entries: Sequence[_Entry], column: _Column) -> _Table:
    heading = _heading(column, _BRIGHTSPACE_HEADING, f"{column.title} Points Grade")
    table = _keyed(entries, {"number": "OrgDefinedId", "login": "Username"}, heading)
    rows = [
        (each, [*(f"#{key}" for key in row[:-1]), row[-1], "#"]) for each, row in table.students
    ]
    return _Table([[*table.head[0], "End-of-Line Indicator"]], rows)


class _Lms(NamedTuple):
    name: str
    table: Callable[[Sequence[_Entry], _Column], _Table]
    encoding: str = "utf-8"
    quote_all: bool = False


_LMSS = (
    _Lms("Canvas", _canvas),
    _Lms("Moodle", _moodle),
    _Lms("Blackboard", _blackboard, "utf-8-sig", quote_all=True),
    _Lms("Brightspace", _brightspace),
)
