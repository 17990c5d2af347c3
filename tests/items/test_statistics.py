"""The statistics functions against mpmath, and how approximate values are shown and marked."""

import csv
import random
import re
from fractions import Fraction
from itertools import pairwise

import mpmath
import pytest

import fairquiz
from fairquiz.answers import NumberKey
from fairquiz.answers.spellings import interval, spellings
from fairquiz.core import Approximate
from fairquiz.document.notation import working_tex
from fairquiz.errors import InputError, Place
from fairquiz.items.language.expressions import Expression
from fairquiz.items.language.scope import Scope, plain
from fairquiz.marking.editions import RecordedEdition
from fairquiz.system.wording import wording
from fairquiz.system.yamlfile import Node
from support import edited, record, write

ITEM = """\
id: root
topic: statistics
title: A root
draw:
  a: between(2, 400)
  b: sqrt(a + 0.1)
text: Take {{ a }}, or {{ b }}.
parts:
  - name: root
    ask: What is the root of a + 0.1?
    answer: b
    tolerance: 1%
    mistakes:
      gap-reversed: 2 * b
  - name: more
    ask: And three times that?
    answer: 3 * root
    tolerance: 0.02
solution: It is {{ working(more) }}.
"""


def worked(source, **names):
    scope = Scope({})
    scope.update(names)
    return Expression.read(Node(source, Place("item"), Place("item")), names)(scope)


def value(source, **names):
    return plain(worked(source, **names))


def real(number):
    return mpmath.mpf(number.numerator) / number.denominator


@pytest.mark.parametrize(
    ("source", "low", "high", "reference"),
    [
        ("sqrt(x)", 0, 10**6, mpmath.sqrt),
        ("exp(x)", -90, 90, mpmath.exp),
        ("log(x)", 0, 1000, mpmath.log),
        ("log(x, 2)", 0, 1000, lambda x: mpmath.log(x, 2)),
        ("normal_cdf(x)", -13, 5, mpmath.ncdf),
        ("normal_quantile(x)", 0, 1, lambda p: mpmath.sqrt(2) * mpmath.erfinv(2 * p - 1)),
        (
            "normal_quantile(x / 10**30)",
            0,
            1,
            lambda p: 2 ** mpmath.mpf(0.5) * mpmath.erfinv(2 * p / 10**30 - 1),
        ),
        ("binomial_tail(7, 20, x)", 0, 1, lambda p: mpmath.betainc(7, 14, 0, p, True)),
        (
            "binomial_cdf(480, 1000, 0.4 + x / 5)",
            0,
            1,
            lambda p: mpmath.betainc(520, 481, 0, (3 - p) / 5, True),
        ),
        (
            "binomial_pmf(20, 50, 0.2 + x / 2)",
            0,
            1,
            lambda x: mpmath.binomial(50, 20) * ((2 + 5 * x) / 10) ** 20 * ((8 - 5 * x) / 10) ** 30,
        ),
        (
            "mean([sqrt(x), 1, exp(x)]) ** -3",
            0,
            9,
            lambda x: (3 / (mpmath.sqrt(x) + 1 + mpmath.exp(x))) ** 3,
        ),
    ],
)
def test_functions_agree_with_mpmath(source, low, high, reference):
    rng = random.Random(source)
    with mpmath.workdps(120):
        for _ in range(15):
            x = low + (high - low) * Fraction(rng.randrange(1, 997), 997)
            assert abs(real(value(source, x=x)) / reference(real(x)) - 1) < mpmath.mpf("1e-50")


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("sqrt(9/4)", "3/2"),
        ("sqrt(2) ** 2", "2"),
        ("sqrt(8) - 2 * sqrt(2)", "0"),
        ("1 if sqrt(18) == 3 * sqrt(2) and sqrt(2) < 1.5 else 0", "1"),
        ("ceil(log(8, 2))", "3"),
        ("floor(-sqrt(2))", "-2"),
        ("round(normal_quantile(0.975), 2)", "49/25"),
        ("normal_cdf(0)", "1/2"),
        ("comb(52, 5)", "2598960"),
        ("binomial_tail(8, 10, 1/2)", "7/128"),
        ("binomial_cdf(0, 5, 0) + binomial_pmf(5, 5, 1)", "2"),
        ("sqrt(1/0)", "undefined"),
        ("1 / (sqrt(2) - sqrt(2))", "undefined"),
        ("max(1, 3, 2) + min([5, 4, 6]) + max([1])", "8"),
        ("mean([1, 2, 6])", "3"),
        ("(-2) ** 2 + (2 ** 3) ** 2", "68"),
        ("-sum([sqrt(2), 1]) + 1", "≈-1.414213562373095"),
    ],
)
def test_values(source, text):
    assert str(value(source)) == text


@pytest.mark.parametrize(
    ("source", "tex"),
    [
        ("sqrt(2)", r"\sqrt{2} \approx 1.414"),
        ("1 - normal_cdf(2)", r"1 - \Phi\left(2\right) \approx 0.02275"),
        ("2 * x", r"2 \times 1.73205\ldots \approx 3.464"),
        ("max(1, 3, 2)", r"\max\left(1, 3, 2\right) = 3"),
        ("comb(5, 2) * (-2) ** 2", r"\binom{5}{2} \times (-2)^{2} = 40"),
    ],
)
def test_working(source, tex):
    assert working_tex(worked(source, x=value("sqrt(3)")), wording("en")) == tex


