"""Reading a quiz file. docs/quizzes.md describes the format."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from pathlib import Path
from typing import cast, get_args
from unicodedata import normalize

from fairquiz import limits
from fairquiz.answers.kinds import TOLERANCE
from fairquiz.document import placeholders
from fairquiz.document.tree import Blocks
from fairquiz.errors import InputError, Place
from fairquiz.items import bank
from fairquiz.items.text import located
from fairquiz.messages import ENGLISH, Message
from fairquiz.quizzes.record import LayoutName, Page, QuizFile
from fairquiz.system.wording import LANGUAGES
from fairquiz.system.yamlfile import Node, listed

PAGE_SIZES: tuple[str, ...] = get_args(Page)
LAYOUTS: tuple[str, ...] = get_args(LayoutName)
KEYS = (
    *("title", "language", "date", "instructions", "page"),
    *("seed", "tolerance", "numbers", "avoid", "follow_through"),
    *("layout", "answer_sheet", "cover", "course", "logo"),
)
DIVIDER_KEYS = ("section", "page_break")
REQUEST_KEYS = (
    *("item", "topic", "level", "count", "points"),
    *("case", "exclude", "parameters", "numbers", "aim", "instead"),
)
INSTEAD_KEYS = ("points", "case", "exclude", "parameters", "numbers", "aim")


@dataclass(frozen=True)
class Request:
    """What the quiz asks for in one slot: an item's file, or any item of a topic."""

    place: Place
    source: Path | str
    points: Fraction | None
    cases: list[Node]
    excluded: list[Node]
    as_choice: bool
    levels: tuple[int, ...]
    pins: dict[str, Node]
    aim: Node | None
    instead: "tuple[Request, ...]"
    """What some students are asked in its place."""
    students: tuple[Node, ...]
    """The ids or names of those students, in one of the `instead`."""


@dataclass(frozen=True)
class Quiz:
    """A quiz in one language."""

    place: Place
    language: str
    title: str
    date: str = ""
    instructions: Blocks = ()
    seed: str | None = None
    tolerance: Fraction = TOLERANCE
    page: Page = "a4"
    requests: tuple[Request, ...] = ()
    avoid: tuple[Path, ...] = ()
    """The folders of earlier builds, whose numbers should not come again."""
    follow_through: bool = False
    language_in_file: str | None = None
    page_in_file: str | None = None
    layout: LayoutName = "spacious"
    layout_in_file: LayoutName = "spacious"
    answer_sheet: bool = False
    answer_sheet_in_file: bool = False
    cover: Blocks | None = None
    """The cover's own text, which may be empty. None if there is no cover."""
    course: str = ""
    logo: Path | None = None
    sections: dict[int, str] = field(default_factory=dict)
    """Each heading, by the number of the question under it."""
    page_breaks: frozenset[int] = frozenset()
    """The numbers of the questions that start a page."""
    file: QuizFile | None = None


def load_quiz(path: Path, language: str | None = None, page: str | None = None) -> Quiz:
    """`language` and `page`, where given, take the place of the file's own."""
    quiz = parse_quiz(bank.read(path), path, language, page)
    name = "" if bank.holds(path) else path.name
    return replace(quiz, file=QuizFile(name, bank.read_source(path)))


