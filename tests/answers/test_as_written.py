"""Answers as students write them. The browser tests give every text here to the offline drill."""

import csv
import json
from fractions import Fraction

import pytest

import fairquiz
from fairquiz.answers import ChoiceKey, NumberKey, UnreadableError, spellings
from fairquiz.answers.parse import read_number, read_table
from fairquiz.core import NOT_IDENTIFIABLE, UNDEFINED, Table
from fairquiz.document.numerals import as_text, result_tex
from fairquiz.errors import InputError
from fairquiz.items.kinds.order import OrderKey
from fairquiz.items.kinds.select import SelectKey
from fairquiz.labs import calibration, questions
from fairquiz.labs.form import Form
from fairquiz.system.wording import wording
from support import pages, record, run, write

READ = {
    "7/15": [
        *["7/15 = 0.467", "7/15=0.466", "0.467 ≈ 7/15", "7/15 ≈ 0.47", "7/15 (46.7%)", "= 7/15"],
        *["14/(14+16)", "14 ÷ 30", "1 - 8/15", "7/15 × 100%", "46 2/3%", "140/3%", "0 7/15"],
        *["TPR=7/15", "답: 7/15", "ΔTPR = 7/15", "μ₊ = 7/15", "TPR₁ = 7/15", "(a) 7/15"],
        *["TPR = TP/(TP+FN) = 14/30 = 7/15", "P(D=1|Y=1) = 7/15", "집단 1의 TPR은 7/15입니다."],
        *[r"\frac{7}{15}", r"$\dfrac{14}{14+16} \approx 0.467$", "The answer is 7/15."],
        *["PPV_1 = 7/15", "7/15(46.7%)", "7./15"],
    ],
    "0.467": ["약 0.467", "about 0.467", "~0.467", "0.467 정도", "46.7 percent", "0.47 = 0.467"],
    "21/2": ["10 1/2", "10½", r"10\frac{1}{2}", "10 1/2명", "10 1/2 = 10.5"],
    "7": ["seven", "Seven people", "일곱 명", "답: 일곱"],
    "-3/2": ["-1 1/2", "−1½"],
    "-1/10": ["-10%p", "-10 percentage points", "0.4-0.5 = -0.1", "(4-5)/10", "1/-10"],
    "29/100000": ["2.9e-4", "2.9E-04", "2.9×10^-4", "2.9 x 10⁻⁴", r"2.9\times10^{-4}"],
    "1/4": ["0.5²", "(1/2)^2", "0.5**2", "2^-2", "½ × ½"],
    "-1/4": ["-0.5²"],
    "5800": ["5,800명", "5,800 people", "총 5800개", "6000 - 200"],
}
UNREADABLE = [
    *["0.4 or 0.5", "0.4 또는 0.5", "0.4~0.5", "0.4-0.5", "0.4 – 0.5", "(0.4-0.5)", "40-50%"],
    *["2/5 - 1/2", "0.4, 0.5", "0.4/0.5/0.6", "0.4 +- 0.1", "< 0.5", "TPR <= 0.5", "TPR != 0.5"],
    *["1 - TPR = 8/15", "TPR/2 = 0.2", "TPR is not 0.5", "at least: 0.4", "0.467?", "TPR - 0.5"],
    *["0.5 = 7/15", "7/15 = 0.48", "0.46 = 0.47 = 7/15", "1/2 = 7/15", "약5 = 6", "21/2 = 10"],
    *["TPR = 7/15, FPR = 0.2", "7/15 (or 0.5)", "0.5(1/2)", "sqrt(0.25)", "(0.1)", "1:1"],
    *["not undefined", "undefined or 0", "undefined (0)", "undefined = 0", "0 undefined", "0/0"],
    *["undefined (미식별)", "'미정' (not identifiable)"],
    *["undefined (not identifiable)", "미정 아님", "미정 또는 미식별", "1/0.5 undefined"],
    *["2027-01-03", "2027-10-13", "1/3/2027", "2027/1/3", "03-Jan", "Jul-15", "1월 3일", "1-3"],
    *["15-7", "15.07.", "2027. 1. 3.", "2027-01-03 00:00:00", "Jan 3"],
    *["10-1/2", "1 3/2", "1 200/2400", "① 1/2", "2₃", "0·467", "0.3..."],
    *["seven or eight", "one half", "two thirds", "twenty one"],
    *["0.5 pt", "0.5 points", "0.5점", "1 mark"],
    *["9^9^9", "((9^99)^99)^99", "1e100", "0^0", "4^0.5"],
]


