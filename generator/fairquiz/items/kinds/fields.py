"""Reading the fields that several kinds have: texts, expressions, mistakes and options."""

from collections.abc import Collection
from dataclasses import dataclass

from fairquiz import limits
from fairquiz.errors import InputError, unknown
from fairquiz.items.language.expressions import Expression
from fairquiz.items.language.scope import Scope
from fairquiz.items.shared import FEEDBACK_NAMES, Misconception
from fairquiz.items.text import ItemText
from fairquiz.messages import Message
from fairquiz.system.yamlfile import Node

NONE_OF_THESE = "none-of-these"
MODEL = "model"
"""The names of the options that kinds add, which no item may use."""


@dataclass(frozen=True)
class MistakeRule:
    misconception: str
    value: Expression
    when: Expression | None
    feedback: ItemText


@dataclass(frozen=True)
class OptionRule:
    name: str
    text: ItemText
    right: Expression | None
    when: Expression | None
    misconception: str | None
    feedback: ItemText | None
    reason: ItemText | None = None
    """Why it is right or wrong, for the solution."""


def applies(rule: MistakeRule | OptionRule, scope: Scope) -> bool:
    return rule.when is None or rule.when.holds(scope)


class FieldReader:
    """Reads fields that can use the names `known`, and in their texts also `in_text`."""

    def __init__(
        self,
        known: Collection[str],
        in_text: Collection[str],
        derived: dict[str, Expression],
        misconceptions: dict[str, Misconception],
    ) -> None:
        self._known = known
        self._in_text = in_text
        self.derived = derived
        self._misconceptions = misconceptions
        self.part = 0
        """The index of the part that is being read."""

    def text(self, node: Node) -> ItemText:
        return ItemText(node, self._in_text)

    def expression(self, node: Node, *more: str) -> Expression:
        """It can use the names `more` too."""
        return Expression.read(node, {*self._known, *more})

    def _optional(self, fields: dict[str, Node], key: str) -> Expression | None:
        return self.expression(fields[key]) if key in fields else None

    def mistakes(self, fields: dict[str, Node], numeric: bool) -> tuple[MistakeRule, ...]:
        """The shared feedback quotes numbers, so other mistakes get the remedy in its place."""
        named = fields["mistakes"].mapping() if "mistakes" in fields else {}
        if sum(len(each.sequence()) for each in named.values()) > limits.OPTIONS:
            fields["mistakes"].fail(Message("parts.too many mistakes", n=limits.OPTIONS))
        for name, node in named.items():
            if name not in self._misconceptions:
                raise InputError(
                    unknown("misconception", name, self._misconceptions), node.key_place
                )
        return tuple(
            self._mistake(name, node, numeric)
            for name, each in named.items()
            for node in each.sequence()
        )

    def _mistake(self, name: str, node: Node, numeric: bool) -> MistakeRule:
        fields = {"value": node}
        if isinstance(node.value, dict):
            fields = node.fields(("value",), ("when", "feedback"))
        misconception = self._misconceptions[name]
        feedback = misconception.feedback if numeric else misconception.remedy
        if "feedback" in fields:
            feedback = ItemText(fields["feedback"], {*self._in_text, *FEEDBACK_NAMES})
        return MistakeRule(
            name, self.expression(fields["value"]), self._optional(fields, "when"), feedback
        )

    def options(self, node: Node, required: tuple[str, ...], least: int) -> tuple[OptionRule, ...]:
        entries = node.mapping()
        if (
            not least <= len(entries) <= limits.DEFINED_OPTIONS
            or {NONE_OF_THESE, MODEL} & entries.keys()
        ):
            node.fail(
                Message(
                    "parts.options defined",
                    least=least,
                    most=limits.DEFINED_OPTIONS,
                    none=NONE_OF_THESE,
                    model=MODEL,
                )
            )
        optional: tuple[str, ...] = ("when", "mistake", "feedback")
        if "right" in required:
            optional += ("reason",)
        options = []
        for name, entry in entries.items():
            fields = entry.fields(("text", *required), optional)
            misconception = feedback = None
            if "mistake" in fields:
                misconception = fields["mistake"].one_of("misconception", self._misconceptions)
                feedback = self._misconceptions[misconception].remedy
            reason = self.text(fields["reason"]) if "reason" in fields else None
            feedback = self.text(fields["feedback"]) if "feedback" in fields else reason or feedback
            right, when = self._optional(fields, "right"), self._optional(fields, "when")
            text = self.text(fields["text"])
            options.append(OptionRule(name, text, right, when, misconception, feedback, reason))
        return tuple(options)
