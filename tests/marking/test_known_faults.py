"""Sequences that must not end in a wrong final mark, through the command line."""

from fractions import Fraction

import pytest

from marking.sitting import command, save
from marking.weeks import CLASS, FULL, PARTS, QUIZ, WRONG, Week, only, without
from support import contents, edited, pages, write


@pytest.mark.parametrize("together", [False, True])
def test_two_markers_split_the_questions(week, rows, together):
    first = week.file("ta1/responses.csv", only(rows, "1a"))
    second = week.file("ta2/responses.csv", only(rows, "2a", "2b", "2c"))
    for files in [[first, second]] if together else [[first], [second]]:
        week.grade(*files)
    assert week.scores() == FULL
    assert week.gradebook() == [["0011", "4"], ["0012", "4"], ["0013", "4"]]


def test_one_markers_half_of_a_large_class_is_not_final(week):
    week.build({f"{n:04}": f"Name {chr(64 + n)}" for n in range(21, 31)})
    rows = week.rows()
    week.mark(only(rows, "1a"))
    assert set(week.scores().values()) == {"1 provisional"}
    week.mark(only(rows, "2a", "2b", "2c"), name="second.csv")
    assert set(week.scores().values()) == {"4"}


def test_two_edits_in_a_sheet_that_stays_open(week, rows):
    week.mark([row | {"1a": WRONG} for row in rows])
    sheet = week.sheet()
    for row in sheet[:2]:
        row["1a"] = "1"
        save(week.out / "marks.csv", sheet)
        week.grade()
    assert week.scores() == {"Ann": "4", "Bob": "4", "Cy": "3"}
    week.grade("--set", "Ann:1a=0.5")
    sheet[1]["1a"] = "0"
    save(week.out / "marks.csv", sheet)
    week.grade()
    assert week.scores() == {"Ann": "3.5", "Bob": "4 provisional", "Cy": "3"}


@pytest.mark.parametrize("again", ["form.csv", "form (1).csv"])
def test_a_correction_outlasts_the_form_with_a_late_row(week, rows, again):
    form = [rows[0] | {"1a": WRONG}, rows[1]]
    week.mark(form, name="form.csv")
    week.mark([{"code": rows[0]["code"], "1a": rows[0]["1a"]}], name="fix.csv")
    assert "corrections stand" in week.mark([*form, rows[2]], name=again)
    assert week.scores() == FULL


def test_a_new_file_that_brings_back_a_replaced_answer_is_in_doubt(week, rows):
    week.mark(only([rows[0] | {"1a": WRONG}], "1a"))
    week.mark(only(rows[:1], "1a"))
    week.mark([rows[0] | {"1a": WRONG}], name="copy.csv")
    assert week.scores()["Ann"] == "3 provisional"


@pytest.mark.parametrize("again", ["answers.csv", "renamed.csv"])
def test_a_typed_answer_outlasts_the_text_that_it_corrected(week, rows, again):
    week.mark([rows[0] | {"1a": "???"}, rows[1] | {"1a": WRONG}, rows[2]])
    week.grade("--answer", f"Ann:1a={rows[0]['1a']}")
    week.mark([rows[0] | {"1a": "???", "notes": "x"}, *rows[1:]], name=again)
    assert week.scores() == FULL


def test_a_mark_that_is_moved_to_another_row(week, rows):
    rows = [row | {"1a": WRONG, "1a mark": ""} for row in rows]
    week.mark([rows[0] | {"1a mark": "1"}, *rows[1:]])
    week.mark([rows[0], rows[1] | {"1a mark": "1"}, rows[2]])
    assert week.scores() == {"Ann": "3", "Bob": "4", "Cy": "3"}


def test_a_corrected_id_leaves_no_trace_and_keeps_the_papers_marks(week, rows):
    rows[2]["1a"] = WRONG
    week.mark([*rows[:2], rows[2] | {"id": "0012"}])
    week.grade("--accept", "all", "--set", f"{rows[2]['code']}-2:1a=0.5")
    assert week.gradebook() == [["0011", "4"]]
    week.mark(rows, "--accept", "all")
    assert week.scores() == {"Ann": "4", "Bob": "4", "Cy": "3.5"}


def test_files_of_one_name_are_two_sources_and_a_row_can_be_given(week, rows):
    week.mark([rows[0], rows[1] | {"code": "ZZZZZZ"}], name="ta1/responses.csv")
    assert "ZZZZZZ" in week.mark(rows[2:], name="ta2/responses.csv")
    assert "has other answers" in week.grade("--give", "ROW-1=Ann", status=2)
    assert "ZZZZZZ" not in week.grade("--give", "ROW-1=Bob")
    week.mark([rows[0], rows[1] | {"code": "ZZZZZZ", "2a": WRONG}], name="ta1/responses.csv")
    assert week.scores() == FULL | {"Bob": "3"}


