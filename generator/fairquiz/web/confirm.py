"""Asking the teacher before a build sets issued papers aside, or where a file is ambiguous."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlencode

from flask import request

from fairquiz.errors import some
from fairquiz.messages import Message
from fairquiz.quizzes import record
from fairquiz.quizzes.opening import BuildOptions, open_edition, seats
from fairquiz.quizzes.quiz import Quiz
from fairquiz.rosters.changes import Match, UnclearRosterError, match_roster
from fairquiz.rosters.roster import read_roster
from fairquiz.rosters.student import Seat, Student
from fairquiz.system.folder import whole
from fairquiz.web.site import FieldError, said
from fairquiz.web.workspace import named
from fairquiz.writers.plan import has_answers

T = TypeVar("T", bound=str)


def ask(question: Message) -> None:
    """Refuses the request. The page asks, and after a yes sends it again with `?agreed`."""
    if "agreed" not in request.args:
        raise FieldError(question, "consent")


def choose(name: str, question: Message, choices: Mapping[T, Message]) -> T:
    """The choice in the request. If it has none, the page asks, and sends it again with one."""
    if chosen := next((each for each in choices if each == request.args.get(name)), None):
        return chosen
    offered = {urlencode({name: each}): said(label) for each, label in choices.items()}
    raise FieldError(question, "consent", offered)


def before_building(quiz: Quiz, folder: Path, options: Mapping[str, Any]) -> dict[str, Any]:
    """Asks if `build` with these options would start a new edition, or withdraw a paper.

    Returns the options that the answers add.
    """
    if not (folder / record.FILE).is_file():
        return {}
    with whole(folder):
        earlier, answered = record.read_record(folder / record.FILE), has_answers(folder)
    students = read_roster(options["roster"]) if options["roster"] else None
    if "students" in options:
        students = [Seat(Student())] * options["students"]
    asked = BuildOptions(students, options.get("spare"), options.get("versions"))
    reason = open_edition(quiz, asked, earlier, earlier.edition + 1).break_reason
    everyone, by, answered = seats(asked, earlier, False), None, answered and not reason
    try:
        found = match_roster(everyone, earlier.papers, answered=answered)
    except UnclearRosterError as error:
        ways: dict[Match, Message] = {way: Message(f"class.by {way}") for way in ("name", "id")}
        by = choose("match", error.message, ways)
        found = match_roster(everyone, earlier.papers, by, answered=answered)
    if reason:
        title, name = earlier.title, named(folder)
        ask(Message("pages.really new edition", title=title, folder=name, reason=reason))
        return {"match": by, "fresh": True, "versions": asked.versions or earlier.versions}
    kept = {paper.code for paper in found.values()}
    if leaving := [p for p in earlier.papers if p.status == "current" and p.code not in kept]:
        papers = some([paper.label for paper in leaving])
        ask(Message("pages.really withdraw", n=len(leaving), papers=papers))
    return {"match": by}
