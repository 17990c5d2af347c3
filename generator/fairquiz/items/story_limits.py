"""Which stories suit a variant: a story's `suits` against an item's `facts`."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import Any

from fairquiz.core import Cell
from fairquiz.items.course import Course
from fairquiz.items.language.expressions import Expression
from fairquiz.items.language.functions.displays import cells_name
from fairquiz.items.language.scope import Scope, plain
from fairquiz.items.language.vocabulary import describe
from fairquiz.messages import Message
from fairquiz.system.yamlfile import Node, listed

KEYS = ("base_rate", "hidden")


@dataclass(frozen=True)
class StoryLimits:
    lowest: Fraction = Fraction(0)
    highest: Fraction = Fraction(1)
    """Of a base rate."""
    unseen: frozenset[str] = frozenset()
    """The sets of cells of which it says why they are unseen, as `cells_name` spells them."""

    def allows(self, base_rate: Fraction) -> bool:
        return self.lowest <= base_rate <= self.highest

    def explains(self, hidden: Collection[Cell]) -> bool:
        return not hidden or cells_name(hidden) in self.unseen


@dataclass(frozen=True)
class Facts:
    """What an item says of its variants, and the limits of the stories that it can tell."""

    node: Node
    base_rate: Expression | None
    hidden: Expression | None
    limits: dict[str, StoryLimits]

    def suited(self, scope: Scope) -> list[str]:
        rates = self.base_rate(scope, _rates) if self.base_rate else ()
        hidden = self.hidden(scope, _cells) if self.hidden else ()
        return [
            name
            for name, story in self.limits.items()
            if all(map(story.allows, rates)) and story.explains(hidden)
        ]


def read_facts(node: Node, known: Collection[str], stories: Iterable[str], course: Course) -> Facts:
    read = {key: Expression.read(each, known) for key, each in node.fields((), KEYS).items()}
    limits = {name: limits_of(course)[name] for name in stories}
    return Facts(node, read.get("base_rate"), read.get("hidden"), limits)


@lru_cache(maxsize=16)
def limits_of(course: Course) -> dict[str, StoryLimits]:
    """Each range that the course gives takes the place of the bank's."""
    limits = {
        name: StoryLimits(unseen=frozenset(story.get("unseen", ())))
        for name, story in course.stories.items()
    }
    for name, story in (each for node in course.story_files for each in node.mapping().items()):
        if suits := story.lowered().get("suits"):
            fields = suits.fields(("base_rate",), ())
            what = Message("stories.base rate")
            ends = [each.number(what, 0, 1) for each in listed(fields, "base_rate")]
            if len(ends) != 2 or ends[0] > ends[1]:
                fields["base_rate"].fail(Message("stories.range"))
            limits[name] = replace(limits[name], lowest=ends[0], highest=ends[1])
    return limits


def _rates(value: Any) -> tuple[Any, ...]:
    return _entries(value, Fraction, "stories.no rates")


def _cells(value: Any) -> tuple[Any, ...]:
    return _entries(value, Cell, "stories.no cells")


def _entries(value: Any, kind: type, fault: str) -> tuple[Any, ...]:
    value = plain(value)
    entries = value if type(value) is tuple else (value,)
    for entry in entries:
        if not isinstance(entry, kind):
            raise ValueError(Message(fault, value=describe(entry)))
    return entries
