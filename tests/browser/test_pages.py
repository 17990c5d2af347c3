"""Worksheets and solutions as web pages, opened from files."""

import re

import pytest
from lxml import etree, html

from browser.quizzes import OWN, READY
from support import questions_of, record, squeezed

FOLDERS = ["html-worksheets", "html-solutions"]
WORDS = {"undefined": "미정", "not identifiable": "미식별"}
PHONE = {"width": 360, "height": 640}

EVERY = pytest.mark.parametrize(("quiz", "language"), [*READY, *OWN])


@pytest.fixture
def folder(built, quiz, language):
    return built(quiz, language)


def page_of(folder, name, paper):
    (path,) = (folder / name).glob(f"*{paper['code']}.html")
    return path


def words(markup):
    """The text of the record's HTML, without its formulae."""
    text = html.fragment_fromstring(markup, create_parent=True).text_content()
    return squeezed(re.sub(r"\\\(.*?\\\)|\\\[.*?\\\]", "", text, flags=re.S))


def shown(path):
    """The text of each question, without its formulae."""
    tree = html.fromstring(path.read_text("utf-8"))
    etree.strip_elements(tree, "math", with_tail=False)
    return [squeezed(section.text_content()) for section in tree.iter("section")]


def figures(markup):
    return html.fromstring(f"<div>{markup}</div>").xpath("//svg/@aria-label")


@EVERY
def test_a_page_has_its_own_questions_and_only_solutions_have_keys(folder, language):
    data = record(folder)
    for paper in data["papers"]:
        asked, solved = (shown(page_of(folder, name, paper)) for name in FOLDERS)
        tree = html.fromstring(page_of(folder, "html-solutions", paper).read_text("utf-8"))
        keys = (each.text_content() for each in tree.find_class("answer"))
        for question, sheet, solution in zip(questions_of(data, paper), asked, solved, strict=True):
            assert words(question["stem"]) in sheet and words(question["stem"]) in solution
            assert words(question["solution"]) in solution
            assert not words(question["solution"]) or words(question["solution"]) not in sheet
            for part in question["parts"]:
                options = (f"{o['label']}.{words(o['text'])}" for o in part.get("options", []))
                assert words(part["prompt"]) in sheet and "".join(options) in sheet
                key, stated = part["answer"], next(keys).replace("−", "-")
                if part["kind"] == "explain":
                    # Its model answer and its rubric end the solution.
                    ending = question["solution"].rpartition("</strong></p>")[2]
                    pieces = [words(each) for each in re.findall("<p>.*?</p>", ending)]
                    assert len(pieces) > 2 and not any(each in sheet for each in pieces if each)
                elif part["kind"] == "construct":
                    assert re.findall(r"[\d/]+", stated) == key.split(", ")
                else:
                    key = ", ".join(key) if isinstance(key, list) else key
                    key = WORDS.get(key, key) if language == "ko" else key
                    assert re.split(": | [=≈] ", stated)[1] == key


@EVERY
def test_a_worksheet_gives_nothing_away(folder):
    data = record(folder)
    controls = []
    for paper, other in zip(data["papers"], data["papers"][::-1], strict=True):
        sheet, solution = (page_of(folder, name, paper).read_text("utf-8") for name in FOLDERS)
        for private in (data["seed"], other["code"], *other["student"].values()):
            assert (
                private not in html.fromstring(sheet + solution).text_content() + sheet + solution
            )
        tree = html.fromstring(sheet)
        assert not tree.xpath("//*[@class='answer' or @class='solution'] | //comment()")
        # Boxes differ in nothing but their letters, and an item may vary how many it offers.
        boxes = (
            re.sub(' value="[A-Z]"', "", html.tostring(each, with_tail=False, encoding=str))
            for each in tree.iter("input", "textarea")
        )
        controls.append(list(dict.fromkeys(boxes)))
        questions = questions_of(data, paper)
        parts = [part for each in questions for part in each["parts"]]
        names = [html.fromstring(box).get("name") for box in controls[-1]]
        assert names == [part["name"] for part in parts]
        essays = [part["name"] for part in parts if part["kind"] == "explain"]
        assert tree.xpath("//textarea[not(text())]/@name") == essays
        asked = [each["stem"] + "".join(p["prompt"] for p in each["parts"]) for each in questions]
        assert figures(sheet) == figures("".join(asked))
        worked = (a + each["solution"] for a, each in zip(asked, questions, strict=True))
        assert figures(solution) == figures("".join(worked))
    assert controls[0] == controls[1]


@pytest.mark.parametrize(
    ("quiz", "language"), [*(each for each in READY if each[0] == "review"), *OWN[1:]]
)
@pytest.mark.parametrize("name", FOLDERS)
def test_a_page_is_self_contained_and_accessible(page, npm, folder, quiz, language, name):
    paper = next(each for each in record(folder)["papers"] if "<img" in each["student"]["name"])
    address, requests = page_of(folder, name, paper).as_uri(), []
    page.on("request", lambda request: requests.append(request.url))
    page.set_viewport_size(PHONE)
    page.goto(address)
    assert requests == [address]
    assert paper["student"]["name"] in page.inner_text("main")
    assert page.get_attribute("html", "lang") == language
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    # What cannot wrap scrolls its own question. In a wide font, one long fraction may.
    wide = page.eval_on_selector_all(
        "section", "all => all.map(s => s.scrollWidth > s.clientWidth)"
    )
    assert all(wide) if quiz == "odd" else sum(wide) <= (name == "html-solutions")
    assert page.locator("img, script[src], link").count() == 0

    alternatives = page.eval_on_selector_all(
        "math",
        "all => all.map(each => each instanceof MathMLElement && each.getAttribute('alttext'))",
    )
    assert alternatives and all(text and "\\" not in text for text in alternatives)
    assert page.locator("table:has(th[scope=col]):has(th[scope=row])").count() > 0
    assert page.locator("table:not(:has(th[scope=col]))").count() == 0

    page.add_script_tag(path=npm("axe-core/axe.min.js"))
    found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    # To axe, a header that is all MathML is empty.
    assert {each["id"] for each in found} <= {"empty-table-header"}
