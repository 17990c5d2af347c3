"""Which stories suit a variant: a story's `suits` against an item's `facts`."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import Any

from fairquiz.core import CELLS, Cell
from fairquiz.items import bank
from fairquiz.items.course import Course
from fairquiz.items.language.expressions import Expression
from fairquiz.items.language.scope import Scope, plain
from fairquiz.items.language.vocabulary import describe
from fairquiz.items.translations import parse_bundle
from fairquiz.messages import Message
from fairquiz.system.yamlfile import Node, listed

KEYS = ("base_rate", "hidden")
_CELLS = {cell.name: cell for cell in CELLS}


@dataclass(frozen=True)
class StoryLimits:
    lowest: Fraction = Fraction(0)
    highest: Fraction = Fraction(1)
    """Of a base rate."""
    hidden: frozenset[Cell] = frozenset(CELLS)
    """The cells that can be unseen."""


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
            if all(story.lowest <= rate <= story.highest for rate in rates)
            and story.hidden.issuperset(hidden)
        ]


def read_facts(node: Node, known: Collection[str], stories: Iterable[str], course: Course) -> Facts:
    read = {key: Expression.read(each, known) for key, each in node.fields((), KEYS).items()}
    limits = {name: _limits(course)[name] for name in stories}
    return Facts(node, read.get("base_rate"), read.get("hidden"), limits)


@lru_cache(maxsize=16)
def _limits(course: Course) -> dict[str, StoryLimits]:
    """Each limit that the course gives takes the place of the bank's."""
    stories = list(bank.shared_file("stories").mapping().items())
    if course.source:
        own = parse_bundle(course.source, bank.COURSE_FILE).lowered().get("stories")
        stories += own.mapping().items() if own else ()
    limits: dict[str, StoryLimits] = {}
    for name, story in stories:
        limits.setdefault(name, StoryLimits())
        if suits := story.lowered().get("suits"):
            limits[name] = _read(suits.fields((), KEYS), limits[name])
    return limits


def _read(fields: dict[str, Node], limits: StoryLimits) -> StoryLimits:
    if "base_rate" in fields:
        what = Message("stories.base rate")
        ends = [each.number(what, 0, 1) for each in listed(fields, "base_rate")]
        if len(ends) != 2 or ends[0] > ends[1]:
            fields["base_rate"].fail(Message("stories.range"))
        limits = replace(limits, lowest=ends[0], highest=ends[1])
    if "hidden" in fields:
        cells = (_CELLS[each.one_of("cell", _CELLS)] for each in listed(fields, "hidden"))
        limits = replace(limits, hidden=frozenset(cells))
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
