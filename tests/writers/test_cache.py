"""A rebuild skips what has not changed, and writes the same files as one that skips nothing."""

import os
import shutil
import sys

import pytest
from PIL import Image

import fairquiz
from fairquiz.quizzes import questions
from fairquiz.system import program
from fairquiz.system.wording import wording
from support import SUM, contents, edited, roster, write

KEPT = (".fairquiz/pieces", ".fairquiz/seal")
QUIZ = "title: Sums\nlogo: logo.png\ntolerance: 0.01\nquestions:\n  - {item: sum.yaml, points: 4}\n"
ITEM = edited(SUM, "{{ b }}.", "{{ b }}, where $Y = 1$. ![A square](square.png)")
NAMES = {"1": "Ann", "2": "Bo"}


def paint(path, colour):
    Image.new("RGB", (8, 8), colour).save(path)


def build(out="out", **options):
    formats = ["pdf", "html", "json"]
    return fairquiz.build(
        "sums.yaml", roster="class.csv", formats=formats, seed="s", out=out, **options
    )


@pytest.fixture
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "sums.yaml", QUIZ)
    write(tmp_path / "sum.yaml", ITEM)
    paint("logo.png", "red")
    paint("square.png", "red")
    roster(tmp_path, NAMES)
    build()
    return tmp_path


@pytest.fixture
def solved(here, monkeypatch):
    """The ids of the questions that are solved from now on."""
    ids, solve = set(), questions.Question.__init__

    def noting(self, draw, *others):
        ids.add(draw.id)
        solve(self, draw, *others)

    monkeypatch.setattr(questions.Question, "__init__", noting)
    return ids


def rebuild_both_ways(here, **options):
    """Returns the names of the files that changed, and the notes."""
    before = contents(here / "out")
    shutil.copytree(here / "out", here / "plain")
    for name in KEPT:
        (here / "plain" / name).unlink()
    built, plain = build(**options), build("plain", **options)
    after = contents(here / "out")
    assert after == contents(here / "plain")
    assert (built.edition, built.notes) == (1, plain.notes)
    return {name for name in after if after[name] != before.get(name)}, "\n".join(built.notes)


def test_an_unchanged_rebuild_solves_nothing(here, solved):
    before = contents(here / "out")
    build()
    build()
    assert not solved
    assert contents(here / "out") == before


def test_only_a_late_students_paper_is_solved(here, solved):
    roster(here, {"0": "김똠", **NAMES})
    late = build().papers[0]
    assert solved == set(late.questions)
    roster(here, {"0": "김똠", "3": "Zoë", **NAMES})
    assert "worksheets.pdf" in rebuild_both_ways(here)[0]


@pytest.mark.parametrize(
    ("file", "old", "new", "reached"),
    [
        (
            "sum.yaml",
            "answer: a + b",
            "answer: a + b + 1",
            "answer-key.pdf solutions.pdf quiz.json",
        ),
        ("sum.yaml", "Take", "Consider", "worksheets.pdf solutions.pdf quiz.json"),
        ("sums.yaml", "points: 4", "points: 6", "worksheets.pdf solutions.pdf quiz.json"),
        ("sums.yaml", "0.01", "0.001", "worksheets.pdf answer-key.pdf quiz.json"),
        ("sums.yaml", "Sums", "Totals", "worksheets.pdf solutions.pdf answer-key.pdf"),
        ("class.csv", "Ann", "Anne", "worksheets.pdf solutions.pdf answer-key.pdf"),
    ],
)
def test_an_edit_reaches_every_file(here, file, old, new, reached):
    write(here / file, edited((here / file).read_text("utf-8"), old, new))
    changed, notes = rebuild_both_ways(here)
    assert changed >= set(reached.split())
    assert ("1a" in notes) == ("answer" in new)


@pytest.mark.parametrize(
    "options",
    [
        {"language": "ko"},
        {"layout": "compact"},
        {"page": "letter"},
        {"answer_sheet": True},
        {"large_print": ["Ann"]},
    ],
    ids=str,
)
def test_an_option_reaches_every_file(here, options):
    assert "worksheets.pdf" in rebuild_both_ways(here, **options)[0]


@pytest.mark.parametrize("file", ["logo.png", "square.png"])
def test_a_new_picture_reaches_every_file(here, file):
    paint(file, "blue")
    assert "worksheets.pdf" in rebuild_both_ways(here)[0]


def test_a_course_file_reaches_every_file(here):
    write(here / "course.yaml", "notation: {Y: T}")
    assert rebuild_both_ways(here)[0] >= {"worksheets.pdf", "solutions.pdf", "quiz.json"}


def test_another_program_reaches_every_file(here, monkeypatch):
    monkeypatch.setattr(program, "DIGEST", b"another")
    monkeypatch.setitem(wording("en").phrases, "solution", "Working")
    assert "solutions.pdf" in rebuild_both_ways(here)[0]


def test_the_programs_digest_follows_its_files_and_libraries(tmp_path, monkeypatch):
    monkeypatch.setattr(sys.modules["fairquiz.templates"], "__path__", [str(tmp_path / "own")])
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "own" / "deep").mkdir(parents=True)
    file = write(tmp_path / "own" / "deep" / "words.yaml", "a")
    first = program.program_digest()
    assert program.program_digest() == first
    os.utime(file, (1, 1))
    second = program.program_digest()
    (tmp_path / "library-2.0.dist-info").mkdir()
    assert len({first, second, program.program_digest()}) == 3


def test_an_edited_record_is_compared_again(here):
    path = here / "out" / "quiz.json"
    write(path, path.read_text("utf-8").replace('"answer":"', '"answer":"9', 1))
    changed, notes = rebuild_both_ways(here)
    assert "quiz.json" in changed
    assert "1a" in notes


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: data[:-9] + bytes(9),
        lambda data: b"\xff" * 200,
    ],
)
def test_damage_is_harmless(here, damage):
    before = contents(here / "out")
    for path in (here / "out" / name for name in KEPT):
        path.write_bytes(damage(path.read_bytes()))
    (here / "out/.fairquiz/work").mkdir()
    write(here / "out/.fairquiz/work/pieces", "left by a killed build")
    build()
    assert contents(here / "out") == before


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no modes")
def test_what_is_kept_is_private(here):
    assert {(here / "out" / name).stat().st_mode & 0o777 for name in KEPT} == {0o600}
