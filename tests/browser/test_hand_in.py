"""A student types on a worksheet or in the offline drill, and a teacher marks the saved file."""

import json

import pytest
from playwright.sync_api import expect

import fairquiz
from browser.drills import Student
from fairquiz.marking.readers.practice import read_practice
from support import questions_of, record, roster, write

ITEM = """\
id: product
topic: arithmetic
title: A product
draw: {a: 'between(1000, 9999)'}
text: Take {{ a }}.
parts:
  - {ask: Multiply it by 7919., answer: 7919 * a}
  - kind: select
    ask: Which are even?
    options:
      two: {text: Two, right: true}
      four: {text: Four, right: true}
      one: {text: One, right: false}
  - {kind: explain, ask: Say why, model: The model answer., rubric: [Says why.]}
solution: The worked solution.
"""
PHONE = {"viewport": {"width": 390, "height": 700}}
NO_STORAGE = "Storage.prototype.setItem = () => { throw new Error(); }"


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    """A named paper and an unnamed one, in Korean."""
    folder = tmp_path_factory.mktemp("hand-in")
    write(folder / "product.yaml", ITEM)
    return fairquiz.build(
        write(folder / "quiz.yaml", "questions: [product]"),
        roster=roster(folder, {"007": "</script> Zoë"}),
        spare=1,
        variants=2,
        formats=["html", "drill"],
        language="ko",
        seed="a-secret-seed",
        out=folder / "out",
    ).folder


def worksheet(out, at):
    """Its file, and the key of its first part."""
    paper = record(out)["papers"][at]
    (path,) = out.glob(f"html-worksheets/*{paper['code']}.html")
    return path, str(7919 * int(questions_of(record(out), paper)[0]["parameters"]["a"]))


def compose(tab, selector, *syllables):
    """Types as a Korean input method does. The last syllable is left unfinished."""
    tab.focus(selector)
    keyboard = tab.context.new_cdp_session(tab)
    for number, stages in enumerate(syllables, 1):
        for text in stages:
            keyboard.send(
                "Input.imeSetComposition", {"text": text, "selectionStart": 1, "selectionEnd": 1}
            )
        if number < len(syllables):
            keyboard.send("Input.insertText", {"text": stages[-1]})


def save(tab, path):
    with tab.expect_download() as download:
        tab.click("#hand-in")
    download.value.save_as(path)
    return json.loads(path.read_bytes())


def test_what_is_typed_outlives_a_reload_and_is_marked(open_tab, out, tmp_path):
    (named, key), (unnamed, other_key) = worksheet(out, 0), worksheet(out, 1)
    for secret in (key, "a-secret-seed", "The model answer", "The worked solution"):
        assert secret not in named.read_text("utf-8")
    tab = open_tab("file:", **PHONE)
    tab.goto(named.as_uri())
    tab.fill("[name='1a']", key)
    tab.check("label:has-text('Two') input")
    tab.check("label:has-text('Four') input")
    compose(tab, "[name='1c']", "ㅎ하한", "ㄱ그글")

    tab.goto(unnamed.as_uri())
    assert tab.input_value("[name='1a']") == "" and tab.locator(":checked").count() == 0
    tab.fill("[name='1a']", "5")
    tab.click("#hand-in")
    expect(tab.locator("#student-name")).to_be_focused()
    compose(tab, "#student-name", "ㄱ기김", "ㄸ또똠")
    tab.fill("#student-id", "0042")
    tab.reload()
    saved = save(tab, tmp_path / "b.json")
    assert saved.keys() == {"format", "version", "code", "id", "name", "time", "answers"}
    assert saved["answers"] == {"1a": "5", "1b": "", "1c": ""} and other_key not in str(saved)
    expect(tab.locator("#hand-in-status")).to_contain_text("1b, 1c")
    tab.fill("[name='1a']", "6")
    expect(tab.locator("#hand-in-status")).to_contain_text("다시 저장")

    tab.goto(named.as_uri())
    save(tab, tmp_path / "a.json")
    results = fairquiz.grade(out, tmp_path, feedback=False).marks.results
    assert {(r.student.id, r.student.name, r.score, r.parts[2].answer) for r in results} == {
        ("007", "</script> Zoë", 2, "한글"),
        ("0042", "김똠", 0, ""),
    }


def test_two_tabs_of_one_paper_keep_each_others_answers(open_tab, out):
    first = open_tab("file:")
    second = first.context.new_page()
    for tab in (first, second):
        tab.goto(worksheet(out, 0)[0].as_uri())
    first.fill("[name='1a']", "12")
    expect(second.locator("[name='1a']")).to_have_value("12")
    second.fill("[name='1c']", "so")
    expect(first.locator("[name='1c']")).to_have_value("so")
    first.once("dialog", lambda dialog: dialog.accept())
    first.click("#clear")
    first.reload()
    assert first.input_value("[name='1a']") == ""


def test_without_storage_the_page_says_so_and_still_saves(open_tab, out, tmp_path):
    tab = open_tab("file:")
    tab.add_init_script(NO_STORAGE)
    tab.goto(worksheet(out, 0)[0].as_uri())
    expect(tab.locator("#kept")).to_contain_text("보관하지 않으므로")
    tab.fill("[name='1c']", "x" * 5001)
    tab.click("#hand-in")
    expect(tab.locator("#hand-in-status")).to_contain_text("5000자")
    tab.fill("[name='1c']", "x" * 5000)
    assert save(tab, tmp_path / "a.json")["answers"]["1c"] == "x" * 5000


def test_the_drill_saves_what_was_tried_and_right(open_tab, out, tmp_path):
    tab = open_tab("file:", **PHONE)
    tab.goto((out / "drill.html").as_uri())
    student = Student(tab)
    for slip in (0, 1):
        student.write(str(7919 * student.numbers()[0] + slip))
        tab.click("label:has-text('Two')")
        student.choose("Four")
        student.write("because")
        student.click("#another")
    tab.fill("#student-id", "007")
    compose(tab, "#student-name", "ㄱ기김")
    student.reload()
    save(tab, tmp_path / "a.json")
    fairquiz.grade(out, tmp_path / "a.json", feedback=False)
    (found,) = read_practice(out)
    assert (found.id, found.name, found.items) == ("007", "김", {"product": (2, 1)})
