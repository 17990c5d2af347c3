"""The class report's plots. They are narrow, so that their labels can be read on a phone."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import count
from typing import NamedTuple

from fairquiz.document import numerals
from fairquiz.document.plot import GRID, Plot, listed
from fairquiz.document.tree import Figure
from fairquiz.system.wording import Wording

_ZERO, _ONE, _HALF = Fraction(0), Fraction(1), Fraction(1, 2)
_MOST_TICKS = 6


class Row(NamedTuple):
    """A question's value, and those of its parts that have one."""

    name: str
    value: float | None
    parts: list[float]


def percent(share: float | Fraction) -> str:
    return f"{places(100 * share, 0)}%"


def coefficient(value: float | Fraction) -> str:
    return places(value, 2)


def places(value: float | Fraction, digits: int) -> str:
    """A float that falls just short of a half, as 100 × 0.575 does, rounds as the half."""
    return numerals.rounded(Fraction(f"{float(value):.9f}"), digits).replace("-", numerals.MINUS)


def histogram(settled: Sequence[int], provisional: Sequence[int], wording: Wording) -> Figure:
    """Equal bands from 0% to 100%, with the provisional scores on top of the others."""
    totals = [a + b for a, b in zip(settled, provisional, strict=True)]
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if max(totals) < step * _MOST_TICKS)
    top = (max(totals) // step + 1) * step
    margins = 34, 76 if any(provisional) else 18
    plot = Plot(320 - sum(margins), 120, (_ZERO, _ONE), (_ZERO, Fraction(top)), wording, margins)
    for tick in map(Fraction, range(0, top + 1, step)):
        plot.line((_ZERO, tick), (_ONE, tick), colour=GRID, width=0.4)
        plot.beside(tick, str(tick))
    _percent_axis(plot, wording("score axis"))
    plot.y_title(wording("papers"))
    width, bands = Fraction(1, len(totals)), []
    for band, (firm, total) in enumerate(zip(settled, totals, strict=True)):
        left, right = band * width, (band + 1) * width
        for series, (low, high) in enumerate([(0, firm), (firm, total)]):
            if high > low:
                x = left + width / 10, right - width / 10
                plot.bar(x, (Fraction(low), Fraction(high)), series)
        bands.append(f"{percent(left)}–{percent(right)}: {total}")
    if any(provisional):
        plot.legend([(wording("settled"), ""), (wording("provisional"), "")])
    return plot.figure("histogram", [listed("", bands)])


def _percent_axis(plot: Plot, title: str) -> None:
    for fifth in range(6):
        plot.below(Fraction(fifth, 5), percent(Fraction(fifth, 5)))
    plot.x_title(title)


def _rows(rows: Sequence[Row], low: Fraction, wording: Wording) -> Plot:
    y = _HALF - len(rows), _HALF
    plot = Plot(218, 15 * len(rows), (low, _ONE), y, wording, (34, 68))
    for index, row in enumerate(rows):
        height = Fraction(-index)
        plot.line((low, height), (_ONE, height), colour=GRID, width=0.4)
        plot.beside(height, row.name)
        for value in row.parts:
            plot.dot(Fraction(value), height, 0)
        if row.value is not None:
            plot.dot(Fraction(row.value), height, 1)
    plot.y_title(wording("question column"))
    plot.legend([(wording("part"), ""), (wording("question column"), "")])
    return plot


def difficulty_plot(rows: Sequence[Row], wording: Wording) -> Figure:
    plot = _rows(rows, _ZERO, wording)
    _percent_axis(plot, wording("difficulty axis"))
    values = (f"{row.name}: {percent(row.value)}" for row in rows if row.value is not None)
    return plot.figure("difficulty plot", [listed("", values)])


def discrimination_plot(rows: Sequence[Row], wording: Wording) -> Figure:
    lowest = min(value for row in rows for value in (row.value or 0, *row.parts))
    low = Fraction(-2, 5) if lowest > -0.4 else -_ONE
    plot = _rows(rows, low, wording)
    plot.x_axis(wording("discrimination"), 5 if low == -1 else 2)
    plot.line((_ZERO, _HALF - len(rows)), (_ZERO, _HALF))
    values = (f"{row.name}: {coefficient(row.value)}" for row in rows if row.value is not None)
    return plot.figure("discrimination plot", [listed("", values)])
