"""Rarer sequences of files and decisions, none of which may end in a wrong final mark."""

import pytest

from fairquiz.web.app import make_app
from fairquiz.web.site import Site
from marking.weeks import CLASS, FULL, PARTS, QUIZ, WRONG, Week, only, without
from support import write

ALL_WRONG = dict.fromkeys(PARTS[:3], WRONG)


def is_right_or_open(score, right):
    return score == right or "provisional" in score


def test_a_given_row_does_not_capture_another_files_unnamed_row(week, rows):
    nobody = {"code": "", "id": "", "name": ""}
    week.mark([rows[0] | nobody, rows[2]], name="ta1.csv")
    week.grade("--give", "ROW-1=Ann")
    week.mark([rows[1] | nobody | {"1a": WRONG}, rows[2]], name="ta2.csv")
    week.grade("--accept", "Ann")  # With Cy's row in both, the second file may be a copy.
    assert week.scores()["Ann"] == "4"


def test_unnamed_rows_of_two_files_are_two_rows(week, rows):
    nobody = {"code": "", "id": "", "name": ""}
    week.mark([rows[0] | nobody, rows[2]], name="ta1.csv")
    said = week.mark([rows[1] | nobody, rows[2]], name="ta2.csv")
    assert "ROW-2" in said


@pytest.mark.parametrize("columns", [(), ("id", "name")])
def test_the_code_stays_free_after_its_script_is_given_away(week, rows, columns):
    week.mark(without([rows[0], rows[2]], *columns))
    week.grade("--give", f"{rows[0]['code']}=Bob")
    week.mark(without([rows[0] | ALL_WRONG], *columns), name="late.csv")
    if columns:
        assert is_right_or_open(week.scores()["Bob"], "4")
    else:
        assert week.scores() == {"Ann": "1 provisional", "Bob": "4", "Cy": "4"}


@pytest.mark.parametrize("how", ["forgotten and marked again", "renamed", "row moved"])
def test_a_file_of_corrections_goes_on_counting(week, rows, how):
    week.mark([rows[0] | {"1a": WRONG}, rows[1] | {"1a": WRONG}, rows[2]])
    fixes = only(rows[:2], "1a")
    week.mark(fixes, name="fix.csv")
    assert week.scores() == FULL
    if how == "renamed":
        week.mark(fixes, name="corrections.csv")
        week.grade("--forget", week.folder / "fix.csv")
    elif how == "row moved":
        week.grade(week.file("fix.csv", fixes[1:]), week.file("ann.csv", fixes[:1]))
    else:
        week.grade("--forget", week.folder / "fix.csv")
        week.mark(fixes, name="fix.csv")
    assert is_right_or_open(week.scores()["Ann"], "4")


@pytest.mark.parametrize("extra", [{}, {"notes": "checked"}])
def test_an_old_copy_does_not_bring_back_a_mark_that_was_removed(week, rows, extra):
    rows = [row | {"1a": WRONG, "1a mark": ""} for row in rows]
    old = [rows[0] | {"1a mark": "1"}, rows[1]]
    week.mark(old)
    week.mark([rows[0], rows[1] | {"1a mark": "1"}])
    assert week.scores()["Ann"] == "3"
    week.mark([old[0] | extra, old[1], rows[2]], name="copy of ta.csv")
    assert is_right_or_open(week.scores()["Ann"], "3")


def test_a_file_of_an_earlier_edition_still_replaces_itself(week, rows):
    rows = [row | {"1a": WRONG, "1a mark": ""} for row in rows]
    week.mark([rows[0] | {"1a mark": "1"}, rows[1]])
    write(week.quiz, QUIZ.replace("seed: a", "seed: b"))
    week.build(CLASS, "--fresh")
    week.mark([rows[0], rows[1] | {"1a mark": "1"}, rows[2]])
    assert week.scores() == {"Ann": "3", "Bob": "4", "Cy": "3"}


