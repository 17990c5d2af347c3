"""Uploading scans, and what the review page asks of the server."""

import io
import json
import re
import zipfile

import pytest

import fairquiz
from fairquiz import limits
from scans.sitting import class_answers, copier, filled
from support import CLASS, roster, teachers_client


@pytest.fixture
def out(tmp_path, quiz):
    fairquiz.build(quiz, out=tmp_path / "work/built", roster=roster(tmp_path, CLASS), seed="s")
    return tmp_path / "work/built"


@pytest.fixture
def teacher(out, progress_file):
    return teachers_client(out.parent, progress_file)


def scanned(out, place):
    """The PDF of one paper, whose 1a is wrong."""
    code, answers = list(class_answers(out).items())[place]
    return copier(filled(out, {code: answers | {"1a": "7"}}), out.parent / "s.pdf").read_bytes()


def upload(teacher, *files, route="scans"):
    data = {"file": [(io.BytesIO(content), name) for name, content in files]}
    job = teacher.post(f"/{route}/built", data=data).json["job"]
    while "stage" in (state := teacher.post(job).json):
        pass
    assert "address" in state, state


def tiles(teacher, view="open"):
    page = teacher.get(f"/review/built?show={view}").text
    return json.loads(re.search('<script id="review".*?>(.*?)</script>', page)[1])["tiles"]


def say(teacher, tile, kind, value=""):
    word = {"tile": tile["id"], "stamp": tile["stamp"], "kind": kind, "value": value}
    return teacher.post("/review/built", json={"words": [word]}).json


@pytest.mark.parametrize("route", ["scans", "responses"])
def test_piles_of_one_name_add_up_and_the_same_pile_adds_nothing(teacher, out, route):
    first, second = scanned(out, 0), scanned(out, 1)
    for pile in (first, second, first):
        upload(teacher, ("scan.pdf", pile), route=route)
    assert len(fairquiz.read_marks(out).results) == len(fairquiz.history(out).events) == 2
    page = teacher.get("/builds/built").text
    assert 'href="/review/built"' in page
    assert 'id="settle"' not in page


def test_one_upload_takes_files_of_one_name_and_a_zip(teacher, out):
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as opened:
        opened.writestr("s.pdf", scanned(out, 2))
    files = [("../s.pdf", scanned(out, place)) for place in (0, 1)]
    upload(teacher, *files, ("all.zip", archive.getvalue()))
    assert len(fairquiz.read_marks(out).results) == 3
    kept = [each for each in (out.parent / "uploads").rglob("*") if each.is_file()]
    assert [each.stat().st_mode & 0o077 for each in kept] == [0] * 3


def test_an_upload_that_is_too_large_or_empty_is_refused_and_leaves_nothing(teacher, out):
    response = teacher.post(
        "/scans/built",
        content_type="multipart/form-data; boundary=x",
        environ_overrides={"CONTENT_LENGTH": str(limits.SCAN_BYTES + 1)},
    )
    assert (response.status_code, "4000 MB" in response.json["error"]) == (413, True)
    response = teacher.post("/scans/built", data={"file": (io.BytesIO(), "")})
    assert response.json["error"] == "Choose a file."
    assert list((out.parent / "uploads").iterdir()) == []


def test_a_picture_is_only_of_a_scanned_page(teacher, out):
    upload(teacher, ("s.pdf", scanned(out, 0)))
    page = tiles(teacher)[0]["page"]
    assert teacher.get(f"/review-picture/built?page={page}").mimetype == "image/jpeg"
    (out / f"marks/scans/{page}.jpg").rename(out / "other.jpg")
    assert teacher.get("/review-picture/built?page=../../other").status_code == 404
    (out / "other.jpg").rename(out / f"marks/scans/{page}.jpg")
    for query in ("box=0", "margin=9", "box=nan&box=0&box=1&box=1", "box=0&" * 4):
        assert teacher.get(f"/review-picture/built?page={page}&{query}").status_code == 400


def test_wrong_hides_the_machines_text_and_typing_takes_that_mark_away(teacher, out):
    def part():
        found = fairquiz.read_marks(out).results[0]
        return found.parts[1].answer, found.parts[1].points, found.doubts

    upload(teacher, ("s.pdf", scanned(out, 0)))
    (tile,) = tiles(teacher, "machine")
    key = next(iter(class_answers(out).values()))["1b"]
    first = say(teacher, tile, "wrong")
    assert part() == ("", 0, ())
    assert say(teacher, tile, "key")["stale"] == [tile["id"]]
    assert say(teacher, tiles(teacher, "yours")[0], "mark", "7")["refused"] == [tile["id"]]
    say(teacher, tiles(teacher, "yours")[0], "text", key)
    assert part() == (key, 1, ())
    assert teacher.post("/review/built", json={"undo": first["undo"]}).status_code == 200
    assert part() == (key, 1, ())
    assert teacher.post("/review/built", json={"undo": first["undo"]}).status_code == 400
