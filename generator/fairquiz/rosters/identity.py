"""Students' identities: the one place that recognises a student by id, account or name."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from unicodedata import normalize

from fairquiz.errors import InputError, some, unknown
from fairquiz.messages import Message
from fairquiz.rosters.issued_paper import Paper, label
from fairquiz.rosters.student import Account, Student, bare_id

NOBODY = Student()


def folded(text: str | None) -> str:
    return " ".join(normalize("NFC", text or "").casefold().split())


def name_key(name: str | None) -> str:
    """The same for a name's words in any order."""
    return " ".join(sorted(folded(name).split()))


def id_keys(id: str | None, account: Account | None) -> list[str]:
    """The surest first."""
    keys = [folded(id), f"unpadded {bare_id(id)}"] if id else []
    if account:
        if account.canvas_id:
            keys.append(f"canvas {account.canvas_id}")
        keys += [each.casefold() for each in (account.email, account.login) if each and "@" in each]
    return keys


@dataclass(eq=False)
class Person:
    """A student, whatever their id and name. Marks belong to a person."""

    student: Student
    account: Account | None = None
    papers: list[Paper] = field(default_factory=list)
    """The one that is not replaced comes first. Someone from outside the class has none."""

    def has_name(self, name: str | None) -> bool:
        known = [self.student, *(each for paper in self.papers for each in paper.known_as)]
        return bool(name) and name_key(name) in (name_key(each.name) for each in known)


class People:
    """The students of an edition, and others who hand in work."""

    def __init__(self, papers: Sequence[Paper]) -> None:
        self._by_id: defaultdict[str, list[Person]] = defaultdict(list)
        self._by_person: dict[str, Person] = {}
        held = [paper for paper in papers if paper.status != "replaced"]
        for paper in held:
            person = Person(paper.student, paper.account, [paper])
            self._by_person[paper.identity] = person
            self._add(person, paper.student.id, paper.account)
        for paper in held:
            for student in paper.known_as[:-1]:
                self._add(self.owner(paper), student.id, None)
        for paper in papers:
            if paper.status == "replaced":
                self.owner(paper).papers.append(paper)

    def _add(self, person: Person, id: str | None, account: Account | None) -> None:
        for key in id_keys(id, account):
            if person not in self._by_id[key]:
                self._by_id[key].append(person)

    @cached_property
    def _by_name(self) -> dict[str, list[Person]]:
        people = defaultdict(list)
        for person in self._by_person.values():
            if person.student.name:
                people[name_key(person.student.name)].append(person)
        return dict(people)

    def with_name(self, name: str | None) -> list[Person]:
        return self._by_name.get(name_key(name), [])

    def with_id(self, student: Student, account: Account | None) -> list[Person]:
        """Those who have the id, and then those who had it. Among several, a name decides."""
        found = next(filter(None, map(self._by_id.get, id_keys(student.id, account))), [])
        if len(found) > 1:
            return [each for each in found if each.has_name(student.name)] or found
        return found

    def identify(self, student: Student, account: Account | None) -> Person:
        """The first with this id, or else a new person."""
        if found := self.with_id(student, account):
            return found[0]
        self._add(person := Person(student, account), student.id, account)
        return person

    def owner(self, paper: Paper) -> Person:
        """A paper of an earlier edition is known by its id, or else by a name that one has."""
        key = paper.identity
        if key not in self._by_person:
            named = [] if paper.student.id else self.with_name(paper.student.name)
            self._by_person[key] = (
                named[0] if len(named) == 1 else self.identify(paper.student, paper.account)
            )
        return self._by_person[key]


class Directory:
    """Finds what the teacher means by WHO: a code, or else an id, or else a name."""

    def __init__(self, students: Mapping[str, Student]) -> None:
        self._students = students
        self._codes: defaultdict[tuple[int, str], list[str]] = defaultdict(list)
        for code, student in students.items():
            for key in enumerate(self._keys(code, student.id, student.name)):
                self._codes[key].append(code)

    @staticmethod
    def _keys(code: str, id: str | None, name: str | None) -> list[str]:
        return [folded(code), folded(id), bare_id(folded(id)), folded(name)]

    def all(self, who: str) -> list[str]:
        keys = (key for key in enumerate(self._keys(who, who, who)) if key[1])
        if found := next(filter(None, map(self._codes.get, keys)), None):
            return found
        known = (t for code, s in self._students.items() for t in (code, s.id, s.name) if t)
        raise InputError(unknown("student or paper", who, known))

    def one(self, who: str) -> str:
        if len(found := self.all(who)) > 1:
            names = some([label(self._students[code], code) for code in found])
            raise InputError(Message("class.several fit", who=who, names=names))
        return found[0]


def find_papers(papers: Sequence[Paper], whom: Iterable[str]) -> list[Paper]:
    """For each, the paper with this code, or the current paper of this student."""
    if not (whom := list(whom)):
        return []
    by_code = {paper.code: paper for paper in papers}
    directory = Directory({p.code: p.student if p.status == "current" else NOBODY for p in papers})
    return [by_code[directory.one(who)] for who in whom]
