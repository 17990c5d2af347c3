"""Marking a built quiz."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from fairquiz.errors import InputError, Place, several, some
from fairquiz.marking import decisions, outputs, sources
from fairquiz.marking.decisions import ByPart
from fairquiz.marking.editions import Editions
from fairquiz.marking.history import Event, History, events, history_of
from fairquiz.marking.log import SCANS, AttemptRule, Import
from fairquiz.marking.owners import Owners
from fairquiz.marking.readers import practice, read_responses
from fairquiz.marking.readers.hand_ins import read_hand_ins
from fairquiz.marking.readers.papers import Holds
from fairquiz.marking.readers.piles import is_pile
from fairquiz.marking.readers.practice import Practice
from fairquiz.marking.readers.submission import Reading
from fairquiz.marking.results import Marks
from fairquiz.marking.scripts import Ledger
from fairquiz.marking.totals import mark_all
from fairquiz.messages import Message
from fairquiz.quizzes.record import require_record
from fairquiz.system.folder import MARKS, MARKS_SHEET, open_folder, whole
from fairquiz.system.progress import Progress, silent

FEEDBACK_BY_DEFAULT = 200
"""The most scripts that get their feedback unasked. It takes far longer than marking."""
Sources = str | Path | Sequence[str | Path] | Mapping[str, Path] | None
"""Files. In a mapping, each stands under the name of its source, as an upload does."""


@dataclass(frozen=True)
class Grading:
    """What a marking found and wrote."""

    folder: Path
    marks: Marks
    changes: tuple[Message, ...]
    """Answers that were replaced, and marks that differ from the last marking's."""
    files: dict[Path, Message]
    """Each with its purpose."""
    notes: tuple[Message, ...]
    events: tuple[Event, ...]
    """The imports and decisions that it added to the log."""


def grade(
    folder: str | Path,
    responses: Sources = None,
    *,
    holds: Holds | None = None,
    answer: ByPart | None = None,
    override: ByPart | None = None,
    comment: ByPart | None = None,
    give: Mapping[str, str] | None = None,
    excuse: Sequence[str] = (),
    drop: Sequence[str] = (),
    keep: Sequence[str] = (),
    attempts: AttemptRule | None = None,
    accept: Sequence[str] = (),
    shown: Collection[str] | None = None,
    forget: Sequence[str] = (),
    undo: Sequence[int] = (),
    feedback: bool | None = None,
    short_feedback: bool | None = None,
    column: str | None = None,
    progress: Progress = silent,
) -> Grading:
    """Add response files and decisions to the folder's log, and mark everything.

    The arguments are the options of `fairquiz grade`; `override` has the marks of --set by student
    and part. `shown` has the tokens of the doubts that the teacher has seen, if they are not those
    of the last marking. Bad input raises InputError, and leaves the earlier marks as they were.
    """
    path = Path(folder)
    with whole(path):
        require_record(path)
    with open_folder(path) as opened:
        editions, seen = Editions(path), sources.digest(path / MARKS_SHEET)
        ledger = sources.read_ledger(path, editions)
        first_new, before = len(ledger.log.entries) + 1, ledger.log.shown()
        decisions.undo(ledger, undo)
        edited = sources.take_own_sheet(ledger, editions, path)
        notes = [] if edited is None else [outputs.keep_edited_sheet(opened), *edited]
        changes, records, has_practice = [], practice.all_practice(path), False
        for source, file in _named(responses, path).items():
            if is_pile(file):
                pictures = opened.staging / MARKS / SCANS
                reading, practised = _read_pile(file, source, editions, pictures, progress)
                records += [each for each in practised if each not in records]
                has_practice, trusted = has_practice or bool(practised), True
                if not reading.submissions:
                    notes += reading.notes
                    continue
                source = source if file.is_dir() else sources.pile_name(ledger, source, reading)
            else:
                reading, trusted = read_responses(file, editions, holds), holds is not None
            changed, more = sources.import_reading(ledger, editions, file, source, reading, trusted)
            changes += changed
            notes += more
        decisions.choose_attempts(ledger, attempts)
        others, remaining = _forget_files(ledger, records, path, several(forget))
        decisions.forget(ledger, editions, others)
        if has_practice := has_practice or remaining != records:
            practice.write_practice(opened.staging, remaining)
        decisions.give(ledger, editions, give or {})
        if drop or keep:
            so_far = mark_all(ledger, editions)
            decisions.drop(ledger, so_far, several(drop), kept=False)
            decisions.drop(ledger, so_far, several(keep), kept=True)
        decisions.edit(ledger, editions, answer or {}, override or {}, comment or {})
        decisions.excuse(ledger, editions, several(excuse))
        if not ledger.log.entries:
            if not has_practice:
                raise _nothing_marked(editions)
            no_marks = Marks([], [], [], editions.current, [])
            return Grading(path, no_marks, (), outputs.commit_practice(opened), tuple(notes), ())
        if shown is None:
            shown = {token for row in before.values() for token in row.doubts}
        owners = Owners(ledger, editions)
        marks = mark_all(ledger, editions, owners)
        marks = decisions.accept(ledger, owners, marks, several(accept), shown, first_new)
        ledger.log.column = column or ledger.log.column
        if short_feedback is not None:
            ledger.log.short_feedback = short_feedback
        if feedback is None and len(marks.results) > FEEDBACK_BY_DEFAULT:
            notes.append(Message("marking.no feedback"))
        elif feedback is None:
            feedback = True
        added = events(ledger, owners, first_new)
        changes += outputs.stage_sheet(opened, ledger, editions, marks, before, bool(added))
        files, remarks = outputs.stage_reports(
            opened, ledger, marks, changes, bool(feedback), progress
        )
        outputs.commit(opened, seen)
    return Grading(path, marks, tuple(changes), files, (*notes, *remarks), tuple(added))


