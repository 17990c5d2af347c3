"""The main job of each student's page, in Firefox at a phone's width.

Expected numbers are worked out from what the page shows, or typed from the course's examples.
"""

import re
from contextlib import closing
from functools import cache
from itertools import pairwise
from urllib.parse import parse_qsl, urlsplit

import pytest
from marionette_driver.keys import Keys

import fairquiz
from browser.firefox import WIDTH, Firefox
from support import roster, write

SEVENTHS = """\
id: sevenths
topic: arithmetic
title: Sevenths
draw: {a: 'between(10, 99)'}
require: not whole(a / 7)
text: Take {{ a }}.
parts:
  - {ask: 'What is a seventh of it?', answer: a / 7}
  - {ask: 'What is twice it?', answer: 2 * a}
solution: Divide, and multiply.
"""
SIGN = """\
id: sign
topic: arithmetic
title: A sign
draw: {a: 'between(10, 99)'}
text: Take {{ a }}.
parts:
  - kind: choice
    ask: What is its sign?
    options: {plus: {text: Positive, right: a > 0}, minus: {text: Negative, right: a < 0}}
  - {kind: explain, ask: 'Why?', model: It is above 0., rubric: [Says why.]}
solution: It is above 0.
"""
QUESTION = "#question:not([hidden], [data-busy])"


@pytest.fixture(scope="session")
def running(firefox_program, tmp_path_factory):
    with closing(Firefox(firefox_program, tmp_path_factory.mktemp("firefox"))) as firefox:
        yield firefox


@pytest.fixture
def firefox(running):
    """The tab that all these tests share. An error in a page's script fails the test."""
    yield running
    assert not running.take_errors()


@pytest.fixture(scope="module")
def folder_of(tmp_path_factory):
    @cache
    def build(items, language="en"):
        folder = tmp_path_factory.mktemp("quiz")
        write(folder / "sevenths.yaml", SEVENTHS)
        write(folder / "sign.yaml", SIGN)
        fairquiz.build(
            write(folder / "quiz.yaml", f"questions: [{items}]"),
            formats=["drill", "html"],
            roster=roster(folder, {"0020417": "김똠"}),
            variants=2,
            language=language,
            seed="a-secret-seed",
            out=folder / "out",
        )
        return folder / "out"

    return build


def shown(firefox, selector):
    """The text of an element, once a question is there."""
    firefox.find(QUESTION)
    return firefox.texts(selector)[-1]


def answer(firefox, response):
    firefox.fill("#parts [name=answer]", response + Keys.ENTER)


def choose_question(firefox, words):
    firefox.find(QUESTION)
    firefox.click_text("button", words)
    firefox.until(lambda: words in shown(firefox, "#title"))


def settings(firefox):
    return dict(parse_qsl(urlsplit(firefox.driver.get_url()).query))


def assert_unreadable_is_not_marked(firefox):
    answer(firefox, "1.2.3")
    assert "could not be read" in shown(firefox, "#error")
    assert firefox.texts(".verdict") == []


def assert_a_reload_keeps_the_question(firefox):
    before = shown(firefox, "#question")
    firefox.reload()
    assert shown(firefox, "#question") == before


def test_the_offline_drill_marks_and_keeps_progress(firefox, folder_of):
    firefox.open((folder_of("sevenths") / "drill.html").as_uri())
    assert_unreadable_is_not_marked(firefox)
    answer(firefox, "1000")
    assert firefox.texts(".verdict") == ["Not right."]
    answer(firefox, "1000")
    firefox.click("#another")
    a = int(re.search(r"\d+", shown(firefox, "#stem"))[0])
    answer(firefox, f"{a}/7")
    answer(firefox, str(2 * a))
    assert firefox.texts(".verdict") == ["Right.", "Right."]
    assert_a_reload_keeps_the_question(firefox)
    assert firefox.texts("#topics small") == ["learned"]


def test_the_served_drill_marks_and_keeps_progress(firefox, served):
    firefox.open(f"{served.origin}/drill?of=rate-from-table&token={served.token}")
    assert_unreadable_is_not_marked(firefox)
    answer(firefox, "2")
    assert firefox.texts(".verdict") == ["Not right."]
    assert_a_reload_keeps_the_question(firefox)
    assert firefox.texts("#topics small") == ["to repeat"]
    firefox.click("#another")
    tp, fn, fp, tn = (int(each) for each in firefox.texts("#stem td") if each.isdigit())
    rates = {"TPR": (tp, fn), "FPR": (fp, tn), "PPV": (tp, fp), "NPV": (tn, fn)}
    ((hits, rest),) = (pair for name, pair in rates.items() if name in shown(firefox, "#prompt0"))
    answer(firefox, f"{hits}/{hits + rest}" if hits + rest else "undefined")
    assert firefox.texts(".verdict") == ["Right."]


