"""Sending a built quiz to a Canvas course."""

import os
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec

from fairquiz.errors import InputError, Place
from fairquiz.messages import Message
from fairquiz.system.folder import HIDDEN, Folder, whole
from fairquiz.system.journal import replace_file
from fairquiz.system.progress import Progress, silent, tracked
from fairquiz.writers import FORMATS
from fairquiz.writers.lms.canvas_client import Course, NotFoundError, course_address

TOKEN_VARIABLE = "CANVAS_TOKEN"


class _Group(msgspec.Struct):
    name: str
    pick_count: int
    question_points: int | float
    questions: list[dict[str, Any]]


class _Bank(msgspec.Struct):
    quiz: dict[str, Any]
    quiz_groups: list[_Group]


@dataclass(frozen=True)
class Push:
    title: str
    address: str
    """Of the quiz, or of the course after a dry run."""
    groups: dict[str, int]
    """The number of questions in each."""
    sent: int
    """The questions that this run created. The others were there already."""
    notes: tuple[Message, ...] = ()


def push_canvas(
    folder: str | Path,
    *,
    url: str,
    course: str | None = None,
    dry_run: bool = False,
    progress: Progress = silent,
) -> Push:
    """Create the folder's quiz, unpublished, or finish creating it. Nothing is ever changed.

    The token comes from the environment. A dry run needs none, and sends nothing.
    """
    site, course = course_address(url, course)
    with whole(Path(folder)):
        bank, mark = _read_bank(Path(folder))
    title, sizes = bank.quiz["title"], {g.name: len(g.questions) for g in bank.quiz_groups}
    if dry_run:
        return Push(title, f"{site}/courses/{course}", sizes, 0)
    if not (token := os.environ.get(TOKEN_VARIABLE, "").strip()):
        raise InputError(Message("cli-push.no token", variable=TOKEN_VARIABLE))
    api = Course(site, course, token)
    try:
        quiz, notes = _quiz(api, bank, mark)
        address = f"{site}/courses/{course}/quizzes/{quiz['id']}"
        sent = _fill(api, quiz, bank, _Journal(Path(folder), address), notes, progress)
    except (KeyError, TypeError, IndexError, AttributeError):
        raise InputError(Message("cli-push.not canvas", site=site)) from None
    return Push(title, address, sizes, sent, tuple(notes))


def _read_bank(folder: Path) -> tuple[_Bank, str]:
    """The bank, and the mark by which a later run knows its quiz."""
    path = folder / FORMATS["canvas-json"][0].name
    try:
        data = path.read_bytes()
        bank = msgspec.json.decode(data, type=_Bank)
        bank.quiz["title"] = str(bank.quiz["title"])
        for question in (each for group in bank.quiz_groups for each in group.questions):
            question["question_name"] = str(question["question_name"])
    except (OSError, msgspec.MsgspecError, KeyError):
        raise InputError(Message("cli-push.damaged"), Place(str(path))) from None
    if (entry := Folder(folder).entries.get(path.name)) and entry.outdated:
        raise InputError(Message("cli-push.outdated"), Place(str(path)))
    return bank, f"fairquiz {sha256(data).hexdigest()[:12]}"


def _quiz(api: Course, bank: _Bank, mark: str) -> tuple[dict[str, Any], list[Message]]:
    quizzes = list(api.listed("/quizzes"))
    own = next((quiz for quiz in quizzes if mark in (quiz.get("description") or "")), None)
    description = f"{bank.quiz.get('description', '')}<p><small>{mark}</small></p>"
    body = {"quiz": bank.quiz | {"description": description, "published": False}}
    notes = []
    if any(quiz["title"] == bank.quiz["title"] for quiz in quizzes if quiz is not own):
        notes.append(Message("cli-push.same title"))
    return own or api.post("/quizzes", body), notes


class _Journal:
    """Each request for a group: its name, and its id if the reply came.

    Older releases of Canvas cannot list groups, so an empty one could not be found again.
    """

    def __init__(self, folder: Path, address: str) -> None:
        self._path = folder / HIDDEN / f"push-{sha256(address.encode()).hexdigest()[:12]}.json"
        self.groups: list[tuple[str, int | None]] = []
        with suppress(OSError, msgspec.MsgspecError):
            data = self._path.read_bytes()
            self.groups = msgspec.json.decode(data, type=list[tuple[str, int | None]])

    def note(self, name: str, id: int | None) -> None:
        if id is not None:
            self.groups.pop()
        self.groups.append((name, id))
        with suppress(OSError):
            self._path.parent.mkdir(0o700, exist_ok=True)
            replace_file(self._path, msgspec.json.encode(self.groups))


def _fill(
    api: Course,
    quiz: dict[str, Any],
    bank: _Bank,
    journal: _Journal,
    notes: list[Message],
    progress: Progress,
) -> int:
    path = f"/quizzes/{quiz['id']}"
    there = {q["question_name"]: q["quiz_group_id"] for q in api.listed(f"{path}/questions")}
    missing = [
        (group, question)
        for group in bank.quiz_groups
        for question in group.questions
        if question["question_name"] not in there
    ]
    if missing and quiz.get("published"):
        raise InputError(Message("cli-push.published"))
    try:
        ids = {group["name"]: group["id"] for group in api.listed(f"{path}/groups", "quiz_groups")}
    except NotFoundError:
        ids = dict(journal.groups)
        lost = dict.fromkeys(name for name, id in journal.groups if id is None)
        notes += [Message("cli-push.empty group", name=name) for name in lost]
    for group in bank.quiz_groups:
        names = (question["question_name"] for question in group.questions)
        ids.update((group.name, there[name]) for name in names if there.get(name))
    for group, question in tracked(missing, Message("cli-push.sending"), progress):
        if not ids.get(group.name):
            journal.note(group.name, None)
            settings = msgspec.structs.asdict(group)
            del settings["questions"]
            made = api.post(f"{path}/groups", {"quiz_groups": [settings]})
            ids[group.name] = made["quiz_groups"][0]["id"]
            journal.note(group.name, ids[group.name])
        api.post(f"{path}/questions", {"question": question | {"quiz_group_id": ids[group.name]}})
    return len(missing)
