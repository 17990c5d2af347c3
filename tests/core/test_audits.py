"""Subgroups, sampling error and proxy labels, against hand work and fairlearn."""

from fractions import Fraction

import pytest
from fairlearn import metrics as fair

from bank.counting import CELLS
from bank.variants import CASES, key, parameters, variants
from fairquiz.core import FPR, SELECTION_RATE, TPR, UNDEFINED, Table
from fairquiz.core.audits import (
    against_proxy,
    derive_gap_error,
    derive_pooled_rate,
    derive_subgroup_gap,
)

MEASURES = {
    "SELECTION_RATE": fair.selection_rate,
    "TPR": fair.true_positive_rate,
    "FPR": fair.false_positive_rate,
}


def test_pooling_reverses_the_kidney_stone_comparison():
    """Charig and others (1986): open surgery is ahead for small and for large stones."""
    assert derive_pooled_rate([81, 192], [87, 263]).value == Fraction(273, 350)
    assert derive_pooled_rate([234, 55], [270, 80]).value == Fraction(289, 350)


def test_empty_subgroups_have_no_pooled_rate():
    assert derive_pooled_rate([0, 0], [0, 0]).value is UNDEFINED


def test_a_gap_among_subgroups_leaves_out_an_empty_one():
    assert derive_subgroup_gap([30, 0, 8, 10], [100, 0, 10, 20]).value == Fraction(1, 2)
    with pytest.raises(ValueError, match="two"):
        derive_subgroup_gap([3, 0], [10, 0])


@pytest.mark.parametrize("derive", [derive_pooled_rate, derive_subgroup_gap])
@pytest.mark.parametrize(("hits", "sizes"), [([], []), ([1, 2], [5]), ([6, 1], [5, 5])])
def test_counts_that_no_subgroups_have_are_refused(derive, hits, sizes):
    with pytest.raises(ValueError, match="each subgroup"):
        derive(hits, sizes)


def test_the_error_of_a_gap_uses_the_rates_own_denominators():
    g0, g1 = Table(90, 7, 10, 300), Table(80, 50, 20, 11)
    # 0.09/100 + 0.16/100 = 0.05 squared.
    assert derive_gap_error(TPR, g0, g1).value == Fraction(1, 20)
    even = Table(20, 5, 5, 20)
    assert derive_gap_error(SELECTION_RATE, even, even).value == Fraction(1, 10)


def test_an_undefined_rate_has_no_standard_error():
    assert derive_gap_error(FPR, Table(7, 0, 3, 0), Table(1, 2, 3, 4)).value is UNDEFINED


@pytest.mark.parametrize(
    ("missed", "added", "cells"),
    [
        (0, 0, (80, 10, 20, 90)),
        ("1/4", 0, (60, 30, 15, 95)),
        (0, "1/10", (81, 9, 29, 81)),
        (1, 1, (10, 80, 90, 20)),
    ],
)
def test_a_proxy_moves_mass_within_each_decision(missed, added, cells):
    assert against_proxy(Table(80, 10, 20, 90), missed, added) == Table(*cells)


def test_a_share_of_wrong_labels_is_a_probability():
    with pytest.raises(ValueError, match="3/2"):
        against_proxy(Table(80, 10, 20, 90), "3/2", 0)


def near(number):
    return pytest.approx(float(number), abs=1e-12)


def some_of_each_case(item):
    """Each paper has every case."""
    return variants(item)[: 5 * len(CASES[item])]


def frame(measure, people):
    """Each person is a target, a decision and one or more attributes."""
    targets, decisions, *attributes = map(list, zip(*people, strict=True))
    features = {f"attribute {place}": column for place, column in enumerate(attributes)}
    return fair.MetricFrame(
        metrics=measure, y_true=targets, y_pred=decisions, sensitive_features=features
    )


def test_the_keys_of_many_groups_are_fairlearns():
    for question in some_of_each_case("many-groups"):
        drawn = parameters(question)
        people = [
            (*CELLS[cell], group)
            for group, table in enumerate(drawn["tables"])
            for cell in CELLS
            for _ in range(int(table[cell]))
        ]
        found = frame(MEASURES[drawn["rate"]], people)
        difference, ratio, _ = map(key, question["parts"])
        assert (found.difference(), found.ratio()) == (near(difference), near(ratio))


def test_the_keys_of_intersections_are_fairlearns():
    for question in some_of_each_case("intersections"):
        drawn = parameters(question)
        people = [
            (1, int(person < hits), *divmod(place, 2))
            for place, (size, hits) in enumerate(zip(drawn["sizes"], drawn["hits"], strict=True))
            for person in range(int(size))
        ]
        by_g = frame(fair.selection_rate, [(y, d, g) for y, d, g, _ in people])
        by_h = frame(fair.selection_rate, [(y, d, h) for y, d, _, h in people])
        whole_group, widest, audit = map(key, question["parts"])
        assert by_g.by_group[int(drawn["group"])] == near(whole_group)
        assert frame(fair.selection_rate, people).difference() == near(widest)
        assert (by_g.difference() > 1e-12) == (audit in ("only-g", "both"))
        assert (by_h.difference() > 1e-12) == (audit in ("only-h", "both"))
