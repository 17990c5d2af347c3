"""The document of a paper, and where its boxes fall in the PDF."""

import pypdfium2
import pytest

import fairquiz
from fairquiz.marking.editions import RecordedEdition
from fairquiz.quizzes.paper import paper_document
from fairquiz.writers.pdf.worksheets import Worksheets
from support import record


@pytest.fixture
def edition(out):
    fairquiz.build("week1", out=out, seed="a")
    return RecordedEdition(out).reopened


def test_an_unsolved_document_has_a_box_for_each_part_and_no_key(edition, out):
    parts = [part for question in record(out)["questions"] for part in question["parts"]]
    document = paper_document(edition, edition.papers[0])
    assert [part.box.part for part in document.parts] == [part["name"] for part in parts]
    assert not any(part.answer for part in document.parts)
    assert not any(question.solution for question in document.questions)
    assert all(part.answer for part in paper_document(edition, edition.papers[0], True).parts)


def test_each_anchor_is_a_rectangle_that_is_drawn_on_its_page(edition, out, tmp_path):
    pages = Worksheets(edition, tmp_path / "again.pdf").pages(edition.papers[0])
    names = [part["name"] for question in record(out)["questions"] for part in question["parts"]]
    assert [anchor.name for page in pages for anchor in page.anchors] == names
    with pypdfium2.PdfDocument(out / "worksheets.pdf") as pdf:
        for number, page in list(enumerate(pages))[1:]:
            picture = pdf[number].render(scale=4, grayscale=True).to_pil()
            for _, x, y, width, height in page.anchors:
                top, middle = -4 * (y + height), -4 * (y + height / 2)
                assert picture.getpixel((round(4 * (x + width / 2)), round(top))) < 128
                assert picture.getpixel((round(4 * x), round(middle))) < 128
                assert picture.getpixel((round(4 * (x + width / 2)), round(middle))) == 255
