"""What the commands print alike."""

import sys
import time
from collections.abc import Sequence

import click


class Ticker:
    """Says how far a build has come, once it has taken more than a moment."""

    def __init__(self) -> None:
        self._live = sys.stderr.isatty()
        self._due = time.monotonic() + (0.7 if self._live else 3)

    def __call__(self, stage: str, done: int, total: int) -> None:
        if (now := time.monotonic()) >= self._due:
            self._due = now + (0.1 if self._live else 3)
            self._say(f"{stage}: {done:,} of {total:,}")

    def _say(self, line: str) -> None:
        click.echo(f"\r{line:60}\r" if self._live else line, err=True, nl=not self._live)

    def __enter__(self) -> "Ticker":
        return self

    def __exit__(self, *_: object) -> None:
        if self._live:
            self._say("")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def section(heading: str, lines: Sequence[str], most: int | None = None, rest: str = "") -> None:
    """At `most` so many lines. `rest` says where the others are."""
    if lines:
        click.echo(f"\n{heading}")
    for line in lines[:most]:
        click.echo(f"  {line}")
    if most is not None and len(lines) > most:
        click.echo(f"  … and {len(lines) - most:,} more, in {rest}")
