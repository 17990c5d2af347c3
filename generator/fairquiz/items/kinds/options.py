"""What the kinds that always have options share."""

from abc import abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import ClassVar, Self

from fairquiz import limits
from fairquiz.answers.kinds import Key
from fairquiz.document.tree import Blocks, Listing, Paragraph, Text
from fairquiz.errors import InputError, Place
from fairquiz.items.kinds import offers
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
from fairquiz.messages import Message, worded
from fairquiz.system.yamlfile import Node


@dataclass(frozen=True)
class OptionsRule(Rule):
    required = ("options",)
    optional: ClassVar[tuple[str, ...]] = ("shuffle", *offers.KEYS)
    has_options = True
    option_keys: ClassVar[tuple[str, ...]] = ("right",)
    """What each option must have, besides its text."""
    fewest: ClassVar[int] = 2
    """The fewest options that a variant may offer."""

    options: tuple[OptionRule, ...]
    shuffle: bool
    offer: offers.Offer | None = None
    bounds: tuple[int, int, Place] | None = None
    """The fewest and the most right options that a new draw may offer, and where that is said."""
    labels: dict[str, str] = field(default_factory=dict, compare=False)
    """The letters of one variant's options, in their printed order, if any has a reason."""
    right_count: ClassVar[int | None] = None
    """How many right options an `offer` must draw, where the kind fixes that."""

    @classmethod
    def read(cls, common: Common, fields: dict[str, Node], reader: FieldReader) -> Self:
        options = reader.options(fields["options"], cls.option_keys, 2)
        shuffle = "shuffle" not in fields or fields["shuffle"].flag()
        offer = bounds = None
        if "offer" in fields:
            offer = offers.Offer(offers.parameter_name(reader.part), fields["offer"], options)
            if cls.right_count is not None:
                bounds = cls.right_count, cls.right_count, offer.place
        if "right_options" in fields:
            bounds = *offers.read_bounds(fields["right_options"]), fields["right_options"].place
        return cls(*common, options, shuffle, offer, bounds)

    @property
    def draws(self) -> dict[str, Expression]:
        return {self.offer.parameter: self.offer} if self.offer else {}

    def refusal(self, scope: Scope) -> Place | None:
        if self.bounds is None:
            return None
        least, most, place = self.bounds
        return None if least <= len(self._true(scope)) <= most else place

    def offered(self, scope: Scope) -> list[OptionRule]:
        drawn = (o for o in self.options if self.offer is None or self.offer.includes(o, scope))
        options = [each for each in drawn if applies(each, scope)]
        if not self.fewest <= len(options) <= limits.OPTIONS:
            message = Message(
                "parts.options offered", least=self.fewest, most=limits.OPTIONS, n=len(options)
            )
            raise InputError(message, self.place)
        return options

    def right(self, scope: Scope) -> list[str]:
        """The names of the right options, in the item's order."""
        return self._true(scope)

    def _true(self, scope: Scope) -> list[str]:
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

    def as_printed(self, labels: dict[str, str]) -> Self:
        return replace(self, labels=labels) if any(o.reason for o in self.options) else self

    def solution(self, scope: Scope, letter: str, as_choice: bool) -> Blocks:
        """Each option that has a reason: its letter, whether it is right, its text and why."""
        if not self.labels:
            return ()
        options, right = {each.name: each for each in self.options}, self.right(scope)
        entries = []
        for name, label in self.labels.items():
            if name in options and (reason := options[name].reason):
                verdict = "parts.right option" if name in right else "parts.wrong option"
                lead = worded(Message(verdict, label=label), scope.wording.language, "file")
                entries.append(_led(lead, options[name].text.render(scope)) + reason.render(scope))
        if not entries:
            return ()
        heading = worded(Message("parts.reasons", part=letter), scope.wording.language, "file")
        return Paragraph((Text(heading, bold=True),)), Listing(tuple(entries))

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


def _led(lead: str, blocks: Blocks) -> Blocks:
    """The blocks after some words in bold, on their first line if they start with one."""
    if blocks and isinstance(first := blocks[0], Paragraph):
        return Paragraph((Text(lead, bold=True), Text(" "), *first.inlines)), *blocks[1:]
    return Paragraph((Text(lead, bold=True),)), *blocks
