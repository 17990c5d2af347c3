"""/reprint/…: one student's paper again, with new numbers, or in another size of print."""

from pathlib import Path
from typing import Any

from flask import Blueprint, Response, jsonify
from msgspec import Struct

from fairquiz.api.build import build
from fairquiz.api.reprint import How, reprint
from fairquiz.errors import InputError
from fairquiz.items import bank
from fairquiz.messages import Message
from fairquiz.quizzes import record
from fairquiz.quizzes.quiz import load_quiz
from fairquiz.rosters.identity import find_papers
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

    def work(progress: Progress) -> jobs.Done:
        if quiz is None:
            return jobs.Done(folder, reprint(folder, paper.code, asked.how, progress))
        options: dict[str, Any] = {asked.how: [paper.code]}
        if asked.how != "reissue":
            options["reprint"] = [paper.code]
        built = build(quiz, out=folder, formats=["json"], progress=progress, **options)
        return jobs.Done(folder, built.notes)

    return jsonify(jobs.start(work))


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
