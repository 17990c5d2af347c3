"""A variant as it is asked in a slot: its keys, and its texts in one language."""

from fractions import Fraction
from functools import cached_property
from string import ascii_uppercase
from typing import Any, NamedTuple

from fairquiz.document.letters import with_letters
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
    """With the definitions of its terms, as where it stands alone."""
    prompts: list[Blocks]
    options: list[dict[str, Blocks]]
    shown: list[Any]
    """The numbers and tables in all of that, as JSON."""
    setting: Blocks
    """The stem without those definitions."""
    terms: list[Blocks]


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

    def _in_notation(self, blocks: Blocks) -> Blocks:
        return with_letters(blocks, self.slot.item.course.notation)

    @cached_property
    def statement(self) -> Statement:
        scope = self.scope
        scope.shown = []
        setting = self._in_notation(self.slot.item.text.render(scope))
        terms = [self._in_notation(term.render(scope)) for term in self.slot.item.terms]
        prompts = [self._prompt(part) for part in self.parts]
        options = [self._options(part) for part in self.parts]
        self._shown = list(dict.fromkeys(scope.shown))
        shown = [to_json(each) for each in self._shown]
        return Statement(sum(terms, setting), prompts, options, shown, setting, terms)

    @property
    def shown(self) -> list[Any]:
        """The numbers and tables that the student reads."""
        return self._shown if self.statement else []

    def _prompt(self, part: Part) -> Blocks:
        """With how to answer, where the kind needs that said."""
        kind = part.rule.kind
        how = f"answer {kind}" if part.key.kind == kind else f"choose {kind}"
        prompt = part.rule.ask.render(self.scope)
        if note := self.scope.wording.phrases.get(how):
            prompt += (Paragraph((Text(note, italic=True),)),)
        if part.rule.tolerance and not part.options:
            stated = part.rule.tolerance.stated(self.scope.wording)
            prompt += (Paragraph((Text(stated, italic=True),)),)
        return self._in_notation(prompt)

    def _options(self, part: Part) -> dict[str, Blocks]:
        texts = option_texts(part, self.scope)
        return {label: self._in_notation(text) for label, text in texts.items()}

    @cached_property
    def solution(self) -> Blocks:
        """With what the parts add, such as a model answer."""
        blocks = self.slot.item.solution.render(self.scope)
        for part in self.parts:
            blocks += part.rule.solution(self.scope, part.letter, bool(part.options))
        return self._in_notation(blocks)

    @cached_property
    def feedback(self) -> list[list[Blocks]]:
        """For each part, what went wrong in each of its known mistakes."""

        def say(mistake: KnownMistake) -> Blocks:
            self.scope.update(wrong=mistake.wrong, right=mistake.right)
            return self._in_notation(mistake.words.render(self.scope))

        return [[say(mistake) for mistake in part.mistakes] for part in self.parts]

    def diagnosis(self, index: int, response: str) -> Blocks:
        """What went wrong in a response to a part, if it holds any known mistake."""
        part = self.parts[index]
        made = part.key.known(response)
        pairs = zip(part.mistakes, self.feedback[index], strict=True)
        return tuple(block for each, said in pairs if each.answer in made for block in said)
