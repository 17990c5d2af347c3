"""A CSV file or a workbook, read as rows of text."""

import codecs
import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from fairquiz import limits
from fairquiz.errors import InputError, Place
from fairquiz.messages import Message
from fairquiz.system.files import decode, read_bytes
from fairquiz.system.workbooks import is_workbook, read_workbook

TITLE_ROWS = 50
"""How far down a header is looked for."""
# The comma loses a tie, since names and decimals hold commas too.
_DELIMITERS = "\t;|,"
# Some university portals export a web page and call it .xls.
_NOT_A_SHEET = re.compile(r"\s*(%PDF|\{\\rtf|<(!doctype|\?xml|html|meta|table)\b)", re.I)
# Separators inside a quoted cell, such as the tabs in Moodle's question text, separate nothing.
_QUOTED = re.compile(r'(?<![^,;\t|\r\n])"[^"]*(?:""[^"]*)*(?:"(?![^,;\t|\r\n])|\Z)')


@dataclass(frozen=True)
class Row:
    line: int
    cells: tuple[str, ...]

    def at(self, column: int | None) -> str:
        """Empty where the row is short, or the sheet has no such column."""
        return self.cells[column] if column is not None and column < len(self.cells) else ""


@dataclass(frozen=True)
class Sheet:
    """Rows of trimmed cells, without the empty rows.

    `encoding` and `delimiter` serve to append rows to the file, and are None for a workbook.
    `spaced` says that a space follows every comma, as in a typed list of "Family, Given".
    """

    rows: list[Row]
    encoding: str | None = None
    delimiter: str | None = None
    spaced: bool = False


def read_sheet(path: Path) -> Sheet:
    return parse_sheet(read_bytes(path, limits.SHEET_BYTES), str(path))


def parse_sheet(data: bytes, file: str) -> Sheet:
    if is_workbook(data):
        return Sheet(_rows(enumerate(read_workbook(data, file), 1), file))
    return _read_csv(data, file)


def _rows(records: Iterable[tuple[int, Iterable[str]]], file: str) -> list[Row]:
    rows: list[Row] = []
    filled = 0
    for line, record in records:
        if any(cells := tuple(map(str.strip, record))):
            if len(rows) == limits.SHEET_ROWS:
                raise InputError(
                    Message("sheets.too many rows", limit=limits.SHEET_ROWS), Place(file)
                )
            _check_cell_count(filled := filled + len(cells) - cells.count(""), file)
            rows.append(Row(line, cells))
    return rows


def _check_cell_count(cells: int, file: str) -> None:
    if cells > limits.SHEET_CELLS:
        raise InputError(
            Message("sheets.too many cells", limit=limits.SHEET_CELLS),
            Place(file),
        )


def _read_csv(data: bytes, file: str) -> Sheet:
    decoded = decode(data)
    if decoded is None or "\0" in decoded[0] or _NOT_A_SHEET.match(decoded[0]):
        raise InputError(
            Message("sheets.no sheet"),
            Place(file),
        )
    text, encoding = decoded
    if encoding == "utf-16":
        encoding += "-be" if data.startswith(codecs.BOM_UTF16_BE) else "-le"
    if stated := re.match(r'"?sep=([,;\t|])"?\1*(?=[\r\n])', text, re.I):
        delimiter, text = stated[1], text[stated.end() :]
    else:
        sample = _QUOTED.sub('""', text[:100_000])
        delimiter = max(_DELIMITERS, key=lambda each: _delimiter_score(sample, each))
    spaced = delimiter == "," and not re.search(r",(?![ \xa0])", text)
    return Sheet(_rows(_records(text, delimiter, file), file), encoding, delimiter, spaced)


def _delimiter_score(text: str, delimiter: str) -> float:
    """How many rows `delimiter` splits, and how evenly. csv.Sniffer trips on title rows."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    widths: Counter[int] = Counter()
    with suppress(csv.Error):
        widths.update(len(cells) for cells in islice(filter(None, reader), 200) if len(cells) > 1)
    if not widths:
        return 0.5 if delimiter == "," else 0
    return widths.total() + max(widths.values())


def _records(text: str, delimiter: str, file: str) -> Iterator[tuple[int, list[str]]]:
    def lines() -> Iterator[str]:
        for each in io.StringIO(text, newline=""):
            # The reader makes a whole row before its cells can be counted.
            if len(each) > limits.SHEET_CELLS:
                _check_cell_count(each.count(delimiter), file)
            yield each

    # Without `strict`, an unclosed quote would swallow the rows below it.
    reader = csv.reader(lines(), delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            if cells:
                yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise InputError(
            Message("sheets.unclosed quote"),
            Place(file, line),
        ) from None
