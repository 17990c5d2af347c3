"""Ledgers of each format version open with the marks that their marks.csv has."""

import shutil

import pytest

from marking import lms_reports as lms
from marking.weeks import QUIZ, Week
from support import ROOT, edited, write

DATA = ROOT / "tests/data"
# As version 1 printed them.
SCORES = {
    "Ann": "4",
    "Bob": "3.75",
    "Cy": "4",
    "Di": "3 provisional",
    "Ed": "3.5",
    "Fay": "4",
    "Gus": "0",
    "Hal": "3",
}


def opened(tmp_path, name):
    week = Week(tmp_path)
    shutil.copytree(DATA / name, week.out)
    return week


@pytest.fixture
def old(tmp_path):
    return opened(tmp_path, "version-1/decided")


@pytest.mark.parametrize("name", ["version-1/decided", "version-2"])
def test_the_marks_are_the_same(tmp_path, name):
    week = opened(tmp_path, name)
    before = week.scores()
    for _ in range(2):
        said = week.grade()
        assert week.scores() == before
        assert "Changed" not in said
        assert "ZZZZZZ" in said


def test_version_1_keeps_its_corrections_under_an_old_file(old):
    assert old.scores() == SCORES
    old.grade(old.out / "form.csv")
    scores = old.scores()
    assert [scores[name] for name in ("Ann", "Bob", "Ed")] == ["3 provisional", "3.75", "3.5"]


def test_a_decision_of_version_1_can_be_taken_back(old):
    old.grade("--set", "Ed:score=", "--answer", "Di:2a=", "--accept", "Di")
    assert old.scores() == SCORES | {"Ed": "3", "Di": "3"}


def test_points_that_were_raised_before_the_conversion_raise_a_doubt(old):
    write(old.quiz, edited(QUIZ, "exclude", "points: 5, exclude"))
    old.build(None)
    old.grade()
    assert [old.scores()[name] for name in ("Ann", "Bob")] == ["8", "3.75 provisional"]


def test_a_later_attempt_is_not_merged_with_one_of_version_1(old, tmp_path):
    old.build(None, "--format", "moodle")
    first, second = lms.moodle_bank(old.out)
    asked = [(first.text, lms.moodle_cell(first, [first.boxes[0].right])), (second.text, "-")]
    row = lms.moodle_row("0018", asked, "9 September 2026  10:00 AM")
    old.grade(lms.save(tmp_path / "report.csv", lms.moodle_table([row])))
    assert old.scores()["Hal"] == "1 provisional"
