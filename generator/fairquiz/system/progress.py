"""Reporting how far long work has come."""

from collections.abc import Callable, Collection, Iterator
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Progress: TypeAlias = Callable[[str, int, int], None]
"""Called with the name of a stage, the steps done and the steps in all."""


def silent(stage: str, done: int, total: int) -> None:
    pass


def tracked(steps: Collection[T], stage: str, progress: Progress) -> Iterator[T]:
    for done, step in enumerate(steps, 1):
        yield step
        progress(stage, done, len(steps))
