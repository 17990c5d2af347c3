"""The core's steps, spelled in TeX."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from fairquiz.core import Formula, NoNumber, Step, Symbol
from fairquiz.document.numerals import as_tex, result_tex
from fairquiz.system.wording import Wording

_SUM, _PRODUCT, _POWER, _ATOM = range(4)
# By operator and number of operands. #0 is the first operand, and @0 is that under a power.
_FUNCTIONS = {
    ("sqrt", 1): r"\sqrt{#0}",
    ("exp", 1): r"e^{#0}",
    ("log", 1): r"\ln\left(#0\right)",
    ("log", 2): r"\log_{#1}\left(#0\right)",
    ("comb", 2): r"\binom{#0}{#1}",
    ("normal_cdf", 1): r"\Phi\left(#0\right)",
    ("normal_quantile", 1): r"\Phi^{-1}\left(#0\right)",
    ("binomial", 4): r"\sum_{i=#0}^{#1} \binom{#2}{i} \, @3^{i} \, (1 - #3)^{#2 - i}",
}
_OPERAND = re.compile(r"([#@])(\d)")
_ESCAPES = str.maketrans(
    {c: "\\" + c for c in "{}$&#%_"}
    | {"\\": r"\textbackslash{}", "^": r"\textasciicircum{}", "~": r"\textasciitilde{}"}
)


def text_tex(text: str) -> str:
    return rf"\text{{{text.translate(_ESCAPES)}}}"


@lru_cache(maxsize=1024)
def symbol_tex(symbol: Symbol, wording: Wording) -> str:
    if symbol.of is not None:
        return wording.symbols[symbol.name].replace("#", symbol_tex(symbol.of, wording))
    base, _, index = wording.symbols[symbol.name].partition("_")
    indices = ",".join(str(each) for each in (index, symbol.group) if each not in ("", None))
    below = f"_{{{indices}}}" if indices else ""
    above = f"^{{{text_tex(wording(f'{symbol.source}_mark'))}}}" if symbol.source else ""
    return base + below + above


class _Gap(NamedTuple):
    """Where an input goes, and what surrounds it there."""

    position: int
    leading: bool
    in_fraction: bool
    raised: bool


def _spell(formula: Formula, times: str, leaf: Callable[[_Gap], str]) -> str:
    def spell(node: Formula, at_least: int, leading: bool, in_fraction: bool) -> str:
        operator, operands = node.operator, node.operands
        if operator == "input":
            return leaf(_Gap(node.leaf, leading, in_fraction, at_least == _ATOM))
        if operator == "constant":
            return str(node.leaf)
        if operator in ("abs", "max", "min"):
            inside = ", ".join(spell(each, _SUM, True, in_fraction) for each in operands)
            if operator == "abs":
                return rf"\left|{inside}\right|"
            return rf"\{operator}\left({inside}\right)"
        if pattern := _FUNCTIONS.get((operator, len(operands))):
            # Each use of an operand is spelled anew, since `leaf` counts them in order.
            tex = _OPERAND.sub(
                lambda at: spell(operands[int(at[2])], _ATOM if at[1] == "@" else _SUM, True, True),
                pattern,
            )
            return _bracketed(tex) if at_least == _ATOM and operator != "comb" else tex
        rank = {"*": _PRODUCT, "/": _POWER, "**": _POWER}.get(operator, _SUM)
        bracket = rank < at_least or (operator == "neg" and not leading)
        leading = leading or bracket
        if operator == "neg":
            tex = "-" + spell(operands[0], _PRODUCT, False, in_fraction)
        elif operator == "/":
            top, bottom = (spell(each, _SUM, True, True) for each in operands)
            tex = rf"\frac{{{top}}}{{{bottom}}}"
        elif operator == "**":
            base = spell(operands[0], _ATOM, False, in_fraction)
            tex = f"{base}^{{{spell(operands[1], _SUM, True, True)}}}"
        else:
            left = spell(operands[0], rank, leading, in_fraction)
            right = spell(operands[1], _SUM if operator == "+" else _PRODUCT, False, in_fraction)
            tex = f"{left} {times if operator == '*' else operator} {right}"
        return _bracketed(tex) if bracket else tex

    return spell(formula, _SUM, True, False)


def _bracketed(tex: str) -> str:
    return rf"\left({tex}\right)" if "frac" in tex else f"({tex})"


@lru_cache(maxsize=1024)
def _in_symbols(formula: Formula, names: tuple[Symbol, ...], wording: Wording) -> str:
    return _spell(formula, r"\,", lambda gap: symbol_tex(names[gap.position], wording))


@lru_cache(maxsize=1024)
def _pattern(formula: Formula) -> tuple[str, list[_Gap]]:
    gaps: list[_Gap] = []

    def mark(gap: _Gap) -> str:
        gaps.append(gap)
        return "%s"

    return _spell(formula, r"\times", mark), gaps


def _in_numbers(step: Step, decimals: bool) -> str | None:
    """None where an input has no number."""
    pattern, gaps = _pattern(step.formula)
    numbers = []
    for gap in gaps:
        operand = step.inputs[gap.position]
        value = operand.value if isinstance(operand, Step) else operand
        if isinstance(value, NoNumber):
            return None
        tex = as_tex(value, decimals, gap.in_fraction)
        if (tex[0] == "-" and not gap.leading) or (gap.raised and ("/" in tex or "frac" in tex)):
            tex = _bracketed(tex)
        numbers.append(tex)
    return pattern % tuple(numbers)


def _chain(sides: list[str], step: Step, wording: Wording, decimals: bool) -> str:
    numbers = _in_numbers(step, decimals)
    tex = " = ".join([*sides, numbers] if numbers else sides)
    if not isinstance(step.value, NoNumber):
        results = [each for each in result_tex(step.value, decimals) if each != f"= {numbers}"]
        return " ".join([tex, *results])
    word = wording(step.value.value)
    return rf"{tex} \quad {text_tex(f'({word})')}" if tex else text_tex(word)


def working_tex(step: Step, wording: Wording, decimals: bool = False) -> str:
    """The formula with its numbers, and the result."""
    return _chain([], step, wording, decimals)


def step_tex(step: Step, wording: Wording, decimals: bool = False) -> str:
    """A whole line: the symbol, the formula in symbols, then the working."""
    sides = [symbol_tex(step.symbol, wording)] if step.symbol else []
    if step.names:
        sides.append(_in_symbols(step.formula, step.names, wording))
    return _chain(sides, step, wording, decimals)
