"""Marking the ledger's scripts."""

import re
from collections import Counter
from fractions import Fraction
from math import lcm

from fairquiz.answers import ChoiceKey, Key, NumberKey, UnreadableError
from fairquiz.classes.student import Student
from fairquiz.core import Value
from fairquiz.errors import InputError, Place
from fairquiz.items.item import MODEL, ExplainRule
from fairquiz.marking.books import Book, Shelf, recorded_value, worth
from fairquiz.marking.filing import quoted
from fairquiz.marking.following import carried, follows
from fairquiz.marking.ledger import TOTAL, Ledger, Script
from fairquiz.marking.points import read_points
from fairquiz.marking.results import Marked, Marks, Result, points_text
from fairquiz.quizzes import record

_ZERO = Fraction(0)
_DATE = re.compile(
    r"\d+([-/.] ?\d+){2}|\d\W*(jan|feb|m[aä]r|mrz|apr|ma[yi]|ju[nl]|aug|sep|o[ck]t|nov|de[cz]|월)"
    r"|^[a-z]{3}\W+\d+$",
    re.IGNORECASE,
)
# The days from 1900 to the years 2020 to 2039, which is what a date's cell holds.
_DATE_SERIAL = range(43831, 51136)
_MADE_A_DATE = "a spreadsheet may have made a date of a fraction"


def mark_all(ledger: Ledger, shelf: Shelf) -> Marks:
    papers = shelf.current.record.papers
    owners = Counter(_identity(script.student) for script in ledger.scripts.values())
    results = []
    for key, script in ledger.scripts.items():
        book = shelf.edition(script.edition)
        if book is None or not all(id in book.questions for id in script.questions):
            raise InputError(
                f"the marks in this folder are of papers that its {record.FILE} does not hold. "
                "Restore that file, or move the marks folder and marks.csv elsewhere.",
                Place(str(shelf.current.folder)),
            )
        twice = bool(script.student.id) and owners[_identity(script.student)] > 1
        dropped = {*ledger.dropped, *ledger.dropped_in.get(script.edition, ())}
        results.append(_result(key, script, book, dropped, twice))
    results.sort(key=lambda each: each.book.number)
    order = {_identity(p.student) or p.code: at for at, p in reversed([*enumerate(papers)])}
    results.sort(
        key=lambda each: order.get(_identity(each.student), order.get(each.key, len(papers)))
    )
    seen = {each.key for each in results} | {_identity(each.student) for each in results} - {""}
    in_lms = bool(results) and all(each.code is None for each in results)
    missing = [
        paper
        for paper in papers
        if paper.status == "current"
        and seen.isdisjoint([paper.code, _identity(paper.student)])
        and not (paper.spare or (in_lms and paper.student == Student()))
    ]
    books = Counter(each.book for each in results).most_common(1)
    strays = [f"{Place(each.file, each.line)}: {each.why}" for each in ledger.strays]
    return Marks(results, missing, strays, books[0][0] if books else shelf.current)


def _identity(student: Student) -> str:
    return f"id {student.id.casefold()}" if student.id else ""


def _result(
    key: str, script: Script, book: Book, dropped: set[tuple[str, str]], twice: bool
) -> Result:
    paper = book.papers.get(key)
    if paper and paper.student != Student():
        script.student, script.account = paper.student, paper.account or script.account
    parts = [
        part for id in script.questions for part in _question(script, book, book.questions[id])
    ]
    if dropped:
        parts = [p._replace(dropped=(p.question.item, p.name) in dropped) for p in parts]
    counted = [part for part in parts if not part.dropped]
    most = _sum([part.worth for part in counted])
    score = _sum([part.points for part in counted if part.points])
    doubts = script.doubts + ["this student has another script, and the later counts"] * twice
    problems = _open([part for part in counted if part.points is None])
    if TOTAL in script.marks:
        doubts += ["your total may include a dropped part"] * (len(counted) < len(parts))
        total, now = script.marks[TOTAL], f"{points_text(score)}/{points_text(most)}"
        if script.basis is None or script.basis[0] != total:
            script.basis = total, now
        try:
            given = read_points(total, most)
        except UnreadableError as error:
            problems.append(f"the total is {quoted(total)}: {error}")
        else:
            moved = f"the parts went from {script.basis[1]} to {now} after your total of {total}"
            score, problems = given, [moved] * (script.basis[1] != now and given != score)
    return Result(
        key=key,
        book=book,
        code=script.code,
        student=script.student,
        account=script.account,
        parts=parts,
        score=score,
        most=most,
        problems=(*problems, *([] if script.accepted else doubts)),
        total_by_teacher=TOTAL in script.marks,
    )


