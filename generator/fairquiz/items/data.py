"""The tables that an item names under `data`, and rows of them."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import TypeAlias

from fairquiz import limits
from fairquiz.core import UNDEFINED, NoNumber
from fairquiz.errors import InputError, Place, unknown
from fairquiz.messages import Message
from fairquiz.system.spreadsheets import parse_sheet

Entry: TypeAlias = Fraction | NoNumber | str
_NUMBER = re.compile(r"[-+]?((\d+\.?\d*|\.\d+)([eE][-+]?\d{1,2})?|\d+/0*[1-9]\d*)", re.ASCII)
_MISSING = ("", "NA", "N/A", "NaN", "nan")


@dataclass(frozen=True)
class Rows:
    columns: tuple[str, ...]
    rows: tuple[tuple[Entry, ...], ...]

    def column(self, name: str) -> list[Entry]:
        if name not in self.columns:
            raise ValueError(unknown("column", name, self.columns))
        at = self.columns.index(name)
        return [row[at] for row in self.rows]


@lru_cache(maxsize=limits.ATTACHMENTS)
def read_rows(content: bytes, file: str) -> Rows:
    """A table whose first row names its columns."""
    lines = parse_sheet(content, file).rows
    if not 2 <= len(lines) <= limits.DATA_ROWS + 1:
        raise InputError(Message("data.row count", most=limits.DATA_ROWS), Place(file))
    header, *body = lines
    columns = header.cells
    if len(columns) > limits.DATA_COLUMNS:
        raise InputError(Message("data.many columns", most=limits.DATA_COLUMNS), Place(file))
    for name in filter(None, columns):
        if columns.count(name) > 1:
            raise InputError(Message("data.column twice", name=name), Place(file, header.line))
    for row in body:
        if any(row.cells[len(columns) :]):
            raise InputError(Message("data.long row"), Place(file, row.line))
    named = [at for at, name in enumerate(columns) if name]
    return Rows(
        tuple(columns[at] for at in named),
        tuple(tuple([_entry(row.at(at)) for at in named]) for row in body),
    )


@lru_cache(maxsize=4096)
def _entry(cell: str) -> Entry:
    if cell in _MISSING:
        return UNDEFINED
    return Fraction(cell) if len(cell) <= limits.DIGITS and _NUMBER.fullmatch(cell) else cell
