"""The embedded fonts, and the choice of one for each character."""

import re
import struct
import unicodedata
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from itertools import groupby
from typing import Any, NamedTuple

from reportlab.pdfbase.ttfonts import TTFont

from fairquiz.messages import Message


class Glyph(NamedTuple):
    """Measures in ems."""

    width: float
    left: float
    bottom: float
    right: float
    top: float


ALL: "list[Font]" = []


class Font:
    """A font file, read when it is first needed."""

    def __init__(self, file: str) -> None:
        self.number = len(ALL)
        ALL.append(self)
        self._file = file
        self.path = str(files("fairquiz.templates") / "fonts" / file)
        self._glyphs: dict[str, Glyph | None] = {}

    @cached_property
    def ttf(self) -> TTFont:
        return TTFont(f"fairquiz-{self._file}", self.path)

    def glyph(self, character: str) -> Glyph | None:
        """None where the font lacks the character, or would draw a blank for it."""
        if character not in self._glyphs:
            self._glyphs[character] = self._measure(character)
        return self._glyphs[character]

    def _measure(self, character: str) -> Glyph | None:
        face: Any = self.ttf.face
        index = face.charToGlyph.get(ord(character))
        if not index:
            return None
        width = face.getCharWidth(ord(character)) / 1000
        start, end = face.glyphPos[index : index + 2]
        if start == end:
            return Glyph(width, 0, 0, 0, 0) if character.isspace() else None
        corners = struct.unpack(">4h", face.get_chunk(face.get_table_pos("glyf")[0] + start + 2, 8))
        return Glyph(width, *(each / face.unitsPerEm for each in corners))


Family = tuple[Font, ...]
"""Fonts to try in turn."""

_ROMAN, _BOLD, _ITALIC = Font("cmunrm.ttf"), Font("cmunbx.ttf"), Font("cmunti.ttf")
_KOREAN, _KOREAN_BOLD = Font("NanumMyeongjo.ttf"), Font("NanumMyeongjoBold.ttf")
_SIGNS, _MORE_SIGNS = Font("KaTeX_Main-Regular.ttf"), Font("KaTeX_AMS-Regular.ttf")
_CHINESE = Font("wqy-microhei.ttc")
LARGE_SIGNS = tuple(Font(f"KaTeX_Size{size}-Regular.ttf") for size in (1, 2, 3, 4))

ROMAN: Family = (_ROMAN, _SIGNS, _KOREAN, _MORE_SIGNS, _CHINESE)
BOLD: Family = (_BOLD, _SIGNS, _KOREAN_BOLD, *ROMAN)
ITALIC: Family = (_ITALIC, *ROMAN)
MATH: Family = (_SIGNS, LARGE_SIGNS[0], *ROMAN)
MATH_ITALIC: Family = (Font("KaTeX_Math-Italic.ttf"), *MATH)
SCRIPT: Family = (Font("KaTeX_Caligraphic-Regular.ttf"), *MATH)
BLACKBOARD: Family = (_MORE_SIGNS, *MATH)
CODE: Family = (Font("cmuntt.ttf"), *ROMAN)

_SHAPED = {
    "\u0590-\u05ff\ufb1d-\ufb4f": Font("NotoSerifHebrew-Regular.ttf"),
    "\u0600-\u06ff\u0750-\u077f\u08a0-\u08ff\ufb50-\ufdff\ufe70-\ufefc": Font(
        "NotoNaskhArabic-Regular.ttf"
    ),
    "\u0900-\u097f\ua8e0-\ua8ff": Font("NotoSerifDevanagari-Regular.ttf"),
    "\u0e00-\u0e7f": Font("NotoSerifThai-Regular.ttf"),
}
"""By Unicode block. These scripts go through `shaping`, and not through `spans`."""
_ANY_SHAPED = re.compile(f"[{''.join(_SHAPED)}]")


def needs_shaping(text: str) -> bool:
    return bool(_ANY_SHAPED.search(text))


@cache
def shaped_font(character: str) -> Font | None:
    own = (font for blocks, font in _SHAPED.items() if re.match(f"[{blocks}]", character))
    return _font_for(character, tuple(own))


@cache
def _font_for(character: str, family: Family) -> Font | None:
    return next((font for font in family if font.glyph(character)), None)


def visible(text: str, keep: str = "") -> str:
    """Composed, and without the marks that only steer a text's shaping or direction."""
    text = unicodedata.normalize("NFC", text)
    kept = (c for c in text if c in keep or unicodedata.category(c) != "Cf")
    return "".join(" " if c in "\t\r\n" else c for c in kept)


@lru_cache(maxsize=4096)
def missing(text: str) -> str:
    """The characters of `text` that no font has."""
    lacking = (c for c in visible(text) if not (shaped_font(c) or _font_for(c, ROMAN)))
    return "".join(dict.fromkeys(lacking))


def describe(characters: str) -> str:
    return ", ".join(f"{c} (U+{ord(c):04X})" for c in characters)


class Span(NamedTuple):
    font: Font
    text: str
    glyphs: tuple[Glyph, ...]
    width: float
    """In ems."""


@lru_cache(maxsize=20_000)
def spans(text: str, family: Family) -> tuple[Span, ...]:
    """`text` cut where its font changes. A character that no font has is a ValueError."""
    found = []
    for font, characters in groupby(visible(text), lambda c: _font_for(c, family)):
        piece = "".join(characters)
        if font is None:
            raise ValueError(Message("pdf.no font", characters=describe(piece[:5])))
        glyphs = tuple(filter(None, map(font.glyph, piece)))
        found.append(Span(font, piece, glyphs, sum(glyph.width for glyph in glyphs)))
    return tuple(found)
