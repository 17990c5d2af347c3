"""The key of the script that each row of an import belongs to."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import count

from fairquiz.marking.log import ID, NAME, Cells, Row, encode, work_of
from fairquiz.marking.owners import Owners
from fairquiz.marking.scripts import Ledger
from fairquiz.rosters.identity import NOBODY, id_keys, name_key
from fairquiz.rosters.issued_paper import Paper
from fairquiz.rosters.student import Student, bare_id, same_id


class ScriptKeys:
    """A paper's script has its code, or CODE-2 for a second student. Others are numbered."""

    def __init__(self, ledger: Ledger, owners: Owners, source: str, rows: list[Row]) -> None:
        self._ledger, self._owners, self._source = ledger, owners, source
        places = ledger.imports[source].rows if source in ledger.imports else []
        before = [ledger.log.rows[place] for place in places]
        self._taken = {row.script for row in ledger.log.rows}
        self._numbers = {"LMS": count(1), "ROW": count(1)}
        numbered = (row for row in ledger.log.rows if not row.code and not row.by_id)
        self._numbered = {_likeness(row): row.script for row in numbered}
        # The source's earlier rows, by whose they are, where that tells them apart.
        counts = Counter(map(_who, rows)) | Counter(map(_who, before))
        self._own = {_who(row): row.script for row in before if counts[_who(row)] == 1}
        # Those whose writer is gone. A row with the same answers has a corrected id.
        present = {(row.code, _writer(row.cells)) for row in rows}
        self._gone: defaultdict[object, list[str]] = defaultdict(list)
        for row in before:
            alone = len(ledger.scripts[row.script].sources) == 1
            if row.code and alone and (row.code, _writer(row.cells)) not in present:
                self._gone[row.code, encode(work_of(row.cells))].append(row.script)
        self._vacant = {key for keys in self._gone.values() for key in keys}
        answers = {(row.code, encode(work_of(row.cells))) for row in rows if self._vacant}
        self._corrected = {key for same in self._gone.keys() & answers for key in self._gone[same]}
        self._writers: dict[str, dict[str, list[Cells]]] = {}
        self.moved: dict[str, str] = {}

    def of(self, row: Row) -> str:
        if row.script:
            return row.script
        if not row.code:
            return self._number(row)
        gone = self._gone[row.code, encode(work_of(row.cells))] if self._vacant else []
        gone.sort(
            key=lambda key: self._ledger.scripts[key].cells().get(NAME) != row.cells.get(NAME)
        )
        before = gone.pop(0) if gone else None
        key = self._copy(row, row.code, before)
        if before and before != key:
            self.moved[before] = key
        return key

    def _number(self, row: Row) -> str:
        key = self._numbered.get(_likeness(row)) or self._numbered.get(_likeness(row, dated=False))
        nameless = not (row.questions or _writer(row.cells) or "code" in row.doubts[0].values)
        if not (key or row.when or nameless):
            key = self._own.get(_who(row))
        if not key:
            kind = "LMS" if row.questions else "ROW"
            key = next(k for n in self._numbers[kind] if (k := f"{kind}-{n}") not in self._taken)
        self._numbered[_likeness(row)] = key
        return key

    def _copy(self, row: Row, code: str, before: str | None) -> str:
        """`before` is the key that this row had under another id."""
        paper, people = self._owners.paper(code), self._owners.people
        assert paper is not None
        if paper.student != NOBODY:
            holders = people.with_id(Student(row.cells.get(ID), row.cells.get(NAME)), row.account)
            if row.by_id or not holders or people.owner(paper) in holders:
                return code
        writers = self._writers_of(paper)
        if before and before in writers:
            writers[before] = []
        known = (key for key in writers if any(_may_be(row.cells, c) for c in writers[key]))
        unused = (key for key in _copies(paper) if key not in writers)
        key = next(known, None) or (before if before in writers else None) or next(unused)
        writers[key] = [row.cells | cells for cells in writers.get(key) or [{}]]
        return key

    def _writers_of(self, paper: Paper) -> dict[str, list[Cells]]:
        """The scripts on a paper that go on, each as its files have it and as corrected."""
        if paper.code not in self._writers:
            writers = self._writers[paper.code] = {}
            for key in _copies(paper):
                if key not in self._taken and key not in self._ledger.scripts:
                    break
                script = self._ledger.scripts[key]
                if (
                    script.decisions
                    or script.forgotten
                    or key in self._ledger.excused
                    or script.sources.keys() - {self._source}
                ):
                    last = [*script.seen.values()][-1:]
                    filed = (last[0].cells if last else {}) | script.cells(decisions=False)
                    writers[key] = [script.cells() | filed, filed | script.cells()]
                elif (row := script.row(self._source)) and key not in self._vacant:
                    writers[key] = [row.cells]
                elif key in self._corrected:
                    writers[key] = []
        return self._writers[paper.code]


def _copies(paper: Paper) -> Iterator[str]:
    if paper.student == NOBODY:
        yield paper.code
    yield from (f"{paper.code}-{n}" for n in count(2))


def _writer(cells: Cells) -> str:
    return bare_id(cells.get(ID)) or name_key(cells.get(NAME))


def _may_be(new: Cells, old: Cells) -> bool:
    """Whether two rows of one paper may be one student's: no id, or else no name, says not."""
    if new.get(ID) and old.get(ID):
        return same_id(new[ID], old[ID])
    return not (new.get(NAME) and old.get(NAME)) or name_key(new[NAME]) == name_key(old[NAME])


def _who(row: Row) -> object:
    """All that an attempt or an unmatched row says of whose it is."""
    keys = id_keys(row.cells.get(ID), row.account)[-1:] or [row.cells.get(NAME, "")]
    return keys[0], row.code, row.questions, row.finished, () if row.questions else row.doubts[:1]


def _likeness(row: Row, dated: bool = True) -> object:
    """Two attempts or unmatched rows are one if they have the same time, or else the same cells."""
    return _who(row), (dated and row.when) or encode(work_of(row.cells))
