"""The drill, through a real terminal."""

import csv
import re
import signal
import sqlite3
import sys
from contextlib import closing

import pytest

from support import SUM, edited, run, write

pexpect = pytest.importorskip("pexpect")
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")

THIRDS = edited(
    SUM,
    "answer: a + b",
    "answer: (a + b) / 301",
    "solution: The sum is {{ working(total) }}.",
    "solution: |\n  Add first.\n\n  Then divide: {{ working(total) }}.",
)


class Student:
    def __init__(self, *arguments):
        command = ["-m", "fairquiz", "drill", *map(str, arguments)]
        self.child = pexpect.spawn(sys.executable, command, encoding="utf-8", timeout=60)
        self.child.delaybeforesend = None
        self.read()

    def read(self):
        self.child.expect(r"\n(\x1b\[\?\d+h)?> ")
        self.screen = " ".join(re.sub(r"\x1b\[[\d;?]*\w", "", self.child.before).split())
        if found := re.search(r"Take (\d+) and (\d+)", self.screen):
            self.a, self.b = map(int, found.groups())
        return self.screen

    def type(self, line):
        self.child.sendline(line)
        return self.read()

    def right(self):
        return self.type(f"{self.a + self.b}/301")

    def larger(self):
        return self.type(re.search(r"(\w)\. The second", self.screen)[1].lower())

    def ended(self):
        self.child.expect(pexpect.EOF)
        self.child.close()
        return self.child.exitstatus, self.child.before


@pytest.fixture
def item(tmp_path):
    return write(tmp_path / "sum.yaml", THIRDS)


def verdicts(path):
    with closing(sqlite3.connect(path)) as file:
        return [row[0] for row in file.execute("SELECT verdict FROM answers")]


def test_right_wrong_diagnosed_and_unreadable(item, progress_file):
    student = Student(item, "--seed", "1")
    assert "does not count" in student.type("one third")
    assert "Right." in student.right()
    assert "Right." in student.larger()
    first = student.a, student.b
    student.type("a")
    assert (student.a, student.b) != first
    said = student.type(str(student.a - student.b))
    assert "Not right." in said
    assert "subtracts in the wrong order" in said
    assert "Then divide" in student.type("!")
    student.type("")
    assert "too coarse" in student.type(f"{(student.a + student.b) / 301:.1f}")
    student.child.sendline("q")
    status, farewell = student.ended()
    assert (status, "arithmetic" in farewell) == (0, True)
    assert verdicts(progress_file) == ["right", "right", "wrong", "blank", "too coarse"]


def test_hints_come_a_step_at_a_time(item):
    student = Student(item)
    assert student.type("?").endswith("Add first.")
    assert "Then divide" in student.type("?")
    assert "whole solution" in student.type("hint")


@pytest.mark.parametrize("stop", ["interrupt", "end of input", "kill"])
def test_no_way_of_stopping_loses_an_answer(item, progress_file, stop):
    student = Student(item)
    student.right()
    if stop == "kill":
        student.child.kill(signal.SIGKILL)
    else:
        (student.child.sendintr if stop == "interrupt" else student.child.sendeof)()
    status, farewell = student.ended()
    assert "Traceback" not in farewell
    assert status == (None if stop == "kill" else 0)
    assert verdicts(progress_file) == ["right"]


def test_two_drills_at_once_then_export_and_reset(item, progress_file, tmp_path):
    students = [Student(item), Student(item)]
    for _ in range(2):
        for step in (Student.right, Student.larger, lambda each: each.type("")):
            for student in students:
                step(student)
    students[0].type("=1")
    assert "1 of 1 learned" not in run("drill", item, "--progress").stdout
    assert run("drill", "--export", tmp_path / "mine.csv").returncode == 0
    with (tmp_path / "mine.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    assert [row["verdict"] for row in rows] == ["right"] * 8 + ["wrong"]
    assert rows[-1]["response"] == "'=1"
    assert run("drill", "--export", tmp_path / "mine.csv").returncode == 2
    run("drill", "--reset", input="n\n")
    assert len(verdicts(progress_file)) == 9
    run("drill", "--reset", input="y\n")
    assert verdicts(progress_file) == []


def test_korean_with_a_table():
    student = Student("rate-from-table", "--lang", "ko")
    assert re.search(r"Ŷ = 1 Ŷ = 0 -+ Y = 1 \d+ \d+ Y = 0 \d+ \d+", student.screen)
    assert "\\" not in student.screen
    assert "정답:" in student.type("미정")


def test_an_unknown_topic_is_named():
    done = run("drill", "metrix")
    assert (done.returncode, "Did you mean 'metrics'" in done.stderr) == (2, True)
