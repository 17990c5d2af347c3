"""A response file as people really save it gives the same marks, or a message."""

import csv
import io

import openpyxl
import pytest

import fairquiz
from fairquiz import InputError
from marking.sitting import marks, sums
from support import roster

CLASS = {"0020417": "김똠", "0020533": "Ann Lee", "0019876": "Bo"}


@pytest.fixture
def grid(quiz, out, tmp_path):
    """The three students earn 2, 1 and 0."""
    rows = sums(quiz, out, roster=roster(tmp_path, CLASS))
    rows[0]["1a"] += ",0"
    rows[1]["1a"] = "미정"
    rows[2] |= {"1a": "1/3", "1b": ""}
    return [list(rows[0]), *(list(row.values()) for row in rows)]


def marked(out, grid, encoding="utf-8", **options):
    text = io.StringIO()
    csv.writer(text, **options).writerows(grid)
    (path := out.parent / "saved.csv").write_bytes(text.getvalue().encode(encoding))
    return scores(out, path)


def scores(out, path):
    fairquiz.grade(out, path, feedback=False)
    return [(row["score"], row["status"]) for row in marks(out).values()]


EXPECTED = [("2", ""), ("1", ""), ("0", "")]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
@pytest.mark.parametrize("delimiter", ",;\t")
def test_separators_and_encodings(out, grid, encoding, delimiter):
    assert marked(out, grid, encoding, delimiter=delimiter) == EXPECTED


CHANGES = {
    "a title and empty rows": lambda g: [["Week 1 answers"], [], g[0], [""] * 5, *g[1:], []],
    "capitals": lambda g: [[cell.upper() for cell in row] for row in g],
    "small letters": lambda g: [[cell.lower() for cell in row] for row in g],
    "spaces": lambda g: [[f" {cell}\xa0" for cell in row] for row in g],
    "columns reversed": lambda g: [row[::-1] for row in g],
    "the header again": lambda g: [*g[:2], g[0], *g[2:]],
    "kept as text": lambda g: [g[0], *([f"'{cell}" if cell else "" for cell in r] for r in g[1:])],
    "short rows": lambda g: [*g[:3], g[3][:-1]],
    "other headings": lambda g: [["Paper", "학번", "성명", "Q1 (a)", "1-b. Which?"], *g[1:]],
    "a form": lambda g: [
        ["Timestamp", "Total score", "What is at the top?", "1a", "1a [Score]", "Answer 1b"],
        *(
            ["2027/01/02 10:04", "0.00 / 0", f"{r[0].lower()} ", r[3], "-- / 0", r[4]]
            for r in g[1:]
        ),
    ],
}


@pytest.mark.parametrize("change", CHANGES)
def test_other_shapes(out, grid, change):
    assert marked(out, CHANGES[change](grid)) == EXPECTED


def test_the_builds_workbook_filled_in(out, grid):
    book = openpyxl.load_workbook(out / "responses.xlsx")
    for row, cells in enumerate(grid[1:], 2):
        book.active.cell(row, 4, cells[3])
        book.active.cell(row, 5, cells[4])
    book.save(out / "responses.xlsx")
    assert scores(out, out / "responses.xlsx") == EXPECTED


def test_a_column_that_is_left_out_is_not_a_wrong_answer(out, grid):
    assert marked(out, [row[:-1] for row in grid])[0] == ("1", "provisional")


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda g: g[1:], "no column is headed with the name of a part"),
        (lambda g: [row[2:] for row in g], "no column holds the papers' codes"),
        (lambda g: [[*row, row[3]] for row in g], "two columns are for '1a'"),
        (lambda g: [g[0], [*g[1][:3], "0", "467", "B"]], "line 2: this row has more cells"),
        (lambda g: [g[0], *(row[:3] for row in g[1:])], "no row holds an answer"),
        (lambda g: [], "no column is headed"),
    ],
)
def test_what_cannot_be_read_gets_a_message(out, grid, change, said):
    with pytest.raises(InputError, match=said):
        marked(out, change(grid))
    assert not (out / "marks.csv").exists()
