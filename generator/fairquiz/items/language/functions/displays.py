"""How values look in an item's text, and the item language's functions that show them."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any

from fairquiz.core import (
    CELLS,
    RATES,
    Approximate,
    Cell,
    NoNumber,
    Rate,
    ScoreDistribution,
    Step,
    Symbol,
    Table,
)
from fairquiz.document import numerals
from fairquiz.document.notation import step_tex, symbol_tex, text_tex, working_tex
from fairquiz.document.placeholders import Filling, Word, one_line
from fairquiz.document.tree import Block, Blocks, Display, Grid, Inlines, Math, Tables, Text
from fairquiz.items.language.functions.tables import group_tables
from fairquiz.items.language.scope import Scope, plain
from fairquiz.items.language.vocabulary import List, describe, function
from fairquiz.messages import Message


class Phrase(ABC):
    """A piece of text in each language."""

    @abstractmethod
    def render(self, scope: Scope) -> Blocks: ...


def filling(scope: Scope, value: Any) -> Filling:
    """What `{{ value }}` puts into a text."""
    value = plain(value)
    if isinstance(value, (list, Math, Word)):
        return value
    if type(value) is Fraction:
        scope.shown.append(value)
        return _number(value, scope.decimals)
    if type(value) is Approximate:
        scope.shown.append(value)
        return Word(numerals.as_text(value), numerals.as_tex(value))
    if isinstance(value, Phrase):
        return list(value.render(scope))
    if isinstance(value, Cell):
        return Word(value.name, symbol_tex(value.symbol(), scope.wording))
    if isinstance(value, Rate) and value.name in RATES:
        return Word(scope.wording(value.name), symbol_tex(Symbol(value.name), scope.wording))
    if isinstance(value, NoNumber):
        return _word(scope.wording(value.value))
    if isinstance(value, str):
        return _word(value)
    if type(value) is tuple and value:
        words = [filling(scope, each) for each in value]
        if all(isinstance(word, Word) for word in words):
            *others, last = (word.text for word in words if isinstance(word, Word))
            return _word(scope.wording("and", a=", ".join(others), b=last) if others else last)
    if isinstance(value, Table):
        raise ValueError(Message("functions.bare table"))
    raise ValueError(Message("functions.unprintable", value=describe(value)))


@function("text")
def about(scope: Scope, thing: Rate | Cell) -> object:
    """The shared phrases of a rate or a cell, as in `about(rate).name`."""
    phrases = scope["phrases"].get(thing.name.lower())
    if phrases is None:
        raise ValueError(Message("functions.no phrases"))
    return phrases


def cells_name(cells: Collection[Cell]) -> str:
    """Such as fn_tn."""
    return "_".join(cell.name.lower() for cell in CELLS if cell in cells)


@function("text")
def why_unseen(scope: Scope, cells: List) -> object:
    """The story's reason why these cells never reach the evaluation data."""
    hidden = [each for each in cells if isinstance(each, Cell)]
    reasons = scope["story"].get("unseen", {})
    return reasons.get(cells_name(hidden)) or scope["phrases"]["unseen"]


def _word(text: str) -> Word:
    return Word(text, text_tex(text))


def _digits(text: str) -> Word:
    tex = text.replace(",", "{,}").replace("%", r"\%").replace("≈", r"\approx")
    return Word(text.replace("-", numerals.MINUS), tex)


def _number(value: Fraction, decimals: bool) -> Word | Math:
    if value.denominator == 1:
        return _digits(numerals.grouped(value.numerator))
    if decimals and (digits := numerals.terminating(value)):
        return _digits(digits)
    return Math(numerals.as_tex(value))


def _decimal(value: Fraction, places: int, unit: str = "") -> Word:
    if type(value) is Approximate:
        return _digits(f"≈ {numerals.decimal(value, places)[0]}{unit}")
    exact = numerals.terminating(value)
    digits = numerals.rounded(value, numerals.places_to_show(value, places))
    return _digits((exact or f"≈ {digits}") + unit)


@function("text")
def decimal(scope: Scope, value: Fraction | Approximate | NoNumber) -> Filling:
    """A number as a decimal, after ≈ if it has to be rounded."""
    usual = filling(scope, value)
    return usual if isinstance(value, NoNumber) else _decimal(value, numerals.PLACES)


