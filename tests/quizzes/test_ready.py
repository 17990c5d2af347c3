import pytest

import fairquiz
from fairquiz.items import bank
from support import build_json, pages, write


def test_the_eight_weeks_ask_every_item_once(tmp_path):
    weeks = [build_json(f"week{n}", tmp_path / str(n))[0]["slots"] for n in range(1, 9)]
    assert sorted(item for week in weeks for item in week) == sorted(bank.items())
    assert len(bank.items()) == 64


def test_the_reference_quiz_has_the_textbook_answers(out):
    data, notes = build_json("reference", out, students=3)
    answers = [
        [p["answer"] for p in q["parts"] if p["kind"] == "number"] for q in data["questions"]
    ]
    assert notes == ""
    assert answers[:3] == [["3/11"], ["-3/10", "7/15", "7/15"], ["undefined", "7/10", "undefined"]]
    assert data["questions"][3]["parameters"]["g1"] == {"tp": 1369, "fp": 805, "fn": 532, "tn": 990}
    assert "ProPublica" in data["questions"][3]["stem"]
    assert answers[4:] == [
        ["4/5", "-3/10"],
        ["20", "1/2", "4/5"],
        ["4/5"],
        ["not identifiable"],
        ["4/15", "14/15"],
        ["20", "7/15", "5/11"],
        ["1/5", "1/5"],
        ["2/25", "3/25", "3/25"],
        ["1", "1/2", "3/4"],
    ]


@pytest.mark.parametrize(
    ("name", "language"), [("midterm", "en"), ("final", "ko"), ("reference", "en")]
)
def test_a_ready_quiz_prints_every_part(out, name, language):
    fairquiz.build(name, out=out, language=language)
    words = " ".join(pages(out / "worksheets.pdf")).split()
    questions = fairquiz.read_record(out / "quiz.json").questions
    parts = [part for question in questions for part in question.parts]
    assert {part.name for part in parts if not part.options} <= set(words)
    assert words.count("A.") == sum(bool(part.options) for part in parts)


@pytest.mark.parametrize(("turn", "numbers"), list(enumerate(["written", "choice"])))
def test_papers_of_every_item_survive_a_late_student_and_another_language(
    tmp_path, out, turn, numbers
):
    items = ", ".join(list(bank.items())[turn::2])
    quiz = write(tmp_path / "half.yaml", f"numbers: {numbers}\nquestions: [{items}]")
    first, _ = build_json(quiz, out, students=6, seed="s")
    second, notes = build_json(quiz, out, students=7, language="ko")
    assert second["papers"][:6] == first["papers"]
    assert "key" not in notes
