"""The feedback's scanned boxes, its short form, and the files that hand it out."""

from zipfile import ZipFile

import pypdfium2
import pytest
from PIL import Image

import fairquiz
from fairquiz.marking.cutouts import cut, page_path
from fairquiz.marking.log import UNSEEN, Answer, Cutout
from fairquiz.marking.readers.submission import Reading, Submission
from marking.sitting import command, grade, sums, table
from support import pages, questions_of, record, write

BOX = Cutout("p1", (0.25, 0.5, 0.25, 0.05))


def scan(root):
    """A white page on which BOX is black."""
    (root / "marks/scans").mkdir(parents=True)
    page = Image.new("L", (800, 1000), 255)
    page.paste(0, (200, 500, 400, 550))
    page.save(root / "marks/scans/p1.jpg")
    return root / "marks/scans/p1.jpg"


@pytest.fixture
def rows(quiz, out, tmp_path):
    people = "id,name,email\n01,Ann,a@x.org\n02,=Bo,b@x.org\n03,Cy,c@x.org\n"
    return sums(quiz, out, roster=write(tmp_path / "class.csv", people))


@pytest.fixture
def scanned(out, rows, monkeypatch):
    """Marks the rows as if each were scanned from an upload. No one has read the last one's box."""

    def mark(uploads=("", "", ""), **options):
        rows[-1]["1a"] = UNSEEN
        found = [
            Submission(
                code=row["code"],
                answers={part: Answer(row[part]) for part in ("1a", "1b")},
                cutouts={"1a": BOX},
                upload=upload,
            )
            for row, upload in zip(rows, uploads, strict=True)
        ]
        monkeypatch.setattr("fairquiz.api.grade.read_responses", lambda *_: Reading(found))
        return fairquiz.grade(out, write(out.parent / "pile.csv", ""), **options)

    return mark


def pictures(path):
    found = (each for page in pypdfium2.PdfDocument(path) for each in page.get_objects())
    return [each.get_bitmap().to_pil() for each in found if isinstance(each, pypdfium2.PdfImage)]


@pytest.mark.parametrize("root", [".", "editions/2", ".fairquiz/work/new"])
def test_a_box_is_cut_from_its_page_wherever_that_lies(tmp_path, root):
    assert page_path(tmp_path, "p1") is None
    path = scan(tmp_path / root)
    assert page_path(tmp_path, "p1") == path
    assert page_path(tmp_path, "../scans/p1") is None
    box = cut(path, BOX, 0.01)
    assert box.size == (216, 66)
    assert box.getpixel((2, 2)) > 230 > 25 > box.getpixel((12, 12))


@pytest.mark.parametrize("short", [False, True])
def test_the_feedback_shows_the_box_if_its_page_is_there(out, scanned, short):
    scanned(short_feedback=short)
    ann, _, cy = sorted((out / "marks/feedback").iterdir())
    assert not pictures(ann)
    page = scan(out)
    fairquiz.grade(out)
    for path in (ann, cy):
        (shown,) = pictures(path)
        assert shown.convert("L").getpixel((shown.width // 2, shown.height // 2)) < 25
    assert UNSEEN not in pages(cy)[0]
    page.write_bytes(b"damaged")
    fairquiz.grade(out)
    assert not pictures(ann)


@pytest.mark.parametrize(("name", "language"), [("review", "en"), ("week1", "ko")])
def test_the_short_form_is_one_page_and_is_remembered(out, name, language):
    fairquiz.build(name, out=out, students=1, formats=["json"], language=language, seed="s")
    (paper,) = record(out)["papers"]
    parts = [part["name"] for q in questions_of(record(out), paper) for part in q["parts"]]
    row = {"code": paper["code"], parts[0]: "0.123"}
    grade(out, [row], short_feedback=True, comment={(paper["code"], parts[0]): "See me."})
    command("grade", out)
    (path,) = (out / "marks/feedback").iterdir()
    (text,) = pages(path)
    assert all(each in text for each in (*parts, "0.123", "See me."))
    command("grade", out, "--full-feedback")
    assert len(pages(path)) > 1


def test_the_list_has_final_scores_and_safe_cells(out, scanned):
    scanned()
    listed = table(out / "marks/feedback.csv")
    assert [[*row.values()][:3] for row in listed] == [
        ["01", "Ann", "a@x.org"],
        ["02", "'=Bo", "b@x.org"],
    ]
    assert all(row["score"] == row["max"] != "0" for row in listed)
    assert "Ann" in pages(out / "marks" / listed[0]["file"])[0]
    assert not (out / "marks/feedback.zip").exists()
    fairquiz.grade(out, feedback=False)
    assert not (out / "marks/feedback.csv").exists()


@pytest.mark.parametrize(
    ("upload", "name"),
    [
        ("A B_7{}_assignsubmission_file/a_1_2_.jpg", "A B_7{}_assignsubmission_file_feedback.pdf"),
        ("x/A B_7{}_assignsubmission_file_/a.pdf", "A B_7{}_assignsubmission_file_feedback.pdf"),
        ("A B_7{}_assignsubmission_file_a.pdf", "A B_7{}_assignsubmission_file_feedback.pdf"),
        ("leeann_7{}_905_IMG_1_2_3.jpg", "leeann_7{}_905_feedback.pdf"),
        ("x/leeann_LATE_7{}_905_a.pdf", "leeann_LATE_7{}_905_feedback.pdf"),
    ],
)
def test_the_zip_gives_each_final_pdf_to_its_uploader(out, scanned, upload, name):
    scanned([upload.format(n) for n in range(3)])
    with ZipFile(out / "marks/feedback.zip") as archive:
        assert archive.namelist() == [name.format(0), name.format(1)]
        assert "Bo" in pages(archive.read(name.format(1)))[0]


def test_no_one_gets_the_feedback_of_a_second_paper_in_their_upload(out, scanned):
    graded = scanned(["ann_70_901_a.pdf", "bo_71_902_a.pdf", "bo_71_903_b.pdf"])
    with ZipFile(out / "marks/feedback.zip") as archive:
        assert archive.namelist() == ["ann_70_901_feedback.pdf"]
    assert any("Bo" in note and "feedback.zip" in note for note in graded.notes)


def test_a_cameras_names_are_no_lmss(out, scanned):
    scanned([f"IMG_20260301_10150{n}_1.jpg" for n in range(3)])
    assert not (out / "marks/feedback.zip").exists()
