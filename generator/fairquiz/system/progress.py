"""Reporting how far long work has come."""

from collections.abc import Callable, Collection, Iterator
from typing import TypeAlias, TypeVar

from fairquiz.messages import Message

T = TypeVar("T")
Progress: TypeAlias = Callable[[Message, int, int], None]
"""Called with the name of a stage, the steps done and the steps in all."""


def silent(stage: Message, done: int, total: int) -> None:
    pass


def tracked(steps: Collection[T], stage: Message, progress: Progress) -> Iterator[T]:
    for done, step in enumerate(steps, 1):
        yield step
        progress(stage, done, len(steps))
