"""explanations.csv: each typed explanation in full, for the teacher to read."""

from pathlib import Path

from fairquiz.marking.results import Marks, points_text
from fairquiz.system.folder import MARKS
from fairquiz.system.safe_csv import as_text, csv_text

FILE = f"{MARKS}/explanations.csv"


def write_explanations(marks: Marks, folder: Path) -> None:
    """Part by part. Without any explanation there is no file."""
    rows = [
        [
            part.name,
            result.key,
            as_text(result.student.id or ""),
            as_text(result.student.name or ""),
            points_text(part.points),
            points_text(part.worth),
            as_text(part.answer),
        ]
        for result in marks.results
        for part in result.parts
        if part.answer and part.question.parts[part.position].kind == "explain"
    ]
    if rows:
        rows.sort(key=lambda row: marks.part_names.index(row[0]))
        table = [["part", "code", "id", "name", "mark", "max", "explanation"], *rows]
        (folder / FILE).write_bytes(csv_text(table).encode("utf-8-sig"))
