"""The document tree as plain Unicode text, for a terminal."""

import re
from functools import lru_cache
from itertools import pairwise
from textwrap import indent
from unicodedata import combining, east_asian_width, normalize
from xml.etree.ElementTree import Element

from fairquiz.document.mathml import sides, to_element
from fairquiz.document.tree import (
    Block,
    Blocks,
    Code,
    Display,
    Figure,
    Grid,
    Heading,
    Image,
    Inlines,
    Listing,
    Math,
    Paragraph,
    Quote,
    Rule,
    Tables,
    Text,
)

_BELOW = dict(zip("0123456789+−,", "₀₁₂₃₄₅₆₇₈₉₊₋,", strict=True))
_ABOVE = dict(zip("0123456789+−′", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻′", strict=True))
_ACCENTS = {
    "\u20d7": "\u20d7",
    "ˆ": "\u0302",
    "˜": "\u0303",
    "¯": "\u0304",
    "\u0332": "\u0304",
    "˙": "\u0307",
}
_SPACED = frozenset("=≈≠<>≤≥+−×⋅÷∣∈⇒→")


def width(text: str) -> int:
    """The columns that `text` takes in a terminal."""
    return sum(0 if combining(c) else 2 if east_asian_width(c) in "WF" else 1 for c in text)


def to_text(blocks: Blocks, columns: int = 80) -> str:
    lines: list[str] = []
    for index, block in enumerate(blocks):
        steps_go_on = isinstance(block, Display) and isinstance(blocks[index - 1], Display)
        lines += ([] if index == 0 or steps_go_on else [""]) + _lines(block, columns)
    return "\n".join(lines)


def hung_text(mark: str, blocks: Blocks, columns: int, margin: int = 0) -> str:
    """Indented, with a mark before its first line."""
    left = margin + 4
    return " " * margin + mark.ljust(4) + indent(to_text(blocks, columns - left), " " * left)[left:]


def one_line_text(blocks: Blocks) -> str:
    """For a place that holds neither markup nor line breaks."""
    lines = (
        line_text(b.inlines) if isinstance(b, Paragraph | Heading) else to_text((b,))
        for b in blocks
    )
    return " ".join(" ".join(lines).split())


def line_text(inlines: Inlines) -> str:
    return "".join([formula_text(i.tex) if isinstance(i, Math) else i.text for i in inlines])


def formula_text(tex: str) -> str:
    return " ".join([_side_text(side) for side in sides(tex)])


@lru_cache(maxsize=8192)
def _side_text(tex: str) -> str:
    return _math(to_element(tex, display=True)).strip()


def _lines(block: Block, columns: int) -> list[str]:
    match block:
        case Paragraph(inlines):
            return _paragraph(inlines, columns)
        case Heading(inlines, level):
            lines = _paragraph(inlines, columns)
            return [*lines, ("=" if level == 1 else "-") * max(map(width, lines), default=0)]
        case Code(code):
            return [f"    {line}" for line in code]
        case Quote(blocks):
            return [f"│ {line}" for line in to_text(blocks, columns - 2).splitlines()]
        case Rule():
            return ["─" * min(columns, 40)]
        case Display(tex):
            rows = formula_text(tex).splitlines()
            return [f"  {line}" for row in rows for line in _wrapped(row, columns - 2)]
        case Tables(grids):
            return [line for grid in grids for line in ["", *_grid(grid)]][1:]
        case Figure(alt=alt) | Image(alt=alt):
            return _wrapped(alt, columns)
        case Listing(entries, start):
            return [
                (f"{'•' if start is None else f'{number}.':4}" if index == 0 else "    ") + line
                for number, entry in enumerate(entries, start or 0)
                for index, line in enumerate(to_text(entry, columns - 4).splitlines())
            ]


def _paragraph(inlines: Inlines, columns: int) -> list[str]:
    """Code keeps its spaces, and stays on one line."""
    kept = tuple(
        Text(each.text.replace(" ", "\0")) if isinstance(each, Text) and each.code else each
        for each in inlines
    )
    return [line.replace("\0", " ") for line in _wrapped(line_text(kept), columns)]


def _wrapped(text: str, columns: int) -> list[str]:
    # textwrap counts characters, and a Korean one takes two columns.
    lines: list[str] = []
    for word in text.split():
        if lines and width(lines[-1]) + 1 + width(word) <= columns:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _grid(grid: Grid) -> list[str]:
    rows = [[line_text(cell) for cell in row] for row in grid.rows]
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  "
        + "  ".join(" " * (w - width(cell)) + cell for cell, w in zip(row, widths, strict=True))
        for row in rows
    ]
    lines.insert(1, "  " + "-" * (width(lines[0]) - 2))
    return ([f"  {line_text(grid.caption)}"] if grid.caption else []) + lines


def _grouped(text: str) -> str:
    text = text.strip()
    return text if re.fullmatch(r"[\w.,]+", text) else f"({text})"


def _operand(element: Element, text: str) -> str:
    """A numerator or a denominator, in brackets unless it is one number or one name."""
    marks = [child for child in element if child.tag != "mspace"]
    several = element.tag == "mrow" and len(marks) > 1 and not re.fullmatch(r"[\d.,]+", text)
    return f"({text.strip()})" if several else _grouped(text)


def _joins(element: Element) -> bool:
    """Whether it could be read as part of a denominator before it."""
    apart = element.tag in ("mo", "mtd") or element.get("width") in ("1em", "0.2777778em")
    return not apart or element.text in ("(", "/")


def _script(text: str, forms: dict[str, str], sign: str) -> str:
    text = text.replace(" ", "")
    return "".join(forms[c] for c in text) if set(text) <= forms.keys() else sign + _grouped(text)


def _math(element: Element) -> str:
    tag, text = element.tag, "".join(element.itertext())
    if tag == "mo":
        if element.get("rspace") == "0" and text not in "=≈":
            return text
        if text == ",":
            return ", "
        return f" {text} " if text in _SPACED else text.strip("\u2061\u2062\u2063")
    if tag in ("mi", "mn", "mtext"):
        return normalize("NFKC", text)
    if tag == "mspace":
        return " " if element.get("width") else ""
    parts = [_math(child) for child in element]
    if tag == "mfrac":
        top, bottom = map(_operand, element, parts)
        return (
            f"{top} choose {bottom}" if element.get("linethickness") == "0" else f"{top}/{bottom}"
        )
    # 1/2 before x, or under a power, needs brackets.
    for index, (child, after) in enumerate(pairwise(element)):
        if child.tag == "mfrac" and _joins(after):
            parts[index] = f"({parts[index]})"
    if tag == "mroot":
        return f"{_script(parts[1], _ABOVE, '')}√{_grouped(parts[0])}"
    if tag == "mover" and parts[1] in _ACCENTS:
        return normalize("NFC", parts[0] + _ACCENTS[parts[1]])
    if tag in ("msup", "mover"):
        return parts[0] + _script(parts[1], _ABOVE, "^")
    if tag in ("msub", "munder", "msubsup", "munderover"):
        above = _script(parts[2], _ABOVE, "^") if len(parts) == 3 else ""
        return parts[0] + _script(parts[1], _BELOW, "_") + above
    joined = {"mtable": "\n", "mtr": " "}.get(tag, "").join(parts)
    return "√" + _grouped(joined) if tag == "msqrt" else joined
