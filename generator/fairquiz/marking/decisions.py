"""The teacher's decisions, each checked and then added to the log."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from itertools import count
from typing import get_args

from fairquiz import limits
from fairquiz.answers import UnreadableError
from fairquiz.errors import InputError, unknown
from fairquiz.marking import log
from fairquiz.marking.editions import Editions, RecordedEdition, worth
from fairquiz.marking.log import (
    COMMENT,
    ID,
    MARK,
    NAME,
    ON_PAPER,
    TOTAL,
    Cells,
    Edit,
    is_work,
)
from fairquiz.marking.owners import Owners, head_of
from fairquiz.marking.points import read_points
from fairquiz.marking.results import Doubt, Marks
from fairquiz.marking.scripts import Ledger
from fairquiz.messages import Message
from fairquiz.rosters.identity import NOBODY, find_papers

EVERYONE = "all"
ByPart = Mapping[tuple[str, str], str]
"""Texts by WHO and part."""


def points_of(key: str, ledger: Ledger, editions: Editions) -> dict[str, Fraction]:
    """What each part of a script is worth, and its total less the parts that are dropped."""
    head = head_of(key, ledger.scripts.get(key), editions)
    recorded = editions.numbered(head.edition) if head else None
    if head is None or recorded is None:
        raise InputError(Message("marking.unmatched", key=key))
    points, total = {}, Fraction(0)
    for question in map(recorded.questions.__getitem__, head.questions):
        for part in question.parts:
            points[part.name] = worth(part.points)
            if not ledger.is_dropped(question.item, part.name, recorded.number):
                total += points[part.name]
    return points | {TOTAL: total}


def edit(
    ledger: Ledger, editions: Editions, answers: ByPart, marks: ByPart, comments: ByPart
) -> None:
    """A script's answers are one decision. Each mark and comment is one of its own."""
    if not (answers or marks or comments):
        return
    directory = Owners(ledger, editions).directory

    def find(who: str, part: str, others: Collection[str]) -> tuple[str, str, dict[str, Fraction]]:
        points, name = points_of(key := directory.one(who), ledger, editions), part.strip().lower()
        if name not in (known := [*(each for each in points if each != TOTAL), *others]):
            raise InputError(unknown("part", name, known))
        return key, name, points

    typed: dict[str, Cells] = {}
    for (who, part), text in answers.items():
        key, name, _ = find(who, part, [ID, NAME])
        typed.setdefault(key, {})[name] = _within_limit(text)
    edits = [Edit(key, cells) for key, cells in typed.items()]
    for (who, part), mark in marks.items():
        key, name, points = find(who, part, [TOTAL])
        try:
            read_points(mark.strip() or "0", points[name])
        except UnreadableError as error:
            why = error.args[0]
            raise InputError(
                Message("marking.bad mark", mark=mark[:30], part=name, why=why)
            ) from None
        edits.append(Edit(key, {name + MARK: mark.strip()}, {name: float(points[name])}))
    for (who, part), text in comments.items():
        key, name, _ = find(who, part, [""])
        edits.append(Edit(key, {name + COMMENT if name else ON_PAPER: _within_limit(text)}))
    for each in edits:
        ledger.add(each)


def _within_limit(text: str) -> str:
    if len(text) > limits.COMMENT_LENGTH:
        raise InputError(Message("marking.too long", n=limits.COMMENT_LENGTH))
    return text.strip()


def give(ledger: Ledger, editions: Editions, scripts: Mapping[str, str]) -> None:
    """A row that had no known code is marked against the student's paper. Others keep their own."""
    for which, who in scripts.items():
        owners = Owners(ledger, editions)
        key, (paper,) = (
            owners.directory.one(which),
            find_papers(editions.current.record.papers, [who]),
        )
        rows = ledger.scripts[key].rows
        if rows and all(not row.questions or (row.by_id and row.code) for row in rows):
            cells = ledger.scripts[key].cells()
            if not any(
                cell.removesuffix(MARK) in (*editions.current.part_names, TOTAL) for cell in cells
            ):
                raise InputError(Message("marking.nothing to give", key=key))
            held = ledger.scripts[paper.code].cells()
            if any(is_work(cell) and held.get(cell, text) != text for cell, text in cells.items()):
                raise InputError(Message("marking.has answers", paper=paper.label))
            ledger.add(log.Give(key, paper.code, paper.code))
        elif key not in owners.work:
            raise InputError(Message("marking.nothing marked for", who=which))
        elif (
            (written_on := owners.paper(key))
            and written_on.student != NOBODY
            and written_on is not paper
        ):
            # The code stays free for the student whom the paper was printed for.
            copies = (f"{key}-{n}" for n in count(2))
            ledger.add(
                log.Give(key, next(k for k in copies if k not in ledger.scripts), paper.code)
            )
        else:
            ledger.add(log.Give(key, key, paper.code))


