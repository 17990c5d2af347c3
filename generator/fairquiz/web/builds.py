"""/builds/…: a build's files, its marks, and what the teacher has to settle."""

from collections import Counter
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, Literal

from flask import Blueprint, Response, abort, jsonify, request, send_file
from msgspec import Struct

from fairquiz import limits, writers
from fairquiz.api.follow_up import FILE, QUESTIONS, Aim, default_folder, follow_up
from fairquiz.api.grade import grade, read_marks
from fairquiz.errors import InputError
from fairquiz.items import bank
from fairquiz.marking import review
from fairquiz.marking.editions import Editions
from fairquiz.marking.outputs import purposes
from fairquiz.marking.readers.papers import Holds
from fairquiz.marking.readers.piles import is_pile
from fairquiz.marking.results import Marks, Result, points_text
from fairquiz.marking.sources import read_ledger, would_take_away
from fairquiz.messages import Message
from fairquiz.quizzes import record
from fairquiz.system.folder import MARKS, whole
from fairquiz.system.progress import Progress
from fairquiz.web import confirm, jobs, workspace
from fairquiz.web.scan_upload import upload_piles
from fairquiz.web.site import body, page
from fairquiz.writers.archive import write_zip
from fairquiz.writers.plan import has_answers

pages = Blueprint("builds", __name__)
_HOLDS: dict[str, Holds] = {"marks": "marks", "answers": "answers"}
_SHOWN = {".pdf": "application/pdf", ".html": "text/html"}


class _Decision(Struct):
    kind: Literal["answer", "mark", "accept", "forget", "drop", "keep", "attempts", "feedback"]
    who: str = ""
    part: str = ""
    value: str = ""
    shown: str = ""
    """The tokens of the doubts that the page showed."""


class _FollowUp(Struct):
    aim: Aim
    questions: int = QUESTIONS


@pages.get("/builds/<path:name>")
def build_page(name: str) -> str:
    folder = workspace.build_folder(name)
    marks = read_marks(folder)
    quizzes = [folder / FILE, *(workspace.root() / (folder.name + end) for end in bank.SUFFIXES)]
    return page(
        "build",
        "teacher",
        name=workspace.named(folder),
        marks=marks,
        scanned=Counter(tile.view for tile in review.tiles(marks)),
        cases=_cases(marks),
        pile_limits={"bytes": limits.SCAN_BYTES, "files": limits.SCAN_FILES},
        dropped={p.name for result in marks.results for p in result.parts if p.dropped},
        points=points_text,
        outputs=[each for each in writers.ALL if (folder / each.name).exists()],
        marked=purposes(folder),
        questions=QUESTIONS,
        most_questions=limits.SLOTS,
        outdated=_is_outdated(folder),
        quiz=next((workspace.named(each) for each in quizzes if each.is_file()), None),
        notes=jobs.notes(request.args.get("job", "")),
    )


def _cases(marks: Marks) -> list[Result]:
    """The provisional papers with something that the review page does not settle."""

    def is_case(result: Result) -> bool:
        open_parts = [part for part in result.parts if part.points is None and not part.dropped]
        return bool(result.doubts) or not open_parts or not all(each.cutout for each in open_parts)

    return [each for each in marks.results if each.provisional and is_case(each)]


def _is_outdated(folder: Path) -> bool:
    """Whether the marking's files are older than the keys."""
    report = folder / MARKS / "report.html"
    return report.exists() and report.stat().st_mtime < (folder / record.FILE).stat().st_mtime


