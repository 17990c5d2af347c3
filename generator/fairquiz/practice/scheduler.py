"""What to ask next."""

from collections.abc import Container, Sequence
from datetime import datetime

from fairquiz.items.random_streams import RandomStream
from fairquiz.items.variants import Variant, shows, variants
from fairquiz.practice.mastery import Memory, case_name
from fairquiz.practice.subjects import Subject
from fairquiz.quizzes.slots import Slot

_DUE, _NEW, _LEAST = 8, 3, 0.05
_RECURRING = 0.25
"""From this weight in `Memory.slips` on, questions that can show a misconception are preferred."""
_TRIES = 12


def _pick(weights: Sequence[float], rng: RandomStream) -> int:
    return rng.weighted([round(1000 * each) for each in weights])


def choose_subject(
    subjects: Sequence[Subject],
    memory: Memory,
    last: Subject | None,
    now: datetime,
    rng: RandomStream,
) -> Subject:
    """Picks an item. Due ones weigh most, then the easiest new one, then the least mastered."""
    others = [each for each in subjects if each is not last] or subjects
    new = (each for each in others if each.entry.id not in memory.skills)
    first_new = min(new, key=lambda each: each.entry.level, default=None)
    recurring = {name: weight for name, weight in memory.slips.items() if weight >= _RECURRING}

    def weight(subject: Subject) -> float:
        skill = memory.skills.get(subject.entry.id)
        if skill is None:
            return _NEW if subject is first_new else 0
        weak = 1 - skill.mastery(now)
        # An item's file names each misconception that it can show.
        mistaken = max(
            (each for name, each in recurring.items() if name in subject.source), default=0
        )
        due = _DUE * (0.25 + weak) if skill.card.due <= now else 0
        return _LEAST + weak**2 + mistaken + due

    return others[_pick([weight(each) for each in others], rng)]


def choose_variant(
    slot: Slot, memory: Memory, seen: Container[bytes], case: str | None, rng: RandomStream
) -> Variant:
    """Draws a variant of `case`. Without one, the cases that were missed weigh most.

    It prefers a variant that is not `seen` and can show a recurring misconception.
    """
    item = slot.item
    cases = [each for each in slot.cases if each.name == case] or slot.cases
    weights = [c.weight * (1 + 8 * memory.slips.get(case_name(item.id, c.name), 0)) for c in cases]
    recurring = [m for m in item.known_misconceptions if memory.slips.get(m, 0) >= _RECURRING]
    aim = recurring[_pick([memory.slips[m] for m in recurring], rng)] if recurring else None
    streams = [variants(item, each, rng.below(2**53)) for each in cases]
    drawn = []
    for _ in range(_TRIES):
        if variant := next(streams[_pick(weights, rng)], None):
            if variant.identity not in seen and (aim is None or shows(item, variant, aim)):
                return variant
            drawn.append(variant)
    return min(drawn, key=lambda each: each.identity in seen)
