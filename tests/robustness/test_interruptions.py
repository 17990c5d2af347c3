"""Whatever stops a build, a marking or a save, the folder is as it was before or as it is after."""

import errno
import itertools
import os
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest

import fairquiz
from fairquiz.system.folder import open_folder
from fairquiz.web.drafts import save_quiz
from marking.sitting import grade, marks, save, sums, table
from support import contents, record

FORMATS = ["html", "canvas-json"]


def build(quiz, out, **options):
    return fairquiz.build(quiz, out=out, formats=FORMATS, variants=1, **options)


def state(folder):
    """An empty folder counts: a build would take it for an output to write again."""
    empty = [
        path.name
        for path in folder.rglob("*")
        if path.is_dir() and ".fairquiz" not in path.parts and not any(path.iterdir())
    ]
    return contents(folder), empty


@contextmanager
def kills(folder):
    """Gives copies of the folder as a kill at each change would leave it."""
    copies, busy = [], threading.Lock()

    def watched(call):
        def change(*arguments, **options):
            if busy.acquire(blocking=False):
                copy = folder.with_name(f"{folder.name}-{len(copies)}")
                copies.append(shutil.copytree(folder, copy))
                busy.release()
            return call(*arguments, **options)

        return change

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "replace", watched(Path.replace))
        patch.setattr(Path, "unlink", watched(Path.unlink))
        yield copies


def edit_a_mark(out):
    rows = table(out / "marks.csv")
    rows[0]["1a"] = "0.25"
    save(out / "marks.csv", rows)


@pytest.fixture
def rows(quiz, out):
    rows = sums(quiz, out, students=2)
    build(quiz, out)
    return rows


@pytest.fixture
def marked(out, rows):
    grade(out, rows, feedback=True)
    edit_a_mark(out)


CHANGES = {
    "a late student": lambda quiz, out: build(quiz, out, students=3),
    "a new edition": lambda quiz, out: build(quiz, out, fresh=True),
    "a regrade": lambda quiz, out: grade(out, drop=["1b"], feedback=True),
}
READERS = [
    lambda quiz, out: fairquiz.read_marks(out),
    lambda quiz, out: fairquiz.push_canvas(out, url="http://localhost/courses/1", dry_run=True),
    lambda quiz, out: fairquiz.build(quiz, out=f"{out}-next", formats=["json"], avoid=[out]),
]


@pytest.mark.parametrize("change", CHANGES)
def test_after_a_kill_every_reader_finds_a_whole_folder(quiz, out, marked, change):
    before = state(out)
    with kills(out) as copies:
        CHANGES[change](quiz, out)
    assert len(copies) > 10
    for copy, read in zip(copies, itertools.cycle(READERS)):
        read(quiz, copy)
        assert state(copy) == (state(out) if copy == copies[-1] else before)


@pytest.mark.parametrize("change", CHANGES)
def test_after_a_kill_the_next_marking_has_every_answer_and_edit(quiz, out, marked, change):
    with kills(out) as copies:
        CHANGES[change](quiz, out)
    for copy in copies[:-1]:
        assert [each.score for each in grade(copy).marks.results] == [1.25, 2]


def test_a_kill_while_undoing_a_kill_loses_nothing(quiz, out, marked):
    before = state(out)
    with kills(out) as copies:
        build(quiz, out, fresh=True)
    with kills(copies[-2]) as again:
        fairquiz.read_marks(copies[-2])
    assert len(again) > 10
    for copy in again:
        fairquiz.read_marks(copy)
        assert state(copy) == before


def test_a_killed_first_build_or_first_marking_leaves_nothing(quiz, out):
    with kills(out) as copies:
        rows = sums(quiz, out, students=2)
    for copy in copies[:-1]:
        with open_folder(copy):
            assert state(copy) == ({}, [])
    before = state(built := out.rename(out.with_name("built")))
    with kills(built) as copies:
        grade(built, rows, feedback=True)
    for copy in copies[:-1]:
        assert fairquiz.read_marks(copy).results == []
        assert state(copy) == before


