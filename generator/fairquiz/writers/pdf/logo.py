"""A quiz's logo."""

from pathlib import Path

from fairquiz import limits
from fairquiz.errors import InputError, Place
from fairquiz.messages import Message
from fairquiz.writers.pdf.boxes import Box


def set_logo(path: Path, width: float, height: float) -> Box:
    """As large as fits."""
    from PIL import Image

    from fairquiz.writers.pdf.pictures import picture

    place = Place(str(path))
    too_large = Message("pdf.large logo", bytes=limits.LOGO_BYTES, pixels=limits.LOGO_PIXELS)
    try:
        if not path.is_file():
            raise InputError(Message("pdf.no logo"), place)
        if path.stat().st_size > limits.LOGO_BYTES:
            raise InputError(too_large, place)
        with Image.open(path, formats=("PNG", "JPEG")) as opened:
            if opened.width * opened.height > limits.LOGO_PIXELS:
                raise InputError(too_large, place)
        return picture(path.read_bytes(), width, height)
    except Image.DecompressionBombError:
        raise InputError(too_large, place) from None
    except (OSError, SyntaxError, ValueError):
        raise InputError(Message("pdf.bad logo"), place) from None
