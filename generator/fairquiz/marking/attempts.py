"""A student's several attempts in an LMS, made into one result by the teacher's rule."""

from dataclasses import replace
from fractions import Fraction

from fairquiz.marking.log import AttemptRule, work_of
from fairquiz.marking.owners import Work, counted
from fairquiz.marking.results import Result
from fairquiz.messages import Message


def combined(results: list[Result], rule: AttemptRule | None) -> list[Result]:
    """One student's results, with one for all the attempts.

    An open attempt is settled first, and the teacher's total for one stands for all.
    """
    attempts = [each for each in results if each.code is None]
    if len(attempts) < 2:
        return results
    papers = [each for each in results if each.code]
    if unsettled := [each for each in attempts if each.provisional]:
        return [*papers, unsettled[0]]
    if totalled := [each for each in attempts if each.total_by_teacher]:
        return [*papers, totalled[-1]]
    if rule == "highest":
        return [*papers, max(reversed(attempts), key=_share)]
    last = attempts[-1]
    mean = sum(map(_share, attempts), Fraction(0)) / len(attempts)
    return [*papers, replace(last, score=mean * last.most, averaged=len(attempts))]


def _share(result: Result) -> Fraction:
    return result.score / result.most if result.most else Fraction(0)


def about_attempts(work: Work, own: list[Work], rule: AttemptRule | None) -> list[Message]:
    """Several attempts are a doubt until there is a rule, or if it needs dates that are missing."""
    head = work.head
    others = [each for each in own if not (each.head.code or head.code or each is work)]
    # An earlier report's view of this attempt, before it was finished, is no other attempt.
    others = [
        each
        for each in others
        if each.head.finished
        or each.script.decisions
        or (each.head.questions, each.head.when) != (head.questions, head.when)
    ]
    finished = [each.head for each in others if each.head.finished]
    dated = all(len(each.when) == len(head.when) > 0 for each in finished)
    if others and not dated and rule in (None, "first", "last"):
        return [Message("ledger.undated attempts", n=len(others) + 1)]
    if not rule:
        return [Message("ledger.attempts", n=len(others) + 1)] if others else []
    counting = {each.key for each in counted(own, rule)}
    if any(each.script.decisions and each.key not in counting for each in others):
        return [Message("ledger.other attempt")]
    if rule == "average" and any(_is_same(each, work) for each in others if each.head.finished):
        return [Message("ledger.same attempts")]
    return []


def _is_same(one: Work, other: Work) -> bool:
    """Whether two reports may show one attempt, as they do after a change of time zone."""
    cells = [work_of(each.script.cells(decisions=False)) for each in (one, other)]
    is_alike = one.head.questions == other.head.questions and cells[0] == cells[1]
    return is_alike and one.script.sources.keys().isdisjoint(other.script.sources)
