"""The downloads of a running Moodle 5.0, against the marks that its students were meant to get."""

import shutil

import pytest

from fairquiz.rosters.roster import read_roster
from marking.sitting import command, table
from support import SHARED

TRIAL = SHARED / "lms" / "moodle-5.0"
WROTE = TRIAL / "wrote"
ANN, MINJUN, JOSE, ANN_2, PRIYA = "0020417", "2024123456", "A17", "20418", "0000007"
SAM = "sam@example.invalid"
SCORES = {ANN: 13, MINJUN: 13, JOSE: 15, SAM: 4.17, ANN_2: 1}
pytestmark = pytest.mark.skipif(not TRIAL.exists(), reason="Moodle's downloads are absent")


@pytest.fixture
def out(tmp_path):
    (tmp_path / "out").mkdir()
    shutil.copyfile(TRIAL / "build" / "quiz.json", tmp_path / "out" / "quiz.json")
    return tmp_path / "out"


@pytest.mark.parametrize("name", ["en.csv", "en.xlsx", "ko.csv", "ko.xlsx"])
def test_a_responses_report_gets_the_marks_of_our_rule(out, name):
    command("grade", out, WROTE / f"responses-{name}", "--no-feedback")
    marks = {row["id"]: row for row in table(out / "marks.csv")}
    assert marks.keys() == {*SCORES, PRIYA}
    assert {who: round(float(marks[who]["score"]), 2) for who in SCORES} == SCORES
    assert [marks[who]["name"] for who in (MINJUN, JOSE)] == ["김민준", "José García Núñez"]
    assert marks[ANN]["6a"] == marks[MINJUN]["6a"] == "0"
    rows = table(out / "marks/gradebook-moodle.csv")
    book = {row["Email address"].partition("@")[0]: row for row in rows}
    assert "priya" not in book
    # Moodle's own marks out of 10, where it marks as we do.
    for who, grade in {"ann": 8.67, "minjun": 8.67, "sam": 2.78}.items():
        assert round(float(book[who]["Moodle trial (% for a new item)"]) / 10, 2) == grade


def test_accepting_every_doubt_gives_an_unsubmitted_attempt_no_score(out):
    command("grade", out, WROTE / "responses-en.csv", "--no-feedback")
    command("grade", out, "--accept", "all", "--no-feedback")
    rows = table(out / "marks/gradebook-moodle.csv")
    users = {row["Email address"].partition("@")[0] for row in rows}
    # The last attempt of ann2 has unreadable answers.
    assert users == {"ann", "minjun", "jose", "sam"}


@pytest.mark.parametrize("name", ["responses-no-question-text.csv", "grades-en.csv"])
def test_another_report_is_refused_with_the_steps_to_the_right_one(out, name):
    assert "tick 'question text'" in command("grade", out, WROTE / name, status=2)


@pytest.mark.parametrize("name", ["before.csv", "before.xlsx", "after.csv"])
def test_a_gradebook_export_is_a_roster(name):
    seats = read_roster(WROTE / f"gradebook-{name}")
    assert [(seat.student.id, seat.student.name) for seat in seats] == [
        ("A17", "José García Núñez"),
        ("0020417", "Ann Lee"),
        ("20418", "Ann Lee"),
        ("sam@example.invalid", "Sam O'Brien"),
        ("0000007", "Priya Raman"),
        ("2024123456", "김민준"),
    ]


def test_the_list_of_participants_is_a_roster_by_email():
    users = ["jose", "ann", "ann2", "sam", "priya", "teacher", "minjun"]
    seats = read_roster(WROTE / "participants.csv")
    assert [seat.student.id for seat in seats] == [f"{user}@example.invalid" for user in users]
