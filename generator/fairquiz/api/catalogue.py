"""What the bank offers, and starting a quiz from it."""

import re
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from fairquiz.errors import InputError, Place, os_reason, unknown
from fairquiz.items import bank
from fairquiz.items.bank import Entry
from fairquiz.messages import ENGLISH, Message, worded
from fairquiz.system.wording import LANGUAGES
from fairquiz.system.yamlfile import Node


@dataclass(frozen=True)
class ReadyQuiz:
    name: str
    title: dict[str, str]
    questions: int
    minutes: int


@dataclass(frozen=True)
class Catalogue:
    items: tuple[Entry, ...]
    quizzes: tuple[ReadyQuiz, ...]


def list_bank() -> Catalogue:
    """The bank's items, by topic and level, and its ready quizzes."""
    entries = bank.entries()
    minutes = {entry.id: entry.minutes for entry in entries}

    def ready(name: str, quiz: dict[str, Node]) -> ReadyQuiz:
        nodes = quiz["questions"].sequence()
        asked = (n if isinstance(n.value, str) else n.mapping().get("item") for n in nodes)
        ids = [each.text() for each in asked if each]
        return ReadyQuiz(
            name, bank.by_language(quiz["title"]), len(ids), sum(minutes[i] for i in ids)
        )

    quizzes = (ready(name, bank.read(path).mapping()) for name, path in bank.quizzes().items())
    return Catalogue(tuple(entries), tuple(quizzes))


def new_quiz(name: str | Path, language: str = ENGLISH) -> Path:
    """Write a commented quiz file to start from. An existing file is never overwritten."""
    return _new("quiz", name, language)


def new_item(name: str | Path, language: str = ENGLISH) -> Path:
    """Write a commented item file that passes `check`. An existing file is never overwritten."""
    return _new("item", name, language)


def _new(kind: str, name: str | Path, language: str) -> Path:
    if language not in LANGUAGES:
        raise InputError(unknown("language", language, LANGUAGES))
    path = Path(name if str(name).lower().endswith(bank.SUFFIXES) else f"{name}.yaml")
    if kind == "item" and path.stem.lower() in bank.items():
        raise InputError(Message("cli-errors.name in bank", name=path.stem))
    text = _starting_text(kind, path, language)
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise InputError(Message("cli-errors.file exists"), Place(str(path))) from None
    except OSError as error:
        message = Message("cli-errors.cannot write", reason=os_reason(error))
        raise InputError(message, Place(str(path))) from None
    return path


def _starting_text(kind: str, path: Path, language: str) -> str:
    from jinja2 import Environment, StrictUndefined

    def say(key: str, **values: object) -> object:
        return worded(Message(f"cli-new.{key}", **values), language, "file")

    # An item's own texts use double braces.
    jinja = Environment(
        variable_start_string="[[",
        variable_end_string="]]",
        undefined=StrictUndefined,
        keep_trailing_newline=True,
    )
    source = (files("fairquiz.templates") / f"{kind}.yaml.jinja").read_text(encoding="utf-8")
    id = re.sub("[^a-z0-9]+", "-", path.stem.lower()).strip("-").lstrip("0123456789-")[:60]
    return jinja.from_string(source).render(
        say=say,
        language=language,
        languages=LANGUAGES,
        title=path.stem,
        file=path.name,
        id=id or "my-item",
        schema=Path(str(files("fairquiz")), f"{kind}-file.schema.json").as_uri(),
    )
