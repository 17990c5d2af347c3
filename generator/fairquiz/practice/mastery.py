"""What the drill remembers of a student, and how an answer changes it."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from fsrs import Card, Rating, Scheduler

_FSRS = Scheduler(enable_fuzzing=False)
# How far one answer moves a running average towards itself.
_ANSWER_WEIGHT = 0.4


class Attempt(NamedTuple):
    """One answer."""

    time: datetime
    item: str
    case: str
    part: str
    response: str
    verdict: str
    credit: float
    hints: int
    shown: tuple[str, ...]
    """The misconceptions that it showed."""


@dataclass
class Skill:
    """How well the student knows one item."""

    card: Card = field(default_factory=lambda: Card(0))
    strength: float = 0
    """A running average of the questions' credit, from 0 to 1."""
    rounds: int = 0

    def mastery(self, now: datetime) -> float:
        """The strength, faded by FSRS's chance that it is still remembered."""
        return self.strength * _FSRS.get_card_retrievability(self.card, now)

    def review(self, now: datetime, credit: float, hinted: bool) -> None:
        """Records a finished question. With hints, which give the answer away, it counts half."""
        rating = Rating.Again if credit < 1 else Rating.Hard if hinted else Rating.Good
        self.card = _FSRS.review_card(self.card, rating, max(now, self.card.last_review or now))[0]
        self.strength += _ANSWER_WEIGHT * (credit * (0.5 if hinted else 1) - self.strength)
        self.rounds += 1


@dataclass
class Memory:
    skills: dict[str, Skill] = field(default_factory=dict)
    slips: dict[str, float] = field(default_factory=dict)
    """How often, lately, the student showed a misconception or missed a case."""

    def slip(self, name: str, slipped: bool) -> None:
        """Updates the running average of a misconception or a case."""
        before = self.slips.get(name, 0)
        if slipped or before:
            self.slips[name] = before + _ANSWER_WEIGHT * (slipped - before)


def case_name(item: str, case: str) -> str:
    """A case's key in `Memory.slips`, which differs from every misconception's id."""
    return f"{item}: {case}"
