"""A variant as a form to fill in, with all that an LMS needs to mark it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from string import ascii_uppercase
from typing import NamedTuple

from fairquiz.answers import Key, NumberKey, spellings
from fairquiz.document import numerals
from fairquiz.document.plain import one_line_text
from fairquiz.document.tree import Blocks, Paragraph, Picture, Text, walk
from fairquiz.items.kinds.fields import NONE_OF_THESE
from fairquiz.items.kinds.rule import CHOICES
from fairquiz.items.random_streams import RandomStream
from fairquiz.quizzes.edition import Edition
from fairquiz.quizzes.options import with_choices
from fairquiz.quizzes.parts import Part
from fairquiz.quizzes.questions import Question
from fairquiz.system.wording import Wording
from fairquiz.writers.lms.widgets import (
    Target,
    Widget,
    gives_feedback,
    refuse_lines,
    refuse_small,
)

_EXAMPLE = Fraction(5, 13)
_MOST_SETS = 16


class Option(NamedTuple):
    label: str
    text: Blocks
    right: bool
    share: Fraction
    """What choosing it adds to the part's credit."""
    feedback: Blocks = ()


class Answer(NamedTuple):
    """What counts as one answer: any of these spellings, or a number from low to high."""

    spellings: list[str]
    low: Fraction = Fraction(0)
    high: Fraction = Fraction(0)
    feedback: Blocks = ()

    @property
    def middle(self) -> Fraction:
        return (self.low + self.high) / 2

    @property
    def margin(self) -> Fraction:
        return (self.high - self.low) / 2


@dataclass
class Field:
    letter: str
    widget: Widget
    points: Fraction
    prompt: Blocks
    options: list[Option] = field(default_factory=list)
    right: Answer = field(default=Answer([]))
    mistakes: list[Answer] = field(default_factory=list)
    place: str = ""
    """The words before the list, for a place in an order."""


class Form(NamedTuple):
    id: str
    slot: int
    stem: Blocks
    """With the question's id and what to type."""
    fields: list[Field]
    solution: Blocks
    place: int = 0
    """In its pool."""

    @property
    def name(self) -> str:
        return f"{self.slot:02} {self.id}"

    @property
    def points(self) -> Fraction:
        return sum((each.points for each in self.fields), Fraction(0))

    @property
    def single(self) -> Field | None:
        return self.fields[0] if len(self.fields) == 1 else None

    @property
    def figures(self) -> list[Picture]:
        """Those of the question. The solution's are `figures_in(solution)`."""
        return figures_in(self.text)

    @property
    def text(self) -> Blocks:
        """The stem and every prompt."""
        return self.stem + tuple(block for each in self.fields for block in each.prompt)


def figures_in(blocks: Blocks) -> list[Picture]:
    return list(dict.fromkeys(block for block in walk(blocks) if isinstance(block, Picture)))


def without_figures(blocks: Blocks) -> Blocks:
    """Only a question's text and its solution can hold an image."""
    return (_line(Text(one_line_text(blocks))),) if figures_in(blocks) else blocks


def make_form(edition: Edition, id: str, widgets: list[Widget], target: Target) -> Form:
    question, wording = as_asked(edition, id, widgets), edition.wording
    made = [_field(question, i, widget, target, wording) for i, widget in enumerate(widgets)]
    hints = [_hints(p, widget, wording) for p, widget in zip(question.parts, widgets, strict=True)]
    # One box takes fractions and another does not, so each has to say so itself.
    if own_hints := {"numeric", "typed"} <= set(widgets):
        for one, own in zip(made, hints, strict=True):
            one.prompt += _note(own)
    rng = RandomStream(*edition.stream, "order", id)
    fields = [
        each
        for part, one in zip(question.parts, made, strict=True)
        for each in _as_offered(one, part, rng, wording)
    ]
    stem = (_line(Text(wording("question id", id=id), italic=True)), *question.statement.stem)
    stem += () if own_hints else _note(hint for each in hints for hint in each)
    stated = [_stated(part, each, wording) for part, each in zip(question.parts, made, strict=True)]
    if len(made) > 1:
        stated = [f"({each.letter}) {text}" for each, text in zip(made, stated, strict=True)]
    heading = _line(Text(f"{wording('answer')} ", bold=True), Text("; ".join(stated)))
    return Form(id, question.slot.number, stem, fields, (heading, *question.solution))


def _note(sentences: Iterable[str]) -> Blocks:
    text = " ".join(dict.fromkeys(sentences))
    return (_line(Text(text, italic=True)),) if text else ()


def _line(*texts: Text) -> Paragraph:
    return Paragraph(texts)


def as_asked(edition: Edition, id: str, widgets: list[Widget]) -> Question:
    """The question, with options for each number that has to become a choice."""
    draw = edition.draws[id]
    needs = {
        i
        for i, widget in enumerate(widgets)
        if widget in ("one", "letters") and not draw.options[i]
    }
    if not needs:
        return edition.question(id)
    rng, tolerance = RandomStream(*edition.stream, "adapted", id), edition.quiz.tolerance
    return Question(with_choices(draw, needs, rng, tolerance), edition.wording, tolerance)


