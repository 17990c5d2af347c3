"""A build's folder, changed all at once or not at all.

New files are written to a staging folder. A journal then lists the renames that put them in
place, of which only the last may overwrite a file. Until that is done, the others can be undone:
at once after an error, or after a kill by whatever next reads or writes the folder.
"""

import json
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from unicodedata import normalize

from filelock import FileLock, Timeout

from fairquiz.errors import InputError, Place

EDITIONS = "editions"
MARKS = "marks"
MARKS_SHEET = "marks.csv"
_OWN = ".fairquiz"


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._work = path / _OWN / "work"
        self._journal = self._work / "journal.json"
        self.staging = self._work / "new"
        self.turn = FileLock(path / _OWN / "turn", timeout=60)
        """Held to rename files or to read them, so that a reader need not wait for a build."""

    def next_edition(self, current: int = 0) -> int:
        """A number above the current edition's and those of all that were set aside."""
        aside = (each.parent.name for each in self.path.glob(f"{EDITIONS}/*/*"))
        return max([current, *(int(name) for name in aside if name.isdecimal())]) + 1

    def commit(self, away: Iterable[tuple[Path, Path | None]], last: str) -> None:
        """Put the staged files in place, ending with `last` if it is among them.

        First each file in `away` goes to its new place, or is deleted if it has none.
        """
        staged = sorted(each for each in self.staging.rglob("*") if each.is_file())
        staged.sort(key=lambda each: each == self.staging / last)
        old = self._work / "old"
        moves = [(path, to or old / path.relative_to(self.path)) for path, to in away]
        gone = {_folded(path) for path, _ in moves}
        for source in staged:
            with source.open("ab") as file:
                os.fsync(file.fileno())
            name = source.relative_to(self.staging)
            target = self.path / name
            if target.exists() and gone.isdisjoint(map(_folded, [target, *target.parents])):
                if target.is_dir():
                    raise InputError("a folder is in this file's way. Move it.", Place(str(target)))
                moves += [(target, old / name)] * (source != staged[-1])
            moves.append((source, target))
        names = [[each.relative_to(self.path).as_posix() for each in move] for move in moves]
        with self.turn:
            replace_file(self._journal, json.dumps(names).encode())
            for source, target in moves:
                _move(source, target)
            self._journal.unlink()

    def undo(self) -> None:
        """Undo a commit that was left unfinished. If cut off, this can be run again."""
        if self._journal.exists():
            names, begun = json.loads(self._journal.read_bytes()), self._journal.stat().st_mtime
            moves = [(self.path / source, self.path / target) for source, target in names]
            for source, target in reversed(moves) if moves[-1][0].exists() else ():
                if target.exists() and not source.exists():
                    if self.staging in source.parents and target.stat().st_mtime > begun:
                        # The teacher has typed into it since.
                        shutil.copyfile(target, _backup(target))
                    _move(target, source)
                with suppress(OSError):
                    os.removedirs(target.parent)
            self._journal.unlink()

    def tidy(self) -> None:
        with self.turn:
            self.undo()
        shutil.rmtree(self._work, ignore_errors=True)


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    source.replace(target)


def _folded(path: Path) -> str:
    """On macOS, names that differ only in case or composition are one file's."""
    return normalize("NFC", str(path).casefold())


def _backup(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.{number}.bak") for number in count(1))
    return next(each for each in names if not each.exists())


def replace_file(path: Path, data: bytes) -> None:
    draft = path.with_suffix(".draft")
    with draft.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


@contextmanager
def open_folder(path: Path) -> Iterator[Folder]:
    """The folder, for one build or marking at a time."""
    folder = Folder(path)
    with _faults(path, "write to"):
        (path / _OWN).mkdir(parents=True, exist_ok=True)
        with FileLock(path / _OWN / "lock", timeout=2):
            folder.tidy()
            try:
                folder.staging.mkdir(parents=True)
                yield folder
            finally:
                folder.tidy()


@contextmanager
def whole(path: Path) -> Iterator[None]:
    """Read inside this, and the files are all of one finished build or marking."""
    with _faults(path, "read"), ExitStack() as stack:
        if (path / _OWN).is_dir():
            folder = Folder(path)
            try:
                stack.enter_context(folder.turn)
            except Timeout:
                raise
            except OSError:
                pass  # A read-only folder cannot be locked, and does not change.
            folder.undo()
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


def save_files(path: Path, files: Mapping[str, str], keep_old: bool = True) -> None:
    """A file that differs may have been edited, and is kept under another name.

    The last of the files is there at every moment, either old or new.
    """
    with open_folder(path) as folder:
        for name, text in files.items():
            (folder.staging / name).write_bytes(text.encode())
            if keep_old and (old := path / name).is_file() and old.read_bytes() != text.encode():
                shutil.copyfile(old, folder.staging / _backup(old).name)
        folder.commit((), last=[*files][-1])
