"""What is cleared in a renamed file does not count unseen from the file's old name."""

import pytest

from marking.sitting import save
from marking.weeks import FULL, PARTS, WRONG, Week, only


@pytest.fixture
def week(tmp_path):
    week = Week(tmp_path)
    week.build()
    return week


def test_cleared_cells_and_rows_are_doubts_until_the_old_file_is_forgotten(week):
    ann, bob, cy = week.rows()
    for name in ("a.csv", "b.csv"):
        week.mark([ann, bob, cy], name=name)
    week.mark([ann, bob | {"1a": ""}, cy | dict.fromkeys(PARTS, "")], name="b.csv")
    assert week.scores() == {"Ann": "4", "Bob": "4 provisional", "Cy": "4 provisional"}
    week.grade("--forget", week.folder / "a.csv")
    assert week.scores() == {"Ann": "4", "Bob": "3", "Cy": "missing"}


def test_a_deleted_mark_is_a_doubt_beside_another_correction(week):
    ann = week.rows()[0] | {"1a": WRONG}
    week.mark([ann | {"1a mark": "1"}], name="a.csv")
    week.mark([ann | {"1a mark": "", "2a": WRONG}], name="b.csv")
    assert week.scores()["Ann"] == "3 provisional"


def test_a_fuller_copy_and_a_forgotten_one_raise_no_doubt(week):
    week.mark(only(week.rows(), "1a", "2a", "2b"), name="a.csv")
    for name in ("b.csv", "c.csv"):
        week.mark(week.rows(), name=name)
    week.grade("--forget", week.folder / "c.csv")
    assert week.scores() == FULL


def test_an_excuse_is_given_and_taken_back_in_the_sheet(week):
    week.mark(week.rows())
    ann, *others = week.sheet()
    save(week.out / "marks.csv", [ann | {"status": "Excused"}, *others])
    week.grade()
    assert week.scores() == FULL | {"Ann": "excused"}
    shown = week.sheet()
    save(week.out / "marks.csv", [ann, *others])
    assert "Ann stays excused" in week.grade()
    save(week.out / "marks.csv", [row | {"status": ""} for row in shown])
    week.grade()
    assert week.scores() == FULL
