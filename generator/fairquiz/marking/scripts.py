"""Replaying the log: which text counts in each cell of each script."""

from collections import defaultdict
from collections.abc import Iterator, Set
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from fairquiz.marking import log
from fairquiz.marking.log import (
    ID,
    MARK,
    OWNER,
    UNSEEN,
    Cells,
    Entry,
    Import,
    Log,
    Row,
    is_work,
    work_of,
)
from fairquiz.messages import Message


class Given(NamedTuple):
    """The state of things when a mark was given."""

    out_of: float
    answer: str
    entry: int = 0
    """Of the decision, if the teacher gave it while looking at the present marks."""


class Version(NamedTuple):
    """A row of a source, or a decision."""

    cells: Cells
    since: dict[str, int]
    """The entry in which each cell last changed."""
    returned: Set[str] = frozenset()
    """The cells in which a new source brought back a text that had been replaced or removed."""
    corrected: Set[tuple[str, str]] = frozenset()
    """The cells and texts that a decision took the place of."""


def _latest(versions: list[Version]) -> dict[str, Version]:
    return dict.fromkeys(versions[0].since, versions[0]) | _later(versions) if versions else {}


def _later(versions: list[Version]) -> dict[str, Version]:
    """By cell, the version in which it changed last, where that is not the first."""
    newest, best = dict(versions[0].since), {}
    for version in versions[1:]:
        for cell, since in version.since.items():
            if cell not in newest or since > newest[cell]:
                newest[cell], best[cell] = since, version
    return best


