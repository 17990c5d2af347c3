"""The record, quiz.json: every draw, key and paper of an edition.

quiz.schema.json is made from these classes, and their docstrings are its descriptions.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import UNSET, Struct, UnsetType

from fairquiz.errors import InputError, Place, unknown
from fairquiz.items.attachments import check_name
from fairquiz.items.kinds import KINDS
from fairquiz.messages import Message
from fairquiz.rosters.issued_paper import Paper

FILE = "quiz.json"
VERSION = 1
T = TypeVar("T")
Page = Literal["a4", "letter"]
LayoutName = Literal["spacious", "compact"]


class Option(Struct, gc=False):
    """An option as printed. `value` is its name in the item, or the number that it offers."""

    label: str
    text: str
    value: str


class Mistake(Struct, gc=False):
    """A known wrong answer, given as a value or an option's label, and what to say of it."""

    answer: str
    misconception: str | None
    feedback: str


class Part(Struct, omit_defaults=True, gc=False):
    """One answer.

    A number's `answer` is a fraction in lowest terms, "undefined" or "not identifiable". A
    choice's is a label, and a select-all or order part's is a list of labels. A construct part's is
    one right table, as four numbers, and an explain part's is empty.
    A number's `measure` says
    whether it is a plain value, a mass, or a count, which must be exact.
    An `answer` that no short fraction holds is a decimal after ≈. `tolerance` is the part's own,
    such as "1/100", or "1%" of the answer's size.
    """

    name: str
    kind: str
    prompt: str
    points: int | float
    answer: str | list[str]
    measure: Literal["value", "mass", "count"] | None = None
    options: list[Option] = []
    mistakes: list[Mistake] = []
    tolerance: Annotated[str, msgspec.Meta(pattern=r"^[1-9]\d*(/[1-9]\d*)?%?$")] | None = None


class Question(Struct, gc=False):
    r"""One variant in one slot.

    Texts are HTML with TeX between \( \) or \[ \]. `parameters` holds the drawn numbers and
    claims, and `shown` the numbers and tables that the student reads.
    """

    id: str
    item: str
    slot: int
    case: str
    parameters: dict[str, Any]
    story: str
    shown: list[Any]
    stem: str
    parts: list[Part]
    solution: str


class QuizFile(Struct, frozen=True):
    """The quiz file's name, without its folder, and its text. A ready quiz has no name."""

    name: str
    text: str


class Record(Struct):
    """A built quiz. It is private: it holds the seed, the keys and the names.

    `slots` has the item of each slot in turn, and `items` the text of each item's file.
    `pools` has, if any were drawn, the ids of the questions of each slot's pool; a question bank
    holds the first `variants` of each. `drills` has the same for the drill page.
    `seed_in_file` is what the quiz file said, which --seed may have overridden.
    `language_in_file` and `page_in_file` are the same for --lang and --page, and
    `layout_in_file` and `answer_sheet_in_file` for --layout and --answer-sheet.
    `earlier_codes` are those of the papers of earlier editions.
    `translations` has the title and the date in each other language that a paper has.
    With `follow_through`, an answer that follows from an earlier wrong one earns its points.
    `attachments` has, by item and by name, the images and tables that items name, in base64.
    `course_file` is the text of course.yaml, and `words` that of the bank's stories and phrases.
    `quiz_file` is the quiz file as it was at the last build.
    """

    format: Literal["fairquiz"]
    version: Literal[1]
    title: str
    language: str
    page: Page
    date: str
    instructions: str
    seed: str
    seed_in_file: str | None
    edition: int
    tolerance: str
    versions: int | None
    slots: list[str]
    papers: list[Paper]
    variants: int
    pools: list[list[str]]
    questions: list[Question]
    items: dict[str, str]
    earlier_codes: list[str]
    follow_through: bool = False
    drills: list[list[str]] = []
    language_in_file: str | None = None
    page_in_file: str | None = None
    layout: LayoutName = "spacious"
    layout_in_file: LayoutName = "spacious"
    answer_sheet: bool = False
    answer_sheet_in_file: bool = False
    course: str = ""
    translations: dict[str, tuple[str, str]] | UnsetType = UNSET
    attachments: dict[str, dict[str, bytes]] | UnsetType = UNSET
    course_file: str | UnsetType = UNSET
    words: tuple[str, str] | UnsetType = UNSET
    quiz_file: QuizFile | UnsetType = UNSET


class _Header(Struct):
    format: Literal["fairquiz"]
    version: int


def require_record(folder: Path) -> Path:
    if not (folder / FILE).is_file():
        raise InputError(Message("record.missing", file=FILE), Place(str(folder)))
    return folder / FILE


def read_record(path: Path) -> Record:
    record = read_as(path, Record)
    with _as_damage(path):
        _check_references(record)
    return record


def read_as(path: Path, fields: type[T]) -> T:
    """The fields of a record that a struct names."""
    with _as_damage(path):
        data = path.read_bytes()
        try:
            return msgspec.json.decode(data, type=fields)
        except msgspec.ValidationError:
            version = msgspec.json.decode(data, type=_Header).version
            if version > VERSION:
                message = Message("record.newer", version=version)
                raise InputError(message, Place(str(path))) from None
            raise


@contextmanager
def _as_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except (ValueError, msgspec.MsgspecError, RecursionError) as error:
        raise InputError(damaged(error), Place(str(path))) from None


def damaged(how: object) -> Message:
    return Message("record.damaged", file=FILE, how=how)


def _check_references(record: Record) -> None:
    for kind in sorted({part.kind for each in record.questions for part in each.parts}):
        if kind not in KINDS:
            raise ValueError(unknown("kind", kind, KINDS))
    for files in (record.attachments or {}).values():
        for name in files:
            check_name(name)
    slot_of = {question.id: question.slot for question in record.questions}
    slots = list(range(1, len(record.slots) + 1))
    if not set(slot_of.values()) <= set(slots):
        raise ValueError(Message("record.no slot"))
    if len({paper.code for paper in record.papers}) < len(record.papers):
        raise ValueError(Message("record.same code"))
    for pools in filter(None, (record.pools, record.drills)):
        if [{slot_of.get(id) for id in pool} for pool in pools] != [{n} for n in slots]:
            raise ValueError(Message("record.short pool"))
    for paper in record.papers:
        if [slot_of.get(id) for id in paper.questions] != slots:
            raise ValueError(Message("record.short paper", code=paper.code))


def schema() -> dict[str, Any]:
    made = msgspec.json.schema(Record)
    made["$defs"]["Part"]["properties"]["kind"] = {"enum": sorted(KINDS)}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema"} | made
