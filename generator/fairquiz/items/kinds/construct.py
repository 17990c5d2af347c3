"""The construct kind: any table that meets some conditions."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from itertools import chain, permutations
from typing import Any, Self

from fairquiz.answers.kinds import RIGHT, Input, Key, Mark, wrong
from fairquiz.answers.parse import read_table
from fairquiz.core import CELLS, Table
from fairquiz.document.tree import Blocks, Paragraph, Text
from fairquiz.errors import InputError
from fairquiz.items.kinds.fields import FieldReader, MistakeRule, applies
from fairquiz.items.kinds.rule import CHOICES, Common, KnownMistake, Rule, Solved
from fairquiz.items.language.expressions import Expression
from fairquiz.items.language.functions.general import whole
from fairquiz.items.language.scope import Scope
from fairquiz.items.language.vocabulary import describe
from fairquiz.items.random_streams import RandomStream
from fairquiz.messages import Message
from fairquiz.system.wording import Wording
from fairquiz.system.yamlfile import Node

RESPONSE = "response"
"""The student's table, in the conditions."""


def _table_text(table: Table) -> str:
    return ", ".join(map(str, table))


@dataclass(frozen=True)
class ConstructKey(Key):
    """Any table, or any q, that meets the conditions exactly."""

    kind = "construct"
    input = Input("cells", tuple(cell.name for cell in CELLS))

    example: Table
    meets: Callable[[Table], bool]
    mistakes: Mapping[Table, str] = field(default_factory=dict)

    def parse(self, response: str) -> Table:
        return read_table(response)

    def grade(self, response: Table) -> Mark:
        if self.meets(response):
            return RIGHT
        return wrong(self.mistakes.get(response))

    def known(self, response: str) -> Collection[str]:
        return [_table_text(self.parse(response))]

    @property
    def answer(self) -> str:
        return _table_text(self.example)

    def stated(self, wording: Wording) -> str:
        return wording("for example", table=self.answer)


@dataclass(frozen=True)
class ConstructRule(Rule):
    kind = ConstructKey.kind
    input = ConstructKey.input
    required = ("conditions", "example")
    optional = ("mistakes",)

    conditions: tuple[Expression, ...]
    example: Expression
    mistakes: tuple[MistakeRule, ...]

    @classmethod
    def read(cls, common: Common, fields: dict[str, Node], reader: FieldReader) -> Self:
        conditions = tuple(reader.expression(n, RESPONSE) for n in fields["conditions"].sequence())
        example = reader.expression(fields["example"])
        return cls(*common, conditions, example, reader.mistakes(fields, numeric=False))

    def _meets(self, scope: Scope, table: Table) -> bool:
        """A table for which a condition cannot be worked out, such as a q above 1, does not."""
        trial = Scope(scope.definitions)
        trial.update(scope, **{RESPONSE: table})
        try:
            return all(condition.holds(trial) for condition in self.conditions)
        except InputError:
            return False

    def _tables(self, scope: Scope) -> tuple[Table, dict[Table, MistakeRule]]:
        """One right table, and the known mistakes that are indeed wrong."""
        example = scope[RESPONSE] = self.example(scope, _table)
        for condition in self.conditions:
            if not condition.holds(scope):
                raise InputError(Message("parts.bad example"), condition.place)
        mistakes: dict[Table, MistakeRule] = {}
        for mistake in self.mistakes:
            if applies(mistake, scope):
                table = mistake.value(scope, _table)
                if not self._meets(scope, table):
                    mistakes.setdefault(table, mistake)
        return example, mistakes

    def solve(self, scope: Scope, labels: dict[str, str], tolerance: Fraction) -> Solved:
        example, tables = self._tables(scope)
        named = {table: each.misconception for table, each in tables.items()}
        mistakes = [
            KnownMistake(_table_text(table), each.misconception, each.feedback, table, example)
            for table, each in tables.items()
        ]
        return Solved(ConstructKey(example, partial(self._meets, scope), named), mistakes)

    def draw_options(self, scope: Scope, rng: RandomStream, tolerance: Fraction) -> tuple[str, ...]:
        """A table that fits, known mistakes, and then the same cells in wrong places."""
        example, mistakes = self._tables(scope)
        moved = (Table(*cells) for cells in rng.shuffled(permutations(example)))
        scaled = (Table(*(cell / n for cell in example)) for n in (2, 4, 5))
        # Fractions among whole masses would mark an option out, so such tables come last.
        alike = [t for t in rng.shuffled(mistakes) if whole(t) == whole(example)]
        others = (t for t in chain(alike, moved, mistakes, scaled) if not self._meets(scope, t))
        tables = {example: None}
        while len(tables) < CHOICES:
            if (table := next(others, None)) is None:
                raise InputError(Message("parts.too few tables"), self.place)
            tables[table] = None
        return tuple(map(_table_text, rng.shuffled(tables)))

    def option_texts(self, values: list[str], scope: Scope) -> list[Blocks]:
        return [_named_cells(value) for value in values]

    @property
    def known(self) -> Sequence[MistakeRule]:
        return self.mistakes

    def misconceptions(self, scope: Scope) -> Collection[str | None]:
        return [each.misconception for each in self._tables(scope)[1].values()]


def _table(value: Any) -> Table:
    if not isinstance(value, Table):
        raise ValueError(Message("parts.no table", value=describe(value)))
    return value


def _named_cells(value: str) -> Blocks:
    cells = (f"{cell.name}: {n}" for cell, n in zip(CELLS, value.split(", "), strict=True))
    return (Paragraph((Text(", ".join(cells)),)),)
