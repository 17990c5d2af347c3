"""Recognising the students of a roster, or one that the teacher names, among issued papers."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from unicodedata import normalize

from fairquiz.classes.student import Seat, Student, bare_id, same_id
from fairquiz.errors import InputError, some, unknown
from fairquiz.quizzes.record import Paper, label


def _folded(text: str | None) -> str:
    return " ".join(normalize("NFC", text or "").casefold().split())


def find_code(students: Mapping[str, Student], who: str) -> str:
    """`who` is one of the codes, or the id or the name of the student under one."""
    wanted = _folded(who) or None
    found = (
        [code for code in students if _folded(code) == wanted]
        or [code for code, each in students.items() if _folded(each.id) == wanted]
        or [code for code, each in students.items() if wanted and same_id(each.id, wanted)]
        or [code for code, each in students.items() if _folded(each.name) == wanted]
    )
    if len(found) > 1:
        names = some([label(students[code], code) for code in found])
        raise InputError(f"'{who}' could be any of these: {names}. Give the code.")
    if not found:
        known = (text for code, s in students.items() for text in (code, s.id, s.name) if text)
        raise InputError(unknown("student or paper", who, known))
    return found[0]


def find_paper(papers: Sequence[Paper], who: str) -> Paper:
    """The paper with this code, or the current paper of the student with this id or name."""
    students = {p.code: p.student if p.status == "current" else Student() for p in papers}
    code = find_code(students, who)
    return next(paper for paper in papers if paper.code == code)


def _unpadded(student: Student) -> str:
    return bare_id(student.id)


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
