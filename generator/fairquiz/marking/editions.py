"""The editions of a build's folder, opened for marking."""

from collections.abc import Iterable
from copy import copy
from fractions import Fraction
from functools import cached_property, lru_cache
from pathlib import Path

from fairquiz.answers import Key
from fairquiz.answers.kinds import Tolerance
from fairquiz.errors import InputError
from fairquiz.items.item import Item
from fairquiz.items.kinds import KINDS
from fairquiz.items.kinds.rule import Recorded
from fairquiz.quizzes import record
from fairquiz.quizzes.edition import Edition
from fairquiz.quizzes.from_record import recorded_item, reopen
from fairquiz.system.folder import EDITIONS


@lru_cache(maxsize=1024)
def worth(points: float) -> Fraction:
    return Fraction(str(points))


class RecordedEdition:
    """One edition. Its keys are those on record, which are those of the printed key."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._path = record.require_record(folder)
        self.record = record.read_record(self._path)
        self.number = self.record.edition
        self.tolerance = Fraction(self.record.tolerance)
        self.papers = {paper.code: paper for paper in self.record.papers}
        self.questions = {question.id: question for question in self.record.questions}
        self._keys: dict[object, Key | None] = {}
        self._items: dict[str, Item] = {}

    @cached_property
    def reopened(self) -> Edition:
        """For what the record does not hold: conditions, formulae and texts as trees."""
        return reopen(self.record, str(self._path))

    def item(self, id: str) -> Item:
        if id not in self._items:
            self._items[id] = recorded_item(self.record, id, str(self._path))
        return self._items[id]

    @cached_property
    def part_names(self) -> list[str]:
        examples = {(each.slot, each.item): each for each in self.record.questions}
        return in_order({part.name for each in examples.values() for part in each.parts})

    @property
    def usual_questions(self) -> tuple[str, ...]:
        return self.record.papers[0].questions if self.record.papers else ()

    def parts(self, questions: Iterable[str]) -> dict[str, record.Part]:
        return {part.name: part for id in questions for part in self.questions[id].parts}

    def key(self, question: record.Question, index: int) -> Key:
        part = question.parts[index]
        known = [(each.answer, each.misconception) for each in part.mistakes if each.misconception]
        # Many papers share a key, and making it is slow.
        alike = (
            part.kind,
            str(part.answer),
            part.measure,
            part.tolerance,
            len(part.options),
            *known,
        )
        if (key := self._keys.get(alike)) is None:
            labels = tuple([option.label for option in part.options])
            own = Tolerance.from_record(part.tolerance) if part.tolerance else None
            tolerance = own or Tolerance(self.tolerance)
            recorded = Recorded(part.answer, labels, dict(known), part.measure, *tolerance)
            key = self._keys[alike] = KINDS[part.kind].recorded_key(recorded)
        return key or self.reopened.question(question.id).parts[index].key


def in_order(names: set[str]) -> list[str]:
    """Parts' names, by slot and letter."""
    return sorted(names, key=lambda name: (int(name[:-1]), name))


class Editions:
    """The current edition, and those that were set aside. An old one is read when it is needed."""

    def __init__(self, folder: Path) -> None:
        self.current = RecordedEdition(folder)
        self._earlier_codes = set(self.current.record.earlier_codes)

    @cached_property
    def earlier(self) -> list[RecordedEdition]:
        """The latest first. One that was set aside with a damaged record is left out."""
        found_in = []
        for path in self.current.folder.glob(f"{EDITIONS}/*/{record.FILE}"):
            try:
                found_in.append(RecordedEdition(path.parent))
            except InputError:
                continue
        return sorted(found_in, key=lambda recorded: -recorded.number)

    def numbered(self, number: int) -> RecordedEdition | None:
        if number == self.current.number:
            return self.current
        return next((recorded for recorded in self.earlier if recorded.number == number), None)

    def as_of(self, recorded: RecordedEdition) -> "Editions":
        """The editions while an earlier one was current."""
        then = copy(self)
        then.current = recorded
        return then

    def has_code(self, code: str) -> bool:
        return code in self.current.papers or code in self._earlier_codes

    def with_paper(self, code: str) -> RecordedEdition | None:
        if code in self.current.papers:
            return self.current
        found_in = self.earlier if self.has_code(code) else []
        return next((recorded for recorded in found_in if code in recorded.papers), None)

    def with_question(self, id: str) -> RecordedEdition | None:
        if id in self.current.questions:
            return self.current
        return next((recorded for recorded in self.earlier if id in recorded.questions), None)
