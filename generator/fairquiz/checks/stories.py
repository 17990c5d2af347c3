"""Stories that do not fit the numbers that are printed with them."""

from collections.abc import Iterator
from fractions import Fraction

from fairquiz.checks.advice import Advice
from fairquiz.checks.spread import Sample
from fairquiz.core import CELLS, Table
from fairquiz.document.numerals import decimal_digits
from fairquiz.items.item import Item
from fairquiz.items.story_limits import limits_of
from fairquiz.messages import Message
from fairquiz.quizzes.questions import Question

_BASE_RATES = ("pi", "pi0", "pi1", "base_rate")


def story_advice(item: Item, sample: Sample) -> Iterator[Advice]:
    """The first misfit of each kind. What the item's own `facts` state is taken as it stands."""
    found: dict[str, Message] = {}
    for question, share in sample:
        for misfit in _misfits(question) if share else ():
            if misfit.key not in found and _tells_story(question):
                found[misfit.key] = misfit
    return (Advice("story", each, item.text.place) for each in found.values())


def _misfits(question: Question) -> Iterator[Message]:
    item, story = question.slot.item, question.draw.story
    limits, facts = limits_of(item.course)[story], item.facts
    tables = [each for each in question.shown if isinstance(each, Table)]
    # No mass is so small, so these are inclusion probabilities.
    chances = [each for each in tables if max(each) <= 1]
    if not (facts and facts.hidden):
        for q in chances:
            hidden = [cell for cell, chance in zip(CELLS, q, strict=True) if not chance]
            if not limits.explains(hidden):
                yield Message("checks.story hidden", story=story, cells=[c.name for c in hidden])
    if not (facts and facts.base_rate):
        rates = [each.base_rate for each in tables if not chances]
        rates += [question.scope[name] for name in _BASE_RATES if name in item.parameters]
        for rate in rates:
            if isinstance(rate, Fraction) and not limits.allows(rate):
                yield Message("checks.story rate", story=story, rate=decimal_digits(rate, 2))


def _tells_story(question: Question) -> bool:
    """Whether it would read differently in another."""
    draw, wording = question.draw, question.scope.wording
    other = next(name for name in draw.slot.item.course.stories if name != draw.story)
    retold = Question(draw._replace(story=other), wording, Fraction(1, 1000))
    return retold.statement.stem != question.statement.stem
