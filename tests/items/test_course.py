"""course.yaml, and the note on an item in another language."""

import json
import re

import pytest

import fairquiz
from fairquiz import InputError
from fairquiz.document.letters import with_letters
from fairquiz.document.tree import Math, Paragraph, Text
from fairquiz.items import bank
from support import ROOT, SUM, build_json, edited, pages, record, write

GUIDE = (ROOT / "docs" / "course.md").read_text(encoding="utf-8")
COURSE = re.search(r"```yaml\n(.*?)```", GUIDE, re.DOTALL)[1]


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_letters_change_everywhere_and_nothing_else_does(tmp_path, language):
    def texts():
        previews = (fairquiz.show(id, seed="1", language=language) for id in bank.items())
        return "\n".join(each.text(10_000) for each in previews)

    usual = texts()
    write(tmp_path / "course.yaml", "notation: {G: K, R: N}\n")
    changed = texts()
    assert not re.search(r"(?<![A-Za-z])[GR](?![A-Za-z])", changed)
    back = re.sub(r"(?<![A-Za-z])[KN](?![A-Za-z])", lambda m: "GR"["KN".index(m[0])], changed)
    # 알 takes 로, and 엔 takes 으로.
    assert back.replace("R으로", "R로") == usual


def test_names_stay_and_particles_agree():
    tex = r"\mathrm{TPR} + TPR + \mathbb{R} + \text{R} + \Rightarrow + %s"
    old = Text("R "), Math(tex % "RY + R"), Text("을 쓰고 "), Math(r"\hat{Y}"), Text("는")
    new = Text("R "), Math(tex % "TM + T"), Text("를 쓰고 "), Math(r"\hat{M}"), Text("은")
    assert with_letters((Paragraph(old),), {"R": "T", "Y": "M"}) == (Paragraph(new),)


def test_new_words_change_no_draw_key_or_edition(tmp_path, out):
    def facts(data):
        asked = [
            (q["id"], q["parameters"], q["story"], [part["answer"] for part in q["parts"]])
            for q in data["questions"]
        ]
        return data["edition"], data["papers"], asked

    first, _ = build_json("metrics", out, students=8, seed="s")
    for number in (1, 2):
        phrase = f"phrases:\n  gap_order: See part {{{{ {number}001 }}}}.\n"
        write(tmp_path / "course.yaml", edited(COURSE, "phrases:\n", phrase))
        again, _ = build_json("metrics", out, seed="s")
        assert facts(again) == facts(first)
        assert f"See part {number}001" in json.dumps(again["questions"])
    assert facts(build_json("metrics", tmp_path / "new", students=8, seed="s")[0]) == facts(first)


def test_the_report_and_a_follow_up_have_the_recorded_words(tmp_path, quiz, out):
    words = "notation: {G: A}\nmisconceptions:\n  gap-reversed: {remedy: 'Slide 9 has $G_1$.'}\n"
    course = write(tmp_path / "course.yaml", words)
    built = fairquiz.build(quiz, out=out, students=1, formats=["json"])
    course.unlink()
    wrong = record(out)["questions"][0]["parts"][0]["mistakes"][0]["answer"]
    fairquiz.grade(out, write(tmp_path / "a.csv", f"code,1a\n{built.papers[0].code},{wrong}\n"))
    report = (out / "marks" / "report.html").read_text(encoding="utf-8")
    assert "Slide 9" in report and "<mi>A</mi>" in report and "<mi>G</mi>" not in report
    assert "Slide 9 has A" in " ".join(pages(next(out.glob("marks/feedback/*.pdf"))))
    assert record(fairquiz.follow_up(out, questions=1).folder)["course_file"] == words


def test_an_item_can_use_a_new_story(tmp_path):
    write(tmp_path / "course.yaml", "stories:\n  bees: {units: hives}\n")
    item = edited(SUM, "Take", "Of {{ story.units }}, take") + "stories: bees\n"
    assert "Of hives, take" in fairquiz.show(write(tmp_path / "sum.yaml", item)).text()


def test_a_quiz_may_be_called_course(tmp_path, quiz, out):
    quiz.rename(tmp_path / "course.yaml")
    assert build_json("course", out, students=1)[0]["title"] == "Sums"


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("notation: {X: A}", "no symbol that can be changed"),
        ("notation: {G: group}", "one capital letter"),
        ("notation: {R: S}", "R and S would both be written S"),
        ("stories: {loans: {decison: Hm}}", "decision"),
        ("phrases: {tpr: Recall}", "form that it has in the bank"),
        ("misconceptions: {new: {name: New}}", "remedy"),
    ],
)
def test_a_fault_names_the_file(tmp_path, words, said):
    write(tmp_path / "course.yaml", words)
    with pytest.raises(InputError, match=f"course.yaml, line 1.*{said}"):
        fairquiz.show("rate-from-table")


def test_an_item_in_another_language_gets_a_note(tmp_path, quiz, out):
    note = "sum is not written in the language 'ko'"
    assert note in build_json(quiz, out, students=1, language="ko")[1]
    assert "원문 그대로" in fairquiz.show("sum", language="ko").text()
    assert "not written" not in build_json(quiz, out, language="en")[1]
    write(tmp_path / "sum.yaml", edited(SUM, "Take", "두 수", "What is their sum?", "합은?"))
    assert note not in build_json(quiz, out, language="ko")[1]
