"""The calibration lab: the (pi, rho, tau) model in two groups."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from fairquiz import core
from fairquiz.core import NoNumber, ScoreDistribution, ScoreModel, Table, Value
from fairquiz.document import figures
from fairquiz.document.tree import Figure
from fairquiz.labs.form import Form
from fairquiz.system.wording import Wording

SLIDERS = {"pi0": (1, 99), "pi1": (1, 99), "rho": (0, 100), "tau": (0, 100)}
"""In whole percent, which makes every mass a whole number out of 10,000."""
DEFAULTS = {"pi0": "20", "pi1": "60", "rho": "50", "tau": "50"}
TOUR = [
    DEFAULTS | {"rho": "0"},
    DEFAULTS | {"rho": "100"},
    DEFAULTS | {"pi0": "50", "pi1": "50"},
    DEFAULTS | {"pi0": "50", "pi1": "50", "tau": "51"},
]
_PEOPLE = 10_000
_MARGINS = 32, 40
_QUANTITIES = ("positive_mean", "negative_mean", "mean_score", "brier")


@dataclass(frozen=True)
class Calibration:
    pi0: Fraction
    pi1: Fraction
    rho: Fraction
    tau: Fraction

    @cached_property
    def groups(self) -> tuple[ScoreDistribution, ScoreDistribution]:
        g0, g1 = (ScoreModel(pi, self.rho).scaled(_PEOPLE) for pi in (self.pi0, self.pi1))
        return g0, g1

    @cached_property
    def decisions(self) -> tuple[Table, Table]:
        g0, g1 = self.groups
        return g0.threshold(self.tau), g1.threshold(self.tau)

    def means(self) -> dict[str, list[Value]]:
        """Each quantity in G0, in G1 and as their gap."""
        g0, g1 = self.groups
        return {name: _with_gap(g0.derive(name), g1.derive(name)) for name in _QUANTITIES}

    def rates(self) -> dict[str, list[Value]]:
        g0, g1 = self.decisions
        return {rate.name: _with_gap(rate(g0), rate(g1)) for rate in (core.TPR, core.FPR)}

    def indicators(self) -> dict[str, bool | NoNumber]:
        odds = core.EQUALIZED_ODDS.holds(*self.decisions)
        return vars(core.compatibility(*self.groups)) | {"equalized_odds": odds}

    def plots(self, wording: Wording) -> dict[str, Figure]:
        return {
            "reliability": figures.reliability_plot(self.groups, wording, _MARGINS),
            "means": figures.mean_bars(self.groups, wording, _MARGINS),
            "curve": figures.gap_curve(self.pi0, self.pi1, self.rho, wording),
        }


def _with_gap(in_g0: core.Step, in_g1: core.Step) -> list[Value]:
    return [in_g0.value, in_g1.value, core.derive_gap(in_g0, in_g1).value]


def read(form: Form) -> Calibration:
    return Calibration(*(Fraction(form.whole(name, *ends), 100) for name, ends in SLIDERS.items()))
