"""Messages as values, which each interface words for itself.

The key "marking.two rows" is the entry "two rows" of templates/wording/LANGUAGE/messages/
marking.yaml. An entry is a text with {fields}, or has these texts:

    text      what every interface says
    one       in its place, when the field n is 1
    command   what the command line adds, such as an option to use
    page      what a page adds
"""

from collections.abc import Iterable
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import Any, Literal, Self, TypeAlias

Interface: TypeAlias = Literal["command", "page", "file"]
ENGLISH = "en"
"""It stands in for whatever another language lacks."""


class Message(str):
    """As a string, it is in English and names the command line's options.

    Joining or formatting it gives a plain string, which stays English. Make it a field of another
    message, or use `joined`.
    """

    key: str
    values: dict[str, Any]

    def __new__(cls, key: str, /, **values: object) -> Self:
        message = super().__new__(cls, _word(key, values, ENGLISH, "command"))
        message.key, message.values = key, values
        return message

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Message, self.key, **self.values), ()


def joined(values: Iterable[object], separator: str) -> Message:
    return Message("", values=list(values), separator=separator)


def worded(value: Any, language: str, interface: Interface) -> Any:
    """A message or an error as a sentence, and a list with commas. Other values stay."""
    if isinstance(value, Message):
        return _word(value.key, value.values, language, interface)
    if isinstance(value, Exception):
        said = getattr(value, "placed", value.args[0] if value.args else None)
        return worded(said, language, interface) if isinstance(said, Message) else str(value)
    if type(value) in (list, tuple):
        return _word("", {"values": value, "separator": ", "}, language, interface)
    return value


def _word(key: str, values: dict[str, Any], language: str, interface: Interface) -> str:
    if not key:
        texts = [str(worded(each, language, interface)) for each in values["values"]]
        return str(values["separator"]).join(texts)
    area, _, name = key.partition(".")
    path = f"messages/{area}"
    entry = read_wording(language, path).get(name) or read_wording(ENGLISH, path)[name]
    if not isinstance(entry, str):
        form = "one" if "one" in entry and values["n"] == 1 else "text"
        entry = " ".join(entry[part] for part in (form, interface) if part in entry)
    return str(entry).format_map({k: worded(v, language, interface) for k, v in values.items()})


@cache
def wording_folder() -> Path:
    """It has a folder for each language."""
    return Path(import_module("fairquiz.templates").__path__[0], "wording")


@cache
def read_wording(language: str, name: str) -> dict[str, Any]:
    """One of a language's files, which is empty if the language lacks it."""
    import yaml

    path = wording_folder() / language / f"{name}.yaml"
    return yaml.load(path.read_bytes(), yaml.CBaseLoader) if path.is_file() else {}
