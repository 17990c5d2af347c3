"""Definitions, and the advice of `check` on options and stories."""

import re

import pytest

import fairquiz
from support import record, write

ITEM = """\
id: gaps
topic: metrics
title: Gaps
terms: [gap_order, twice]
phrases: {twice: To double is to add a number to itself.}
draw:
  n: between(1, 400)
text: The number is {{ n }}.
parts: [{ask: Double it., answer: 2 * n}]
solution: Add.
"""


def test_a_paper_defines_a_term_once_and_a_question_that_stands_alone_has_it(tmp_path, out):
    write(tmp_path / "gaps.yaml", ITEM)
    quiz = write(tmp_path / "quiz.yaml", "questions: [{item: gaps, count: 3}]")
    fairquiz.build(quiz, out=out, students=1, variants=2, formats=["html", "moodle"])
    (page,) = (out / "html-worksheets").iterdir()
    for term in ("minus the value in", "To double is"):
        assert page.read_text(encoding="utf-8").count(term) == 1
        assert (out / "moodle.xml").read_text(encoding="utf-8").count(term) == 6
        assert all(term in question["stem"] for question in record(out)["questions"])
    assert "A definition holds for later questions too." in page.read_text(encoding="utf-8")


def advice(tmp_path, text, subject):
    (verdict,) = fairquiz.check([write(tmp_path / "gaps.yaml", text)], draws=10)
    assert verdict.fault is None
    return " ".join(each for each in verdict.advice if each.endswith(f"[{subject}]"))


OPTIONS = """\
parts:
  - kind: select
    ask: Which hold?
    options:
      large: {text: It is over 200., right: n > 200}
      positive: {text: It is positive., right: n > 0}
      huge: {text: It is over 400., right: n > 400}
"""


def test_check_names_the_options_whose_truth_never_changes(tmp_path):
    said = advice(tmp_path, re.sub("parts: .*\n", OPTIONS, ITEM), "options")
    assert "positive is right whenever" in said
    assert "huge is never right" in said
    assert "large" not in said


@pytest.mark.parametrize(
    ("story", "shown", "said"),
    [
        ("inspection", "Table(80, 5, 10, 5)", "base rate of 0.9"),
        ("loans", "Table(80, 5, 10, 5)", None),
        ("loans", "Table(0, 0, 1, 1)", "why TP, FP would be unseen"),
        ("loans", "Table(1, 1, 0, 0)", None),
    ],
)
def test_check_names_a_story_that_does_not_fit(tmp_path, story, shown, said):
    text = f"stories: [{story}]\ntext: '{{{{ story.decision }}}} {{{{ n }}}} {{{{ confusion({shown}) }}}}'\n"  # noqa: E501
    found = advice(tmp_path, re.sub("text: .*\n", text, ITEM), "story")
    assert said in found if said else not found


def test_pinned_numbers_need_no_story_that_suits_them(tmp_path, out):
    write(tmp_path / "gaps.yaml", ITEM + "stories: [inspection]\nfacts: {base_rate: n / 400}\n")
    quiz = write(tmp_path / "quiz.yaml", "questions: [{item: gaps, parameters: {n: 399}}]")
    fairquiz.build(quiz, out=out, formats=["json"])
    assert record(out)["questions"][0]["parts"][0]["answer"] == "798"
