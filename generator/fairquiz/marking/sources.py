"""Reading a folder's ledger, and taking files into it."""

from hashlib import sha256
from itertools import chain, count
from os.path import relpath
from pathlib import Path
from typing import Literal

import msgspec
from msgspec.structs import replace

from fairquiz.errors import InputError, Place, quoted, some
from fairquiz.marking import log
from fairquiz.marking.editions import Editions, RecordedEdition
from fairquiz.marking.imports import make_import
from fairquiz.marking.log import ID, MARK, NAME, OWNER, UNSEEN, Cells, Import, Log, is_work
from fairquiz.marking.owners import Owners, head_of
from fairquiz.marking.readers import read_responses
from fairquiz.marking.readers.papers import EDITS, Holds, read_papers
from fairquiz.marking.readers.piles import is_pile
from fairquiz.marking.readers.plausibility import refuse_implausible
from fairquiz.marking.readers.submission import Reading
from fairquiz.marking.scripts import Ledger
from fairquiz.marking.sheet_edits import take_edits
from fairquiz.messages import Message
from fairquiz.system.folder import MARKS, MARKS_SHEET
from fairquiz.system.spreadsheets import read_sheet


class _Header(msgspec.Struct):
    format: Literal["fairquiz marks"]
    version: int


def read_ledger(folder: Path, editions: Editions) -> Ledger:
    path = folder / MARKS / log.FILE
    if not path.exists():
        return Ledger(Log(entries=[], rows=[]))
    try:
        data = path.read_bytes()
        version = msgspec.json.decode(data, type=_Header).version
        if version == log.VERSION:
            return Ledger(log.decode(data))
        if version < log.VERSION:
            from fairquiz.marking.version_1 import migrate

            return migrate(data, editions)
        message = Message("marking.newer ledger", version=version)
    except (msgspec.MsgspecError, RecursionError, LookupError, ValueError) as error:
        message = Message("marking.damaged ledger", error=str(error))
    raise InputError(message, Place(str(path)))


def source_name(path: Path, folder: Path) -> str:
    """The path from the build's folder, so that the two can move together."""
    try:
        return Path(relpath(path.resolve(), folder.resolve())).as_posix()
    except ValueError:  # On another drive.
        return path.resolve().as_posix()


def pile_name(ledger: Ledger, source: str, reading: Reading) -> str:
    """Piles often share a name. A file replaces only one whose pages and hand-ins it all has."""
    pages = {cutout.page for each in reading.submissions for cutout in each.cutouts.values()}
    hand_ins = {(each.upload, each.saved) for each in reading.submissions}

    def is_kept(row: log.Row) -> bool:
        if row.saved:
            return (row.upload, row.saved) in hand_ins
        return all(cutout.page in pages for cutout in row.cutouts.values())

    def is_free(name: str) -> bool:
        places = ledger.imports[name].rows if name in ledger.imports else []
        return all(is_kept(ledger.log.rows[at]) for at in places)

    return next(filter(is_free, chain([source], (f"{source} ({n})" for n in count(2)))))


def import_reading(
    ledger: Ledger, editions: Editions, path: Path, source: str, reading: Reading, trusted: bool
) -> tuple[list[Message], list[Message]]:
    """Returns the answers that changed, and notes. An untrusted file must be plausible."""
    found = reading.submissions
    if reading.is_marks_sheet:
        return [], reading.notes + take_edits(ledger, editions, source, found)
    found_in = {
        editions.with_question(each.questions[0])
        if each.questions
        else editions.with_paper(each.code)
        for each in found
    }
    for recorded in sorted(filter(None, found_in), key=lambda each: each.number):
        _adopt(ledger, editions, recorded, source, {each.code for each in found})
    entry = make_import(ledger, editions, source, found)
    if entry.rows and ledger.imports.get(source) == entry:
        return [], reading.notes
    rows = [ledger.log.rows[place] for place in entry.rows]
    if not rows:
        raise InputError(Message("marking.no answers"), Place(str(path)))
    if not any(row.questions for row in rows):
        place = Place(str(path), entry.lines[0] or None)
        raise InputError(Message("marking.no match", why=rows[0].doubts[0]), place)
    if not trusted:
        refuse_implausible(rows, editions, Place(str(path)))
    before = {key: script.cells() for key, script in ledger.scripts.items()}
    ledger.add(entry)
    changes, notes = _effects(ledger, editions, source, before)
    return changes, reading.notes + notes


def would_take_away(folder: Path, path: Path, source: str, holds: Holds | None) -> bool:
    """Whether a file lacks an answer or a mark that this source has. Scans always may."""
    if is_pile(path):
        return True
    editions = Editions(folder)
    ledger = read_ledger(folder, editions)
    entry = make_import(ledger, editions, source, read_responses(path, editions, holds).submissions)

    def filled(each: Import) -> set[tuple[str, str]]:
        rows = [ledger.log.rows[place] for place in each.rows]
        return {(row.script, cell) for row in rows for cell in row.cells if is_work(cell)}

    return bool(filled(ledger.imports[source]) - filled(entry))


