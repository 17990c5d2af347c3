"""A variant as it is asked in a slot: its keys, and its texts in one language."""

from fractions import Fraction
from functools import cached_property
from string import ascii_uppercase
from typing import Any, NamedTuple

from fairquiz.document.tree import Blocks, Listing, Paragraph, Text
from fairquiz.items import shared
from fairquiz.items.item import ExplainRule
from fairquiz.items.parameters import to_json
from fairquiz.items.variants import Variant
from fairquiz.quizzes.parts import KnownMistake, Part, make_part, option_texts
from fairquiz.quizzes.slots import Slot
from fairquiz.system.wording import Wording


class Draw(NamedTuple):
    """All that chance decided about one question. It is the same in every language."""

    id: str
    slot: Slot
    variant: Variant
    story: str
    options: tuple[tuple[str, ...], ...]
    """For each part, the names or values of its options as printed; none for a written answer."""


class Statement(NamedTuple):
    """What the student reads."""

    stem: Blocks
    prompts: list[Blocks]
    options: list[dict[str, Blocks]]
    shown: list[Any]
    """The numbers and tables in all of that, as JSON."""


class Question:
    def __init__(self, draw: Draw, wording: Wording, tolerance: Fraction) -> None:
        self.id = draw.id
        self.slot = slot = draw.slot
        self.draw = draw
        self.scope = scope = draw.variant.scope(slot.item)
        scope.wording, scope.decimals = wording, slot.item.decimals
        scope.update(story=shared.stories()[draw.story], phrases=slot.item.phrases)
        self.parts = [
            make_part(
                slot.part_name(index),
                slot.points[index],
                rule,
                dict(zip(ascii_uppercase, draw.options[index], strict=False)),
                scope,
                tolerance,
            )
            for index, rule in enumerate(slot.item.parts)
        ]

    @cached_property
    def statement(self) -> Statement:
        scope = self.scope
        scope.shown = []
        stem = self.slot.item.text.render(scope)
        prompts = [self._prompt(part) for part in self.parts]
        options = [option_texts(part, scope) for part in self.parts]
        shown = [to_json(each) for each in dict.fromkeys(scope.shown)]
        return Statement(stem, prompts, options, shown)

    def _prompt(self, part: Part) -> Blocks:
        """With how to answer, where the kind needs that said."""
        how = f"answer {part.key.kind}"
        if part.key.kind == "choice" and part.rule.kind in ("construct", "explain"):
            how = f"choose {part.rule.kind}"
        note = self.scope.wording.phrases.get(how)
        return part.rule.ask.render(self.scope) + (
            (Paragraph((Text(note, italic=True),)),) if note else ()
        )

    @cached_property
    def solution(self) -> Blocks:
        """With the model answer and the rubric of each explain part."""
        scope, wording = self.scope, self.scope.wording
        blocks = self.slot.item.solution.render(scope)
        for part in self.parts:
            if isinstance(rule := part.rule, ExplainRule):
                heading = Paragraph((Text(wording("model answer", part=part.letter), bold=True),))
                rubric = Listing(tuple(each.render(scope) for each in rule.rubric))
                blocks += (heading, *rule.model.render(scope))
                # Asked as a choice, it is not marked by the rubric.
                blocks += () if part.options else (Paragraph((Text(wording("rubric")),)), rubric)
        return blocks

    @cached_property
    def feedback(self) -> list[list[Blocks]]:
        """For each part, what went wrong in each of its known mistakes."""

        def say(mistake: KnownMistake) -> Blocks:
            self.scope.update(wrong=mistake.wrong, right=mistake.right)
            return mistake.words.render(self.scope)

        return [[say(mistake) for mistake in part.mistakes] for part in self.parts]

    def diagnosis(self, index: int, response: str) -> Blocks:
        """What went wrong in a response to a part, if it holds any known mistake."""
        part = self.parts[index]
        made = part.key.known(response)
        pairs = zip(part.mistakes, self.feedback[index], strict=True)
        return tuple(block for each, said in pairs if each.answer in made for block in said)
