"""The layouts of worksheets, and where their boxes and bubbles fall."""

import json
import re
from itertools import combinations

import pypdfium2
import pytest
import yaml
from PIL import Image

import fairquiz
from fairquiz import limits
from fairquiz.quizzes.page_layouts import read_layouts
from fairquiz.web.app import make_app
from fairquiz.web.site import Site
from support import KINDS, SUM, edited, pages, questions_of, record, roster, write

TWO = {"0012": "Ann Lee", "0013": "Bo Chen"}
EXAM = """\
title: Sums
course: {en: Arithmetic, ko: 산수}
cover: Do not **turn** the page.
logo: logo.png
questions:
  - {section: {en: Opening, ko: 처음}}
  - sum
  - {page_break: true}
  - {section: Closing}
  - sum
"""
WAYS = {
    "spacious": {},
    "compact": {"layout": "compact", "page": "letter"},
    "compact in Korean": {"layout": "compact", "language": "ko"},
    "answer sheet": {"answer_sheet": True},
    "compact answer sheet": {"answer_sheet": True, "layout": "compact", "language": "ko"},
    "large print": {"large_print": ["0012"]},
}


@pytest.fixture(scope="module", params=WAYS)
def printed(request, tmp_path_factory):
    """The record, and each page's layout and picture at 3 pixels to a point."""
    folder = tmp_path_factory.mktemp("printed")
    write(folder / "kinds.yaml", KINDS)
    items = "kinds, which-criteria-hold, undefined-or-unidentified, table-from-rows, balance-gap"
    quiz = write(folder / "quiz.yaml", f"seed: a\nquestions: [{items}]")
    out = folder / "out"
    fairquiz.build(quiz, out=out, roster=roster(folder, TWO), spare=1, **WAYS[request.param])
    with pypdfium2.PdfDocument(out / "worksheets.pdf") as pdf:
        pictures = [page.render(scale=3, grayscale=True).to_pil() for page in pdf]
    return record(out), read_layouts(out), pictures


@pytest.fixture(scope="module")
def read(printed):
    """Each page's paper and layout, as its QR code gives them, and its picture."""
    zxing = pytest.importorskip("zxingcpp")
    _, layouts, pictures = printed
    texts = [zxing.read_barcode(picture).text for picture in pictures]
    return [(t[2:8], layouts[t[8:]], each) for t, each in zip(texts, pictures, strict=True)]


def darkest(picture, left, top, right, bottom):
    return picture.crop([round(3 * n) for n in (left, top, right, bottom)]).getextrema()[0]


def is_clear_around(picture, x, y, width, height, near, far):
    right, bottom = x + width, y + height
    strips = [
        (x - far, y - far, right + far, y - near),
        (x - far, bottom + near, right + far, bottom + far),
        (x - far, y - far, x - near, bottom + far),
        (right + near, y - far, right + far, bottom + far),
    ]
    return all(darkest(picture, *strip) > 200 for strip in strips)


def test_boxes_and_bubbles_are_drawn_empty_and_clear_of_everything(read):
    for _, layout, picture in read:
        for r in layout.regions:
            assert 20 < r.x < r.x + r.width < layout.size[0] - 20
            assert 38 < r.y < r.y + r.height < layout.size[1] - 38
            if r.part == "name":
                continue
            inset, middle = 2.5 if r.choice else 1.2, r.x + r.width / 2
            inside = r.x + inset, r.y + inset, r.x + r.width - inset, r.y + r.height - inset
            assert darkest(picture, *inside) > 200, r
            assert darkest(picture, middle - 1, r.y - 1, middle + 1, r.y + 1) < 128, r
            assert is_clear_around(picture, r.x, r.y, r.width, r.height, 0.9, 2.5), r
            if r.choice:
                assert (r.width, r.height) == (9.6, 9.6)
            else:
                assert r.width >= (168 if r.part == "1b" else 84)
                assert r.height >= 22
        for a, b in combinations(layout.regions, 2):
            across = min(a.x + a.width, b.x + b.width) - max(a.x, b.x)
            down = min(a.y + a.height, b.y + b.height) - max(a.y, b.y)
            assert min(across, down) < 0, (a, b)


def test_the_marks_and_the_code_have_white_around_them(read):
    for _, layout, picture in read:
        left, top, side = layout.code
        assert is_clear_around(picture, left, top, side, side, 0.6, 4)
        assert all(is_clear_around(picture, x - 7, y - 7, 14, 14, 0.6, 4) for x, y in layout.marks)


