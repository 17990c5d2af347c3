"""What the pages do about papers that have been issued and marked."""

import io
import os

import pytest

import fairquiz
from support import build_json, record, roster, teachers_client, write

TWO = {"0012": "Ann Lee", "0013": "Bo Chen"}


@pytest.fixture
def built(tmp_path, quiz):
    build_json(quiz, tmp_path / "output/quiz", roster=roster(tmp_path, TWO))
    fairquiz.grade(tmp_path / "output/quiz", override={("0012", "1a"): "0"}, feedback=False)
    return tmp_path / "output/quiz"


@pytest.fixture
def teacher(tmp_path, progress_file):
    return teachers_client(tmp_path, progress_file)


def finish(teacher, started):
    while "address" not in (state := teacher.post(started.json["job"]).json):
        assert "error" not in state


def order(teacher, **more):
    draft = teacher.post("/quiz/open", json={"file": "quiz.yaml"}).json["draft"]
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


def test_a_yes_sets_a_marked_edition_aside(teacher, built, quiz):
    marks = (built / "marks.csv").read_bytes()
    write(quiz, "questions: [sum, sum]")
    assert teacher.post("/quiz/build", json=order(teacher)).json["field"] == "consent"
    finish(teacher, teacher.post("/quiz/build?agreed", json=order(teacher)))
    assert (record(built)["edition"], len(record(built)["papers"])) == (2, 2)
    assert (built / "editions/1/marks.csv").read_bytes() == marks


def test_a_yes_to_taking_a_student_out_keeps_the_edition(teacher, built, tmp_path):
    file = roster(tmp_path, {"0012": "Ann Lee"}).name
    finish(teacher, teacher.post("/quiz/build?agreed", json=order(teacher, roster=file)))
    assert [paper["status"] for paper in record(built)["papers"]] == ["current", "withdrawn"]


def test_saving_copies_the_teachers_own_file_once(teacher, quiz):
    own = quiz.read_bytes()
    for title in ("One", "Two"):
        draft = order(teacher)["draft"]
        draft["quiz"]["title"] = title
        teacher.post("/quiz/save", json=draft)
        assert title in quiz.read_text()
    assert [path.read_bytes() for path in quiz.parent.glob("*.bak")] == [own]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_a_saved_quiz_with_names_is_private(teacher, quiz):
    draft = order(teacher)["draft"]
    draft["quiz"]["questions"][0]["instead"] = [{"item": "signed-gap", "for": ["Ann Lee"]}]
    teacher.post("/quiz/save", json=draft)
    assert ("Ann Lee" in quiz.read_text(), quiz.stat().st_mode & 0o077) == (True, 0)


def test_an_upload_is_private_and_spares_an_edited_copy(teacher, tmp_path):
    def upload():
        file = (io.BytesIO(b"id,name\n0012,Ann Lee\n"), "class.csv")
        return tmp_path / teacher.post("/roster", data={"file": file}).json["file"]

    first = upload()
    assert os.name == "nt" or first.stat().st_mode & 0o077 == 0
    write(first, "id,name\n0013,Bo Chen\n")
    assert "Ann Lee" in upload().read_text()
    assert "Bo Chen" in first.read_text()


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
