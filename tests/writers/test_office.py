"""Word and LaTeX files, and a preview in a notebook."""

import re
import shutil
import stat
import subprocess
import sys
from zipfile import ZipFile

import pypdfium2
import pytest
from lxml import etree, html

import fairquiz
from fairquiz.document import tree
from fairquiz.errors import InputError
from fairquiz.writers.office import docx, latex
from support import KINDS, SUM, edited, roster, write

NAME = r"\input{x} a_b & 50% <w:p>"
SEED = "a-secret-seed"
MODEL_ANSWER = "One group has no actual positives."
QUIZ = "title: 'Quiz #1 $x$'\npage: letter\nquestions: [{section: Rates}, kinds, rate-from-table]"


def build(folder, out="out", formats=("docx", "latex"), **options):
    write(folder / "kinds.yaml", KINDS)
    students = roster(folder, {"1": NAME, "2": "김민준"})
    quiz = write(folder / "q.yaml", QUIZ)
    options = {"roster": students, "seed": SEED, **options}
    return fairquiz.build(quiz, out=folder / out, formats=formats, **options)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build(tmp_path_factory.mktemp("office"))


def whole_text(path):
    """All that a file holds, with its metadata."""
    if path.suffix == ".tex":
        return " ".join(path.read_text(encoding="utf-8").split())
    with ZipFile(path) as parts:
        return "".join(parts.read(name).decode(errors="replace") for name in parts.namelist())


def found(path, xpath):
    with ZipFile(path) as parts:
        root = etree.fromstring(parts.read("word/document.xml"))
    return root.xpath(xpath, namespaces=root.nsmap)


def word_text(path):
    return "".join(found(path, "//w:t/text()"))


def test_word_has_equations_tables_pictures_and_a_box_for_each_part(built):
    sheet = built.folder / "worksheets.docx"
    assert found(sheet, "//m:oMath//m:acc") and found(sheet, "//w:tbl")
    assert found(built.folder / "solutions.docx", "//m:oMath//m:f")
    descriptions = found(sheet, "//wp:docPr/@descr")
    assert [each[:29] for each in descriptions] == ["Plot of the seven signed gaps"] * 2
    with ZipFile(sheet) as parts:
        pictures = {parts.read(name) for name in parts.namelist() if "media/" in name}
    assert pictures == {path.read_bytes() for path in built.folder.glob("worksheets-figures/*")}
    boxes = found(sheet, "//w:p[contains(w:pPr/w:pStyle/@w:val, 'Box')]/w:r[1]/w:t/text()")
    assert boxes == ["1a", "1b", "1c", "2a"] * 2


def test_each_paper_has_its_own_sheets_of_the_quizs_size(built):
    sheet = built.folder / "worksheets.docx"
    assert found(sheet, "//w:sectPr/w:type/@w:val") == ["oddPage"] * 2
    assert found(sheet, "//w:pgSz/@w:h") == [str(11 * 1440)] * 2
    front, body = whole_text(built.folder / "worksheets.tex").split(r"\begin{document}")
    assert "letterpaper" in front
    for paper, text in zip(built.papers, body.split(r"\NewSheet"), strict=True):
        assert paper.code in text and paper.code in word_text(sheet) and "Rates" in text


@pytest.mark.parametrize("name", ["worksheets", "answer-key", "solutions"])
def test_users_text_stays_text(built, name):
    text = word_text(built.folder / f"{name}.docx")
    assert NAME in text and "Quiz #1 $x$" in text
    tex = whole_text(built.folder / f"{name}.tex")
    assert r"\textbackslash input\{x\} a\_b \& 50\%" in tex and r"\input" not in tex


@pytest.mark.parametrize("suffix", [".docx", ".tex"])
def test_students_get_no_key_or_seed(built, suffix):
    sheet = whole_text(built.folder / f"worksheets{suffix}")
    for secret in (SEED, MODEL_ANSWER, "Answer:", "Bar chart"):
        assert secret not in sheet
    assert MODEL_ANSWER in whole_text(built.folder / f"solutions{suffix}")


def test_the_key_gives_the_sum_of_each_papers_own_numbers(tmp_path):
    write(tmp_path / "sum.yaml", SUM)
    quiz = write(tmp_path / "q.yaml", "questions: [sum]")
    folder = fairquiz.build(quiz, out=tmp_path / "out", students=3, formats=["docx"]).folder
    numbers = re.findall(r"Take (\d+) and (\d+)", word_text(folder / "worksheets.docx"))
    for name, before in (("answer-key", "1a"), ("solutions", "Answer:")):
        stated = re.findall(rf"{before} (\d+?)(?:1b|\(b\))", word_text(folder / f"{name}.docx"))
        assert len(stated) == 3 and stated == [str(int(a) + int(b)) for a, b in numbers]


@pytest.mark.parametrize(("name", "private"), [("worksheets", False), ("solutions", True)])
def test_each_latex_file_has_its_own_pictures(built, name, private):
    used = set(re.findall(r"[\w-]+/[\w-]+\.png", whole_text(built.folder / f"{name}.tex")))
    pictures = [*(built.folder / f"{name}-figures").iterdir()]
    assert used and used == {path.relative_to(built.folder).as_posix() for path in pictures}
    if private and sys.platform != "win32":
        assert not any(path.stat().st_mode & stat.S_IROTH for path in pictures)
    listed = {each.path.name: each.private for each in built.files}
    assert listed[f"{name}-figures"] == listed[f"{name}.tex"] == listed[f"{name}.docx"] == private