def test_what_was_typed_after_a_kill_is_kept(quiz, out, rows):
    with kills(out) as copies:
        build(quiz, out, students=3)
    typed = copies[-2] / "responses.xlsx"
    typed.write_bytes(b"an evening's work")
    os.utime(typed, (later := typed.stat().st_mtime + 60, later))
    fairquiz.read_marks(copies[-2])
    assert typed.with_name("responses.xlsx.1.bak").read_bytes() == b"an evening's work"


def test_a_saved_quiz_file_is_never_absent(out):
    out.mkdir()
    (out / "quiz.yaml").write_text("old")
    with kills(out) as copies:
        save_quiz(out / "quiz.yaml", "new", private=False, edits_it=True)
    assert {(copy / "quiz.yaml").read_text() for copy in copies} == {"old", "new"}
    assert contents(out) == {"quiz.yaml": b"new", "quiz.yaml.1.bak": b"old"}


@pytest.mark.parametrize(
    ("change", "name"),
    [
        ("a late student", "responses.csv"),
        ("a new edition", "marks.csv"),
        ("a new edition", "marks/feedback/*.pdf"),
        ("a regrade", "marks.csv"),
        ("a regrade", "marks/feedback/*.pdf"),
    ],
)
def test_a_file_that_is_open_on_windows_changes_nothing(quiz, out, marked, change, name):
    before, held, rename = state(out), max(out.glob(name)), Path.replace

    def replace(source, target):
        if held in (source, target) or source in held.parents:
            raise PermissionError(errno.EACCES, "In use", str(source))
        return rename(source, target)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "replace", replace)
        with pytest.raises(fairquiz.InputError, match=r"Permission denied\. Close any"):
            CHANGES[change](quiz, out)
    assert state(out) == before
    CHANGES[change](quiz, out)


@pytest.mark.parametrize("change", CHANGES)
def test_a_full_disk_changes_nothing(quiz, out, marked, change):
    resource, before = pytest.importorskip("resource"), state(out)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    for size in (0, 1000, 3000):
        with pytest.raises(fairquiz.InputError, match="check the space"):
            resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
            try:
                CHANGES[change](quiz, out)
            finally:
                resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        assert state(out) == before
    CHANGES[change](quiz, out)


def test_a_full_disk_keeps_the_drills_progress(progress_file):
    resource = pytest.importorskip("resource")
    drill = fairquiz.Drill(["rate-from-table"], file=progress_file)
    drill.next().answer("9")
    round, limits = drill.next(), resource.getrlimit(resource.RLIMIT_FSIZE)
    for size in (0, 5000, 13000):
        with pytest.raises(fairquiz.InputError, match="Check the space"):
            resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
            try:
                round.answer("8")
            finally:
                resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    round.answer("7")
    assert [row[4] for row in drill.store.answers()] == ["response", "9", "7"]


def test_marks_saved_during_a_marking_are_not_overwritten(out, rows):
    grade(out, rows)
    with pytest.raises(fairquiz.InputError, match="saved during the marking"):
        grade(out, feedback=True, progress=lambda *_: edit_a_mark(out))
    assert [each.score for each in grade(out).marks.results] == [1.25, 2]


def test_a_reader_does_not_wait_for_a_build_or_disturb_it(quiz, out, marked):
    seen = set()
    build(
        quiz, out, students=3, progress=lambda *_: seen.add(len(fairquiz.read_marks(out).results))
    )
    assert (seen, len(record(out)["papers"])) == ({2}, 3)


def test_markings_a_build_and_a_reader_at_once_lose_nothing(quiz, out, rows):
    def patiently(work, *arguments, **options):
        while True:
            try:
                return work(*arguments, **options)
            except fairquiz.InputError as error:
                assert "another fairquiz" in str(error)

    grade(out, rows[:1])
    with ThreadPoolExecutor(3) as pool:
        runs = [
            pool.submit(patiently, grade, out, rows[1:], "late.csv"),
            pool.submit(patiently, grade, out, override={(rows[0]["code"], "1a"): "0"}),
            pool.submit(patiently, build, quiz, out, students=3),
        ]
        while not all(run.done() for run in runs):
            assert fairquiz.read_marks(out).results
            threading.Event().wait(0.01)
    assert all(run.result() for run in runs)
    grade(out)
    assert [row["score"] for row in marks(out).values()] == ["1", "2", ""]
