"""The term's students, with their totals and their mastery of each topic."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from fairquiz.errors import some
from fairquiz.items.item import Item
from fairquiz.messages import Message, joined
from fairquiz.rosters.identity import Enrolment, Person, name_key
from fairquiz.rosters.issued_paper import label
from fairquiz.rosters.student import Account, Student
from fairquiz.terms.builds import MarkedBuild, Standing


class Points(NamedTuple):
    score: Fraction = Fraction(0)
    most: Fraction = Fraction(0)

    @property
    def share(self) -> Fraction | None:
        return self.score / self.most if self.most else None

    def plus(self, score: Fraction, most: Fraction) -> "Points":
        return Points(self.score + score, self.most + most)


@dataclass(frozen=True)
class Row:
    """One student's term."""

    person: Person
    """As the last roster that lists them has them, or else the last build."""
    standings: list[Standing]
    """One for each graded build."""
    open: list[Message]
    """What keeps the total from being final."""
    mastery: dict[str, Points]
    """By topic, the points of the parts that have a mark."""
    practice: tuple[int, int]
    """The drill questions tried and those answered right, by the student's own report."""

    @property
    def student(self) -> Student:
        return self.person.student

    @property
    def label(self) -> Message:
        return _label(self.person)

    @property
    def settled(self) -> Points:
        """Of the builds with a final score."""
        points = Points()
        for each in self.standings:
            points = points.plus(each.score, each.most)
        return points

    @property
    def total(self) -> Points | None:
        """None while anything is open, or if nothing counts."""
        return self.settled if self.settled.most and not self.open else None


class Gradebook:
    def __init__(self, builds: Sequence[MarkedBuild]) -> None:
        self.builds = [each for each in builds if each.is_graded]
        self.notes = [note for each in builds for note in each.notes]
        self._topics = {each: _topics(each) for each in self.builds}
        enrolment = Enrolment([each.people for each in builds])
        self.rows = [
            self._row({builds[at]: person for at, person in people.items()}, enrolment)
            for people in enrolment.students
        ]
        self.rows.sort(key=lambda row: (row.student.id or "", row.student.name or ""))
        self.topics = list(dict.fromkeys(t for own in self._topics.values() for t in own.values()))

    def _row(self, people: dict[MarkedBuild, Person], enrolment: Enrolment) -> Row:
        latest = [*people.values()][-1]
        standings: list[Standing] = []
        open, mastery, has_joined = [], dict[str, Points](), False
        for build in self.builds:
            standing = build.standings.get(people[build]) if build in people else None
            if standing is None:
                # Without a roster, nothing says that a student has left.
                is_absent = has_joined and not build.has_roster
                standing = Standing("missing" if is_absent else "not enrolled")
            has_joined = has_joined or build in people
            standings.append(standing)
            if standing.is_open:
                why = joined(standing.problems, "; ")
                open.append(Message(f"term.{standing.status}", build=build.name, why=why))
            for part in standing.parts:
                topic = self._topics[build][part.question.item]
                earned = part.points or Fraction(0)
                mastery[topic] = mastery.get(topic, Points()).plus(earned, part.worth)
        if others := enrolment.unclear.get(latest):
            open.append(Message("term.same student", others=some([*map(_label, others)])))
        names = {name_key(p.student.name): p.student.name for p in people.values()}
        if len(written := [*filter(None, names.values())]) > 1:
            self.notes.append(Message("term.names differ", who=_label(latest), names=written))
        records = [b.practice[person] for b, person in people.items() if person in b.practice]
        counts = [each for record in records for each in record.items.values()]
        practice = sum(tried for tried, _ in counts), sum(right for _, right in counts)
        listed = [person for build, person in people.items() if build.has_roster and person.papers]
        return Row(listed[-1] if listed else latest, standings, open, mastery, practice)

    def mastery(self, topic: str) -> Points:
        """The whole class's."""
        points = Points()
        for row in self.rows:
            points = points.plus(*row.mastery.get(topic, Points()))
        return points


def items_of(build: MarkedBuild) -> dict[str, Item]:
    """The items of its marked scripts, by id."""
    homes = {p.question.item: each.edition for each in build.marks.results for p in each.parts}
    return {id: recorded.item(id) for id, recorded in homes.items()}


def _topics(build: MarkedBuild) -> dict[str, str]:
    return {id: item.entry.topic for id, item in items_of(build).items()}


def _label(person: Person) -> Message:
    account = person.account or Account()
    login = account.email or account.login or account.canvas_id
    return label(Student(person.student.id or login, person.student.name), None)
