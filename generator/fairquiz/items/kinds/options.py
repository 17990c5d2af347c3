"""What the kinds that always have options share."""

from abc import abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar, Self

from fairquiz import limits
from fairquiz.answers.kinds import Key
from fairquiz.document.tree import Blocks
from fairquiz.errors import InputError
from fairquiz.items.kinds.fields import FieldReader, OptionRule, applies
from fairquiz.items.kinds.rule import (
    Common,
    KnownMistake,
    Recorded,
    Rule,
    Solved,
    by_answer,
    chosen,
)
from fairquiz.items.language.expressions import Expression
from fairquiz.items.language.scope import Scope
from fairquiz.items.random_streams import RandomStream
from fairquiz.messages import Message
from fairquiz.system.yamlfile import Node


@dataclass(frozen=True)
class OptionsRule(Rule):
    required = ("options",)
    optional: ClassVar[tuple[str, ...]] = ("shuffle",)
    has_options = True
    option_keys: ClassVar[tuple[str, ...]] = ("right",)
    """What each option must have, besides its text."""
    fewest: ClassVar[int] = 2
    """The fewest options that a variant may offer."""

    options: tuple[OptionRule, ...]
    shuffle: bool

    @classmethod
    def read(cls, common: Common, fields: dict[str, Node], reader: FieldReader) -> Self:
        options = reader.options(fields["options"], cls.option_keys, 2)
        return cls(*common, options, "shuffle" not in fields or fields["shuffle"].flag())

    def offered(self, scope: Scope) -> list[OptionRule]:
        options = [each for each in self.options if applies(each, scope)]
        if not self.fewest <= len(options) <= limits.OPTIONS:
            message = Message(
                "parts.options offered", least=self.fewest, most=limits.OPTIONS, n=len(options)
            )
            raise InputError(message, self.place)
        return options

    def right(self, scope: Scope) -> list[str]:
        """The names of the right options, in the item's order."""
        return [o.name for o in self.offered(scope) if o.right is None or o.right.holds(scope)]

    @classmethod
    @abstractmethod
    def recorded_key(cls, recorded: Recorded) -> Key:
        """A new variant's key is made by this too."""

    def solve(self, scope: Scope, labels: dict[str, str], tolerance: Fraction) -> Solved:
        right = [labels[name] for name in self.right(scope)]
        mistakes = [
            KnownMistake(labels[option.name], option.misconception, option.feedback)
            for option in self.offered(scope)
            if labels[option.name] not in right and option.feedback is not None
        ]
        recorded = Recorded(right, tuple(labels.values()), by_answer(mistakes))
        return Solved(self.recorded_key(recorded), mistakes)

    def draw_options(self, scope: Scope, rng: RandomStream, tolerance: Fraction) -> tuple[str, ...]:
        names = [option.name for option in self.offered(scope)]
        return tuple(rng.shuffled(names) if self.shuffle else names)

    def option_texts(self, values: list[str], scope: Scope) -> list[Blocks]:
        texts = {option.name: option.text for option in self.options}
        return [texts[value].render(scope) for value in values]

    @property
    def known(self) -> Sequence[OptionRule]:
        return self.options

    def misconceptions(self, scope: Scope) -> Collection[str | None]:
        right = self.right(scope)
        return [each.misconception for each in self.offered(scope) if each.name not in right]

    @property
    def expressions(self) -> Sequence[Expression]:
        return [option.right for option in self.options if option.right]

    def follows(self, scope: Scope, key: Key, response: str, printed: Sequence[str]) -> bool:
        return chosen(key, response, printed) == set(self.right(scope))
