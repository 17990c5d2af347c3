import csv

import openpyxl
import pytest

from fairquiz.system.spreadsheets import read_sheet
from support import CLASS, build_json, roster, write


def rows(out, encoding="utf-8-sig", delimiter=","):
    with (out / "responses.csv").open(encoding=encoding, newline="") as file:
        return list(csv.reader(file, delimiter=delimiter))


def test_there_is_a_row_for_each_paper_and_a_column_for_each_part(quiz, out, tmp_path):
    data, _ = build_json(quiz, out, roster=roster(tmp_path, CLASS))
    codes = [paper["code"] for paper in data["papers"]]
    assert rows(out) == [
        ["code", "id", "name", "1a", "1b"],
        *([code, *student, "", ""] for code, student in zip(codes, CLASS.items(), strict=True)),
    ]


def test_a_name_is_never_a_formula(quiz, out, tmp_path):
    build_json(quiz, out, roster=roster(tmp_path, {"0001": "=1+1", "0002": "@Ada"}))
    assert [row[2] for row in rows(out)[1:]] == ["'=1+1", "'@Ada"]


@pytest.mark.parametrize(
    ("encoding", "delimiter"), [("utf-8-sig", ","), ("cp949", ";"), ("utf-16", "\t")]
)
def test_a_late_student_is_added_below_what_the_teacher_typed(
    quiz, out, tmp_path, encoding, delimiter
):
    students = {"0001": "김똠"}
    (paper,) = build_json(quiz, out, roster=roster(tmp_path, students))[0]["papers"]
    typed = f"Name|Code|1a|1b|note\r\n김똠|{paper['code']}|미정|B|늦게 냄".replace("|", delimiter)
    (out / "responses.csv").write_bytes(typed.encode(encoding))
    data, _ = build_json(quiz, out, roster=roster(tmp_path, students | {"0002": "남궁하늘"}))
    assert (out / "responses.csv").read_bytes().startswith(typed.encode(encoding))
    assert rows(out, encoding, delimiter)[2:] == [
        ["남궁하늘", data["papers"][1]["code"], "", "", ""]
    ]


def test_a_file_that_is_not_understood_is_left_alone(quiz, out):
    build_json(quiz, out, students=1)
    (out / "responses.csv").write_bytes(b"\0\1\2")
    assert "left as it is" in build_json(quiz, out, students=2)[1]
    assert (out / "responses.csv").read_bytes() == b"\0\1\2"


def test_an_account_reaches_the_record(quiz, out, tmp_path):
    path = write(tmp_path / "class.csv", "id,name,username\n0012,Ann Lee,al\n")
    (paper,) = build_json(quiz, out, roster=path)[0]["papers"]
    assert paper["account"]["login"] == "al"


def test_the_workbook_has_the_same_table_all_as_text(quiz, out, tmp_path):
    students = CLASS | {"0001": "=1+1", "0002": "<r>A & B</r>"}
    data, _ = build_json(quiz, out, roster=roster(tmp_path, students))
    owners = zip(data["papers"], students.items(), strict=True)
    expected = [
        ("code", "id", "name", "1a", "1b"),
        *((paper["code"], *student, "", "") for paper, student in owners),
    ]
    assert [row.cells for row in read_sheet(out / "responses.xlsx").rows] == expected
    sheet = openpyxl.load_workbook(out / "responses.xlsx").active
    assert [tuple(cell or "" for cell in row) for row in sheet.values] == expected
    assert {cell.number_format for row in sheet for cell in row} == {"@"}
    assert sheet["C6"].data_type == "s"
    assert sheet.freeze_panes == "D2"


def test_an_untouched_workbook_is_written_again(quiz, out, tmp_path):
    build_json(quiz, out, roster=roster(tmp_path, CLASS | {"0001": "<r>A</r>"}))
    data, notes = build_json(quiz, out, roster=roster(tmp_path, CLASS | {"0002": "Late"}))
    codes = [row.cells[0] for row in read_sheet(out / "responses.xlsx").rows[1:]]
    assert codes == [paper["code"] for paper in data["papers"]]
    assert "xlsx" not in notes


@pytest.mark.parametrize(("cell", "typed"), [("D2", "1/3"), ("C2", "Another name")])
def test_an_edited_workbook_is_kept_and_set_aside_with_its_edition(
    quiz, out, tmp_path, cell, typed
):
    build_json(quiz, out, roster=roster(tmp_path, CLASS))
    book = openpyxl.load_workbook(path := out / "responses.xlsx")
    book.active[cell] = typed
    book.save(path)
    saved = path.read_bytes()
    assert "xlsx" not in build_json(quiz, out)[1]
    data, notes = build_json(quiz, out, roster=roster(tmp_path, CLASS | {"0002": "Late"}))
    assert f"yourself: Late 0002 (paper {data['papers'][-1]['code']})." in notes
    assert path.read_bytes() == saved
    build_json(quiz, out, fresh=True)
    assert (out / "editions" / "1" / path.name).read_bytes() == saved != path.read_bytes()


def test_a_damaged_workbook_is_left_alone(quiz, out):
    build_json(quiz, out, students=1)
    (out / "responses.xlsx").write_bytes(b"PK\3\4")
    assert "responses.xlsx was left as it is" in build_json(quiz, out, students=2)[1]
    assert (out / "responses.xlsx").read_bytes() == b"PK\3\4"
