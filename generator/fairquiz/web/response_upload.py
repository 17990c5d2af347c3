"""/responses/…, /scans/… and /hand-ins/…: marking uploaded files."""

from pathlib import Path

from flask import Blueprint, Response, request

from fairquiz.marking.editions import Editions
from fairquiz.marking.readers.papers import Holds
from fairquiz.marking.readers.piles import is_pile
from fairquiz.marking.sources import read_ledger, would_take_away
from fairquiz.messages import Message
from fairquiz.system.folder import whole
from fairquiz.web import confirm, workspace
from fairquiz.web.scan_upload import upload_piles
from fairquiz.web.settling import start_grading

pages = Blueprint("response_upload", __name__)
_HOLDS: dict[str, Holds] = {"marks": "marks", "answers": "answers"}


@pages.post("/responses/<path:name>")
def responses(name: str) -> Response:
    folder, path = workspace.build_folder(name), workspace.upload()
    if is_pile(path):
        return _read_piles(folder, [path])
    holds = _HOLDS.get(request.form.get("holds", ""))
    return start_grading(folder, {_source(folder, path, holds): path}, holds=holds)


@pages.post("/scans/<path:name>")
def scans(name: str) -> Response:
    """Scans are reviewed next, so their feedback is not written yet."""
    return _read_piles(workspace.build_folder(name), upload_piles("scans"), feedback=False)


@pages.post("/hand-ins/<path:name>")
def hand_ins(name: str) -> Response:
    return _read_piles(workspace.build_folder(name), upload_piles("hand-ins"))


def _read_piles(folder: Path, piles: list[Path], feedback: bool | None = None) -> Response:
    """A pile is known by its content, because a copier gives every pile the same name."""
    sources = {workspace.named(each): each for each in piles}
    return start_grading(folder, sources, feedback=feedback)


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
