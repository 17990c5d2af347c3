"""Attempts in Moodle and Canvas, read as the answers that would stand on paper."""

import json
import re
import shutil
from fractions import Fraction
from functools import cache
from random import Random

import pytest

import fairquiz
from fairquiz.errors import InputError
from fairquiz.marking.editions import Editions
from fairquiz.marking.log import Answer
from fairquiz.marking.readers.canvas import read_canvas
from fairquiz.marking.readers.moodle import read_moodle
from fairquiz.rosters.student import Account
from fairquiz.system.spreadsheets import read_sheet
from lms.banks import MODEL, write_quiz
from lms.student import table, value
from marking.lms_reports import (
    canvas_bank,
    canvas_cell,
    canvas_table,
    moodle_bank,
    moodle_cell,
    moodle_row,
    moodle_table,
    save,
)
from marking.sitting import command, marks
from support import record, write

SMALL = ["gap", "select", "three", "order", "lists", "reasons"]
QUIZZES = {
    "small": {"questions": SMALL},
    "kinds": {
        "questions": [
            *("construct", "explain", "tables", "twelve", "twelve-ticks", "drawn-options"),
            *("mixed", "orders", "nasty-choice", "nasty-select", "nasty-lists"),
        ]
    },
    "fine": {"tolerance": 1e-4, "questions": ["share", "special", "three", "large"]},
    "as choices": {"numbers": "choice", "questions": ["gap", "special", "large"]},
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    @cache
    def build(name):
        folder = tmp_path_factory.mktemp("lms")
        if name in QUIZZES:
            quiz, options = write_quiz(folder, QUIZZES[name]), {"variants": 2}
        else:
            # The languages take turns through the bank.
            ids = [item.id for item in fairquiz.list_bank().items][["en", "ko"].index(name) :: 2]
            quiz = write(folder / "quiz.yaml", json.dumps({"questions": ids, "seed": name}))
            options = {"variants": 1, "language": name}
        fairquiz.build(quiz, out=folder / "out", formats=["moodle", "canvas-json"], **options)
        return folder / "out"

    return build


@pytest.fixture
def read(built, tmp_path):
    def read(reader, rows, name="small", delimiter=","):
        path = save(tmp_path / "report.csv", rows, delimiter)
        return reader(read_sheet(path), Editions(built(name)), path.name)

    return read


def respond(box, turn, chance):
    if box.kind == "text":
        return (
            [box.right, "-0.25", "1,5; 2"][turn % 3] if not box.right.isalpha() else "ABC"[turn % 3]
        )
    count = len(box.options)
    if box.kind == "one":
        return [(box.right[0] + turn) % count]
    return sorted(chance.sample(range(count), chance.randint(1, count))) if turn else box.right


def check(part, boxes, given, answer, text):
    """Whether an answer is what was entered, by the record and by what the LMS showed."""
    box, labels = boxes[0], [option["label"] for option in part.get("options", [])]
    if len(boxes) > 1:
        return answer == Answer(", ".join(box.options[n] for (n,) in given))
    if box.options and labels:
        return answer == Answer(", ".join(labels[n] for n in given[0]))
    if box.options:
        option, right = box.options[given[0][0]], given[0] == box.right
    elif labels or not re.fullmatch("[A-Z]", box.right):
        return answer == Answer(given[0])
    else:
        passage = text.split(f"[part{part['name'][-1]}]")[0]
        option = re.split(r"[A-Z]\. ", passage[passage.rindex(f"{given[0]}. ") + 3 :])[0]
        right = given[0] == box.right
    if part["kind"] == "explain":
        return bool(answer.chosen and answer.text) and (answer.chosen == "model") == right
    if part["kind"] == "construct":
        return table(answer.text) == table(option)
    return value(answer.text) == value(option, "mass")


@pytest.mark.parametrize("lms", ["moodle", "canvas-json", "canvas"])
@pytest.mark.parametrize("name", ["en", "ko", "kinds", "fine", "as choices"])
def test_every_option_and_typed_answer_comes_back(built, read, name, lms):
    folder, chance = built(name), Random(1)
    kept = record(folder)
    parts = {question["id"]: question["parts"] for question in kept["questions"]}
    bank = moodle_bank(folder) if lms == "moodle" else canvas_bank(folder, lms == "canvas")
    by_id = {shown.id: shown for shown in bank}
    cell = moodle_cell if lms == "moodle" else canvas_cell
    sat, attempts = {}, []
    for turn in range(6):
        hand = [by_id[pool[turn % len(pool)]] for pool in kept["pools"]]
        given = [[respond(box, turn, chance) for box in shown.boxes] for shown in hand]
        sat[f"00{turn}"] = [*zip(hand, given, strict=True)]
        asked = [(shown.text, cell(shown, each)) for shown, each in sat[f"00{turn}"]]
        attempts.append((f"00{turn}", 1, chance.sample(asked, len(asked))))
    if lms == "moodle":
        rows = moodle_table([moodle_row(id, asked) for id, _, asked in attempts])
        reading = read(read_moodle, rows, name)
    else:
        reading = read(read_canvas, canvas_table(attempts), name)
    assert sorted(each.id for each in reading.submissions) == sorted(sat)
    faults = []
    for each in reading.submissions:
        assert each.questions == tuple(shown.id for shown, _ in sat[each.id])
        assert (each.doubts, each.stray) == ([], None)
        for shown, given in sat[each.id]:
            at = 0
            for part in parts[shown.id]:
                places = part["kind"] == "order" and lms == "moodle"
                span = slice(at, at := at + (len(part["options"]) if places else 1))
                answer = each.answers[part["name"]]
                if answer.unreadable or not check(
                    part, shown.boxes[span], given[span], answer, shown.text
                ):
                    faults.append((part["name"], given[span], answer))
    assert faults == []


@pytest.fixture
def moodle(built):
    """A variant of each question of the small quiz."""
    return dict(zip(SMALL, moodle_bank(built("small"))[::2], strict=True))


@pytest.fixture
def canvas(built):
    return dict(zip(SMALL, canvas_bank(built("small"))[::2], strict=True))


def asked(bank, **cells):
    return [(shown.text, cells.get(item, "")) for item, shown in bank.items()]


def in_moodle(read, moodle, **cells):
    rows = moodle_table([moodle_row("007", asked(moodle, **cells))])
    return read(read_moodle, rows).submissions[0].answers


def in_canvas(read, canvas, **cells):
    return (
        read(read_canvas, canvas_table([("007", 1, asked(canvas, **cells))])).submissions[0].answers
    )


@pytest.mark.parametrize(
    ("language", "label", "id"),
    [
        ("en", "part {}: {}", "007"),
        ("ko", "부분 {}: {}", "007"),
        ("ko", "{}번 부분: {}", "007"),
        ("fr", "partie {} : {}", "s007@example.org"),
    ],
)
def test_moodle_is_read_in_any_language_below_a_title(read, moodle, language, label, id):
    cell = moodle_cell(moodle["three"], ["-1/2", "", [1]], label)
    row = moodle_row("007", asked(moodle, gap="'-0.5", select="-", three=cell), name=("김", "똠"))
    header, row = moodle_table([row], language)
    rows = [["Week 3"], [], [cell.upper() for cell in header], row]
    (one,) = read(read_moodle, rows, delimiter=";").submissions
    assert (one.id, one.name, one.line) == (id, "김똠", 4)
    assert one.account == Account("s007@example.org")
    texts = [one.answers[name].text for name in ("1a", "2a", "3a", "3b", "3c")]
    assert texts == ["-0.5", "", "-1/2", "", "B"]


@pytest.mark.parametrize(
    "dates",
    [
        ("30 September 2026  9:00 AM", "2 October 2026  12:05 AM", "2 October 2026  1:00 PM"),
        ("2026년 9월 30일  오전 9:00", "2026년 10월 2일  오전 11:00", "2026년 10월 2일  오후 1:00"),
    ],
)
def test_moodle_attempts_run_from_unfinished_to_latest(read, moodle, dates):
    rows = [
        moodle_row("007", asked(moodle, gap="3"), dates[2]),
        moodle_row("007", asked(moodle, gap="1"), dates[0]),
        moodle_row("007", asked(moodle, gap="0"), dates[2], finished=False),
        moodle_row("007", asked(moodle, gap="2"), dates[1]),
        ["Ng", "Bo", "008", "bo@example.org", *["-"] * 23],
    ]
    found = read(read_moodle, moodle_table(rows)).submissions
    assert [each.answers["1a"].text for each in found] == ["0", "1", "2", "3"]
    assert [each.doubts for each in found] == [["the attempt is not finished"], [], [], []]


def sat(built, tmp_path, reports, *options):
    """Marks each report under a name of its own. Gives the one row of marks.csv."""
    folder = shutil.copytree(built("small"), tmp_path / "out", dirs_exist_ok=True)
    for n, rows in enumerate(reports):
        command("grade", folder, save(tmp_path / f"{n}.csv", moodle_table(rows)), "--no-feedback")
    command("grade", folder, "--no-feedback", *options)
    (row,) = marks(folder).values()
    return row


def test_attempts_whose_dates_cannot_be_read_are_in_doubt(built, tmp_path, moodle):
    rows = [moodle_row("007", asked(moodle), f"{day}/9/26 10:00") for day in (9, 8)]
    assert sat(built, tmp_path, [rows])["status"] == "provisional"


def test_an_older_report_marked_later_does_not_replace_an_attempt(built, tmp_path, moodle):
    right = asked(moodle, gap=moodle["gap"].boxes[0].right)
    new = moodle_row("007", right, "2 October 2026  1:00 PM")
    old = moodle_row("007", asked(moodle, gap="99"), "1 October 2026  1:00 PM")
    row = sat(built, tmp_path, [[new], [old]], "--accept", "all")
    assert (row["1a"], row["status"]) == ("1", "")


def test_accepting_makes_no_zero_of_an_unfinished_attempt(built, tmp_path, moodle):
    row = sat(built, tmp_path, [[moodle_row("007", asked(moodle), finished=False)]], "--accept=all")
    assert (row["1a"], row["status"]) == ("", "provisional")
    assert not [*tmp_path.glob("out/marks/gradebook-*")]


@pytest.mark.parametrize("order", [1, -1])
def test_an_attempt_that_was_finished_since_is_one_attempt(built, tmp_path, moodle, order):
    begun = moodle_row("007", asked(moodle, gap="99"), finished=False)
    done = moodle_row("007", asked(moodle, gap=moodle["gap"].boxes[0].right))
    row = sat(built, tmp_path, [[begun], [done]][::order])
    assert (row["1a"], row["status"]) == ("1", "")


@pytest.mark.parametrize("language", ["en", "ko", "fr"])
def test_right_answers_are_never_taken_for_responses(read, moodle, language):
    rows = moodle_table([moodle_row("007", asked(moodle))], language)
    with pytest.raises(InputError, match=r"students' responses.*tick"):
        read(read_moodle, [[c for n, c in enumerate(row) if n < 9 or n % 3 != 1] for row in rows])


@pytest.mark.parametrize("language", ["en", "ko"])
def test_moodle_needs_the_question_text_and_not_the_right_answer(read, moodle, language):
    rows = moodle_table([moodle_row("007", asked(moodle, gap="4"))], language)
    with pytest.raises(InputError, match="tick 'question text'"):
        read(read_moodle, [row[:9] + row[10::3] for row in rows])
    two = [[c for n, c in enumerate(row) if n < 8 or n % 3 != 2] for row in rows]
    assert read(read_moodle, two).submissions[0].answers["1a"] == Answer("4")


@pytest.mark.parametrize(
    ("item", "cell", "names"),
    [
        ("three", "part 1: 1; part 2: 2; part 2: 3; part 3: No. 1: Claim", ["3a", "3b", "3c"]),
        ("three", "part 1: 1; part 2: 2", ["3a", "3b", "3c"]),
        ("three", "part 1: 1; part 2: 2; part 3: No. 9: Claim", ["3c"]),
        ("select", "No. 1: Claim; No. 2: Cl", ["2a"]),
        ("order", "part 1: A; part 2: ; part 3: C; part 4: D", ["4a"]),
        ("order", "part 1: A; part 2: A; part 3: C; part 4: D", ["4a"]),
    ],
)
def test_what_moodle_leaves_uncertain_is_unreadable(read, moodle, item, cell, names):
    answers = in_moodle(read, moodle, **{item: cell})
    assert [name for name, answer in answers.items() if answer.unreadable] == names


def test_ticks_are_read_in_any_order_and_case(read, moodle):
    first, _, third, *_ = moodle["select"].boxes[0].options
    cell = f"_{third.upper()}_\n; {first}"
    assert in_moodle(read, moodle, select=cell)["2a"] == Answer("A, C")


def test_tabs_in_a_question_are_not_taken_for_the_separator(tmp_path):
    text = "_Question ID Q1-K7M2QX_\n" + "\t\t30\n" * 8
    rows = moodle_table([moodle_row("007", [(text, "1")])])
    assert read_sheet(save(tmp_path / "report.csv", rows)).delimiter == ","


def test_questions_from_elsewhere_are_reported(read, moodle, built):
    own, other = asked(moodle, gap="4"), moodle_bank(built("small"))[1]
    unknown, essay = ("_Question ID Q6-XXXXXX_", "5"), ("Any comments?", "No")
    rows = [
        moodle_row("001", [*own[:5], unknown, essay]),
        moodle_row("002", [*[unknown] * 6, essay]),
        moodle_row("003", [*own[:5], (other.text, "1"), essay]),
    ]
    reading = read(read_moodle, moodle_table(rows))
    partly, wholly, twice = reading.submissions
    assert (len(partly.questions), partly.answers["1a"], partly.stray) == (5, Answer("4"), None)
    assert "Q6-XXXXXX" in partly.doubts[0]
    assert "lacks question 6" in partly.doubts[1]
    assert "none of its questions" in wholly.stray
    assert "two variants" in twice.stray
    assert "The report has 1." in reading.notes[0]


@pytest.mark.parametrize("dropped", [(), (7,), (2, 5)])
def test_canvas_attempts_run_from_oldest_to_latest(read, canvas, dropped):
    rows = canvas_table([("007", n, asked(canvas, gap=str(n))) for n in (2, 10, 1)])
    rows = [["Week 3"], *([c for n, c in enumerate(row) if n not in dropped] for row in rows)]
    found = read(read_canvas, rows).submissions
    assert [each.answers["1a"].text for each in found] == ["1", "2", "10"]
    assert (found[0].id, found[0].name) == ("" if 2 in dropped else "007", "김민수")
    assert found[0].account == Account(canvas_id="9007", section="S1")
    assert found[0].answers["3b"] == Answer()


def test_a_skipped_list_in_canvas_is_placed_only_if_that_is_certain(read, canvas, built):
    answers = in_canvas(read, canvas, lists="No. 2: Claim")
    assert answers["5a"].unreadable
    assert answers["5b"].unreadable
    tables = canvas_bank(built("kinds"))[4]
    cell = canvas_cell(tables, [[], tables.boxes[1].right])
    (one,) = read(read_canvas, canvas_table([("7", 1, [(tables.text, cell)])]), "kinds").submissions
    assert one.answers["3a"] == Answer()
    assert sum(map(Fraction, one.answers["3b"].text.split(", "))) == 200


def test_blanks_in_canvas_keep_their_places_or_are_unreadable(read, canvas):
    answers = in_canvas(
        read, canvas, three=r"0\,5,,b", reasons=f",({canvas['reasons'].boxes[1].right})"
    )
    assert [answers[name].text for name in ("3a", "3b", "3c")] == ["0,5", "", "b"]
    assert answers["6b"] == Answer(MODEL, chosen="model")
    answers = in_canvas(read, canvas, three="1,b", reasons="A,A B")
    assert [name for name in answers if answers[name].unreadable] == ["3a", "3b", "3c", "6b"]


def test_a_letter_is_not_read_against_options_that_the_student_did_not_see(read, canvas):
    canvas["reasons"].text = canvas["reasons"].text.replace("too small", "too large")
    assert "not those of this build" in in_canvas(read, canvas, reasons="A,A")["6b"].unreadable


def test_canvas_reports_that_cannot_be_marked_say_why(read, canvas):
    with pytest.raises(InputError, match="question ID"):
        read(read_canvas, canvas_table([("007", 1, [("What is 1 + 1?", "2")])]))
    with pytest.raises(InputError, match="names no students"):
        read(read_canvas, [row[3:] for row in canvas_table([("007", 1, asked(canvas))])])


def test_other_files_are_left_to_other_readers(read, moodle, canvas):
    paper = [
        ["code", "id", "name", "class", "room", "seat", "Total/10", "1a", "2a"],
        ["K7M2QX", "007", "Ann", "x", "y", "z", "", "1: 2", "3"],
    ]
    for reader in (read_moodle, read_canvas):
        assert read(reader, paper) is None
        assert read(reader, []) is None
    assert read(read_moodle, canvas_table([("007", 1, asked(canvas))])) is None
    assert read(read_canvas, moodle_table([moodle_row("007", asked(moodle))])) is None


@pytest.mark.parametrize("lms", ["moodle", "canvas"])
@pytest.mark.parametrize("name", ["en", "ko", "kinds"])
def test_the_answers_that_an_lms_calls_right_earn_every_point(built, tmp_path, name, lms):
    folder = shutil.copytree(built(name), tmp_path / "out")
    bank = moodle_bank(folder) if lms == "moodle" else canvas_bank(folder)
    cell, kept = moodle_cell if lms == "moodle" else canvas_cell, record(folder)
    hand = [shown for shown in bank if shown.id in [pool[0] for pool in kept["pools"]]]
    right = [(shown.text, cell(shown, [box.right for box in shown.boxes])) for shown in hand]
    sat = {"001": right, "002": [(text, "") for text, _ in right]}
    if lms == "moodle":
        rows = moodle_table([moodle_row(id, each) for id, each in sat.items()])
    else:
        rows = canvas_table([(id, 1, each) for id, each in sat.items()])
    results = fairquiz.grade(folder, save(tmp_path / "report.csv", rows)).marks.results
    parts = [p for q in kept["questions"] if q["id"] in [s.id for s in hand] for p in q["parts"]]
    full = sum(part["points"] for part in parts)
    assert sorted(float(each.score) for each in results) == pytest.approx([0, full], abs=0.01)
