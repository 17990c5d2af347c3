"""The composing page builds what it shows, and keeps what is typed."""

import re

import pytest
from playwright.sync_api import expect

import fairquiz
from support import SUM, record, roster, write

TWO = {"1001": "Ann", "1002": "Bo"}
ONE_QUESTION = "/?add=rate-from-table"


@pytest.fixture(autouse=True)
def patient():
    expect.set_options(timeout=20_000)


def tick(tab, *formats):
    tab.evaluate("byId('more').open = true")
    tab.uncheck("[value=pdf]")
    for name in formats:
        tab.check(f"[name=format][value={name}]")


def build(tab):
    tab.click("#build")
    tab.wait_for_url(re.compile("/builds/"), wait_until="commit")


def compose(tab, selector, *syllables):
    """Types as a Korean input method does: each syllable grows, and is then committed."""
    session = tab.context.new_cdp_session(tab)
    tab.focus(selector)
    for steps in syllables:
        for text in steps:
            place = {"selectionStart": 1, "selectionEnd": 1}
            session.send("Input.imeSetComposition", {"text": text} | place)
        # The page checks the quiz while the syllable is still open.
        tab.evaluate("check()")
        session.send("Input.insertText", {"text": steps[-1]})


def test_the_roster_that_is_named_is_the_one_that_is_built(tab, served, tmp_path):
    write(served.folder / "class.yaml", "questions: [rate-from-table]")
    tab.goto("/")
    path = roster(tmp_path, {"1001": "Ann"})
    tab.set_input_files("#roster", path)
    expect(tab.locator("#class-size")).to_have_text(f"Students found in {path.name}: 1")
    tab.select_option("#start", "file:class.yaml")
    expect(tab.locator("#questions li")).to_have_count(1)
    expect(tab.locator("#class-size")).to_be_visible()

    tab.set_input_files("#roster", write(path, "id,name\n1001,Ann\n1001,Bo\n"))
    expect(tab.locator("#error-roster")).to_contain_text("line 3")
    tab.click("#build")
    expect(tab.locator("#roster")).to_have_attribute("aria-invalid", "true")
    expect(tab.locator("#class")).to_be_hidden()
    assert not (served.folder / "output/class").exists()

    # Only an empty input reports the same file as a change.
    assert tab.input_value("#roster") == ""
    tick(tab, "html")
    tab.set_input_files("#roster", roster(tmp_path, TWO))
    build(tab)
    papers = record(served.folder / "output/class")["papers"]
    assert [paper["student"]["name"] for paper in papers] == ["Ann", "Bo"]


def test_a_build_of_the_command_line_opens_as_it_was_built(tab, served, quiz, tmp_path):
    out = served.folder / "section a"
    options = {"versions": 2, "spare": 1, "variants": 2, "language": "ko", "layout": "compact"}
    fairquiz.build(quiz, out=out, roster=roster(tmp_path, TWO), formats=["moodle"], **options)
    tab.goto("/?build=section a")
    expect(tab.locator("#names li")).to_have_text(["Ann 1001", "Bo 1002"])
    for key, value in options.items():
        expect(tab.locator(f"#{key}")).to_have_value(str(value))
    expect(tab.locator("[name=format]:checked")).to_have_value("moodle")
    expect(tab.locator("#recovered")).to_contain_text("from the build's record")
    assert tab.evaluate("document.documentElement.scrollWidth <= innerWidth")
    tick(tab)
    tab.fill("#versions", "")
    tab.fill("#spare", "")
    tab.once("dialog", lambda dialog: dialog.accept())
    build(tab)
    data = record(out)
    assert (data["edition"], data["versions"], len(data["papers"])) == (2, None, 2)
    assert (data["language"], data["layout"], data["variants"]) == ("ko", "compact", 2)
    assert (out / "moodle.xml").exists()


def test_a_question_bank_that_gets_worksheets_gets_the_papers_shown(tab, served):
    path = write(served.folder / "bank.yaml", "questions: [rate-from-table]")
    fairquiz.build(path, out=served.folder / "bank", formats=["moodle"], variants=1)
    tab.goto("/?build=bank")
    expect(tab.locator("#built")).to_be_visible()
    tick(tab, "html")
    expect(tab.locator("#students")).to_have_attribute("placeholder", "30")
    build(tab)
    assert len(record(served.folder / "bank")["papers"]) == 30


