"""The notes of a folder's last build, kept in every language for its page."""

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import msgspec

from fairquiz.messages import Message, worded
from fairquiz.system.folder import HIDDEN, Folder
from fairquiz.system.privacy import make_private
from fairquiz.system.wording import LANGUAGES

_FILE = "notes.json"
_PASSING = "writing.mark again"
"""It stops being true at the next marking."""


def keep_notes(folder: Folder, notes: Iterable[Message]) -> None:
    lasting = [note for note in notes if note.key != _PASSING]
    texts = {code: [worded(note, code, "page") for note in lasting] for code in LANGUAGES}
    path = folder.path / HIDDEN / _FILE
    # The build is in place by now, and must not be reported as failed.
    with suppress(OSError):
        path.write_bytes(json.dumps(texts).encode())
        make_private(path)


def read_notes(folder: Path, language: str) -> list[str]:
    try:
        data = (folder / HIDDEN / _FILE).read_bytes()
        return msgspec.json.decode(data, type=dict[str, list[str]]).get(language, [])
    except (FileNotFoundError, msgspec.DecodeError, UnicodeDecodeError):
        return []
