"""An author's own line, point and bar plots."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from math import ceil, floor
from typing import NamedTuple, TypeAlias

from fairquiz.core import Value
from fairquiz.document import numerals
from fairquiz.document.plain import width as columns
from fairquiz.document.plot import GRID, SERIES, Plot, listed, marker, number
from fairquiz.document.tree import Colour, Figure, Label, Line
from fairquiz.messages import Message
from fairquiz.system.wording import Wording

Range: TypeAlias = tuple[Fraction, Fraction]

_ZERO, _HALF = Fraction(0), Fraction(1, 2)
_HEIGHT, _WIDTH, _WIDEST_BARS = 150, 200, 360
_MOST_STEPS = 6
_MOST_MARKERS = 25
"""A line through more points has a marker at only some."""
_BAR_FILLS: tuple[Colour | None, ...] = (SERIES[0], None, (160, 210, 175), (40, 20, 55))


class Axis(NamedTuple):
    label: str
    range: Range | None = None


class Series(NamedTuple):
    name: str
    x: Sequence[Value]
    y: Sequence[Value]


def _room(text: str) -> int:
    """About how wide a label is, in points."""
    return sum(7 if character.isupper() else 5 * columns(character) for character in text)


def _step(low: Fraction, high: Fraction) -> Fraction:
    """The least of 1, 2 and 5 times a power of ten that needs few enough grid lines."""
    power = Fraction(1)
    while power * _MOST_STEPS > high - low:
        power /= 10
    while True:
        for digit in (1, 2, 5):
            if digit * power * _MOST_STEPS >= high - low:
                return digit * power
        power *= 10


def _range(axis: Axis, values: Sequence[Value], wording: Wording) -> Range:
    """The axis's own, or else round numbers around the values."""
    numbers = [value for value in values if isinstance(value, Fraction)]
    if axis.range:
        for value in numbers:
            if not axis.range[0] <= value <= axis.range[1]:
                raise ValueError(Message("texts.outside plot", value=number(value, wording)))
        return axis.range
    low, high = min(numbers, default=_ZERO), max(numbers, default=_ZERO)
    if low == high:
        low, high = min(low, _ZERO), max(high, _ZERO) if high else Fraction(1)
    step = _step(low, high)
    return floor(low / step) * step, ceil(high / step) * step


def _ticks(ends: Range) -> dict[Fraction, str]:
    return {tick: _exact(tick) for tick in _multiples(_step(*ends), ends)}


def _grid(ends: Range) -> list[Fraction]:
    """A line at each number. Where they step by two, as from 0.2 to 0.4, also one between."""
    step = _step(*ends)
    if _exact(step).strip("0.") == "2":
        step /= 2
    return _multiples(step, ends)


def _multiples(step: Fraction, ends: Range) -> list[Fraction]:
    return [n * step for n in range(ceil(ends[0] / step), floor(ends[1] / step) + 1)]


def _exact(tick: Fraction) -> str:
    digits = numerals.terminating(tick) or numerals.decimal(tick)[0]
    return digits.replace("-", numerals.MINUS)


def _frame(
    width: int, x: Range, y: Range, labels: tuple[str, str], names: list[str], wording: Wording
) -> Plot:
    ticks = _ticks(y)
    overhang = max(0, _room(labels[0]) - width) // 2
    left = max(24, overhang, 10 + max(map(_room, ticks.values())))
    right = max(20, overhang, _room(labels[1]) - width, *(30 + _room(n) for n in names if n))
    plot = Plot(width, _HEIGHT, x, y, wording, (left, right))
    for at in _grid(y):
        plot.line((x[0], at), (x[1], at), colour=GRID, width=0.4)
    for tick, text in ticks.items():
        plot.beside(tick, text)
    plot.x_title(labels[0])
    plot.y_title(labels[1])
    return plot


def _axes_in_words(x: Axis, y: Axis, wording: Wording) -> list[str]:
    labels = {"across": x.label, "upwards": y.label}
    return [wording(key, label=label) for key, label in labels.items() if label]


