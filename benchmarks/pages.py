"""The served pages, over HTTP: from sending a request to having all of its answer."""

import random
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import requests
from calls import call
from commands import marked_weeks
from drills import progress_file
from timing import ENVIRONMENT, FAIRQUIZ, Figures, latency, median

import fairquiz


@contextmanager
def served(folder, language, answers=0):
    """Gives a function that gets an address, or posts JSON to it."""
    options = ["--port", "0", "--no-browser", "--file", progress_file(folder, answers)]
    command = [FAIRQUIZ, "serve", folder, *options]
    with subprocess.Popen(command, env=ENVIRONMENT, stdout=subprocess.PIPE, text=True) as process:
        address, session = process.stdout.readline().split()[1], requests.Session()
        session.trust_env = False

        def ask(path, body=None):
            method = "GET" if body is None else "POST"
            response = session.request(method, address.partition("/?")[0] + path, json=body)
            response.raise_for_status()
            return response.json() if body is not None else response.text

        try:
            session.get(f"{address}&lang={language}")
            yield ask
        finally:
            process.kill()


def preview(language, folder):
    """Of any item, so that about half of the requests are an item's first."""
    items = [item.id for item in fairquiz.list_bank().items]
    with served(folder, language) as ask:
        quizzes = [{"language": language, "questions": [random.choice(items)]} for _ in range(100)]
        return latency(lambda at: ask("/quiz/preview", {"quiz": quizzes[at]}))


def slider(path, language, folder):
    with served(folder, language) as ask:
        return latency(lambda at: ask(path.format(at + 1)))


def next_question(language, folder):
    with served(folder, language, 10_000) as ask:
        return latency(lambda _: ask("/drill/next", {}))


def build(format, counts, language, folder):
    with served(folder, language) as ask:

        def run():
            draft, began = ask("/quiz/open", {"ready": "review"})["draft"], time.perf_counter()
            order = {"draft": draft, "formats": [format], "counts": counts, "fresh": True}
            job = ask("/quiz/build", order)["job"]
            while "address" not in ask(job, {}):
                pass
            return Figures(time.perf_counter() - began)

        return median(run)


def grid_row(language, folder):
    built = fairquiz.build("review", students=30, formats=["json"], out=folder / "built")
    rows = [{"code": paper.code, "cells": {"1a": "1/2", "2a": "0.3"}} for paper in built.papers]
    with served(folder, language) as ask:
        return latency(lambda at: ask("/grid/built", [rows[at]]), len(rows))


def term(students, language, folder):
    weeks = [each.name for each in marked_weeks(students, folder)]
    with served(folder, language) as ask:
        return call(lambda: ask("/term", {"builds": weeks}))


def review(students, language, folder):
    """Saving a screen of 20 boxes of a scanned class. The note has the time to open the page."""
    command = [sys.executable, Path(__file__).with_name("scans.py"), "--students", str(students)]
    subprocess.run([*command, "--copier-only", "--keep", folder], check=True, capture_output=True)
    with served(folder, language) as ask:
        opened = call(lambda: ask("/review/copier-marked"))
        tiles = ask("/review/copier-marked", {})["tiles"]
        words = [{"tile": each["id"], "stamp": each["stamp"], "kind": "wrong"} for each in tiles]
        screens = [{"words": words[at : at + 20]} for at in range(0, len(words), 20)][:10]
        saved = latency(lambda at: ask("/review/copier-marked", screens[at]), len(screens))
    return saved._replace(note=f"opens in {opened.wall:.2f} s")


_IN_ENGLISH = {
    "class set, 300 papers": partial(build, "pdf", {"students": "300"}),
    **{f"docx, {n} papers": partial(build, "docx", {"students": str(n)}) for n in (10, 100)},
    **{
        f"moodle-backup, {n:,} questions": partial(
            build, "moodle-backup", {"variants": str(n // 10)}
        )
        for n in (100, 3000)
    },
    **{f"term, {n} students": partial(term, n) for n in (30, 300)},
    **{f"a screen of the review, {n} papers": partial(review, n) for n in (30, 300)},
}
_JOBS = {
    "a preview": preview,
    "selection lab, a slider": partial(
        slider, "/labs/selection/results?scenario=representative&r={}"
    ),
    "calibration lab, a slider": partial(slider, "/labs/calibration/results?rho={}"),
    "drill, next question, 10,000 past answers": next_question,
    "class set, 30 papers": partial(build, "pdf", {"students": "30"}),
    "a row of the grid, 30 papers": grid_row,
}
JOBS = {
    f"web, {name}, {each}": partial(job, each)
    for name, job in _JOBS.items()
    for each in ("en", "ko")
} | {f"web, {name}": partial(job, "en") for name, job in _IN_ENGLISH.items()}