def _read_pile(
    pile: Path, source: str, editions: Editions, pictures: Path, progress: Progress
) -> tuple[Reading, list[Practice]]:
    """Scans, hand-ins and practice records. With no paper to mark, stray files go into notes."""
    found = read_hand_ins(pile, source, editions)
    if found is None:
        return _read_scans(pile, editions, pictures, progress), []
    scanned, notes = [], []
    if found.scans:
        try:
            scanned = _read_scans(pile, editions, pictures, progress).submissions
        except InputError as error:
            if error.message.key not in ("scans.not installed", "scans.no pages"):
                raise
            notes.append(Message("hand_ins.scans", files=some(found.scans), why=error.message))
    submissions, refused = [*scanned, *found.papers, *found.strays], found.refused
    if all(each.stray for each in submissions):
        submissions, refused = [], [*filter(None, (each.stray for each in submissions)), *refused]
    if not (submissions or found.practice):
        why = Message("hand_ins.none read", why=some(refused))
        raise InputError(why if refused else Message("hand_ins.none"), Place(str(pile)))
    notes += [Message("hand_ins.not taken", why=why) for why in refused]
    if found.others:
        notes.append(
            Message("hand_ins.other files", files=some(found.others, 20), n=len(found.others))
        )
    if found.practice:
        notes.append(Message("hand_ins.practice taken", n=len(found.practice)))
    return Reading(submissions, notes), found.practice


def _read_scans(pile: Path, editions: Editions, pictures: Path, progress: Progress) -> Reading:
    from importlib.metadata import distribution

    try:
        distribution("rapidocr")  # Only its model is used, so nothing imports it.
        from fairquiz.scans.pile import read_pile
    except ImportError as error:
        raise InputError(Message("scans.not installed", why=str(error)), Place(str(pile))) from None
    return read_pile(pile, editions, pictures, progress)


def _named(files: Sources, folder: Path) -> dict[str, Path]:
    """By the names of their sources. The folder's own marks.csv is read anyway."""
    if not isinstance(files, Mapping):
        paths = [files] if isinstance(files, str | Path) else files or []
        files = {sources.source_name(Path(each), folder): Path(each) for each in paths}
    return {source: path for source, path in files.items() if source != MARKS_SHEET}


def _forget_files(
    ledger: Ledger, records: list[Practice], folder: Path, names: list[str]
) -> tuple[list[str], list[Practice]]:
    """Takes away all that these sources said. Returns the other names, and the records left."""
    others, known = [], {*ledger.imports, *(each.source for each in records)}
    for name in names:
        source = name if name in known else sources.source_name(Path(name), folder)
        if source not in known:
            others.append(name)
        if source in ledger.imports:
            ledger.add(Import(source, [], []))
        records = [each for each in records if each.source != source]
    return others, records


def read_marks(folder: str | Path) -> Marks:
    """The folder's answers, marked by its present keys. No mark is written."""
    path = Path(folder)
    with whole(path):
        editions = Editions(path)
        return mark_all(sources.read_ledger(path, editions), editions)


def history(folder: str | Path, who: str | None = None) -> History:
    """Every import and decision, or those of one student with the working of their marks."""
    path = Path(folder)
    with whole(path):
        editions = Editions(path)
        ledger = sources.read_ledger(path, editions)
        if not ledger.log.entries:
            raise _nothing_marked(editions)
        if who is None:
            return History(events(ledger, Owners(ledger, editions)), [])
        return history_of(ledger, editions, who)


def _nothing_marked(editions: Editions) -> InputError:
    old = next(
        (recorded.folder for recorded in editions.earlier if (recorded.folder / MARKS).is_dir()),
        None,
    )
    message = Message("marking.marks set aside" if old else "marking.nothing marked", folder=old)
    return InputError(message, Place(str(editions.current.folder)))
