"""A ledger of format version 1 becomes one baseline import and its decisions."""

from fractions import Fraction

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from fairquiz.marking import log
from fairquiz.marking.decisions import points_of
from fairquiz.marking.editions import Editions
from fairquiz.marking.log import ID, MARK, NAME, TOTAL, Cells, Row, Shown
from fairquiz.marking.results import points_text
from fairquiz.marking.scripts import Ledger
from fairquiz.marking.totals import mark_all
from fairquiz.messages import Message
from fairquiz.rosters.student import Account, Student

BASELINE = "(version 1)"


class _Answer(Struct):
    text: str = ""
    chosen: str | None = None
    unreadable: str | None = None


class _Script(Struct):
    edition: int
    code: str | None
    student: Student
    questions: tuple[str, ...]
    source: str
    account: Account | None = None
    answers: dict[str, _Answer] = {}
    marks: Cells = {}
    filed: Cells = {}
    """The marks as files had them. Those in `marks` that differ were decided later."""
    basis: tuple[str, str] | None = None
    """The teacher's total, and what the parts came to when it was given."""
    doubts: list[str] = []
    accepted: bool = False
    replaced: list[dict[str, _Answer]] = []


class _Stray(Struct):
    file: str
    line: int
    why: str
    answers: dict[str, _Answer]


class _Ledger(Struct):
    scripts: dict[str, _Script] = {}
    strays: list[_Stray] = []
    dropped: list[tuple[str, str]] = []
    dropped_in: dict[int, list[tuple[str, str]]] = {}
    given: dict[str, Cells] = {}
    outdated: dict[str, list[Cells]] = {}
    sheet: str = ""
    column: str | None = None


def migrate(data: bytes, editions: Editions) -> Ledger:
    old = msgspec.json.decode(data, type=_Ledger)
    new = log.Log(entries=[], rows=[], sheet=old.sheet, column=old.column)
    rows = [_row(key, script, editions) for key, script in old.scripts.items()]
    for n, each in enumerate(old.strays, 1):
        why = _said(f"{each.file}: {each.why}")
        rows.append(Row(f"ROW-{n}", _texts(each.answers), doubts=(why,)))
    lines = [*range(1, len(old.scripts) + 1), *(each.line for each in old.strays)]
    new.entries.append(log.Import(BASELINE, [*map(new.place, rows)], lines))
    new.entries += [log.Drop(old.dropped)] if old.dropped else []
    new.entries += [log.Drop(parts, edition=at) for at, parts in old.dropped_in.items() if parts]
    ledger = Ledger(new)
    for key, script in old.scripts.items():
        for name in sorted({*script.marks, *script.filed}):
            if (mark := script.marks.get(name, "")) != script.filed.get(name):
                out_of = {name: float(points_of(key, ledger, editions).get(name, 0))}
                ledger.add(log.Edit(key, {name + MARK: mark}, out_of))
    _carry_doubts(old, ledger, editions)
    return ledger


def _said(text: str) -> Message:
    return Message("ledger.version 1", text=text)


def _texts(answers: dict[str, _Answer]) -> Cells:
    return {name: each.text for name, each in answers.items() if each.text}


def _row(key: str, script: _Script, editions: Editions) -> Row:
    recorded = editions.numbered(script.edition)
    known = recorded and all(id in recorded.questions for id in script.questions)
    parts = recorded.parts(script.questions) if recorded and known else {}
    points = {name: float(part.points) for name, part in parts.items()}
    points[TOTAL] = round(sum(points.values()), 9)
    who = {ID: script.student.id, NAME: script.student.name}
    return Row(
        key,
        _texts(script.answers)
        | {name + MARK: mark for name, mark in script.filed.items() if mark}
        | {name: text for name, text in who.items() if text},
        script.edition,
        script.questions,
        script.code,
        account=script.account,
        blank=tuple(name for name, each in script.answers.items() if not each.text),
        out_of={name: points.get(name, 0) for name in script.filed},
        details={
            name: log.Answer(each.text, each.chosen, _said(w) if (w := each.unreadable) else None)
            for name, each in script.answers.items()
            if each.chosen or each.unreadable
        },
        doubts=tuple(map(_said, script.doubts)),
        earlier=tuple(map(_texts, script.replaced)),
    )


def _carry_doubts(old: _Ledger, ledger: Ledger, editions: Editions) -> None:
    """What was final stays final, unless its points have changed under a mark of the teacher's."""
    marks, last = mark_all(ledger, editions), {}
    for result in marks.results:
        script, cells = old.scripts[result.key], old.given.get(result.key, {})
        parts = sum((p.points for p in result.parts if p.points and not p.dropped), Fraction(0))
        now = f"{points_text(parts)}/{points_text(result.most)}"
        settled = {"ledger.untyped", "ledger.shared code", "ledger.names another"}
        if script.basis is None or script.basis[1] == now:
            settled.add("ledger.total")
        accepted = {
            each.token: each.message
            for each in result.doubts
            if each.message.key in settled
            or (script.accepted and each.message.key != "ledger.total")
        }
        if accepted:
            ledger.add(log.Accept(result.key, accepted))
        if cells.get("max") not in (None, points_text(result.most)):
            unsure = {name + MARK: mark for name, mark in script.marks.items() if mark != "0"}
            if unsure:
                ledger.add(log.Edit(result.key, unsure, unsure=True))
        last[result.key] = Shown(cells, doubts=tuple(each.token for each in result.doubts))
    last |= {paper.code: Shown() for paper in marks.missing}
    for key, row in last.items():
        points = points_of(key, ledger, editions)
        last[key] = replace(row, out_of={name: float(each) for name, each in points.items()})
    last |= {each.key: Shown(doubts=(each.doubt.token,)) for each in marks.strays}
    revisions = [{key: Shown(row)} for key, rows in old.outdated.items() for row in rows]
    ledger.log.revisions = [log.Revision(len(ledger.log.entries), r) for r in (*revisions, last)]
