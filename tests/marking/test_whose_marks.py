"""Marks and decisions stay with the work that they were given for."""

import pytest

from fairquiz.web.app import make_app
from fairquiz.web.site import Site
from marking import lms_reports as lms
from marking.sitting import command
from marking.weeks import CLASS, PARTS, WRONG, Week
from support import write

NOBODY = {"code": "", "id": "", "name": ""}
LATER = "9 September 2026  10:00 AM"


def finals(week, name):
    return [r["score"] for r in week.sheet() if r["name"] == name and not r["status"]]


def statuses(week, name):
    return [r["status"] for r in week.sheet() if r["name"] == name]


def page(week):
    client = make_app(Site(frozenset(["localhost"]), week.folder, None, "t")).test_client()
    client.get("/?token=t")
    return client


@pytest.fixture
def online(tmp_path):
    week = Week(tmp_path)
    week.build(CLASS, "--format", "json,moodle,canvas-json", "--variants", "2")
    return week


def report(week, kind, number, first=None, **options):
    """Ann's attempt 1 or 2, alone. Every answer is right, unless `first` is that to 1a."""
    bank = getattr(lms, f"{kind}_bank")(week.out)
    shown = bank[number - 1 :: 2]
    given = [[box.right for box in each.boxes] for each in shown]
    given[0] = [first] if first else given[0]
    cell = getattr(lms, f"{kind}_cell")
    asked = [(s.text, cell(s, g)) for s, g in zip(shown, given, strict=True)]
    if kind == "canvas":
        table = lms.canvas_table([("0011", number, asked)])
    else:
        options |= {"started": LATER} if number == 2 else {}
        table = lms.moodle_table([lms.moodle_row("0011", asked, **options)])
    return lms.save(week.folder / "report.csv", table)


def test_a_total_typed_in_the_sheet_is_in_doubt_when_the_late_paper_comes(week, rows):
    week.mark(rows[1:])
    sheet = [r | {"score": "0"} if r["name"] == "Ann" else r for r in week.sheet()]
    week.file("out/marks.csv", sheet)
    week.mark(rows[:1], name="late.csv")
    assert finals(week, "Ann") in ([], ["4"])


def test_a_total_typed_in_the_sheet_is_in_doubt_when_a_file_changes_the_parts(week, rows):
    week.mark([rows[0] | dict.fromkeys(PARTS[:3], WRONG), *rows[1:]])
    sheet = [r | {"score": "1.5"} if r["name"] == "Ann" else r for r in week.sheet()]
    week.file("out/marks.csv", sheet)
    week.mark(rows)
    assert finals(week, "Ann") in ([], ["4"])


@pytest.mark.parametrize("kind", ["moodle", "canvas"])
def test_an_unchanged_mark_by_id_does_not_move_to_a_later_attempt(online, kind):
    online.grade(report(online, kind, 1, WRONG))
    online.mark([{"id": "0011", "1a mark": "0.5"}], name="ta.csv")
    online.grade(report(online, kind, 2), online.folder / "ta.csv")
    assert finals(online, "Ann") in ([], ["4"])


def test_marks_by_id_after_a_reissue_do_not_silently_land_on_the_old_paper(week, rows):
    week.mark([rows[0] | {"2a": WRONG}, *rows[1:]])
    week.build(CLASS, "--reissue", "Ann")
    week.mark([{"id": "0011", "1a mark": "0.5"}], name="resit.csv")
    assert finals(week, "Ann") == []


def test_marks_by_id_on_a_resit_are_not_left_on_the_paper_that_is_forgotten(week, rows):
    week.mark(rows)
    week.build(CLASS, "--reissue", "Ann")
    (resit,) = (row for row in week.rows() if row["name"] == "Ann")
    marks = week.file("ta.csv", [{"id": "0011", "1a mark": "0.5"}])
    week.grade(marks, week.file("resit.csv", [resit | {"1a": WRONG}]))
    week.grade("--forget", rows[0]["code"])
    assert finals(week, "Ann") in ([], ["3.5"])


def test_a_total_does_not_stay_on_the_wrong_student_when_a_give_is_undone(week, rows):
    week.mark([rows[0] | NOBODY, rows[2]])
    week.grade("--give", "ROW-1=Bob")
    week.grade("--set", "Bob:score=3")
    assert "rest on entry 2" in week.grade("--undo", 2, status=2)
    week.grade("--undo", 2, "--undo", 3)
    week.grade("--give", "ROW-1=Ann")
    assert finals(week, "Bob") == []


