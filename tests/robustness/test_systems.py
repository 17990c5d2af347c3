"""What differs on Windows and macOS, simulated."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from unicodedata import normalize
from zipfile import ZipFile

import pytest

import fairquiz
from fairquiz.rosters.student import Seat, Student
from fairquiz.writers.archive import write_zip
from marking.sitting import grade
from support import CLASS, contents, roster, write

ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0"}
linux = pytest.mark.skipif(sys.platform != "linux", reason="the simulation needs Linux")


def run(environment, *arguments, **options):
    command = [sys.executable, "-m", "fairquiz", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, env=os.environ | environment, **options)


@pytest.mark.parametrize("encoding", ["cp949", "cp1252"])
def test_the_drill_survives_what_a_legacy_console_cannot_spell(progress_file, encoding):
    typed = b"\x81\xff\n" + "÷\n0.123\n".encode(encoding)
    console = {"PYTHONIOENCODING": encoding}
    done = run(console, "drill", "rate-from-table", "--lang", "ko", input=typed)
    assert (done.returncode, done.stderr) == (0, b"")
    assert [row[4] for row in fairquiz.Drill(file=progress_file).store.answers()[1:]] == ["0.123"]


@linux
def test_an_ascii_system_gets_file_names_that_it_can_spell(quiz, out, tmp_path):
    names = roster(tmp_path, CLASS)
    done = run(ASCII, "build", quiz, "--roster", names, "--format", "html", "--out", out)
    assert done.returncode == 0, done.stderr
    assert sorted(path.name[:7] for path in out.glob("html-worksheets/*")) == sorted(CLASS)


@linux
def test_an_argument_that_cannot_be_decoded_is_refused(tmp_path):
    done = run(ASCII, "new", "quiz", "주차", cwd=tmp_path)
    assert (done.returncode, b"PYTHONUTF8" in done.stderr, contents(tmp_path)) == (2, True, {})


def test_without_forked_workers_the_bytes_are_the_same(quiz, tmp_path, monkeypatch):
    def made(out):
        options = {"seed": "s", "variants": 2, "formats": ["pdf", "canvas"]}
        built = fairquiz.build(quiz, out=out, students=10, **options)
        grade(out, [{"code": each.code, "1a": "9"} for each in built.papers[:8]], feedback=True)
        return contents(out)

    write(quiz, "questions: [{item: sum, count: 10}]")
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 1}, raising=False)
    forked = made(tmp_path / "forked")
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.delattr(os, "fork", raising=False)
    assert made(tmp_path / "alone") == forked


def test_a_zip_says_nothing_of_the_time_or_the_system(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    write_zip(tmp_path / "a.zip", [("a", "text")])
    with ZipFile(tmp_path / "a.zip") as archive:
        (entry,) = archive.infolist()
    assert (entry.date_time, entry.create_system) == ((1980, 1, 1, 0, 0, 0), 3)


def by_name(quiz, out, *names):
    seats = [Seat(Student(name=name)) for name in names]
    built = fairquiz.build(quiz, out=out, roster=seats, formats=["html"])
    files = [*out.glob("html-worksheets/*")]
    return [next(f.name for f in files if paper.code in f.name) for paper in built.papers]


def test_any_name_makes_a_file_name_that_every_system_takes(quiz, out):
    names = ["CON", "nul.txt", "Ann.", "ann", "a:b*?", normalize("NFD", "Nguyễn 김"), "𠮷" * 90]
    files = by_name(quiz, out, *names)
    stems = ["CON", "nul-txt", "Ann", "ann", "a-b", "Nguyễn-김", "𠮷" * 50]
    assert [name.rpartition("-")[0] for name in files] == stems
    assert len({name.casefold() for name in files}) == len(names)
    assert max(len(name.encode()) for name in files) <= 255


def test_a_name_can_change_case_where_file_names_ignore_it(quiz, out, monkeypatch):
    def exists(path, exists=Path.exists):
        names = path.parent.iterdir() if path.parent.is_dir() else ()
        return exists(path) or any(each.name.lower() == path.name.lower() for each in names)

    (before,) = by_name(quiz, out, "ann lee")
    monkeypatch.setattr(Path, "exists", exists)
    assert by_name(quiz, out, "Ann Lee") == [before.replace("ann-lee", "Ann-Lee")]


@linux
@pytest.mark.parametrize("table", ["answers SET response", "skills SET card"])
def test_a_damaged_progress_file_is_closed_before_it_is_renamed(progress_file, monkeypatch, table):
    def rename(path, to, rename=Path.rename):
        assert path not in [each.resolve() for each in Path("/proc/self/fd").iterdir()]
        return rename(path, to)

    drill = fairquiz.Drill(["rate-from-table"], file=progress_file)
    for _ in range(2):
        drill.next().answer("9")
    with closing(sqlite3.connect(progress_file)) as file, file:
        file.execute(f"UPDATE {table} = CAST(x'ff' AS TEXT)")
    monkeypatch.setattr(Path, "rename", rename)
    drill.store.answers()
    drill.store.read()
    assert len(drill.store.set_aside) == 1
