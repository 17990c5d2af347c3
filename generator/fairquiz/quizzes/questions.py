"""A variant as it is asked in a slot: its keys, and its texts in one language."""

from fractions import Fraction
from functools import cached_property
from string import ascii_uppercase
from typing import Any, NamedTuple

from fairquiz.document.tree import Blocks, Paragraph, Text
from fairquiz.items import attachments
from fairquiz.items.kinds.rule import KnownMistake
from fairquiz.items.parameters import to_json
from fairquiz.items.variants import Variant
from fairquiz.quizzes.parts import Part, make_part, option_texts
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
        scope.update(story=slot.item.course.stories[draw.story], phrases=slot.item.phrases)
        scope[attachments.IN_SCOPE] = slot.item.attachments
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
        kind = part.rule.kind
        how = f"answer {kind}" if part.key.kind == kind else f"choose {kind}"
        prompt = part.rule.ask.render(self.scope)
        if note := self.scope.wording.phrases.get(how):
            prompt += (Paragraph((Text(note, italic=True),)),)
        return prompt

    @cached_property
    def solution(self) -> Blocks:
        """With what the parts add, such as a model answer."""
        blocks = self.slot.item.solution.render(self.scope)
        for part in self.parts:
            blocks += part.rule.solution(self.scope, part.letter, bool(part.options))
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
