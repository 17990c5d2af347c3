"""The PDF file itself: its table of objects, its text, and what waits in memory."""

import re

import pypdfium2
import pytest
from PIL import ImageOps

from fairquiz.writers.pdf import fonts
from fairquiz.writers.pdf.boxes import Box, Run
from fairquiz.writers.pdf.lines import label
from fairquiz.writers.pdf.painter import Painter, drawing, packed


def painted(path, *boxes):
    painter = Painter(path, (400, 60), "Quiz (1) 퀴즈", "en")
    for number, box in enumerate(boxes, 1):
        painter.add_page(drawing(Box().place(box, 10, -40)), f"쪽 {number}")
    painter.save()
    return pypdfium2.PdfDocument(path.read_bytes())


def test_pages_go_to_disk_early_and_the_table_finds_each_object(tmp_path):
    path = tmp_path / "a.pdf"
    path.write_bytes(b"an earlier file")
    painter = Painter(path, (400, 60), "Quiz", "en")
    for number in range(500):
        painter.add_page(drawing(label(f"page {number}", 9)), str(number))
    assert path.read_bytes().count(b"/MediaBox") >= 400
    painter.save()
    data = path.read_bytes()
    table = data[int(data.split()[-2]) :]
    offsets = [int(each) for each in re.findall(rb"(\d{10}) 00000 n \n", table)]
    assert data.startswith(b"%PDF-") and table.startswith(b"xref\n0 %d\n" % (len(offsets) + 1))
    assert len(offsets) == data.count(b"\nendobj\n") > 1500
    assert [data[at : at + 20].split(b" 0 obj")[0] for at in offsets] == [
        b"%d" % number for number in range(1, len(offsets) + 1)
    ]


def test_text_title_and_bookmarks_read_back(tmp_path):
    texts = ["Zoë (a\\b) 공정성", "公平", "".join(map(chr, range(0xAC00, 0xAC80)))]
    document = painted(tmp_path / "a.pdf", *(label(text, 3) for text in texts))
    assert [page.get_textpage().get_text_bounded() for page in document] == texts
    assert document.get_metadata_value("Title") == "Quiz (1) 퀴즈"
    marks = [(each.get_title(), each.get_dest().get_index()) for each in document.get_toc()]
    assert marks == [("쪽 1", 0), ("쪽 2", 1), ("쪽 3", 2)]


def test_each_space_of_a_justified_line_is_stretched(tmp_path):
    plain, stretched = Box(), Box()
    plain.marks.append((0, 0, Run(fonts.ROMAN[0], 20, "a b c")))
    stretched.marks.append((0, 0, Run(fonts.ROMAN[0], 20, "a b c", 15)))
    pages = painted(tmp_path / "a.pdf", plain, stretched)
    ends = [ImageOps.invert(page.render().to_pil().convert("L")).getbbox()[2] for page in pages]
    assert ends[1] - ends[0] == pytest.approx(30, abs=1)


def test_a_packed_box_draws_the_same(tmp_path):
    box = label("1a 0.25 정답", 20)
    plain, small = (
        page.render().to_pil() for page in painted(tmp_path / "a.pdf", box, packed(box).box)
    )
    assert plain.tobytes() == small.tobytes()
    assert plain.convert("L").getextrema() == (0, 255)
