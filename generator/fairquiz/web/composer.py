"""/: choosing items, and building them into a quiz."""

import secrets
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec
from flask import Blueprint, Response, abort, jsonify
from msgspec import Struct

from fairquiz import writers
from fairquiz.api.build import build, check_counts
from fairquiz.api.catalogue import list_bank
from fairquiz.api.drill import topic_title
from fairquiz.api.show import draw_one
from fairquiz.api.titles import case_titles, title_in
from fairquiz.document.web import to_web
from fairquiz.errors import InputError
from fairquiz.items import bank
from fairquiz.items.bank import Entry
from fairquiz.items.loading import load_item
from fairquiz.messages import Message
from fairquiz.quizzes import record
from fairquiz.quizzes.opening import BuildOptions
from fairquiz.quizzes.questions import Question
from fairquiz.rosters.roster import read_roster
from fairquiz.rosters.student import Seat, Student
from fairquiz.system import yamlfile
from fairquiz.system.folder import MARKS_SHEET
from fairquiz.system.progress import Progress
from fairquiz.system.wording import LANGUAGES, wording
from fairquiz.web import drafts, jobs, search, workspace
from fairquiz.web.drafts import Draft
from fairquiz.web.rebuilding import agreed_options
from fairquiz.web.reopening import Opened, open_build, open_file
from fairquiz.web.site import FieldError, body, language, page
from fairquiz.writers.templates import template

pages = Blueprint("composer", __name__)
_COUNTS = ("students", "spare", "versions", "variants")


class _Order(Struct):
    draft: Draft
    formats: list[str]
    roster: str = ""
    counts: dict[str, str] = {}
    split: bool = False
    fresh: bool = False
    same: str = ""
    """Lines of the form OLD=NEW."""


class _Titled(Struct):
    title: str


@pages.get("/")
def home() -> str:
    lang = language()
    builds = [
        {
            "name": workspace.named(folder),
            "title": _title(folder),
            "time": datetime.fromtimestamp((folder / record.FILE).stat().st_mtime),
            "marked": (folder / MARKS_SHEET).exists(),
        }
        for folder in workspace.builds()
    ]
    return page(
        "composer",
        "teacher",
        ready=[(quiz.name, title_in(lang, quiz.title)) for quiz in list_bank().quizzes],
        saved=[path.name for path in workspace.yaml_files(items=False)],
        builds=builds,
        formats=[name for name in writers.FORMATS if name != "json"],
        names={code: wording(code, "web")("language name") for code in LANGUAGES},
        start={
            "items": _items(lang),
            "builds": [(each["name"], each["title"]) for each in builds],
            "printed": [
                name for name, (first, *_) in writers.FORMATS.items() if first.source == "papers"
            ],
            "language": lang,
            "folder": sha256(bytes(workspace.root())).hexdigest()[:12],
        },
    )


def _title(folder: Path) -> str:
    try:
        return msgspec.json.decode((folder / record.FILE).read_bytes(), type=_Titled).title
    except (msgspec.MsgspecError, ValueError, RecursionError):
        return folder.name


def _catalogue() -> dict[str, tuple[Path, Entry]]:
    """The bank's items in the order of teaching, after the teacher's own."""
    found = {}
    for path in workspace.yaml_files(items=True):
        try:
            found[path.stem] = path, load_item(path).entry
        except InputError:
            continue
    for entry in sorted(bank.entries(), key=lambda each: bank.TOPICS.index(each.topic)):
        found.setdefault(entry.id, (bank.items()[entry.id], entry))
    return found


def _items(lang: str) -> list[dict[str, Any]]:
    return [
        {
            "id": id,
            "topic": topic_title(entry.topic, lang),
            "title": title_in(lang, entry.title),
            "level": entry.level,
            "minutes": entry.minutes,
            "cases": [*case_titles(entry, lang).items()],
        }
        for id, (_, entry) in _catalogue().items()
    ]


@pages.post("/search")
def find_items() -> Response:
    query = body(dict[str, str]).get("query", "")[:200]
    return _json(search.find(query, {id: path for id, (path, _) in _catalogue().items()}))


