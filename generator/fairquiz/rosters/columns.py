"""Which columns of a roster hold the ids and the names."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from fairquiz.errors import InputError, Place
from fairquiz.messages import Message
from fairquiz.system.spreadsheets import TITLE_ROWS, Row

# Each kind's headings, best first, as `heading` leaves them.
_HEADINGS = {
    "number": "sisuserid sisid orgdefinedid studentid studentnumber studentno studentidnumber "
    "idnumber idno matriculationnumber 학번 id번호 학생번호 수험번호 id ids studentids "
    "studentidno studentnum sid sidno uin universityid universitynumber campusid "
    "matricno matricnumber matricid matric matriculationno matriculation "
    "registrationnumber registrationno regno enrollmentnumber enrollmentno enrolmentnumber "
    "enrolmentno admissionnumber admissionno candidatenumber candidateno rollnumber rollno "
    "학적번호 학번사번 학번교번 uid netid",
    "email": "email emailaddress emails studentemail 이메일 이메일주소",
    "login": "sisloginid username userid loginid login 아이디 사용자이름 netid",
    "name": "fullname studentname 성명 학생명 학생이름 name 이름 student names students 학생",
    "family": "lastname familyname surname last family 성",
    "given": "firstname givenname givennames forename first given",
}
_KNOWN = set(" ".join(_HEADINGS.values()).split())
_NUMBER_RANKS = {name: rank for rank, name in enumerate(_HEADINGS["number"].split())}
# These alone make no row a header: a title may hold one too.
_ROLE_HEADINGS = "role roles courserole userrole 역할 enrollmenttype usertype 신분 type 구분"

ID = re.compile(r"(?=.*\d)[\w.,/+-]+|[^\s@]+@[^\s@]+", re.ASCII)
# Shorter numbers, and decimals, may be scores or row counters.
_PLAIN_ID = re.compile(r"(?!\d+[.,]\d+$)(?=.{4})(" + ID.pattern + ")", re.ASCII)
_PLAIN_NAME = re.compile(r"[^\W\d][^\d@]+")


@dataclass(frozen=True)
class Columns:
    """Positions in a row. `inverted` says that a name may read "Family, Given"."""

    number: int | None = None
    email: int | None = None
    login: int | None = None
    name: int | None = None
    family: int | None = None
    given: int | None = None
    canvas_id: int | None = None
    section: int | None = None
    role: int | None = None
    language: int | None = None
    inverted: bool = False
    canvas: bool = False


def student_number_rank(cell: str) -> int | None:
    """0 for the best heading of student numbers, more for a worse one, and None for any other."""
    return _NUMBER_RANKS.get(_column_heading(cell))


def find_header(rows: list[Row]) -> int | None:
    """The position of the row with most known headings, since a title may hold one too."""

    def known(row: Row, below: list[Row]) -> int:
        headings = [_column_heading(cell) for cell in row.cells[:200]]
        found = _KNOWN.intersection(headings)
        # Sid is also a given name.
        if "sid" in found and not _mostly(ID, _cells(below, headings.index("sid"))):
            found.remove("sid")
        # "0020417,Ann Lee,Student" is no header.
        return 0 if len(found) == 1 and any(map(_PLAIN_ID.fullmatch, row.cells[:2])) else len(found)

    counts = [known(row, rows[at + 1 : at + 100]) for at, row in enumerate(rows[:TITLE_ROWS])]
    return counts.index(max(counts)) if any(counts) else None


def headed_columns(header: Row, body: list[Row], file: str) -> Columns:
    place = Place(file, header.line)
    headings = [_column_heading(cell) for cell in header.cells]
    canvas = "id" in headings and (
        not {"sisuserid", "sisloginid", "sisid"}.isdisjoint(headings)
        or any(row.cells[0] == "Points Possible" for row in body[:2])
    )
    found: dict[str, int] = {}
    for kind, names in _HEADINGS.items():
        for name in names.split():
            # Canvas's "ID" is its own number, not the student's.
            if name in headings and not (canvas and name == "id"):
                found.setdefault(kind, headings.index(name))
    for at in found.values():
        if header.cells.count(header.cells[at]) > 1:
            raise InputError(
                Message("roster.heading twice", heading=header.cells[at]),
                place,
            )
    named = headings[found["name"]] if "name" in found else None
    if "family" in found and "given" not in found and named in ("name", "이름"):
        found["given"] = found["name"]
    if "family" in found and "given" in found:
        found.pop("name", None)
    if not canvas and "number" not in found and "email" not in found and "login" in found:
        found["number"] = found["login"]

    if roles := [name for name in _ROLE_HEADINGS.split() if name in headings]:
        found["role"] = headings.index(roles[0])

    others = [at for at, each in enumerate(headings) if each not in _KNOWN and each not in roles]
    if not canvas and found.keys().isdisjoint({"number", "email"}):
        _refuse_lookalike("id", _PLAIN_ID, others, header, body, place)
    if found.keys().isdisjoint({"name", "family", "given"}):
        _refuse_lookalike("name", _PLAIN_NAME, others, header, body, place)
    if canvas:
        found["canvas_id"] = headings.index("id")
    for name in ("언어", "lang", "preferredlanguage", "language"):
        if name in headings:
            found["language"] = headings.index(name)
    if "section" in headings:
        found["section"] = headings.index("section")
    return Columns(**found, inverted=named == "student" or len(headings) == 1, canvas=canvas)


def headless_columns(rows: list[Row], file: str) -> Columns:
    """A list of ids, of names, or of both side by side. Anything else needs a header."""
    used = sorted({at for row in rows for at, cell in enumerate(row.cells) if cell})
    pattern = ID if len(used) == 1 else _PLAIN_ID
    ids = [at for at in used[:2] if _mostly(pattern, _cells(rows, at))]
    names = [at for at in used if at not in ids]
    for row in rows:
        if len(used) > 2 or len(ids) > 1 or len(names) > 1:
            fits = sum(map(bool, row.cells)) < 2 and row is not rows[-1]
        else:
            fits = all(
                bool(ID.fullmatch(cell)) == (at in ids) for at, cell in enumerate(row.cells) if cell
            )
        if not fits:
            raise InputError(
                Message("roster.no header", row=quoted(row)),
                Place(file, row.line),
            )
    return Columns(min(ids, default=None), name=min(names, default=None), inverted=not ids)


def quoted(row: Row) -> str:
    text = ", ".join(filter(None, row.cells))
    return f"'{text[:60]}…'" if len(text) > 60 else f"'{text}'"


@lru_cache(maxsize=1024)
def heading(cell: str) -> str:
    # A bracket with digits is kept: it marks a Canvas assignment, whatever its title.
    return re.sub(r"\([^\d()]*\)|[\W_]", "", unicodedata.normalize("NFKC", cell[:80]).casefold())


def _column_heading(cell: str) -> str:
    """Like `heading`, but "Student #" is a heading of student numbers, not of names."""
    name = heading(cell)
    return "studentno" if name == "student" and "#" in cell else name


def _cells(rows: list[Row], at: int) -> list[str]:
    return [row.cells[at] for row in rows[:100] if at < len(row.cells) and row.cells[at]]


def _mostly(pattern: re.Pattern[str], cells: list[str]) -> bool:
    return 2 * sum(bool(pattern.fullmatch(cell)) for cell in cells) > len(cells)


def _refuse_lookalike(
    kind: str,
    pattern: re.Pattern[str],
    others: list[int],
    header: Row,
    body: list[Row],
    place: Place,
) -> None:
    """Refuses a column with an unknown heading that seems to hold ids or names."""
    for at in others:
        cells = _cells(body, at)
        if len(set(cells)) == len(cells) > len(body[:100]) / 2 and _mostly(pattern, cells):
            message = Message(f"roster.{kind} column", n=at + 1, heading=header.cells[at][:60])
            raise InputError(message, place)
