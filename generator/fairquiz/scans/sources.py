"""The files of a pile, and the picture of each of their pages."""

import itertools
import shutil
import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import IO, NamedTuple, TypeAlias

import numpy as np
import pillow_heif
import pypdfium2 as pdfium  # type: ignore[import-untyped]
from numpy.typing import NDArray
from PIL import Image, ImageOps

from fairquiz import limits
from fairquiz.marking.readers.piles import HEAD, Kind, check_limit, kind_of, take_files

Grey: TypeAlias = NDArray[np.uint8]
_PDF_SIDE = 2340  # pixels along a page, which is 200 dpi for A4
_PHOTO_SIDE = 2000  # a photo is reduced by a whole factor, to no less than this
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError, LookupError)
"""What the libraries raise on a damaged file."""

pillow_heif.register_heif_opener()


class ScanFile(NamedTuple):
    name: str
    """Its path inside the folder or the zip, or else its own name."""
    path: Path
    kind: Kind | None
    """None if it is no scan."""
    pages: int = 0
    """0 if it cannot be opened."""


def list_files(pile: Path, build: Path, scratch: Path) -> list[ScanFile]:
    """By name. A zip's scans are copied into `scratch`, under numbers. Checks every limit."""
    numbers = itertools.count()

    def take(name: str, content: IO[bytes], path: Path | None) -> ScanFile:
        kind = kind_of(head := content.read(HEAD))
        if path is None:
            path = scratch / str(next(numbers))
            if kind:
                with path.open("wb") as copy:
                    copy.write(head)
                    shutil.copyfileobj(content, copy)
        return ScanFile(name, path, kind)

    files = take_files(pile, build, take)
    size = sum(each.path.stat().st_size for each in files if each.kind)
    check_limit("bytes", size, limits.SCAN_BYTES, pile)
    counted, pages = [], 0
    for file in sorted(files, key=lambda each: each.name):
        counted.append(file._replace(pages=_count(file, pages, pile)) if file.kind else file)
        pages += counted[-1].pages
    return counted


@contextmanager
def _open_picture(path: Path) -> Iterator[Image.Image]:
    # Pillow warns of odd tags and of large pictures. The limit on pixels is ours to state.
    with (
        warnings.catch_warnings(action="ignore"),
        Image.open(path, formats=["JPEG", "PNG", "TIFF", "HEIF"]) as image,
    ):
        yield image


def _count(file: ScanFile, before: int, pile: Path) -> int:
    """Only a TIFF's further frames are pages: a photo's are previews and depth maps."""
    try:
        if file.kind == "pdf":
            with closing(pdfium.PdfDocument(file.path)) as document:
                check_limit("pages", before + len(document), limits.SCAN_PAGES, pile)
                return len(document)
        with _open_picture(file.path) as image:
            count = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
            check_limit("pages", before + count, limits.SCAN_PAGES, pile)
            for index in range(count):
                if index:
                    image.seek(index)
                check_limit(
                    "pixels", image.width * image.height, limits.SCAN_PIXELS, pile, file.name
                )
            return count
    except Image.DecompressionBombError:
        check_limit("pixels", limits.SCAN_PIXELS + 1, limits.SCAN_PIXELS, pile, file.name)
        raise
    except _DAMAGE:
        return 0


def picture(file: ScanFile, index: int, pile: Path) -> Grey | None:
    """One page in grey, or None if it is damaged."""
    try:
        return _pdf_page(file, index, pile) if file.kind == "pdf" else _frame(file.path, index)
    except _DAMAGE:
        return None


def _pdf_page(file: ScanFile, index: int, pile: Path) -> Grey:
    # An open document keeps all that it has read, so it is opened for each page.
    with closing(pdfium.PdfDocument(file.path)) as document:
        page = document[index]
        for image in page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE]):
            width, height = image.get_px_size()
            check_limit("pixels", width * height, limits.SCAN_PIXELS, pile, file.name)
        return rendered(page, _PDF_SIDE / max(*page.get_size(), 1))


def rendered(page: pdfium.PdfPage, scale: float, crop: tuple[float, ...] = (0, 0, 0, 0)) -> Grey:
    with closing(page.render(scale, crop=crop, grayscale=True)) as bitmap:
        return np.array(bitmap.to_numpy(), np.uint8).reshape(bitmap.height, bitmap.width)


def _frame(path: Path, index: int) -> Grey:
    with _open_picture(path) as image:
        if index:
            image.seek(index)
        factor = max(1, max(image.size) // _PHOTO_SIDE)
        image.draft("L", (max(1, image.width // factor), max(1, image.height // factor)))
        ImageOps.exif_transpose(image, in_place=True)
        if image.mode.startswith("I;16"):
            grey = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
        elif image.has_transparency_data:
            grey, layer = Image.new("L", image.size, 255), image.convert("LA")
            grey.paste(layer, mask=layer)
        else:
            grey = image.convert("L")
        return np.asarray(grey.reduce(max(1, max(grey.size) // _PHOTO_SIDE)))
