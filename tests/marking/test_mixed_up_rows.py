"""Rows that name two students, and marks whose ground has shifted."""

import pytest

import fairquiz
from marking.sitting import grade, marks, sums, table
from support import write

CLASS = "id,name,email\n0011,Ann Lee,ann@x.edu\n0012,Cy Fox,cy@x.edu\n"


@pytest.fixture
def rows(quiz, out, tmp_path):
    return sums(quiz, out, roster=write(tmp_path / "class.csv", CLASS))


def standing(out, row):
    return tuple(marks(out)[row["code"]][column] for column in ("score", "status"))


@pytest.mark.parametrize(
    "cells", [{"Email Address": "cy@x.edu"}, {"First name": "Cy", "Last name": "Fox"}]
)
def test_an_id_beside_another_students_email_or_name_is_in_doubt(rows, out, cells):
    grade(out, [{key: rows[0][key] for key in ("id", "1a", "1b")} | cells])
    assert standing(out, rows[0]) == ("2", "provisional")


def test_a_decision_that_a_file_overrode_does_not_come_back(rows, out):
    ann = rows[0]
    grade(out, [ann | {"Mark 1a": "0.5"}])
    grade(out, override={(ann["id"], "1a"): "1"})
    grade(out, [ann | {"Mark 1a": "0"}])
    grade(out, [ann | {"Mark 1a": "0.5"}])
    assert standing(out, ann) == ("1.5", "")


def test_a_total_out_of_an_old_maximum_is_in_doubt_though_the_parts_add_up_to_it(rows, out):
    grade(out, rows[:1])
    old = marks(out)[rows[0]["code"]]
    grade(out, drop=["1a"])
    grade(out, [old | {"score": "1"}], "old.csv")
    assert standing(out, rows[0]) == ("1", "provisional")


def test_a_total_for_one_student_is_in_doubt_when_the_paper_turns_out_anothers(quiz, out, tmp_path):
    ann, cy, spare = sums(quiz, out, roster=write(tmp_path / "class.csv", CLASS), spare=1)
    grade(out, [spare | {"id": ann["id"]}], override={(ann["id"], "score"): "0"})
    assert standing(out, spare) == ("0", "")
    grade(out, give={spare["code"]: cy["id"]})
    assert standing(out, spare) == ("0", "provisional")


def test_a_drop_names_its_edition_where_editions_differ(rows, quiz, out, tmp_path):
    other = write(tmp_path / "other.yaml", "questions: [rate-from-table]")
    built = fairquiz.build(other, out=out, roster=tmp_path / "class.csv", fresh=True)
    grade(out, [rows[0], {"code": built.papers[1].code, "1a": "0.123"}])
    with pytest.raises(fairquiz.InputError, match="e1:1a, e2:1a"):
        grade(out, drop=["1a"])
    grade(out, drop=["e1:1a"])
    assert [row["max"] for row in table(out / "marks.csv") if row["score"]] == ["1", "1"]


def test_a_mark_is_in_doubt_when_the_answer_that_it_was_for_is_undone(rows, out):
    ann = rows[0]
    grade(out, [ann])
    grade(out, [ann | {"1a": "1 or 2"}], "other.csv")
    grade(out, override={(ann["id"], "1a"): "0"})
    grade(out, undo=[2])
    assert standing(out, ann) == ("1", "provisional")


def test_a_correction_is_in_doubt_when_its_file_clears_what_it_corrected(rows, out):
    ann = rows[0]
    grade(out, [ann | {"1a": "1 or 2"}])
    grade(out, answer={(ann["id"], "1a"): ann["1a"]})
    grade(out, [ann | {"1a": ""}])
    assert standing(out, ann) == ("2", "provisional")
