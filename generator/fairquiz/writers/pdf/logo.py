"""A quiz's logo."""

from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from fairquiz import limits
from fairquiz.errors import InputError, Place
from fairquiz.messages import Message

_PRINTED_PIXELS = (750, 250)
"""Enough for 300 dots an inch on a cover."""


class Logo(NamedTuple):
    png: bytes
    aspect: float
    """Its width over its height."""


def read_logo(path: Path) -> Logo:
    """Upright, on white, no larger than print needs, and without the file's metadata."""
    from PIL import Image, ImageOps

    place = Place(str(path))
    too_large = Message("pdf.large logo", bytes=limits.LOGO_BYTES, pixels=limits.LOGO_PIXELS)
    if not path.is_file():
        raise InputError(Message("pdf.no logo"), place)
    if path.stat().st_size > limits.LOGO_BYTES:
        raise InputError(too_large, place)
    try:
        with Image.open(path, formats=("PNG", "JPEG")) as opened:
            if opened.width * opened.height > limits.LOGO_PIXELS:
                raise InputError(too_large, place)
            image = (ImageOps.exif_transpose(opened) or opened).convert("RGBA")
    except Image.DecompressionBombError:
        raise InputError(too_large, place) from None
    except (OSError, SyntaxError):
        raise InputError(Message("pdf.bad logo"), place) from None
    image.thumbnail(_PRINTED_PIXELS)
    flat, png = Image.new("RGB", image.size, "white"), BytesIO()
    flat.paste(image, mask=image)
    flat.save(png, "PNG")
    return Logo(png.getvalue(), flat.width / flat.height)
