"""The oracles of the selection items. Their layouts are in selection_pages.py."""

from collections import defaultdict
from fractions import Fraction
from itertools import product
from math import comb

from bank import selection_pages  # noqa: F401  It registers the layouts.
from bank.counting import (
    CELLS,
    NOT_IDENTIFIABLE,
    RATES,
    UNDEFINED,
    gap,
    observe,
    populations,
    share,
)
from bank.oracles import decimal_places, fraction_over_at_most, oracle, whole
from bank.selection_pages import cells_of, first_cell, mass, rate_in_data, seen_cell


def weighted(observed, q):
    return {cell: observed[cell] / q[cell] for cell in CELLS}


def compared(seen, true):
    if seen == UNDEFINED:
        return "hidden"
    return "lower" if seen < true else "higher" if seen > true else "same"


def fitting(observed, q, total):
    """Populations that fit, on a grid that holds every way to put all unseen mass in one cell."""
    if q is not None:
        assert total is None or total % 10 == 0
        found = populations(observed, q, total, step=10)
    else:
        unseen = int(total - mass(observed))
        assert unseen % 5 == 0
        found = [
            {cell: int(observed[cell]) + more for cell, more in zip(CELLS, added, strict=True)}
            for added in product(range(0, unseen + 1, 5), repeat=4)
            if sum(added) == unseen
        ]
    assert found, "no population fits"
    return found


def verdict(rate, worlds):
    values = {share(rate, world) for world in worlds}
    if len(values - {UNDEFINED}) > 1:
        return NOT_IDENTIFIABLE
    assert len(values) == 1, "undefined in some populations, and one value in the rest"
    return values.pop()


@oracle("observed-from-population", simple=[whole, fraction_over_at_most(20), None])
def observed_from_population(rate, population, q):
    observed = observe(population, q)
    seen = share(rate, observed)
    return [observed[seen_cell(rate, q)], seen, compared(seen, share(rate, population))]


@oracle("recover-population", simple=[whole, *map(fraction_over_at_most, (10, 40))])
def recover_population(rate, observed, q):
    (population,) = populations(observed, q)
    return [population[first_cell(rate)], share(rate, population), share(rate, observed)]


@oracle("hidden-gap", simple=[decimal_places(2), decimal_places(2), None])
def hidden_gap(rate, q0, q1, observed0, observed1):
    (g0,) = populations(observed0, dict.fromkeys(CELLS, q0))
    (g1,) = populations(observed1, q1)
    seen, true = gap(rate, observed0, observed1), gap(rate, g0, g1)
    orders = {compared(seen, 0), compared(true, 0)}
    effects = {
        "hidden": seen == 0,
        "invented": true == 0,
        "reversed": orders == {"lower", "higher"},
        "resized": len(orders) == 1,
    }
    return [seen, true, effects]


@oracle("zero-inclusion", simple=[fraction_over_at_most(20), None])
def zero_inclusion(rate, observed, q, total):
    worlds = fitting(observed, q, total)
    value = verdict(rate, worlds)
    if all(q[cell] for cell in cells_of(rate)):
        return [value, "untouched"]
    if value == NOT_IDENTIFIABLE:
        return [value, "split" if len(set(map(mass, worlds))) == 1 else "no-total"]
    return [value, "remainder" if len(worlds) == 1 else "sum-only"]


@oracle("infer-inclusion")
def infer_inclusion(rate, population, observed):
    def inclusion(cell):
        tried = (Fraction(n, 100) for n in range(101))
        (q,) = (q for q in tried if population[cell] * q == observed[cell])
        return q

    found = [inclusion(first_cell(rate, inside)) for inside in (True, False)]
    return [*found, compared(share(rate, observed), share(rate, population))]


@oracle("selection-or-inclusion")
def selection_or_inclusion(population, q, given):
    people = []
    for cell, (_, decision) in CELLS.items():
        included = population[cell] * q[cell]
        assert included.denominator == 1
        people += [(decision, n < int(included)) for n in range(int(population[cell]))]

    def share_of(flags):
        return Fraction(sum(flags), len(flags))

    among = {"included": [d for d, s in people if s], "positive": [s for d, s in people if d]}
    return [*map(share_of, zip(*people, strict=True)), share_of(among[given])]


@oracle("two-worlds")
def two_worlds(rate, world_a, q_a, world_b, q_b):
    assert mass(world_a) == mass(world_b) and max(q_b.values()) <= 1
    shown = observe(world_b, q_b)
    alike = shown == observe(world_a, dict.fromkeys(CELLS, q_a))
    difference = gap(rate, world_a, world_b)
    proved = "apart" if not alike else "unidentified" if difference else "open"
    return [share(rate, shown), difference, proved]


@oracle("build-a-world")
def build_a_world(rate, total, q, observed, target):
    def meets(table):
        if q is None:
            fits = all(table[cell] >= observed[cell] for cell in CELLS)
        else:
            fits = min(table.values()) >= 0 and observe(table, q) == observed
        return fits and mass(table) == total and share(rate, table) == target

    return [meets]


