"""/files/… and /feedback/…: what a teacher downloads from a build."""

from dataclasses import replace
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

from flask import Blueprint, Response, abort, request, send_file

from fairquiz.errors import InputError
from fairquiz.marking.editions import Editions
from fairquiz.marking.sources import read_ledger
from fairquiz.marking.totals import mark_all
from fairquiz.messages import Message
from fairquiz.quizzes import record
from fairquiz.system.folder import whole
from fairquiz.system.progress import silent
from fairquiz.web import workspace
from fairquiz.writers.archive import write_zip

pages = Blueprint("downloads", __name__)
_SHOWN = {".pdf": "application/pdf", ".html": "text/html"}


@pages.get("/files/<path:name>")
def download(name: str) -> Response:
    """A file of a build, or a folder of one as a zip."""
    path = workspace.inside(name)
    if not any(
        (each / record.FILE).is_file() for each in path.parents if workspace.is_inside(each)
    ):
        abort(404)
    if path.is_dir():
        return _zipped(path.name, [*filter(workspace.is_inside, path.iterdir())])
    shown = path.suffix == ".pdf" or path.name == "report.html"
    return send_file(path, _SHOWN[path.suffix] if shown else "application/octet-stream", not shown)


@pages.get("/feedback/<path:name>")
def feedback(name: str) -> Response:
    """One script's PDF, or a zip of all. They are written now, so that none is outdated."""
    from fairquiz.marking.reports.feedback import write_feedback

    folder, key = workspace.build_folder(name), request.args.get("who")
    with whole(folder):
        editions = Editions(folder)
        ledger = read_ledger(folder, editions)
        marks = mark_all(ledger, editions)
    if not (results := [each for each in marks.results if key in (None, each.key)]):
        raise InputError(Message("pages.no feedback"))
    with TemporaryDirectory() as temporary:
        out, short = Path(temporary, "feedback"), ledger.log.short_feedback
        write_feedback(replace(marks, results=results), out, folder, short, silent)
        if key is None:
            # Not feedback.zip, which is the one whose names an LMS expects.
            return _zipped("all-feedback", [*out.iterdir()])
        (pdf,) = out.iterdir()
        return send_file(BytesIO(pdf.read_bytes()), _SHOWN[".pdf"], True, pdf.name)


def _zipped(name: str, paths: list[Path]) -> Response:
    if not (files := sorted(filter(Path.is_file, paths))):
        abort(404)
    archive = TemporaryFile()  # noqa: SIM115 (the response closes it)
    write_zip(archive, ((each.name, each.read_bytes()) for each in files))
    archive.seek(0)
    return send_file(archive, "application/zip", True, f"{name}.zip")
