"""/builds/…: a build's files, its marks, and what the teacher has to settle."""

from collections import Counter
from pathlib import Path

from flask import Blueprint, Response, abort, jsonify, request
from msgspec import Struct

from fairquiz import limits, writers
from fairquiz.api.build_notes import read_notes
from fairquiz.api.follow_up import QUESTIONS, Aim, default_folder, follow_up
from fairquiz.api.grade import read_marks
from fairquiz.marking import review
from fairquiz.marking.outputs import purposes
from fairquiz.marking.readers import practice
from fairquiz.marking.results import Marks, Result, points_text
from fairquiz.messages import Message
from fairquiz.quizzes import record
from fairquiz.system.folder import LEDGER, MARKS, whole
from fairquiz.system.progress import Progress
from fairquiz.web import (
    confirm,
    downloads,
    jobs,
    response_upload,
    settling,
    single_papers,
    workspace,
)
from fairquiz.web.question_view import rubric_html
from fairquiz.web.site import body, language, page, said
from fairquiz.writers.plan import has_answers

pages = Blueprint("builds", __name__)
for _module in (downloads, response_upload, settling, single_papers):
    pages.register_blueprint(_module.pages)


class _FollowUp(Struct):
    aim: Aim
    questions: int = QUESTIONS


@pages.get("/builds/<path:name>")
def build_page(name: str) -> str:
    folder = workspace.build_folder(name)
    marks = read_marks(folder)
    notes = [*map(said, read_notes(folder, language()))]
    return page(
        "build",
        "teacher",
        name=workspace.named(folder),
        marks=marks,
        scanned=Counter(tile.view for tile in review.tiles(marks)),
        cases=_cases(marks),
        pile_limits={"bytes": limits.SCAN_BYTES, "files": limits.SCAN_FILES},
        droppable=_droppable(marks),
        has_log=(folder / LEDGER).is_file(),
        has_practice=(folder / practice.FILE).is_file(),
        reprints=sorted(path.name for path in folder.glob(f"{writers.REPRINTS.name}/*.pdf")),
        points=points_text,
        rubric_html=rubric_html,
        outputs=[each for each in writers.ALL if (folder / each.name).exists()],
        marked=purposes(folder),
        questions=QUESTIONS,
        most_questions=limits.SLOTS,
        outdated=_is_outdated(folder),
        notes=notes,
        changes=[each for each in jobs.notes(request.args.get("job", "")) if each not in notes],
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


def _droppable(marks: Marks) -> dict[tuple[int | None, str], bool]:
    """Whether each part is dropped, by its edition if several are marked, and its name."""
    editions = {marks.edition, *(result.edition for result in marks.results)}
    dropped = {(r.edition, part.name) for r in marks.results for part in r.parts if part.dropped}
    return {
        (each.number if len(editions) > 1 else None, name): (each, name) in dropped
        for each in sorted(editions, key=lambda each: -each.number)
        for name in each.part_names
    }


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
