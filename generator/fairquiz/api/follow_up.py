"""Next week's sheet: a quiz aimed at what the marks show."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import cycle, islice
from os.path import relpath
from pathlib import Path, PureWindowsPath
from typing import Any, Literal, NamedTuple, TypeAlias

from fairquiz import limits, writers
from fairquiz.api.build import Build, Order, build_into, used_variants
from fairquiz.api.grade import read_marks
from fairquiz.errors import InputError, Place, unknown
from fairquiz.items import bank
from fairquiz.items.item import Case
from fairquiz.marking.editions import RecordedEdition
from fairquiz.marking.results import Marked, Marks, Result
from fairquiz.messages import Message
from fairquiz.quizzes.opening import BuildOptions
from fairquiz.quizzes.quiz import load_quiz
from fairquiz.quizzes.record import Record
from fairquiz.quizzes.slots import aimed_cases
from fairquiz.rosters.student import Seat, Student
from fairquiz.system import yamlfile
from fairquiz.system.folder import FOLLOW_UP, open_folder
from fairquiz.system.progress import Progress, silent
from fairquiz.system.wording import wording
from fairquiz.writers.plan import has_answers

Aim: TypeAlias = Literal["class", "student"]
QUESTIONS = 5
FILE = FOLLOW_UP


class _Target(NamedTuple):
    item: str
    aim: str | None = None
    """A misconception that every variant must be able to show."""


class Evidence(NamedTuple):
    """What a follow-up is made from."""

    title: str
    editions: dict[Path, RecordedEdition]
    """By each marked folder. The last gives the settings, and an item is as it was last asked."""
    answers: list[tuple[Student, list[Marked]]]
    seats: list[Seat]


def follow_up(
    folder: str | Path,
    aim: Aim = "class",
    *,
    questions: int = QUESTIONS,
    out: str | Path | None = None,
    fresh: bool = False,
    progress: Progress = silent,
) -> Build:
    """Write a quiz file from a folder's marks, and build it for the same students.

    It asks the marked quiz's items, with fresh numbers, so nothing in it is new to the class.
    An earlier follow-up in `out` that has answers is set aside only with `fresh`.
    """
    check_request(aim, questions)
    source = Path(folder).resolve()
    marks = read_marks(folder)
    results = [each for each in marks.results if each.edition is marks.edition]
    if not results:
        raise InputError(Message("api.nothing marked"), Place(str(folder)))
    answers = [(_who(each), each.parts) for each in results]
    title = marks.edition.record.title
    evidence = Evidence(title, {source: marks.edition}, answers, _seats(marks, aim))
    target = Path(out or relative_to_cwd(default_folder(source)))
    return build_follow_up(evidence, aim, questions, target, fresh, progress)


def check_request(aim: Aim, questions: int) -> None:
    if aim not in ("class", "student"):
        raise InputError(unknown("aim", aim, ("class", "student")))
    if not 1 <= questions <= limits.SLOTS:
        raise InputError(Message("api.bad questions", most=limits.SLOTS))


def build_follow_up(
    evidence: Evidence, aim: Aim, questions: int, target: Path, fresh: bool, progress: Progress
) -> Build:
    if target.resolve() in evidence.editions:
        raise InputError(Message("api.own folder"))
    files = _quiz_files(evidence, aim, questions, target.resolve())
    avoided = used_variants(evidence.editions)
    with open_folder(target) as opened:
        if not fresh and has_answers(target):
            raise InputError(Message("api.follow-up has answers"), Place(str(target)))
        for name, content in files.items():
            (opened.staging / name).parent.mkdir(parents=True, exist_ok=True)
            (opened.staging / name).write_bytes(content)
        # The record does not say what a question was aimed at, so the quiz files are compared.
        path, earlier = opened.staging / FILE, target / FILE
        why = Message("api.follow-up asked for") if fresh else None
        if not (earlier.is_file() and earlier.read_bytes() == path.read_bytes()):
            why = Message("api.follow-up differs")
        asked = BuildOptions(evidence.seats, fresh=why, match="name")
        order = Order(asked, writers.FORMATS["pdf"], avoided)
        return build_into(opened, path, load_quiz(path, None, None), order, progress)


def _quiz_files(evidence: Evidence, aim: Aim, questions: int, target: Path) -> dict[str, bytes]:
    """By name: the quiz file, the course's, and the files of the items that are not the bank's."""
    editions = list(evidence.editions.values())
    planner = _Planner(editions)
    common = planner.plan([parts for _, parts in evidence.answers], [], questions)
    own = {
        who: planner.plan([parts], common, questions)
        for who, parts in evidence.answers
        if aim == "student"
    }
    record = editions[-1].record
    title = wording(record.language)("follow-up", title=evidence.title)
    marked = [Path(relpath(each, target)).as_posix() for each in evidence.editions]
    quiz = {
        "title": title[: limits.NAME_LENGTH],
        "language": record.language,
        "page": record.page,
        "layout": record.layout,
        "answer_sheet": record.answer_sheet,
        "tolerance": record.tolerance,
        "follow_through": record.follow_through,
        "avoid": marked if len(marked) > 1 else marked[0],
        "questions": [_question(at, common, own, planner) for at in range(questions)],
    }
    used = {each.item for plan in (common, *own.values()) for each in plan}
    files = {FILE: yamlfile.dump(quiz).encode()}
    if record.course_file:
        files[bank.COURSE_FILE] = record.course_file.encode()
    for id in used:
        record = planner.records[id]
        if not _is_bank_item(id, record.items[id]):
            path = _own_folder_path(id, record) or f"{id}.yaml"
            files[path] = record.items[id].encode()
            for name, content in (record.attachments or {}).get(id, {}).items():
                files[(PureWindowsPath(path).parent / name).as_posix()] = content
    return files


def _own_folder_path(id: str, record: Record) -> str | None:
    """An item gets a folder of its own if a file's name could be another's."""
    if id in (record.attachments or {}) or f"{id}.yaml" == bank.COURSE_FILE:
        return f"items/{id}/{id}.yaml"
    return None


def default_folder(marked: Path) -> Path:
    return marked.with_name(f"{marked.name}-follow-up")


def relative_to_cwd(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def _is_bank_item(id: str, source: str) -> bool:
    return id in bank.items() and bank.read_source(bank.items()[id]) == source


class _Planner:
    def __init__(self, editions: Sequence[RecordedEdition]) -> None:
        draws = [draw for each in editions for draw in each.reopened.draws.values()]
        self.records = {q.item: each.record for each in editions for q in each.record.questions}
        """By item, the last that asks it."""
        self._items = {draw.slot.item.id: draw.slot.item for draw in draws}
        self._asked = {(draw.slot.item.id, draw.variant.case) for draw in draws}
        self._written = {draw.slot.item.id for draw in draws if not draw.slot.as_choice}
        self._drawable: dict[_Target, bool] = {}

    def _cases(self, id: str) -> list[Case]:
        """The usual cases that the class met. The teacher may have kept it from the others."""
        usual = self._items[id].chosen_cases()
        return [case for case in usual if (id, case.name) in self._asked] or usual

    def request(self, target: _Target) -> dict[str, Any]:
        item, cases = self._items[target.item], {case.name for case in self._cases(target.item)}
        request = target._asdict() | {
            "item": _own_folder_path(item.id, self.records[item.id]) or item.id,
            "exclude": [c.name for c in item.chosen_cases() if c.name not in cases],
            "numbers": None if item.id in self._written else "choice",
        }
        return {key: value for key, value in request.items() if value}

    def _can_draw(self, target: _Target) -> bool:
        if target not in self._drawable:
            item = self._items[target.item]
            self._drawable[target] = bool(aimed_cases(item, self._cases(item.id), target.aim))
        return self._drawable[target]

    def plan(
        self, scripts: Sequence[list[Marked]], common: list[_Target], size: int
    ) -> list[_Target]:
        """The commonest misconceptions, then the items that lost most, then the `common` plan."""
        students, answers = Counter[str](), Counter[_Target]()
        lost: defaultdict[str, float] = defaultdict(float)
        for script in scripts:
            parts = [p for p in script if not p.dropped and p.question.item in self._items]
            shown = [_Target(p.question.item, id) for p in parts for id in p.misconceptions]
            answers.update(shown)
            students.update({each.aim or "" for each in shown})
            for part in parts:
                missed = part.points is not None and part.worth and 1 - part.points / part.worth
                lost[part.question.item] += float(missed) / len(part.question.parts)
        often = Counter(
            {aim: sum(n for t, n in answers.items() if t.aim == aim) for aim in students}
        )
        plan: list[_Target] = []
        for aim in sorted(students, key=lambda id: (-students[id], -often[id], id)):
            seen = [each for each, _ in answers.most_common() if each.aim == aim]
            if len(plan) < size:
                plan += islice(filter(self._can_draw, _unasked_first(seen, plan)), 1)
        weak = [
            _Target(id) for id in sorted(lost, key=lambda id: -lost[id]) if lost[id] or not common
        ]
        for each in [*weak, *common]:
            if all(each.item != other.item for other in plan):
                plan.append(each)
        return list(islice(cycle(plan or common or map(_Target, self._items)), size))


def _unasked_first(targets: Iterable[_Target], plan: list[_Target]) -> list[_Target]:
    return sorted(targets, key=lambda each: any(each.item == other.item for other in plan))


def _who(result: Result) -> Student:
    """A paper with no id is known by its code, since two students can share a name."""
    return Student(result.student.id or result.key, result.student.name)


def _seats(marks: Marks, aim: Aim) -> list[Seat]:
    """The students who were marked, or are missing or excused."""
    seats = {
        _who(each).id: Seat(
            _who(each) if aim == "student" else each.student,
            account=each.account,
            language=each.language,
        )
        for each in marks.results
    }
    others = (*marks.missing, *marks.excused)
    return [*seats.values(), *(p.seat for p in others)]


def _question(
    at: int, common: list[_Target], own: dict[Student, list[_Target]], planner: _Planner
) -> dict[str, Any]:
    others = defaultdict(list)
    for student, plan in own.items():
        if plan[at] != common[at]:
            others[plan[at]].append(student.id)
    instead = [planner.request(target) | {"for": ids} for target, ids in others.items()]
    return planner.request(common[at]) | ({"instead": instead} if instead else {})
