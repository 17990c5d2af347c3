"""Reading the parts of an item file."""

from collections.abc import Collection
from fractions import Fraction
from typing import cast, get_args

from fairquiz import limits
from fairquiz.answers.kinds import Measure
from fairquiz.core import NoNumber
from fairquiz.errors import InputError, Place, unknown
from fairquiz.items import bank
from fairquiz.items.item import (
    MODEL,
    NONE_OF_THESE,
    RESPONSE,
    ConstructRule,
    ExplainRule,
    MistakeRule,
    NumberRule,
    OptionRule,
    OptionsRule,
    Rule,
)
from fairquiz.items.language.expressions import Expression
from fairquiz.items.shared import FEEDBACK_NAMES, Misconception
from fairquiz.items.text import ItemText
from fairquiz.system.yamlfile import Node, listed

# For each kind, the keys that a part must have and may have, besides ask, kind and points.
PART_KEYS = {
    "number": (("answer",), ("name", "measure", "may_be", "mistakes")),
    "choice": (("options",), ("shuffle",)),
    "select": (("options",), ("shuffle",)),
    "order": (("options",), ()),
    "construct": (("conditions", "example"), ("mistakes",)),
    "explain": (("model", "rubric"), ("wrong",)),
}


class PartReader:
    """Reads parts that can use the names `known`, and in their texts also `in_text`."""

    def __init__(
        self,
        known: Collection[str],
        in_text: Collection[str],
        derived: dict[str, Expression],
        misconceptions: dict[str, Misconception],
    ) -> None:
        self._known = known
        self._in_text = in_text
        self._derived = derived
        self._misconceptions = misconceptions

    def read(self, node: Node) -> Rule:
        given = node.lowered()
        kind = "choice" if "options" in given else "number"
        if "kind" in given:
            kind = given["kind"].one_of("kind", PART_KEYS)
        required, optional = PART_KEYS[kind]
        fields = node.fields(("ask", *required), ("kind", "points", *optional))
        points = bank.points(fields["points"]) if "points" in fields else Fraction(1)
        common = self._text(fields["ask"]), points, node.place
        if kind == "number":
            return self._number(fields, *common)
        if kind == "construct":
            names = {*self._known, RESPONSE}
            conditions = tuple(Expression.read(n, names) for n in fields["conditions"].sequence())
            example = self._expression(fields["example"])
            return ConstructRule(
                *common, "construct", conditions, example, self._mistakes(fields, True)
            )
        if kind == "explain":
            rubric = tuple(map(self._text, fields["rubric"].sequence()))
            wrong = self._options(fields["wrong"], (), 1) if "wrong" in fields else ()
            return ExplainRule(*common, "explain", self._text(fields["model"]), rubric, wrong)
        options = self._options(fields["options"], () if kind == "order" else ("right",), 2)
        shuffle = "shuffle" not in fields or fields["shuffle"].flag()
        return OptionsRule(*common, kind, options, shuffle)

    def _text(self, node: Node) -> ItemText:
        return ItemText(node, self._in_text)

    def _expression(self, node: Node) -> Expression:
        return Expression.read(node, self._known)

    def _optional(self, fields: dict[str, Node], key: str) -> Expression | None:
        return self._expression(fields[key]) if key in fields else None

    def _number(
        self, fields: dict[str, Node], ask: ItemText, points: Fraction, place: Place
    ) -> NumberRule:
        specials = [special.value for special in NoNumber]
        may_be = listed(fields, "may_be")
        allowed = {each.one_of("answer", specials) for each in may_be}
        measure = "value"
        if "measure" in fields:
            measure = fields["measure"].one_of("measure", get_args(Measure))
        name = fields["name"].text() if "name" in fields else None
        return NumberRule(
            ask,
            points,
            place,
            "number",
            name=name,
            answer=self._derived[name] if name else self._expression(fields["answer"]),
            measure=cast(Measure, measure),
            may_be=tuple(special for special in NoNumber if special.value in allowed),
            mistakes=self._mistakes(fields, False),
        )

    def _mistakes(self, fields: dict[str, Node], of_tables: bool) -> tuple[MistakeRule, ...]:
        named = fields["mistakes"].mapping() if "mistakes" in fields else {}
        if sum(len(each.sequence()) for each in named.values()) > limits.OPTIONS:
            fields["mistakes"].fail(f"a part can have at most {limits.OPTIONS} known mistakes.")
        for name, node in named.items():
            if name not in self._misconceptions:
                raise InputError(
                    unknown("misconception", name, self._misconceptions), node.key_place
                )
        return tuple(
            self._mistake(name, node, of_tables)
            for name, each in named.items()
            for node in each.sequence()
        )

    def _mistake(self, name: str, node: Node, of_tables: bool) -> MistakeRule:
        fields = {"value": node}
        if isinstance(node.value, dict):
            fields = node.fields(("value",), ("when", "feedback"))
        misconception = self._misconceptions[name]
        feedback = misconception.remedy if of_tables else misconception.feedback
        if "feedback" in fields:
            feedback = ItemText(fields["feedback"], {*self._in_text, *FEEDBACK_NAMES})
        return MistakeRule(
            name, self._expression(fields["value"]), self._optional(fields, "when"), feedback
        )

    def _options(self, node: Node, required: tuple[str, ...], least: int) -> tuple[OptionRule, ...]:
        entries = node.mapping()
        if (
            not least <= len(entries) <= limits.DEFINED_OPTIONS
            or {NONE_OF_THESE, MODEL} & entries.keys()
        ):
            node.fail(
                f"give from {least} to {limits.DEFINED_OPTIONS} options, "
                f"none called '{NONE_OF_THESE}' or '{MODEL}'."
            )
        options = []
        for name, entry in entries.items():
            fields = entry.fields(("text", *required), ("when", "mistake", "feedback"))
            misconception = feedback = None
            if "mistake" in fields:
                misconception = fields["mistake"].one_of("misconception", self._misconceptions)
                feedback = self._misconceptions[misconception].remedy
            if "feedback" in fields:
                feedback = self._text(fields["feedback"])
            right, when = self._optional(fields, "right"), self._optional(fields, "when")
            options.append(
                OptionRule(name, self._text(fields["text"]), right, when, misconception, feedback)
            )
        return tuple(options)
