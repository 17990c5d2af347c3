"""Marking a built quiz."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from itertools import count
from pathlib import Path

import msgspec

from fairquiz.classes.sheets import read_sheet
from fairquiz.errors import InputError, Place
from fairquiz.folder import MARKS, MARKS_SHEET, Folder, open_folder, whole
from fairquiz.marking import decisions, ledger
from fairquiz.marking.books import Shelf
from fairquiz.marking.filing import Clerk
from fairquiz.marking.ledger import Ledger, read_ledger
from fairquiz.marking.marker import mark_all
from fairquiz.marking.readers import read_responses
from fairquiz.marking.readers.papers import EDITS, Holds, read_papers
from fairquiz.marking.readers.submission import Reading, Submission
from fairquiz.marking.reports import sheet
from fairquiz.marking.reports.gradebooks import write_gradebooks
from fairquiz.marking.reports.report import report_html
from fairquiz.marking.results import Marks
from fairquiz.progress import Progress, silent
from fairquiz.quizzes.record import require_record

FEEDBACK_BY_DEFAULT = 200
"""The most scripts that get their feedback unasked. It takes far longer than marking."""
PURPOSES = {
    "report.html": "the class report",
    "feedback": "a PDF for each student",
    "gradebook-canvas.csv": "for Grades > Import",
    "gradebook-moodle.csv": "for Grades > Import > CSV file",
    "gradebook-blackboard.csv": "to upload; give --column the heading with its |id",
    "gradebook-brightspace.csv": "for Grades > Import",
    "changes.txt": "what this marking changed",
}


@dataclass(frozen=True)
class Grading:
    """What a marking found and wrote."""

    folder: Path
    marks: Marks
    changes: tuple[str, ...]
    """Answers that were replaced, and marks that differ from the last marking's."""
    files: dict[Path, str]
    """Each with its purpose."""
    notes: tuple[str, ...]


def grade(
    folder: str | Path,
    responses: str | Path | Sequence[Submission] | None = None,
    *,
    holds: Holds | None = None,
    override: Mapping[tuple[str, str], str] | None = None,
    drop: Sequence[str] = (),
    keep: Sequence[str] = (),
    accept: Sequence[str] = (),
    forget: Sequence[str] = (),
    feedback: bool | None = None,
    column: str | None = None,
    progress: Progress = silent,
) -> Grading:
    """Add a response file's answers to those in the folder, and mark them all.

    The arguments are the options of `fairquiz grade`; `override` has the marks of --set by student
    and part. Bad input raises InputError, and leaves the earlier marks as they were.
    """
    path = Path(folder)
    with whole(path):
        require_record(path)
    with open_folder(path) as opened:
        shelf, seen = Shelf(path), _digest(path / MARKS_SHEET)
        kept = read_ledger(path / MARKS / ledger.FILE)
        changes: list[str] = []
        notes = _take_up_edits(kept, shelf, opened)
        if responses is not None and not _is_our_sheet(responses, path):
            changes, more = _file(kept, shelf, responses, holds)
            notes += more
        decisions.forget(kept, forget)
        decisions.override(kept, shelf, override or {})
        if not kept.scripts and not kept.given:
            raise _nothing_marked(shelf)
        if drop or keep:
            decisions.drop(kept, mark_all(kept, shelf).book, drop, keep)
        decisions.accept(kept, accept)
        kept.column = column or kept.column
        marks = mark_all(kept, shelf)
        given = sheet.cells(marks)
        changes += sheet.changes(marks, kept.given, given)
        for key, old in kept.given.items():
            if old != given.get(key):
                kept.outdated.setdefault(key, []).append(old)
        kept.given = given
        if feedback is None and len(marks.results) > FEEDBACK_BY_DEFAULT:
            notes.append("For a class this large, feedback PDFs are written only with --feedback.")
        elif feedback is None:
            feedback = True
        files, more = _stage(opened, kept, marks, changes, bool(feedback), progress)
        _commit(opened, seen)
    return Grading(path, marks, tuple(changes), files, (*notes, *more))


def read_marks(folder: str | Path) -> Marks:
    """The folder's answers, marked by its present keys. No mark is written."""
    path = Path(folder)
    with whole(path):
        return mark_all(read_ledger(path / MARKS / ledger.FILE), Shelf(path))


def _nothing_marked(shelf: Shelf) -> InputError:
    message = "nothing has been marked in this folder. Give a file of answers."
    if old := next((b.folder for b in shelf.earlier if (b.folder / MARKS).is_dir()), None):
        message += f" A new edition was built, and the earlier marks are in {old}."
    return InputError(message, Place(str(shelf.current.folder)))


