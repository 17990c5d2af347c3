"""Nothing is guessed or lost."""

import pytest

import fairquiz
from fairquiz import InputError
from marking.sitting import grade, marks, save, sums, table
from support import CLASS, KINDS, SUM, contents, edited, record, roster, run, write


@pytest.fixture
def rows(quiz, out, tmp_path):
    return sums(quiz, out, roster=roster(tmp_path, CLASS), spare=1)[:4]


def scores(out):
    return [(row["score"], row["status"]) for row in marks(out).values()]


FULL, OPEN, MISSING = ("2", ""), ("1", "provisional"), ("", "missing")


def test_the_sheet_has_the_promised_columns_and_the_response_file_is_unchanged(rows, out):
    rows[1]["1a"] = "1"
    path = save(out / "responses.csv", rows[::-1])
    before = path.read_bytes()
    done = run("grade", out, path)
    assert done.returncode == 0, done.stderr
    assert "4 papers marked" in done.stdout
    assert path.read_bytes() == before
    sheet = table(out / "marks.csv")
    assert list(sheet[0])[:7] == ["code", "id", "name", "score", "max", "1a", "1b"]
    assert [(row["id"], row["name"]) for row in sheet] == list(CLASS.items())
    assert [list(row.values())[3:7] for row in sheet[:2]] == [list("2211"), list("1201")]
    assert len(list(out.glob("marks/feedback/*.pdf"))) == 4


@pytest.mark.parametrize("cell", ["03-Jan", "Jul-15", "1월 3일", "2027-01-03", "1/3/2027", "46390"])
def test_a_fraction_made_into_a_date_is_listed_and_not_marked_wrong(rows, out, cell):
    rows[0]["1a"] = cell
    grade(out, rows)
    assert scores(out) == [OPEN, FULL, FULL, FULL]
    row = marks(out)[rows[0]["code"]]
    assert row["1a"] == ""
    assert "date" in row["notes"]


def test_unknown_codes_duplicates_and_missing_students_are_listed(rows, out):
    graded = grade(out, [rows[0], rows[1] | {"1a": "0"}, rows[1], rows[2] | {"code": "ZZZZZZ"}])
    assert scores(out) == [FULL, ("2", "provisional"), MISSING, MISSING]
    assert "2 rows (lines 3, 4)" in marks(out)[rows[1]["code"]]["notes"]
    (stray,) = graded.marks.strays
    assert all(text in stray.doubt.message for text in ("line 5", "ZZZZZZ", rows[2]["code"]))
    assert grade(out).marks.strays == [stray]
    assert grade(out, accept=["all"]).marks.strays == []
    assert scores(out)[1] == FULL


def test_another_quizs_file_is_refused_though_its_ids_match(rows, out, quiz, tmp_path):
    grade(out, rows)
    before = contents(out)
    other = sums(quiz, tmp_path / "other", roster=tmp_path / "class.csv")
    with pytest.raises(InputError, match="no row could be matched"):
        grade(out, other)
    assert contents(out) == before


def test_rows_are_matched_by_id_even_without_its_zeros(rows, out):
    grade(
        out,
        [{"Student ID": row["id"].lstrip("0"), "1A": row["1a"], "1B": row["1b"]} for row in rows],
    )
    assert scores(out) == [FULL] * 4


def test_a_student_who_wrote_on_anothers_paper_is_flagged_and_displaces_no_one(rows, out):
    grade(out, [rows[0], rows[0] | {"id": rows[1]["id"], "1a": "0"}])
    found = {row["id"]: (row["score"], row["status"]) for row in marks(out).values()}
    assert list(found.values()) == [FULL, OPEN, MISSING, MISSING]
    assert list(found)[:2] == [rows[0]["id"], rows[1]["id"]]


def test_a_spare_paper_counts_for_the_student_who_used_it(quiz, out, tmp_path):
    *rows, spare = sums(quiz, out, roster=roster(tmp_path, CLASS), spare=1)
    grade(out, [*rows[1:], spare | {"id": "20417"}])
    assert scores(out) == [FULL] * 4
    assert marks(out)[spare["code"]]["name"] == CLASS["0020417"]


def test_a_late_paper_keeps_the_marks_already_given(rows, out):
    grade(out, rows[:3], override={(rows[0]["id"], "1a"): "0.5"})
    blank = [row | {"1a": "", "1b": ""} for row in rows[:3]]
    assert grade(out, [*blank, rows[3]], "late.csv").changes == ()
    assert scores(out) == [("1.5", ""), FULL, FULL, FULL]


def test_later_answers_replace_earlier_ones_and_the_change_is_listed(rows, out):
    grade(out, [rows[0] | {"1a": "7"}])
    answers, mark = grade(out, rows[:1], "again.csv").changes
    assert f"1a '7' → '{rows[0]['1a']}'" in answers
    assert mark.endswith("1/2 → 2/2 (1a 0 → 1)")
    assert "1a '7'" in fairquiz.history(out, rows[0]["code"]).events[0].what


