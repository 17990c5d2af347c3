"""Markdown with holes for values.

The Markdown is read once, with a private-use character in each hole, and then filled for each
variant. That is several times faster than reading each variant, and a value is never markup.
"""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from fairquiz.document import markdown, mathml
from fairquiz.document.dialect import MarkupError
from fairquiz.document.korean import PARTICLE, agree
from fairquiz.document.plain import line_text
from fairquiz.document.tree import (
    Block,
    Blocks,
    Code,
    Display,
    Grid,
    Heading,
    Image,
    Inline,
    Inlines,
    Listing,
    Math,
    Paragraph,
    Quote,
    Tables,
    Text,
    lines_of,
    walk,
)
from fairquiz.errors import sentence
from fairquiz.messages import Message

_FIRST = 0xE000
_HOLE = re.compile("([\ue000-\uf8ff])")
_RAISED_HOLE = re.compile(_HOLE.pattern + r" *\^")
_HOLE_AFTER_SIGN = re.compile(r"(?:(?<![_^])[-+]|\\times|\\cdot) *" + _HOLE.pattern)
_DIGIT_BEFORE_HOLE = re.compile(r"(?<![\w^])\d+ *" + _HOLE.pattern)


class Word(NamedTuple):
    """A value that is text in a sentence and TeX in a formula."""

    text: str
    tex: str


Filling: TypeAlias = Word | Math | list[Block]
Fillings: TypeAlias = Sequence[Filling]
Files: TypeAlias = Callable[[str], bytes] | None
"""What reads a file by its name, where a text may show images."""
_Filler: TypeAlias = Callable[[Fillings], list[Block]]


def hole(index: int) -> str:
    return chr(_FIRST + index)


def fill(source: str, values: Fillings, files: Files = None) -> Blocks:
    """`source` as a tree, with `values[i]` where it has `hole(i)`."""
    return _filled(_fillers(source, files), values)


@lru_cache(maxsize=2048)
def holes_in_code(source: str) -> tuple[int, ...]:
    texts: list[str] = []
    for block in walk(markdown.parse(source)):
        inlines = (inline for line in lines_of(block) for inline in line)
        texts += [each.text for each in inlines if isinstance(each, Text) and each.code]
        if isinstance(block, Code):
            texts += block.lines
    return tuple(ord(found) - _FIRST for found in _HOLE.findall("".join(texts)))


def before_holes(text: str) -> str:
    return _HOLE.split(text)[0]


@lru_cache(maxsize=2048)
def _fillers(source: str, files: Files) -> list[_Filler]:
    return [_block(block, files) for block in markdown.parse(source)]


def _filled(fillers: list[_Filler], values: Fillings) -> Blocks:
    return tuple([block for filler in fillers for block in filler(values)])


def _block(block: Block, files: Files) -> _Filler:
    match block:
        case Paragraph(inlines):
            return _paragraph(inlines)
        case Display(tex):
            formula = _formula(tex)
            return lambda values: [Display(formula(values))]
        case Listing(entries, start):
            inner = [[_block(each, files) for each in entry] for entry in entries]
            return lambda values: [Listing(tuple(_filled(e, values) for e in inner), start)]
        case Heading(inlines, level):
            words = _paragraph(inlines)
            return lambda values: [Heading(one_line(words(values)), level)]
        case Quote(blocks):
            quoted = [_block(each, files) for each in blocks]
            return lambda values: [Quote(_filled(quoted, values))]
        case Code(lines):
            return lambda values: [Code(tuple(_verbatim(line, values) for line in lines))]
        case Image(alt=alt, name=name):
            image, described = _image(name, files), _paragraph((Text(alt),))
            return lambda values: [replace(image, alt=line_text(one_line(described(values))))]
        case Tables(grids):
            rows = [[_paragraph(cell) for cell in row] for row in grids[0].rows]

            def table(values: Fillings) -> list[Block]:
                cells = tuple(tuple(one_line(cell(values)) for cell in row) for row in rows)
                return [Tables((Grid(cells),))]

            return table
        case _:
            return lambda values: [block]


def _verbatim(line: str, values: Fillings) -> str:
    def text(found: re.Match[str]) -> str:
        return as_text(values[ord(found[0]) - _FIRST])

    return _HOLE.sub(text, line)


