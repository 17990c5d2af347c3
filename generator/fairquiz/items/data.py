"""The tables that an item names under `data`, and rows of them."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from itertools import compress
from typing import TypeAlias
from unicodedata import normalize

from fairquiz import limits
from fairquiz.core import UNDEFINED, NoNumber
from fairquiz.errors import InputError, Place, unknown
from fairquiz.messages import Message
from fairquiz.system.spreadsheets import Row, parse_sheet

Entry: TypeAlias = Fraction | NoNumber | str
_NUMBER = re.compile(r"[-+]?((\d+\.?\d*|\.\d+)([eE][-+]?\d{1,2})?|\d+/0*[1-9]\d*)", re.ASCII)
_DECIMAL = re.compile(r"[-+−]?\d+([.,])\d+")
_ROWS_PER_WORK = 25
_MISSING = ("", "na", "n/a", "nan")


@dataclass(frozen=True)
class Rows:
    columns: tuple[str, ...]
    rows: tuple[tuple[Entry, ...], ...]
    spend: Callable[[int], None] | None = field(default=None, compare=False)
    """The meter of the question that uses them. A variant's own rows are too few to need one."""

    def charge(self) -> None:
        """Counts the work of going through the rows once."""
        if self.spend:
            self.spend(1 + len(self.rows) // _ROWS_PER_WORK)

    def unmetered(self) -> "Rows":
        return Rows(self.columns, self.rows)

    def check_size(self) -> None:
        """Refuses more than a page can show or a variant can keep."""
        if len(self.rows) > limits.DRAWN_ROWS:
            raise ValueError(Message("data.many rows", most=limits.DRAWN_ROWS, n=len(self.rows)))

    def where(self, kept: Iterable[bool]) -> "Rows":
        return Rows(self.columns, tuple(compress(self.rows, kept)), self.spend)

    def column(self, name: str) -> list[Entry]:
        if name not in self.columns:
            raise ValueError(unknown("column", name, self.columns))
        self.charge()
        at = self.columns.index(name)
        return [row[at] for row in self.rows]


@lru_cache(maxsize=limits.ATTACHMENTS)
def read_rows(content: bytes, file: str) -> Rows:
    """A table whose first row names its columns."""
    sheet = parse_sheet(content, file)
    lines = sheet.rows
    if not 2 <= len(lines) <= limits.DATA_ROWS + 1:
        raise InputError(Message("data.row count", most=limits.DATA_ROWS), Place(file))
    header, *body = lines
    columns = tuple(map(_text, header.cells))
    if len(columns) > limits.DATA_COLUMNS:
        raise InputError(Message("data.many columns", most=limits.DATA_COLUMNS), Place(file))
    for name in filter(None, columns):
        if columns.count(name) > 1:
            raise InputError(Message("data.column twice", name=name), Place(file, header.line))
    for row in body:
        if any(row.cells[len(columns) :]):
            raise InputError(Message("data.long row"), Place(file, row.line))
    named = [at for at, name in enumerate(columns) if name]
    mark = _decimal_mark(body, file) if sheet.delimiter == ";" else "."
    return Rows(
        tuple(columns[at] for at in named),
        tuple(tuple([_entry(row.at(at), mark) for at in named]) for row in body),
    )


def _decimal_mark(rows: list[Row], file: str) -> str:
    """Spreadsheets part cells by semicolons where the comma is the decimal mark."""
    marks = set()
    for row in rows:
        marks |= {found[1] for cell in row.cells if (found := _DECIMAL.fullmatch(cell))}
        if len(marks) > 1:
            raise InputError(Message("data.two marks"), Place(file, row.line))
    return marks.pop() if marks else "."


@lru_cache(maxsize=4096)
def _entry(cell: str, decimal_mark: str) -> Entry:
    if cell.lower() in _MISSING:
        return UNDEFINED
    number = cell.replace(decimal_mark, ".").replace("−", "-")
    if len(number) <= limits.DIGITS and _NUMBER.fullmatch(number):
        return Fraction(number)
    return _text(cell)


def _text(cell: str) -> str:
    """On one line, and without the characters that no page can hold."""
    return normalize("NFC", "".join(filter(str.isprintable, " ".join(cell.split()))))
