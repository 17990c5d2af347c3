"""Whose each script is, and which questions it answers."""

from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

from fairquiz.errors import InputError, Place
from fairquiz.marking.editions import Editions, RecordedEdition
from fairquiz.marking.log import ID, NAME, OWNER, AttemptRule, Cells, Row, is_work, work_of
from fairquiz.marking.scripts import Ledger, Script
from fairquiz.messages import Message
from fairquiz.rosters.identity import NOBODY, Directory, People, Person
from fairquiz.rosters.issued_paper import Paper, label
from fairquiz.rosters.student import Account, Student, same_id


class Work(NamedTuple):
    """A script that has something to mark."""

    key: str
    script: Script
    cells: Cells
    edition: RecordedEdition
    head: Row
    """Tells its paper or attempt."""
    person: Person
    doubts: list[Message]
    """About whose it is."""


def head_of(key: str, script: Script | None, editions: Editions) -> Row | None:
    """None for a row that matched nothing."""
    if recorded := editions.with_paper(code := key.partition("-")[0]):
        return Row(key, {}, recorded.number, recorded.papers[code].questions, code)
    rows = [row for row in script.seen.values() if row.questions] if script else []
    return max(rows, key=lambda row: row.when, default=None)


class Owners:
    def __init__(self, ledger: Ledger, editions: Editions) -> None:
        self._ledger, self._editions = ledger, editions
        self.people = People(editions.current.record.papers)

    @cached_property
    def strays(self) -> dict[str, Script]:
        """The rows that matched nothing."""
        scripts = self._ledger.scripts.items()
        return {k: s for k, s in scripts if s.sources and not head_of(k, s, self._editions)}

    @cached_property
    def work(self) -> dict[str, Work]:
        work = {}
        for key, script in self._ledger.scripts.items():
            cells, head = script.cells(), head_of(key, script, self._editions)
            filled = any(text and is_work(cell) for cell, text in cells.items())
            if head and (filled or (script.sources and not head.code)):
                owner = self._owner(key, script, cells)
                work[key] = Work(key, script, cells, self._recorded(head), head, *owner)
        copies = defaultdict(list)
        for each in work.values():
            copies[each.head.code].append(each)
        for code, own in copies.items():
            if code and len(own) > 1 and _is_unclear(own):
                for each in own:
                    each.doubts.append(Message("ledger.shared code", code=code))
        return work

    def _recorded(self, head: Row) -> RecordedEdition:
        recorded = self._editions.numbered(head.edition)
        if recorded is None or not all(id in recorded.questions for id in head.questions):
            raise InputError(
                Message("marking.other record"), Place(str(self._editions.current.folder))
            )
        return recorded

    def paper(self, code: str) -> Paper | None:
        recorded = self._editions.with_paper(code)
        return recorded.papers[code] if recorded else None

    def _owner(self, key: str, script: Script, cells: Cells) -> tuple[Person, list[Message]]:
        """The student whom the teacher named, or else the paper's, or else that of the id."""
        # Without a row, its decisions stay with the student of the last one.
        rows = script.rows or [*script.seen.values()][-1:]
        cells = rows[0].cells | cells if rows and not script.sources else cells
        # A spreadsheet may have dropped the id's zeros since.
        ids = [cells.get(ID, ""), *(row.cells.get(ID, "") for row in script.seen.values())]
        id = max((each for each in ids if same_id(each, ids[0])), key=len)
        written = Student(id or None, cells.get(NAME) or None)
        account = next((row.account for row in rows if row.account), None)
        paper = self.paper(key.partition("-")[0])
        printed = self.people.owner(paper) if paper and paper.student != NOBODY else None
        doubts = []
        if given := self.paper(cells.get(OWNER, "")):
            person = self.people.owner(given)
        elif printed and paper and key == paper.code:
            person = printed
            if key in self._ledger.given and script.sources:
                doubts.append(Message("ledger.given away"))
        elif paper and not (written.id or account or written.name or printed):
            person = self.people.owner(paper)
        else:
            person = self.people.identify(written, account)
            if printed and paper and person is not printed:
                doubts.append(Message("ledger.another's paper", code=paper.code))
            if not (paper or written.id or account):
                doubts.append(Message("ledger.no id"))
        # A row without the student's own code must tell by itself whose it is.
        for row in rows:
            said = Student(row.cells.get(ID), row.cells.get(NAME))
            by_id = row.by_id or person is not printed
            if by_id and len(self.people.with_id(said, row.account)) > 1:
                doubts.append(Message("ledger.id changed hands", id=said.id or ""))
        return person, [*dict.fromkeys(doubts), *self._mismatch(person, written, account)]

    def _mismatch(self, person: Person, written: Student, account: Account | None) -> list[Message]:
        """Whether the id and the name on a script could be those of someone else."""
        holders = self.people.with_id(written, account)
        if written.id and person not in holders and (holders or person.student.id):
            return [Message("ledger.names another", who=written.id[:30])]
        by_email = self.people.with_id(Student(), account) if account else []
        if account and by_email and person not in by_email:
            return [Message("ledger.names another", who=(account.email or written.id or "")[:30])]
        name = written.name if person.papers and written.name != person.student.name else None
        if name and not person.has_name(name) and self.people.with_name(name):
            return [Message("ledger.names another", who=name[:30])]
        return []

    @cached_property
    def by_person(self) -> defaultdict[Person, list[Work]]:
        found = defaultdict(list)
        for each in self.work.values():
            found[each.person].append(each)
        return found

    def answered_by(self, id: str, name: str, account: Account | None) -> list[Work]:
        """The scripts with answers of a student, who need not be in the class."""
        by_person = self.by_person
        holders = self.people.with_id(Student(id or None, name), account)
        own = by_person.get(holders[0], []) if holders else []
        return [each for each in own if each.script.was_answered or not each.head.code]

    def person(self, key: str) -> Person | None:
        if key in self.work:
            return self.work[key].person
        return self.people.owner(paper) if (paper := self.paper(key)) else None

    def label(self, key: str) -> str:
        person = self.person(key)
        return label(person.student, key) if person else key

    @cached_property
    def directory(self) -> Directory:
        """An id or a name stands for a student's scripts or, if there is none, for their paper."""
        students = dict.fromkeys([*self._editions.current.papers, *self.strays], NOBODY)
        for paper in self._editions.current.record.papers:
            if paper.status != "replaced" and not self.by_person.get(self.people.owner(paper)):
                students[paper.code] = paper.student
        for own in self.by_person.values():
            counting = counted(own, self._ledger.attempts)
            students |= {each.key: NOBODY for each in own}
            students |= {each.key: each.person.student for each in counting}
        return Directory(students)


def _is_unclear(copies: list[Work]) -> bool:
    """Whether a paper's scripts may be one student's: it is unnamed, or they share no part."""
    first, *others = copies
    cells = work_of(first.cells).keys()
    unnamed = first.edition.papers[first.head.code or ""].student == NOBODY
    split = any(each.script.sources and cells.isdisjoint(each.cells) for each in others)
    return unnamed or (split and bool(first.script.sources))


def counted(own: list[Work], rule: AttemptRule | None) -> list[Work]:
    """Of one student's scripts: each paper, and the attempts in an LMS that the rule needs.

    An unfinished attempt counts only if none is finished.
    """
    attempts = sorted((each for each in own if not each.head.code), key=lambda each: each.head.when)
    attempts = [each for each in attempts if each.script.sources] or attempts
    attempts = [each for each in attempts if each.head.finished] or attempts
    if rule in (None, "first", "last"):
        attempts = attempts[:1] if rule == "first" else attempts[-1:]
    return [each for each in own if each.head.code] + attempts
