"""Final scores, as the files that four LMSs import into their gradebooks."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from fairquiz.errors import InputError, some
from fairquiz.marking.results import Marks, Result, points_text
from fairquiz.messages import Message, worded
from fairquiz.rosters.issued_paper import Paper
from fairquiz.rosters.roster import clean_cell
from fairquiz.rosters.student import Account, Student
from fairquiz.system.safe_csv import as_text, csv_text

_CANVAS_HEADING = re.compile(r"(.+) \((\d+)\)")
_BLACKBOARD_HEADING = re.compile(r"(.+?)(?: ?\[[^\[\]]*\])? ?\|\d+")
_BRIGHTSPACE_HEADING = re.compile(r"(.+) Points Grade(?: <.*>)?")
_OUT_OF = re.compile(r"(.+?) ?\((out of \d[\d.,]*|\d[\d.,]*점 만점)\)", re.IGNORECASE)  # not shown
_LMS_MAXIMUM = re.compile(r"(?:Total Pts: (?:up to )?|MaxPoints:)\d[\d.,]*")  # not shown
_NOT_IN_BRIGHTSPACE = re.compile(r'[/"*<>+=|,%]')
_BRIGHTSPACE_LENGTH = 128
_CANVAS_COLUMNS = ("Student", "ID", "SIS User ID", "SIS Login ID", "Section")
_CANVAS_TOTAL = re.compile(r"(Current|Final|Override) (Score|Points|Grade|Status)")


class _Entry(NamedTuple):
    owner: Result | Paper
    keys: dict[str, str]
    """Those of "number", "email", "login" and "canvas_id" that only this student has."""
    share: Fraction | None
    """Of the points. None for an excused student."""

    def score(self, most: Fraction) -> str:
        return "EX" if self.share is None else points_text(self.share * most)


class _Column(NamedTuple):
    heading: str
    """As given, which may be in one LMS's form."""
    title: str
    most: Fraction
    language: str


class _Table(NamedTuple):
    head: list[list[str]]
    students: list[tuple[_Entry, list[str]]]
    note: Message | None = None


def write_gradebooks(marks: Marks, folder: Path, heading: str) -> list[Message]:
    """Returns notes."""
    entries = _entries(marks)
    final = [each.owner for each in entries if isinstance(each.owner, Result)]
    column = _column(clean_cell(heading), marks, final)
    notes = _notes(marks, final, column.most)
    lacking: dict[tuple[str, ...], list[str]] = {}
    unwritten: list[Message] = []
    for lms in _LMSS:
        path = folder / f"gradebook-{lms.name.lower()}.csv"
        taken = [each for each in entries if lms.excuses or each.share is not None]
        table = lms.table(taken, column)
        if all(entry.share is None for entry, _ in table.students):
            unwritten.append(Message(f"gradebook.{lms.name} needs"))
            continue
        rows = [*table.head, *(row for _, row in table.students)]
        path.write_bytes(csv_text(rows, quote_all=lms.quote_all).encode(lms.encoding))
        notes += [table.note] if table.note else []
        written = {id(entry) for entry, _ in table.students}
        if left := tuple(each.owner.label for each in taken if id(each) not in written):
            lacking.setdefault(left, []).append(lms.name)
    if len(unwritten) == len(_LMSS):
        return [Message("gradebook.no ids" if final else "gradebook.none final")]
    for labels, names in lacking.items():
        notes.append(Message("gradebook.by hand", names=names, students=some(labels, 3)))
    if unwritten:
        notes.append(Message("gradebook.unwritten", names=unwritten))
    return notes


def _entries(marks: Marks) -> list[_Entry]:
    """The students who have a final score, and then those who are excused."""
    owners: list[Result | Paper] = [*_last_results(marks), *marks.excused]
    students = [(each, _keys(each.student, each.account)) for each in owners]
    uses = Counter((kind, key.casefold()) for _, keys in students for kind, key in keys.items())
    entries = []
    for owner, keys in students:
        own = {kind: key for kind, key in keys.items() if uses[kind, key.casefold()] == 1}
        if isinstance(owner, Paper):
            entries.append(_Entry(owner, own, None))
        elif owner.most and not owner.provisional:
            entries.append(_Entry(owner, own, owner.score / owner.most))
    return entries


def _last_results(marks: Marks) -> list[Result]:
    return [*{_who(result): result for result in marks.results}.values()]


def _notes(marks: Marks, final: Sequence[Result], most: Fraction) -> list[Message]:
    counts = {"provisional": len(_last_results(marks)) - len(final), "missing": len(marks.missing)}
    left = [Message(f"gradebook.{what}", n=count) for what, count in counts.items() if count]
    notes = [Message("gradebook.left out", counts=left)] if left else []
    if marks.excused:
        notes.append(Message("gradebook.excused", n=len(marks.excused)))
    if scaled := sum(each.most != most for each in final):
        notes.append(Message("gradebook.scaled", most=points_text(most), n=scaled))
    return notes


def _who(result: Result) -> tuple[str, str]:
    account = result.account or Account()
    if id := result.student.id or account.login or account.email:
        return "id", id.casefold()
    return ("canvas", account.canvas_id) if account.canvas_id else ("script", result.key)


def _keys(student: Student, account: Account | None) -> dict[str, str]:
    id, account = student.id or "", account or Account()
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