@function("text")
def percent(scope: Scope, value: Fraction | Approximate | NoNumber) -> Filling:
    """A number as a percentage, after ≈ if it has to be rounded."""
    usual = filling(scope, value)
    return usual if isinstance(value, NoNumber) else _decimal(type(value)(100 * value), 1, "%")


@function("text")
def working(scope: Scope, value: Step | Fraction | Approximate | NoNumber) -> Filling:
    """A calculation with its numbers and its result, within a sentence or a formula."""
    if isinstance(value, Step):
        return Math(working_tex(value, scope.wording, scope.decimals))
    return filling(scope, value)


@function("text")
def step(scope: Scope, value: Step) -> list[Block]:
    """The last line of a calculation: symbol, formula, numbers and result."""
    return [Display(step_tex(value, scope.wording, scope.decimals))]


@function("text")
def steps(scope: Scope, value: Step) -> list[Block]:
    """Every line of a calculation."""
    return [Display(step_tex(each, scope.wording, scope.decimals)) for each in value.derivation()]


def _cell(value: Fraction, decimals: bool = False) -> Inlines:
    return _formula_cell(numerals.as_tex(value, decimals, slash=True))


@lru_cache(maxsize=1024)
def _formula_cell(tex: str) -> Inlines:
    """One object for one text, which a writer's cache knows without comparing."""
    return (Math(tex),)


def caption_line(scope: Scope, caption: object) -> Inlines:
    """A caption or a heading, which is a text, a phrase, a number or nothing."""
    if caption is None:
        return ()
    if isinstance(caption, Phrase):
        return one_line(caption.render(scope))
    if isinstance(caption, Fraction):
        return _cell(caption, True)
    if not isinstance(caption, str):
        raise ValueError(Message("functions.unprintable", value=describe(caption)))
    return (Text(caption),)


def _tables(
    scope: Scope,
    rows: Sequence[tuple[Inlines, ...]],
    group: int | None,
    caption: Phrase | str | None,
) -> list[Block]:
    return [Tables((Grid(tuple(rows), _title(scope, group, caption)),))]


def _title(scope: Scope, group: int | None, caption: object) -> Inlines:
    title = caption_line(scope, caption)
    if group is not None:
        label = Text(f"{scope.wording('group')} "), Math(f"G_{{{group}}}")
        title = (*label, Text(": "), *title) if title else label
    return title


_WORK_PER_TABLE = 50
_ACTUAL = (Math("Y = 1"),), (Math("Y = 0"),)
_DECIDED = (Math(r"\hat{Y} = 1"),), (Math(r"\hat{Y} = 0"),)


@function("text")
def confusion(
    scope: Scope, table: Table, group: int | None = None, caption: Phrase | str | None = None
) -> list[Block]:
    """A table, with rows Y = 1, 0 and columns Ŷ = 1, 0."""
    scope.shown.append(table)
    return _tables(scope, _confusion_rows(table), group, caption)


def _confusion_rows(table: Table) -> tuple[tuple[Inlines, ...], ...]:
    return (
        ((), *_DECIDED),
        (_ACTUAL[0], _cell(table.tp), _cell(table.fn)),
        (_ACTUAL[1], _cell(table.fp), _cell(table.tn)),
    )


@function("text")
def confusions(scope: Scope, tables: List, captions: List | None = None) -> list[Block]:
    """The tables of the groups 0, 1, 2 and so on, side by side where there is room."""
    groups = group_tables(tables)
    if captions is not None and len(captions) != len(groups):
        raise ValueError(Message("data.captions", n=len(groups)))
    grids: list[Grid] = []
    for group, table in enumerate(groups):
        scope.spend(_WORK_PER_TABLE)
        scope.shown.append(table)
        title = _title(scope, group, captions[group] if captions else None)
        grids.append(Grid(_confusion_rows(table), title))
    return [Tables(tuple(grids))]


@function("text")
def bin_table(
    scope: Scope,
    scores: ScoreDistribution,
    group: int | None = None,
    caption: Phrase | str | None = None,
) -> list[Block]:
    """The mass of each class at each score."""
    scope.shown.append(tuple(tuple(each) for each in scores.bins))
    rows = [
        (
            (Text(f"{scope.wording('score')} "), Math("R")),
            *(_cell(r, True) for r, _, _ in scores.bins),
        ),
        (_ACTUAL[0], *(_cell(each.positive, True) for each in scores.bins)),
        (_ACTUAL[1], *(_cell(each.negative, True) for each in scores.bins)),
    ]
    return _tables(scope, rows, group, caption)
