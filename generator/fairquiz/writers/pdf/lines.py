"""Text and inline maths, broken into lines."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from fairquiz.document.mathml import sides
from fairquiz.document.tree import Inline, Inlines, Math, Text
from fairquiz.messages import Message
from fairquiz.writers.pdf import fonts
from fairquiz.writers.pdf.boxes import Box, Run
from fairquiz.writers.pdf.maths import formula

_HEIGHT, _DEPTH = 0.95, 0.37
_MOST_STRETCH = 0.45
_CLEARANCE = 1.0
_LONG_FORMULA = 8


class _Atom(NamedTuple):
    """A piece of one word in one font, a space, or a piece of a formula."""

    width: float
    content: Box | str
    font: fonts.Font | None = None
    may_break: bool = False
    """A line may start here. A space at the start of a line is dropped."""
    level: int = 0
    """Odd in right-to-left text."""


def fitted_formula(tex: str, size: float, display: bool, width: float) -> list[Box]:
    """A formula's sides, in smaller type if one of them is wider than a line."""
    cut = sides(tex)
    pieces = [formula(side, size, display) for side in cut]
    widest = max(piece.width for piece in pieces)
    if widest > 2 * width:
        raise ValueError(Message("pdf.wide formula", tex=tex[:60]))
    if widest <= width + 0.01:
        return pieces
    return [formula(side, size * width / widest, display) for side in cut]


@lru_cache(maxsize=8192)
def _atoms(inline: Inline, size: float, width: float) -> tuple[_Atom, ...]:
    if isinstance(inline, Math):
        pieces = fitted_formula(inline.tex, size, False, width)
        long = sum(box.width for box in pieces) > _LONG_FORMULA * size
        # A lone symbol or number stays with the side after it.
        first = 1 if pieces[0].width > 2 * size else 2
        return tuple(_Atom(b.width, b, None, long and i >= first) for i, b in enumerate(pieces))
    family = fonts.BOLD if inline.bold else fonts.ITALIC if inline.italic else fonts.ROMAN
    if inline.code:
        # A space that does not break is never merged with the next.
        return _text_atoms(re.sub("(?<= ) ", "\xa0", inline.text), fonts.CODE, size, width)
    if fonts.needs_shaping(inline.text):
        return tuple(_shaped_atoms(inline.text, family, size, width))
    return _text_atoms(inline.text, family, size, width)


def _shaped_atoms(text: str, family: fonts.Family, size: float, width: float) -> Iterator[_Atom]:
    from fairquiz.writers.pdf import shaping

    for piece in shaping.pieces(text):
        if piece.font:
            for index, box in enumerate(shaping.fitting(piece, size, width)):
                yield _Atom(box.width, box, None, index > 0, piece.level)
            continue
        for atom in _text_atoms(piece.text, family, size, width):
            if piece.level % 2:
                atom = atom._replace(content=shaping.mirrored(str(atom.content)))
            yield atom._replace(level=piece.level)


def _text_atoms(text: str, family: fonts.Family, size: float, width: float) -> tuple[_Atom, ...]:
    atoms: list[_Atom] = []
    for word in re.findall(r" +|\xa0|[^ \xa0]+", text):
        if word[0] in " \xa0":
            # In the font of the word before, so that a line of Korean is one run.
            last = atoms[-1].font if atoms else None
            (space,) = fonts.spans(" ", (last, *family) if last else family)
            atoms.append(_Atom(space.width * size, " ", space.font, word[0] == " "))
            continue
        too_long = sum(span.width for span in fonts.spans(word, family)) * size > width + 0.01
        for piece in word if too_long else [word]:
            atoms += [
                _Atom(span.width * size, span.text, span.font, too_long)
                for span in fonts.spans(piece, family)
            ]
    return tuple(atoms)


def _broken(atoms: list[_Atom], width: float) -> Iterator[list[_Atom]]:
    start = last_break = 0
    used = 0.0
    for index, atom in enumerate(atoms):
        if atom.may_break:
            last_break = index
        used += atom.width
        if used > width + 0.01 and index > start and atom.content != " ":
            end = last_break if last_break > start else index
            yield atoms[start:end]
            start = end + (atoms[end].content == " ")
            used = sum(each.width for each in atoms[start : index + 1])
    yield atoms[start:]


def _left_to_right(atoms: list[_Atom]) -> list[_Atom]:
    """Rule L2 of Unicode's bidirectional algorithm."""
    for level in range(max([atom.level for atom in atoms], default=0), 0, -1):
        runs = groupby(atoms, lambda atom: atom.level >= level)  # noqa: B023
        atoms = [atom for turned, run in runs for atom in [*run][:: -1 if turned else 1]]
    return atoms


def _line(atoms: list[_Atom], size: float, justify_to: float) -> Box:
    while atoms and atoms[-1].content == " ":
        atoms.pop()
    while atoms and atoms[0].content == " ":
        del atoms[0]
    stretch = 0.0
    if justify_to and (spaces := sum(atom.content == " " for atom in atoms)):
        stretch = (justify_to - sum(atom.width for atom in atoms)) / spaces
        stretch = round(stretch, 3) if stretch < _MOST_STRETCH * size else 0
    line = Box(0, _HEIGHT * size, _DEPTH * size)
    x = start = 0.0
    font, text = None, ""
    for atom in [*_left_to_right(atoms), _Atom(0, "")]:
        if atom.font is not font:
            if font is not None:
                line.marks.append((start, 0, Run(font, size, text, stretch)))
            font, text, start = atom.font, "", x
        if isinstance(atom.content, Box):
            line.place(atom.content, x)
            line.height = max(line.height, atom.content.height + _CLEARANCE)
            line.depth = max(line.depth, atom.content.depth + _CLEARANCE)
        else:
            text += atom.content
        x += atom.width + (stretch if atom.content == " " else 0)
    line.width = x
    return line


def widest_word(inlines: Inlines, size: float, width: float) -> float:
    widest = word = 0.0
    for atom in (atom for inline in inlines for atom in _atoms(inline, size, width)):
        word = (0 if atom.may_break else word) + atom.width * (atom.content != " ")
        widest = max(widest, word)
    return widest


def set_lines(inlines: Inlines, size: float, width: float, justify: bool = False) -> list[Box]:
    atoms = [atom for inline in inlines for atom in _atoms(inline, size, width)]
    *full, last = _broken(atoms, width)
    return [*(_line(each, size, width if justify else 0) for each in full), _line(last, size, 0)]


@lru_cache(maxsize=4096)
def label(text: str, size: float, bold: bool = False) -> Box:
    """Text on one line, however long."""
    return set_lines((Text(text, bold),), size, float("inf"))[0]
