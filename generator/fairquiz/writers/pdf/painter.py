"""Boxes drawn into a PDF file with ReportLab.

Most boxes recur, so a box's operators are joined once. Any process can encode and compress a page,
which leaves the file only to write it down and to note the characters that it needs.
"""

import zlib
from base64 import b64decode
from collections import defaultdict
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from reportlab.pdfbase.pdfdoc import BasicFonts, PDFObjectReference

from fairquiz.writers.pdf import fonts
from fairquiz.writers.pdf.boxes import Box, Packed, Run, Shape, Strokes
from fairquiz.writers.pdf.document import StreamedDocument
from fairquiz.writers.pdf.embedding import codes, embedded

# Around each text in a drawing. No font has this character.
_TEXT = "\0"
# Starts a text that stands for an image.
_IMAGE = "image "


class Drawing(NamedTuple):
    """A finished page, which any file can take."""

    content: bytes
    """Its operators, compressed."""
    characters: dict[int, str]
    """By the number of their font."""
    images: dict[str, str]
    """By their names in the operators."""


def image_operator(pixels: tuple[int, int], colours: str, filter: str, base64: str) -> str:
    """Draws an image in the unit square. It holds the data, so any process can make it."""
    return f"{_TEXT}{_IMAGE}{pixels[0]} {pixels[1]} {colours} {filter} {base64}{_TEXT}"


def hidden_text_operators(font: fonts.Font, size: float, text: str, scale: float) -> str:
    """Text that can be found and copied, but is not drawn. `scale` is that of its width."""
    return f"BT 3 Tr {scale:.3f} 0 0 1 0 0 Tm {_shown(Run(font, size, text))} ET"  # not shown


def drawing(page: Box) -> Drawing:
    """The box's origin is the page's top left corner."""
    parts = _operators(page).split(_TEXT)
    texts: defaultdict[str, list[str]] = defaultdict(list)
    images, encoded = {}, dict.fromkeys(parts[1::2], "")
    for each in encoded:
        if each.startswith(_IMAGE):
            name = f"I{sha256(each.encode()).hexdigest()[:32]}"
            images[name], encoded[each] = each, f"/{name} Do"
        else:
            font, text, encoded[each] = _encoded(each)
            texts[font].append(text)
    parts[1::2] = map(encoded.__getitem__, parts[1::2])
    characters = {int(font): "".join(sorted(set("".join(own)))) for font, own in texts.items()}
    return Drawing(zlib.compress("".join(parts).encode("ascii"), 2), characters, images)


@lru_cache(maxsize=16384)
def _encoded(run: str) -> tuple[str, str, str]:
    """A run's font, its text, and the operators that show it."""
    number, size, stretch, text = run.split(" ", 3)
    font, plain = fonts.ALL[int(number)], text.replace("\xa0", " ")
    if not float(stretch):
        return number, plain, f"/F{number} {size} Tf<{codes(font, plain)}>Tj"
    # The operator for word spacing does not apply to codes of two bytes.
    space = f"{codes(font, ' ')}>{-1000 * float(stretch) / float(size):.2f}<"
    words = space.join([codes(font, word) for word in plain.split(" ")])
    return number, plain, f"/F{number} {size} Tf[<{words}>]TJ"


def packed(box: Box) -> Packed:
    sizes = float(box.width), float(box.height), float(box.depth)
    return Packed(*sizes, zlib.compress(_operators(box).encode(), 2))


def _operators(box: Box) -> str:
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


_drawn = lru_cache(maxsize=8192)(_operators)


@lru_cache(maxsize=8192)
def _moved(x: float, y: float) -> str:
    return f"1 0 0 1 {x:z.2f} {y:z.2f}"


@lru_cache(maxsize=8192)
def _shown(run: Run) -> str:
    return f"{_TEXT}{run.font.number} {run.size:.4g} {run.stretch} {run.text}{_TEXT}"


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
        self._origin = document.put_stream(b"", b"1 0 0 1 0 %.2f cm\n" % page[1])
        self._common = b"/Type /Page /Parent %s /MediaBox [0 0 %.4f %.4f] /Resources <</Font %s" % (
            document.Reference(document.Pages).format(document),
            *page,
            PDFObjectReference(BasicFonts).format(document),
        )
        self._characters: defaultdict[int, set[str]] = defaultdict(set)
        self._images: dict[str, bytes] = {}
        self._bookmarks: list[tuple[str, bytes]] = []

    def add_page(self, drawn: Drawing, bookmark: str | None = None) -> None:
        document = self._document
        for font, characters in drawn.characters.items():
            self._characters[font].update(characters)
        images = b" ".join([self._image(*each) for each in drawn.images.items()])
        contents = self._origin, document.put_stream(b"/Filter /FlateDecode", drawn.content)
        page = document.put(
            b"<<%s /XObject <<%s>>>> /Contents [%s %s]>>" % (self._common, images, *contents)
        )
        document.Pages.addPage(page)
        if bookmark:
            self._bookmarks.append((bookmark, page))

    def save(self) -> None:
        document = self._document
        for number, characters in sorted(self._characters.items()):
            font = embedded(document, fonts.ALL[number], characters)
            document.idToObject[BasicFonts][f"F{number}"] = document.Reference(font)
        document.save(self._bookmarks)

    def _image(self, name: str, image: str) -> bytes:
        """Its entry in a page's resources. The file holds it once."""
        if name not in self._images:
            width, height, colours, filter, data = image.removeprefix(_IMAGE).split(" ")
            entries = (
                f"/Type /XObject /Subtype /Image /Width {width} /Height {height}"
                f" /BitsPerComponent 8 /ColorSpace /{colours} /Filter /{filter}"
            )
            self._images[name] = self._document.put_stream(entries.encode(), b64decode(data))
        return b"/%s %s" % (name.encode(), self._images[name])
