"""Recognising the students of a roster, or one that the teacher names, among issued papers."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable, Sequence
from unicodedata import normalize

from fairquiz.classes.student import Seat, Student
from fairquiz.errors import InputError, some, unknown
from fairquiz.quizzes.record import Paper


def _folded(text: str | None) -> str:
    return " ".join(normalize("NFC", text or "").casefold().split())


def find_paper(papers: Sequence[Paper], who: str) -> Paper:
    """The paper with this code, or the current paper of the student with this id or name."""
    current = [paper for paper in papers if paper.status == "current"]
    wanted = _folded(who) or None
    found = (
        [paper for paper in papers if _folded(paper.code) == wanted]
        or [paper for paper in current if _folded(paper.student.id) == wanted]
        or [paper for paper in current if _folded(paper.student.name) == wanted]
    )
    if len(found) > 1:
        names = some([paper.label for paper in found])
        raise InputError(f"'{who}' could be any of these: {names}. Give the id or the code.")
    if not found:
        known = (each for p in current for each in (p.code, p.student.id, p.student.name) if each)
        raise InputError(unknown("student or paper", who, known))
    return found[0]


def _unpadded(student: Student) -> str:
    """A spreadsheet drops leading zeros when it saves a roster again."""
    return _folded(student.id).lstrip("0")


def _name_words(student: Student) -> str:
    return " ".join(sorted(_folded(student.name).split()))


def _id_kind(student: Student) -> str:
    return "none" if student.id is None else "email" if "@" in student.id else "number"


def match(seats: Sequence[Seat], papers: Iterable[Paper]) -> dict[int, Paper]:
    """Each seat's earlier paper: by id, or by name where the two have no ids of one kind."""
    free = {paper.code: paper for paper in papers if paper.status != "replaced"}
    matched: dict[int, Paper] = {}

    def pair(key: Callable[[Student], str], kind: str, old_kind: str, sole: bool = False) -> None:
        waiting: defaultdict[tuple[str, bool], deque[Paper]] = defaultdict(deque)
        for paper in free.values():
            if _id_kind(paper.student) == old_kind:
                waiting[key(paper.student), paper.spare].append(paper)
        asking = {
            index: (key(student), spare)
            for index, (student, spare, _) in enumerate(seats)
            if index not in matched and _id_kind(student) == kind
        }
        rivals = Counter(asking.values())
        for index, wanted in asking.items():
            queue = waiting[wanted]
            if queue and (not sole or (wanted[0] and len(queue) == rivals[wanted] == 1)):
                matched[index] = free.pop(queue.popleft().code)

    kinds = ("number", "email", "none")
    for kind in kinds[:2]:
        pair(lambda student: _folded(student.id), kind, kind)
    pair(_unpadded, "number", "number", sole=True)
    pair(lambda student: _folded(student.name), "none", "none")
    for kind in kinds:
        for old_kind in kinds:
            if kind != old_kind or kind == "none":
                pair(_name_words, kind, old_kind, sole=True)
    return matched


def merged(new: Student, old: Student) -> Student:
    """The roster's id and name, unless they are what a spreadsheet has left of the old ones."""
    ids = [each.id for each in (new, old) if each.id]
    id = max(ids, key=len, default=None) if _unpadded(new) == _unpadded(old) else ids[0]
    damaged = old.name and "?" in (new.name or "?")
    return Student(id, old.name if damaged else new.name)
