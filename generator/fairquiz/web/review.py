"""/review/…: a wall of scanned boxes, which the teacher confirms a screen at a time."""

from collections import Counter
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any, get_args

import msgspec
from flask import Blueprint, Response, abort, jsonify, request
from msgspec import Struct
from PIL import Image, ImageDraw

from fairquiz.api.grade import grade, read_marks
from fairquiz.errors import InputError
from fairquiz.marking import cutouts, log, review
from fairquiz.marking.editions import Editions
from fairquiz.marking.results import Marks, points_text
from fairquiz.marking.review import Box, StrayPage, Tile, View, Word
from fairquiz.marking.sources import read_ledger
from fairquiz.messages import Message
from fairquiz.quizzes import record
from fairquiz.rosters.identity import NOBODY
from fairquiz.system.folder import whole
from fairquiz.web import workspace
from fairquiz.web.question_view import rubric_html
from fairquiz.web.site import body, page, said, words

pages = Blueprint("review", __name__)
_VIEWS: tuple[View, ...] = get_args(View)
_MARGINS = {"flagged": 0.05, "bubbles": 0.02, "explain": 0.02, "name": 0.015}
"""How much of its surroundings a tile shows, as a share of the page's width."""
_SENT: dict[tuple[Path, str], Tile] = {}
"""The tiles of the build that was last shown, by its folder and their ids."""


class _Entries(Struct):
    """The entries that a screen added to the log."""

    numbers: list[int]
    digest: str
    """Tells them from those with the same numbers in another edition's log."""


class _Screen(Struct):
    words: list[Word] = []
    undo: _Entries | None = None


class _Typed(Struct):
    tile: str
    text: str = ""


def _view() -> View:
    return next((each for each in _VIEWS if each == request.args.get("show")), "open")


def _tile(tile: Tile) -> dict[str, Any]:
    cutout, group = tile.cutout, tile.group
    shown = {
        "id": tile.id,
        "stamp": review.stamp(tile),
        "group": group,
        "page": cutout.page,
        "box": cutout.box,
        "margin": _MARGINS.get(group, cutouts.MARGIN),
    }
    if isinstance(tile, StrayPage):
        return shown | {"who": tile.stray.key, "why": said(tile.stray.doubt.message)}
    student = tile.result.student
    shown["who"] = student.name or student.id or tile.result.key
    if not isinstance(tile, Box):
        return shown | {"student": [student.id or "", student.name or ""]}
    part, key = tile.part, tile.key
    verdict, points, _ = tile.earns(tile.text)
    if part.points is not None or group == "explain":
        verdict, points = part.verdict, part.points
    return shown | {
        "part": part.name,
        "text": tile.text,
        "verdict": verdict,
        "points": points_text(points),
        "worth": points_text(part.worth),
        "marked": part.by_teacher,
        "key": key.stated(words()),
        "shape": key.input.shape,
        "letters": key.input.labels if key.input.shape in ("one", "many", "sequence") else [],
        "flag": cutout.flag,
    }


def _keep(folder: Path, marks: Marks) -> dict[tuple[Path, str], Tile]:
    tiles = {(folder, each.id): each for each in review.tiles(marks)}
    _SENT.clear()
    _SENT.update(tiles)
    return tiles


def _wall(folder: Path, marks: Marks) -> dict[str, Any]:
    counts = Counter(tile.view for tile in _keep(folder, marks).values())
    return {
        "tiles": [_tile(each) for each in review.in_view(marks, _view())],
        "counts": {view: counts[view] for view in _VIEWS},
    }


@pages.get("/review/<path:name>")
def review_page(name: str) -> str:
    folder = workspace.build_folder(name)
    marks = read_marks(folder)
    roster = [
        {"code": paper.code, "id": paper.student.id or "", "name": paper.student.name or ""}
        for paper in record.read_record(folder / record.FILE).papers
        if paper.status == "current" and paper.student != NOBODY
    ]
    wall = _wall(folder, marks) | {
        "build": workspace.named(folder),
        "view": _view(),
        "roster": roster,
    }
    return page("review", "review", record=marks.edition.record, wall=wall)


