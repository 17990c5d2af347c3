"""A folder that fairquiz writes to, and the list of the files that it wrote there.

A command writes its files to a staging folder, and `Folder.commit` puts them in place together
with the new list. It replaces, moves or deletes only files that are listed and unchanged since.
"""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import BinaryIO

import msgspec
from filelock import FileLock, Timeout
from msgspec.structs import replace

from fairquiz.errors import InputError, Place, os_reason, some
from fairquiz.messages import Message
from fairquiz.system.commit_plan import Change, Entry, Job, Plan, Planner, digest_of
from fairquiz.system.journal import Journal, backup_name
from fairquiz.system.privacy import create_private, is_private, make_private

EDITIONS = "editions"
BACKUPS = "backups"
MARKS = "marks"
MARKS_SHEET = "marks.csv"
LEDGER = f"{MARKS}/ledger.json"
FOLLOW_UP = "follow-up.yaml"
HIDDEN = ".fairquiz"
_LIST = f"{HIDDEN}/files.json"
_CREATED = f"{HIDDEN}/created"
"""An empty file that is never written again, so that its time is that of the first commit."""

__all__ = [
    "BACKUPS",
    "EDITIONS",
    "FOLLOW_UP",
    "HIDDEN",
    "LEDGER",
    "MARKS",
    "MARKS_SHEET",
    "Change",
    "Entry",
    "Folder",
    "first_written",
    "open_folder",
    "whole",
]


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._work = path / HIDDEN / "work"
        self.staging = self._work / "new"
        self.journal = Journal(path, self._work, self.staging)
        self.turn = FileLock(path / HIDDEN / "turn", timeout=60)
        """Held only while files are renamed or read, so that a reader need not wait for a build."""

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
        return name in self.entries and self.entries[name].matches(self.path / name)

    def next_edition(self, current: int = 0) -> int:
        """A number above the current edition's and those of all that were set aside."""
        aside = (each.parent.name for each in self.path.glob(f"{EDITIONS}/*/*"))
        return max([current, *(int(name) for name in aside if name.isdecimal())]) + 1

    def stage_hidden(self, name: str) -> BinaryIO:
        """Opens a private file, which the commit puts in the hidden folder and does not list."""
        (self.staging / HIDDEN).mkdir(exist_ok=True)
        return create_private(self.staging / HIDDEN / name)

    def check(self, change: Change, names: Iterable[str]) -> None:
        """Raises InputError if a file is in the way of these, or of those staged so far."""
        self._planner(change).replaced([*self._staged(), *names])

    def notes(self, change: Change) -> list[Message]:
        """The notes that `commit` will return, once every file is staged."""
        return _notes(self._planner(change).plan(self._staged()))

    def commit(self, change: Change) -> list[Message]:
        """Puts the staged files in place and removes the outdated ones. Returns notes.

        Raises InputError, and changes nothing, if a file is in the way.
        """
        names = self._staged()
        for name in names:
            if not change.is_public(name):
                make_private(self.staging / name)
            _sync(self.staging / name)
        plan = self._planner(change).plan(names)
        moves = self._moves(change, plan, names)
        with self.turn:
            self.journal.run(moves)
        if not (self.path / _CREATED).exists():
            (self.path / _CREATED).touch(0o600)
        self.entries = plan.entries
        self._restore_privacy(change.aside)
        return _notes(plan)

    def tidy(self) -> None:
        """Undoes an interrupted commit, and deletes what was staged."""
        with self.turn:
            self.journal.settle()
        shutil.rmtree(self._work, ignore_errors=True)

    def _moves(self, change: Change, plan: Plan, names: list[str]) -> list[tuple[Path, Path]]:
        """Stages the lists and the backups. Returns every rename of the commit, in order."""
        lists = {_LIST: plan.entries}
        if change.aside and plan.leaving:
            # An edition that was set aside can be marked where it lies.
            lists[self._name(change.aside / _LIST)] = {
                name: replace(self.entries[name], public=False) for name in plan.leaving
            }
        unlisted = [f"{HIDDEN}/{each.name}" for each in sorted(self.staging.glob(f"{HIDDEN}/*"))]
        for name, entries in lists.items():
            self._stage(name, msgspec.json.encode(entries, order="sorted"))
        moves = []
        for name in (*unlisted, *lists):
            if (self.path / name).exists():
                moves.append((self.path / name, self._work / "old" / name))
            moves.append((self.staging / name, self.path / name))
        for name in plan.copied:
            backup = self._name(backup_name(self.path / BACKUPS / name))
            moves.append(self._stage(backup, (self.path / name).read_bytes()))
        old = self._work / "old"
        moves += [(self.path / name, (change.aside or old) / name) for name in plan.leaving]
        names = sorted(names, key=lambda name: name == change.last)
        moves += [(self.path / name, old / name) for name in plan.replaced if name != names[-1]]
        moves += [(self.staging / name, self.path / name) for name in names]
        return moves

    def _name(self, path: Path) -> str:
        return path.relative_to(self.path).as_posix()

    def _staged(self) -> list[str]:
        """The staged names, except where the folder has the same content in an unlisted file."""
        names = []
        for path in filter(Path.is_file, self.staging.rglob("*")):
            name = path.relative_to(self.staging).as_posix()
            there = self.path / name
            if name.startswith(f"{HIDDEN}/"):
                continue
            if name in self.entries or not there.is_file() or digest_of(there) != digest_of(path):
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

    def _planner(self, change: Change) -> Planner:
        return Planner(self.path, self.staging, self.entries, change)

    def _restore_privacy(self, aside: Path | None) -> None:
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


def _notes(plan: Plan) -> list[Message]:
    notes = []
    if outdated := [name for name, entry in plan.entries.items() if entry.outdated]:
        notes.append(Message("folder.outdated", names=some(outdated, 20)))
    if plan.copied:
        notes.append(Message("folder.backed up", folder=BACKUPS, names=some(plan.copied)))
    return notes


def _sync(path: Path) -> None:
    with path.open("ab") as file:
        os.fsync(file.fileno())


def first_written(path: Path) -> float:
    """The time of the oldest file that fairquiz wrote to a folder."""
    files = (path / name for name in (_CREATED, *Folder(path).entries))
    times = (each.stat().st_mtime for each in files if each.is_file())
    return min(times, default=path.stat().st_mtime)


@contextmanager
def open_folder(path: Path) -> Iterator[Folder]:
    """Locks the folder for one build or marking, and prepares its staging folder."""
    folder = Folder(path)
    with _as_input_errors(path, "folder.cannot write"):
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
    """Locks the folder for reading, so that its files are all of one finished command."""
    with _as_input_errors(path, "folder.cannot read"), ExitStack() as stack:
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
def _as_input_errors(path: Path, key: str) -> Iterator[None]:
    """Turns a held lock into an InputError, and an OSError into one with the message `key`."""
    try:
        yield
    except Timeout:
        message = Message("folder.busy")
        raise InputError(message, Place(str(path))) from None
    except OSError as error:
        name = Path(error.filename or "").name
        which = f" ({name})" if Path(name).suffix else ""
        message = Message(key, file=which, reason=os_reason(error))
        raise InputError(message, Place(str(path))) from None
