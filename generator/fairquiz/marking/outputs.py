"""Putting a marking's files into its folder."""

from hashlib import sha256
from pathlib import Path

import msgspec

from fairquiz.adoption import adopt
from fairquiz.errors import InputError, Place
from fairquiz.folder import LEDGER, MARKS, MARKS_SHEET, Change, Folder
from fairquiz.marking import ledger
from fairquiz.marking.intake import digest
from fairquiz.marking.ledger import Ledger
from fairquiz.marking.reports import sheet
from fairquiz.marking.reports.gradebooks import write_gradebooks
from fairquiz.marking.reports.report import report_html
from fairquiz.marking.results import Marks
from fairquiz.progress import Progress
from fairquiz.quizzes.record import Paper
from fairquiz.writers.naming import file_name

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
    adopt(folder)
    change = _change(folder)
    if feedback:
        from fairquiz.marking.reports.feedback import write_feedback

        papers = (Paper(result.key, result.student, ()) for result in marks.results)
        folder.check(change, [f"{MARKS}/feedback/{file_name(paper, '.pdf')}" for paper in papers])
        write_feedback(marks, staged / "feedback", progress)
    files = {folder.path / MARKS_SHEET: "every mark; a mark that you change here is kept"}
    files |= {held / name: what for name, what in PURPOSES.items() if (staged / name).exists()}
    return files, notes + folder.notes(change)


def commit(folder: Folder, seen: str | None) -> None:
    path = folder.path / MARKS_SHEET
    if digest(path) != seen:
        message = "this was saved during the marking, so nothing was changed. Mark again."
        raise InputError(message, Place(str(path)))
    folder.commit(_change(folder))


def _change(folder: Folder) -> Change:
    """Every output is written again or deleted, so that none keeps an outdated mark."""
    lasting = (MARKS_SHEET, LEDGER, f"{MARKS}/edited-")
    outdated = [name for name in folder.files("marking") if not name.startswith(lasting)]
    return Change("marking", MARKS_SHEET, outdated, taken_up=[MARKS_SHEET, LEDGER])