def test_a_title_outlasts_the_review_quiz_a_language_and_the_tab(tab):
    tab.goto("/")
    tab.fill("#title", "Mine")
    tab.click("#review")
    expect(tab.locator("#questions li")).to_have_count(10)
    tab.select_option("#language", "ko")
    expect(tab.locator("#title")).to_have_value("Mine")
    other = tab.context.new_page()
    tab.close()
    other.goto("/")
    expect(other.locator("#title")).to_have_value("Mine")
    other.once("dialog", lambda dialog: dialog.dismiss())
    with other.expect_event("dialog"):
        other.select_option("#start", "blank:")
    expect(other.locator("#questions li")).to_have_count(10)


def test_two_quizzes_are_composed_in_korean_and_listed_by_title(tab, served):
    tab.goto(ONE_QUESTION)
    expect(tab.locator("#questions li")).to_have_count(1)
    tab.click("[data-language=ko]")
    expect(tab.locator("#questions option")).to_contain_text(["모든 사례", "비율이 0과 1 사이"])
    compose(tab, "#search", "ㅅ서선", "ㅌ태택", "ㅍ펴편", "ㅎ햐향")
    expect(tab.locator("#search")).to_have_value("선택편향")
    expect(tab.locator("#bank [data-id=rate-from-table]")).to_have_count(0)
    expect(tab.locator("#bank [data-id=hidden-gap]")).to_be_visible()
    tick(tab, "html")
    for key in ("title", "date", "instructions", "seed", "name", "folder"):
        compose(tab, f"#{key}", "ㅎ하한", "ㄱ그글")
    tab.fill("#students", "1")
    build(tab)
    data = record(served.folder / "한글")
    assert (data["language"], data["slots"]) == ("ko", ["rate-from-table"])
    assert {data["title"], data["date"], data["seed"]} == {"한글"}
    assert "한글" in data["instructions"]

    tab.goto(ONE_QUESTION)
    tab.fill("#title", "둘째 주")
    tick(tab, "html")
    tab.fill("#students", "1")
    tab.check("#avoid [value=한글]")
    build(tab)
    assert "avoid: [한글]" in (served.folder / "둘째-주.yaml").read_text("utf-8")
    tab.goto("/")
    expect(tab.locator(".builds a")).to_contain_text(["둘째 주", "한글"])


def test_a_preview_starts_at_its_top_and_shows_a_wide_table_whole(tab, served):
    row = "|" + " Wide_heading |" * 7
    table = f"text: |\n  {row}\n  |{'---|' * 7}\n  {row}\n" + "\n  More.\n" * 30
    write(served.folder / "wide.yaml", re.sub("(?m)^text:.*\n", table, SUM.replace("sum", "wide")))
    tab.goto("/")
    tab.click("[data-id=audit-report] .item")
    expect(tab.locator("[data-id=audit-report]")).to_have_class("chosen")
    assert tab.evaluate("byId('preview').scrollTop = 200, byId('preview').scrollTop") > 0
    tab.click("[data-id=wide] .item")
    expect(tab.locator("#preview")).to_contain_text("Wide_heading")
    pane = tab.locator("#preview")
    assert pane.evaluate("(p) => [p.scrollTop, p.scrollWidth - p.clientWidth]") == [0, 0]


def test_the_error_under_a_count_goes_when_it_is_corrected(tab):
    tab.goto(ONE_QUESTION)
    expect(tab.locator("#summary")).not_to_be_empty()
    tab.fill("#students", "many")
    tab.click("#build")
    expect(tab.locator("#error-students")).not_to_be_empty()
    tab.fill("#students", "3")
    expect(tab.locator("#error-students")).to_be_empty()
    assert tab.get_attribute("#students", "aria-invalid") is None


def test_an_earlier_build_is_not_split_between_columns(tab, served, quiz):
    fairquiz.build(quiz, out=served.folder / ("long " * 20).strip(), students=1, formats=["json"])
    tab.goto("/")
    entry = tab.locator(".builds li").first
    pieces = """(entry) => {
        entry.closest('details').open = true;
        entry.parentElement.replaceChildren(entry);
        return entry.getClientRects().length;
    }"""
    assert entry.evaluate(pieces) == 1
