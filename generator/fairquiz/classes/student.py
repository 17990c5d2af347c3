"""The person a paper is made for."""

from dataclasses import dataclass
from typing import NamedTuple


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


def bare_id(id: str | None) -> str:
    """A spreadsheet drops leading zeros."""
    return (id.casefold().lstrip("0") or "0") if id else ""


def same_id(a: str | None, b: str | None) -> bool:
    return bare_id(a) == bare_id(b)
