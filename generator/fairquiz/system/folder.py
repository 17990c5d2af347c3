"""A folder that fairquiz writes to, and the list of the files that it wrote there.

A command writes its files to a staging folder, and `Folder.commit` puts them in place together
with the new list. It replaces, moves or deletes only files that are listed and unchanged since.
"""

import os
import shutil
from collections.abc import Collection, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import file_digest
from pathlib import Path, PurePosixPath
from typing import Literal, TypeAlias
from unicodedata import normalize

import msgspec
from filelock import FileLock, Timeout
from msgspec.structs import replace

from fairquiz.errors import InputError, Place, some
from fairquiz.system.journal import Journal, backup_name
from fairquiz.system.privacy import is_private, make_private

EDITIONS = "editions"
BACKUPS = "backups"
MARKS = "marks"
MARKS_SHEET = "marks.csv"
LEDGER = f"{MARKS}/ledger.json"
FOLLOW_UP = "follow-up.yaml"
HIDDEN = ".fairquiz"
_LIST = f"{HIDDEN}/files.json"

Job: TypeAlias = Literal["build", "marking", "preview", "quiz"]


class Entry(msgspec.Struct, frozen=True, omit_defaults=True):
    """What the list says of a file."""

    job: Job
    digest: str | None = None
    """The SHA-256 of what was written. None for an adopted file, which may have been edited."""
    public: bool = False
    outdated: bool = False
    """It would have been removed, had it not been edited."""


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


