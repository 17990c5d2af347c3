"""Arabic, Hebrew, Thai and Devanagari in PDFs, read back by PDFium."""

import pypdfium2
import pytest
from PIL import ImageChops, ImageOps

import fairquiz
from fairquiz.writers.pdf.boxes import Box
from fairquiz.writers.pdf.names import name_text
from fairquiz.writers.pdf.painter import Painter, drawing
from support import pages, roster


@pytest.fixture
def page(tmp_path):
    def draw(text):
        painter = Painter(tmp_path / "a.pdf", (400, 60), "", "en")
        painter.add_page(drawing(Box().place(name_text(text, 20, 380), 10, -40)))
        painter.save()
        return pypdfium2.PdfDocument((tmp_path / "a.pdf").read_bytes())[0]

    return draw


def ink(page):
    image = ImageOps.invert(page.render(2).to_pil().convert("L"))
    return image.crop(image.getbbox())


def test_names_print_and_can_be_found(quiz, out, tmp_path):
    names = {"01": "محمد عبد الله", "02": "שרה כהן", "03": "น้ำทิพย์", "04": "क्षितिज शर्मा"}
    built = fairquiz.build(quiz, out=out, roster=roster(tmp_path, names))
    assert not built.notes
    for file in ("worksheets.pdf", "answer-key.pdf", "solutions.pdf"):
        text = " ".join(pages(out / file))
        assert all(word in text for name in names.values() for word in name.split())


@pytest.mark.parametrize(
    ("text", "from_the_left"),
    [
        ("אב גד", "דגבא"),
        ("אב x 12", "x12בא"),
        ("אב 12 x", "x12בא"),
        ("x אב 12 גד y", "xדג12באy"),
        ("אב · 12 · x", "בא12x"),
    ],
)
def test_mixed_text_stands_in_unicodes_order(page, text, from_the_left):
    found = page(text).get_textpage()
    letters = [(found.get_charbox(i)[0], found.get_text_range(i, 1)) for i in range(len(text))]
    assert "".join(letter for _, letter in sorted(letters) if letter.isalnum()) == from_the_left


def test_arabic_letters_take_their_joined_forms(page):
    """Unicode has the initial, medial and final forms as characters of their own."""
    joined, forms = ink(page("محمد")), ink(page("\ufee3\ufea4\ufee4\ufeaa"))
    assert joined.size == forms.size
    assert not ImageChops.difference(joined, forms).getbbox()
    assert ink(page("م\u200cح\u200cم\u200cد")).size != joined.size


def test_a_devanagari_conjunct_is_one_sign():
    assert name_text("क्ष", 20, 380).width < 0.8 * name_text("कष", 20, 380).width


def test_text_without_spaces_is_broken_into_lines():
    box = name_text("ภาษาไทย" * 30, 10, 100)
    assert 80 < box.width <= 100 < box.extent


def test_another_script_is_a_question_mark(page):
    assert page("Nok க").get_textpage().get_text_range() == "Nok ?"
