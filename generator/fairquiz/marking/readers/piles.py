"""The files of a pile of scans or hand-ins, told by their content without any scanning library."""

import re
import zlib
from collections.abc import Callable
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import IO, Literal, TypeAlias, TypeVar
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from fairquiz import limits
from fairquiz.errors import InputError, Place, os_reason
from fairquiz.messages import Message

T = TypeVar("T")
Take: TypeAlias = Callable[[str, IO[bytes], Path | None], T]
"""Gets a file's name in the pile, its content, and its path unless it is in a zip."""
Kind: TypeAlias = Literal["pdf", "picture"]
HEAD = 64
"""How many of a file's first bytes tell its kind."""
_PICTURES = (b"\xff\xd8\xff", b"\x89PNG\r\n", b"II*\0", b"MM\0*")
_HEIC = (b"ftyphei", b"ftyphev", b"ftypmif1", b"ftypmsf1")
_OF_A_WORKBOOK = ("[Content_Types].xml", "mimetype", "xl/")
_HAND_IN = re.compile(rb'\W*format\W+fairquiz (hand-in|practice)"')
_JUNK = ("__macosx", "thumbs.db", "desktop.ini")


def kind_of(head: bytes) -> Kind | None:
    if head.startswith(b"%PDF-"):
        return "pdf"
    return "picture" if head.startswith(_PICTURES) or head[4:].startswith(_HEIC) else None


def is_hand_in(head: bytes) -> bool:
    """Whether it begins as the file that a worksheet or the offline drill saves."""
    return bool(_HAND_IN.match(head))


def may_be_hand_in(name: str, head: bytes) -> bool:
    return is_hand_in(head) or (name.lower().endswith(".json") and not kind_of(head))


def head_of(path: Path) -> bytes:
    """A pipe or a device has none."""
    if not path.is_file():
        return b""
    with path.open("rb") as file:
        return file.read(HEAD)


def is_pile(path: Path) -> bool:
    """Whether it is a PDF, a picture, a hand-in, a folder, or a zip that is no workbook."""
    try:
        if not (head := head_of(path)).startswith(b"PK"):
            return path.is_dir() or kind_of(head) is not None or may_be_hand_in(path.name, head)
        with ZipFile(path) as archive:
            return not any(name.startswith(_OF_A_WORKBOOK) for name in archive.namelist())
    except (OSError, BadZipFile, ValueError, NotImplementedError):
        return False  # The reader of spreadsheets says what is wrong with it.


def check_limit(what: str, amount: int, limit: int, pile: Path, file: str = "") -> None:
    if amount > limit:
        message = Message(f"scans.too many {what}", limit=f"{limit:,}", file=file)
        raise InputError(message, Place(str(pile)))


def take_files(pile: Path, build: Path, take: Take[T]) -> list[T]:
    """What `take` makes of each file of a folder or a zip, or of the one file."""
    try:
        if pile.is_dir():
            return _of_folder(pile, build, take)
        if head_of(pile).startswith(b"PK"):
            return _of_zip(pile, take)
        return [_of_file(pile, pile.name, take)]
    except OSError as error:
        message = Message("scans.cannot read", why=os_reason(error))
        raise InputError(message, Place(str(error.filename or pile))) from None


def _printable(name: str) -> str:
    return "".join(each if each.isprintable() else "?" for each in name)


def _is_junk(name: str) -> bool:
    parts = [each for each in PurePosixPath(name).parts if each != ".."]
    return any(each.startswith(".") or each.lower() in _JUNK for each in parts)


def _of_file(path: Path, name: str, take: Take[T]) -> T:
    """A pipe or a device is taken as empty."""
    with path.open("rb") if path.is_file() else BytesIO() as content:
        return take(_printable(name), content, path)


def _of_folder(pile: Path, build: Path, take: Take[T]) -> list[T]:
    """The build's own folder is passed over, since its PDFs have codes too."""
    files, folders, entries = [], [pile], 0
    while folders:
        if (folder := folders.pop()).samefile(build):
            continue
        for path in folder.iterdir():
            check_limit("files", entries := entries + 1, limits.SCAN_FILES, pile)
            if _is_junk(path.name):
                continue
            if path.is_dir() and not path.is_symlink():
                folders.append(path)
            else:
                files.append(_of_file(path, path.relative_to(pile).as_posix(), take))
    return files


def _of_zip(pile: Path, take: Take[T]) -> list[T]:
    files = []
    with ZipFile(pile) as archive:
        entries = archive.infolist()
        check_limit("files", len(entries), limits.SCAN_FILES, pile)
        check_limit("bytes", sum(each.file_size for each in entries), limits.SCAN_BYTES, pile)
        for entry in entries:
            name = _printable(entry.filename)
            if name.endswith("/") or _is_junk(name):
                continue
            refusal = InputError(Message("scans.bad zip", file=name), Place(str(pile)))
            # Only these two methods unpack in bounded memory.
            if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise refusal
            try:
                with archive.open(entry) as packed:
                    files.append(take(name, packed, None))
            except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
                raise refusal from None
    return files
