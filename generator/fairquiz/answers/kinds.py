"""The marking rule: one class for each kind of answer."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from typing import ClassVar, Generic, Literal, TypeAlias, TypeVar

from fairquiz.answers.parse import (
    Number,
    UnreadableError,
    read_labels,
    read_number,
    read_sequence,
    read_table,
    shortens_to,
)
from fairquiz.core import CELLS, NoNumber, Table, Value
from fairquiz.document import numerals
from fairquiz.system.wording import Wording

TOLERANCE = Fraction(1, 1000)
Measure: TypeAlias = Literal["value", "mass", "count"]
KindName: TypeAlias = Literal["number", "choice", "select", "order", "construct", "explain"]
NEAR_MISSES = ("too coarse", "no percent sign")
"""The verdicts on the right value in a form that earns nothing. Each has a note for the student."""
Response = TypeVar("Response")


@dataclass(frozen=True)
class Mark:
    credit: Fraction
    """The share of the part's points, from 0 to 1."""
    verdict: Literal[
        "right",
        "partly right",
        "wrong",
        "too coarse",
        "no percent sign",
        "blank",
        "for the teacher",
    ]
    misconceptions: tuple[str, ...] = ()


@dataclass(frozen=True)
class Input:
    """What a student fills in. It holds no key."""

    shape: Literal["number", "one", "many", "sequence", "cells", "lines"]
    labels: tuple[str, ...] = ()
    """The options' letters in printed order, or the cells' names."""
    specials: tuple[NoNumber, ...] = ()
    """The words that may stand for a number, alike on every variant."""


_NONE = Fraction(0)
_RIGHT = Mark(Fraction(1), "right")


class _Kind(ABC, Generic[Response]):
    kind: ClassVar[KindName]

    @property
    @abstractmethod
    def input(self) -> Input: ...

    @abstractmethod
    def parse(self, response: str) -> Response:
        """Read a response, or raise UnreadableError."""

    @abstractmethod
    def grade(self, response: Response) -> Mark: ...

    @property
    @abstractmethod
    def answer(self) -> str | list[str]:
        """The key as the record holds it."""

    @abstractmethod
    def stated(self, wording: Wording) -> str:
        """The key as a person reads it."""

    def known(self, response: str) -> Collection[str]:
        """The answers that a response amounts to, spelled as known mistakes are."""
        return ()

    def mark(self, response: str) -> Mark:
        """Parse and grade. An unreadable response raises UnreadableError: it is not wrong."""
        return self.grade(self.parse(response)) if response.strip() else Mark(_NONE, "blank")


def near(a: Value, b: Value, distance: Fraction) -> bool:
    """Whether two answers are the same, or numbers less than `distance` apart."""
    if isinstance(a, NoNumber) or isinstance(b, NoNumber):
        return a is b
    # In whole numbers, because every draw asks this of each pair of its mistakes.
    (p, q), (r, s), (t, u) = a.as_integer_ratio(), b.as_integer_ratio(), distance.as_integer_ratio()
    difference = abs(p * s - r * q)
    return difference == 0 or difference * u < t * q * s


@dataclass(frozen=True)
class NumberKey(_Kind[Number]):
    """A value, undefined or not identifiable."""

    kind = "number"
    value: Value
    measure: Measure = "value"
    tolerance: Fraction = TOLERANCE
    mistakes: Mapping[Value, str] = field(default_factory=dict)
    """Each known wrong value, with its misconception."""
    specials: tuple[NoNumber, ...] = ()

    @property
    def input(self) -> Input:
        return Input("number", specials=self.specials)

    @property
    def reach(self) -> Fraction:
        """How far from the key a right response may lie: less than this, or not at all."""
        return _NONE if self.measure == "count" else self.tolerance

    def counts_as(self, response: Value, value: Value) -> bool:
        """Whether a response is within reach of a value, and has its sign if the value has one."""
        if isinstance(response, NoNumber) or isinstance(value, NoNumber):
            return response is value
        same_sign = not value.numerator or response.numerator * value.numerator > 0
        return same_sign and near(response, value, self.reach)

    def bounds(self, value: Fraction) -> tuple[Fraction, Fraction]:
        """What counts as a value lies strictly between these, or on them where they are one."""
        low, high = value - self.reach, value + self.reach
        return max(low, _NONE) if value > 0 else low, min(high, _NONE) if value < 0 else high

    @property
    def thousands(self) -> bool:
        """Whether 2,000 is two thousand."""
        if self.measure != "value" or isinstance(self.value, NoNumber):
            return self.measure != "value"
        return abs(self.value.numerator) >= 1000 * self.value.denominator

    def parse(self, response: str) -> Number:
        """Where the key is not whole, a comma is read the other way if that makes it right."""
        if "," in response and isinstance(self.value, Fraction) and self.value.denominator > 1:
            with suppress(UnreadableError):
                other = read_number(response, not self.thousands)
                if self.counts_as(other.value, self.value):
                    return other
        return read_number(response, self.thousands)

    def grade(self, response: Number) -> Mark:
        value, places, percent = response
        if self.counts_as(value, self.value):
            return _RIGHT
        for wrong, misconception in self.mistakes.items():
            if self.counts_as(value, wrong):
                return Mark(_NONE, "wrong", (misconception,))
        if places is None or isinstance(value, NoNumber) or isinstance(self.value, NoNumber):
            return Mark(_NONE, "wrong")
        if places and Fraction(numerals.rounded(self.value, places)) == value:
            return Mark(_NONE, "too coarse")
        unsigned = (
            self.measure == "value"
            and not percent
            and self.counts_as(share := value / 100, self.value)
            and shortens_to(self.value, share, places + 2)
        )
        return Mark(_NONE, "no percent sign" if unsigned else "wrong")

    def known(self, response: str) -> Collection[str]:
        value = self.parse(response).value
        return [str(wrong) for wrong in self.mistakes if self.counts_as(value, wrong)]

    @property
    def answer(self) -> str:
        return str(self.value)

    def stated(self, wording: Wording) -> str:
        if isinstance(self.value, NoNumber):
            return wording(self.value.value)
        return numerals.as_text(self.value, numerals.places_for(self.tolerance))


