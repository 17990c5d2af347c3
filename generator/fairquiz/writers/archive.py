"""Zip files whose bytes depend on their content alone."""

from collections.abc import Iterable
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo


def write_zip(path: Path | IO[bytes], files: Iterable[tuple[str, str | bytes]]) -> None:
    with ZipFile(path, "w") as archive:
        for name, content in files:
            entry = ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            archive.writestr(entry, content, ZIP_DEFLATED, 3)