def _field(
    question: Question, index: int, widget: Widget, target: Target, wording: Wording
) -> Field:
    part, statement = question.parts[index], question.statement
    prompt = statement.prompts[index]
    if part.rule.input.shape == "lines" and len(part.options) < 2:
        refuse_lines(question.slot, target)
    if len(question.parts) > 1:
        prompt = _led_by(f"({part.letter}) ", prompt)
    if part.key.input.shape == "many":
        own = target.ticks_rule if target.ticks else "select rule"
        prompt += (
            _line(Text(wording("all or nothing" if widget == "letters" else own), italic=True)),
        )
    feedback: dict[str, Blocks] = {}
    if gives_feedback(target, widget):
        answers = (mistake.answer for mistake in part.mistakes)
        feedback = dict(zip(answers, map(without_figures, question.feedback[index]), strict=True))
    made = Field(part.letter, widget, part.points, prompt)
    key = part.key
    if isinstance(key, NumberKey):
        if widget == "numeric" and _too_small(key, target):
            refuse_small(question.slot, target)
        _add_numbers(made, key, part.working, feedback, target)
        return made
    made.options = [
        Option(
            label,
            without_figures(text),
            label in key.answer,
            key.share(label),
            feedback.get(label, ()),
        )
        for label, text in statement.options[index].items()
    ]
    shape = key.input.shape
    if widget == "letters" or shape == "sequence" or (shape, widget) == ("many", "one"):
        made.prompt += tuple(
            b for each in made.options for b in _led_by(f"{each.label}. ", each.text)
        )
        made.right = Answer(spellings.label_spellings(key)[: target.most_spellings])
    return made


def _as_offered(made: Field, part: Part, rng: RandomStream, wording: Wording) -> list[Field]:
    """The fields that stand for a part."""
    if part.key.input.shape == "sequence":
        return _ordered(made, part.key, rng, wording)
    if part.key.input.shape == "many" and made.widget == "one":
        prompt = made.prompt + _note([wording("choose a set")])
        return [replace(made, prompt=prompt, options=_choice(_sets(part, rng), part.key.typed))]
    return [made]


def _choice(texts: Iterable[str], right: str) -> list[Option]:
    pairs = zip(ascii_uppercase, texts, strict=False)
    return [
        Option(label, (_line(Text(text)),), text == right, Fraction(text == right))
        for label, text in pairs
    ]


def _sets(part: Part, rng: RandomStream) -> list[str]:
    """The sets of letters to offer for a select-all: all of them, or the key among random ones."""
    labels = [label for label, value in part.options.items() if value != NONE_OF_THESE]
    sets = {part.key.typed, *(part.options.keys() - labels)}
    while len(sets) < min(_MOST_SETS, 2 ** len(labels) - 1 + len(part.options) - len(labels)):
        if chosen := [label for label in labels if rng.below(2)]:
            sets.add(", ".join(chosen))
    return sorted(sets, key=lambda text: (len(text), text))


def _ordered(made: Field, key: Key, rng: RandomStream, wording: Wording) -> list[Field]:
    """A sequence, whose prompt lists the lettered options, as fields that any LMS has."""
    if made.widget == "typed":
        return [replace(made, prompt=made.prompt + _note([wording("type an order")]), options=[])]
    if made.widget == "one":
        right = key.typed
        others = (", ".join(rng.shuffled(key.answer)) for _ in range(50))
        orders = list(dict.fromkeys([right, *others]))[:CHOICES]
        return [replace(made, options=_choice(rng.shuffled(orders), right))]
    return [
        Field(
            f"{made.letter}{place}",
            "places",
            made.points / len(key.answer),
            made.prompt if place == 1 else (),
            _choice(sorted(key.answer), label),
            place=wording("position", n=place),
        )
        for place, label in enumerate(key.answer, 1)
    ]


def _too_small(key: NumberKey, target: Target) -> bool:
    """Whether a numeric box could not tell the key from 0, or hold its relative tolerance."""
    if not isinstance(key.value, Fraction) or not key.value:
        return False
    finest = key.reach(key.value) / 10 if key.relative else abs(key.value)
    return bool(finest * 10**target.places < 1)


def _add_numbers(
    made: Field, key: NumberKey, working: object, feedback: dict[str, Blocks], target: Target
) -> None:
    wrong = [value for value in key.mistakes if str(value) in feedback]
    if made.widget == "numeric":
        made.right, *made.mistakes = (
            Answer([], *spellings.interval(key, value, target.places), feedback.get(str(value), ()))
            for value in (key.value, *wrong)
            if isinstance(value, Fraction)
            and (value is key.value or not _too_small(replace(key, value=value), target))
        )
        return
    made.right = Answer(spellings.spellings(key, working, target.most_spellings))
    made.mistakes = [
        Answer(spellings.mistake_spellings(key, value), feedback=feedback[str(value)])
        for value in wrong
    ]


def _led_by(mark: str, blocks: Blocks) -> Blocks:
    if blocks and isinstance(blocks[0], Paragraph):
        return (Paragraph((Text(mark, bold=True), *blocks[0].inlines)), *blocks[1:])
    return (_line(Text(mark, bold=True)), *blocks)


def _hints(part: Part, widget: Widget, wording: Wording) -> list[str]:
    """What to type. It depends on the part's rule, and never on this variant's key."""
    key = part.key
    if widget == "letters":
        return [wording("type letters" if key.input.shape == "many" else "type a letter")]
    if not isinstance(key, NumberKey):
        return []
    if key.relative:
        return [wording("type significant")]
    places = numerals.places_for(key.tolerance)
    example = numerals.rounded(_EXAMPLE, places)
    kind = "count" if key.input.measure == "count" else widget
    words = [wording(special.value) for special in key.input.specials]
    hints = [wording(f"type {kind}", n=places, fraction=_EXAMPLE, decimal=example)]
    if kind != "count":
        hints.append(wording("never round to 0"))
    return hints + [wording("type a word", word=word) for word in words]


def _stated(part: Part, made: Field, wording: Wording) -> str:
    """The key. An LMS does not show the options' letters, so it is given in their own words."""
    if made.widget in ("one", "ticks") and part.key.input.shape != "sequence":
        return ", ".join(one_line_text(each.text) for each in made.options if each.right)
    return part.key.stated(wording)
