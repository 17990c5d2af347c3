"""The options that each part of a variant offers, in their printed order."""

from collections.abc import Container
from fractions import Fraction
from itertools import chain, permutations
from math import ceil

from fairquiz.answers.kinds import TOLERANCE, near, table_text
from fairquiz.core import Table
from fairquiz.errors import InputError
from fairquiz.items.item import (
    MODEL,
    NONE_OF_THESE,
    ConstructRule,
    ExplainRule,
    NumberRule,
    OptionsRule,
    Rule,
)
from fairquiz.items.language.functions.general import whole
from fairquiz.items.language.scope import Scope
from fairquiz.items.random_streams import RandomStream
from fairquiz.items.solving import applies, meets, offered, solve_construct, solve_number
from fairquiz.items.variants import Variant
from fairquiz.quizzes.questions import Draw
from fairquiz.quizzes.slots import Slot

NUMBERS_OFFERED = 4


def draw_options(
    slot: Slot,
    variant: Variant,
    rng: RandomStream,
    as_choices: Container[int] = (),
    tolerance: Fraction = TOLERANCE,
) -> tuple[tuple[str, ...], ...]:
    """The parts at the indices `as_choices` become choices, as do the numbers of some slots."""
    rules = slot.item.parts
    if not (slot.as_choice or as_choices or any(isinstance(r, OptionsRule) for r in rules)):
        return ((),) * len(rules)
    scope = variant.scope(slot.item)

    def options(index: int, rule: Rule) -> tuple[str, ...]:
        if isinstance(rule, OptionsRule):
            return named_options(rule, scope, rng)
        if isinstance(rule, NumberRule) and (slot.as_choice or index in as_choices):
            return _number_options(rule, scope, max(tolerance, TOLERANCE), rng)
        if isinstance(rule, ConstructRule) and index in as_choices:
            return _table_options(rule, scope, rng)
        if isinstance(rule, ExplainRule) and index in as_choices:
            wrong = (each.name for each in rule.wrong if applies(each, scope))
            return tuple(rng.shuffled([MODEL, *wrong]))
        return ()

    return tuple(options(index, rule) for index, rule in enumerate(rules))


def with_choices(
    draw: Draw, places: Container[int], rng: RandomStream, tolerance: Fraction
) -> Draw:
    """The draw, with options for the written parts at these places too."""
    drawn = draw_options(draw.slot, draw.variant, rng, places, tolerance)
    return draw._replace(
        options=tuple(old or new for new, old in zip(drawn, draw.options, strict=True))
    )


def named_options(
    rule: OptionsRule, scope: Scope, rng: RandomStream | None = None
) -> tuple[str, ...]:
    """A select-all part always ends with "none of these", so a blank is never right."""
    names = [option.name for option in offered(rule, scope)]
    given = names
    if rule.shuffle and rng:
        names = rng.shuffled(given)
        while rule.kind == "order" and names == given:
            names = rng.shuffled(given)
    return (*names, NONE_OF_THESE) if rule.kind == "select" else tuple(names)


def _table_options(rule: ConstructRule, scope: Scope, rng: RandomStream) -> tuple[str, ...]:
    """A table that fits, known mistakes, and then the same cells in wrong places."""
    example, mistakes = solve_construct(rule, scope)
    moved = (Table(*cells) for cells in rng.shuffled(permutations(example)))
    scaled = (Table(*(cell / n for cell in example)) for n in (2, 4, 5))
    # Fractions among whole masses would mark an option out, so such tables come last.
    alike = [t for t in rng.shuffled(mistakes) if whole(t) == whole(example)]
    wrong = (t for t in chain(alike, moved, mistakes, scaled) if not meets(rule, scope, t))
    tables = {example: None}
    while len(tables) < NUMBERS_OFFERED:
        if (table := next(wrong, None)) is None:
            raise InputError(
                "too few wrong tables to ask this as a choice. Add mistakes.", rule.place
            )
        tables[table] = None
    return tuple(map(table_text, rng.shuffled(tables)))


def _number_options(
    rule: NumberRule, scope: Scope, tolerance: Fraction, rng: RandomStream
) -> tuple[str, ...]:
    """The key and its mistakes as a choice.

    Every variant offers as many numbers, and each special answer that any variant can have.
    """
    solved = solve_number(rule, scope, TOLERANCE)
    mistakes = [each.value for each in solved.mistakes if isinstance(each.value, Fraction)]
    # Where the key is no number, any of the numbers can stand in for it.
    stand_ins = mistakes or [Fraction(1, 2) if rule.measure == "value" else Fraction(20)]
    key = solved.key if isinstance(solved.key, Fraction) else rng.pick(stand_ins)
    # A fraction among whole masses, or 348/1517 beside 1/4, would be no temptation.
    masses = rule.measure != "value" and key.denominator == 1
    largest = 1 if masses else max(100, 10 * key.denominator)
    mistakes = [each for each in mistakes if each.denominator <= largest]
    apart = rule.apart(tolerance)
    numbers = [key]
    alike, beyond = _look_alikes(key, mistakes, masses, apart, rng)
    candidates = [*rng.shuffled(mistakes), *alike]
    # The key's rank is drawn first, so that "the smallest" or "the middle one" is no strategy.
    below = rng.below(NUMBERS_OFFERED)
    room = {True: below, False: NUMBERS_OFFERED - 1 - below}
    for ranked, values in ((True, candidates), (False, candidates + beyond)):
        for value in values:
            wanted = room[value < key] > 0 if ranked else len(numbers) < NUMBERS_OFFERED
            if wanted and not any(near(value, other, apart) for other in numbers):
                numbers.append(value)
                room[value < key] -= 1
    return tuple(map(str, [*rng.shuffled(numbers), *rule.may_be]))


def _look_alikes(
    key: Fraction, mistakes: list[Fraction], masses: bool, apart: Fraction, rng: RandomStream
) -> tuple[list[Fraction], list[Fraction]]:
    """Numbers of like denominator and size on both sides of the key: in its range, and beyond.

    The second are for a wide tolerance, which may leave too little room in the range.
    """
    is_share = abs(key) <= 1 and not masses
    unit = Fraction(1, key.denominator)
    if is_share and key.denominator < 8:
        unit /= 4 if key.denominator > 1 else 10
    elif not is_share and abs(key) >= 20 and key % 5 == 0:
        unit = Fraction(10 if abs(key) >= 60 and key % 10 == 0 else 5)
    unit *= max(1, ceil(apart / unit))
    reach = max(6, min(int(abs(key) / unit * 2 / 3), 40))
    values = [key + steps * unit for steps in rng.shuffled(range(-reach, reach + 1))]
    signed = any(each < 0 for each in (key, *mistakes))
    within = [v for v in values if (signed or v >= 0) and (abs(v) <= 1 or not is_share)]
    return within, sorted({*values} - {*within}, reverse=True)
