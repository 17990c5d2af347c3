"""Formulae and steps.

A step holds a formula and the numbers put into it, and gets its value from them. A key and
its worked solution are the same step, so they cannot disagree.
"""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import reduce
from typing import NamedTuple, TypeAlias

from fairquiz.core.approximate import ARITHMETIC_WORK, FUNCTION_WORK, Approximate, apply
from fairquiz.core.values import UNDEFINED, NoNumber, Value, no_arithmetic, ratio
from fairquiz.messages import Message

# A numerator and a positive denominator, reduced only at the end: several times faster than
# making a Fraction of each intermediate result.
_Ratio: TypeAlias = tuple[int, int]
_Evaluator: TypeAlias = Callable[[Sequence[_Ratio]], _Ratio]

_POWER_BITS = 600


def _divide(a: int, b: int, c: int, d: int) -> _Ratio:
    if c == 0:
        raise ZeroDivisionError
    return (a * d, b * c) if c > 0 else (-a * d, -b * c)


def _power(a: int, b: int, c: int, d: int) -> _Ratio:
    exponent, remainder = divmod(c, d)
    if remainder:
        raise ValueError(Message("core.exponent"))
    if abs(exponent) * max(a.bit_length(), b.bit_length()) > _POWER_BITS:
        raise ValueError(Message("core.large power"))
    top, bottom = a ** abs(exponent), b ** abs(exponent)
    return (top, bottom) if exponent >= 0 else _divide(1, 1, top, bottom)


_BINARY: dict[str, Callable[[int, int, int, int], _Ratio]] = {
    "+": lambda a, b, c, d: (a * d + c * b, b * d),
    "-": lambda a, b, c, d: (a * d - c * b, b * d),
    "*": lambda a, b, c, d: (a * c, b * d),
    "/": _divide,
    "**": _power,
    "max": lambda a, b, c, d: (a, b) if a * d >= c * b else (c, d),
    "min": lambda a, b, c, d: (a, b) if a * d <= c * b else (c, d),
}
_UNARY: dict[str, Callable[[int, int], _Ratio]] = {
    "neg": lambda a, b: (-a, b),
    "abs": lambda a, b: (abs(a), b),
}


class Formula:
    """An arithmetic expression: an operator on formulae, or a leaf.

    A leaf is the "input" at position `leaf`, or the whole-number "constant" `leaf`.
    """

    __slots__ = ("_evaluate", "is_rational", "leaf", "operands", "operator")

    def __init__(self, operator: str, *operands: "Formula", leaf: int = 0) -> None:
        self.operator = operator
        self.operands = operands
        self.leaf = leaf
        self.is_rational: bool = operator not in FUNCTION_WORK and all(
            each.is_rational for each in operands
        )
        """It has only operators that keep fractions exact."""
        if self.is_rational:
            self._evaluate: _Evaluator = self._evaluator()

    def _evaluator(self) -> _Evaluator:
        leaf = self.leaf
        if self.operator == "input":
            return lambda inputs: inputs[leaf]
        if self.operator == "constant":
            return lambda _: (leaf, 1)
        if self.operator in _UNARY:
            unary, only = _UNARY[self.operator], self.operands[0]._evaluate
            return lambda inputs: unary(*only(inputs))
        binary = _BINARY[self.operator]
        if len(self.operands) != 2:
            many = [operand._evaluate for operand in self.operands]
            return lambda inputs: reduce(lambda a, b: binary(*a, *b), [f(inputs) for f in many])
        left, right = (operand._evaluate for operand in self.operands)
        return lambda inputs: binary(*left(inputs), *right(inputs))

    def _approximately(self, inputs: Sequence[Fraction]) -> Fraction:
        if self.operator == "input":
            return inputs[self.leaf]
        if self.operator == "constant":
            return Fraction(self.leaf)
        return apply(self.operator, *[each._approximately(inputs) for each in self.operands])

    @property
    def approximate_work(self) -> int:
        """What it counts against an item's limit where it is not worked out exactly."""
        own = FUNCTION_WORK.get(self.operator, ARITHMETIC_WORK) if self.operands else 0
        return own + sum(each.approximate_work for each in self.operands)

    def value(self, inputs: Sequence["Operand"]) -> Value:
        """Dividing by zero gives UNDEFINED, and so does any formula of an undefined input."""
        ratios = []
        unidentified, is_exact = False, self.is_rational
        for operand in inputs:
            number = operand.value if type(operand) is Step else operand
            if type(number) is not NoNumber:
                ratios.append(number.as_integer_ratio())  # type: ignore[union-attr]
                if type(number) is Approximate:
                    is_exact = False
            elif number is UNDEFINED:
                return UNDEFINED
            else:
                unidentified = True
        if unidentified:
            raise no_arithmetic()
        try:
            if is_exact:
                return ratio(*self._evaluate(ratios))
            kinds = [Approximate if is_approximate(each) else Fraction for each in inputs]
            return self._approximately([k(*each) for k, each in zip(kinds, ratios, strict=True)])
        except ZeroDivisionError:
            return UNDEFINED

    def __add__(self, other: "Formula") -> "Formula":
        return Formula("+", self, other)

    def __sub__(self, other: "Formula") -> "Formula":
        return Formula("-", self, other)

    def __mul__(self, other: "Formula") -> "Formula":
        return Formula("*", self, other)

    def __truediv__(self, other: "Formula") -> "Formula":
        return Formula("/", self, other)

    def __abs__(self) -> "Formula":
        return Formula("abs", self)


