"""Seeded randomness that is the same on every platform and version of Python."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from hashlib import sha256
from itertools import accumulate
from random import Random
from typing import TypeVar

T = TypeVar("T")


class RandomStream:
    """A stream of choices, named by a secret seed and by what it is used for."""

    def __init__(self, *name: str | int) -> None:
        self._name = name

    @cached_property
    def _random(self) -> Callable[[], float]:
        digest = sha256("\0".join(map(str, self._name)).encode(errors="replace")).digest()
        # Of Random's methods, only random() is promised to stay the same between versions.
        return Random(int.from_bytes(digest)).random

    def below(self, count: int) -> int:
        return int(self._random() * count)

    def pick(self, values: Sequence[T]) -> T:
        return values[self.below(len(values))]

    def weighted(self, weights: Sequence[int]) -> int:
        """An index, with chances in proportion to the weights."""
        point = self.below(sum(weights))
        return next(index for index, end in enumerate(accumulate(weights)) if point < end)

    def shuffled(self, values: Iterable[T]) -> list[T]:
        left = list(values)
        return [left.pop(self.below(len(left))) for _ in range(len(left))]


class Explorer(RandomStream):
    """A stream that never makes the same run of choices twice, and knows when none is left."""

    def __init__(self, *name: str | int) -> None:
        super().__init__(*name)
        self.exhausted = False
        self._path: tuple[int, ...] = ()
        self._counts: list[int] = []
        self._spent: dict[tuple[int, ...], set[int]] = {}

    def below(self, count: int) -> int:
        spent = self._spent.get(self._path, ())
        while (choice := int(self._random() * count)) in spent:
            pass
        self._path += (choice,)
        self._counts.append(count)
        return choice

    def restart(self) -> None:
        """End this run of choices, and strike out it and every fork that it uses up."""
        path, counts = self._path, self._counts
        self._path, self._counts = (), []
        while path:
            path, choice = path[:-1], path[-1]
            spent = self._spent.setdefault(path, set())
            spent.add(choice)
            if len(spent) < counts[len(path)]:
                return
            del self._spent[path]
        self.exhausted = True
