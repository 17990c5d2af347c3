"""The cells of an xlsx, xls or ods workbook, as text."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator

from fairquiz import limits
from fairquiz.errors import InputError, Place
from fairquiz.messages import Message

_ZIP = b"PK\x03\x04"
_XLS = b"\xd0\xcf\x11\xe0"
_FILLED_CELL = re.compile(rb"""<(?:\w+:)?c(?=[^<>]*\sr=["']([A-Z]+)(\d+))[^<>]*(?<!/)>(?!</)""")
_ZEROS = re.compile("0{2,40}")
_ZEROS_STYLE = re.compile(rb"""formatCode=["']0{2,40}["']""")


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _XLS))


def read_workbook(data: bytes, file: str) -> list[list[str]]:
    """Every row, from the first, of the one visible sheet that holds data."""
    filled: dict[str, list[list[str]]] = {}
    try:
        for name, rows in _visible_sheets(data, file):
            if any(cell.strip() for row in rows for cell in row):
                filled[name] = rows
            if len(filled) > 1:
                first, second = filled
                raise InputError(
                    Message("sheets.two sheets", first=first, second=second),
                    Place(file),
                )
    except (InputError, KeyboardInterrupt):
        raise
    # A damaged file can make calamine panic, and a panic is no Exception.
    except BaseException:
        raise InputError(
            Message("sheets.no workbook"),
            Place(file),
        ) from None
    return next(iter(filled.values()), [])


def _visible_sheets(data: bytes, file: str) -> Iterator[tuple[str, list[list[str]]]]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    parts = _unpack(data, file) if data.startswith(_ZIP) else {}
    for name, xml in parts.items():
        _check_extent(*(_ods_extent if name == "content.xml" else _xlsx_extent)(xml), file)
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for each in book.sheets_metadata:
        if each.visible != SheetVisibleEnum.Visible:
            continue
        sheet = book.get_sheet_by_name(each.name, load_merged_cells=False)
        height, width = sheet.end or (0, 0)
        _check_extent(height + 1, width + 1, file)
        values = sheet.to_python(skip_empty_area=False, preserve_errors=True)
        rows = [[_text(value) for value in row] for row in values]
        if rows and _ZEROS_STYLE.search(parts.get("xl/styles.xml", b"")):
            _restore_zeros(rows, data, each.name)
        yield each.name, rows


def _text(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, int | float) and not isinstance(value, bool):
        # A spreadsheet keeps 15 digits. Any more are noise, and must not pass for exact.
        return f"{value:.15g}"
    # An error's `value` is what the cell shows, such as #N/A.
    return str(getattr(value, "value", value))


def _restore_zeros(rows: list[list[str]], data: bytes, sheet: str) -> None:
    """Pad the numbers formatted like 0000000. calamine reads no formats, and openpyxl is slow."""
    from openpyxl import load_workbook  # type: ignore[import-untyped]

    # openpyxl warns of each feature that it could not save again.
    with warnings.catch_warnings(action="ignore"):
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        for row in book[sheet].iter_rows(max_row=len(rows), max_col=len(rows[0])):
            for cell in row:
                if type(cell.value) in (int, float) and _ZEROS.fullmatch(cell.number_format):
                    padded = _text(cell.value).zfill(len(cell.number_format))
                    rows[cell.row - 1][cell.column - 1] = padded


def _unpack(data: bytes, file: str) -> dict[str, bytes]:
    """The XML in a zipped workbook."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > limits.SHEET_UNPACKED_BYTES:
            raise InputError(
                Message("sheets.unpacks too large", limit=limits.SHEET_UNPACKED_BYTES),
                Place(file),
            )
        return {
            part.filename: archive.open(part).read(part.file_size)
            for part in archive.infolist()
            if part.filename.endswith(".xml")
        }


def _check_extent(height: int, width: int, file: str) -> None:
    """Refuses a sheet that spans too many cells.

    calamine allocates the whole rectangle out to the farthest cell, up to 3 GB, and takes no
    smaller limit. So the cells' addresses are scanned before it opens the file.
    """
    if height * width > limits.SHEET_CELLS:
        raise InputError(
            Message("sheets.too wide", rows=height, columns=width, limit=limits.SHEET_CELLS),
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