def xy_plot(
    series: Sequence[Series], x: Axis, y: Axis, joined: bool, diagonal: bool, wording: Wording
) -> Figure:
    across = _range(x, [value for each in series for value in each.x], wording)
    up = _range(y, [value for each in series for value in each.y], wording)
    names = [each.name for each in series]
    width = max(_HEIGHT if across == up else _WIDTH, 7 * max(map(_room, _ticks(across).values())))
    plot = _frame(width, across, up, (x.label, y.label), names, wording)
    for at in _grid(across):
        plot.line((at, up[0]), (at, up[1]), colour=GRID, width=0.4)
    for tick, text in _ticks(across).items():
        plot.below(tick, text)
    words = _axes_in_words(x, y, wording)
    low, high = max(across[0], up[0]), min(across[1], up[1])
    if diagonal and low < high:
        plot.line((low, low), (high, high), width=0.5)
        words.append(wording("with diagonal"))
    for index, each in enumerate(series):
        _draw(plot, each, index, joined)
        pairs = zip(each.x, each.y, strict=True)
        words.append(
            listed(each.name, (f"({number(a, wording)}, {number(b, wording)})" for a, b in pairs))
        )
        if each.name:
            plot.marks.append(
                marker(_legend_entry(plot, across[1], up[1], index, each.name), index)
            )
    return plot.figure("line plot" if joined else "point plot", words)


def _draw(plot: Plot, series: Series, index: int, joined: bool) -> None:
    """A line has a gap where a value is undefined."""
    points = [
        (x, y) if isinstance(x, Fraction) and isinstance(y, Fraction) else None
        for x, y in zip(series.x, series.y, strict=True)
    ]
    for _, stretch in groupby(points, bool):
        run = [point for point in stretch if point]
        if joined and len(run) > 1:
            plot.line(*run, colour=SERIES[index], width=1.4)
        every = 1 + len(points) // 8 if joined and len(points) > _MOST_MARKERS else 1
        for point in run[::every]:
            plot.dot(*point, index)


def _legend_entry(
    plot: Plot, right: Fraction, top: Fraction, index: int, name: str
) -> tuple[float, float]:
    """Writes a series' name, and returns the place for its sign."""
    across, down = plot.at(right, top)
    across, down = across + 16, down + 8 + 15 * index
    plot.marks.append(Label((across + 9, down + 3), name, align=0))
    return across, down


def _bar(start: tuple[float, float], end: tuple[float, float], index: int) -> list[Line]:
    corners = start, (start[0], end[1]), end, (end[0], start[1]), start
    outline, fill = Line(corners, SERIES[index], 1.2), _BAR_FILLS[index]
    return [Line(corners, fill, 0.5, filled=True), outline] if fill else [outline]


def bar_plot(
    categories: Sequence[str], series: Sequence[Series], x: Axis, y: Axis, wording: Wording
) -> Figure:
    """Bars start at 0. The series' `x` are not used."""
    up = _range(y, [_ZERO, *(value for each in series for value in each.y)], wording)
    room = max(8 * len(series) + 6, *(_room(name) + 4 for name in categories))
    if room * len(categories) > _WIDEST_BARS:
        raise ValueError(Message("texts.crowded bars"))
    across, names = (_ZERO, Fraction(len(categories))), [each.name for each in series]
    width = max(_WIDTH, room * len(categories))
    plot = _frame(width, across, up, (x.label, y.label), names, wording)
    for place, name in enumerate(categories):
        plot.below(place + _HALF, name)
    words, share = _axes_in_words(x, y, wording), Fraction(7, 10) / len(series)
    for index, each in enumerate(series):
        for place, value in enumerate(each.y):
            left = place + Fraction(3, 20) + share * (index + Fraction(1, 10))
            if isinstance(value, Fraction):
                plot.marks += _bar(plot.at(left, 0), plot.at(left + share * 4 / 5, value), index)
        pairs = zip(categories, each.y, strict=True)
        words.append(listed(each.name, (f"{name} = {number(v, wording)}" for name, v in pairs)))
        if each.name:
            a, b = _legend_entry(plot, across[1], up[1], index, each.name)
            plot.marks += _bar((a - 4, b - 4), (a + 4, b + 4), index)
    plot.line((across[0], _ZERO), (across[1], _ZERO))
    return plot.figure("bar plot", words)
