"""Writing CSV that is safe to open in a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Sequence


def as_text(cell: str) -> str:
    """Puts an apostrophe before a cell that a spreadsheet would run as a formula."""
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@")) else cell


def csv_text(
    rows: Iterable[Sequence[str]], delimiter: str = ",", *, quote_all: bool = False
) -> str:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter)
    # A spreadsheet may split at a semicolon too, and so find a formula inside a name.
    quoting_writer = csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_ALL)
    for row in rows:
        (quoting_writer if quote_all or any(";" in cell for cell in row) else writer).writerow(row)
    return text.getvalue()
