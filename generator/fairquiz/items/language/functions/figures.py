"""The item language's functions that draw figures."""

from fractions import Fraction

from fairquiz.core import NoNumber, ScoreDistribution, Table, Value
from fairquiz.document import charts, figures
from fairquiz.document.placeholders import as_text
from fairquiz.document.plot import SERIES
from fairquiz.document.tree import Block
from fairquiz.items.language.functions.displays import Phrase, filling
from fairquiz.items.language.scope import Scope
from fairquiz.items.language.vocabulary import List, function
from fairquiz.messages import Message


def _shown(scope: Scope, *groups: ScoreDistribution | None) -> list[ScoreDistribution]:
    given = [group for group in groups if group is not None]
    scope.shown += [tuple(tuple(each) for each in group.bins) for group in given]
    return given


@function("text")
def gap_plot(
    scope: Scope, g0: Table, g1: Table, true0: Table | None = None, true1: Table | None = None
) -> list[Block]:
    """The seven signed gaps. With `true0` and `true1`, the population's stand beside them."""
    pairs = [(g0, g1)]
    if true0 is not None and true1 is not None:
        pairs.append((true0, true1))
    scope.shown += pairs
    return [figures.gap_plot(pairs, scope.wording)]


@function("text")
def reliability_plot(
    scope: Scope, g0: ScoreDistribution, g1: ScoreDistribution | None = None
) -> list[Block]:
    """The share of actual positives at each occupied score, in one group or two."""
    return [figures.reliability_plot(_shown(scope, g0, g1), scope.wording)]


@function("text")
def mean_bars(scope: Scope, g0: ScoreDistribution, g1: ScoreDistribution) -> list[Block]:
    """The two class means of each group."""
    return [figures.mean_bars(_shown(scope, g0, g1), scope.wording)]


@function("text")
def gap_curve(
    scope: Scope, pi0: Fraction, pi1: Fraction, rho: Fraction | None = None
) -> list[Block]:
    """The model's gap in class means against rho, with a point at `rho` if it is given."""
    scope.shown.append((pi0, pi1, rho))
    return [figures.gap_curve(pi0, pi1, rho, scope.wording)]


def _numbers(values: object) -> tuple[Value, ...]:
    if not isinstance(values, tuple) or not all(isinstance(v, Fraction | NoNumber) for v in values):
        raise ValueError(Message("texts.plot numbers"))
    return values


def _label(scope: Scope, value: object) -> str:
    return as_text(filling(scope, value))


def _axis(scope: Scope, label: str | Phrase, ends: List = ()) -> charts.Axis:
    match ends:
        case ():
            return charts.Axis(_label(scope, label))
        case (Fraction() as low, Fraction() as high) if low < high:
            return charts.Axis(_label(scope, label), (low, high))
    raise ValueError(Message("texts.plot range"))


def _is_nested(values: List) -> bool:
    return bool(values) and isinstance(values[0], tuple)


def _series(scope: Scope, x: List, y: List, names: List) -> list[charts.Series]:
    ys = [_numbers(each) for each in (y if _is_nested(y) else [y])]
    xs = [_numbers(each) for each in (x if _is_nested(x) else [x] * len(ys))]
    if len(ys) > len(SERIES):
        raise ValueError(Message("texts.many series", most=len(SERIES)))
    if [*map(len, xs)] != [*map(len, ys)] or not all(ys):
        raise ValueError(Message("texts.plot lengths"))
    if len(names) != len(ys) and (names or len(ys) > 1):
        raise ValueError(Message("texts.series names"))
    scope.spend(sum(map(len, ys)))
    scope.shown += [*xs, *ys]
    labels = [_label(scope, name) for name in names] or [""]
    return [charts.Series(*each) for each in zip(labels, xs, ys, strict=True)]


@function("text")
def line_plot(
    scope: Scope,
    x: List,
    y: List,
    names: List = (),
    x_label: str | Phrase = "",
    y_label: str | Phrase = "",
    x_range: List = (),
    y_range: List = (),
    diagonal: bool = False,
) -> list[Block]:
    """Lines through your points. For several series, `y` and perhaps `x` are lists of lists."""
    axes = _axis(scope, x_label, x_range), _axis(scope, y_label, y_range)
    return [charts.xy_plot(_series(scope, x, y, names), *axes, True, diagonal, scope.wording)]


@function("text")
def point_plot(
    scope: Scope,
    x: List,
    y: List,
    names: List = (),
    x_label: str | Phrase = "",
    y_label: str | Phrase = "",
    x_range: List = (),
    y_range: List = (),
    diagonal: bool = False,
) -> list[Block]:
    """As `line_plot`, with the points not joined."""
    axes = _axis(scope, x_label, x_range), _axis(scope, y_label, y_range)
    return [charts.xy_plot(_series(scope, x, y, names), *axes, False, diagonal, scope.wording)]


@function("text")
def bar_plot(
    scope: Scope,
    x: List,
    y: List,
    names: List = (),
    x_label: str | Phrase = "",
    y_label: str | Phrase = "",
    y_range: List = (),
) -> list[Block]:
    """A bar of height `y` for each name in `x`. For several series, `y` is a list of lists."""
    series = _series(scope, tuple(map(Fraction, range(len(x)))), y, names)
    axes = _axis(scope, x_label), _axis(scope, y_label, y_range)
    return [charts.bar_plot([_label(scope, each) for each in x], series, *axes, scope.wording)]
