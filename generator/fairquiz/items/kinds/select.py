"""The select kind: all the options that apply."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from fairquiz.answers.kinds import RIGHT, Input, Key, Mark
from fairquiz.answers.parse import read_labels
from fairquiz.document.tree import Blocks, Paragraph, Text
from fairquiz.items.kinds.fields import NONE_OF_THESE
from fairquiz.items.kinds.options import OptionsRule
from fairquiz.items.kinds.rule import Recorded
from fairquiz.items.language.scope import Scope
from fairquiz.items.random_streams import RandomStream


@dataclass(frozen=True)
class SelectKey(Key):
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
        right = len(self.right)
        return Fraction(1, right) if label in self.right else Fraction(-1, len(self.labels) - right)

    def grade(self, response: frozenset[str]) -> Mark:
        """The share of right options ticked less the share of wrong ones ticked, at least 0."""
        others = sorted(response - self.right)
        if response == self.right:
            return RIGHT
        credit = max(Fraction(0), sum(map(self.share, response), Fraction(0)))
        known = dict.fromkeys(self.mistakes[label] for label in others if label in self.mistakes)
        return Mark(credit, "partly right" if credit else "wrong", tuple(known))

    def known(self, response: str) -> Collection[str]:
        return self.parse(response)

    @property
    def answer(self) -> list[str]:
        return sorted(self.right)


class SelectRule(OptionsRule):
    """Its last option is always "none of these", so a blank is never right."""

    kind = SelectKey.kind
    input = Input("many")

    def right(self, scope: Scope) -> list[str]:
        return super().right(scope) or [NONE_OF_THESE]

    @classmethod
    def recorded_key(cls, recorded: Recorded) -> Key:
        return SelectKey(recorded.labels, frozenset(recorded.answer), recorded.mistakes)

    def draw_options(self, scope: Scope, rng: RandomStream, tolerance: Fraction) -> tuple[str, ...]:
        return (*super().draw_options(scope, rng, tolerance), NONE_OF_THESE)

    def option_texts(self, values: list[str], scope: Scope) -> list[Blocks]:
        none = (Paragraph((Text(scope.wording("none of these")),)),)
        return [*super().option_texts(values[:-1], scope), none]
