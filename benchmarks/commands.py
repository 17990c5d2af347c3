"""Commands, each timed as a whole process."""

import csv
import json
import random
import shutil
import subprocess
from functools import partial
from pathlib import Path

from timing import FAIRQUIZ, median, timed, write_roster

FORMATS = ("moodle", "canvas", "canvas-json", "qti21", "qti30", "blackboard", "brightspace")
FORMATS += ("html", "drill", "scorm")


def command(arguments, folder, students=0):
    write_roster(folder, students)

    def run():
        shutil.rmtree(folder / "output", ignore_errors=True)
        return timed([FAIRQUIZ, *arguments], folder)

    return median(run)


def class_set(students, language):
    arguments = ["build", "review", "--roster", "class.csv", "--lang", language]
    return partial(command, arguments, students=students)


def export(format, questions):
    """`review` has ten questions. Web pages are made for papers, and the rest from pools."""
    size = "--students" if format == "html" else "--variants"
    return partial(command, ["build", "review", "--format", format, size, str(questions // 10)])


def sit(folder):
    """Build `review`, and answer it. A third of the answers are mistakes, most of them known."""
    build = [FAIRQUIZ, "build", "review", "--roster", "class.csv", "--format", "json", "--out", "."]
    subprocess.run(build, cwd=folder, check=True, capture_output=True)
    record = json.loads(Path(folder, "quiz.json").read_bytes())
    parts = {question["id"]: question["parts"] for question in record["questions"]}

    def answer(part):
        wrong = [each["answer"] for each in part.get("mistakes", [])] + [
            "A" if "options" in part else "0.3"
        ]
        return random.choice(wrong) if random.random() < 1 / 3 else "".join(part["answer"])

    rows = [
        {"code": paper["code"]}
        | {p["name"]: answer(p) for id in paper["questions"] for p in parts[id]}
        for paper in record["papers"]
    ]
    with Path(folder, "answers.csv").open("w", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)


def grade(students, folder):
    write_roster(folder, students)
    sit(folder)

    def run():
        shutil.rmtree(folder / "marks", ignore_errors=True)
        (folder / "marks.csv").unlink(missing_ok=True)
        return timed([FAIRQUIZ, "grade", ".", "answers.csv"], folder)

    return median(run)


JOBS = {
    "--help": partial(command, ["--help"]),
    "list": partial(command, ["list"]),
    "show": partial(command, ["show", "hidden-gap"]),
    **{
        f"class set, {n} papers, {each}": class_set(n, each)
        for n in (30, 300)
        for each in ("en", "ko")
    },
    **{f"{format}, {n:,} questions": export(format, n) for format in FORMATS for n in (100, 3000)},
    "grade, 30 papers, with feedback": partial(grade, 30),
    **{f"grade, {n:,} papers": partial(grade, n) for n in (1000, 5000)},
    "check, one item": partial(command, ["check", "hidden-gap"]),
    "check, the bank": partial(command, ["check"]),
}
