"""Orders, tables to construct, explanations and figures, judged by what the student reads."""

import io
import re
import zipfile
from base64 import b64decode
from collections import Counter
from html import unescape
from urllib.parse import unquote

import pytest
from lxml import etree
from PIL import Image

from lms.banks import FORMATS, MODEL, MOODLE, STEPS, build, write_quiz
from lms.readers import canvas
from lms.readers.moodle_backup import Backup
from lms.readers.shape import FIGURE
from lms.student import lettered, offered, passage_of, plain, table

pytestmark = pytest.mark.parametrize("format", FORMATS)
IMAGE = r'<img src="([^"]+)" alt="([^"]+)"'


@pytest.fixture(scope="module")
def many(tmp_path_factory):
    folder = tmp_path_factory.mktemp("many")
    quiz = write_quiz(folder, {"questions": ["construct", "explain", "build-a-world"]})
    return build(quiz, folder / "out", list(FORMATS), variants=40)


def parts(bank, kind):
    found = [
        (question, shown, index)
        for question, shown in bank
        for index, part in enumerate(question["parts"])
        if part["kind"] == kind
    ]
    assert found
    return found


def marks(shown, index):
    """What each option earns, by its text."""
    box = shown.inputs[index]
    return {text: box.mark(pick) for text, pick in offered(box, passage_of(shown, index)).items()}


def fits(question, cells):
    tp, fp, fn, tn = cells
    given = question["parameters"]
    if question["item"] == "kinds":
        t = given["t"]
        return sum(cells) == 100 and tp + fn > 0 and tp * t["fn"] == fn * t["tp"]
    if question["item"] != "build-a-world":
        return (sum(cells), tp, fn) == (200, given["a"], given["b"])
    hits, size = {
        "TPR": (tp, tp + fn),
        "FPR": (fp, fp + tn),
        "PPV": (tp, tp + fp),
        "NPV": (tn, tn + fn),
        "ACCURACY": (tp + tn, sum(cells)),
        "SELECTION_RATE": (tp + fp, sum(cells)),
        "BASE_RATE": (tp + fn, sum(cells)),
    }[given["rate"].upper()]
    seen, q = (table(str(given[name])) for name in ("observed", "q"))
    thinned = [cell * each for cell, each in zip(cells, q, strict=True)] if q else None
    agrees = thinned == seen if q else all(a >= b for a, b in zip(cells, seen, strict=True))
    [target] = table(given["target"])
    return agrees and sum(cells) == given["total"] and size > 0 and hits == target * size


def test_the_steps_in_their_order_earn_full_marks(banks, format):
    kinds = set()
    for _, shown, index in parts(banks("kinds")[format], "order"):
        box, steps = shown.inputs[index], lettered(shown, index)
        assert list(steps) != STEPS
        letters = [steps[step] for step in STEPS]
        typed = {"text": "".join(letters), "one": f"{box.label} {', '.join(letters)}".strip()}
        assert box.mark(typed.get(box.kind, letters)) == 1
        kinds.add(box.kind)
    own = {name: {"places"} for name in MOODLE} | {"brightspace": {"text", "one"}}
    assert kinds == own.get(format, {"text"})


def test_one_table_of_four_fits_and_only_it_earns_marks(banks, many, format):
    for bank in (banks("kinds")[format], many[format]):
        for question, shown, index in parts(bank, "construct"):
            earned = marks(shown, index)
            assert sorted(earned.values()) == [0, 0, 0, 1]
            assert earned == {text: fits(question, table(text)) for text in earned}
            assert len({re.sub(r"\d+", "", text) for text in earned}) == 1


def test_the_model_stands_among_the_wrong_explanations_and_only_it_earns_marks(banks, format):
    for question, shown, index in parts(banks("kinds")[format], "explain"):
        wrong = ["The gap is zero.", *["The groups are too small."] * (question["item"] != "kinds")]
        assert marks(shown, index) == {MODEL: 1} | dict.fromkeys(wrong, 0)
        assert "Names the" not in shown.text
        # Canvas's drop-down lists would cut an explanation short.
        if format.startswith("canvas") and len(shown.inputs) > 1:
            assert shown.inputs[index].kind == "text"


