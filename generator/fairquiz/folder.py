"""A build's folder, changed all at once or not at all.

New files are written to a staging folder. A journal then lists the renames that put them in
place, none of which overwrites anything. Until the last is done, the others can be undone: at
once after an error, or by the next build after a kill.
"""

import json
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from fairquiz.errors import InputError, Place

EDITIONS = "editions"
MARKS = "marks"
MARKS_SHEET = "marks.csv"


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._work = path / ".fairquiz" / "work"
        self._journal = self._work / "journal.json"
        self.staging = self._work / "new"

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
        gone = {path for path, _ in moves}
        for source in staged:
            with source.open("ab") as file:
                os.fsync(file.fileno())
            name = source.relative_to(self.staging)
            target = self.path / name
            if target.exists() and gone.isdisjoint([target, *target.parents]):
                if target.is_dir():
                    raise InputError("a folder is in this file's way. Move it.", Place(str(target)))
                moves.append((target, old / name))
            moves.append((source, target))
        draft = self._journal.with_suffix(".draft")
        names = [[each.relative_to(self.path).as_posix() for each in move] for move in moves]
        draft.write_text(json.dumps(names), encoding="ascii")
        draft.replace(self._journal)
        for source, target in moves:
            target.parent.mkdir(parents=True, exist_ok=True)
            source.replace(target)
        self._journal.unlink()

    def tidy(self) -> None:
        """Undo a commit that was left unfinished, and clear the staging folder."""
        if self._journal.exists():
            names = json.loads(self._journal.read_bytes())
            moves = [(self.path / source, self.path / target) for source, target in names]
            if moves[-1][0].exists():
                for source, target in reversed(moves):
                    if target.exists() and not source.exists():
                        target.replace(source)
                        with suppress(OSError):
                            if self.path / EDITIONS in target.parents:
                                os.removedirs(target.parent)
            self._journal.unlink()
        shutil.rmtree(self._work, ignore_errors=True)


@contextmanager
def open_folder(path: Path) -> Iterator[Folder]:
    """The folder, for one build or marking at a time. A fault of the disk becomes an InputError."""
    folder = Folder(path)
    try:
        (path / ".fairquiz").mkdir(parents=True, exist_ok=True)
        with FileLock(path / ".fairquiz" / "lock", timeout=2):
            folder.tidy()
            try:
                folder.staging.mkdir(parents=True)
                yield folder
            finally:
                folder.tidy()
    except Timeout:
        message = "another fairquiz is writing to this folder. Wait for it to end."
        raise InputError(message, Place(str(path))) from None
    except OSError as error:
        name = Path(error.filename or "").name
        which = f" ({name})" if Path(name).suffix else ""
        raise InputError(
            f"cannot write to this folder{which}: {error.strerror}. Close any of its files that "
            "are open, check the space and permissions, or choose another folder with --out.",
            Place(str(path)),
        ) from None


def save_files(path: Path, files: Mapping[str, str], keep_old: bool = True) -> None:
    """A file that differs may have been edited, and is kept under another name."""
    with open_folder(path) as folder:
        away = []
        for name, text in files.items():
            (folder.staging / name).write_bytes(text.encode())
            if keep_old and (old := path / name).is_file() and old.read_bytes() != text.encode():
                names = (old.with_name(f"{name}.{number}.bak") for number in count(1))
                away.append((old, next(each for each in names if not each.exists())))
        folder.commit(away, last="")
