"""Which paper each student of a changed roster had. Where that could be two things, it asks."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Mapping, Sequence
from difflib import SequenceMatcher, get_close_matches
from typing import Literal, TypeAlias

from fairquiz.errors import InputError, some
from fairquiz.messages import Message, joined
from fairquiz.rosters.identity import NOBODY, Directory, folded, name_key
from fairquiz.rosters.issued_paper import Paper, label
from fairquiz.rosters.student import Seat, Student, bare_id, same_id

Match: TypeAlias = Literal["id", "name"]
_MOST_COMPARED = 10_000


class UnclearRosterError(InputError):
    """The teacher has to say whether ids or names tell who is who."""


class _Pairs:
    def __init__(self, seats: Sequence[Seat], papers: Sequence[Paper]) -> None:
        self.seats = dict(enumerate(seats))
        self.papers = {paper.code: paper for paper in papers if paper.status != "replaced"}
        self.paired: dict[int, Paper] = {}

    def pair(self, index: int, code: str) -> None:
        del self.seats[index]
        self.paired[index] = self.papers.pop(code)

    def alike(self, key: Callable[[Seat | Paper], object], sole: bool = True) -> dict[int, Paper]:
        """Those with one key, which is not empty. Unless `sole`, several pair off in order."""
        waiting: defaultdict[object, deque[Paper]] = defaultdict(deque)
        for paper in self.papers.values():
            waiting[key(paper)].append(paper)
        keys = {index: key(seat) for index, seat in self.seats.items()}
        rivals = Counter(keys.values())
        return {
            index: waiting[own].popleft()
            for index, own in keys.items()
            if own and waiting[own] and (not sole or len(waiting[own]) == rivals[own] == 1)
        }

    def take(self, found: Mapping[int, Paper]) -> None:
        for index, paper in found.items():
            self.pair(index, paper.code)

    def by_id(self) -> None:
        self.take(self.alike(lambda each: folded(each.student.id)))
        self.take(self.alike(lambda each: bare_id(each.student.id)))

    def by_account(self) -> None:
        self.take(self.alike(lambda each: each.account and each.account.canvas_id))
        self.take(self.alike(_email))

    def by_name(self) -> dict[int, Paper]:
        return self.alike(lambda each: name_key(each.student.name))

    def respelled(self, answered: bool) -> dict[int, Paper]:
        """Without ids: like names or, once there are answers, one name in another's place."""
        old = {
            folded(p.student.name): p
            for p in self.papers.values()
            if p.status == "current" and p.student.name and not p.student.id
        }
        new = {i: folded(seat.student.name) for i, seat in self.seats.items() if seat.student.name}
        if len(old) * len(new) > _MOST_COMPARED:
            return {}
        cutoff = 0 if answered and len(old) == len(new) == 1 else 0.6
        close = ((i, get_close_matches(name, old, 1, cutoff)) for i, name in new.items())
        return {index: old.pop(names[0]) for index, names in close if names}


def match_roster(
    seats: Sequence[Seat],
    papers: Sequence[Paper],
    by: Match | None = None,
    same: Mapping[str, str] | None = None,
    answered: bool = False,
) -> dict[int, Paper]:
    """Each seat's earlier paper. `by` and `same` are the teacher's --match and --same."""
    pairs = _Pairs(seats, papers)
    for old, new in (same or {}).items():
        code = Directory({c: p.student for c, p in pairs.papers.items()}).one(old)
        if new:
            rows = Directory({f"#{i + 1}": seat.student for i, seat in pairs.seats.items()})
            pairs.pair(int(rows.one(new)[1:]) - 1, code)
        else:
            del pairs.papers[code]
    _check_namesakes(pairs)
    pairs.take(pairs.alike(_whole, sole=False))
    if by != "id":
        named = pairs.by_name()
        if by is None:
            in_both = {bare_id(seat.student.id) for seat in pairs.seats.values()} - {""}
            in_both &= {bare_id(paper.student.id) for paper in pairs.papers.values()}
            unclear = {i: p for i, p in named.items() if not _is_plain(seats[i], p, in_both)}
            _ask("unclear ids", seats, unclear)
        pairs.take(named)
    by_name = dict(pairs.paired)
    pairs.by_id()
    pairs.by_account()
    if by == "id":
        named = pairs.by_name()
        pairs.take({i: p for i, p in named.items() if _id_kind(seats[i]) != _id_kind(p)})
        return pairs.paired
    if answered and _is_another_class(seats, papers, pairs, len(by_name)):
        if by is None:
            raise UnclearRosterError(Message("class.another class"))
        return by_name
    respelled = pairs.respelled(answered)
    if by is None:
        _ask("unclear names", seats, respelled)
    return pairs.paired | respelled


