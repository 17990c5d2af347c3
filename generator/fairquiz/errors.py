"""The one error that users are meant to see, and the means to word it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Place(NamedTuple):
    """A file, and a line in it where one is known."""

    file: str
    line: int | None = None

    def __str__(self) -> str:
        return self.file if self.line is None else f"{self.file}, line {self.line}"


class InputError(Exception):
    """Bad usage or input. The message names the cause and the remedy."""

    def __init__(self, message: str, place: Place | None = None) -> None:
        super().__init__(message, place)
        self.message = message
        self.place = place

    def __str__(self) -> str:
        return self.message if self.place is None else f"{self.place}: {self.message}"


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """Say that `name` is no known `what`, and offer the nearest name or else the list."""
    from difflib import get_close_matches

    names = {each.lower(): each for each in sorted(known)}
    name = name[:60]
    if nearest := get_close_matches(name.lower(), names, n=1):
        return f"unknown {what} '{name}'. Did you mean '{names[nearest[0]]}'?"
    if not names:
        return f"unknown {what} '{name}'. There is none to choose from here."
    listed = ", ".join(list(names.values())[:20]) + (", …" if len(names) > 20 else ".")
    return f"unknown {what} '{name}'. Choose from: {listed}"


def several(values: Sequence[T]) -> list[T | str]:
    """An argument that is a list, or one text, which must not be taken letter by letter."""
    return [values] if isinstance(values, str) else list(values)


def some(names: Sequence[str], most: int = 8) -> str:
    """The first of a list that may be long."""
    return "; ".join(names[:most]) + f"; and {len(names) - most:,} more" * (len(names) > most)


def quoted(text: str) -> str:
    """The start of a text that a user typed."""
    return f"'{text[:30]}…'" if len(text) > 30 else f"'{text}'"


def sentence(error: Exception) -> str:
    """An error's message, with a full stop unless it has an ending."""
    message = str(error)
    return message if message.endswith((".", "?", "…")) else f"{message}."