@dataclass(frozen=True)
class ChoiceKey(_Kind[str]):
    """One right option among several."""

    kind = "choice"
    labels: tuple[str, ...]
    right: str
    mistakes: Mapping[str, str] = field(default_factory=dict)
    """The labels of wrong options, each with its misconception."""

    @property
    def input(self) -> Input:
        return Input("one", self.labels)

    def parse(self, response: str) -> str:
        label, *others = read_labels(response, self.labels)
        if others:
            raise UnreadableError("more than one letter, where one is asked for")
        return label

    def grade(self, response: str) -> Mark:
        if response == self.right:
            return _RIGHT
        return Mark(_NONE, "wrong", (self.mistakes[response],) if response in self.mistakes else ())

    def known(self, response: str) -> Collection[str]:
        return [self.parse(response)]

    @property
    def answer(self) -> str:
        return self.right

    def stated(self, wording: Wording) -> str:
        return self.right


@dataclass(frozen=True)
class SelectKey(_Kind[frozenset[str]]):
    """Select all that apply. At least one option is right."""

    kind = "select"
    labels: tuple[str, ...]
    right: frozenset[str]
    mistakes: Mapping[str, str] = field(default_factory=dict)
    """The labels of wrong options, each with its misconception."""

    @property
    def input(self) -> Input:
        return Input("many", self.labels)

    def parse(self, response: str) -> frozenset[str]:
        return read_labels(response, self.labels)

    def share(self, label: str) -> Fraction:
        """What ticking an option adds to the credit."""
        right = len(self.right)
        return Fraction(1, right) if label in self.right else Fraction(-1, len(self.labels) - right)

    def grade(self, response: frozenset[str]) -> Mark:
        """The share of right options ticked less the share of wrong ones ticked, at least 0."""
        wrong = sorted(response - self.right)
        if response == self.right:
            return _RIGHT
        credit = max(_NONE, sum(map(self.share, response), _NONE))
        known = dict.fromkeys(self.mistakes[label] for label in wrong if label in self.mistakes)
        return Mark(credit, "partly right" if credit else "wrong", tuple(known))

    def known(self, response: str) -> Collection[str]:
        return self.parse(response)

    @property
    def answer(self) -> list[str]:
        return sorted(self.right)

    def stated(self, wording: Wording) -> str:
        return ", ".join(self.answer)


@dataclass(frozen=True)
class OrderKey(_Kind[tuple[str, ...]]):
    """Every option, in the right order."""

    kind = "order"
    right: tuple[str, ...]

    @property
    def input(self) -> Input:
        return Input("sequence", tuple(sorted(self.right)))

    def parse(self, response: str) -> tuple[str, ...]:
        return read_sequence(response, sorted(self.right))

    def grade(self, response: tuple[str, ...]) -> Mark:
        """The share of the options that stand in their right places."""
        placed = sum(a == b for a, b in zip(response, self.right, strict=True))
        credit = Fraction(placed, len(self.right))
        return _RIGHT if credit == 1 else Mark(credit, "partly right" if credit else "wrong")

    @property
    def answer(self) -> list[str]:
        return list(self.right)

    def stated(self, wording: Wording) -> str:
        return ", ".join(self.right)


def table_text(table: Table) -> str:
    return ", ".join(map(str, table))


@dataclass(frozen=True)
class ConstructKey(_Kind[Table]):
    """Any table, or any q, that meets the conditions exactly."""

    kind = "construct"
    example: Table
    meets: Callable[[Table], bool]
    mistakes: Mapping[Table, str] = field(default_factory=dict)

    @property
    def input(self) -> Input:
        return Input("cells", tuple(cell.name for cell in CELLS))

    def parse(self, response: str) -> Table:
        return read_table(response)

    def grade(self, response: Table) -> Mark:
        if self.meets(response):
            return _RIGHT
        return Mark(_NONE, "wrong", (self.mistakes[response],) if response in self.mistakes else ())

    def known(self, response: str) -> Collection[str]:
        return [table_text(self.parse(response))]

    @property
    def answer(self) -> str:
        return table_text(self.example)

    def stated(self, wording: Wording) -> str:
        return wording("for example", table=self.answer)


@dataclass(frozen=True)
class ExplainKey(_Kind[str]):
    """Words, which the teacher marks by the rubric in the solution."""

    kind = "explain"

    @property
    def input(self) -> Input:
        return Input("lines")

    def parse(self, response: str) -> str:
        return response

    def grade(self, response: str) -> Mark:
        return Mark(_NONE, "for the teacher")

    @property
    def answer(self) -> str:
        return ""

    def stated(self, wording: Wording) -> str:
        return wording("by rubric")


Key: TypeAlias = NumberKey | ChoiceKey | SelectKey | OrderKey | ConstructKey | ExplainKey
