"""responses.csv and .xlsx: a row per paper, to fill in. What was typed is never overwritten."""

import io
import re
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from fairquiz.errors import InputError, some
from fairquiz.messages import Message
from fairquiz.quizzes.edition import Edition
from fairquiz.rosters.issued_paper import Paper
from fairquiz.rosters.student import bare_id
from fairquiz.system.safe_csv import as_text, csv_text
from fairquiz.system.spreadsheets import Sheet, read_sheet
from fairquiz.writers import RESPONSES, WORKBOOK

_OWNER = ("code", "id", "name")


def stage_responses(edition: Edition, earlier: Path | None, staging: Path) -> list[Message]:
    """Stage both files. `earlier` is the folder that may hold this edition's already."""
    notes = []
    for name, stage in ((RESPONSES.name, _stage_csv), (WORKBOOK.name, _stage_workbook)):
        existing = earlier / name if earlier and (earlier / name).exists() else None
        try:
            notes += stage(edition, existing, staging / name)
        except InputError as error:
            notes.append(Message("writing.responses unreadable", file=name, error=error))
    return notes


def is_typed_in(path: Path, papers: Sequence[Paper]) -> bool:
    """Whether a responses file holds more than its header and its papers' codes, ids and names."""
    try:
        rows = [row.cells for row in read_sheet(path).rows]
    except InputError:
        return True
    written = {"", *_OWNER}
    for paper in papers:
        # A spreadsheet that saves the file drops the zeros of ids.
        written.update(_row(paper, _OWNER), _csv_row(paper, _OWNER), [bare_id(paper.student.id)])
    owners = {cell for row in rows for cell in row[: len(_OWNER)]}
    header, *answers = [row[len(_OWNER) :] for row in rows] or [()]
    is_header = all(re.fullmatch(r"\d+[a-z]|", cell) for cell in header)
    return not (is_header and owners <= written) or any(map(any, answers))


def _stage_csv(edition: Edition, existing: Path | None, staged: Path) -> list[Message]:
    """A new file, or the `existing` one's bytes and then a row for each paper it lacks."""
    if existing is None:
        header = [*_OWNER, *edition.part_names]
        text = csv_text([header, *(_csv_row(paper, header) for paper in edition.papers)])
        # Excel reads UTF-8 only after a byte order mark.
        staged.write_bytes(text.encode("utf-8-sig"))
        return []
    sheet = read_sheet(existing)
    if not (missing := _missing(edition, sheet)):
        return []
    rows = ([cell.casefold() for cell in row.cells] for row in sheet.rows)
    columns = next((row for row in rows if "code" in row), None)
    if columns is None or sheet.encoding is None or sheet.delimiter is None:
        return [
            Message("writing.responses without codes", file=staged.name, papers=_labels(missing))
        ]
    data = existing.read_bytes()
    added = csv_text([_csv_row(paper, columns) for paper in missing], sheet.delimiter)
    if not data.endswith(("\n".encode(sheet.encoding), "\r".encode(sheet.encoding))):
        added = "\r\n" + added
    staged.write_bytes(data + added.encode(sheet.encoding, errors="replace"))
    return []


def _stage_workbook(edition: Edition, existing: Path | None, staged: Path) -> list[Message]:
    owners = [_row(paper, _OWNER) for paper in edition.papers]
    if existing is not None:
        sheet = read_sheet(existing)
        before = [list(row.cells[: len(_OWNER)]) for row in sheet.rows[1:]]
        if before == owners:
            return []
        # Any program that has saved the file has changed its bytes.
        if existing.read_bytes() != _workbook(before, edition.part_names):
            if missing := _missing(edition, sheet):
                return [
                    Message("writing.responses edited", file=staged.name, papers=_labels(missing))
                ]
            return []
    staged.write_bytes(_workbook(owners, edition.part_names))
    return []


def _workbook(owners: Sequence[Sequence[str]], part_names: Sequence[str]) -> bytes:
    from xlsxwriter import Workbook  # type: ignore[import-untyped]

    data = io.BytesIO()
    with Workbook(data, {"in_memory": True}) as book:
        book.set_properties({"created": datetime(2000, 1, 1)})
        text = book.add_format({"num_format": "@"})
        bold = book.add_format({"num_format": "@", "bold": True, "bottom": 1})
        sheet = book.add_worksheet("responses")
        header = [*_OWNER, *part_names]
        sheet.write_row(0, 0, header, bold)
        widths = [10, 12, 20, *[12] * len(part_names)]
        for row, owner in enumerate(owners, 1):
            for column, cell in enumerate([*owner, *[""] * len(part_names)]):
                if not cell:
                    sheet.write_blank(row, column, None, text)
                    continue
                widths[column] = min(max(widths[column], len(cell) + 3), 40)
                if cell.startswith("<r>"):
                    # XlsxWriter would take this for its own XML.
                    sheet.write_rich_string(row, column, *cell[:2], cell[2:], text)
                else:
                    sheet.write_string(row, column, cell, text)
        for column, width in enumerate(widths):
            sheet.set_column(column, column, width, text)
        sheet.freeze_panes(1, len(_OWNER))
        sheet.ignore_errors(
            dict.fromkeys(("number_stored_as_text", "two_digit_text_year"), "A1:XFD1048576")
        )
    return data.getvalue()


def _missing(edition: Edition, sheet: Sheet) -> list[Paper]:
    present = {cell.casefold() for row in sheet.rows for cell in row.cells}
    return [paper for paper in edition.papers if paper.code.casefold() not in present]


def _labels(papers: Sequence[Paper]) -> Message:
    return some([paper.label for paper in papers], 20)


def _row(paper: Paper, columns: Sequence[str]) -> list[str]:
    cells = {"code": paper.code, "id": paper.student.id, "name": paper.student.name}
    return [cells.get(column) or "" for column in columns]


def _csv_row(paper: Paper, columns: Sequence[str]) -> list[str]:
    return [*map(as_text, _row(paper, columns))]
