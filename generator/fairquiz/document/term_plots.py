"""The plots of a term's report."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from fairquiz.document.class_plots import histogram, percent
from fairquiz.document.plot import GRID, SERIES, Plot, listed
from fairquiz.document.tree import Figure
from fairquiz.system.wording import Wording

_HALF = Fraction(1, 2)
_BANDS = 10
_MOST_LABELS = 16


def mastery_plot(shares: Sequence[Fraction], wording: Wording) -> Figure:
    bands = Counter(min(int(share * _BANDS), _BANDS - 1) for share in shares)
    return histogram([bands[band] for band in range(_BANDS)], [0] * _BANDS, wording)


def trend_plot(counts: Sequence[tuple[int, int]], start: int, wording: Wording) -> Figure:
    """The share who showed a misconception, of those exposed. A quiz with none has no point.

    A line after the quiz at `start` stands for the reteaching.
    """
    left, right = _HALF, len(counts) + _HALF
    plot = Plot(266, 90, (left, right), (Fraction(0), Fraction(1)), wording, (40, 14))
    for tick in (Fraction(quarter, 4) for quarter in range(5)):
        plot.line((left, tick), (right, tick), colour=GRID, width=0.4)
        plot.beside(tick, percent(tick))
    for number in range(1, len(counts) + 1, len(counts) // _MOST_LABELS + 1):
        plot.below(Fraction(number), str(number))
    if (after := start + 1 + _HALF) < right:
        plot.line((after, Fraction(0)), (after, Fraction(1)), colour=SERIES[1], width=1)
    points = [(Fraction(n), Fraction(*each)) for n, each in enumerate(counts, 1) if each[1]]
    plot.line(*points, colour=SERIES[0], width=1.2)
    for point in points:
        plot.dot(*point, 0)
    plot.x_title(wording("quiz axis"))
    plot.y_title(wording("share axis"))
    return plot.figure("trend plot", [listed("", (f"{n}: {percent(y)}" for n, y in points))])
