"""The selection lab: what the simulator knows, and what the observer can make of the data."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import NamedTuple

from fairquiz import core
from fairquiz.core import CELLS, NOT_IDENTIFIABLE, Bounds, Observation, Rate, Table, Value
from fairquiz.core.identification import Pair
from fairquiz.document.figures import gap_plot
from fairquiz.document.tree import Figure
from fairquiz.labs.form import Form
from fairquiz.system.wording import Wording

KNOWLEDGE = ("q-total", "q", "total", "nothing", "representative")
"""What the observer has beside the observed tables. The last includes the totals."""
SOURCES = ("observed", "truth", "corrected")
WORLDS = ("a", "b")


def uniform(q: Fraction | int | str) -> Table:
    return Table(q, q, q, q)


_USUAL, _SHIFTED = Table(40, 10, 10, 40), Table(20, 40, 20, 20)
_HALF, _ALL = uniform("1/2"), uniform(1)
_UNEVEN, _ZEROS = Table(1, "1/8", "1/4", 1), Table("1/2", 0, 0, "1/2")
_ALIKE = (_USUAL, _HALF), (_USUAL, _HALF), (_SHIFTED, _UNEVEN)
_KNOWS = {
    "unknown": "total",
    "known": "q-total",
    "zeros": "q-total",
    "representative": "representative",
    "empty": "q-total",
}
SCENARIOS = (*_KNOWS, "own")


def _reference(scenario: str, r: int) -> Sequence[tuple[Table, Table]]:
    """The population and q of G0, of G1 in world A, and of G1 in world B."""
    if scenario == "zeros":
        return [(each, _ZEROS) for each in (_USUAL, _USUAL, Table(40, 15, 5, 40))]
    if scenario == "representative":
        q0, q1 = uniform(Fraction(r, 100)), uniform(Fraction(r, 200))
        return (_USUAL, q0), (_USUAL, q1), (_SHIFTED, q1)
    if scenario == "empty":
        tables = Table(0, 20, 0, 80), Table(0, 0, 40, 60), Table(70, 0, 30, 0)
        return [(each, _ALL) for each in tables]
    return _ALIKE


def _names(letter: str, group: int) -> list[str]:
    return [f"{letter}{group}{cell.name.lower()}" for cell in CELLS]


def own_query(groups: Sequence[tuple[Table, Table]], knows: str) -> dict[str, str]:
    """The settings for each group's population and q."""
    return {"scenario": "own", "knows": knows} | {
        name: str(value)
        for group, tables in enumerate(groups)
        for letter, table in zip("cq", tables, strict=True)
        for name, value in zip(_names(letter, group), table, strict=True)
    }


DEFAULTS = own_query(_ALIKE[::2], "q-total") | {
    "scenario": "unknown",
    "world": "b",
    "r": "50",
    "source": "observed",
}
TOUR = [{"scenario": scenario, "world": "b"} for scenario in SCENARIOS[:4]]


@dataclass(frozen=True)
class Group:
    population: Table
    q: Table
    knows: str

    @cached_property
    def observed(self) -> Table:
        return core.select(self.population, self.q)

    @cached_property
    def known(self) -> Observation:
        """All that the observer has to go on. Nothing that is corrected reads anything else."""
        total = self.population.total
        if self.knows == "representative":
            return Observation(core.rescale(self.observed, total), _ALL, total)
        given = self.knows.split("-")
        q = self.q if "q" in given else None
        return Observation(self.observed, q, total if "total" in given else None)

    def cells(self, source: str) -> Sequence[Value]:
        """A corrected cell has a value only where all fitting populations agree on it."""
        if source != "corrected":
            return (self.observed if source == "observed" else self.population).cells
        by_cell = zip(*self.known.corners(), strict=True)
        return [each[0] if len(set(each)) == 1 else NOT_IDENTIFIABLE for each in by_cell]


class Row(NamedTuple):
    """One rate, in G0, in G1 and as their gap."""

    rate: Rate
    observed: tuple[Value, Value, Value]
    true: tuple[Value, Value, Value]
    bounds: tuple[Bounds[Table], Bounds[Table], Bounds[Pair]]


@dataclass(frozen=True)
class Selection:
    scenario: str
    source: str
    r: int
    groups: tuple[Group, Group]

    @property
    def knows(self) -> str:
        return self.groups[0].knows

    @property
    def pairs(self) -> tuple[Pair, Pair]:
        """The observed tables, and the populations."""
        g0, g1 = self.groups
        return (g0.observed, g1.observed), (g0.population, g1.population)

    @property
    def misled(self) -> bool:
        """The observer assumes representativeness, and the simulator knows better."""
        return self.knows == "representative" and any(
            group.known.floor != group.population for group in self.groups
        )

    @property
    def as_own(self) -> dict[str, str]:
        groups = [(group.population, group.q) for group in self.groups]
        return own_query(groups, self.knows) | {"source": self.source}

    def rows(self) -> list[Row]:
        k0, k1 = (group.known for group in self.groups)

        def row(rate: Rate) -> Row:
            seen, true = (
                (rate(g0).value, rate(g1).value, core.gap(rate, g0, g1)) for g0, g1 in self.pairs
            )
            bounds = k0.bounds(rate), k1.bounds(rate), core.gap_bounds(rate, k0, k1)
            return Row(rate, seen, true, bounds)

        return [row(rate) for rate in core.SEVEN_RATES]

    def odds(self) -> list[Value]:
        """The equalized-odds difference, observed and true."""
        return [core.equalized_odds_gap(*pair) for pair in self.pairs]

    def odds_verdict(self) -> core.Verdict | None:
        """None where neither a value nor witnesses can be proven."""
        return _odds_verdict(*self.groups)

    def plot(self, wording: Wording) -> Figure:
        return gap_plot(self.pairs, wording, crosses=True)


@lru_cache(maxsize=64)
def _odds_verdict(g0: Group, g1: Group) -> core.Verdict | None:
    """The search for witnesses is the slowest thing that a lab does."""
    try:
        return core.identify_equalized_odds_gap(g0.known, g1.known)
    except ValueError:
        return None


def read(form: Form) -> Selection:
    scenario, r = form.choice("scenario", SCENARIOS), form.whole("r", 1, 100)
    if scenario == "own":
        knows = form.choice("knows", KNOWLEDGE)
        groups = _own(form, 0, knows), _own(form, 1, knows)
    else:
        g0, *worlds = (Group(*each, _KNOWS[scenario]) for each in _reference(scenario, r))
        groups = g0, worlds[WORLDS.index(form.choice("world", WORLDS))]
    return Selection(scenario, form.choice("source", SOURCES), r, groups)


def _own(form: Form, number: int, knows: str) -> Group:
    masses, qs = _names("c", number), _names("q", number)
    group = Group(Table(*map(form.mass, masses)), Table(*map(form.probability, qs)), knows)
    if not group.population.total:
        form.errors[masses[0]] = "no mass"
    elif knows == "representative" and not group.observed.total:
        form.errors.setdefault("knows", "no fit")
    return group
