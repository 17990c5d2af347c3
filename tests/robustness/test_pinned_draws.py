"""A seed gives the same draws in every release, on every system and version of Python.

Change an item's pin only along with how that item draws.
"""

import json
from hashlib import sha256

import fairquiz
from support import ROOT, questions_of, record, write

PINS = ROOT / "tests/data/draws.txt"


def built(folder, items, students):
    quiz = write(folder / "quiz.yaml", json.dumps({"seed": "pinned", "questions": items}))
    fairquiz.build(quiz, out=folder / "out", students=students, variants=2, formats=["json"])
    return quiz, folder / "out"


def drawn(question):
    options = [[each["value"] for each in part.get("options", [])] for part in question["parts"]]
    answers = [part["answer"] for part in question["parts"]]
    return [*(question[key] for key in ("id", "case", "parameters", "story")), options, answers]


def digests(folder, items):
    quiz, out = built(folder, items, 4)
    fairquiz.build(quiz, out=out, formats=["drill"])
    found = {item: sha256() for item in items}
    for question in record(out)["questions"]:
        found[question["item"]].update(json.dumps(drawn(question), sort_keys=True).encode())
    return {item: digest.hexdigest()[:12] for item, digest in found.items()}


def test_the_papers_pools_and_drill_pools_of_each_item(tmp_path):
    pins = dict(line.split() for line in PINS.read_text().splitlines())
    assert digests(tmp_path, [*pins]) == pins


def test_the_seed_and_the_items_give_back_the_papers_and_pools_of_version_1(out):
    data = ROOT / "tests/data/version-1"
    seats = write(out.with_name("class.csv"), "id\n0020417\n0000731\n0019876\n")
    for id, source in record(data / "built")["items"].items():
        write(out.with_name(f"{id}.yaml"), source)
    quiz = write(out.with_name("quiz.yaml"), (data / "quiz.yaml").read_text())
    fairquiz.build(quiz, out=out, roster=seats, variants=2, formats=["html", "moodle", "drill"])
    new, old = record(out), record(data / "built")
    assert [paper["code"] for paper in new["papers"]] == ["J7PNJC", "VV2QKC", "VQC3VH"]
    assert [each["parameters"] for each in questions_of(new, new["papers"][0])] == [
        {"t": {"tp": 11, "fp": 21, "fn": 33, "tn": 35}},
        {"rate": "PPV", "t": {"tp": 54, "fp": 6, "fn": 9, "tn": 31}},
    ]
    assert (new["pools"], new["drills"]) == (old["pools"], old["drills"])
    assert [*map(drawn, new["questions"])] == [*map(drawn, old["questions"])]
