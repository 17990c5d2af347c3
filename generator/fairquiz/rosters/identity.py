"""Students' identities: the one place that recognises a student by id, account or name."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations, permutations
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


class _Member:
    """A person in one of several classes, with the keys by which they can be recognised."""

    def __init__(self, at: int, person: Person) -> None:
        known = [person.student, *(each for paper in person.papers for each in paper.known_as)]
        self.at, self.person, self.name = at, person, name_key(person.student.name)
        self.names = {name_key(each.name) for each in known if each.name}
        self.ids = set(id_keys(person.student.id, person.account))
        papers = person.papers if self.name and not person.student.id else []
        self.codes = {key for paper in papers for key in id_keys(paper.code, None)}
        """A follow-up quiz gives a student with no id the code of their paper as one."""
        self.all_ids = self.ids.union(self.codes, *(id_keys(each.id, None) for each in known))
        self.same = {at: self}
        """By class, those who were found to be this student."""


_Pair = tuple[_Member, _Member]


class Enrolment:
    """The students of several classes, such as a term's builds.

    People are one student if they share an id, present or former, or a name where one has no id.
    Where that can be read in two ways, they stay apart and are `unclear`.
    """

    def __init__(self, classes: Sequence[Sequence[Person]]) -> None:
        members = [_Member(at, person) for at, each in enumerate(classes) for person in each]
        codes = {code for each in members for code in each.codes}
        for member in members:
            member.ids -= codes
        self._named = {(each.at, each.name) for each in members if each.name}
        self._doubts: list[list[_Member]] = []
        by_id = _pairs(members, lambda each: each.all_ids)
        by_name = _pairs(members, lambda each: each.names & {each.name})
        self._join([(a, b) for a, b in by_id if a.name == b.name and a.ids & b.ids])
        self._join([(a, b) for a, b in by_id if a.name == b.name])
        renamed = [(a, b) for a, b in _open(by_id) if _may_be_renamed(a, b)]
        self._doubts += [[*pair] for pair in renamed if self._name_is_anothers(*pair)]
        self._join([pair for pair in renamed if not self._name_is_anothers(*pair)])
        self._join([(a, b) for a, b in by_name if not (a.ids and b.ids)], by_name=True)
        self._doubts += [[a, b] for a, b in by_name if a.same.keys().isdisjoint(b.same)]
        self.students = [
            {at: each.same[at].person for at in sorted(each.same)} for each in _distinct(members)
        ]
        """For each, who they are in each class that has them."""
        self.unclear: defaultdict[Person, dict[Person, None]] = defaultdict(dict)
        """The others whom a student may be. Each stands as in the last class that has them."""
        for doubt in self._doubts:
            latest = [each.same[max(each.same)].person for each in _distinct(doubt)]
            for person, other in permutations(latest, 2):
                self.unclear[person][other] = None

    def _name_is_anothers(self, a: _Member, b: _Member) -> bool:
        return (a.at, b.name) in self._named or (b.at, a.name) in self._named

    def _join(self, pairs: list[_Pair], by_name: bool = False) -> None:
        """Joins all who are linked, unless that makes one student of two in a class."""
        linked: dict[int, list[_Member]] = {}
        for a, b in _open(pairs):
            first, second = (linked.setdefault(id(each.same), [each]) for each in (a, b))
            if first is not second:
                first += second
                linked |= {id(each.same): first for each in second}
        for group in {id(each): each for each in linked.values()}.values():
            same = {at: member for each in group for at, member in each.same.items()}
            with_ids = sum(any(member.ids for member in each.same.values()) for each in group)
            if len(same) < sum(len(each.same) for each in group) or (by_name and with_ids > 1):
                self._doubts.append(group)
            else:
                for member in same.values():
                    member.same = same


def _pairs(members: list[_Member], keys: Callable[[_Member], set[str]]) -> list[_Pair]:
    """Those of different classes who share a key."""
    holders = defaultdict(list)
    for member in members:
        for key in sorted(keys(member)):
            holders[key].append(member)
    pairs = (pair for each in holders.values() for pair in combinations(each, 2))
    return [(a, b) for a, b in dict.fromkeys(pairs) if a.at != b.at]


def _open(pairs: list[_Pair]) -> list[_Pair]:
    """Without the pairs in which each has been found in the other's class."""
    return [(a, b) for a, b in pairs if not (b.at in a.same and a.at in b.same)]


def _may_be_renamed(a: _Member, b: _Member) -> bool:
    """A former id under another name is that of someone else, and was mistyped."""
    return bool(a.ids & b.ids or a.names & b.names) or not (a.name and b.name)


def _distinct(members: list[_Member]) -> list[_Member]:
    """One for each student."""
    return list({id(each.same): each for each in members}.values())
