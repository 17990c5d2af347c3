"""Times every feature: python benchmarks/run.py [WORD ...]

Words choose the jobs whose names hold them all. Each run has a new folder and a new secret seed.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import commands
import drills
import pages
import peers
from timing import FAIRQUIZ, timed


def main(words):
    with TemporaryDirectory() as folder:
        timed([FAIRQUIZ, "build", "review"], folder)
    print("| job | wall s | CPU s | peak MB | note |\n|---|---|---|---|---|")
    for name, job in (commands.JOBS | drills.JOBS | pages.JOBS | peers.JOBS).items():
        if all(word in name for word in words):
            with TemporaryDirectory() as folder:
                wall, cpu, megabytes, note = job(Path(folder))
            cells = [
                f"{wall:.{3 if wall < 0.1 else 2}f}",
                cpu and f"{cpu:.2f}",
                megabytes and f"{megabytes:.0f}",
            ]
            print(f"| {name} | {' | '.join(cell or '' for cell in cells)} | {note} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
