"""Which of a folder's files a commit replaces, removes or backs up. Nothing is written here."""

import os
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from hashlib import file_digest
from pathlib import Path, PurePosixPath
from typing import Literal, TypeAlias
from unicodedata import normalize

import msgspec
from msgspec.structs import replace

from fairquiz.errors import InputError, Place, some
from fairquiz.messages import Message

Job: TypeAlias = Literal["build", "marking", "preview", "quiz", "term"]


class Entry(msgspec.Struct, frozen=True, omit_defaults=True):
    """What the list says of a file."""

    job: Job
    digest: str | None = None
    """The SHA-256 of what was written. None for an adopted file, which may have been edited."""
    public: bool = False
    outdated: bool = False
    """It would have been removed, had it not been edited."""

    def matches(self, path: Path) -> bool:
        """Whether the file is as it was written."""
        if self.digest is None or path.is_symlink() or not path.is_file():
            return False
        return digest_of(path) == self.digest


@dataclass(frozen=True)
class Change:
    """What a command asks for, besides its staged files. Names are from the folder, with `/`."""

    job: Job
    last: str
    """If staged, this file is there at every moment, either old or new."""
    outdated: Collection[str] = ()
    """Listed files to delete, or to move to `aside`."""
    aside: Path | None = None
    taken_up: Collection[str] = ()
    """Listed files that the teacher may edit, since the command carries their content on."""
    public: Collection[str] = ()
    """The files and folders that keep the usual mode. All others are private."""

    def is_public(self, name: str) -> bool:
        return name.partition("/")[0] in self.public


@dataclass
class Plan:
    entries: dict[str, Entry]
    """The list after the change."""
    leaving: list[str] = field(default_factory=list)
    """The outdated files to delete or to move aside."""
    replaced: list[str] = field(default_factory=list)
    copied: list[str] = field(default_factory=list)
    """The leaving and replaced files whose content would be lost without a backup."""


class Planner:
    """Plans one change to the folder at `path`, whose list is `entries`."""

    def __init__(
        self, path: Path, staging: Path, entries: Mapping[str, Entry], change: Change
    ) -> None:
        self.path = path
        self.staging = staging
        self.entries = entries
        self.change = change
        self.leaving = [name for name in change.outdated if self._is_ours(name)]

    def _is_ours(self, name: str) -> bool:
        entry = self.entries.get(name)
        if entry is None or not (self.path / name).is_file():
            return False
        return (
            name in self.change.taken_up or entry.digest is None or entry.matches(self.path / name)
        )

    def replaced(self, names: Iterable[str]) -> list[str]:
        """Those of `names` that replace a file of this job's. Any other file there is an error."""
        gone = {_folded(name): self.path / name for name in self.leaving}
        replaced, blocking, parents = [], [], set[PurePosixPath]()
        for name in names:
            parents.update(PurePosixPath(name).parents)
            path, twin = self.path / name, gone.get(_folded(name))
            if not os.path.lexists(path) or (twin and os.path.samestat(path.lstat(), twin.lstat())):
                continue
            if self._is_ours(name) and self.entries[name].job == self.change.job:
                replaced.append(name)
            else:
                blocking.append(name)
        for parent in sorted(parents):
            if os.path.lexists(self.path / parent) and not (self.path / parent).is_dir():
                blocking.append(str(parent))
        if blocking:
            raise InputError(
                Message("folder.in the way", names=some([*dict.fromkeys(blocking)], 20)),
                Place(str(self.path)),
            )
        return replaced

    def plan(self, names: list[str]) -> Plan:
        """The plan for these staged files."""
        change = self.change
        written = {
            name: Entry(change.job, digest_of(self.staging / name), change.is_public(name))
            for name in names
        }
        plan = Plan(self._kept_entries(), self.leaving, self.replaced(names))
        digests = {entry.digest for entry in written.values()}
        for name in plan.replaced if change.aside else [*plan.replaced, *plan.leaving]:
            if self.entries[name].digest and name not in change.taken_up:
                continue
            path = self.path / name
            if (digest := digest_of(path)) == self.entries[name].digest or digest in digests:
                continue
            if name in written and (self.staging / name).read_bytes().startswith(path.read_bytes()):
                # With rows appended, it is still the edited file.
                written[name] = self.entries[name]
            else:
                plan.copied.append(name)
        plan.entries |= written
        return plan

    def _kept_entries(self) -> dict[str, Entry]:
        """The list without the files that leave or are gone."""
        leaving, outdated = set(self.leaving), set(self.change.outdated)
        kept = {}
        for name, entry in self.entries.items():
            # Another job's file may be away for a while, such as marks.csv during a build.
            awaited = entry.job != self.change.job and not entry.outdated
            if name not in leaving and (awaited or (self.path / name).is_file()):
                kept[name] = replace(entry, outdated=entry.outdated or name in outdated)
        return kept


def digest_of(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


def _folded(name: str) -> str:
    """On macOS, names that differ only in case or composition are one file's."""
    return normalize("NFC", name.casefold())
