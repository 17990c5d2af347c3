"""The keys and known mistakes of a variant."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Any, NamedTuple

from fairquiz import limits
from fairquiz.answers.kinds import TOLERANCE, near
from fairquiz.core import NoNumber, Step, Table, Value
from fairquiz.errors import InputError
from fairquiz.items.item import (
    NONE_OF_THESE,
    RESPONSE,
    ConstructRule,
    MistakeRule,
    NumberRule,
    OptionRule,
    OptionsRule,
    Rule,
)
from fairquiz.items.language.scope import Scope, plain
from fairquiz.items.language.vocabulary import describe


class Mistake(NamedTuple):
    rule: MistakeRule
    value: Value
    working: Any
    """The value with its steps, where it has any."""


class Solved(NamedTuple):
    key: Value
    working: Any
    mistakes: list[Mistake]
    """Those that no response could confuse with the key or with each other."""
    coinciding: list[MistakeRule]


def applies(rule: MistakeRule | OptionRule, scope: Scope) -> bool:
    return rule.when is None or rule.when.holds(scope)


def _number(value: Any) -> Any:
    if type(value) not in (Step, Fraction, NoNumber):
        raise ValueError(f"this must give a number, but gives {describe(value)}")
    return value


def solve_number(rule: NumberRule, scope: Scope, tolerance: Fraction) -> Solved:
    working = rule.answer(scope, _number)
    key = plain(working)
    if isinstance(key, NoNumber) and key not in rule.may_be:
        raise InputError(
            f"the answer came out as '{key}'. Rule that out under 'require', or add "
            f"'may_be: {key}' to the part so that every student is offered that answer.",
            rule.answer.place,
        )
    if rule.measure == "count" and isinstance(key, Fraction) and key.denominator != 1:
        raise InputError(f"a count came out as {key}, which is not whole.", rule.answer.place)
    apart = rule.apart(tolerance)
    solved = Solved(key, working, [], [])
    taken = [key]
    for mistake in rule.mistakes:
        if not applies(mistake, scope):
            continue
        wrong = mistake.value(scope, _number)
        value = plain(wrong)
        if any(near(value, other, apart) for other in taken):
            solved.coinciding.append(mistake)
        else:
            solved.mistakes.append(Mistake(mistake, value, wrong))
            taken.append(value)
    return solved


def offered(rule: OptionsRule, scope: Scope) -> list[OptionRule]:
    options = [each for each in rule.options if applies(each, scope)]
    # Options are never printed in their right order, which would give away an order of two.
    least = 3 if rule.kind == "order" else 2
    if not least <= len(options) <= limits.OPTIONS:
        message = f"a draw must offer from {least} to {limits.OPTIONS} options, not {len(options)}."
        raise InputError(message, rule.place)
    return options


def right_options(rule: OptionsRule, scope: Scope) -> list[str]:
    """For an order part, all of them in turn."""
    right = [o.name for o in offered(rule, scope) if o.right is None or o.right.holds(scope)]
    if rule.kind == "choice" and len(right) != 1:
        raise InputError(
            f"a choice needs exactly one right option, but this draw has {len(right)}"
            f"{': ' + ', '.join(right) if right else ''}. Use 'kind: select' to allow any number.",
            rule.place,
        )
    return right or [NONE_OF_THESE]


def meets(rule: ConstructRule, scope: Scope, table: Table) -> bool:
    """A table for which a condition cannot be worked out, such as a q above 1, does not."""
    trial = Scope(scope.definitions)
    trial.update(scope, **{RESPONSE: table})
    try:
        return all(condition.holds(trial) for condition in rule.conditions)
    except InputError:
        return False


def can_show(rule: Rule, scope: Scope, misconception: str) -> bool:
    """Whether some answer to the part would be counted under the misconception."""
    known: Iterable[MistakeRule | OptionRule] = ()
    if isinstance(rule, NumberRule):
        known = (each.rule for each in solve_number(rule, scope, TOLERANCE).mistakes)
    elif isinstance(rule, ConstructRule):
        known = solve_construct(rule, scope)[1].values()
    elif isinstance(rule, OptionsRule):
        right = right_options(rule, scope)
        known = (each for each in offered(rule, scope) if each.name not in right)
    return any(each.misconception == misconception for each in known)


def _table(value: Any) -> Table:
    if not isinstance(value, Table):
        raise ValueError(f"this must give a table, but gives {describe(value)}")
    return value


def solve_construct(rule: ConstructRule, scope: Scope) -> tuple[Table, dict[Table, MistakeRule]]:
    """One right table, and the known mistakes that are indeed wrong."""
    example = scope[RESPONSE] = rule.example(scope, _table)
    for condition in rule.conditions:
        if not condition.holds(scope):
            raise InputError("the example does not meet this condition.", condition.place)
    wrong: dict[Table, MistakeRule] = {}
    for mistake in rule.mistakes:
        if applies(mistake, scope):
            table = mistake.value(scope, _table)
            if not meets(rule, scope, table):
                wrong.setdefault(table, mistake)
    return example, wrong
