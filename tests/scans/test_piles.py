"""Scans, through the command line. benchmarks/scans.py measures accuracy on a whole class."""

import shutil
import subprocess
import sys
import zipfile
from contextlib import closing

import pytest

pytest.importorskip("rapidocr")
pytest.importorskip("mlxtend")

import cv2
import numpy as np
import pypdfium2 as pdfium
import segno
from click.testing import CliRunner
from PIL import Image

import fairquiz
from fairquiz import limits
from fairquiz.cli import main
from fairquiz.quizzes.page_layouts import read_layouts
from scans.sitting import SCALE, Messy, copier, filled, parts_of, phone, photographed
from support import KINDS, contents, edited, write

ITEM = """\
id: fixed
topic: arithmetic
title: Fixed answers
draw:
  a: between(10, 49)
  b: between(50, 99)
text: Take {{ a }} and {{ b }}.
parts:
  - {name: first, ask: 'What is it?', answer: a - a + 47}
  - ask: Which is larger?
    shuffle: false
    options:
      first: {text: The first, right: a > b}
      second: {text: The second, right: a < b}
      equal: {text: Neither, right: a == b}
  - kind: select
    ask: Which hold?
    shuffle: false
    options:
      less: {text: Less, right: a < b}
      more: {text: More, right: a > b}
      positive: {text: Positive, right: a > 0}
  - {name: rate, ask: 'What is the TPR?', answer: 'Table(0, a, 0, b).tpr', may_be: undefined}
solution: It is so.
"""
RIGHT = {"1a": "47", "1b": "B", "1c": "A, C", "1d": "undefined"}


def command(*arguments, status=0):
    done = CliRunner().invoke(main, [*map(str, arguments)], catch_exceptions=False)
    assert done.exit_code == status, done.output
    return " ".join(done.output.split())


def build(home, item=ITEM, questions="[fixed]", seed="scans", options=()):
    write(home / "fixed.yaml", item)
    quiz = write(home / "quiz.yaml", f"title: Scans\nquestions: {questions}\n")
    command("build", quiz, "--students", 2, "--seed", seed, "--out", home / "out", *options)
    return home / "out"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build(tmp_path_factory.mktemp("built"))


@pytest.fixture
def folder(built, tmp_path):
    return shutil.copytree(built, tmp_path / "out")


@pytest.fixture(scope="module")
def code(built):
    return next(iter(parts_of(built)))


@pytest.fixture(scope="module")
def front(built, code):
    """The first paper, with every answer right."""
    return page_with(built, code, {})


def page_with(folder, code, answers):
    return next(filled(folder, {code: RIGHT | answers}))


