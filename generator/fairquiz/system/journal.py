"""Renaming a folder's files all at once or not at all.

A journal lists the renames, of which only the last may overwrite a file. Until that is done, the
others can be undone: at once after an error, or after a kill by whatever next uses the folder.
"""

import json
import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from fairquiz.system.privacy import create_private, is_private


class Journal:
    def __init__(self, root: Path, work: Path, staging: Path) -> None:
        self._root = root
        self._path = work / "journal.json"
        self._staging = staging

    def run(self, moves: Sequence[tuple[Path, Path]]) -> None:
        names = [[each.relative_to(self._root).as_posix() for each in move] for move in moves]
        replace_file(self._path, json.dumps(names).encode())
        for source, target in moves:
            _move(source, target)
        self.settle()

    def settle(self) -> None:
        """Undoes unfinished renames, and removes emptied folders. If cut off, it can run again."""
        if not self._path.exists():
            return
        names, begun = json.loads(self._path.read_bytes()), self._path.stat().st_mtime
        moves = [(self._root / source, self._root / target) for source, target in names]
        if moves[-1][0].exists():
            for source, target in reversed(moves):
                if target.exists() and not source.exists():
                    if self._staging in source.parents and target.stat().st_mtime > begun:
                        # The teacher has typed into it since.
                        with create_private(backup_name(target)) as copy:
                            copy.write(target.read_bytes())
                    _move(target, source)
            _remove_empty(target.parent for _, target in moves)
        else:
            _remove_empty(source.parent for source, _ in moves)
        self._path.unlink()


def _move(source: Path, target: Path) -> None:
    """Renames a file, and makes any missing folders: private ones for a private file."""
    if not target.parent.is_dir():
        mode = 0o700 if is_private(source) else 0o777
        for parent in reversed([each for each in target.parents if not each.exists()]):
            parent.mkdir(mode)
    source.replace(target)


def _remove_empty(folders: Iterable[Path]) -> None:
    for folder in set(folders):
        with suppress(OSError):
            os.removedirs(folder)


def backup_name(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.{number}.bak") for number in count(1))
    return next(each for each in names if not os.path.lexists(each))


def replace_file(path: Path, data: bytes) -> None:
    """Writes one file of the hidden folder atomically."""
    draft = path.with_suffix(".draft")
    with draft.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
