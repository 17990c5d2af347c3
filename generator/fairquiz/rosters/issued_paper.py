"""A paper as the record has it: its code, its questions, and whose it is."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from fairquiz.messages import Message, joined
from fairquiz.rosters.student import Account, Seat, Student


class Paper(Struct, frozen=True):
    """One student's paper, or an unnamed one.

    A paper that is not `current` is no longer printed, but can still be marked: it is
    `replaced` by a reissue, or `withdrawn` because its student left the roster.
    `person` is the code of its student's first paper, if this is a reissue. `former` has the ids
    and names that the student had before the roster was corrected. `language` is the
    student's own, in place of the quiz's.
    """

    code: str
    student: Student
    questions: tuple[str, ...]
    version: int | None = None
    spare: bool = False
    status: Literal["current", "replaced", "withdrawn"] = "current"
    account: Account | None = None
    person: str | UnsetType = UNSET
    former: tuple[Student, ...] | UnsetType = UNSET
    language: str | UnsetType = UNSET
    large_print: bool | UnsetType = UNSET

    @property
    def seat(self) -> Seat:
        return Seat(self.student, self.spare, self.account, self.language or None)

    @property
    def identity(self) -> str:
        """The same for all of one student's papers."""
        return self.code if self.person is UNSET else self.person

    @property
    def known_as(self) -> tuple[Student, ...]:
        """Every id and name that its student has had, the present one last."""
        return (self.student,) if self.former is UNSET else (*self.former, self.student)

    @property
    def label(self) -> Message:
        return label(self.student, self.code)


def label(student: Student, code: str | None) -> Message:
    """How a message names a paper."""
    paper = code and Message("class.paper", code=code)
    return joined(filter(None, [student.name, student.id, paper]), " ")
