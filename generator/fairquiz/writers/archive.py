"""Zip files whose bytes depend on their content alone."""

from collections.abc import Iterable
from pathlib import Path
from typing import IO, TypeAlias
from zipfile import ZIP_DEFLATED, ZipFile

Content: TypeAlias = str | bytes | Iterable[str]
"""A large file comes in pieces, so that it is never in memory twice."""


def write_zip(path: Path | IO[bytes], files: Iterable[tuple[str, Content]]) -> None:
    with ZipFile(path, "w", ZIP_DEFLATED, compresslevel=3) as archive:
        for name, content in files:
            with archive.open(name, "w") as file:
                for piece in [content] if isinstance(content, str | bytes) else content:
                    file.write(piece.encode() if isinstance(piece, str) else piece)
        for entry in archive.infolist():
            entry.create_system, entry.external_attr = 3, 0o644 << 16
