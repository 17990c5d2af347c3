"""Builds and markings that their folder's list lacks, as in a copy without the hidden folder.

There, a file under a name that fairquiz gives counts as its own, and is copied to backups/ before
it is replaced by other content or removed.
"""

import re
from pathlib import Path
from typing import Literal

import msgspec

from fairquiz import writers
from fairquiz.quizzes import record
from fairquiz.system.folder import FOLLOW_UP, LEDGER, MARKS, MARKS_SHEET, Entry, Folder

_MARKING = re.compile(
    r"ledger\.json|report\.html|changes\.txt|edited-\d+\.csv|feedback\.(csv|zip)"
    r"|gradebook-(canvas|moodle|blackboard|brightspace)\.csv"
)
_ATTEMPT = re.compile(r"(^|-)LMS(-\d+)+$")
_DAMAGE = (ValueError, msgspec.DecodeError, RecursionError)


class _Paper(msgspec.Struct):
    code: str


class _Header(msgspec.Struct):
    format: Literal["fairquiz"]


class _Record(msgspec.Struct):
    papers: list[_Paper] = []
    earlier_codes: list[str] = []
    items: dict[str, str] = {}


def adopt(folder: Folder) -> None:
    """Adds the unlisted files to the folder's entries. The next commit saves them."""
    root = folder.path
    unlisted = [
        n for n in (record.FILE, LEDGER) if n not in folder.entries and (root / n).is_file()
    ]
    if not unlisted:
        return
    built = _read(root / record.FILE)
    codes = {*built.earlier_codes, *(paper.code for paper in built.papers)} if built else set()

    def per_paper(name: str, suffix: str) -> list[Path]:
        return [
            path
            for path in sorted((root / name).glob(f"*{suffix}"))
            if path.stem.rpartition("-")[2] in codes or _ATTEMPT.search(path.stem)
        ]

    def add(paths: list[Path], entry: Entry) -> None:
        for path in filter(Path.is_file, paths):
            folder.entries.setdefault(path.relative_to(root).as_posix(), entry)

    if built and record.FILE in unlisted:
        for output in writers.ALL:
            paths = per_paper(output.name, output.suffix) if output.suffix else [root / output.name]
            add(paths, Entry("build", public=not output.private))
        if (root / FOLLOW_UP).is_file():
            add([root / FOLLOW_UP, *(root / f"{id}.yaml" for id in built.items)], Entry("build"))
    if LEDGER in unlisted:
        named = [path for path in sorted((root / MARKS).iterdir()) if _MARKING.fullmatch(path.name)]
        named += sorted((root / MARKS / "scans").glob("*.jpg"))
        add([root / MARKS_SHEET, *named, *per_paper(f"{MARKS}/feedback", ".pdf")], Entry("marking"))


def _read(path: Path) -> _Record | None:
    """None if there is no such file, or it is another program's JSON."""
    try:
        data = path.read_bytes()
        msgspec.json.decode(data, type=_Header)
    except (FileNotFoundError, msgspec.ValidationError):
        return None
    except _DAMAGE:
        return _Record()
    try:
        return msgspec.json.decode(data, type=_Record)
    except _DAMAGE:
        return _Record()
