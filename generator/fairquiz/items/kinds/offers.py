"""A part's `offer`: so many of its options, drawn for each variant.

The names drawn are a parameter of the variant. So the record keeps them, and a corrected key does
not change what a paper offers.
"""

from collections.abc import Sequence
from string import ascii_lowercase
from typing import Any, NamedTuple

from jinja2 import nodes

from fairquiz import limits
from fairquiz.errors import InputError, Place
from fairquiz.items.kinds.fields import OptionRule, applies
from fairquiz.items.language.expressions import Expression
from fairquiz.items.language.functions.draws import sample
from fairquiz.items.language.scope import Scope
from fairquiz.messages import Message
from fairquiz.system.yamlfile import Node

KEYS = ("offer", "right_options")


def parameter_name(part: int) -> str:
    return f"offered_{ascii_lowercase[part]}"


class _Pool(NamedTuple):
    size: int
    """How many of its options are offered."""
    options: Sequence[OptionRule]
    place: Place


class Offer(Expression):
    """As an expression, it draws the names of the options to offer."""

    def __init__(self, parameter: str, node: Node, options: Sequence[OptionRule]) -> None:
        super().__init__(nodes.Const(None), node.place, (), "draw")
        self.parameter = parameter
        self._pools = [_pool(entry, options) for entry in node.sequence()]
        self._pooled: set[str] = set()
        for pool in self._pools:
            for option in pool.options:
                if option.name in self._pooled:
                    raise InputError(Message("parts.offered twice", name=option.name), pool.place)
                self._pooled.add(option.name)
                self.names |= option.when.names if option.when else set()
        self._run = self._draw

    def _draw(self, scope: Scope) -> tuple[Any, ...]:
        drawn: list[object] = []
        for size, options, place in self._pools:
            scope.spend(len(options))
            names = tuple(each.name for each in options if applies(each, scope))
            if len(names) < size:
                raise InputError(Message("parts.few to offer", count=size, n=len(names)), place)
            drawn += sample(scope, names, size)
        return tuple(drawn)

    def includes(self, option: OptionRule, scope: Scope) -> bool:
        """An option that stands in no pool is always included."""
        drawn = scope[self.parameter]
        # A quiz can pin the parameter to anything.
        if type(drawn) is not tuple:
            raise InputError(Message("parts.no names", name=self.parameter), self.place)
        return option.name not in self._pooled or option.name in drawn


def _pool(node: Node, options: Sequence[OptionRule]) -> _Pool:
    count = node
    if isinstance(node.value, dict):
        fields = node.fields(("count", "from"), ())
        by_name = {option.name: option for option in options}
        count = fields["count"]
        options = [by_name[each.one_of("option", by_name)] for each in fields["from"].sequence()]
    most = min(len(options), limits.OPTIONS)
    return _Pool(count.whole(Message("quantities.count"), 1, most), options, node.place)


def read_bounds(node: Node) -> tuple[int, int]:
    """The fewest and the most right options. One number is both."""
    ends = [each.whole(Message("quantities.count"), 0, limits.OPTIONS) for each in node.sequence()]
    if not 1 <= len(ends) <= 2 or ends[0] > ends[-1]:
        node.fail(Message("parts.bounds"))
    return ends[0], ends[-1]
