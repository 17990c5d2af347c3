"""A quiz as the page holds it: its file's YAML as JSON, so that no key is lost on the way."""

import re
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from fairquiz import limits
from fairquiz.errors import InputError
from fairquiz.items import bank
from fairquiz.items.random_streams import RandomStream
from fairquiz.messages import ENGLISH, Message
from fairquiz.quizzes import record
from fairquiz.quizzes.quiz import Quiz, parse_quiz
from fairquiz.quizzes.slots import Slot, fill_slots
from fairquiz.system import yamlfile
from fairquiz.system.folder import EDITIONS, Change, Entry, open_folder
from fairquiz.system.journal import backup_name
from fairquiz.system.privacy import is_private
from fairquiz.web.site import FieldError
from fairquiz.web.workspace import is_inside, named, root

_NAME = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)$)\w([\w -]{0,58}\w)?", re.IGNORECASE)


class Draft(Struct):
    quiz: dict[str, Any]
    name: str = "quiz"
    """The file's, without its ending. If it is empty, the title gives one that is free."""
    opened: str = ""
    """The file that it came from."""
    digest: str = ""
    """Of that file as it was then."""

    folder: str = ""
    """Where it is built, if not where the command line would build it."""
    overrides: dict[str, str] = {}
    """Settings that its build has in place of the file's. They are not saved."""

    @property
    def path(self) -> Path:
        origin = root() / (self.opened or "quiz.yaml")
        name = self.name or free_name(file_stem(self._title()))
        is_sound = _NAME.fullmatch(name) or (self.opened and name == origin.stem)
        path = origin.with_name(f"{name}{origin.suffix}") if is_sound else None
        if path is None or path.suffix not in bank.SUFFIXES or not is_inside(path):
            raise FieldError(Message("pages.bad name"), "name")
        return path

    @property
    def out(self) -> Path:
        """The folder of its build. A new one lies where the list of builds will find it."""
        out = root() / self.folder if self.folder else output_folder(self.path)
        parts = self.folder.split("/")
        is_sound = not self.folder or (len(parts) <= 2 and all(map(_NAME.fullmatch, parts)))
        is_build = is_inside(out) and (out / record.FILE).is_file()
        if not (is_inside(out) and (is_sound or is_build)) or out.parent.name == EDITIONS:
            raise FieldError(Message("pages.bad folder"), "folder")
        return out

    def _title(self) -> str:
        title = self.quiz.get("title", "")
        if isinstance(title, dict):
            title = title.get(str(self.quiz.get("language", ENGLISH)), "")
        return title if isinstance(title, str) else ""

    def load(self) -> tuple[Quiz, list[Slot]]:
        """Raises an error that names the field at fault."""
        try:
            path, text = self.path, yamlfile.dump(self.quiz | self.overrides)
        except RecursionError:
            raise InputError(Message("pages.too deep", most=limits.YAML_DEPTH)) from None
        if len(text.encode(errors="replace")) > limits.YAML_BYTES:
            raise InputError(Message("pages.too long", most=limits.YAML_BYTES))
        try:
            quiz = parse_quiz(yamlfile.parse(text, str(path)), path)
            _confine(quiz)
            return quiz, fill_slots(quiz, RandomStream("draft"))
        except InputError as error:
            if error.place is None or error.place.file != str(path):
                raise
            raise FieldError(error.message, _field(text, error.place.line or 0)) from None

    def save(self) -> "Draft":
        """A file is replaced only by a draft of its present content."""
        quiz, _ = self.load()
        path, text = self.path, yamlfile.dump(self.quiz)
        private = bool(quiz.seed) or any(request.instead for request in quiz.requests)
        if not path.exists():
            save_quiz(path, text, private)
        elif named(path) != self.opened or _digest(path) != self.digest:
            raise FieldError(Message("pages.name taken", name=path.name), "name")
        elif yamlfile.dump(yamlfile.parse(bank.read_source(path), str(path)).plain()) != text:
            save_quiz(path, text, private or is_private(path), edits_it=True)
        return replace(self, name=path.stem, opened=named(path), digest=_digest(path))


def save_quiz(path: Path, text: str, private: bool, edits_it: bool = False) -> None:
    """With `edits_it`, the text is the teacher's edit of the file that is there.

    That file is first copied, unless the page wrote it.
    """
    name = path.name
    with open_folder(path.parent) as folder:
        (folder.staging / name).write_bytes(text.encode())
        if edits_it and not (name in folder.files("quiz") and folder.is_unchanged(name)):
            (folder.staging / backup_name(path).name).write_bytes(path.read_bytes())
            folder.entries[name] = Entry("quiz")
        folder.commit(Change("quiz", name, public=[] if private else [name]))


def opened(path: Path) -> Draft:
    return Draft(plain(bank.read(path)), path.stem, named(path), _digest(path))


def ready(name: str) -> Draft:
    return Draft(plain(bank.read(bank.quizzes()[name])), free_name(name))


def plain(quiz: yamlfile.Node) -> dict[str, Any]:
    """With its keys in lower case, and each question as a mapping."""
    fields = quiz.lowered()
    questions = [
        {"item": each.value} if isinstance(each.value, str) else _lowered(each.lowered())
        for each in yamlfile.listed(fields, "questions")
    ]
    return _lowered(fields) | {"questions": questions}


def _lowered(fields: dict[str, yamlfile.Node]) -> dict[str, Any]:
    return {key: node.plain() for key, node in fields.items() if node.value != ""}


def file_stem(title: str) -> str:
    stem = "-".join(re.findall(r"\w+", title.lower()))[:40].strip("-")
    return stem if _NAME.fullmatch(stem) else "quiz"


def free_name(stem: str, own: Path | None = None) -> str:
    """A name that no file has, and no build but the quiz's `own`."""

    def is_free(name: str) -> bool:
        paths = [root() / f"{name}{suffix}" for suffix in bank.SUFFIXES]
        return not any(each.exists() for each in {*paths, output_folder(paths[0])} - {own})

    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return next(filter(is_free, names))


def output_folder(quiz: Path) -> Path:
    """Where the command line would build it. A follow-up quiz lies in its own build."""
    beside = quiz.parent != root() and (quiz.parent / record.FILE).is_file()
    return quiz.parent if beside else root() / "output" / quiz.stem


def _digest(path: Path) -> str:
    return sha256(bank.read_source(path).encode()).hexdigest()


def _confine(quiz: Quiz) -> None:
    places = [(path, quiz.place) for path in quiz.avoid]
    if quiz.logo:
        places.append((quiz.logo, quiz.place))
    for request in (each for own in quiz.requests for each in (own, *own.instead)):
        if isinstance(request.source, Path) and request.source not in bank.items().values():
            places.append((request.source, request.place))
    for path, place in places:
        if not is_inside(path):
            raise InputError(Message("pages.outside", name=path.name), place)


def _field(text: str, line: int) -> str:
    """The key that a line of the file belongs to, or such as "question 2"."""
    lines = text.split("\n")[:line]
    keys = [found[1] for each in lines if (found := re.match(r"(\w+):", each))]
    if not keys or keys[-1] != "questions":
        return keys[-1] if keys else ""
    start = next(at for at, each in enumerate(lines) if each.startswith("questions:"))
    return f"question {sum(each.startswith('- ') for each in lines[start:]) - 1}"
