"""An edition of a quiz: all that a writer needs."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Literal, NamedTuple

from msgspec import UnsetType

from fairquiz.core import NoNumber
from fairquiz.document import numerals
from fairquiz.items.kinds import KINDS
from fairquiz.items.random_streams import RandomStream
from fairquiz.messages import Message
from fairquiz.quizzes.assignment import Hand
from fairquiz.quizzes.codes import new_code
from fairquiz.quizzes.options import offers_options
from fairquiz.quizzes.questions import Draw, Question
from fairquiz.quizzes.quiz import Quiz
from fairquiz.quizzes.sampler import Stream
from fairquiz.quizzes.slots import Slot
from fairquiz.quizzes.used_variants import Avoided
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


def number_rule(wording: Wording, tolerance: Fraction, key: str = "number rule") -> str:
    within = numerals.terminating(tolerance, 9) or tolerance
    return wording(key, within=within, n=numerals.places_for(tolerance))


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
    avoided: Avoided = field(default_factory=Avoided)
    draws: dict[str, Draw] = field(default_factory=dict)
    translations: dict[str, Quiz] = field(default_factory=dict)
    """The quiz in the other languages that its papers have."""
    _questions: dict[str, Question] = field(default_factory=dict)
    _in_language: dict[str, "Edition"] = field(default_factory=dict)

    def __getstate__(self) -> dict[str, object]:
        """A spawned worker solves its own questions."""
        return vars(self) | {"_questions": {}}

    def in_language(self, language: str | UnsetType | None) -> "Edition":
        """The same papers, worded in a student's own language."""
        if not language or language not in self.translations:
            return self
        if language not in self._in_language:
            self._in_language[language] = replace(
                self, quiz=self.translations[language], _questions={}
            )
        return self._in_language[language]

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

    @property
    def marking_rule(self) -> str:
        """The rule as the printed papers state it in full."""
        return self.rule("bubbles")

    def rule(self, form: Literal["written", "bubbles", "short"]) -> str:
        """How to answer, on a page without bubbles, with them, or with them and little room.

        It depends on the slots, and on no one's keys.
        """
        wording = self.wording
        rules = [(slot, rule) for slot in self.forms for rule in slot.item.parts]
        written = [rule.input for slot, rule in rules if not offers_options(slot, rule)]
        numbers = [each for each in written if each.shape == "number"]
        specials = [each for each in NoNumber if any(each in n.specials for n in numbers)]
        sentences = []
        if numbers:
            key = "short number rule" if form == "short" else "number rule"
            sentences.append(number_rule(wording, self.quiz.tolerance, key))
        if any(rule.tolerance and not offers_options(slot, rule) for slot, rule in rules):
            sentences.append(wording("own tolerance rule"))
        if any(each.measure == "count" for each in numbers):
            sentences.append(wording("count rule"))
        if form == "written":
            sentences += [wording(f"{each.value} rule") for each in specials]
            if len(written) < len(rules):
                sentences.append(wording("choice rule"))
        else:
            sentences += [wording(f"{each.value} bubble") for each in specials]
        # Those sentences say all there is to say of a number, or of one option.
        kinds = {rule.kind for _, rule in rules if rule.input.shape not in ("number", "one")}
        own = (f"{kind} rule" for kind in KINDS if kind in kinds)
        sentences += [wording(key) for key in own if key in wording.phrases]
        if len(self.slots) > 1 and any(slot.item.terms for slot in self.forms):
            sentences.append(wording("definitions rule"))
        if form != "written":
            sentences.append(wording("use answer sheet" if self.quiz.answer_sheet else "pen rule"))
        return " ".join(sentences)

    def hand(self, paper: Paper) -> Hand:
        return tuple(self.draws[id] for id in paper.questions)

    def hands(self) -> list[Hand]:
        """The questions of each distinct paper, in an order that does not depend on the roster."""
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

    def repeats(self, ids: Iterable[str]) -> list[Message]:
        """Notes on those of these questions for which another build's variant had to be used."""
        drilled = {id for pool in self.drills for id in pool}
        named, given_away = set(), set()
        for draw in map(self.draws.__getitem__, ids):
            avoided, across, _ = self.avoided.tiers(draw.slot.item.id, draw.id in drilled)
            if draw.variant.identity in avoided:
                named.add(draw.slot.number)
            if draw.variant.identity in across and not draw.slot.fixed:
                given_away.add(draw.slot.number)
        slots = {"issuing.repeats": named, "issuing.given away": given_away}
        return [Message(key, questions=sorted(each)) for key, each in slots.items() if each]

    def reuse(self) -> list[Message]:
        """A note on each slot whose item ran out of variants."""
        notes = []
        hands = self.hands()
        for slot, draws in zip(self.slots, zip(*hands, strict=True), strict=False):
            uses = Counter(draw.id for draw in draws)
            if len(uses) < len(hands) and not slot.fixed:
                notes.append(
                    Message(
                        "parts.ran out",
                        slot=slot.number,
                        item=slot.item.id,
                        variants=len(uses),
                        papers=len(hands),
                        uses=max(uses.values()),
                    )
                )
        twice = sum(len({(d.slot.item.id, d.variant.identity) for d in h}) < len(h) for h in hands)
        if twice:
            notes.append(Message("parts.asked twice", n=twice))
        return notes
