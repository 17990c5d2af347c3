"""From a quiz, a class and any earlier record to an edition."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fairquiz.classes.student import Seat, Student
from fairquiz.items.chance import Chance
from fairquiz.quizzes.edition import Edition
from fairquiz.quizzes.quiz import Quiz
from fairquiz.quizzes.record import Record
from fairquiz.quizzes.resuming import CannotResumeError, resume
from fairquiz.quizzes.slots import fill_slots


@dataclass(frozen=True)
class Wishes:
    """What one build asks for. Where something is None, the record's setting stands."""

    students: Sequence[Seat] | None = None
    spare: int | None = None
    versions: int | None = None
    seed: str | None = None
    fresh: bool = False


class Opening(NamedTuple):
    edition: Edition
    break_reason: str | None
    """Why the record's edition does not go on, if there is a record and it does not."""
    notes: list[str]


def open_edition(quiz: Quiz, wishes: Wishes, earlier: Record | None, next_number: int) -> Opening:
    """The record's edition with its papers if they survive, and else a new one without papers."""
    standing = None if wishes.fresh else earlier
    seed = quiz.seed or secrets.token_hex(16)
    if standing and quiz.seed in (None, standing.seed_in_file):
        seed = standing.seed
    seed = wishes.seed or seed
    versions = wishes.versions or (standing.versions if standing else None)
    same_seed = standing is not None and standing.seed == seed
    slots = fill_slots(
        quiz, Chance(seed, "topics"), standing.slots if standing and same_seed else ()
    )
    reason = "--fresh was given" if earlier else None
    if standing:
        edition = Edition(quiz, seed, standing.edition, slots, versions, standing.earlier_codes)
        try:
            return Opening(edition, None, resume(edition, standing))
        except CannotResumeError as error:
            reason = str(error)
    codes = [*earlier.earlier_codes, *sorted(p.code for p in earlier.papers)] if earlier else []
    return Opening(Edition(quiz, seed, next_number, slots, versions, codes), reason, [])


def seats(wishes: Wishes, earlier: Record | None, at_least_one: bool) -> list[Seat]:
    """The class as given or as on record, and then the spare papers."""
    current = [p for p in earlier.papers if p.status == "current"] if earlier else []
    students = wishes.students
    if students is None:
        students = [Seat(p.student, account=p.account) for p in current if not p.spare]
    spare = sum(paper.spare for paper in current) if wishes.spare is None else wishes.spare
    everyone = [*students, *[Seat(Student(), spare=True)] * spare]
    return everyone or [Seat(Student())] * at_least_one