def test_every_paper_offers_the_same_inputs(printed, read):
    data, offered = printed[0], []
    for paper in data["papers"]:
        own = [layout for code, layout, _ in read if code == paper["code"]]
        inputs = [(r.part, r.choice) for layout in own for r in layout.regions]
        assert inputs.count(("name", "")) == paper["spare"]
        offered.append(sorted(each for each in inputs if each[0] != "name"))
        for part in (p for question in questions_of(data, paper) for p in question["parts"]):
            choices = [choice for name, choice in inputs if name == part["name"]]
            if part["kind"] in ("choice", "select"):
                assert choices == [option["label"] for option in part["options"]]
            else:
                assert choices.count("") == 1
        if data["answer_sheet"]:
            assert [(each.number, each.pages) for each in own if each.regions] == [(1, 1)]
    assert offered[0] == offered[1] == offered[2]
    assert {("3a", "undefined"), ("3a", "not identifiable")} <= set(offered[0])


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("name", ["selection", "week1"])
def test_a_ready_quiz_takes_one_sheet_when_compact_and_else_two(name, language, out):
    options = {"out": out, "language": language, "page": "letter", "seed": "a", "students": 3}
    assert not fairquiz.build(name, layout="compact", **options).notes
    assert len(pages(out / "worksheets.pdf")) == 3 * 2
    fairquiz.build(name, layout="spacious", **options)
    assert len(pages(out / "worksheets.pdf")) <= 3 * 4


def test_a_compact_paper_that_overflows_gets_more_pages_and_a_note(out):
    built = fairquiz.build("midterm", out=out, layout="compact", students=2, seed="a")
    assert "2 papers need more than one sheet" in built.notes[-1]
    assert len(pages(out / "worksheets.pdf")) == 2 * 4


def test_a_table_too_wide_for_a_column_is_still_printed(quiz, out):
    rows = ["Score" + "|0.05" * 14, "-|" * 14 + "-", "Count" + "|16450" * 14]
    table = "".join(f"  |{row}|\n" for row in rows)
    write(quiz.with_name("sum.yaml"), edited(SUM, "text: Take", f"text: |\n{table}\n  Take"))
    fairquiz.build(quiz, out=out, layout="compact")
    assert pages(out / "worksheets.pdf")[0].count("16450") == 14


def test_a_long_first_question_starts_on_the_first_page(quiz, out):
    text = "text: |\n" + "  A line.\n\n" * 30 + "  Take"
    write(quiz.with_name("sum.yaml"), edited(SUM, "text: Take", text))
    fairquiz.build(quiz, out=out)
    assert "A line." in pages(out / "worksheets.pdf")[0]


def test_fractional_points_stand_clear_of_the_prompt(quiz, out):
    write(quiz.with_name("sum.yaml"), edited(SUM, "What is their sum?", "word " * 60))
    write(quiz, "questions: [{item: sum, points: 1.26}]")
    fairquiz.build(quiz, out=out)
    with pypdfium2.PdfDocument(out / "worksheets.pdf") as pdf:
        text = pdf[0].get_textpage()
        start, _ = text.search("[0.63").get_next()
        before = next(i for i in range(start - 1, 0, -1) if text.get_text_range(i, 1) == "d")
        assert text.get_charbox(start)[0] - text.get_charbox(before)[2] > 5


@pytest.fixture
def exam(quiz):
    Image.new("RGB", (60, 30), "red").save(quiz.with_name("logo.png"))
    return write(quiz, EXAM)


def test_an_exam_has_its_cover_logo_sections_and_page_break(exam, out):
    fairquiz.build(exam, out=out, formats=["pdf", "html"])
    cover, first, second, _ = pages(out / "worksheets.pdf")
    assert re.match("Arithmetic Sums Name .* Do not turn the page.*Fill bubbles completely", cover)
    assert first.startswith("Opening 1. Take")
    assert second.startswith("Closing 2. Take")
    with pypdfium2.PdfDocument(out / "worksheets.pdf") as pdf:
        assert pdf[0].render().to_pil().convert("RGB").getpixel((297, 115)) == (255, 0, 0)
    html = next((out / "html-worksheets").iterdir()).read_text(encoding="utf-8")
    assert re.search("Arithmetic.*Opening.*Question 1.*Closing.*Question 2", html, re.DOTALL)
    assert "bubble" not in html
    fairquiz.build(exam, out=out, language="ko")
    cover, first, *_ = pages(out / "worksheets.pdf")
    assert (cover[:2], first[:2]) == ("산수", "처음")


