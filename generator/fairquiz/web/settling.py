"""/decide/… and /history/…: the teacher's decisions, and how the marks came about."""

from pathlib import Path
from typing import Any, Literal

from flask import Blueprint, Response, abort, jsonify, request
from msgspec import Struct

from fairquiz.api.grade import grade
from fairquiz.errors import InputError
from fairquiz.marking.editions import Editions
from fairquiz.marking.history import events, history_of
from fairquiz.marking.owners import Owners
from fairquiz.marking.readers.practice import all_practice
from fairquiz.marking.results import points_text
from fairquiz.marking.sources import read_ledger
from fairquiz.marking.totals import mark_all
from fairquiz.messages import Message
from fairquiz.system.folder import whole
from fairquiz.system.progress import Progress
from fairquiz.web import jobs, workspace
from fairquiz.web.question_view import rubric_html
from fairquiz.web.site import body, page

pages = Blueprint("settling", __name__)


class _Decision(Struct):
    kind: Literal[
        "answer",
        "mark",
        "comment",
        "give",
        "excuse",
        "accept",
        "forget",
        "drop",
        "keep",
        "undo",
        "attempts",
        "column",
        "feedback",
    ]
    who: str = ""
    part: str = ""
    value: str = ""
    shown: str = ""
    """The tokens of the doubts that the page showed."""


def start_grading(folder: Path, responses: Any = None, **options: Any) -> Response:
    def work(progress: Progress) -> jobs.Done:
        graded = grade(folder, responses, progress=progress, **options)
        return jobs.Done(folder, [*graded.changes[:50], *graded.notes])

    return jsonify(jobs.start(work))


@pages.post("/decide/<path:name>")
def decide(name: str) -> Response:
    """Feedback takes a while, so it is written when the teacher has finished deciding."""
    folder, asked = workspace.build_folder(name), body(_Decision)
    return start_grading(folder, feedback=asked.kind == "feedback", **_options(asked))


def _options(asked: _Decision) -> dict[str, Any]:
    """The decision as arguments of `grade`."""
    cell = {(asked.who, asked.part): asked.value}
    match asked.kind:
        case "answer" if not asked.value.strip():
            raise InputError(Message("pages.no answer"))
        case "answer" | "comment":
            return {asked.kind: cell}
        case "mark":
            return {"override": cell}
        case "give":
            return {"give": {asked.who: asked.value}}
        case "accept":
            return {"accept": [asked.who], "shown": asked.shown.split()}
        case "excuse" | "forget":
            return {asked.kind: [asked.who]}
        case "drop" | "keep":
            return {asked.kind: [asked.part]}
        case "undo":
            is_number = asked.value.isdecimal() and len(asked.value) < 10
            return {"undo": [int(asked.value)]} if is_number else abort(400)
        case "attempts" | "column":
            return {asked.kind: asked.value}
        case "feedback":
            return {"short_feedback": {"short": True, "full": False}.get(asked.value)}


@pages.get("/history/<path:name>")
def history_page(name: str) -> str:
    """Of the script or paper `who`. Without one, or if it is gone, of the whole class."""
    folder, key = workspace.build_folder(name), request.args.get("who", "")
    with whole(folder):
        editions = Editions(folder)
        ledger = read_ledger(folder, editions)
        owners = Owners(ledger, editions)
        marks = mark_all(ledger, editions, owners)
        result = next((each for each in marks.results if each.key == key), None)
        paper = editions.current.papers.get(key)
        sources = [source for source, entry in ledger.imports.items() if entry.rows]
        sources += [each.source for each in all_practice(folder)]
        own = history_of(ledger, editions, key) if result or paper else None
    return page(
        "build-history",
        "teacher",
        name=workspace.named(folder),
        record=editions.current.record,
        key=key if own else None,
        student=result.student if result else paper and paper.student,
        result=result,
        excused=paper in marks.excused,
        workings=own.workings if own else [],
        events=own.events if own else events(ledger, owners),
        sources=[*dict.fromkeys(sources)],
        points=points_text,
        rubric_html=rubric_html,
        changes=jobs.notes(request.args.get("job", "")),
    )
