"""JPEG and PNG pictures, as boxes."""

import zlib
from base64 import b64encode
from functools import lru_cache
from io import BytesIO
from math import ceil

from PIL import Image, ImageOps

from fairquiz.document.images import on_white
from fairquiz.writers.pdf.boxes import Box, Strokes
from fairquiz.writers.pdf.painter import image_operator

_PIXELS_PER_POINT = 300 / 72
_JPEG_QUALITY = 85


@lru_cache(maxsize=16)
def picture(data: bytes, width: float, height: float) -> Box:
    """The largest copy that fits in `width` by `height`, on the baseline, at up to 300 dpi.

    Data that is no JPEG or PNG raises Pillow's OSError.
    """
    with Image.open(BytesIO(data), formats=("JPEG", "PNG")) as opened:
        is_png = opened.format == "PNG"
        image = on_white(ImageOps.exif_transpose(opened) or opened)
    scale = min(width / image.width, height / image.height)
    box = Box(image.width * scale, image.height * scale)
    image.thumbnail((ceil(box.width * _PIXELS_PER_POINT), ceil(box.height * _PIXELS_PER_POINT)))
    stream = zlib.compress(image.tobytes()) if is_png else _jpeg(image)
    shown = image_operator(
        image.size,
        "DeviceGray" if image.mode == "L" else "DeviceRGB",
        "FlateDecode" if is_png else "DCTDecode",
        b64encode(stream).decode(),
    )
    box.marks.append((0, 0, Strokes(f"{box.width:.2f} 0 0 {box.height:.2f} 0 0 cm {shown}")))
    return box


def _jpeg(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "JPEG", quality=_JPEG_QUALITY, comment=b"")
    return file.getvalue()
