"""The PDFs, read back by another library."""

import re
from fractions import Fraction
from html import unescape
from itertools import chain

import pypdfium2
import pytest

import fairquiz
from support import CLASS, SUM, edited, pages, questions_of, record, roster, squeezed, write

WORDS = {"undefined": "미정", "not identifiable": "미식별"}
SEED = "a-seed-that-must-stay-secret"


@pytest.fixture(scope="module", params=["en", "ko"])
def built(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("review")
    options = {"language": request.param, "seed": SEED, "spare": 2, "split": True}
    fairquiz.build("review", roster=roster(folder, CLASS), out=folder / "out", **options)
    return folder / "out"


def booklets(path, data):
    """Each paper, with the pages that bear its code."""
    texts = pages(path)
    found = [(paper, [text for text in texts if paper["code"] in text]) for paper in data["papers"]]
    assert [text for _, own in found for text in own] == texts
    return found


def words(html):
    """The runs of text between formulae and tags."""
    return [squeezed(unescape(each)) for each in re.split(r"\\[(\[].*?\\[)\]]|<[^>]*>", html)]


def table_rows(html):
    rows = re.findall(r'<tr><th scope="row">(.*?)</tr>', html)
    return [squeezed(re.sub(r"<[^>]*>|\\[()]|\\(?=[a-z])|[_{}]", "", row)) for row in rows]


def in_order(pieces, text):
    return re.search(".*?".join(re.escape(piece) for piece in pieces if piece), squeezed(text))


def stated(part, language):
    answer = part["answer"]
    if isinstance(answer, list):
        return ",".join(answer)
    if part["kind"] == "choice" or answer in WORDS:
        return squeezed(WORDS.get(answer, answer) if language == "ko" else answer)
    value = Fraction(answer)
    if value.denominator > 1:
        exact = (value * 10**4).denominator == 1
        answer += f"={float(value)}" if exact else f"≈{float(value):.3f}"
    return answer.replace("-", "−")


def part_pieces(part):
    pieces = words(part["prompt"])
    for option in part.get("options", []):
        pieces += [option["label"], *words(option["text"])]
    return pieces if part.get("options") else [*pieces, part["name"]]


def height_of(path, text, slot):
    """How far up the page that has this text a question begins, as a share of its height."""
    with pypdfium2.PdfDocument(path) as pdf:
        page = pdf[pages(path).index(text)]
        letters = page.get_textpage()
        start = re.search(rf"^{slot}\.\s", letters.get_text_range(), re.M).start()
        return letters.get_charbox(start)[3] / page.get_height()


def test_every_question_stands_whole_on_one_page_of_its_own_paper(built):
    data = record(built)
    for paper, own in booklets(built / "worksheets.pdf", data):
        said = set()
        for question in questions_of(data, paper):
            # A definition stands only in the first question that has it.
            first, *others = question["stem"].partition("<table>")[0].split("<p>")[1:]
            pieces = [f"{question['slot']}.", *words(first)]
            pieces += [word for each in others if each not in said for word in words(each)]
            said.update(question["stem"].split("<p>"))
            pieces += table_rows(question["stem"])
            parts = [part_pieces(part) for part in question["parts"]]
            if any(in_order([*pieces, *chain(*parts)], page) for page in own):
                continue
            # Only rather than leave the first page half empty is one broken, between its parts.
            assert height_of(built / "worksheets.pdf", own[0], question["slot"]) > 0.5
            assert any(
                in_order([*pieces, *chain(*parts[:n])], own[0])
                and in_order(chain(*parts[n:]), own[1])
                for n in range(1, len(parts))
            ), question["id"]


@pytest.mark.parametrize("name", ["worksheets.pdf", "solutions.pdf"])
def test_each_paper_fills_whole_sheets_and_numbers_its_pages(built, name):
    for paper, own in booklets(built / name, record(built)):
        assert len(own) % 2 == 0
        for number, text in enumerate(own, 1):
            assert text.endswith((f"page {number} of {len(own)}", f"{number} / {len(own)}쪽"))
        assert all(squeezed(each or "") in squeezed(own[0]) for each in paper["student"].values())


def test_the_key_has_every_answer_under_its_paper_in_roster_order(built):
    data = record(built)
    codes = "|".join(paper["code"] for paper in data["papers"])
    _, *blocks = re.split(f"({codes})", squeezed("".join(pages(built / "answer-key.pdf"))))
    assert blocks[::2] == codes.split("|")
    for paper, block in zip(data["papers"], blocks[1::2], strict=True):
        parts = (part for question in questions_of(data, paper) for part in question["parts"])
        assert block.startswith("".join(p["name"] + stated(p, data["language"]) for p in parts))


def test_the_solutions_have_every_answer_and_its_working(built):
    data = record(built)
    label = {"en": "Answer:", "ko": "정답:"}[data["language"]]
    for paper, own in booklets(built / "solutions.pdf", data):
        pieces = []
        for question in questions_of(data, paper):
            pieces += table_rows(question["stem"])
            pieces += [label + stated(part, data["language"]) for part in question["parts"]]
            pieces += words(question["solution"])
        text, at = squeezed("".join(own)), 0
        for piece in pieces:
            at = text.index(piece, at) + len(piece)


def test_a_file_for_each_student_holds_that_paper_alone(built):
    data = record(built)
    for kind in ("worksheets", "solutions"):
        for paper, own in booklets(built / f"{kind}.pdf", data):
            (path,) = (built / f"{kind}-by-student").glob(f"*{paper['code']}.pdf")
            assert pages(path) == own


def test_fonts_are_embedded_and_no_file_holds_the_seed(built):
    for path in built.glob("*.pdf"):
        data = path.read_bytes()
        assert data.count(b"/Type0 ") == data.count(b"/FontFile2") > 0
        assert data.count(b"/BaseFont") == 2 * data.count(b"/FontFile2")
        assert SEED.encode() not in data
        assert SEED not in squeezed("".join(pages(path)))


def test_a_worksheet_does_not_depend_on_the_keys(quiz, out):
    fairquiz.build(quiz, out=out, students=2)
    before = (out / "worksheets.pdf").read_bytes()
    write(
        quiz.with_name("sum.yaml"),
        edited(SUM, "a + b", "a / b", "a > b", "b > a", "a < b", "b < a"),
    )
    assert "changed" in fairquiz.build(quiz, out=out).notes[0]
    assert (out / "worksheets.pdf").read_bytes() == before


def assert_within_margins(path):
    with pypdfium2.PdfDocument(path) as pdf:
        for page in pdf:
            width, height = page.get_size()
            for left, bottom, right, top in (each.get_bounds() for each in page.get_objects()):
                # A worksheet's registration marks and its code stand in the corners.
                in_corner = (right < 35 or left > width - 86) and (top < 58 or bottom > height - 35)
                if in_corner and path.name == "worksheets.pdf":
                    continue
                assert 50 < left <= right < width - 50
                assert 28 < bottom <= top < height - 40


def test_nothing_runs_into_the_margins(built):
    for path in built.glob("*.pdf"):
        assert_within_margins(path)


def test_long_and_unusual_content_fits_a_letter_page(quiz, out, tmp_path):
    formulae = r"""
  $$f(x) = \begin{cases} \sqrt{\frac{x}{2}} & \text{if } x \ne 0 \\
  \bar{x}^{2} & \text{else} \end{cases}$$

  $$\begin{aligned} \mathbb{E}[R] &= \sum_{i=1}^{n} r_i \\
  &\le \left(\frac{1}{2}\right)^n \end{aligned}$$
"""
    long = " + ".join(["1000"] * 25)
    text = f"text: |\n  {'word ' * 1500} {'x' * 300}\n\n  $${long} = {long}$$\n{formulae}\n  Take"
    write(quiz.with_name("sum.yaml"), edited(SUM, "text: Take", text))
    write(
        quiz, f"title: {'Long title ' * 18}\ndate: {'Monday ' * 20}\npage: letter\nquestions: [sum]"
    )
    fairquiz.build(quiz, out=out, roster=roster(tmp_path, {"9" * 60: "Wolfeschlegel " * 14}))
    for path in out.glob("*.pdf"):
        assert_within_margins(path)
    with pypdfium2.PdfDocument(out / "worksheets.pdf") as pdf:
        assert pdf[0].get_size() == (612, 792)
    assert "".join(pages(out / "worksheets.pdf")).count("word") == 1500


def test_names_stay_text_on_the_page_and_in_file_names(quiz, out, tmp_path):
    names = ["<b>A</b> & $x^2$", "{{ 7*7 }} \\textbf{B} (c", "../Up/Dir: One?", "张伟 Иван さくら"]
    students = {f"000{n}": name for n, name in enumerate(names)}
    assert not fairquiz.build(quiz, out=out, roster=roster(tmp_path, students), split=True).notes
    text = squeezed("".join(pages(out / "worksheets.pdf")))
    assert all(squeezed(name) in text for name in names)
    files = [path.name for path in (out / "worksheets-by-student").iterdir()]
    assert len(files) == 4
    assert all(re.fullmatch(r"[\w-]+\.pdf", name) for name in files)


def test_a_character_that_no_font_has_is_reported_by_student(quiz, out, tmp_path):
    built = fairquiz.build(quiz, out=out, roster=roster(tmp_path, {"0001": "Ann", "0002": "Nok க"}))
    (note,) = built.notes
    assert all(each in note for each in ("U+0B95", "Nok", "0002"))
    assert "Nok ?" in pages(out / "worksheets.pdf")[2]


def test_a_question_is_never_printed_with_a_missing_character(quiz, out):
    write(quiz.with_name("sum.yaml"), edited(SUM, "Take", "Take க"))
    with pytest.raises(fairquiz.InputError, match=r"sum\.yaml.*U\+0B95"):
        fairquiz.build(quiz, out=out)


def test_the_key_of_versions_has_a_block_for_each_and_lists_the_class(quiz, out):
    fairquiz.build(quiz, out=out, students=5, versions=2)
    data, text = record(out), squeezed("".join(pages(out / "answer-key.pdf")))
    for paper in data["papers"]:
        number = questions_of(data, paper)[0]["parts"][0]["answer"]
        assert f"Version{paper['version']}1a{number}1b" in text
        assert f"{paper['code']}·Version{paper['version']}" in text


def test_a_wide_table_cuts_no_number(quiz, out):
    rows = [
        "Score " + "|0.05" * 10 + "|Total",
        "-|" * 11 + "-",
        "Actual positives" + "|1645" * 10 + "|16450",
    ]
    table = "".join(f"  |{row}|\n" for row in rows)
    write(quiz.with_name("sum.yaml"), edited(SUM, "text: Take", f"text: |\n{table}\n  Take"))
    fairquiz.build(quiz, out=out)
    assert {"Score", "Total", "16450"} <= set(pages(out / "worksheets.pdf")[0].split())
    assert_within_margins(out / "worksheets.pdf")
