import json
import unicodedata
from pathlib import Path

import openpyxl
import pytest

from fairquiz import limits
from fairquiz.errors import InputError
from fairquiz.rosters.roster import read_roster
from fairquiz.rosters.student import Account, Student

SAMPLES = Path(__file__).parents[3] / "shared" / "class-files" / "rosters"
ANSWERS = SAMPLES / "expected.json"
EXPECTED = json.loads(ANSWERS.read_text("utf-8")) if ANSWERS.exists() else {}

BOTH = [("0012", "Ann Lee"), ("0034", "김똠")]
NAMES = [(None, "Ann Lee"), (None, "김똠")]


@pytest.fixture
def read(tmp_path):
    def read(text):
        path = tmp_path / "class.csv"
        path.write_bytes(text.encode())
        return [(seat.student.id, seat.student.name) for seat in read_roster(path)]

    return read


@pytest.mark.skipif(not EXPECTED, reason="the sample rosters are absent")
@pytest.mark.parametrize("name", EXPECTED)
def test_samples(name):
    students = [seat.student for seat in read_roster(SAMPLES / name)]
    assert students == [Student(**each) for each in EXPECTED[name]]


@pytest.mark.parametrize(
    "text",
    [
        "id,name\n0012,Ann Lee\n0034,김똠",
        " FULL_name ; Student  No. \nAnn Lee;0012\n\n김똠;0034\nTotal;2\n",
        'id,name\n="0012",Ann Lee\n\'0034,김똠',
        "id,name\n0012,Ann Lee\nid,name\n0034,김똠\nTotal: 2 students",
        "id,name,surname\n0012,Ann,Lee\n0034,똠,김",
        "0012,Ann Lee\n0034,김똠",
        "```\nid,name\n--,----\n0012,Ann Lee\n0034,김똠\n```",
        "Quiz,name,id\n10,Points Possible,\n7,Ann Lee,0012\n8,김똠,0034",
        "과목코드,12345\n번호,학번,성명\n1,0012,Ann Lee\n2,0034,김똠\n수강,,2명",
        "id,name,quiz\n0012,Ann Lee,7\n0034,김똠,8\nMean,,7.5",
        "0012, Ann Lee\n0034, 김똠",
        "Ann Lee\t0012\n김똠\t0034\nTotal\t2",
        "이름,성,ID 번호,이메일 주소\nAnn,Lee,0012,a@x.org\n똠,김,0034,k@x.org",
        "Last Name,First Name,Username,Student ID\nLee,Ann,al,0012\n김,똠,tk,0034",
        "OrgDefinedId,Username,Last Name,First Name\n#0012,#al,Lee,Ann\n#0034,#tk,김,똠",
        "LastName,FirstName,ID,SIS User ID,SIS Login ID,Section,Name (7)\n,,,,,,Manual Posting\n"
        "    Points Possible,,,,,,10\nLee,Ann,51,0012,al,A,9\n김,똠,52,0034,tk,A,\n"
        "Student,Test,59,,3f9a,A,",
        "수강생 명단\n담당,성명,박교수\n번호,학 번,성 명(한글)\n1,0012,Ann Lee\n2,0034,김똠\n3,,\n"
        "합계,,2명\n출력일: 2026-09-01",
        unicodedata.normalize("NFD", "학번,성명\n0012,Ann Lee\n0034,김똠"),
    ],
)
def test_ids_and_names(read, text):
    assert read(text) == BOTH


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee\n김똠\n",
        "Names\nAnn Lee\n김똠\n총 2명",
        "Statistics 101\nName\nAnn Lee\n김똠",
        "Lee, Ann\n김, 똠",
        "name\nLee, Ann\n김똠",
        '"Lee, Ann"\n"김, 똠"',
        "번호,이름\n1,Ann Lee\n2,김똠",
        'Student,ID,Section,Quiz (7)\n    Points Possible,,,10\n"Lee, Ann",51,A,\n"김, 똠",52,A,',
    ],
)
def test_names_alone(read, text):
    assert read(text) == NAMES


