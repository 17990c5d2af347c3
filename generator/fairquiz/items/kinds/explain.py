"""The explain kind: words, which the teacher marks."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from fairquiz.answers.kinds import Input, Key, Mark
from fairquiz.document.tree import Blocks, Listing, Paragraph, Text
from fairquiz.items.kinds.fields import MODEL, FieldReader, OptionRule, applies
from fairquiz.items.kinds.rule import Common, KnownMistake, Recorded, Rule, Solved
from fairquiz.items.language.scope import Scope
from fairquiz.items.random_streams import RandomStream
from fairquiz.items.text import ItemText
from fairquiz.system.wording import Wording
from fairquiz.system.yamlfile import Node


@dataclass(frozen=True)
class ExplainKey(Key):
    """Words, which the teacher marks by the rubric in the solution."""

    kind = "explain"
    input = Input("lines")

    def parse(self, response: str) -> str:
        return response

    def grade(self, response: str) -> Mark:
        return Mark(Fraction(0), "for the teacher")

    @property
    def answer(self) -> str:
        return ""

    def stated(self, wording: Wording) -> str:
        return wording("by rubric")


@dataclass(frozen=True)
class ExplainRule(Rule):
    kind = ExplainKey.kind
    input = ExplainKey.input
    required = ("model", "rubric")
    optional = ("wrong",)

    model: ItemText
    rubric: tuple[ItemText, ...]
    wrong: tuple[OptionRule, ...]
    """Explanations to offer beside the model's, where no teacher will mark the answer."""

    @classmethod
    def read(cls, common: Common, fields: dict[str, Node], reader: FieldReader) -> Self:
        rubric = tuple(map(reader.text, fields["rubric"].sequence()))
        wrong = reader.options(fields["wrong"], (), 1) if "wrong" in fields else ()
        return cls(*common, reader.text(fields["model"]), rubric, wrong)

    def solve(self, scope: Scope, labels: dict[str, str], tolerance: Fraction) -> Solved:
        mistakes = [
            KnownMistake(each.name, each.misconception, each.feedback)
            for each in self.wrong
            if labels and each.feedback
        ]
        return Solved(ExplainKey(), mistakes)

    @classmethod
    def recorded_key(cls, recorded: Recorded) -> Key:
        return ExplainKey()

    def draw_options(self, scope: Scope, rng: RandomStream, tolerance: Fraction) -> tuple[str, ...]:
        wrong = (each.name for each in self.wrong if applies(each, scope))
        return tuple(rng.shuffled([MODEL, *wrong]))

    def right_option(self, key: Key) -> str:
        return MODEL

    def option_texts(self, values: list[str], scope: Scope) -> list[Blocks]:
        texts = {each.name: each.text for each in self.wrong} | {MODEL: self.model}
        return [texts[value].render(scope) for value in values]

    def solution(self, scope: Scope, letter: str, as_choice: bool) -> Blocks:
        """The model answer, and the rubric if it is marked by that."""
        heading = Paragraph((Text(scope.wording("model answer", part=letter), bold=True),))
        rubric = Listing(tuple(each.render(scope) for each in self.rubric))
        model = (heading, *self.model.render(scope))
        return model if as_choice else (*model, Paragraph((Text(scope.wording("rubric")),)), rubric)

    @property
    def known(self) -> Sequence[OptionRule]:
        return self.wrong
