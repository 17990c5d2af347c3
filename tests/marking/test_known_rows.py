"""A row that was marked before keeps its age, its student and its being forgotten."""

import pytest

from marking.sitting import grade, marks, sums
from support import roster, write

CLASS = {"0011": "Ann", "0022": "Bob"}


@pytest.fixture
def rows(quiz, out):
    return sums(quiz, out, roster=roster(out.parent, CLASS))


def scores(out):
    return {row["name"]: f"{row['score']} {row['status']}".strip() for row in marks(out).values()}


def by_id(row):
    return {name: row[name] for name in ("id", "1a", "1b")}


def swap_ids(quiz, out):
    return sums(quiz, out, roster=roster(out.parent, {"0022": "Ann", "0011": "Bob"}), match="name")


def test_a_renamed_file_counts_when_its_old_name_is_forgotten(out, rows):
    grade(out, [rows[0] | {"1a": "1"}], "first.csv")
    grade(out, rows, "second.csv")
    grade(out, rows, "renamed.csv", forget=["../second.csv"])
    assert scores(out)["Ann"] == "2"


def test_a_forgotten_file_counts_when_it_is_marked_again(out, rows):
    grade(out, [rows[0] | {"1a": "1"}], "first.csv")
    grade(out, rows, "second.csv")
    grade(out, forget=["../second.csv"])
    grade(out, rows, "second.csv")
    assert scores(out)["Ann"] == "2"


def test_new_points_do_not_bring_back_a_forgotten_row(quiz, out, rows):
    rows[0]["1a mark"] = "0.5"
    grade(out, rows, forget=["Ann"])
    sums(write(quiz, "title: Sums\nquestions: [{item: sum, points: 4}]\n"), out)
    grade(out, rows)
    assert scores(out)["Ann"] == "missing"


def test_an_unchanged_file_stays_with_its_students_when_ids_are_swapped(quiz, out, rows):
    grade(out, [by_id(rows[0])])
    swap_ids(quiz, out)
    grade(out, [by_id(rows[0])])
    grade(out, accept=["all"])
    assert scores(out) == {"Ann": "2", "Bob": "missing"}


def test_a_name_in_another_file_does_not_settle_an_id_that_changed_hands(quiz, out, rows):
    (bob,) = (row for row in swap_ids(quiz, out) if row["name"] == "Bob")
    grade(out, [bob], "named.csv")
    grade(out, [{"id": "0011", "1a": rows[0]["1a"]}], "ann-by-her-old-id.csv", holds="answers")
    assert scores(out)["Bob"] == "1 provisional"
