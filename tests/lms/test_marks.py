"""Each LMS gives the marks of the marking rule, or of an adaptation that the build lists."""

import re

import pytest

from lms.banks import FORMATS, MOODLE, QUIZZES, READY, build, write_quiz
from lms.student import (
    attempts,
    is_right,
    offered,
    responses_by_label,
    shows,
    states,
    table,
    tolerance_of,
    ways_to_type,
)


def check_marks(bank):
    for question, shown in bank:
        points = [part["points"] for part in question["parts"]]
        if bank.says(question["slot"], "shared exactly equally"):
            assert max(points) - min(points) < 0.011
            points = [1] * len(points)
        if bank.says(question["slot"], "count equally although"):
            assert bank.format != "moodle"
            points = [1] * len(points)
        tries = [attempts(bank, question, shown, index) for index in range(len(points))]
        right = [next(given for given, credit in each if credit == 1) for each in tries]
        for index, each in enumerate(tries):
            share = points[index] / sum(points)
            for given, credit in [*each, (None, 0)]:
                for others, earned in ((right, 1 - share), ([None] * len(right), 0)):
                    responses = [*others[:index], given, *others[index + 1 :]]
                    error = shown.mark(responses) - earned - share * credit
                    assert abs(error) < 1e-5, (question["parts"][index]["answer"], responses)


def test_a_student_who_follows_the_instructions_gets_the_marks_of_the_rule(bank):
    check_marks(bank)


@pytest.mark.parametrize("format", MOODLE)
def test_moodle_weighs_unequal_parts(tmp_path, out, format):
    check_marks(build(write_quiz(tmp_path, {"questions": ["unequal"]}), out, [format])[format])


@pytest.mark.parametrize("format", MOODLE)
def test_moodle_can_mark_a_question_worth_nothing(tmp_path, out, format):
    quiz = write_quiz(tmp_path, {"questions": [{"item": "large", "points": 0}]})
    question, shown = next(iter(build(quiz, out, [format])[format]))
    assert shown.mark([part["answer"] for part in question["parts"]]) == 1


def test_the_quizzes_here_have_every_kind_of_key_and_input(banks):
    def parts(name, format):
        for question, shown in banks(name)[format]:
            yield from zip(question["parts"], shown.inputs, strict=True)

    keys = {str(part["answer"]) for part, _ in parts("within 0.001", "moodle")}
    assert keys >= {"undefined", "not identifiable", "0", "1"}
    for format in FORMATS:
        kinds = {box.kind for name in ("within 0.05", "options") for _, box in parts(name, format)}
        assert kinds == {"text", "one", "many", "number"} - {format == "brightspace" and "number"}


def test_a_typed_box_accepts_only_right_answers(bank):
    for question, shown in bank:
        for part, box in zip(question["parts"], shown.inputs, strict=True):
            if part["kind"] == "number" and not bank.says(part["name"], "becomes a choice"):
                for text in box.accepted:
                    assert "*" not in text
                    # test_spellings.py holds those with words to the marking rule.
                    if bare := re.fullmatch(r"[-−+]?[\d.,]*\d( ?/ ?[\d.]*\d| ?%)?", text):
                        assert is_right(bare[0].replace(" ", ""), part, tolerance_of(bank, part)), (
                            text
                        )


@pytest.mark.parametrize("format", FORMATS)
def test_a_typed_box_accepts_the_usual_other_forms(tmp_path, out, format):
    quiz = write_quiz(tmp_path, {"questions": ["share"]})
    item = tmp_path / "share.yaml"
    text = item.read_text().replace('"a / b"', '"7 / 15", "may_be": "undefined"')
    item.write_text(text)
    [box] = build(quiz, out, [format], variants=1)[format].pools[0].questions[0].inputs
    for text in ("7/15", " 0.467 ", "0.466", ".467", "0,467", "46.7%", "0.4667", "0.466667"):
        assert box.mark(text) == 1, text
    assert box.mark("0.4666666667") == 1


@pytest.mark.parametrize("format", MOODLE)
@pytest.mark.parametrize("name", [*READY, *QUIZZES])
def test_moodle_explains_each_known_mistake(banks, name, format):
    bank, explained = banks(name)[format], 0
    for question, shown in bank:
        for part, box in zip(question["parts"], shown.inputs, strict=True):
            mistakes = part.get("mistakes", [])
            for mistake in mistakes:
                if part["kind"] == "construct":
                    given = [t for t in box.options if table(t) == table(mistake["answer"])]
                elif part["kind"] != "number":
                    given = [responses_by_label(part, offered(box, ""))[mistake["answer"]]]
                elif box.options:
                    given = [t for t in box.options if states(t, mistake["answer"])]
                else:
                    given = ways_to_type(mistake["answer"], part, box, shown.text)
                    assert not any(is_right(text, part, tolerance_of(bank, part)) for text in given)
                for text in given:
                    assert shows(box.feedback(text), mistake["feedback"]), (part, text)
                    explained += 1
    assert explained


@pytest.mark.parametrize("format", ["canvas", "canvas-json"])
def test_canvas_explains_a_wrong_option(banks, format):
    for question, shown in banks("options")[format]:
        for part, box in zip(question["parts"], shown.inputs, strict=True):
            picks = responses_by_label(part, offered(box, ""))
            for mistake in part.get("mistakes", []):
                assert box.feedback(picks[mistake["answer"]]) == "Not Claim"