def _column(heading: str, marks: Marks, final: Sequence[Result]) -> _Column:
    """It is out of the maximum that its heading states, or else that most students have."""
    record = marks.edition.record
    maxima = Counter(each.most for each in final)
    most = max(maxima, key=lambda each: (maxima[each], each), default=Fraction(0))
    if heading == clean_cell(record.title):
        return _Column(heading, heading, most, record.language)
    # A text column in Blackboard is out of 0, and takes the points as they are.
    if stated := _OUT_OF.fullmatch(heading):
        heading, most = stated[1], _maximum(stated[2]) or most
    elif stated := _LMS_MAXIMUM.search(heading):
        most = _maximum(stated[0]) or most
    forms = (_BLACKBOARD_HEADING, _BRIGHTSPACE_HEADING, _CANVAS_HEADING)
    title = next((full[1] for form in forms if (full := form.fullmatch(heading))), heading)
    return _Column(heading, title, most, record.language)


def _maximum(statement: str) -> Fraction:
    """1,000 could be one or a thousand, and so a maximum has at most two decimal places."""
    number = re.sub(r"[^\d.,]", "", statement)
    if not re.fullmatch(r"\d{1,6}([.,]\d\d?)?", number):
        raise InputError(Message("gradebook.unclear maximum", stated=number[:20]))
    return Fraction(number.replace(",", "."))


def _heading(column: _Column, form: re.Pattern[str], plain: str) -> str:
    own = column.heading != column.title and form.fullmatch(column.heading)
    return as_text(column.heading if own else plain)


def _keyed(
    entries: Sequence[_Entry],
    headings: dict[str, str],
    maxima: dict[str, Fraction],
    key: str | None = None,
) -> _Table:
    """The students who have `key`, or else the commonest one, under every key that all have.

    `maxima` has what each column of scores is out of, by its heading.
    """
    key = key or max(headings, key=lambda kind: sum(kind in each.keys for each in entries))
    known = [each for each in entries if key in each.keys]
    kinds = [kind for kind in headings if all(kind in each.keys for each in known)]
    rows = [
        (each, [*(each.keys[kind] for kind in kinds), *map(each.score, maxima.values())])
        for each in known
    ]
    return _Table([[*(headings[kind] for kind in kinds), *maxima]], rows)


def _canvas(entries: Sequence[_Entry], column: _Column) -> _Table:
    # Canvas reads a closing "(2)" as an assignment's id, and drops what looks like a total.
    plain = _CANVAS_HEADING.sub(r"\1 [\2]", column.title)
    plain += " (quiz)" if plain in _CANVAS_COLUMNS else ""
    heading = _CANVAS_TOTAL.sub(r"\1-\2", _heading(column, _CANVAS_HEADING, plain))
    rows = []
    for each in entries:
        keys, account = each.keys, each.owner.account or Account()
        login = keys.get("login") or keys.get("email", "")
        ids = [keys.get("canvas_id", ""), keys.get("number", ""), login]
        if any(ids):
            # Where no key matches, Canvas would give a bare name's score to any namesake.
            name = f"{each.owner.student.name or ''} ({ids[1] or login or ids[0]})".strip()
            section = as_text(account.section or "")
            rows.append((each, [as_text(name), *ids, section, each.score(column.most)]))
    points = ["    Points Possible", "", "", "", "", points_text(column.most)]
    note = Message("gradebook.Canvas heading", heading=heading)
    changed = heading not in (column.heading, column.title)
    return _Table([[*_CANVAS_COLUMNS, heading], points], rows, note if changed else None)


def _moodle(entries: Sequence[_Entry], column: _Column) -> _Table:
    # Moodle gives the score of a row with a blank key to the student of the row above.
    headings = {"number": "ID number", "email": "Email address", "login": "Username"}
    # A new grade item is out of 100, and no file can say otherwise.
    percent = worded(Message("gradebook.percent", title=column.title), column.language, "file")
    maxima = {as_text(percent): Fraction(100), as_text(column.title): column.most}
    return _keyed(entries, headings, maxima)


def _blackboard(entries: Sequence[_Entry], column: _Column) -> _Table:
    heading = _heading(column, _BLACKBOARD_HEADING, column.title)
    headings = {"login": "Username", "number": "Student ID"}
    return _keyed(entries, headings, {heading: column.most}, "login")


def _brightspace(entries: Sequence[_Entry], column: _Column) -> _Table:
    name = " ".join(_NOT_IN_BRIGHTSPACE.sub(" ", column.title).split())
    name = name[:_BRIGHTSPACE_LENGTH].rstrip() or "Quiz"
    plain = f"{name} Points Grade <Numeric MaxPoints:{points_text(column.most)}>"  # not shown
    heading = _heading(column, _BRIGHTSPACE_HEADING, plain)
    table = _keyed(entries, {"number": "OrgDefinedId", "login": "Username"}, {heading: column.most})
    rows = [
        (each, [*(f"#{key}" for key in row[:-1]), row[-1], "#"]) for each, row in table.students
    ]
    return _Table([[*table.head[0], "End-of-Line Indicator"]], rows)


class _Lms(NamedTuple):
    name: str
    table: Callable[[Sequence[_Entry], _Column], _Table]
    encoding: str = "utf-8"
    quote_all: bool = False
    excuses: bool = False
    """Its importer takes EX for an excused student."""


_LMSS = (
    _Lms("Canvas", _canvas, excuses=True),
    _Lms("Moodle", _moodle),
    _Lms("Blackboard", _blackboard, "utf-8-sig", quote_all=True),
    _Lms("Brightspace", _brightspace),
)