def test_an_excuse_of_an_earlier_edition_hides_no_later_score(week, rows):
    week.mark(rows[1:2], "--excuse", "Ann")
    write(week.quiz, QUIZ.replace("seed: a", "seed: b"))
    week.build(CLASS, "--fresh")
    week.mark(week.rows()[:1], name="make-up.csv")
    assert week.scores()["Ann"] == "4"
    week.mark(rows[2:], name="late.csv")
    assert week.scores()["Ann"] == "4 provisional"


@pytest.mark.parametrize("cell, right", [("1a", "4"), ("score", "1")])
def test_a_sheet_from_before_a_give_marks_the_same_script(week, rows, cell, right):
    week.mark([rows[0] | {"1a": WRONG}, rows[2]])
    sheet = week.sheet()
    week.grade("--give", f"{rows[0]['code']}=Bob")
    next(row for row in sheet if row["name"] == "Ann")[cell] = "1"
    week.mark(sheet, name="ta.csv")
    assert is_right_or_open(week.scores()["Bob"], right)


def test_a_sheet_from_before_a_corrected_id_marks_the_same_script(week, rows):
    mine = rows[0] | {"1a": WRONG}
    week.mark([mine | {"id": "0012"}, rows[2]])
    sheet = week.sheet()
    week.mark([mine, rows[1], rows[2]])
    next(row for row in sheet if row["code"].endswith("-2"))["1a"] = "1"
    week.mark(sheet, name="ta.csv")
    assert week.scores() == FULL


def test_a_stale_sheets_total_is_in_doubt_if_the_parts_changed(week, rows):
    week.mark([rows[0] | ALL_WRONG, *rows[1:]])
    sheet = week.sheet()
    week.mark(rows)
    sheet[0]["score"] = "1.5"
    week.mark(sheet, name="ta.csv")
    assert "provisional" in week.scores()["Ann"]


def test_a_stale_sheets_mark_is_in_doubt_if_the_answer_changed(week, rows):
    week.mark([rows[0] | {"1a": "???"}, *rows[1:]])
    sheet = week.sheet()
    week.mark(rows)
    sheet[0]["1a"] = "0"
    week.mark(sheet, name="ta.csv")
    assert is_right_or_open(week.scores()["Ann"], "4")


def test_a_paper_of_an_excused_student_is_mentioned(week, rows):
    week.mark(rows[1:], "--excuse", "Ann")
    said = week.mark(rows[:1], name="late.csv")
    assert "Ann" in said


def test_a_forgotten_row_stays_so_when_a_note_is_added(week, rows):
    week.mark(rows)
    week.grade("--forget", "Ann")
    week.mark([rows[0] | {"notes": "not Ann's, ignore"}, *rows[1:]])
    assert week.scores()["Ann"] != "4"


def test_photocopies_keep_their_keys(tmp_path):
    week = Week(tmp_path)
    week.build(None, "--students", "1")
    (row,) = week.rows()
    ann, bob = (row | {"id": i, "name": n, "1a": WRONG} for i, n in [("11", "Ann"), ("12", "Bob")])
    week.mark([ann, bob])
    sheet = week.sheet()
    week.mark([bob | {"id": "13"}, ann | {"id": "14"}])
    sheet[0]["1a"] = "1"
    week.mark(sheet, name="ta.csv")
    week.grade("--accept", "all")
    assert week.scores() == {"Ann": "4", "Bob": "3"}


def test_a_mark_stays_with_its_student_when_a_photocopys_id_is_corrected(tmp_path):
    week = Week(tmp_path)
    week.build(None, "--students", "1")
    (row,) = week.rows()
    ann, bob = (row | {"id": i, "name": n, "1a": WRONG} for i, n in [("11", "Ann"), ("12", "Bob")])
    week.mark([ann, bob])
    week.grade("--set", "Ann:1a=1", "--accept", "all")
    week.mark([ann | {"id": "0911"}, bob | {"id": "0912"}])
    week.grade("--accept", "all")
    assert week.scores() == {"Ann": "4", "Bob": "3"}


