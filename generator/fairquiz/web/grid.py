"""/grid/…: typing in a pile of papers. Each row is marked and saved when the teacher leaves it."""

from threading import Lock
from typing import Any

from flask import Blueprint, Response, jsonify
from msgspec import Struct

from fairquiz.classes.student import Student
from fairquiz.grading import grade, read_marks
from fairquiz.marking.points import UNIT
from fairquiz.marking.readers.submission import Submission
from fairquiz.marking.results import Marked, Marks, Result, points_text
from fairquiz.web import workspace
from fairquiz.web.site import body, page

pages = Blueprint("grid", __name__)
_SAVING = Lock()


class _Row(Struct):
    code: str
    cells: dict[str, str]
    untouched: list[str] = []
    """The parts that the teacher did not type in. Another tab or a file may have filled them."""
    id: str = ""
    name: str = ""


def _cell(part: Marked) -> list[str]:
    """What it holds, its verdict, and its mark."""
    mark = points_text(part.points)
    return [f"{mark} pt" if part.by_teacher else part.answer, part.verdict, mark]


def _holds_mark(part: Marked, cell: str) -> bool:
    in_words = part.question.parts[part.position].kind == "explain"
    return bool(cell if in_words else UNIT.fullmatch(cell))


def _marked(result: Result) -> dict[str, Any]:
    return {
        "id": result.student.id or "",
        "name": result.student.name or "",
        "cells": {part.name: _cell(part) for part in result.parts},
        "score": f"{points_text(result.score)} / {points_text(result.most)}",
        "provisional": result.provisional,
    }


def _rows(marks: Marks) -> list[dict[str, Any]]:
    book, results = marks.book, {result.key: result for result in marks.results}
    return [
        {
            "code": paper.code,
            "id": paper.student.id or "",
            "name": paper.student.name or "",
            "unnamed": paper.student == Student(),
            "cells": {p.name: [""] for id in paper.questions for p in book.questions[id].parts},
        }
        | (_marked(results[paper.code]) if paper.code in results else {})
        for paper in book.record.papers
    ]


@pages.get("/grid/<path:name>")
def grid_page(name: str) -> str:
    folder = workspace.build_folder(name)
    marks = read_marks(folder)
    grid = {"build": workspace.named(folder), "parts": marks.book.part_names, "rows": _rows(marks)}
    return page("grid", "teacher", title=marks.book.record.title, grid=grid)


@pages.post("/grid/<path:name>")
def save_rows(name: str) -> Response:
    """A cell that the teacher typed in takes the place of what was there, a mark included."""
    folder, rows = workspace.build_folder(name), body(list[_Row])
    with _SAVING:
        before = {result.key: result for result in read_marks(folder).results}
        for row in rows:
            held = before[row.code].parts if row.code in before else ()
            row.cells |= {part.name: _cell(part)[0] for part in held if part.name in row.untouched}
        filled = [row for row in rows if any(map(str.strip, row.cells.values()))]
        emptied = [row.code for row in rows if row not in filled and row.code in before]
        marks = {
            (row.code, part.name): ""
            for row in filled
            for part in (before[row.code].parts if row.code in before else ())
            if part.by_teacher and not _holds_mark(part, row.cells.get(part.name, "").strip())
        }
        typed = [
            Submission(0, r.code, r.id.strip(), r.name.strip()).with_cells(r.cells) for r in filled
        ]
        if not (typed or emptied):
            return jsonify({})
        graded = grade(folder, typed or None, override=marks, forget=emptied, feedback=False)
    codes = {row.code for row in rows}
    return jsonify({each.key: _marked(each) for each in graded.marks.results if each.key in codes})