def test_the_calibration_lab_follows_its_slider_and_marks_a_question(firefox, served):
    means = "#results [data-row=positive_mean] .exact"
    firefox.open(f"{served.origin}/labs/calibration?rho=49")
    firefox.press("#rho", Keys.ARROW_RIGHT)
    assert firefox.texts(means) == ["3/5", "4/5", "1/5"]
    firefox.press("#rho", Keys.END)
    firefox.until(lambda: settings(firefox).get("rho") == "100")
    firefox.reload()
    assert firefox.texts(means) == ["1", "1", "0"]
    assert firefox.value("#rho") == "100"

    choose_question(firefox, "Brier")
    answer(firefox, "2/25")
    answer(firefox, "0.5")
    assert firefox.texts(".verdict") == ["Right.", "Not right."]
    assert_a_reload_keeps_the_question(firefox)


def test_the_selection_lab_follows_its_slider_and_marks_a_question(firefox, served):
    cells = "#tables [data-cell]"
    firefox.open(f"{served.origin}/labs/selection?r=11")
    firefox.click("label:has([name=scenario][value=representative])")
    firefox.press("#r", Keys.ARROW_LEFT)
    assert " ".join(firefox.texts(cells)) == "4 1 1 4 1 1 2 1"
    firefox.press("#r", Keys.END)
    firefox.until(lambda: settings(firefox).get("r") == "100")
    firefox.reload()
    assert " ".join(firefox.texts(cells)) == "40 10 10 40 10 10 20 10"

    # World B's observed table is (20, 5, 5, 20).
    choose_question(firefox, "(TPR)")
    answer(firefox, "4/5")
    assert firefox.texts(".verdict") == ["Right."]
    assert_a_reload_keeps_the_question(firefox)


def test_a_worksheet_keeps_its_answers_and_saves_a_file_that_is_marked(firefox, folder_of):
    folder = folder_of("sevenths, sign")
    (worksheet,) = (folder / "html-worksheets").glob("*.html")
    firefox.open(worksheet.as_uri())
    a = int(re.search(r"Take (\d+)", firefox.texts("section")[0])[1])
    typed = {"1a": f"{a}/7", "1b": "1000", "2b": "0보다 큽니다."}
    for part, text in typed.items():
        firefox.fill(f"[name='{part}']", text)
    firefox.click_text("label", "Positive")
    firefox.reload()
    # Firefox itself refills a form that is reloaded, but not one that is opened anew.
    firefox.open("about:blank")
    firefox.open(worksheet.as_uri())
    assert {part: firefox.value(f"[name='{part}']") for part in typed} == typed

    firefox.click("#hand-in")
    (result,) = fairquiz.grade(folder, firefox.downloaded()).marks.results
    assert (result.student.id, result.student.name) == ("0020417", "김똠")
    assert [part.verdict for part in result.parts[:3]] == ["right", "wrong", "right"]
    assert result.parts[3].answer == typed["2b"]


@pytest.mark.parametrize("language", ["en", "ko"])
def test_formulae_and_figures_are_laid_out(firefox, folder_of, served, language):
    folder = folder_of("read-gap-plot, rate-from-table", language)
    (solutions,) = (folder / "html-solutions").glob("*.html")
    firefox.open(solutions.as_uri())
    fractions = firefox.run("""return [...document.querySelectorAll("mfrac")].map((fraction) =>
        [...fraction.children].map((each) => each.getBoundingClientRect().toJSON()))""")
    assert fractions and all(
        over["top"] < over["bottom"] <= under["top"] for over, under in fractions
    )

    steps = firefox.run("""return [...document.querySelectorAll("math[display=block]")]
        .map((each) => each.getBoundingClientRect().toJSON())""")
    assert any(one["right"] <= following["left"] for one, following in pairwise(steps))

    pages = [solutions.as_uri(), (folder / "drill.html").as_uri()]
    pages += [
        f"{served.origin}/labs/{name}?lang={language}" for name in ("selection", "calibration")
    ]
    for address in pages:
        firefox.open(address)
        firefox.find("svg[aria-label]")
        figures = firefox.run("""return [...document.querySelectorAll("svg[aria-label]")]
            .map((each) => each.getBoundingClientRect().toJSON())""")
        for box in figures:
            assert 0 <= box["left"] < box["left"] + 200 < box["right"] <= WIDTH, address
            assert box["height"] > 60, address
        assert firefox.run("return document.documentElement.scrollWidth") == WIDTH, address