def test_a_renamed_and_corrected_file_moves_a_mark(week, rows):
    rows = [row | {"1a": WRONG, "1a mark": ""} for row in rows]
    week.mark([rows[0] | {"1a mark": "1"}, *rows[1:]])
    week.mark([rows[0], rows[1] | {"1a mark": "1"}, rows[2]], name="answers v2.csv")
    assert is_right_or_open(week.scores()["Ann"], "3")


def test_two_markers_subtotals_are_no_final_total(week, rows):
    who = [{"code": row["code"]} for row in rows]
    week.mark([r | {"1a": "1", "total": "1"} for r in who], "--marks", name="ta1.csv")
    second = [r | {"2a": "1", "2b": "1", "2c": "1", "total": "3"} for r in who]
    week.mark(second, "--marks", name="ta2.csv")
    assert week.scores() == FULL


def test_a_row_that_is_given_again_is_marked_against_the_new_paper(week, rows):
    week.mark([rows[1] | {"code": "", "id": "", "name": ""}, rows[2]])
    week.grade("--give", "ROW-1=Ann")
    week.grade("--give", "Ann=Bob")
    assert is_right_or_open(week.scores()["Bob"], "4")


def test_one_markers_half_in_the_grid_is_not_final(week):
    week.build({f"{n:04}": f"Name {chr(64 + n)}" for n in range(21, 31)})
    client = make_app(Site(frozenset(["localhost"]), week.folder, None, "t")).test_client()
    client.get("/?token=t")
    typed = [
        {"code": row["code"], "cells": {p: row[p] for p in PARTS}, "untouched": PARTS[1:]}
        for row in only(week.rows(), "1a")
    ]
    assert client.post("/grid/out", json=typed).status_code == 200
    assert set(week.scores().values()) == {"1 provisional"}


def test_one_finished_paper_does_not_make_the_other_halves_final(week):
    week.build({f"{n:04}": f"Name {chr(64 + n)}" for n in range(21, 31)})
    rows = week.rows()
    week.mark(only(rows, "1a"))
    week.mark(only(rows[:1], *PARTS[1:]), name="ta2.csv")
    assert "1" not in week.scores().values()


def test_an_excuse_stays_with_the_student_on_a_photocopy(tmp_path):
    week = Week(tmp_path)
    week.build(None, "--students", "1")
    (row,) = week.rows()
    ann, bob = (row | {"id": i, "name": n} for i, n in [("11", "Ann"), ("12", "Bob")])
    week.mark([ann])
    week.grade("--excuse", "Ann")
    week.mark([bob | {"1a": WRONG}])
    assert week.scores().get("Bob") == "3"


def test_a_second_markers_half_follows_a_paper_that_another_wrote(week, rows):
    bob = rows[0] | {"id": "0012", "name": "Bob"}
    week.mark(only([bob, rows[2]], "1a"), name="ta1.csv")
    week.grade("--accept", "all")
    week.mark(only([rows[0], rows[2]], *PARTS[1:]), name="ta2.csv")
    assert week.scores()["Ann"] != "3"


def test_a_fresh_edition_with_a_corrected_id_keeps_late_papers(week, rows):
    week.mark(rows[:1])
    write(week.quiz, QUIZ.replace("seed: a", "seed: b"))
    week.build({"0011": "Ann", "0092": "Bob", "0013": "Cy"}, "--fresh")
    week.mark(rows[1:], name="late.csv")
    assert week.gradebook() == [["0011", "4"], ["0092", "4"], ["0013", "4"]]


def test_a_fresh_edition_with_swapped_ids_keeps_late_papers(week, rows):
    write(week.quiz, QUIZ.replace("seed: a", "seed: b"))
    week.build({"0012": "Ann", "0011": "Bob", "0013": "Cy"}, "--fresh", "--match", "name")
    week.mark(without([rows[0], rows[1] | ALL_WRONG], "id", "name"))
    assert is_right_or_open(week.scores()["Ann"], "4")