def test_a_mark_follows_a_paper_that_is_given_again(week, rows):
    week.mark([rows[0] | {"id": "", "name": ""}])
    week.grade("--give", f"{rows[0]['code']}=Bob")
    week.grade("--set", "Bob:1a=0")
    week.grade("--give", "Bob=Cy")
    assert finals(week, "Cy") == ["3"]
    assert statuses(week, "") == []


def test_a_spare_given_to_an_excused_student_does_not_vanish(tmp_path):
    week = Week(tmp_path)
    week.build(CLASS, "--spare", "1")
    rows = week.rows()
    week.mark(rows[1:])
    week.grade("--excuse", "Ann")
    week.grade("--give", f"{rows[3]['code']}=Ann")
    assert week.scores()["Ann"].startswith("4")


@pytest.mark.parametrize("how", ["grid", "set", "sheet"])
def test_typed_work_of_an_excused_student_is_listed(week, rows, how):
    week.mark(rows[1:])
    week.grade("--excuse", "Ann")
    if how == "grid":
        row = {"code": rows[0]["code"], "cells": {part: rows[0][part] for part in PARTS}}
        assert page(week).post("/grid/out", json=[row]).status_code == 200
    elif how == "set":
        week.grade("--set", "Ann:score=4")
    else:
        sheet = [r | {"score": "4"} if r["name"] == "Ann" else r for r in week.sheet()]
        week.file("out/marks.csv", sheet)
        week.grade()
    assert week.scores()["Ann"].startswith("4")


def test_an_attempt_that_leaves_the_report_keeps_its_student(online):
    online.grade(report(online, "moodle", 1, WRONG))
    online.grade("--set", "Ann:1a=1")
    online.grade(report(online, "moodle", 1, WRONG, started="8 September 2026  7:00 PM"))
    assert finals(online, "Ann") in ([], ["4"])
    assert statuses(online, "") == []


def test_a_total_for_an_unfinished_attempt_is_not_left_to_nobody(online):
    online.grade(report(online, "moodle", 1, WRONG, finished=False))
    online.grade("--set", "Ann:score=1")
    online.grade(report(online, "moodle", 1))
    assert statuses(online, "") == []


def test_marks_by_id_may_come_before_the_report(online):
    marks = online.file("ta.csv", [{"id": "0011", "1a mark": "0.5"}])
    online.grade(marks, report(online, "moodle", 1, WRONG))
    online.grade(marks)
    assert finals(online, "Ann") == ["3.5"]


def test_matching_by_name_gives_no_mark_to_another_name(week, rows):
    week.mark(rows)
    week.build({"0011": "Dee", "0012": "Eve", "0013": "Fay"}, "--match", "name")
    week.grade()
    assert finals(week, "Dee") == []


def test_matching_by_name_pairs_no_like_name_that_was_not_shown(tmp_path):
    week = Week(tmp_path)

    def build(names, *options, status=0):
        roster = write(tmp_path / "names.csv", "\n".join(["name", *names, ""]))
        arguments = [week.quiz, "--out", week.out, "--format", "json", "--roster", roster]
        return command("build", *arguments, *options, status=status)

    build(["김민수", "이서연", "박지훈"])
    week.mark(week.rows())
    asked = build(["김민지", "최하늘", "정도윤"], status=2)
    build(["김민지", "최하늘", "정도윤"], "--match", "name")
    week.grade()
    assert "김민지" in asked or finals(week, "김민지") == []


def test_an_open_grid_does_not_undo_a_corrected_id(tmp_path):
    week = Week(tmp_path)
    week.build(CLASS, "--spare", "1")
    spare = week.rows()[3]
    week.mark([spare | {"id": "0012"}])
    week.mark([spare | {"id": "0011"}])
    cells = {part: spare[part] for part in PARTS}
    row = {"code": spare["code"], "id": "0012", "name": "Bob", "cells": cells | {"1a": "0.5 pt"}}
    page(week).post("/grid/out", json=[row | {"untouched": [*PARTS[1:], "id", "name"]}])
    assert finals(week, "Bob") == []
