"""Times every feature, and the peers: python benchmarks/run.py [WORDS ...]

It runs the jobs whose names hold any of the arguments, or else all. "targets" runs those
of targets.py. Each run has a new folder and
a new secret seed.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import calls
import commands
import drills
import pages
import peers
import targets
from timing import FAIRQUIZ, timed

JOBS = commands.JOBS | peers.JOBS | drills.JOBS | pages.JOBS | calls.JOBS
# A job, the one to compare it with, and how many times the other's size it is.
RATIOS = [
    *(
        (f"{ours}, {n:,} questions", f"peer {peer}, {n:,} questions", 1)
        for ours, peer in (("canvas", "qti_package_maker"), ("canvas", "text2qti"))
        for n in (1000, 3000)
    ),
    ("moodle, 3,000 questions", "peer moocloze, 3,000 questions", 1),
    ("class set, 30 papers, en", "peer Auto Multiple Choice, 30 papers", 1),
    *((f"{each}, 3,000 questions", "canvas, 3,000 questions", 1) for each in commands.FORMATS),
    ("class set, 3,000 papers, en", "class set, 300 papers, en", 10),
    ("canvas, the whole bank, 300 variants", "canvas, the whole bank, 30 variants", 10),
    ("grade, 5,000 papers", "grade, 1,000 papers", 5),
]


def main(words):
    with TemporaryDirectory() as folder:
        timed([FAIRQUIZ, "build", "review"], folder)
    measured = {}
    print("| job | wall s | CPU s | peak MB | note |\n|---|---|---|---|---|")
    for name, job in JOBS.items():
        named = any(word in name for word in words)
        if not words or named or ("targets" in words and name in targets.JOBS):
            with TemporaryDirectory() as folder:
                wall, cpu, megabytes, note = measured[name] = job(Path(folder))
            figures = (wall, 3 if wall < 0.1 else 2), (cpu, 2), (megabytes, 0)
            cells = (f"{value:.{places}f}" if value else "" for value, places in figures)
            print(f"| {name} | {' | '.join(cells)} | {note} |", flush=True)
    seconds = {name: each.wall for name, each in measured.items()}
    print("", *targets.table(measured), sep="\n")
    print("\n| job | against | ratio of time, size for size |\n|---|---|---|")
    for ours, other, size in RATIOS:
        if seconds.get(ours) and seconds.get(other):
            print(f"| {ours} | {other} | {seconds[ours] / size / seconds[other]:.2f} |")


if __name__ == "__main__":
    main(sys.argv[1:])
