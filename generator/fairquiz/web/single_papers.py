"""/reprint/…: one student's paper again, with new numbers, or in another size of print."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, jsonify
from msgspec import Struct
from msgspec.structs import replace

from fairquiz.api.build import build
from fairquiz.api.reprint import How, reprint
from fairquiz.errors import InputError
from fairquiz.items import bank
from fairquiz.messages import Message
from fairquiz.quizzes import record
from fairquiz.quizzes.quiz import load_quiz
from fairquiz.rosters.identity import find_papers
from fairquiz.rosters.issued_paper import Paper
from fairquiz.system.folder import FOLLOW_UP, whole
from fairquiz.system.progress import Progress
from fairquiz.web import confirm, jobs, workspace
from fairquiz.web.site import body

pages = Blueprint("single_papers", __name__)


class _Reprint(Struct):
    who: str
    how: How


@pages.post("/reprint/<path:name>")
def one_paper(name: str) -> Response:
    folder, asked = workspace.build_folder(name), body(_Reprint)
    with whole(folder):
        kept = record.read_record(folder / record.FILE)
    (paper,) = find_papers(kept.papers, [asked.who])
    if asked.how == "reissue":
        confirm.ask(Message("pages.really reissue", paper=paper.label))
    paths = [folder / FOLLOW_UP, *(workspace.root() / (folder.name + end) for end in bank.SUFFIXES)]
    quiz = next((path for path in paths if _is_as_built(path, folder, kept)), None)

    def write(progress: Progress) -> Sequence[Message]:
        if quiz is None:
            return reprint(folder, paper.code, asked.how, progress)
        options: dict[str, Any] = {asked.how: [paper.code]}
        if asked.how != "reissue":
            options["reprint"] = [paper.code]
        return build(quiz, out=folder, formats=["json"], progress=progress, **options).notes

    def work(progress: Progress) -> jobs.Done:
        path = folder / record.FILE
        before, notes = path.stat(), write(progress)
        with whole(folder):
            if _marks_alike(record.read_record(path), kept):
                # The record's time says when the keys last changed.
                os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
                notes = [each for each in notes if each.key != "writing.mark again"]
        return jobs.Done(folder, notes)

    return jsonify(jobs.start(work))


def _marks_alike(new: record.Record, old: record.Record) -> bool:
    """Whether the new record differs at most by reissued papers and the size of print."""

    def papers(each: record.Record) -> set[Paper]:
        return {replace(paper, status="current", large_print=False) for paper in each.papers}

    def students(each: record.Record) -> set[str]:
        return {paper.identity for paper in each.papers if paper.status == "current"}

    questions = {question.id: question for question in new.questions}
    return (
        replace(new, papers=old.papers, questions=old.questions) == old
        and all(questions.get(question.id) == question for question in old.questions)
        and papers(old) <= papers(new)
        and students(old) == students(new)
    )


def _is_as_built(path: Path, folder: Path, kept: record.Record) -> bool:
    """Whether this is the build's quiz file, and neither it nor its own items changed since."""
    if not (path.is_file() and workspace.is_inside(path)):
        return False
    try:
        quiz = load_quiz(path, kept.language, kept.page)
    except InputError:
        return False
    sources = [each.source for request in quiz.requests for each in (request, *request.instead)]
    files = [path, *(each for each in sources if isinstance(each, Path) and not bank.holds(each))]
    built = (folder / record.FILE).stat().st_mtime
    return (
        quiz.title == kept.title
        and all(workspace.is_inside(each) for each in (*files, *quiz.avoid, quiz.logo) if each)
        and all(each.is_file() and each.stat().st_mtime <= built for each in files)
    )