@pages.post("/quiz/open")
def open_quiz() -> Response:
    """A build, a ready quiz, a file of the working folder, or one question on a line of YAML."""
    asked = body(dict[str, str])
    if "add" in asked:
        return _json(yamlfile.parse(asked["add"][:5000], "?add").plain())
    if "build" in asked:
        return _json(open_build(workspace.build_folder(asked["build"])))
    if asked.get("ready") in bank.quizzes():
        return _json(Opened(drafts.ready(asked["ready"])))
    if (path := workspace.inside(asked.get("file", ""))).suffix not in bank.SUFFIXES:
        abort(404)
    return _json(open_file(path))


def _json(value: object) -> Response:
    """In the keys' own order, which a saved file keeps."""
    return Response(msgspec.json.encode(value), mimetype="application/json")


@pages.post("/quiz/summary")
def summary() -> Response:
    draft = body(Draft)
    quiz, slots = draft.load()
    points = {
        request.place.line: sum(slot.points)
        for request, slot in zip(quiz.requests, slots, strict=True)
    }
    return jsonify(
        questions=len(slots),
        minutes=sum(slot.item.entry.minutes for slot in slots),
        total=f"{float(sum(sum(slot.points) for slot in slots)):g}",
        points=[f"{float(each):g}" for each in points.values()],
        name=draft.path.stem,
        folder=workspace.named(draft.out),
        exists=(draft.out / record.FILE).is_file(),
    )


@pages.post("/quiz/preview")
def preview() -> Response:
    """A new variant of the draft's first question."""
    quiz, (slot, *_) = body(Draft).load()
    words = wording(quiz.language)
    question = Question(draw_one(slot, secrets.token_hex(8)), words, quiz.tolerance)
    html = template("web/preview.html").render(question=question, html=to_web, wording=words)
    entry, case = slot.item.entry, question.draw.variant.case
    return jsonify(
        title=title_in(language(), entry.title),
        case=case_titles(entry, language()).get(case, case),
        html=html,
    )


@pages.post("/quiz/save")
def save() -> Response:
    return _json(body(Draft).save())


@pages.post("/roster")
def roster() -> Response:
    try:
        path = workspace.upload()
        students = [seat.student for seat in read_roster(path)]
    except InputError as error:
        raise FieldError(error.placed, "roster") from None
    return _json({"file": workspace.named(path), "students": students})


@pages.post("/quiz/build")
def build_quiz() -> Response:
    """Saves the draft, as the command line would need it, and starts its build."""
    order = body(_Order)
    draft, counts = order.draft, {"spare": 0} | _counts(order.counts)
    if not order.formats:
        raise FieldError(Message("pages.no format"), "formats")
    roster = workspace.inside(order.roster) if order.roster else None
    students = read_roster(roster) if roster else None
    if "students" in counts:
        students = [Seat(Student())] * counts["students"]
    (quiz, _), out = draft.load(), draft.out
    fresh = Message("pages.fresh asked") if order.fresh else None
    same = _pairs(order.same)
    asked = BuildOptions(students, counts["spare"], counts.get("versions"), fresh=fresh, same=same)
    asked = agreed_options(quiz, out, asked)
    saved = draft.save()
    path = saved.path
    options: dict[str, Any] = {
        **counts,
        "formats": order.formats,
        "split": order.split,
        "roster": roster,
        "match": asked.match,
        "same": same,
        "fresh": bool(asked.fresh),
        "language": quiz.language,
        "page": quiz.page,
        "layout": quiz.layout,
        "answer_sheet": quiz.answer_sheet,
    }

    def work(progress: Progress) -> jobs.Done:
        return jobs.Done(out, build(path, out=out, progress=progress, **options).notes)

    return _json({"draft": saved, "folder": workspace.named(out)} | jobs.start(work))


def _pairs(text: str) -> dict[str, str]:
    lines = [line.partition("=") for line in text.splitlines() if line.strip()]
    if not all(old.strip() and sign for old, sign, _ in lines):
        raise FieldError(Message("pages.bad pair"), "same")
    return {old.strip(): new.strip() for old, _, new in lines}


def _counts(fields: dict[str, str]) -> dict[str, int]:
    """The numbers in the fields that were filled in."""
    counts = {}
    for name in _COUNTS:
        if typed := fields.get(name, "").strip():
            if not (typed.isdecimal() and len(typed) < 9):
                raise FieldError(Message("pages.whole number"), name)
            counts[name] = int(typed)
            try:
                check_counts(**counts)
            except InputError as error:
                raise FieldError(error.message, name) from None
    return counts
