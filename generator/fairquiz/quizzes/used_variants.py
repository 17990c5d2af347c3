"""The variants that other builds used, which a new build keeps clear of."""

from collections import defaultdict
from collections.abc import Container, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, TypeAlias

import msgspec

from fairquiz.errors import InputError, Place
from fairquiz.items.variants import Variant
from fairquiz.messages import Message
from fairquiz.quizzes import record

Used: TypeAlias = dict[str, set[bytes]]
"""By item."""
Tiers: TypeAlias = tuple[Container[bytes], ...]
"""Variants to keep clear of, from the worst to use to the least bad."""


class _Question(msgspec.Struct, gc=False):
    id: str
    item: str
    parameters: dict[str, Any]


class _Record(msgspec.Struct):
    questions: list[_Question]
    drills: list[list[str]] = []


def _variants(path: Path) -> Iterator[tuple[str, bytes, bool]]:
    """Each question's item and variant, and whether a drill page shows its answers."""
    kept = record.read_as(path, _Record)
    drilled = {id for pool in kept.drills for id in pool}
    return ((q.item, Variant("", q.parameters).identity, q.id in drilled) for q in kept.questions)


def _records(folder: Path) -> list[Path]:
    """Of a build and of its earlier editions."""
    return [folder / record.FILE, *folder.glob(f"*/*/{record.FILE}")]


def add_used_variants(folder: Path, used: Used) -> None:
    if not (folder / record.FILE).is_file():
        message = Message("issuing.nothing to avoid", file=record.FILE)
        raise InputError(message, Place(str(folder)))
    for item, identity, _ in (each for path in _records(folder) for each in _variants(path)):
        used.setdefault(item, set()).add(identity)


class Avoided:
    """The builds that the teacher named and, if `folder` is given, those that lie beside it."""

    def __init__(self, named: Used | None = None, folder: Path | None = None) -> None:
        self._named, self._folder = named or {}, folder and folder.resolve()

    @cached_property
    def _beside(self) -> defaultdict[tuple[str, bool], set[bytes]]:
        """By item, and by whether they were drilled. What cannot be read is no build."""
        used = defaultdict(set)
        found = self._folder.parent.glob(f"*/{record.FILE}") if self._folder else ()
        for build in (path.parent for path in found if path.parent != self._folder):
            with suppress(InputError, OSError):
                for path in () if build.is_symlink() else _records(build):
                    for item, identity, drilled in _variants(path):
                        used[item, drilled].add(identity)
        return used

    def tiers(self, item: str, drill: bool) -> Tiers:
        """To share a variant between a drill and graded work gives its answer away."""
        beside = self._beside
        return self._named.get(item, ()), beside[item, not drill], beside[item, drill]


def cost(identity: bytes, tiers: Tiers) -> int:
    """How bad it is to use a variant: 0 if it is in no tier."""
    for at, tier in enumerate(tiers):
        if identity in tier:
            return len(tiers) - at
    return 0