def _effects(
    ledger: Ledger, editions: Editions, source: str, before: dict[str, Cells]
) -> tuple[list[Message], list[Message]]:
    """The answers and comments that an import replaced, and what of it does not count."""
    changed, overruled, forgotten = {}, {}, []
    for key, old in before.items():
        script = ledger.scripts[key]
        now = script.cells()
        if old != now and (differences := _differences(old, now, answers_only=True)):
            changed[key] = differences
        if row := script.row(source):
            if row.cells != now and (
                differences := _differences(row.cells, now, answers_only=False)
            ):
                overruled[key] = differences
        elif key in ledger.lines[source]:
            forgotten.append(key)
    if not (changed or overruled or forgotten):
        return [], []
    label = Owners(ledger, editions).label
    changes = [Message("marking.new answers", who=label(k), cells=v) for k, v in changed.items()]
    notes = [
        Message("marking.overruled", who=label(key), file=source, cells=cells)
        for key, cells in overruled.items()
    ]
    if forgotten:
        notes.append(Message("marking.stay forgotten", who=some([*map(label, forgotten)])))
    return changes, notes


def _differences(old: Cells, new: Cells, answers_only: bool) -> list[str]:
    return [
        f"{cell.removesuffix(MARK)} {quoted(text)} → {quoted(new.get(cell, ''))}"
        for cell, text in old.items()
        if text not in (new.get(cell, ""), UNSEEN)
        and cell not in (ID, NAME, OWNER)
        and not (answers_only and MARK in cell)
    ]


def digest(path: Path) -> str | None:
    return sha256(path.read_bytes()).hexdigest() if path.is_file() else None


def take_own_sheet(ledger: Ledger, editions: Editions, folder: Path) -> list[Message] | None:
    """Takes up the edits of a folder's marks.csv. Returns notes, or None if it is unedited."""
    path = folder / MARKS_SHEET
    if digest(path) in (None, ledger.log.sheet):
        return None
    if not ledger.log.revisions:
        return []
    try:
        reading = read_papers(read_sheet(path), editions, str(path), EDITS)
    except InputError as error:
        raise InputError(Message("marking.bad sheet", why=error.message), error.place) from None
    return reading.notes + take_edits(ledger, editions, MARKS_SHEET, reading.submissions)


def _adopt(
    ledger: Ledger, editions: Editions, recorded: RecordedEdition, source: str, codes: set[str]
) -> None:
    """With a late paper of an earlier edition come the entries that were set aside with that.

    What the paper's own source said of these `codes` is still that source's to replace.
    """
    if recorded is editions.current or _keys_of(ledger, editions, recorded):
        return
    # They may have been brought back before, and set aside again with a later edition.
    for holder in (each for each in editions.earlier if each.number >= recorded.number):
        then = editions.as_of(holder)
        old = read_ledger(holder.folder, then)
        take_own_sheet(old, then, holder.folder)
        if keys := _keys_of(old, then, recorded):
            break
    else:
        return
    if old.attempts and not ledger.attempts:
        ledger.add(log.Attempts(old.attempts))
    # Numbered keys start from 1 in each ledger.
    names = {k: f"{k}-{recorded.number}" if k.startswith(("LMS-", "ROW-")) else k for k in keys}
    home = source_name(holder.folder, editions.current.folder)
    for entry in old.log.standing().values():
        match entry:
            case Import():
                pairs = zip([old.log.rows[at] for at in entry.rows], entry.lines, strict=True)
                aside, same = (
                    Import(f"{home}/{entry.source}", [], [], entry.moved),
                    Import(source, [], []),
                )
                for row, line in (pair for pair in pairs if pair[0].script in names):
                    to = same if entry.source == source and row.code in codes else aside
                    to.rows.append(ledger.log.place(replace(row, script=names[row.script])))
                    to.lines.append(line)
                for each in (same, aside) if same.rows else (aside,):
                    ledger.add(each)
            case log.Drop() if entry.edition in (None, recorded.number):
                ledger.add(replace(entry, edition=recorded.number))
            case log.Give() if entry.script in names:
                ledger.add(replace(entry, script=names[entry.script], to=names[entry.to]))
            case log.Edit() | log.Accept() | log.Forget() | log.Excuse() if entry.script in names:
                ledger.add(replace(entry, script=names[entry.script]))


def _keys_of(ledger: Ledger, editions: Editions, recorded: RecordedEdition) -> set[str]:
    """The scripts of one edition, and the rows that were given to them."""
    heads = ((key, head_of(key, script, editions)) for key, script in ledger.scripts.items())
    keys = {key for key, head in heads if head and head.edition == recorded.number}
    keys |= ledger.excused.keys() & recorded.papers.keys()
    return keys | {key for key, ways in ledger.given.items() if keys.intersection(ways.values())}
