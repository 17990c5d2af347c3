"""A digest of the installed program, which any upgrade or edit changes."""

import os
import sys
from collections.abc import Iterator
from hashlib import sha256
from importlib import import_module
from pathlib import Path

_PACKAGES = ("fairquiz", "fairquiz.item_bank", "fairquiz.templates")


def _files(folder: str) -> Iterator[tuple[str, int, int, int]]:
    for entry in os.scandir(folder):
        if entry.is_file():
            status = entry.stat()
            yield entry.path, status.st_size, status.st_mtime_ns, status.st_ctime_ns
        elif entry.is_dir() and entry.name != "__pycache__":
            yield from _files(entry.path)


def program_digest() -> bytes:
    """Of Python's and the libraries' versions, and the sizes and times of fairquiz's files.

    The times also make it differ from that of any other computer.
    """
    files = {file for name in _PACKAGES for file in _files(import_module(name).__path__[0])}
    libraries = {each.name for folder in sys.path for each in Path(folder).glob("*.dist-info")}
    return sha256(repr((sys.version, sorted(libraries), sorted(files))).encode()).digest()


DIGEST = program_digest()
"""Taken at the start, since a server goes on with its old code after an upgrade."""
