"""Replaying the log: which text counts in each cell of each script."""

from collections import defaultdict
from collections.abc import Set
from dataclasses import dataclass, field
from typing import NamedTuple

from fairquiz.marking import log
from fairquiz.marking.log import MARK, OWNER, Cells, Entry, Import, Log, Row


class Given(NamedTuple):
    """The state of things when a mark was given."""

    entry: int
    out_of: float
    answer: str


@dataclass
class Layer:
    """The cells that one entry changed, less those that its source has changed again."""

    entry: int
    source: str | None
    """None for a decision."""
    cells: Cells
    corrected: Set[tuple[str, str]] = frozenset()
    """The cells and texts that a decision took the place of."""
    returned: Set[str] = frozenset()
    """The cells in which a new source brought back a text that had been replaced."""


@dataclass
class Script:
    """What one student handed in. Its layers lie over its rows, and the topmost text counts."""

    sources: dict[str, int] = field(default_factory=dict)
    """The place in the log of each source's present row."""
    seen: dict[int, Row] = field(default_factory=dict)
    """Every row that it ever had, by its place."""
    layers: list[Layer] = field(default_factory=list)
    given: dict[tuple[str, str], Given] = field(default_factory=dict)
    """By a mark's cell and text."""
    forgotten: set[int] = field(default_factory=set)
    accepted: set[str] = field(default_factory=set)
    unsure: Cells = field(default_factory=dict)

    @property
    def rows(self) -> list[Row]:
        return [self.seen[place] for place in dict.fromkeys(self.sources.values())]

    @property
    def decisions(self) -> list[Layer]:
        return [layer for layer in self.layers if layer.source is None]

    def row(self, source: str) -> Row | None:
        return self.seen[self.sources[source]] if source in self.sources else None

    def cells(self, decisions: bool = True) -> Cells:
        cells: Cells = {}
        for row in reversed(self.rows):
            cells |= row.cells
        for layer in self.layers:
            if decisions or layer.source is not None:
                cells |= layer.cells
        return cells

    def layer(self, cell: str) -> Layer:
        """Where the text that counts came from. For a mere copy, the entry is 0."""
        for layer in reversed(self.layers):
            if cell in layer.cells:
                return layer
        return Layer(
            0, next(s for s, at in self.sources.items() if cell in self.seen[at].cells), {}
        )

    def take(self, entry: int, source: str, place: int, row: Row) -> None:
        """The cells that changed go on top, unless they repeat what has been corrected."""
        if place in self.forgotten:
            self.withdraw(source)
            return
        # A copy of a known row, as in a renamed file, says nothing new.
        if source in self.sources or place not in self.seen:
            old = self.seen[self.sources[source]].cells if source in self.sources else {}
            now = self.cells()
            corrected = {pair for each in self.decisions for pair in each.corrected}
            changed = _without_pairs(row.cells, old.items() | corrected)
            same = {cell for cell in changed.keys() & now.keys() if changed[cell] == now[cell]}
            others = (changed.keys() & now.keys()) - same - old.keys()
            returned = {cell for cell in others if self._has_had(cell, changed[cell])}
            self.withdraw(source, _without_pairs(old, row.cells.items()))
            self.layers.append(Layer(entry, source, changed, returned=returned))
            self._note_marks(entry, row.cells, row.out_of, now, changed.keys() - same)
        self.sources[source], self.seen[place] = place, row

    def withdraw(self, source: str, cells: Cells | None = None) -> None:
        """Removes a source's row, and these cells of its layers or else all."""
        if self.sources.pop(source, None) is not None:
            for layer in self.layers:
                if layer.source == source:
                    layer.cells = {} if cells is None else _without(layer.cells, cells)
            self.layers = [layer for layer in self.layers if layer.cells]

    def decide(self, entry: int, cells: Cells, out_of: dict[str, float]) -> None:
        under = [*(row.cells for row in self.rows), *(layer.cells for layer in self.layers)]
        corrected = {(cell, each.get(cell, "")) for each in under for cell in cells}
        self._note_marks(entry, cells, out_of, self.cells(), cells.keys())
        self.layers.append(Layer(entry, None, cells, corrected - cells.items()))
        self.unsure = _without(self.unsure, cells)

    def _has_had(self, cell: str, text: str) -> bool:
        rows = self.seen.values()
        return any(cells.get(cell) == text for row in rows for cells in (row.cells, *row.earlier))

    def _note_marks(
        self, entry: int, cells: Cells, out_of: dict[str, float], before: Cells, new: Set[str]
    ) -> None:
        """A mark that is only repeated was given when it was first seen."""
        for part, most in out_of.items():
            mark = part + MARK, cells[part + MARK]
            if mark[0] in new or mark not in self.given:
                self.given[mark] = Given(entry, most, cells.get(part) or before.get(part, ""))