@dataclass
class _Plan:
    entries: dict[str, Entry]
    """The list after the change."""
    leaving: list[str] = field(default_factory=list)
    """The outdated files that go."""
    replaced: list[str] = field(default_factory=list)
    copied: list[str] = field(default_factory=list)
    """Those of both whose content would be lost without a backup."""


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._work = path / HIDDEN / "work"
        self.staging = self._work / "new"
        self.journal = Journal(path, self._work, self.staging)
        self.turn = FileLock(path / HIDDEN / "turn", timeout=60)
        """Held to rename files or to read them, so that a reader need not wait for a build."""

    @cached_property
    def entries(self) -> dict[str, Entry]:
        """The list, by name. A damaged one counts as none."""
        try:
            entries = msgspec.json.decode((self.path / _LIST).read_bytes(), type=dict[str, Entry])
        except (FileNotFoundError, msgspec.DecodeError, UnicodeDecodeError):
            return {}
        return {
            n: e for n, e in entries.items() if not Path(n).anchor and ".." not in Path(n).parts
        }

    def files(self, job: Job) -> list[str]:
        """The current files that this job wrote, edited or not."""
        return [
            name
            for name, entry in self.entries.items()
            if entry.job == job and not entry.outdated and (self.path / name).is_file()
        ]

    def is_unchanged(self, name: str) -> bool:
        path, entry = self.path / name, self.entries.get(name)
        if entry is None or entry.digest is None or path.is_symlink() or not path.is_file():
            return False
        return _digest(path) == entry.digest

    def next_edition(self, current: int = 0) -> int:
        """A number above the current edition's and those of all that were set aside."""
        aside = (each.parent.name for each in self.path.glob(f"{EDITIONS}/*/*"))
        return max([current, *(int(name) for name in aside if name.isdecimal())]) + 1

    def check(self, change: Change, names: Iterable[str]) -> None:
        """Raises InputError if a file is in the way of these, or of those staged so far."""
        self._replaced(change, [*self._staged(), *names], self._leaving(change))

    def notes(self, change: Change) -> list[str]:
        """What `commit` will have to say, once every file is staged."""
        return _notes(self._plan(change, self._staged()))

    def commit(self, change: Change) -> list[str]:
        """Puts the staged files in place and removes the outdated ones. Returns notes.

        Raises InputError, and changes nothing, if a file is in the way.
        """
        names = self._staged()
        for name in names:
            if not _is_under(name, change.public):
                make_private(self.staging / name)
            _sync(self.staging / name)
        plan = self._plan(change, names)
        lists = {_LIST: plan.entries}
        if change.aside and plan.leaving:
            # An edition that was set aside can be marked where it lies.
            lists[self._name(change.aside / _LIST)] = {
                name: replace(self.entries[name], public=False) for name in plan.leaving
            }
        moves = []
        for name, entries in lists.items():
            if (self.path / name).exists():
                moves.append((self.path / name, self._work / "old" / name))
            moves.append(self._stage(name, msgspec.json.encode(entries, order="sorted")))
        for name in plan.copied:
            backup = self._name(backup_name(self.path / BACKUPS / name))
            moves.append(self._stage(backup, (self.path / name).read_bytes()))
        old = self._work / "old"
        moves += [(self.path / name, (change.aside or old) / name) for name in plan.leaving]
        names.sort(key=lambda name: name == change.last)
        moves += [(self.path / name, old / name) for name in plan.replaced if name != names[-1]]
        moves += [(self.staging / name, self.path / name) for name in names]
        with self.turn:
            self.journal.run(moves)
        self.entries = plan.entries
        self._tighten(change.aside)
        return _notes(plan)

    def tidy(self) -> None:
        with self.turn:
            self.journal.settle()
        shutil.rmtree(self._work, ignore_errors=True)

    def _name(self, path: Path) -> str:
        return path.relative_to(self.path).as_posix()

    def _staged(self) -> list[str]:
        """Leaves out a file whose place holds an unlisted one with the same content."""
        names = []
        for path in filter(Path.is_file, self.staging.rglob("*")):
            name = path.relative_to(self.staging).as_posix()
            there = self.path / name
            if name in self.entries or not there.is_file() or _digest(there) != _digest(path):
                names.append(name)
        return sorted(names)

    def _stage(self, name: str, data: bytes) -> tuple[Path, Path]:
        """Stages a private file that is not to be listed. Returns its move."""
        path = self.staging / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        make_private(path)
        _sync(path)
        return path, self.path / name

    def _is_ours(self, name: str, change: Change) -> bool:
        entry = self.entries.get(name)
        if entry is None or not (self.path / name).is_file():
            return False
        return name in change.taken_up or entry.digest is None or self.is_unchanged(name)

    def _leaving(self, change: Change) -> list[str]:
        return [name for name in change.outdated if self._is_ours(name, change)]

    def _replaced(self, change: Change, names: Iterable[str], leaving: list[str]) -> list[str]:
        """Those of `names` that replace a file of this job's. Any other file there is an error."""
        gone = {_folded(name): self.path / name for name in leaving}
        replaced, blocking, parents = [], [], set[PurePosixPath]()
        for name in names:
            parents.update(PurePosixPath(name).parents)
            path, twin = self.path / name, gone.get(_folded(name))
            if not os.path.lexists(path) or (twin and os.path.samestat(path.lstat(), twin.lstat())):
                continue
            if self._is_ours(name, change) and self.entries[name].job == change.job:
                replaced.append(name)
            else:
                blocking.append(name)
        for parent in sorted(parents):
            if os.path.lexists(self.path / parent) and not (self.path / parent).is_dir():
                blocking.append(str(parent))
        if blocking:
            raise InputError(
                "nothing was changed, because a file is in the way that this command did not "
                f"write, or that was edited since: {some([*dict.fromkeys(blocking)], 20)}. "
                "Move or rename it, and try again.",
                Place(str(self.path)),
            )
        return replaced

    def _plan(self, change: Change, names: list[str]) -> _Plan:
        written = {
            name: Entry(change.job, _digest(self.staging / name), _is_under(name, change.public))
            for name in names
        }
        plan = _Plan({}, self._leaving(change))
        plan.replaced = self._replaced(change, names, plan.leaving)
        leaving, outdated = set(plan.leaving), set(change.outdated)
        for name, entry in self.entries.items():
            # Another job's file may be away for a while, such as marks.csv during a build.
            awaited = entry.job != change.job and not entry.outdated
            if name not in leaving and (awaited or (self.path / name).is_file()):
                plan.entries[name] = replace(entry, outdated=entry.outdated or name in outdated)
        digests = {entry.digest for entry in written.values()}
        for name in plan.replaced if change.aside else [*plan.replaced, *plan.leaving]:
            if self.entries[name].digest and name not in change.taken_up:
                continue
            path = self.path / name
            if (digest := _digest(path)) == self.entries[name].digest or digest in digests:
                continue
            if name in written and (self.staging / name).read_bytes().startswith(path.read_bytes()):
                # With rows appended, it is still the edited file.
                written[name] = self.entries[name]
            else:
                plan.copied.append(name)
        plan.entries |= written
        return plan

    def _tighten(self, aside: Path | None) -> None:
        """Makes the private files private again, as a copy of the folder may have opened them."""
        names = {PurePosixPath(name) for name, entry in self.entries.items() if not entry.public}
        folders = {parent for name in names for parent in name.parents if parent.name}
        paths = [self.path / name for name in (*folders, *names)]
        for backup in self.path.glob("*.*.bak"):
            if PurePosixPath(backup.name.rsplit(".", 2)[0]) in names:
                paths.append(backup)
        for record in self.path.glob(f"{EDITIONS}/*/quiz.json"):
            if record.parent == aside or not is_private(record):
                paths += [record.parent.parent, record.parent, *record.parent.rglob("*")]
        for path in paths:
            make_private(path)