@pages.get("/files/<path:name>")
def download(name: str) -> Response:
    """A file of a build, or a folder of one as a zip."""
    path = workspace.inside(name)
    if not any(
        (each / record.FILE).is_file() for each in path.parents if workspace.is_inside(each)
    ):
        abort(404)
    if path.is_dir():
        files = sorted(
            each for each in path.iterdir() if each.is_file() and workspace.is_inside(each)
        )
        archive = TemporaryFile()  # noqa: SIM115 (the response closes it)
        write_zip(archive, ((each.name, each.read_bytes()) for each in files))
        archive.seek(0)
        return send_file(archive, "application/zip", True, f"{path.name}.zip")
    shown = path.suffix == ".pdf" or path.name == "report.html"
    return send_file(path, _SHOWN[path.suffix] if shown else "application/octet-stream", not shown)


def _grading(folder: Path, responses: Any = None, **options: Any) -> Response:
    def work(progress: Progress) -> jobs.Done:
        graded = grade(folder, responses, progress=progress, **options)
        return jobs.Done(folder, [*graded.changes[:50], *graded.notes])

    return jsonify(jobs.start(work))


@pages.post("/responses/<path:name>")
def responses(name: str) -> Response:
    folder, path = workspace.build_folder(name), workspace.upload()
    if is_pile(path):
        return _read_piles(folder, [path])
    holds = _HOLDS.get(request.form.get("holds", ""))
    return _grading(folder, {_source(folder, path, holds): path}, holds=holds)


@pages.post("/scans/<path:name>")
def scans(name: str) -> Response:
    return _read_piles(workspace.build_folder(name), upload_piles())


def _read_piles(folder: Path, piles: list[Path]) -> Response:
    """A pile is known by its content, because a copier gives every pile the same name."""
    return _grading(folder, {workspace.named(each): each for each in piles}, feedback=False)


def _source(folder: Path, path: Path, holds: Holds | None) -> str:
    """An upload is known by its name. Two markers' files may share one, so the page may ask."""
    with whole(folder):
        imported = read_ledger(folder, Editions(folder)).imports
        earlier: list[str] = []
        while (new := f"uploads/{len(earlier) + 1}/{path.name}") in imported:
            earlier.append(new)
        if len(earlier) < 2 and not (earlier and would_take_away(folder, path, earlier[0], holds)):
            return earlier[0] if earlier else new
    choices = {each: Message("marking.corrected upload", file=each) for each in earlier}
    choices[new] = Message("marking.another upload")
    return confirm.choose("source", Message("marking.same name", file=path.name), choices)


@pages.post("/decide/<path:name>")
def decide(name: str) -> Response:
    """Feedback takes a while, so it is written when the teacher has finished deciding."""
    folder, asked = workspace.build_folder(name), body(_Decision)
    if asked.kind == "feedback":
        short = {"short": True, "full": False}.get(asked.value)
        return _grading(folder, feedback=True, short_feedback=short)
    if asked.kind == "attempts":
        return _grading(folder, attempts=asked.value, feedback=False)
    if asked.kind == "answer":
        if not asked.value.strip():
            raise InputError(Message("pages.no answer"))
        return _grading(folder, answer={(asked.who, asked.part): asked.value}, feedback=False)
    if asked.kind == "accept":
        return _grading(folder, accept=[asked.who], shown=asked.shown.split(), feedback=False)
    if asked.kind == "mark":
        return _grading(folder, override={(asked.who, asked.part): asked.value}, feedback=False)
    return _grading(folder, feedback=False, **{asked.kind: [asked.who or asked.part]})


@pages.post("/follow-up/<path:name>")
def next_quiz(name: str) -> Response:
    folder, asked = workspace.build_folder(name), body(_FollowUp)
    if not workspace.is_inside(out := default_folder(folder)):
        abort(404)
    with whole(out):
        fresh = has_answers(out)
    if (out / record.FILE).is_file():
        confirm.ask(Message("pages.really follow up again", folder=workspace.named(out)))

    def work(progress: Progress) -> jobs.Done:
        built = follow_up(
            folder, asked.aim, questions=asked.questions, out=out, fresh=fresh, progress=progress
        )
        return jobs.Done(out, built.notes)

    return jsonify(jobs.start(work))
