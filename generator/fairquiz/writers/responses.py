"""responses.csv: a row per paper, for the teacher to fill in. Its cells are never overwritten."""

from collections.abc import Sequence
from pathlib import Path

from fairquiz.classes.spelling import as_text, csv_text
from fairquiz.errors import InputError
from fairquiz.quizzes.edition import Edition
from fairquiz.quizzes.record import Paper
from fairquiz.writers import RESPONSES

_FILE = RESPONSES.name


def stage_responses(edition: Edition, existing: Path | None, staging: Path) -> list[str]:
    """Stage a new file, or the `existing` one's bytes and then a row for each paper it lacks."""
    if existing is None or not existing.exists():
        header = ["code", "id", "name", *edition.part_names]
        text = csv_text([header, *(_row(paper, header) for paper in edition.papers)])
        # Excel reads UTF-8 only after a byte order mark.
        (staging / _FILE).write_bytes(text.encode("utf-8-sig"))
        return []
    from fairquiz.classes.sheets import read_sheet

    try:
        sheet = read_sheet(existing)
    except InputError as error:
        return [f"{_FILE} was left as it is, and lacks any new paper: {error}"]
    rows = [[cell.casefold() for cell in row.cells] for row in sheet.rows]
    columns = next((row for row in rows if "code" in row), None)
    present = {cell for row in rows for cell in row}
    missing = [paper for paper in edition.papers if paper.code.casefold() not in present]
    if not missing:
        return []
    if columns is None or sheet.encoding is None or sheet.delimiter is None:
        codes = ", ".join(paper.code for paper in missing[:20])
        return [
            f"{_FILE} is no CSV file with a 'code' column, so add these rows yourself: {codes}."
        ]
    data = existing.read_bytes()
    added = csv_text([_row(paper, columns) for paper in missing], sheet.delimiter)
    if not data.endswith(("\n".encode(sheet.encoding), "\r".encode(sheet.encoding))):
        added = "\r\n" + added
    (staging / _FILE).write_bytes(data + added.encode(sheet.encoding, errors="replace"))
    return []


def _row(paper: Paper, columns: Sequence[str]) -> list[str]:
    cells = {"code": paper.code, "id": paper.student.id, "name": paper.student.name}
    return [as_text(cells.get(column) or "") for column in columns]