@pytest.mark.parametrize("value", READ)
def test_a_number_is_read_as_it_was_meant(value):
    found = {text: read_number(text, thousands=True).value for text in READ[value]}
    assert found == dict.fromkeys(READ[value], Fraction(value))


def test_a_word_may_have_a_label_and_a_reason():
    for text in (
        *["0/0 undefined", "undefined (no point)", "PPV = 0/(0+0) = undefined"],
        *["'undefined'", "“미정”", "undefined (미정)", "‘미정’(undefined)"],
        *["미정(분모가 0)", "0/0이므로 미정입니다.", "denominator is 0, so undefined"],
    ):
        assert read_number(text).value is UNDEFINED, text
    assert read_number("TPR: not identifiable").value is NOT_IDENTIFIABLE


@pytest.mark.parametrize("text", UNREADABLE)
def test_hedges_dates_and_marks_are_unreadable(text):
    for thousands in (False, True):
        with pytest.raises(UnreadableError):
            read_number(text, thousands)


@pytest.mark.parametrize("piece", ["(", "1^", "²", "frac", "½", "a=", "1-", "9^99*", "0=", "e-1"])
def test_a_long_run_of_one_thing_is_unreadable(piece):
    with pytest.raises(UnreadableError):
        read_number((piece * 200)[:199] + "?")


@pytest.mark.parametrize(
    ("key", "measure", "response", "verdict"),
    [
        ("4/5", "value", "80", "no percent sign"),
        ("-1/10", "value", "gap = -10", "no percent sign"),
        ("1/125", "value", "80%", "wrong"),
        ("4/5", "mass", "80", "wrong"),
        ("0", "value", "0.05", "wrong"),
        ("100/3", "mass", "33,333", "right"),
        ("100/3", "mass", "100/3 = 33,333", "right"),
        ("7/15", "value", "700/1,500", "right"),
        ("2", "count", "2,000", "wrong"),
        ("2", "mass", "2,000", "wrong"),
        ("1/2", "value", "7/15 = 0.47", "wrong"),
        ("29/100000", "value", "0", "wrong"),
        ("29/100000", "value", "0.000", "too coarse"),
        ("29/100000", "value", "-0.00029", "wrong"),
        ("29/100000", "value", "0.0003", "right"),
        ("-29/100000", "value", "-0", "wrong"),
        ("0", "value", "-0.0003", "right"),
    ],
)
def test_verdicts(key, measure, response, verdict):
    mark = NumberKey(Fraction(key), measure).mark(response)
    assert (mark.verdict, mark.credit) == (verdict, verdict == "right")


def test_letters_may_have_words_around_them():
    key = ChoiceKey(tuple("ABCD"), "B")
    for text in ("(b)", "answer: B", "B번", "정답 B", "Ⓑ", "Option B.", "답은 B입니다"):
        assert key.mark(text).credit == 1, text
    select = SelectKey(tuple("ABCD"), frozenset("AC"))
    assert select.mark("정답: A와 C").credit == 1
    assert OrderKey(tuple("CAB")).mark("answer: C → A → B").credit == 1
    for text in ("not B", "A or C", "A 또는 C", "B 아님", "A—C", "answer", "A: C", "B?"):
        with pytest.raises(UnreadableError):
            select.mark(text)


def test_a_table_may_have_units_and_mixed_numbers():
    for text in (
        "답: 10 1/2, 20명, 30 people, 4×10",
        "(TP, FP, FN, TN) = (10½, 20, 30, 40)",
        "FP = 20명, TP = 21/2 = 10.5, TN: 40, FN 30",
        "10.5 20; 30 40",
    ):
        assert read_table(text) == Table(Fraction(21, 2), 20, 30, 40), text
    for text in ("10 1/2, 3, 4", "b=2, a=1, c=3, d=4", "1-3, 2, 3, 4", "1 or 2, 2, 3, 4"):
        with pytest.raises(UnreadableError):
            read_table(text)


def test_a_small_key_prints_its_significant_digits():
    assert as_text(Fraction(29, 100000)) == "29/100000 = 0.00029"
    assert as_text(Fraction(-1, 30000)) == "−1/30000 ≈ −0.000033"
    assert result_tex(Fraction(1, 3000))[-1] == r"\approx 0.00033"


@pytest.mark.parametrize("value", [Fraction(29, 100000), Fraction(-1, 30000), Fraction(1, 1500)])
def test_no_lms_is_told_to_take_0_for_a_small_key(value):
    key = NumberKey(value)
    listed = spellings.spellings(key)
    assert all(read_number(each).value * value > 0 for each in listed)
    assert f"{float(value):.5f}" in listed
    low, high = spellings.interval(key, value, 9)
    assert low < value < high and low * high > 0