def test_swapped_ids_are_asked_about_and_move_no_score(tmp_path):
    week = Week(tmp_path)
    week.build({"0012": "Ann", "0011": "Bob", "0013": "Cy"})
    rows = week.rows()
    rows[1]["1a"] = WRONG
    week.mark(rows)
    before = contents(week.out)
    assert "--match name" in week.build(CLASS, status=2)
    assert contents(week.out) == before
    week.build(CLASS, "--match", "name")
    week.mark([row | {"notes": "seen"} for row in rows])
    assert week.scores() == FULL | {"Bob": "3"}
    assert week.gradebook() == [["0011", "4"], ["0012", "3"], ["0013", "4"]]


@pytest.mark.parametrize(
    ("corrected", "options"),
    [
        ({"0021": "Ann"}, []),
        ({"0011": "Anne Lee"}, []),
        ({"987654": "Ann"}, ["--match", "name"]),
        ({"987654": "Anna"}, ["--same", "0011=987654"]),
    ],
)
def test_a_corrected_student_keeps_their_marks(week, rows, corrected, options):
    week.mark(rows, "--set", "0011:1a=0.5")
    week.build(corrected | {"0012": "Bob", "0013": "Cy"}, *options)
    week.mark(without(rows, "code"), name="form.csv")
    ((id, name),) = corrected.items()
    assert week.scores() == {name: "3.5", "Bob": "4", "Cy": "4"}
    assert week.gradebook()[0] == [id, "3.5"]


def test_a_namesake_inherits_nothing(week, rows):
    week.mark(rows)
    other = {"987654": "Ann", "0012": "Bob", "0013": "Cy"}
    week.build(other, status=2)
    week.build(other, "--match", "id")
    week.grade()
    assert {row["id"]: row["score"] for row in week.sheet()}["987654"] == ""


def test_a_respelled_name_without_ids_is_asked_about(tmp_path):
    week = Week(tmp_path)
    week.build(None, "--roster", write(tmp_path / "a.txt", "Ann Le\nBob Kim\n"))
    week.mark(week.rows())
    corrected = ["--roster", write(tmp_path / "a.txt", "Ann Lee\nBob Kim\n")]
    assert "Ann Lee" in week.build(None, *corrected, status=2)
    week.build(None, *corrected, "--match", "name")
    week.grade()
    assert week.scores() == {"Ann Lee": "4", "Bob Kim": "4"}


def test_another_class_with_the_same_ids_is_asked_about(week, rows):
    week.mark(rows)
    assert "another class" in week.build({"0011": "Di", "0012": "Ed", "0013": "Fay"}, status=2)


def test_another_class_on_unnamed_papers_inherits_no_mark(tmp_path):
    week = Week(tmp_path)
    week.build(None, "--students", "1")
    (row,) = week.rows()
    week.mark([row | {"name": "Ann", "1a": WRONG}], "--set", "Ann:2a=0")
    week.mark([row | {"name": "Dee"}])
    assert week.scores()["Dee"].startswith("4")


@pytest.mark.parametrize("how", ["--set", "column", "sheet"])
def test_a_mark_keeps_its_share_when_the_points_change(week, rows, how):
    rows[0] |= {"1a": WRONG, "1a mark": "1" if how == "column" else ""}
    week.mark(rows, *(["--set", "0011:1a=1"] if how == "--set" else []))
    if how == "sheet":
        save(week.out / "marks.csv", [row | {"1a": "1"} for row in week.sheet()])
    write(week.quiz, edited(QUIZ, "exclude", "points: 5, exclude"))
    week.build()
    week.mark(rows, "--accept", "all", name="renamed.csv")
    assert week.scores() == {"Ann": "8 provisional", "Bob": "8", "Cy": "8"}
    week.grade("--accept", "Ann")
    assert week.scores()["Ann"] == "8"


def test_a_mark_on_an_answer_that_has_since_changed_is_in_doubt(week, rows):
    week.mark([rows[0] | {"1a": "???"}], "--set", "Ann:1a=0")
    week.mark(rows)
    assert week.scores()["Ann"] == "3 provisional"


