"""Each LMS's importer is stood in for by its published rules. None is a live LMS."""

import csv
import re
from fractions import Fraction
from types import SimpleNamespace
from typing import NamedTuple

import pytest

from fairquiz.errors import InputError
from fairquiz.marking.reports.gradebooks import write_gradebooks
from fairquiz.marking.results import Marks, Result
from fairquiz.rosters.issued_paper import Paper
from fairquiz.rosters.roster import read_roster
from fairquiz.rosters.student import Account, Student
from support import SHARED


class User(NamedTuple):
    name: str
    number: str
    login: str
    email: str
    canvas_id: str


# Each one's student number is the other's number in Canvas.
ANN = User("Ann Lee", "0052", "al", "al@example.org", "51")
KIM = User("김똠", "0051", "tk", "tk@example.org", "52")
NAMESAKE = User("Ann Lee", "0099", "al2", "al2@example.org", "53")
COURSE = [ANN, KIM, NAMESAKE]


def only(field, value, course=COURSE):
    return [user for user in course if value and getattr(user, field) == value]


def canvas(text):
    """lib/gradebook_importer.rb"""
    header, *rows = csv.reader(text.splitlines())
    assert header[:5] == ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]
    dropped = "(Current|Final) (Score|Points|Grade)|Override (Score|Grade)"
    (title,) = [each for each in header[5:] if not re.search(dropped, each)]
    scores = {}
    for row in rows:
        if "Points Possible" not in row[0]:
            found = only("canvas_id", row[1].lstrip("0")) or only("number", row[2])
            for user in (found or only("login", row[3]) or only("name", row[0]))[:1]:
                if row[header.index(title)] == "EX":
                    scores[user] = "excused"
                    continue
                whole, _, decimals = row[header.index(title)].replace(",", ".").rpartition(".")
                scores[user] = float(f"{whole.replace('.', '')}.{decimals}" if whole else decimals)
    return scores


def moodle(text, column=-1):
    """grade/import/csv/classes/load_data.php, whichever key column the teacher maps."""
    header, *rows = csv.reader(text.splitlines())
    fields = {"ID number": "number", "Email address": "email", "Username": "login"}
    imports = []
    for at, heading in enumerate(header[:-2]):
        user, scores = None, {}
        for row in rows:
            if row[at]:
                (user,) = only(fields[heading], row[at])
            scores[user] = float(row[column])
        imports.append(scores)
    assert all(each == imports[0] for each in imports)
    return imports[0]


def blackboard(text):
    """Blackboard help, "Uploading or Downloading Grade Center Items for Working Offline"."""
    lines = text.removeprefix("\ufeff").splitlines()
    assert all(re.fullmatch(r'"[^"]*"(,"[^"]*")*', line) for line in lines)
    rows = csv.DictReader(lines)
    return {only("login", row["Username"])[0]: float(row[rows.fieldnames[-1]]) for row in rows}


def brightspace(text):
    """D2L help, "Importing grades"."""
    rows = csv.DictReader(text.splitlines())
    *keys, item, end = rows.fieldnames
    assert end == "End-of-Line Indicator"
    assert re.fullmatch(r"""'?[^/"*<>+=|,%]{1,128} Points Grade( <.*>)?""", item)
    fields = {"OrgDefinedId": "number", "Username": "login"}
    scores = {}
    for row in rows:
        assert row[end] == "#"
        (user,) = {only(fields[key], row[key].removeprefix("#"))[0] for key in keys}
        scores[user] = float(row[item])
    return scores


IMPORTERS = {each.__name__: each for each in (canvas, moodle, blackboard, brightspace)}


def result(student, account, score, most=10, problems=()):
    key = f"{student}{account}{score}"
    return Result(key, None, None, student, account, [], Fraction(score), Fraction(most), problems)


def enrolled(user, score, **options):
    account = Account(user.email, user.login, user.canvas_id, "A")
    return result(Student(user.number, user.name), account, score, **options)