def saved(page, path, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(page).save(path, **options)
    return path


def grade(folder, *arguments, status=0):
    return command("grade", folder, *arguments, "--no-feedback", status=status)


def result(folder):
    (only,) = fairquiz.read_marks(folder).results
    return only


def points(folder):
    return {part.name: part.points for part in result(folder).parts}


ALL_RIGHT = dict.fromkeys(RIGHT, 1)


@pytest.mark.parametrize("channel", [copier, phone])
def test_a_pile_is_marked_and_wrong_handwriting_waits(folder, tmp_path, channel):
    one, two = parts_of(folder)
    answers = {one: RIGHT | {"name": "2041"}, two: RIGHT | {"1a": "74", "1b": "C"}}
    pile = channel([*filled(folder, answers)][::-1], tmp_path / "pile")
    grade(folder, pile)
    marks = fairquiz.read_marks(folder)
    found = {each.code: each for each in marks.results}
    assert (found[one].score, found[one].provisional, marks.strays) == (4, False, [])
    written, bubbled, *_ = found[two].parts
    assert (written.verdict, written.points, written.cutout.proposal) == ("unseen", None, "74")
    assert (bubbled.answer, bubbled.points, found[two].provisional) == ("C", 0, True)
    with Image.open(folder / "marks/scans" / f"{found[one].written_name.page}.jpg") as picture:
        assert (picture.mode, picture.height) == ("L", 1520)


def bubbles(**styles):
    return Messy(bubbles=tuple(styles.items()))


DOUBTS = [
    {
        "1a": ("", "", ""),
        "1b": ("", "", ""),
        "1c": (bubbles(A="filled", B="scribbled", C="filled"), "A, B, C", "unclear"),
        "1d": (Messy("0", (("undefined", "filled"),)), "0", "unclear"),
    },
    {
        "1a": (Messy(above="47"), "", "outside"),
        "1b": (bubbles(B="ticked"), "B", "unclear"),
        "1c": (bubbles(A="filled", B="crossed"), "A, B", "unclear"),
        "1d": (bubbles(undefined="faint"), "undefined", "unclear"),
    },
    {
        "1a": (Messy("47", above="52"), "47", "unclear"),
        "1b": (bubbles(A="faint", B="filled"), "B", "unclear"),
        "1c": (Messy(above="A"), "", "outside"),
        "1d": (bubbles(undefined="scribbled"), "undefined", "unclear"),
    },
]


@pytest.mark.parametrize("doubts", DOUBTS)
def test_all_that_is_not_clean_goes_to_the_teacher(folder, code, tmp_path, doubts):
    page = page_with(folder, code, {part: each[0] for part, each in doubts.items()})
    photographed(page, np.random.default_rng(1)).save(photo := tmp_path / "photo.jpg")
    grade(folder, photo)
    assert {
        part.name: (part.points, part.cutout.proposal, part.cutout.flag)
        for part in result(folder).parts
    } == {part: (None, *each[1:]) for part, each in doubts.items()}


def test_two_bubbles_and_a_crossed_out_key_go_to_the_teacher(folder, code, tmp_path):
    answers = {"1a": Messy("47", struck=True), "1b": "A, B"}
    grade(folder, copier([page_with(folder, code, answers)], tmp_path / "scans.pdf"))
    assert points(folder) == ALL_RIGHT | {"1a": None, "1b": None}


def test_an_order_and_a_table_are_confirmed_and_an_explanation_is_not(tmp_path):
    folder = build(tmp_path, edited(KINDS, "id: kinds", "id: fixed"))
    code, parts = next(iter(parts_of(folder).items()))
    answers = {"1a": ", ".join(parts["1a"]["answer"]), "1b": parts["1b"]["answer"], "1c": "1 + 1"}
    grade(folder, copier(filled(folder, {code: answers}), tmp_path / "scans.pdf"))
    assert points(folder) == {"1a": 1, "1b": 1, "1c": None}
    assert result(folder).parts[2].cutout.proposal == "?"


def test_every_kind_of_picture_is_read_by_its_content(built, code, front, tmp_path):
    turned, tag = np.ascontiguousarray(np.rot90(front)[:, ::-1]), Image.Exif()
    tag[0x0112] = 7  # mirrored and turned
    ink_alone = np.dstack([np.zeros_like(front), 255 - front])
    pictures = [
        saved(turned, tmp_path / "tagged.csv", format="JPEG", exif=tag),
        saved(ink_alone, tmp_path / "clear.png", compress_level=1),
        saved(front.astype(np.uint16) * 257, tmp_path / "deep.tif"),
    ]
    import fairquiz.scans.sources  # noqa: F401  It teaches Pillow HEIC.

    small = cv2.resize(front, None, fx=0.6, fy=0.6, interpolation=cv2.INTER_AREA)
    pictures.append(saved(small, tmp_path / "a.heic", enc_params={"preset": "ultrafast"}))
    for picture in pictures:
        grade(folder := shutil.copytree(built, tmp_path / picture.stem), picture)
        assert points(folder) == ALL_RIGHT, picture.name


def test_a_stapled_corner_and_a_stray_barcode_do_no_harm(folder, front, tmp_path):
    page = front.copy()
    page[:130, :130] = 255
    sticker = np.kron(1 - np.array(segno.make_qr("LIBRARY 17").matrix), np.full((5, 5), 255))
    page[2000:2105, 200:305] = sticker
    grade(folder, copier([page], tmp_path / "scans.pdf"))
    assert points(folder) == ALL_RIGHT


def test_a_hidden_bubble_is_not_taken_for_an_empty_one(folder, front, tmp_path):
    page = front.copy()
    regions = [each for layout in read_layouts(folder).values() for each in layout.regions]
    hidden = next(each for each in regions if (each.part, each.choice) == ("1c", "C"))
    page[int(hidden.y * SCALE) - 5 :, int(hidden.x * SCALE) - 5 :][:38, :38] = 255
    grade(folder, saved(page, tmp_path / "scan.jpg"))
    assert points(folder) == ALL_RIGHT | {"1c": None}


def test_a_zip_is_read_without_its_names_and_other_files_are_listed(folder, front, tmp_path):
    photo = saved(front, tmp_path / "a.jpg").read_bytes()
    (home := tmp_path / "deep" / "down").mkdir(parents=True)
    with zipfile.ZipFile(pile := home / "lms.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("../Kim_17/photo.jpg", photo)
        archive.writestr("__MACOSX/._photo.jpg", photo[:200])
        archive.writestr("Lee_18/essay.txt", "Sorry.")
        archive.writestr("Park_19/cut.pdf", "%PDF-1.4\n")
    before = contents(home.parent)
    said = grade(folder, pile)
    assert "was not read: Lee_18/essay.txt" in said and "MACOSX" not in said
    assert "page 1 of Park_19/cut.pdf cannot be opened" in said
    assert (points(folder), result(folder).upload) == (ALL_RIGHT, "../Kim_17/photo.jpg")
    assert contents(home.parent) == before


def test_a_folder_that_holds_the_build_does_not_read_its_worksheets(folder, front, tmp_path):
    saved(front, tmp_path / "photos" / "a.jpg")
    grade(folder, tmp_path)
    assert (points(folder), result(folder).provisional) == (ALL_RIGHT, False)


def test_stray_pages_are_listed_and_a_blank_back_is_not(folder, code, front, tmp_path):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    other = build(elsewhere, seed="other")
    foreign = page_with(other, next(iter(parts_of(other))), {})
    no_code, no_marks = front.copy(), front.copy()
    no_code[-200:], no_marks[:130] = 255, 255
    pages = [front, np.full_like(front, 255), foreign, no_code, no_marks]
    said = grade(folder, copier(pages, tmp_path / "scans.pdf"))
    assert "page 3 of scans.pdf is from another build" in said
    assert "page 4 of scans.pdf has no code" in said
    assert "page 5 of scans.pdf does not show the squares" in said
    strays = fairquiz.read_marks(folder).strays
    assert len(strays) == 3
    assert all((folder / "marks/scans" / f"{each.page.page}.jpg").is_file() for each in strays)
    log = (folder / "marks/ledger.json").read_bytes()
    grade(folder, tmp_path / "scans.pdf")
    assert (folder / "marks/ledger.json").read_bytes() == log


def test_an_unknown_layout_is_named(folder, front, tmp_path):
    (folder / "layouts.json").unlink()
    said = grade(folder, saved(front, tmp_path / "a.jpg"), status=2)
    assert "page 1 of a.jpg has a layout that layouts.json does not hold" in said


def test_a_page_that_comes_twice_is_a_doubt_unless_it_is_a_copy(folder, code, front, tmp_path):
    pile = tmp_path / "pile"
    saved(front, pile / "a.jpg"), saved(front, pile / "a copy.jpg")
    grade(folder, pile)
    assert not result(folder).provisional
    saved(page_with(folder, code, {"1b": "A"}), pile / "b.jpg")
    assert "its page 1 was scanned twice" in grade(folder, pile)
    assert points(folder) == ALL_RIGHT | {"1b": None}


@pytest.mark.parametrize("second", ["rest.pdf", "first.pdf"])
def test_a_missing_page_is_listed_and_can_come_later(tmp_path, second):
    folder = build(tmp_path, questions="[fixed, fixed, fixed, fixed]")
    code = next(iter(parts_of(folder)))
    answers = {f"{n}{part[1]}": text for n in range(1, 5) for part, text in RIGHT.items()}
    first, *others = filled(folder, {code: answers | {f"{n}a": "" for n in range(1, 5)}})
    assert "no scanned page has" in grade(folder, copier([first], tmp_path / "first.pdf"))
    assert (points(folder)["1b"], points(folder)["4b"]) == (1, None)
    assert 0 not in points(folder).values()
    assert "no scanned page has" not in command("grade", folder, copier(others, tmp_path / second))
    assert (result(folder).score, result(folder).doubts) == (12, ())


def test_the_same_pile_gives_the_same_files(built, folder, front, tmp_path, monkeypatch):
    two = [*parts_of(folder)][1]
    pile = copier([front, page_with(folder, two, {"1a": "12"})], tmp_path / "scans.pdf")
    grade(folder, pile)
    once = contents(folder / "marks")
    grade(folder, pile)
    monkeypatch.setattr("fairquiz.scans.pile.cores", lambda: 1)
    grade(twin := shutil.copytree(built, tmp_path / "twin"), pile)
    for name in (each for each in once if each.endswith(("ledger.json", ".jpg"))):
        assert (folder / "marks" / name).read_bytes() == once[name]
        assert (twin / "marks" / name).read_bytes() == once[name]


@pytest.mark.parametrize("name", ["scans.pdf", "again.pdf"])
def test_a_rescan_keeps_the_teachers_decisions(folder, code, tmp_path, name):
    unclear = {"1a": "74", "1b": "A, B", "1d": ""}
    grade(folder, copier([page_with(folder, code, unclear)], tmp_path / "scans.pdf"))
    decisions = [f"--answer={code}:1a=74", f"--answer={code}:1b=A", f"--answer={code}:1d="]
    grade(folder, *decisions, f"--set={code}:1c=0.5")
    decided = {"1a": 0, "1b": 0, "1c": 0.5, "1d": 0}
    assert points(folder) == decided
    grade(folder, copier([page_with(folder, code, {})], tmp_path / name, seed=1))
    assert points(folder) == decided


def test_a_box_that_cannot_be_read_yields_to_a_typed_answer(folder, code, tmp_path):
    grade(folder, write(tmp_path / "typed.csv", f"code,1a\n{code},47\n"))
    grade(folder, saved(page_with(folder, code, {"1a": "74"}), tmp_path / "a.jpg"))
    assert points(folder) == ALL_RIGHT


def test_a_page_from_before_a_reflow_is_read_by_its_own_layout(folder, front, tmp_path):
    before = read_layouts(folder)
    build(tmp_path, edited(ITEM, "text: Take", "text: " + "Read this with care. " * 30 + "Take"))
    assert read_layouts(folder).keys() > before.keys()
    grade(folder, copier([front], tmp_path / "scans.pdf"))
    assert points(folder) == ALL_RIGHT


def test_without_the_worksheets_a_correction_is_still_seen(folder, code, tmp_path):
    answers = {"1a": Messy("47", above="52"), "1c": bubbles(A="filled", B="crossed")}
    pile = copier([page_with(folder, code, answers)], tmp_path / "scans.pdf")
    (folder / "worksheets.pdf").unlink()
    grade(folder, pile)
    assert points(folder) == ALL_RIGHT | {"1a": None, "1c": None}


@pytest.mark.parametrize("option", ["--layout=compact", "--answer-sheet", "--large-print={code}"])
def test_other_layouts_are_read(folder, code, tmp_path, option):
    build(tmp_path, options=[option.format(code=code)])
    grade(folder, phone(filled(folder, {code: RIGHT | {"1a": "74"}}), tmp_path / "photos"))
    assert points(folder) == ALL_RIGHT | {"1a": None}
    assert result(folder).parts[0].cutout.proposal == "74"


def test_a_page_of_an_earlier_edition_is_read(folder, front, tmp_path):
    write(tmp_path / "fixed.yaml", ITEM)
    quiz = write(tmp_path / "quiz.yaml", "title: New\nquestions: [fixed, fixed]\n")
    command("build", quiz, "--students", 2, "--fresh", "--out", folder)
    grade(folder, saved(front, tmp_path / "a.jpg"))
    assert points(folder) == ALL_RIGHT


def test_a_corrected_key_sends_a_confirmed_box_back(folder, code, front, tmp_path):
    grade(folder, saved(front, tmp_path / "a.jpg"))
    build(tmp_path, edited(ITEM, "+ 47", "+ 48"))
    assert "1a needs a look" in grade(folder)
    assert points(folder) == ALL_RIGHT | {"1a": None}
    grade(folder, f"--answer={code}:1a=47")
    assert points(folder) == ALL_RIGHT | {"1a": 0}


def test_piles_past_a_limit_are_refused(folder, tmp_path, monkeypatch):
    with closing(pdfium.PdfDocument.new()) as document:
        for _ in range(5001):
            document.new_page(10, 10).close()
        document.save(tmp_path / "long.pdf")
    assert "more than 5,000 pages" in grade(folder, tmp_path / "long.pdf", status=2)
    for name, side in (("large.png", 9000), ("huge.png", 14000), ("large.pdf", 9000)):
        Image.new("1", (side, side)).save(tmp_path / name)
        assert "more than 80,000,000 pixels" in grade(folder, tmp_path / name, status=2)
    with zipfile.ZipFile(pile := tmp_path / "many.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for number in range(3):
            archive.writestr(f"{number}.jpg", bytes(10_000))
    assert "no scanned page" in grade(folder, pile, status=2)
    monkeypatch.setattr(limits, "SCAN_BYTES", 29_999)
    assert "more than 29,999 bytes" in grade(folder, pile, status=2)
    monkeypatch.setattr(limits, "SCAN_FILES", 2)
    assert "more than 2 files" in grade(folder, pile, status=2)
    assert not (folder / "marks").exists()


def test_without_the_extra_only_scans_are_refused(folder, code, tmp_path):
    program = (
        "import sys; sys.modules.update(dict.fromkeys(['cv2', 'numpy', 'zxingcpp']));"
        "from fairquiz.cli import main; main()"
    )
    start = [sys.executable, "-c", program, "grade", folder, "--no-feedback"]
    typed = write(tmp_path / "typed.csv", f"code,1a\n{code},47\n")
    assert subprocess.run([*start, typed], capture_output=True).returncode == 0
    done = subprocess.run([*start, folder / "worksheets.pdf"], capture_output=True, text=True)
    assert done.returncode == 2 and 'install -f ".[scan,office]"' in done.stderr
