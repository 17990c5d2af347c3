"""Marking again: the teacher's last decision counts, and no old one hides a new mark."""

import pytest
import yaml

import fairquiz
from fairquiz import InputError
from marking.sitting import grade, marks, save, sums, table
from support import CLASS, KINDS, record, roster, run, write


@pytest.fixture
def rows(quiz, out, tmp_path):
    return sums(quiz, out, roster=roster(tmp_path, CLASS))


def standing(out, row):
    found = marks(out)[row["code"]]
    return found["score"], found["status"]


def edit(out, cells, without=None):
    """Change the first row of marks.csv."""
    sheet = [{k: v for k, v in row.items() if k != without} for row in table(out / "marks.csv")]
    save(out / "marks.csv", [sheet[0] | cells, *sheet[1:]])


def test_marking_a_file_again_undoes_no_later_mark(rows, out):
    rows[0]["1a"] = "0.5 pt"
    grade(out, rows[:2])
    grade(out, override={(rows[0]["id"], "1a"): "0.75", (rows[1]["id"], "1a"): "0.25점"})
    assert "corrections stand: 1a '0.5' → '0.75'" in " ".join(grade(out, rows).notes)
    assert [standing(out, row) for row in rows[:2]] == [("1.75", ""), ("1.25", "")]
    grade(out, [rows[0] | {"1a": "0 pt"}])
    assert standing(out, rows[0]) == ("1", "")


def test_a_mark_in_its_own_column_outlasts_a_file_without_that_column(rows, out):
    grade(out, [rows[0] | {"1a mark": "0.5 pt"}])
    grade(out, rows, "other.csv")
    assert standing(out, rows[0]) == ("1.5", "")


def test_a_zero_for_a_missing_paper_does_not_hide_the_late_one(rows, out):
    grade(out, rows[1:], override={(rows[0]["id"], "score"): "0"})
    assert standing(out, rows[0]) == ("0", "")
    grade(out, rows)
    assert standing(out, rows[0]) == ("0", "provisional")
    grade(out, accept=[rows[0]["id"]])
    assert standing(out, rows[0]) == ("0", "")


def test_without_that_zero_the_student_is_missing_again(rows, out):
    for mark in ("0", ""):
        grade(out, rows[1:], override={(rows[0]["id"], "score"): mark})
    assert standing(out, rows[0]) == ("", "missing")


def test_a_sheet_that_was_left_open_undoes_no_later_marking(rows, out):
    grade(out, [rows[0] | {"1a": "7"}])
    sheet = table(out / "marks.csv")
    grade(out, rows, override={(rows[1]["id"], "1a"): "0.25"})
    save(out / "marks.csv", [sheet[0] | {"1b": "0.5"}, *sheet[1:]])
    grade(out)
    assert [standing(out, row) for row in rows[:3]] == [("1.5", ""), ("1.25", ""), ("2", "")]


def test_deleting_a_column_of_the_sheet_freezes_no_mark(rows, out):
    grade(out, rows)
    edit(out, {}, without="max")
    grade(out, [rows[0] | {"1a": "7"}])
    assert standing(out, rows[0]) == ("1", "")


@pytest.mark.parametrize(("total", "own"), [("1.5", False), ("1", True)])
def test_a_total_changed_with_a_part_is_the_teachers_unless_it_is_the_sum(rows, out, total, own):
    grade(out, rows)
    edit(out, {"1a": "0.5", "score": total})
    assert grade(out).marks.results[0].total_by_teacher == own
    assert standing(out, rows[0]) == (total, "")


def test_a_spreadsheet_does_not_take_the_zeros_from_a_written_id(quiz, out):
    (row,) = sums(quiz, out, students=1)
    grade(out, [row | {"id": "0012"}])
    edit(out, {"id": "12", "1a": "0.5"})
    grade(out, [row | {"id": "12"}])
    assert marks(out)[row["code"]]["id"] == "0012"


def test_a_student_cannot_type_a_final_mark_into_a_form(rows, out):
    grade(out, [{"Timestamp": "today"} | rows[0] | {"1a": "1 pt"}])
    assert standing(out, rows[0]) == ("2", "provisional")


def test_a_forms_row_numbers_are_no_ids(rows, out):
    typed = {name: cell for name, cell in rows[0].items() if name != "id"}
    grade(out, [{"ID": "1", "Start time": "today"} | typed])
    assert standing(out, rows[0]) == ("2", "")
    grade(out, [{"ID": "1", "Student ID": rows[1]["id"], "1a": "7", "1b": rows[1]["1b"]}])
    assert standing(out, rows[1]) == ("1", "")


