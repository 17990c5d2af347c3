"""A quiz's slots: the item, cases and points of each numbered question."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import partial
from itertools import accumulate, islice, pairwise
from math import ceil
from pathlib import Path
from string import ascii_lowercase
from typing import Any

from jinja2 import nodes

from fairquiz.answers.kinds import TOLERANCE
from fairquiz.errors import InputError, Place, unknown
from fairquiz.items import bank
from fairquiz.items.course import course_of
from fairquiz.items.item import Case, Item
from fairquiz.items.kinds.number import NumberRule, solve_number
from fairquiz.items.language.expressions import Expression
from fairquiz.items.language.scope import Scope, plain
from fairquiz.items.loading import load_item
from fairquiz.items.parameters import from_json, to_json
from fairquiz.items.random_streams import RandomStream
from fairquiz.items.variants import shows, variants
from fairquiz.messages import Message
from fairquiz.quizzes.quiz import Quiz, Request
from fairquiz.rosters.student import Student
from fairquiz.system.yamlfile import Node

_SAMPLE = 30


@dataclass(frozen=True, eq=False)
class Slot:
    number: int
    item: Item
    cases: tuple[Case, ...]
    points: tuple[Fraction, ...]
    """Of each part."""
    as_choice: bool = False
    pinned: dict[str, Any] = field(default_factory=dict)
    """The parameters that the quiz fixes, as JSON."""
    instead: "dict[str, Slot]" = field(default_factory=dict)
    """What some students get under this number, by their id or name in lower case."""

    @property
    def forms(self) -> "list[Slot]":
        """The slot, and each that takes its place for someone."""
        return [self, *dict.fromkeys(self.instead.values())]

    def of(self, student: Student) -> "Slot":
        keys = ((each or "").casefold() for each in (student.id, student.name))
        return next((self.instead[key] for key in keys if key in self.instead), self)

    @property
    def fixed(self) -> bool:
        """Whether the quiz asks for fixed numbers, so that repeats need no note."""
        by_name = not any(self.item.cases[case.name].weight for case in self.cases)
        return by_name or len(self.pinned) == len(self.item.parameters)

    def part_name(self, index: int) -> str:
        return f"{self.number}{ascii_lowercase[index]}"


def whole_item(number: int, item: Item) -> Slot:
    """A slot with the item's usual cases and its own points."""
    return Slot(number, item, tuple(item.chosen_cases()), tuple(part.points for part in item.parts))


def fill_slots(
    quiz: Quiz,
    rng: RandomStream,
    earlier: Sequence[str] = (),
    load: Callable[[Path], Item] | None = None,
) -> list[Slot]:
    """The quiz's slots. A topic's slot keeps its `earlier` item where it can."""
    paths = _item_paths(quiz, rng, earlier)
    others = [Path(each.source) for request in quiz.requests for each in request.instead]
    load = load or partial(load_item, course=course_of(Path(quiz.place.file)))
    items = {path: load(path) for path in dict.fromkeys([*paths.values(), *others])}
    by_id: dict[str, Item] = {}
    for item in items.values():
        first = by_id.setdefault(item.id, item)
        if (first.source, first.attachments.files) != (item.source, item.attachments.files):
            other = first.place.file
            raise InputError(Message("slots.id twice", file=other, id=item.id), item.place)
    return [
        replace(_slot(i + 1, items[paths[i]], request), instead=_instead(i + 1, items, request))
        for i, request in enumerate(quiz.requests)
    ]


def _item_paths(quiz: Quiz, rng: RandomStream, earlier: Sequence[str]) -> dict[int, Path]:
    """The item file of each request. A topic gets an item that no other request has."""
    paths = {
        i: each.source for i, each in enumerate(quiz.requests) if isinstance(each.source, Path)
    }
    for keeping in (True, False):
        for index, request in enumerate(quiz.requests):
            if index in paths or not isinstance(request.source, str):
                continue
            fitting = bank.of_topic(request.source, request.levels)
            unused = [id for id in fitting if bank.items()[id] not in paths.values()]
            if keeping:
                unused = [id for id in unused if id in earlier[index : index + 1]]
            elif not unused:
                key = "slots.level used up" if request.levels else "slots.topic used up"
                raise InputError(Message(key, topic=request.source, n=len(fitting)), request.place)
            if unused:
                paths[index] = bank.items()[rng.pick(unused)]
    return paths


