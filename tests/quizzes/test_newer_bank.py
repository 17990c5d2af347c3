"""A folder of the first release, whose items the bank has rewritten since."""

import re
import shutil

import pytest

import fairquiz
from fairquiz.items import bank
from marking.sitting import marks
from support import ROOT, build_json, questions_of, record, write

RELEASED = ROOT / "tests/data/version-1/midterm"
CLASS = "id,name\n0011,Ann Lee\n0012,Bob Ray\n0013,Cy Fox\n"


@pytest.fixture
def folder(out):
    return shutil.copytree(RELEASED, out)


def as_printed(question):
    parts = [[p.get(key) for key in ("prompt", "options", "answer")] for p in question["parts"]]
    # A figure may be drawn at another size. Its description has its values.
    stem, solution = (
        re.sub(r"(?s) viewBox=.*?</svg>", "", question[key]) for key in ("stem", "solution")
    )
    return question["id"], stem, parts, solution


def test_it_keeps_its_papers_keys_and_marks_and_takes_a_late_student(folder, tmp_path):
    old = record(RELEASED)
    assert all(source != bank.read_source(bank.items()[id]) for id, source in old["items"].items())
    for _ in range(2):  # The second build reads the words that the first has recorded.
        new, notes = build_json("midterm", folder, roster=write(tmp_path / "class.csv", CLASS))
        assert "newer wording of table-from-rates" in notes
        assert (new["edition"], new["items"]) == (1, old["items"])
        for before, now in zip(old["papers"], new["papers"], strict=False):
            assert now["code"] == before["code"]
            asked = questions_of(old, before), questions_of(new, now)
            assert [*map(as_printed, asked[0])] == [*map(as_printed, asked[1])]
    late = questions_of(new, new["papers"][2])
    assert [len(q["parts"]) for q in late] == [len(q["parts"]) for q in asked[0]]
    fairquiz.grade(folder, feedback=False)
    scores = {code: (row["score"], row["max"]) for code, row in marks(RELEASED).items()}
    assert {
        code: (marks(folder)[code]["score"], marks(folder)[code]["max"]) for code in scores
    } == (scores)


def test_a_fresh_edition_has_the_newer_wording(folder):
    new, notes = build_json("midterm", folder, fresh=True, students=1)
    assert new["items"] == {id: bank.read_source(bank.items()[id]) for id in new["items"]}
    assert "newer wording" not in notes
