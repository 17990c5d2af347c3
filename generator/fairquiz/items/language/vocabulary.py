"""Everything that an item's expressions can name, call or look into. There is nothing else."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypeVar, get_args

from fairquiz import core, limits
from fairquiz.core import Approximate, Cell, Criterion, NoNumber, Rate, Step, Table
from fairquiz.items.language.scope import plain
from fairquiz.messages import Message

Use: TypeAlias = Literal["anywhere", "draw", "text"]
if TYPE_CHECKING:
    List: TypeAlias = tuple[Any, ...]
else:
    # Annotations are checked with isinstance, which takes no parameters.
    List = tuple
F = TypeVar("F", bound=Callable[..., Any])

CONSTANTS: dict[str, Rate | Cell | Criterion | NoNumber] = {
    **{name.upper(): rate for name, rate in core.RATES.items()},
    **{cell.name: cell for cell in core.CELLS},
    **{criterion.name.upper(): criterion for criterion in core.CRITERIA},
    **{special.name: special for special in NoNumber},
}

NOUNS: dict[type, str] = {
    bool: "true or false",
    int: "a whole number",
    Fraction: "a number",
    Approximate: "an approximate number",
    Step: "a calculation",
    NoNumber: "undefined or not identifiable",
    str: "a text",
    tuple: "a list",
    Table: "a table",
    Rate: "a rate",
    Cell: "a cell",
    Criterion: "a criterion",
    core.ScoreModel: "a score model",
    core.ScoreDistribution: "a score distribution",
    core.Observation: "an observation",
    type(None): "nothing",
}
"""For each type, its entry in the messages of `types`."""


def describe(value: object) -> Message:
    return _noun(type(plain(value)))


def _noun(kind: type) -> Message:
    return Message(f"types.{NOUNS.get(kind, 'something else')}")


def _any_of(kinds: tuple[type, ...]) -> Message:
    first, *others = [k for k in kinds if k in NOUNS and k is not Approximate] or [object]
    if not others:
        return _noun(first)
    return Message("types.either", a=_noun(first), b=_any_of(tuple(others)))


@dataclass(frozen=True)
class Function:
    """A function of the item language. Its annotations say what it accepts.

    One for use in a "draw" or a "text" takes the scope as its first argument.
    """

    name: str
    call: Callable[..., Any]
    use: Use
    reserved: bool = True
    """Its name calls it even in an item that gives that name to a value."""

    @cached_property
    def signature(self) -> inspect.Signature:
        parameters = list(inspect.signature(self.call).parameters.values())
        return inspect.Signature(parameters if self.use == "anywhere" else parameters[1:])

    def reader(self, parameter: str) -> Callable[[Any], Any]:
        """What checks an argument, and gives it in the form that the function takes."""
        annotation = self.signature.parameters[parameter].annotation
        accepted = get_args(annotation) or (annotation,)
        keeps_steps, wants_int = Step in accepted, int in accepted

        # Values of these types need no change.
        fit = {*accepted} - {tuple, *([Fraction] if wants_int else [])}

        def read(value: Any) -> Any:
            if type(value) in fit:
                return value
            if not keeps_steps:
                value = plain(value)
            if wants_int and type(value) is Fraction and value.denominator == 1:
                return value.numerator
            if type(value) is Approximate and not {Approximate, object} & {*accepted}:
                raise ValueError(Message("core.approximate", value=value))
            if type(value) not in accepted and not isinstance(value, accepted):
                wanted = _any_of(accepted)
                raise ValueError(
                    Message(
                        "expressions.argument type",
                        name=self.name,
                        wanted=wanted,
                        parameter=parameter,
                        got=describe(value),
                    )
                )
            return value

        return read


FUNCTIONS: dict[str, Function] = {}
ATTRIBUTES: dict[type, dict[str, Callable[[Any], Any]]] = {}


def function(
    use: Use = "anywhere", name: str | None = None, reserved: bool = True
) -> Callable[[F], F]:
    """Add a function to the item language."""

    def register(call: F) -> F:
        FUNCTIONS[name or call.__name__] = Function(name or call.__name__, call, use, reserved)
        return call

    return register


def fields(*names: str, of: str = "") -> dict[str, Callable[[Any], Any]]:
    """Attributes that are those of the value itself, or of its attribute `of`."""
    return {name: attrgetter(f"{of}.{name}".lstrip(".")) for name in names}


_LARGEST = 10**limits.DIGITS
_WORK_PER_BLOCK = 10


def bounded(value: Any) -> int:
    """The size of a value. One that could grow to fill the memory is a ValueError."""
    kind = type(value)
    if kind is Step:
        value = value.value
        kind = type(value)
    if kind is Fraction:
        numerator, denominator = value.as_integer_ratio()
        if not -_LARGEST < numerator < _LARGEST > denominator:
            raise ValueError(Message("expressions.many digits", most=limits.DIGITS))
        return 1
    if kind is Approximate:
        if not 1 < abs(value) * _LARGEST < _LARGEST**2:
            raise ValueError(Message("expressions.many digits", most=limits.DIGITS))
        return 1
    if kind is list:
        return _WORK_PER_BLOCK * len(value)
    if kind is Table:
        value = value.cells
    elif kind is core.ScoreDistribution:
        value = value.bins
    elif not isinstance(value, tuple):
        return 1
    size = 1
    for each in value:
        size += bounded(each)
        if size > limits.VALUE_SIZE:
            raise ValueError(Message("expressions.long list", most=limits.VALUE_SIZE))
    return size