def _instead(number: int, items: dict[Path, Item], request: Request) -> dict[str, Slot]:
    slots: dict[str, Slot] = {}
    for other in request.instead:
        slot = _slot(number, items[Path(other.source)], other)
        for node in other.students:
            if slots.setdefault(node.text().strip().casefold(), slot) is not slot:
                node.fail(Message("slots.two items", who=node.text()))
    return slots


def aimed_cases(item: Item, cases: Sequence[Case], aim: str | None) -> list[Case]:
    """The cases that can show a misconception, each to draw only variants that do."""
    if aim is None:
        return list(cases)
    return [
        replace(case, aim=aim)
        for case in cases
        if any(shows(item, each, aim) for each in islice(variants(item, case, "aim"), _SAMPLE))
    ]


def _slot(number: int, item: Item, request: Request) -> Slot:
    wanted, excluded = (
        {node.one_of(Message("things.case", item=item.id), item.cases) for node in nodes}
        for nodes in (request.cases, request.excluded)
    )
    cases = [case for case in item.chosen_cases(wanted) if case.name not in excluded]
    if not cases:
        raise InputError(Message("slots.no case left"), request.place)
    points = tuple(part.points for part in item.parts)
    pins = {name: _pin(item, name, node) for name, node in request.pins.items()}
    cases = [with_pins(case, pins, item) for case in cases]
    for case in cases if pins else ():
        _try_pins(item, case, next(iter(request.pins.values())))
    if request.aim:
        cases = aimed_cases(item, cases, request.aim.one_of("misconception", item.misconceptions))
        if not cases:
            request.aim.fail(Message("slots.mistake never shown", item=item.id))
    return Slot(
        number=number,
        item=item,
        cases=tuple(cases),
        points=points if request.points is None else _shared_out(request.points, points),
        as_choice=request.as_choice,
        pinned={name: pin(Scope({}), lambda v: to_json(plain(v))) for name, pin in pins.items()},
    )


def _pin(item: Item, name: str, node: Node) -> Expression:
    if name not in item.parameters:
        raise InputError(
            unknown(Message("things.parameter", item=item.id), name, item.parameters),
            node.key_place,
        )
    return Expression.read(node, ())


class Recorded(Expression):
    """A parameter's value, as a record holds it."""

    def __init__(self, value: object, place: Place) -> None:
        super().__init__(nodes.Const(None), place, (), "draw")
        self._run = lambda _: from_json(value)


def with_pins(case: Case, pins: Mapping[str, Expression], item: Item) -> Case:
    """The case with the pinned parameters. If all are pinned, its requirements are dropped."""
    case = replace(case, definitions={**case.definitions, **pins}, pinned=True) if pins else case
    fixed = bool(pins) and len(pins) == len(item.parameters)
    return replace(case, requirements=(), coincide=True) if fixed else case


def _try_pins(item: Item, case: Case, node: Node) -> None:
    """Draws and solves one variant, and reports a failure at the quiz's line, not the item's."""
    try:
        scope = next(variants(item, case, "pins")).scope(item)
        for part in item.parts:
            if isinstance(part, NumberRule):
                solve_number(part, scope, TOLERANCE)
    except InputError as error:
        if error.place and error.place.file == node.place.file:
            raise
        node.fail(Message("slots.unsuitable parameters", case=case.name, item=item.id, error=error))


def _shared_out(total: Fraction, weights: Sequence[Fraction]) -> tuple[Fraction, ...]:
    """Shares in whole hundredths that add up to the total, so that they print exactly."""
    weights = weights if any(weights) else [Fraction(1)] * len(weights)
    ends = [ceil(100 * total * so_far / sum(weights)) for so_far in accumulate(weights)]
    return tuple(Fraction(end - start, 100) for start, end in pairwise([0, *ends]))
