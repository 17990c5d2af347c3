"""Whether each misconception faded, and which ones each student still holds."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from math import comb
from typing import Literal, NamedTuple, TypeAlias

from fairquiz.marking.results import Marked
from fairquiz.terms.builds import Standing
from fairquiz.terms.gradebook import Gradebook, Row

Outcome: TypeAlias = Literal["not faded", "unclear", "not asked again", "faded"]
OUTCOMES: tuple[Outcome, ...] = ("not faded", "unclear", "not asked again", "faded")
FEWEST = 5
"""With fewer students than this, even if all stop, chance explains it more often than LEVEL."""
LEVEL = Fraction(1, 20)


class Count(NamedTuple):
    showed: int
    exposed: int


class Change(NamedTuple):
    """Among the students who met a misconception in one build, and again later."""

    students: int
    before: int
    after: int
    stopped: int

    @property
    def began(self) -> int:
        return self.after - self.before + self.stopped

    @property
    def chance(self) -> Fraction:
        """The one-sided sign test: P(X ≥ stopped), for X ~ Binomial(stopped + began, 1/2)."""
        n = self.stopped + self.began
        return Fraction(sum(comb(n, k) for k in range(self.stopped, n + 1)), 2**n)

    @property
    def outcome(self) -> Outcome:
        if not self.students:
            return "not asked again"
        if 2 * self.after <= self.before:
            return "faded" if self.chance <= LEVEL else "unclear"
        return "not faded" if self.after >= FEWEST else "unclear"


class Trend(NamedTuple):
    id: str
    counts: list[Count]
    """One for each graded build."""
    start: int
    """The place of the build after which it is taken to have been retaught."""
    change: Change
    holders: list[Row]
    """Who showed it the last time that they could."""


def exposures(standing: Standing) -> dict[str, bool]:
    """The misconceptions that a script's answers could have shown, and whether they did."""
    parts = [part for part in standing.parts if part.answer]
    known = (each for part in parts for each in part.question.parts[part.position].mistakes)
    possible = {each.misconception: False for each in known if each.misconception}
    return possible | {id: True for part in parts for id in part.misconceptions}


def trends(book: Gradebook) -> list[Trend]:
    """Of each misconception that someone showed. Those that need teaching come first."""
    seen: dict[str, dict[int, dict[int, bool]]] = defaultdict(lambda: defaultdict(dict))
    for student, row in enumerate(book.rows):
        for at, standing in enumerate(row.standings):
            for id, showed in exposures(standing).items():
                seen[id][student][at] = showed
    found = [
        _trend(id, histories, book)
        for id, histories in seen.items()
        if any(any(each.values()) for each in histories.values())
    ]
    return sorted(found, key=lambda t: (OUTCOMES.index(t.change.outcome), -len(t.holders), t.id))


def _trend(id: str, histories: dict[int, dict[int, bool]], book: Gradebook) -> Trend:
    """`histories` has, by student and by build, whether it was shown."""
    places = range(len(book.builds))
    columns = [[each[at] for each in histories.values() if at in each] for at in places]
    counts = [Count(sum(column), len(column)) for column in columns]
    start = next(at for least in (FEWEST, 1) for at in places if counts[at].showed >= least)
    pairs = [(h[start], h[max(h)]) for h in histories.values() if start in h and max(h) > start]
    change = Change(
        students=len(pairs),
        before=sum(first for first, _ in pairs),
        after=sum(last for _, last in pairs),
        stopped=pairs.count((True, False)),
    )
    holders = [book.rows[student] for student, h in histories.items() if h[max(h)]]
    return Trend(id, counts, start, change, holders)


def latest_evidence(standings: Sequence[Standing]) -> list[Marked]:
    """A student's last answers to each item, and to each misconception. Later ones overrule."""
    parts, items, misconceptions = [], set[str](), set[str]()
    for standing in reversed(standings):
        for part in standing.parts:
            held = tuple(id for id in part.misconceptions if id not in misconceptions)
            if held or part.question.item not in items:
                parts.append(part._replace(misconceptions=held))
        items.update(part.question.item for part in standing.parts)
        misconceptions.update(exposures(standing))
    return parts
