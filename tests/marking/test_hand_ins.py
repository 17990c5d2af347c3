"""Marking the files that worksheets and the offline drill save."""

import csv
import json
import re
import shutil
import sys
from zipfile import ZipFile

import pytest

import fairquiz
from fairquiz import limits
from fairquiz.marking.readers.practice import read_practice
from support import questions_of, record, roster, write

ITEM = """\
id: double
topic: arithmetic
title: Twice
draw: {a: 'between(10, 999)'}
text: Take {{ a }}.
parts:
  - {ask: Twice that, answer: 2 * a}
  - {ask: Thrice that, answer: 3 * a}
  - {kind: explain, ask: Say why, model: Because., rubric: [Says why.]}
solution: Multiply.
"""
STUDENTS = {"001": "Ann Lee", "002": "김똠"}


def build(folder, **options):
    write(folder / "double.yaml", ITEM)
    quiz = write(folder / "quiz.yaml", "questions: [double]")
    return fairquiz.build(quiz, out=folder / "out", variants=2, **options).folder


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hand-ins")
    return build(folder, roster=roster(folder, STUDENTS), formats=["json", "drill"], seed="s")


@pytest.fixture
def out(original, tmp_path):
    return shutil.copytree(original, tmp_path / "out")


def hand_in(out, who=0, hour=9, answers=None, **fields):
    """With both numbers right, and no explanation."""
    paper = record(out)["papers"][who]
    a = int(questions_of(record(out), paper)[0]["parameters"]["a"])
    return json.dumps(
        {"format": "fairquiz hand-in", "version": 1, "code": paper["code"], **paper["student"]}
        | {"time": f"2026-03-02T{hour:02}:00:00.000Z"}
        | {"answers": {"1a": str(2 * a), "1b": str(3 * a), "1c": ""} | (answers or {})}
        | fields
    )


def practice(out, id="001", hour=9, counts=(3, 2), **fields):
    mark = re.search(r'"fairquiz (\w{6})"', (out / "drill.html").read_text("utf-8"))[1]
    return json.dumps(
        {"format": "fairquiz practice", "version": 1, "drill": mark, "id": id, "name": "Ann"}
        | {"time": f"2026-03-02T{hour:02}:00:00Z", "items": {"double": counts}}
        | fields
    )


