"""Messages as values, which each interface words for itself.

The key "marking.two rows" is the entry "two rows" of templates/wording/marking/. An entry is a text
with {fields}, or has these texts:

    text      what every interface says
    one       in its place, when the field n is 1
    command   what the command line adds, such as an option to use
    page      what a page adds
"""

from functools import cache, partial
from typing import Any, Literal, Self, TypeAlias

Interface: TypeAlias = Literal["command", "page", "file"]


class Message(str):
    """As a string, it is in English and names the command line's options."""

    key: str
    values: dict[str, Any]

    def __new__(cls, key: str, /, **values: object) -> Self:
        message = super().__new__(cls, _word(key, values, "en", "command"))
        message.key, message.values = key, values
        return message

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Message, self.key, **self.values), ()


def worded(value: Any, language: str, interface: Interface) -> Any:
    """A message as a sentence, and a list with commas. Any other value stays as it is."""
    if isinstance(value, Message):
        return _word(value.key, value.values, language, interface)
    if type(value) in (list, tuple):
        return ", ".join(str(worded(each, language, interface)) for each in value)
    return value


def _word(key: str, values: dict[str, Any], language: str, interface: Interface) -> str:
    area, _, name = key.partition(".")
    entry = _entries(language, area)[name]
    if not isinstance(entry, str):
        form = "one" if "one" in entry and values["n"] == 1 else "text"
        entry = " ".join(entry[part] for part in (form, interface) if part in entry)
    return entry.format_map({k: worded(v, language, interface) for k, v in values.items()})


@cache
def _entries(language: str, area: str) -> dict[str, str | dict[str, str]]:
    from fairquiz.wording import read_wording

    return read_wording(area, f"{language}.yaml")  # type: ignore[no-any-return]
