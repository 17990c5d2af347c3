"""Receiving scans. Each file goes straight to disk, and only one is open at a time."""

from contextlib import ExitStack
from hashlib import file_digest, sha256
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from flask import abort, request
from werkzeug.formparser import FormDataParser

from fairquiz import limits
from fairquiz.errors import InputError
from fairquiz.messages import Message
from fairquiz.system.privacy import create_private
from fairquiz.web import workspace


def upload_piles(loose: str) -> list[Path]:
    """Keeps the request's files in a folder named for their content.

    Each zip is a pile, and the other files are one pile together, named `loose`.
    """
    request.max_content_length = limits.SCAN_BYTES
    if not workspace.is_inside(uploads := workspace.root() / workspace.UPLOADS):
        abort(404)
    uploads.mkdir(0o700, exist_ok=True)
    with TemporaryDirectory(dir=uploads, prefix=".") as temporary:
        (new := Path(temporary) / "new").mkdir(0o700)
        _receive(new, loose)
        digest = _digest(new)
        # The copy of an earlier upload may have been edited where it lies.
        folders = workspace.upload_folders(digest)
        kept = next(each for each in folders if not each.exists() or _digest(each) == digest)
        if not kept.exists():
            new.rename(kept)
    return sorted(kept.iterdir())


def _receive(folder: Path, loose: str) -> None:
    opened = ExitStack()

    def open_file(
        total_content_length: int | None,
        content_type: str | None,
        filename: str | None,
        content_length: int | None = None,
    ) -> IO[bytes]:
        opened.close()
        if not filename:
            raise InputError(Message("pages.choose a file"))
        name = workspace.safe_name(filename)
        parent = folder if name.lower().endswith(".zip") else folder / loose
        parent.mkdir(0o700, exist_ok=True)
        paths = (parent / (f"{n}-{name}" if n > 1 else name) for n in count(1))
        return opened.enter_context(create_private(next(p for p in paths if not p.exists())))

    parser = FormDataParser(
        open_file, request.max_form_memory_size, silent=False, max_form_parts=limits.SCAN_FILES
    )
    with opened:
        try:
            parser.parse(
                request.stream, request.mimetype, request.content_length, request.mimetype_params
            )
        except ValueError:
            abort(400)
    if not any(folder.iterdir()):
        raise InputError(Message("pages.choose a file"))


def _digest(folder: Path) -> str:
    """Of its files' names and contents."""
    digest = sha256()
    for path in sorted(filter(Path.is_file, folder.rglob("*"))):
        with path.open("rb") as file:
            digest.update(path.name.encode() + file_digest(file, "sha256").digest())
    return digest.hexdigest()[:12]
