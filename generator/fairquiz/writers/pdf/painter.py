"""Boxes drawn into a PDF file with ReportLab.

Most boxes recur, and a call to the canvas for each of their marks would take most of a build's
time. So a box's operators are joined once, by any process, and only its text is left for the
file to encode: a font's codes depend on the order in which a file meets its characters.
"""

import zlib
from base64 import b64decode
from functools import lru_cache
from pathlib import Path
from typing import Any

from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from fairquiz.writers.pdf import fonts
from fairquiz.writers.pdf.boxes import Box, Run, Shape, Strokes

# Around each text in a drawing. No font has this character.
_TEXT = "\0"
# Starts a text that stands for an image.
_IMAGE = "image "


def image_operator(pixels: tuple[int, int], colours: str, filter: str, base64: str) -> str:
    """Draws an image in the unit square. It holds the data, so any process can make it."""
    return f"{_TEXT}{_IMAGE}{pixels[0]} {pixels[1]} {colours} {filter} {base64}{_TEXT}"


def hidden_text_operators(font: fonts.Font, size: float, text: str, scale: float) -> str:
    """Text that can be found and copied, but is not drawn. `scale` is that of its width."""
    return f"BT 3 Tr {scale:.3f} 0 0 1 0 0 Tm {_TEXT}{font.number} {size:.4g} {text}{_TEXT} ET"


def drawing(box: Box) -> str:
    parts, texts = [], []
    for x, y, mark in box.marks:
        if type(mark) is Run:
            show = f"{_TEXT}{mark.font.number} {mark.size:.4g} {mark.text}{_TEXT}"
            show = f"{mark.stretch} Tw {show} 0 Tw" if mark.stretch else show
            texts.append(f"1 0 0 1 {x:.2f} {y:.2f} Tm {show}")
        elif type(mark) is Shape:
            parts.append(_shape(x, y, mark))
        elif type(mark) is Strokes:
            parts.append(f"q 1 0 0 1 {x:.2f} {y:.2f} cm {mark.operators} Q")
        elif type(mark) is Box:
            if texts:
                parts.append(f"BT {' '.join(texts)} ET")
                texts = []
            inner = _drawn(mark)
            parts.append(f"q 1 0 0 1 {x:.2f} {y:.2f} cm {inner} Q" if x or y else inner)
    if texts:
        parts.append(f"BT {' '.join(texts)} ET")
    return "\n".join(parts)


_drawn = lru_cache(maxsize=8192)(drawing)


def _shape(x: float, y: float, shape: Shape) -> str:
    path = f"{x:.2f} {y:.2f} {shape.width:.2f} {shape.height:.2f} re"
    if shape.line:
        return f"q {shape.grey} G {shape.line} w {path} S Q"
    return f"q {shape.grey} g {path} f Q" if shape.grey else f"{path} f"


class Painter:
    """One PDF file."""

    def __init__(self, path: Path, page: tuple[float, float], title: str, language: str) -> None:
        first: Any = fonts.ROMAN[0].ttf
        pdfmetrics.registerFont(first)
        self._canvas = Canvas(
            str(path), page, invariant=1, initialFontName=first.fontName, lang=language
        )
        self._canvas.setTitle(title)
        self._canvas.setCreator("fairquiz")
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._document: Any = self._canvas._doc  # type: ignore[attr-defined]
        self._encoded = lru_cache(maxsize=16384)(self._encode)
        self._images: dict[str, tuple[str, Any]] = {}

    def add_page(self, drawn: str, bookmark: str | None = None) -> None:
        """`drawn` is the drawing of a box whose origin is the page's top left corner."""
        if bookmark:
            key = str(self._canvas.getPageNumber())
            self._canvas.bookmarkPage(key)
            self._canvas.addOutlineEntry(bookmark, key)
        self._canvas.showPage()
        page = self._document.Pages.pages[-1]
        parts = f"1 0 0 1 0 {page.pageheight:.2f} cm\n{drawn}".split(_TEXT)
        if images := [self._image(each) for each in parts[1::2] if each.startswith(_IMAGE)]:
            page.XObjects = pdfdoc.PDFDictionary(dict(images))
        parts[1::2] = map(self._encoded, parts[1::2])
        # Compressed now, because ReportLab would keep every page as text until the end.
        page.Contents = pdfdoc.PDFStream(
            pdfdoc.PDFDictionary({"Filter": pdfdoc.PDFName("FlateDecode")}),
            zlib.compress("".join(parts).encode("ascii"), 2),
        )

    def save(self) -> None:
        self._canvas.save()

    def _image(self, text: str) -> tuple[str, Any]:
        """The image's name and its object, which the file holds once."""
        if text not in self._images:
            width, height, colours, filter, data = text.removeprefix(_IMAGE).split(" ")
            entries = {
                "Type": pdfdoc.PDFName("XObject"),
                "Subtype": pdfdoc.PDFName("Image"),
                "Width": int(width),
                "Height": int(height),
                "BitsPerComponent": 8,
                "ColorSpace": pdfdoc.PDFName(colours),
                "Filter": pdfdoc.PDFName(filter),
            }
            stream = pdfdoc.PDFStream(pdfdoc.PDFDictionary(entries), b64decode(data))
            self._images[text] = f"I{len(self._images)}", self._document.Reference(stream)
        return self._images[text]

    def _encode(self, run: str) -> str:
        if run.startswith(_IMAGE):
            return f"/{self._image(run)[0]} Do"
        number, size, text = run.split(" ", 2)
        font = fonts.ALL[int(number)].ttf
        return " ".join(
            f"{font.getSubsetInternalName(subset, self._document)} {size} Tf<{codes.hex()}>Tj"
            for subset, codes in font.splitString(text, self._document)
        )
