"""Telling scans from other files by their content, without the libraries that read them."""

from pathlib import Path
from typing import Literal, TypeAlias
from zipfile import BadZipFile, ZipFile

Kind: TypeAlias = Literal["pdf", "picture"]
HEAD = 16
"""How many of a file's first bytes tell its kind."""
_PICTURES = (b"\xff\xd8\xff", b"\x89PNG\r\n", b"II*\0", b"MM\0*")
_HEIC = (b"ftyphei", b"ftyphev", b"ftypmif1", b"ftypmsf1")
_OF_A_WORKBOOK = ("[Content_Types].xml", "mimetype", "xl/")


def kind_of(head: bytes) -> Kind | None:
    if head.startswith(b"%PDF-"):
        return "pdf"
    return "picture" if head.startswith(_PICTURES) or head[4:].startswith(_HEIC) else None


def head_of(path: Path) -> bytes:
    """A pipe or a device has none."""
    if not path.is_file():
        return b""
    with path.open("rb") as file:
        return file.read(HEAD)


def is_pile(path: Path) -> bool:
    """Whether it is a PDF, a picture, a folder, or a zip that is no workbook."""
    try:
        if not (head := head_of(path)).startswith(b"PK"):
            return path.is_dir() or kind_of(head) is not None
        with ZipFile(path) as archive:
            return not any(name.startswith(_OF_A_WORKBOOK) for name in archive.namelist())
    except (OSError, BadZipFile, ValueError, NotImplementedError):
        return False  # The reader of spreadsheets says what is wrong with it.
