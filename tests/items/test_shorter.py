"""Offers, reasons, `each`, cases' own names and texts, and stories' limits."""

import csv
import re

import pytest

import fairquiz
from fairquiz.errors import InputError
from support import build_json, edited, questions_of, write

ITEM = """\
id: short
topic: arithmetic
title: Short
each: {g: [0, 1]}
draw:
  a<g>: between(10, 49)
let:
  factor: 2
cases:
  twice:
    phrases: {verb: Double}
  thrice:
    let: {factor: 3}
    phrases: {verb: Treble}
    solution: Three times makes {{ b0 }}.
text:
  - Group <g> has {{ a<g> }}.
parts:
  - name: b<g>
    ask: '{{ phrases.verb }} that of group <g>.'
    answer: factor * a<g>
  - ask: Add the two.
    answer: b0 + b1
  - ask: Which holds?
    offer: 3
    options:
      low<g>: {text: Group <g> is under 30., right: a<g> < 30, reason: 'Low <g>? {{ a<g> }}.'}
      high<g>: {text: Group <g> is over 29., right: a<g> > 29, reason: 'High <g>? {{ a<g> }}.'}
solution: Two times makes {{ b0 }}.
"""
SELECT = edited(ITEM, "    offer: 3", "    kind: select\n    offer: 2\n    right_options: [1, 2]")


def built(tmp_path, text, students=30):
    write(tmp_path / "short.yaml", text)
    quiz = write(tmp_path / "quiz.yaml", "seed: s\nfollow_through: true\nquestions: [short]")
    return build_json(quiz, tmp_path / "out", students=students)


def true_claims(question):
    a = [question["parameters"][f"a{g}"] for g in (0, 1)]
    return {f"{'low' if a[g] < 30 else 'high'}{g}" for g in (0, 1)}


def offered(question):
    return {option["value"]: option["label"] for option in question["parts"][3]["options"]}


def test_each_and_a_cases_own_names_and_texts(tmp_path):
    questions = built(tmp_path, ITEM)[0]["questions"]
    assert {each["case"] for each in questions} == {"twice", "thrice"}
    for question in questions:
        factor, verb = {"twice": (2, "Double"), "thrice": (3, "Treble")}[question["case"]]
        for g in (0, 1):
            a, part = question["parameters"][f"a{g}"], question["parts"][g]
            assert f"Group {g} has {a}." in question["stem"]
            assert f"{verb} that of group {g}." in part["prompt"]
            assert part["answer"] == str(factor * a)
    for case, words in (("twice", "Two times"), ("thrice", "Three times")):
        assert words in fairquiz.show(tmp_path / "short.yaml", case=case).text()


def test_a_choice_offers_one_right_option(tmp_path):
    for question in built(tmp_path, ITEM)[0]["questions"]:
        options = offered(question)
        (right,) = true_claims(question) & options.keys()
        assert (len(options), question["parts"][3]["answer"]) == (3, options[right])


def test_a_select_part_keeps_to_its_bounds(tmp_path):
    questions = built(tmp_path, SELECT)[0]["questions"]
    assert {len(true_claims(each) & offered(each).keys()) for each in questions} == {1, 2}


def test_a_corrected_key_leaves_what_papers_offer(tmp_path):
    before, _ = built(tmp_path, SELECT)
    after, notes = built(tmp_path, edited(SELECT, "right: a<g> > 29", "right: false"))
    assert [*map(offered, after["questions"])] == [*map(offered, before["questions"])]
    assert "1d" in notes


def test_reasons_stand_under_their_letters(tmp_path):
    for seed in "1234":
        preview = fairquiz.show(write(tmp_path / "short.yaml", ITEM), seed=seed)
        text = " ".join(preview.text().split())
        for label, name in preview.question.parts[3].options.items():
            a = preview.question.draw.variant.parameters[f"a{name[-1]}"]
            verdict = "right" if (a < 30) == name.startswith("low") else "wrong"
            reason = f"{name[:-1].title()} {name[-1]}\\? {a}"
            assert re.search(rf"{label} \({verdict}\)\. Group . is \w+ \d+\. {reason}", text)


def test_marks_follow_through_a_cases_own_name(tmp_path):
    text = edited(ITEM, "b0 + b1", "total", "factor: 2", "factor: 2\n  total: 0")
    text = edited(text, "{factor: 3}", "{factor: 3, total: b0 + b1}")
    data, _ = built(tmp_path, text, students=2)
    rows, expected = [["code", "1a", "1b", "1c", "1d"]], {}
    for paper in data["papers"]:
        (question,) = questions_of(data, paper)
        b1, choice = int(question["parts"][1]["answer"]), question["parts"][3]["answer"]
        rows.append([paper["code"], 1, b1, b1 + 1, choice])
        expected[paper["code"]] = {"twice": 2, "thrice": 3}[question["case"]]
    with (tmp_path / "answers.csv").open("w", newline="") as file:
        csv.writer(file).writerows(rows)
    (tmp_path / "short.yaml").unlink()
    fairquiz.grade(tmp_path / "out", [tmp_path / "answers.csv"])
    results = fairquiz.read_marks(tmp_path / "out").results
    assert sorted(each.score for each in results) == sorted(expected.values()) == [2, 3]


