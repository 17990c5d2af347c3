"""An item as read from its file."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import TypeAlias

from fairquiz.answers.kinds import Measure
from fairquiz.core import NoNumber
from fairquiz.core.values import ratio
from fairquiz.errors import Place
from fairquiz.items.bank import Entry
from fairquiz.items.language.expressions import Expression
from fairquiz.items.language.scope import Named
from fairquiz.items.shared import Misconception
from fairquiz.items.text import ItemText

NONE_OF_THESE = "none-of-these"
MODEL = "model"
RESPONSE = "response"
"""The student's table, in the conditions of a construct part."""


@dataclass(frozen=True)
class Case:
    """One thing that the item teaches, and how to draw it."""

    name: str
    place: Place
    weight: int
    short: bool
    """It takes clearly less work than the other cases."""
    coincide: bool
    """Its known mistakes may give the key's value, or each other's."""
    definitions: dict[str, Expression]
    """The item's and the case's draws, and all that is derived from them."""
    requirements: tuple[Expression, ...]
    aim: str | None = None
    """A misconception that every variant must be able to show, where a quiz asks for that."""


@dataclass(frozen=True)
class MistakeRule:
    misconception: str
    value: Expression
    when: Expression | None
    feedback: ItemText


@dataclass(frozen=True)
class OptionRule:
    name: str
    text: ItemText
    right: Expression | None
    when: Expression | None
    misconception: str | None
    feedback: ItemText | None


@dataclass(frozen=True)
class _Rule:
    ask: ItemText
    points: Fraction
    place: Place
    kind: str


@dataclass(frozen=True)
class NumberRule(_Rule):
    name: str | None
    """Under which later parts use its answer."""
    answer: Expression
    measure: Measure
    may_be: tuple[NoNumber, ...]
    mistakes: tuple[MistakeRule, ...]

    def apart(self, tolerance: Fraction) -> Fraction:
        """How far two answers must lie from each other for no response to count as both."""
        return ratio(
            0 if self.measure == "count" else 2 * tolerance.numerator, tolerance.denominator
        )


@dataclass(frozen=True)
class OptionsRule(_Rule):
    """A choice, a select-all part, or an order part, whose options stand in their right order."""

    options: tuple[OptionRule, ...]
    shuffle: bool


@dataclass(frozen=True)
class ConstructRule(_Rule):
    conditions: tuple[Expression, ...]
    example: Expression
    mistakes: tuple[MistakeRule, ...]


@dataclass(frozen=True)
class ExplainRule(_Rule):
    model: ItemText
    rubric: tuple[ItemText, ...]
    wrong: tuple[OptionRule, ...]
    """Explanations to offer beside the model's, where no teacher will mark the answer."""


Rule: TypeAlias = NumberRule | OptionsRule | ConstructRule | ExplainRule


@dataclass(frozen=True, eq=False)
class Item:
    id: str
    entry: Entry
    place: Place
    source: str
    """The text of the file."""
    stories: tuple[str, ...]
    phrases: Named
    decimals: bool
    """Its numbers are printed as decimals where those are exact."""
    parameters: tuple[str, ...]
    """The drawn names that a variant keeps. Names that start with _ only help to draw them."""
    derived: dict[str, Expression]
    """What `let` and the parts' names define, from the parameters alone."""
    cases: dict[str, Case]
    text: ItemText
    parts: tuple[Rule, ...]
    solution: ItemText
    misconceptions: dict[str, Misconception]
    """The shared ones, and its own."""

    @cached_property
    def known_misconceptions(self) -> list[str]:
        """Those that some part can show."""
        known: list[MistakeRule | OptionRule] = []
        for rule in self.parts:
            known += rule.options if isinstance(rule, OptionsRule) else ()
            known += rule.mistakes if isinstance(rule, NumberRule | ConstructRule) else ()
        return list(dict.fromkeys(each.misconception for each in known if each.misconception))

    @cached_property
    def sources(self) -> list[list[int]]:
        """For each part, the places of the earlier parts whose answers its key builds on."""
        names = [rule.name if isinstance(rule, NumberRule) else None for rule in self.parts]
        used = (self._used_by(rule) for rule in self.parts)
        return [[at for at in range(i) if names[at] in own] for i, own in enumerate(used)]

    def _used_by(self, rule: Rule) -> set[str]:
        waiting = [rule.answer] if isinstance(rule, NumberRule) else []
        if isinstance(rule, OptionsRule):
            waiting = [option.right for option in rule.options if option.right]
        used: set[str] = set()
        while waiting:
            new = waiting.pop().names - used
            used |= new
            waiting += [self.derived[name] for name in new if name in self.derived]
        return used

    def chosen_cases(self, names: Collection[str] = ()) -> list[Case]:
        """The named cases, or else the usual ones. One of weight 0 comes only by name."""
        if not names:
            return [case for case in self.cases.values() if case.weight]
        return [replace(c, weight=c.weight or 1) for c in self.cases.values() if c.name in names]
