"""The item language's functions that draw figures."""

from fractions import Fraction

from fairquiz.core import ScoreDistribution, Table
from fairquiz.document import figures
from fairquiz.document.tree import Block
from fairquiz.items.language.scope import Scope
from fairquiz.items.language.vocabulary import function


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
