"""Taking a response file, and the teacher's edits of marks.csv, into the ledger."""

from collections.abc import Sequence
from hashlib import sha256
from itertools import count
from pathlib import Path

from fairquiz.classes.sheets import read_sheet
from fairquiz.errors import InputError, Place
from fairquiz.folder import MARKS, MARKS_SHEET, Folder
from fairquiz.marking import decisions, ledger
from fairquiz.marking.books import Shelf
from fairquiz.marking.filing import Clerk
from fairquiz.marking.ledger import Ledger, read_ledger
from fairquiz.marking.readers import read_responses
from fairquiz.marking.readers.papers import EDITS, Holds, read_papers
from fairquiz.marking.readers.submission import Reading, Submission


def take_responses(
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
        # They may have been brought back before, and set aside again with a later edition.
        for holder in (each for each in shelf.earlier if each.number >= book.number):
            old = read_ledger(holder.folder / MARKS / ledger.FILE)
            if any(script.edition == book.number for script in old.scripts.values()):
                break
        if _is_edited(old, holder.folder / MARKS_SHEET):
            notes += _read_edits(old, shelf, holder.folder / MARKS_SHEET)
        for key, script in old.scripts.items():
            if script.edition == book.number:
                own = key if script.code else f"{key}-{book.number}"
                kept.scripts[own] = script
                kept.given |= {own: old.given[key]} if key in old.given else {}
        kept.dropped_in[book.number] = sorted({*old.dropped, *old.dropped_in.get(book.number, ())})
    return notes


def _edit(kept: Ledger, shelf: Shelf, rows: list[Submission], file: str) -> list[str]:
    others, notes = decisions.take_edits(kept, rows)
    Clerk(kept, shelf, file).file(others)
    return notes


def digest(path: Path) -> str | None:
    return sha256(path.read_bytes()).hexdigest() if path.is_file() else None


def _is_edited(kept: Ledger, path: Path) -> bool:
    return digest(path) not in (None, kept.sheet)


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


def take_up_edits(kept: Ledger, shelf: Shelf, folder: Folder) -> list[str]:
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
