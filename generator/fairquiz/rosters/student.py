"""The person a paper is made for."""

import re
from dataclasses import dataclass
from typing import NamedTuple

_RUINED = re.compile(r"\d([.,]\d+)?[eE]\+\d+|#(N/A|NAME\?|(REF|VALUE|DIV/0|NUM|NULL|SPILL)!)")


@dataclass(frozen=True)
class Student:
    id: str | None = None
    name: str | None = None


@dataclass(frozen=True)
class Account:
    """How an LMS knows a student, as far as the roster or a response file says."""

    email: str | None = None
    login: str | None = None
    canvas_id: str | None = None
    section: str | None = None


class Seat(NamedTuple):
    """Someone who needs a paper."""

    student: Student
    spare: bool = False
    account: Account | None = None
    language: str | None = None
    """Of their paper, if the roster gives one."""


def is_ruined(text: str) -> bool:
    """Whether a spreadsheet turned an id into a rounded number (2.05E+04) or an error (#N/A)."""
    return bool(_RUINED.fullmatch(text))


def bare_id(id: str | None) -> str:
    """An id in lower case and without leading zeros, which a spreadsheet drops."""
    return (id.casefold().lstrip("0") or "0") if id else ""


def same_id(a: str | None, b: str | None) -> bool:
    return bare_id(a) == bare_id(b)
