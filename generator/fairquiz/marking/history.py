"""How marks came about: the log's entries, and for one student the working of each part."""

from dataclasses import dataclass
from typing import NamedTuple

from fairquiz.core import NoNumber
from fairquiz.errors import quoted
from fairquiz.marking import log
from fairquiz.marking.editions import Editions
from fairquiz.marking.log import (
    COMMENT,
    ID,
    MARK,
    NAME,
    NOTES,
    ON_PAPER,
    TOTAL,
    Cells,
    Entry,
    Import,
)
from fairquiz.marking.owners import Owners
from fairquiz.marking.results import Result, points_text
from fairquiz.marking.scripts import Ledger, Script
from fairquiz.marking.totals import mark_all
from fairquiz.messages import Message

_WORDED_KEYS = {each.value: Message(f"core.{each.name}") for each in NoNumber}
_OF_THE_PAPER = {
    TOTAL + MARK: "total",
    ON_PAPER: "paper comment",
    NOTES: "notes",
    ID: "id",
    NAME: "name",
}


class Event(NamedTuple):
    number: int
    """What `undo` takes."""
    what: Message
    undone: bool = False


class Working(NamedTuple):
    """A script's marks."""

    result: Result
    lines: list[Message]
    """For each part and for the total: what counts, and the entry that gave it."""


@dataclass(frozen=True)
class History:
    events: list[Event]
    workings: list[Working]
    """Empty for the whole class."""


def events(ledger: Ledger, owners: Owners, first: int = 1) -> list[Event]:
    standing = ledger.log.standing()
    return [
        Event(number, _describe(entry, owners), number not in standing)
        for number, entry in enumerate(ledger.log.entries[first - 1 :], first)
    ]


def history_of(ledger: Ledger, editions: Editions, who: str) -> History:
    owners = Owners(ledger, editions)
    keys = set(owners.directory.all(who))
    for person in filter(None, map(owners.person, [*keys])):
        keys.update(each.key for each in owners.by_person.get(person, ()))
        keys.update(paper.code for paper in person.papers)
    for entry in reversed(ledger.log.entries):
        keys.update(old for old, new in log.moves(entry).items() if new in keys)
    found: list[Event] = []
    said: dict[str, dict[str, Cells]] = {}
    for event, entry in zip(events(ledger, owners), ledger.log.entries, strict=True):
        if isinstance(entry, Import):
            found += _of_import(event, entry, ledger, keys, said)
        elif isinstance(entry, log.Undo):
            found += [event] if any(each.number == entry.number for each in found) else []
        elif isinstance(entry, log.Drop | log.Attempts) or entry.script in keys:
            found.append(event)
    workings = [
        Working(result, _working(result, ledger.scripts[result.key]))
        for result in mark_all(ledger, editions, owners).results
        if result.key in keys
    ]
    return History(found, workings)


def _working(result: Result, script: Script) -> list[Message]:
    cells, lines = script.cells(), []
    since = {cell: each.since[cell] for cell, each in script.counting().items()}
    for part in result.parts:
        steps = []
        if part.name in cells:
            steps.append(
                Message("history.answer", text=quoted(cells[part.name]), entry=since[part.name])
            )
        if key := part.question.parts[part.position].answer:
            shown = _WORDED_KEYS.get(key, key) if isinstance(key, str) else key
            steps.append(Message("history.key", key=shown))
        if part.by_teacher:
            steps.append(Message("history.your mark", entry=since[part.name + MARK]))
        else:
            steps.append(Message(f"history.{part.verdict}"))
        if part.dropped:
            steps.append(Message("history.dropped"))
        points = f"{points_text(part.points) or '–'}/{points_text(part.worth)}"
        lines.append(Message("history.part", name=part.name, points=points, steps=steps))
    points = f"{points_text(result.score)}/{points_text(result.most)}"
    if result.averaged:
        return [*lines, Message("history.mean", points=points, n=result.averaged)]
    if result.total_by_teacher:
        return [*lines, Message("history.your total", points=points, entry=since[TOTAL + MARK])]
    return [*lines, Message("history.sum", points=points)]


def _of_import(
    event: Event, entry: Import, ledger: Ledger, keys: set[str], said: dict[str, dict[str, Cells]]
) -> list[Event]:
    """What it changed in the scripts' rows. `said` has each source's rows before it."""
    before, now, found = said.get(entry.source, {}), {}, []
    for place, line in zip(entry.rows, entry.lines, strict=True):
        if (row := ledger.log.rows[place]).script in keys:
            old, now[row.script] = before.get(row.script, {}), row.cells
            cells = dict.fromkeys(old, "") | row.cells
            cells = {
                c: t for c, t in cells.items() if t != old.get(c) and (old or c not in (ID, NAME))
            }
            for each in (*row.earlier, cells) if cells else ():
                kind = "row" if line else "work"
                what = Message(f"history.{kind}", file=entry.source, line=line, cells=_listed(each))
                found.append(event._replace(what=what))
    if before.keys() - now.keys():
        found.append(event._replace(what=Message("history.row gone", file=entry.source)))
    said[entry.source] = before if event.undone else now
    return found


def _listed(cells: Cells) -> list[Message]:
    listed = []
    for cell, text in cells.items():
        kind = "mark" if MARK in cell else "comment" if COMMENT in cell else "cell"
        kind = _OF_THE_PAPER.get(cell, kind)
        listed.append(Message(f"history.{kind}", name=cell.split()[0], text=quoted(text)))
    return listed


def _describe(entry: Entry, owners: Owners) -> Message:
    match entry:
        case Import():
            return Message("history.import", file=entry.source, n=len(entry.rows))
        case log.Drop():
            parts = list(dict.fromkeys(name for _, name in entry.parts))
            return Message("history.keep" if entry.kept else "history.drop", parts=parts)
        case log.Attempts():
            return Message(f"history.attempts {entry.rule}")
        case log.Undo():
            return Message("history.undo", number=entry.number)
    who = owners.label(entry.script)
    match entry:
        case log.Edit():
            kind = "unsure" if entry.unsure else "sheet" if entry.sheet else "edit"
            file = entry.sheet[0] if entry.sheet else ""
            return Message(f"history.{kind}", who=who, file=file, cells=_listed(entry.cells))
        case log.Give():
            return Message("history.give", key=entry.script, who=owners.label(entry.to))
        case log.Accept():
            return Message("history.accept", who=who, doubts=[*entry.doubts.values()])
        case log.Forget():
            return Message("history.forget", who=who)
        case log.Excuse():
            return Message("history.excuse", who=who)