@oracle("which-rates-survive")
def which_rates_survive(rates, observed, q, total):
    worlds = fitting(observed, q, total)
    return [{rate: verdict(rate, worlds) != NOT_IDENTIFIABLE for rate in rates}]


@oracle("sharp-bounds")
def sharp_bounds(rate, observed, q, total):
    values = {share(rate, world) for world in fitting(observed, q, total)}
    assert UNDEFINED not in values
    above = {2 * value > 1 for value in values}
    claim = {"proved": above == {True}, "refuted": above == {False}, "open": len(above) == 2}
    return [min(values), max(values), claim]


@oracle("representative-sample")
def representative_sample(rate, cell, r, population0, population1):
    both = {each: population0[each] + population1[each] for each in CELLS}
    return [population1[cell.lower()], gap(rate, population0, population1), share(rate, both)]


@oracle("is-it-representative")
def is_it_representative(rate, plans):
    worlds = [dict(zip(CELLS, masses, strict=True)) for masses in product((1, 7), repeat=4)]
    return [
        {
            f"plan-{place}": all(share(rate, observe(w, q)) == share(rate, w) for w in worlds)
            for place, q in enumerate(plans, 1)
        }
    ]


@oracle("undefined-or-unidentified")
def undefined_or_unidentified(rate, other, observed, q, total):
    worlds = fitting(observed, q, total)
    in_data = share(rate_in_data(rate, other, q), observed)
    return [in_data, verdict(rate, worlds), verdict(other, worlds)]


@oracle("what-would-help")
def what_would_help(rate, observed, q, total, offers):
    """A fact is sure to help if populations that agree on it always agree on the rate."""
    facts = {
        "more": lambda world: tuple(10 * seen for seen in observe(world, q).values()),
        "total": mass,
        "share": lambda world: mass(observed) / mass(world),
        "positives": lambda world: mass(world, lambda y, d: y == 1),
        "negatives": lambda world: mass(world, lambda y, d: y == 0),
        "accepted": lambda world: mass(world, lambda y, d: d == 1),
        "rejected": lambda world: mass(world, lambda y, d: d == 0),
        "correct": lambda world: mass(world, lambda y, d: y == d),
    }
    worlds = fitting(observed, q, total)
    assert verdict(rate, worlds) == NOT_IDENTIFIABLE

    def helps(fact):
        values = defaultdict(set)
        for world in worlds:
            values[fact(world)].add(share(rate, world))
        return all(len(found) == 1 for found in values.values())

    return [{name: helps(facts[name]) for name in offers}]


@oracle("expected-not-sampled")
def expected_not_sampled(rate, population, q, cell, stated, claims):
    """Go through every count that a sample can have, with its binomial probability."""

    def ways(cell):
        n, kept, lost = int(population[cell]), q[cell].numerator, (1 - q[cell]).numerator
        return {k: w for k in range(n + 1) if (w := comb(n, k) * kept**k * lost ** (n - k))}

    samples = {each: ways(each) for each in CELLS}
    averages = {
        each: Fraction(sum(k * w for k, w in counts.items()), sum(counts.values()))
        for each, counts in samples.items()
    }
    cell, true = cell.lower(), share(rate, population)
    first, second = cells_of(rate)
    weighted_rates = (
        share(rate, weighted({**population, first: a, second: b}, q))
        for a, b in product(samples[first], samples[second])
    )
    statements = {
        "count-mean": averages[cell] == stated,
        "weighted-mean": averages[cell] / q[cell] == stated,
        "count-exact": all(k == averages[cell] for k in samples[cell]),
        "count-none": 0 in samples[cell],
        "weighted-exact": all(k / q[cell] == population[cell] for k in samples[cell]),
        "rate-exact": all(value == true for value in weighted_rates),
        "masses-raw": share(rate, averages) == true,
    }
    return [{claim: statements[claim] for claim in [*claims, "rate-exact", "masses-raw"]}]


@oracle("review-a-claim")
def review_a_claim(rate, observed, reference, q, reason):
    """An assumption guarantees the conclusion if no world that meets it contradicts the report."""
    if q is not None:
        (hidden,) = (cell for cell in CELLS if q[cell] == 0)
        values = {world[hidden]: share(rate, world) for world in populations(observed, q)}
        reported = values.pop(0)
        (direction,) = {compared(value, reported) for value in values.values()}
        y, decision = CELLS[hidden]
        return [f"{'correct' if y == decision else 'error'}-{direction}", None]

    plans = [dict(zip(CELLS, q, strict=True)) for q in product((1, Fraction(1, 3)), repeat=4)]
    tables = [observed] if reference is None else [reference, observed]
    (reported,) = {share(rate, table) for table in tables}

    def guarantees(cells):
        even = (plan for plan in plans if len({plan[cell] for cell in cells}) == 1)
        return all(share(rate, weighted(t, plan)) == reported for plan in even for t in tables)

    return [{f"even-{each}": guarantees(cells_of(each)) for each in RATES}, None]
