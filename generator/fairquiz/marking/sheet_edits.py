"""What the teacher changed in a copy of marks.csv, as decisions.

A row is compared with the revision that it was written from, however old that is.
"""

import re
from collections import defaultdict
from functools import cache

from msgspec.structs import replace

from fairquiz.errors import some
from fairquiz.marking.editions import Editions
from fairquiz.marking.log import (
    ID,
    MARK,
    NOTES,
    ON_PAPER,
    TOTAL,
    Cells,
    Edit,
    Excuse,
    Revision,
    Shown,
    Undo,
    moves,
)
from fairquiz.marking.owners import Owners, head_of
from fairquiz.marking.points import adds_up
from fairquiz.marking.readers.submission import Submission
from fairquiz.marking.reports.sheet import PROBLEMS, STATUS, revision_name
from fairquiz.marking.scripts import Ledger
from fairquiz.messages import Message
from fairquiz.rosters.identity import NOBODY
from fairquiz.rosters.student import Student, same_id


def take_edits(
    ledger: Ledger, editions: Editions, source: str, rows: list[Submission]
) -> list[Message]:
    """Returns notes."""
    notes: list[Message] = []
    log, skipped, first_new = ledger.log, [], len(ledger.log.entries)
    revisions = {revision_name(editions.current, n + 1): n + 1 for n in range(len(log.revisions))}
    shown, owners = cache(log.shown), Owners(ledger, editions)

    @cache
    def then(entries: int) -> Ledger:
        return Ledger(replace(log, entries=log.entries[:entries]))

    @cache
    def owners_then(entries: int) -> Owners:
        return Owners(then(entries), editions)

    taken: defaultdict[tuple[str, str, str], dict[str, str]] = defaultdict(dict)
    for entry in log.entries:
        if isinstance(entry, Edit) and entry.sheet:
            for cell, text in entry.cells.items():
                taken[entry.script, entry.sheet[1], cell][entry.sheet[0]] = text
    for row in rows:
        key, revision = row.code, row.revision.lower()
        written = shown(revisions.get(revision)).get(key)
        known = head_of(key, ledger.scripts.get(key), editions)
        if written is None or not known or (revision and revision not in revisions):
            skipped += [key] if any(row.marks.values()) else []
            continue
        entries = log.revisions[revisions.get(revision, 0) - 1].entries
        if TOTAL in written.cells:
            key = _moved(key, ledger, entries)
        moved_on = entries < first_new and _changed_hands(
            owners_then(entries), row.code, owners, key
        )
        if not moved_on:
            notes += _take_status(ledger, key, row, written, entries)
        elif row.excused != (written.cells.get(STATUS) == "excused") and row.excused is not None:
            notes.append(Message("marking.changed hands", key=row.code, who=owners.label(key)))
        held, edits = ledger.scripts[key].cells(), _edits(row, written)
        new: Cells = {}
        unsure: Cells = {}
        for cell, text in (_cells(row, written) | edits).items():
            # What this copy, and others of its revision, had when they were last taken up.
            before = taken.get((key, revision, cell), {})
            if text == before.get(source) or (source not in before and text in before.values()):
                continue
            if cell not in edits:
                # An edit was taken back in this sheet, or another copy was saved over it.
                if cell.endswith(MARK) and source in before and held.get(cell) == before[source]:
                    unsure[cell] = text
            elif (moved_on and cell == TOTAL + MARK) or (
                not revision and _was_ever(log.revisions, key, cell, text)
            ):
                unsure[cell] = text
            else:
                new[cell] = text
        if (key, revision, ID) not in taken and _has_other_id(row, owners_then(entries)):
            unsure[ID] = row.id
        if new := {cell: text for cell, text in new.items() if text or held.get(cell)}:
            out_of, seen = _out_of(new, written), None
            if out_of and (written != shown().get(key) or entries < first_new):
                was = then(entries).scripts[row.code].cells()
                if was != held or written != shown().get(key):
                    seen = {part: was.get(part, "") for part in out_of}
            ledger.add(Edit(key, new, out_of, (source, revision), seen))
        if unsure:
            ledger.add(Edit(key, unsure, {}, (source, revision), unsure=True))
    if skipped:
        notes.append(Message("marking.foreign rows", file=source, codes=some(skipped)))
    return notes


def _changed_hands(then: Owners, old_key: str, now: Owners, key: str) -> bool:
    """Whether a row showed another student. A total and an excuse were meant for that one."""
    was, person = then.person(old_key), now.person(key)
    return bool(was and person and was.student not in (NOBODY, person.student))


def _has_other_id(row: Submission, then: Owners) -> bool:
    """Whether the row's id was typed over, which may mean that the paper is another student's."""
    person = then.person(row.code)
    if not (row.id and person) or same_id(row.id, person.student.id):
        return False
    return person not in then.people.with_id(Student(row.id, row.name), None)


def _take_status(
    ledger: Ledger, key: str, row: Submission, written: Shown, entries: int
) -> list[Message]:
    """A sheet takes back only an excuse that it showed. Returns a note on any other."""
    number, was_shown = ledger.excused.get(key), written.cells.get(STATUS) == "excused"
    if row.excused and not (number or was_shown):
        ledger.add(Excuse(key))
    elif row.excused is False and number:
        if not was_shown or number > entries:
            return [Message("marking.stays excused", who=row.name or key, number=number)]
        ledger.add(Undo(number))
    return []


def _moved(key: str, ledger: Ledger, entries: int) -> str:
    """The key that a script has now, if it had this one after so many entries."""
    for number, entry in enumerate(ledger.log.entries[entries:], entries + 1):
        if key in moves(entry) and number in ledger.log.standing():
            key = moves(entry)[key]
    return key


def _cells(row: Submission, written: Shown) -> Cells:
    """The cells that the teacher may change. The notes are without our own."""
    cells = {name + MARK: _number(text) for name, text in row.marks.items()} | row.remarks
    if NOTES in cells:
        cells[NOTES] = cells[NOTES].replace(written.cells.get(PROBLEMS, ""), "").strip(" ;")
    return cells


def _edits(row: Submission, written: Shown) -> Cells:
    edits = {
        cell: text
        for cell, text in _cells(row, written).items()
        if text != written.cells.get(cell.removesuffix(MARK), "")
        and (cell in (NOTES, ON_PAPER) or cell.endswith(MARK) or text)
    }
    # A total that has become the sum of its changed parts is no decision of its own.
    if TOTAL + MARK in edits and sum(MARK in cell for cell in edits) > 1 and adds_up(row.marks):
        edits[TOTAL + MARK] = ""
    return edits


def _out_of(cells: Cells, written: Shown) -> dict[str, float]:
    names = [cell.removesuffix(MARK) for cell in cells if cell.endswith(MARK)]
    return {name: written.out_of.get(name, 1) for name in names}


def _was_ever(revisions: list[Revision], key: str, cell: str, text: str) -> bool:
    """Without its revision, such a mark may be an edit, or only outdated."""
    rows = (each.rows[key].cells for each in revisions if key in each.rows)
    return cell.endswith(MARK) and any(row.get(cell.removesuffix(MARK), "") == text for row in rows)


def _number(cell: str) -> str:
    """As a spreadsheet in any country may have saved it."""
    return re.sub(r"(\.\d*[1-9])0+$|\.0*$", r"\1", cell.replace(",", "."))
