"""Measures `fairquiz grade` on a simulated class's scans: its accuracy, speed and memory.

A third of the answers are wrong. Tune only with `--hands tuning`. The times are those of the whole
command, without feedback.
"""

import argparse
import os
import shutil
import sqlite3
import subprocess
import sys
import time
from collections import Counter
from contextlib import closing
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pypdfium2 as pdfium
from peers import AMC_QUESTION

import fairquiz
from fairquiz.system.workers import cores

# In place of this folder, where this file would hide the tests' package of the same name.
sys.path[0] = str(Path(__file__).parents[1] / "tests")
from scans.sitting import SCALE, class_answers, copier, filled, phone  # noqa: E402


def memory(process):
    """The proportional set size of a process and its workers, in MB. Only Linux tells it."""
    try:
        lines = Path(f"/proc/{process}/smaps_rollup").read_text().splitlines()
        workers = Path(f"/proc/{process}/task/{process}/children").read_text().split()
    except OSError:
        return 0
    own = sum(int(line.split()[1]) for line in lines if line.startswith("Pss:")) / 1024
    return own + sum(map(memory, workers))


def graded(build, pile, pages):
    """Marks a copy of the build, and prints what that took. Returns the marks."""
    folder = shutil.copytree(build, pile.with_name(f"{pile.stem}-marked"))
    command = [sys.executable, "-m", "fairquiz", "grade", folder, pile, "--no-feedback"]
    before, start, peak = sum(os.times()[2:4]), time.perf_counter(), 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, memory(process.pid))
            time.sleep(0.1)
    if process.returncode:
        sys.exit(process.returncode)
    seconds, cpu = time.perf_counter() - start, sum(os.times()[2:4]) - before
    print(f"{pile.stem}: {pages:,} pages, {pages / seconds:.1f} a second,", end=" ")
    print(f"{1000 * cpu / pages:.0f} ms of CPU each, {peak:.0f} MB at the peak in all processes")
    return fairquiz.read_marks(folder)


def is_same(proposal, written):
    return proposal.replace(" ", "").replace(",", "") == written.replace(" ", "").replace(",", "")


def report(marks, answers, pages):
    counts = Counter()
    for result in marks.results:
        for part in (each for each in result.parts if each.cutout):
            said, unseen = answers[result.code][part.name], part.points is None
            kind = "bubbled" if said.bubbled else "written"
            counts.update(["found", (kind, said.right)])
            counts["lost"] += said.right and not unseen and part.points < part.worth
            counts["confirmed"] += not said.right and part.verdict == "right"
            counts[kind, "alone"] += not unseen and (said.right or kind == "bubbled")
            counts["unseen"] += unseen
            counts["proposed"] += unseen and is_same(part.cutout.proposal, said)
    bubbled = counts["bubbled", True] + counts["bubbled", False]
    wrong = counts["bubbled", False] + counts["written", False]
    lines = {
        "pages that found their paper": (pages - len(marks.strays), pages),
        "answers found": (counts["found"], sum(map(len, answers.values()))),
        "right answers that lost a mark": (counts["lost"], counts["found"] - wrong),
        "wrong answers confirmed as right": (counts["confirmed"], wrong),
        "right handwriting that needs no one": (
            counts["written", "alone"],
            counts["written", True],
        ),
        "bubbles that need no one": (counts["bubbled", "alone"], bubbled),
        "right proposals for the rest": (counts["proposed"], counts["unseen"]),
    }
    for what, (count, total) in lines.items():
        print(f"  {what}: {count:,} of {total:,} ({count / max(total, 1):.1%})", flush=True)


def sitting(folder, options, students):
    """Builds a class set. Returns the students' answers."""
    build = ["build", options.quiz, "--students", students, "--seed", "scans", "--out", folder]
    if options.layout:
        build += ["--layout", options.layout]
    command = [sys.executable, "-m", "fairquiz", *map(str, build)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return class_answers(folder, wrong=1 / 3)


def auto_multiple_choice(folder, pages):
    """Times its reading of its own papers, unfilled and upright, from the same copier."""
    if not shutil.which("auto-multiple-choice"):
        print("Auto Multiple Choice is not installed")
        return
    for name in ("data", "scans", "cr/corrections/jpg", "cr/zooms", "cr/diagnostic"):
        (folder / name).mkdir(parents=True)

    def run(arguments):
        command = ["auto-multiple-choice", *arguments.split()]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)

    question = AMC_QUESTION.replace(r"\end{question}", r"\end{question}\par")
    questions = "".join(question.replace("NUMBER", letter) for letter in "abcdefgh")
    (folder / "exam.tex").write_text(
        r"\documentclass[a4paper]{article}\usepackage[box]{automultiplechoice}\begin{document}"
        rf"{questions}\onecopy{{{pages // 2}}}{{\namefield{{\fbox{{Name: \hspace{{5cm}}}}}}"
        r"\par\insertgroup{all}\clearpage}\end{document}"
    )
    run("prepare --mode s --data data --out-sujet papers.pdf --out-calage places.xy exam.tex")
    run("meptex --src places.xy --data data")
    with closing(pdfium.PdfDocument(folder / "papers.pdf")) as document:
        pages = len(document)
        printed = (np.array(page.render(SCALE).to_pil().convert("L")) for page in document)
        copier(printed, folder / "copier.pdf", turns=(0,))
    (folder / "list").write_text("copier.pdf\n")
    before, start = sum(os.times()[2:4]), time.perf_counter()
    run("getimages --list list --copy-to scans --vector-density 200")
    run(f"analyse --projet . --data data --cr cr --n-procs {cores()} --liste-fichiers list")
    seconds, cpu = time.perf_counter() - start, sum(os.times()[2:4]) - before
    with closing(sqlite3.connect(folder / "data/capture.sqlite")) as database:
        (found,) = database.execute("select count(*) from capture_page").fetchone()
    print(f"Auto Multiple Choice: {pages:,} pages, {pages / seconds:.1f} a second,", end=" ")
    print(f"{1000 * cpu / pages:.0f} ms of CPU each, {found:,} found", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quiz", default="week1")
    parser.add_argument("--layout", default="compact")
    parser.add_argument("--students", type=int, default=120)
    parser.add_argument("--hands", choices=["tuning", "test"], default="test")
    parser.add_argument("--pages", type=int, default=2000, help="of the large pile; 0 for none")
    parser.add_argument("--keep", type=Path, help="a new folder in which to leave the files")
    parser.add_argument("--copier-only", action="store_true", help="stop after the first pile")
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        work = options.keep or Path(scratch)
        answers = sitting(build := work / "class", options, options.students)
        with closing(pdfium.PdfDocument(build / "worksheets.pdf")) as document:
            pages = len(document)
        for channel, name in ((copier, "copier.pdf"), (phone, "phone")):
            pile = channel(filled(build, answers, options.hands), work / name)
            report(graded(build, pile, pages), answers, pages)
            if options.copier_only:
                return
        auto_multiple_choice(work / "peer", pages)
        if options.pages:
            each = pages // options.students
            answers = sitting(build := work / "large class", options, ceil(options.pages / each))
            pile = copier(filled(build, answers, options.hands), work / "large.pdf")
            report(graded(build, pile, each * len(answers)), answers, each * len(answers))


if __name__ == "__main__":
    main()
