"""/term: the marked builds of the working folder, joined."""

from datetime import date
from itertools import count
from pathlib import Path
from typing import NamedTuple

from flask import Blueprint, Response, abort, jsonify, send_file
from msgspec import Struct

from fairquiz import limits
from fairquiz.api.follow_up import QUESTIONS, Aim
from fairquiz.api.term import REPORT, SHEET, term
from fairquiz.errors import InputError
from fairquiz.marking.readers import practice
from fairquiz.messages import Message
from fairquiz.quizzes import record
from fairquiz.system.folder import EDITIONS, LEDGER, first_written
from fairquiz.system.progress import Progress
from fairquiz.web import jobs, workspace
from fairquiz.web.site import body, language, page, said, words

pages = Blueprint("term", __name__)
_FOLDER = "term"
_TYPES = {SHEET: "text/csv", REPORT: "text/html"}


class _Request(Struct):
    builds: list[str]
    aim: Aim = "class"
    questions: int = QUESTIONS


class _Listed(NamedTuple):
    name: str
    title: str
    built: date


@pages.get("/term")
def term_page() -> str:
    marked = [
        each
        for each in workspace.builds()
        if any((each / name).is_file() for name in (LEDGER, practice.FILE))
        and each.parent.name != EDITIONS
    ]
    return page(
        "term",
        "term",
        builds=[_listed(each) for each in _in_order(marked)],
        shared=words("teacher"),
        questions=QUESTIONS,
        most_questions=limits.SLOTS,
    )


def _listed(folder: Path) -> _Listed:
    """A damaged build is listed too, and says what is wrong when it is joined."""
    try:
        title = record.read_record(folder / record.FILE).title
    except InputError:
        title = folder.name
    return _Listed(workspace.named(folder), title, date.fromtimestamp(first_written(folder)))


def _in_order(folders: list[Path]) -> list[Path]:
    return sorted(folders, key=lambda each: (first_written(each), each))


def _folders(asked: _Request) -> list[Path]:
    return _in_order([workspace.build_folder(name) for name in asked.builds])


def _writable(name: str) -> Path:
    path = workspace.root() / name
    return path if workspace.is_inside(path) else abort(404)


@pages.post("/term")
def join() -> Response:
    joined = term(_folders(body(_Request)), _writable(_FOLDER), language=language())
    open = [Message("term.of", who=row.label, what=m) for row in joined.rows for m in row.open]
    summary = Message(
        "term.summary",
        builds=len(joined.builds),
        students=len(joined.rows),
        open=sum(bool(row.open) for row in joined.rows),
    )
    return jsonify(summary=said(summary), notes=[said(each) for each in (*open, *joined.notes)])


@pages.get("/term/files/<name>")
def download(name: str) -> Response:
    kind = _TYPES.get(name) or abort(404)
    return send_file(workspace.inside(f"{_FOLDER}/{name}"), kind, as_attachment=name == SHEET)


@pages.post("/term/follow-up")
def next_quiz() -> Response:
    """Each gets a new folder, since an earlier one may have been printed."""
    asked = body(_Request)
    folders, out, lang = _folders(asked), _writable(_FOLDER), language()
    places = (_writable(f"output/{_FOLDER}-follow-up-{number}") for number in count(1))
    place = next(each for each in places if not each.exists())

    def work(progress: Progress) -> jobs.Done:
        built = term(
            folders,
            out,
            language=lang,
            follow_up=asked.aim,
            questions=asked.questions,
            follow_up_out=place,
            progress=progress,
        ).follow_up
        return jobs.Done(place, built.notes if built else [])

    return jsonify(jobs.start(work))
