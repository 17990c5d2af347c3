"""Fonts inside a PDF file, as composite fonts (ISO 32000-1, section 9.7).

ReportLab's own codes depend on the order in which a file meets its characters. Here a code is the
glyph's number in the whole font, so any process can finish a page, and any file can take it.
"""

import struct
from collections.abc import Iterable
from hashlib import sha256
from string import ascii_uppercase
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream, PDFZCompress

from fairquiz.writers.pdf.fonts import Font

_LONGEST_MAPPING = 100


def codes(font: Font, text: str) -> str:
    """In hexadecimal."""
    face: Any = font.ttf.face
    return "".join([f"{face.charToGlyph.get(ord(each), 0):04x}" for each in text])


def embedded(document: Any, font: Font, characters: Iterable[str]) -> PDFDictionary:
    """The part of a font that has these characters."""
    face: Any = font.ttf.face
    points = {int(codes(font, each), 16): ord(each) for each in sorted(characters, reverse=True)}
    points.pop(0, None)
    # A program that joins files may take two subsets of one name for the same.
    tag = "".join(ascii_uppercase[n % 26] for n in sha256(repr(points).encode()).digest()[:6])
    name = f"{tag}+{face.name.decode()}"
    # The subset numbers its glyphs from 1, in the order given.
    glyphs = bytearray(2 * max(points, default=0) + 2)
    for number, code in enumerate(points, 1):
        struct.pack_into(">H", glyphs, 2 * code, number)
    widths = (f"{code} [{face.getCharWidth(points[code]):.7g}]" for code in sorted(points))
    descendant = {
        "Type": PDFName("Font"),
        "Subtype": PDFName("CIDFontType2"),
        "BaseFont": PDFName(name),
        "CIDSystemInfo": "<</Registry (Adobe) /Ordering (Identity) /Supplement 0>>",
        "FontDescriptor": face.addSubsetObjects(document, name, list(points.values())),
        "W": f"[{' '.join(widths)}]",
        "CIDToGIDMap": _stream(bytes(glyphs)),
    }
    return PDFDictionary(
        {
            "Type": PDFName("Font"),
            "Subtype": PDFName("Type0"),
            "BaseFont": PDFName(name),
            "Encoding": PDFName("Identity-H"),
            "DescendantFonts": PDFArray([document.Reference(PDFDictionary(descendant))]),
            "ToUnicode": _stream(_to_unicode(points)),
        }
    )


def _stream(data: bytes) -> PDFStream:
    return PDFStream(content=data, filters=[PDFZCompress])


def _to_unicode(points: dict[int, int]) -> bytes:
    """The map by which text is found and copied."""
    pairs = [f"<{n:04x}> <{chr(points[n]).encode('utf-16-be').hex()}>" for n in sorted(points)]
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange <0000> <ffff> endcodespacerange",
    ]
    for start in range(0, len(pairs), _LONGEST_MAPPING):
        some = pairs[start : start + _LONGEST_MAPPING]
        lines += [f"{len(some)} beginbfchar", *some, "endbfchar"]
    lines.append("endcmap CMapName currentdict /CMap defineresource pop end end")
    return "\n".join(lines).encode("ascii")