def _without_pairs(cells: Cells, pairs: Set[tuple[str, str]]) -> Cells:
    return dict(each for each in cells.items() if each not in pairs) if pairs else cells


def _without(cells: Cells, others: Cells) -> Cells:
    return {cell: text for cell, text in cells.items() if cell not in others} if others else cells


class Ledger:
    """A log, and what its entries come to."""

    def __init__(self, entries: Log) -> None:
        self.log = entries
        self._replay()

    def add(self, entry: Entry) -> None:
        self.log.entries.append(entry)
        if isinstance(entry, log.Undo):
            self._replay()
        else:
            self._apply(len(self.log.entries), entry)

    def is_dropped(self, item: str, part: str, edition: int) -> bool:
        return (item, part, None) in self.dropped or (item, part, edition) in self.dropped

    def _replay(self) -> None:
        self.scripts: defaultdict[str, Script] = defaultdict(Script)
        self.imports: dict[str, Import] = {}
        """The last of each source."""
        self.lines: dict[str, dict[str, list[int]]] = {}
        """By source and script, the lines of its rows."""
        self.excused: set[str] = set()
        self.dropped: set[tuple[str, str, int | None]] = set()
        self.given: dict[str, str] = {}
        """The keys that scripts have had since they were given to a student."""
        for number, entry in self.log.standing().items():
            self._apply(number, entry)

    def _apply(self, number: int, entry: Entry) -> None:
        match entry:
            case Import():
                self._import(number, entry)
                for old, new in entry.moved.items():
                    self._move_decisions(old, new)
            case log.Edit(unsure=True):
                self.scripts[entry.script].unsure |= entry.cells
            case log.Edit():
                self.scripts[entry.script].decide(number, entry.cells, entry.out_of)
            case log.Give():
                self._give(number, entry)
            case log.Accept():
                self.scripts[entry.script].accepted.update(entry.doubts)
            case log.Forget():
                seen = self.scripts[entry.script].seen
                self.scripts[entry.script] = Script(seen=seen, forgotten=set(seen))
            case log.Excuse():
                self.excused.add(entry.script)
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
        places, lines = {}, defaultdict(list)
        for place, line in zip(entry.rows, entry.lines, strict=True):
            key = self.given.get(rows[place].script, rows[place].script)
            places[key] = place
            lines[key].append(line)
        for key in self.lines.get(source, {}).keys() - places.keys():
            self.scripts[key].withdraw(source)
        for key, place in places.items():
            if (script := self.scripts[key]).sources.get(source) != place:
                script.take(number, source, place, rows[place])
        self.imports[source], self.lines[source] = entry, dict(lines)

    def _give(self, number: int, entry: log.Give) -> None:
        if entry.to != entry.script:
            for key in (entry.script, *(k for k, to in self.given.items() if to == entry.script)):
                self.given[key] = entry.to
            for source in [*self.scripts[entry.script].sources]:
                self._import(number, self.imports[source])
            self._move_decisions(entry.script, entry.to)
        self.scripts[entry.to].decide(number, {OWNER: entry.owner}, {})

    def _move_decisions(self, old: str, new: str) -> None:
        self.scripts[new].layers += self.scripts[old].decisions
        self.scripts[new].given |= self.scripts[old].given
        self.scripts[old].layers = [each for each in self.scripts[old].layers if each.source]
