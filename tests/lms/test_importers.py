"""Other people's readers and schemas take the exports, and find the record's keys in them."""

import re
import zipfile

import pytest
from lxml import etree
from moodle_xml_parser.parser import parse_file
from qti_package_maker.engines.blackboard_export_zip.read_package import read_items_from_file

from lms.banks import QUIZZES, READY
from lms.readers import canvas
from lms.readers.shape import visible
from lms.student import value
from support import SHARED

REVIEW = "review en"
DTD = SHARED / "lms/schemas/qtiv1p2/ims_qtiasiv1p2p1.dtd"


def right_options(part):
    return [visible(each["text"]) for each in part["options"] if each["label"] in part["answer"]]


@pytest.mark.parametrize("name", [REVIEW, "within 0.001"])
def test_moodle_xml_parser_finds_the_keys(banks, name):
    """It skips a lone typed box, and knows no cloze type that has an underscore in its name."""
    bank = banks(name)["moodle"]
    found = parse_file(bank.path)
    read = {each.name.split()[1]: each for each in found["cloze"] + found["multichoice"]}
    for question, _ in bank:
        parts = question["parts"]
        if len(parts) > 1:
            gaps = [gap for gap in read.pop(question["id"]).gaps if gap.sub_type == "SHORTANSWER"]
            keys = [part["answer"] for part in parts if part["kind"] == "number"]
            for key, gap in zip(keys, gaps, strict=True):
                assert key in [option.answer for option in gap.options if option.score == 100]
        elif parts[0]["kind"] != "number":
            options = read.pop(question["id"]).options
            right = [visible(option.answer) for option in options if option.score_fraction > 0]
            assert right == right_options(parts[0])
    assert not read


@pytest.mark.parametrize("name", [REVIEW, "within 0.05", "options"])
def test_qti_package_maker_finds_the_keys_in_the_blackboard_pools(banks, name, tmp_path):
    """It drops a question with a spelling beyond ASCII, so it gets a copy with those escaped."""

    def escaped(spelling):
        return spelling[0].encode("ascii", "backslashreplace").decode()

    bank, copy = banks(name)["blackboard"], tmp_path / "blackboard.zip"
    with zipfile.ZipFile(bank.path) as source, zipfile.ZipFile(copy, "w") as target:
        for file in source.namelist():
            target.writestr(file, re.sub("<varequal[^<]*", escaped, source.read(file).decode()))
    items = list(read_items_from_file(str(copy), allow_mixed=True))
    for (question, _), item in zip(bank, items, strict=True):
        assert question["id"] in item.question_text
        part, *_ = parts = question["parts"]
        if item.item_type == "NUM":
            assert item.answer_float == pytest.approx(float(value(part["answer"])), abs=1e-8)
            assert item.tolerance_float == pytest.approx(0.05, abs=1e-8)
        elif item.item_type == "FIB":
            assert part["answer"] in item.answers_list
        elif item.item_type == "MULTI_FIB":
            for part, accepted in zip(parts, item.answer_map.values(), strict=True):
                if not bank.says(part["name"], "becomes a choice"):
                    assert part["answer"] in accepted
        elif part["kind"] == "number":
            assert value(visible(item.answer_text)) == value(part["answer"])
        else:
            right = item.answers_list if item.item_type == "MA" else [item.answer_text]
            assert list(map(visible, right)) == right_options(part)


@pytest.fixture(params=[*READY, *QUIZZES])
def package(request, banks):
    with zipfile.ZipFile(banks(request.param)["canvas"].path) as zipped:
        files = {name: zipped.read(name) for name in zipped.namelist()}
    return {name: name.endswith(".xml") and canvas.parse(data) for name, data in files.items()}


def assessment(package):
    [name] = (name for name in package if re.fullmatch(r"(\w+)/\1\.xml", name))
    return package[name]


@pytest.mark.skipif(not DTD.exists(), reason="the schemas are not part of the project")
def test_a_canvas_assessment_is_valid_qti(package):
    root = assessment(package)
    # The DTD knows neither namespaces nor extensions.
    etree.strip_elements(root, "selection_extension")
    etree.cleanup_namespaces(root)
    etree.DTD(DTD).assertValid(root)


def test_the_references_in_a_canvas_package_resolve(package):
    manifest = package.pop("imsmanifest.xml")
    assert set(manifest.xpath("//@href")) == set(package)
    assert set(manifest.xpath("//@identifierref")) < set(manifest.xpath("//resource/@identifier"))
    root = assessment(package)
    idents = root.xpath("//assessment/@ident | //section/@ident | //item/@ident")
    assert len(set(idents)) == len(idents)
    for item in root.iter("item"):
        assert set(item.xpath(".//@linkrefid")) == set(item.xpath("itemfeedback/@ident"))
        assert set(item.xpath(".//@respident")) == set(item.xpath("presentation/*/@ident"))
        for response in item.iter("response_lid"):
            named = item.xpath(".//varequal[@respident=$id]/text()", id=response.get("ident"))
            assert set(named) <= set(response.xpath(".//response_label/@ident"))
