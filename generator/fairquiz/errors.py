"""The one error that users are meant to see, and the means to word it."""

from collections.abc import Iterable, Sequence
from errno import errorcode
from typing import NamedTuple, TypeVar

from fairquiz.messages import ENGLISH, Message, joined, read_wording

T = TypeVar("T")


class Place(NamedTuple):
    """A file, and a line in it where one is known."""

    file: str
    line: int | None = None

    @property
    def said(self) -> str:
        return (
            self.file if self.line is None else Message("errors.line", file=self.file, n=self.line)
        )

    def __str__(self) -> str:
        return str(self.said)


class InputError(Exception):
    """Bad usage or input. The message names the cause and the remedy."""

    def __init__(self, message: Message, place: Place | None = None) -> None:
        super().__init__(message, place)
        self.message = message
        self.place = place

    @property
    def placed(self) -> Message:
        """The message, after its file and line."""
        return self.message if self.place is None else joined([self.place.said, self.message], ": ")

    def __str__(self) -> str:
        return str(self.placed)


def unknown(what: str, name: str, known: Iterable[str]) -> Message:
    """Say that `name` is no known `what`, and offer the nearest name or else the list.

    `what` is a message, or else an entry of the messages of `things`.
    """
    from difflib import get_close_matches

    thing = what if isinstance(what, Message) else Message(f"things.{what}")
    names, name = {each.lower(): each for each in sorted(known)}, name[:60]
    if nearest := get_close_matches(name.lower(), names, n=1):
        return Message("errors.did you mean", what=thing, name=name, nearest=names[nearest[0]])
    if not names:
        return Message("errors.none to choose", what=thing, name=name)
    listed = ", ".join(list(names.values())[:20]) + (", …" if len(names) > 20 else ".")
    return Message("errors.choose from", what=thing, name=name, names=listed)


def several(values: Sequence[T]) -> list[T | str]:
    """An argument that is a list, or one text, which must not be taken letter by letter."""
    return [values] if isinstance(values, str) else list(values)


def some(names: Sequence[str], most: int = 8) -> Message:
    """The first of a list that may be long."""
    more = [Message("errors.and more", n=len(names) - most)] if len(names) > most else []
    return joined([*names[:most], *more], "; ")


def quoted(text: str) -> str:
    """The start of a text that a user typed."""
    return f"'{text[:30]}…'" if len(text) > 30 else f"'{text}'"


def sentence(error: Exception) -> Message:
    """An error's message, with a full stop unless it has an ending."""
    return joined([error, "" if str(error).endswith((".", "?", "…")) else "."], "")


def os_reason(error: OSError) -> Message:
    """Why the system refused. Its own words stand in for a cause that the wording lacks."""
    name = errorcode.get(error.errno or 0, "")
    if not hasattr(error, "winerror") and name in read_wording(ENGLISH, "messages/os"):
        return Message(f"os.{name}")
    return joined([error.strerror or error], "")
