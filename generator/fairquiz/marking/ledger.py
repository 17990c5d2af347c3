"""marks/ledger.json: every answer and every decision of the teacher. Marks are made from it."""

from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from fairquiz.classes.student import Account, Student
from fairquiz.errors import InputError, Place

FILE = "ledger.json"
VERSION = 1
TOTAL = "score"
"""In place of a part's name, for a mark that the teacher gives to the whole paper."""


class Answer(Struct, frozen=True, omit_defaults=True, gc=False):
    """An answer as it would stand on paper: a number, letters, four numbers or words."""

    text: str = ""
    chosen: str | None = None
    """The name of the explanation that an LMS offered, and the student chose."""
    unreadable: str | None = None
    """Why a file's cell could not be made into an answer. `text` is then the cell."""


class Script(Struct, omit_defaults=True):
    """What one student handed in. Answers and marks are by the name of their part."""

    edition: int
    code: str | None
    """None for an attempt in an LMS."""
    student: Student
    questions: tuple[str, ...]
    source: str
    """The file and the line."""
    account: Account | None = None
    answers: dict[str, Answer] = {}
    marks: dict[str, str] = {}
    """The teacher's own, as typed."""
    filed: dict[str, str] = {}
    """The marks as response files last had them. Marking such a file again decides nothing anew."""
    basis: tuple[str, str] | None = None
    """The teacher's total, and what the parts came to when it was given."""
    doubts: list[str] = []
    accepted: bool = False
    """The teacher has seen the doubts, and lets these answers stand."""
    replaced: list[dict[str, Answer]] = []
    """Answers that later ones took the place of, oldest first."""


class Stray(Struct):
    """A row that could not be given to any paper."""

    file: str
    line: int
    why: str
    answers: dict[str, Answer]


class Ledger(Struct):
    format: Literal["fairquiz marks"] = "fairquiz marks"
    version: int = VERSION
    scripts: dict[str, Script] = {}
    strays: list[Stray] = []
    dropped: list[tuple[str, str]] = []
    """The item and the name of each part that counts for no one."""
    dropped_in: dict[int, list[tuple[str, str]]] = {}
    """By earlier edition, those that were dropped in its time. A later one may have mended them."""
    given: dict[str, dict[str, str]] = {}
    """By script, its marks as marks.csv last had them."""
    outdated: dict[str, list[dict[str, str]]] = {}
    """By script, as it had them before. A spreadsheet that was left open still does."""
    sheet: str = ""
    """The SHA-256 of that marks.csv, which tells whether the teacher has edited it."""
    column: str | None = None
    """The heading in gradebooks, if it is not the quiz's title."""


class _Header(Struct):
    format: Literal["fairquiz marks"]
    version: int


def read_ledger(path: Path) -> Ledger:
    if not path.exists():
        return Ledger()
    try:
        data = path.read_bytes()
        if (version := msgspec.json.decode(data, type=_Header).version) <= VERSION:
            return msgspec.json.decode(data, type=Ledger)
        message = f"a newer fairquiz wrote this (format version {version}). Upgrade fairquiz."
    except (msgspec.MsgspecError, RecursionError) as error:
        message = (
            f"this file is damaged ({error}). Restore it, or move the marks folder and marks.csv "
            "elsewhere and mark the response files again."
        )
    raise InputError(message, Place(str(path)))
