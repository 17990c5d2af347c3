"""A CSV file or a workbook, read as rows of text."""

import codecs
import csv
import io
import re
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from xml.etree import ElementTree

from fairquiz import limits
from fairquiz.errors import InputError, Place
from fairquiz.files import decode, read_bytes

TITLE_ROWS = 50
"""How far down a header is looked for."""
_ZIP = b"PK\x03\x04"
_XLS = b"\xd0\xcf\x11\xe0"
# The comma loses a tie, since names and decimals hold commas too.
_DELIMITERS = "\t;|,"
# Some university portals export a web page and call it .xls.
_NOT_A_SHEET = re.compile(r"\s*(%PDF|\{\\rtf|<(!doctype|\?xml|html|meta|table)\b)", re.I)
# Separators inside a quoted cell, such as the tabs in Moodle's question text, separate nothing.
_QUOTED = re.compile(r'(?<![^,;\t|\r\n])"[^"]*(?:""[^"]*)*(?:"(?![^,;\t|\r\n])|\Z)')
_FILLED_CELL = re.compile(rb"""<(?:\w+:)?c(?=[^<>]*\sr=["']([A-Z]+)(\d+))([^<>]*)(?<!/)>(?!</)""")
_STYLE = re.compile(rb"""\ss=["'](\d+)""")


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
    data = read_bytes(path, limits.SHEET_BYTES)
    if data.startswith((_ZIP, _XLS)):
        return _read_workbook(data, str(path))
    return _read_csv(data, str(path))


def _rows(records: Iterable[tuple[int, Iterable[str]]], file: str) -> list[Row]:
    rows: list[Row] = []
    filled = 0
    for line, record in records:
        if any(cells := tuple(map(str.strip, record))):
            if len(rows) == limits.SHEET_ROWS:
                raise InputError(
                    f"the file has over {limits.SHEET_ROWS:,} rows. Split it.", Place(file)
                )
            _check_filled(filled := filled + len(cells) - cells.count(""), file)
            rows.append(Row(line, cells))
    return rows


def _check_filled(cells: int, file: str) -> None:
    if cells > limits.SHEET_CELLS:
        raise InputError(
            f"the file has over {limits.SHEET_CELLS:,} cells. Split it, or delete columns.",
            Place(file),
        )


def _read_csv(data: bytes, file: str) -> Sheet:
    decoded = decode(data)
    if decoded is None or _NOT_A_SHEET.match(decoded[0]):
        raise InputError(
            "this is not a CSV file or a workbook, or its encoding is unknown. "
            "Save it from a spreadsheet as 'CSV UTF-8' or .xlsx.",
            Place(file),
        )
    text, encoding = decoded[0], codecs.lookup(decoded[1]).name
    if encoding == "utf-16":
        encoding += "-be" if data.startswith(codecs.BOM_UTF16_BE) else "-le"
    if stated := re.match(r'"?sep=([,;\t|])"?\1*(?=[\r\n])', text, re.I):
        delimiter, text = stated[1], text[stated.end() :]
    else:
        sample = _QUOTED.sub('""', text[:100_000])
        delimiter = max(_DELIMITERS, key=lambda each: _fit(sample, each))
    spaced = delimiter == "," and not re.search(r",(?![ \xa0])", text)
    return Sheet(_rows(_records(text, delimiter, file), file), encoding, delimiter, spaced)


def _fit(text: str, delimiter: str) -> float:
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
                _check_filled(each.count(delimiter), file)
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
            'a cell is far too long, or starts with a quote (") and does not end with one. '
            'Put the whole cell in quotes, and double each quote inside it ("").',
            Place(file, line),
        ) from None


def _read_workbook(data: bytes, file: str) -> Sheet:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    filled: dict[str, list[Row]] = {}
    try:
        parts = _unpack(data, file) if data.startswith(_ZIP) else {}
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for each in book.sheets_metadata:
            if each.visible == SheetVisibleEnum.Visible and len(filled) < 2:
                sheet = book.get_sheet_by_name(each.name, load_merged_cells=False)
                height, width = sheet.end or (0, 0)
                _check_extent(height + 1, width + 1, file)
                values = sheet.to_python(skip_empty_area=False)
                for row, column, digits in _zero_padded(parts, each.name):
                    with suppress(IndexError):
                        if isinstance(value := values[row][column], int | float):
                            values[row][column] = _text(value).zfill(digits)
                if rows := _rows(enumerate((map(_text, row) for row in values), 1), file):
                    filled[each.name] = rows
    except (InputError, KeyboardInterrupt):
        raise
    # A damaged file can make calamine panic, and a panic is no Exception.
    except BaseException:
        raise InputError(
            "this is not a workbook, or it is damaged or has a password. "
            "Save it from a spreadsheet as 'CSV UTF-8' or .xlsx, with no password.",
            Place(file),
        ) from None
    if len(filled) > 1:
        first, second = filled
        raise InputError(
            f"the sheets '{first}' and '{second}' both hold data. "
            "Hide every sheet but the one to read, or save that one as 'CSV UTF-8'.",
            Place(file),
        )
    return Sheet(next(iter(filled.values()), []))


