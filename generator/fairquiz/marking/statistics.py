"""Classical test statistics of a class's marks, in floats.

A dropped part counts nowhere. A mean uses every mark that is settled. Discrimination and alpha
compare marks within a script, so they use only the scripts in which no mark is open. A part that is
open in most scripts, as an essay is at first, is set aside, so that it does not rule them all out.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from itertools import groupby
from math import exp, lgamma, log
from operator import attrgetter, truediv
from statistics import correlation, fmean, median, stdev
from typing import Literal, NamedTuple, TypeAlias

from fairquiz.marking.results import Result, Verdict


class Undefined(Enum):
    """Why a statistic has no value."""

    NO_MARKS = "no marks"
    TOO_FEW = "too few papers"
    NO_VARIANCE = "no variance"
    NO_COMPLETE_VARIANCE = "no complete variance"
    NO_OTHER_VARIANCE = "no other variance"
    NO_TOTAL_VARIANCE = "no total variance"
    ONE_QUESTION = "one question"
    DIFFERENT_QUESTIONS = "different questions"


Statistic: TypeAlias = float | Undefined
Flag: TypeAlias = Literal["nobody", "negative", "hard", "easy", "weak"]
QuestionKey: TypeAlias = tuple[int, str]
"""The slot and the item."""

# The customary rules of thumb.
HARD, EASY, WEAK = 0.3, 0.9, 0.2
FEWEST_TO_FLAG = 10
SMALL_CLASS = 50
_ROUNDING = 1e-9


def _constant(values: Sequence[float]) -> bool:
    return max(values) - min(values) < _ROUNDING


def _mean(values: Sequence[float]) -> Statistic:
    return fmean(values) if values else Undefined.NO_MARKS


@dataclass
class Column:
    """The marks of one question or part, each as a share of its worth."""

    shares: list[float] = field(default_factory=list)
    pairs: list[tuple[float, float]] = field(default_factory=list)
    """From each complete script that has other marks: the share here, and that of the rest."""
    alone: bool = False
    """It is all that some script has."""

    @property
    def difficulty(self) -> Statistic:
        """The mean share, so that a higher one is easier."""
        return _mean(self.shares)

    @cached_property
    def discrimination(self) -> Statistic:
        """The corrected item-total correlation: Pearson's r with the rest of the script."""
        if not self.shares:
            return Undefined.NO_MARKS
        # Any two points lie on a line.
        if len(self.pairs) < 3:
            return Undefined.ONE_QUESTION if self.alone else Undefined.TOO_FEW
        own, rest = zip(*self.pairs, strict=True)
        if _constant(self.shares):
            return Undefined.NO_VARIANCE
        if _constant(own):
            return Undefined.NO_COMPLETE_VARIANCE
        return Undefined.NO_OTHER_VARIANCE if _constant(rest) else correlation(own, rest)

    @cached_property
    def flags(self) -> list[Flag]:
        """They follow the figures as shown, to two places."""
        if len(self.shares) < FEWEST_TO_FLAG:
            return []
        if not any(self.shares):
            return ["nobody"]
        mean, r = round(fmean(self.shares), 2), self.discrimination
        flags: list[Flag] = ["hard"] if mean < HARD else ["easy"] if mean > EASY else []
        if isinstance(r, Undefined) or len(self.pairs) < FEWEST_TO_FLAG:
            return flags
        if round(r, 2) < 0:
            return ["negative", *flags]
        # What nearly all get right, or wrong, cannot separate much.
        return flags or (["weak"] if round(r, 2) < WEAK else [])

    def pair(self, points: float, worth: float, total: float, most: float) -> None:
        if most - worth > _ROUNDING:
            self.pairs.append((points / worth, (total - points) / (most - worth)))
        else:
            self.alone = True


@dataclass
class PartColumn(Column):
    verdicts: Counter[Verdict] = field(default_factory=Counter)
    dropped: bool = False
    waiting: bool = False
    """It is open in most scripts."""


@dataclass
class QuestionColumn(Column):
    parts: dict[str, PartColumn] = field(default_factory=lambda: defaultdict(PartColumn))
    cases: dict[str, Column] = field(default_factory=lambda: defaultdict(Column))

    @property
    def dropped(self) -> bool:
        return all(part.dropped for part in self.parts.values())

    @property
    def waiting(self) -> bool:
        return all(part.waiting or part.dropped for part in self.parts.values())


class Reliability(NamedTuple):
    alpha: Statistic
    papers: int = 0
    questions: int = 0
    interval: tuple[float, float] | None = None


class Analysis(NamedTuple):
    questions: dict[QuestionKey, QuestionColumn]
    reliability: Reliability
    incomplete: list[Result]
    """Left out of discrimination and reliability."""


def analyse(results: Sequence[Result]) -> Analysis:
    questions = _columns(results)
    incomplete = []
    matrices: dict[tuple[QuestionKey, ...], list[list[float]]] = defaultdict(list)
    for result in results:
        row = _enter(result, questions)
        if row is None:
            incomplete.append(result)
        else:
            matrices[tuple(row)].append(list(row.values()))
    matrix = max(matrices.values(), key=len, default=[])
    shared = not matrix or 2 * len(matrix) > len(results) - len(incomplete)
    found = reliability(matrix) if shared else Reliability(Undefined.DIFFERENT_QUESTIONS)
    return Analysis(questions, found, incomplete)


