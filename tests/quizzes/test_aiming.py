"""Questions aimed at a misconception, and questions for some students only."""

import pytest

import fairquiz
from fairquiz import InputError
from support import CLASS, build_json, pages, questions_of, record, roster, write

OWN = """\
questions:
  - item: rate-from-table
    instead: [{item: signed-gap, points: 6, for: ['0020417', zoë, Nobody]}]
"""


def test_every_aimed_variant_can_show_the_misconception(tmp_path, out):
    quiz = write(tmp_path / "q.yaml", "questions: [{item: signed-gap, aim: undefined-as-zero}]")
    data, _ = build_json(quiz, out, students=12)
    assert {question["parts"][2]["answer"] for question in data["questions"]} == {"undefined"}
    write(quiz, "questions: [{item: brier-risk, aim: fp-fn-swapped}]")
    with pytest.raises(InputError, match="line 1: no variant of brier-risk shows"):
        build_json(quiz, out)


def test_some_students_get_another_item_with_its_own_points(tmp_path, out):
    quiz = write(tmp_path / "q.yaml", OWN)
    built = fairquiz.build(
        quiz, out=out, roster=roster(tmp_path, CLASS), formats=["pdf", "moodle"], variants=2
    )
    data = record(out)
    items = [questions_of(data, paper)[0]["item"] for paper in data["papers"]]
    assert items == ["signed-gap", "rate-from-table", "rate-from-table", "signed-gap"]
    assert ["/ 6" in page for page in pages(out / "worksheets.pdf")[::2]] == [1, 0, 0, 1]
    assert (out / "responses.csv").read_text("utf-8-sig").startswith("code,id,name,1a,1b,1c\n")
    assert "signed-gap" not in (out / "moodle.xml").read_text("utf-8")
    assert "not in the class: nobody" in " ".join(built.notes)
    with pytest.raises(InputError, match="--versions cannot go with"):
        fairquiz.build(quiz, out=out, versions=2)
