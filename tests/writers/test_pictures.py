"""Pictures in PDFs, as PDFium draws them."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from io import BytesIO

import pypdfium2
import pytest
from PIL import Image

from fairquiz.writers.pdf.boxes import Box
from fairquiz.writers.pdf.painter import Painter, drawing
from fairquiz.writers.pdf.pictures import picture


def half_filled(format, mode, ground, ink):
    image, file = Image.new(mode, (80, 40), ground), BytesIO()
    image.paste(Image.new(mode, (40, 40), ink))
    image.save(file, format)
    return file.getvalue()


def write(path, drawn):
    painter = Painter(path, (100, 100), "", "en")
    for _ in range(3):
        painter.add_page(drawn)
    painter.save()
    return path.read_bytes()


def page_with(data):
    return drawing(Box().place(picture(data, 100, 100), 0, -50))


@pytest.mark.parametrize(
    ("made", "colour"),
    [
        (("JPEG", "RGB", "white", "red"), (255, 0, 0)),
        (("JPEG", "CMYK", (0, 0, 0, 0), (0, 255, 255, 0)), (255, 0, 0)),
        (("JPEG", "L", 255, 0), (0, 0, 0)),
        (("PNG", "RGBA", (0, 0, 0, 0), "blue"), (0, 0, 255)),
        (("PNG", "I;16", 65535, 32896), (128, 128, 128)),
    ],
)
def test_a_picture_keeps_its_shape_and_colours_and_is_stored_once(tmp_path, made, colour):
    data = write(tmp_path / "a.pdf", page_with(half_filled(*made)))
    assert data.count(b"/Subtype /Image") == 1
    shown = pypdfium2.PdfDocument(data)[2].render().to_pil().convert("RGB")
    assert shown.getpixel((25, 25)) == pytest.approx(colour, abs=6)
    for white in ((75, 25), (25, 55)):
        assert shown.getpixel(white) == pytest.approx((255, 255, 255), abs=6)


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="no fork")
def test_a_worker_draws_the_same_bytes(tmp_path):
    data = half_filled("PNG", "RGB", "white", "green")
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as pool:
        drawn = pool.submit(page_with, data).result()
    assert write(tmp_path / "a.pdf", drawn) == write(tmp_path / "b.pdf", page_with(data))
