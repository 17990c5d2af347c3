"""Recognising a student by id, or by an LMS's key. Never by name."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Generic, TypeVar

from fairquiz.classes.student import Account, bare_id

T = TypeVar("T")


def _keys(id: str | None, account: Account | None) -> list[str]:
    """The surest first."""
    own = (id or "").casefold()
    keys = [own, f"unpadded {bare_id(id)}"] if own else []
    if account:
        keys += [f"canvas {account.canvas_id}"] * bool(account.canvas_id)
        keys += [each.casefold() for each in (account.email, account.login) if each and "@" in each]
    return list(dict.fromkeys(keys))


class Register(Generic[T]):
    """Things that belong to students."""

    def __init__(self, entries: Iterable[tuple[str | None, Account | None, T]] = ()) -> None:
        self._entries: defaultdict[str, list[T]] = defaultdict(list)
        for entry in entries:
            self.add(*entry)

    def add(self, id: str | None, account: Account | None, thing: T) -> None:
        for key in _keys(id, account):
            self._entries[key].append(thing)

    def find(self, id: str | None, account: Account | None = None) -> list[T]:
        return next(filter(None, map(self._entries.get, _keys(id, account))), [])
