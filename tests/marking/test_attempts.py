"""The teacher chooses which of a student's attempts count."""

import pytest

from marking import lms_reports as lms
from marking.weeks import CLASS, WRONG, Week


@pytest.fixture
def online(tmp_path):
    week = Week(tmp_path)
    week.build(CLASS, "--format", "moodle", "--variants", "1")
    return week


def report(week, *attempts):
    """Ann's attempts, day by day. Each has her first answers, and the rest are right."""
    rows = []
    for day, typed in enumerate(attempts, 1):
        asked, left = [], list(typed or ())
        for shown in lms.moodle_bank(week.out):
            given = [left.pop(0) if left else box.right for box in shown.boxes]
            asked.append((shown.text, lms.moodle_cell(shown, given)))
        started = f"{day} September 2026  10:00 AM"
        rows.append(lms.moodle_row("0011", asked, started, finished=typed is not None))
    return lms.save(week.folder / "report.csv", lms.moodle_table(rows[::-1]))


@pytest.mark.parametrize(
    ("rule", "score"), [("first", "3"), ("highest", "4"), ("last", "1"), ("average", "2.6667")]
)
def test_each_rule(online, rule, score):
    said = online.grade(report(online, [WRONG], [], [WRONG] * 3, None))
    assert online.scores()["Ann"] == "1 provisional"
    assert "--attempts" in said
    online.grade("--attempts", rule)
    assert online.gradebook()[0][0] == "0011"
    assert online.scores()["Ann"] == score


def test_an_unreadable_attempt_keeps_the_highest_open_until_it_is_settled(online):
    online.grade(report(online, ["???"], [WRONG] * 2), "--attempts", "highest")
    (row,) = (row for row in online.sheet() if row["name"] == "Ann")
    assert row["status"] == "provisional"
    online.grade("--set", f"{row['code']}:1a=1")
    assert online.scores()["Ann"] == "4"


def test_a_mark_on_an_attempt_that_no_longer_counts_is_a_doubt(online):
    online.grade(report(online, [WRONG]), "--attempts", "last")
    online.grade("--set", "0011:1a=1")
    online.grade(report(online, [WRONG], [WRONG] * 2))
    assert online.scores()["Ann"] == "2 provisional"


def test_one_attempt_in_two_time_zones_is_not_averaged_unasked(online):
    first = report(online, [WRONG])
    online.grade(first, "--attempts", "average")
    online.grade("--set", "0011:1a=1")
    later = first.with_name("later.csv")
    later.write_bytes(first.read_bytes().replace(b"10:00 AM", b"11:00 AM"))
    online.grade(later)
    assert online.scores()["Ann"].endswith("provisional")


@pytest.mark.parametrize("rule", ["average", "highest"])
@pytest.mark.parametrize("total", ["0.5", "3"])
def test_a_total_stands_for_all_the_attempts(online, rule, total):
    online.grade(report(online, [WRONG] * 3, [WRONG]), "--attempts", rule)
    (row,) = (row for row in online.sheet() if row["name"] == "Ann")
    online.grade("--set", f"{row['code']}:score={total}")
    online.grade()
    assert online.scores()["Ann"] == total
