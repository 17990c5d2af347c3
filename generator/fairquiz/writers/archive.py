"""Zip files whose bytes depend on their content alone."""

from collections.abc import Iterable
from pathlib import Path
from typing import IO, TypeAlias
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

Content: TypeAlias = str | bytes | Iterable[str]
"""A large file comes in pieces, so that it is never in memory twice."""


def write_zip(path: Path | IO[bytes], files: Iterable[tuple[str, Content]]) -> None:
    with ZipFile(path, "w") as archive:
        for name, content in files:
            entry = ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            entry.compress_type, entry._compresslevel = ZIP_DEFLATED, 3  # type: ignore[attr-defined]
            with archive.open(entry, "w") as file:
                for piece in [content] if isinstance(content, str | bytes) else content:
                    file.write(piece.encode() if isinstance(piece, str) else piece)
