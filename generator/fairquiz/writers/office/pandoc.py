"""Running pandoc, which comes with the extra [office]."""

import os
import subprocess
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeAlias

import msgspec

from fairquiz.errors import InputError
from fairquiz.messages import Message

Element: TypeAlias = dict[str, Any]
"""A block or an inline of pandoc's JSON tree."""
_TREE_VERSION = (1, 23)


def program() -> str:
    """Pandoc's path. Raises InputError if the extra is not installed."""
    try:
        return str(import_module("pypandoc").get_pandoc_path())
    except (ImportError, OSError):
        raise InputError(Message("office.not installed")) from None


def convert(
    blocks: list[msgspec.Raw], to: str, beside: Path, files: Mapping[str, bytes], *extra: str
) -> bytes:
    """Converts encoded blocks, in a temporary folder next to `beside`.

    The folder holds `files`, which the `extra` options name. Pandoc's sandbox keeps out all others.
    """
    tree = {"pandoc-api-version": _TREE_VERSION, "meta": {}, "blocks": blocks}
    # Pandoc only warns of a formula that it cannot convert, and prints its TeX.
    options = ["--sandbox", "--fail-if-warnings", "--data-dir=.", "--output=-"]
    options += ["--eol=lf", "--wrap=none", *extra]
    with TemporaryDirectory(dir=beside.parent) as scratch:
        for name, data in files.items():
            Path(scratch, name).write_bytes(data)
        done = subprocess.run(
            [program(), "--from=json", f"--to={to}", *options],
            input=msgspec.json.encode(tree),
            capture_output=True,
            cwd=scratch,
            env=os.environ | {"SOURCE_DATE_EPOCH": "0"},
            check=False,
        )
    if done.returncode:
        reason = " ".join(done.stderr.decode(errors="replace").split())[:300] or done.returncode
        raise InputError(Message("office.failed", file=beside.name, reason=reason))
    return done.stdout
