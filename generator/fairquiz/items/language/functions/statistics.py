"""Roots, logarithms, distributions and summaries, each with its working."""

import math
from fractions import Fraction
from functools import lru_cache

from fairquiz import limits
from fairquiz.core import Approximate, Formula, NoNumber, Step
from fairquiz.core.formulas import ONE, inputs, sum_of
from fairquiz.core.values import probability
from fairquiz.items.language.functions.general import numbers_in
from fairquiz.items.language.vocabulary import List, function
from fairquiz.messages import Message

Number = Step | Fraction | Approximate | NoNumber

_K, _N, _P = inputs(3)
_PMF = Formula("comb", _N, _K) * Formula("**", _P, _K) * Formula("**", ONE - _P, _N - _K)
_CDF = Formula("binomial", Formula("constant", leaf=0), _K, _N, _P)
_TAIL = Formula("binomial", _K, _N, _N, _P)


@lru_cache(maxsize=64)
def _formula(operator: str, count: int) -> Formula:
    if operator == "mean":
        return sum_of(inputs(count)) / Formula("constant", leaf=count)
    return Formula(operator, *inputs(count))


def _step(operator: str, *operands: Number) -> Step:
    return Step(None, _formula(operator, len(operands)), operands)


def _summary(operator: str, values: List) -> Step:
    numbers_in(values, Approximate, NoNumber)
    return _step(operator, *values)


@function(reserved=False)
def sqrt(value: Number) -> Step:
    """The square root."""
    return _step("sqrt", value)


@function(reserved=False)
def exp(value: Number) -> Step:
    """e to a power."""
    return _step("exp", value)


@function(reserved=False)
def log(value: Number, base: Number | None = None) -> Step:
    """The natural logarithm, or that to a base."""
    return _step("log", value) if base is None else _step("log", value, base)


@function(reserved=False)
def comb(n: Number, k: Number) -> Step:
    """The number of ways to choose k of n."""
    return _step("comb", n, k)


@function(reserved=False)
def normal_cdf(z: Number) -> Step:
    """Φ(z): the probability that a standard normal variable is at most z."""
    return _step("normal_cdf", z)


@function(reserved=False)
def normal_quantile(p: Number) -> Step:
    """The inverse of `normal_cdf`: `normal_quantile(0.975)` is about 1.96."""
    return _step("normal_quantile", p)


def _binomial(formula: Formula, k: int, n: int, p: Fraction) -> Step:
    if not 0 <= k <= n <= limits.TRIALS:
        raise ValueError(Message("core.trials", most=limits.TRIALS))
    probability(Fraction(p))
    return Step(None, formula, (k, n, p))


@function(reserved=False)
def binomial_pmf(k: int, n: int, p: Fraction | Approximate) -> Step:
    """The probability of exactly k successes in n trials, each with probability p."""
    return _binomial(_PMF, k, n, p)


@function(reserved=False)
def binomial_cdf(k: int, n: int, p: Fraction | Approximate) -> Step:
    """The probability of at most k successes."""
    return _binomial(_CDF, k, n, p)


@function(reserved=False)
def binomial_tail(k: int, n: int, p: Fraction | Approximate) -> Step:
    """The probability of at least k successes, for k from 0 to n."""
    return _binomial(_TAIL, k, n, p)


@function(reserved=False)
def mean(values: List) -> Step:
    """The mean of a list, with its working."""
    return _summary("mean", values)


@function(name="max")
def max_(values: List) -> Step:
    """The largest entry of a list. `max(a, b, c)` works too."""
    return _summary("max", values)


@function(name="min")
def min_(values: List) -> Step:
    """The smallest entry of a list. `min(a, b, c)` works too."""
    return _summary("min", values)


@function(reserved=False)
def floor(value: Fraction | Approximate) -> Fraction:
    """A number rounded down to a whole one."""
    return Fraction(math.floor(value))


@function(reserved=False)
def ceil(value: Fraction | Approximate) -> Fraction:
    """A number rounded up to a whole one."""
    return Fraction(math.ceil(value))
