"""Arabic, Hebrew, Thai and Devanagari: the direction of their text, and its glyphs.

HarfBuzz picks and places glyphs that have no character of their own, so a word is drawn as
outlines. Its characters lie over them unseen, to be found and copied.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate, groupby
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz
from bidi import get_display
from bidi.mirror import MIRRORED

from fairquiz.writers.pdf import fonts
from fairquiz.writers.pdf.boxes import Box, Strokes
from fairquiz.writers.pdf.painter import hidden_text_operators

_JOINERS = "\u200c\u200d"
# The Devanagari virama and the Thai vowels that are written first.
_BEFORE_A_LETTER = "\u094d\u200dเแโใไ"
_THAI_AM = "\u0e33"
_SEPARATOR = " · "


class Piece(NamedTuple):
    """A space, or as much of a word as has one font and one direction."""

    text: str
    level: int
    """As in Unicode's bidirectional algorithm: odd levels run from right to left."""
    font: fonts.Font | None
    """None if it needs no shaping."""


def pieces(text: str) -> Iterator[Piece]:
    """In reading order. Each field between middle dots runs in its first letter's direction."""
    for field in re.split(f"({_SEPARATOR})", fonts.visible(text, keep=_JOINERS)):
        font, letters = None, []
        for character, level in zip(field, _levels(field), strict=True):
            if character not in _JOINERS:
                font = fonts.shaped_font(character)
            letters.append((character, (level, font, character in " \xa0")))
        for (level, font, _), same in groupby(letters, lambda letter: letter[1]):
            yield Piece("".join(character for character, _ in same), level, font)


def _levels(text: str) -> list[int]:
    # The library gives levels only in this listing, one for each byte of UTF-8.
    listing = str(get_display(text, debug=True)).rpartition("levels:")[2]
    by_byte = re.findall(r"Level\(\s*(\d+)", listing)
    return [int(by_byte[end - 1]) for end in accumulate(len(each.encode()) for each in text)]


def mirrored(text: str) -> str:
    """Punctuation as it stands in right-to-left text."""
    return "".join(MIRRORED.get(character, character) for character in reversed(text))


def fitting(piece: Piece, size: float, width: float) -> list[Box]:
    """A piece's glyphs, cut between syllables if it is wider than a line."""
    if (whole := _word(piece, size)).width <= width:
        return [whole]
    lines = [""]
    for syllable in _syllables(piece.text):
        if lines[-1] and _word(piece._replace(text=lines[-1] + syllable), size).width > width:
            lines.append("")
        lines[-1] += syllable
    return [_word(piece._replace(text=line), size) for line in lines]


def _syllables(text: str) -> list[str]:
    found: list[str] = []
    for character in text:
        follows = unicodedata.category(character) in ("Mn", "Mc", "Cf") or character == _THAI_AM
        if found and (follows or found[-1][-1] in _BEFORE_A_LETTER):
            found[-1] += character
        else:
            found.append(character)
    return found


@cache
def _shaper(font: fonts.Font) -> Any:
    return uharfbuzz.Font(uharfbuzz.Face(Path(font.path).read_bytes()))


@lru_cache(maxsize=1024)
def _word(piece: Piece, size: float) -> Box:
    text, level, font = piece
    assert font
    shaper, buffer = _shaper(font), uharfbuzz.Buffer()
    buffer.add_str(text)
    buffer.direction = "rtl" if level % 2 else "ltr"
    # Otherwise it is the locale's, and the bytes would differ between computers.
    buffer.language = "und"
    buffer.guess_segment_properties()
    uharfbuzz.shape(shaper, buffer)
    scale, paths = size / shaper.face.upem, []
    pen = top = bottom = 0
    for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        x, y = pen + place.x_offset, place.y_offset
        if outline := _outline(font, glyph.codepoint):
            paths.append(f"q 1 0 0 1 {x} {y} cm {outline} f Q")
        ink = shaper.get_glyph_extents(glyph.codepoint)
        top, bottom = max(top, y + ink.y_bearing), min(bottom, y + ink.y_bearing + ink.height)
        pen += place.x_advance
    box = Box(pen * scale, top * scale, -bottom * scale)
    box.marks.append((0, 0, Strokes(f"{scale:.6f} 0 0 {scale:.6f} 0 0 cm {' '.join(paths)}")))
    # PDF readers expect right-to-left characters in the order in which they stand.
    characters = fonts.visible(text)[:: -1 if level % 2 else 1]
    natural = size * sum(glyph.width for glyph in map(font.glyph, characters) if glyph)
    hidden = hidden_text_operators(font, size, characters, box.width / (natural or size))
    box.marks.append((0, 0, Strokes(hidden)))
    return box


@cache
def _outline(font: fonts.Font, glyph: int) -> str:
    path = _Path()
    _shaper(font).draw_glyph_with_pen(glyph, path)
    return " ".join(path.operators)


_Point = tuple[float, float]


class _Path:
    """A pen, as HarfBuzz calls it, that writes PDF operators in the font's units."""

    def __init__(self) -> None:
        self.operators: list[str] = []
        self._at: _Point = (0, 0)

    def _add(self, operator: str, *points: _Point) -> None:
        self.operators += [*(f"{x:.0f} {y:.0f}" for x, y in points), operator]
        self._at = points[-1]

    def moveTo(self, point: _Point) -> None:
        self._add("m", point)

    def lineTo(self, point: _Point) -> None:
        self._add("l", point)

    def curveTo(self, *points: _Point) -> None:
        self._add("c", *points)

    def qCurveTo(self, control: _Point, end: _Point) -> None:
        """PDF has only cubic curves."""
        a, b = (((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (self._at, end))
        self.curveTo(a, b, end)

    def closePath(self) -> None:
        self.operators.append("h")