def test_0_is_wrong_for_a_small_gap_made_in_the_lab():
    lab = calibration.read(Form({"pi0": "50", "pi1": "55", "rho": "99"}, calibration.DEFAULTS))
    keys = [part.key for part in questions.made(lab)[0].question(wording("en")).parts]
    small = [key for key in keys if key.kind == "number" and abs(key.value) < Fraction(1, 1000)]
    assert {key.mark("0").verdict for key in small} == {"wrong"}


def quiz_of(folder, *parts):
    item = {"id": "own", "topic": "t", "title": "Own", "draw": {"a": "between(1, 99)"}}
    item |= {"text": "Take {{ a }}.", "solution": "So."}
    item["parts"] = [{"ask": f"Part {n}?", **part} for n, part in enumerate(parts)]
    write(folder / "own.yaml", json.dumps(item))
    return write(folder / "quiz.yaml", "title: Own\nquestions: [own]\n")


def test_canvas_gets_an_interval_without_0_or_refuses_the_key(tmp_path, out):
    fairquiz.build(quiz_of(tmp_path, {"answer": "29 / 100000"}), formats=["canvas-json"], out=out)
    (path,) = out.glob("canvas*.json")
    question = json.loads(path.read_bytes())["quiz_groups"][0]["questions"][0]
    (answer,) = question["answers"]
    assert (answer["answer_range_start"], answer["answer_range_end"]) == (0.0001, 0.0012)
    assert "0.00029" in question["neutral_comments_html"]
    tiny = quiz_of(tmp_path, {"answer": "29 / 1000000"})
    with pytest.raises(InputError, match="cannot tell one of the keys from 0"):
        fairquiz.build(tiny, formats=["canvas-json"], out=tmp_path / "tiny")


def test_grade_marks_answers_as_they_were_written(tmp_path, out):
    quiz = quiz_of(
        tmp_path,
        {"answer": "7 / 15"},
        {"answer": "21 / 2", "measure": "mass"},
        {"answer": "-1 / 10"},
        {"answer": "5800", "measure": "count"},
        {"answer": "0 / (a - a)", "may_be": "undefined"},
        {"answer": "100 / 3", "measure": "mass"},
        {"answer": "29 / 100000"},
    )
    papers = [
        ["7/15 = 0.467", "10 1/2", "-10%p", "5,800명", "0/0 undefined", "33,333", "2.9e-4"],
        ["14/(14+16)", "10½", "gap = -0.1", "5800개", "undefined (no point)", "33⅓", "0.0003"],
        ["약 0.467", "21/2명", "-10", "5800", "미정", "100/3", "0"],
        ["TPR=7/15", "10-1/2", "0.4-0.5", "5800", "not undefined", "100/3", "1/3/2027"],
        [r"\frac{7}{15}", "10 1/3", "10%p", "5,801명", "0", "33,3", "-0.00029"],
    ]
    expected = ["1111111", "1111111", "1101110", "1??1?1?", "1000000"]
    names = [f"1{letter}" for letter in "abcdefg"]
    fairquiz.build(quiz, students=len(papers), formats=["json"], out=out)
    codes = [paper["code"] for paper in record(out)["papers"]]
    with (answers := tmp_path / "answers.csv").open("w", encoding="utf-8-sig", newline="") as file:
        rows = ([code, *row] for code, row in zip(codes, papers, strict=True))
        csv.writer(file).writerows([["code", *names], *rows])
    graded = run("grade", out, answers)
    assert "Traceback" not in graded.stderr
    with (out / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        marks = {row["code"]: row for row in csv.DictReader(file)}
    assert ["".join(marks[code][name] or "?" for name in names) for code in codes] == expected


@pytest.mark.parametrize(
    ("language", "in_drill", "in_feedback"),
    [
        ("en", "needs its % sign", "no percent sign"),
        ("ko", "% 기호가 빠졌습니다", "백분율 기호 없음"),
    ],
)
def test_a_missing_percent_sign_is_told(tmp_path, out, language, in_drill, in_feedback):
    quiz = quiz_of(tmp_path, {"answer": "4 / 5"})
    assert in_drill in run("drill", quiz, "--lang", language, input="80\nq\n").stdout
    fairquiz.build(quiz, students=1, formats=["json"], language=language, out=out)
    (paper,) = record(out)["papers"]
    fairquiz.grade(out, write(tmp_path / "answers.csv", f"code,1a\n{paper['code']},80\n"))
    assert in_feedback in " ".join(page for f in out.glob("marks/**/*.pdf") for page in pages(f))
