"""The input that each part gets in an LMS, and what that changes.

It is decided for a slot and never for a variant, so the input cannot hint at the answer.
"""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple, NoReturn, TypeAlias

from fairquiz.answers.spellings import listable
from fairquiz.errors import InputError
from fairquiz.items.kinds.rule import Rule
from fairquiz.messages import Message
from fairquiz.quizzes.slots import Slot

Widget: TypeAlias = Literal["numeric", "typed", "letters", "one", "ticks", "places"]
"""A box with a tolerance; a box that accepts listed spellings of a number, or of options'
letters; one option; any options; one option for each place in an order."""

_ROUNDING = Fraction(1, 100)
_SEQUENCE = {"places": "lms.places", "typed": "lms.typed order", "one": "lms.chosen order"}


@dataclass(frozen=True)
class Target:
    """What an LMS can express."""

    name: str
    numeric: Literal["safe", "last resort", "none"]
    """Whether it has a numeric box, and whether that can mismark what it cannot read."""
    together: Literal["anything", "blanks", "blanks or lists", "lists"]  # not shown
    """What a question of several parts can hold. Only "anything" lets their weights differ."""
    mistakes: Literal["all", "options", "none"]
    """Which known mistakes get their feedback."""
    ticks: str | None = None
    """The key of the message on how it marks select-all, if not by our rule."""
    ticks_rule: str = "all or nothing"
    """The wording that tells students so."""
    images: bool = False
    most_parts: int = 26
    most_spellings: int | None = None
    """How many a box may list. The commonest are kept."""
    places: int = 9
    """The decimal places that its numeric box keeps."""


class Plan(NamedTuple):
    widgets: list[Widget]
    adaptations: list[tuple[str, str]]
    """The name of a part or of the question, and the key of the message on what changes for it."""


def plan(slot: Slot, target: Target, tolerance: Fraction) -> Plan:
    """Raises InputError for a slot that the target cannot mark."""
    rules = slot.item.parts
    limited = len(rules) > 1 and target.together != "anything"
    widgets = [_own_widget(rule, slot, target, tolerance, limited) for rule in rules]
    if limited:
        if len(widgets) > target.most_parts:
            _refuse(slot, target, "lms.too many parts", n=target.most_parts)
        # A drop-down list shows one line of each option, and an explanation takes several.
        wordy = target.together != "lists" and any(rule.input.shape == "lines" for rule in rules)
        if target.together == "blanks" or set(widgets) != {"one"} or wordy:
            widgets = [each if each == "typed" else "letters" for each in widgets]
    adaptations = [
        (slot.part_name(index), change)
        for index, (rule, widget) in enumerate(zip(rules, widgets, strict=True))
        for change in _changes(rule, widget, slot, target)
    ]
    if limited and len(set(slot.points)) > 1:
        unequal = max(slot.points) - min(slot.points) > _ROUNDING
        change = "lms.unequal points" if unequal else "lms.equal shares"
        adaptations.append((str(slot.number), change))
    return Plan(widgets, adaptations)


def _own_widget(
    rule: Rule, slot: Slot, target: Target, tolerance: Fraction, limited: bool
) -> Widget:
    shape, only_lists = rule.input.shape, limited and target.together == "lists"
    if shape == "sequence" and target.together == "anything":
        return "places"
    if shape == "sequence" and not only_lists:
        return "typed"
    if shape == "lines" and not rule.known:
        refuse_lines(slot, target)
    if shape != "number":
        return "ticks" if shape == "many" and not only_lists else "one"
    if slot.as_choice or only_lists:
        return "one"
    fine_enough = tolerance * 10**target.places >= 10
    numeric = target.numeric != "none" and fine_enough and not limited and not rule.input.specials
    typed = listable(rule.input.measure, tolerance)
    if numeric and (target.numeric == "safe" or not typed):
        return "numeric"
    return "typed" if typed else "one"


def refuse_lines(slot: Slot, target: Target) -> NoReturn:
    _refuse(slot, target, "lms.needs a teacher")


def refuse_small(slot: Slot, target: Target) -> NoReturn:
    _refuse(slot, target, "lms.too small", n=target.places)


def _refuse(slot: Slot, target: Target, key: str, **values: object) -> NoReturn:
    why = Message(key, **values)
    message = Message(
        "lms.cannot mark", lms=target.name, slot=slot.number, item=slot.item.id, why=why
    )
    raise InputError(message, slot.item.place)


def _changes(rule: Rule, widget: Widget, slot: Slot, target: Target) -> list[str]:
    """The keys of the messages on how a part differs from the paper's."""
    shape, changes = rule.input.shape, []
    if shape == "sequence":
        changes.append(_SEQUENCE[widget])
    elif shape == "cells":
        changes.append("lms.chosen table")
    elif shape == "lines":
        changes.append("lms.chosen explanation")
    elif widget == "numeric":
        changes.append("lms.decimals only")
    elif widget == "typed":
        changes.append("lms.spellings")
    elif shape == "number" and not slot.as_choice:
        changes.append("lms.chosen number")
    if widget == "letters":
        changes.append("lms.typed letter")
    if shape == "many" and widget == "letters":
        changes.append("lms.all or nothing")
    elif shape == "many" and widget == "one":
        changes.append("lms.chosen set")
    elif shape == "many" and target.ticks:
        changes.append(target.ticks)
    if any(each.feedback for each in rule.known) and not gives_feedback(target, widget):
        changes.append("lms.no feedback")
    return changes


def gives_feedback(target: Target, widget: Widget) -> bool:
    return target.mistakes == "all" or (target.mistakes == "options" and widget in ("one", "ticks"))