@pytest.fixture
def write(tmp_path):
    def write(*results, column=None, title="Quiz 3", missing=(), excused=(), language="en"):
        book = SimpleNamespace(record=SimpleNamespace(title=title, language=language))
        marks = Marks([*results], [*missing], [], book, [*excused])
        notes = write_gradebooks(marks, tmp_path, column or title)
        names = ("canvas", "moodle", "blackboard", "brightspace")
        files = [path for lms in names for path in tmp_path.glob(f"gradebook-{lms}.csv")]
        texts = {path.stem.removeprefix("gradebook-"): path.read_text("utf-8") for path in files}
        return texts, notes

    return write


def imported(texts):
    return {lms: IMPORTERS[lms](text) for lms, text in texts.items()}


def everywhere(scores):
    return dict.fromkeys(IMPORTERS, scores)


def headings(texts):
    rows = {lms: next(csv.reader(text.splitlines())) for lms, text in texts.items()}
    return [row[-2 if lms == "brightspace" else -1] for lms, row in rows.items()]


@pytest.mark.parametrize(
    "title", ["Quiz 3", "Quiz Final Score", "ID", "퀴즈; 1, 2\n=3", "%", "a" * 200]
)
def test_every_lms_gives_each_student_their_score(write, title):
    results = enrolled(ANN, "20/3"), enrolled(KIM, 0), enrolled(NAMESAKE, 10)
    texts, _ = write(*results, title=title)
    assert imported(texts) == everywhere({ANN: 6.6667, KIM: 0, NAMESAKE: 10})


def test_a_class_with_nothing_amiss_has_no_notes(write):
    texts, notes = write(enrolled(ANN, 7))
    assert notes == []
    assert texts["canvas"].splitlines()[1] == "    Points Possible,,,,,10"


def test_a_plain_roster_is_matched_by_student_number_and_never_by_name(write):
    texts, notes = write(result(Student("0052", "Ann Lee"), None, 7))
    assert imported(texts) == {lms: {ANN: 7} for lms in ("canvas", "moodle", "brightspace")}
    assert notes == ["No gradebook file for Blackboard (it needs usernames in the roster)."]
    texts, _ = write(result(Student("7777", "Ann Lee"), None, 7))
    assert canvas(texts["canvas"]) == {}


def test_an_email_or_a_username_is_not_passed_off_as_a_student_number(write):
    texts, _ = write(result(Student(ANN.email), None, 7))
    assert moodle(texts["moodle"]) == {ANN: 7}
    assert "brightspace" not in texts
    texts, _ = write(result(Student("al"), Account(login="al"), 7))
    assert imported(texts) == everywhere({ANN: 7})


def test_a_student_without_a_number_takes_no_one_elses_score(write):
    numberless = result(Student(KIM.email, KIM.name), Account(KIM.email, KIM.login), 2)
    texts, notes = write(enrolled(ANN, 7), numberless)
    assert (imported(texts), notes) == (everywhere({ANN: 7, KIM: 2}), [])


def test_only_final_scores_are_written_and_the_last_result_counts(write):
    texts, notes = write(
        *(enrolled(ANN, 9), enrolled(ANN, 4), enrolled(KIM, 8)),
        enrolled(KIM, 3, problems=("1a is unreadable",)),
        missing=[Paper("K7Q2", Student(NAMESAKE.number, NAMESAKE.name), ())],
    )
    assert imported(texts) == everywhere({ANN: 4})
    (note,) = notes
    assert "1 with no final score, 1 with nothing handed in" in note


def test_students_who_cannot_be_matched_are_named_once(write):
    texts, notes = write(enrolled(ANN, 7), result(Student(None, "Zoë"), None, 5))
    assert imported(texts) == everywhere({ANN: 7})
    (note,) = notes
    assert note.endswith("Zoë.")


def test_a_key_that_two_students_share_is_not_used(write):
    texts, _ = write(enrolled(ANN, 7), enrolled(KIM._replace(email=ANN.email.upper()), 2))
    assert imported(texts) == everywhere({ANN: 7, KIM: 2})


def test_no_cell_is_a_formula(write):
    hostile = result(Student("=1+1", "@A"), Account("+a@example.org", "-a", "60", "=B"), 1)
    texts, notes = write(enrolled(ANN, 7), hostile, title="=C")
    cells = [cell for text in texts.values() for r in csv.reader(text.splitlines()) for cell in r]
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]
    assert imported(texts) == everywhere({ANN: 7})
    assert "Moodle, Blackboard, Brightspace" in notes[-1]