def test_the_same_inputs_give_the_same_bytes_and_a_rebuild_updates_them(built, tmp_path):
    folder = build(tmp_path).folder
    for path in [*folder.glob("*.docx"), *folder.glob("*.tex"), *folder.glob("*-figures/*")]:
        assert path.read_bytes() == (built.folder / path.relative_to(folder)).read_bytes()
    write(tmp_path / "kinds.yaml", KINDS.partition("solution:")[0] + "solution: Count again.")
    fairquiz.build(tmp_path / "q.yaml", out=folder, formats=["json"])
    for name in ("solutions.docx", "solutions.tex"):
        assert "Count again." in whole_text(folder / name)
    assert len([*folder.glob("solutions-figures/*")]) == len([*folder.glob("worksheets-figures/*")])


def test_without_the_extra_a_build_stops_at_once_and_check_works(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pypandoc", None)
    stages = []
    with pytest.raises(InputError, match=r'install -f "\.\[scan,office\]"'):
        build(tmp_path, progress=lambda *stage: stages.append(stage))
    assert stages == [] and not (tmp_path / "out" / "quiz.json").exists()
    assert fairquiz.check(["rate-from-table"], draws=10)[0].fault is None


def test_latex_tells_of_a_name_that_its_fonts_lack(built, tmp_path):
    quiz = write(tmp_path / "q.yaml", "questions: [rate-from-table]")
    students = roster(tmp_path, {"1": "ليلى", "2": "Nguyễn Łukasz"})
    notes = fairquiz.build(quiz, out=tmp_path / "out", roster=students, formats=["latex"]).notes
    assert any("may lack this text: ليلى." in note for note in notes)
    assert not any("may lack" in note for note in built.notes)


def test_an_authors_headings_and_code_stay_text(tmp_path):
    line = r"  \end{verbatim} \input{x}"
    blocks = (
        tree.Heading((tree.Text("Setup"),), 1),
        tree.Code((line, "", "x = 1")),
        tree.Rule(),
        tree.Quote((tree.Paragraph((tree.Text("f(x_1)", code=True),)),)),
    )
    edition = fairquiz.show("rate-from-table")._edition
    for module, name in ((docx, "a.docx"), (latex, "a.tex")):
        writer = module.Worksheets(edition, tmp_path / name)
        writer.blocks += writer.elements.blocks(blocks)
        writer.close()
    assert word_text(tmp_path / "a.docx") == f"Setup{line}x = 1f(x_1)"
    tex = whole_text(tmp_path / "a.tex")
    assert r"\subsubsection{Setup}" in tex and r"\texttt{f(x\_1)}" in tex
    assert r"input\{x\}" in tex and r"\input" not in tex


def test_word_raises_a_whole_bracket_and_keeps_a_lone_sign_as_text(tmp_path):
    writer = docx.Worksheets(fairquiz.show("rate-from-table")._edition, tmp_path / "a.docx")
    writer.blocks += writer.elements.blocks((tree.Display(r"\mu_+ = [(R - Y)^2]"),))
    writer.close()
    assert {"R", "Y"} <= set(found(writer.path, "//m:sSup/m:e//m:t/text()"))
    assert found(writer.path, "//m:sub/m:r[m:rPr/m:nor]/m:t/text()") == ["+"]


def has_xelatex():
    if not shutil.which("xelatex"):
        return False
    return subprocess.run(["kpsewhich", "kotex.sty"], capture_output=True).returncode == 0


@pytest.mark.skipif(not has_xelatex(), reason="needs XeLaTeX and kotex")
def test_the_latex_compiles(built, tmp_path):
    options = ["-interaction=nonstopmode", "-halt-on-error", f"-output-directory={tmp_path}"]
    subprocess.run(["xelatex", *options, "solutions.tex"], cwd=built.folder, check=True)
    assert b"Missing character" not in (tmp_path / "solutions.log").read_bytes()
    pages = pypdfium2.PdfDocument(tmp_path / "solutions.pdf")
    text = "".join(page.get_textpage().get_text_range() for page in pages)
    assert NAME in text and "김민준" in text


def test_a_notebook_shows_the_question_and_folds_the_solution(tmp_path):
    item = write(tmp_path / "kinds.yaml", edited(KINDS, "{text: Say}", "{text: a < b}"))
    root = html.fromstring(fairquiz.show(item, seed="1")._repr_html_())
    (folded,) = root.xpath("//details[not(@open)]")
    assert MODEL_ANSWER in folded.text_content()
    folded.drop_tree()
    assert MODEL_ANSWER not in root.text_content() and "Answer:" not in root.text_content()
    assert "a < b" in root.text_content() and root.xpath("//svg") and root.xpath("//math")
    assert not root.xpath("//script | //link | //*[@src]")
    style = re.sub(r"(?s)/\*.*?\*/", "", root.findtext("style"))
    selectors = ",".join(re.findall(r"([^{}]+)\{", style)).split(",")
    assert {each.split()[0] for each in selectors} == {".fairquiz-preview"}
