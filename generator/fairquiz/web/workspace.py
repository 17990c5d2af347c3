"""The working folder. No path from a request is used before it has been through here."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path
from threading import Lock

from flask import abort, request

from fairquiz.errors import InputError
from fairquiz.items import bank
from fairquiz.messages import Message
from fairquiz.quizzes import record
from fairquiz.system.folder import EDITIONS, whole
from fairquiz.system.privacy import create_private
from fairquiz.web.site import site

UPLOADS = "uploads"
DECIDING = Lock()
"""Held from reading the marks until the decisions that rest on them are in the log."""


def root() -> Path:
    return site().folder or abort(404)


def is_inside(path: Path) -> bool:
    """Also where links lead. Hidden files, such as those of Git, do not count."""
    try:
        parts = path.resolve().relative_to(root()).parts
    except (ValueError, OSError, RuntimeError):
        return False
    return not any(part.startswith(".") for part in parts)


def _recover(folders: Iterable[Path]) -> None:
    """A build that was killed halfway is undone, before its files are looked for."""
    for folder in filter(is_inside, folders):
        with suppress(InputError), whole(folder):
            pass


def inside(name: str) -> Path:
    """An existing file or folder, by its name from the working folder."""
    path = root() / name
    try:
        _recover([path, *path.parents])
        return path.resolve() if is_inside(path) and path.exists() else abort(404)
    except OSError:
        abort(404)


def named(path: Path) -> str:
    return path.relative_to(root()).as_posix()


def build_folder(name: str) -> Path:
    folder = inside(name)
    return folder if (folder / record.FILE).is_file() else abort(404)


def builds() -> list[Path]:
    """The latest first."""
    patterns = ("*", "*/*", f"*/{EDITIONS}/*", f"*/*/{EDITIONS}/*")
    records = (path for each in patterns for path in root().glob(f"{each}/{record.FILE}"))
    for pattern in patterns[:2]:
        _recover(filter(Path.is_dir, root().glob(pattern)))
    found = sorted(filter(is_inside, records), key=lambda path: -path.stat().st_mtime)
    return [path.parent for path in found]


def yaml_files(items: bool) -> list[Path]:
    """The teacher's own item files, or else quiz files."""

    def fits(path: Path) -> bool:
        try:
            return bank.is_item(path) if items else bank.is_quiz(path)
        except InputError:
            return False

    paths = (path for suffix in bank.SUFFIXES for path in root().glob(f"*{suffix}"))
    return sorted(filter(fits, filter(is_inside, paths)))


def upload() -> Path:
    """Keeps the request's file, in a folder named for its content, so that none is overwritten."""
    file = request.files.get("file")
    if file is None or not file.filename:
        raise InputError(Message("pages.choose a file"))
    data = file.read()
    name = safe_name(file.filename)
    digest = sha256(data).hexdigest()[:12]
    # The copy of an earlier upload may have been edited where it lies.
    paths = (each / name for each in upload_folders(digest))
    path = next(each for each in paths if not each.exists() or each.read_bytes() == data)
    if not is_inside(path):
        abort(404)
    if not path.exists():
        path.parent.parent.mkdir(0o700, exist_ok=True)
        path.parent.mkdir(0o700, exist_ok=True)
        with create_private(path) as copy:
            copy.write(data)
    return path


def upload_folders(digest: str) -> Iterator[Path]:
    return (root() / UPLOADS / (f"{digest}-{n}" if n else digest) for n in count())


def safe_name(name: str) -> str:
    return re.sub(r"[^\w.-]+", "_", name)[-60:].strip(".") or "file"
