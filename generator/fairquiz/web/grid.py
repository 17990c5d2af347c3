"""/grid/…: typing in a pile of papers. Each row is marked and saved when the teacher leaves it."""

from threading import Lock
from typing import Any

from flask import Blueprint, Response, jsonify
from msgspec import Struct

from fairquiz.classes.student import Student
from fairquiz.grading import grade, read_marks
from fairquiz.marking.books import Book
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


def _marked(result: Result) -> dict[str, Any]:
    return {
        "id": result.student.id or "",
        "name": result.student.name or "",
        "cells": {part.name: _cell(part) for part in result.parts},
        "score": f"{points_text(result.score)} / {points_text(result.most)}",
        "provisional": result.provisional,
    }


def _rows(book: Book, marks: Marks) -> list[dict[str, Any]]:
    results = {result.key: result for result in marks.results}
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
    # Most scripts may be of an earlier edition, which has a grid of its own.
    book = marks.book if marks.book.folder == folder else Book(folder)
    grid = {"build": workspace.named(folder), "parts": book.part_names, "rows": _rows(book, marks)}
    return page("grid", "teacher", title=book.record.title, grid=grid)


@pages.post("/grid/<path:name>")
def save_rows(name: str) -> Response:
    """A cell that the teacher typed in takes the place of what was there, a mark included."""
    folder, rows = workspace.build_folder(name), body(list[_Row])
    with _SAVING:
        before = {result.key: result for result in read_marks(folder).results}
        typed, emptied = [], []
        for row in rows:
            cells = row.cells
            if result := before.get(row.code):
                cells = {name: cell for name, cell in cells.items() if name not in row.untouched}
                held = {part.name: _cell(part)[0] for part in result.parts}
                if not (any(map(str.strip, (held | cells).values())) or result.total_by_teacher):
                    emptied.append(row.code)
                    continue
            if result or any(map(str.strip, cells.values())):
                who = Submission(0, row.code, row.id.strip(), row.name.strip())
                typed.append(who.with_cells(cells))
        if not (typed or emptied):
            return jsonify({})
        graded = grade(folder, typed or None, forget=emptied, feedback=False)
    codes = {row.code for row in rows}
    return jsonify({each.key: _marked(each) for each in graded.marks.results if each.key in codes})