def parse_quiz(
    root: Node, path: Path, language: str | None = None, page: str | None = None
) -> Quiz:
    fields = root.fields(("questions",), KEYS)
    own_language = (
        fields["language"].one_of("language", LANGUAGES) if "language" in fields else ENGLISH
    )
    own_page = fields["page"].one_of("page size", PAGE_SIZES) if "page" in fields else "a4"
    language = language or own_language

    def line(key: str) -> str:
        return _line(fields, key, language)

    layout = fields["layout"].one_of("layout", LAYOUTS) if "layout" in fields else "spacious"
    answer_sheet = "answer_sheet" in fields and fields["answer_sheet"].flag()
    tolerance = TOLERANCE
    if "tolerance" in fields:
        tolerance = fields["tolerance"].number(
            Message("quantities.tolerance"), Fraction(1, 10**6), 1
        )
    requests: list[Request] = []
    sections: dict[int, str] = {}
    page_breaks: set[int] = set()
    entries = fields["questions"].sequence()
    for node in entries:
        if isinstance(node.value, dict) and node.lowered().keys() & DIVIDER_KEYS:
            divider, number = node.fields((), DIVIDER_KEYS), len(requests) + 1
            if node is entries[-1] or ("section" in divider and number in sections):
                node.fail(Message("quizfile.no question after"))
            if "section" in divider:
                sections[number] = _line(divider, "section", language)
            if "page_break" in divider and divider["page_break"].flag():
                page_breaks.add(number)
            continue
        requests += _requests(node, path.parent, _as_choice(fields, False))
        if len(requests) > limits.SLOTS:
            node.fail(Message("quizfile.many questions", most=limits.SLOTS))
    if not requests:
        fields["questions"].fail(Message("quizfile.no questions"))
    return Quiz(
        place=Place(str(path)),
        language=language,
        title=line("title") or path.stem,
        date=line("date"),
        instructions=_markdown(fields, "instructions", language),
        seed=fields["seed"].text() if "seed" in fields else None,
        tolerance=tolerance,
        page=cast(Page, page or own_page),
        requests=tuple(requests),
        avoid=tuple(path.parent / node.text() for node in listed(fields, "avoid")),
        follow_through="follow_through" in fields and fields["follow_through"].flag(),
        language_in_file=own_language,
        page_in_file=own_page,
        layout=cast(LayoutName, layout),
        layout_in_file=cast(LayoutName, layout),
        answer_sheet=answer_sheet,
        answer_sheet_in_file=answer_sheet,
        cover=_cover(fields, language),
        course=line("course"),
        logo=path.parent / fields["logo"].text() if "logo" in fields else None,
        sections=sections,
        page_breaks=frozenset(page_breaks),
    )


def _text(fields: dict[str, Node], key: str, language: str, limit: int) -> str:
    value = bank.by_language(fields[key])[language] if key in fields else ""
    if len(value) > limit:
        fields[key].fail(Message(f"quizfile.long {key}", most=limit))
    return normalize("NFC", value)


def _line(fields: dict[str, Node], key: str, language: str) -> str:
    return " ".join(_text(fields, key, language, limits.NAME_LENGTH).split())


def _markdown(fields: dict[str, Node], key: str, language: str) -> Blocks:
    text = _text(fields, key, language, limits.TEXT_LENGTH)
    try:
        return placeholders.fill(text, ())
    except ValueError as error:
        raise located(error, fields[key]) from None


def _cover(fields: dict[str, Node], language: str) -> Blocks | None:
    """The key is a flag, or else the cover's text."""
    if "cover" not in fields:
        return None
    try:
        return () if fields["cover"].flag() else None
    except InputError:
        return _markdown(fields, "cover", language)


def _as_choice(fields: dict[str, Node], default: bool) -> bool:
    if "numbers" not in fields:
        return default
    return fields["numbers"].one_of("way to ask numbers", ("written", "choice")) == "choice"


def _requests(node: Node, folder: Path, as_choice: bool) -> list[Request]:
    fields = {"item": node} if isinstance(node.value, str) else node.fields((), REQUEST_KEYS)
    count = 1
    if "count" in fields:
        count = fields["count"].whole(Message("quantities.count"), 1, limits.SLOTS)
    return [_request(node, fields, folder, as_choice)] * count


def _request(node: Node, fields: dict[str, Node], folder: Path, as_choice: bool) -> Request:
    if ("item" in fields) == ("topic" in fields):
        node.fail(Message("quizfile.item or topic"))
    source: Path | str
    if "item" in fields:
        if "level" in fields:
            node.fail(Message("quizfile.level with item"))
        source = bank.find_item(fields["item"].text().strip(), folder, fields["item"].place)
    else:
        source = fields["topic"].one_of("topic", bank.topics())
        if fields.keys() & {"case", "exclude", "parameters", "aim"}:
            node.fail(Message("quizfile.keys with topic"))
    return Request(
        place=node.place,
        source=source,
        points=bank.points(fields["points"]) if "points" in fields else None,
        cases=listed(fields, "case"),
        excluded=listed(fields, "exclude"),
        as_choice=_as_choice(fields, as_choice),
        levels=tuple(
            each.whole(Message("quantities.a level"), 1, 3) for each in listed(fields, "level")
        ),
        pins=fields["parameters"].mapping() if "parameters" in fields else {},
        aim=fields.get("aim"),
        instead=tuple(
            _request(each, each.fields(("item", "for"), INSTEAD_KEYS), folder, as_choice)
            for each in listed(fields, "instead")
        ),
        students=tuple(listed(fields, "for")),
    )
