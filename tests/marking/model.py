"""The rules of docs/marking.md, written again with nothing of the product.

A cell is named by its kind and part, as ("answer", "1a"), ("mark", "1a") or ("mark", "score").
"""

from collections import defaultdict
from dataclasses import dataclass, field
from fractions import Fraction

PARTS = ("1a", "1b", "2a", "2b")
TOTAL = ("mark", "score")
UNREADABLE = "1 or 2"
TEACHER = "the teacher"


@dataclass
class Import:
    source: str
    rows: dict
    """By paper, the text of each cell. A column that the file lacks has no cell."""
    points: dict
    who: dict = field(default_factory=dict)
    """By paper, the code, id and name in its row."""


@dataclass
class Decision:
    paper: str
    cell: tuple
    text: str
    points: dict


@dataclass
class Forget:
    paper: str


@dataclass
class Excuse:
    student: int


@dataclass
class Drop:
    part: str
    dropped: bool


@dataclass
class Give:
    paper: str
    student: int


@dataclass
class Accept:
    students: set


@dataclass(frozen=True)
class Claim:
    """What a source or the teacher says of one cell."""

    text: str
    time: int
    points: int | None
    answer: str | None = None
    """For a mark of the teacher's, the answer that it was given for."""


@dataclass
class Expected:
    score: Fraction | None = None
    """None for a student who must have no final score."""
    why: str = ""
    doubted: bool = False
    """The score must be provisional."""


@dataclass
class Facts:
    """What the build and the roster say now."""

    points: dict
    keys: dict = field(default_factory=dict)
    """By paper and part."""
    owners: dict = field(default_factory=dict)
    """By paper, its student."""


def filled(row):
    return {cell: text for cell, text in row.items() if text}


class Model:
    """The marks that a log gives. An entry that was taken back is left out of the log."""

    def __init__(self, log, facts):
        self.facts, self.owners = facts, dict(facts.owners)
        self.claims = defaultdict(lambda: defaultdict(dict))  # By paper, cell and source.
        self.corrected = defaultdict(set)  # By paper: the cells and texts that were corrected.
        self.came = {}  # By paper, when it was given to its student.
        self.files, self.forgotten = {}, defaultdict(list)
        self.seen = defaultdict(list)  # By paper: each row marked before, and its claims.
        self.excused, self.dropped, self.accepted = {}, set(), {}
        for time, entry in enumerate(log):
            match entry:
                case Import():
                    self.take(entry, time)
                case Decision():
                    self.decide(entry, time)
                case Forget(paper):
                    self.forget(paper)
                case Excuse(student):
                    self.excused[student] = time
                case Drop(part, True):
                    self.dropped.add(part)
                case Drop(part, False):
                    self.dropped.discard(part)
                case Give(paper, student):
                    self.owners[paper] = student
                    self.came[paper] = time
                case Accept(students):
                    self.accepted |= dict.fromkeys(students, time)

    def take(self, entry, time):
        source, before = entry.source, self.files.get(entry.source, {})
        self.files[source] = dict(entry.rows)
        for paper in before | entry.rows:
            old, new = filled(before.get(paper, {})), filled(entry.rows.get(paper, {}))
            cells = self.claims[paper]
            columns = {cell for cell in entry.rows.get(paper, {}) if cell[0] == "answer"}
            look = entry.who.get(paper), columns, new
            copied = [claims for other, claims in self.seen[paper] if other == look]
            if new in self.forgotten[paper]:
                self.files[source].pop(paper)
                new = {}
            for cell in old.keys() - new.keys():  # Rule 1.
                cells[cell].pop(source, None)
            for cell, text in new.items():
                if old.get(cell) == text:  # Rule 3.
                    continue
                if copied and not old:
                    if cell in copied[-1]:
                        cells[cell][source] = copied[-1][cell]
                    continue
                own, decided = cells[cell].get(source), cells[cell].get(TEACHER)
                ended = own and decided and own.time > decided.time
                repeats = (cell, text) in self.corrected[paper] and not ended
                age = -time if repeats else time  # Rule 4.
                points = entry.points.get(cell[1])
                if cell not in old and text == self.text(paper, cell) and age > 0:
                    points = self.claim(paper, cell).points  # A repeated mark is no new mark.
                cells[cell][source] = Claim(text, age, points)
            claims = {cell: cells[cell][source] for cell in new if source in cells[cell]}
            if new and new != old and (old or not copied):
                self.seen[paper].append((look, claims))

    def forget(self, paper):
        """The rows marked so far no longer count, in any file. A row that changes is new."""
        self.claims[paper].clear()
        self.corrected[paper].clear()
        self.forgotten[paper] = [look[-1] for look, _ in self.seen[paper]]
        for rows in self.files.values():
            rows.pop(paper, None)

    def decide(self, entry, time):
        paper, cell = entry.paper, entry.cell
        claims = self.claims[paper][cell]
        self.corrected[paper] |= {(cell, c.text) for c in claims.values() if c.text != entry.text}
        answer = self.text(paper, ("answer", cell[1]))
        claims[TEACHER] = Claim(entry.text, time, entry.points.get(cell[1]), answer)

    def claim(self, paper, cell):
        """The claim that counts, by rules 2 and 3."""
        return max(self.claims[paper][cell].values(), key=lambda claim: claim.time, default=None)

    def text(self, paper, cell):
        claim = self.claim(paper, cell)
        return claim.text if claim else ""

    def written(self, paper):
        return any(self.text(paper, cell) for cell in list(self.claims[paper]))

    def papers(self, student):
        return [p for p, owner in self.owners.items() if owner == student and self.written(p)]

    def expected(self, student):
        papers = self.papers(student)
        times = [
            claim.time for p in papers for c in list(self.claims[p]) if (claim := self.claim(p, c))
        ]
        times += [self.came.get(paper, -1) for paper in papers]
        if student in self.excused and max(times, default=-1) < self.excused[student]:
            return Expected(why="excused")
        if len(papers) != 1:
            return Expected(why="two papers" if papers else "missing")
        (paper,) = papers
        if total := self.text(paper, TOTAL):  # Rule 5.
            return Expected(Fraction(total))
        parts = [self.part(paper, part) for part in PARTS if part not in self.dropped]
        if unsettled := [part for part in parts if part.score is None]:
            return unsettled[0]
        return Expected(sum(p.score for p in parts), doubted=any(p.doubted for p in parts))

    def part(self, paper, part):
        by_rule, mark = self.by_rule(paper, part), self.claim(paper, ("mark", part))
        if not (mark and mark.text):  # Rule 5.
            return by_rule
        score = Fraction(mark.text) / mark.points * self.facts.points[part]
        new_points = score != Fraction(mark.text)
        new_answer = mark.answer not in (None, self.text(paper, ("answer", part)))
        accepted = self.accepted.get(self.owners[paper], -1) > mark.time
        doubted = new_points or (new_answer and by_rule.score not in (None, score))
        return Expected(score, doubted=doubted and not accepted)

    def by_rule(self, paper, part):
        points, answer = self.facts.points[part], self.text(paper, ("answer", part))
        if answer == UNREADABLE:
            return Expected(why="unreadable")
        rows = [rows[paper] for rows in self.files.values() if paper in rows]
        rows = [row for row in rows if any(row.get(("answer", each)) for each in PARTS)]
        if not answer and not any(("answer", part) in row for row in rows):
            return Expected(why="no column")
        return Expected(Fraction(points if answer == str(self.facts.keys[paper, part]) else 0))