def _whole(each: Seat | Paper) -> object:
    return folded(each.student.id), folded(each.student.name), each.spare


def _email(each: Seat | Paper) -> str:
    id = each.student.id or ""
    return folded((each.account and each.account.email) or (id if "@" in id else ""))


def _id_kind(each: Seat | Paper) -> str:
    return "none" if each.student.id is None else "email" if "@" in each.student.id else "number"


def _is_plain(seat: Seat, paper: Paper, in_both: set[str]) -> bool:
    """Whether one name under two ids is one student, and no namesake or mix-up.

    `in_both` has the ids that are on the old roster and on the new.
    """
    new, old = seat.student.id or "", paper.student.id or ""
    if same_id(new, old):
        return True
    if bare_id(new) in in_both or bare_id(old) in in_both:
        return False
    if _id_kind(seat) != _id_kind(paper):
        return True
    if _email(seat) and _email(paper):
        return _email(seat) == _email(paper)
    shared = sum(block.size for block in SequenceMatcher(None, new, old).get_matching_blocks())
    return paper.status == "current" and max(len(new), len(old)) - shared <= 2


def _check_namesakes(pairs: _Pairs) -> None:
    """Without ids, nothing shows which of two namesakes has left."""
    old = [p for p in pairs.papers.values() if p.status == "current" and not p.student.id]
    before = Counter(folded(paper.student.name) for paper in old)
    now = Counter(folded(seat.student.name) for seat in pairs.seats.values())
    for name in filter(None, before):
        if 0 < now[name] < before[name]:
            papers = some([each.label for each in old if folded(each.student.name) == name])
            raise InputError(Message("class.namesake left", papers=papers))


def _is_another_class(
    seats: Sequence[Seat], papers: Sequence[Paper], pairs: _Pairs, known: int
) -> bool:
    """Whether most names are new, though ids may recur. The first `known` pairs share a name."""
    named = [p for p in papers if p.status == "current" and p.student != NOBODY]
    renamed = list(pairs.paired.items())[known:]
    strangers = sum(bool(seats[i].student.name and p.student.name) for i, p in renamed)
    new = sum(seat.student != NOBODY for seat in pairs.seats.values())
    left = sum(p.status == "current" and p.student != NOBODY for p in pairs.papers.values())
    changed = strangers + min(new, left)
    return changed > 1 and 2 * changed > len(named)


def _ask(question: str, seats: Sequence[Seat], unclear: Mapping[int, Paper]) -> None:
    changes = [joined([p.label, label(seats[i].student, None)], " → ") for i, p in unclear.items()]
    if changes:
        raise UnclearRosterError(Message(f"class.{question}", changes=some(changes)))


def merged(new: Student, old: Student) -> Student:
    """The roster's id and name, unless they are what a spreadsheet has left of the old ones."""
    ids = [each.id for each in (new, old) if each.id]
    id = max(ids, key=len, default=None) if same_id(new.id, old.id) else ids[0]
    damaged = old.name and "?" in (new.name or "?")
    return Student(id, old.name if damaged else new.name)
