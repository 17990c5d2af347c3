"""The Python API, called again and again in one process, as a program would."""

import itertools
import secrets
import time
from functools import partial

from commands import marked_weeks, sit
from timing import Figures, latency, median, write_roster

import fairquiz
from fairquiz.core import ScoreModel, Table, bounds


def call(function):
    def run():
        began = time.perf_counter()
        function()
        return Figures(time.perf_counter() - began)

    return median(run)


def build(folder, **options):
    return call(lambda: fairquiz.build("review", out=folder / secrets.token_hex(4), **options))


def grade(folder):
    write_roster(folder, 1000)
    sit(folder)
    return call(lambda: fairquiz.grade(folder, folder / "answers.csv"))


def term(folder):
    weeks = marked_weeks(300, folder)
    return call(lambda: fairquiz.term(weeks, folder / "term"))


def show(folder):
    items = itertools.cycle(item.id for item in fairquiz.list_bank().items)
    return latency(lambda _: fairquiz.show(next(items)).text())


def drill(folder):
    practice = fairquiz.Drill(file=folder / "progress.sqlite")
    return latency(lambda _: practice.next().answer(""))


def core(folder):
    def work():
        for n in range(1, 1001):
            bounds("tpr", Table(n, 0, 0, 20), q=["1/2", 0, 0, "1/2"], total=5000)
            ScoreModel(f"{n}/1001", "1/2").threshold("1/2")

    return call(work)


JOBS = {
    "Python, class set, 30 papers": partial(build, students=30),
    "Python, canvas, 1,000 questions": partial(build, formats=["canvas"], variants=100),
    "Python, moodle-backup, 1,000 questions": partial(
        build, formats=["moodle-backup"], variants=100
    ),
    "Python, docx, 10 papers": partial(build, formats=["docx"], students=10),
    "Python, term, 300 students": term,
    "Python, grade, 1,000 papers": grade,
    "Python, show": show,
    "Python, drill, a question and an answer": drill,
    "Python, 1,000 bounds and thresholds": core,
}
