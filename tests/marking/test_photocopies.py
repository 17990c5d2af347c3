"""Several students who bring the code of one unnamed paper."""

import pytest

from marking.sitting import grade, marks, sums


@pytest.fixture
def enter(quiz, out):
    (row,) = sums(quiz, out, students=1)

    def enter(ids, name="answers.csv"):
        grade(out, [row | {"id": id} for id in ids], name)
        return [each["id"] for each in marks(out).values()]

    return enter


def test_the_same_answers_in_a_second_file_replace_no_one(enter):
    enter(["101"])
    assert enter(["102"], "late.csv") == ["101", "102"]


def test_each_keeps_their_script_when_the_rows_are_sorted_anew(enter):
    enter(["101", "102"])
    assert enter(["103", "102", "101"]) == ["101", "102", "103"]


def test_a_corrected_id_makes_no_second_script(enter):
    enter(["101", "120"])
    assert enter(["101", "102"]) == ["101", "102"]


def test_an_id_from_a_file_can_be_corrected_by_hand(quiz, out):
    (row,) = sums(quiz, out, students=1)
    grade(out, [row | {"id": "120"}])
    grade(out, answer={(row["code"], "id"): "102"})
    grade(out, [row | {"id": "120", "1a": "5"}])
    assert [each["id"] for each in marks(out).values()] == ["102"]
