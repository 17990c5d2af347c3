"""Replaying the log: which text counts in each cell of each script."""

from collections import defaultdict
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
    """The cells that one entry brought, less those that its source has since changed."""

    entry: int
    source: str | None
    """None for a decision."""
    cells: Cells
    given: dict[str, Given]
    corrected: set[tuple[str, str]] = field(default_factory=set)
    """The cells and texts that a decision took the place of."""
    returned: set[str] = field(default_factory=set)
    """The cells in which a new source brought back a text that had been replaced."""


@dataclass
class Script:
    """What one student handed in. Of its layers, the last that has a cell counts."""

    rows: dict[str, Row] = field(default_factory=dict)
    """By source."""
    seen: dict[int, Row] = field(default_factory=dict)
    """Every row that it ever had, by its place in the log."""
    layers: list[Layer] = field(default_factory=list)
    forgotten: set[int] = field(default_factory=set)
    accepted: set[str] = field(default_factory=set)
    unsure: Cells = field(default_factory=dict)

    def cells(self, decisions: bool = True) -> Cells:
        cells: Cells = {}
        for layer in self.layers:
            if decisions or layer.source is not None:
                cells |= layer.cells
        return cells

    def layer(self, cell: str) -> Layer:
        return next(layer for layer in reversed(self.layers) if cell in layer.cells)

    @property
    def decisions(self) -> list[Layer]:
        return [layer for layer in self.layers if layer.source is None]

    def take(self, entry: int, source: str, place: int, row: Row) -> None:
        """The cells that changed go on top, unless they repeat what has been corrected."""
        old = self.rows[source].cells if source in self.rows else {}
        if place in self.forgotten:
            self.withdraw(source)
        elif not old and place in self.seen:
            # A copy of a known row, as in a renamed file, says nothing new.
            self.layers.insert(0, self._layer(entry, source, row.cells, row.out_of))
            self.rows[source] = row
        else:
            now = self.cells()
            changed = dict(row.cells.items() - old.items()) if old else row.cells
            corrected = {pair for each in self.decisions for pair in each.corrected}
            repeats = dict(changed.items() & corrected)
            below = self._layer(entry, source, repeats, row.out_of)
            top = self._layer(entry, source, _without(changed, repeats), row.out_of)
            for cell in (top.cells.keys() & now.keys()) - old.keys():
                if (text := top.cells[cell]) == now[cell]:
                    if cell in top.given:
                        top.given[cell] = self.layer(cell).given[cell]
                elif self._has_had(cell, text):
                    top.returned.add(cell)
            self.withdraw(source, dict(old.items() - row.cells.items()))
            self.layers = [each for each in (below, *self.layers, top) if each.cells]
            self.rows[source] = self.seen[place] = row

    def _has_had(self, cell: str, text: str) -> bool:
        rows = self.seen.values()
        return any(cells.get(cell) == text for row in rows for cells in (row.cells, *row.earlier))

    def withdraw(self, source: str, cells: Cells | None = None) -> None:
        """Removes a source's row, and these cells of it or else all."""
        if row := self.rows.pop(source, None):
            for layer in self.layers:
                if layer.source == source:
                    layer.cells = _without(layer.cells, row.cells if cells is None else cells)

    def decide(self, entry: int, cells: Cells, out_of: dict[str, float]) -> None:
        layer = self._layer(entry, None, cells, out_of)
        said = {(cell, each.cells.get(cell, "")) for each in self.layers for cell in cells}
        layer.corrected = said - cells.items()
        self.layers.append(layer)
        self.unsure = _without(self.unsure, cells)

    def _layer(
        self, entry: int, source: str | None, cells: Cells, out_of: dict[str, float]
    ) -> Layer:
        now = self.cells() | cells if out_of else {}
        given = {
            part + MARK: Given(entry, most, now.get(part, "")) for part, most in out_of.items()
        }
        return Layer(entry, source, cells, given)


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
            if (script := self.scripts[key]).rows.get(source) is not rows[place]:
                script.take(number, source, place, rows[place])
        self.imports[source], self.lines[source] = entry, dict(lines)

    def _give(self, number: int, entry: log.Give) -> None:
        if entry.to != entry.script:
            for key in (entry.script, *(k for k, to in self.given.items() if to == entry.script)):
                self.given[key] = entry.to
            for source in [*self.scripts[entry.script].rows]:
                self._import(number, self.imports[source])
            self._move_decisions(entry.script, entry.to)
        self.scripts[entry.to].decide(number, {OWNER: entry.owner}, {})

    def _move_decisions(self, old: str, new: str) -> None:
        self.scripts[new].layers += self.scripts[old].decisions
        self.scripts[old].layers = [each for each in self.scripts[old].layers if each.source]
