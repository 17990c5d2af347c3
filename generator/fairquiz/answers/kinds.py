"""Keys: what every key does, and the keys of a number and of a choice.

Those two are here because LMSs and the drill ask every other kind in their terms.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import count
from typing import Any, ClassVar, Literal, NamedTuple, TypeAlias

from fairquiz.answers.parse import (
    Number,
    UnreadableError,
    read_labels,
    read_number,
    shortens_to,
)
from fairquiz.core import NoNumber, Value, exact
from fairquiz.document import numerals
from fairquiz.messages import Message
from fairquiz.system.wording import Wording

TOLERANCE = Fraction(1, 1000)
Measure: TypeAlias = Literal["value", "mass", "count"]
Shape: TypeAlias = Literal["number", "one", "many", "sequence", "cells", "lines"]
NEAR_MISSES = ("too coarse", "no percent sign")
"""The verdicts on the right value in a form that earns nothing. Each has a note for the student."""


class Tolerance(NamedTuple):
    """A part's own tolerance: an amount, or a share of the value's size."""

    amount: Fraction
    relative: bool = False

    def __str__(self) -> str:
        """As the record holds it: 1/100, or 1%."""
        return f"{100 * self.amount}%" if self.relative else str(self.amount)

    @classmethod
    def from_record(cls, text: str) -> "Tolerance":
        amount = exact(text.removesuffix("%"))
        return cls(amount / 100, True) if text.endswith("%") else cls(amount)

    @property
    def digits(self) -> int:
        """Enough significant digits for a relative one. Rounding to n is off by at most 5/10^n."""
        return next(n for n in count(1) if self.amount * 10**n > 5)

    def stated(self, wording: Wording) -> str:
        """It is the same for every key."""
        if self.relative:
            within = numerals.terminating(100 * self.amount, 9) or 100 * self.amount
            return wording("relative tolerance", within=within, n=self.digits)
        within = numerals.terminating(self.amount, 9) or self.amount
        return wording("own tolerance", within=within)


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
    """What a student fills in. It holds no key.

    An LMS and the offline drill mark by the shape alone, so a key must mark as its shape says:

        number    as a NumberKey, which it must be
        one       all or nothing
        many      the sum of the chosen options' shares, and at least 0
        sequence  the share of the letters in their right places
        cells     in any way, since they ask it as a choice
        lines     by the teacher; they ask it as a choice too
    """

    shape: Shape
    labels: tuple[str, ...] = ()
    """The options' letters in printed order, or the cells' names."""
    specials: tuple[NoNumber, ...] = ()
    """The words that may stand for a number, alike on every variant."""
    measure: Measure = "value"


_NONE = Fraction(0)
RIGHT = Mark(Fraction(1), "right")


def wrong(misconception: str | None = None) -> Mark:
    return Mark(_NONE, "wrong", (misconception,) if misconception else ())


class Key(ABC):
    """Reads and marks the responses to one part of one variant."""

    kind: ClassVar[str]

    @property
    @abstractmethod
    def input(self) -> Input: ...

    @abstractmethod
    def parse(self, response: str) -> Any:
        """Read a response, or raise UnreadableError."""

    @abstractmethod
    def grade(self, response: Any) -> Mark: ...

    @property
    @abstractmethod
    def answer(self) -> str | list[str]:
        """The key as the record holds it."""

    @property
    def record(self) -> dict[str, Any]:
        """Its fields of a part in the record."""
        return {"kind": self.kind, "answer": self.answer}

    @property
    def typed(self) -> str:
        """The key as a student types it."""
        return self.answer if isinstance(self.answer, str) else ", ".join(self.answer)

    def stated(self, wording: Wording) -> str:
        """The key as a person reads it."""
        return self.typed

    def share(self, label: str) -> Fraction:
        """What choosing an option adds to the credit."""
        return Fraction(label in self.answer)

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
class NumberKey(Key):
    """A value, undefined or not identifiable."""

    kind = "number"
    value: Value
    measure: Measure = "value"
    tolerance: Fraction = TOLERANCE
    mistakes: Mapping[Value, str] = field(default_factory=dict)
    """Each known wrong value, with its misconception."""
    specials: tuple[NoNumber, ...] = ()
    relative: bool = False
    """The tolerance is a share of the value's size."""

    @property
    def input(self) -> Input:
        return Input("number", specials=self.specials, measure=self.measure)

    def reach(self, value: Fraction) -> Fraction:
        """How far from a value a response may lie to count as it: less than this, or not at all."""
        if self.measure == "count":
            return _NONE
        return self.tolerance * abs(value) if self.relative else self.tolerance

    def places(self, value: Value) -> int:
        """Enough places that a rounded value counts as that value."""
        if self.relative and isinstance(value, Fraction) and value:
            return numerals.places_for(self.reach(value))
        return numerals.places_for(self.tolerance)

    def counts_as(self, response: Value, value: Value) -> bool:
        """Whether a response is within reach of a value, and has its sign if the value has one."""
        if isinstance(response, NoNumber) or isinstance(value, NoNumber):
            return response is value
        if not near(response, value, self.reach(value)):
            return False
        return not value.numerator or response.numerator * value.numerator > 0

    def bounds(self, value: Fraction) -> tuple[Fraction, Fraction]:
        """What counts as a value lies strictly between these, or on them where they are one."""
        low, high = value - self.reach(value), value + self.reach(value)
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
            return RIGHT
        for mistake, misconception in self.mistakes.items():
            if self.counts_as(value, mistake):
                return wrong(misconception)
        if places is None or isinstance(value, NoNumber) or isinstance(self.value, NoNumber):
            return wrong()
        is_close = places and near(value, self.value, Fraction(1, 10**places))
        if is_close and Fraction(numerals.rounded(self.value, places)) == value:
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
        return [str(each) for each in self.mistakes if self.counts_as(value, each)]

    @property
    def answer(self) -> str:
        return str(self.value)

    @property
    def record(self) -> dict[str, Any]:
        return super().record | {"measure": self.measure}

    def stated(self, wording: Wording) -> str:
        if isinstance(self.value, NoNumber):
            return wording(self.value.value)
        return numerals.as_text(self.value, self.places(self.value))


@dataclass(frozen=True)
class ChoiceKey(Key):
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
            raise UnreadableError(Message("answers.several letters"))
        return label

    def grade(self, response: str) -> Mark:
        return RIGHT if response == self.right else wrong(self.mistakes.get(response))

    def known(self, response: str) -> Collection[str]:
        return [self.parse(response)]

    @property
    def answer(self) -> str:
        return self.right
