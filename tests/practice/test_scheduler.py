"""Simulated students, and what the drill asks them."""

from collections import Counter
from datetime import UTC, datetime, timedelta

import pytest

import fairquiz
from fairquiz.items import bank
from support import KINDS, write

ITEMS = ["rate-from-table", "signed-gap", "recover-population", "class-means", "brier-risk"]


class Clock:
    now = datetime(2027, 3, 1, tzinfo=UTC)

    def __call__(self):
        self.now += timedelta(seconds=20)
        return self.now


@pytest.fixture
def start(progress_file):
    def start(targets):
        return fairquiz.Drill(targets, file=progress_file, seed="student", clock=Clock())

    return start


def key(part):
    return part.key.answer if isinstance(part.key.answer, str) else ", ".join(part.key.answer)


def sit(drill, rounds, respond=lambda round, part: key(part)):
    asked = []
    for _ in range(rounds):
        asked.append(round := drill.next())
        for part in round.question.parts:
            round.answer(respond(round, part))
    return asked


def shares(rounds):
    return {id: n / len(rounds) for id, n in Counter(r.subject.entry.id for r in rounds).items()}


def test_a_weak_skill_is_asked_more_often_and_less_once_it_is_mastered(start):
    drill = start(ITEMS)
    weak = shares(
        sit(drill, 90, lambda r, p: "9" if r.subject.entry.id == "signed-gap" else key(p))
    )
    assert weak.keys() == set(ITEMS)
    assert weak.pop("signed-gap") > max(0.38, 1.8 * max(weak.values()))
    before = drill.mastery()["metrics"].share
    sit(drill, 20)
    assert shares(sit(drill, 90))["signed-gap"] < 0.28
    assert before < 0.5 < 0.9 < drill.mastery()["metrics"].share


def test_what_is_due_comes_first_after_a_break_and_mastery_fades(start):
    old = start(ITEMS[:1])
    sit(old, 3)
    learned = old.mastery()["metrics"].share
    drill = start(ITEMS)
    drill.clock.now += timedelta(days=90)
    others = fairquiz.Drill(ITEMS[1:], file=drill.store.path, seed="others", clock=drill.clock)
    sit(others, 24)
    assert others.mastery()["selection"].share > 0.5
    assert sum(drill.next().subject.entry.id == ITEMS[0] for _ in range(40)) > 14
    old.clock = drill.clock
    assert old.mastery()["metrics"].share < 0.85 * learned


def test_a_missed_case_and_its_misconception_are_favoured(start):
    def zero_for_undefined(round, part):
        return "0" if key(part) == "undefined" else key(part)

    drill = start(["signed-gap"])
    usual = [each.question.draw.variant.case for each in sit(drill, 64)]
    later = [each.question.draw.variant.case for each in sit(drill, 64, zero_for_undefined)]
    assert usual.count("undefined") < 16 < 32 < later.count("undefined")


def test_another_like_this_has_new_numbers(start):
    drill = start(["rate-from-table", "brier-risk"])
    rounds = [drill.next()]
    rounds += [drill.next(like=rounds[0]) for _ in range(40)]
    assert len({each.subject for each in rounds}) == 1
    assert len({str(each.question.draw.variant.parameters) for each in rounds}) == 41


def test_hints_keep_an_item_from_counting_as_learned(start):
    drill = start(["rate-from-table"])
    sit(drill, 6, lambda round, part: round.hint() and key(part))
    assert drill.mastery()["metrics"].share <= 0.5


def test_every_item_can_be_drilled_to_full_marks_and_its_hints_are_its_solution(start, tmp_path):
    for target in [*bank.items(), write(tmp_path / "kinds.yaml", KINDS)]:
        (round,) = sit(start([target]), 1)
        assert {each.mark.verdict for each in round.outcomes} == {"right"}
        assert sum(iter(round.hint, ()), ()) == round.question.solution


def test_a_quiz_is_drilled_with_its_own_cases_and_tolerance(start, tmp_path):
    text = "tolerance: 0.5\nquestions: [{item: signed-gap, case: zero}]"
    (round,) = sit(start([write(tmp_path / "q.yaml", text)]), 1, lambda *_: "0.4")
    assert round.outcomes[2].mark.verdict == "right"
