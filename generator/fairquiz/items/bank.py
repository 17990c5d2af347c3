"""Finding items and ready quizzes, and what their files say of them. Nothing here is compiled."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from importlib.resources import files
from pathlib import Path

from fairquiz import limits
from fairquiz.errors import InputError, Place, unknown
from fairquiz.items import translations
from fairquiz.messages import ENGLISH, Message
from fairquiz.system.files import read_text
from fairquiz.system.wording import LANGUAGES
from fairquiz.system.yamlfile import Node

_ROOT = Path(str(files("fairquiz.item_bank")))
TOPICS = ("metrics", "selection", "calibration", "decisions")
"""In the order in which they are taught."""
SUFFIXES = (".yaml", ".yml")
COURSE_FILE = "course.yaml"
_PARTS = re.compile(r"^parts *:", re.MULTILINE | re.IGNORECASE)
_QUESTIONS = re.compile(r"^questions *:", re.MULTILINE | re.IGNORECASE)


@dataclass(frozen=True)
class Entry:
    """An item as the catalogue lists it."""

    id: str
    topic: str
    title: dict[str, str]
    level: int
    minutes: int
    variants: int
    """It has at least so many."""
    cases: tuple[str, ...]
    case_titles: dict[str, dict[str, str]]
    """For every case, its title in every language. A case that has no title goes by its name."""


@cache
def items() -> dict[str, Path]:
    """The bank's item files by id. Each lies in the folder of its topic."""
    paths = sorted(_originals("*/*.yaml"), key=lambda path: path.stem)
    return {path.stem: path for path in paths if path.parent.name != "quizzes"}


@cache
def quizzes() -> dict[str, Path]:
    return {path.stem: path for path in sorted(_originals("quizzes/*.yaml"))}


def _originals(pattern: str) -> list[Path]:
    """In the bank, only a translation has a dot in its stem."""
    return [path for path in _ROOT.glob(pattern) if "." not in path.stem]


def topics() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for identifier, path in items().items():
        found.setdefault(path.parent.name, []).append(identifier)
    return found


def of_topic(topic: str, levels: Collection[int]) -> list[str]:
    """A topic's items of these levels, or of any if none is given."""
    return [id for id in topics()[topic] if not levels or entry_of(id).level in levels]


@cache
def entry_of(id: str) -> Entry:
    """A bank item's entry stands before its parts, which only a translation needs parsed."""
    path = items()[id]
    text = _text(path)
    source = _with_translations(path, text)
    if source == text:
        source = _PARTS.split(text)[0]
    return entry(translations.parse_bundle(source, str(path)))


def entries() -> list[Entry]:
    return sorted(map(entry_of, items()), key=lambda each: (each.topic, each.level, each.id))


def is_item(path: Path) -> bool:
    """Item and quiz files lie side by side, and only an item has parts."""
    return bool(_PARTS.search(_text(path)))


def is_quiz(path: Path) -> bool:
    return bool(_QUESTIONS.search(_text(path)))


def is_course(path: Path) -> bool:
    """An item or a quiz that is called course.yaml stays one."""
    return path.name == COURSE_FILE and path.is_file() and not (is_item(path) or is_quiz(path))


def holds(path: Path) -> bool:
    """Whether a file is the bank's."""
    return _ROOT in path.parents


def _is_translation(path: Path) -> bool:
    """An item or a quiz that is called week1.ko.yaml is no translation."""
    if _language(path) not in LANGUAGES or not (path.is_file() and _original(path).is_file()):
        return False
    return not (is_item(path) or is_quiz(path))


def _language(translation: Path) -> str:
    return translation.stem.rpartition(".")[2] if "." in translation.stem else ""


def _original(translation: Path) -> Path:
    return translation.with_name(Path(translation.stem).stem + translation.suffix)


def _beside(folder: Path) -> dict[str, Path]:
    paths = (path for suffix in SUFFIXES for path in folder.glob(f"*{suffix}"))
    return {path.stem: path for path in paths if not (_is_translation(path) or is_course(path))}


def find_item(name: str, folder: Path, place: Place | None = None) -> Path:
    """A file in `folder` by its path or its stem, or else an item of the bank by id."""
    if name.lower().endswith(SUFFIXES):
        return folder / name
    beside, in_bank = _beside(folder), items().get(name.lower())
    if name in beside and (in_bank is None or is_item(beside[name])):
        return beside[name]
    if in_bank is None:
        raise InputError(unknown("item", name, [*items(), *beside]), place)
    return in_bank


def find_quiz(name: str | Path) -> Path:
    """A quiz file by its path or its stem, or else a ready quiz by name."""
    path = Path(name)
    if path.suffix or len(path.parts) != 1 or path.is_file():
        return path
    beside = _beside(Path())
    found = beside.get(path.name) or quizzes().get(path.name.lower())
    if found is None:
        raise InputError(unknown("quiz", path.name, [*quizzes(), *beside]))
    return found


def _text(path: Path) -> str:
    if holds(path):
        return path.read_text(encoding="utf-8")
    return read_text(path, limits.YAML_BYTES)


def _with_translations(path: Path, text: str) -> str:
    if _is_translation(path):
        file, language = _original(path).name, _language(path)
        message = Message("translations.named", file=file, language=language)
        raise InputError(message, Place(str(path)))
    beside = {language: translations.path_in(language, path) for language in LANGUAGES}
    texts = {key: _text(each) for key, each in beside.items() if _is_translation(each)}
    return translations.bundle(text, texts)


def read_source(path: Path) -> str:
    """A file's text. An item's includes its translations, so that a record keeps them."""
    text = _text(path)
    return text if _QUESTIONS.search(text) else _with_translations(path, text)


def read(path: Path) -> Node:
    """A file's tree, with its translations."""
    return translations.parse_bundle(_with_translations(path, _text(path)), str(path))


def shared_source(name: str) -> str:
    return read_source(_ROOT / f"{name}.yaml")


@cache
def shared_file(name: str) -> Node:
    return read(_ROOT / f"{name}.yaml")


def by_language(node: Node) -> dict[str, str]:
    """Plain text in every language. One that is not given gets English, or else the first."""
    given = {"": node} if isinstance(node.value, list) else translations.versions(node)
    first = next(iter(given.values()), node)
    fallback = given.get("", given.get(ENGLISH, first))
    return {language: given.get(language, fallback).text() for language in LANGUAGES}


def points(node: Node) -> Fraction:
    value = node.number(Message("quantities.points"), 0, 1000)
    if (value * 100).denominator != 1:
        node.fail(Message("items.point places"))
    return value


def entry(root: Node) -> Entry:
    fields = {key.lower(): node for key, node in root.mapping().items() if node.value != ""}
    cases = {"ordinary": Node("", root.place, root.place)}
    if "cases" in fields:
        cases = fields["cases"].mapping()

    def whole(key: str, low: int, high: int, default: int) -> int:
        if key not in fields:
            return default
        return fields[key].whole(Message(f"quantities.{key}"), low, high)

    return Entry(
        id=fields["id"].text(),
        topic=fields["topic"].text(),
        title=by_language(fields["title"]),
        level=whole("level", 1, 3, default=1),
        minutes=whole("minutes", 1, 120, default=3),
        variants=whole("variants", 60, 300, default=300),
        cases=tuple(cases),
        case_titles={name: _case_titles(name, node) for name, node in cases.items()},
    )


def _case_titles(name: str, case: Node) -> dict[str, str]:
    title = case.lowered().get("title")
    return by_language(title) if title and title.value else dict.fromkeys(LANGUAGES, name)
