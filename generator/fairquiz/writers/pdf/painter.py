"""Boxes drawn into a PDF file with ReportLab.

Most boxes recur, and a call to its canvas for each of their marks would take most of a build's
time. So a box's operators are joined once, by any process, and only its text is left for the
file to encode: a font's codes depend on the order in which a file meets its characters.
"""

import zlib
from base64 import b64decode
from functools import lru_cache
from pathlib import Path

from reportlab.pdfbase import pdfdoc

from fairquiz.writers.pdf import fonts
from fairquiz.writers.pdf.boxes import Box, Packed, Run, Shape, Strokes
from fairquiz.writers.pdf.document import StreamedDocument

# Around each text in a drawing. No font has this character.
_TEXT = "\0"
# Starts a text that stands for an image.
_IMAGE = "image "


def image_operator(pixels: tuple[int, int], colours: str, filter: str, base64: str) -> str:
    """Draws an image in the unit square. It holds the data, so any process can make it."""
    return f"{_TEXT}{_IMAGE}{pixels[0]} {pixels[1]} {colours} {filter} {base64}{_TEXT}"


def hidden_text_operators(font: fonts.Font, size: float, text: str, scale: float) -> str:
    """Text that can be found and copied, but is not drawn. `scale` is that of its width."""
    return f"BT 3 Tr {scale:.3f} 0 0 1 0 0 Tm {_shown(Run(font, size, text))} ET"  # not shown


def drawing(box: Box) -> str:
    parts, texts = [], []
    for x, y, mark in box.marks:
        if type(mark) is Run:
            texts.append(f"{_moved(x, y)} Tm {_shown(mark)}")
        elif type(mark) is Box:
            if texts:
                parts.append(f"BT {' '.join(texts)} ET")
                texts = []
            inner = _drawn(mark)
            parts.append(f"q {_moved(x, y)} cm {inner} Q" if x or y else inner)
        elif type(mark) is Shape:
            parts.append(_shape(x, y, mark))
        elif type(mark) is Strokes:
            parts.append(f"q {_moved(x, y)} cm {mark.operators} Q")
        elif type(mark) is Packed:
            parts.append(f"q {_moved(x, y)} cm {zlib.decompress(mark.operators).decode()} Q")
    if texts:
        parts.append(f"BT {' '.join(texts)} ET")
    return "\n".join(parts)


_drawn = lru_cache(maxsize=8192)(drawing)


def packed(box: Box) -> Packed:
    sizes = float(box.width), float(box.height), float(box.depth)
    return Packed(*sizes, zlib.compress(drawing(box).encode(), 2))


@lru_cache(maxsize=8192)
def _moved(x: float, y: float) -> str:
    return f"1 0 0 1 {x:z.2f} {y:z.2f}"


@lru_cache(maxsize=8192)
def _shown(run: Run) -> str:
    show = f"{_TEXT}{run.font.number} {run.size:.4g} {run.text}{_TEXT}"
    return f"{run.stretch} Tw {show} 0 Tw" if run.stretch else show


def _shape(x: float, y: float, shape: Shape) -> str:
    path = f"{x:.2f} {y:.2f} {shape.width:.2f} {shape.height:.2f} re"
    if shape.line:
        return f"q {shape.grey} G {shape.line} w {path} S Q"
    return f"q {shape.grey} g {path} f Q" if shape.grey else f"{path} f"


class Painter:
    """One PDF file. Its pages are not kept in memory."""

    def __init__(self, path: Path, page: tuple[float, float], title: str, language: str) -> None:
        self._document = document = StreamedDocument(path, language)
        document.setTitle(title)
        document.setCreator("fairquiz")
        document.setAuthor("")
        document.setSubject("")
        self._height = page[1]
        self._size = pdfdoc.PDFArray([0, 0, *page]).format(document)
        self._parent = document.Reference(document.Pages).format(document)
        self._fonts = pdfdoc.PDFObjectReference(pdfdoc.BasicFonts).format(document)
        self._encoded = lru_cache(maxsize=16384)(self._encode)
        self._images: dict[str, tuple[str, bytes]] = {}
        self._bookmarks: list[tuple[str, bytes]] = []

    def add_page(self, drawn: str, bookmark: str | None = None) -> None:
        """`drawn` is the drawing of a box whose origin is the page's top left corner."""
        document = self._document
        parts = f"1 0 0 1 0 {self._height:.2f} cm\n{drawn}".split(_TEXT)
        resources: dict[str, object] = {"Font": self._fonts}
        if _TEXT + _IMAGE in drawn:
            images = [self._image(each) for each in parts[1::2] if each.startswith(_IMAGE)]
            resources["XObject"] = pdfdoc.PDFDictionary(dict(images))
        parts[1::2] = map(self._encoded, parts[1::2])
        contents = pdfdoc.PDFStream(
            pdfdoc.PDFDictionary({"Filter": pdfdoc.PDFName("FlateDecode")}),
            zlib.compress("".join(parts).encode("ascii"), 2),
        )
        entries = {
            "Type": pdfdoc.PDFName("Page"),
            "Parent": self._parent,
            "MediaBox": self._size,
            "Resources": pdfdoc.PDFDictionary(resources),
            "Contents": document.put(contents),
        }
        page = document.put(pdfdoc.PDFDictionary(entries))
        document.Pages.addPage(page)
        if bookmark:
            self._bookmarks.append((bookmark, page))

    def save(self) -> None:
        self._document.save(self._bookmarks)

    def _image(self, text: str) -> tuple[str, bytes]:
        """The image's name and what refers to its object, which the file holds once."""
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
            self._images[text] = f"I{len(self._images)}", self._document.put(stream)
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
