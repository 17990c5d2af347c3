"""An item as read from its file."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property

from fairquiz.errors import Place
from fairquiz.items.attachments import Attachments
from fairquiz.items.bank import Entry
from fairquiz.items.by_case import CaseText
from fairquiz.items.course import Course
from fairquiz.items.kinds.rule import Rule
from fairquiz.items.language.expressions import Expression
from fairquiz.items.language.functions.displays import Phrase
from fairquiz.items.language.scope import Named
from fairquiz.items.shared import Misconception
from fairquiz.items.story_limits import Facts
from fairquiz.items.waivers import Waiver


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
    derived: dict[str, Expression]
    """The item's derived names, with the case's own `let` in their place."""
    requirements: tuple[Expression, ...]
    pinned: bool = False
    """A quiz fixes some of its numbers, which no story need suit."""
    aim: str | None = None
    """A misconception that every variant must be able to show, where a quiz asks for that."""


@dataclass(frozen=True, eq=False)
class Item:
    id: str
    entry: Entry
    place: Place
    source: str
    """The text of the file."""
    attachments: Attachments
    course: Course
    stories: tuple[str, ...]
    phrases: Named
    decimals: bool
    """Its numbers are printed as decimals where those are exact."""
    parameters: tuple[str, ...]
    """The drawn names that a variant keeps. Names that start with _ only help to draw them."""
    derived: dict[str, Expression]
    """What `let` and the parts' names define, from the parameters alone."""
    cases: dict[str, Case]
    text: CaseText
    terms: tuple[Phrase, ...]
    """The definitions that its questions rest on."""
    parts: tuple[Rule, ...]
    solution: CaseText
    misconceptions: dict[str, Misconception]
    """The shared ones, and its own."""
    facts: Facts | None
    """What decides which of its stories suit a variant. Without them, all do."""
    waivers: dict[str, Waiver]

    def derived_in(self, case: str) -> dict[str, Expression]:
        return self.cases[case].derived if case in self.cases else self.derived

    @cached_property
    def known_misconceptions(self) -> list[str]:
        """Those that some part can show. An answer in words shows none."""
        known = (each for rule in self.parts if rule.input.shape != "lines" for each in rule.known)
        return list(dict.fromkeys(each.misconception for each in known if each.misconception))

    @cached_property
    def sources(self) -> list[list[int]]:
        """For each part, the places of the earlier parts whose answers its key can use."""
        names = [rule.name for rule in self.parts]
        used = (self._used_by(rule) for rule in self.parts)
        return [[at for at in range(i) if names[at] in own] for i, own in enumerate(used)]

    def _used_by(self, rule: Rule) -> set[str]:
        waiting = list(rule.expressions)
        used: set[str] = set()
        while waiting:
            new = waiting.pop().names - used
            used |= new
            for case in self.cases.values():
                waiting += [case.derived[name] for name in new if name in case.derived]
        return used

    def chosen_cases(self, names: Collection[str] = ()) -> list[Case]:
        """The named cases, or else the usual ones. One of weight 0 comes only by name."""
        if not names:
            return [case for case in self.cases.values() if case.weight]
        return [replace(c, weight=c.weight or 1) for c in self.cases.values() if c.name in names]