def packed(path, files):
    with ZipFile(path, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


def grade(out, files, name="submissions.zip", feedback=False, **options):
    return fairquiz.grade(out, packed(out.parent / name, files), feedback=feedback, **options)


def scores(graded):
    return {each.student.id: (each.score, each.provisional) for each in graded.marks.results}


def test_an_lms_download_is_marked_and_handed_back_without_scanning(out, monkeypatch):
    monkeypatch.setitem(sys.modules, "fairquiz.scans.pile", None)
    files = {
        "Ann Lee_71_assignsubmission_file/deep/answers.txt": "\ufeff" + hand_in(out),
        "kim_LATE_52_903_mine.json": hand_in(out, 1, answers={"1b": "7"}),
        "index.html": "<p>",
        "cat.png": b"\x89PNG\r\n",
        "__MACOSX/._mine.json": "junk",
    }
    graded = grade(out, files, feedback=True)
    assert scores(graded) == {"001": (2, False), "002": (1, False)}
    assert not graded.marks.strays
    assert re.search("(?s)cat.png.*fairquiz.scan.*index.html", "\n".join(graded.notes))
    with ZipFile(out / "marks/feedback.zip") as archive:
        assert sorted(archive.namelist()) == [
            "Ann Lee_71_assignsubmission_file_feedback.pdf",
            "kim_LATE_52_903_feedback.pdf",
        ]


@pytest.mark.parametrize("essay", ["1", "1 pt", "=1+1 " + "왜냐하면 " * 99 + "끝"])
def test_nothing_in_a_hand_in_is_a_mark_and_the_explanation_reaches_the_teacher(out, essay):
    text = hand_in(out, answers={"1a": "1 pt", "1c": essay}, comment="Superb", score=3)
    (result,) = fairquiz.grade(
        out, write(out.parent / "a.json", text), feedback=False
    ).marks.results
    assert [part.verdict for part in result.parts] == ["unreadable", "right", "for the teacher"]
    assert (result.score, result.comment) == (1, "")
    with (out / "marks/explanations.csv").open(encoding="utf-8-sig") as file:
        (row,) = csv.DictReader(file)
    assert (row["part"], row["mark"], row["explanation"].lstrip("'")) == ("1c", "", essay)
    marks = {("001", "1a"): "0", ("001", "1c"): "0.5"}
    assert scores(fairquiz.grade(out, override=marks, feedback=False)) == {"001": (1.5, False)}


def test_every_file_that_cannot_be_marked_is_listed(out):
    bad = {
        "cut.json": hand_in(out, 1)[:90],
        "renamed-and-cut": hand_in(out, 1)[:90],
        "nothing.json": "",
        "deep.json": '{"x":' + "[" * 100_000,
        "mark.json": hand_in(out, 1, answers={"1a mark": "1"}),
        "owner.json": hand_in(out, 1, answers={"owner": "001"}),
        "long.json": hand_in(out, 1, answers={"1c": "x" * 5_001}),
        "large.json": hand_in(out, 1).ljust(500_001),
        "time.json": hand_in(out, 1, time="0001-01-01T00:00:00+09:00"),
        "foreign.json": hand_in(out, 1, code="XXXXXX"),
        "blank.json": hand_in(out, 1, answers={"1a": "", "1b": " "}),
    }
    graded = grade(out, bad | {"good.json": hand_in(out).ljust(500_000)})
    assert scores(graded) == {"001": (2, False)}
    listed = [each.doubt.message.split()[1] for each in graded.marks.strays]
    assert sorted(listed) == sorted(bad)
    with pytest.raises(fairquiz.InputError, match=r"cut\.json is damaged"):
        grade(out, {"cut.json": bad["cut.json"]})


def test_the_hand_ins_of_a_pile_have_a_limit(out, monkeypatch):
    monkeypatch.setattr(limits, "ALL_HAND_IN_BYTES", 1_000)
    assert grade(out, {"a.json": hand_in(out).ljust(1_000)}).marks.results
    with pytest.raises(fairquiz.InputError, match="more than 1,000 bytes"):
        grade(out, {"a.json": hand_in(out).ljust(1_000), "b.json": "1"})


@pytest.mark.parametrize("piles", [["ab"], ["a", "b"], ["b", "a"], ["ab", "b"]])
@pytest.mark.parametrize("same_name", [True, False])
def test_the_later_of_two_hand_ins_counts_whole_in_any_order(out, piles, same_name):
    files = {"a": hand_in(out, hour=11, answers={"1b": ""}), "b": hand_in(out, hour=10)}
    for number, pile in enumerate(piles):
        name = "s.zip" if same_name else f"{number}.zip"
        graded = grade(out, {f"{each}.json": files[each] for each in pile}, name)
    (result,) = graded.marks.results
    (doubt,) = result.doubts
    assert result.score == 1 and "(a.json, 2026-03-02 11:00 UTC)" in doubt.message
    assert scores(fairquiz.grade(out, accept=["001"], feedback=False)) == {"001": (1, False)}


def test_a_zip_and_its_folder_are_one_hand_in_and_a_zips_name_loses_nobody(out):
    grade(out, {"a.json": hand_in(out)})
    grade(out, {"b.json": hand_in(out, 1)})
    (folder := out.parent / "unpacked/inner").mkdir(parents=True)
    write(folder / "a.json", hand_in(out))
    graded = fairquiz.grade(out, folder.parent, feedback=False)
    assert scores(graded) == {"001": (2, False), "002": (2, False)}


def test_a_hand_in_under_anothers_id_or_with_other_parts_is_in_doubt(out):
    files = {"a.json": hand_in(out, id="002"), "b.json": hand_in(out, 1, answers={"9a": "1"})}
    doubts = [d.message for each in grade(out, files).marks.results for d in each.doubts]
    assert any("someone else's paper" in each for each in doubts)
    assert any("b.json answers 9a" in each for each in doubts)


def test_practice_records_are_kept_beside_marks_and_earn_none(out):
    files = {
        "a.json": hand_in(out, 1),
        "new.json": practice(out, hour=11),
        "old.json": practice(out, id="1", counts=(1, 0)),
        "foreign.json": practice(out, id="003", drill="XXXXXX"),
        "too good.json": practice(out, id="004", counts=(1, 2)),
    }
    graded = grade(out, files)
    assert scores(graded) == {"002": (2, False)}
    assert all(name in "".join(graded.notes) for name in ("foreign.json", "too good.json"))
    fairquiz.grade(out, feedback=False)
    assert [(p.id, p.items) for p in read_practice(out)] == [("001", {"double": (3, 2)})]
    fairquiz.grade(out, forget=[str(out.parent / "submissions.zip")], feedback=False)
    assert read_practice(out) == []


def test_a_build_without_papers_takes_practice_records(tmp_path):
    out = build(tmp_path, formats=["drill"])
    assert record(out)["papers"] == []
    graded = grade(out, {"a.json": practice(out), "cut.json": "{"})
    assert not graded.marks.results and "cut.json is damaged" in graded.notes[0]
    grade(out, {"a.json": practice(out, id="002", counts=(5, 5))})
    build(tmp_path, formats=["drill"])
    assert {p.id: p.items["double"] for p in read_practice(out)} == {"001": (3, 2), "002": (5, 5)}
