"""Random weeks of marking give the marks of an independent model."""

import shutil
from collections import Counter

import pytest

from marking.random_week import ANSWERS, PART_MARKS, STEPS, Week
from marking.sitting import table


def test_no_score_differs_from_the_models(tmp_path):
    counts = Counter()
    for seed in range(12):
        counts += Week(tmp_path / str(seed), seed).play(steps=40)
    assert [name for name in STEPS if not counts[name]] == []
    assert all(counts[why] for why in ("missing", "excused", "two papers", "unreadable"))
    assert counts["final"] > counts["doubted"] > 0


def outcome(week):
    """Every mark and status, and the gradebook."""
    rows = table(week.out / "marks.csv")
    book = week.out / "marks/gradebook-moodle.csv"
    return [row | {"revision": "", "notes": ""} for row in rows], table(
        book
    ) if book.exists() else []


def outcomes(week, *futures):
    """What each list of markings makes of the week as it stands."""
    start, log, results = shutil.copytree(week.out, week.folder / "start"), week.log, []
    for future in futures:
        shutil.rmtree(week.out)
        shutil.copytree(start, week.out)
        week.log = list(log)
        for files in future:
            week.mark(*files)
        results.append(outcome(week))
    return results


@pytest.fixture(params=range(100, 104))
def week(request, tmp_path):
    return Week(tmp_path, request.param)


def test_importing_twice_equals_importing_once(week):
    week.play(steps=8)
    files = [week.file(ANSWERS + PART_MARKS), week.file()]
    once, twice = outcomes(week, [files], [files, files[:1], files])
    assert once == twice


def test_a_corrected_file_equals_a_fresh_import(week):
    file = week.file(ANSWERS + PART_MARKS, week.students)
    for _ in range(4):
        week.mark(file)
        for _ in range(3):
            week.correct(file)
    week.mark(file)
    fresh = Week(week.folder / "fresh", week.seed)
    fresh.mark(file)
    week.accept()  # An answer that was taken out from under its mark is a doubt.
    assert outcome(week) == outcome(fresh)


def test_sources_that_do_not_overlap_commute(week):
    week.play(steps=8)
    some, others = week.enrolled()[:2], week.enrolled()[2:]
    a, b, c = week.file(ANSWERS[:2], some), week.file(ANSWERS[2:], some), week.file(ANSWERS, others)
    first, *rest = outcomes(week, [[a], [b], [c]], [[c], [b], [a]], [[b, c, a]])
    assert rest == [first, first]
