"""Every release opens what the first one wrote. Never make the files in data/version-1 again."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import pytest
import yaml

import fairquiz
from fairquiz.items.language.expressions import ATTRIBUTES, CONSTANTS, FUNCTIONS
from marking.sitting import grade, marks, save, table
from support import ROOT, contents, pages, record, run, squeezed

DATA = ROOT / "tests/data/version-1"
# Worked out from the record's tables. 1b is dropped, and 김똠's 1f is the teacher's mark.
COLUMNS = ["name", "score", "max", "1a", "1b", "1c", "1d", "1e", "1f", "2a", "status"]
MARKS = {
    "J7PNJC": ["김똠", "5.5", "6", "1", "", "1", "1", "1", "0.5", "1", ""],
    "VV2QKC": ["Zoë", "1", "6", "0", "", "0", "1", "0", "", "0", "provisional"],
    "LMS-1": ["Bo Park", "4", "6", "1", "", "1", "1", "1", "0", "0", ""],
    "VQC3VH": ["Ann Lee", "", "", "", "", "", "", "", "", "", "missing"],
}


@pytest.fixture
def old(tmp_path):
    return shutil.copytree(DATA, tmp_path / "old")


def sheet(folder):
    return {code: [row[name] for name in COLUMNS] for code, row in marks(folder).items()}


def issued(folder):
    """All but the wording, which may be corrected."""
    data = record(folder)
    questions = {
        each["id"]: [
            *(each[key] for key in ("item", "case", "parameters", "story", "shown")),
            [(p["answer"], [o["value"] for o in p.get("options", [])]) for p in each["parts"]],
        ]
        for each in data["questions"]
    }
    return [data[key] for key in ("edition", "seed", "papers", "pools", "drills")], questions


def test_the_record_is_built_again_with_the_same_papers(old):
    fairquiz.build(old / "quiz.yaml", out=old / "built", formats=["pdf", "moodle", "drill"])
    assert issued(old / "built") == issued(DATA / "built")
    first = squeezed("".join(pages(old / "built/worksheets.pdf"))).partition("VV2QKC")[0]
    assert all(text in first for text in ("김똠", "J7PNJC", "1133", "2135"))
    grade(old / "built")
    assert sheet(old / "built") == MARKS


def test_the_marks_come_out_the_same_without_the_quiz_or_its_items(old):
    for path in old.glob("*.yaml"):
        path.unlink()
    graded = fairquiz.grade(old / "built")
    assert (sheet(old / "built"), graded.changes) == (MARKS, ())
    assert not any("edited" in note for note in graded.notes)
    found = {each.id: each.students for each in graded.marks.misconceptions}
    assert found == dict.fromkeys(
        ["fp-fn-swapped", "zero-as-undefined", "reversed-condition", "undefined-as-zero"], 1
    )
    assert len([*old.glob("built/marks/feedback/*.pdf")]) == 3
    assert len(fairquiz.follow_up(old / "built", questions=2).papers) == 4


def test_markup_that_papers_showed_as_typed_stays_so_in_the_feedback(old):
    data = record(old / "built")
    typed = "<b>Note</b> ![ROC](roc.png)"
    item = data["items"]["every-kind"]
    data["items"]["every-kind"] = item.replace("solution: It is", f"solution: {typed} $a<b$ It is")
    (old / "built/quiz.json").write_text(json.dumps(data))
    fairquiz.grade(old / "built")
    assert sheet(old / "built") == MARKS
    feedback = [page for pdf in old.glob("built/marks/feedback/*.pdf") for page in pages(pdf)]
    assert squeezed(typed) in squeezed("".join(feedback))


def test_marking_goes_on(old):
    rows = table(old / "built/marks.csv")
    rows[1]["1f"] = "1"
    save(old / "built/marks.csv", rows)
    grade(old / "built", [{"code": "VQC3VH", "1a": "13/52", "2a": "24/28"}], keep=["1b"])
    assert [row["score"] for row in marks(old / "built").values()] == ["6.5", "3", "2", "4"]


def test_the_drill_goes_on(old):
    now = datetime(2026, 9, 1, 9, tzinfo=UTC)
    drill = fairquiz.Drill(["rate-from-table"], file=old / "progress.sqlite", clock=lambda: now)
    # Right, right and wrong, each pulling by 0.4: 0.4, 0.64, 0.384.
    assert drill.mastery()["metrics"].share == pytest.approx(0.384)
    assert drill.store.read().slips["reversed-condition"] == pytest.approx(0.4)
    drill.next().answer("9")
    assert [row[4] for row in drill.store.answers()[1:]] == ["3/5", "undefined", "25/32", "9"]
    assert drill.store.read().skills["rate-from-table"].rounds == 4


@pytest.mark.parametrize("file", ["quiz.json", "marks/ledger.json"])
def test_a_newer_record_or_ledger_is_refused_and_left_alone(old, file):
    folder = old / "built"
    header = json.loads((folder / file).read_bytes())["format"]
    (folder / file).write_text(json.dumps({"format": header, "version": 3, "papers": "other"}))
    before = contents(folder)
    uses = [fairquiz.grade, fairquiz.read_marks, fairquiz.follow_up]
    if file == "quiz.json":
        uses.append(lambda folder: fairquiz.build(old / "quiz.yaml", out=folder))
        uses.append(lambda folder: fairquiz.build("week1", out=old / "next", avoid=[folder]))
    for use in uses:
        with pytest.raises(fairquiz.InputError, match=r"newer fairquiz.*version 3.*Upgrade"):
            use(folder)
    assert contents(folder) == before


def test_a_newer_progress_file_is_not_even_reset(old):
    with closing(sqlite3.connect(old / "progress.sqlite")) as file:
        file.execute("PRAGMA user_version = 2")
    before = contents(old)
    done = run("drill", "--reset", "--file", old / "progress.sqlite", input="y\n")
    assert (done.returncode, "Upgrade fairquiz" in done.stderr) == (2, True)
    assert contents(old) == before


def names(value):
    if not isinstance(value, dict) or value.keys() <= {"en", "ko"}:
        return {""}
    return {f"{key}.{rest}".rstrip(".") for key, each in value.items() for rest in names(each)}


def present_names():
    stories, phrases, misconceptions = (
        yaml.safe_load((ROOT / f"item_bank/{name}.yaml").read_bytes())
        for name in ("stories", "phrases", "misconceptions")
    )
    return {
        "stories": set(stories),
        "story": set.intersection(*map(names, stories.values())),
        "phrases": names(phrases),
        "misconceptions": set(misconceptions),
        "functions": set(FUNCTIONS),
        "constants": set(CONSTANTS),
        "attributes": {f"{of.__name__}.{name}" for of, own in ATTRIBUTES.items() for name in own},
    }


def test_no_name_that_a_stored_item_may_use_is_removed():
    """A record holds its items' text, but takes what they name from the installed release."""
    now = present_names()
    for kind, kept in yaml.safe_load((DATA / "names.txt").read_bytes()).items():
        assert set(kept.split()) - now[kind] == set(), kind
