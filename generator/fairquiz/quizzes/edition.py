"""An edition of a quiz: all that a writer needs."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from fairquiz.core import NoNumber
from fairquiz.document import numerals
from fairquiz.items.item import NumberRule, OptionsRule
from fairquiz.items.random_streams import RandomStream
from fairquiz.quizzes.assignment import Hand
from fairquiz.quizzes.codes import new_code
from fairquiz.quizzes.questions import Draw, Question
from fairquiz.quizzes.quiz import Quiz
from fairquiz.quizzes.sampler import Stream
from fairquiz.quizzes.slots import Slot
from fairquiz.rosters.issued_paper import Paper
from fairquiz.system.wording import Wording, wording

# A question is solved and worded once for all writers. A huge class must not fill the memory.
_KEPT_QUESTIONS = 500
_BATCH = 10


class Batch(NamedTuple):
    """Some variants of one slot's pool."""

    slot: int
    questions: tuple[str, ...]
    current: bool
    """They are within the pool's present size. The others stay on record, to be marked."""
    drill: bool = False
    """They are of the drill page, and not of the question banks."""
    start: int = 0
    """The first one's place in its pool."""


def number_rule(wording: Wording, tolerance: Fraction) -> str:
    within = numerals.terminating(tolerance, 9) or tolerance
    return wording("number rule", within=within, n=numerals.places_for(tolerance))


@dataclass
class Edition:
    quiz: Quiz
    seed: str
    number: int
    slots: list[Slot]
    versions: int | None
    earlier_codes: list[str]
    papers: list[Paper] = field(default_factory=list)
    """The current papers in roster order, and then the others."""
    pools: list[list[str]] = field(default_factory=list)
    drills: list[list[str]] = field(default_factory=list)
    """The pools of the drill page."""
    variants: int = 0
    """How many of each pool a question bank or the drill page holds."""
    avoided: dict[str, set[bytes]] = field(default_factory=dict)
    """The variants of earlier builds, by item."""
    draws: dict[str, Draw] = field(default_factory=dict)
    _questions: dict[str, Question] = field(default_factory=dict)

    @property
    def wording(self) -> Wording:
        return wording(self.quiz.language)

    @property
    def stream(self) -> Stream:
        # With the items in it, two quizzes that share a seed do not share their papers' codes.
        return (self.seed, self.number, *(slot.item.id for slot in self.slots))

    @property
    def mark(self) -> str:
        """Tells this edition's bank or drill from another's, and reveals nothing."""
        return new_code(RandomStream(*self.stream, "bank"), ())

    @property
    def current(self) -> list[Paper]:
        return [paper for paper in self.papers if paper.status == "current"]

    @property
    def points(self) -> Fraction:
        return sum((points for slot in self.slots for points in slot.points), Fraction(0))

    def points_of(self, paper: Paper) -> Fraction:
        return sum(
            (points for draw in self.hand(paper) for points in draw.slot.points), Fraction(0)
        )

    @property
    def forms(self) -> list[Slot]:
        """The slots, and those that take their places for some students."""
        return [form for slot in self.slots for form in slot.forms]

    @property
    def minutes(self) -> int:
        return sum(slot.item.entry.minutes for slot in self.slots)

    @property
    def part_names(self) -> list[str]:
        names = (slot.part_name(index) for slot in self.forms for index in range(len(slot.points)))
        return list(dict.fromkeys(names))

    @cached_property
    def marking_rule(self) -> str:
        """The rule as every paper states it. It depends on the slots, and on no one's keys."""
        wording = self.wording
        rules = [(slot, rule) for slot in self.forms for rule in slot.item.parts]
        written = [r for slot, r in rules if isinstance(r, NumberRule) and not slot.as_choice]
        sentences = []
        if written:
            sentences.append(number_rule(wording, self.quiz.tolerance))
        if any(rule.measure == "count" for rule in written):
            sentences.append(wording("count rule"))
        for special in NoNumber:
            if any(special in rule.may_be for rule in written):
                sentences.append(wording(f"{special.value} rule"))
        if any(
            isinstance(r, OptionsRule) or (s.as_choice and r.kind == "number") for s, r in rules
        ):
            sentences.append(wording("choice rule"))
        kinds = {rule.kind for _, rule in rules}
        sentences += [wording(f"{k} rule") for k in ("select", "order", "construct") if k in kinds]
        return " ".join(sentences)

    def hand(self, paper: Paper) -> Hand:
        return tuple(self.draws[id] for id in paper.questions)

    def hands(self) -> list[Hand]:
        """Each hand that was dealt, in an order that the roster's does not affect."""
        papers = sorted(self.papers, key=lambda paper: paper.code)
        return [self.hand(p) for p in {p.version or p.code: p for p in papers}.values()]

    def variants_of(self, ids: Iterable[str]) -> dict[str, set[bytes]]:
        """By item."""
        found: dict[str, set[bytes]] = {}
        for draw in map(self.draws.__getitem__, ids):
            found.setdefault(draw.slot.item.id, set()).add(draw.variant.identity)
        return found

    def drilled(self) -> dict[str, set[bytes]]:
        """The variants whose answers a drill page has given away."""
        return self.variants_of(id for pool in self.drills for id in pool)

    def batches(self) -> list[Batch]:
        return [
            Batch(number, tuple(pool[start : min(start + _BATCH, end)]), current, drill, start)
            for drill, pools in ((False, self.pools), (True, self.drills))
            for number, pool in enumerate(pools, 1)
            for current, first, end in ((True, 0, self.variants), (False, self.variants, len(pool)))
            for start in range(first, min(end, len(pool)), _BATCH)
        ]

    def question(self, id: str) -> Question:
        question = self._questions.get(id)
        if question is None:
            question = Question(self.draws[id], self.wording, self.quiz.tolerance)
            if len(self._questions) == _KEPT_QUESTIONS:
                del self._questions[next(iter(self._questions))]
            self._questions[id] = question
        return question

    def reuse(self) -> list[str]:
        """A note on each slot whose item ran out of variants."""
        notes = []
        hands = self.hands()
        for slot, draws in zip(self.slots, zip(*hands, strict=True), strict=False):
            uses = Counter(draw.id for draw in draws)
            if len(uses) < len(hands) and not slot.fixed:
                notes.append(
                    f"Question {slot.number} ({slot.item.id}) ran out of variants, with "
                    f"{len(uses):,} for {len(hands):,} papers. "
                    f"Each is used up to {max(uses.values()):,} times."
                )
        twice = sum(len({(d.slot.item.id, d.variant.identity) for d in h}) < len(h) for h in hands)
        if twice:
            notes.append(f"For lack of variants, {twice:,} of the papers ask one question twice.")
        return notes
