"""/grid/…: typing in a pile of papers. Each row is marked and saved when the teacher leaves it."""

from pathlib import Path
from typing import Any, NamedTuple

from flask import Blueprint, Response, jsonify
from msgspec import Struct

from fairquiz.api.grade import grade
from fairquiz.marking.editions import Editions, RecordedEdition
from fairquiz.marking.log import ID, NAME, Cells
from fairquiz.marking.owners import Owners
from fairquiz.marking.points import UNIT
from fairquiz.marking.results import Marked, Result, points_text
from fairquiz.marking.sources import read_ledger
from fairquiz.marking.totals import mark_all
from fairquiz.rosters.student import Student
from fairquiz.system.folder import whole
from fairquiz.web import workspace
from fairquiz.web.site import body, page, words

pages = Blueprint("grid", __name__)


class _Row(Struct):
    code: str
    cells: dict[str, str]
    untouched: list[str] = []
    """The boxes that the teacher did not type in. Another tab or a file may have filled them."""
    id: str | None = None
    name: str | None = None


class _Sheet(NamedTuple):
    recorded: RecordedEdition
    results: dict[str, Result]
    held: dict[str, Cells]
    """The cells of all scripts, of which some have only a name."""
    elsewhere: dict[str, list[str]]
    """By a paper's code, the keys of its student's other marked scripts."""


def _cell(part: Marked) -> list[str]:
    """What it holds, its verdict, and its mark."""
    mark = points_text(part.points)
    return [
        words("teacher")("own mark", mark=mark) if part.by_teacher else part.answer,
        part.verdict,
        mark,
    ]


def _marked(result: Result) -> dict[str, Any]:
    return {
        "id": result.student.id or "",
        "name": result.student.name or "",
        "cells": {part.name: _cell(part) for part in result.parts},
        "score": f"{points_text(result.score)} / {points_text(result.most)}",
        "provisional": result.provisional,
    }


def _read(folder: Path) -> _Sheet:
    with whole(folder):
        editions = Editions(folder)
        ledger = read_ledger(folder, editions)
        owners = Owners(ledger, editions)
        results = {result.key: result for result in mark_all(ledger, editions, owners).results}
    held = {key: each.cells() for key, each in ledger.scripts.items()}
    elsewhere = {}
    for code in editions.current.papers:
        person = owners.person(code)
        own = owners.by_person.get(person, []) if person else []
        if keys := [each.key for each in own if each.key != code and each.key in results]:
            elsewhere[code] = keys
    return _Sheet(editions.current, results, held, elsewhere)


def _rows(
    recorded: RecordedEdition, results: dict[str, Result], held: dict[str, Cells]
) -> list[dict[str, Any]]:
    return [
        {
            "code": paper.code,
            "id": paper.student.id or held.get(paper.code, {}).get(ID, ""),
            "name": paper.student.name or held.get(paper.code, {}).get(NAME, ""),
            "unnamed": paper.student == Student(),
            "cells": {p.name: [""] for id in paper.questions for p in recorded.questions[id].parts},
        }
        | (_marked(results[paper.code]) if paper.code in results else {})
        for paper in recorded.record.papers
    ]


@pages.get("/grid/<path:name>")
def grid_page(name: str) -> str:
    folder = workspace.build_folder(name)
    recorded, results, held, elsewhere = _read(folder)
    grid = {
        "build": workspace.named(folder),
        "parts": recorded.part_names,
        "rows": _rows(recorded, results, held),
        "elsewhere": elsewhere,
        "markPattern": UNIT.pattern,
    }
    return page("grid", "teacher", title=recorded.record.title, grid=grid)


@pages.post("/grid/<path:name>")
def save_rows(name: str) -> Response:
    """A cell that the teacher typed in takes the place of what was there, a mark included."""
    folder, rows = workspace.build_folder(name), body(list[_Row])
    with workspace.DECIDING:
        recorded, before, held, elsewhere = _read(folder)
        answers: dict[tuple[str, str], str] = {}
        marks: dict[tuple[str, str], str] = {}
        for row in rows:
            typed, given = _decisions(row, before.get(row.code), held.get(row.code, {}))
            answers |= {(row.code, name): text for name, text in typed.items()}
            marks |= {(row.code, name): mark for name, mark in given.items()}
        if not (answers or marks):
            return jsonify(marked={}, elsewhere=elsewhere)
        graded = grade(folder, answer=answers, override=marks, feedback=False)
        codes = {row.code for row in rows}
        papers = [paper for paper in recorded.record.papers if paper.code in codes]
        # Work on such a paper may be that of another row's student.
        if any(paper.spare or paper.status == "replaced" for paper in papers):
            elsewhere = _read(folder).elsewhere
    marked = {each.key: _marked(each) for each in graded.marks.results if each.key in codes}
    return jsonify(marked=marked, elsewhere=elsewhere)


def _decisions(row: _Row, result: Result | None, held: Cells) -> tuple[Cells, Cells]:
    """The row's answers and marks. Clearing a mark brings back the answer under it."""
    marked = {part.name for part in result.parts if part.by_teacher} if result else set()
    cells = {n: c.strip() for n, c in row.cells.items() if not (result and n in row.untouched)}
    marks = {name: cell for name, cell in cells.items() if UNIT.fullmatch(cell)}
    answers = {n: c for n, c in cells.items() if n not in marks and (c or n not in marked)}
    if not (result or any(answers.values())):
        answers = {}
    for name, typed in ((ID, row.id), (NAME, row.name)):
        if typed is not None and name not in row.untouched and typed.strip() != held.get(name, ""):
            answers[name] = typed
    return answers, dict.fromkeys(marked & cells.keys(), "") | marks
