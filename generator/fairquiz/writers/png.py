"""A figure as PNG, for an LMS that strips SVG."""

import io
from functools import cache

from PIL import Image, ImageDraw, ImageFont

from fairquiz.document.tree import LABEL_SIZE, Dot, Figure, Label, Picture
from fairquiz.writers.pdf import fonts

# Pillow does not smooth lines, so they are drawn large and then halved.
_SCALE = 6


@cache
def _face(font: fonts.Font, size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font.path, size * _SCALE, layout_engine=ImageFont.Layout.BASIC)


def _label(pen: ImageDraw.ImageDraw, label: Label) -> None:
    parts = (label.text, LABEL_SIZE, 0), (label.index, 0.75 * LABEL_SIZE, 2)
    spans = [
        (span, size, drop) for text, size, drop in parts for span in fonts.spans(text, fonts.ROMAN)
    ]
    x = label.at[0] - label.align * sum(span.width * size for span, size, _ in spans)
    for span, size, drop in spans:
        at = x * _SCALE, (label.at[1] + drop) * _SCALE
        pen.text(at, span.text, "black", _face(span.font, size), anchor="ls")
        x += span.width * size


def to_file(picture: Picture) -> bytes:
    """An author's image is a PNG or JPEG file already."""
    return to_png(picture) if isinstance(picture, Figure) else picture.data


def to_png(figure: Figure) -> bytes:
    image = Image.new("RGB", (figure.width * _SCALE, figure.height * _SCALE), "white")
    pen = ImageDraw.Draw(image)
    for mark in figure.marks:
        if isinstance(mark, Label):
            _label(pen, mark)
        elif isinstance(mark, Dot):
            centre, radius = [_SCALE * each for each in mark.at], _SCALE * (mark.radius + 0.6)
            pen.circle(centre, radius, mark.colour if mark.filled else None, mark.colour, 7)
        else:
            points = [(x * _SCALE, y * _SCALE) for x, y in mark.points]
            if mark.filled:
                pen.polygon(points, mark.colour)
            pen.line(points, mark.colour, round(mark.width * _SCALE))
    data = io.BytesIO()
    image.reduce(2).quantize(64, Image.Quantize.FASTOCTREE).save(data, "PNG")
    return data.getvalue()
