"""A drill page gives its answers away, so its variants are never graded."""

import zipfile

import pytest

import fairquiz
from fairquiz import InputError
from support import SUM, contents, edited, record, roster, write


@pytest.fixture
def small(tmp_path):
    """Twelve variants, which two slots share."""
    write(tmp_path / "sum.yaml", edited(SUM, "(10, 49)", "(10, 12)", "(50, 99)", "(50, 53)"))
    return write(tmp_path / "quiz.yaml", "questions: [sum, sum]")


def apart(out):
    data = record(out)
    numbers = {each["id"]: str(each["parameters"]) for each in data["questions"]}
    graded = [*data["pools"], *(paper["questions"] for paper in data["papers"])]
    drilled, graded = (
        {numbers[id] for ids in each for id in ids} for each in (data["drills"], graded)
    )
    assert drilled and graded
    return drilled.isdisjoint(graded)


def test_it_shares_nothing_with_the_papers_and_banks_of_its_build(small, out):
    fairquiz.build(small, out=out, students=2, variants=2, formats=["drill", "moodle"])
    assert apart(out)


def test_late_students_and_later_banks_stay_clear_of_it_even_by_reusing(small, out):
    fairquiz.build(small, out=out, variants=3, formats=["drill"])
    page = (out / "drill.html").read_bytes()
    assert (record(out)["papers"], record(out)["pools"]) == ([], [])
    built = fairquiz.build(small, out=out, students=30, formats=["json", "canvas"])
    assert apart(out)
    assert "ran out of variants" in " ".join(built.notes)
    assert (out / "drill.html").read_bytes() == page


def test_too_few_variants_are_refused_in_either_order(small, out, tmp_path):
    fairquiz.build(small, out=out, students=8, formats=["json"])
    before = contents(out)
    with pytest.raises(
        InputError, match=r"needs 5 variants of question 1 \(sum\).*there are [0-4]"
    ):
        fairquiz.build(small, out=out, variants=5, formats=["scorm"])
    assert contents(out) == before
    fairquiz.build(small, out=tmp_path / "all", formats=["drill"])
    for options in ({"students": 1, "formats": ["json"]}, {"formats": ["moodle"]}):
        with pytest.raises(InputError, match="shows every variant of question 1"):
            fairquiz.build(small, out=tmp_path / "all", **options)


def test_the_page_holds_no_seed_name_or_code(quiz, out, tmp_path):
    students = roster(tmp_path, {"0020417": "Zelda Quark"})
    formats = ["drill", "scorm"]
    built = fairquiz.build(quiz, out=out, roster=students, formats=formats, seed="top-secret")
    assert {file.path.name for file in built.files if not file.private} == {
        "drill.html",
        "scorm.zip",
    }
    with zipfile.ZipFile(out / "scorm.zip") as package:
        texts = [(out / "drill.html").read_bytes(), *map(package.read, package.namelist())]
    for secret in ("top-secret", "Zelda", "0020417", built.papers[0].code):
        assert not any(secret.encode() in text for text in texts)