def as_text(value: Filling) -> str:
    if isinstance(value, Word):
        return value.text
    return line_text(one_line(value) if isinstance(value, list) else (value,))


def _image(name: str, files: Files) -> Image:
    from fairquiz.document.images import read_image

    try:
        if files is None:
            raise ValueError(Message("texts.image outside item"))
        if _HOLE.search(name):
            raise ValueError(Message("texts.drawn image"))
        return read_image(name, files(name))
    except ValueError as error:
        raise MarkupError(sentence(error), name) from None


def one_line(blocks: Sequence[Block]) -> Inlines:
    """The content of what has to be a single paragraph, such as a table's cell."""
    if not blocks:
        return ()
    if len(blocks) > 1 or not isinstance(blocks[0], Paragraph):
        raise ValueError(Message("texts.one line"))
    return blocks[0].inlines


def _formula(tex: str) -> Callable[[Fillings], str]:
    mathml.check(_HOLE.sub("{1}", tex))
    if _DIGIT_BEFORE_HOLE.search(tex):
        raise ValueError(Message("texts.joined digit"))
    after_sign = {ord(found) - _FIRST for found in _HOLE_AFTER_SIGN.findall(tex)}
    indices = [ord(found) - _FIRST for found in _HOLE.findall(tex)]
    pattern = _HOLE.sub("{%s}", tex.replace("%", "%%"))
    raised = {ord(found) - _FIRST for found in _RAISED_HOLE.findall(tex)}
    return lambda values: (
        pattern % tuple([_tex(values[i], i in raised, i in after_sign) for i in indices])
    )


def _tex(value: Filling, raised: bool, after_sign: bool) -> str:
    if isinstance(value, list):
        raise ValueError(Message("texts.block in formula"))
    # The square of -3 is not -3^2.
    negative, fraction = value.tex.startswith("-"), value.tex.startswith(r"\frac")
    needs_brackets = (raised and (negative or fraction)) or (after_sign and negative)
    return rf"\left({value.tex}\right)" if needs_brackets else value.tex


def _paragraph(inlines: Inlines) -> _Filler:
    pieces: list[Inline | Callable[[Fillings], Inline | list[Block]]] = []
    for inline in inlines:
        if isinstance(inline, Math):
            formula = _formula(inline.tex)
            pieces.append(_math_piece(formula) if _HOLE.search(inline.tex) else inline)
            continue
        for text in filter(None, _HOLE.split(inline.text)):
            piece = Text(text, inline.bold, inline.italic, inline.code)
            pieces.append(_hole_piece(piece) if _HOLE.match(text) else piece)
    has_particles = any(isinstance(each, Text) and PARTICLE.match(each.text) for each in pieces)

    def filler(values: Fillings) -> list[Block]:
        blocks: list[Block] = []
        line: list[Inline] = []
        for piece in pieces:
            value = piece(values) if callable(piece) else piece
            if not isinstance(value, list):
                if has_particles and line and isinstance(value, Text) and not value.code:
                    value = Text(agree(line[-1], value.text), value.bold, value.italic)
                line.append(value)
            elif len(value) == 1 and isinstance(value[0], Paragraph):
                line += value[0].inlines
            else:
                _close(line, blocks)
                for block in value:
                    _append(block, blocks)
        _close(line, blocks)
        return blocks

    return filler


def _math_piece(formula: Callable[[Fillings], str]) -> Callable[[Fillings], Inline]:
    return lambda values: Math(formula(values))


def _hole_piece(marker: Text) -> Callable[[Fillings], Inline | list[Block]]:
    index = ord(marker.text) - _FIRST

    def piece(values: Fillings) -> Inline | list[Block]:
        value = values[index]
        if isinstance(value, Word):
            return Text(value.text, marker.bold, marker.italic, marker.code)
        return value

    return piece


def _close(line: list[Inline], blocks: list[Block]) -> None:
    if any(isinstance(inline, Math) or inline.text.strip() for inline in line):
        blocks.append(Paragraph(tuple(line)))
    line.clear()


def _append(block: Block, blocks: list[Block]) -> None:
    """Tables that follow each other in one paragraph stand side by side."""
    if isinstance(block, Tables) and blocks and isinstance(blocks[-1], Tables):
        blocks[-1] = Tables(blocks[-1].grids + block.grids)
    else:
        blocks.append(block)
