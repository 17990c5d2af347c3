"""What every kind of answer provides."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, ClassVar, NamedTuple, Self, TypeAlias

from fairquiz.answers.kinds import TOLERANCE, Input, Key, Measure, Tolerance
from fairquiz.document.tree import Blocks, Paragraph, Text
from fairquiz.errors import Place
from fairquiz.items.kinds.fields import FieldReader, MistakeRule, OptionRule
from fairquiz.items.language.expressions import Expression
from fairquiz.items.language.scope import Scope
from fairquiz.items.random_streams import RandomStream
from fairquiz.items.text import ItemText
from fairquiz.system.yamlfile import Node

CHOICES = 4
"""How many answers are offered where a written part is asked as a choice."""
Common: TypeAlias = tuple[ItemText, Fraction, Place]
"""The first fields of every rule."""


class KnownMistake(NamedTuple):
    answer: str
    """A value, or an option's label."""
    misconception: str | None
    words: ItemText
    wrong: Any = None
    right: Any = None


def by_answer(mistakes: Iterable[KnownMistake]) -> dict[str, str]:
    return {each.answer: each.misconception for each in mistakes if each.misconception}


class Solved(NamedTuple):
    key: Key
    mistakes: list[KnownMistake]
    working: Any = None
    """A number's key with its steps, where it has any."""


class Recorded(NamedTuple):
    """What the record holds of a key."""

    answer: str | list[str]
    labels: tuple[str, ...]
    mistakes: dict[str, str]
    """Each known wrong answer, with its misconception."""
    measure: Measure | None = None
    tolerance: Fraction = TOLERANCE
    relative: bool = False


@dataclass(frozen=True)
class Rule(ABC):
    """One part of an item. Each kind of answer is a subclass.

    A kind may have these phrases in the wording: "answer KIND" under its prompt, "choose KIND" in
    its place in a choice, "KIND rule" at the head of a paper, and "how KIND" in the drill.
    """

    kind: ClassVar[str]
    """Its name in item files, and its key's."""
    required: ClassVar[tuple[str, ...]]
    optional: ClassVar[tuple[str, ...]] = ()
    """The keys of a part in an item file, besides ask, kind and points."""
    has_options: ClassVar[bool] = False
    """It always has options. Other kinds are written, unless they are asked as a choice."""

    ask: ItemText
    points: Fraction
    place: Place
    name: str | None = field(default=None, kw_only=True)
    """Under which later parts use its answer."""
    tolerance: Tolerance | None = field(default=None, kw_only=True)
    """A number's own, which replaces the quiz's."""

    @classmethod
    @abstractmethod
    def read(cls, common: Common, fields: dict[str, Node], reader: FieldReader) -> Self: ...

    @property
    @abstractmethod
    def input(self) -> Input:
        """Its keys' input, without the options' letters, which depend on the variant."""

    @abstractmethod
    def solve(self, scope: Scope, labels: dict[str, str], tolerance: Fraction) -> Solved:
        """`labels` has the letter of each printed option, by its name or value."""

    @classmethod
    def recorded_key(cls, recorded: Recorded) -> Key | None:
        """None if the record does not hold all of it. Marking then solves the item again."""
        return None

    @abstractmethod
    def draw_options(self, scope: Scope, rng: RandomStream, tolerance: Fraction) -> tuple[str, ...]:
        """The names or values of its options, or of those that ask it as a choice, as printed."""

    def right_option(self, key: Key) -> str:
        """The value of the right option, where it is asked as a choice."""
        return key.typed

    def option_texts(self, values: list[str], scope: Scope) -> list[Blocks]:
        return [(Paragraph((Text(value),)),) for value in values]

    def as_printed(self, labels: dict[str, str]) -> Self:
        """The rule for one variant, whose options have these letters."""
        return self

    def solution(self, scope: Scope, letter: str, as_choice: bool) -> Blocks:
        """What it adds to the item's solution."""
        return ()

    @property
    def draws(self) -> dict[str, Expression]:
        """The parameters that it adds to a variant."""
        return {}

    def refusal(self, scope: Scope) -> Place | None:
        """The line of its own requirement, if a new draw fails that."""
        return None

    @property
    def known(self) -> Sequence[MistakeRule | OptionRule]:
        """All that may name a misconception or have feedback."""
        return ()

    def misconceptions(self, scope: Scope) -> Collection[str | None]:
        """Those under which some answer to this variant would be counted."""
        return ()

    @property
    def expressions(self) -> Sequence[Expression]:
        """Those through which its key can build on earlier answers."""
        return ()

    def follows(self, scope: Scope, key: Key, response: str, printed: Sequence[str]) -> bool:
        """Whether a response is right in a scope that holds the student's own earlier answers."""
        return False


def chosen(key: Key, response: str, printed: Sequence[str]) -> set[str]:
    """The names or values of the options that a response chooses."""
    return {printed[key.input.labels.index(label)] for label in key.known(response)}