def test_a_rate_that_two_gaps_share_is_worked_out_once():
    tables = {name: value(f"Table({n}, 1, 2, 3)") for n, name in enumerate("abc", 4)}
    lines = worked(
        "max(max(abs(TPR(a) - TPR(b)), abs(TPR(a) - TPR(c))), abs(TPR(b) - TPR(c)))", **tables
    ).derivation()
    assert len(lines) == 3 + 1


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("sqrt(-1)", "no square root"),
        ("exp(10**30)", "from -90 to 90"),
        ("log(0)", "above 0"),
        ("comb(10**9, 10**8)", "from 0 to 1000"),
        ("normal_cdf(10**9)", "from -13 to 13"),
        ("normal_quantile(1)", "strictly between"),
        ("binomial_tail(3, 10**9, 0.5)", "≤ 1000"),
        ("sqrt(2) ** (10**9)", "too large"),
        ("exp(-90) * exp(-90)", "40 digits"),
        ("Table(sqrt(2), 1, 1, 1)", "Round it first"),
        (f"[{', '.join(['normal_quantile(0.3)'] * 25)}]", "20,000"),
    ],
)
def test_extreme_arguments_are_refused(source, said):
    with pytest.raises(InputError, match=said):
        value(source)


def test_an_item_keeps_its_own_meaning_of_a_name():
    names = {"mean": value("TPR"), "sqrt": value("PPV"), "t": value("Table(1, 2, 3, 4)")}
    assert value("mean(t) + sqrt(t)", **names) == Fraction(1, 4) + Fraction(1, 3)
    assert value("[1, 3] | mean", **names) == 2


@pytest.mark.parametrize(
    ("key", "right", "wrong"),
    [
        ("200", ["198.01", "201.99"], ["198", "202"]),
        ("-1/5000", ["-0.000199"], ["-0.000198", "0", "0.0002"]),
        ("0", ["0", "0.00"], ["0.0000001"]),
    ],
)
def test_a_relative_tolerance(key, right, wrong):
    marker = NumberKey(Fraction(key), tolerance=Fraction(1, 100), relative=True)
    assert all(marker.mark(each).credit for each in right)
    assert not any(marker.mark(each).credit for each in wrong)
    low, high = interval(marker, Fraction(key), 9)
    assert all(low <= Fraction(each) <= high for each in right)
    assert not any(low <= Fraction(each) <= high for each in wrong)


def test_an_lms_lists_decimals_of_an_approximate_key():
    listed = spellings(NumberKey(Approximate("1.414213562373095"), tolerance=Fraction(1, 100)))
    assert {"1.414", "1.41", "1.42", "1.405", "1.41421"} <= {*listed}
    assert not [each for each in listed if re.search(r"/\d{5}", each)]


def built(tmp_path, formats, item=ITEM, settings=""):
    write(tmp_path / "root.yaml", item)
    quiz = write(tmp_path / "quiz.yaml", f"seed: s\n{settings}questions: [root.yaml]\n")
    return fairquiz.build(quiz, out=tmp_path / "out", formats=formats, spare=1, variants=2)


def test_the_record_marks_by_the_stated_tolerance(tmp_path):
    built(tmp_path, ["json"])
    edition = RecordedEdition(tmp_path / "out")
    for question in edition.record.questions:
        root = (question.parameters["a"] + 0.1) ** 0.5
        first, second = (edition.key(question, index) for index in (0, 1))
        assert [first.mark(f"{root * n:f}").credit for n in (0.991, 1.009, 1.011)] == [1, 1, 0]
        assert [second.mark(f"{3 * root + n:f}").credit for n in (-0.019, 0.021)] == [1, 0]
        assert first.mark(f"{root * 2.018:f}").misconceptions == ("gap-reversed",)
        assert "less than 1% of" in question.parts[0].prompt
        assert "less than 0.02 from" in question.parts[1].prompt
        assert question.parts[0].answer.startswith(f"≈{root:.12f}"[:10])


def test_following_through_has_the_parts_tolerance(tmp_path):
    built(tmp_path, ["json"], settings="follow_through: true\n")
    code = record(tmp_path / "out")["papers"][0]["code"]
    fairquiz.grade(tmp_path / "out", write(tmp_path / "r.csv", f"code,1a,1b\n{code},50,150.015\n"))
    with next((tmp_path / "out").rglob("marks.csv")).open(encoding="utf-8-sig") as file:
        (row,) = csv.DictReader(file)
    assert (row["1a"], row["1b"]) == ("0", "1")


def test_options_of_an_approximate_key_look_alike_and_lie_apart(tmp_path):
    built(tmp_path, ["json"], edited(ITEM, "1%", "10%"), "numbers: choice\n")
    for question in record(tmp_path / "out")["questions"]:
        options = question["parts"][0]["options"]
        shown = [re.search(r"approx (-?\d+\.(\d+))", each["text"]) for each in options]
        assert len(shown) == 4 and len({len(each[2]) for each in shown}) == 1
        numbers = sorted(float(each[1]) for each in shown)
        assert all(b - a > 0.099 * (a + b) for a, b in pairwise(numbers))


def test_no_export_holds_a_long_fraction(tmp_path):
    built(tmp_path, ["json", "html", "moodle", "canvas-json"])
    texts = [p for p in (tmp_path / "out").rglob("*") if p.suffix in (".json", ".html", ".xml")]
    assert len(texts) >= 4
    for path in texts:
        assert not re.search(r"\d{7}(/|\}\{)\d{7}", path.read_text(encoding="utf-8"))