def excuse(ledger: Ledger, editions: Editions, whom: Collection[str]) -> None:
    if whom:
        owners = Owners(ledger, editions)
        for who in whom:
            key, *others = owners.directory.all(who)
            if any(owners.person(each) is not owners.person(key) for each in others):
                key = owners.directory.one(who)
            if (person := owners.person(key)) is None:
                raise InputError(Message("marking.unmatched", key=key))
            ledger.add(log.Excuse(person.papers[0].code if person.papers else key))


def forget(ledger: Ledger, editions: Editions, whom: Collection[str]) -> None:
    if whom:
        owners = Owners(ledger, editions)
        for who in whom:
            if (key := owners.directory.one(who)) not in (*owners.work, *owners.strays):
                raise InputError(Message("marking.nothing marked for", who=who))
            ledger.add(log.Forget(key))


def undo(ledger: Ledger, numbers: Iterable[int]) -> None:
    """An entry that moved a script goes only with the decisions made under the new key."""
    for number in sorted(numbers, reverse=True):
        standing = ledger.log.standing()
        if (entry := standing.get(number)) is None:
            raise InputError(Message("marking.no such entry", number=number))
        moves = log.moves(entry)
        later = [
            n
            for n, each in standing.items()
            if n > number and isinstance(each, Edit | log.Give) and each.script in moves.values()
        ]
        if later:
            raise InputError(Message("marking.undo later", number=number, later=later))
        ledger.add(log.Undo(number))


def drop(ledger: Ledger, marks: Marks, names: Iterable[str], kept: bool) -> None:
    """A name is that of a question, such as 3, or of a part. As e1:3 it is for one edition."""
    marked = {marks.edition, *(each.edition for each in marks.results)}
    for given in names:
        prefix, _, name = given.strip().lower().rpartition(":")
        meant = [each for each in marked if prefix in ("", f"e{each.number}")]
        own, *others = [_parts_named(each, name) for each in meant] or [[]]
        if any(each != own for each in others):
            ways = [f"e{number}:{name}" for number in sorted(each.number for each in meant)]
            raise InputError(Message("marking.which edition", name=name, ways=ways))
        if not own:
            raise InputError(unknown("question or part", given, marks.part_names))
        ledger.add(log.Drop(own, kept, meant[0].number if prefix else None))


def _parts_named(recorded: RecordedEdition, name: str) -> list[tuple[str, str]]:
    parts = {(q.item, part.name) for q in recorded.record.questions for part in q.parts}
    return sorted(each for each in parts if name in (each[1], each[1][:-1]))


def choose_attempts(ledger: Ledger, rule: log.AttemptRule | None) -> None:
    if rule not in (None, *get_args(log.AttemptRule)):
        raise InputError(unknown("value", str(rule), get_args(log.AttemptRule)))
    if rule and rule != ledger.attempts:
        ledger.add(log.Attempts(rule))


def doubts_of(marks: Marks) -> dict[str, tuple[Doubt, ...]]:
    """By script."""
    doubts = {each.key: each.doubts for each in marks.results if each.doubts}
    return doubts | {each.key: (each.doubt,) for each in marks.strays}


def accept(
    ledger: Ledger,
    owners: Owners,
    marks: Marks,
    whom: Collection[str],
    shown: Collection[str],
    first_new: int,
) -> Marks:
    """Accepts the doubts of `whom` whose tokens were `shown`. Returns the marks without them.

    Doubts that the teacher's own entries raised, from number `first_new` on, are accepted too.
    """
    everyone = any(who.strip().lower() == EVERYONE for who in whom)
    keys = set() if everyone else {key for who in whom for key in owners.directory.all(who)}
    tokens: set[str] = set()
    for key, doubts in doubts_of(marks).items():
        asked = everyone or key in keys
        accepted = {
            each.token: each.message
            for each in doubts
            if each.entry >= first_new or (asked and each.acceptable and each.token in shown)
        }
        if accepted:
            ledger.add(log.Accept(key, accepted))
            tokens.update(accepted)
    results = [
        replace(each, doubts=tuple(d for d in each.doubts if d.token not in tokens))
        if each.doubts
        else each
        for each in marks.results
    ]
    strays = [each for each in marks.strays if each.doubt.token not in tokens]
    return replace(marks, results=results, strays=strays)
