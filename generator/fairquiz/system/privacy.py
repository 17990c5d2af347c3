"""Files and folders that their owner alone can read."""

import os
import stat
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

_OTHERS = stat.S_IRWXG | stat.S_IRWXO


def is_private(path: Path) -> bool:
    return not path.lstat().st_mode & _OTHERS


def make_private(path: Path) -> None:
    # Some drives have no modes, and the mode of another account's file cannot be changed.
    with suppress(OSError):
        if not (path.is_symlink() or is_private(path)):
            path.chmod(stat.S_IMODE(path.stat().st_mode) & ~_OTHERS)


def create_private(path: Path) -> BinaryIO:
    """Opens a new private file. Raises FileExistsError if the name is taken."""
    return open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600))
