"""An author's PNG or JPEG file, as a node of the document tree. Loading the item checked it."""

from functools import lru_cache
from io import BytesIO

from PIL import Image as Pillow
from PIL import ImageOps

from fairquiz.document.tree import Image

_WIDEST, _TALLEST = 400, 300
"""In points."""
_MOST_PIXELS_PER_POINT = 3
_SCREEN_DPI = 96


@lru_cache(maxsize=32)
def read_image(name: str, data: bytes) -> Image:
    """At the size that its file states, within bounds. Its metadata could hold an answer."""
    with Pillow.open(BytesIO(data), formats=("PNG", "JPEG")) as opened:
        is_png, dpi = opened.format == "PNG", float(opened.info.get("dpi", (0,))[0])
        pixels = on_white(ImageOps.exif_transpose(opened) or opened)
    scale = min(72 / max(_SCREEN_DPI, dpi), _WIDEST / pixels.width, _TALLEST / pixels.height)
    width, height = (max(1, round(scale * side)) for side in pixels.size)
    pixels.thumbnail((_MOST_PIXELS_PER_POINT * width, _MOST_PIXELS_PER_POINT * height))
    pixels.info = {}
    file = BytesIO()
    pixels.save(file, "PNG" if is_png else "JPEG", quality=88)
    return Image(file.getvalue(), "png" if is_png else "jpeg", width, height, "", name)


def on_white(image: Pillow.Image) -> Pillow.Image:
    """In 8-bit grey or RGB, without transparency."""
    if image.mode.startswith("I"):
        return image.point(lambda value: value / 257).convert("L")
    if image.mode == "L" and not image.has_transparency_data:
        return image
    white = Pillow.new("RGBA", image.size, "white")
    return Pillow.alpha_composite(white, image.convert("RGBA")).convert("RGB")