def _text(value: object) -> str:
    if isinstance(value, int | float) and not isinstance(value, bool):
        # A spreadsheet keeps 15 digits. Any more are noise, and must not pass for exact.
        return f"{value:.15g}"
    return str(value)


def _unpack(data: bytes, file: str) -> dict[str, bytes]:
    """The XML in a zipped workbook, once it is known that calamine can hold its sheets."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > limits.SHEET_UNPACKED_BYTES:
            raise InputError(
                f"the workbook unpacks to over {limits.SHEET_UNPACKED_BYTES:,} bytes. "
                "Save the sheet to read as 'CSV UTF-8'.",
                Place(file),
            )
        parts = {
            part.filename: archive.open(part).read(part.file_size)
            for part in archive.infolist()
            if part.filename.endswith((".xml", ".rels"))
        }
    for name, xml in parts.items():
        _check_extent(*(_ods_extent if name == "content.xml" else _xlsx_extent)(xml), file)
    return parts


def _check_extent(height: int, width: int, file: str) -> None:
    """calamine allocates the whole rectangle out to the farthest cell."""
    if height * width > limits.SHEET_CELLS:
        raise InputError(
            f"a sheet spans {height:,} rows and {width:,} columns, over the limit of "
            f"{limits.SHEET_CELLS:,} cells. Look for a stray cell with Ctrl+End, or copy the "
            "table to a new workbook.",
            Place(file),
        )


def _xlsx_extent(xml: bytes) -> tuple[int, int]:
    height, columns = 0, set()
    for cell in _FILLED_CELL.finditer(xml):
        height = max(height, int(cell[2]))
        columns.add(cell[1])
    return height, max(map(_column, columns), default=0)


def _ods_extent(xml: bytes) -> tuple[int, int]:
    height = width = row = column = 0
    for tag in re.finditer(rb"<table:table(-row|-cell|)(\s[^<>]*)?>", xml):
        repeated = re.search(rb'-repeated="(\d+)', tag[0])
        count = int(repeated[1]) if repeated else 1
        if tag[1] == b"-cell":
            column += count
            if b"value-type" in tag[0]:
                height, width = max(height, row), max(width, column)
        else:
            row, column = row + count if tag[1] else 0, 0
    return height, width


def _column(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(letters[::-1][:4]))


def _zero_padded(parts: dict[str, bytes], sheet: str) -> Iterator[tuple[int, int, int]]:
    """Row, column and digits of xlsx cells formatted like 0000000, which calamine ignores."""

    def find(part: str, path: str) -> list[dict[str, str]]:
        root = ElementTree.fromstring(parts.get(part, b"<none/>"))
        return [
            {key.split("}")[-1]: each.attrib[key] for key in each.attrib}
            for each in root.iterfind(path)
        ]

    formats = {
        each["numFmtId"]: len(each["formatCode"])
        for each in find("xl/styles.xml", "{*}numFmts/*")
        if re.fullmatch("0{2,40}", each["formatCode"])
    }
    if not formats:
        return
    digits = [formats.get(xf.get("numFmtId", "")) for xf in find("xl/styles.xml", "{*}cellXfs/*")]
    ids = {each["name"]: each["id"] for each in find("xl/workbook.xml", "{*}sheets/*")}
    targets = {each["Id"]: each["Target"] for each in find("xl/_rels/workbook.xml.rels", "*")}
    for cell in _FILLED_CELL.finditer(parts["xl/" + targets[ids[sheet]].removeprefix("/xl/")]):
        if (style := _STYLE.search(cell[3])) and (count := digits[int(style[1])]):
            yield int(cell[2]) - 1, _column(cell[1]) - 1, count