def test_a_corrected_key_shows_whose_marks_changed_and_overrides_survive(quiz, out, tmp_path):
    write(tmp_path / "sum.yaml", edited(SUM, "answer: a + b", "answer: a + b + 1"))
    rows = sums(quiz, out, roster=roster(tmp_path, CLASS))
    rows[1]["1a"] = "3"
    grade(out, rows, override={(rows[2]["name"], "1a"): "0,25"})
    assert [score for score, _ in scores(out)] == ["1", "1", "1.25", "1"]
    write(tmp_path / "sum.yaml", SUM)
    assert "fairquiz grade" in " ".join(fairquiz.build(quiz, out=out, formats=["json"]).notes)
    changes = grade(out).changes
    assert [score for score, _ in scores(out)] == ["2", "1", "1.25", "2"]
    assert [change.split(" (paper")[0][-7:] for change in changes] == ["0020417", "0000731"]
    grade(out, override={(rows[2]["code"], "1a"): ""})
    assert scores(out)[2] == FULL


def test_a_dropped_part_counts_for_no_one_until_it_is_kept(rows, out):
    rows[0]["1a"], rows[1]["1a"] = "0", "what?"
    grade(out, rows)
    assert len(grade(out, drop=["1a"]).changes) == 4
    grade(out)
    assert {(r["score"], r["max"], r["1a"], r["status"]) for r in marks(out).values()} == {
        ("1", "1", "", "")
    }
    grade(out, keep=["1"])
    assert scores(out) == [("1", ""), OPEN, FULL, FULL]


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"override": {("0020417", "1a"): "3"}}, "from 0 to 1"),
        ({"override": {("0020417", "1a"): "1/2"}}, "decimal"),
        ({"override": {("0020417", "9z"): "1"}}, "unknown part"),
        ({"override": {("nobody", "1a"): "1"}}, "unknown student"),
        ({"drop": ["7"]}, "unknown question"),
        ({"forget": ["nobody"]}, "unknown student"),
    ],
)
def test_a_bad_decision_changes_nothing(rows, out, options, said):
    grade(out, rows)
    before = contents(out)
    with pytest.raises(InputError, match=said):
        grade(out, **options)
    assert contents(out) == before


def test_marks_changed_in_the_sheet_itself_are_kept_as_overrides(rows, out):
    grade(out, rows[:3])
    sheet = table(out / "marks.csv")
    sheet[0] |= {"1a": "0,5", "comment": "see me"}
    sheet[1] |= {"score": "0", "id": "2.05E+04"}
    sheet[2] |= {"1a": "1,00"}
    sheet[3] |= {"1a": "1", "1b": "0"}
    edited_bytes = save(out / "marks.csv", sheet, delimiter=";").read_bytes()
    grade(out)
    results = grade(out).marks.results
    assert scores(out) == [("1.5", ""), ("0", ""), FULL, ("1", "")]
    assert not any(part.by_teacher for part in results[2].parts)
    assert (out / "marks/edited-1.csv").read_bytes() == edited_bytes


def test_a_teacher_can_enter_marks_in_place_of_answers(rows, out):
    by_hand = [
        row | {"1a": "1", "1b": mark}
        for row, mark in zip(rows, ["1", "0", "0.5", "1"], strict=True)
    ]
    with pytest.raises(InputError, match="look like marks"):
        grade(out, by_hand)
    grade(out, by_hand, holds="marks")
    assert [score for score, _ in scores(out)] == ["2", "1", "1.5", "2"]


def test_a_mark_among_answers_is_told_by_its_unit_or_its_heading(rows, out):
    grade(out, [rows[0] | {"1a": "0.5 pt"}, rows[1] | {"1b mark": "0"}, rows[2] | {"1a": "9점"}])
    assert scores(out)[:3] == [("1.5", ""), ("1", ""), OPEN]
    grade(out, rows[:1])
    assert scores(out)[0] == FULL


def test_orders_tables_and_explanations(tmp_path, out):
    write(tmp_path / "kinds.yaml", KINDS)
    fairquiz.build(write(tmp_path / "q.yaml", "questions: [kinds]"), out=out, formats=["json"])
    data = record(out)
    (question,), code = data["questions"], data["papers"][0]["code"]
    labels = {option["value"]: option["label"] for option in question["parts"][0]["options"]}
    t = question["parameters"]["t"]
    row = {
        "code": code,
        "1a": "".join(labels[name] for name in ("one", "two", "four", "three")),
        "1b": f"TP={t['tp']}, FN={t['fn']}, FP=0, TN={t['fp'] + t['tn']}",
        "1c": "There is nobody to divide by.",
    }
    grade(out, [row])
    assert list(marks(out)[code].values())[3:-2] == [
        "1.5",
        "3",
        "0.5",
        "1",
        "",
        "provisional",
        "1c needs your mark",
    ]
    grade(out, [{"code": code, "1a": "", "1b": "", "1c": "0.5"}], "essays.csv")
    grade(out, [row])
    assert scores(out) == [("2", "")]


