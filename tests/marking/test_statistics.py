"""The statistics, against pingouin and scipy on the same matrix."""

import random
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pandas as pd
import pingouin
import pytest
from scipy import stats

from fairquiz.marking.statistics import Scores, Undefined, analyse
from marking.made_marks import changed, script

FIRST = 1, "p"


def rows(students, sizes, seed=1):
    chance = random.Random(seed)

    def row(ability):
        return [
            [Fraction(sum(chance.random() < ability for _ in range(3)), 3) for _ in range(size)]
            for size in sizes
        ]

    return [row(chance.uniform(0.1, 0.9)) for _ in range(students)]


def by_question(data):
    return np.array([[float(sum(marks)) for marks in row] for row in data])


def corrected(matrix):
    return [stats.pearsonr(each, matrix.sum(axis=1) - each).statistic for each in matrix.T]


def alpha(matrix):
    return pingouin.cronbach_alpha(pd.DataFrame(matrix))


@pytest.mark.parametrize(
    ("students", "sizes"), [(4, [2, 3]), (30, [1, 3, 2, 1]), (1000, [2, 3, 1, 2, 2] * 2)]
)
def test_they_agree_with_independent_libraries(students, sizes):
    data = rows(students, sizes)
    results = [script(row) for row in data]
    found = analyse(results)
    questions = list(found.questions.values())
    parts = [part for question in questions for part in question.parts.values()]
    whole = by_question(data)
    split = np.array([[float(mark) for marks in row for mark in marks] for row in data])
    for columns, matrix, worths in (questions, whole, sizes), (parts, split, 1):
        assert [c.difficulty for c in columns] == pytest.approx(matrix.mean(axis=0) / worths)
        assert [c.discrimination for c in columns] == pytest.approx(corrected(matrix))

    expected, interval = alpha(whole)
    assert found.reliability.alpha == pytest.approx(expected)
    # pingouin rounds its interval to three places.
    assert found.reliability.interval == pytest.approx(interval, abs=0.00051)

    shares = whole.sum(axis=1) / sum(sizes)
    summary = [shares.mean(), np.median(shares), shares.std(ddof=1), shares.min(), shares.max()]
    assert list(Scores(results).summary.values()) == pytest.approx(summary)


def test_the_interval_holds_at_one_degree_of_freedom():
    found = analyse([script([[0], [0]]), script([[1], ["1/2"]])]).reliability
    assert found.alpha == pytest.approx(8 / 9)
    assert found.interval == pytest.approx(1 - stats.f.ppf([0.975, 0.025], 1, 1) / 9)


def test_a_dropped_part_counts_nowhere():
    data = rows(20, [2, 1, 2])
    found = analyse([changed(script(row), "1b", dropped=True) for row in data])
    matrix = by_question([[first[:1], *rest] for first, *rest in data])
    assert [q.discrimination for q in found.questions.values()] == pytest.approx(corrected(matrix))
    assert found.reliability.alpha == pytest.approx(alpha(matrix)[0])
    assert found.questions[FIRST].parts["1b"].dropped and not found.questions[FIRST].dropped


def test_a_script_with_an_open_mark_counts_only_in_the_means_of_its_other_parts():
    data = rows(20, [2, 1, 2])
    late = script([[1, None], [1], [1, 1]])
    found = analyse([*map(script, data), late])
    matrix, first = by_question(data), found.questions[FIRST]
    assert found.incomplete == [late]
    assert found.reliability[:2] == pytest.approx((alpha(matrix)[0], 20))
    assert first.discrimination == pytest.approx(corrected(matrix)[0])
    assert [len(c.shares) for c in (first, first.parts["1a"], first.parts["1b"])] == [20, 21, 20]


def test_a_part_that_is_mostly_unmarked_is_set_aside_and_the_scripts_are_kept():
    data = rows(20, [2, 1, 2])
    found = analyse([script([*row, [1 if n < 3 else None]]) for n, row in enumerate(data)])
    assert found.questions[4, "s"].waiting and not found.incomplete
    assert found.reliability[:3] == pytest.approx((alpha(by_question(data))[0], 20, 3))


