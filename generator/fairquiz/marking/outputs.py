"""Putting a marking's files into its folder."""

from hashlib import sha256
from pathlib import Path

import msgspec

from fairquiz.errors import InputError, Place
from fairquiz.folder import MARKS, MARKS_SHEET, Folder
from fairquiz.marking import ledger
from fairquiz.marking.intake import digest
from fairquiz.marking.ledger import Ledger
from fairquiz.marking.reports import sheet
from fairquiz.marking.reports.gradebooks import write_gradebooks
from fairquiz.marking.reports.report import report_html
from fairquiz.marking.results import Marks
from fairquiz.progress import Progress

PURPOSES = {
    "report.html": "the class report",
    "feedback": "a PDF for each student",
    "gradebook-canvas.csv": "for Grades > Import",
    "gradebook-moodle.csv": "for Grades > Import > CSV file",
    "gradebook-blackboard.csv": "to upload; give --column the heading with its |id",
    "gradebook-brightspace.csv": "for Grades > Import",
    "changes.txt": "what this marking changed",
}


def stage(
    folder: Folder,
    kept: Ledger,
    marks: Marks,
    changes: list[str],
    feedback: bool,
    progress: Progress,
) -> tuple[dict[Path, str], list[str]]:
    staged, held = folder.staging / MARKS, folder.path / MARKS
    staged.mkdir(exist_ok=True)
    record = marks.book.record
    data = sheet.sheet(marks, kept.given)
    kept.sheet = sha256(data).hexdigest()
    (folder.staging / MARKS_SHEET).write_bytes(data)
    (staged / ledger.FILE).write_bytes(msgspec.json.encode(kept) + b"\n")
    (staged / "report.html").write_bytes(report_html(marks, record.language).encode())
    _, notes = write_gradebooks(marks, staged, kept.column or record.title)
    if changes:
        (staged / "changes.txt").write_bytes("".join(f"{line}\n" for line in changes).encode())
    if feedback:
        from fairquiz.marking.reports.feedback import write_feedback

        write_feedback(marks, staged / "feedback", progress)
    files = {folder.path / MARKS_SHEET: "every mark; a mark that you change here is kept"}
    files |= {held / name: what for name, what in PURPOSES.items() if (staged / name).exists()}
    return files, notes


def commit(folder: Folder, seen: str | None) -> None:
    """Every output is written again or deleted, so that none keeps an outdated mark."""
    held, path = folder.path / MARKS, folder.path / MARKS_SHEET
    if digest(path) != seen:
        message = "this was saved during the marking, so nothing was changed. Mark again."
        raise InputError(message, Place(str(path)))
    outdated = [
        *held.glob("gradebook-*.csv"),
        *held.glob("feedback/*.pdf"),
        *held.glob("changes.txt"),
    ]
    folder.commit([(each, None) for each in outdated], last=MARKS_SHEET)
