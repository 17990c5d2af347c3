"""Order, construct and explain parts, from the item file to the mark and the page."""

from fractions import Fraction

import pytest

import fairquiz
from fairquiz.answers import UnreadableError
from support import KINDS, build_json, edited, pages, write


@pytest.fixture
def question(tmp_path):
    item = edited(KINDS, "table_where(TPR, fraction(4, 5, 10), total=100)", "Table(30, 20, 10, 40)")
    return fairquiz.show(write(tmp_path / "kinds.yaml", item), seed="1").question


def test_an_order_earns_the_share_of_letters_in_their_places(question):
    part = question.parts[0]
    a, b, c, d = (
        next(label for label, name in part.options.items() if name == wanted)
        for wanted in ("one", "two", "three", "four")
    )
    responses = [f"{a}, {b}, {c}, {d}", f"{a} → {b} → {d} → {c}".lower(), d + c + b + a]
    assert [part.key.mark(each).credit for each in responses] == [1, Fraction(1, 2), 0]
    assert a + b + c + d != "ABCD"
    for response in (a + b + c, a + a + b + c):
        with pytest.raises(UnreadableError):
            part.key.mark(response)


@pytest.mark.parametrize(
    ("response", "credit"),
    [
        ("30, 20, 10, 40", 1),
        ("3 0 1 96", 1),
        ("(7,5; 50; 2,5; 40)", 1),
        ("15/2,50,5/2,40", 1),
        ("FN=1, TP=3, TN=96, FP=0", 1),
        ("30, 20, 10, 41", 0),
        ("0, 50, 0, 50", 0),
    ],
)
def test_any_table_that_meets_the_conditions_is_right(question, response, credit):
    assert question.parts[1].key.mark(response).credit == credit


def test_a_constructed_table_is_diagnosed_or_unreadable(question):
    key = question.parts[1].key
    assert key.mark("30, 10, 20, 40").misconceptions == ("fp-fn-swapped",)
    for response in ("30, 20, 10", "-3, 0, -1, 104", "TP=3, TP=0, FN=1, TN=96", "a table"):
        with pytest.raises(UnreadableError):
            key.mark(response)


def test_an_explanation_is_left_to_the_teacher(question):
    assert question.parts[2].key.mark("Nobody is positive.").verdict == "for the teacher"


def test_an_example_that_breaks_a_condition_is_refused(tmp_path):
    item = write(tmp_path / "kinds.yaml", edited(KINDS, "== 100]", "== 99]"))
    with pytest.raises(fairquiz.InputError, match="line 16: the example does not meet"):
        fairquiz.show(item)


def test_the_papers_hold_the_questions_and_only_the_solutions_the_rubric(tmp_path, out):
    write(tmp_path / "kinds.yaml", KINDS)
    quiz = write(tmp_path / "q.yaml", "questions: [kinds]")
    fairquiz.build(quiz, out=out)
    data, notes = build_json(quiz, out, language="en")
    order, construct, _ = data["questions"][0]["parts"]
    sheet, key, solution = (
        " ".join(pages(out / f"{name}.pdf")) for name in ("worksheets", "answer-key", "solutions")
    )
    assert notes.startswith("The papers issued before")
    assert all(each in sheet for each in ("Divide", "TP, FP, FN, TN", "Why is there", "signed gap"))
    assert f"1a {', '.join(order['answer'])} 1b for example {construct['answer']} 1c" in key
    for secret in ("One group has no", "Names the empty event", "mean score"):
        assert (secret in solution, secret in sheet) == (True, False)
    assert b"/Subtype /Image" not in (out / "worksheets.pdf").read_bytes()
