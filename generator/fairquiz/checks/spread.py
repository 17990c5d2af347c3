"""What shows only over many variants: their variety, their effort, and how far guessing gets."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import chain, combinations, islice
from typing import NamedTuple

from fairquiz.answers import Key, NumberKey
from fairquiz.checks.advice import Advice
from fairquiz.document.plain import one_line_text
from fairquiz.document.tree import Blocks
from fairquiz.errors import InputError
from fairquiz.items.item import Item
from fairquiz.items.kinds.fields import MistakeRule
from fairquiz.items.variants import variants
from fairquiz.messages import Message
from fairquiz.quizzes.parts import Part
from fairquiz.quizzes.questions import Question

# The most that the best fixed answers may gain: in one part, and in all.
_PART_ADVANTAGE = Fraction(55, 100)
_ITEM_ADVANTAGE = Fraction(36, 100)
_HARD_DENOMINATOR = 60
_CONSTRUCTIONS_TRIED = 5

Sample = Sequence[tuple[Question, Fraction]]
"""Questions, each with its share of the draws that a class would get."""


def count_variants(item: Item, sample: Sample) -> int:
    """Up to the number that the item claims. More are drawn only if the sample has too few."""
    found = {question.draw.variant.identity for question, share in sample if share}
    for case in item.chosen_cases():
        wanted = max(0, item.entry.variants - len(found))
        new = (v.identity for v in variants(item, case, "check") if v.identity not in found)
        found.update(islice(new, wanted))
    return min(len(found), item.entry.variants)


def variants_advice(item: Item, count: int) -> Iterator[Advice]:
    if count < item.entry.variants:
        key = "checks.few variants" if count < 60 else "checks.fewer variants"
        yield Advice("variants", Message(key, n=count), item.place)


def check_distinct_on_paper(sample: Sample) -> None:
    seen: dict[tuple[object, ...], bytes] = {}
    for question, _ in sample:
        stem, prompts, options, *_ = question.statement
        page = (stem, *prompts, *(frozenset(each.values()) for each in options))
        identity = question.draw.variant.identity
        if seen.setdefault(page, identity) != identity:
            raise InputError(Message("checks.look the same"), question.slot.item.text.place)


def mistakes_advice(item: Item, sample: Sample) -> Iterator[Advice]:
    for index, rule in enumerate(item.parts):
        made = {m.misconception for question, _ in sample for m in question.parts[index].mistakes}
        for mistake in rule.known:
            if isinstance(mistake, MistakeRule) and mistake.misconception not in made:
                yield Advice("mistakes", Message("checks.mistake never"), mistake.value.place)


def _effort(value: Fraction) -> int:
    """A short decimal is as easy as a small fraction."""
    return min(value.denominator, 20) if 10**4 % value.denominator == 0 else value.denominator


def effort_advice(item: Item, sample: Sample) -> Iterator[Advice]:
    keys = defaultdict(list)
    for question, share in sample:
        for index, part in enumerate(question.parts if share else ()):
            # A denominator says nothing of work that is done with a calculator.
            if part.rule.tolerance:
                continue
            if isinstance(part.key, NumberKey) and type(part.key.value) is Fraction:
                keys[question.draw.variant.case, index].append(part.key.value)
    for (case, index), values in keys.items():
        easy, hard = min(values, key=_effort), max(values, key=_effort)
        if _effort(hard) > max(_HARD_DENOMINATOR, 10 * _effort(easy)):
            message = Message("checks.effort", case=case, easy=easy, hard=hard)
            yield Advice("effort", message, item.parts[index].place)


class Strategy(NamedTuple):
    """A fixed way of answering: the key of the message that names it, and that message's field."""

    key: str
    answer: str = ""


class Guess(NamedTuple):
    strategy: Strategy
    credit: Fraction
    chance: Fraction
    """What answering at random earns."""

    @property
    def gain(self) -> Fraction:
        """The share that it wins of what chance leaves: 1 if it is always right."""
        return (self.credit - self.chance) / (1 - self.chance)


def _subsets(names: Sequence[str]) -> Iterator[tuple[str, ...]]:
    return chain.from_iterable(combinations(names, size) for size in range(1, len(names) + 1))


def _strategies(
    part: Part, texts: dict[str, Blocks], constructions: Iterable[Key]
) -> tuple[dict[Strategy, Fraction], Fraction]:
    """What each fixed way of answering earns on this variant, and what chance does."""
    key, shape, one = part.key, part.key.input.shape, Fraction(1)
    if shape == "number":
        return {Strategy("checks.answer", key.typed): one}, Fraction(0)
    if shape == "cells":
        right = (each.typed for each in constructions if key.mark(each.typed).credit == 1)
        return {Strategy("checks.answer", each): one for each in right}, Fraction(0)
    if shape not in ("one", "many"):
        return {}, Fraction(0)
    by_length = sorted(texts, key=lambda label: len(one_line_text(texts[label])))
    ways = {Strategy("checks.option", name): label for label, name in part.options.items()}
    ways |= {Strategy("checks.answer", label): label for label in texts}
    ways |= {Strategy("checks.longest"): by_length[-1], Strategy("checks.shortest"): by_length[0]}
    if shape == "one":
        return {way: one for way, label in ways.items() if label == key.answer}, one / len(texts)
    subsets = list(islice(_subsets(key.input.labels), 128))
    credits = {each: key.mark(", ".join(each)).credit for each in subsets}
    earned = {way: credits[(label,)] for way, label in ways.items()}
    for subset, credit in credits.items():
        names = sorted(part.options[label] for label in subset)
        earned[Strategy("checks.options", str(names))] = credit
    return earned, sum(credits.values(), Fraction(0)) / len(credits)


def best_guesses(item: Item, sample: Sample) -> list[Guess]:
    guesses = []
    for index in range(len(item.parts)):
        keys = (question.parts[index].key for question, _ in sample)
        tables = [key for key in keys if key.input.shape == "cells"]
        tables = tables[:: len(tables) // _CONSTRUCTIONS_TRIED + 1]
        totals: Counter[Strategy] = Counter()
        chance = 0.0
        for question, share in sample:
            earned, luck = _strategies(
                question.parts[index], question.statement.options[index], tables
            )
            totals.update({way: float(share * credit) for way, credit in earned.items()})
            chance += float(share * luck)
        (best, credit), *_ = totals.most_common(1) or [(Strategy("checks.answer"), 0)]
        guesses.append(Guess(best, Fraction(credit), Fraction(chance)))
    return guesses


def guessing_advice(item: Item, guesses: Sequence[Guess]) -> Iterator[Advice]:
    """Each part that is too easy to guess, or else the worst part of an item that is."""
    easy = [at for at, guess in enumerate(guesses) if guess.gain > _PART_ADVANTAGE]
    if not easy and advantage(item, guesses) > _ITEM_ADVANTAGE:
        easy = [max(range(len(guesses)), key=lambda at: guesses[at].gain)]
    for at in easy:
        yield Advice("guessing", _too_guessable(guesses[at]), item.parts[at].place)


def advantage(item: Item, guesses: Sequence[Guess]) -> Fraction:
    """The gain of the best fixed answers, over all parts by their points."""
    points = [rule.points for rule in item.parts]
    gained = (p * guess.gain for p, guess in zip(points, guesses, strict=True))
    return sum(gained, Fraction(0)) / (sum(points) or 1)


def _too_guessable(guess: Guess) -> Message:
    answer = Message(guess.strategy.key, answer=guess.strategy.answer)
    return Message(
        "checks.guessable", answer=answer, credit=float(guess.credit), chance=float(guess.chance)
    )
