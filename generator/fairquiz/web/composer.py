"""/: choosing items, and building them into a quiz."""

import secrets
from datetime import datetime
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
from fairquiz.items.loading import load_item
from fairquiz.messages import Message
from fairquiz.quizzes import record
from fairquiz.quizzes.questions import Question
from fairquiz.rosters.roster import read_roster
from fairquiz.system import yamlfile
from fairquiz.system.folder import MARKS_SHEET
from fairquiz.system.progress import Progress
from fairquiz.system.wording import LANGUAGES, wording
from fairquiz.web import confirm, drafts, jobs, workspace
from fairquiz.web.drafts import Draft
from fairquiz.web.site import FieldError, body, language, page
from fairquiz.writers.templates import template

pages = Blueprint("composer", __name__)
_COUNTS = ("students", "spare", "versions", "variants")


class _Order(Struct):
    draft: Draft
    formats: list[str]
    roster: str = ""
    counts: dict[str, str] = {}


@pages.get("/")
def home() -> str:
    lang = language()
    builds = [
        {
            "name": workspace.named(folder),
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
            "blank": {
                "quiz": {"language": lang, "questions": []},
                "name": drafts.free_name("quiz"),
            },
        },
    )


def _items(lang: str) -> list[dict[str, Any]]:
    """The bank's in the order of teaching, after the teacher's own."""
    entries = {}
    for path in workspace.yaml_files(items=True):
        try:
            entries[path.stem] = load_item(path).entry
        except InputError:
            continue
    for entry in sorted(bank.entries(), key=lambda each: bank.TOPICS.index(each.topic)):
        entries.setdefault(entry.id, entry)
    return [
        {
            "id": id,
            "topic": topic_title(entry.topic, lang),
            "title": title_in(lang, entry.title),
            "titles": [*entry.title.values()],
            "level": entry.level,
            "minutes": entry.minutes,
            "cases": [*case_titles(entry, lang).items()],
        }
        for id, entry in entries.items()
    ]


@pages.post("/quiz/open")
def open_quiz() -> Response:
    """A ready quiz, a file of the working folder, or one question on a line of YAML."""
    asked = body(dict[str, str])
    if "add" in asked:
        return _json(yamlfile.parse(asked["add"][:5000], "?add").plain())
    if asked.get("ready") in bank.quizzes():
        draft = drafts.ready(asked["ready"])
        draft.quiz["language"] = language()
    elif (path := workspace.inside(asked.get("file", ""))).suffix in bank.SUFFIXES:
        draft = drafts.opened(path)
    else:
        abort(404)
    return _json(draft)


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
        built=(drafts.output_folder(draft.path) / record.FILE).is_file(),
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
    options: dict[str, Any] = {"formats": order.formats, **_counts(order.counts)}
    if not order.formats:
        raise FieldError(Message("pages.no format"), "formats")
    options["roster"] = workspace.inside(order.roster) if order.roster else None
    path = order.draft.path
    if not workspace.is_inside(out := drafts.output_folder(path)):
        abort(404)
    quiz, _ = order.draft.load()
    options |= {"language": quiz.language, "page": quiz.page}
    options |= {"layout": quiz.layout, "answer_sheet": quiz.answer_sheet}
    options |= confirm.before_building(quiz, out, options)
    saved = order.draft.save()

    def work(progress: Progress) -> jobs.Done:
        return jobs.Done(out, build(path, out=out, progress=progress, **options).notes)

    return _json({"draft": saved} | jobs.start(work))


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
