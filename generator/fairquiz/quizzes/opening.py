"""Choosing a build's edition and class, from its quiz, its options and any earlier record."""

import secrets
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from fairquiz.errors import InputError, some
from fairquiz.items.random_streams import RandomStream
from fairquiz.messages import Message
from fairquiz.quizzes.edition import Edition
from fairquiz.quizzes.fingerprints import is_sealed
from fairquiz.quizzes.quiz import Quiz
from fairquiz.quizzes.rebuild import CannotResumeError, items_as_issued, resume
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
    fresh: Message | None = None
    """Why a new edition is to start, even if the papers could survive or have answers."""
    match: Match | None = None
    same: Mapping[str, str] | None = None
    """`match` and `same` pair students with papers, where a changed roster leaves that unclear."""


class Opening(NamedTuple):
    edition: Edition
    break_reason: Message | None
    """Why a new edition replaces the record's. None if it does not, or there is no record."""
    notes: list[Message]


def open_edition(
    quiz: Quiz,
    asked: BuildOptions,
    earlier: Record | None,
    next_number: int,
    folder: Path | None = None,
) -> Opening:
    """The record's edition with its papers if they survive, and else a new one without papers.

    `folder` is the one that the record was read from.
    """
    resumable = None if asked.fresh else earlier
    seed = quiz.seed or secrets.token_hex(16)
    if resumable and quiz.seed in (None, resumable.seed_in_file):
        seed = resumable.seed
    seed = asked.seed or seed
    versions = asked.versions or (resumable.versions if resumable else None)
    topics = resumable.slots if resumable and resumable.seed == seed else ()
    reason = asked.fresh if earlier else None
    if resumable:
        try:
            slots = fill_slots(
                quiz, RandomStream(seed, "topics"), topics, items_as_issued(quiz, resumable)
            )
        except InputError as error:
            # The quiz may ask for what only the bank's present items have.
            reason = error.placed
        else:
            codes = resumable.earlier_codes
            edition = Edition(quiz, seed, resumable.edition, slots, versions, codes)
            sealed = folder is not None and is_sealed(folder, edition)
            try:
                return Opening(edition, None, resume(edition, resumable, sealed))
            except CannotResumeError as error:
                reason = error.args[0]
    slots = fill_slots(quiz, RandomStream(seed, "topics"), topics)
    codes = [*earlier.earlier_codes, *sorted(p.code for p in earlier.papers)] if earlier else []
    return Opening(Edition(quiz, seed, next_number, slots, versions, codes), reason, [])


def kept_papers(edition: Edition, codes: Collection[str]) -> list[Message]:
    """Notes on the current papers that were issued before, under these codes."""
    kept = [paper for paper in edition.current if paper.code in codes]
    if not kept:
        return []
    notes = [Message("issuing.kept", n=len(kept))]
    others = [
        paper.label
        for paper in kept
        if any(
            slot.of(paper.student).item.id != draw.slot.item.id
            for slot, draw in zip(edition.slots, edition.hand(paper), strict=True)
        )
    ]
    if others:
        notes.append(Message("issuing.other questions", papers=some(others)))
    return notes


def seats(asked: BuildOptions, earlier: Record | None, at_least_one: bool) -> list[Seat]:
    """The class as given or as on record, and then the spare papers."""
    current = [p for p in earlier.papers if p.status == "current"] if earlier else []
    students = asked.students
    if students is None:
        students = [p.seat for p in current if not p.spare]
    spare = sum(paper.spare for paper in current) if asked.spare is None else asked.spare
    everyone = [*students, *[Seat(Student(), spare=True)] * spare]
    return [Seat(Student())] if at_least_one and not everyone else everyone