ONE = Formula("constant", leaf=1)
TWO = Formula("constant", leaf=2)


def inputs(count: int) -> list[Formula]:
    return [Formula("input", leaf=position) for position in range(count)]


def sum_of(terms: Iterable[Formula]) -> Formula:
    """The sum of one or more terms, as a balanced tree so that a long sum stays shallow."""
    first, *rest = terms
    if len(rest) < 4:
        return reduce(Formula.__add__, rest, first)
    half = len(rest) // 2
    return sum_of([first, *rest[:half]]) + sum_of(rest[half:])


class Symbol(NamedTuple):
    """The name of a quantity, for a writer to spell."""

    name: str
    group: int | None = None
    source: str | None = None
    """"observed" or "population", where the two must be told apart."""
    of: "Symbol | None" = None
    """The quantity that a "gap" or an "inclusion" probability is of."""


class Step:
    """One line of a derivation: symbol = formula = formula with its inputs = value."""

    __slots__ = ("formula", "inputs", "names", "symbol", "value")

    def __init__(
        self,
        symbol: Symbol | None,
        formula: Formula,
        inputs: Sequence["Operand"],
        names: tuple[Symbol, ...] = (),
    ) -> None:
        self.symbol = symbol
        self.formula = formula
        self.inputs = inputs
        self.names = names
        self.value: Value = formula.value(inputs)

    def derivation(self) -> list["Step"]:
        """The named steps that this one rests on, each once and in order, and then this one."""
        seen: dict[Step, None] = {}

        def visit(step: Step) -> None:
            earlier = [operand for operand in step.inputs if isinstance(operand, Step)]
            # A gap starts with G1, but is worked out from G0 on.
            is_gap = step.symbol is not None and step.symbol.name == "gap"
            for operand in reversed(earlier) if is_gap else earlier:
                if operand not in seen:
                    visit(operand)
            seen[step] = None

        visit(self)
        # Two gaps that share a group each work its rate out.
        lines = {step._line(): step for step in seen if step.symbol is not None or step is self}
        return list(lines.values())

    def _line(self) -> tuple[object, ...]:
        numbers = [each.value if isinstance(each, Step) else each for each in self.inputs]
        return self.symbol, self.formula, self.names, *numbers

    def __repr__(self) -> str:
        return f"Step({self.symbol.name if self.symbol else 'value'} = {self.value})"


Operand: TypeAlias = Step | Fraction | int | NoNumber


def is_approximate(operand: Operand) -> bool:
    return type(operand.value if type(operand) is Step else operand) is Approximate


def combine(symbol: Symbol | None, formula: Formula, *steps: Step) -> Step:
    """A step whose inputs are earlier steps, under their own symbols if all have one."""
    names = tuple(step.symbol for step in steps if step.symbol is not None)
    return Step(symbol, formula, steps, names if len(names) == len(steps) else ())
