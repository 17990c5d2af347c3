"""The targets for speed and memory: each a ratio of two jobs of one run, or one job's figure."""

from typing import NamedTuple


class Target(NamedTuple):
    name: str
    job: str
    against: str | None
    most: float
    """The ratio of times, or else the job's own figure."""
    figure: str = "wall"


FIRST_BUILD = "class set, 300 papers, en"
TARGETS = [
    Target(
        "Canvas, 1,000", "canvas, 1,000 questions", "peer qti_package_maker, 1,000 questions", 1
    ),
    Target(
        "Canvas, 3,000", "canvas, 3,000 questions", "peer qti_package_maker, 3,000 questions", 0.5
    ),
    Target("30 papers", "class set, 30 papers, en", "peer Auto Multiple Choice, 30 papers", 0.5),
    Target("a late student", "a late student, 300 papers", FIRST_BUILD, 0.2),
    Target("an unchanged rebuild", "an unchanged rebuild, 300 papers", FIRST_BUILD, 0.2),
    Target("`check` on one item, s", "check, one item", None, 1.5),
    Target(
        "spawned workers",
        "class set, 300 papers, spawned workers",
        "class set, 300 papers, one core",
        0.75,
    ),
    Target("20,000 papers, MB", "class set, 20,000 papers, en", None, 1024, "megabytes"),
]
JOBS = {job for each in TARGETS for job in (each.job, each.against) if job}


def table(measured):
    """The rows of the targets whose jobs were run."""
    yield "| target | against | figure | at most | met |\n|---|---|---|---|---|"
    for name, job, against, most, figure in TARGETS:
        if job in measured and (not against or (against in measured and measured[against].wall)):
            value = getattr(measured[job], figure) / (measured[against].wall if against else 1)
            met = "yes" if value <= most else "no"
            yield f"| {name} | {against or ''} | {value:,.2f} | {most:,} | {met} |"
