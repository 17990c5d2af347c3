"""What a reader makes of a response file."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from fairquiz.classes.student import Account
from fairquiz.marking.ledger import Answer
from fairquiz.marking.points import UNIT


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
    doubts: list[str] = field(default_factory=list)
    """What makes its total provisional, each a clause such as "the attempt is not finished"."""
    from_form: bool = False
    """The student typed the cells."""
    stray: str | None = None
    """Why it cannot be marked at all."""

    def with_cells(self, cells: Mapping[str, str]) -> "Submission":
        """Takes up the cells of the parts' own columns, each an answer or a mark with its unit."""
        for name, cell in cells.items():
            if UNIT.fullmatch(cell := cell.strip()):
                self.marks.setdefault(name, cell)
            else:
                self.answers[name] = Answer(cell)
        return self


@dataclass
class Reading:
    submissions: list[Submission]
    """Of one student's several, the one that counts comes last."""
    notes: list[str] = field(default_factory=list)
    is_marks_sheet: bool = False
    """It is a marks.csv, in which only the cells that were changed say anything new."""
