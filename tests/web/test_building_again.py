"""What the pages do about papers that have been issued and marked."""

import os

import pytest

import fairquiz
from fairquiz.web.app import make_app
from fairquiz.web.site import Site
from support import build_json, record, roster

TWO = {"0012": "Ann Lee", "0013": "Bo Chen"}


@pytest.fixture
def built(tmp_path, quiz):
    build_json(quiz, tmp_path / "output/quiz", roster=roster(tmp_path, TWO))
    fairquiz.grade(tmp_path / "output/quiz", override={("0012", "1a"): "0"}, feedback=False)
    return tmp_path / "output/quiz"


@pytest.fixture
def teacher(tmp_path, progress_file):
    client = make_app(Site(frozenset(["localhost"]), tmp_path, progress_file, "t")).test_client()
    client.get("/?token=t")
    return client


def finish(teacher, started):
    while "address" not in (state := teacher.post(started.json["job"]).json):
        assert "error" not in state


def order(teacher, **more):
    draft = teacher.post("/quiz/open", json={"file": "quiz.yaml"}).json
    return {"draft": draft, "formats": ["json"], **more}


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("more", [{"roster": "class.csv"}, {"counts": {"students": "3"}}])
def test_taking_students_out_needs_a_yes(teacher, built, tmp_path, more, language):
    roster(tmp_path, {"0014": "Late"}).rename(tmp_path / "class.csv")
    asked = teacher.post(f"/quiz/build?lang={language}", json=order(teacher, **more)).json
    assert (asked["field"], "Bo Chen" in asked["error"]) == ("consent", True)
    assert [paper["status"] for paper in record(built)["papers"]] == ["current"] * 2


def test_a_late_student_needs_none(teacher, built, tmp_path):
    file = roster(tmp_path, TWO | {"0014": "Late"}).name
    finish(teacher, teacher.post("/quiz/build", json=order(teacher, roster=file)))
    assert [paper["status"] for paper in record(built)["papers"]] == ["current"] * 3


def test_a_second_follow_up_needs_a_yes(teacher, built, quiz):
    build_json(quiz, built.with_name("quiz-follow-up"))
    asked = teacher.post("/follow-up/output/quiz", json={"aim": "class"}).json
    assert asked["field"] == "consent"


def test_gradebooks_older_than_the_keys_are_not_offered(teacher, built):
    assert "/marks.csv" in teacher.get("/builds/output/quiz").text
    os.utime(built / "marks/report.html", (0, 0))
    assert "/marks.csv" not in teacher.get("/builds/output/quiz").text
    finish(teacher, teacher.post("/decide/output/quiz", json={"kind": "feedback"}))
    assert "/marks.csv" in teacher.get("/builds/output/quiz").text
