"""Running and timing a process as a user would start it."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

FAIRQUIZ = str(Path(sys.executable).with_name("fairquiz"))
# An installed package has its bytecode.
ENVIRONMENT = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}


class Figures(NamedTuple):
    wall: float
    cpu: float | None = None
    megabytes: float | None = None
    """The peak of the largest process."""
    note: str = ""


# A child's peak starts at its parent's size, so a small process launches it.
_LAUNCHER = """
import os, sys, time
quiet = [(os.POSIX_SPAWN_OPEN, fd, os.devnull, os.O_RDWR, 0) for fd in range(3)]
start = time.perf_counter()
child = os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet)
_, status, usage = os.wait4(child, 0)
print(status, time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
"""


def timed(command, folder):
    launch = [sys.executable, "-S", "-c", _LAUNCHER, *command]
    said = subprocess.check_output(launch, cwd=folder, env=ENVIRONMENT)
    status, wall, cpu, peak = map(float, said.split())
    if status:
        sys.exit(f"failed: {' '.join(map(str, command))}")
    return Figures(wall, cpu, peak / (2**20 if sys.platform == "darwin" else 2**10))


def median(run):
    """Of seven runs, of three if one takes over two seconds, or one run if over half a minute."""
    runs = [run()]
    runs += [run() for _ in range(6 if runs[0].wall < 2 else 2 if runs[0].wall < 30 else 0)]
    columns = list(zip(*runs, strict=True))[:3]
    return Figures(*(each[0] and statistics.median(each) for each in columns), runs[0].note)


def latency(step, times=100):
    """The median of a step that a user repeats, with the 95th percentile as a note."""
    seconds = []
    for number in range(times):
        start = time.perf_counter()
        step(number)
        seconds.append(time.perf_counter() - start)
    slow = sorted(seconds)[int(0.95 * times)]
    return Figures(statistics.median(seconds), note=f"95% within {1000 * slow:.0f} ms")


def write_roster(folder, students):
    names = ("김하늘", "Zoë Müller", "Nguyễn Thị Hường")
    rows = "".join(f"{n:07},{names[n % 3]}\n" for n in range(students))
    Path(folder, "class.csv").write_text(f"id,name\n{rows}", encoding="utf-8")
