"""The subject's plots."""

from collections.abc import Sequence
from fractions import Fraction

from fairquiz.core import SEVEN_RATES, ScoreDistribution, ScoreModel, Table, gap
from fairquiz.document.plot import GRID, MARGINS, SERIES, Plot, listed, number
from fairquiz.document.tree import Figure
from fairquiz.system.wording import Wording


def _groups(count: int) -> list[tuple[str, str]]:
    return [("G", str(group)) for group in range(count)]


_ZERO, _ONE, _HALF = Fraction(0), Fraction(1), Fraction(1, 2)


def gap_plot(
    pairs: Sequence[tuple[Table, Table]], wording: Wording, crosses: bool = False
) -> Figure:
    """The seven signed gaps of one pair of groups, or of the observed pair and the population's.

    It is narrow enough for a phone. `crosses` mark the undefined gaps.
    """
    gaps = [[gap(rate, *pair) for rate in SEVEN_RATES] for pair in pairs]
    small = all(abs(v) < _HALF for each in gaps for v in each if isinstance(v, Fraction))
    reach = _HALF if small else _ONE
    width, margins = (190, (68, 24)) if crosses else (206, (68, 10))
    plot = Plot(width, 119, (-reach, reach), (-_HALF - 6, _HALF), wording, margins)
    plot.x_axis(wording("gap axis"), 2 if small else 5)
    plot.line((_ZERO, -_HALF - 6), (_ZERO, _HALF))
    for row, rate in enumerate(SEVEN_RATES):
        y = Fraction(-row)
        plot.line((-reach, y), (reach, y), colour=GRID, width=0.4)
        plot.beside(y, wording(rate.name))
        for series, values in enumerate(gaps):
            plot.dot(values[row], y, series)
            if crosses and not isinstance(values[row], Fraction):
                plot.cross(y, series)
    names = [wording("observed"), wording("population")] if len(pairs) > 1 else [""]
    plot.legend([(name, "") for name in names], above=True)
    rates = [wording(rate.name) for rate in SEVEN_RATES]
    return plot.figure(
        "gap plot",
        (
            listed(name, (f"{r} {number(v, wording)}" for r, v in zip(rates, values, strict=True)))
            for name, values in zip(names, gaps, strict=True)
        ),
    )


def reliability_plot(
    groups: Sequence[ScoreDistribution], wording: Wording, margins: tuple[int, int] = MARGINS
) -> Figure:
    plot = Plot(140, 140, (_ZERO, _ONE), (_ZERO, _ONE), wording, margins)
    plot.x_axis(f"{wording('score')} R", 2)
    plot.y_axis(wording("fraction axis"))
    plot.line((_ZERO, _ZERO), (_ONE, _ONE), width=0.5)
    descriptions = []
    for series, group in enumerate(groups):
        occupied = [each for each in group.bins if each.mass]
        for each in occupied:
            plot.dot(each.score, each.fraction, series)
        points = (f"({number(b.score, wording)}, {number(b.fraction, wording)})" for b in occupied)
        descriptions.append(listed(f"G{series}" if len(groups) > 1 else "", points))
    plot.legend(_groups(len(groups)))
    return plot.figure("reliability plot", descriptions)


def mean_bars(
    groups: Sequence[ScoreDistribution], wording: Wording, margins: tuple[int, int] = MARGINS
) -> Figure:
    plot = Plot(150, 110, (_ZERO, Fraction(2)), (_ZERO, _ONE), wording, margins)
    plot.y_axis(wording("mean axis"))
    for place, sign in enumerate("+−"):
        plot.below(place + _HALF, "μ", sign)
    descriptions = []
    for series, group in enumerate(groups):
        means = group.positive_mean, group.negative_mean
        for place, mean in enumerate(means):
            left = place + Fraction(1, 5) + Fraction(8, 25) * series
            right = left + Fraction(7, 25)
            if isinstance(mean, Fraction):
                plot.bar((left, right), (_ZERO, mean), series)
        named = (f"μ{s} {number(m, wording)}" for s, m in zip("₊₋", means, strict=True))
        descriptions.append(listed(f"G{series}", named))
    plot.legend(_groups(len(groups)))
    return plot.figure("mean bars", descriptions)


def gap_curve(pi0: Fraction, pi1: Fraction, rho: Fraction | None, wording: Wording) -> Figure:
    """The model's gap is linear in rho, so its ends give the line."""

    def gap_at(rho: Fraction) -> Fraction:
        value = ScoreModel(pi1, rho).positive_mean - ScoreModel(pi0, rho).positive_mean
        assert isinstance(value, Fraction)
        return value

    start, fifth = gap_at(_ZERO), Fraction(1, 5)
    low, high = (min(start, _ZERO) // fifth - 1) * fifth, (max(start, _ZERO) // fifth + 1) * fifth
    plot = Plot(180, 110, (_ZERO, _ONE), (low, high), wording, (32, 10))
    plot.x_axis("ρ", 2)
    plot.y_axis(wording("gap axis"))
    plot.line((_ZERO, _ZERO), (_ONE, _ZERO))
    plot.line((_ZERO, start), (_ONE, gap_at(_ONE)), colour=SERIES[0], width=1.4)
    marked = [_ZERO, *([] if rho is None else [rho]), _ONE]
    if rho is not None:
        plot.dot(rho, gap_at(rho), 0)
    points = (f"({number(x, wording)}, {number(gap_at(x), wording)})" for x in marked)
    return plot.figure("gap curve", [listed("", points)])
