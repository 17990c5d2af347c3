"""What there is to drill. An item is compiled only when its turn comes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property, partial
from pathlib import Path

from fairquiz.answers.kinds import TOLERANCE
from fairquiz.errors import InputError, unknown
from fairquiz.items import bank
from fairquiz.items.loading import load_item
from fairquiz.items.random_streams import RandomStream
from fairquiz.quizzes.quiz import load_quiz
from fairquiz.quizzes.slots import Slot, fill_slots, whole_item


@dataclass(frozen=True, eq=False)
class Subject:
    entry: bank.Entry
    source: str
    load: Callable[[], Slot]
    tolerance: Fraction = TOLERANCE

    @cached_property
    def slot(self) -> Slot:
        return self.load()


def subjects(targets: Sequence[str | Path], rng: RandomStream) -> list[Subject]:
    """The subjects of these topics, items and quizzes, or else of the whole bank."""
    found = (each for target in targets or bank.TOPICS for each in _named(str(target), rng))
    return list(dict.fromkeys(found))


def _named(target: str, rng: RandomStream) -> list[Subject]:
    name = target.lower()
    if name in bank.topics():
        return [_of_bank(entry.id) for entry in bank.entries() if entry.topic == name]
    own = next(filter(Path.is_file, (Path(target + end) for end in ("", *bank.SUFFIXES))), None)
    if own is None and name in bank.items():
        return [_of_bank(name)]
    if own is None and name not in bank.quizzes():
        known = [*bank.topics(), *bank.items(), *bank.quizzes()]
        raise InputError(unknown("topic, item or quiz", target, known))
    if own and bank.is_item(own):
        return [_loaded(whole_item(1, load_item(own)), TOLERANCE)]
    quiz = load_quiz(own or bank.quizzes()[name])
    return [_loaded(slot, quiz.tolerance) for slot in fill_slots(quiz, rng)]


def _loaded(slot: Slot, tolerance: Fraction) -> Subject:
    return Subject(slot.item.entry, slot.item.source, lambda: slot, tolerance)


@cache
def _of_bank(id: str) -> Subject:
    path = bank.items()[id]
    return Subject(bank.entry_of(id), bank.read_source(path), partial(_whole, path))


def _whole(path: Path) -> Slot:
    return whole_item(1, load_item(path))