@pages.post("/review/<path:name>")
def save_screen(name: str) -> Response:
    """Takes the teacher's word on each tile that has not changed, or takes a screen back."""
    folder, screen = workspace.build_folder(name), body(_Screen)
    with workspace.DECIDING:
        marks, undo = read_marks(folder), screen.undo.numbers if screen.undo else []
        if screen.undo and _entries(folder, undo) != screen.undo:
            raise InputError(Message("review.cannot take back"))
        made, added = review.decide(marks, screen.words), None
        if undo or not made.empty:
            graded = grade(
                folder,
                answer=made.answer,
                override=made.override,
                give=made.give,
                accept=[*made.accept],
                shown=[*made.accept.values()],
                undo=undo,
                feedback=False,
            )
            # Edits of marks.csv are taken up as well, and are no part of the screen.
            own = ("history.edit", "history.give", "history.accept")
            numbers = [each.number for each in graded.events if each.what.key in own]
            marks, added = graded.marks, msgspec.to_builtins(_entries(folder, numbers))
    return jsonify(
        _wall(folder, marks) | {"stale": made.stale, "refused": made.refused, "undo": added}
    )


def _entries(folder: Path, numbers: list[int]) -> _Entries:
    with whole(folder):
        standing = read_ledger(folder, Editions(folder)).log.standing()
    return _Entries(numbers, sha256(log.encode([*map(standing.get, numbers)])).hexdigest())


def _box(name: str, id: str) -> Box:
    """As the page has it, so that typing does not mark the class again."""
    folder = workspace.build_folder(name)
    tile = _SENT.get((folder, id)) or _keep(folder, read_marks(folder)).get((folder, id))
    return tile if isinstance(tile, Box) else abort(404)


@pages.post("/review-earns/<path:name>")
def earns(name: str) -> Response:
    typed = body(_Typed)
    earned = _box(name, typed.tile).earns(typed.text)
    return jsonify(verdict=earned.verdict, points=points_text(earned.points))


@pages.post("/review-rubric/<path:name>")
def rubric(name: str) -> Response:
    box = _box(name, body(_Typed).tile)
    return jsonify(html=rubric_html(box.result, box.part))


@pages.get("/review-picture/<path:name>")
def picture(name: str) -> Response:
    """A part of a scanned page. It needs neither the marks nor the folder's lock."""
    folder, asked = workspace.root() / name, request.args
    path = cutouts.page_path(folder, asked.get("page", "")) if workspace.is_inside(folder) else None
    if not (path and workspace.is_inside(path)):
        abort(404)
    box, margin = asked.getlist("box", float) or [0, 0, 1, 1], asked.get("margin", 0.0, float)
    if len(box) != 4 or not all(0 <= each <= 1 for each in (*box, margin)):
        abort(400)
    left, top, width, height = box
    cutout = log.Cutout(path.stem, (left, top, width, height))
    image = cutouts.cut(path, cutout, margin)
    if not (image.width and image.height):
        abort(400)
    if margin >= _MARGINS["flagged"]:
        image = _framed(image, path, cutout, margin)
    image.save(data := BytesIO(), "JPEG", quality=85)
    return Response(data.getvalue(), mimetype="image/jpeg")


def _framed(image: Image.Image, path: Path, cutout: log.Cutout, margin: float) -> Image.Image:
    """With a line around the box, since a wide margin shows its neighbours too."""
    with Image.open(path) as whole_page:
        x, y, width, height = (a * b for a, b in zip(cutout.box, whole_page.size * 2, strict=True))
        around = margin * whole_page.width
    x, y, framed = min(x, around), min(y, around), image.convert("RGB")
    ImageDraw.Draw(framed).rectangle((x, y, x + width, y + height), outline="#4a9bff", width=2)
    return framed
