"""What a reader makes of a response file."""

from dataclasses import dataclass, field

from fairquiz.marking.log import Answer, Cells, Cutout
from fairquiz.messages import Message
from fairquiz.rosters.student import Account


@dataclass
class Submission:
    """One row, as typed. A paper has a `code` or an `id`; an LMS attempt has its `questions`."""

    line: int = 0
    code: str = ""
    id: str = ""
    name: str = ""
    account: Account | None = None
    questions: tuple[str, ...] = ()
    """The ids of the variants that an LMS drew, in the order of their slots."""
    answers: dict[str, Answer] = field(default_factory=dict)
    """By the name of their part. A blank is an empty answer; a part with no column has none."""
    marks: dict[str, str] = field(default_factory=dict)
    marks_in_place: list[str] = field(default_factory=list)
    """The parts whose marks stood in their answers' own cells."""
    remarks: Cells = field(default_factory=dict)
    """Comments and notes."""
    doubts: list[Message] = field(default_factory=list)
    """What makes its total provisional."""
    from_form: bool = False
    """The student typed the cells."""
    stray: Message | None = None
    """Why it cannot be marked at all."""
    when: tuple[int, ...] = ()
    finished: bool = True
    cutouts: dict[str, Cutout] = field(default_factory=dict)
    upload: str = ""
    """The path, inside a zip or a folder, of the file that held its first page or its hand-in."""
    saved: str = ""
    """Of a hand-in: when the student saved it, in UTC. Its answers are never marks."""
    revision: str = ""
    """Of a row of marks.csv."""
    excused: bool | None = None
    """Whether its status says so, if the file has that column."""

    @property
    def is_filled(self) -> bool:
        texts = (*self.marks.values(), *self.remarks.values())
        answered = any(each.text for each in self.answers.values())
        return bool(answered or self.questions or self.stray or self.cutouts or any(texts))


@dataclass
class Reading:
    submissions: list[Submission]
    """Of one student's several, the one that counts comes last."""
    notes: list[Message] = field(default_factory=list)
    is_marks_sheet: bool = False
    """It is a marks.csv, in which only the cells that were changed say anything new."""