def _columns(results: Sequence[Result]) -> dict[QuestionKey, QuestionColumn]:
    questions: dict[QuestionKey, QuestionColumn] = defaultdict(QuestionColumn)
    lead = Counter[tuple[QuestionKey, str]]()
    """By how many the open marks outnumber the settled ones."""
    facts = attrgetter("question.slot", "question.item", "name", "dropped", "verdict")
    alike = Counter(
        (facts(part), part.points is None, result.total_by_teacher)
        for result in results
        for part in result.parts
    )
    for ((slot, item, name, dropped, verdict), is_open, has_total), n in alike.items():
        column = questions[slot, item].parts[name]
        if dropped:
            column.dropped = True
        elif not (is_open and has_total):
            column.verdicts[verdict] += n
            lead[(slot, item), name] += n if is_open else -n
    for (key, name), more in lead.items():
        questions[key].parts[name].waiting = more > 0
    return dict(sorted(questions.items()))


def _enter(
    result: Result, questions: dict[QuestionKey, QuestionColumn]
) -> dict[QuestionKey, float] | None:
    """Add a script to its columns. Returns its points by question, unless a mark is open."""
    parts = []
    earned: dict[QuestionKey, float] = {}
    worths: dict[QuestionKey, float] = {}
    unsettled = False
    for key, group in groupby(result.parts, attrgetter("question.slot", "question.item")):
        own, scored, most, is_open = [*group], 0.0, 0.0, False
        whole = questions[key]
        for part in own:
            column, worth = whole.parts[part.name], truediv(*part.worth.as_integer_ratio())
            if part.dropped or column.waiting or not worth:
                continue
            if part.points is None:
                is_open = unsettled = True
                continue
            points = truediv(*part.points.as_integer_ratio())
            column.shares.append(points / worth)
            parts.append((column, points, worth))
            scored, most = scored + points, most + worth
        if most and not is_open:
            earned[key], worths[key] = scored, most
            whole.shares.append(scored / most)
            whole.cases[own[0].question.case].shares.append(scored / most)
    if unsettled or not parts:
        return None
    total, most = sum(earned.values()), sum(worths.values())
    for column, points, worth in parts:
        column.pair(points, worth, total, most)
    for key, points in earned.items():
        questions[key].pair(points, worths[key], total, most)
    return earned


def _variance(values: Sequence[float]) -> float:
    """The standard library's is exact, and so far slower."""
    mean = fmean(values)
    return fmean([(value - mean) ** 2 for value in values])


def reliability(matrix: Sequence[Sequence[float]]) -> Reliability:
    """Cronbach's α = k/(k − 1) · (1 − Σ var(question) / var(total)), with Feldt's 95% interval.

    The ratio of the true 1 − α to the estimated one is F with n − 1 and (n − 1)(k − 1) degrees.
    """
    n, k = len(matrix), len(matrix[0]) if matrix else 0
    totals = [sum(row) for row in matrix]
    if n < 2:
        return Reliability(Undefined.TOO_FEW)
    if k < 2:
        return Reliability(Undefined.ONE_QUESTION)
    if _constant(totals):
        return Reliability(Undefined.NO_TOTAL_VARIANCE)
    alpha = k / (k - 1) * (1 - sum(map(_variance, zip(*matrix, strict=True))) / _variance(totals))
    low, high = (1 - (1 - alpha) * _f_quantile(p, n - 1, (n - 1) * (k - 1)) for p in (0.975, 0.025))
    return Reliability(alpha, n, k, (low, high))


def _f_quantile(p: float, d1: int, d2: int) -> float:
    """By bisection on x = d1·F / (d1·F + d2), which is Beta(d1/2, d2/2)."""
    x, step = 0.5, 0.25
    for _ in range(45):
        x += step if _incomplete_beta(x, d1 / 2, d2 / 2) < p else -step
        step /= 2
    return d2 * x / (d1 * (1 - x))


def _incomplete_beta(x: float, a: float, b: float) -> float:
    """I_x(a, b) = x^a (1 − x)^b / (a B(a, b)) · F(a + b, 1; a + 1; x), on the side that shrinks."""
    if x > (a + 1) / (a + b + 2):
        return 1 - _incomplete_beta(1 - x, b, a)
    total, term, n = 0.0, 1.0, 0
    while term > 1e-16:
        total += term
        term *= x * (a + b + n) / (a + 1 + n)
        n += 1
    return total / a * exp(a * log(x) + b * log(1 - x) + lgamma(a + b) - lgamma(a) - lgamma(b))


BANDS = 10


class Scores:
    """The totals as shares of their maximum. A provisional one is taken as it stands."""

    def __init__(self, results: Sequence[Result]) -> None:
        self.shares: list[float] = []
        self.settled, self.provisional = [0] * BANDS, [0] * BANDS
        """How many lie in each tenth. A boundary is in the band above, and 100% in the last."""
        self.unmarked: list[Result] = []
        """They have no mark yet, which is not a score of 0."""
        for result in results:
            marked = (part.points is not None and not part.dropped for part in result.parts)
            if not result.most or not (result.total_by_teacher or any(marked)):
                self.unmarked.append(result)
                continue
            share = result.score / result.most
            self.shares.append(float(share))
            bands = self.provisional if result.provisional else self.settled
            bands[min(int(share * BANDS), BANDS - 1)] += 1

    def _of(self, summary: Callable[[list[float]], float]) -> Statistic:
        return summary(self.shares) if self.shares else Undefined.NO_MARKS

    @property
    def summary(self) -> dict[str, Statistic]:
        return {
            "mean": self._of(fmean),
            "median": self._of(median),
            "deviation": Undefined.TOO_FEW if len(self.shares) == 1 else self._of(stdev),
            "lowest": self._of(min),
            "highest": self._of(max),
        }
