"""Follow-through: an answer that is right, given the student's own earlier wrong answers."""

from collections.abc import Mapping

from fairquiz.answers import Key, NumberKey
from fairquiz.core import NOT_IDENTIFIABLE, Step, Value
from fairquiz.core.formulas import inputs
from fairquiz.errors import InputError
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
            if name := rules[at].name:
                scope[name] = value if value is NOT_IDENTIFIABLE else _as_step(value)
        try:
            if rules[index].follows(scope, key, answer, draw.options[index]):
                return True
        # Nothing follows from a negative mass, say.
        except InputError:
            continue
    return False


def _as_step(value: Value) -> Step:
    return Step(None, _AS_GIVEN, [value])
