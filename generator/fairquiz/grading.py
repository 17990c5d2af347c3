"""Marking a built quiz."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from fairquiz.errors import InputError, Place, several
from fairquiz.folder import MARKS, MARKS_SHEET, open_folder, whole
from fairquiz.marking import decisions, ledger
from fairquiz.marking.books import Shelf
from fairquiz.marking.intake import digest, take_responses, take_up_edits
from fairquiz.marking.ledger import read_ledger
from fairquiz.marking.marker import mark_all
from fairquiz.marking.outputs import commit, stage
from fairquiz.marking.readers.papers import Holds
from fairquiz.marking.readers.submission import Submission
from fairquiz.marking.reports import sheet
from fairquiz.marking.results import Marks
from fairquiz.progress import Progress, silent
from fairquiz.quizzes.record import require_record

FEEDBACK_BY_DEFAULT = 200
"""The most scripts that get their feedback unasked. It takes far longer than marking."""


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
    drop, keep, accept, forget = map(several, (drop, keep, accept, forget))
    with whole(path):
        require_record(path)
    with open_folder(path) as opened:
        shelf, seen = Shelf(path), digest(path / MARKS_SHEET)
        kept = read_ledger(path / MARKS / ledger.FILE)
        changes: list[str] = []
        notes = take_up_edits(kept, shelf, opened)
        if responses is not None and not _is_our_sheet(responses, path):
            changes, more = take_responses(kept, shelf, responses, holds)
            notes += more
        decisions.forget(kept, shelf, forget)
        decisions.override(kept, shelf, override or {})
        if not kept.scripts and not kept.given:
            raise _nothing_marked(shelf)
        if drop or keep:
            decisions.drop(kept, mark_all(kept, shelf).book, drop, keep)
        decisions.accept(kept, shelf, accept)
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
        files, more = stage(opened, kept, marks, changes, bool(feedback), progress)
        commit(opened, seen)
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
