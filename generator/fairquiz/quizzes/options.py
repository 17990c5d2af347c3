"""The options that each part of a variant offers, in their printed order."""

from collections.abc import Container
from fractions import Fraction

from fairquiz.answers.kinds import TOLERANCE
from fairquiz.items.kinds.rule import Rule
from fairquiz.items.random_streams import RandomStream
from fairquiz.items.variants import Variant
from fairquiz.quizzes.questions import Draw
from fairquiz.quizzes.slots import Slot


def offers_options(slot: Slot, rule: Rule) -> bool:
    """Whether a part has options on paper. Some slots ask their numbers as choices."""
    return rule.has_options or (slot.as_choice and rule.input.shape == "number")


def draw_options(
    slot: Slot,
    variant: Variant,
    rng: RandomStream,
    as_choices: Container[int] = (),
    tolerance: Fraction = TOLERANCE,
) -> tuple[tuple[str, ...], ...]:
    """The written parts at the indices `as_choices` get options too."""
    rules = slot.item.parts
    wanted = [at in as_choices or offers_options(slot, rule) for at, rule in enumerate(rules)]
    if not any(wanted):
        return ((),) * len(rules)
    scope = variant.scope(slot.item)
    return tuple(
        rule.draw_options(scope, rng, tolerance) if has_options else ()
        for rule, has_options in zip(rules, wanted, strict=True)
    )


def with_choices(
    draw: Draw, places: Container[int], rng: RandomStream, tolerance: Fraction
) -> Draw:
    """The draw, with options for the written parts at these places too."""
    drawn = draw_options(draw.slot, draw.variant, rng, places, tolerance)
    return draw._replace(
        options=tuple(old or new for new, old in zip(drawn, draw.options, strict=True))
    )
