"""One part of a variant: its key, its known mistakes and its options, for each kind of rule."""

from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from fairquiz.answers import (
    ChoiceKey,
    ConstructKey,
    ExplainKey,
    Key,
    NumberKey,
    OrderKey,
    SelectKey,
)
from fairquiz.answers.kinds import TOLERANCE, table_text
from fairquiz.core import CELLS, NoNumber
from fairquiz.document import numerals
from fairquiz.document.tree import Blocks, Math, Paragraph, Text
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
from fairquiz.items.language.scope import Scope
from fairquiz.items.solving import meets, offered, right_options, solve_construct, solve_number
from fairquiz.items.text import ItemText


class KnownMistake(NamedTuple):
    answer: str
    """A value, or an option's label."""
    misconception: str | None
    words: ItemText
    wrong: Any = None
    right: Any = None


@dataclass(frozen=True)
class Part:
    name: str
    points: Fraction
    rule: Rule
    key: Key
    options: dict[str, str]
    """Each option's name or value, by its label."""
    mistakes: list[KnownMistake]
    working: Any = None
    """A number's key with its steps, where it has any."""

    @property
    def letter(self) -> str:
        return self.name[-1]

    @property
    def specials(self) -> tuple[NoNumber, ...]:
        """The words that a student may have to write in place of a number."""
        return self.rule.may_be if isinstance(self.rule, NumberRule) and not self.options else ()


class NotOfferedError(Exception):
    """The key is not among the options on record."""


def make_part(
    name: str,
    points: Fraction,
    rule: Rule,
    options: dict[str, str],
    scope: Scope,
    tolerance: Fraction,
) -> Part:
    """A written answer that has options is asked as a choice among them."""
    labels = {value: label for label, value in options.items()}
    key: Key
    working = None
    if isinstance(rule, OptionsRule):
        return Part(name, points, rule, *_with_options(rule, options, labels, scope))
    if isinstance(rule, NumberRule):
        solved = solve_number(rule, scope, TOLERANCE if labels else tolerance)
        working, known = solved.working, {m.value: m.rule.misconception for m in solved.mistakes}
        key = NumberKey(solved.key, rule.measure, tolerance, known, rule.may_be)
        mistakes = [
            KnownMistake(str(value), each.misconception, each.feedback, wrong, working)
            for each, value, wrong in solved.mistakes
        ]
    elif isinstance(rule, ConstructRule):
        example, wrong_tables = solve_construct(rule, scope)
        named = {table: each.misconception for table, each in wrong_tables.items()}
        key = ConstructKey(example, partial(meets, rule, scope), named)
        mistakes = [
            KnownMistake(table_text(table), each.misconception, each.feedback, table, example)
            for table, each in wrong_tables.items()
        ]
    else:
        key = ExplainKey()
        mistakes = [
            KnownMistake(each.name, each.misconception, each.feedback)
            for each in rule.wrong
            if labels and each.feedback
        ]
    if labels:
        right = MODEL if isinstance(key, ExplainKey) else key.answer
        if right not in labels:
            raise NotOfferedError
        mistakes = [m._replace(answer=labels[m.answer]) for m in mistakes if m.answer in labels]
        key = ChoiceKey(tuple(options), labels[right], _by_label(mistakes))
    return Part(name, points, rule, key, options, mistakes, working)


def _with_options(
    rule: OptionsRule, options: dict[str, str], labels: dict[str, str], scope: Scope
) -> tuple[Key, dict[str, str], list[KnownMistake]]:
    right = [labels[name] for name in right_options(rule, scope)]
    mistakes = [
        KnownMistake(labels[option.name], option.misconception, option.feedback)
        for option in offered(rule, scope)
        if labels[option.name] not in right and option.feedback is not None
    ]
    if rule.kind == "order":
        return OrderKey(tuple(right)), options, []
    if rule.kind == "select":
        return SelectKey(tuple(options), frozenset(right), _by_label(mistakes)), options, mistakes
    return ChoiceKey(tuple(options), right[0], _by_label(mistakes)), options, mistakes


def _by_label(mistakes: list[KnownMistake]) -> dict[str, str]:
    return {each.answer: each.misconception for each in mistakes if each.misconception}


def option_texts(part: Part, scope: Scope) -> dict[str, Blocks]:
    rule, values = part.rule, list(part.options.values())
    if not values:
        return {}
    if isinstance(rule, NumberRule):
        texts = _number_texts(values, scope)
    elif isinstance(rule, ConstructRule):
        texts = [_table_text(value) for value in values]
    else:
        proses = {
            each.name: each.text
            for each in (rule.wrong if isinstance(rule, ExplainRule) else rule.options)
        }
        proses |= {MODEL: rule.model} if isinstance(rule, ExplainRule) else {}
        none = (Paragraph((Text(scope.wording("none of these")),)),)
        texts = [
            none if value == NONE_OF_THESE else proses[value].render(scope) for value in values
        ]
    if len(set(texts)) < len(texts):
        raise InputError(
            "two options came out the same. Rule that out under 'require'.", rule.place
        )
    return dict(zip(part.options, texts, strict=True))


def _number_texts(values: list[str], scope: Scope) -> list[Blocks]:
    specials = {special.value for special in NoNumber}
    numbers = {value: Fraction(value) for value in values if value not in specials}
    # One form for all, so that the form does not single out the key.
    decimals = all(numerals.terminating(number, 4) for number in numbers.values())
    shown = {value: Math(numerals.as_tex(n, decimals, slash=True)) for value, n in numbers.items()}
    return [(Paragraph((shown.get(value) or Text(scope.wording(value)),)),) for value in values]


def _table_text(value: str) -> Blocks:
    cells = (f"{cell.name}: {n}" for cell, n in zip(CELLS, value.split(", "), strict=True))
    return (Paragraph((Text(", ".join(cells)),)),)
