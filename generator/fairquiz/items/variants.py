"""Drawing distinct variants of an item."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import msgspec

from fairquiz import limits
from fairquiz.answers.kinds import TOLERANCE
from fairquiz.errors import InputError, Place, sentence
from fairquiz.items.item import Case, Item
from fairquiz.items.kinds.number import NumberRule, solve_number
from fairquiz.items.language.scope import RejectedDrawError, Scope, plain
from fairquiz.items.parameters import from_json, to_json
from fairquiz.items.random_streams import Explorer, RandomStream
from fairquiz.messages import Message

_Obstacle = tuple[Place, str]
"""Where a draw failed, and the key of the message that says why."""


class Variant:
    """One frozen draw. Two variants are the same when their parameters are."""

    __slots__ = ("case", "identity", "parameters")

    def __init__(self, case: str, parameters: Mapping[str, Any]) -> None:
        self.case = case
        self.parameters = parameters
        """As JSON."""
        self.identity = msgspec.json.encode(parameters, order="sorted")

    def scope(self, item: Item) -> Scope:
        """The values from which keys and texts are made, be the variant new or on record."""
        scope = Scope(item.derived_in(self.case))
        scope.update({name: from_json(data) for name, data in self.parameters.items()})
        scope["case"] = self.case
        return scope


def variants(item: Item, case: Case, *name: str | int) -> Iterator[Variant]:
    """A case's distinct variants, in the order that `name` decides.

    They end when every run of choices has been tried, or when a long search finds no new one.
    """
    rng = Explorer(*name, case.name)
    seen: set[bytes] = set()
    obstacles: Counter[_Obstacle] = Counter()
    attempts = work = 0
    while not rng.exhausted and attempts < limits.ATTEMPTS and work < limits.SEARCH_WORK:
        scope = Scope(case.definitions)
        scope.rng = rng
        scope["case"] = case.name
        try:
            outcome = _attempt(item, case, scope)
        except RejectedDrawError:
            outcome = case.place, "items.unfilled tables"
        rng.restart()
        attempts, work = attempts + 1, work + scope.work
        if not isinstance(outcome, Variant):
            obstacles[outcome] += 1
        elif outcome.identity not in seen:
            seen.add(outcome.identity)
            attempts = work = 0
            yield outcome
    if not seen:
        (place, key), _ = obstacles.most_common(1)[0]
        reason = Message(key, aim=case.aim)
        message = Message("items.no draw", item=item.id, case=case.name, n=attempts, reason=reason)
        raise InputError(message, place)


def _attempt(item: Item, case: Case, scope: Scope) -> Variant | _Obstacle:
    # A name is drawn when it is first needed, so a failed requirement wastes no later draw.
    for requirement in case.requirements:
        if not requirement.holds(scope):
            return requirement.place, "items.failed requirement"
    for rule in item.parts:
        if place := rule.refusal(scope):
            return place, "items.right options"
    if item.facts and not case.pinned and not item.facts.suited(scope):
        return item.facts.node.key_place, "items.no story"
    parameters = {}
    for name in item.parameters:
        try:
            parameters[name] = to_json(plain(scope[name]))
        except ValueError as error:
            raise InputError(sentence(error), case.definitions[name].place) from None
    for part in item.parts if not case.coincide else ():
        if isinstance(part, NumberRule):
            for mistake in solve_number(part, scope, TOLERANCE).coinciding:
                return mistake.value.place, "items.coinciding mistake"
    variant = Variant(case.name, parameters)
    if case.aim and not shows(item, variant, case.aim):
        return case.place, "items.missed aim"
    return variant


def suited_story(item: Item, variant: Variant, wanted: str, told: Sequence[str] = ()) -> str:
    """The `wanted` story if it suits the variant, or else one that does and was least `told`.

    Numbers that a quiz pins may suit none.
    """
    if item.facts is None:
        return wanted
    suited = item.facts.suited(variant.scope(item))
    if wanted in suited or not suited:
        return wanted
    return min(RandomStream("story", variant.identity.decode()).shuffled(suited), key=told.count)


def shows(item: Item, variant: Variant, misconception: str) -> bool:
    scope = variant.scope(item)
    return any(misconception in rule.misconceptions(scope) for rule in item.parts)