@pytest.mark.parametrize(
    ("text", "students"),
    [
        ("0012\n0034", [("0012", None), ("0034", None)]),
        ("학번\n0012", [("0012", None)]),
        ("a@x.org", [("a@x.org", None)]),
        ("username,name\nalee,Ann", [("alee", "Ann")]),
        ("id,name,email\n,Ann,a@x.org\n-,Bo,", [("a@x.org", "Ann"), (None, "Bo")]),
        ('Student,ID,SIS User ID\n"Lee, Ann",51,\nBo,52,7', [(None, "Ann Lee"), ("7", "Bo")]),
        ("Ann\nAnn", [(None, "Ann"), (None, "Ann")]),
        ("Al King, Jr.\nSum", [(None, "Al King, Jr."), (None, "Sum")]),
        ("Student 1\nStudent 100", [(None, "Student 1"), (None, "Student 100")]),
        ('id,name\n1,"Lee, Ann"\n2,Test Student', [("1", "Lee, Ann"), ("2", "Test Student")]),
        ('id,name\n1,"Ann\r\nB\x07Lee\u200b"', [("1", "Ann B Lee")]),
        (
            "Last Name,First Name,Email Address,Quiz\nDate,,,Sep 8\nPoints,,,10\nDate,Aya,,7",
            [(None, "Aya Date")],
        ),
    ],
)
def test_particular_students(read, text, students):
    assert read(text) == students


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no students"),
        ("id,name\n", "no students"),
        ("id,name\nA1,Ann\n\na1,Bo", "line 4: .*also on line 2"),
        ("id,name\n2.02E+09,Ann", r"line 2: .*2\.02E\+09"),
        ("2,02E+09;Ann", r"line 1: .*2,02E\+09"),
        ("id,name\n#N/A,Ann", "line 2: .*#N/A"),
        ("id,name\n1," + "Ann " * 60, "line 2: the name .*limit"),
        ("id,name\n" + "1" * 201 + ",Ann", "line 2: the id .*limit"),
        ("id,name\n1,Lee, Ann", "line 2: .*more cells"),
        ("학번,성명,학번,성명\n1,김똠,2,이수", "line 1: two columns"),
        ("Matrikel,Name\n0012,Ann\n0034,Bo", "line 1: .*'Matrikel'.*'id'"),
        ("id,Nom\n0012,Ann\n0034,Bo", "line 1: .*'Nom'.*'name'"),
        ("Matrikel,Nom\n0012,Ann\n0034,Bo", "line 1: .*header"),
        ("Ann,Lee\nBo,Kim", "line 1: .*header"),
        ("Ann,85\nBo,92", "line 1: .*header"),
        ("Ann, Bo, Cy", "line 1: .*header"),
        ("0012,Ann,Student\n0034,Bo,Student", "line 1: .*header"),
        ("0012\nAnn\n0034", "line 2: .*header"),
        ("0012 Ann\n0034 Bo", "line 1: .*columns headed"),
        ("0012,Ann\nid,name\n0034,Bo", "line 1: .*above the header"),
        ("Ann\nName\nZoe", "line 1: .*above the header"),
        ("name,quiz\nAnn,7\nMean,7", "line 3: cannot tell whether"),
        ("Class list\nAnn\nBo", "line 1: cannot tell whether"),
        ("id,name\n1,Ann\nSigned by the dean", "line 3: cannot tell whether"),
        ("name,id\nAnn,1\nPrinted 2026-09-01", "line 3: cannot tell whether"),
        ("번호,학과,학번,성명\n1,수학과,,", "line 2: cannot tell whether"),
    ],
)
def test_errors_name_the_file_line_and_cause(read, text, message):
    with pytest.raises(InputError, match=r"class\.csv.*" + message):
        read(text)


def test_the_largest_class(read):
    text = "id,name\n" + "".join(f"{n:07},Ann\n" for n in range(limits.PAPERS))
    assert len(read(text)) == limits.PAPERS
    with pytest.raises(InputError, match="20,000 students"):
        read(text + "x1,Bo")


def test_an_id_with_more_digits_than_a_workbook_keeps(tmp_path):
    book = openpyxl.Workbook()
    book.active.append([20261234567890123, "Ann"])
    book.save(tmp_path / "class.xlsx")
    with pytest.raises(InputError, match="formatted as Text"):
        read_roster(tmp_path / "class.xlsx")


@pytest.mark.parametrize(
    ("text", "account"),
    [
        ("id,name\n0012,Ann Lee", None),
        ("id,name,email,username\n0012,Ann Lee,-,1.2E+11", None),
        (
            'Student,ID,SIS User ID,SIS Login ID,Section\n"Lee, Ann",51,0012,al2.0,MATH 1',
            Account(login="al2.0", canvas_id="51", section="MATH 1"),
        ),
        ("First name,Last name,ID number,Email address\nAnn,Lee,,a@x.org", Account("a@x.org")),
        ("Last Name,First Name,Username,Student ID\nLee,Ann,007,0012", Account(login="007")),
        ("OrgDefinedId,Username,Email\n#0012,#al,a@x.org", Account("a@x.org", "al")),
    ],
)
def test_how_the_lms_knows_a_student_is_kept(tmp_path, text, account):
    (tmp_path / "class.csv").write_text(text)
    assert [seat.account for seat in read_roster(tmp_path / "class.csv")] == [account]