def test_a_score_out_of_another_maximum_is_scaled(write):
    texts, notes = write(enrolled(ANN, 7), enrolled(KIM, 5), enrolled(NAMESAKE, 9, most=12))
    assert imported(texts) == everywhere({ANN: 7, KIM: 5, NAMESAKE: 7.5})
    assert "scaled" in notes[0]


@pytest.mark.parametrize(
    ("at", "column"),
    [
        (0, "Week 3 (88012)"),
        (2, "Week 3 [Total Pts: 10 Score] |410233"),
        (3, "Week 3 Points Grade <Numeric MaxPoints:10>"),
    ],
)
def test_a_heading_of_one_lms_is_kept_for_it_and_is_a_title_for_the_others(write, at, column):
    texts, notes = write(enrolled(ANN, 7), column=column)
    expected = ["Week 3", "Week 3", "Week 3", "Week 3 Points Grade <Numeric MaxPoints:10>"]
    expected[at] = column
    assert (headings(texts), notes) == (expected, [])


def test_a_number_in_the_quizs_title_is_no_assignment_id(write):
    texts, notes = write(enrolled(ANN, 7), title="Rates (2)")
    assert headings(texts)[:2] == ["Rates [2]", "Rates (2)"]
    assert "Rates [2]" in notes[0]


@pytest.mark.parametrize(
    ("column", "score"),
    [
        ("Week 3 [Total Pts: 100 Score] |410233", 70),
        ("Week 3 Points Grade <Numeric MaxPoints:2,5 Weight:10>", 1.75),
        ("Week 3 (out of 20)", 14),
        ("Week 3 (88012) (5점 만점)", 3.5),
        ("Week 3 [Total Pts: 0 Text] |410233", 7),
    ],
)
def test_scores_are_scaled_to_the_maximum_that_a_heading_states(write, column, score):
    texts, _ = write(enrolled(ANN, 7), column=column)
    assert imported(texts) == everywhere({ANN: score})
    assert headings(texts)[1] == "Week 3"
    assert moodle(texts["moodle"], -2) == {ANN: 70}
    assert float(texts["canvas"].splitlines()[1].split(",")[-1]) == pytest.approx(score / 0.7)


def test_an_ambiguous_maximum_is_refused(write):
    with pytest.raises(InputError, match="'1,000'"):
        write(enrolled(ANN, 7), column="Week 3 [Total Pts: 1,000 Score] |410233")


@pytest.mark.parametrize(
    ("language", "heading"), [("en", "Quiz 3 (% for a new item)"), ("ko", "Quiz 3 (새 항목용 %)")]
)
def test_a_new_item_in_moodle_gets_the_same_share_of_100(write, language, heading):
    texts, _ = write(enrolled(ANN, 22, most=22), enrolled(KIM, 5.5, most=22), language=language)
    assert texts["moodle"].splitlines()[0].split(",")[-2:] == [heading, "Quiz 3"]
    assert moodle(texts["moodle"], -2) == {ANN: 100, KIM: 25}
    assert moodle(texts["moodle"]) == {ANN: 22, KIM: 5.5}


def test_an_excused_student_is_excused_in_canvas_and_has_no_score_elsewhere(write):
    away = Paper("K7Q2", Student(KIM.number, KIM.name), ())
    texts, (note,) = write(enrolled(ANN, 7), excused=[away])
    assert imported(texts) == everywhere({ANN: 7}) | {"canvas": {ANN: 7, KIM: "excused"}}
    assert "EX" in note


@pytest.mark.skipif(not SHARED.exists(), reason="the sample rosters are absent")
@pytest.mark.parametrize("name", ["canvas.csv", "moodle.csv", "blackboard.xls", "brightspace.csv"])
def test_an_lmss_own_export_is_enough_for_its_import(write, name):
    seats = read_roster(SHARED / "class-files" / "rosters" / name)
    texts, _ = write(*(result(seat.student, seat.account, 5) for seat in seats))
    rows = texts[name.partition(".")[0]].splitlines()
    assert len([row for row in rows if re.search(r',"?5"?(,#)?$', row)]) == 6