def test_repeated_texts_reasons_and_cases_phrases_are_translated(tmp_path):
    pairs = {
        "Group <g> has {{ a<g> }}.": "집단 <g>: {{ a<g> }}",
        "Treble": "세 배",
        "Low <g>? {{ a<g> }}.": "이유 <g>",
    }
    entries = "".join(f"- {{from: '{a}', to: '{b}'}}\n" for a, b in pairs.items())
    write(tmp_path / "short.ko.yaml", entries)
    text = fairquiz.show(write(tmp_path / "short.yaml", ITEM), language="ko", case="thrice").text()
    assert re.search(r"집단 0: \d+\s+집단 1: \d+.*세 배.*\(정답\)", text, re.S)
    assert re.search("이유 [01]", text)


def test_it_passes_check_in_every_format(tmp_path):
    (verdict,) = fairquiz.check([write(tmp_path / "short.yaml", ITEM)], draws=20)
    assert (verdict.fault, verdict.advice) == (None, ())


WIDE = "[" + ", ".join("abcdefghijkl") + "]"


@pytest.mark.parametrize(
    ("pairs", "line", "message"),
    [
        (("factor * a<g>", "factor * c<g>"), 21, "unknown name 'c0'"),
        (("  factor: 2", "  other: 2"), 21, "'twice' does not define 'factor'"),
        (("{verb: Double}", "{}"), 20, "does not define 'phrases.verb'"),
        (("{factor: 3}", "{factor: b0}"), "(13|21)", "defined by each other"),
        (("{factor: 3}", "{a0: 3}"), 13, "already has a meaning"),
        (("Three times", r"\alpha"), 15, "printed as it is"),
        (("Low <g>", r"\alpha <g>"), 27, "printed as it is"),
        (("factor: 2", "factor: a<g>"), 8, "nothing repeats this <g>"),
        (("thrice:", "case<g>:"), 12, "cannot be repeated"),
        (("[0, 1]", "[0, 0]"), 6, "twice"),
        (("[0, 1]", "[0, 1 + 1]"), 4, "words or numbers"),
        (("offer: 3", "offer: 5"), 25, "from 1 to 4"),
        (("offer: 3", "offer: 4"), 25, "too few or too many"),
        (("offer: 3", "offer: {count: 1, from: [lo0]}"), 25, "unknown option 'lo0'"),
        (("offer: 3", "offer: [2, 1]"), 25, "stands twice"),
        (("right: a<g> < 30", "when: false, right: true"), 25, "of only 2 holds"),
        (("right: a<g> < 30", "when: offered_d == none, right: true"), 25, "by each other"),
        (
            (
                *("{g: [0, 1]}", f"{{g: [0, 1], x: {WIDE}, y: {WIDE}, z: {WIDE}}}"),
                *("Group <g> has", "<x><y><z> Group <g> has" + " long" * 50),
            ),
            4,
            "over 200,000 characters",
        ),
    ],
)
def test_an_error_names_its_line(tmp_path, pairs, line, message):
    (verdict,) = fairquiz.check([write(tmp_path / "short.yaml", edited(ITEM, *pairs))], draws=3)
    assert re.search(rf"short\.yaml, line {line}: .*{message}", verdict.fault)


COURSE = """\
stories:
  inspection:
    suits: {base_rate: [0, 0.3]}
  loans:
    suits: {base_rate: [0.5, 0.9]}
"""
TOLD = """\
id: told
topic: metrics
title: Told
stories: [inspection, loans]
draw:
  n: between(1, 99)
  unseen: one_of(FP, TN)
facts: {base_rate: n / 100, hidden: unseen}
text: '{{ story.decision }} {{ n }} {{ unseen }}'
parts: [{ask: 'How many?', answer: n}]
solution: Read it off.
"""


def test_papers_and_pools_tell_only_stories_that_suit(tmp_path):
    write(tmp_path / "course.yaml", COURSE)
    write(tmp_path / "told.yaml", TOLD)
    quiz = write(tmp_path / "quiz.yaml", "seed: s\nquestions: [told]")
    fairquiz.build(
        quiz, out=tmp_path / "out", students=20, variants=20, formats=["moodle", "drill"]
    )
    data, _ = build_json(quiz, tmp_path / "out")
    assert len(data["questions"]) == 60
    assert {each["story"] for each in data["questions"]} == {"inspection", "loans"}
    for question in data["questions"]:
        n, unseen = question["parameters"]["n"], question["parameters"]["unseen"]
        assert 50 <= n <= 90 if question["story"] == "loans" else (n <= 30 and unseen == "TN")


@pytest.mark.parametrize(
    ("course", "item", "message"),
    [
        (("[0, 0.3]", "[0.3, 0]"), (), "course.yaml, line 3: give the lowest"),
        ((), ("hidden: unseen", "hidden: n"), "told.yaml, line 8: this must give a cell"),
        ((), ("1, 99", "31, 49"), "told.yaml, line 8: .*no story suited"),
    ],
)
def test_a_fault_in_a_storys_limits_names_its_line(tmp_path, course, item, message):
    write(tmp_path / "course.yaml", edited(COURSE, *course))
    with pytest.raises(InputError, match=message):
        fairquiz.show(write(tmp_path / "told.yaml", edited(TOLD, *item)))
