"""From a quiz, a class and any earlier record to an edition."""

import secrets
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fairquiz.errors import some
from fairquiz.items.random_streams import RandomStream
from fairquiz.quizzes.edition import Edition
from fairquiz.quizzes.quiz import Quiz
from fairquiz.quizzes.rebuild import CannotResumeError, resume
from fairquiz.quizzes.record import Record
from fairquiz.quizzes.slots import fill_slots
from fairquiz.rosters.changes import Match
from fairquiz.rosters.student import Seat, Student


@dataclass(frozen=True)
class BuildOptions:
    """What one build asks for. Where something is None, the record's setting stands."""

    students: Sequence[Seat] | None = None
    spare: int | None = None
    versions: int | None = None
    seed: str | None = None
    fresh: str | None = None
    """Why a new edition is to start, even if the papers could survive or have answers."""
    match: Match | None = None
    same: Mapping[str, str] | None = None
    """These two say who is who, where a changed roster leaves that unclear."""


class Opening(NamedTuple):
    edition: Edition
    break_reason: str | None
    """Why the record's edition does not go on, if there is a record and it does not."""
    notes: list[str]


def open_edition(
    quiz: Quiz, asked: BuildOptions, earlier: Record | None, next_number: int
) -> Opening:
    """The record's edition with its papers if they survive, and else a new one without papers."""
    standing = None if asked.fresh else earlier
    seed = quiz.seed or secrets.token_hex(16)
    if standing and quiz.seed in (None, standing.seed_in_file):
        seed = standing.seed
    seed = asked.seed or seed
    versions = asked.versions or (standing.versions if standing else None)
    same_seed = standing is not None and standing.seed == seed
    slots = fill_slots(
        quiz, RandomStream(seed, "topics"), standing.slots if standing and same_seed else ()
    )
    reason = asked.fresh if earlier else None
    if standing:
        edition = Edition(quiz, seed, standing.edition, slots, versions, standing.earlier_codes)
        try:
            return Opening(edition, None, resume(edition, standing))
        except CannotResumeError as error:
            reason = str(error)
    codes = [*earlier.earlier_codes, *sorted(p.code for p in earlier.papers)] if earlier else []
    return Opening(Edition(quiz, seed, next_number, slots, versions, codes), reason, [])


def kept_papers(edition: Edition, codes: Collection[str]) -> list[str]:
    """Notes on the current papers that were issued before, under these codes."""
    kept = [paper for paper in edition.current if paper.code in codes]
    if not kept:
        return []
    notes = [
        f"The papers issued before ({len(kept):,}) keep their numbers and codes. For another "
        "class, build into another folder with --out, or start a new edition with --fresh."
    ]
    others = [
        paper.label
        for paper in kept
        if any(
            slot.of(paper.student).item.id != draw.slot.item.id
            for slot, draw in zip(edition.slots, edition.hand(paper), strict=True)
        )
    ]
    if others:
        notes.append(
            "These papers keep other questions than 'instead' now gives their students, until "
            f"you --reissue them: {some(others)}."
        )
    return notes


def seats(asked: BuildOptions, earlier: Record | None, at_least_one: bool) -> list[Seat]:
    """The class as given or as on record, and then the spare papers."""
    current = [p for p in earlier.papers if p.status == "current"] if earlier else []
    students = asked.students
    if students is None:
        students = [Seat(p.student, account=p.account) for p in current if not p.spare]
    spare = sum(paper.spare for paper in current) if asked.spare is None else asked.spare
    everyone = [*students, *[Seat(Student(), spare=True)] * spare]
    return everyone or [Seat(Student())] * at_least_one
