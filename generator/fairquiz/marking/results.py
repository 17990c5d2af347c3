"""Marks, as the reports and programs read them."""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

from fairquiz.document.numerals import decimal_digits
from fairquiz.marking.editions import RecordedEdition, in_order
from fairquiz.marking.log import Cutout
from fairquiz.messages import Message
from fairquiz.quizzes import record
from fairquiz.rosters.issued_paper import Paper, label
from fairquiz.rosters.student import Account, Student

Verdict: TypeAlias = Literal[
    "right",
    "partly right",
    "wrong",
    "too coarse",
    "no percent sign",
    "blank",
    "follows through",
    "unreadable",
    "for the teacher",
    "not in the file",
    "unseen",
]
PLACES = 4


def points_text(points: Fraction | None) -> str:
    """A mark as files hold it. An open one is empty."""
    if points is None:
        return ""
    return str(points.numerator) if points.denominator == 1 else decimal_digits(points, PLACES)


class Marked(NamedTuple):
    """One part of one script."""

    name: str
    question: record.Question
    position: int
    """Of the part in its question."""
    answer: str
    verdict: Verdict
    """Of the answer. Under the teacher's mark alone, it is that of the mark."""
    points: Fraction | None
    """None while the teacher has to settle it, or where only the total was given."""
    worth: Fraction
    misconceptions: tuple[str, ...] = ()
    why: Message | None = None
    """Why it is unreadable."""
    by_teacher: bool = False
    dropped: bool = False
    """It counts towards neither the score nor the maximum."""
    comment: str = ""
    cutout: Cutout | None = None
    """Where it is on a scan."""
    by_machine: bool = False
    """Its answer was read from the scan, and no one has typed it."""


class Doubt(NamedTuple):
    """Something for the teacher to look at. It may then be accepted."""

    message: Message
    token: str
    """Changes with the message and with the answers, so that an acceptance covers no others."""
    entry: int = 0
    """The entry that raised it, if that is the teacher's own word. It is accepted along with it."""
    acceptable: bool = True


@dataclass(frozen=True)
class Result:
    """One marked script."""

    key: str
    """Unique in the folder: the paper's code, or such as LMS-7."""
    edition: RecordedEdition
    code: str | None
    student: Student
    account: Account | None
    parts: list[Marked]
    score: Fraction
    most: Fraction
    unmarked: tuple[Message, ...]
    """What still needs an answer or a mark."""
    doubts: tuple[Doubt, ...] = ()
    total_by_teacher: bool = False
    comment: str = ""
    language: str | None = None
    """The student's own, if the roster gives one."""
    written_name: Cutout | None = None
    """Where an unnamed paper's name is on a scan."""
    upload: str = ""
    """The path, inside a zip or a folder, of the file that held its first scanned page."""

    @property
    def problems(self) -> tuple[Message, ...]:
        """What the teacher has to settle. The score is provisional while there is any."""
        return (*self.unmarked, *(doubt.message for doubt in self.doubts))

    @property
    def provisional(self) -> bool:
        return bool(self.unmarked or self.doubts)

    @property
    def label(self) -> str:
        return label(self.student, self.code)


class Stray(NamedTuple):
    """A row that matched no paper."""

    key: str
    doubt: Doubt
    page: Cutout | None = None
    """If it is a scanned page."""


class Misconceived(NamedTuple):
    id: str
    students: int
    """Who showed it."""
    answers: int
    exposed: int
    """The students who answered a part in which it could have shown."""


@dataclass(frozen=True)
class Marks:
    results: list[Result]
    """In roster order."""
    missing: list[Paper]
    """The current papers of students from whom nothing has come."""
    strays: list[Stray]
    edition: RecordedEdition
    """The edition that most scripts are of."""
    excused: list[Paper] = field(default_factory=list)

    @cached_property
    def part_names(self) -> list[str]:
        found_in = {self.edition, *(result.edition for result in self.results)}
        return in_order({name for recorded in found_in for name in recorded.part_names})

    @cached_property
    def misconceptions(self) -> list[Misconceived]:
        """Those that most students showed come first. Dropped parts do not count."""
        students, answers, exposed = Counter[str](), Counter[str](), Counter[str]()
        for result in self.results:
            parts = [part for part in result.parts if part.answer and not part.dropped]
            shown = [id for part in parts for id in part.misconceptions]
            known = (each for part in parts for each in part.question.parts[part.position].mistakes)
            answers.update(shown)
            students.update(set(shown))
            exposed.update({*shown, *[each.misconception or "" for each in known]})
        found = (Misconceived(id, students[id], answers[id], exposed[id]) for id in students)
        return sorted(found, key=lambda each: (-each.students, -each.answers, each.id))
