"""One part of a variant: its key, its known mistakes and its options."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from fairquiz.answers import ChoiceKey, Key
from fairquiz.document.tree import Blocks
from fairquiz.errors import InputError
from fairquiz.items.kinds.rule import KnownMistake, Rule, by_answer
from fairquiz.items.language.scope import Scope
from fairquiz.messages import Message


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
    key, mistakes, working = rule.solve(scope, labels, tolerance)
    if labels and not rule.has_options:
        right = rule.right_option(key)
        if right not in labels:
            raise NotOfferedError
        mistakes = [m._replace(answer=labels[m.answer]) for m in mistakes if m.answer in labels]
        key = ChoiceKey(tuple(options), labels[right], by_answer(mistakes))
    return Part(name, points, rule.as_printed(labels), key, options, mistakes, working)


def option_texts(part: Part, scope: Scope) -> dict[str, Blocks]:
    if not part.options:
        return {}
    texts = part.rule.option_texts(list(part.options.values()), scope)
    if len(set(texts)) < len(texts):
        raise InputError(Message("parts.same options"), part.rule.place)
    return dict(zip(part.options, texts, strict=True))
