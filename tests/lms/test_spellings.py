"""The lists by which an LMS marks typed answers."""

from fractions import Fraction

import pytest

from fairquiz.answers import ChoiceKey, NumberKey
from fairquiz.answers.spellings import label_spellings, mistake_spellings, spellings
from fairquiz.core import NOT_IDENTIFIABLE, UNDEFINED, Step
from fairquiz.core.formulas import inputs
from fairquiz.items.kinds.order import OrderKey
from fairquiz.items.kinds.select import SelectKey
from lms.banks import build, write_quiz

VALUES = """0 1 -1 2 46 120 1000 5800 -5800 1234567 5/7 3/10 -1/4 -2/3 21/2 3/2 -7/3 31/3 9999/10000
    29/100000 -1/3000 1/1000 147/1000 10001/8 100000/3 123456789/987654323 1507/100 1/128"""
KEYS = [
    NumberKey(value, measure, Fraction(tolerance))
    for value in map(Fraction, VALUES.split())
    for measure, tolerance in [
        *[("value", each) for each in ("0.001", "0.0001", "0.03")],
        *[(each, "0.001") for each in ("mass", "count")],
    ]
    if measure != "count" or value.denominator == 1
]
NATURAL = {
    "5/7": "10/14|50/70|5 / 7|.7143|0,7143|0.7142|0.7142857143|0.7142857142857143|71.43%|71.4 %"
    "|71,4%|+0.714|0.714.|~0.714|≈ 0.714|5/7 = 0.714|약 0.714|71.4 percent",
    "3/10": "30/100|300/1000|30.0%|30.00 %|+0.3|.30|0.300000|27/90",
    "-1/4": "−0.25|−1/4|-.25|-25%|−25 %|-25/100|-0,25|-25%p",
    "5800": "5,800|5800.0|5,800명|5800 people|5800개",
    "21/2": "10 1/2|10.50|10,5|42/4",
    "undefined": "Undef|not defined|undefined.|정의되지 않음|정의 안됨|미정입니다.",
    "not identifiable": "non-identifiable|unidentifiable.|식별 불가|식별불가",
}


@pytest.mark.parametrize("key", [*KEYS, NumberKey(UNDEFINED), NumberKey(NOT_IDENTIFIABLE)], ids=str)
def test_the_marking_rule_accepts_every_spelling(key):
    listed = spellings(key)
    assert listed[0] == str(key.value)
    assert len({each.lower() for each in listed}) == len(listed)
    assert [each for each in listed if "*" in each or key.mark(each).credit != 1] == []


@pytest.mark.parametrize("key", KEYS[::3], ids=str)
def test_no_spelling_of_a_mistake_is_right(key):
    close = [key.value + n * key.tolerance * Fraction(8, 7) for n in (-1, 1)]
    for mistake in {*close, 1000 * key.value, key.value / 1000, -key.value, UNDEFINED}:
        if not key.counts_as(mistake, key.value):
            listed = mistake_spellings(key, mistake)
            assert str(mistake) in listed
            assert not any(key.mark(each).credit for each in listed)


@pytest.mark.parametrize(
    "key",
    [
        ChoiceKey(tuple("ABCD"), "B"),
        *(SelectKey(tuple("ABCDEF"), frozenset(right)) for right in ("A", "AC", "BCD", "ABCDE")),
        OrderKey(tuple("CADB")),
    ],
)
def test_the_marking_rule_accepts_every_spelling_of_letters(key):
    listed = label_spellings(key)
    assert len(listed) > 5
    assert [each for each in listed if key.mark(each).credit != 1] == []


def box_for(tmp_path, out, answer, format="moodle"):
    quiz, item = write_quiz(tmp_path, {"questions": ["share"]}), tmp_path / "share.yaml"
    words = {"undefined": "UNDEFINED", "not identifiable": "NOT_IDENTIFIABLE"}
    more = f'"{words.get(answer, answer)}", "may_be": ["undefined", "not identifiable"]'
    if answer in ("5800", "21/2"):
        more += ', "measure": "mass"'
    item.write_text(item.read_text().replace('"a / b"', more).replace('"1 - a / b"', '"2 / 7"'))
    [box] = build(quiz, out, [format], variants=1)[format].pools[0].questions[0].inputs
    return box


@pytest.mark.parametrize("answer", NATURAL)
def test_moodle_takes_natural_spellings_and_no_hedge(tmp_path, out, answer):
    box = box_for(tmp_path, out, answer)
    for text in NATURAL[answer].split("|"):
        assert box.mark(text) == 1, text
        assert not any(box.mark(text + end) for end in (" or 0.9643", "*2", "/2"))


def test_a_mistake_gets_its_feedback_in_the_usual_spellings(tmp_path, out):
    box = box_for(tmp_path, out, "5/7")
    for text in ("2/7", "0.286", "0.285", "0.2857", "28.6%", "28.57%", ".286", "0,286"):
        assert box.feedback(text) and not box.mark(text), text


@pytest.mark.parametrize("format", ["canvas", "blackboard", "brightspace"])
def test_a_short_list_keeps_the_common_spellings(tmp_path, out, format):
    box = box_for(tmp_path, out, "-2/3", format)
    assert len(box.accepted) == 100
    for text in ("-4/6", "-2 / 3", "−0.667", "-.667", "-0,667", "-66.67%", "-0.6666666667"):
        assert box.mark(text) == 1, text


def test_a_gap_may_stay_over_the_denominator_of_its_working(tmp_path, out):
    bank = build(write_quiz(tmp_path, {"questions": ["gap"]}), out, ["moodle"])["moodle"]
    for question, shown in bank:
        given = question["parameters"]
        assert shown.mark([f"{int(given['a']) - int(given['b'])} / 70"]) == 1


def test_the_marking_rule_accepts_the_spellings_of_a_working():
    a, b, c, d = inputs(4)
    for formula, numbers, natural in [
        (a / (a + b), (14, 16), "14/30 = 7/15"),
        (a / (a + b), (0, 153), "0/153"),
        (a / b, (Fraction(3, 25), Fraction(2, 5)), "0.12/0.4"),
        (a / b - c / d, (7, 30, 21, 40), "-350/1200"),
        (a * b / c, (1200, 7, 9), "8400/9"),
    ]:
        step = Step(None, formula, numbers)
        for measure in ("value", "mass"):
            key = NumberKey(step.value, measure)
            listed = spellings(key, step)
            assert natural in listed
            assert [each for each in listed if key.mark(each).credit != 1] == []