def test_the_look_of_a_quiz_starts_no_edition_and_its_options_stand(exam, out):
    def built(text, **options):
        fairquiz.build(write(exam, text), out=out, **options)
        data = record(out)
        assert (data["edition"], data["papers"]) == (1, papers)
        return data["layout"], data["answer_sheet"]

    plain = "questions: [sum, sum]\n"
    fairquiz.build(write(exam, plain), out=out, students=2)
    papers = record(out)["papers"]
    assert built(EXAM, layout="compact", answer_sheet=True) == ("compact", True)
    assert built(plain) == ("compact", True)
    assert built(plain + "layout: compact\nanswer_sheet: true") == ("compact", True)
    assert built(plain) == ("spacious", False)
    assert built(plain + "answer_sheet: true", answer_sheet=False) == ("spacious", False)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("logo.png", "none.png", "no such file"),
        ("logo.png", "sum.yaml", "PNG or JPEG"),
        ("title: Sums", "layout: tiny", "unknown layout"),
        ("Closing}\n  - sum", "Closing}", "a question must follow"),
        ("{page_break: true}", "{section: Twice}", "a question must follow"),
        ("{page_break: true}", "{page_break: true, item: sum}", "unknown key"),
    ],
)
def test_a_bad_exam_is_refused(exam, out, old, new, said):
    with pytest.raises(fairquiz.InputError, match=said):
        fairquiz.build(write(exam, edited(EXAM, old, new)), out=out)


@pytest.mark.parametrize("limit", ["LOGO_BYTES", "LOGO_PIXELS"])
def test_a_logo_has_limits(exam, out, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 50)
    with pytest.raises(fairquiz.InputError, match="over the limit"):
        fairquiz.build(exam, out=out)


def test_the_page_keeps_an_exam_intact_and_its_logo_inside(exam, tmp_path, progress_file):
    teacher = make_app(Site(frozenset(["localhost"]), tmp_path, progress_file, "t")).test_client()
    teacher.get("/?token=t")
    draft = teacher.post("/quiz/open", json={"file": "quiz.yaml"}).json["draft"]
    assert teacher.post("/quiz/summary", json=draft).json["questions"] == 2
    assert teacher.post("/quiz/save", json=draft).status_code == 200
    in_full = EXAM.replace("- sum", "- {item: sum}")
    assert yaml.safe_load(exam.read_bytes()) == yaml.safe_load(in_full)
    outside = json.loads(json.dumps(draft).replace("logo.png", "../logo.png"))
    refused = teacher.post("/quiz/build", json={"draft": outside, "formats": ["pdf"]})
    assert (refused.status_code, "logo.png" in refused.json["error"]) == (400, True)


def test_large_print_keeps_the_numbers_and_lasts_until_switched_off(quiz, out, tmp_path):
    def heights():
        """Of the T of "Take", on each paper and then on the reprint."""
        found = []
        for path in [out / "worksheets.pdf", *out.glob("reprints/*")]:
            with pypdfium2.PdfDocument(path) as pdf:
                for text in (page.get_textpage() for page in pdf):
                    if hit := text.search("Take").get_next():
                        _, bottom, _, top = text.get_charbox(hit[0])
                        found.append(top - bottom)
        return [round(10.5 * each / found[1], 1) for each in found]

    fairquiz.build(quiz, out=out, roster=roster(tmp_path, TWO))
    questions = record(out)["questions"]
    fairquiz.build(quiz, out=out, large_print=["Ann Lee"])
    assert heights() == [16, 10.5, 16]
    fairquiz.build(quiz, out=out, roster=roster(tmp_path, TWO))
    assert (heights(), record(out)["questions"]) == ([16, 10.5, 16], questions)
    fairquiz.build(quiz, out=out, normal_print=["0012"])
    assert heights() == [10.5, 10.5, 10.5]
    fairquiz.build(quiz, out=out, large_print=["0012"])
    fairquiz.build(quiz, out=out, roster=roster(tmp_path, TWO), fresh=True)
    assert heights() == [16, 10.5]
