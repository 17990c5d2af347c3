"""Commands, each timed as a whole process."""

import csv
import filecmp
import json
import random
import secrets
import shutil
import subprocess
import sys
from functools import partial
from itertools import count
from pathlib import Path

from timing import FAIRQUIZ, median, timed, write_roster

import fairquiz

FORMATS = ("moodle", "moodle-backup", "canvas-json", "qti21", "qti30", "blackboard", "brightspace")
FORMATS += ("html", "drill", "scorm")


def command(arguments, folder, students=0):
    write_roster(folder, students)

    def run():
        shutil.rmtree(folder / "output", ignore_errors=True)
        return timed([FAIRQUIZ, *arguments], folder)

    return median(run)


def class_set(students, language, quiz="review"):
    arguments = ["build", quiz, "--roster", "class.csv", "--lang", language]
    return partial(command, arguments, students=students)


def export(format, questions, language="en"):
    """`review` has ten questions. Web pages are made for papers, and the rest from pools."""
    size = "--students" if format == "html" else "--variants"
    options = ["--format", format, size, str(questions // 10), "--lang", language]
    return partial(command, ["build", "review", *options])


def whole_bank(variants, folder):
    items = ", ".join(item.id for item in fairquiz.list_bank().items)
    (folder / "bank.yaml").write_text(f"questions: [{items}]")
    return command(
        ["build", "bank.yaml", "--format", "canvas", "--variants", str(variants)], folder
    )


SPAWNING = """
from fairquiz.system import workers
workers.can_fork = lambda: False
from fairquiz.cli import main
main()
"""


def with_workers(launcher, folder):
    """A class set that must have the same bytes as with forked workers on every core."""
    options = ["build", "review", "--students", "300", "--seed", secrets.token_hex()]
    timed([FAIRQUIZ, *options, "--out", "all"], folder)
    figures = timed([*launcher, *options, "--out", "other"], folder)
    names = [path.name for path in (folder / "all").glob("*.*") if path.is_file()]
    same = len(filecmp.cmpfiles(folder / "all", folder / "other", names, shallow=False)[0])
    return figures._replace(note=f"{same} of {len(names)} files have the same bytes")


def build_again(late, folder):
    """Each run has `late` more students than the one before."""
    sizes = count(300, late)

    def run():
        write_roster(folder, next(sizes))
        return timed([FAIRQUIZ, "build", "review", "--roster", "class.csv"], folder)

    run()
    return median(run)


def marked_weeks(students, folder):
    weeks = [folder / f"week{n}" for n in range(6)]
    for week in weeks:
        week.mkdir()
        write_roster(week, students)
        sit(week)
        timed([FAIRQUIZ, "grade", ".", "answers.csv", "--no-feedback"], week)
    return weeks


def term(students, folder):
    return command(["term", *marked_weeks(students, folder), "--out", "output"], folder)


def follow_up(folder):
    write_roster(folder, 30)
    sit(folder)
    timed([FAIRQUIZ, "grade", ".", "answers.csv"], folder)
    options = ["--no-feedback", "--follow-up", "student", "--out", "output"]
    return command(["grade", ".", *options], folder)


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


def regrade(students, folder):
    """After 50 imports, each a renamed copy with 20 changed answers, and 2,000 decisions."""
    write_roster(folder, students)
    sit(folder)
    with Path(folder, "answers.csv").open(newline="") as file:
        header, *rows = csv.reader(file)
    copies = [Path(folder, f"answers-{n}.csv") for n in range(50)]
    for path in copies:
        for row in random.sample(rows, 20):
            row[1] = f"0.{random.randrange(1000):03}"
        with path.open("w", newline="") as file:
            csv.writer(file).writerows([header, *rows])
    cells = random.sample([(row[0], part) for row in rows for part in header[1:]], 2000)
    fairquiz.grade(folder, copies, override=dict.fromkeys(cells, "0.5"))
    return median(partial(timed, [FAIRQUIZ, "grade", ".", copies[-1].name], folder))


JOBS = {
    "--help": partial(command, ["--help"]),
    "list": partial(command, ["list"]),
    "show": partial(command, ["show", "hidden-gap"]),
    **{f"class set, 30 papers, {each}": class_set(30, each) for each in ("en", "ko")},
    "class set, 30 papers of midterm, ko": class_set(30, "ko", "midterm"),
    **{f"class set, {n:,} papers, en": class_set(n, "en") for n in (300, 3000, 20_000)},
    "class set, 300 papers, one core": partial(with_workers, ["taskset", "-c", "0", FAIRQUIZ]),
    "class set, 300 papers, spawned workers": partial(
        with_workers, [sys.executable, "-c", SPAWNING]
    ),
    "a late student, 300 papers": partial(build_again, 1),
    "an unchanged rebuild, 300 papers": partial(build_again, 0),
    **{
        f"docx, {n} papers": partial(
            command, ["build", "review", "--format", "docx", "--students", str(n)]
        )
        for n in (10, 100)
    },
    **{f"term, {n} students": partial(term, n) for n in (30, 300)},
    **{f"canvas, {n:,} questions": export("canvas", n) for n in (100, 1000, 3000)},
    "canvas, 1,000 questions, ko": export("canvas", 1000, "ko"),
    **{f"{format}, {n:,} questions": export(format, n) for format in FORMATS for n in (100, 3000)},
    **{f"canvas, the whole bank, {n} variants": partial(whole_bank, n) for n in (30, 300)},
    "grade, 30 papers, with feedback": partial(grade, 30),
    **{f"grade, {n:,} papers": partial(grade, n) for n in (1000, 5000)},
    **{f"grade, {n:,} papers, after a long log": partial(regrade, n) for n in (1000, 5000)},
    "follow-up for each of 30 students": follow_up,
    "check, one item": partial(command, ["check", "hidden-gap"]),
    "check, the bank": partial(command, ["check"]),
}