@dataclass
class Script:
    """What one student handed in. In each cell, the text that changed last counts."""

    sources: dict[str, int] = field(default_factory=dict)
    """The place in the log of each source's present row."""
    seen: dict[int, Row] = field(default_factory=dict)
    """Every row that it ever had, by its place."""
    versions: dict[int, Version] = field(default_factory=dict)
    """Those rows, as they were last taken."""
    origins: dict[int, str] = field(default_factory=dict)
    """The first source of each."""
    decisions: list[Version] = field(default_factory=list)
    given: dict[tuple[str, str], Given] = field(default_factory=dict)
    """By a mark's cell and text."""
    forgotten: list[Cells] = field(default_factory=list)
    accepted: dict[str, Message] = field(default_factory=dict)
    """The doubts, by their tokens."""
    unsure: Cells = field(default_factory=dict)
    deleted: dict[str, int] = field(default_factory=dict)
    """By source, the place of the row that it has lost since."""

    _places: list[int] | None = None

    @property
    def places(self) -> list[int]:
        """Of its sources' rows, each once. Dozens of copies of a file may hold one row.

        A hand-in is the whole paper, so only the one that was saved last is among them.
        """
        if self._places is None:
            places = list(dict.fromkeys(self.sources.values()))
            last = max(places, key=lambda at: (self.seen[at].saved, at), default=None)
            self._places = [at for at in places if at == last or not self.seen[at].saved]
        return self._places

    def release(self, source: str) -> int | None:
        """Takes a source's row away, and returns its place."""
        self._places = None
        return self.sources.pop(source, None)

    def forget(self) -> None:
        self.forgotten = [work_of(row.cells) for row in self.seen.values()]
        self.sources, self.decisions, self.unsure, self._places = {}, [], {}, None

    @property
    def rows(self) -> list[Row]:
        return [self.seen[place] for place in self.places]

    @property
    def hand_in(self) -> Row | None:
        """The one that counts."""
        return next((row for row in self.rows if row.saved), None)

    @property
    def was_answered(self) -> bool:
        """Whether it has ever had an answer, and not marks alone."""
        versions = (*self.versions.values(), *self.decisions)
        return any(MARK not in cell for each in versions for cell in work_of(each.cells))

    def row(self, source: str) -> Row | None:
        return self.seen[self.sources[source]] if source in self.sources else None

    def by_source(self) -> dict[str, Version]:
        return {source: self.versions[place] for source, place in self.sources.items()}

    def counting(self, decisions: bool = True) -> dict[str, Version]:
        """By cell, the version whose text counts."""
        return _latest(self._present(decisions))

    def cells(self, decisions: bool = True) -> Cells:
        if len(present := self._present(decisions)) < 2:
            return present[0].cells if present else {}
        return present[0].cells | {cell: each.cells[cell] for cell, each in _later(present).items()}

    def _present(self, decisions: bool) -> list[Version]:
        rows = [self.versions[place] for place in self.places]
        return rows + self.decisions if decisions else rows

    def take(self, entry: int, source: str, place: int, row: Row) -> None:
        if self.forgotten and work_of(row.cells) in self.forgotten:
            self.release(source)
            return
        if source in self.sources or place not in self.places:
            self.versions[place] = self._version(entry, source, place, row)
            self.seen[place] = row
            self.origins.setdefault(place, source)
            self._places = None
        self.sources[source] = place
        self.deleted.pop(source, None)

    def _version(self, entry: int, source: str, place: int, row: Row) -> Version:
        """An unchanged cell keeps its age, and so does a copy of a known row."""
        if not (self.seen or self.decisions):
            self._note_marks(row.cells, row.out_of, {}, row.cells.keys())
            return Version(row.cells, dict.fromkeys(row.cells, entry) | self._yielding(row))
        old, now = self.versions.get(self.sources.get(source, -1)), self.cells()
        before = old or self.versions.get(place) or Version({}, {})
        # A correction has ended for a source that has said something new since.
        corrected = {
            (cell, text)
            for each in self.decisions
            for cell, text in each.corrected
            if not old or old.since.get(cell, 0) <= each.since[cell]
        }
        since, returned, new = {}, set(), set()
        for cell, text in row.cells.items():
            unchanged = before.cells.get(cell) == text
            since[cell] = before.since[cell] if unchanged else entry
            if not unchanged and (cell, text) in corrected:
                since[cell] = 0
            if unchanged and cell in before.returned:
                returned.add(cell)
            if text != now.get(cell) and not (old and cell in old.cells):
                returned.update([cell] if self._was_anothers(source, cell, text) else [])
            if text != now.get(cell) and since[cell] == entry:
                new.add(cell)
        self._note_marks(row.cells, row.out_of, now, new)
        return Version(row.cells, since | self._yielding(row), returned)

    def _yielding(self, row: Row) -> dict[str, int]:
        """A scan yields to any decision, and a box that it could not read to any other source."""
        decided = {cell for each in self.decisions for cell in each.cells}
        cells = (cell for cell in row.cutouts if cell in row.cells)
        return {cell: -1 for cell in cells if cell in decided or row.cells[cell] == UNSEEN}

    def _was_anothers(self, source: str, cell: str, text: str) -> bool:
        origins = {
            self.origins[place]
            for place, row in self.seen.items()
            if any(cells.get(cell) == text for cells in (row.cells, *row.earlier))
        }
        return bool(origins) and source not in origins

    def decide(self, entry: int, edit: log.Edit) -> None:
        cells, under = edit.cells, self._present(decisions=True)
        corrected = {(cell, each.cells.get(cell, "")) for each in under for cell in cells}
        if edit.seen is None:
            self._note_marks(cells, edit.out_of, self.cells() | edit.answers, cells.keys(), entry)
        else:
            self._note_marks(cells, edit.out_of, edit.seen, cells.keys())
        since = dict.fromkeys(cells, entry)
        self.decisions.append(Version(cells, since, corrected=corrected - cells.items()))
        settled = {*cells, ID} if OWNER in cells else cells.keys()
        self.unsure = {cell: text for cell, text in self.unsure.items() if cell not in settled}

    def _note_marks(
        self, cells: Cells, out_of: dict[str, float], seen: Cells, new: Set[str], entry: int = 0
    ) -> None:
        """A mark that is only repeated was given when it was first seen."""
        for part, most in out_of.items():
            mark = part + MARK, cells[part + MARK]
            if mark[0] in new or mark not in self.given:
                self.given[mark] = Given(most, cells.get(part) or seen.get(part, ""), entry)


