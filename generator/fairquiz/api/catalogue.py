"""What the bank offers, and starting a quiz from it."""

import re
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from fairquiz.errors import InputError, Place
from fairquiz.items import bank
from fairquiz.items.bank import Entry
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
        ids = [(n if isinstance(n.value, str) else n.mapping()["item"]).text() for n in nodes]
        return ReadyQuiz(
            name, bank.by_language(quiz["title"]), len(ids), sum(minutes[i] for i in ids)
        )

    quizzes = (ready(name, bank.read(path).mapping()) for name, path in bank.quizzes().items())
    return Catalogue(tuple(entries), tuple(quizzes))


def new_quiz(name: str | Path) -> Path:
    """Write a commented quiz file to start from. An existing file is never overwritten."""
    return _new("quiz", name)


def new_item(name: str | Path) -> Path:
    """Write a commented item file that passes `check`. An existing file is never overwritten."""
    return _new("item", name)


def _new(kind: str, name: str | Path) -> Path:
    from jinja2 import StrictUndefined, Template

    path = Path(name if str(name).lower().endswith(bank.SUFFIXES) else f"{name}.yaml")
    if kind == "item" and path.stem.lower() in bank.items():
        raise InputError(f"the bank has an item called '{path.stem}'. Choose another name.")
    source = (files("fairquiz.templates") / f"{kind}.yaml.jinja").read_text(encoding="utf-8")
    text = Template(source, undefined=StrictUndefined, keep_trailing_newline=True).render(
        title=path.stem,
        file=path.name,
        id=re.sub("[^a-z0-9]+", "-", path.stem.lower()).strip("-").lstrip("0123456789-")[:60]
        or "my-item",
        schema=Path(__file__).with_name(f"{kind}-file.schema.json").as_uri(),
    )
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise InputError("this file exists. Choose another name.", Place(str(path))) from None
    except OSError as error:
        raise InputError(f"cannot write this file: {error.strerror}.", Place(str(path))) from None
    return path