def test_a_paper_of_an_earlier_edition_is_marked_and_brings_back_its_classmates(rows, out, quiz):
    grade(out, rows[:2], override={(rows[0]["code"], "1a"): "0"})
    new = sums(quiz, out, fresh=True)
    assert not (out / "marks.csv").exists()
    assert len(marks(out / "editions/1")) == 4
    grade(out, [rows[2], new[3]])
    assert scores(out) == [("1", ""), FULL, FULL, FULL]


def test_a_student_with_two_papers_is_provisional_until_one_is_forgotten(rows, out, quiz):
    second = sums(quiz, out, reissue=[rows[0]["id"]])[0]
    grade(out, [rows[0], second | {"1a": "0"}])
    assert scores(out)[:2] == [("2", "provisional"), OPEN]
    grade(out, forget=[rows[0]["code"]])
    assert scores(out)[0] == ("1", "")


def test_names_and_answers_stay_text(quiz, out, tmp_path):
    rows = sums(quiz, out, roster=roster(tmp_path, {"0012": "=1+1", "0013": "../<b>x</b>"}))
    grade(out, [rows[0], rows[1] | {"1a": "<script> ؄ $x$"}], feedback=True)
    assert marks(out)[rows[0]["code"]]["name"] == "'=1+1"
    assert "<script>" not in (out / "marks/report.html").read_text("utf-8")
    assert len(list((out / "marks/feedback").iterdir())) == 2


def test_outdated_feedback_and_gradebooks_do_not_stay(rows, out):
    grade(out, rows[:1], feedback=True)
    assert list(out.glob("marks/gradebook-*"))
    grade(out, [rows[0] | {"1a": "?"}])
    assert not [*out.glob("marks/gradebook-*"), *out.glob("marks/feedback/*")]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('{"format": "fairquiz marks", "version": 3}', "newer"),
        ('{"format": "fairquiz marks", "version": 2}', "damaged"),
        ("{", "damaged"),
    ],
)
def test_a_ledger_that_cannot_be_read_is_never_overwritten(rows, out, text, said):
    grade(out, rows)
    path = write(out / "marks/ledger.json", text)
    done = run("grade", out, out.parent / "answers.csv")
    assert (done.returncode, path.read_text()) == (2, text)
    assert said in done.stderr


def test_a_folder_that_is_no_build_is_left_alone(tmp_path):
    with pytest.raises(InputError, match="no built quiz"):
        fairquiz.grade(tmp_path / "typo", tmp_path / "answers.csv")
    assert not (tmp_path / "typo").exists()


def test_a_mark_under_a_corrected_name_keeps_the_papers_answers(rows, out, quiz, tmp_path):
    grade(out, rows)
    sums(quiz, out, roster=roster(tmp_path, CLASS | {"0000731": "Zoë Lee"}))
    grade(out, override={("zoë lee", "1a"): "0"})
    assert scores(out)[3] == ("1", "")


def test_a_name_that_a_missing_student_shares_is_refused(quiz, out, tmp_path):
    rows = sums(quiz, out, roster=roster(tmp_path, {"0011": "Kim", "0012": "Kim"}))
    grade(out, rows[:1])
    with pytest.raises(InputError, match="could be any of these"):
        grade(out, override={("Kim", "score"): "0"})
    grade(out, override={("12", "score"): "0"})
    assert scores(out) == [FULL, ("0", "")]


def test_a_mark_that_was_taken_back_stays_so_under_the_same_file(rows, out):
    filed = [rows[0] | {"1a mark": "0"}]
    grade(out, filed, override={(rows[0]["code"], "1a"): ""})
    grade(out, filed)
    assert scores(out)[0] == FULL


def test_late_marks_come_back_after_two_new_editions(rows, out, quiz):
    sums(quiz, out, fresh=True)
    grade(out, rows[:1], override={(rows[0]["code"], "1a"): "0.5"})
    sums(quiz, out, fresh=True)
    grade(out, rows[1:2])
    assert scores(out)[:2] == [("1.5", ""), FULL]


def test_a_corrected_id_beside_an_explanations_mark_leaves_one_script(tmp_path, out):
    write(tmp_path / "kinds.yaml", KINDS)
    quiz = write(tmp_path / "q.yaml", "questions: [kinds]")
    code = fairquiz.build(quiz, out=out, formats=["json"]).papers[0].code
    for id in ("1001", "1002"):
        grade(out, [{"code": code, "id": id, "1a": "ABCD", "1b": "", "1c": "1"}])
    assert [row["id"] for row in marks(out).values()] == ["1002"]
