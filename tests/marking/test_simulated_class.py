"""200 students with planted misconceptions. Their answers are worked out here from the tables."""

import random
import re
from collections import Counter
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

import pytest
import yaml

import fairquiz
from marking.sitting import marks, save
from support import questions_of, record, roster, write

QUIZ = """\
title: Gaps
questions:
  - {item: signed-gap, exclude: zero}
  - {item: recover-population, points: 6, case: shifted}
  - {item: which-criteria-hold, points: 2}
  - brier-risk
"""
CELLS = {"TPR": "tp fn", "FPR": "fp tn", "PPV": "tp fp", "NPV": "tn fn"}
# Of every ten students, by their number.
REVERSES, TRUSTS_THE_DATA, SLIPS = {0, 1, 2, 3, 4}, {3, 4, 5}, {9}


def rate(name, t):
    t = {cell: Fraction(mass) for cell, mass in t.items()}
    if name == "SELECTION_RATE":
        return (t["tp"] + t["fp"]) / sum(t.values())
    hit, miss = (t[cell] for cell in CELLS[name].split())
    return hit / (hit + miss) if hit + miss else None


def spelled(value, chance):
    if value is None:
        return chance.choice(["undefined", "Undefined", "미정", " not defined "])
    exact = Decimal(value.numerator) / value.denominator
    three, four = (str(exact.quantize(Decimal(n), ROUND_HALF_UP)) for n in ("1e-3", "1e-4"))
    forms = [str(value), f"{2 * value.numerator}/{2 * value.denominator}", three, f"= {four}"]
    forms += [four.replace(".", ","), three.translate({n: n + 0xFEE0 for n in range(45, 58)})]
    if abs(value) < 1:
        forms += [three.replace("0.", "."), f"{Decimal(three) * 100:.1f}%", four.replace("-", "−")]
    return chance.choice(forms)


def sit(number, questions, chance):
    """The student's answers, and the points that each deserves."""
    gap, recover, _, brier = (question["parameters"] for question in questions)
    kind = number % 10
    in0, in1 = rate(gap["rate"], gap["g0"]), rate(gap["rate"], gap["g1"])
    difference = None if None in (in0, in1) else in1 - in0
    sheet = {"1a": (in0, 1), "1b": (in1, 1), "1c": (difference, 1)}
    if kind in REVERSES and difference is not None:
        sheet["1c"] = -difference, 0
    seen, q = recover["observed"], recover["q"]
    truth = {cell: Fraction(seen[cell]) / Fraction(q[cell]) for cell in seen}
    used, points = (seen, 0) if kind in TRUSTS_THE_DATA else (truth, 2)
    sheet["2a"] = Fraction(used[CELLS[recover["rate"]][:2]]), points
    sheet["2b"] = rate(recover["rate"], used), points
    sheet["2c"] = rate(recover["rate"], seen), 2
    rho, pi0, pi1 = (Fraction(brier[name]) for name in ("rho", "pi0", "pi1"))
    for name, share, pi in (("4a", 1 - rho, pi0), ("4b", 1 - rho, pi1), ("4c", rho, pi1)):
        sheet[name] = (Fraction(7, 3), 0) if kind in SLIPS else (share * pi * (1 - pi), 1)
    answers = {name: spelled(value, chance) for name, (value, _) in sheet.items()}
    points = {name: Fraction(each) for name, (_, each) in sheet.items()}
    (part,) = questions[2]["parts"]
    ticked = part["answer"][: 1 if kind in SLIPS else None]
    answers["3a"] = chance.choice([", ", ";", "", " and "]).join(ticked).lower()
    points["3a"] = Fraction(len(ticked), len(part["answer"])) * Fraction(part["points"])
    return answers, points


@pytest.fixture(scope="module")
def sitting(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    students = {f"{number:07}": f"Student {number}" for number in range(200)}
    out = folder / "week"
    quiz = write(folder / "quiz.yaml", QUIZ)
    fairquiz.build(quiz, roster=roster(folder, students), out=out, formats=["json"], seed="class")
    data, chance, rows, expected = record(out), random.Random(5), [], {}
    for paper in data["papers"]:
        id = paper["student"]["id"]
        answers, expected[paper["code"]] = sit(int(id), questions_of(data, paper), chance)
        rows.append({"code": paper["code"], "id": id} | answers)
    chance.shuffle(rows)
    graded = fairquiz.grade(out, save(folder / "answers.csv", rows), feedback=False)
    return out, graded, expected


def test_every_mark_is_as_expected(sitting):
    out, graded, expected = sitting
    assert {r.key: {p.name: p.points for p in r.parts} for r in graded.marks.results} == expected
    for code, row in marks(out).items():
        assert float(row["score"]) == pytest.approx(sum(expected[code].values()), abs=1e-4)
        assert row["status"] == ""
        assert len(row["id"]) == 7


def test_the_report_ranks_the_planted_misconceptions_first(sitting):
    out, graded, expected = sitting
    reversers = sum(points["1c"] == 0 for points in expected.values())
    ranked = [(each.id, each.students) for each in graded.marks.misconceptions]
    assert ranked == [("gap-reversed", reversers), ("observed-for-population", 60)]
    page = re.sub(
        "<style.*?</style>", "", (out / "marks/report.html").read_text("utf-8"), flags=re.S
    )
    assert 0 < page.index("Gap taken as") < page.index("Observed")


def known(question):
    return {each["misconception"] for p in question["parts"] for each in p.get("mistakes", [])}


def numbers(data):
    return {(q["item"], str(q["parameters"])) for q in data["questions"]}


def test_the_follow_up_aims_at_them_with_fresh_numbers(sitting):
    out = sitting[0]
    folder = follow_up(out, "class", 2)
    data = record(folder)
    assert len(data["papers"]) == 200
    for paper in data["papers"]:
        first, second = questions_of(data, paper)
        assert "gap-reversed" in known(first)
        assert "observed-for-population" in known(second)
    assert numbers(data).isdisjoint(numbers(record(out)))


def follow_up(out, aim, questions):
    return fairquiz.follow_up(out, aim, questions=questions, out=out.parent / aim).folder


def test_a_personal_follow_up_aims_at_each_students_own(sitting):
    out, _, expected = sitting
    folder = follow_up(out, "student", 1)
    data = record(folder)
    before = {paper["student"]["id"]: expected[paper["code"]] for paper in record(out)["papers"]}
    asked = Counter()
    for paper in data["papers"]:
        (question,), points = questions_of(data, paper), before[paper["student"]["id"]]
        asked[question["item"]] += 1
        if points["2a"] == 0:
            assert "observed-for-population" in known(question)
        elif points["1c"] == 0:
            assert "gap-reversed" in known(question)
        elif points["4a"] == 0:
            assert question["item"] == "brier-risk"
    assert (asked["recover-population"], asked["brier-risk"]) == (60, 20)
    assert yaml.safe_load((folder / "follow-up.yaml").read_bytes())["title"] == "Gaps: follow-up"

    fairquiz.build(folder / "follow-up.yaml", out=folder, formats=["json"])
    assert record(folder)["papers"] == data["papers"]
    rows = [
        {"code": paper["code"]}
        | {p["name"]: p["answer"] for p in questions_of(data, paper)[0]["parts"]}
        for paper in data["papers"]
    ]
    results = fairquiz.grade(folder, save(folder / "a.csv", rows), feedback=False).marks.results
    assert {(each.score, each.most, each.problems) for each in results} == {(3, 3, ())}