def test_totals_alone_do_not_set_the_parts_aside():
    data = rows(5, [1, 1])
    total = replace(script([[None], [None]]), score=Fraction(1), unmarked=(), total_by_teacher=True)
    results = [*map(script, data), *[total] * 6]
    assert analyse(results).reliability.alpha == pytest.approx(alpha(by_question(data))[0])
    assert len(Scores(results).shares) == 11


def test_items_under_one_number_are_kept_apart():
    data = rows(30, [1, 2, 2])
    results = [script(row, "pqr" if n < 15 else "zqr") for n, row in enumerate(data)]
    found, matrix = analyse(results), by_question(data)
    assert found.questions[1, "z"].difficulty == pytest.approx(matrix[15:, 0].mean())
    assert found.questions[1, "z"].discrimination == pytest.approx(corrected(matrix[15:])[0])
    assert found.reliability.alpha is Undefined.DIFFERENT_QUESTIONS
    most = analyse(results[:20]).reliability
    assert most[:2] == pytest.approx((alpha(matrix[:15])[0], 15))


def test_each_case_has_its_own_mean():
    marks = [("easy", [2, 2]), ("easy", [2, 0]), ("hard", [1, 0])]
    found = analyse([script([row], case=case, worth=2) for case, row in marks])
    cases = found.questions[FIRST].cases
    assert {name: case.difficulty for name, case in cases.items()} == {"easy": 0.75, "hard": 0.25}


@pytest.mark.parametrize(
    ("data", "discrimination", "reliability"),
    [
        ([[[1], [0]]], Undefined.TOO_FEW, Undefined.TOO_FEW),
        ([[[1]], [[0]], [[1]]], Undefined.ONE_QUESTION, Undefined.ONE_QUESTION),
        ([[[1], [1]]] * 3, Undefined.NO_VARIANCE, Undefined.NO_TOTAL_VARIANCE),
        ([[[None], [None]]] * 3, Undefined.NO_MARKS, Undefined.TOO_FEW),
        ([[[0], [1]], [[1], [1]], [[1], [1]]], Undefined.NO_OTHER_VARIANCE, pytest.approx(0)),
        # In floats, 0.1 + 0.2 is not 0.3.
        (
            [[["0.1", "0.2"], [0]], [["0.3", 0], [0]], [[0, "0.3"], [0]]],
            Undefined.NO_VARIANCE,
            Undefined.NO_TOTAL_VARIANCE,
        ),
    ],
)
def test_what_is_undefined_says_why(data, discrimination, reliability):
    found = analyse([script(row) for row in data])
    assert found.questions[FIRST].discrimination is discrimination
    assert found.reliability.alpha == reliability


@pytest.mark.parametrize(
    ("marks", "flags"),
    [
        ("000000111111", []),
        ("111111000000", ["negative"]),
        ("100000000000", ["negative", "hard"]),
        ("000000000111", ["hard"]),
        ("011111111111", ["easy"]),
        ("010101010101", ["weak"]),
        ("000000000000", ["nobody"]),
        ("111100000", []),
    ],
)
def test_flags_for_students_from_weakest_to_strongest(marks, flags):
    results = [script([[mark], [Fraction(n, 12)]]) for n, mark in enumerate(marks)]
    assert analyse(results).questions[FIRST].flags == flags


def test_scores_fall_in_their_tenths_and_an_unmarked_script_is_no_zero():
    blank = script([[None]])
    settled = [script([[mark]]) for mark in (0, "0.29", "0.3", "0.9", 1)]
    scores = Scores([*settled, script([[1, None]]), blank])
    assert scores.settled == [1, 0, 1, 1, 0, 0, 0, 0, 0, 2]
    assert scores.provisional == [0, 0, 0, 0, 0, 1, 0, 0, 0, 0]
    assert scores.unmarked == [blank]