def test_a_file_of_other_columns_settles_no_duplicate(rows, out):
    code = {"code": rows[0]["code"]}
    grade(out, [code | {"1a": "7"}, code | {"1a": rows[0]["1a"]}])
    grade(out, [code | {"1b": rows[0]["1b"]}], "second.csv")
    assert standing(out, rows[0]) == ("2", "provisional")


def test_a_cell_for_a_part_that_only_other_papers_have_is_listed(quiz, out, tmp_path):
    write(tmp_path / "kinds.yaml", KINDS)
    write(quiz, "questions: [{item: sum, instead: [{item: kinds, for: ['2']}]}]")
    fairquiz.build(quiz, out=out, formats=["json"], roster=roster(tmp_path, {"1": "A", "2": "B"}))
    (result,) = grade(out, [{"id": "1", "1a": "", "1b": "A", "1c": "B"}]).marks.results
    assert "no 1c" in result.problems[0]


def test_an_earlier_edition_keeps_its_edits_and_drops_and_yields_to_the_new(rows, out, quiz):
    grade(out, rows[:2], drop=["1b"])
    edit(out, {"1a": "0.25"})
    new = sums(quiz, out, fresh=True)
    with pytest.raises(InputError, match=r"earlier marks are in .*editions"):
        grade(out)
    grade(out, [new[1]])
    results = grade(out, [rows[2]], "late.csv").marks.results
    assert [(each.code, each.score, each.most) for each in results] == [
        (rows[0]["code"], 0.25, 1),
        (rows[1]["code"], 1, 1),
        (new[1]["code"], 2, 2),
        (rows[2]["code"], 1, 1),
    ]


def test_a_follow_up_keeps_to_the_cases_and_the_choices_that_were_set(tmp_path, out):
    text = "seed: a\nquestions: [{item: signed-gap, numbers: choice, exclude: undefined}]"
    built = fairquiz.build(write(tmp_path / "q.yaml", text), out=out, students=3, formats=["json"])
    grade(out, [{"code": built.papers[0].code, "1a": "A"}])
    folder = fairquiz.follow_up(out, questions=1).folder
    (question,) = yaml.safe_load((folder / "follow-up.yaml").read_bytes())["questions"]
    assert "undefined" in question["exclude"]
    assert {part["kind"] for part in record(folder)["questions"][0]["parts"]} == {"choice"}


def test_out_without_a_follow_up_is_refused(out):
    assert "--follow-up" in run("grade", out, "--out", "elsewhere").stderr


def test_a_paper_that_the_second_marker_lacks_is_not_final(rows, out):
    grade(out, [row | {"1b": ""} for row in rows[:2]], "first.csv")
    grade(out, [rows[0] | {"1a": ""}], "second.csv")
    assert [standing(out, row) for row in rows[:2]] == [("2", ""), ("1", "provisional")]


def test_a_late_paper_may_leave_a_part_blank(rows, out):
    grade(out, rows[:2])
    grade(out, [rows[2] | {"1b": ""}], "late.csv")
    assert standing(out, rows[2]) == ("1", "")


def test_a_comment_that_another_file_replaces_is_listed_and_in_the_history(rows, out):
    grade(out, [rows[0] | {"comment": "Neat."}], "first.csv")
    done = grade(out, [rows[0] | {"comment": "See me."}], "second.csv")
    assert "comment 'Neat.' → 'See me.'" in " ".join(done.changes)
    assert "'Neat.'" in fairquiz.history(out, rows[0]["id"]).events[0].what


def test_an_id_typed_over_in_the_sheet_of_marks_is_a_doubt_until_the_paper_is_given(rows, out):
    grade(out, rows[:1])
    edit(out, {"id": rows[1]["id"]})
    grade(out)
    assert standing(out, rows[0]) == ("2", "provisional")
    grade(out, give={rows[0]["code"]: rows[1]["id"]})
    assert [(r["id"], r["status"]) for r in marks(out).values() if r["score"]] == [
        (rows[1]["id"], "")
    ]


@pytest.mark.parametrize("by_file", [False, True])
def test_a_correction_goes_with_a_paper_to_its_real_writer(rows, out, by_file):
    ann, bob = rows[:2]
    grade(out, [ann | {"1a": "0"}])
    if by_file:
        grade(out, [ann], "fix.csv")
    else:
        grade(out, answer={(ann["id"], "1a"): ann["1a"]})
    grade(out, give={ann["code"]: bob["id"]})
    assert {row["id"]: row["score"] for row in marks(out).values()}[bob["id"]] == "2"


