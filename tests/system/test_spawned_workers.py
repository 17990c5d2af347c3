"""Where a fork is not safe, fresh processes write what one core writes."""

import pickle
import sys
from subprocess import PIPE, Popen

import cloudpickle
import pytest

import fairquiz
from fairquiz.core.tables import CELLS, unnamed_rate
from fairquiz.items.language.vocabulary import CONSTANTS
from fairquiz.system import workers
from support import contents, record, teachers_client, write

SCRIPT = """\
import os, time
from fairquiz.system import workers

workers.cores, workers.can_fork = lambda: 2, lambda: False
with open("runs", "a") as file:
    file.write("run")
results = workers.mapped(lambda n: os.getpid(), range(100), 100)
print(len({next(results) for _ in range(4)} - {os.getpid()}), flush=True)
time.sleep(60)
"""


@pytest.fixture
def spawned(monkeypatch):
    """The number of workers of each job that spawned any. Every job of two tasks does."""
    counts, spawn = [], workers._spawn

    def counting(job, count, stack):
        counts.append(count)
        return spawn(job, count, stack)

    monkeypatch.setattr(workers, "_spawn", counting)
    monkeypatch.setattr(workers, "repaid", lambda tasks, shares: min(tasks, 2))
    return counts


def test_an_items_constants_arrive_as_themselves():
    constants = [*CONSTANTS.values(), unnamed_rate(CELLS[:1], CELLS[:3])]
    assert pickle.loads(cloudpickle.dumps(constants)) == constants


def test_papers_a_bank_and_feedback_have_the_bytes_of_one_core(quiz, spawned, monkeypatch):
    def build(out):
        formats = ["pdf", "canvas", "html"]
        fairquiz.build(quiz, out=out, students=4, variants=6, formats=formats, seed="s")
        rows = "".join(f"{paper['code']},0.5\n" for paper in record(out)["papers"])
        fairquiz.grade(out, write(quiz.with_name("answers.csv"), f"code,1a\n{rows}"))
        return {name: data for name, data in contents(out).items() if "ledger" not in name}

    write(quiz, "questions: [rate-from-table, {item: sum, parameters: {a: 12}}]")
    monkeypatch.setattr(workers, "can_fork", lambda: False)
    several = build(quiz.with_name("several"))
    assert spawned == [2] * 4  # Drawing for papers and for pools, writing, and feedback.
    monkeypatch.setattr(workers, "repaid", lambda tasks, shares: 1)
    assert several == build(quiz.with_name("one"))


def test_a_build_in_the_server_spawns_workers(quiz, tmp_path, progress_file, spawned):
    teacher = teachers_client(tmp_path, progress_file)
    draft = teacher.post("/quiz/open", json={"file": "quiz.yaml"}).json["draft"]
    order = {"draft": draft, "formats": ["json"], "counts": {"students": "3"}}
    job = teacher.post("/quiz/build", json=order).json["job"]
    while "address" not in (state := teacher.post(job).json):
        assert "error" not in state
    assert (spawned, len(record(tmp_path / "output/quiz")["papers"])) == ([2], 3)


def test_only_a_large_job_repays_fresh_processes(monkeypatch):
    monkeypatch.setattr(workers, "cores", lambda: 4)
    monkeypatch.setattr(workers, "can_fork", lambda: False)
    assert workers.repaid(tasks=30, shares=6) < 2
    assert workers.repaid(tasks=300, shares=60) == 4


def test_a_script_without_a_guard_runs_once_and_its_workers_end_with_it(tmp_path):
    command = [sys.executable, write(tmp_path / "script.py", SCRIPT)]
    with Popen(command, cwd=tmp_path, stdout=PIPE, stderr=PIPE) as script:
        count = script.stdout.readline()
        script.kill()
        # The workers share its standard error, which closes only when they have all ended.
        _, errors = script.communicate(timeout=20)
    assert (int(count), errors, (tmp_path / "runs").read_text()) == (2, b"", "run")
