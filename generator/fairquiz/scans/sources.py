"""The files of a pile, and the picture of each of their pages."""

import shutil
import warnings
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePosixPath
from typing import NamedTuple, TypeAlias
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

import numpy as np
import pillow_heif
import pypdfium2 as pdfium  # type: ignore[import-untyped]
from numpy.typing import NDArray
from PIL import Image, ImageOps

from fairquiz import limits
from fairquiz.errors import InputError, Place
from fairquiz.marking.readers.piles import HEAD, Kind, head_of, kind_of
from fairquiz.messages import Message

Grey: TypeAlias = NDArray[np.uint8]
_PDF_SIDE = 2340  # pixels along a page, which is 200 dpi for A4
_PHOTO_SIDE = 2000  # a photo is reduced by a whole factor, to no less than this
_JUNK = ("__macosx", "thumbs.db", "desktop.ini")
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
    if pile.is_dir():
        files = _of_folder(pile, build)
    elif kind := kind_of(head_of(pile)):
        _check("bytes", pile.stat().st_size, limits.SCAN_BYTES, pile)
        files = [ScanFile(_printable(pile.name), pile, kind)]
    else:
        files = _of_zip(pile, scratch)
    counted, pages = [], 0
    for file in sorted(files, key=lambda each: each.name):
        counted.append(file._replace(pages=_count(file, pages, pile)) if file.kind else file)
        pages += counted[-1].pages
    return counted


def _check(what: str, amount: int, limit: int, pile: Path, file: str = "") -> None:
    if amount > limit:
        message = Message(f"scans.too many {what}", limit=f"{limit:,}", file=file)
        raise InputError(message, Place(str(pile)))


def _printable(name: str) -> str:
    return "".join(each if each.isprintable() else "?" for each in name)


def _is_junk(name: str) -> bool:
    parts = [each for each in PurePosixPath(name).parts if each != ".."]
    return any(each.startswith(".") or each.lower() in _JUNK for each in parts)


def _of_folder(pile: Path, build: Path) -> list[ScanFile]:
    """The build's own folder is passed over, since its PDFs have codes too."""
    files, size, folders, entries = [], 0, [pile], 0
    while folders:
        if (folder := folders.pop()).samefile(build):
            continue
        for path in folder.iterdir():
            _check("files", entries := entries + 1, limits.SCAN_FILES, pile)
            if _is_junk(path.name):
                continue
            if path.is_dir() and not path.is_symlink():
                folders.append(path)
                continue
            if kind := kind_of(head_of(path)):
                _check("bytes", size := size + path.stat().st_size, limits.SCAN_BYTES, pile)
            files.append(ScanFile(_printable(path.relative_to(pile).as_posix()), path, kind))
    return files


def _of_zip(pile: Path, scratch: Path) -> list[ScanFile]:
    files = []
    with ZipFile(pile) as archive:
        entries = archive.infolist()
        _check("files", len(entries), limits.SCAN_FILES, pile)
        _check("bytes", sum(each.file_size for each in entries), limits.SCAN_BYTES, pile)
        for number, entry in enumerate(entries):
            name, path = _printable(entry.filename), scratch / str(number)
            if name.endswith("/") or _is_junk(name):
                continue
            refusal = InputError(Message("scans.bad zip", file=name), Place(str(pile)))
            # Only these two methods unpack in bounded memory.
            if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise refusal
            try:
                with archive.open(entry) as packed:
                    if kind := kind_of(head := packed.read(HEAD)):
                        with path.open("wb") as copy:
                            copy.write(head)
                            shutil.copyfileobj(packed, copy)
            except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
                raise refusal from None
            files.append(ScanFile(name, path, kind))
    return files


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
                _check("pages", before + len(document), limits.SCAN_PAGES, pile)
                return len(document)
        with _open_picture(file.path) as image:
            count = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
            _check("pages", before + count, limits.SCAN_PAGES, pile)
            for index in range(count):
                if index:
                    image.seek(index)
                _check("pixels", image.width * image.height, limits.SCAN_PIXELS, pile, file.name)
            return count
    except Image.DecompressionBombError:
        _check("pixels", limits.SCAN_PIXELS + 1, limits.SCAN_PIXELS, pile, file.name)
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
            _check("pixels", width * height, limits.SCAN_PIXELS, pile, file.name)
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
