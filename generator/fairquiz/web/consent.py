"""Asking the teacher before a build sets issued papers aside."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from flask import request

from fairquiz.classes.roster import read_roster
from fairquiz.classes.student import Seat, Student
from fairquiz.errors import some
from fairquiz.folder import whole
from fairquiz.quizzes import record
from fairquiz.quizzes.assembling import Wishes, open_edition, seats
from fairquiz.quizzes.matching import match
from fairquiz.quizzes.quiz import Quiz
from fairquiz.web.site import FieldError, words
from fairquiz.web.workspace import named


def ask(question: str, **values: object) -> None:
    """Refuses the request. The page asks, and after a yes sends it again with `?agreed`."""
    if "agreed" not in request.args:
        raise FieldError(words("teacher")(question, **values), "consent")


def before_building(quiz: Quiz, folder: Path, options: Mapping[str, Any]) -> dict[str, Any]:
    """Asks if `build` with these options would start a new edition, or withdraw a paper.

    Returns the options that a yes adds.
    """
    if not (folder / record.FILE).is_file():
        return {}
    with whole(folder):
        earlier = record.read_record(folder / record.FILE)
    students = read_roster(options["roster"]) if options["roster"] else None
    if "students" in options:
        students = [Seat(Student())] * options["students"]
    wishes = Wishes(students, options.get("spare"), options.get("versions"))
    if reason := open_edition(quiz, wishes, earlier, earlier.edition + 1).break_reason:
        ask("really new edition", title=earlier.title, folder=named(folder), reason=reason)
        return {"fresh": True, "versions": wishes.versions or earlier.versions}
    kept = {paper.code for paper in match(seats(wishes, earlier, False), earlier.papers).values()}
    if leaving := [p for p in earlier.papers if p.status == "current" and p.code not in kept]:
        ask("really withdraw", n=len(leaving), papers=some([paper.label for paper in leaving]))
    return {}
