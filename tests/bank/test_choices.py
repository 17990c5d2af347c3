"""Written answers asked as multiple choice."""

import re
from fractions import Fraction

import pytest

from bank.counting import NOT_IDENTIFIABLE, UNDEFINED
from bank.variants import ITEMS, exact, expected, key, number, plain, variants, written_table


def asked_as_choices(item):
    """The places of the parts that are otherwise written, by their kind."""
    kinds = [part["kind"] for part in variants(item)[0]["parts"]]
    return {place: kind for place, kind in enumerate(kinds) if kind in ("number", "construct")}


@pytest.mark.parametrize("item", ITEMS)
def test_the_keyed_option_is_the_oracles_answer_and_options_print_their_values(item):
    places = asked_as_choices(item)
    for question in variants(item, numbers="choice") if places else []:
        answers = expected(question)
        for place, kind in places.items():
            part, answer = question["parts"][place], answers[place]
            if part["kind"] == "construct":
                assert answer(key(part)), question["parameters"]
            elif kind == "construct":
                right = [o["label"] for o in part["options"] if answer(written_table(o["value"]))]
                assert right == [part["answer"]], question["parameters"]
            else:
                assert part["kind"] == "choice"
                assert key(part) == answer, question["parameters"]
                check_printed_values(part["options"])


def check_printed_values(options):
    values = [exact(option["value"]) for option in options]
    printed = [plain(option["text"]) for option in options]
    assert len(set(values)) == len(set(printed)) == len(values), printed
    values = [Fraction(v[1:]) if str(v).startswith("≈") else v for v in values]
    assert sum(isinstance(value, Fraction) for value in values) == 4, printed
    for value, text in zip(values, printed, strict=True):
        if value in (UNDEFINED, NOT_IDENTIFIABLE):
            assert value in text
        elif digits := re.search(r"-?\d+\.\d{3,}$", text):
            assert abs(number(digits[0]) - value) <= Fraction(1, 2000), printed
        else:
            assert number(text) == value, printed