def test_a_penalty_is_in_doubt_when_the_parts_come_to_add_up_to_it(rows, out):
    grade(out, rows[:1], override={(rows[0]["id"], "score"): "1"})
    assert standing(out, rows[0]) == ("1", "")
    grade(out, drop=["1a"])
    assert standing(out, rows[0]) == ("1", "provisional")


@pytest.mark.parametrize("name", ["answers.csv", "saved again.csv"])
def test_a_file_that_a_spreadsheet_respelled_undoes_no_correction(rows, out, name):
    ann, bob, cy = rows = rows[:3]
    wrong = "B" if cy["1b"] == "A" else "A"
    grade(out, [ann | {"1a": ".50"}, bob | {"1a mark": "0.50"}, cy | {"1b": wrong.lower()}])
    answers = {(ann["id"], "1a"): ann["1a"], (cy["id"], "1b"): cy["1b"]}
    grade(out, answer=answers, override={(bob["id"], "1a"): "1"})
    grade(out, [ann | {"1a": "0.5"}, bob | {"1a mark": "0.5"}, cy | {"1b": wrong}], name)
    assert [standing(out, row) for row in rows] == [("2", "")] * 3


def test_a_mark_is_in_doubt_once_the_answer_beside_it_is_corrected(rows, out):
    grade(out, [rows[0] | {"1a": "0", "1a mark": "0.5"}])
    grade(out, [rows[0] | {"1a mark": "0.5"}])
    assert standing(out, rows[0]) == ("1.5", "provisional")


@pytest.mark.parametrize(
    ("cells", "status"), [({"status": "excused"}, ""), ({"score": "0"}, "provisional")]
)
def test_an_old_sheet_takes_nothing_from_a_papers_new_owner(quiz, out, tmp_path, cells, status):
    *_, bob, cy, spare = sums(quiz, out, roster=roster(tmp_path, CLASS), spare=1)
    grade(out, [spare | {"id": bob["id"]}])
    old = marks(out)[spare["code"]]
    grade(out, give={spare["code"]: cy["id"]})
    grade(out, [old | cells], "old.csv")
    found = marks(out)[spare["code"]]
    assert (found["id"], found["score"], found["status"]) == (cy["id"], "2", status)


def test_a_namesake_with_another_id_and_email_inherits_no_paper_unasked(quiz, out, tmp_path):
    path = save(tmp_path / "class.csv", [{"id": "0011", "name": "Ann Lee", "email": "a@x.edu"}])
    sums(quiz, out, roster=path)
    save(path, [{"id": "0012", "name": "Ann Lee", "email": "b@x.edu"}])
    with pytest.raises(InputError, match=r"0011.*0012"):
        sums(quiz, out, roster=path)


def test_a_row_that_a_renamed_copy_of_its_file_lacks_is_in_doubt(rows, out):
    grade(out, rows)
    grade(out, [rows[0] | {"1a": "", "1b": ""}, *rows[1:]], "corrected.csv")
    assert [standing(out, row)[1] for row in rows[:2]] == ["provisional", ""]
    grade(out, forget=[str(out.parent / "answers.csv")])
    assert standing(out, rows[0]) == ("", "missing")


def test_even_two_marks_are_not_taken_for_answers(rows, out):
    with pytest.raises(InputError, match="--marks"):
        grade(out, [{"id": rows[0]["id"], "1a": "1"}, {"id": rows[1]["id"], "1a": "0.5"}])


def test_a_row_that_two_markers_merged_sheet_lacks_is_in_doubt(rows, out):
    grade(out, [row | {"1b": ""} for row in rows], "first.csv")
    grade(out, [row | {"1a": ""} for row in rows], "second.csv")
    grade(out, rows[1:], "merged.csv")
    assert [standing(out, row) for row in rows[:2]] == [("2", "provisional"), ("2", "")]


def test_another_students_answers_under_an_id_are_no_correction(rows, out):
    ann = rows[0]
    grade(out, [ann])
    grade(out, [ann | {"1a": "0", "1b": "B" if ann["1b"] == "A" else "A"}], "late.csv")
    assert standing(out, ann) == ("0", "provisional")


def test_two_submissions_of_a_form_do_not_merge_into_a_final_score(rows, out):
    grade(out, [rows[0] | {"Timestamp": "2026-03-02 10:00", "1a": "0"}], "monday.csv")
    grade(out, [rows[0] | {"Timestamp": "2026-03-03 10:00", "1b": ""}], "tuesday.csv")
    assert standing(out, rows[0]) == ("2", "provisional")


def test_one_half_of_the_questions_saved_over_the_other_is_not_final(rows, out):
    grade(out, [row | {"1b": ""} for row in rows[:2]])
    grade(out, [row | {"1a": ""} for row in rows[:2]])
    assert standing(out, rows[0]) == ("1", "provisional")
