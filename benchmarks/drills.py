"""The drill, in a terminal and as an offline page."""

import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from functools import partial

import pexpect
from timing import ENVIRONMENT, FAIRQUIZ, Figures, latency, median

PRACTISE = """
import random, sys, fairquiz
drill = fairquiz.Drill(file=sys.argv[1])
for _ in range(300):
    round = drill.next()
    for part in round.question.parts:
        round.answer("" if random.random() < 0.1 else "".join(part.key.answer))
"""


def progress_file(folder, answers):
    """300 questions answered in earnest, with those answers repeated up to the number."""
    path = folder / "progress.sqlite"
    if answers:
        subprocess.run([sys.executable, "-c", PRACTISE, path], check=True)
        with closing(sqlite3.connect(path)) as file, file:
            while more := answers - file.execute("SELECT count(*) FROM answers").fetchone()[0]:
                file.execute("INSERT INTO answers SELECT * FROM answers LIMIT ?", [more])
    return path


def start(path, language):
    arguments = ["drill", "--file", str(path), "--lang", language]
    child = pexpect.spawn(FAIRQUIZ, arguments, env=ENVIRONMENT, encoding="utf-8")
    child.delaybeforesend = child.delayafterread = None
    child.expect_exact("\n> ")
    return child


def first_question(answers, language, folder):
    path = progress_file(folder, answers)

    def run():
        began = time.perf_counter()
        child = start(path, language)
        seconds = time.perf_counter() - began
        child.close()
        return Figures(seconds)

    return median(run)


def next_question(answers, language, folder):
    child = start(progress_file(folder, answers), language)
    figures = latency(lambda _: (child.sendline("skip"), child.expect_exact("\n> ")))
    child.close()
    return figures


def offline_page(language, folder):
    from playwright.sync_api import sync_playwright

    options = ["--format", "drill", "--variants", "100", "--lang", language, "--out", folder]
    subprocess.run([FAIRQUIZ, "build", "review", *options], check=True, capture_output=True)
    path = folder / "drill.html"
    with sync_playwright() as playwright:
        flags = [f"--disable-{name}" for name in ("background-networking", "component-update")]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)

        def run():
            page = browser.new_page()
            began = time.perf_counter()
            page.goto(path.as_uri())
            page.wait_for_selector("#parts form")
            return Figures(time.perf_counter() - began, note=f"{path.stat().st_size / 1e6:.2f} MB")

        return median(run)


JOBS = {
    **{
        f"drill, {name} question, {answers:,} past answers, {language}": partial(
            job, answers, language
        )
        for name, job in (("first", first_question), ("next", next_question))
        for answers, language in ((0, "en"), (10_000, "ko"))
    },
    **{
        f"drill page opens, 1,000 variants, {each}": partial(offline_page, each)
        for each in ("en", "ko")
    },
}