def _is_our_sheet(responses: object, folder: Path) -> bool:
    own = (folder / MARKS_SHEET).resolve()
    return isinstance(responses, str | Path) and Path(responses).resolve() == own


def _file(
    kept: Ledger, shelf: Shelf, responses: str | Path | Sequence[Submission], holds: Holds | None
) -> tuple[list[str], list[str]]:
    """Returns the changes and the notes."""
    if isinstance(responses, str | Path):
        place, reading = Place(str(responses)), read_responses(Path(responses), shelf, holds)
    else:
        place, reading = Place("typed answers"), Reading(list(responses))
    rows = reading.submissions
    notes = reading.notes + _adopt(kept, shelf, rows)
    if reading.is_marks_sheet:
        return [], notes + _edit(kept, shelf, rows, Path(place.file).name)
    clerk = Clerk(kept, shelf, Path(place.file).name)
    if not clerk.file(rows):
        if not clerk.strays:
            raise InputError("no row holds an answer. Fill it in, and save it.", place)
        first = clerk.strays[0]
        raise InputError(
            f"no row could be matched to this quiz. Here, {first.why}. Check that the folder and "
            "the file are of one quiz.",
            place._replace(line=first.line),
        )
    return clerk.changes, notes + clerk.notes


def _adopt(kept: Ledger, shelf: Shelf, rows: list[Submission]) -> list[str]:
    """With a late paper of an earlier edition come the marks that were set aside with that."""
    books = {
        shelf.with_question(row.questions[0]) if row.questions else shelf.with_paper(row.code)
        for row in rows
    }
    known = {shelf.current.number, *(script.edition for script in kept.scripts.values())}
    notes = []
    for book in sorted((b for b in books if b and b.number not in known), key=lambda b: b.number):
        old = read_ledger(book.folder / MARKS / ledger.FILE)
        if _is_edited(old, book.folder / MARKS_SHEET):
            notes += _read_edits(old, shelf, book.folder / MARKS_SHEET)
        for key, script in old.scripts.items():
            if script.edition == book.number:
                own = key if script.code else f"{key}-{book.number}"
                kept.scripts[own] = script
                kept.given |= {own: old.given[key]} if key in old.given else {}
        kept.dropped_in[book.number] = old.dropped
    return notes


def _edit(kept: Ledger, shelf: Shelf, rows: list[Submission], file: str) -> list[str]:
    others, notes = decisions.take_edits(kept, rows)
    Clerk(kept, shelf, file).file(others)
    return notes


def _digest(path: Path) -> str | None:
    return sha256(path.read_bytes()).hexdigest() if path.is_file() else None


def _is_edited(kept: Ledger, path: Path) -> bool:
    return _digest(path) not in (None, kept.sheet)


def _read_edits(kept: Ledger, shelf: Shelf, path: Path) -> list[str]:
    """Without the ledger that it was made from, a sheet does not show what was changed."""
    if not kept.sheet:
        return []
    try:
        reading = read_papers(read_sheet(path), shelf, str(path), EDITS)
    except InputError as error:
        message = f"your changes cannot be read: {error.message} Or move this file elsewhere."
        raise InputError(message, error.place) from None
    return reading.notes + _edit(kept, shelf, reading.submissions, path.name)


def _take_up_edits(kept: Ledger, shelf: Shelf, folder: Folder) -> list[str]:
    """A mark that the teacher has changed in marks.csv is an override. The file is kept too."""
    path = folder.path / MARKS_SHEET
    if not _is_edited(kept, path):
        return []
    notes = _read_edits(kept, shelf, path)
    names = (Path(MARKS, f"edited-{number}.csv") for number in count(1))
    copy = next(name for name in names if not (folder.path / name).exists())
    (folder.staging / MARKS).mkdir()
    (folder.staging / copy).write_bytes(path.read_bytes())
    taken = "Any marks that you changed in it are now overrides. " * bool(kept.sheet)
    return [f"{MARKS_SHEET} was edited. {taken}Your version is kept as {copy.as_posix()}.", *notes]


def _stage(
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


def _commit(folder: Folder, seen: str | None) -> None:
    """Every output is written again or deleted, so that none keeps an outdated mark."""
    held, path = folder.path / MARKS, folder.path / MARKS_SHEET
    if _digest(path) != seen:
        message = "this was saved during the marking, so nothing was changed. Mark again."
        raise InputError(message, Place(str(path)))
    outdated = [
        *held.glob("gradebook-*.csv"),
        *held.glob("feedback/*.pdf"),
        *held.glob("changes.txt"),
    ]
    folder.commit([(each, None) for each in outdated], last=MARKS_SHEET)