def _notes(plan: _Plan) -> list[str]:
    notes = []
    if outdated := [name for name, entry in plan.entries.items() if entry.outdated]:
        notes.append(f"Out of date, and left in place because you edited it: {some(outdated, 20)}.")
    if plan.copied:
        notes.append(
            f"To lose nothing, the earlier version of each is kept in {BACKUPS}/: "
            f"{some(plan.copied)}."
        )
    return notes


def _is_under(name: str, tops: Collection[str]) -> bool:
    return name.partition("/")[0] in tops


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


def _sync(path: Path) -> None:
    with path.open("ab") as file:
        os.fsync(file.fileno())


def _folded(name: str) -> str:
    """On macOS, names that differ only in case or composition are one file's."""
    return normalize("NFC", name.casefold())


@contextmanager
def open_folder(path: Path) -> Iterator[Folder]:
    """The folder, for one build or marking at a time."""
    folder = Folder(path)
    with _faults(path, "write to"):
        (path / HIDDEN).mkdir(0o700, parents=True, exist_ok=True)
        make_private(path / HIDDEN)
        with FileLock(path / HIDDEN / "lock", timeout=2):
            folder.tidy()
            try:
                folder.staging.mkdir(0o700, parents=True)
                yield folder
            finally:
                folder.tidy()


@contextmanager
def whole(path: Path) -> Iterator[None]:
    """Read inside this, and the files are all of one finished build or marking."""
    with _faults(path, "read"), ExitStack() as stack:
        if (path / HIDDEN).is_dir():
            folder = Folder(path)
            try:
                stack.enter_context(folder.turn)
            except Timeout:
                raise
            except OSError:
                pass  # A read-only folder cannot be locked, and does not change.
            folder.journal.settle()
        yield


@contextmanager
def _faults(path: Path, doing: str) -> Iterator[None]:
    try:
        yield
    except Timeout:
        message = "another fairquiz is writing to this folder. Wait for it to end."
        raise InputError(message, Place(str(path))) from None
    except OSError as error:
        name = Path(error.filename or "").name
        which = f" ({name})" if Path(name).suffix else ""
        raise InputError(
            f"cannot {doing} this folder{which}: {error.strerror}. Close any of its files that "
            "are open, check the space and permissions, and try again.",
            Place(str(path)),
        ) from None