def _sum(points: list[Fraction]) -> Fraction:
    """Over one denominator, which is several times faster than adding fractions."""
    ratios = [each.as_integer_ratio() for each in points]
    common = lcm(*{bottom for _, bottom in ratios})
    return Fraction(sum([top * common // bottom for top, bottom in ratios]), common)


def _open(parts: list[Marked]) -> list[str]:
    problems = [
        f"{p.name} is {quoted(p.answer)}: {p.why}" for p in parts if p.verdict == "unreadable"
    ]
    for verdict, what in (
        ("for the teacher", "your mark"),
        ("not in the file", "an answer or a mark"),
    ):
        if names := [part.name for part in parts if part.verdict == verdict]:
            problems.append(f"{', '.join(names)} {'needs' if len(names) == 1 else 'need'} {what}")
    return problems


def _question(script: Script, book: Book, question: record.Question) -> list[Marked]:
    parts: list[Marked] = []
    keys: list[Key] = []
    slipped = False
    for index in range(len(question.parts)):
        keys.append(key := book.key(question, index))
        marked = _part(script, book, question, index, key)
        if marked.verdict in ("wrong", "too coarse", "partly right"):
            if slipped and _follows(book, marked, keys, parts):
                points = marked.worth if book.record.follow_through else marked.points
                marked = marked._replace(verdict="follows through", points=points)
            slipped = True
        parts.append(marked)
    if script.marks:
        return [
            _overridden(p, script.marks[p.name]) if p.name in script.marks else p for p in parts
        ]
    return parts


def _part(script: Script, book: Book, question: record.Question, index: int, key: Key) -> Marked:
    part = question.parts[index]
    answer = script.answers.get(part.name)
    most, text = worth(part.points), answer.text if answer else ""
    head = part.name, question, index, text
    if answer and answer.unreadable:
        return Marked(*head, "unreadable", None, most, why=answer.unreadable)
    if key.kind == "explain":
        if answer and answer.chosen:
            return _explanation(book, Marked(*head, "wrong", _ZERO, most), answer.chosen)
        # Nobody types up a paper's explanations, so only in an LMS is a blank the student's own.
        if script.code or text:
            return Marked(*head, "for the teacher", None, most)
    if answer is None:
        return Marked(*head, "not in the file", None, most)
    try:
        mark = key.mark(text)
    except UnreadableError as error:
        why = _MADE_A_DATE if key.kind == "number" and _DATE.search(text[:40]) else str(error)
        return Marked(*head, "unreadable", None, most, why=why)
    if mark.verdict == "right":
        return Marked(*head, "right", most, most)
    if (
        len(text) == 5
        and text.isdecimal()
        and int(text) in _DATE_SERIAL
        and not mark.misconceptions
    ):
        return Marked(*head, "unreadable", None, most, why=_MADE_A_DATE)
    points = mark.credit * most if mark.credit else _ZERO
    return Marked(*head, mark.verdict, points, most, mark.misconceptions)


def _explanation(book: Book, wrong: Marked, chosen: str) -> Marked:
    if chosen == MODEL:
        return wrong._replace(verdict="right", points=wrong.worth)
    rule = book.edition.draws[wrong.question.id].slot.item.parts[wrong.position]
    offered = rule.wrong if isinstance(rule, ExplainRule) else ()
    known = (each.misconception for each in offered if each.name == chosen)
    return wrong._replace(misconceptions=tuple(filter(None, known)))


def _follows(book: Book, marked: Marked, keys: list[Key], before: list[Marked]) -> bool:
    draw = book.edition.draws[marked.question.id]
    sources = draw.slot.item.sources[marked.position]
    if all(before[at].verdict == "right" for at in sources):
        return False
    earlier: dict[int, tuple[Value, Value]] = {}
    for at in sources:
        key, part = keys[at], before[at]
        if not part.answer or part.verdict == "unreadable":
            continue
        if isinstance(key, NumberKey):
            earlier[at] = carried(key, key.parse(part.answer).value)
        elif isinstance(key, ChoiceKey):
            value = recorded_value(draw.options[at][key.labels.index(key.parse(part.answer))])
            earlier[at] = value, value
    return follows(draw, marked.position, keys[-1], marked.answer, earlier)


def _overridden(part: Marked, mark: str) -> Marked:
    try:
        points = read_points(mark, part.worth)
    except UnreadableError as error:
        return part._replace(answer=mark, verdict="unreadable", points=None, why=str(error))
    part = part._replace(points=points, by_teacher=True)
    if points == part.worth:
        return part._replace(verdict="right", misconceptions=(), why="")
    if part.verdict in ("wrong", "too coarse", "follows through"):
        return part
    return part._replace(verdict="partly right" if points else "wrong", why="")
