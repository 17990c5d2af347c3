"""Telling a roster's titles, totals and notes from its students."""

import re

from fairquiz.rosters.columns import ID, Columns
from fairquiz.system.spreadsheets import Row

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


def has_title_word(name: str) -> bool:
    return bool(_TITLE.search(name))


def is_total(row: Row) -> bool:
    """Whether the row is a label such as "Total", with only figures beside it."""
    label, *rest = filter(None, row.cells)
    return bool(_LABEL.fullmatch(label)) and all(map(_FIGURE.fullmatch, rest))


def may_be_student(title: Row, columns: Columns, id: str, name: str, set_apart: bool) -> bool:
    """Whether a row above the header may be a student. `set_apart`: an empty line follows it."""
    if _NOTE.search(name):
        return False
    if columns.number is None and columns.email is None:
        return bool(name) and not set_apart
    first = title.cells[0]
    return bool(ID.fullmatch(id) and (ID.fullmatch(first.lstrip("#")) or not _NOTE.search(first)))


def is_no_student(row: Row, columns: Columns, id: str, name: str) -> bool:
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


def is_doubtful(row: Row, id: str, name: str) -> bool:
    """Whether a row below the header may be a note as well as a student."""
    if ID.fullmatch(id.replace(" ", "") if id[:1].isdigit() and name else id):
        return False
    if id:
        return bool(_NOTE.search(id)) or (" " in id and not name)
    if sum(map(bool, row.cells)) > 1:
        return not name or name.lower() in _LABEL_OR_NAME
    return not name or bool(_NOTE.search(name) and not re.fullmatch(r"(?i)student \d+", name))
