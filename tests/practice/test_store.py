"""The progress file is never overwritten."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

import fairquiz
from support import run


def answer(path, times=1):
    drill = fairquiz.Drill(["rate-from-table"], file=path)
    for _ in range(times):
        drill.next().answer("9")
    return drill


def sql(path, statement):
    with closing(sqlite3.connect(path)) as file, file:
        return file.execute(statement).fetchall()


DAMAGE = {
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:6000]),
    "a page spoilt": lambda path: path.write_bytes(
        (data := path.read_bytes())[:4096] + b"\xff" * 4096 + data[8192:]
    ),
    "a table gone": lambda path: sql(path, "DROP TABLE slips"),
    "a bad value": lambda path: sql(path, "UPDATE skills SET card = '{'"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_set_aside(progress_file, damage):
    kept = []
    for _ in range(2):
        answer(progress_file)
        DAMAGE[damage](progress_file)
        kept.append(progress_file.read_bytes())
        (aside,) = answer(progress_file).store.set_aside
        assert sql(progress_file, "SELECT count(*) FROM answers") == [(1,)]
    assert [path.read_bytes() for path in sorted(aside.parent.glob("*.damaged-*"))] == kept


def test_the_student_is_told(progress_file):
    answer(progress_file)
    DAMAGE["cut short"](progress_file)
    done = run("drill", "--progress")
    assert (done.returncode, "progress.sqlite.damaged-1" in done.stderr) == (0, True)


def test_damage_during_a_drill_does_not_lose_the_answer_in_hand(progress_file):
    round = answer(progress_file).next()
    DAMAGE["cut short"](progress_file)
    round.answer("7")
    assert sql(progress_file, "SELECT response FROM answers") == [("7",)]


def test_junk_in_the_data_folder_is_set_aside(tmp_path, monkeypatch):
    monkeypatch.setattr("fairquiz.practice.store.user_data_path", lambda *_, **__: tmp_path)
    (tmp_path / "progress.sqlite").write_bytes(b"junk" * 100)
    (aside,) = answer(None).store.set_aside
    assert aside.read_bytes() == b"junk" * 100


@pytest.mark.parametrize(
    "make",
    [
        lambda path: path.write_text("questions: [rate-from-table]\n"),
        lambda path: path.write_text("x"),
        lambda path: sql(path, "CREATE TABLE recipes (name TEXT)"),
    ],
)
def test_another_file_is_refused_and_untouched(tmp_path, make):
    make(path := tmp_path / "q.yaml")
    before = path.read_bytes(), path.stat().st_mtime_ns
    done = run("drill", "--progress", "--file", path)
    assert (done.returncode, "no progress file" in done.stderr) == (2, True)
    assert (path.read_bytes(), path.stat().st_mtime_ns) == before
    assert list(tmp_path.iterdir()) == [path]


def test_a_newer_file_is_refused_and_left_alone(progress_file):
    answer(progress_file)
    sql(progress_file, "PRAGMA user_version = 2")
    before = progress_file.read_bytes()
    with pytest.raises(fairquiz.InputError, match="newer fairquiz"):
        answer(progress_file)
    assert progress_file.read_bytes() == before


def test_drills_at_once_lose_no_answer_and_no_review(progress_file):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(answer, [progress_file] * 4, [10] * 4))
    assert sql(progress_file, "SELECT count(*) FROM answers") == [(40,)]
    assert sql(progress_file, "SELECT rounds FROM skills") == [(40,)]
