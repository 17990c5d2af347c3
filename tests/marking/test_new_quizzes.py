"""The student analysis of New Quizzes, in the layout that third parties report."""

import shutil

import pytest

import fairquiz
from marking.lms_reports import canvas_bank, new_quiz_cell, new_quiz_table, save
from marking.sitting import command, table
from support import record, write

QUIZ = "seed: a\nquestions: [rate-from-table, signed-gap, which-criteria-hold]\n"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("new")
    quiz = write(folder / "q.yaml", QUIZ)
    fairquiz.build(quiz, out=folder / "out", formats=["canvas-json"], variants=2)
    return folder / "out"


@pytest.fixture
def attempt(built):
    """Right answers to the nth variant of each question, but for the cell of the three blanks."""
    bank = {shown.id: shown for shown in canvas_bank(built)}

    def attempt(id, n, blanks=None, number=1):
        hand = [bank[pool[n]] for pool in record(built)["pools"]]
        cells = [new_quiz_cell(each, [box.right for box in each.boxes]) for each in hand]
        cells[1] = cells[1] if blanks is None else blanks
        return id, number, [(each.text, cell) for each, cell in zip(hand, cells, strict=True)]

    return attempt


@pytest.fixture
def grade(built, tmp_path):
    def grade(rows, status=0):
        out = shutil.copytree(built, tmp_path / "out")
        said = command("grade", out, save(tmp_path / "r.csv", rows), "--no-feedback", status=status)
        return said, {} if status else {row["id"]: row for row in table(out / "marks.csv")}

    return grade


def test_each_student_is_marked_on_the_variants_that_they_drew(attempt, grade):
    rows = new_quiz_table([attempt("001", 0), attempt("002", 1), attempt("003", 1, "")])
    _, marks = grade(rows)
    scores = {id: (row["score"], row["max"], row["status"]) for id, row in marks.items()}
    assert scores == {"001": ("8", "8", ""), "002": ("8", "8", ""), "003": ("5", "8", "")}


@pytest.mark.parametrize("cell", ["0,385,1/2", "1/2,1/4", "0,5,0,25,1/4", "1/2,1,200/3400"])
def test_blanks_that_could_be_split_in_another_way_are_unreadable(attempt, grade, cell):
    said, marks = grade(new_quiz_table([attempt("001", 0), attempt("002", 1, cell)]))
    assert [marks["002"][name] for name in ("2a", "2b", "2c", "status")] == [
        *[""] * 3,
        "provisional",
    ]
    assert "which answer belongs to which part" in said


@pytest.mark.parametrize(("earned", "status"), [("3.0", "provisional"), ("0.0", "")])
def test_blanks_in_another_order_are_told_from_a_students_mix_up(attempt, grade, earned, status):
    first, *rest = attempt("002", 1)[2][1][1].split(",")
    cell = ", ".join([*rest, first])
    rows = new_quiz_table([attempt("001", 0), attempt("002", 1, cell)])
    rows[2][rows[2].index(cell) + 1] = earned
    assert grade(rows)[1]["002"]["status"] == status


def test_the_attempt_of_the_highest_number_counts(attempt, grade):
    _, marks = grade(new_quiz_table([attempt("001", 0), attempt("001", 1, ",,", number=2)]))
    assert marks["001"]["score"] == "5"


def test_headings_without_question_ids_are_refused(attempt, grade):
    header, row = new_quiz_table([attempt("001", 0)])
    header = ["Question…" if "Question ID" in cell else cell for cell in header]
    assert "New Quizzes report" in grade([header, row], status=2)[0]


def test_variants_that_share_a_column_are_refused(attempt, grade):
    rows = new_quiz_table([attempt("001", 0)])
    rows += new_quiz_table([attempt("002", 1)])[1:]
    rows[2][rows[0].index("ItemID")] = "999"
    assert "several questions" in grade(rows, status=2)[0]


def test_a_report_with_one_variant_of_every_question_gives_no_final_score(attempt, grade):
    rows = new_quiz_table([attempt("001", 0)])
    said, marks = grade(rows + new_quiz_table([attempt("002", 1)])[1:])
    assert {row["status"] for row in marks.values()} == {"provisional"}
    assert "one variant" in said
