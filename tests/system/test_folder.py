"""A failed or interrupted build leaves the last good one whole."""

import errno
import itertools
import os
import subprocess
import sys
from pathlib import Path

import pytest

import fairquiz
from fairquiz.system.folder import open_folder
from support import SUM, build_json, contents, edited, record, write

KILLED_AT_A_RENAME = """
import os, pathlib, sys, fairquiz
left, rename = int(sys.argv[3]), pathlib.Path.replace
def replace(source, target):
    global left
    left -= 1
    if left < 0:
        os._exit(9)
    return rename(source, target)
pathlib.Path.replace = replace
fairquiz.build(sys.argv[1], out=sys.argv[2], fresh=True, formats=["json"])
"""


@pytest.mark.parametrize("fresh", [False, True])
@pytest.mark.parametrize("fault", [PermissionError(errno.EACCES, "In use"), KeyboardInterrupt()])
def test_a_fault_at_any_rename_undoes_the_others(quiz, out, monkeypatch, fresh, fault):
    fairquiz.build(quiz, out=out, students=2)
    before, rename = contents(out), Path.replace
    for failing in itertools.count():
        calls = itertools.count()

        def replace(source, target, calls=calls, failing=failing):
            if next(calls) == failing:
                raise fault
            return rename(source, target)

        monkeypatch.setattr(Path, "replace", replace)
        try:
            fairquiz.build(quiz, out=out, students=3, fresh=fresh)
            break
        except (fairquiz.InputError, KeyboardInterrupt):
            assert contents(out) == before
    assert failing > 5
    assert len(record(out)["papers"]) == 3


def test_a_killed_build_holds_no_lock_and_the_next_finds_the_papers(quiz, out):
    build_json(quiz, out, students=2)
    before = contents(out)
    command = [sys.executable, "-c", KILLED_AT_A_RENAME, quiz, out, "9"]
    assert subprocess.run(command).returncode == 9
    assert contents(out) != before
    build_json(quiz, out)
    assert contents(out) == before


def test_a_fault_in_an_item_damages_nothing(quiz, out):
    fairquiz.build(quiz, out=out, students=120)
    before = contents(out)
    write(quiz.with_name("sum.yaml"), edited(SUM, "working(total)", "working(TPR(a))"))
    with pytest.raises(fairquiz.InputError, match="line 19"):
        fairquiz.build(quiz, out=out)
    assert contents(out) == before


def test_a_full_disk_damages_nothing(quiz, out, monkeypatch):
    build_json(quiz, out, students=2)
    before = contents(out)

    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(fairquiz.InputError, match="No space left"):
        build_json(quiz, out, students=3)
    assert contents(out) == before


def test_two_builds_cannot_share_a_folder(quiz, out):
    with open_folder(out), pytest.raises(fairquiz.InputError, match="another fairquiz"):
        build_json(quiz, out)
