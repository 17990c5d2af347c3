"""The order kind: every option, in the right order."""

from dataclasses import dataclass
from fractions import Fraction

from fairquiz.answers.kinds import RIGHT, Input, Key, Mark
from fairquiz.answers.parse import read_sequence
from fairquiz.items.kinds.options import OptionsRule
from fairquiz.items.kinds.rule import Recorded
from fairquiz.items.language.scope import Scope
from fairquiz.items.random_streams import RandomStream


@dataclass(frozen=True)
class OrderKey(Key):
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
        return RIGHT if credit == 1 else Mark(credit, "partly right" if credit else "wrong")

    @property
    def answer(self) -> list[str]:
        return list(self.right)


class OrderRule(OptionsRule):
    """The item lists the options in their right order, and no paper does."""

    kind = OrderKey.kind
    input = Input("sequence")
    optional = ()
    option_keys = ()
    # Two options that are never printed in their right order would give it away.
    fewest = 3

    @classmethod
    def recorded_key(cls, recorded: Recorded) -> Key:
        return OrderKey(tuple(recorded.answer))

    def draw_options(self, scope: Scope, rng: RandomStream, tolerance: Fraction) -> tuple[str, ...]:
        names = right = [option.name for option in self.offered(scope)]
        while names == right:
            names = rng.shuffled(right)
        return tuple(names)
