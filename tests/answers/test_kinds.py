from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fairquiz.answers import ChoiceKey, NumberKey, UnreadableError
from fairquiz.core import NOT_IDENTIFIABLE, UNDEFINED, Table
from fairquiz.items.kinds.construct import ConstructKey
from fairquiz.items.kinds.explain import ExplainKey
from fairquiz.items.kinds.order import OrderKey
from fairquiz.items.kinds.select import SelectKey

KEY = NumberKey(Fraction(7, 15), mistakes={Fraction(1, 2): "complement"})


@pytest.mark.parametrize(
    "response",
    [
        "7/15",
        "14/30",
        "0.467",
        ".4667",
        "0,467",
        "46.7%",
        "０．４６７",
        " 7 / 15 ",
        "=0.466",
        "+.467",
    ],
)
def test_spellings_of_the_key_are_right(response):
    assert KEY.mark(response).credit == 1


@pytest.mark.parametrize(
    ("response", "verdict"),
    [
        ("0.47", "too coarse"),
        ("47%", "too coarse"),
        ("0.468", "wrong"),
        ("-7/15", "wrong"),
        ("46.7", "no percent sign"),
        ("undefined", "wrong"),
        ("  ", "blank"),
    ],
)
def test_other_answers_earn_nothing(response, verdict):
    assert (KEY.mark(response).credit, KEY.mark(response).verdict) == (0, verdict)


def test_the_tolerance_leaves_out_its_ends():
    key = NumberKey(Fraction(3, 10))
    assert [key.mark(each).credit for each in ("0.299", "0.29901", "0.30099", "0.301")] == [
        0,
        1,
        1,
        0,
    ]


def test_a_known_mistake_is_named_rather_than_called_coarse():
    assert KEY.mark("0.5").misconceptions == ("complement",)


def test_a_typographic_minus_is_a_minus():
    assert NumberKey(Fraction(-3, 10)).mark("−0.3").credit == 1


def test_a_comma_groups_thousands_only_in_a_mass_or_count():
    assert NumberKey(Fraction(2000), "mass").mark("2,000").credit == 1
    assert NumberKey(Fraction(2), "count").mark("2,000").credit == 0
    assert NumberKey(Fraction(1)).mark("1,000").credit == 1
    assert NumberKey(Fraction(25, 2), "mass").mark("12,5").credit == 1


def test_a_count_must_be_exact():
    key = NumberKey(Fraction(20), "count")
    assert [key.mark(each).credit for each in ("20", "20.0", "20.0001")] == [1, 1, 0]


@pytest.mark.parametrize(
    ("value", "right", "wrong"),
    [
        (UNDEFINED, ["Undefined.", "미정"], ["0", "미식별"]),
        (NOT_IDENTIFIABLE, ["NOT  identifiable", "not-identifiable", "미식별"], ["undefined"]),
    ],
)
def test_the_two_ways_of_having_no_number_are_answers(value, right, wrong):
    assert {NumberKey(value).mark(each).credit for each in right} == {1}
    assert {NumberKey(value).mark(each).credit for each in wrong} == {0}


@pytest.mark.parametrize(
    "response",
    ["2026-01-03", "3-Jan", "1.2.3", "1 2", "?"],
)
def test_unreadable_is_not_wrong(response):
    with pytest.raises(UnreadableError):
        KEY.mark(response)


KEYS = [
    KEY,
    NumberKey(Fraction(2000), "count"),
    NumberKey(UNDEFINED),
    ChoiceKey(tuple("ABC"), "B"),
    SelectKey(tuple("ABC"), frozenset("AC")),
    OrderKey(tuple("CAB")),
    ConstructKey(Table(1, 1, 1, 1), lambda table: table.tp == table.fn),
]
NUMBERS = st.text(alphabet="0123456789.,/%-+ −e½²٣", max_size=12)
WORDS = st.lists(st.sampled_from([*"ABc,; →()=01", "and", "tp", "FP", "fn", "tn", "미정"]))
TABLES = st.lists(NUMBERS | st.integers(0, 9).map(str), min_size=4, max_size=4)


@settings(derandomize=True, database=None, max_examples=400, deadline=None)
@given(NUMBERS | st.text(max_size=6) | WORDS.map("".join) | TABLES.map(", ".join))
def test_any_text_is_marked_or_unreadable(response):
    for key in [*KEYS, ExplainKey()]:
        with suppress(UnreadableError):
            assert 0 <= key.mark(response).credit <= 1


@pytest.mark.parametrize("key", KEYS, ids=lambda key: key.kind)
def test_no_kind_works_on_a_huge_or_impossible_number(key):
    for cell in ("1e999999999", "1/0", "9" * 10**6):
        for response in (cell, f"{cell}, 1, 1, 1"):
            with pytest.raises(UnreadableError):
                key.mark(response)


def test_a_choice_takes_one_letter():
    key = ChoiceKey(("A", "B", "C"), "B", {"C": "complement"})
    assert [key.mark(each).credit for each in ("B", "(b)", "A")] == [1, 1, 0]
    assert key.mark("c").misconceptions == ("complement",)
    for response in ("A, B", "D"):
        with pytest.raises(UnreadableError):
            key.mark(response)


@pytest.mark.parametrize(
    ("response", "credit"),
    [
        ("A, C", 1),
        ("c and a", 1),
        ("A", "1/2"),
        ("ABC", "2/3"),
        ("A;B", "1/6"),
        ("B", 0),
        ("ABCDE", 0),
    ],
)
def test_select_all_earns_the_right_share_less_the_wrong_share(response, credit):
    assert SelectKey(tuple("ABCDE"), frozenset("AC")).mark(response).credit == Fraction(credit)
