"""A cell that reads the same as before is unchanged, however a spreadsheet has respelled it."""

from collections import defaultdict
from contextlib import suppress
from fractions import Fraction

from msgspec.structs import replace

from fairquiz.answers import Key, UnreadableError
from fairquiz.answers.parse import Number
from fairquiz.marking.editions import Editions
from fairquiz.marking.log import MARK, Row
from fairquiz.marking.points import read_points
from fairquiz.marking.scripts import Ledger

_ANY_POINTS = Fraction(10**9)


class EarlierSpellings:
    def __init__(self, ledger: Ledger, editions: Editions, source: str) -> None:
        self._editions = editions
        own = ledger.imports[source].rows if source in ledger.imports else []
        self._rows: defaultdict[str, list[Row]] = defaultdict(list)
        """By script, the source's own row and then the others, the latest first."""
        for row in (*(ledger.log.rows[place] for place in own), *reversed(ledger.log.rows)):
            self._rows[row.script].append(row)

    def of(self, row: Row) -> Row:
        """The row, with each answer and mark spelled as its script has had it before."""
        earlier = self._rows.get(row.script)
        if not earlier or row.cutouts or any(each.cells == row.cells for each in earlier):
            return row
        recorded = self._editions.numbered(row.edition) or self._editions.current
        questions = [recorded.questions[id] for id in row.questions or recorded.usual_questions]
        places = {part.name: (q, at) for q in questions for at, part in enumerate(q.parts)}
        cells = dict(row.cells)
        for cell, text in row.cells.items():
            texts = [e.cells[cell] for e in earlier if cell in e.cells and cell not in e.details]
            if cell in row.details or not texts or texts[0] == text:
                continue
            if cell in places or cell.endswith(MARK):
                key = recorded.key(*places[cell]) if cell in places else None
                meaning = _meaning(text, key)
                cells[cell] = next((t for t in texts if _meaning(t, key) == meaning), text)
        return replace(row, cells=cells)


def _meaning(text: str, key: Key | None) -> object:
    """Of an answer or, without a key, of a mark."""
    with suppress(UnreadableError):
        read = key.parse(text) if key else read_points(text, _ANY_POINTS)
        return "read", read.value if isinstance(read, Number) else read
    return text
