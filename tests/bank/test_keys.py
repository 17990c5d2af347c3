"""Keys, against oracles that share no code with the product."""

from fractions import Fraction

import pytest

from bank.counting import NOT_IDENTIFIABLE, UNDEFINED, observe, share
from bank.oracles import ORACLES, SIMPLE
from bank.variants import (
    CASES,
    ITEMS,
    LANGUAGES,
    confusion,
    exact,
    expected,
    key,
    parameters,
    tables,
    variants,
    written_table,
)

# Twice the marking tolerance, so that no response is close to both.
APART = Fraction(2, 1000)


def test_every_item_has_an_oracle():
    assert set(ORACLES) == set(ITEMS)


@pytest.mark.parametrize(
    ("observed", "q", "total", "rate", "answer", "why"),
    [
        ((20, 0, 0, 20), ("1/2", 0, 0, "1/2"), 100, "ACCURACY", Fraction(4, 5), "sum-only"),
        ((20, 0, 0, 20), ("1/2", 0, 0, "1/2"), 100, "TPR", NOT_IDENTIFIABLE, "split"),
        ((20, 0, 5, 20), ("1/2", 0, "1/2", "1/2"), 100, "FPR", Fraction(1, 5), "remainder"),
        ((20, 0, 5, 20), ("1/2", 0, "1/2", "1/2"), None, "FPR", NOT_IDENTIFIABLE, "no-total"),
        ((20, 0, 5, 20), ("1/2", 0, "1/2", "1/2"), None, "NPV", Fraction(4, 5), "untouched"),
    ],
)
def test_the_search_for_populations_agrees_with_hand_work(observed, q, total, rate, answer, why):
    observed, q = (
        exact(dict(zip(("tp", "fp", "fn", "tn"), t, strict=True))) for t in (observed, q)
    )
    assert ORACLES["zero-inclusion"](rate, observed, q, total) == [answer, why]


@pytest.mark.parametrize("item", ITEMS)
def test_keys_are_the_oracles_answers_in_every_case(item):
    assert {question["case"] for question in variants(item)} == set(CASES[item])
    for question in variants(item):
        where = question["case"], question["parameters"]
        for part, answer in zip(question["parts"], expected(question), strict=True):
            if part["kind"] == "construct":
                assert answer(key(part)), where
                for mistake in part.get("mistakes", []):
                    assert not answer(written_table(mistake["answer"])), where
            else:
                assert key(part) == answer, (part["name"], *where)


@pytest.mark.parametrize("item", SIMPLE)
def test_keys_are_simple(item):
    for question in variants(item):
        for answer, simple in zip(map(key, question["parts"]), SIMPLE[item], strict=True):
            assert not isinstance(answer, Fraction) or simple(answer), question["parameters"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_two_worlds_show_the_observation_and_disagree(language):
    cases = set()
    for question in variants("zero-inclusion", language):
        if expected(question)[0] != NOT_IDENTIFIABLE:
            continue
        cases.add(question["case"])
        known = parameters(question)
        worlds = [confusion(cells) for _, cells in tables(question["solution"])]
        assert len(worlds) == 2, known
        for world in worlds:
            assert min(world.values()) >= 0, known
            assert observe(world, known["q"]) == known["observed"], known
            assert known["total"] in (None, sum(world.values())), known
        a, b = (share(known["rate"], world) for world in worlds)
        assert UNDEFINED not in (a, b), known
        assert abs(a - b) >= APART, known
    assert cases == {"split", "no-total"}
