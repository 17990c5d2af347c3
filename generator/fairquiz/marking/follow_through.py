"""Follow-through: an answer that is right, given the student's own earlier wrong answers."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from fairquiz.answers import ChoiceKey, Key, NumberKey, SelectKey
from fairquiz.core import NOT_IDENTIFIABLE, NoNumber, Step, Value
from fairquiz.core.formulas import inputs
from fairquiz.errors import InputError
from fairquiz.items.item import NumberRule, OptionsRule
from fairquiz.items.language.scope import Scope, plain
from fairquiz.items.solving import right_options
from fairquiz.quizzes.questions import Draw

(_AS_GIVEN,) = inputs(1)


def carried(key: NumberKey, typed: Value) -> tuple[Value, Value]:
    """What a student may have worked on with: the exact value behind an answer, or the answer."""
    exact = (value for value in (key.value, *key.mistakes) if key.counts_as(typed, value))
    behind = next(exact, typed)
    return behind, behind if behind == key.value else typed


def follows(
    draw: Draw, index: int, key: Key, answer: str, earlier: Mapping[int, tuple[Value, Value]]
) -> bool:
    """`earlier` has, by their places in the item, what was carried on from the earlier numbers."""
    rules = draw.slot.item.parts
    for values in dict.fromkeys(zip(*earlier.values(), strict=True)):
        scope = draw.variant.scope(draw.slot.item)
        for at, value in zip(earlier, values, strict=True):
            if isinstance(rule := rules[at], NumberRule) and rule.name:
                scope[rule.name] = value if value is NOT_IDENTIFIABLE else _as_step(value)
        try:
            if _is_right(draw, index, key, answer, scope):
                return True
        # Nothing follows from a negative mass, say.
        except InputError:
            continue
    return False


def _as_step(value: Value) -> Step:
    return Step(None, _AS_GIVEN, [value])


def _is_right(draw: Draw, index: int, key: Key, answer: str, scope: Scope) -> bool:
    rule, printed = draw.slot.item.parts[index], draw.options[index]
    if isinstance(rule, NumberRule):
        value = plain(rule.answer(scope))
        if not isinstance(value, Fraction | NoNumber):
            return False
        if isinstance(key, NumberKey):
            return replace(key, value=value).mark(answer).credit == 1
        right = [str(value)]
    elif isinstance(rule, OptionsRule):
        right = right_options(rule, scope)
    else:
        return False
    if not isinstance(key, ChoiceKey | SelectKey):
        return False
    return {printed[key.labels.index(label)] for label in key.parse(answer)} == set(right)
