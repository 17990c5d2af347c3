"""The names that an item's expressions see, and the meter on their work."""

from collections.abc import Callable, Mapping
from typing import Any

from fairquiz import limits
from fairquiz.core import Step
from fairquiz.items.random_streams import RandomStream
from fairquiz.messages import Message
from fairquiz.system.wording import Wording


class RejectedDrawError(Exception):
    """This draw cannot be completed. Another is tried."""


class Named(dict[str, Any]):
    """Values that an item reaches with a dot, such as the phrases of a story."""


class Scope(dict[str, Any]):
    """Values by name. A name with a definition is worked out when it is first needed."""

    __slots__ = ("decimals", "definitions", "rng", "shown", "wording", "work")
    rng: RandomStream
    wording: Wording
    decimals: bool

    def __init__(self, definitions: "Mapping[str, Callable[[Scope], Any]]") -> None:
        self.definitions = definitions
        self.work = 0
        self.shown: list[Any] = []
        """The numbers and tables that texts have printed so far."""

    def __missing__(self, name: str) -> Any:
        value = self[name] = self.definitions[name](self)
        return value

    def spend(self, work: int) -> None:
        self.work += work
        if self.work > limits.WORK:
            raise ValueError(Message("expressions.much work", most=limits.WORK))


def plain(value: Any) -> Any:
    """A value without the steps that led to it."""
    if type(value) is Step:
        return value.value
    if type(value) is tuple:
        return tuple([plain(each) for each in value])
    return value
