"""Times fairquiz as whole processes: python benchmarks/run.py [WORD ...]

Words choose the jobs whose names hold them. Each run has a new folder and a new secret seed.
"""

import csv
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

FAIRQUIZ = str(Path(sys.executable).with_name("fairquiz"))


def class_set(students, language):
    arguments = ["build", "review", "--roster", "class.csv", "--lang", language]
    return f"class set, {students} students, {language}", arguments, students


def export(format, questions):
    """`review` has ten questions. Web pages are made for papers, and banks from pools."""
    size = "--students" if format == "html" else "--variants"
    arguments = ["build", "review", "--format", format, size, str(questions // 10)]
    return f"{format}, {questions:,} questions", arguments, questions // 10


FORMATS = ("moodle", "canvas", "canvas-json", "qti21", "qti30", "blackboard", "brightspace", "html")
JOBS = [
    *(class_set(students, language) for students in (30, 300) for language in ("en", "ko")),
    *(export(format, questions) for format in FORMATS for questions in (100, 3000)),
    *((f"grade, {n:,} papers", ["grade", ".", "answers.csv"], n) for n in (30, 1000, 5000)),
    ("--help", ["--help"], 0),
    ("check, one item", ["check", "hidden-gap"], 0),
    ("check, the bank", ["check"], 0),
    ("list", ["list"], 0),
    ("show", ["show", "hidden-gap"], 0),
]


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


def measure(arguments, students):
    """Wall seconds, CPU seconds, and the peak megabytes of the largest process."""
    with tempfile.TemporaryDirectory() as folder:
        names = ("김하늘", "Zoë Müller", "Nguyễn Thị Hường")
        rows = "".join(f"{n:07},{names[n % 3]}\n" for n in range(students))
        Path(folder, "class.csv").write_text(f"id,name\n{rows}", encoding="utf-8")
        if arguments[0] == "grade":
            sit(folder)
        # An installed package has its bytecode.
        environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
        start = time.perf_counter()
        process = subprocess.Popen(
            [FAIRQUIZ, *arguments],
            cwd=folder,
            env=environment,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
    if status:
        sys.exit(f"failed: fairquiz {' '.join(arguments)}")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return wall, usage.ru_utime + usage.ru_stime, megabytes


def main(words):
    measure(JOBS[0][1], 1)
    print("| job | wall s | CPU s | peak MB |\n|---|---|---|---|")
    for name, arguments, students in JOBS:
        if all(word in name for word in words):
            runs = [measure(arguments, students)]
            repeats = 6 if runs[0][0] < 2 else 2 if runs[0][0] < 60 else 0
            runs += [measure(arguments, students) for _ in range(repeats)]
            wall, cpu, megabytes = map(statistics.median, zip(*runs, strict=True))
            print(f"| {name} | {wall:.2f} | {cpu:.2f} | {megabytes:.0f} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
