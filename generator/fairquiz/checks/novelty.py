"""What is new about a question, so that slow checks need not repeat themselves."""

import re
from collections.abc import Hashable, Iterable, Iterator
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from fairquiz.answers import NumberKey
from fairquiz.document.tree import Block, Figure, Image, Label
from fairquiz.quizzes.parts import Part

_ZEROS = str.maketrans("123456789", "0" * 9)
_SYMBOL = re.compile(r"\\+[A-Za-z]+|[A-Z][a-z]+(?=\()|\w+=True|[^\w\s]")
"""In a block's repr: a TeX command, a kind of node, a style, or a character outside words."""


class Seen:
    """The traits of the questions so far."""

    def __init__(self) -> None:
        self._traits: set[Hashable] = set()
        self._longest = 0

    def add(self, traits: Iterable[Hashable], length: int) -> bool:
        """Records a question. Returns whether it has a new trait or is the longest so far."""
        before = len(self._traits), self._longest
        self._traits.update(traits)
        self._longest = max(self._longest, length)
        return before != (len(self._traits), self._longest)


@lru_cache(maxsize=4096)
def shape(block: Block) -> str:
    """A block as text, with 0 for each digit, and without a picture's points or pixels."""
    if isinstance(block, Image):
        return f"Image({block.width}, {block.height}, {block.format}, {block.name}, {block.alt})"
    if isinstance(block, Figure):
        kinds = sorted({type(mark).__name__ for mark in block.marks})
        labels = [(mark.text, mark.index) for mark in block.marks if isinstance(mark, Label)]
        words = f"{labels}, {block.alt}".translate(_ZEROS)
        return f"Figure({block.width}, {block.height}, {kinds}, {words})"
    return repr(block).translate(_ZEROS)


@lru_cache(maxsize=4096)
def symbols(shape: str) -> frozenset[str]:
    """All in a shape that a writer may have to translate or escape."""
    return frozenset(_SYMBOL.findall(shape))


def key_traits(part: Part) -> Iterator[Hashable]:
    """What decides how an LMS asks and marks a part."""
    key = part.key
    yield "options", len(part.options)
    yield "mistakes", bool(part.mistakes)
    if not isinstance(key, NumberKey):
        yield "answers", len(key.answer) if isinstance(key.answer, list) else 1
    elif not isinstance(key.value, Fraction):
        yield "special", key.value
    else:
        yield "type", type(key.value), key.value < 0, key.value.denominator == 1
        yield "size", _magnitude(key.value), _magnitude(key.reach(key.value))


def _magnitude(value: Fraction) -> int | None:
    """The power of ten of the first digit."""
    return (Decimal(value.numerator) / value.denominator).adjusted() if value else None
