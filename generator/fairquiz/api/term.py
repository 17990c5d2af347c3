"""Joining the marked builds of a term."""

from collections.abc import Sequence
from dataclasses import dataclass
from os.path import commonpath
from pathlib import Path

from fairquiz.api.build import Build
from fairquiz.api.drill import topic_title
from fairquiz.api.follow_up import (
    QUESTIONS,
    Aim,
    Evidence,
    build_follow_up,
    check_request,
    default_folder,
    relative_to_cwd,
)
from fairquiz.errors import InputError, Place, several
from fairquiz.messages import Message
from fairquiz.quizzes import record
from fairquiz.rosters.student import Seat, Student
from fairquiz.system.folder import Change, open_folder
from fairquiz.system.progress import Progress, silent
from fairquiz.system.wording import wording
from fairquiz.terms.builds import MarkedBuild
from fairquiz.terms.gradebook import Gradebook, Row
from fairquiz.terms.misconceptions import Trend, latest_evidence, trends
from fairquiz.terms.reports import term_csv, term_html

SHEET, REPORT = "term.csv", "term.html"


@dataclass(frozen=True)
class Term:
    """What joining found and wrote."""

    folder: Path
    builds: list[str]
    """The names of the graded builds, in the order of each row's standings."""
    rows: list[Row]
    trends: list[Trend]
    files: dict[Path, Message]
    """Each with its purpose."""
    notes: tuple[Message, ...]
    follow_up: Build | None


def term(
    folders: Sequence[str | Path],
    out: str | Path,
    *,
    language: str | None = None,
    follow_up: Aim | None = None,
    questions: int = QUESTIONS,
    follow_up_out: str | Path | None = None,
    progress: Progress = silent,
) -> Term:
    """Join marked builds, in the order given, and write term.csv and term.html into `out`.

    `language` is by default the last build's. With `follow_up`, it also builds a quiz for the last
    build's class, aimed at what each student's latest answers show.
    """
    target = Path(out)
    if follow_up:
        check_request(follow_up, questions)
    if (target / record.FILE).exists():
        raise InputError(Message("term.own folder"), Place(str(target)))
    builds = _read([*map(Path, [folders] if isinstance(folders, Path) else several(folders))])
    language = language or builds[-1].marks.edition.record.language
    book = Gradebook(builds)
    found, topics = trends(book), {each: topic_title(each, language) for each in book.topics}
    sheet, report = term_csv(book, topics, language), term_html(book, found, topics, language)
    with open_folder(target) as opened:
        (opened.staging / SHEET).write_bytes(sheet.encode("utf-8-sig"))
        (opened.staging / REPORT).write_bytes(report.encode())
        notes = opened.commit(Change("term", SHEET))
    built = None
    if follow_up:
        folder = Path(follow_up_out or relative_to_cwd(default_folder(target.resolve())))
        built = build_follow_up(
            _evidence(book, follow_up), follow_up, questions, folder, False, progress
        )
    files = {target / name: Message(f"term.file {name}") for name in (SHEET, REPORT)}
    names = [each.name for each in book.builds]
    return Term(target, names, book.rows, found, files, (*book.notes, *notes), built)


def _read(folders: list[Path]) -> list[MarkedBuild]:
    """A build goes by its path from the folder that holds them all."""
    if not folders:
        raise InputError(Message("term.no builds"))
    paths = [each.resolve() for each in folders]
    for at, path in enumerate(paths):
        if path in paths[:at]:
            raise InputError(Message("term.twice"), Place(str(folders[at])))
    has_one_drive = len({path.anchor for path in paths}) == 1
    home = Path(commonpath([path.parent for path in paths])) if has_one_drive else None
    names = [(path.relative_to(home) if home else path).as_posix() for path in paths]
    return [MarkedBuild(folder, name) for folder, name in zip(folders, names, strict=True)]


def _evidence(book: Gradebook, aim: Aim) -> Evidence:
    """Of the last build's class. One with no id goes by a code, for two can share a name."""
    editions = {each.folder.resolve(): each.marks.edition for each in book.builds}
    rows = [row for row in book.rows if editions and row.standings[-1].status != "not enrolled"]
    answers, seats = [], []
    for number, row in enumerate(rows, 1):
        code = next((paper.code for paper in row.person.papers), f"#{number}")
        who = Student(row.student.id or code, row.student.name)
        answers.append((who, latest_evidence(row.standings)))
        language = next((paper.seat.language for paper in row.person.papers), None)
        student = who if aim == "student" else row.student
        seats.append(Seat(student, account=row.person.account, language=language))
    if not any(parts for _, parts in answers):
        raise InputError(Message("term.no evidence"))
    title = wording(book.builds[-1].marks.edition.record.language, "term")("title")
    return Evidence(title, editions, answers, seats)
