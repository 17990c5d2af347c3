"""Putting a marking's files into its folder."""

from hashlib import sha256
from itertools import count
from pathlib import Path

from fairquiz.errors import InputError, Place
from fairquiz.marking import log
from fairquiz.marking.editions import Editions
from fairquiz.marking.readers import practice
from fairquiz.marking.reports import explanations, sheet
from fairquiz.marking.reports.gradebooks import write_gradebooks
from fairquiz.marking.reports.report import report_html
from fairquiz.marking.results import Marks
from fairquiz.marking.scripts import Ledger
from fairquiz.marking.sources import digest
from fairquiz.messages import Message, worded
from fairquiz.system.folder import LEDGER, MARKS, MARKS_SHEET, Change, Folder
from fairquiz.system.progress import Progress
from fairquiz.writers.unlisted_files import adopt

FILES = (
    "report.html",
    "feedback",
    *(f"gradebook-{lms}.csv" for lms in ("canvas", "moodle", "blackboard", "brightspace")),
    "changes.txt",
)
"""In the folder of marks."""
DELIVERY_FILES = ("feedback.csv", "feedback.zip")


def keep_edited_sheet(folder: Folder) -> Message:
    names = (f"{MARKS}/edited-{number}.csv" for number in count(1))
    copy = next(name for name in names if not (folder.path / name).exists())
    (folder.staging / MARKS).mkdir(exist_ok=True)
    (folder.staging / copy).write_bytes((folder.path / MARKS_SHEET).read_bytes())
    return Message("marking.sheet edited", copy=copy)


def stage_sheet(
    folder: Folder,
    ledger: Ledger,
    editions: Editions,
    marks: Marks,
    before: dict[str, log.Shown],
    has_new_entries: bool,
) -> list[Message]:
    """Writes marks.csv and the ledger. Returns the marks that differ from `before`."""
    rows, revisions = sheet.shown_rows(marks, ledger, editions), ledger.log.revisions
    changed = dict.fromkeys(before, log.Shown()) | rows
    changed = {key: row for key, row in changed.items() if row != before.get(key)}
    if changed or has_new_entries:
        revisions.append(log.Revision(len(ledger.log.entries), changed))
    data = sheet.sheet(marks, rows, sheet.revision_name(editions.current, len(revisions)))
    ledger.log.sheet = sha256(data).hexdigest()
    (folder.staging / MARKS).mkdir(exist_ok=True)
    (folder.staging / MARKS_SHEET).write_bytes(data)
    (folder.staging / LEDGER).write_bytes(log.encode(ledger.log) + b"\n")
    return list(sheet.changes(marks, before, rows))


def stage_reports(
    folder: Folder,
    ledger: Ledger,
    marks: Marks,
    changes: list[Message],
    feedback: bool,
    progress: Progress,
) -> tuple[dict[Path, Message], list[Message]]:
    """Returns the files with their purposes, and notes."""
    staged, record = folder.staging / MARKS, marks.edition.record
    (staged / "report.html").write_bytes(report_html(marks, record.language).encode())
    notes = write_gradebooks(marks, staged, ledger.log.column or record.title)
    explanations.write_explanations(marks, folder.staging)
    if changes:
        lines = (f"{worded(each, record.language, 'file')}\n" for each in changes)
        (staged / "changes.txt").write_bytes("".join(lines).encode())
    adopt(folder)
    change = _change(folder)
    if feedback:
        from fairquiz.marking.reports.feedback import write_feedback
        from fairquiz.marking.reports.feedback_delivery import write_delivery

        folder.check(change, [])
        write_feedback(marks, staged / "feedback", folder.path, ledger.log.short_feedback, progress)
        notes += write_delivery(marks, staged)
    files = {folder.path / name: purpose for name, purpose in purposes(folder.staging).items()}
    return files, [*notes, *folder.notes(change)]


def purposes(folder: Path) -> dict[str, Message]:
    """The files of a marking that a folder has, by their names from it."""
    keys = {MARKS_SHEET: f"marking.file {MARKS_SHEET}"}
    keys |= {f"{MARKS}/{name}": f"marking.file {name}" for name in FILES}
    keys |= {f"{MARKS}/{name}": f"delivery.{name}" for name in DELIVERY_FILES}
    keys |= {explanations.FILE: "hand_ins.explanations", practice.FILE: "hand_ins.practice"}
    return {name: Message(key) for name, key in keys.items() if (folder / name).exists()}


def commit(folder: Folder, seen: str | None) -> None:
    """`seen` is the digest that marks.csv had at the start."""
    if digest(path := folder.path / MARKS_SHEET) != seen:
        raise InputError(Message("marking.saved meanwhile"), Place(str(path)))
    folder.commit(_change(folder))


def commit_practice(folder: Folder) -> dict[Path, Message]:
    """For a folder with nothing to mark. Returns the file with its purpose."""
    files = {folder.path / name: purpose for name, purpose in purposes(folder.staging).items()}
    adopt(folder)
    folder.commit(Change("marking", practice.FILE, taken_up=[practice.FILE]))
    return files


def _change(folder: Folder) -> Change:
    """Every output is written again or deleted, so that none keeps an outdated mark."""
    lasting = (MARKS_SHEET, LEDGER, practice.FILE, f"{MARKS}/edited-", f"{MARKS}/{log.SCANS}/")
    outdated = [name for name in folder.files("marking") if not name.startswith(lasting)]
    return Change("marking", MARKS_SHEET, outdated, taken_up=[MARKS_SHEET, LEDGER, practice.FILE])
