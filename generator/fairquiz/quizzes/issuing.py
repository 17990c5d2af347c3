"""Giving each student a paper: the one on record, or else a new one."""

from collections import Counter, deque
from collections.abc import Mapping, Sequence

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from fairquiz import limits
from fairquiz.errors import InputError, some
from fairquiz.items.random_streams import RandomStream
from fairquiz.messages import Message
from fairquiz.quizzes.assignment import Dealer, Hand
from fairquiz.quizzes.codes import new_code
from fairquiz.quizzes.edition import Edition
from fairquiz.rosters.changes import merged
from fairquiz.rosters.identity import find_papers
from fairquiz.rosters.issued_paper import Paper
from fairquiz.rosters.student import Seat, Student
from fairquiz.system.progress import Progress, tracked


def seat_class(
    edition: Edition,
    seats: Sequence[Seat],
    known: Mapping[int, Paper],
    reissue: Sequence[str],
    pooled: int,
    progress: Progress,
) -> list[Message]:
    """Give every seat a current paper, keeping those on record. Returns notes on what changed.

    `known` has the seats' papers on record, which may be of the last edition. `pooled` is how many
    variants of each slot are to be drawn besides.
    """
    before = edition.papers
    kept = known if before else {}
    replaced = {paper.code for paper in find_papers(before, reissue)}
    if strays := replaced - {paper.code for paper in kept.values()}:
        raise InputError(Message("issuing.not current", code=min(strays)))
    # In order of id, so that the order of the roster decides nothing.
    waiting = sorted(
        (i for i in range(len(seats)) if i not in kept or kept[i].code in replaced),
        key=lambda i: (seats[i].spare, seats[i].student.id or "", seats[i].student.name or ""),
    )
    _check_size(len(before) + len(waiting), pooled, len(edition.slots))
    notes = _absent_students(edition, seats)
    issuer = _Issuer(edition, [seats[index].student for index in waiting])
    papers = {index: _corrected(paper, seats[index]) for index, paper in kept.items()}
    for index in tracked(waiting, Message("stages.drawing papers"), progress):
        papers[index] = issuer.issue(seats[index], papers.get(index))
        if index in known and not before:
            papers[index] = replace(
                papers[index],
                former=_former(known[index], seats[index].student),
                large_print=known[index].large_print,
            )
    edition.papers = [papers[index] for index in range(len(seats))]
    codes = {paper.code for paper in edition.papers}
    left = [paper for paper in before if paper.code not in codes]
    leaving = [p for p in left if p.status == "current" and p.code not in replaced]
    edition.papers += [
        replace(
            p, status="replaced" if p.code in replaced or p.status == "replaced" else "withdrawn"
        )
        for p in left
    ]
    added = [papers[index] for index in waiting if index not in kept] if before else []
    renamed = [papers[i] for i, paper in kept.items() if papers[i].student != paper.student]
    reissued = [papers[index] for index in waiting if index in kept]
    return [
        *notes,
        *_note("issuing.added", added),
        *_note("issuing.renamed", renamed),
        *_note("issuing.reissued", reissued),
        *_note("issuing.withdrawn", leaving),
    ]


def set_print_sizes(edition: Edition, large: Sequence[str], normal: Sequence[str]) -> list[Message]:
    """Switches large print on or off for these students. Returns a note on who has it."""
    on, off = ({p.code for p in find_papers(edition.papers, whom)} for whom in (large, normal))
    if on & off:
        raise InputError(Message("issuing.both print sizes", code=min(on & off)))
    edition.papers = [
        replace(paper, large_print=paper.code in on or UNSET) if paper.code in on | off else paper
        for paper in edition.papers
    ]
    return _note("issuing.large print", [paper for paper in edition.current if paper.large_print])


def _corrected(paper: Paper, seat: Seat) -> Paper:
    student = merged(seat.student, paper.student)
    former = _former(paper, student)
    account = seat.account or paper.account
    return replace(
        paper,
        status="current",
        student=student,
        account=account,
        former=former,
        language=seat.language or UNSET,
    )


def _former(paper: Paper, student: Student) -> tuple[Student, ...] | UnsetType:
    return tuple(each for each in paper.known_as if each != student) or UNSET


def _absent_students(edition: Edition, seats: Sequence[Seat]) -> list[Message]:
    """A note on those whom the quiz gives questions of their own, and the class does not have."""
    named = {who for slot in edition.slots for who in slot.instead}
    if named and edition.versions:
        raise InputError(Message("issuing.versions with instead"))
    named -= {(text or "").casefold() for seat in seats for text in vars(seat.student).values()}
    return [Message("issuing.not in the class", names=some(sorted(named)))] if named else []


def _note(key: str, papers: Sequence[Paper]) -> list[Message]:
    return [Message(key, papers=some([paper.label for paper in papers]))] if papers else []


def _check_size(papers: int, pooled: int, slots: int) -> None:
    if papers <= limits.PAPERS and (papers + pooled) * slots <= limits.QUESTIONS:
        return
    if papers and pooled:
        asked = Message("issuing.papers and variants", papers=papers, variants=pooled, slots=slots)
    elif papers:
        asked = Message("issuing.papers", papers=papers, slots=slots)
    else:
        asked = Message("issuing.variants", variants=pooled, slots=slots)
    raise InputError(
        Message("issuing.too large", asked=asked, papers=limits.PAPERS, questions=limits.QUESTIONS)
    )


class _Issuer:
    def __init__(self, edition: Edition, waiting: Sequence[Student]) -> None:
        self._edition = edition
        pooled = [edition.draws[id] for pool in edition.pools for id in pool]
        self._dealer = Dealer(
            edition.slots,
            edition.stream,
            edition.hands(),
            pooled,
            edition.avoided,
            edition.drilled(),
            edition.draws,
        )
        self._dealer.expect(waiting[: edition.versions])
        self._codes = {*edition.earlier_codes, *(paper.code for paper in edition.papers)}
        self._versions = {p.version: edition.hand(p) for p in edition.papers if p.version}
        uses = Counter(paper.version for paper in edition.papers)
        self._turns = deque(sorted(range(1, (edition.versions or 0) + 1), key=uses.__getitem__))

    def issue(self, seat: Seat, replacing: Paper | None) -> Paper:
        """Draws a paper. A reissued one gets its own numbers, even where others share versions."""
        version = None
        hand: Hand
        if replacing is not None:
            hand = self._dealer.deal(self._edition.hand(replacing), replacing.student)
        elif self._turns:
            version = self._turns[0]
            self._turns.rotate(-1)
            hand = self._versions[version] = self._versions.get(version) or self._dealer.deal()
        else:
            hand = self._dealer.deal(student=seat.student)
        self._edition.draws.update((draw.id, draw) for draw in hand)
        ids = tuple(draw.id for draw in hand)
        # The code depends on the questions, so different papers of one seed get different codes.
        code = new_code(
            RandomStream(*self._edition.stream, "paper", len(self._codes), *ids), self._codes
        )
        self._codes.add(code)
        if replacing is not None:
            person = replacing.identity
            return replace(replacing, code=code, questions=ids, version=None, person=person)
        return Paper(
            code,
            seat.student,
            ids,
            version,
            seat.spare,
            account=seat.account,
            language=seat.language or UNSET,
        )