@pytest.mark.parametrize(("kind", "options"), [("construct", 4), ("explain", 3)])
def test_the_right_option_has_no_favourite_place(many, format, kind, options):
    places = Counter(
        list(marks(shown, index).values()).index(1) for _, shown, index in parts(many[format], kind)
    )
    assert len(places) == options
    assert max(places.values()) < 0.55 * places.total()


def pictures(bank):
    """For each question, the alt text and bytes of each image in its text, and in its solution."""
    if bank.format == "moodle-backup":
        backup = Backup(bank.path)
        for node in (each for each in backup.questions.values() if each.findtext("parent") == "0"):
            for area in ("questiontext", "generalfeedback"):
                files, images = backup.images(node, area), re.findall(IMAGE, node.findtext(area))
                assert set(files) == {source for source, _ in images}
                yield [(alt, files[source]) for source, alt in images]
        return
    if bank.format == "moodle":
        for node in etree.parse(bank.path).xpath("//question[questiontext]"):
            texts = [node.find("questiontext"), node.find("generalfeedback")]
            for text in texts:
                files = {f"@@PLUGINFILE@@/{f.get('name')}": f.text for f in text.iter("file")}
                images = re.findall(IMAGE, text.findtext("text"))
                assert set(files) == {source for source, _ in images}
                yield [(alt, b64decode(files[source])) for source, alt in images]
        return
    with zipfile.ZipFile(bank.path) as package:
        manifest = canvas.parse(package.read("imsmanifest.xml"))
        listed = manifest.xpath("//resource[@type='webcontent']/file/@href")
        files = {f"$IMS-CC-FILEBASE$/{name}": package.read(name) for name in listed}
    for item in canvas.unpack(bank.path)[0].iter("item"):
        for field in ("question_text", "neutral_comments_html"):
            images = re.findall(IMAGE, canvas.stored(item)[field])
            yield [(alt, files[unquote(source)]) for source, alt in images]


def alts(html):
    return [unescape(alt) for alt, _ in re.findall(FIGURE, html)]


def test_a_figure_is_an_image_or_words_and_the_solution_keeps_its_own(banks, format):
    bank = banks("kinds")[format]
    as_images = format in (*MOODLE, "canvas")
    for question, shown in bank:
        if question["item"] == "kinds":
            [asked], [solved] = alts(question["stem"]), alts(question["solution"])
            assert plain(asked) in plain(shown.text) and plain(solved) in plain(shown.solution)
            assert plain(solved) not in plain(shown.text)
    said = [note for note in bank.notes if f"{bank.path.name} gives a figure in words" in note]
    assert [" in 1, " in note for note in said] == ([] if as_images else [True])
    if not as_images:
        assert not re.search("<img|<svg", contents(bank))
        return
    wanted = [alts(question[field]) for question, _ in bank for field in ("stem", "solution")]
    found = list(pictures(bank))
    if format == "canvas":
        # Students may browse its files, so none is a solution's.
        wanted[1::2] = [[] for _ in bank]
        with zipfile.ZipFile(bank.path) as package:
            packed = {package.read(name) for name in package.namelist() if name.endswith(".png")}
        assert packed == {png for each in found[::2] for _, png in each}
    assert [[unescape(alt) for alt, _ in each] for each in found] == wanted
    drawn = {pair for each in found for pair in each}
    assert len(drawn) == len(dict(drawn)) == len({png for _, png in drawn}) > 1
    for _, png in drawn:
        darkest, lightest = Image.open(io.BytesIO(png), formats=["PNG"]).convert("L").getextrema()
        assert darkest < 60 and lightest > 250


def contents(bank):
    if not zipfile.is_zipfile(bank.path):
        return unescape(bank.path.read_text("utf-8"))
    with zipfile.ZipFile(bank.path) as package:
        return unescape(b"".join(map(package.read, package.namelist())).decode(errors="ignore"))


def test_a_figure_in_an_option_or_in_feedback_is_given_in_words(tmp_path, out, format):
    bank = build(write_quiz(tmp_path, {"questions": ["drawn-options"]}), out, [format])[format]
    assert not re.search("<img|<svg", contents(bank))
    for _, shown in bank:
        assert any(text.startswith("Bar chart") for text in shown.inputs[0].options)
