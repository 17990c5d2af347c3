"""Digests of all that a question or a paper depends on, by which a rebuild skips work."""

from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

import msgspec

from fairquiz import limits
from fairquiz.errors import InputError, Place
from fairquiz.quizzes import record
from fairquiz.quizzes.edition import Batch, Edition
from fairquiz.quizzes.slots import Slot
from fairquiz.rosters.issued_paper import Paper
from fairquiz.system import program
from fairquiz.system.commit_plan import digest_of
from fairquiz.system.files import read_bytes
from fairquiz.system.folder import HIDDEN, Folder

_SEAL = "seal"
"""A digest of the record together with the sources that it was written from."""


def of_sources(edition: Edition) -> bytes:
    """Of the program, the quiz, its items and its course, but not of the class or the draws."""
    quiz = edition.quiz
    logo = None
    # A writer that needs the logo says what is wrong with it.
    with suppress(InputError, OSError):
        if quiz.logo and quiz.logo.is_file():
            logo = read_bytes(quiz.logo, limits.LOGO_BYTES)
    # The file's text stands for its requests, and for its wording in other languages.
    settings = replace(quiz, place=Place(""), requests=(), avoid=(), logo=None)
    digest = sha256(program.DIGEST)
    digest.update(repr((settings, logo, edition.seed, edition.number, edition.versions)).encode())
    for slot in edition.forms:
        digest.update(msgspec.msgpack.encode(_sources(slot)))
    return digest.digest()


def _sources(slot: Slot) -> tuple[object, ...]:
    item, cases = slot.item, [case.name for case in slot.cases]
    asked = repr((slot.number, cases, slot.points, slot.as_choice, slot.pinned))
    return (
        asked,
        item.id,
        item.source,
        item.attachments.files,
        item.course.source,
        item.course.words,
    )


def of_unit(edition: Edition, unit: Paper | Batch) -> bytes:
    """Of a paper or a batch, with its draws."""
    forms = edition.forms
    draws = [
        (forms.index(slot), variant.case, variant.parameters, story, options)
        for _, slot, variant, story, options in map(edition.draws.__getitem__, unit.questions)
    ]
    return sha256(msgspec.json.encode((unit, draws))).digest()


def seal(folder: Folder, sources: bytes) -> None:
    """Notes that the staged record has just been written from these sources."""
    with folder.stage_hidden(_SEAL) as file:
        file.write(_seal(folder.staging, sources))


def is_sealed(folder: Path, edition: Edition) -> bool:
    """Whether the folder's record is as it was written, and from this edition's sources."""
    path = folder / HIDDEN / _SEAL
    try:
        return path.is_file() and read_bytes(path, 32) == _seal(folder, of_sources(edition))
    except (InputError, OSError):
        return False


def _seal(folder: Path, sources: bytes) -> bytes:
    return sha256(sources + digest_of(folder / record.FILE).encode()).digest()
