"""Rosters as teachers bring them, through `fairquiz build --roster`."""

import openpyxl
import pytest
from click.testing import CliRunner

from fairquiz.cli import main
from fairquiz.rosters.columns import student_number_rank
from fairquiz.rosters.roster import load_roster
from fairquiz.rosters.student import is_ruined
from support import record

STAFFED = """\
First Name,Last Name,SID,Email,Role
Ann,Lee,0011,ann@x.org,Student
Tom,Ash,,tom@x.org,TA
Ida,Roe,0011,ida@x.org,Instructor
Bob,Kim,0012,bob@x.org,Waitlisted
"""
ENGLISH = "Ann Lee\nRobert Smith\nChristine Jones\nMichael Brown\nSarah Wilson\n" * 6


@pytest.fixture
def path(tmp_path):
    return tmp_path / "class.csv"


@pytest.fixture
def build(quiz, out, path):
    """The students who get papers, or the message of a refusal."""

    def build(text=None, encoding="utf-8"):
        if text is not None:
            path.write_bytes(text.encode(encoding))
        arguments = ["build", quiz, "--roster", path, "--out", out, "--format", "json"]
        result = CliRunner().invoke(main, list(map(str, arguments)))
        if result.exit_code:
            assert result.exit_code == 2
            assert not (out / "quiz.json").exists()
            return result.output
        return [(each["student"]["id"], each["student"]["name"]) for each in record(out)["papers"]]

    return build


def test_staff_get_no_paper_and_the_id_is_the_sid(build, path):
    assert build(STAFFED) == [("0011", "Ann Lee"), ("0012", "Bob Kim")]
    roster = load_roster(path)
    assert [seat.account.email for seat in roster.seats] == ["ann@x.org", "bob@x.org"]
    staff, unknown = roster.notes
    assert staff.endswith("no paper: Tom Ash (TA); Ida Roe (Instructor).")
    assert ": Bob Kim (Waitlisted)." in unknown


@pytest.mark.parametrize(
    ("heading", "student", "staff"),
    [
        ("Role", "Student", "Non-editing teacher"),
        ("Roles", "TA; Student", "Teacher; Manager"),
        ("Type", "StudentEnrollment", "TaEnrollment"),
        ("Course Role", "", "teaching assistant"),
        ("역할", "학생", "조교"),
        ("구분", "청강생", "담당 교수"),
    ],
)
def test_roles(build, heading, student, staff):
    assert build(f"id,name,{heading}\n1,Ann,{student}\n2,Tom,{staff}") == [("1", "Ann")]


def test_a_student_is_not_staff_by_name(build):
    assert build("surname,given\nTa,Linh\nReader,Al") == [(None, "Linh Ta"), (None, "Al Reader")]


@pytest.mark.parametrize(
    "heading", ["SID", "UIN", "UID", "Roll No", "Matric No.", "NetID", "Student #", "Reg. No"]
)
def test_headings_of_student_numbers(build, heading):
    assert build(f"{heading},Name,Email\n0011,Ann,a@x.org") == [("0011", "Ann")]


def test_the_uin_is_preferred_to_the_uid(build):
    assert build("UID,UIN,Name,Role\nalee2,650011,Ann,Student") == [("650011", "Ann")]


def test_the_rank_of_a_heading():
    ranks = [student_number_rank(cell) for cell in ("Student ID", "학번", "SID", "UID", "NetID")]
    assert ranks == sorted(set(ranks))
    assert student_number_rank("Student") is student_number_rank("번호") is None


@pytest.mark.parametrize(
    "names", [["Sid", "Ann"], ["Ann", "Sid", "Bo"], ["Ann Lee", "Summer Fall"], ["Summer Lee"]]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_plain_list_needs_no_header(build, names, newline):
    assert build(newline.join(names)) == [(None, name) for name in names]


def test_a_double_spaced_list_has_no_title(build):
    assert build("Ann\n\nBo\n\nCy") == [(None, "Ann"), (None, "Bo"), (None, "Cy")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Fairness Spring\nAnn Lee\nBob Kim", "'Fairness Spring' is a title or a student"),
        ("Data Ethics\n\nAnn Lee\nBob Kim", "'Data Ethics' is a title or a student"),
        ("Data Ethics\n======\nAnn Lee\nBob Kim", "'Data Ethics' is a title or a student"),
        ("Data Ethics\nAnn Lee,0011\nBob Kim,0012", "'Data Ethics' is a title or a student"),
        ("공정성 수업\n김똠\n이수", "is a title or a student"),
        ("Ann Lee,Student\nTom Ash,TA", "roles and no header"),
        ("name,role\nTom,TA", "every role in the roster is one of staff"),
    ],
)
def test_a_doubt_is_put_to_the_teacher(build, text, message):
    assert message in build(text)


def test_a_first_line_that_passes_for_a_name_is_quoted(path):
    path.write_text("Data Ethics\nAnn Lee")
    assert "'Data Ethics', was read as a student" in load_roster(path).notes[0]
    path.write_text("name\nSummer Lee\nAnn Lee")
    assert load_roster(path).notes == []


@pytest.mark.parametrize("others", ["", ENGLISH], ids=["alone", "among English names"])
@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("山田太郎", "shift_jis"),
        ("王秀英\n张伟\n刘洋", "gbk"),
        ("陳怡君\n林志豪", "big5"),
        ("Łukasz Wójcik", "cp1250"),
        ("Иван Петров", "cp1251"),
    ],
)
def test_another_encoding_is_refused(build, others, name, encoding):
    assert "UTF-8" in build(f"name\n{others}{name}\n", encoding)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_the_encodings_that_are_read(build, encoding):
    text = "학번,성명\n1,김똠\n2,남궁하늘\n"
    assert build(text, encoding) == [("1", "김똠"), ("2", "남궁하늘")]


def test_a_control_character_does_not_hide_utf_8(build):
    assert build(f"name\n{ENGLISH}Zoe\vPark")[-1] == (None, "Zoe Park")


def test_a_quiz_file_is_utf_8(build, quiz):
    quiz.write_bytes("title: 3주차 과제\nquestions: [sum]\n".encode("cp949"))
    assert "quiz.yaml: this is not UTF-8" in build("Ann")


def test_a_workbook_keeps_the_zeros_that_it_shows(build, path):
    book = openpyxl.Workbook()
    book.active.append(["id", "name"])
    book.active.append([731, "Ann"])
    book.active["A2"].number_format = "0000000"
    book.save(path)
    assert build() == [("0000731", "Ann")]


def test_ruined_ids():
    assert all(map(is_ruined, ["2.05E+04", "2,05e+04", "2E+11", "#N/A", "#REF!"]))
    assert not any(map(is_ruined, ["", "20500", "2E04", "#0012", "a+1@x.org"]))
