"""The input that each part gets in an LMS, and what that changes.

It is decided for a slot and never for a variant, so the input cannot hint at the answer.
"""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple, NoReturn, TypeAlias

from fairquiz.answers.spellings import listable
from fairquiz.errors import InputError
from fairquiz.items.item import ConstructRule, ExplainRule, NumberRule, OptionsRule, Rule
from fairquiz.quizzes.slots import Slot

Widget: TypeAlias = Literal["numeric", "typed", "letters", "one", "ticks", "places"]
"""A box with a tolerance; a box that accepts listed spellings of a number, or of options'
letters; one option; any options; one option for each place in an order."""

_ROUNDING = Fraction(1, 100)
_ORDER = {
    "places": "the student picks a letter for each place in the order",
    "typed": "the order is typed as letters, and is all or nothing",
    "one": "the student chooses among orders, all or nothing",
}


@dataclass(frozen=True)
class Target:
    """What an LMS can express."""

    name: str
    numeric: Literal["safe", "last resort", "none"]
    """Whether it has a numeric box, and whether that can mismark what it cannot read."""
    together: Literal["anything", "blanks", "blanks or lists", "lists"]
    """What a question of several parts can hold. Only "anything" lets their weights differ."""
    mistakes: Literal["all", "options", "none"]
    """Which known mistakes get their feedback."""
    ticks: str | None = None
    """How it marks select-all, if not by our rule."""
    ticks_rule: str = "all or nothing"
    """The wording that tells students so."""
    images: bool = False
    most_parts: int = 26
    places: int = 9
    """The decimal places that its numeric box keeps."""


class Plan(NamedTuple):
    widgets: list[Widget]
    adaptations: list[tuple[str, str]]
    """The name of a part or of the question, and what changes for it."""


def plan(slot: Slot, target: Target, tolerance: Fraction) -> Plan:
    """Raises InputError for a slot that the target cannot mark."""
    rules = slot.item.parts
    limited = len(rules) > 1 and target.together != "anything"
    widgets = [_own_widget(rule, slot, target, tolerance, limited) for rule in rules]
    if limited:
        _check_parts(slot, target, widgets)
        # A drop-down list shows one line of each option, and an explanation takes several.
        wordy = target.together != "lists" and any(rule.kind == "explain" for rule in rules)
        if target.together == "blanks" or set(widgets) != {"one"} or wordy:
            widgets = [each if each == "typed" else "letters" for each in widgets]
    adaptations = [
        (slot.part_name(index), change)
        for index, (rule, widget) in enumerate(zip(rules, widgets, strict=True))
        for change in _changes(rule, widget, slot, target)
    ]
    if limited and len(set(slot.points)) > 1:
        adaptations.append(
            (str(slot.number), "its points are shared exactly equally among its parts")
        )
    return Plan(widgets, adaptations)


def _own_widget(
    rule: Rule, slot: Slot, target: Target, tolerance: Fraction, limited: bool
) -> Widget:
    if rule.kind == "order" and target.together == "anything":
        return "places"
    if rule.kind == "order" and not (limited and target.together == "lists"):
        return "typed"
    if isinstance(rule, ExplainRule) and not rule.wrong:
        refuse_explain(slot, target)
    if not isinstance(rule, NumberRule):
        return "ticks" if rule.kind == "select" else "one"
    if slot.as_choice or (limited and target.together == "lists"):
        return "one"
    fine_enough = tolerance * 10**target.places >= 10
    numeric = target.numeric != "none" and fine_enough and not limited and not rule.may_be
    typed = listable(rule.measure, tolerance)
    if numeric and (target.numeric == "safe" or not typed):
        return "numeric"
    return "typed" if typed else "one"


def _check_parts(slot: Slot, target: Target, widgets: list[Widget]) -> None:
    if len(widgets) > target.most_parts:
        why = f"it has more than {target.most_parts} parts. Split the item"
    elif max(slot.points) - min(slot.points) > _ROUNDING:
        why = "its parts have unequal points, and would count equally. Give them equal points"
    elif target.together == "lists" and "ticks" in widgets:
        why = "a select-all part cannot stand beside other parts. Make it an item of its own"
    else:
        return
    _refuse(slot, target, why)


def refuse_explain(slot: Slot, target: Target) -> NoReturn:
    why = "an explain part needs a teacher. Give it 'wrong' explanations for every variant"
    _refuse(slot, target, why)


def refuse_small(slot: Slot, target: Target) -> NoReturn:
    why = (
        f"its box keeps {target.places} decimal places, and cannot tell one of the keys from 0. "
        "Ask it with 'numbers: choice'"
    )
    _refuse(slot, target, why)


def _refuse(slot: Slot, target: Target, why: str) -> NoReturn:
    raise InputError(
        f"{target.name} cannot mark question {slot.number} ({slot.item.id}) correctly: {why}, "
        "or leave it out.",
        slot.item.place,
    )


def _changes(rule: Rule, widget: Widget, slot: Slot, target: Target) -> list[str]:
    changes = []
    if rule.kind == "order":
        changes.append(_ORDER[widget])
    elif rule.kind in ("construct", "explain"):
        changes.append(
            f"the student chooses among {'tables' if rule.kind == 'construct' else 'explanations'}"
        )
    elif widget == "numeric":
        changes.append("the box takes decimals only, and the question says so")
    elif widget == "typed":
        changes.append(
            "the number is matched against its usual spellings; the question says what to type"
        )
    elif isinstance(rule, NumberRule) and not slot.as_choice:
        changes.append("the number becomes a choice")
    if widget == "letters":
        changes.append("the student types the letter of an option")
    if isinstance(rule, OptionsRule) and rule.kind == "select":
        if widget == "letters":
            changes.append("select-all is all or nothing")
        elif target.ticks:
            changes.append(target.ticks)
    if isinstance(rule, NumberRule | ConstructRule):
        has_feedback = bool(rule.mistakes)
    else:
        options = rule.wrong if isinstance(rule, ExplainRule) else rule.options
        has_feedback = any(option.feedback for option in options)
    if has_feedback and not gives_feedback(target, widget):
        changes.append("known mistakes get the solution, but no feedback of their own")
    return changes


def gives_feedback(target: Target, widget: Widget) -> bool:
    return target.mistakes == "all" or (target.mistakes == "options" and widget in ("one", "ticks"))