class Ledger:
    """A log, and what its entries come to."""

    def __init__(self, entries: Log) -> None:
        self.log = entries
        self._replay()

    def add(self, entry: Entry) -> None:
        if isinstance(entry, log.Edit) and entry.out_of and not entry.answers:
            cells = self.scripts[entry.script].cells()
            entry = replace(entry, answers={part: cells.get(part, "") for part in entry.out_of})
        self.log.entries.append(entry)
        if isinstance(entry, log.Undo):
            self._replay()
        else:
            self._apply(len(self.log.entries), entry)

    def is_dropped(self, item: str, part: str, edition: int) -> bool:
        return (item, part, None) in self.dropped or (item, part, edition) in self.dropped

    def is_copy(self, copy: str, source: str) -> bool:
        """Whether a file repeats all the work in a row of another, and is at least half as long."""
        if (copy, source) not in self._copies:
            new, old = (
                {self.log.rows[at].script: self.log.rows[at] for at in self.imports[each].rows}
                for each in (copy, source)
            )
            # A hand-in may well come twice, in piles that are no copies of each other.
            both = (key for key in old.keys() & new.keys() if not new[key].saved)
            works = ((work_of(old[key].cells), new[key].cells) for key in both)
            repeats = (was and was.items() <= now.items() for was, now in works)
            self._copies[copy, source] = 2 * len(new) >= len(old) and any(repeats)
        return self._copies[copy, source]

    def _replay(self) -> None:
        self.scripts: defaultdict[str, Script] = defaultdict(Script)
        self.imports: dict[str, Import] = {}
        """The last of each source."""
        self.lines: dict[str, dict[str, int]] = {}
        """By source and script, the line of the row that counts."""
        self.repeats: dict[str, dict[str, list[int]]] = {}
        """By source and script, the lines of its rows, for a source with several for one."""
        self.imported_at: dict[str, int] = {}
        self._copies: dict[tuple[str, str], bool] = {}
        self.excused: dict[str, int] = {}
        """By script, the entry."""
        self.dropped: set[tuple[str, str, int | None]] = set()
        self.attempts: log.AttemptRule | None = None
        """None until the teacher has chosen."""
        self.given: dict[str, dict[str | int, str]] = {}
        """By the key of a script that was given to a student: where the rows of its sources go,
        and where copies of those rows go, by their places."""
        for number, entry in self.log.standing().items():
            self._apply(number, entry)

    def _apply(self, number: int, entry: Entry) -> None:
        match entry:
            case Import():
                with self._moving(entry.moved):
                    self._import(number, entry)
            case log.Edit(unsure=True):
                self.scripts[entry.script].unsure |= entry.cells
            case log.Edit():
                self.scripts[entry.script].decide(number, entry)
            case log.Give():
                self._give(number, entry)
            case log.Accept():
                self.scripts[entry.script].accepted.update(entry.doubts)
            case log.Forget():
                self.scripts[entry.script].forget()
            case log.Excuse():
                self.excused[entry.script] = number
            case log.Attempts():
                self.attempts = entry.rule
            case log.Drop(kept=True):
                self.dropped = {
                    each
                    for each in self.dropped
                    if each[:2] not in entry.parts or entry.edition not in (None, each[2])
                }
            case log.Drop():
                self.dropped.update((*part, entry.edition) for part in entry.parts)

    def _import(self, number: int, entry: Import) -> None:
        """Of a script's several rows in one source, the last counts."""
        source, rows = entry.source, self.log.rows
        keys = [rows[place].script for place in entry.rows]
        for at, place in enumerate(entry.rows) if self.given else ():
            ways = self.given.get(keys[at])
            if ways and (to := ways.get(source) or ways.get(place)):
                keys[at] = ways[source] = ways[place] = to
        places = dict(zip(keys, entry.rows, strict=True))
        for key in self.lines.get(source, {}).keys() - places.keys():
            script = self.scripts[key]
            # A file that is forgotten has no rows at all.
            if (lost := script.release(source)) is not None and places:
                script.deleted[source] = lost
        for key, place in places.items():
            if (script := self.scripts[key]).sources.get(source) != place:
                script.take(number, source, place, rows[place])
        self.imports[source], self.imported_at[source], self._copies = entry, number, {}
        self.lines[source] = dict(zip(keys, entry.lines, strict=True))
        self.repeats.pop(source, None)
        for key, line in zip(keys, entry.lines, strict=True) if len(places) < len(keys) else ():
            self.repeats.setdefault(source, {}).setdefault(key, []).append(line)

    def _give(self, number: int, entry: log.Give) -> None:
        if entry.to != entry.script:
            script = self.scripts[entry.script]
            with self._moving({entry.script: entry.to}):
                for source, place in sorted(script.sources.items(), key=lambda each: each[1]):
                    self.given.setdefault(script.seen[place].script, {})[source] = entry.to
                    self._import(number, self.imports[source])
        self.scripts[entry.to].decide(number, log.Edit(entry.to, {OWNER: entry.owner}))

    @contextmanager
    def _moving(self, moves: dict[str, str]) -> Iterator[None]:
        """Scripts whose rows go to other keys take their decisions and their cells' ages along."""
        before = {old: self.scripts[old].by_source() for old in moves}
        yield
        for old, versions in before.items():
            for source, now in self.scripts[moves[old]].by_source().items():
                if was := versions.get(source):
                    same = was.cells.items() & now.cells.items()
                    now.since.update({cell: was.since[cell] for cell, _ in same if is_work(cell)})
        moving = {old: (self.scripts[old].decisions, self.scripts[old].given) for old in moves}
        for old in moves:
            self.scripts[old].decisions = []
        for old, (decisions, given) in moving.items():
            script = self.scripts[moves[old]]
            script.decisions, script.given = script.decisions + decisions, script.given | given
