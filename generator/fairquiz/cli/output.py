"""What the commands print alike. Messages are worded here, in the user's language."""

import sys
import time
from collections.abc import Sequence
from unicodedata import east_asian_width

import click

from fairquiz.cli.language import said
from fairquiz.messages import Message

FILLER = "\0"


class Ticker:
    """Says how far a build has come, once it has taken more than a moment."""

    def __init__(self) -> None:
        self._live = sys.stderr.isatty()
        self._due = time.monotonic() + (0.7 if self._live else 3)

    def __call__(self, stage: str, done: int, total: int) -> None:
        if (now := time.monotonic()) >= self._due:
            self._due = now + (0.1 if self._live else 3)
            self._say(Message("cli.progress", stage=stage, done=done, total=total))

    def _say(self, line: str) -> None:
        text = f"\r{padded(line, 60)}\r" if self._live else said(line)
        click.echo(text, err=True, nl=not self._live)

    def __enter__(self) -> "Ticker":
        return self

    def __exit__(self, *_: object) -> None:
        if self._live:
            self._say("")


def say(value: object) -> None:
    click.echo(said(value))


def with_fillers(text: str) -> str:
    """Puts FILLER after each wide character, so that the length is the width in a terminal."""
    return "".join(c + FILLER if east_asian_width(c) in "WF" else c for c in text)


def padded(value: object, columns: int, align: str = "<") -> str:
    return f"{with_fillers(said(value)):{align}{columns}}".replace(FILLER, "")


def paragraph(value: object) -> str:
    """Indented, and wrapped at 80 columns."""
    return click.wrap_text(with_fillers(said(value)), 80, "  ", "  ").replace(FILLER, "")


def bullets(values: Sequence[object]) -> list[str]:
    return [f"- {said(value)}" for value in values]


def section(heading: str, lines: Sequence[str], most: int | None = None, rest: str = "") -> None:
    """Prints at `most` so many lines under a heading. `rest` says where the others are."""
    if lines:
        click.echo(f"\n{said(heading)}")
    for line in lines[:most]:
        click.echo(f"  {said(line)}")
    if most is not None and len(lines) > most:
        click.echo(f"  {said(Message('cli.more', n=len(lines) - most, place=rest))}")