@pytest.mark.parametrize("columns", [[], ["code"]])
def test_a_sheet_of_marks_is_refused_without_saying_so(week, rows, columns):
    sheet = without([row | dict.fromkeys(PARTS, "1") for row in rows], *columns)
    sheet[1]["2a"] = "0.8"
    assert "--marks" in week.mark(sheet, status=2)
    week.mark(sheet, "--marks")
    assert week.scores() == FULL | {"Bob": "3.8"}


def test_a_form_of_another_build_is_refused(week, tmp_path):
    (tmp_path / "other").mkdir()
    other = Week(tmp_path / "other")
    other.build(CLASS, "--seed", "b")
    assert "another build" in week.mark(without(other.rows(), "code"), status=2)
    assert not (week.out / "marks.csv").exists()


def test_a_day_number_in_a_rates_cell_is_unreadable(week, rows):
    assert "date" in week.mark([rows[0] | {"1a": "14793"}])
    assert week.scores()["Ann"] == "3 provisional"


def test_accepting_settles_no_doubt_that_was_not_shown(week, rows):
    twice = [rows[0], rows[0] | {"1a": WRONG}]
    week.mark(twice, "--accept", "all")
    assert week.scores()["Ann"] == "3 provisional"
    week.mark(twice[::-1], "--accept", "all")
    assert week.scores()["Ann"] == "4 provisional"
    week.grade("--accept", "all")
    assert week.scores()["Ann"] == "4"
    week.mark(twice)
    assert week.scores()["Ann"] == "3 provisional"


def test_comments_reach_the_feedback_and_notes_stay_private(week, rows):
    week.mark([rows[0] | {"comment": "Neat work"}, rows[1] | {"2a comment": "Sign"}, rows[2]])
    sheet = week.sheet()
    sheet[0]["notes"], sheet[1]["comment"] = "copied?", "=See me"
    save(week.out / "marks.csv", sheet)
    week.grade("--comment", "Cy:1a=x = 1: why?")
    command("grade", week.out)
    assert [(row["notes"], row["comment"]) for row in week.sheet()] == [
        ("copied?", "Neat work"),
        ("", "'=See me"),
        ("", ""),
    ]
    ann, bob, cy = (" ".join(pages(p)) for p in sorted(week.out.glob("marks/feedback/*")))
    assert "Neat work" in ann
    assert "copied" not in ann
    assert "=See me" in bob
    assert "From your teacher: Sign" in bob
    assert "x = 1: why?" in cy


def test_an_excused_student_has_no_score_until_that_is_undone(week, rows):
    week.mark(rows[:2], "--excuse", "Cy", "--excuse", "Bob")
    assert week.scores() == {"Ann": "4", "Bob": "excused", "Cy": "excused"}
    assert week.gradebook() == [["0011", "4"]]
    week.grade("--undo", "2", "--undo", "3")
    assert week.scores() == FULL | {"Cy": "missing"}


def test_an_import_can_be_undone_and_a_file_forgotten(week, rows):
    week.mark(rows)
    week.mark([row | {"1a": WRONG} for row in rows[:2]])
    week.grade("--undo", "2")
    assert week.scores() == FULL
    week.grade("--forget", week.folder / "answers.csv")
    assert set(week.scores().values()) == {"missing"}
    assert "no entry 2" in week.grade("--undo", "2", status=2)


def test_a_paper_written_by_another_student_is_given_to_them(week, rows):
    week.mark([rows[0], rows[2]])
    week.grade("--give", "Cy=Bob")
    week.mark([rows[0], rows[2]], "--set", "Cy:score=0")
    assert week.scores() == FULL | {"Cy": "0"}


def test_answers_by_id_stay_with_the_paper_that_was_sat(week, rows):
    week.mark(form := without(rows, "code"))
    week.build(CLASS, "--reissue", "Ann")
    week.mark(form)
    assert week.scores() == FULL


def test_history_shows_how_a_mark_came_about(week, rows):
    week.mark([rows[0] | {"1a": "???"}, rows[1]])
    week.grade("--answer", "Ann:1a=-0.25", "--set", "Ann:2a=0.5", "--set", "Bob:2b=0")
    week.grade("--set", "Ann:2a=0")
    week.grade("--undo", "5")
    said = " ".join(command("history", week.out, "0011").split())
    assert "1 ../answers.csv, line 2: " in said
    assert "1a '???'" in said
    assert f"1a 0/1 answer '-0.25' from entry 2, key {Fraction(rows[0]['1a'])}, wrong" in said
    assert "your mark from entry 3" in said
    assert "5 [undone]" in said
    assert "Score 2.5/4" in said
    assert "Bob" not in said
    assert "Bob" in command("history", week.out)
