"""One marked build, by student."""

from collections import defaultdict
from fractions import Fraction
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from fairquiz.errors import InputError, Place, some
from fairquiz.marking import sources
from fairquiz.marking.editions import Editions
from fairquiz.marking.owners import Owners
from fairquiz.marking.readers.practice import Practice, read_practice
from fairquiz.marking.results import Marked, Result
from fairquiz.marking.totals import mark_all
from fairquiz.messages import Message
from fairquiz.rosters.identity import NOBODY, Person
from fairquiz.rosters.student import Student
from fairquiz.system.folder import MARKS_SHEET, whole

Status: TypeAlias = Literal["final", "provisional", "missing", "excused", "not enrolled"]


class Standing(NamedTuple):
    """How one student stands in one build. Only a final one has a score."""

    status: Status
    score: Fraction = Fraction(0)
    most: Fraction = Fraction(0)
    parts: tuple[Marked, ...] = ()
    """Those that count and have a mark, unless the script is in doubt."""
    problems: tuple[Message, ...] = ()

    @property
    def is_open(self) -> bool:
        return self.status in ("provisional", "missing")


class MarkedBuild:
    def __init__(self, folder: Path, name: str) -> None:
        self.folder, self.name = folder, name
        with whole(folder):
            editions = Editions(folder)
            ledger = sources.read_ledger(folder, editions)
            records, sheet = read_practice(folder), sources.digest(folder / MARKS_SHEET)
            self._owners = Owners(ledger, editions)
            self.marks = mark_all(ledger, editions, self._owners)
        self.title = self.marks.edition.record.title
        self.is_graded = bool(self.marks.results or self.marks.excused or self.marks.strays)
        """Otherwise it has drill records alone."""
        if not (self.is_graded or records):
            raise InputError(Message("api.nothing marked"), Place(str(folder)))
        if sheet and ledger.log.sheet and sheet != ledger.log.sheet:
            raise InputError(Message("term.sheet edited", file=MARKS_SHEET), Place(str(folder)))
        self.has_roster = any(each.student != NOBODY for each in editions.current.record.papers)
        self.notes: list[Message] = []
        self.standings = self._standings()
        self.practice = self._practice(records)
        if self.is_graded and not self.has_roster:
            self.notes.append(Message("term.no roster", build=name))
        if self.marks.strays:
            self.notes.append(Message("term.strays", build=name, n=len(self.marks.strays)))

    def _standings(self) -> dict[Person, Standing]:
        scripts, nameless = defaultdict(list), []
        for result in self.marks.results:
            if _is_known(person := self._owners.work[result.key].person):
                scripts[person].append(result)
            else:
                nameless.append(result.key)
        if nameless:
            self.notes.append(Message("term.nameless", build=self.name, papers=some(nameless)))
        standings = {person: _standing(results) for person, results in scripts.items()}
        for papers, standing in (
            (self.marks.missing, Standing("missing")),
            (self.marks.excused, Standing("excused")),
        ):
            people = filter(None, (self._owners.person(paper.code) for paper in papers))
            standings |= dict.fromkeys(filter(_is_known, people), standing)
        return standings

    def _practice(self, records: list[Practice]) -> dict[Person, Practice]:
        """A record without an id goes by its name. One that fits several is no one's."""
        people, practice, unplaced = self._owners.people, {}, []
        for record in records:
            student = Student(record.id or None, record.name or None)
            found = people.with_id(student, None) if record.id else people.with_name(record.name)
            if not (found or self.has_roster):
                found = [people.identify(student, None)]
            if len(found) == 1:
                practice[found[0]] = record
            else:
                unplaced.append(f"{record.name} {record.id}".strip())
        if unplaced:
            self.notes.append(Message("term.unplaced", build=self.name, students=some(unplaced)))
        return practice

    @property
    def people(self) -> list[Person]:
        return list(dict.fromkeys([*self.standings, *self.practice]))


def _is_known(person: Person) -> bool:
    return person.student != NOBODY or person.account is not None


def _standing(results: list[Result]) -> Standing:
    """Two scripts of one student are both in doubt, so a final standing has only one."""
    sure = (part for result in results if not result.doubts for part in result.parts)
    parts = tuple(part for part in sure if part.points is not None and not part.dropped)
    if problems := tuple(dict.fromkeys(each for result in results for each in result.problems)):
        return Standing("provisional", parts=parts, problems=problems)
    return Standing("final", results[-1].score, results[-1].most, parts)
